"""Find the best parses of a run of date-like words, from their kinds alone.

Since no value is looked at, a parse serves every run with the same kinds: "3 May" and "9 June".
"""

from functools import cache
from typing import Any

from tles.translate.grammar.automaton import element_mask
from tles.translate.grammar.chart import Placed, chart
from tles.translate.grammar.patterns import RULES, symbols
from tles.translate.grammar.rules.building import same
from tles.translate.grammar.stretches import ROLES, Parse, Stretches
from tles.translate.grammar.words import KINDS_OF, MASK_OF, WEIGHT_OF, mask_of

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
_BREAKS = element_mask("COMMA|DOT|FOR|AND|STOP|BRACKET|BE")
LEFTOVERS = _TELLING | _TELLING_BEFORE
# A word that can be one of these by itself bears on the run's matches.
HEEDED_ALONE = _ANY_ROLE | LEFTOVERS | _COUNTS
_POSSESSIVE = element_mask("S")

# What is remembered is made of plain tuples, which the garbage collector need not visit.
# A name, then a word's position and kind, or 0 and a plan.
Argument = tuple[str, int, Any]
# The number of a rule, its arguments, start and end.
Plan = tuple[int, tuple[Argument, ...], int, int]
# Role, start, end, the rule's name and the plan.
Match = tuple[str, int, int, str, Plan]
# For each neighbour, the kinds that were heeded and those of them that it had; then the matches,
# which hold wherever the neighbours agree in these.
Parsed = tuple[int, int, int, int, tuple[Match, ...]]


@cache
def _kind_taken(notation: str, code: str) -> str:
    return next(symbol for symbol in symbols(notation) if symbol in KINDS_OF[code])


def _argument(name: str, notation: str, placed: Placed, parse: Parse, shape: list[str]) -> Argument:
    _, _, ending, state = parse
    start, end = placed[1], placed[2]
    if ending is None:
        return name, start, _kind_taken(notation, shape[start])
    arguments: tuple[Argument, ...] = ()
    # Undo the joins, from the pattern's last element to its first.
    for own_name, notation in ending.elements:
        if state in placed[4]:
            state, part = placed[4][state]
            placed, where = placed[5], placed[6]
        else:
            part, where = placed[0].openers[state], placed
        if own_name:
            # A rule that only hands on its one part needs no call.
            if name and ending.rule.action is same:
                return _argument(name, notation, where, part, shape)
            arguments = (_argument(own_name, notation, where, part, shape), *arguments)
    return name, 0, (ending.rule.number, arguments, start, end)


def parse_run(known: Stretches, shape: list[str]) -> Parsed:
    """Matches that cover the most words with the fewest pieces, then the least cost.

    `shape` holds the run with one neighbour on each side. Date words left beside a date turn it
    into an `unreadable` match.
    """
    masks = list(map(MASK_OF.__getitem__, shape))
    columns, left_heeded, right_heeded = chart(known, shape, masks)
    cover, matches = _best_cover(columns, shape), []
    first = 1
    while cover:
        placed, cover = cover
        stretch, start, end = placed[:3]
        role = stretch.role
        stop = cover[0][1] if cover else len(shape) - 1
        bounds = start, end
        if role == "when" and (first < start or end < stop):
            bounds = _with_leftovers(masks, first, start, end, stop)
            role = role if bounds == (start, end) else "unreadable"
        plan = _argument("", "", placed, stretch.match, shape)[2]
        matches.append((role, *bounds, RULES[plan[0]].name, plan))
        first = end
    left, right = masks[0] & left_heeded, masks[-1] & right_heeded
    return left_heeded, left, right_heeded, right, tuple(matches)


def _best_cover(columns: list[list[Placed]], shape: list[str]) -> Any:
    """The first match, then the rest in the same form; None for no match."""
    # From each position on: the best score less the weight of all the words, and its matches.
    losses = [0] * len(shape)
    covers: list[Any] = [None] * len(shape)
    weight = best = 0
    cover = None
    for start in range(len(shape) - 2, 0, -1):
        weight += WEIGHT_OF[shape[start]]
        for placed in columns[start]:
            if price := placed[0].price:
                score = weight + losses[placed[2]] - price - placed[3]
                if score > best:
                    best, cover = score, (placed, covers[placed[2]])
        losses[start], covers[start] = best - weight, cover
    return cover


def _with_leftovers(
    masks: list[int], first: int, start: int, end: int, stop: int
) -> tuple[int, int]:
    """A match's bounds, widened over any date words from `first` to `stop` that no match took."""
    wider_start, wider_end, between = start, end, 0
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
            masks[position] & _TELLING_BEFORE and position == wider_start - 1
        ):
            wider_start = position
    for position in range(end, stop):
        if masks[position] & (_BREAKS | _POSSESSIVE):
            break
        if masks[position] & _TELLING:
            wider_end = position + 1
    return wider_start, wider_end
