"""Holidays, seasons and a profile's own terms."""

from copy import deepcopy

from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.building import (
    NotADateError,
    Steps,
    UnreadableError,
    is_open,
    period_step,
    then,
    without_time,
)
from tles.translate.grammar.rules.dates import WHEN, day_and_month


@rule(
    "holiday",
    "name:HOLIDAY DAY_UNIT? >!STREET",
    "<DATE_CUE|THE|AND|TO|DASH name:FAINT_HOLIDAY >!WORD|OF",
    "<EDGE|STOP name:FAINT_HOLIDAY >THIS|NEXT|LAST|YEAR",
)
def holiday(name: str) -> Steps:
    return [{"op": "holiday", "name": name}]


@rule("month_day", "LEAP_DAY")
def leap_day() -> Steps:
    return day_and_month("february", 29)


@rule("holiday", "EVE _ x:holiday", "x:holiday EVE")
@rule("day", "EVE OF? THE? x:day", cost=2)
def eve(x: Steps) -> Steps:
    return [*x, {"op": "shift", "n": -1, "unit": "day"}]


@rule("holiday", "x:holiday S? WEEKEND_UNIT", "WEEKEND_UNIT _ x:holiday")
@rule("period", "WEEKEND_UNIT _ x:day|weeklike", "x:weeklike _ WEEKEND_UNIT", cost=2)
def weekend_of(x: Steps) -> Steps:
    day, time = without_time(x)
    return [*day, period_step("weekend"), *time]


@rule("holiday", "name:HOLIDAY_WEEKEND")
def holiday_weekend(name: str) -> Steps:
    return weekend_of(holiday(name))


@rule("season", "name:SEASON")
@rule(
    "period", "<IN|OVER|UNTIL|SINCE|BY|EARLY|LATE|MID|FOR THE? name:SEASON >!WORD|OF|TOPIC", cost=2
)
@rule("period", "<EDGE name:SEASON >EDGE", cost=2)
def named_season(name: str) -> Steps:
    return [{"op": "season", "season": name}]


def term_to_come(term: Steps, when: str) -> Steps:
    """The term's own cycle, in which it falls next or fell last."""
    first = term[0]
    if first["op"] == "period" and "n" not in first:
        first["when"] = when
        return term
    if not is_open(first):
        raise UnreadableError("the term does not come round")
    yearly = "month" in first or first["op"] in ("holiday", "season")
    unit = "week" if first["op"] == "weekday" else "year" if yearly else "month"
    return then([period_step(unit) | {"when": when}], term)


@rule("period", "steps:TERM")
def customer_term(steps: Steps) -> Steps:
    return deepcopy(steps)


@rule("period", "steps:TERM , scope:period|any_month|any_year", "scope:period S steps:TERM")
def term_in_a_period(steps: Steps, scope: Steps) -> Steps:
    return then(scope, customer_term(steps))


@rule("period", "which:which steps:TERM")
def next_or_last_term(which: int | str, steps: Steps) -> Steps:
    return customer_term(steps) if which == 0 else term_to_come(customer_term(steps), WHEN[which])


@rule("period", "name:SEASON OF? years:FISCAL_YEARS", cost=0)
def season_across_two_years(name: str, years: tuple[int, int]) -> Steps:
    if years[1] != years[0] + 1:
        raise NotADateError
    new_year = day_and_month("january", 1, years[1])
    return [*new_year, {"op": "season", "season": name, "when": "nearest"}]
