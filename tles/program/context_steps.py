"""The steps that count from another date. Each docstring is the step's line in prompts and docs."""

from typing import Literal, NotRequired

from tles.program.definition import Chained, Ref, defines
from tles.program.names import CountUnit, PeriodUnit
from tles.program.wording import result_name


class Anchor(Chained):
    """The date mentioned earlier that the words count from; `unit` is how fine it must be. With
    `optional`, the reference date will do."""

    op: Literal["anchor"]
    unit: NotRequired[Literal[CountUnit, PeriodUnit]]
    optional: NotRequired[bool]


@defines(
    "the day after",
    {"op": "anchor", "unit": "day", "optional": True},
    {"op": "shift", "n": 1, "unit": "day"},
    group="context",
)
def _anchor(step: Anchor) -> str:
    return "Start from the date mentioned earlier" + (", if any" if step.get("optional") else "")


class Carry(Chained):
    """Result `item` moved into the value before it, keeping its place there and its time of day."""

    op: Literal["carry"]
    item: Ref


@defines(
    "the same quarter last year",
    {"op": "period", "unit": "quarter"},
    {"op": "period", "unit": "year", "n": -1},
    {"op": "carry", "item": 1},
    group="context",
)
def _carry(step: Carry) -> str:
    return f"Take the same place there as {result_name(step['item'])}"


ContextStep = Anchor | Carry
