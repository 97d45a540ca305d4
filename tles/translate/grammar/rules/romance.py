"""Rules that only the Romance languages have word orders for."""

from fractions import Fraction

from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.building import NotADateError, Steps, shifts
from tles.translate.grammar.rules.clocks import clock, in_daypart
from tles.translate.grammar.rules.dates import named_weekday
from tles.translate.grammar.rules.ranges import date_range
from tles.translate.grammar.rules.relative import offset_from
from tles.translate.grammar.rules.series import named_days
from tles.translate.grammar.rules.times import (
    clock_range,
    day_and_time,
    part_of_the_day,
    time_of_day,
)

# "Toda semana na segunda" is on Monday, not on the second day.
rule("weekday_set", cost=0, name="weekday_and_no_ordinal")(named_days)
rule("weekday_name", cost=-1, name="weekday_and_no_day_of_month")(named_weekday)
# "D'ici 15h" is no length, and "para las 8" is never the 8th.
rule("clock", cost=-12, name="hour_as_a_deadline")(clock)
# "Da domani alle 14 a venerdì alle 10" has two times; "de enero a mar" has two months.
rule("stretch", cost=0, name="range_of_like_sides")(date_range)
rule("offset", cost=-2, name="counted_from")(offset_from)


@rule("hours")
def small_hours() -> Steps:
    """ "Madrugada": from midnight to dawn, on the day that is named."""
    return clock_range("00:00", "06:00")


@rule("time")
def time_in_the_small_hours(at: str) -> Steps:
    in_twelve_hours = at[-1].isdecimal() and 0 < int(at.partition(":")[0]) <= 12
    return time_of_day(f"{at}am" if in_twelve_hours else at)


@rule("clock", cost=2)
def clock_with_a_comma(at: Fraction) -> str:
    """As in "alle 15,30"."""
    hour, minute = divmod(at * 100, 100)
    if hour > 23 or minute.denominator > 1:
        raise NotADateError
    return clock(hour, minute=int(minute))


@rule("moment", cost=-3)
def time_in_the_night_before(day: Steps, time: Steps) -> Steps:
    """As in "la nuit de lundi à mardi à 2h"."""
    return day_and_time([*day, *shifts([(1, "day")], -1), *part_of_the_day("night")], time)


@rule("hours", cost=2)
def two_ranges_of_hours(first: Steps, last: Steps) -> Steps:
    """As in "de 9h à 12h et de 14h à 17h"."""
    if [step["op"] for step in (*first, *last)] != ["times", "times"]:
        raise NotADateError
    return [*first, *last, {"op": "list", "items": [1, 2], "how": "and"}]


@rule("hours", cost=4)
def hours_then_a_daypart(first: str, last: str, part: str) -> Steps:
    """As in "de 9 a 2 de la tarde", where only the end is in the afternoon."""
    if part == "night":
        return [*part_of_the_day(part), *clock_range(first, last)]
    return clock_range(first, in_daypart(str(last), part))
