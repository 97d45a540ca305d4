"""Times of day and time zones, with the daylight saving of the date in question."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from tles.engine.civil import DAY, LAST_DAY
from tles.engine.errors import ImpossibleError, LimitError, UnanswerableError
from tles.engine.run import Run, operation
from tles.engine.text import clock_text, day_text
from tles.engine.values import Days, Moment, Value
from tles.engine.zones import Meaning, zone_meanings
from tles.program import ProgramError, arithmetic_steps, clock_steps
from tles.program.clock import HALF_DAY, Clock, read_clock, read_stretch

# With neither am nor pm, hours before this one are taken for the afternoon.
_EARLIEST_MORNING = 7 * 3600


def _as_datetime(seconds: int) -> datetime:
    if not 3 * DAY <= seconds < (LAST_DAY - 1) * DAY:
        raise LimitError("time zones apply to the years AD 1 to 9999 only")
    return datetime.min + timedelta(seconds=seconds - DAY)


def _offset(moment: datetime) -> int:
    return int((moment.utcoffset() or timedelta()).total_seconds())


def _placed(run: Run, wall: int, origin: int, zone: tzinfo, name: str, spread: int = 0) -> Moment:
    """A wall-clock time in a zone, where clocks may skip it or show it twice."""
    local = _as_datetime(wall).replace(tzinfo=zone)
    offset, second = _offset(local), _offset(local.replace(fold=1))
    if offset < second and not spread:
        raise ImpossibleError(
            f"clocks in {name} skip {clock_text(wall)} on {day_text(wall // DAY)}"
        )
    if offset > second and not spread:
        first = "the first one, before the clocks go back"
        if not run.either(("", run.number), True, first, "the second one, after they go back"):
            offset = second
    return Moment(wall, origin, zone, offset, name, spread)


def _at_instant(moment: Moment, utc: int, zone: tzinfo, name: str) -> Moment:
    offset = _offset(_as_datetime(utc).replace(tzinfo=UTC).astimezone(zone))
    return Moment(utc + offset, moment.origin, zone, offset, name, moment.spread)


def instant(run: Run, moment: Moment) -> int:
    """Seconds in UTC. A time with no zone is in the user's own."""
    if moment.offset is None:
        zone = run.conventions.zone()
        moment = _placed(run, moment.wall, moment.origin, zone, str(zone), moment.spread)
    return moment.wall - (moment.offset or 0)


def _named_zone(run: Run, name: str, wall: int) -> Meaning:
    meanings = zone_meanings(name)
    if not meanings:
        raise ProgramError(
            f"unknown time zone {name!r}; use an IANA name such as Asia/Tokyo or an offset such "
            "as +0900"
        )
    local = _as_datetime(wall)
    by_offset: dict[timedelta | None, tuple[Meaning, str]] = {}
    for zone, full_name in meanings:
        by_offset.setdefault(zone.utcoffset(local), ((zone, full_name), f"{name} as {full_name}"))
    return run.choose(("", name), list(by_offset.values()))


def move_clock(run: Run, moment: Moment, seconds: int) -> Moment:
    if moment.zone is None:
        return replace(moment, wall=moment.wall + seconds)
    return _at_instant(moment, instant(run, moment) + seconds, moment.zone, moment.zone_name)


def on_another_day(run: Run, moment: Moment, day: int) -> Moment:
    wall = day * DAY + moment.wall % DAY
    if moment.zone is None:
        return replace(moment, wall=wall)
    return _placed(run, wall, moment.origin, moment.zone, moment.zone_name, moment.spread)


def _existing(clock: Clock, text: str) -> Clock:
    if not clock.exists:
        raise ImpossibleError(f"there is no such time as {text}")
    return clock


def set_time(run: Run, day: int, text: str, zone_name: str | None) -> Moment:
    clock = _existing(read_clock(text), text)
    wall = day * DAY + clock.seconds
    if clock.half_open:
        morning = clock.seconds >= _EARLIEST_MORNING
        if not run.either(("", ("half", run.number)), morning, "before noon", "after noon"):
            wall += HALF_DAY
    if zone_name is not None:
        return _placed(run, wall, day, *_named_zone(run, zone_name, wall))
    if home := run.conventions.timezone:
        return _placed(run, wall, day, ZoneInfo(home), home)
    return Moment(wall, day)


def stretch_seconds(text: str) -> tuple[int, int]:
    """Start and end since midnight. Hours with neither am nor pm are read as a working day's."""
    first, second = (_existing(clock, text) for clock in read_stretch(text))
    start, end = first.seconds, second.seconds or DAY
    ending = text.lower().rstrip(" .m")[-1]
    if first.half_open and ending == "p":  # "7-9pm", but "9-5pm"
        start += HALF_DAY * (start + HALF_DAY < end)
    elif first.half_open and (end == DAY or (end < HALF_DAY and ending != "a")):
        start += HALF_DAY * (start < _EARLIEST_MORNING)
    if end <= start and end < HALF_DAY and ending != "a":
        end += HALF_DAY
    if end <= start:
        raise ImpossibleError(f"the stretch {text} ends before it starts")
    return start, end


def _one_day(run: Run, value: Value) -> int:
    days = run.scope(value)
    if days.start != days.end:
        raise run.misfit(value, "a single day, not a range")
    return days.start


@operation("time")
def _time(run: Run, step: clock_steps.Time, value: Value) -> Value:
    return set_time(run, _one_day(run, value), step["at"], step.get("zone"))


@operation("sometime")
def _sometime(run: Run, step: arithmetic_steps.Sometime, value: Value) -> Value:
    day = _one_day(run, value)
    start, end = stretch_seconds(step["within"])
    return Moment(day * DAY + start, day, spread=end - start)


@operation("zone")
def _zone(run: Run, step: arithmetic_steps.Zone, value: Value) -> Value:
    moment = run.moment(value)
    if isinstance(value, Days) and moment.spread:
        raise UnanswerableError("another zone's time needs a time of day, and only a date is known")
    zone, name = _named_zone(run, step["zone"], moment.wall)
    return _at_instant(moment, instant(run, moment), zone, name)
