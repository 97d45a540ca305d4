"""Ranges by distance: "more than 30 days ago", "at least a week before Friday"."""

from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.building import Amount, Steps, beside, edge_of, shifts, spanning
from tles.translate.grammar.rules.numbers import counted_units
from tles.translate.grammar.rules.relative import ANCHOR, offset_from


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
    "AT_MOST amount:amount AGO",
    "AGO_FIRST AT_MOST amount:amount",
    "AT_MOST AGO_FIRST amount:amount",
    "amount:amount AGO COMMA? AT_MOST|OR_LESS >!NUM|A",
    "amount:amount OR_LESS AGO",
    "AGO_FIRST amount:amount COMMA? AT_MOST|OR_LESS >!NUM|A",
    cost=0,
)
def more_recently_than(amount: Amount) -> Steps:
    return [*shifts(amount, -1), {"op": "open", "side": "since"}]


@rule(
    "when",
    "AT_LEAST amount:amount AGO",
    "AGO_FIRST AT_LEAST amount:amount",
    "AT_LEAST AGO_FIRST amount:amount",
    "amount:amount AGO COMMA? AT_LEAST|OR_MORE >!NUM|A",
    "amount:amount OR_MORE AGO",
    "AGO_FIRST amount:amount COMMA? AT_LEAST|OR_MORE >!NUM|A",
    "amount:open_amount AGO",
    cost=0,
)
def at_least_so_long_ago(amount: Amount) -> Steps:
    return [*shifts(amount, -1), {"op": "open", "side": "until"}]


@rule(
    "when",
    "AT_LEAST amount:amount HENCE",
    "INTO AT_LEAST amount:amount",
    "AT_LEAST INTO amount:amount",
    "INTO amount:amount COMMA? AT_LEAST|OR_MORE >!NUM|A",
    "amount:amount OR_MORE HENCE",
    "amount:open_amount HENCE",
    "INTO amount:open_amount",
    cost=0,
)
def at_least_so_far_ahead(amount: Amount) -> Steps:
    return [*shifts(amount, 1), {"op": "open", "side": "from"}]


# "30+ days", "3 or more days".
rule("open_amount", "n:count PLUS|OR_MORE unit:ANY_UNIT|CLOCK_UNIT", name="open_amount")(
    counted_units
)


@rule("when", "MORE_THAN amount:amount HENCE", "INTO MORE_THAN amount:amount")
def further_ahead_than(amount: Amount) -> Steps:
    return [*shifts(amount, 1), {"op": "open", "side": "after"}]


@rule(
    "when",
    "LESS_THAN|AT_MOST amount:amount HENCE",
    "INTO LESS_THAN|AT_MOST amount:amount",
    "AT_MOST INTO amount:amount",
    "INTO amount:amount COMMA? AT_MOST|OR_LESS >!NUM|A",
    cost=0,
)
def sooner_than(amount: Amount) -> Steps:
    return [*shifts(amount, 1), {"op": "range", "start": 0, "end": len(amount)}]


@rule(
    "when",
    f"least:AT_LEAST amount:amount sign:BEFORE|AFTER|FROM _ {ANCHOR} >!TO|UNTIL",
    f"MORE_THAN amount:amount sign:BEFORE|AFTER _ {ANCHOR}",
    cost=0,
)
def so_far_from(amount: Amount, sign: int | None, anchor: Steps, **least: None) -> Steps:
    sides = ("until", "from") if least else ("before", "after")
    return [*offset_from(amount, anchor, sign or 1), {"op": "open", "side": sides[sign != -1]}]


@rule("when", f"AT_MOST|LESS_THAN amount:amount sign:BEFORE|AFTER|FROM _ {ANCHOR}", cost=1)
def so_near_to(amount: Amount, sign: int | None, anchor: Steps) -> Steps:
    start = edge_of(anchor, sign or 1)
    steps = [*start, *shifts(amount, sign or 1)]
    first, last = (len(start), len(steps))[:: sign or 1]
    return spanning(steps, first, last)


@rule("stretch", "BETWEEN|FROM first:count AND|TO second:count unit:ANY_UNIT AGO")
def between_two_ages(first: int, second: int, unit: str) -> Steps:
    older, newer = (
        shifts(counted_units(unit, n), -1) for n in sorted((first, second), reverse=True)
    )
    return [*beside(older, newer), {"op": "range", "start": 1, "end": 2}]
