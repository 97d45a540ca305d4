"""The timeline: a row for each mention, in the text's order, with an arrow to its anchor."""

from datetime import date

import plotly.graph_objects as go
import streamlit as st

from tles import Result
from tles.engine.civil import LAST_DAY
from tles.engine.values import Dated, Series
from tles.ui.document.reading import start_of
from tles.ui.document.sheet import Sheet, brief, words_of
from tles.ui.document.work import pick
from tles.ui.figure import GRID, HIDDEN_AXIS, Trace, labels, line, new_figure
from tles.ui.frame import DRAWING
from tles.ui.text import figure_text
from tles.ui.theme import GREY, VERMILION, tint

MOST_ROWS = 16
_ROW_PIXELS = 23
_MOST_OCCURRENCES = 30
# Plotly takes a number on a date axis as milliseconds since then.
_EPOCH = date(1970, 1, 1).toordinal()
_DAY_MS = 86_400_000
_ON_DATES = {"xaxis": "x2"}


def plotted(sheet: Sheet) -> list[Result]:
    """The run of mentions that holds the picked one."""
    first = sheet.mentions.index(sheet.picked) // MOST_ROWS * MOST_ROWS if sheet.picked else 0
    return sheet.mentions[first : first + MOST_ROWS]


def _places(mention: Result | None) -> list[int]:
    """Its bounds, or a series' first starts. The axis has no years before 1."""
    value = mention and mention.value
    days: list[int | None] = []
    if mention and isinstance(value, Series):
        days = [
            one.start.toordinal() for one in mention.occurrences(_MOST_OCCURRENCES) if one.start
        ]
    elif isinstance(value, Dated):
        days = [value.start, value.end]
    return [(day - _EPOCH) * _DAY_MS for day in dict.fromkeys(days) if day and 0 < day <= LAST_DAY]


def _dots(places: list[int], row: int, colour: str, symbol: str, joined: bool = False) -> Trace:
    return line([(x, row) for x in places], colour) | {
        "mode": "lines+markers" if joined else "markers",
        "line": {"color": tint(colour, 0.5), "width": 7},
        "marker": {"color": colour, "size": 10, "symbol": symbol},
        "cliponaxis": False,
    }


def _bands(rows: list[Result], sheet: Sheet) -> Trace:
    """A whole row takes the click, and so a mention with no date can be picked too."""
    fills = [
        tint(sheet.colours[one], 0.24 if one is sheet.picked else 0.1 * (one.value is None))
        for one in rows
    ]
    return {
        "type": "bar",
        "orientation": "h",
        "x": [1] * len(rows),
        "y": list(range(len(rows))),
        "width": 0.94,
        "marker": {"color": fills, "line": {"width": 0}},
        "unselected": {"marker": {"opacity": 1}},
        "hovertext": [figure_text(f"{words_of(one, 24)}: {brief(one)}") for one in rows],
        "hoverinfo": "text",
    }


def _figure(rows: list[Result], sheet: Sheet) -> go.Figure:
    places = [_places(one) for one in rows]
    arrows, dots, notes, seen = [], [], [], []
    for row, (one, own) in enumerate(zip(rows, places, strict=True)):
        colour, was = sheet.colours[one], _places(sheet.work.earlier(one))[:1]
        seen += own + was
        if not own:
            refused = one.value is None
            note = (0.01, row, "✕ " * refused + figure_text(brief(one)))
            notes.append(labels([note], 12, VERMILION if refused else GREY, "middle right"))
            continue
        if was:
            arrows.append(line([(was[0], row), (own[0], row)], GREY, "dot"))
            dots.append(_dots(was, row, GREY, "circle-open"))
        symbol = "diamond" if sheet.found.is_heading(one) else "circle"
        dots.append(_dots(own, row, colour, symbol, joined=not one.is_series))
        if one.anchor in rows and (target := places[at := rows.index(one.anchor)]):
            arrow = line([(own[0], row), (target[0], at)], colour, arrow=True)
            arrow["marker"]["standoff"] = 5
            arrows.append(arrow)
    first, last = min(seen, default=0), max(seen, default=0)
    room = max((last - first) // 20, 3 * _DAY_MS)
    limits = (
        max(first - room, (1 - _EPOCH) * _DAY_MS),
        min(last + room, (LAST_DAY - _EPOCH) * _DAY_MS),
    )
    return new_figure(
        [_bands(rows, sheet), *notes, *(trace | _ON_DATES for trace in arrows + dots)],
        _ROW_PIXELS * len(rows) + 42,
        margin={"l": 0, "r": 6, "t": 0, "b": 40},
        xaxis=HIDDEN_AXIS | {"range": [0, 1]},
        xaxis2={
            "type": "date",
            "overlaying": "x",
            "range": limits,
            "visible": bool(seen),
            "fixedrange": True,
            "showgrid": True,
            "gridcolor": GRID,
            "tickangle": 0,
            "tickmode": "auto",
        },
        yaxis={
            "range": [len(rows) - 0.5, -0.5],
            "tickvals": list(range(len(rows))),
            "ticktext": [f"{figure_text(words_of(one, 24))} " for one in rows],
            "automargin": True,
            "fixedrange": True,
            "showgrid": False,
            "zeroline": False,
        },
    )


def show_timeline(sheet: Sheet) -> None:
    rows = plotted(sheet)
    anchors = {one.anchor for one in rows if one.anchor and one.anchor not in rows}
    rows = [*sorted(anchors, key=start_of), *rows]
    # A chart keeps its selection, and would take a second click on that row for none.
    key = f"document-timeline-{sheet.picked and start_of(sheet.picked)}"

    def picked() -> None:
        for point in st.session_state[key]["selection"]["points"]:
            pick(start_of(rows[round(point["y"])]))

    with DRAWING:
        st.plotly_chart(
            _figure(rows, sheet),
            key=key,
            on_select=picked,
            selection_mode="points",
            alt="Timeline of the mentions",
            config={"displayModeBar": False},
        )
