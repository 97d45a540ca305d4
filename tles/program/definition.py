"""What every step has in common, and the register of step definitions."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NotRequired, TypeVar, get_args, get_type_hints

from annotated_types import Interval, Len, MaxLen
from typing_extensions import TypedDict

from tles.limits import MAX_COUNT, MAX_STEPS, MAX_YEAR

Count = Annotated[int, Interval(ge=-MAX_COUNT, le=MAX_COUNT)]
Positive = Annotated[int, Interval(ge=1, le=MAX_COUNT)]
YearNumber = Annotated[int, Interval(ge=0, le=MAX_YEAR)]
Name = Annotated[str, MaxLen(80)]
# 0 is the reference date and k the result of the kth step.
Ref = Annotated[int, Interval(ge=0, le=MAX_STEPS)]
Refs = Annotated[list[Ref], Len(1, MAX_STEPS)]

# What a text must speak of to need a step. Only word problems need `arithmetic`.
Group = Literal["date", "clock", "series", "context", "arithmetic"]
GROUPS: tuple[Group, ...] = get_args(Group)


class Chained(TypedDict):
    """A step works on the value before it, unless `of` names an earlier one."""

    of: NotRequired[Ref]


@dataclass(frozen=True, slots=True)
class Definition:
    op: str
    shape: type
    phrase: str
    example: tuple[dict[str, Any], ...]
    describe: Callable[[Any], str]
    group: Group

    @property
    def arithmetic(self) -> bool:
        return self.group == "arithmetic"

    @property
    def meaning(self) -> str:
        """The step's line in prompts and docs."""
        return " ".join((self.shape.__doc__ or "").split())


DEFINITIONS: dict[str, Definition] = {}

Describe = TypeVar("Describe", bound=Callable[[Any], str])


def defines(
    phrase: str, *example: dict[str, Any], group: Group = "date"
) -> Callable[[Describe], Describe]:
    """Register a step from the function that describes it, with a phrase and its program."""

    def register(describe: Describe) -> Describe:
        shape = get_type_hints(describe)["step"]
        (op,) = get_args(shape.__annotations__["op"])
        DEFINITIONS[op] = Definition(op, shape, phrase, example, describe, group)
        return describe

    return register
