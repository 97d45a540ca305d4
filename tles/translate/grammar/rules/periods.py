"""Months, years, quarters and weeks, by name or counted from today."""

from tles.program.names import MONTHS
from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.building import (
    NotADateError,
    Step,
    Steps,
    period_step,
    then,
)

_OFFSET = {"coming": 1, "past": -1}


@rule(
    "month_name",
    "name:MONTH >!STREET",
    "<DATE_CUE name:FAINT_MONTH >!STREET|VERB",
    "<DATE_CUE name:SHORT_MONTH >!STREET|VERB|WORD",
    "<IN name:SHORT_MONTH|FAINT_MONTH >!STREET",
    "<!TITLE name:FAINT_MONTH|SHORT_MONTH >TOPIC|ONWARDS|SO_FAR",
    "<EDGE name:FAINT_MONTH|SHORT_MONTH >EDGE|DOT",
    "IN THE name:FAINT_MONTH >!NOUN",
    "<MOVED TO name:FAINT_MONTH|SHORT_MONTH >!NOUN",
    "MONTH_UNIT OF? name:month",
)
@rule("any_month", "name:month", "MONTH_UNIT OF name:month", name="any_month")
def named_month(name: str) -> Steps:
    return [{"op": "month", "month": name}]


@rule("monthlike", "<!ID pair:YEAR_MONTH >!MEASURE", "<DATE_CUE pair:SHORT_YEAR_MONTH >!NOUN")
def numeric_month(pair: tuple[int, int]) -> Steps:
    return [*named_year(pair[0]), *named_month(MONTHS[pair[1] - 1])]


@rule("monthlike", "name:month OF year:YY >!NOUN", cost=2)
@rule("monthlike", "name:month DASH year:YY >!NOUN", cost=6)
def month_and_short_year(name: str, year: int) -> Steps:
    return [*named_year(year), *named_month(name)]


@rule(
    "point",
    "<!ON|WEEKDAY|SHORT_WEEKDAY|BRACKET|DASH name:SHORT_MONTH DASH n:YY >!NOUN|COMMA|DASH",
    cost=0,
)
def spreadsheet_month(name: str, n: int) -> Steps:
    """Spreadsheets write September 2021 as "Sep-21", and the 21st of September as "21-Sep"."""
    return month_and_short_year(name, n) if n > 18 else month_and_two_figures(name, n)


@rule("point", "name:month n:YY >!NOUN", cost=6)
def month_and_two_figures(name: str, n: int) -> Steps:
    """ "April 87" is a month, but "April 32" is likelier a day that does not exist."""
    return (
        [{"op": "date", "month": name, "day": n}] if 0 < n < 40 else month_and_short_year(name, n)
    )


@rule(
    "yearlike",
    "<DATE_CUE year:YEAR >!QUANTITY",
    "<EDGE|TOPIC year:YEAR >!QUANTITY|WORD",
    "<!ID|WORTH|NUM|NUMBER_SIGN|PLAIN_CLOCK|ROAD year:RECENT_YEAR|UNROUND_YEAR >!QUANTITY|NUM|DASH",
    "<IN|SINCE year:FAR_YEAR|spelled_year >!NOUN",
    "<IN|SINCE|OF|BEFORE|AFTER|UNTIL|FROM|EDGE year:spelled_year|SHORT_YEAR >!NOUN",
    "YEAR_UNIT OF? year:year_number",
    "basis:BASIS YEAR_UNIT? year:year_number",
    "year:year_number basis:BASIS YEAR_UNIT",
    "basis:FISCAL_YEAR DASH? year:YEAR|YY|SHORT_YEAR",
    "year:YEAR basis:FISCAL_YEAR",
    "year:NUM era:ERA >!WORD|TOPIC",
    "era:ERA year:NUM >!NOUN",
    "YEAR_UNIT year:NUM era:ERA",
)
@rule("when", "<THE|OWNER|A|S year:YEAR >!QUANTITY|AND", name="year_as_adjective")
@rule("any_year", "year:year_number", name="any_year")
@rule("short_year", "DASH|SLASH? year:YY >!QUANTITY|UNIT|LETTER|HOUR_LETTER", name="short_year")
def named_year(year: int, basis: str | None = None, era: str | None = None) -> Steps:
    if year > 9999:
        raise NotADateError
    step: Step = {"op": "year", "year": year}
    if era:
        step["era"] = era
    if basis:
        step["basis"] = basis
    return [step]


@rule("yearlike", "basis:FISCAL_YEAR|BASIS YEAR_UNIT? years:FISCAL_YEARS")
@rule("yearlike", "years:FISCAL_YEARS basis:FISCAL_YEAR|BASIS YEAR_UNIT?")
def fiscal_year_across_two(basis: str, years: tuple[int, int]) -> Steps:
    if years[1] != years[0] + 1:
        span = {"op": "range", "start": 1, "end": 2}
        return [*named_year(years[0], basis), *named_year(years[1], basis), span]
    return named_year(years[1], basis)


