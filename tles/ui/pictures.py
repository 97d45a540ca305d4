"""The picture that suits each kind of value."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import NamedTuple

import plotly.graph_objects as go

from tles import Reading, Result
from tles.engine.civil import DAY, LAST_DAY, to_day
from tles.engine.text import clock_text, day_words, value_text
from tles.engine.values import Amount, Days, Length, Moment, Names, Schedule
from tles.engine.zones import offset_name
from tles.program import DEFINITIONS
from tles.ui.calendar import calendar_figure, step_marks
from tles.ui.figure import HIDDEN_AXIS, Trace, badges, boxes, labels, line, new_figure
from tles.ui.text import figure_text
from tles.ui.theme import GREY, step_colour, tint
from tles.ui.timeline import duration_bars, timeline
from tles.ui.week import Stretch, wall, week_figure

_HOUR = 3600
_HOURS_AROUND = 5
_MOST_IN_A_WEEK = 700
# Before this, a weekday grid would be a calendar that nobody used at the time.
_FIRST_CALENDAR_DAY = to_day(1583, 1, 1)


class Picture(NamedTuple):
    title: str
    figure: go.Figure


def _stretches(reading: Reading | None) -> list[Stretch]:
    """The answer's times or clock ranges; none unless all of it has a time of day."""
    found = reading.occurrences(_MOST_IN_A_WEEK) if reading else []
    stretches = [(wall(one.start_time), wall(one.end_time)) for one in found]
    if (None, None) in stretches:
        return []
    return sorted(stretches, key=lambda stretch: stretch[0] or stretch[1] or 0)


def pictures_of(
    result: Result, reading: Reading | None = None
) -> dict[str, Callable[[], go.Figure]]:
    """How to draw the answer, by title, the best first."""
    reading = reading or next(iter(result.readings), None)
    steps = reading.steps if reading else result.steps
    reference, week_start = result.reference, result.conventions.week_start
    values = [step.value_after for step in steps]
    operations, last = {step.step["op"] for step in steps}, values[-1] if values else None
    if isinstance(last, Schedule):
        return {"Availability": partial(_availability, last, steps[-1].number)}
    zoned = [(s.number, v) for s in steps if isinstance(v := s.value_after, Moment) and v.zone]
    if len({moment.zone_name for _, moment in zoned}) > 1 and isinstance(last, Moment):
        return {"Clocks": partial(_clocks, zoned)}
    undated = values and all(isinstance(v, Length | Amount | Names) for v in values)
    if undated and "diff" not in operations:
        return {"Durations": partial(duration_bars, steps)}
    ancient = any(isinstance(v, Days) and v.start < _FIRST_CALENDAR_DAY for v in values)
    stretches = _stretches(reading)
    timed = len({value.wall for value in values if isinstance(value, Moment)}) > 1
    is_sum = timed and (not stretches or any(DEFINITIONS[op].arithmetic for op in operations))
    if ancient or is_sum or operations & {"diff", "pick"}:
        return {"Timeline": partial(timeline, steps, reference)}
    months = {
        "Calendar": lambda: calendar_figure(step_marks(steps, reading), reference, week_start)
    }
    if not stretches:
        return months
    week = {"Week": lambda: week_figure(stretches, len(steps), reference, week_start)}
    first, final = stretches[0][0] or 0, stretches[-1][0] or 0
    return week | months if final - first < 7 * DAY else months | week


def picture_of(result: Result, reading: Reading | None = None) -> Picture:
    title, draw = next(iter(pictures_of(result, reading).items()))
    return Picture(title, draw())


def _offset_at(moment: Moment, instant: int) -> int:
    """The offset of the moment's zone at another instant, which may lie across a DST change."""
    if not 2 * DAY <= instant < LAST_DAY * DAY:
        return moment.offset or 0
    there = datetime(1, 1, 1, tzinfo=UTC) + timedelta(seconds=instant - DAY)
    return (there.astimezone(moment.zone).utcoffset() or timedelta()) // timedelta(seconds=1)


