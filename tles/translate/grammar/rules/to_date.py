"""Periods so far: "YTD", "last month to date"."""

from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.building import (
    NotADateError,
    Steps,
    from_anchor,
    grain,
    is_open,
    same,
)
from tles.translate.grammar.rules.periods import same_day_then


@rule("to_date", "unit:TO_DATE", "basis:BASIS|FISCAL_YEAR unit:TO_DATE")
@rule(
    "to_date", "THIS? basis:BASIS? unit:UNIT DASH? SO_FAR", "SO_FAR _ THIS basis:BASIS? unit:UNIT"
)
def period_to_date(unit: str, basis: str | None = None) -> Steps:
    if unit == "last_year":
        return [{"op": "shift", "n": -1, "unit": "year"}, *period_to_date("year", basis)]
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
    "x:to_date , FOR? _ scope:yearlike|weeklike|any_year",
)
@rule("stretch", "x:to_date , scope:monthlike|period", "scope:period S? x:to_date", cost=3)
def earlier_period_to_date(scope: Steps, x: Steps) -> Steps:
    if scope[0]["op"] == "period" and len(scope) == 1:
        return from_anchor(same_day_then(scope), *x)
    return named_period_so_far(scope) if grain(scope) == x[-1]["unit"] else to_date_as_of(x, scope)


@rule("stretch", "FROM|SINCE? _ x:point|any_year DASH? SO_FAR", "SO_FAR _ x:period", cost=3)
def named_period_so_far(x: Steps) -> Steps:
    if x[0]["op"] == "period" and len(x) == 1:
        return earlier_period_to_date(x, period_to_date(x[0]["unit"], x[0].get("basis")))
    if is_open(x[0]):
        x[0]["when"] = "past"
    return [*x, {"op": "open", "side": "since"}]
