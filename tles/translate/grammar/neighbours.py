"""What the matches in one text make of each other."""

from itertools import zip_longest

from tles.translate.grammar.lexer import Tokens
from tles.translate.grammar.reader import Found
from tles.translate.grammar.rules.building import copied, grain, is_open, then
from tles.translate.grammar.rules.periods import named_month
from tles.translate.grammar.rules.ranges import date_range
from tles.translate.grammar.story import TERMS
from tles.translate.grammar.tense import direction
from tles.translate.grammar.words import KINDS_OF, WORD

# Among these, a time of day says nothing of which day is meant.
_CONTENT_WORDS = ("WORD", "ID", "TOPIC", "MEASURE", "FUTURE_TENSE", "PAST_TENSE", "PRESENT_TENSE")
_LIST_JOINTS = ("AND", "OR", "COMMA", "VERSUS")
_BINDING = ("S", "OF")
_SETS_OFF = ("COMMA", "COLON", "THE", "ON")
_RANGE_OPENERS = ("FROM", "STARTING_ON")
_CLAUSE_BREAKS = frozenset({"COMMA", "DOT", "EDGE"})
# An event this many words before a date may be what the date belongs to.
_EVENT_REACH = 6


def settled(tokens: Tokens, found: list[Found]) -> list[Found]:
    """The matches that are dates, or failures, once each is seen beside the others."""
    kept: list[Found] = []
    for before, one in zip([None, *found], found, strict=False):
        if one.role == "when" and before is not None and before.role == "unanchored":
            _count_from_event(tokens, before, one)
        elif one.role == "when" and kept and _touches(tokens, kept[-1], one):
            kept[-1].role, kept[-1].end = "unreadable", one.end
            continue
        if (
            one.role == "soft"
            and kept
            and kept[-1].role == "when"
            and grain(kept[-1].steps) == "day"
        ):
            one.role = "when"
            one.rebuild([*copied(kept[-1].steps), *one.steps])
        elif one.role == "amount" and kept and tokens.has("BY", one.start - 1, one.start):
            one.role, one.why = "unreadable", "it changes a date by an amount"
        if one.role in ("when", "question", "unreadable"):
            kept.append(one)
    # Each of these may make one date of the two.
    for join in (_join_terms, _join_year, _join_bounds):
        if len(kept) == 2 and all(one.role == "when" for one in kept):
            join(tokens, kept)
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


def _count_from_event(tokens: Tokens, offset: Found, one: Found) -> None:
    """ "30 days after the IPO on 9 May" can be worked out; "after the audit in March" cannot."""
    if one.start - offset.end > _EVENT_REACH:
        return
    if any(tokens.has(kind, offset.end, one.start) for kind in _CLAUSE_BREAKS):
        return
    dates_it = tokens.has("ON", one.start - 1, one.start) or (
        tokens.has("OF", one.start - 1, one.start) and tokens.has("PRESENT", offset.end, one.start)
    )
    if offset.steps and grain(one.steps) == "day" and dates_it:
        one.rebuild([*one.steps, *offset.steps])
    else:
        one.role, one.why = "unreadable", "it counts from an event"
    one.start = offset.start


def with_listed_months(tokens: Tokens, found: list[Found]) -> list[Found]:
    """ "May" alone is no date, but it is in "April and May"."""
    shape, listed = tokens.shape, []
    for one, following in zip_longest(found, found[1:]):
        listed.append(one)
        at, stop = one.end, following.start if following else len(shape) - 1
        while (
            one.rule == "named_month"
            and at + 1 < stop
            and not KINDS_OF[shape[at]].isdisjoint(_LIST_JOINTS)
        ):
            kinds = KINDS_OF[shape[at + 1]]
            if "FAINT_MONTH" in kinds and "VERB" not in KINDS_OF[shape[at + 2]]:
                month = named_month(tokens.meanings(at + 1)["FAINT_MONTH"])
                listed.append(Found("when", at + 1, at + 2, month))
                at += 1
            at += 1
    return listed


def _touches(tokens: Tokens, first: Found, second: Found) -> bool:
    """Two dates with next to nothing between them are one that no rule put together."""
    between = tokens.shape[first.end : second.start]
    if first.role != "when" or any(KINDS_OF[code].isdisjoint(_BINDING) for code in between):
        return False
    # A list in lines or columns has no separator that the tokens keep.
    gap = tokens.text[
        tokens.span(first.start, first.end)[1] : tokens.span(second.start, second.end)[0]
    ]
    return second.rule not in (first.rule, "second_bound") and "\n" not in gap


def _join_terms(tokens: Tokens, pair: list[Found]) -> None:
    """Payment terms count from the other date in the text: "sent on 3 May, terms net 30"."""
    for terms, anchor in (pair, pair[::-1]):
        if terms.rule in TERMS and len(terms.steps) == 1 and grain(anchor.steps) == "day":
            anchor.steps = [*anchor.steps, *terms.steps]
            pair.remove(terms)
            return


def _join_year(tokens: Tokens, pair: list[Found]) -> None:
    """A year can be set before its day: "next year, the third Monday of March"."""
    year, day = pair
    between = tokens.shape[year.end : day.start]
    named = day.steps[0]
    if (
        len(year.steps) == 1
        and "year" in (year.steps[0]["op"], year.steps[0].get("unit"))
        and year.steps[0]["op"] in ("year", "period", "shift")
        and is_open(named)
        and ("month" in named or named["op"] == "holiday")
        and grain(day.steps) == "day"
        and all(not KINDS_OF[code].isdisjoint(_SETS_OFF) for code in between)
    ):
        year.rebuild(then(year.steps, day.steps))
        year.end = day.end
        pair.pop()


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
