"""Notice an item that a program's list leaves out, which is a small model's commonest slip."""

import re

from tles.program import Program, ProgramError
from tles.translate.llm.word_problems import split_instructions
from tles.translate.local.notation import write_notation

_LISTING = frozenset({"pick", "total"})
# A time of day, a year, or a length of time.
_ITEM = re.compile(
    r"\b(?:\d+(?::\d\d)+|\d+ ?[ap]\.?m\b|[12]\d{3}\b|\d+ (?:BC|AD|(?:hour|minute|second)s)\b)",
    re.IGNORECASE,
)
# From such a word to the end of its sentence or bracket, the values are only samples.
_SAMPLE = re.compile(
    r"\b(?:e\.?g\b\.?|i\.e\.|ex\.|example|instance|such as|note that|remember|hint)(?:[^.)]|\.\S)*",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"\d+")


def check_nothing_is_left_out(program: Program, text: str) -> None:
    """Raises `ProgramError`."""
    if _LISTING.isdisjoint(step["op"] for step in program["steps"]):
        return
    used = {0, *map(int, _NUMBER.findall(write_notation({"steps": program["steps"]})))}
    for item in _ITEM.findall(_SAMPLE.sub("", split_instructions(text)[0])):
        if not used.issuperset(map(int, _NUMBER.findall(item))):
            raise ProgramError(f"the program leaves out “{item}”")
