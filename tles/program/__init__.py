"""The program language. A program is plain JSON data; `tles.program.reader` checks one."""

from collections.abc import Mapping
from typing import Annotated, Any, NotRequired

from annotated_types import MaxLen
from typing_extensions import TypedDict

from tles.limits import MAX_STEPS
from tles.program.arithmetic_steps import ArithmeticStep
from tles.program.clock_steps import ClockStep
from tles.program.context_steps import ContextStep
from tles.program.date_steps import DateStep
from tles.program.definition import DEFINITIONS, Name
from tles.program.series_steps import SeriesStep

__all__ = [
    "DEFINITIONS",
    "AnswerField",
    "Program",
    "ProgramError",
    "Step",
    "describe",
    "references",
]

Step = DateStep | ClockStep | SeriesStep | ContextStep | ArithmeticStep


class AnswerField(TypedDict):
    """One key of a word problem's answer; `format` holds placeholders such as {YYYY}."""

    key: Name
    format: Name


class Program(TypedDict):
    """No steps means that the text names no date."""

    steps: Annotated[list[Step], MaxLen(MAX_STEPS)]
    answer: NotRequired[Annotated[list[AnswerField], MaxLen(8)]]
    # What the question wants to hear, in place of "unanswerable", when there is no single answer.
    otherwise: NotRequired[Name]


class ProgramError(ValueError):
    """The program is malformed, or a step does not fit the value that it is given."""


# The fields that name one earlier result; `items` names several.
REFERENCE_FIELDS = ("of", "by", "start", "end", "item")


def references(step: Mapping[str, Any]) -> list[int]:
    """The earlier results that the step names."""
    named = [step[field] for field in REFERENCE_FIELDS if field in step]
    return [*named, *step.get("items", ())]


def describe(step: Step) -> str:
    """The step in plain English."""
    text = DEFINITIONS[step["op"]].describe(step)
    if "of" in step:
        source = f"step {step['of']}" if step["of"] else "the reference date"
        text = f"From {source}: {text[0].lower()}{text[1:]}"
    label = step.get("label")
    return f"{text} ({label})" if label else text
