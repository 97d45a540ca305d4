"""Months, years, quarters and weeks, and the parts and edges of any period."""

from tles.program.names import MONTHS
from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.building import (
    NotADateError,
    Step,
    Steps,
    from_anchor,
    grain,
    is_open,
    period_step,
    same,
    size,
    then,
    today,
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
@rule("any_month", "name:month", name="any_month")
def named_month(name: str) -> Steps:
    return [{"op": "month", "month": name}]


@rule("monthlike", "<!ID pair:YEAR_MONTH >!MEASURE", "<DATE_CUE pair:SHORT_YEAR_MONTH >!NOUN")
def numeric_month(pair: tuple[int, int]) -> Steps:
    return [*named_year(pair[0]), *named_month(MONTHS[pair[1] - 1])]


@rule("monthlike", "name:month OF year:YY >!NOUN", cost=2)
@rule("monthlike", "name:month DASH? year:YY >!NOUN", cost=6)
def month_and_short_year(name: str, year: int) -> Steps:
    return [*named_year(year), *named_month(name)]


@rule(
    "yearlike",
    "<DATE_CUE year:YEAR >!QUANTITY",
    "<EDGE|TOPIC year:YEAR >!QUANTITY|WORD",
    "<!ID|WORTH|NUM|NUMBER_SIGN year:RECENT_YEAR >!QUANTITY|NUM|DASH",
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
@rule("short_year", "DASH|SLASH? year:YY >!QUANTITY|UNIT|LETTER", name="short_year")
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


@rule("period", "<!ID n:YEAR S", "THE n:YY S >!NOUN", "n:SHORT_YEAR S", "<IN n:YY S", "n:DECADE")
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
    rule(category, f"which:which {based}", name=f"this_{category}")(this_unit)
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


@rule("day", "SAME DAY_UNIT|TIME_WORD , scope:yearlike|monthlike|weeklike|offset", cost=2)
@rule("day", "THIS DAY_UNIT|TIME_WORD , scope:yearlike|monthlike|weeklike|offset", cost=2)
def same_day_then(scope: Steps) -> Steps:
    """ "This day last year" moves today by the scope's distance."""
    step = scope[0]
    if (
        len(scope) != 1
        or step["op"] not in ("period", "shift")
        or step["unit"] in ("workweek", "weekend")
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
    "n:FINAL unit:QUARTER_UNIT|HALF_YEAR OF THE? YEAR_UNIT",
)
@rule(
    "week_number",
    "unit:WEEK_UNIT|WEEK_SIGN NUMBER_SIGN? n:NUM >!QUANTITY|UNIT|MONTH|FAINT_MONTH",
    name="week_number",
)
@rule("week_number", "n:ordinal unit:WEEK_SIGN", cost=2, name="nth_week")
def numbered_part(n: int | None, unit: str, basis: str | None = None) -> Steps:
    if (n is not None and not -2 < n < 100) or n == 0:
        raise NotADateError
    step: Step = {"op": "nth", "n": n or -1, "unit": "iso_week" if unit == "week" else unit}
    if basis:
        step["basis"] = basis
    return [step]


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


_SCOPE = "OF|IN? THE? scope:period|stretch|any_year|any_month"
_OF_THE = "OF|IN THE? scope:bare_unit"


@rule("day", f"n:ordinal name:weekday {_SCOPE}", f"n:ordinal name:weekday {_OF_THE}")
@rule("day", "THE n:ORD name:weekday >!OF|WORD", "scope:monthlike S n:ordinal name:weekday", cost=3)
def nth_weekday(n: int, name: str, scope: Steps | None = None) -> Steps:
    return [*(scope or ()), {"op": "nth", "n": n, "weekday": name}]


def _nth(category: str, kinds: str) -> None:
    rule(category, f"n:ordinal unit:{kinds} {_SCOPE}", f"n:ordinal unit:{kinds} {_OF_THE}", cost=2)(
        nth_unit
    )


@rule(
    "day",
    "unit:WORKDAY_SIGN PLUS? n:DAY",
    f"unit:WORKDAY_SIGN PLUS? n:DAY {_SCOPE}",
    name="workday_number",
)
@rule(
    "day",
    f"unit:DAY_UNIT|BUSINESS_DAY_UNIT n:NUM {_SCOPE}",
    f"unit:DAY_UNIT|BUSINESS_DAY_UNIT n:NUM {_OF_THE}",
    name="numbered_day",
)
@rule("weeklike", "unit:WEEK_UNIT n:NUM OF THE? scope:monthlike|year_part", name="numbered_week_of")
@rule("day", "THE? n:ORD unit:BUSINESS_DAY_UNIT >!OF|AFTER|BEFORE", cost=3)
def nth_unit(n: int, unit: str, scope: Steps | None = None) -> Steps:
    if n == 0:
        raise NotADateError
    if scope and unit != "half" and grain(scope) != "range" and size(grain(scope)) <= size(unit):
        raise NotADateError
    return [*(scope or ()), {"op": "nth", "n": n, "unit": unit}]


_nth("day", "DAY_UNIT|BUSINESS_DAY_UNIT")
_nth("weeklike", "WEEK_UNIT|WEEK_SIGN")
_nth("monthlike", "MONTH_UNIT")
_nth("period", "QUARTER_UNIT|HALF_UNIT|HALF_YEAR|WEEKEND_UNIT")


@rule(
    "stretch",
    f"n:ordinal count:count unit:ANY_UNIT {_SCOPE}",
    f"n:ordinal count:count unit:ANY_UNIT {_OF_THE}",
)
@rule(
    "stretch",
    f"count:count n:ordinal unit:ANY_UNIT {_SCOPE}",
    f"count:count n:ordinal unit:ANY_UNIT {_OF_THE}",
)
def first_or_last_units(n: int, count: int, unit: str, scope: Steps) -> Steps:
    if count < 1 or unit in ("decade", "century", "workweek"):
        raise NotADateError
    if unit == "week" and abs(n) == 1 and grain(scope) != "year":
        count, unit = 7 * count, "day"
    steps = nth_unit(n, unit, scope)
    steps[-1]["count"] = count
    return steps


@rule("day", "side:START|END DASH|OF? THE? x:period|any_month|any_year|bare_unit")
@rule("day", "side:START|END OF THE? x:stretch", cost=4)
@rule("day", "x:period|bare_unit S? DASH? side:END >!OF", cost=2)
@rule("day", "x:bare_unit DASH? side:START >!OF", cost=2)
def start_or_end(side: str, x: Steps) -> Steps:
    if x == [period_step("day")]:
        return today()
    return [*x, {"op": "edge", "edge": side}]


@rule("day", "word:EDGE_WORD", "word:EDGE_WORD _ scope:period|any_month|any_year")
def edge_in_one_word(word: str, scope: Steps | None = None) -> Steps:
    unit, side = word.split()
    return start_or_end(side, scope or [period_step(unit)])


@rule("day", "unit:bare_unit DASH? side:END _ scope:period|any_month|any_year")
def end_of_named_period(unit: Steps, side: str, scope: Steps) -> Steps:
    if unit[0].get("basis") and scope[-1]["op"] == "year":
        scope[-1]["basis"] = unit[0]["basis"]
    return start_or_end(side, scope)


@rule(
    "period",
    "part:EARLY|MID|LATE DASH? _ x:period|any_month|any_year",
    "part:EARLY|MID|LATE DASH? _ x:bare_unit",
    cost=2,
)
def early_mid_or_late(part: str, x: Steps) -> Steps:
    return [*x, {"op": "part", "part": part}]


@rule("stretch", "REST _ x:period|bare_unit|any_month|any_year")
def rest_of(x: Steps) -> Steps:
    if x[0]["op"] in ("month", "nth"):
        x[0].setdefault("when", "future")
    return [*x, {"op": "range", "start": 0, "end": len(x)}]


@rule(
    "weeklike", "WEEK_UNIT OF|AROUND _ x:day", "x:holiday WEEK_UNIT", "WEEK_OF DOT? _ x:day", cost=2
)
@rule(
    "weeklike", "WEEK_UNIT STARTING|STARTING_ON|ENDING|FROM _ x:calendar_date|day_of_month", cost=3
)
def week_of(x: Steps) -> Steps:
    return [*x, period_step("week")]


@rule("to_date", "unit:TO_DATE", "basis:BASIS|FISCAL_YEAR unit:TO_DATE")
@rule(
    "to_date", "THIS? basis:BASIS? unit:UNIT DASH? SO_FAR", "SO_FAR _ THIS basis:BASIS? unit:UNIT"
)
def period_to_date(unit: str, basis: str | None = None) -> Steps:
    if unit == "fiscal_year":
        unit, basis = "year", "fiscal"
    if unit == "business_day":
        raise NotADateError
    return [
        {"op": "to_date", "unit": unit, "basis": basis}
        if basis
        else {"op": "to_date", "unit": unit}
    ]


rule("stretch", "x:to_date", cost=0, name="to_date")(same)


@rule("stretch", "x:to_date , AS_OF|UNTIL|TO|ENDING _ anchor:point", cost=0)
@rule("stretch", "anchor:monthlike x:to_date", "x:to_date anchor:monthlike|calendar_date", cost=2)
def to_date_as_of(x: Steps, anchor: Steps) -> Steps:
    return from_anchor(anchor, *x)


@rule(
    "stretch",
    "scope:yearlike|monthlike|weeklike S? x:to_date",
    "x:to_date , scope:yearlike|weeklike|any_year",
)
@rule("stretch", "x:to_date , scope:monthlike|period", "scope:period S? x:to_date", cost=3)
def earlier_period_to_date(scope: Steps, x: Steps) -> Steps:
    if scope[0]["op"] == "period" and len(scope) == 1:
        return from_anchor(same_day_then(scope), *x)
    return named_period_so_far(scope) if grain(scope) == x[0]["unit"] else to_date_as_of(x, scope)


@rule("stretch", "FROM|SINCE? _ x:point|any_year DASH? SO_FAR", "SO_FAR _ x:period", cost=3)
def named_period_so_far(x: Steps) -> Steps:
    if x[0]["op"] == "period" and len(x) == 1:
        return earlier_period_to_date(x, period_to_date(x[0]["unit"], x[0].get("basis")))
    if is_open(x[0]):
        x[0]["when"] = "past"
    return [*x, {"op": "open", "side": "since"}]
