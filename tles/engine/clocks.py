"""Steps that give a time of day, a clock range or another zone."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, date, timedelta, tzinfo
from fractions import Fraction

from tles.engine.civil import DAY
from tles.engine.errors import UnanswerableError
from tles.engine.halves import (
    HOUR,
    SMALL_HOURS_END,
    Stretch,
    existing,
    point_readings,
    range_readings,
    stretch_seconds,
)
from tles.engine.moments import (
    at_instant,
    hours_of,
    instant,
    on_day,
    seconds_between,
    wall_clock,
)
from tles.engine.recurrence import each, every_day
from tles.engine.run import Run, operation
from tles.engine.values import Days, Hours, Moment, OpenDays, Rule, Series, Times, Value
from tles.engine.zones import Meaning, zone_meanings
from tles.program import DEFINITIONS, ProgramError, arithmetic_steps
from tles.program import clock_steps as steps
from tles.program.clock import HALF_DAY, SAME_TIME, Clock, read_clock, read_stretch

# What a clock can mean, given the part of the day and where the likelier twelve hours start.
Meanings = Callable[[str, int | None], list[Stretch]]
# The hours on a day, given those that the value has so far.
HoursOn = Callable[[int, Hours | None], Hours]
ClockStep = steps.Time | steps.Times

_ARITHMETIC = frozenset(op for op, definition in DEFINITIONS.items() if definition.arithmetic)
_EPOCH = date(1970, 1, 1).toordinal() * DAY
_HALF_STARTS = {"am": HOUR, "pm": HALF_DAY}


def _named_zone(run: Run, name: str, wall: int) -> Meaning:
    meanings = zone_meanings(name)
    if not meanings:
        raise ProgramError(
            f"unknown time zone {name!r}; use an IANA name such as Asia/Tokyo or an offset such "
            "as +0900"
        )
    local = wall_clock(wall)
    by_offset: dict[timedelta | None, tuple[Meaning, str]] = {}
    for zone, full_name in meanings:
        by_offset.setdefault(zone.utcoffset(local), ((zone, full_name), f"{name} as {full_name}"))
    return run.choose(("", name), list(by_offset.values()))


def _does_arithmetic(run: Run) -> bool:
    """A word problem's times are given facts: 10:30 is before noon, and none moves to tomorrow."""
    return not _ARITHMETIC.isdisjoint([step["op"] for step in run.steps])


def _half_name(start: int) -> str:
    if start == DAY:
        return "at the day's end"
    return "before noon" if start % DAY < HALF_DAY else "after noon"


def _on_each_day(run: Run, value: Value, hours: HoursOn) -> Value:
    if type(value) is Days:
        if value.start == value.end:
            return on_day(hours(value.start, None), value.start, run)
    elif not isinstance(value, (OpenDays, Series)):
        day = run.scope(value).start
        return on_day(hours(day, hours_of(value)), day, run)
    series = value if isinstance(value, Series) else every_day(run, value)
    return each(series, lambda one: _on_each_day(run, one, hours), lambda rule: _timed(rule, hours))


def _timed(rule: Rule, hours: HoursOn) -> Rule:
    own = hours(rule.first, rule.hours)
    if rule.span != (1, "day"):
        # "Weekends at 9" is at 9 on both days.
        if (
            rule.unit != "week"
            or rule.span[1] != "day"
            or len(rule.pattern.weekdays) != 1
            or rule.count
            or rule.nth
            or rule.n > 1
        ):
            raise ProgramError("a time needs single days, but each occurrence is several")
        days = {(rule.pattern.weekdays[0] + k) % 7 for k in range(min(rule.span[0], 7))}
        rule = replace(
            rule, pattern=rule.pattern._replace(weekdays=tuple(sorted(days))), span=(1, "day")
        )
    if rule.step and own.length is None:
        # "Every hour at 9" starts at 9.
        first = on_day(own, rule.first)
        assert isinstance(first, Moment)
        return replace(rule, since=first)
    return replace(rule, hours=own)


