"""Rules for languages that go from the year down to the minute, and number their months."""

from tles.program.names import MONTHS
from tles.translate.grammar.digits import date_step
from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.building import (
    Amount,
    NotADateError,
    Step,
    Steps,
    UnreadableError,
    grain,
    is_open,
    period_step,
    same,
    shifts,
    then,
)
from tles.translate.grammar.rules.clocks import half_past, in_daypart
from tles.translate.grammar.rules.dates import named_weekday
from tles.translate.grammar.rules.lists import weekdays_between
from tles.translate.grammar.rules.occasions import named_season
from tles.translate.grammar.rules.parts import first_or_last_units, nth_unit
from tles.translate.grammar.rules.periods import named_month, named_year, numbered_part
from tles.translate.grammar.rules.ranges import date_range, range_day
from tles.translate.grammar.rules.series import nth_days
from tles.translate.grammar.rules.times import (
    clock_range,
    hours_in_a_zone,
    part_of_the_day,
    time_of_day,
)

_SHORTEST_LUNAR_MONTH = 29
_LAST_SMALL_HOUR = 5
_LAST_HOUR_WRITTEN = 24 + _LAST_SMALL_HOUR

rule("month_number", name="month_number")(same)
rule("day_figure", name="day_figure")(same)
rule("year_figure", name="year_figure")(same)
rule("period", cost=2, name="season_alone")(same)
rule("later_weekday", name="later_weekday")(named_weekday)


@rule("month_name", name="numbered_month")
@rule("any_month", name="any_numbered_month")
def numbered_month(n: int) -> Steps:
    if not 0 < n <= len(MONTHS):
        raise UnreadableError(f"there is no month {n}")
    return named_month(MONTHS[n - 1])


@rule("year_figure")
@rule("era_year", name="era_year")
def counted_year(n: int = 1, first: int = 1) -> int:
    """The nth year of an era whose `first` year is given."""
    if n < 1:
        raise UnreadableError("an era has no year 0")
    return first + n - 1


@rule("month_day", cost=0)
@rule("full_date", cost=0, name="year_month_and_day")
def month_and_day(month: int, day: int, year: int | None = None) -> Steps:
    if max(month, day) > 99:
        raise NotADateError
    return [date_step(year, month, day)]


@rule("full_date", cost=0)
def year_and_pair(year: int, pair: tuple[int, int]) -> Steps:
    return month_and_day(*pair, year)


@rule("full_date", cost=0)
def date_of_an_era(first: int, step: Step) -> Steps:
    """In "R7.3.14" the digits were read as a pair and a year."""
    if "pair" not in step:
        raise NotADateError
    year, month = step["pair"]
    return month_and_day(month, step["year"], counted_year(year, first))


@rule("day", cost=0)
def day_and_its_weekday(x: Steps, name: str) -> Steps:
    if x[-1]["op"] != "date":
        raise NotADateError
    x[-1]["weekday"] = name
    return x


@rule("day", cost=0)
def weekday_in_a_week(which: int, name: str) -> Steps:
    """Weekdays that are numbered from Monday run from it, wherever the calendar's week starts."""
    return [period_step("iso_week", which), *named_weekday(name)]


@rule("holiday", cost=0)
def day_from_a_feast(name: str, n: int) -> Steps:
    """The nth day of the lunar month that the feast opens."""
    if n > _SHORTEST_LUNAR_MONTH:
        raise UnreadableError("the lunar month may not have that day")
    return [{"op": "holiday", "name": name}, *shifts([(n - 1, "day")] * (n > 1), 1)]


@rule("period", cost=2)
def part_of_a_scope(scope: Steps, x: Steps) -> Steps:
    return then(scope, x)


@rule("day", cost=2, name="nth_day_of")
@rule("weeklike", cost=2, name="nth_week_of")
@rule("monthlike", cost=2, name="nth_month_of")
@rule("period", cost=2, name="nth_period_of")
def nth_of(n: int, unit: str, scope: Steps | None = None) -> Steps:
    if unit == "week" and scope and grain(scope) == "year" and n > 0:
        return then(scope, numbered_part(n, unit))
    return nth_unit(n, unit, scope)


@rule("stretch", cost=2)
def opening_or_closing_units(scope: Steps, amount: Amount, side: int = 1) -> Steps:
    """ "今年前三个月" are the first three, and "3月最后10天" the last ten."""
    if len(amount) > 1:
        raise NotADateError
    return first_or_last_units(-side, *amount[0], scope)


@rule("year_part")
def part_in_one_word(word: str) -> Steps:
    unit, n = word.split()
    return numbered_part(int(n), unit)


@rule("amount")
def amount_in_one_word(word: str) -> Amount:
    n, unit = word.split()
    return [(int(n), unit)]


@rule("period")
def season_in_one_word(word: str) -> Steps:
    name, when = word.split()
    return [named_season(name)[0] | {"when": when}]


@rule("period", cost=0)
@rule("long_period", name="a_decade_of_a_century")
def decade_of_a_century(century: int, n: int) -> Steps:
    if n % 10 or not 0 < century < 100 or n > 90:
        raise NotADateError
    return [*named_year(100 * (century - 1) + n), period_step("decade")]


