"""The calendar: the reference date, numbered hops, and days or ranges in their colours."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from math import hypot
from string import ascii_uppercase

import plotly.graph_objects as go
import streamlit as st

from tles import Reading
from tles.engine.civil import fields, month_index
from tles.engine.outcome import TraceStep
from tles.engine.text import day_words, value_text
from tles.engine.values import Days, Moment, OpenDays, Value
from tles.program.names import WEEKDAY_NUMBER
from tles.ui.calendar_layout import Bounds, MonthGrids, YearRows, choose_layout
from tles.ui.figure import (
    HIDDEN_AXIS,
    Box,
    Point,
    Trace,
    badges,
    boxes,
    labels,
    line,
    new_figure,
)
from tles.ui.text import figure_text
from tles.ui.theme import GREY, ink_on, step_colour, tint

_KEY_PIXELS = 24
_MAX_PIXELS = 335


@dataclass(frozen=True, slots=True)
class Mark:
    """Days to colour, as `date.toordinal()` numbers; None is an open side."""

    # The step or reading whose colour it takes, from 1.
    number: int
    start: int | None
    end: int | None
    label: str = ""
    hover: str = ""
    # An answer, as against a value on the way to one.
    final: bool = True
    # The day that an arrow to this mark comes from.
    source: int | None = None

    @property
    def bounds(self) -> Bounds:
        return self.start, self.end

    @property
    def anchor(self) -> int:
        return _anchor(self.bounds)


def _anchor(bounds: Bounds) -> int:
    return bounds[1] or 0 if bounds[0] is None else bounds[0]


def _bounds(value: Value) -> Bounds | None:
    return (value.start, value.end) if isinstance(value, Days | OpenDays | Moment) else None


def step_marks(steps: Sequence[TraceStep]) -> list[Mark]:
    """A mark for each step that gives days."""
    dated = [(step, bounds) for step in steps if (bounds := _bounds(step.value_after))]
    marks = []
    for step, (start, end) in dated:
        before = _bounds(step.value_before)
        source = _anchor(before) if before and step.step["op"] != "range" else None
        # A step that widens the value goes nowhere.
        if source is not None and (start is None or end is None or start <= source <= end):
            source = None
        hover = f"{step.description}: {value_text(step.value_after, in_words=True)}"
        final = step is dated[-1][0]
        marks.append(Mark(step.number, start, end, str(step.number), hover, final, source))
    return marks


def reading_marks(readings: Sequence[Reading]) -> list[Mark]:
    """A mark for each reading that is a date, lettered from A."""
    return [
        Mark(index + 1, *bounds, ascii_uppercase[index % 26], f"{r.in_words}: {r.reason}")
        for index, r in enumerate(readings)
        if (bounds := _bounds(r.value))
    ]


def _arc(start: Point, end: Point) -> list[Point]:
    """A shallow curve that stops short of both days' numbers."""
    (x0, y0), (x1, y1) = start, end
    length = hypot(x1 - x0, y1 - y0)
    bend = min(1.3, 0.5 + length / 5) / length * (1 if x1 >= x0 else -1)
    x, y = (x0 + x1) / 2 + (y1 - y0) * bend, (y0 + y1) / 2 - (x1 - x0) * bend
    trim = min(0.3, 0.42 / length)
    return [
        (
            (1 - t) ** 2 * x0 + 2 * t * (1 - t) * x + t**2 * x1,
            (1 - t) ** 2 * y0 + 2 * t * (1 - t) * y + t**2 * y1,
        )
        for t in (trim + (1 - 2 * trim) * part / 16 for part in range(17))
    ]


def _overlap(first: Mark, second: Mark) -> bool:
    return all(
        start is None or end is None or start <= end
        for start, end in ((first.start, second.end), (second.start, first.end))
    )


def _lane(area: Box, lane: int, lanes: int) -> Box:
    left, top, right, bottom = area
    size = (bottom - top) / lanes
    return left, top + lane * size, right, top + (lane + 1) * size


def _traces(layout: MonthGrids | YearRows, marks: Sequence[Mark], reference: int) -> list[Trace]:
    traces = layout.background()
    finals = [mark for mark in marks if mark.final]
    # Answers that share days each get a stripe of every day.
    striped = [m for m in finals if any(m is not o and _overlap(m, o) for o in finals)]
    solid = {}
    for mark in marks:
        colour, areas = step_colour(mark.number), layout.areas(mark.bounds)
        one_day = mark.start == mark.end
        opacity = 0.5 if mark.final else 0.4 if one_day else 0.14
        if mark in striped:
            areas = [_lane(area, striped.index(mark), len(striped)) for area in areas]
        elif mark.final and one_day:
            opacity, solid[mark.anchor] = 1, ink_on(colour)
        traces.append(boxes(areas, tint(colour, opacity)))
    traces.append(boxes(layout.areas((reference, reference)), tint(GREY, 0), outline=GREY))
    traces += [
        line(
            _arc(layout.centre(mark.source), layout.centre(mark.anchor)),
            tint(step_colour(mark.number), 0.8),
            arrow=True,
        )
        for mark in marks
        if mark.source is not None
    ]
    if isinstance(layout, MonthGrids):
        days = [day for day in layout.days() if day not in solid]
        numbers = labels([(*layout.centre(day), str(fields(day)[2])) for day in days])
        hovers = {"hoverinfo": "text", "hovertext": [day_words(day) for day in days]}
        traces.append(numbers | hovers)
        traces += [
            labels([(*layout.centre(day), f"<b>{fields(day)[2]}</b>")], 13, ink)
            for day, ink in solid.items()
            if day in layout.days()
        ]
    traces.append(_badges(layout, marks, reference, striped))
    return traces


