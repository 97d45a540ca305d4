"""Times and clock ranges on the hours of a week, as in a diary."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime

import plotly.graph_objects as go

from tles.engine.civil import DAY, fields, weekday
from tles.engine.text import clock_text
from tles.program.names import MONTHS, WEEKDAY_NUMBER, WEEKDAYS
from tles.ui.figure import GRID, Box, boxes, labels, new_figure
from tles.ui.theme import GREY, step_colour, tint

# Wall-clock seconds since day 0; None is an open side.
Stretch = tuple[int | None, int | None]

_HOUR = 3600
_LEAST_HOURS = 8
_MOST_LABELS = 14


def wall(moment: datetime | None) -> int | None:
    if moment is None:
        return None
    return moment.toordinal() * DAY + moment.hour * _HOUR + moment.minute * 60 + moment.second


def _first_day(stretches: Sequence[Stretch], week_start: str) -> int:
    """The week's first day, unless that week would cut the first stretch short."""
    edges = [edge for edge in stretches[0] if edge is not None]
    day = edges[0] // DAY
    first = day - (weekday(day) - WEEKDAY_NUMBER[week_start]) % 7
    is_cut = (edges[-1] - 1) // DAY > first + 6 or len(stretches) > 1
    return day if is_cut else first


def _pieces(stretches: Sequence[Stretch], first: int) -> Iterator[tuple[int, float, float]]:
    """The column and hours of each day's share. An open side runs to the edge of its day."""
    for start, end in stretches:
        opens = ((end or 0) - 1) // DAY * DAY if start is None else start
        closes = (opens // DAY + 1) * DAY if end is None else end
        last = max(opens, closes - 1) // DAY
        for day in range(max(opens // DAY, first), min(last, first + 6) + 1):
            top, bottom = max(opens - day * DAY, 0), min(closes - day * DAY, DAY)
            yield day - first, top / _HOUR, bottom / _HOUR


def _hours(pieces: Sequence[tuple[int, float, float]]) -> tuple[int, int]:
    top = int(min(piece[1] for piece in pieces)) - 2
    bottom = int(max(piece[2] for piece in pieces)) + 2
    spare = max(_LEAST_HOURS - (bottom - top), 0) // 2
    top = max(min(top - spare, 24 - _LEAST_HOURS), 0)
    return top, min(max(bottom + spare, top + _LEAST_HOURS), 24)


def _heading(day: int, is_reference: bool) -> str:
    name = f"{WEEKDAYS[weekday(day)][:3].title()}<br>{fields(day)[2]}"
    return f"<b>{name} · R</b>" if is_reference else name


def _caption(stretches: Sequence[Stretch], first: int, reference: int) -> str:
    year, month, day = fields(first)
    notes = [f"From {day} {MONTHS[month - 1].title()} {year}"]
    if first <= reference <= first + 6:
        notes.append("<b>R</b> is the reference")
    if stretches[0][0] is None:
        notes.append("<b>↑ open start</b>")
    elif stretches[0][1] is None:
        notes.append("<b>open end ↓</b>")
    elif (stretches[-1][1] or 0) > (first + 7) * DAY:
        notes.append("<b>it goes on →</b>")
    return " · ".join(notes)


def week_figure(
    stretches: Sequence[Stretch], number: int, reference: date, week_start: str
) -> go.Figure:
    """`stretches` are in order, and take the colour of step `number`."""
    first, origin, colour = (
        _first_day(stretches, week_start),
        reference.toordinal(),
        step_colour(number),
    )
    pieces = list(_pieces(stretches, first))
    top, bottom = _hours(pieces)
    thin = (bottom - top) / 130
    filled: list[Box] = [(x + 0.06, a, x + 0.94, b) for x, a, b in pieces]
    edges: list[Box] = [(left, a - thin, right, a + thin) for left, a, right, _ in filled]
    line = (bottom - top) / 30
    times = [(x + 0.5, a - line if a > top else a + line, a) for x, a, _ in pieces]
    times += [(x + 0.5, b + line if b < bottom else b - line, b) for x, a, b in pieces if b > a]
    clocks = [
        (x, y, f"<b>{clock_text(round(hour * 60) * 60)[:5]}</b>")
        for x, y, hour in times
        if 0 < hour < 24 or len(times) == 1
    ]
    days = [(x + 0.03, top, x + 0.97, bottom) for x in range(7)]
    hours = range(top, bottom + 1, 1 + (bottom - top) // 12)
    traces = [
        boxes(days, tint(GREY, 0.08)),
        boxes(filled, tint(colour, 0.5)),
        boxes(edges, colour),
        labels(clocks if len(clocks) <= _MOST_LABELS else []),
    ]
    return new_figure(
        traces,
        270,
        _caption(stretches, first, origin),
        xaxis={
            "range": [0, 7],
            "side": "top",
            "tickvals": [x + 0.5 for x in range(7)],
            "ticktext": [_heading(day, day == origin) for day in range(first, first + 7)],
            "tickangle": 0,
            "showgrid": False,
            "zeroline": False,
            "fixedrange": True,
        },
        yaxis={
            "range": [bottom + 0.2, top - 0.2],
            "tickvals": list(hours),
            "ticktext": [f"{hour:02}:00 " for hour in hours],
            "gridcolor": GRID,
            "zeroline": False,
            "fixedrange": True,
        },
    )
