"""Putting steps together. A rule's value is a list of steps that it is free to change."""

from typing import Any

from tles.engine.periods import MONTHS_IN

Step = dict[str, Any]
Steps = list[Step]
# Counts of units, such as three months and two days.
Amount = list[tuple[int, str]]

_NAMING = frozenset({"month", "weekday", "date", "holiday", "nth"})
_REFERENCES = ("of", "start", "end")
# Units from the shortest to the longest.
_SIZES = ("day", "weekend", "workweek", "iso_week", "week", *MONTHS_IN)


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
        step["n"] = n
    if basis:
        step["basis"] = basis
    return step


def is_open(step: Step) -> bool:
    """Whether the step names something that comes round, without saying which one."""
    return step["op"] in _NAMING and "when" not in step and "year" not in step


def is_absolute(step: Step) -> bool:
    return "year" in step


def then(first: Steps, second: Steps) -> Steps:
    """`second` continues from the result of `first`."""
    for step in second:
        for name in _REFERENCES:
            if step.get(name):
                step[name] += len(first)
    return first + second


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
        if op in ("range", "window", "to_date", "part") or "count" in step:
            return "range"
        if op != "shift":
            break
    return "day"


def size(unit: str) -> int:
    return _SIZES.index(unit) if unit in _SIZES else 0


def shifts(amount: Amount, sign: int) -> Steps:
    return [{"op": "shift", "n": sign * n, "unit": unit} for n, unit in amount]


def edge_of(steps: Steps, sign: int) -> Steps:
    """The last day when going forward, the first when going back."""
    if grain(steps) == "day":
        return steps
    return [*steps, {"op": "edge", "edge": "end" if sign > 0 else "start"}]


def same(x: Any) -> Any:
    return x