@rule("year_from_april")
def year_from_april(year: int | None = None, which: int = 0) -> Steps:
    """The first day of Japan's school and business year, which is named by its start."""
    if year is not None:
        return [date_step(year, 4, 1)]
    latest = date_step(None, 4, 1) | {"when": "past"}
    return [latest, *shifts([(which, "year")] * bool(which), 1)]


@rule("stretch")
def part_of_a_year_from_april(start: Steps, part: Steps | None = None) -> Steps:
    step: Step = part[0] if part else {"n": 1, "unit": "year"}
    months = {"year": 12, "half": 6, "quarter": 3}.get(step["unit"], 0)
    if not 0 < step["n"] * months <= 12:
        raise UnreadableError("the year has no such part")
    before = [((step["n"] - 1) * months, "month")] * (step["n"] > 1)
    return [*start, *shifts(before, 1), {"op": "window", "n": months, "unit": "month"}]


@rule("monthlike", cost=0)
def month_of_a_year_from_april(start: Steps, month: int) -> Steps:
    return [*start, numbered_month(month)[0] | {"when": "future"}]


@rule("stretch", cost=0)
def numbered_range(
    pair: tuple[int, int] | None = None,
    first: int = 0,
    last: int = 0,
    scope: Steps | None = None,
    month: str | None = None,
) -> Steps:
    """Months or days that share their sign: "3-5月", "3月4至6日"."""
    start, end = map(numbered_month if month else range_day, pair or (first, last))
    return date_range(then(scope or [], start), end)


@rule("listing", cost=3)
def listed_after_a_date(first: Steps, last: Steps, **either: None) -> Steps:
    """The later item shares the year, month or week of the earlier: "下周一和周三"."""
    listing = first.pop() if first[-1]["op"] == "list" else {"op": "list", "items": [len(first)]}
    # A calendar's week may start on Sunday, but people name it after the other days.
    runs_on = last[0].keys() == {"op", "day"} or last[0].get("weekday") == "sunday"
    if is_open(last[0]) and (is_open(first[0]) or runs_on):
        last[0]["when"] = "future"
    steps = then(first, last)
    how = "or" if either else "and"
    return [*steps, listing | {"items": [*listing["items"], len(steps)], "how": how}]


@rule("listing", cost=-9)
def listed_years(first: Steps, last: int, **either: None) -> Steps:
    """Or else "2024年和2025年" would be one long length."""
    return listed_after_a_date(first, named_year(last), **either)


@rule("weekday_set")
def weekdays_by_letter(names: list[str], last: str, **through: None) -> list[str]:
    """ "周一至五", "月・水・金"."""
    more = weekdays_between(names[-1], last) if through else [last]
    return list(dict.fromkeys([*names, *more]))


@rule("yearly_placing")
def day_in_each_year(month: int, day: int = 0, place: Step | None = None) -> Step:
    return (place or nth_days(day)) | {"months": [numbered_month(month)[0]["month"]]}


@rule("clock", cost=0)
def clock_with_signs(at: int, minute: int | None = None, second: int | None = None) -> str:
    # "3000点" counts points, but "25点" is a time that does not exist.
    if at > _LAST_HOUR_WRITTEN or max(minute or 0, second or 0) > 99:
        raise NotADateError
    written = f"{at}" if minute is None else f"{at}:{minute:02}"
    return written if second is None else f"{written}:{second:02}"


@rule("clock", cost=0)
def clock_in_fractions(at: int, minutes: int, n: int = 1, **short: None) -> str:
    """ "三点一刻", Cantonese "三點三個字" of five minutes each, and "差十分三点"."""
    if short and (at > 24 or not 0 < n * minutes < 60):
        raise NotADateError
    return half_past(-n * minutes, at) if short else clock_with_signs(at, n * minutes)


@rule("time", cost=0)
def daypart_then_clock(part: str, at: str) -> Steps:
    """A night, or an evening past midnight, keeps its step, which puts the time on the next day."""
    hour = int(at.partition(":")[0]) if at[-1].isdecimal() else None
    if hour is None:
        return time_of_day(at)
    if part == "night" or (part == "evening" and hour % 12 < _LAST_SMALL_HOUR and hour < 13):
        return [*part_of_the_day("night"), *time_of_day(at)]
    if hour in (0, 12) and part != "small_hours" and (hour or part != "morning"):
        return time_of_day("12" + "".join(at.partition(":")[1:]) + "pm")
    if part == "small_hours":
        return time_of_day(f"{at}am" if 0 < hour <= 12 else at)
    return time_of_day(in_daypart(at, part))


@rule("hours", cost=-9)
def daypart_then_hours(
    part: str = "", pair: tuple[str, str] | None = None, first: int | str = "", last: str = ""
) -> Steps:
    """ "下午2-4点". With no part, "五到六点" is still no "five to six"."""
    first, last = pair or (first, last)
    *night, start = daypart_then_clock(part, str(first)) if part else time_of_day(str(first))
    return [*night, *clock_range(start["at"], last)]


@rule("time", cost=-1)
def hour_past_24(at: int, minute: int | None = None) -> Steps:
    """Timetables write 25時 for one in the night."""
    return [*part_of_the_day("night"), *time_of_day(clock_with_signs(at - 24, minute) + "am")]


@rule("hours")
def hours_in_one_word(within: str) -> Steps:
    return clock_range(*within.split("-"))


rule("moment", name="zone_then_moment")(hours_in_a_zone)
rule("time", name="zone_then_time")(hours_in_a_zone)