def _badges(
    layout: MonthGrids | YearRows, marks: Sequence[Mark], reference: int, striped: list[Mark]
) -> Trace:
    placed: Counter[tuple[int, int]] = Counter()
    items = []
    origin = Mark(0, reference, reference, "R", f"Reference date: {day_words(reference)}")
    for mark in (origin, *marks):
        if mark.label and (areas := layout.areas((mark.anchor, mark.anchor))):
            x, y = layout.centre(mark.anchor)
            cell = (int(x), int(y))
            place = layout.badge_place(mark.anchor, placed[cell])
            placed[cell] += 1
            if mark in striped and isinstance(layout, YearRows):
                _, top, _, bottom = _lane(areas[0], striped.index(mark), len(striped))
                place = (x, (top + bottom) / 2)
            items.append((*place, mark.number, mark.label, figure_text(mark.hover, 160)))
    return badges(items)


def _key(marks: Sequence[Mark], reference: int) -> str:
    sides = [
        "<b>← open start</b>" if mark.start is None else "<b>open end →</b>"
        for mark in marks
        if mark.final and None in mark.bounds
    ]
    return "  ·  ".join([f"<b>R</b> is the reference, {day_words(reference)}", *sorted(set(sides))])


def _figure(layout: MonthGrids | YearRows, traces: list[Trace], key: str) -> go.Figure:
    left, top, right, bottom = layout.extent
    rows = bottom - top
    least, most = layout.row_pixels
    note = {"text": key, "x": 0, "y": 0, "xref": "paper", "yref": "paper", "showarrow": False}
    return new_figure(
        traces,
        round(max(min(rows * most, _MAX_PIXELS - _KEY_PIXELS), rows * least)) + _KEY_PIXELS,
        xaxis=HIDDEN_AXIS | {"range": [left, right]},
        yaxis=HIDDEN_AXIS | {"range": [bottom, top]},
        margin={"l": 0, "r": 0, "t": 0, "b": _KEY_PIXELS},
        annotations=[note | {"xanchor": "left", "yanchor": "top", "font": {"size": 12}}],
    )


def calendar_figure(
    marks: Sequence[Mark], reference: date, week_start: str = "monday", columns: int = 2
) -> go.Figure:
    """Months side by side in `columns`, or a row per year when more than four months matter."""
    origin = reference.toordinal()
    days = [
        origin,
        *(day for mark in marks for day in (mark.anchor, mark.source) if day is not None),
    ]
    days += [mark.end for mark in marks if mark.final and mark.end is not None]
    in_full = [mark.bounds for mark in marks if mark.final]
    layout = choose_layout(days, in_full, WEEKDAY_NUMBER[week_start], columns)
    return _figure(layout, _traces(layout, marks, origin), _key(marks, origin))


def day_picker(
    key: str,
    on_pick: Callable[[date], None],
    marks: Sequence[Mark],
    reference: date,
    first_month: date,
    week_start: str = "monday",
    months: int = 2,
) -> None:
    """Consecutive months, two to a row. A click on a day calls `on_pick` before the next run."""
    first, origin = month_index(first_month.toordinal()), reference.toordinal()
    layout = MonthGrids(range(first, first + months), WEEKDAY_NUMBER[week_start], 2)
    days = list(layout.days((1, date.max.toordinal())))
    targets = labels([(*layout.centre(day), "") for day in days]) | {
        "mode": "markers",
        "marker": {"symbol": "square", "size": 22, "color": tint(GREY, 0)},
        "customdata": days,
        "hoverinfo": "text",
        "hovertext": [day_words(day) for day in days],
    }
    drawn = [trace | {"hoverinfo": "skip"} for trace in _traces(layout, marks, origin)]
    # A new chart after each click forgets the selection, so that one day can be picked twice.
    clicks = st.session_state.setdefault(f"{key}-clicks", 0)

    def picked() -> None:
        st.session_state[f"{key}-clicks"] = clicks + 1
        for point in st.session_state[f"{key}-{clicks}"]["selection"]["points"][:1]:
            on_pick(date.fromordinal(days[point["point_index"]]))

    st.plotly_chart(
        _figure(layout, [*drawn, targets], _key(marks, origin)),
        key=f"{key}-{clicks}",
        on_select=picked,
        selection_mode="points",
        config={"displayModeBar": False},
    )
