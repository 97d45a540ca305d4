"""Dates that count from one mentioned earlier. A refiner puts the `anchor` step before them."""

from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.building import (
    Amount,
    NotADateError,
    Steps,
    UnreadableError,
    period_step,
    shifts,
    then,
)
from tles.translate.grammar.rules.periods import same_day_then
from tles.translate.grammar.rules.times import part_of_the_day

_PERIODS = "WEEK_UNIT|WEEKEND_UNIT|MONTH_UNIT|QUARTER_UNIT|YEAR_UNIT"
_ALONE = ">EDGE|DOT|COMMA|AND|STOP|PAST_TENSE|AT"


def anchor_step(unit: str | None = None) -> Steps:
    """One that the reference date cannot stand in for."""
    return [{"op": "anchor", "unit": unit} if unit else {"op": "anchor"}]


def optional_anchor(unit: str | None = None) -> Steps:
    return [anchor_step(unit)[0] | {"optional": True}]


@rule(
    "period",
    f"THAT SAME? unit:DAY_UNIT|{_PERIODS}|DECADE_UNIT >!OF|END|DASH|SO_FAR",
    f"THE SAME unit:DAY_UNIT|{_PERIODS} >!AS|LAST|NEXT|IN|OF|DASH|A|THAT",
    cost=3,
)
def that_period(unit: str) -> Steps:
    return [*anchor_step(unit), period_step(unit)]


@rule("point", "x:any_month|month_day|holiday|season , THAT|SAME SAME? YEAR_UNIT")
def inside_that_year(x: Steps) -> Steps:
    return then([*that_period("year")], x)


@rule("day", "THAT SAME? x:daypart >!WORD|OF", "THE SAME x:daypart >!WORD|OF|AS", cost=3)
def that_daypart(x: Steps) -> Steps:
    return [*anchor_step("day"), *x]


@rule("soft", "THE sign:NEXT|PREVIOUS part:DAYPART", f"THE part:DAYPART sign:BEFORE|AFTER {_ALONE}")
def next_daypart(sign: int | None, part: str) -> Steps:
    return [*shifts([(1, "day")], sign or -1), *part_of_the_day(part)]


@rule(
    "soft",
    f"THE? ENSUING unit:{_PERIODS}",
    f"THE unit:{_PERIODS} sign:BEFORE|AFTER THAT? {_ALONE}",
    cost=-2,
)
def period_beside_the_anchor(unit: str, sign: int = 1) -> Steps:
    return [period_step(unit, sign)]


@rule(
    "soft",
    "THE ENSUING name:weekday",
    f"THE name:weekday sign:BEFORE|AFTER THAT? {_ALONE}",
    cost=-2,
)
def weekday_beside_the_anchor(name: str, sign: int = 1) -> Steps:
    return [{"op": "weekday", "weekday": name, "when": "next" if sign > 0 else "last"}]


@rule("soft", "THE ENSUING x:any_month|season", cost=-2)
def month_after_the_anchor(x: Steps) -> Steps:
    x[0]["when"] = "next"
    return x


@rule("period", "THAT x:month_name|weekday_name|season >!WORD|STOP|PAST_TENSE|BE|THE", cost=3)
def that_named(x: Steps) -> Steps:
    return then(anchor_step("week" if x[0]["op"] == "weekday" else "year"), x)


@rule("soft", f"amount:amount sign:BEFORE|AFTER THAT {_ALONE}")
def amount_from_that(amount: Amount, sign: int) -> Steps:
    return shifts(amount, sign)


@rule("when", "sign:NUDGE BY|FOR? amount:amount")
def nudge(sign: int, amount: Amount) -> Steps:
    if not sign:
        raise UnreadableError("it may mean earlier or later")
    return [*anchor_step(), *shifts(amount, sign)]


@rule("when", "SAME FOR|IN _ scope:period|any_year|any_month", "SAME PERIOD , scope:period|offset")
def same_for(scope: Steps) -> Steps:
    """ "Same for last year" moves the earlier answer; "same for 2023" puts it into that year."""
    try:
        return [*anchor_step(), *same_day_then(scope)]
    except NotADateError:
        return [*then(anchor_step(), scope), {"op": "carry", "item": 1}]
