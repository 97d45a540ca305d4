"""Everyday questions about dates, times and zones."""

from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.building import (
    Amount,
    NotADateError,
    Steps,
    beside,
    edge_of,
    from_anchor,
    grain,
    is_open,
    is_today,
    shifts,
    then,
    today,
)


@rule(
    "time",
    "amount:amount sign:BEFORE|AFTER|FROM x:time",
    "x:time sign:PLUS|MINUS amount:amount",
)
def offset_from_a_time(amount: Amount, x: Steps, sign: int | None) -> Steps:
    return [*x, *shifts(amount, sign or 1)]


_ZONE = "THE? zone:ZONE|PLACE|OFFSET TIME_WORD?"


@rule(
    "question",
    f"CONVERT|WHAT_TIME? IS_IT? x:time|moment IN|TO|INTO {_ZONE}",
    f"CONVERT? x:time|moment COMMA? WHAT_TIME|IS_IT IS_IT|THAT? IN {_ZONE}",
    f"WHEN_IT x:time|moment , WHAT_TIME IS_IT? IN {_ZONE}",
    f"WHAT_TIME IS_IT? IN {_ZONE} COMMA? WHEN_IT|AT x:time|moment",
    f"WHAT_TIME IS_IT? IN {_ZONE} NOW?",
    f"x:time|moment IN|TO|INTO {_ZONE} , day:day",
    cost=3,
)
def time_in_another_zone(zone: str, x: Steps | None = None, day: Steps | None = None) -> Steps:
    return [*(day or ()), *(x or ()), {"op": "zone", "zone": zone}]


@rule(
    "question",
    f"CONVERT? x:time|moment FROM|IN source:ZONE|PLACE TIME_WORD? TO|INTO {_ZONE}",
    cost=2,
)
def time_between_zones(x: Steps, source: str, zone: str) -> Steps:
    if x[-1]["op"] != "time":
        raise NotADateError
    x[-1].setdefault("zone", source)
    return time_in_another_zone(zone, x)


_HOW_MANY = "HOW_MANY unit:ANY_UNIT|CLOCK_UNIT IS_IT? IS_IT?"
_HOW_LONG = "HOW_LONG IS_IT?"
_SIDE = "point|now|time|any_year"


@rule(
    "question",
    *(f"{ask} BETWEEN _ first:{_SIDE} AND _ last:{_SIDE}" for ask in (_HOW_MANY, _HOW_LONG)),
)
def time_between(first: Steps, last: Steps, unit: str | None = None) -> Steps:
    steps = time_from_to(first, last, unit)
    steps[-1].setdefault("negative", "absolute")
    return steps


@rule(
    "question",
    *(f"{ask} FROM _ first:{_SIDE} TO|UNTIL _ last:{_SIDE}" for ask in (_HOW_MANY, _HOW_LONG)),
)
def time_from_to(first: Steps, last: Steps, unit: str | None = None) -> Steps:
    if unit in ("weekend", "workweek"):
        raise NotADateError
    if is_open(first[0]) and not is_open(last[0]):
        first[0]["when"] = "past"
        if not is_today(last):
            return _difference(then(last, first), len(last) + len(first), len(last), unit)
    if is_open(last[0]):
        last[0]["when"] = "future"
        return _difference(then(first, last), len(first), len(first) + len(last), unit)
    if is_today(last):
        return _difference(first, len(first), 0, unit)
    if is_today(first):
        return _difference(last, 0, len(last), unit)
    overnight = first[0]["op"] == last[0]["op"] == "time"
    steps = _difference(beside(first, last), len(first), len(first) + len(last), unit)
    if overnight:
        steps[-1]["negative"] = "next_day"
    return steps


def _difference(steps: Steps, start: int, end: int, unit: str | None) -> Steps:
    step = {"op": "diff", "start": start, "end": end}
    return [*steps, step | {"unit": unit} if unit else step]


@rule(
    "question",
    *(f"{ask} UNTIL|TO|BEFORE _ x:{_SIDE}" for ask in (_HOW_MANY, _HOW_LONG)),
    "<EDGE unit:UNITS IS_IT? UNTIL _ x:point",
)
def time_until(x: Steps, unit: str | None = None) -> Steps:
    if is_open(x[0]):
        # Asked in March, "how long until March" is about the next one.
        lasts = grain(x[:1]) in ("month", "range")
        x[0]["when"] = "next" if lasts and len(x) == 1 else "future"
    return time_from_to(today(), x, unit)


@rule(
    "question",
    *(f"{ask} SINCE _ x:{_SIDE}" for ask in (_HOW_MANY, _HOW_LONG)),
    "HOW_MANY unit:UNITS AGO IS_IT _ x:point",
    "HOW_LONG AGO IS_IT _ x:point",
    "<EDGE unit:UNITS SINCE _ x:point",
)
def time_since(x: Steps, unit: str | None = None) -> Steps:
    return time_from_to(x, today(), unit)


@rule("question", "HOW_MANY unit:DAY_UNITS|BUSINESS_DAY_UNITS IS_IT? IN _ x:period")
def days_in(x: Steps, unit: str) -> Steps:
    count = len(x)
    before = [*edge_of(x, -1), *shifts([(1, "day")], -1)]
    return _difference(
        [*before, {"op": "edge", "edge": "end", "of": count}], count + 2, count + 3, unit
    )


@rule(
    "question",
    "field:WHAT_FIELD IS_IT? _ x:day IS_IT?",
    "x:day IS_IT ON? field:WHAT_FIELD",
    "WHAT_DAY IS_IT _ x:calendar_date IS_IT?",
)
def field_of(x: Steps, field: str = "weekday") -> Steps:
    return from_anchor(x, {"op": "get", "field": field})
