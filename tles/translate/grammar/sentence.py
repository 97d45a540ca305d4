"""From the matches in a text to its translations: tense, names, story problems, leftovers."""

from typing import cast

from tles.limits import MAX_COUNT, MAX_STEPS
from tles.program import Program
from tles.translate import Translation
from tles.translate.grammar.lexer import Tokens
from tles.translate.grammar.reader import Found, StepSpans
from tles.translate.grammar.rules.building import grain, is_open
from tles.translate.grammar.tense import direction
from tles.translate.grammar.words import KINDS_OF, WORD

NAME = "grammar"
_QUANTITIES = frozenset({"when", "soft", "time", "amount", "unanchored", "unreadable"})
_TERMS = frozenset({"net_terms", "settlement"})
_CLAUSE_BREAKS = frozenset({"COMMA", "DOT", "EDGE"})
# An event this many words before a date may be what the date belongs to.
_EVENT_REACH = 6
_STORY = "This reads as a word problem, which the grammar does not attempt."


def translations(tokens: Tokens, found: list[Found]) -> list[Translation]:
    """One for each date, in order; a failed one for date words that were not understood."""
    if len(found) > 1 or found[0].role != "when":
        found = _settled(tokens, found)
    return [_translation(tokens, one) for one in found if not _is_a_name(tokens, one)]


def story_problem(tokens: Tokens, found: list[Found]) -> Translation | None:
    """A question whose answer must be worked out from the dates and amounts that it states."""
    asked = [p for p, code in enumerate(tokens.shape) if "ASKS" in KINDS_OF[code]]
    questions = [one for one in found if one.role == "question"]
    quantities = [one for one in found if one.role in _QUANTITIES]
    if not asked or (questions and not quantities):
        return None
    dated = [one for one in quantities if not (one.match and one.match.rule in _TERMS)]
    about_age = any("ASKS_AGE" in KINDS_OF[tokens.shape[position]] for position in asked)
    if len(dated) + len(questions) > 1 or (dated and about_age):
        return Translation(NAME, None, _STORY)
    return None


def _has(tokens: Tokens, kinds: frozenset[str] | set[str], start: int, end: int) -> bool:
    return any(not kinds.isdisjoint(KINDS_OF[code]) for code in tokens.shape[start:end])


def _settled(tokens: Tokens, found: list[Found]) -> list[Found]:
    """The matches that are dates, or failures, once each is seen beside the others."""
    kept: list[Found] = []
    for before, one in zip([None, *found], found, strict=False):
        if one.role == "when" and before is not None and before.role == "unanchored":
            near = one.start - before.end <= _EVENT_REACH
            if near and not _has(tokens, _CLAUSE_BREAKS, before.end, one.start):
                one.role, one.start, one.why = "unreadable", before.start, "it counts from an event"
        if one.role in ("when", "question", "unreadable"):
            kept.append(one)
    if len(kept) == 2 and all(one.role == "when" for one in kept):
        _join_terms(kept)
    if kept:
        return kept
    for one in found:
        if one.role == "unanchored":
            one.role, one.why = "unreadable", "it counts from an event whose date is not given"
        elif one.role == "soft" and WORD in tokens.shape and direction(tokens, one.start, one.end) == "past":
            one.role, one.why = "unreadable", "it counts from a date that is not given"
        elif one.role == "time" and WORD in tokens.shape:
            continue
        if one.role in ("soft", "time", "unreadable"):
            return [one]
    return []


def _join_terms(pair: list[Found]) -> None:
    """Payment terms count from the other date in the text: "sent on 3 May, terms net 30"."""
    for terms, anchor in (pair, pair[::-1]):
        if terms.match and terms.match.rule in _TERMS and len(terms.steps) == 1 and grain(anchor.steps) == "day":
            anchor.steps = [*anchor.steps, *terms.steps]
            pair.remove(terms)
            return


def _is_a_name(tokens: Tokens, one: Found) -> bool:
    """A lone month or weekday inside a proper name: "June Carter", "Mrs May", "Sunday Times"."""
    if one.end - one.start > 1 or one.role != "when" or one.steps[0]["op"] not in ("month", "weekday"):
        return False
    shape = tokens.shape
    if "TITLE" in KINDS_OF[shape[one.start - 1]]:
        return True
    if shape[one.end] != WORD or tokens.lexicon.language.capitalises_nouns:
        return False
    if "FAINT_MONTH" not in KINDS_OF[shape[one.start]] or "IN" in KINDS_OF[shape[one.start - 1]]:
        return False
    own, following = (tokens.text[start:end] for start, end in tokens.spans(one.end + 1)[-2:])
    return own.istitle() and following.istitle() and not tokens.text.istitle()


def _translation(tokens: Tokens, one: Found) -> Translation:
    offsets = tokens.spans(one.end)
    span = (offsets[one.start][0], offsets[-1][1])
    steps, why = one.steps, one.why
    if len(steps) > MAX_STEPS:
        why = f"it needs more than the limit of {MAX_STEPS} steps"
    for step in steps:
        if abs(step.get("n", 0)) > MAX_COUNT or step.get("count", 0) > MAX_COUNT:
            why = f"a count is over the limit of {MAX_COUNT:,}"
    if why or one.role == "unreadable":
        words = tokens.text[slice(*span)][:120]
        reason = why or "it names no single date or range that the grammar knows"
        return Translation(NAME, None, f"The grammar cannot read “{words}”: {reason}.", span)
    if is_open(steps[0]) and (when := direction(tokens, one.start, one.end)):
        steps[0]["when"] = when
    program = cast(Program, {"steps": steps})
    return Translation(NAME, program, "", span, StepSpans(tokens, one))
