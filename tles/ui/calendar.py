"""The calendar: the reference date, numbered hops, and days or ranges in their colours."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from math import hypot
from string import ascii_uppercase

import plotly.graph_objects as go

from tles import Reading
from tles.engine.civil import fields, month_index, month_start
from tles.engine.outcome import TraceStep
from tles.engine.text import day_words, value_text
from tles.engine.values import Dated, Series, Value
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

_MAX_PIXELS = 285
_MOST_OCCURRENCES = 400
_JOINING = ("range", "list", "anchor")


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
    # A series colours only its occurrences, and may have more than those that are drawn.
    parts: tuple[Bounds, ...] = ()
    goes_on: bool = False

    @property
    def bounds(self) -> Bounds:
        return self.start, self.end

    @property
    def anchor(self) -> int:
        return _anchor(self.bounds)


def _anchor(bounds: Bounds) -> int:
    return bounds[1] or 0 if bounds[0] is None else bounds[0]


def _bounds(value: Value) -> Bounds | None:
    return (value.start, value.end) if isinstance(value, Dated | Series) else None


def _with_occurrences(mark: Mark, reading: Reading) -> Mark:
    """An endless series shows enough to make its rhythm plain: two months, or a year's worth."""
    if not isinstance(reading.value, Series):
        return mark
    found = reading.occurrences(_MOST_OCCURRENCES)
    parts = [bounds for one in found if (bounds := _bounds(one.value))]
    goes_on = mark.end is None or len(parts) == _MOST_OCCURRENCES
    if goes_on and parts:
        first = _anchor(parts[0])
        soon = [part for part in parts if _anchor(part) < month_start(month_index(first) + 2)]
        yearly = [part for part in parts if _anchor(part) <= first + 366]
        parts = soon if len(soon) > 2 else max(yearly, parts[:3], key=len)
    days = [day for part in parts for day in part if day is not None] or [mark.anchor]
    return replace(
        mark, start=min(days), end=max(days), parts=tuple(dict.fromkeys(parts)), goes_on=goes_on
    )


def step_marks(steps: Sequence[TraceStep], answer: Reading | None) -> list[Mark]:
    """A mark for each step that gives days. A refused program has steps, but no answer."""
    dated = [(step, bounds) for step in steps if (bounds := _bounds(step.value_after))]
    marks = []
    for step, (start, end) in dated:
        final = answer is not None and step is dated[-1][0]
        if isinstance(step.value_after, Series) and not final:
            continue
        before = _bounds(step.value_before)
        source = _anchor(before) if before and step.step["op"] not in _JOINING else None
        # A step that widens the value goes nowhere.
        if source is not None and (start is None or end is None or start <= source <= end):
            source = None
        hover = f"{step.description}: {value_text(step.value_after, in_words=True)}"
        mark = Mark(step.number, start, end, str(step.number), hover, final, source)
        marks.append(_with_occurrences(mark, answer) if final and answer else mark)
    return marks


def reading_marks(readings: Sequence[Reading]) -> list[Mark]:
    """A mark for each reading that is a date, lettered from A."""
    return [
        _with_occurrences(
            Mark(index + 1, *bounds, ascii_uppercase[index % 26], f"{r.in_words}: {r.reason}"), r
        )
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
    solid: dict[int, str] = {}
    for mark in marks:
        colour, parts = step_colour(mark.number), mark.parts or (mark.bounds,)
        areas = [area for part in parts for area in layout.areas(part)]
        one_day = all(start == end for start, end in parts)
        opacity = 0.5 if mark.final else 0.4 if one_day else 0.14
        if mark in striped:
            areas = [_lane(area, striped.index(mark), len(striped)) for area in areas]
        elif mark.final and one_day:
            opacity = 1
            solid |= {_anchor(part): ink_on(colour) for part in parts}
        elif mark.parts:
            # Every other period is darker, so that neighbours can be told apart.
            darker = [area for part in parts[::2] for area in layout.areas(part)]
            traces.append(boxes(darker, tint(colour, opacity)))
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
        for ink in set(solid.values()):
            bold = [day for day in layout.days() if solid.get(day) == ink]
            texts = [(*layout.centre(day), f"<b>{fields(day)[2]}</b>") for day in bold]
            traces.append(labels(texts, 13, ink))
    traces.append(_badges(layout, marks, reference, striped))
    return traces


def _badges(
    layout: MonthGrids | YearRows, marks: Sequence[Mark], reference: int, striped: list[Mark]
) -> Trace:
    """Each takes the first free place by its day. Answers choose first, and may crowd out steps."""
    origin = Mark(0, reference, reference, "R", f"Reference date: {day_words(reference)}")
    ordered, wide, tall = (origin, *marks), *layout.badge_size
    placed: dict[Mark, Point] = {}
    for mark in sorted(ordered, key=lambda mark: not mark.final):
        if not (mark.label and (areas := layout.areas((mark.anchor, mark.anchor)))):
            continue
        places = layout.badge_places(mark.anchor)
        if mark in striped and isinstance(layout, YearRows):
            _, top, _, bottom = _lane(areas[0], striped.index(mark), len(striped))
            places.insert(0, (layout.centre(mark.anchor)[0], (top + bottom) / 2))
        for x, y in places:
            if all(hypot((x - a) / wide, (y - b) / tall) >= 1 for a, b in placed.values()):
                placed[mark] = x, y
                break
    shown = [mark for mark in ordered if mark in placed]
    return badges([(*placed[m], m.number, m.label, figure_text(m.hover, 160)) for m in shown])


def _key(marks: Sequence[Mark], reference: int) -> str:
    notes = [
        "<b>← open start</b>" if mark.start is None else "<b>open end →</b>"
        for mark in marks
        if mark.final and None in mark.bounds
    ]
    notes += ["<b>it goes on →</b>" for mark in marks if mark.goes_on]
    return " · ".join([f"<b>R</b> is the reference, {day_words(reference)}", *sorted(set(notes))])


def _figure(layout: MonthGrids | YearRows, traces: list[Trace], key: str) -> go.Figure:
    left, top, right, bottom = layout.extent
    rows = bottom - top
    least, most = layout.row_pixels
    return new_figure(
        traces,
        round(max(min(rows * most, _MAX_PIXELS), rows * least)),
        key,
        xaxis=HIDDEN_AXIS | {"range": [left, right]},
        yaxis=HIDDEN_AXIS | {"range": [bottom, top]},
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
