"""The picture that suits each kind of value."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

import plotly.graph_objects as go

from tles import Reading, Result
from tles.engine.civil import DAY, LAST_DAY, to_day
from tles.engine.outcome import TraceStep
from tles.engine.text import clock_text, day_words, value_text
from tles.engine.values import Amount, Days, Length, Moment, Names, Schedule
from tles.engine.zones import offset_name
from tles.ui.calendar import calendar_figure, step_marks
from tles.ui.figure import HIDDEN_AXIS, Trace, badges, boxes, labels, line, new_figure, show_figure
from tles.ui.text import figure_text
from tles.ui.theme import GREY, step_colour, tint
from tles.ui.timeline import duration_bars, timeline

_HOUR = 3600
_HOURS_AROUND = 5
# Before this, a weekday grid would be a calendar that nobody used at the time.
_FIRST_CALENDAR_DAY = to_day(1583, 1, 1)


class Picture(NamedTuple):
    title: str
    figure: go.Figure


def picture(steps: Sequence[TraceStep], reference: date, week_start: str = "monday") -> Picture:
    values = [step.value_after for step in steps]
    operations = {step.step["op"] for step in steps}
    if values and isinstance(values[-1], Schedule):
        return Picture("Availability", _availability(values[-1], steps[-1].number))
    zoned = [(s.number, v) for s in steps if isinstance(v := s.value_after, Moment) and v.zone]
    if len({moment.zone_name for _, moment in zoned}) > 1 and isinstance(values[-1], Moment):
        return Picture("Clocks", _clocks(zoned))
    if (
        values
        and "diff" not in operations
        and all(isinstance(v, Length | Amount | Names) for v in values)
    ):
        return Picture("Durations", duration_bars(steps))
    ancient = any(isinstance(v, Days) and v.start < _FIRST_CALENDAR_DAY for v in values)
    timed = len({value.wall for value in values if isinstance(value, Moment)}) > 1
    if ancient or timed or operations & {"diff", "pick"}:
        return Picture("Timeline", timeline(steps, reference))
    return Picture("Calendar", calendar_figure(step_marks(steps), reference, week_start))


def picture_of(result: Result, reading: Reading | None = None) -> Picture:
    steps = reading.steps if reading else result.steps
    return picture(steps, result.reference, result.conventions.week_start)


def show_picture(result: Result, key: str, reading: Reading | None = None) -> None:
    """The calendar with its hops, or a timeline, clocks or availability bars."""
    title, figure = picture_of(result, reading)
    show_figure(figure, key, f"{title} of the steps")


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
    traces.append(labels([(-5, len(rows) + 0.05, note)], 12, GREY, "middle right"))
    return new_figure(
        traces,
        max(300 // len(rows), 90) * len(rows) - 30,
        xaxis=HIDDEN_AXIS | {"range": [-5.1, 5.1]},
        yaxis=HIDDEN_AXIS | {"range": [len(rows) + 0.2, 0]},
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
