"""Turn a wording's notation, which may hold marks, into the reply that the model should give.

~            where a tense can go; `!past` or `!future` leans the first such place, `!!` fixes it
A .. B       a range
#            the number of the step before
^            this step starts from the reference date
&            keep this step's result; `&&` lists those kept
-[ ... ]     the shifts inside go backwards
"""

import re

from tles.program import Program
from tles.program.reader import read_program
from tles.translate.local.notation import REFUSALS, read_notation, write_notation


def reply_of(notation: str) -> str:
    refusals = (refusal for refusal in REFUSALS if refusal.strip() in notation)
    return next(refusals, None) or write_notation(program_of(notation))


def program_of(notation: str) -> Program:
    tense = re.search(r" (!!?)(\w+)", notation)
    notation = re.sub(r" !!?\w+", "", notation)
    notation = re.sub(r"-\[(.*?)\]", lambda back: back[1].replace("shift", "shift-"), notation)
    if " .. " in notation:
        notation = _range(*(side.split("; ") for side in notation.split(" .. ")))
    if tense:
        firm = tense[1] == "!!" or "open since" in notation
        places = notation.count("~") if "&&" in notation else 1
        notation = notation.replace("~", f" {'' if firm else 'lean '}{tense[2]}", places)
    parts = f" {notation}".replace("~", "").split(";")
    if "&&" in notation:
        listing = next(n for n, part in enumerate(parts) if "&&" in part)
        kept = ",".join(str(n) for n, part in enumerate(parts[:listing], 1) if part.endswith("&"))
        parts = [part.replace("&&", kept).removesuffix("&").rstrip() for part in parts]
    settled = (_from_the_reference(part.replace("#", str(n))) for n, part in enumerate(parts))
    return read_program(read_notation(";".join(settled)))


def _from_the_reference(step: str) -> str:
    # Free text must be closed before a field can follow it.
    is_open = re.search(r" (at|name|within) [^|]*$", step)
    return step.replace("^", "| of0" if is_open else " of0")


def _range(start: list[str], end: list[str]) -> str:
    if "~" in end[0]:
        end[0] = end[0].replace("~", " future")
    elif not re.match(r"(date )?year\d", end[0]):
        end[0] += "^"
    return "; ".join([*start, *end, f"range start{len(start)} end#"])
