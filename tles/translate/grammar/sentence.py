"""From a text's matches to its translations, once each is seen in its sentence."""

from copy import deepcopy
from typing import cast

from tles.limits import MAX_COUNT, MAX_STEPS
from tles.program import Program
from tles.translate import Translation
from tles.translate.grammar.lexer import Tokens
from tles.translate.grammar.lookalikes import LOOKALIKES
from tles.translate.grammar.reader import Found
from tles.translate.grammar.refinements import REFINEMENTS
from tles.translate.grammar.rules.building import Steps, grain, is_open
from tles.translate.grammar.rules.ranges import date_range
from tles.translate.grammar.step_spans import StepSpans
from tles.translate.grammar.story import TERMS
from tles.translate.grammar.tense import direction
from tles.translate.grammar.words import KINDS_OF, WORD

NAME = "grammar"
# Among these, a time of day says nothing of which day is meant.
_CONTENT_WORDS = ("WORD", "ID", "TOPIC", "MEASURE", "FUTURE_TENSE", "PAST_TENSE", "PRESENT_TENSE")
_BINDING = ("S", "OF")
_RANGE_OPENERS = ("FROM", "STARTING_ON")
_CLAUSE_BREAKS = frozenset({"COMMA", "DOT", "EDGE"})
# An event this many words before a date may be what the date belongs to.
_EVENT_REACH = 6


def translations(tokens: Tokens, found: list[Found]) -> list[Translation]:
    """One for each date, in order; a failed one for date words that were not understood."""
    for one in found:
        if one.rule in LOOKALIKES and one.role == "when" and LOOKALIKES[one.rule](tokens, one):
            one.role = "aside"
    if len(found) == 1 and found[0].role == "when":
        return [_translation(tokens, found[0])]
    return [_translation(tokens, one) for one in _settled(tokens, found)]


def _settled(tokens: Tokens, found: list[Found]) -> list[Found]:
    """The matches that are dates, or failures, once each is seen beside the others."""
    kept: list[Found] = []
    for before, one in zip([None, *found], found, strict=False):
        if one.role == "when" and before is not None and before.role == "unanchored":
            near = one.start - before.end <= _EVENT_REACH
            if near and not any(tokens.has(kind, before.end, one.start) for kind in _CLAUSE_BREAKS):
                one.role, one.start, one.why = "unreadable", before.start, "it counts from an event"
        if (
            one.role == "soft"
            and kept
            and kept[-1].role == "when"
            and grain(kept[-1].steps) == "day"
        ):
            one.role = "when"
            one.rebuild([*deepcopy(kept[-1].steps), *one.steps])
        elif one.role == "amount" and kept and tokens.has("BY", one.start - 1, one.start):
            one.role, one.why = "unreadable", "it changes a date by an amount"
        if one.role in ("when", "question", "unreadable"):
            kept.append(one)
    if len(kept) == 2 and all(one.role == "when" for one in kept):
        _join_terms(kept)
    if len(kept) == 2 and all(one.role == "when" for one in kept):
        _join_bounds(tokens, kept)
    if kept:
        return kept
    for one in found:
        if one.role == "unanchored":
            one.role, one.why = "unreadable", "it counts from an event whose date is not given"
        elif (
            one.role == "soft"
            and WORD in tokens.shape
            and direction(tokens, one.start, one.end) == "past"
        ):
            one.role, one.why = "unreadable", "it counts from a date that is not given"
        elif one.role == "time" and any(map(tokens.has, _CONTENT_WORDS)):
            continue
        if one.role in ("soft", "time", "unreadable"):
            return [one]
    return []


def _touches(tokens: Tokens, first: Found, second: Found) -> bool:
    """Two dates with next to nothing between them are one that no rule put together."""
    between = tokens.shape[first.end : second.start]
    if first.role != "when" or any(KINDS_OF[code].isdisjoint(_BINDING) for code in between):
        return False
    # A list in lines or columns has no separator that the tokens keep.
    gap = tokens.text[
        tokens.span(first.start, first.end)[1] : tokens.span(second.start, second.end)[0]
    ]
    return first.rule != second.rule and "\n" not in gap


def _join_terms(pair: list[Found]) -> None:
    """Payment terms count from the other date in the text: "sent on 3 May, terms net 30"."""
    for terms, anchor in (pair, pair[::-1]):
        if terms.rule in TERMS and len(terms.steps) == 1 and grain(anchor.steps) == "day":
            anchor.steps = [*anchor.steps, *terms.steps]
            pair.remove(terms)
            return


def _join_bounds(tokens: Tokens, pair: list[Found]) -> None:
    """Other words may stand inside a range: "from Friday in Leeds until the 9th"."""
    first, last = pair
    if last.steps[-1].get("side") != "until" or tokens.has("DOT", first.end, last.start):
        return
    if first.steps[-1].get("side") in ("from", "since"):
        first.steps.pop()
    elif first.steps[-1]["op"] == "open" or not any(
        tokens.has(kind, max(first.start - 2, 0), first.start) for kind in _RANGE_OPENERS
    ):
        return
    first.rebuild(date_range(first.steps, last.steps[:-1]))
    first.end = last.end
    pair.pop()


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


def stay(tokens: Tokens, found: list[Found]) -> Translation | None:
    """The range between two days that are an arrival and a departure."""
    days = [one for one in found if one.role == "when"]
    if len(days) != 2 or not tokens.has("RETURN", days[0].end, days[1].start):
        return None
    first, last = (deepcopy(one.steps) for one in days)
    if grain(first) != "day" or grain(last) != "day" or "open" in (first[-1]["op"], last[-1]["op"]):
        return None
    if last[0].get("when") in ("past", "future"):
        del last[0]["when"]
    return _translation(tokens, Found("when", days[0].start, days[1].end, date_range(first, last)))
