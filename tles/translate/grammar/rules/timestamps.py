"""Timestamps, whose tokens `stamps.py` makes."""

from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.building import (
    Step,
    Steps,
    UnreadableError,
    copied,
)
from tles.translate.grammar.rules.clocks import on_the_24_hour_clock
from tles.translate.grammar.rules.dates import date_with_year
from tles.translate.grammar.rules.times import clock_range, day_and_time, hours_in_a_zone


@rule("day", "<ON|EDGE pair:DAY_OF_YEAR >EDGE|DOT")
def day_of_a_year(pair: tuple[int, int]) -> Steps:
    """ISO 8601's "2025-063"."""
    return [{"op": "year", "year": pair[0]}, {"op": "nth", "n": pair[1], "unit": "day"}]


@rule("moment", "stamp:STAMP")
def timestamp(stamp: tuple[Step, Step]) -> Steps:
    return copied(list(stamp))


@rule("moment", "unit:EPOCH , n:LONG_NUMBER", "n:LONG_NUMBER , unit:EPOCH", "n:AT_EPOCH")
def unix_time(n: float, unit: str | None = None) -> Steps:
    """With no unit stated, a count of seconds that would pass the year 5000 is of milliseconds."""
    if n >= 10**14:
        raise UnreadableError("it is neither seconds nor milliseconds since 1970")
    return [{"op": "epoch", "n": n, "unit": unit or ("millisecond" if n > 10**11 else "second")}]


@rule("moment", "day:calendar_date time:time year:YEAR zone:ZONE|OFFSET?")
def year_after_the_time(day: Steps, time: Steps, year: int, zone: str | None = None) -> Steps:
    """As the `date` command prints it; `git log` adds the offset."""
    return day_and_time(date_with_year(day, year), time, zone)


@rule("moment", "x:STAMP BRACKET zone:ZONE BRACKET")
def stamp_and_its_zone(x: tuple[Step, Step], zone: str) -> Steps:
    if "zone" in x[1]:
        return [*map(dict, x), {"op": "zone", "zone": zone}]
    return [dict(x[0]), x[1] | {"zone": zone}]


@rule("moment", "x:STAMP SLASH last:CLOCK", cost=0)
def stamp_and_its_end(x: tuple[Step, Step], last: str) -> Steps:
    """ISO 8601 lets an interval's end leave out what it shares with the start."""
    (hours,) = clock_range(x[1]["at"], on_the_24_hour_clock(last))
    return [dict(x[0]), hours | {"zone": x[1]["zone"]} if "zone" in x[1] else hours]


@rule("moment", "x:STAMP zone:ZONE|OFFSET")
def stamp_in_a_zone(x: tuple[Step, Step], zone: str) -> Steps:
    return hours_in_a_zone([*map(dict, x)], zone)
