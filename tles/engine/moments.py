"""Wall-clock times in time zones, with the daylight saving of the date in question."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone, tzinfo

from tles.engine.civil import DAY, LAST_DAY
from tles.engine.errors import ImpossibleError, LimitError
from tles.engine.run import Run
from tles.engine.text import clock_text, day_text
from tles.engine.values import Hours, Moment, Times, Value


def wall_clock(seconds: int) -> datetime:
    if not 3 * DAY <= seconds < (LAST_DAY - 1) * DAY:
        raise LimitError("time zones apply to the years AD 1 to 9999 only")
    return datetime.min + timedelta(seconds=seconds - DAY)


def _offset(moment: datetime) -> int:
    return int((moment.utcoffset() or timedelta()).total_seconds())


def _shown(moment: Moment, wall: int, zone: tzinfo | None, offset: int | None, name: str) -> Moment:
    """Several times faster than `replace`, and a series calls it for each occurrence."""
    return Moment(
        wall, moment.origin, zone, offset, name, moment.spread, moment.microseconds, moment.grain
    )


def at_instant(moment: Moment, utc: int, zone: tzinfo, name: str) -> Moment:
    offset = _offset(wall_clock(utc).replace(tzinfo=UTC).astimezone(zone))
    return _shown(moment, utc + offset, zone, offset, name)


def placed(moment: Moment, run: Run | None = None) -> Moment:
    """The moment with its zone's offset, where clocks may skip its time or show it twice.

    A time that the words state comes with its `run`: skipped it is impossible, and repeated it has
    two readings. Any other moves on by the gap, or is the first of the two, as in RFC 5545.
    """
    zone, wall = moment.zone, moment.wall
    if zone is None:
        return moment
    local = wall_clock(wall).replace(tzinfo=zone)
    offset, second = _offset(local), _offset(local.replace(fold=1))
    if offset < second and not moment.spread:
        if run is None:
            return at_instant(moment, wall - offset, zone, moment.zone_name)
        raise ImpossibleError(
            f"clocks in {moment.zone_name} skip {clock_text(wall)} on {day_text(wall // DAY)}"
        )
    if offset > second and run is not None and not moment.spread:
        first = "the first one, before the clocks go back"
        if not run.either(("", run.number), True, first, "the second one, after they go back"):
            offset = second
    return _shown(moment, wall, zone, offset, moment.zone_name)


def instant(run: Run, moment: Moment) -> int:
    """Seconds in UTC. A time with no zone is in the user's own."""
    if moment.offset is None:
        zone = run.zone()
        moment = placed(replace(moment, zone=zone, zone_name=str(zone)), run)
    return moment.wall - (moment.offset or 0)


def seconds_between(run: Run, first: Moment, second: Moment) -> int:
    if first.zone is None and second.zone is None:
        return second.wall - first.wall
    return instant(run, second) - instant(run, first)


def later(moment: Moment, seconds: int) -> Moment:
    """After so much elapsed time."""
    if moment.zone is None:
        return _shown(moment, moment.wall + seconds, None, None, "")
    utc = moment.wall - (moment.offset or 0) + seconds
    return at_instant(moment, utc, moment.zone, moment.zone_name)


def days_later(moment: Moment, days: int, run: Run | None = None) -> Moment:
    """At the same wall-clock time."""
    return placed(replace(moment, wall=moment.wall + days * DAY), run)


def midnight(run: Run, day: int, like: Moment | None = None) -> Moment:
    """The day's first instant, in the zone of another moment or else at home."""
    zone, name = (like.zone, like.zone_name) if like else run.home
    return placed(Moment(day * DAY, day, zone, None, name, grain="hour"))


def on_day(hours: Hours, day: int, run: Run | None = None) -> Moment | Times:
    start, length, zone, name, part, grain, microseconds = hours
    wall = day * DAY + start
    opens = Moment(wall, day, zone, None, name, 0, microseconds, grain)
    if length is None:
        return placed(opens, run)
    closes = Moment(wall + length, day, zone, None, name, 0, microseconds, grain)
    run, ends_day = None if part else run, bool(part) and closes.wall % DAY == 0
    return Times(placed(opens, run), placed(closes, run), part, ends_day)


def hours_of(value: Value) -> Hours | None:
    """The value's time of day or clock range, without its day."""
    if isinstance(value, Moment) and not value.spread:
        first, length, part = value, None, ""
    elif isinstance(value, Times) and value.opens and value.closes:
        first, part = value.opens, value.part
        length = value.closes.wall - first.wall
        if value.closes.zone != first.zone:
            length += (first.offset or 0) - (value.closes.offset or 0)
    else:
        return None
    start = first.wall % DAY
    return Hours(start, length, first.zone, first.zone_name, part, first.grain, first.microseconds)


def as_datetime(moment: Moment, home: tzinfo) -> datetime | None:
    """Zone-aware; None for a year that `datetime` cannot hold."""
    if not DAY <= moment.wall < (LAST_DAY + 1) * DAY:
        return None
    naive = datetime.min + timedelta(seconds=moment.wall - DAY, microseconds=moment.microseconds)
    if moment.offset is None:
        return naive.replace(tzinfo=home)
    for fold in (0, 1):
        local = naive.replace(tzinfo=moment.zone, fold=fold)
        if _offset(local) == moment.offset:
            return local
    return naive.replace(tzinfo=timezone(timedelta(seconds=moment.offset)))