def _zone_of(
    run: Run, step: ClockStep, wall: int, shared: Hours | Moment | None
) -> tuple[tzinfo | None, str]:
    if "zone" in step:
        return _named_zone(run, step["zone"], wall)
    return (shared.zone, shared.zone_name) if shared else run.home


def _set_clock(run: Run, step: ClockStep, value: Value, clock: Clock, meanings: Meanings) -> Value:
    """`clock` gives the grain, and a time near enough to choose a zone's offset by."""
    likelier = _HALF_STARTS[step["half"]] if "half" in step else None
    opening = _range_opening(run, value) if len(run.values) < len(run.steps) else None
    if opening or (value is run.reference and run.now.moment and not _does_arithmetic(run)):
        day = opening.start if opening else run.now.day
        zone, name = _zone_of(run, step, day * DAY + clock.seconds, opening)
        options = [
            Hours(start, length, zone, name, "", clock.grain, clock.microseconds)
            for start, length in meanings("", likelier)
        ]
        if opening:
            return _first_after(run, opening, options)
        return _around_now(run, options, hinted=likelier is not None)

    def hours(day: int, before: Hours | None) -> Hours:
        part, anchored = before.part if before else "", before if run.anchor else None
        # "Make it 4" is the 4 nearer to the time that it replaces.
        earliest = anchored.start - HALF_DAY // 2 if anchored and likelier is None else likelier
        found = meanings(part, earliest)
        start, length = found[0]
        if len(found) > 1:
            halves = [(one, _half_name(one[0])) for one in found]
            start, length = run.choose(("", ("half", run.number)), halves, differ=length is None)
        # "Make it 4" keeps the length, and "until 4" changes it.
        if length is None and before and not part and not _is_a_bound(run):
            length = before.length
        if start >= DAY and part and _is_that_night(run, value, start - DAY):
            start -= DAY
        zone, name = _zone_of(run, step, day * DAY + clock.seconds, anchored)
        return Hours(start, length, zone, name, "", clock.grain, clock.microseconds)

    return _on_each_day(run, value, hours)


def _is_a_bound(run: Run) -> bool:
    return run.following is not None and run.following["op"] in ("open", "range")


def _is_that_night(run: Run, value: Value, seconds: int) -> bool:
    """Said at 1am, "tonight at 2" is an hour away."""
    now = run.now.moment
    if now is None or not isinstance(value, Times) or value.start != now.start:
        return False
    if not 0 < now.wall % DAY < min(seconds, SMALL_HOURS_END):
        return False
    return run.either(("", "night"), True, "the night under way", "the coming night")


def _range_opening(run: Run, value: Value) -> Moment | None:
    """The time that opens a range, if this step closes it and has no day of its own."""
    for other in run.steps[run.number :]:
        if other["op"] == "range" and other["start"] < other["end"] == run.number:
            opening = run.values[other["start"]]
            if isinstance(opening, Moment) and (value is opening or value is run.reference):
                shared = value is opening or run.source(other["start"]) is run.reference
                return (
                    opening if shared and run.steps[other["start"] - 1]["op"] != "shift" else None
                )
    return None


def _gap(run: Run, since: Moment, hours: Hours, day: int) -> int:
    """Seconds until the hours on that day are over."""
    if hours.zone is None and since.zone is None:
        return day * DAY + hours.start + (hours.length or 0) - since.wall
    found = on_day(hours, day)
    last = found if isinstance(found, Moment) else found.closes
    assert last is not None
    return seconds_between(run, since, last)


def _first_after(run: Run, opening: Moment, options: list[Hours]) -> Value:
    days = range(opening.start - 1, opening.start + 3)
    gaps = {_gap(run, opening, one, day): (one, day) for one in options for day in days}
    return on_day(*gaps[min(gap for gap in gaps if gap > 0)], run)