@rule("period", "<!ID n:YEAR S", "<THE|EARLY|MID|LATE n:SHORT_DECADE", "n:SHORT_YEAR S", "n:DECADE")
def decade(n: int) -> Steps:
    if n % 10:
        return named_year(n)
    return [*named_year(n), period_step("decade")]


@rule("period", "n:ORD CENTURY_UNIT")
def century(n: int) -> Steps:
    if not 1 < n < 100:
        raise NotADateError
    return [*named_year(100 * (n - 1)), period_step("century")]


def _units(category: str, kinds: str) -> None:
    """Last, this and next of a unit. The category says what the result can hold."""
    plain, based = f"unit:{kinds}", f"basis:BASIS|COMPLETE? unit:{kinds}"
    rule(
        category,
        f"which:which DASH? {based}",
        f"which:which COMPLETE basis:BASIS {plain}",
        f"THE {based} which:JUST_ENDED",
        f"THE {plain} which:AHEAD >!OF",
        f"{plain} which:BEFORE|AFTER THIS_ONE",
        name=f"this_{category}",
    )(this_unit)
    beyond = (
        f"{plain} AFTER which:NEXT >!UNIT|WEEKDAY",
        f"{plain} BEFORE which:LAST >!UNIT|WEEKDAY",
    )
    rule(category, *beyond, f"which:TWO_AWAY {plain}", name=f"two_{category}s_away")(two_units_away)
    rule(
        category,
        f"SAME {plain} , scope:yearlike|monthlike|offset",
        f"THIS {plain} scope:yearlike|year_offset",
        cost=2,
    )(same_unit_then)
    rule(category, f"THE {plain} OF? scope:offset|year_offset", cost=4)(unit_around)


def this_unit(unit: str, which: int | str = 0, basis: str | None = None) -> Steps:
    unit = unit.removeprefix("business_")
    if which == "past" and unit in ("week", "month", "year") and not basis:
        return [{"op": "window", "n": -1, "unit": unit}]
    return [period_step(unit, _OFFSET[which] if isinstance(which, str) else which, basis)]


def two_units_away(unit: str, which: int) -> Steps:
    return [period_step(unit, 2 * which)]


def same_unit_then(unit: str, scope: Steps) -> Steps:
    return [*same_day_then(scope), period_step(unit)]


def unit_around(unit: str, scope: Steps) -> Steps:
    return [*scope, period_step(unit)]


_units("weeklike", "WEEK_UNIT|WORKWEEK_UNIT")
_units("monthlike", "MONTH_UNIT")
_units("yearlike", "YEAR_UNIT")
_units("period", "QUARTER_UNIT|HALF_YEAR|WEEKEND_UNIT|DECADE_UNIT|CENTURY_UNIT")
rule(
    "period",
    "<THE|ON|AT|IN|OVER|FOR unit:WEEKEND_UNIT",
    "<EDGE unit:WEEKEND_UNIT >EDGE",
    cost=3,
    name="the_weekend",
)(this_unit)
rule("yearlike", "which:which basis:FISCAL_YEAR")(
    lambda which, basis: this_unit("year", which, basis)
)
rule("bare_unit", "basis:BASIS? unit:UNIT|HALF_YEAR", name="bare_unit")(this_unit)


@rule("period", "word:PERIOD_WORD")
@rule("yearlike", "word:YEAR_WORD")
@rule("monthlike", "word:MONTH_WORD")
@rule("weeklike", "word:WEEK_WORD")
def period_in_one_word(word: str) -> Steps:
    unit, n = word.split()
    return [period_step(unit, int(n))]


@rule(
    "moment",
    "SAME TIME_WORD , scope:weeklike|near_day|offset",
    "scope:weeklike|near_day , SAME TIME_WORD",
)
@rule("moment", "THIS TIME_WORD scope:near_day|weeklike")
def same_time_then(scope: Steps) -> Steps:
    return [*same_day_then(scope), {"op": "time", "at": "same"}]


@rule("moment", "SAME TIME_WORD , day:day", "day:day , SAME TIME_WORD", cost=3)
def same_time_on(day: Steps) -> Steps:
    return [*day, {"op": "time", "at": "same"}]


@rule("day", "SAME|THIS DAY_UNIT|TIME_WORD|PRESENT , scope:period|offset", cost=2)
def same_day_then(scope: Steps) -> Steps:
    """ "This day last year" moves today by the scope's distance."""
    step = scope[0]
    if (
        len(scope) != 1
        or step["op"] not in ("period", "shift")
        or step["unit"] in ("workweek", "weekend", "iso_week")
    ):
        raise NotADateError
    return [{"op": "shift", "n": step.get("n", 0), "unit": step["unit"]}]


