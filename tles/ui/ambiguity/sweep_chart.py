"""The phrase over a year of reference dates."""

from collections.abc import Sequence
from datetime import date

import plotly.graph_objects as go

from tles import Result
from tles.diagnose import SweepDay, SweepEvent, outcome
from tles.engine.civil import DAY
from tles.engine.values import Amount, Dated, Length, Series
from tles.ui.figure import Trace, new_figure
from tles.ui.text import figure_text
from tles.ui.theme import BLUE, GREEN, GREY, ORANGE, VERMILION, tint

_EVENTS: dict[SweepEvent, tuple[str, str]] = {
    "flips": (ORANGE, "circle"),
    "clamps": (GREEN, "diamond"),
    "impossible": (VERMILION, "x"),
}
_MEANINGS: dict[SweepEvent, str] = {
    "flips": "the answer jumps, by more than the one day that has passed",
    "clamps": "the month is too short for the day, so its last day is taken",
    "impossible": "the words name a day that does not exist",
}
_MOST_NAMED = 12


def _when(dates: Sequence[date]) -> str:
    named = [f"{day.day} {day:%b}" for day in dates]
    if len(dates) <= _MOST_NAMED:
        return ", ".join(named)
    weekly = len({day.weekday() for day in dates}) == 1
    count = f"{len(dates)} {dates[0]:%A}s" if weekly else f"{len(dates)} days"
    return f"{count} ({', '.join(named[:3])} … {named[-1]})"


def events_html(days: Sequence[SweepDay]) -> str:
    """Each kind of event, with its dates and what it means."""
    lines = [
        f"<b>{event.capitalize()} on {_when(dates)}</b>: {meaning}."
        for event, meaning in _MEANINGS.items()
        if (dates := [day.reference for day in days if day.event == event])
    ]
    steady = "The answer never jumps (a flip), and no day is cut to fit its month (a clamp)."
    return f'<p class="tles-caption">{"<br>".join(lines) or steady}</p>'


def _heights(result: Result) -> tuple[float | None, float | None]:
    """Days from the reference to the answer's start and end, or the size of an answer."""
    value, origin = result.value, result.reference.toordinal()
    if isinstance(value, Dated | Series):
        start, end = (None if day is None else day - origin for day in (value.start, value.end))
        return start, end
    if isinstance(value, Length):
        return float(value.seconds / DAY), None
    return (value.number if isinstance(value, Amount) else None), None


def sweep_figure(days: Sequence[SweepDay]) -> go.Figure:
    dates = [day.reference.isoformat() for day in days]
    hovers = [
        figure_text(
            day.note or f"On {day.reference:%a} {day.reference}: {outcome(day.result)}", 160
        )
        for day in days
    ]
    starts, ends = zip(*(_heights(day.result) for day in days), strict=True)
    heights = [end if start is None else start for start, end in zip(starts, ends, strict=True)]
    sample = next((day.result.value for day in days if day.result.value), None)
    unit = f"{sample.unit}s" if isinstance(sample, Amount) else "days"
    title = unit if isinstance(sample, Amount | Length) else "days after the reference"
    stepped = {"type": "scatter", "mode": "lines", "x": dates, "hovertext": hovers}
    stepped |= {"hoverinfo": "text"}
    is_range = any(
        None not in pair and pair[0] != pair[1] for pair in zip(starts, ends, strict=True)
    )
    style = {"color": BLUE, "width": 1.5, "shape": "hv"}
    traces: list[Trace] = [
        stepped | {"y": heights, "line": style, "name": "start" if is_range else "answer"}
    ]
    if is_range:
        band = {} if None in starts else {"fill": "tonexty", "fillcolor": tint(BLUE, 0.12)}
        traces.append(stepped | band | {"y": ends, "line": style | {"dash": "dot"}, "name": "end"})
    if sample is not None and not any(height is not None for height in heights):
        names = [figure_text(outcome(day.result), 20) for day in days]
        traces, title = [stepped | {"y": names, "line": style, "name": "answer"}], ""
    floor = min((height for height in heights if height is not None), default=0)
    for event, (colour, symbol) in _EVENTS.items():
        if found := [index for index, day in enumerate(days) if day.event == event]:
            traces.append(
                {
                    "type": "scatter",
                    "mode": "markers",
                    "name": event,
                    "x": [dates[index] for index in found],
                    "y": [floor if heights[index] is None else heights[index] for index in found],
                    "hovertext": [hovers[index] for index in found],
                    "hoverinfo": "text",
                    "cliponaxis": False,
                    "marker": {"color": colour, "symbol": symbol, "size": 7},
                }
            )
    return new_figure(
        traces,
        195,
        showlegend=True,
        legend={"orientation": "h", "x": 1, "xanchor": "right", "y": 1, "yanchor": "bottom"},
        margin={"l": 0, "r": 0, "t": 24, "b": 0},
        xaxis={
            "tickformat": "%b",
            "dtick": "M1",
            "ticklabelmode": "period",
            "fixedrange": True,
            "range": [dates[0], dates[-1]],
        },
        yaxis={
            "title": {"text": title, "font": {"size": 12}},
            "fixedrange": True,
            "zerolinecolor": tint(GREY, 0.6),
        },
    )