def _clocks(zoned: Sequence[tuple[int, Moment]]) -> go.Figure:
    """A strip of hours for each zone, lined up so that a column is one instant."""
    last = zoned[-1][1]
    centre = last.wall - (last.offset or 0)
    rows = {moment.zone_name: (number, _offset_at(moment, centre)) for number, moment in zoned}
    traces: list[Trace] = []
    for row, (name, (number, offset)) in enumerate(rows.items()):
        now, colour = centre + offset, step_colour(number)
        hours = range(now // _HOUR - _HOURS_AROUND + 1, now // _HOUR + _HOURS_AROUND)
        places = [(hour % 24, hour - now / _HOUR) for hour in hours]
        for is_day, fill in ((True, tint(colour, 0.4)), (False, tint(GREY, 0.14))):
            cells = [
                (x + 0.03, row + 0.5, x + 0.97, row + 0.82)
                for hour, x in places
                if (7 <= hour < 19) == is_day
            ]
            traces.append(boxes(cells, fill))
        place = offset_name(offset)
        if name and not name.startswith("UTC"):
            place = f"{figure_text(name, 28)} ({place})"
        traces += [
            labels([(x + 0.5, row + 0.66, f"{hour:02}") for hour, x in places]),
            line([(0, row + 0.45), (0, row + 0.87)], colour),
            labels([(-4.3, row + 0.16, f"<b>{place}</b>")], 13, position="middle right"),
            labels([(-4.3, row + 0.35, day_words(now // DAY))], 12, GREY, "middle right"),
            labels([(4.9, row + 0.27, f"<b>{clock_text(now)}</b>")], 24, position="middle left"),
            badges([(-4.75, row + 0.16, number, str(number), place)]),
        ]
    note = "A column is one instant; grey hours are night."
    return new_figure(
        traces,
        max(300 // len(rows), 90) * len(rows) - 50,
        note,
        xaxis=HIDDEN_AXIS | {"range": [-5.1, 5.1]},
        yaxis=HIDDEN_AXIS | {"range": [len(rows), 0]},
    )


def _availability(schedule: Schedule, number: int) -> go.Figure:
    """Each person's free time, and below it the meetings that fit."""
    edges = [edge for _, own in schedule.free for stretch in own for edge in stretch]
    if schedule.within != (0, DAY) or not edges:
        edges += schedule.within
    first, last = min(edges), max(edges)
    count, colour = len(schedule.free), step_colour(number)
    slots = [(start, start + schedule.length) for start in schedule.starts]
    free = [
        (start, row - 0.28, end, row + 0.28)
        for row, (_, own) in enumerate(schedule.free)
        for start, end in own
    ]
    starts = labels([(start, count, "") for start in schedule.starts]) | {
        "mode": "markers",
        "marker": {"color": colour, "size": 9, "line": {"width": 1, "color": "#FFFFFF"}},
        "hoverinfo": "text",
        "hovertext": [f"{clock_text(start)} to {clock_text(end)}" for start, end in slots],
    }
    traces = [
        boxes([(first, row - 0.28, last, row + 0.28) for row in range(count + 1)], tint(GREY, 0.1)),
        boxes(free, tint(GREY, 0.55)),
        boxes([(start, -0.45, end, count + 0.28) for start, end in slots], tint(colour, 0.14)),
        boxes(
            [(start, count - 0.28, end, count + 0.28) for start, end in slots], tint(colour, 0.6)
        ),
        starts,
    ]
    tick = _HOUR * (1 + (last - first) // (7 * _HOUR))
    ticks = list(range(-(-first // tick) * tick, last + 1, tick))
    names = [f"{figure_text(name, 14)} is free " for name, _ in schedule.free]
    return new_figure(
        traces,
        max(24, min(60, 270 // (count + 1))) * (count + 1) + 40,
        xaxis={
            "range": [first - 600, last + 600],
            "tickvals": ticks,
            "ticktext": [clock_text(seconds) for seconds in ticks],
            "fixedrange": True,
            "zeroline": False,
        },
        yaxis={
            "range": [count + 0.5, -0.5],
            "tickvals": list(range(count + 1)),
            "ticktext": [*names, f"<b>{value_text(schedule).partition(':')[0]}</b> "],
            "fixedrange": True,
            "showgrid": False,
            "zeroline": False,
        },
    )
