"""Dates, times and durations to scale, one row for each step."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

import plotly.graph_objects as go

from tles.engine.civil import DAY
from tles.engine.outcome import TraceStep
from tles.engine.periods import DAYS_IN, SECONDS_IN
from tles.engine.text import day_text, value_text
from tles.engine.values import Amount, Days, Length, Moment, Names, Value
from tles.ui.figure import GRID, HIDDEN_AXIS, Trace, badges, boxes, labels, line, new_figure
from tles.ui.text import figure_text
from tles.ui.theme import GREY, step_colour, tint

# Only the length of a bar depends on this.
_MEAN_MONTH = 2_629_746


@dataclass(frozen=True, slots=True)
class _Row:
    number: int
    text: str
    start: float
    end: float
    # An answer, or one of the items that a comparison kept.
    strong: bool = False
    # Where an arrow to this row's value starts.
    source: float | None = None
    move: str = ""


def _position(value: Value) -> int | None:
    """Seconds on one scale for all zones."""
    if isinstance(value, Moment):
        return value.wall - (value.offset or 0)
    return value.start * DAY if isinstance(value, Days) else None


def _row_text(step: TraceStep, one_day: bool = False) -> str:
    text = value_text(step.value_after)
    if one_day and isinstance(step.value_after, Moment):
        text = text.replace(f"{day_text(step.value_after.start)} ", "")
    label = step.step.get("label")
    return figure_text(f"{label}: {text}" if label else text, 48)


def _is_kept(step: TraceStep, steps: Sequence[TraceStep]) -> bool:
    last = steps[-1].value_after
    return step is steps[-1] or (isinstance(last, Names) and step.step.get("label") in last.names)


def timeline(steps: Sequence[TraceStep], reference: date) -> go.Figure:
    origin = reference.toordinal()
    values = {step.number: step.value_after for step in steps}
    one_day = len({v.start for v in values.values() if isinstance(v, Days | Moment)}) == 1
    positions = {0: origin * DAY} | {n: _position(value) for n, value in values.items()}
    rows = []
    for step in steps:
        text, kept = _row_text(step, one_day), _is_kept(step, steps)
        if step.step["op"] == "diff":
            ends = step.step["start"], step.step["end"]
            start, end = (positions[number] or 0 for number in ends)
            if end < start and step.step.get("negative") == "next_day":
                end += DAY
            if 0 in ends:
                at = origin * DAY
                rows.append(_Row(0, f"Reference date: {day_text(origin)}", at, at))
            rows.append(_Row(step.number, text, min(start, end), max(start, end), True))
        elif (position := positions[step.number]) is not None:
            # After a duration, a shift has nothing of its own to start from.
            moved = step.step["op"] in ("shift", "recur")
            source = _position(step.value_before) if moved else None
            value = step.value_after
            spread = value.spread if isinstance(value, Moment) else 0
            move = _move_text(step, values) if moved else ""
            rows.append(_Row(step.number, text, position, position + spread, kept, source, move))
    return _figure(rows, dated=True)


def _move_text(step: TraceStep, values: dict[int, Value]) -> str:
    written = step.step
    if written["op"] == "shift" and "by" in written:
        times = "" if abs(written["n"]) == 1 else f"{abs(written['n'])} × "
        return figure_text(times + value_text(values[written["by"]]), 48)
    return figure_text(step.description, 48)


def _seconds(value: Value) -> float | None:
    if isinstance(value, Length):
        return value.months * _MEAN_MONTH + float(value.seconds)
    if isinstance(value, Amount):
        return value.number * (SECONDS_IN.get(value.unit) or DAYS_IN.get(value.unit, 1) * DAY)
    return None


def duration_bars(steps: Sequence[TraceStep]) -> go.Figure:
    rows = [
        _Row(step.number, _row_text(step), 0, seconds, _is_kept(step, steps))
        for step in steps
        if (seconds := _seconds(step.value_after)) is not None
    ]
    return _figure(rows, dated=False)


def _figure(rows: Sequence[_Row], dated: bool) -> go.Figure:
    points = [x for row in rows for x in (row.start, row.end, row.source) if x is not None] or [0]
    low, span = min(points), max(points) - min(points) or 1
    traces: list[Trace] = []
    for index, row in enumerate(rows):
        y, colour = index + 0.72, step_colour(row.number)
        start, end = (row.start - low) / span, (row.end - low) / span
        traces.append(line([(0, y), (1, y)], GRID))
        if start != end:
            fill = tint(colour, 0.85 if row.strong else 0.4)
            traces.append(boxes([(start, y - 0.13, end, y + 0.13)], fill))
        if row.source is not None and abs((source := (row.source - low) / span) - start) > 0.06:
            tip = start + (0.03 if source > start else -0.03)
            traces.append(line([(source, y - 1), (source, y), (tip, y)], colour, arrow=True))
        traces += [
            _caption(row, (start + end) / 2, y - 0.4),
            labels([(0.5, y + 0.22, row.move)], 12, GREY),
            badges([(start, y, row.number, str(row.number or "R"), row.text)], 20),
        ]
    bottom = len(rows) + 0.3
    less, more = ("earlier", "later") if dated else ("shorter", "longer")
    traces.append(labels([(0, bottom, f"← {less}")], 12, GREY, "middle right"))
    traces.append(labels([(1, bottom, f"{more} →")], 12, GREY, "middle left"))
    note = ""
    if dated and 0 < (era := (DAY - low) / span) < 1:
        traces.append(line([(era, 0.4), (era, bottom + 0.15)], GREY, "dot"))
        note = "1 BC is followed by AD 1: there is no year 0"
    height = len(rows) + 0.55
    return new_figure(
        traces,
        round(max(40, min(85, 295 / height)) * height),
        note,
        xaxis=HIDDEN_AXIS | {"range": [-0.04, 1.04]},
        yaxis=HIDDEN_AXIS | {"range": [height, 0]},
    )


def _caption(row: _Row, x: float, y: float) -> Trace:
    """Above its mark, or against the nearer edge where it would run out of the figure."""
    text = f"<b>{row.text}</b>" if row.strong else row.text
    half_width = len(row.text) / 95
    if half_width <= x <= 1 - half_width:
        return labels([(x, y, text)], 14)
    if x < 0.5:
        return labels([(-0.03, y, text)], 14, position="middle right")
    return labels([(1.03, y, text)], 14, position="middle left")
