"""From a text's matches to its translations, once each is seen in its sentence."""

from typing import cast

from tles.limits import MAX_COUNT, MAX_STEPS
from tles.program import Program
from tles.program.names import MONTH_NUMBER
from tles.translate import Translation
from tles.translate.grammar.lexer import Tokens
from tles.translate.grammar.lookalikes import LOOKALIKES
from tles.translate.grammar.neighbours import settled, with_listed_months
from tles.translate.grammar.reader import Found
from tles.translate.grammar.refinements import REFINEMENTS
from tles.translate.grammar.rules.building import Steps, copied, grain, is_open
from tles.translate.grammar.rules.ranges import date_range
from tles.translate.grammar.step_spans import StepSpans
from tles.translate.grammar.tense import direction

NAME = "grammar"


def translations(tokens: Tokens, found: list[Found]) -> list[Translation]:
    """One for each date, in order; a failed one for date words that were not understood."""
    if len(found) > 1 or found[0].rule in LOOKALIKES:
        _tell_from_lookalikes(tokens, found)
    if len(found) == 1 and found[0].role == "when":
        return [_translation(tokens, found[0])]
    return [_translation(tokens, one) for one in settled(tokens, found)]


def _tell_from_lookalikes(tokens: Tokens, found: list[Found]) -> None:
    for one in found:
        if one.rule == "named_month":
            found[:] = with_listed_months(tokens, found)
            break
    for one in found:
        if one.rule in LOOKALIKES and one.role == "when" and LOOKALIKES[one.rule](tokens, one):
            one.role = "aside"


def _translation(tokens: Tokens, one: Found) -> Translation:
    span, steps = tokens.span(one.start, one.end), one.steps
    if one.role != "unreadable" and one.rule in REFINEMENTS:
        REFINEMENTS[one.rule](tokens, one)
    why = one.why or _past_a_limit(steps)
    if why or one.role == "unreadable":
        words = tokens.text[slice(*span)][:120]
        reason = why or "it names no single date or range that the grammar knows"
        return Translation(NAME, None, f"The grammar cannot read “{words}”: {reason}.", span)
    if is_open(steps[0]):
        when = direction(tokens, one.start, one.end)
        # "Gave them until Friday" says nothing of which Friday.
        if when and not (when == "past" and steps[-1].get("side") == "until"):
            steps[0]["when"] = when
    program = cast("Program", {"steps": steps})
    return Translation(NAME, program, "", span, StepSpans(tokens, one))


def _past_a_limit(steps: Steps) -> str:
    if len(steps) > MAX_STEPS:
        return f"it needs more than the limit of {MAX_STEPS} steps"
    for step in steps:
        if "n" in step and (abs(step["n"]) > MAX_COUNT or step.get("count", 0) > MAX_COUNT):
            return f"a count is over the limit of {MAX_COUNT:,}"
    return ""


def spanning(tokens: Tokens, found: list[Found]) -> Translation | None:
    """The range of two dates that are an arrival and a departure, or two months running."""
    dates = [one for one in found if one.role == "when"]
    if len(dates) != 2:
        return None
    first, last = (copied(one.steps) for one in dates)
    between = dates[0].end, dates[1].start
    if "open" in (first[-1]["op"], last[-1]["op"]):
        return None
    if grain(first) == grain(last) == "day":
        joined = tokens.has("RETURN", *between)
    else:
        months = [MONTH_NUMBER.get(steps[-1].get("month", ""), -1) for steps in (first, last)]
        running = first[-1]["op"] == last[-1]["op"] == "month" and months[1] == months[0] % 12 + 1
        joined = running and between[1] - between[0] == 1 and tokens.has("AND", *between)
    if not joined:
        return None
    if last[0].get("when") in ("past", "future"):
        del last[0]["when"]
    both = Found("when", dates[0].start, dates[1].end, date_range(first, last))
    return _translation(tokens, both)
