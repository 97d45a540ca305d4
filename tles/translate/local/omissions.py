"""Notice a fact of a word problem that its program leaves out: a small model's commonest slip."""

import re
from typing import Any

from tles.program import DEFINITIONS, Program, ProgramError
from tles.program.names import MONTH_NUMBER
from tles.translate.llm.word_problems import split_instructions
from tles.translate.local.notation import write_notation

# From such a word to the end of its sentence or bracket, the values are only samples.
_SAMPLE = re.compile(
    r"\b(?:e\.?g\b\.?|i\.e\.|ex\.|example|instance|such as|like(?= \d)|note that|remember|hint)"
    r"(?:[^.)]|\.\S)*",
    re.IGNORECASE,
)
# "One cake", "12 noon", "the 24-hour clock".
_SAID_IN_PASSING = frozenset({0, 1, 12, 24})
_NUMBER = re.compile(r"\d+")


def _is_worked_out(program: Program) -> bool:
    """Whether it answers a word problem, rather than names a date."""
    steps = program["steps"]
    return "answer" in program or any(DEFINITIONS[step["op"]].arithmetic for step in steps)


def check_nothing_is_left_out(program: Program, text: str) -> None:
    """Raises `ProgramError`. A meeting that can be moved is rightly left out of `slots`."""
    steps: list[Any] = list(program["steps"])
    if not _is_worked_out(program) or any(step["op"] == "slots" for step in steps):
        return
    used = {*map(int, _NUMBER.findall(write_notation({"steps": steps})))}
    used |= {MONTH_NUMBER[step["month"]] for step in steps if "month" in step}
    # The hours and minutes of an offset, and a count of the items.
    used |= {int(part) for step in steps for part in re.findall(r"\d\d", step.get("zone", ""))}
    used |= {sum("label" in step or step["op"] == "duration" for step in steps)}
    story = _SAMPLE.sub("", split_instructions(text)[0])
    if unused := set(map(int, _NUMBER.findall(story))) - used - _SAID_IN_PASSING:
        raise ProgramError(f"the program leaves out the number {min(unused)}")
