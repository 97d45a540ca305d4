"""Ranges by age: "more than 30 days ago", "older than a year"."""

from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.building import Amount, Steps, beside, shifts
from tles.translate.grammar.rules.numbers import counted_units


@rule(
    "when",
    "MORE_THAN amount:amount AGO",
    "AGO_FIRST MORE_THAN amount:amount",
    "OLDER_THAN amount:amount AGO?",
)
def longer_ago_than(amount: Amount) -> Steps:
    return [*shifts(amount, -1), {"op": "open", "side": "before"}]


@rule(
    "when",
    "LESS_THAN amount:amount AGO",
    "AGO_FIRST LESS_THAN amount:amount",
    "NEWER_THAN amount:amount",
    cost=0,
)
def more_recently_than(amount: Amount) -> Steps:
    return [*shifts(amount, -1), {"op": "open", "side": "since"}]


@rule("when", "MORE_THAN amount:amount HENCE", "INTO MORE_THAN amount:amount")
def further_ahead_than(amount: Amount) -> Steps:
    return [*shifts(amount, 1), {"op": "open", "side": "after"}]


@rule("when", "LESS_THAN amount:amount HENCE", "INTO LESS_THAN amount:amount", cost=0)
def sooner_than(amount: Amount) -> Steps:
    return [*shifts(amount, 1), {"op": "range", "start": 0, "end": len(amount)}]


@rule("stretch", "BETWEEN|FROM first:count AND|TO second:count unit:ANY_UNIT AGO")
def between_two_ages(first: int, second: int, unit: str) -> Steps:
    older, newer = (
        shifts(counted_units(unit, n), -1) for n in sorted((first, second), reverse=True)
    )
    return [*beside(older, newer), {"op": "range", "start": 1, "end": 2}]