@rule("closed", "x:closed , SAME PERIOD|ANY_UNIT? , scope:yearlike|offset", cost=2)
@rule("closed", "SAME PERIOD|ANY_UNIT , scope:yearlike|offset , AS|FOR x:closed", cost=2)
def same_period_then(x: Steps, scope: Steps) -> Steps:
    return [*x, *same_day_then(scope)]


@rule(
    "year_part",
    "n:TWELVE unit:HALF_LETTER_AFTER >FISCAL_YEAR|BASIS|OF",
    "<!TITLE basis:BASIS? unit:PART_LETTER n:TWELVE >!QUANTITY",
    "basis:BASIS? n:TWELVE unit:PART_LETTER_AFTER",
    "n:ORD DASH? basis:BASIS? unit:QUARTER_UNIT|HALF_YEAR",
    "basis:BASIS n:ORD DASH? unit:QUARTER_UNIT|HALF_UNIT",
    "n:ORD DASH? unit:HALF_UNIT OF? THE? YEAR_UNIT",
    "unit:QUARTER_UNIT|HALF_YEAR n:TWELVE >!NOUN",
    "unit:QUARTER_UNIT|HALF_YEAR n:TWELVE >OF",
    "n:FINAL unit:QUARTER_UNIT|HALF_YEAR OF THE? YEAR_UNIT",
)
@rule(
    "week_number",
    "<!NEXT|LAST|THIS|COMING unit:WEEK_UNIT|WEEK_SIGN NUMBER_SIGN? n:NUM "
    ">!QUANTITY|UNIT|MONTH|FAINT_MONTH",
    name="week_number",
)
@rule("week_number", "n:ordinal unit:WEEK_SIGN", cost=2, name="nth_week")
def numbered_part(n: int | None, unit: str, basis: str | None = None) -> Steps:
    if (n is not None and not -2 < n < (5 if unit == "half" else 100)) or n == 0:
        raise NotADateError
    step: Step = {"op": "nth", "n": n or -1, "unit": "iso_week" if unit == "week" else unit}
    if basis:
        step["basis"] = basis
    return [step]


@rule("year_part", "unit:FISCAL_QUARTER n:TWELVE")
def fiscal_quarter(n: int, unit: str) -> Steps:
    return numbered_part(n, unit, "fiscal")


@rule("period", "unit:PART_LETTER pair:YEAR_MONTH")
def part_and_its_year(unit: str, pair: tuple[int, int]) -> Steps:
    """ "Q4/2025": the digits were read as a month and a year."""
    return [*named_year(pair[0]), *numbered_part(pair[1], unit)]


@rule("period", "unit:PART_LETTER pair:NUMBERS")
def part_and_its_short_year(unit: str, pair: tuple[int, int]) -> Steps:
    if pair[1] > 4:
        return part_and_its_year(unit, pair[::-1])
    last = numbered_part(pair[1], unit)[0] | {"when": "future"}
    return [*numbered_part(pair[0], unit), last, {"op": "range", "start": 1, "end": 2}]


@rule("period", "n:TWELVE unit:HALF_LETTER_AFTER year:YY|SHORT_YEAR|YEAR >!LETTER|QUANTITY")
def half_of_a_year(n: int, unit: str, year: int) -> Steps:
    # "1H25" is half a year, but "1h30" an hour and a half.
    if n > 2 or year in (0, 15) or 29 < year < 60:
        raise NotADateError
    return [*named_year(year), *numbered_part(n, unit)]


@rule(
    "year_part",
    "BASIS PERIOD|MONTH_UNIT n:TWELVE",
    "PERIOD n:TWELVE >OF|FISCAL_YEAR|BASIS",
    "FISCAL_PERIOD n:TWELVE >FISCAL_YEAR",
)
def fiscal_period(n: int) -> Steps:
    return numbered_part(n, "month", "fiscal")


@rule(
    "period",
    "x:year_part year:short_year|any_year basis:BASIS",
    "basis:FISCAL_PREFIX x:year_part year:short_year|any_year",
)
def part_of_a_fiscal_year(x: Steps, year: Steps, basis: str) -> Steps:
    year[0]["basis"] = basis
    return then(year, x)


@rule("period", "IN THE PREVIOUS unit:WEEK_UNIT|YEAR_UNIT >!OF", cost=-1)
@rule("monthlike", "IN THE PREVIOUS unit:MONTH_UNIT >!OF", cost=-1)
def in_the_previous(unit: str) -> Steps:
    """Unlike "in the last month", which counts back from today."""
    return this_unit(unit, -1)
