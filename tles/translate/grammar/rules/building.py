"""Putting steps together. A rule's value is a list of steps that it is free to change."""

from typing import Any

from tles.engine.feast_rules import SEASONS
from tles.engine.periods import MONTHS_IN
from tles.limits import MAX_COUNT

Step = dict[str, Any]
Steps = list[Step]
# Counts of units, such as three months and two days.
Amount = list[tuple[int, str]]

NAMING = frozenset({"month", "weekday", "date", "holiday", "nth", "season"})
_REFERENCES = ("of", "start", "end", "item")
_LONG_FEASTS = frozenset({*SEASONS, "ramadan"})
_CLOCK_OPS = frozenset({"time", "times", "epoch"})
CLOCK_UNITS = frozenset({"hour", "minute", "second"})
_IN_DURATIONS = {"quarter": (3, "month"), "half": (6, "month"), "decade": (10, "year")}
# Units from the shortest to the longest.
_SIZES = ("day", "weekend", "workweek", "iso_week", "week", *MONTHS_IN)


class Roughly(int):
    """A count that the words only suggest: "a few"."""


class NotADateError(Exception):
    """The words have a date's shape but, given their values, are something else."""


class UnreadableError(Exception):
    """The words are about a date that the grammar cannot pin down. The text says why."""


def today() -> Steps:
    return [{"op": "shift", "n": 0, "unit": "day"}]


def copied(steps: Steps) -> Steps:
    """No rule changes a list inside a step."""
    return list(map(dict, steps))


def is_today(steps: Steps) -> bool:
    return len(steps) == 1 and steps[0]["op"] == "shift" and steps[0]["n"] == 0


def period_step(unit: str, n: int = 0, basis: str | None = None) -> Step:
    step: Step = {"op": "period", "unit": unit}
    if n:
        step["n"] = within_limit(n)
    if basis:
        step["basis"] = basis
    return step


def is_open(step: Step) -> bool:
    """Whether the step names something that comes round, without saying which one."""
    return step["op"] in NAMING and "when" not in step and "year" not in step


def is_absolute(step: Step) -> bool:
    return "year" in step


def then(first: Steps, second: Steps) -> Steps:
    """`second` continues from the result of `first`."""
    return first + renumbered(second, len(first))


def renumbered(steps: Steps, by: int) -> Steps:
    """For steps that move within a program; 0 stays the reference date."""
    for step in steps:
        for name in _REFERENCES:
            if step.get(name):
                step[name] += by
        if "items" in step:
            step["items"] = [item + by for item in step["items"]]
    return steps


def beside(first: Steps, second: Steps) -> Steps:
    """`second` starts afresh, from the reference date."""
    if not is_absolute(second[0]):
        second[0]["of"] = 0
    return then(first, second)


def from_anchor(anchor: Steps, *steps: Step) -> Steps:
    """Steps that count from an anchor; today needs no step of its own."""
    return [*steps] if is_today(anchor) else [*anchor, *steps]


def grain(steps: Steps) -> str:
    """The unit that the result fills, or "range"."""
    for step in reversed(steps):
        op = step["op"]
        if op in ("year", "month"):
            return str(op)
        if op == "period" or (op == "nth" and "unit" in step and "count" not in step):
            return "day" if step["unit"] == "business_day" else str(step["unit"])
        if op in ("repeat", "list", "exclude", "split"):
            return "series"
        if op in ("range", "window", "to_date", "part", "season") or "count" in step:
            return "range"
        if op == "holiday" and step["name"] in _LONG_FEASTS:
            return "range"
        if op not in ("shift", "time", "times", "daypart"):
            break
    return "day"


def size(unit: str) -> int:
    return _SIZES.index(unit) if unit in _SIZES else 0


def shifts(amount: Amount, sign: int) -> Steps:
    if len(amount) > 1 and amount[-1][1] in CLOCK_UNITS:
        # Counted from now, days alone would leave the time of day behind.
        amount = sorted(amount, key=lambda part: part[1] not in CLOCK_UNITS)
    return [counting("shift", n, unit, sign) for n, unit in amount]


def within_limit(n: int) -> int:
    if abs(n) > MAX_COUNT:
        raise UnreadableError(f"a count is over the limit of {MAX_COUNT:,}")
    return n


def counting(op: str, n: int, unit: str, sign: int) -> Step:
    step = {"op": op, "n": sign * within_limit(n), "unit": unit}
    return step | {"about": True} if type(n) is Roughly else step


def duration_step(amount: Amount) -> Step | None:
    """None where the length is vague, or depends on a calendar."""
    step: Step = {"op": "duration"}
    for n, unit in amount:
        if type(n) is Roughly or unit in ("business_day", "century"):
            return None
        times, unit = _IN_DURATIONS.get(unit, (1, unit))
        step[f"{unit}s"] = step.get(f"{unit}s", 0) + n * times
    return step


def without_time(steps: Steps) -> tuple[Steps, Steps]:
    """The steps of the day, and those at the end that set its time."""
    at = len(steps)
    while at and steps[at - 1]["op"] in ("time", "times", "daypart"):
        at -= 1
    return steps[:at], steps[at:]


def has_clock(steps: Steps) -> bool:
    return any(step["op"] in _CLOCK_OPS or step.get("unit") in CLOCK_UNITS for step in steps)


def edge_of(steps: Steps, sign: int) -> Steps:
    """The last day when going forward, the first when going back."""
    if grain(steps) == "day" or has_clock(steps):
        return steps
    return [*steps, {"op": "edge", "edge": "end" if sign > 0 else "start"}]


def same(x: Any) -> Any:
    return x


def spanning(steps: Steps, start: int, end: int) -> Steps:
    return [*steps, {"op": "range", "start": start, "end": end}]


def pair_of(steps: Steps, either: bool) -> Steps:
    """The results of two steps, as a list."""
    return [*steps, {"op": "list", "items": [1, 2], "how": "or" if either else "and"}]


def listed(items: list[Steps], how: str, scope: Steps | None = None) -> Steps:
    """Each item is taken from the scope or, without one, is the first to follow the one before."""
    steps = list(scope or ())
    numbers: list[int] = []
    for item in items:
        if numbers and not scope and is_open(item[0]):
            item[0]["when"] = "future"
        steps = then(steps, item)
        if numbers and scope:
            item[0]["of"] = len(scope)
        numbers.append(len(steps))
    return [*steps, {"op": "list", "items": numbers, "how": how}]
