"""Find the best parses of a run of date-like words, from their kinds alone.

Since no value is looked at, a parse serves every run with the same kinds: "3 May" and "9 June".
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from tles.translate.grammar.automaton import SKIP_MASKS, Automaton, Ending, State, element_mask
from tles.translate.grammar.patterns import symbols
from tles.translate.grammar.rules.building import same
from tles.translate.grammar.words import KINDS_OF, MASK_OF, WEIGHT_OF, mask_of

# What a whole match can be, the most wanted first. A soft date leans on an earlier one ("a week
# later"). An aside is understood but is no date ("every day").
ROLES = ("when", "question", "soft", "time", "amount", "aside", "unanchored", "unreadable")
_ANY_ROLE = mask_of(ROLES)
# Left beside a match, these show that part of the date was not understood.
_TELLING = element_mask(
    "ANY_UNIT|MONTH|WEEKDAY|NEAR_DAY|HOLIDAY|PORTION|FISCAL_YEAR|DATE|TO_DATE|ROLL|WITHOUT_TODAY|"
    "WITH_TODAY|EVE|FORTNIGHT"
)
_TELLING_BEFORE = element_mask("NEXT|LAST|FINAL|SAME|PENULTIMATE|PLUS|MINUS|EVERY")
# "Snow day tomorrow" is about tomorrow; "a trading day of March" is not about March.
_PLAIN_NOUNS = element_mask("UNIT|PORTION")
_RELATIONS = element_mask("OF|BEFORE|AFTER|FROM|AGO|SINCE")
_COUNTS = element_mask("NUM|ORD|NEXT|LAST|FINAL|SAME|EVERY")
# Words on the far side of these belong to another thought.
_BREAKS = element_mask("COMMA|DOT|FOR|AND|STOP|BRACKET")
LEFTOVERS = _TELLING | _TELLING_BEFORE
_POSSESSIVE = element_mask("S")
_SKIPPABLE = SKIP_MASKS[","]
# Bounds the work on one run, so that time stays linear in the text's length.
_PARSES_PER_WORD = 60
_COST_OF_A_MATCH = 200


class TooTangledError(Exception):
    """A run of words has more parses than the limit allows."""


# The symbols that a parse counts as, its end, its cost, its start, its pattern and its parts.
# A single word has no pattern.
Parse = tuple[int, int, int, int, Ending | None, Any]
# Ready to run: the action with its arguments, or no action and a word's kind; then start and end.
Plan = tuple[Callable[..., Any] | None, Any, int, int]


@dataclass(slots=True)
class Match:
    role: str
    start: int
    end: int
    plan: Plan
    rule: str


@dataclass(slots=True)
class Parsed:
    """A run's matches, which hold wherever its neighbours agree on the kinds that were heeded."""

    matches: list[Match]
    left_heeded: int
    left: int
    right_heeded: int
    right: int


def _chart(automaton: Automaton, masks: list[int]) -> tuple[list[list[Parse]], int, int]:
    """The parses that start at each position, and the kinds that mattered in the two neighbours.

    Going right to left, all that may follow a word is known when it is reached.
    """
    left_heeded = right_heeded = 0
    last = len(masks) - 1
    chart: list[list[Parse]] = [[]] * (last + 1)
    # The symbols that start at each position, and those that start there or after a skip.
    present, reachable = [0] * (last + 1), [0] * (last + 1)
    budget = _PARSES_PER_WORD * last
    for start in range(last - 1, 0, -1):
        left, found = masks[start - 1], masks[start]
        here: list[Parse] = [(found, start + 1, 0, start, None, None)]
        chart[start] = here
        cheapest: dict[tuple[int, int], int] = {}
        for first in here:
            opening, end = automaton[first[0]], first[1]
            complete: list[tuple[list[Ending], int, int, tuple[Parse, ...]]] = (
                [(opening.endings, end, first[2], (first,))] if opening.endings else []
            )
            if opening.wants & present[end] or opening.wants_later & reachable[end]:
                pending: list[tuple[State, int, int, tuple[Parse, ...]]] = [
                    (state, end, first[2], (first,))
                    for state in opening.states
                    if state.wants & present[end] or state.wants_later & reachable[end]
                ]
                for state, position, cost, parts in pending:
                    for wanted, skipped, following in state.edges:
                        at = position
                        while wanted & reachable[at]:
                            for part in chart[at]:
                                if part[0] & wanted:
                                    to, longer = part[1], (*parts, part)
                                    if following.endings:
                                        complete.append(
                                            (following.endings, to, cost + part[2], longer)
                                        )
                                    if (
                                        following.wants & present[to]
                                        or following.wants_later & reachable[to]
                                    ):
                                        pending.append((following, to, cost + part[2], longer))
                            if not skipped & masks[at]:
                                break
                            at += 1
                budget -= len(pending)
                if budget < 0:
                    raise TooTangledError
            for endings, to, cost, parts in complete:
                right = masks[to]
                for ending in endings:
                    if start == 1:
                        left_heeded |= ending.left_heeds
                    if to == last:
                        right_heeded |= ending.right_heeds
                    if (
                        ending.left_needs & left
                        and ending.right_needs & right
                        and not (ending.left_bars & left or ending.right_bars & right)
                    ):
                        key, total = (ending.mask, to), cost + ending.rule.cost
                        if total < cheapest.get(key, total + 1):
                            cheapest[key] = total
                            here.append((ending.mask, to, total, start, ending, parts))
                            found |= ending.mask
        present[start] = found
        reachable[start] = found | reachable[start + 1] if masks[start] & _SKIPPABLE else found
    return chart, left_heeded, right_heeded


