"""The nth unit, the edges and the parts of any period."""

from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.building import (
    CLOCK_UNITS,
    NotADateError,
    Steps,
    grain,
    period_step,
    size,
    spanning,
    today,
    within_limit,
    without_time,
)

_SCOPE = "OF|IN? THE? scope:period|stretch|any_year|any_month"
_SCOPE_FIRST = "scope:monthlike COMMA? ON THE"
_OF_THE = "OF|IN THE? scope:bare_unit"


@rule("day", f"n:ordinal name:weekday {_SCOPE}", f"n:ordinal name:weekday {_OF_THE}")
@rule(
    "day",
    "THE n:ORD name:weekday >!OF|WORD",
    "scope:period|any_month S n:ordinal name:weekday",
    f"{_SCOPE_FIRST} n:ordinal name:weekday >!OF",
    cost=3,
)
def nth_weekday(n: int, name: str, scope: Steps | None = None) -> Steps:
    return [*(scope or ()), {"op": "nth", "n": n, "weekday": name}]


def _nth(category: str, kinds: str) -> None:
    nth = f"n:ordinal unit:{kinds}"
    rule(category, f"{nth} {_SCOPE}", f"{nth} {_OF_THE}", f"scope:period S {nth}", cost=2)(nth_unit)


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
@rule("day", f"{_SCOPE_FIRST} n:ordinal unit:DAY_UNIT|BUSINESS_DAY_UNIT >!OF", cost=3)
@rule("day", "THE? n:ORD unit:BUSINESS_DAY_UNIT >!OF|AFTER|BEFORE", cost=3)
def nth_unit(n: int, unit: str, scope: Steps | None = None) -> Steps:
    if n == 0 or unit in CLOCK_UNITS:
        raise NotADateError
    if scope and unit != "half" and grain(scope) != "range" and size(grain(scope)) <= size(unit):
        raise NotADateError
    return [*(scope or ()), {"op": "nth", "n": within_limit(n), "unit": unit}]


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
    steps[-1]["count"] = within_limit(count)
    return steps


@rule(
    "day",
    "VERY? side:START|END OF THE? x:period|any_month|any_year|bare_unit|season",
    name="edge_of_a_period",
)
@rule("day", "side:START|END OF THE? x:stretch", cost=4)
@rule("day", "x:period|bare_unit S? DASH? side:END >!OF", cost=2)
@rule("day", "x:bare_unit DASH? side:START >!OF", cost=2)
def start_or_end(side: str, x: Steps) -> Steps:
    if x == [period_step("day")]:
        return today()
    return [*x, {"op": "edge", "edge": side}]


@rule(
    "day", "<DATE_CUE|EDGE|THE|TO|AT|AND side:START|END DASH? x:period|any_month|any_year|bare_unit"
)
def edge_without_of(side: str, x: Steps) -> Steps:
    """ "By end March"; but "the start day" names no day."""
    if x == [period_step("day")]:
        raise NotADateError
    return start_or_end(side, x)


@rule("day", "word:EDGE_WORD", "word:EDGE_WORD _ scope:period|any_month|any_year")
def edge_in_one_word(word: str, scope: Steps | None = None) -> Steps:
    unit, side, *basis = word.split()
    return end_of_named_period([period_step(unit, 0, *basis)], side, scope)


@rule("day", "unit:bare_unit DASH? side:END _ scope:period|any_month|any_year")
@rule(
    "day",
    "scope:period|any_month|any_year unit:bare_unit DASH? side:END >!OF",
    name="named_period_end",
)
def end_of_named_period(unit: Steps, side: str, scope: Steps | None) -> Steps:
    if scope and unit[0].get("basis") and scope[-1]["op"] == "year":
        scope[-1]["basis"] = unit[0]["basis"]
    return start_or_end(side, scope or unit)


@rule(
    "period",
    "part:EARLY|MID|LATE DASH? _ x:period|any_month|any_year|season",
    "part:EARLY|MID|LATE DASH? _ x:bare_unit",
    cost=2,
)
def early_mid_or_late(part: str, x: Steps) -> Steps:
    return [*x, {"op": "part", "part": part}]


@rule("stretch", "<!STOP REST _ x:period|bare_unit|any_month|any_year")
def rest_of(x: Steps) -> Steps:
    if x[0]["op"] in ("month", "nth"):
        x[0].setdefault("when", "future")
    return spanning(x, 0, len(x))


_AFTER_A_LENGTH = "ANY_UNIT|CLOCK_UNIT|NIGHTS|OR|AND"


@rule("period", f"<!{_AFTER_A_LENGTH} LATER IN? THIS unit:WEEK_UNIT|MONTH_UNIT|YEAR_UNIT")
def later_in_this_period(unit: str) -> Steps:
    return rest_of([period_step(unit)])


@rule("period", f"<!{_AFTER_A_LENGTH} EARLIER IN? THIS unit:WEEK_UNIT|MONTH_UNIT|YEAR_UNIT")
def earlier_in_this_period(unit: str) -> Steps:
    return [period_step(unit), {"op": "range", "start": 1, "end": 0}]


@rule(
    "weeklike", "WEEK_UNIT OF|AROUND _ x:day", "x:holiday WEEK_UNIT", "WEEK_OF DOT? _ x:day", cost=2
)
@rule(
    "weeklike",
    "WEEK_UNIT STARTING|STARTING_ON|ENDING|FROM _ x:calendar_date|day_of_month",
    "WEEK_UNIT STARTING|STARTING_ON _ x:day",
    cost=3,
)
def week_of(x: Steps) -> Steps:
    return period_around("week", x)


@rule("monthlike", "unit:MONTH_UNIT AROUND _ x:day", cost=2)
@rule("period", "<THE unit:QUARTER_UNIT AROUND _ x:day", cost=2)
def period_around(unit: str, x: Steps) -> Steps:
    day, time = without_time(x)
    return [*day, period_step(unit), *time]