def _around_now(run: Run, options: list[Hours], hinted: bool) -> Value:
    """A time with no day is today's; once it has passed, the next to come is a reading too."""
    now, today, prefer = run.now.moment, run.now.day, run.conventions.prefer
    assert now is not None
    # The minute under way has not passed.
    passed = [_gap(run, now, one, today) <= -60 for one in options]
    after = run.following
    if after and after["op"] == "open" and after["side"] == "since":
        days = [(one, today - (_gap(run, now, one, today) > 0)) for one in options]
        days.sort(key=lambda pair: -pair[1])
    else:
        pairs = list(zip(options, passed, strict=True))
        if not hinted and prefer != "past":
            pairs.sort(key=lambda pair: pair[1])
        days = [(one, today + (over and prefer == "future")) for one, over in pairs]
        days += [(one, today + (prefer != "future")) for one, over in pairs if over]

    def reason(hours: Hours, day: int) -> str:
        name = ("today", "tomorrow", "yesterday")[day - today]
        return f"{name}, {_half_name(hours.start)}" if len(options) > 1 else name

    key = ("prefer" if any(passed) else "", ("half", run.number))
    return on_day(*run.choose(key, [(pair, reason(*pair)) for pair in days], differ=True), run)


def set_time(run: Run, step: steps.Time, value: Value, exact: bool = False) -> Value:
    if step["at"] == SAME_TIME:
        source = run.anchor.value if run.anchor else run.now.moment
        same = hours_of(source) if source else None
        if same is None:
            return replace(value) if value is run.reference else value
        return _on_each_day(run, value, lambda day, before: same)
    clock = existing(read_clock(step["at"]), step["at"])
    exact = exact or ((clock.may_be_open or not clock.seconds) and _does_arithmetic(run))

    def meanings(part: str, earliest: int | None) -> list[Stretch]:
        if clock.seconds == 0 and clock.has_half and not (part or exact):
            return _midnights(run, step["at"])
        return point_readings(clock, part, earliest, exact)

    return _set_clock(run, step, value, clock, meanings)


def _midnights(run: Run, text: str) -> list[Stretch]:
    """A day has two. One that a range runs up to is the day's end."""
    after = run.following
    if after and after["op"] == "open" and after["side"] in ("before", "until"):
        return [(DAY, None)]
    return [(0, None), (DAY, None)] if text.strip().lower() == "midnight" else [(0, None)]


operation("time")(set_time)


@operation("times")
def _times(run: Run, step: steps.Times, value: Value) -> Value:
    text = step["within"]
    finest = max(read_stretch(text), key=lambda one: ("hour", "minute", "second").index(one.grain))
    clock = finest._replace(microseconds=0)
    return _set_clock(run, step, value, clock, lambda *hints: range_readings(text, *hints))


@operation("daypart")
def _daypart(run: Run, step: steps.DayPart, value: Value) -> Value:
    start, length = run.conventions.day_part(step["part"])
    hours = Hours(
        start,
        length,
        *run.home,
        step["part"],
        "minute" if start % HOUR or length % HOUR else "hour",
    )
    if value is run.reference and run.now.moment and not _does_arithmetic(run):
        return _around_now(run, [hours], hinted=True)
    return _on_each_day(run, value, lambda day, before: hours)


@operation("epoch")
def _epoch(run: Run, step: steps.Epoch, value: Value) -> Value:
    scale = 1000 if step.get("unit") == "millisecond" else 1_000_000
    seconds, microseconds = divmod(round(Fraction(str(step["n"])) * scale), 1_000_000)
    wall = _EPOCH + seconds
    return Moment(wall, wall // DAY, UTC, 0, "UTC", 0, microseconds)


@operation("sometime")
def _sometime(run: Run, step: arithmetic_steps.Sometime, value: Value) -> Value:
    days = run.scope(value)
    if days.start != days.end:
        raise run.misfit(value, "a single day, not a range")
    start, end = stretch_seconds(step["within"])
    return Moment(days.start * DAY + start, days.start, spread=end - start)


@operation("zone")
def _zone(run: Run, step: arithmetic_steps.Zone, value: Value) -> Value:
    def there(moment: Moment) -> Moment:
        return at_instant(
            moment, instant(run, moment), *_named_zone(run, step["zone"], moment.wall)
        )

    if isinstance(value, Times):
        return Times(value.opens and there(value.opens), value.closes and there(value.closes))
    moment = run.moment(value)
    if isinstance(value, Days) and moment.spread:
        raise UnanswerableError("another zone's time needs a time of day, and only a date is known")
    return there(moment)
