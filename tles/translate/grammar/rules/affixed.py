"""Rules for languages that put "two", "at" and "from" into the word itself."""

from tles.program.names import MONTHS
from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.building import (
    Amount,
    NotADateError,
    Steps,
    UnreadableError,
    grain,
    same,
    then,
)
from tles.translate.grammar.rules.clocks import clock, half_past, in_daypart
from tles.translate.grammar.rules.dates import (
    day_of_month,
    inside_a_year,
    named_weekday,
    weekday_and_day,
)
from tles.translate.grammar.rules.lists import weekdays_between
from tles.translate.grammar.rules.numbers import and_a_half, counted_units, parts_of_an_hour
from tles.translate.grammar.rules.parts import first_or_last_units, nth_unit, nth_weekday
from tles.translate.grammar.rules.periods import named_year, this_unit
from tles.translate.grammar.rules.ranges import date_range, open_range, since
from tles.translate.grammar.rules.relative import ahead, offset_from
from tles.translate.grammar.rules.series import every_unit, every_weekday
from tles.translate.grammar.rules.times import (
    clock_in_daypart,
    clock_range,
    day_and_time,
)

_MOST_IN_A_MONTH = _WORKING_DAYS = 5
_RECENT_HIJRI_YEARS = range(1400, 1451)

rule("time", cost=0, name="time_and_its_ending")(same)
rule("hours", cost=0, name="hours_and_their_ending")(same)
rule("day", cost=2, name="nth_day_in")(nth_unit)
rule("weeklike", cost=2, name="nth_week_in")(nth_unit)
rule("monthlike", cost=2, name="nth_month_in")(nth_unit)
rule("period", cost=3, name="nth_part_in")(nth_unit)
rule("period", cost=2, name="season_of_a_year")(inside_a_year)
rule("yearlike", cost=0, name="year_and_its_ending")(named_year)
rule("period", cost=3, name="the_whole_unit")(this_unit)
rule("offset", cost=0, name="ahead_from_now")(ahead)
rule("offset", cost=0, name="offset_from_what_precedes")(offset_from)
rule("stretch", cost=-6, name="range_of_owned_days")(date_range)
rule("cycle", cost=-2, name="once_in_each")(every_unit)
# "العام الدراسي", which only refusals take.
rule("other_unit", name="other_unit")(lambda: None)


@rule("amount")
@rule("years", name="dual_years")
def dual_units(unit: str = "year") -> Amount:
    """As in "يومين", which is two days."""
    return counted_units(unit, 2)


@rule("amount")
def dual_and_a_half(unit: str) -> Amount:
    return and_a_half(unit, 2)


@rule("stretch", cost=-2)
def first_or_last_two(n: int | None, unit: str, scope: Steps) -> Steps:
    """As in "أول يومين من أبريل"."""
    return first_or_last_units(n or -1, 2, unit, scope)


@rule("amount", cost=2)
def and_one_or_two_more(first: Amount, unit: str = "", dual: str = "") -> Amount:
    """As in "شهر ويومين"."""
    return first + (dual_units(dual) if dual else counted_units(unit))


@rule("amount")
def hours_less_a_part(hours: int, minutes: int) -> Amount:
    """As in "ساعة إلا ربع"."""
    return parts_of_an_hour(-minutes, hours=hours)


@rule("stretch", cost=-12)
def years_between(first: int, last: int) -> Steps:
    """As in "2020 ile 2023 yılları arasında"."""
    return date_range(named_year(first), named_year(last))


@rule("yearlike", cost=-3)
def year_of_either_calendar(year: int) -> Steps:
    if year in _RECENT_HIJRI_YEARS:
        raise UnreadableError("the year may be of the Hijri calendar")
    return named_year(year)


@rule("day", cost=2)
def day_of_this_month(day: int) -> Steps:
    """As in "20 الجاري"."""
    return then(this_unit("month"), day_of_month(day))


@rule("month_by_its_number")
def month_by_its_number(n: int) -> str:
    """As in "شهر 3"."""
    if not 0 < n <= len(MONTHS):
        raise NotADateError
    return MONTHS[n - 1]


@rule("day", cost=2)
def weekday_and_its_place(name: str, n: int, scope: Steps) -> Steps:
    """In "الثلاثاء العشرين من هذا الشهر", the number is too high to count Tuesdays."""
    if n <= _MOST_IN_A_MONTH or grain(scope) != "month":
        return nth_weekday(n, name, scope)
    return [*scope, *weekday_and_day(name, n)]


@rule("series", cost=2)
@rule("series", cost=-6, name="weekday_of_every_week")
def set_of_days(names: str) -> Steps:
    """As in "hafta içi her gün"."""
    return every_weekday(names.split())


@rule("when", cost=-6)
def weekdays_and_their_time(first: str, last: str, time: Steps) -> Steps:
    """The time is each day's. A whole working week, with no week named, is every week's."""
    if len(names := weekdays_between(first, last)) >= _WORKING_DAYS:
        return then(every_weekday(names), time)
    return then(date_range(named_weekday(first), named_weekday(last)), time)


@rule("clock", cost=0)
def hour_and_its_part(at: int, minute: int, sign: int = 1, more: int = 0) -> str:
    """As in "الخامسة إلا ربعًا" and "خمسة ونص وخمسة"."""
    if at > 24:
        raise NotADateError
    return half_past(sign * minute, at) if not more else clock(at, minute=minute + sign * more)


@rule("clock", cost=2)
def clock_and_its_half(at: str, half: str) -> str:
    return in_daypart(at, "morning" if half == "am" else "afternoon")


@rule("hours", cost=0)
def hours_of_a_daypart(part: str, first: object, last: object) -> Steps:
    """As in "sabah 9 ile 11 arası"."""
    *night, start = clock_in_daypart(str(first), part)
    return [*night, *clock_range(start["at"], str(last))]


@rule("hours", cost=0)
def hours_between(first: object, last: object) -> Steps:
    """For sides that may be bare numbers."""
    return clock_range(str(first), str(last))


@rule("hours", cost=-2)
def hours_with_their_daypart(first: str, last: str, part: str) -> Steps:
    """The part of the day is the end's: "من 10 إلى 2 مساءً"."""
    *night, end = clock_in_daypart(last, part)
    return [*night, *clock_range(first, end["at"])]


@rule("when", cost=2)
def from_a_time_on_a_day(day: Steps, time: Steps, side: int | str) -> Steps:
    """The bound is the time, and the day stays: "yarın 5'ten sonra"."""
    return day_and_time(day, open_range(side, time))


rule("when", cost=2, name="ever_since")(since)