@cache
def _kind_taken(notation: str, code: str) -> str:
    return next(symbol for symbol in symbols(notation) if symbol in KINDS_OF[code])


def _plan(parse: Parse, shape: list[str]) -> Plan:
    _, end, _, start, ending, parts = parse
    assert ending is not None
    arguments: list[tuple[str, Plan]] = []
    for (name, notation), part in zip(ending.elements, parts):  # noqa: B905
        if name:
            at = part[3]
            word = None if part[4] else (None, _kind_taken(notation, shape[at]), at, at + 1)
            arguments.append((name, word or _plan(part, shape)))
    if ending.rule.action is same and not ending.mask & _ANY_ROLE:
        return arguments[0][1]
    return ending.rule.action, arguments, start, end


@cache
def _role(mask: int) -> int:
    return next(index for index, role in enumerate(ROLES) if mask & element_mask(role))


def parse_run(automaton: Automaton, shape: list[str]) -> Parsed:
    """Matches that cover the most words with the fewest pieces, then the least cost.

    `shape` holds the run with one neighbour on each side. Date words left beside a date turn it
    into an `unreadable` match.
    """
    masks = [MASK_OF[code] for code in shape]
    chart, left_heeded, right_heeded = _chart(automaton, masks)
    last = len(shape) - 1
    # One parse of the whole run is best, unless a cheaper one leaves out only glue at its ends.
    whole = [parse for parse in chart[1] if parse[1] == last and parse[0] & _ANY_ROLE]
    if not (WEIGHT_OF[shape[1]] and WEIGHT_OF[shape[-2]]):
        whole.clear()
    best = (min(whole, key=_price),) if whole else _best_cover(chart, shape)
    matches = [
        Match(ROLES[_role(parse[0])], parse[3], parse[1], _plan(parse, shape), parse[4].rule.name)
        for parse in best
        if parse[4]
    ]
    if not whole:
        bounds = [1, *[bound for match in matches for bound in (match.start, match.end)], last]
        for index, match in enumerate(matches):
            if match.role == "when":
                _check_leftovers(match, masks, bounds[2 * index], bounds[2 * index + 3])
    return Parsed(
        matches, left_heeded, masks[0] & left_heeded, right_heeded, masks[-1] & right_heeded
    )


def _price(parse: Parse) -> int:
    return _COST_OF_A_MATCH + parse[2] + _role(parse[0])


def _best_cover(chart: list[list[Parse]], shape: list[str]) -> tuple[Parse, ...]:
    # From each position on: the weight of the words, the best score, and the parses that earn it.
    weights, scores = [0] * len(shape), [0] * len(shape)
    best: list[tuple[Parse, ...]] = [()] * len(shape)
    for start in range(len(shape) - 2, 0, -1):
        weights[start] = weight = weights[start + 1] + WEIGHT_OF[shape[start]]
        scores[start], best[start] = scores[start + 1], best[start + 1]
        for parse in chart[start]:
            if parse[0] & _ANY_ROLE:
                end = parse[1]
                score = scores[end] + weight - weights[end] - _price(parse)
                if score > scores[start]:
                    scores[start], best[start] = score, (parse, *best[end])
    return best[1]


def _check_leftovers(match: Match, masks: list[int], first: int, stop: int) -> None:
    """The words from `first` up to the match, and from it up to `stop`, belong to no match."""
    start, end, between = match.start, match.end, 0
    for position in range(start - 1, first - 1, -1):
        if masks[position] & _BREAKS:
            break
        between |= masks[position]
        if (
            masks[position] & _PLAIN_NOUNS
            and not between & _RELATIONS
            and (position == 1 or not masks[position - 1] & _COUNTS)
        ):
            break
        if masks[position] & _TELLING or (
            masks[position] & _TELLING_BEFORE and position == match.start - 1
        ):
            match.role, match.start = "unreadable", position
    for position in range(end, stop):
        if masks[position] & (_BREAKS | _POSSESSIVE):
            break
        if masks[position] & _TELLING:
            match.role, match.end = "unreadable", position + 1
