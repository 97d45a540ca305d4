"""Rules for languages in which a word's ending does the work of "of", "a" and "o'clock"."""

from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.ages import longer_ago_than, more_recently_than
from tles.translate.grammar.rules.building import (
    NotADateError,
    Steps,
    UnreadableError,
    shifts,
    without_time,
)
from tles.translate.grammar.rules.clocks import clock, half_past
from tles.translate.grammar.rules.dates import day_and_month
from tles.translate.grammar.rules.numbers import counted_units
from tles.translate.grammar.rules.occasions import named_season
from tles.translate.grammar.rules.parts import first_or_last_units, nth_unit
from tles.translate.grammar.rules.ranges import open_range, since
from tles.translate.grammar.rules.relative import ahead
from tles.translate.grammar.rules.series import named_days
from tles.translate.grammar.rules.times import day_and_time, daypart_beside, part_of_the_day

# A match of its own costs 200. This one must beat the single match that takes the number in.
_BEATS_ONE_MATCH = -215

rule("month_day", cost=2, name="day_of_a_declined_month")(day_and_month)
rule("day", cost=-1, name="nth_day_of_a_bare_unit")(nth_unit)
rule("weeklike", cost=2, name="nth_week_of_a_bare_unit")(nth_unit)
rule("monthlike", cost=2, name="nth_month_of_a_bare_unit")(nth_unit)
rule("period", cost=4, name="nth_half_of_a_bare_unit")(nth_unit)
rule("period", cost=2, name="season_as_an_adverb")(named_season)
rule("plural_days", cost=-4, name="plural_after_a_preposition")(named_days)
rule("clock", cost=-5, name="hour_by_name")(clock)
rule("soft", cost=0, name="later_said_first")(ahead)
rule("hours", name="daypart_as_an_adverb")(part_of_the_day)
rule("aside", cost=_BEATS_ONE_MATCH, name="count_after_a_date")(lambda: "a count")
rule("aside", cost=-20, name="set_phrase")(lambda: "a set phrase")


@rule("unreadable", cost=-20)
def too_vague() -> None:
    raise UnreadableError("it does not say how many")


@rule("offset", cost=0)
def roughly_away(unit: str, n: int, **back: None) -> Steps:
    """A count after its unit is a rough one: "минут через 20", "дня три назад"."""
    return shifts(counted_units(unit, n), -1 if back else 1)


@rule("stretch", cost=0)
def opening_units(n: int, unit: str, scope: Steps) -> Steps:
    """A report's "за 9 месяцев 2024 года" are the first nine."""
    return first_or_last_units(1, n, unit, scope)


@rule("when")
def aged(sign: int, unit: str, n: int = 1) -> Steps:
    """ "Старше 30 дней". In years or months it is more often a person's age."""
    return (longer_ago_than if sign > 0 else more_recently_than)(counted_units(unit, n))


@rule("clock")
def minutes_into_an_hour(at: int, minute: int) -> str:
    """As in "десять минут третьего": ten minutes of the third hour is 2:10."""
    if at > 12:
        raise NotADateError
    return half_past(minute - 60, at)


@rule("clock", cost=-2)
def dashed_clock(pair: tuple[int, int]) -> str:
    """ "10-30" is a time, but "10-12" a range of hours."""
    hour, minute = pair
    if hour > 23 or minute % 5 or hour < minute < 15:
        raise NotADateError
    return clock(hour, minute=minute)


@rule("clock", cost=-4)
def clock_by_day_or_night(at: int | str, part: str) -> str:
    """As in "в 2 ночи" and "в 11 дня", which stay on the date that is named with them."""
    at = str(at)
    hour = int(at.partition(":")[0]) if at[-1].isdecimal() else 0
    if not 0 < hour <= 12:
        return at
    if part == "night" and at == "12":
        return "midnight"
    is_late = 7 < hour < 12
    return at + ("pm" if is_late == (part == "night") else "am")


@rule("month_day")
def fixed_feast(day: str) -> Steps:
    """A feast that the language's speakers keep on a date of their own, such as "may 26"."""
    month, number = day.split()
    return day_and_month(month, int(number))


@rule("moment", cost=0)
def night_leading_into(anchor: Steps) -> Steps:
    """As in "в ночь на субботу"."""
    day, time = without_time(anchor)
    night = daypart_beside(part_of_the_day("night"), -1, day)
    return day_and_time(night, time) if time else night


@rule("when")
def from_or_since(x: Steps) -> Steps:
    """Where one word is both, it is "since" only if the date says that it is past."""
    first = x[0]
    counts_back = first["op"] in ("shift", "period") and first.get("n", 0) < 0
    has_begun = first["op"] == "period" and "n" not in first and x[-1].get("edge") == "start"
    is_past = counts_back or has_begun or first.get("when") == "last"
    return since(x) if is_past else open_range("from", x)
