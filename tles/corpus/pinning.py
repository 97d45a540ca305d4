"""Write a picked reading into a program, so that the example teaches it."""

from collections.abc import Callable, Iterator
from typing import Any, cast

from tles.corpus.expected import Label
from tles.program import Program, ProgramError
from tles.program.names import MONTHS
from tles.program.reader import read_program
from tles.result import Result

_Step = dict[str, Any]
# The fields with which a translator can say which reading it means.
_CUES = {"when": ("past", "future", "this", "last", "next"), "half": ("am", "pm")}
_MOST_STEPS = 12


def pinned(label: Label, run: Callable[[Program], Result]) -> Program:
    """The label's program, or the nearest one that prefers the reading that the label prefers.

    A reading that only a convention decides, such as the fiscal year's, leaves it as it is.
    """
    program: Program = label.program
    if _prefers(label, run(program)):
        return program
    return next((other for other in _variants(program) if _prefers(label, run(other))), program)


def _prefers(label: Label, result: Result) -> bool:
    accepted = label.accepted(result)
    return not accepted or (all(accepted) and accepted[0] is result.readings[0])


def _variants(program: Program) -> Iterator[Program]:
    steps = cast(list[_Step], program["steps"])
    for index, step in enumerate(steps[:_MOST_STEPS]):
        for changed in _closer(step):
            try:
                yield read_program(
                    {**program, "steps": [*steps[:index], changed, *steps[index + 1 :]]}
                )
            except ProgramError:
                continue


def _closer(step: _Step) -> Iterator[_Step]:
    """Steps that leave less open. Those that the step's definition forbids are dropped later."""
    for field, cues in _CUES.items():
        yield from ({**step, field: cue} for cue in cues)
    if "pair" in step:
        rest = {name: value for name, value in step.items() if name != "pair"}
        for month, day in (step["pair"], step["pair"][::-1]):
            if 1 <= month <= len(MONTHS):
                yield {**rest, "month": MONTHS[month - 1], "day": day}
    if step["op"] == "date" and "at" in step:
        yield from ({**step, "at": f"{step['at']}{half}"} for half in _CUES["half"])
    if step.get("about"):
        rest = {name: value for name, value in step.items() if name != "about"}
        yield from ({**rest, "n": step["n"] + change} for change in (-1, 1, -2, 2))
