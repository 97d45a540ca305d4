"""Find the best parses of a run of date-like words, from their kinds alone.

Since no value is looked at, a parse serves every run with the same kinds: "3 May" and "9 June".
"""

from collections.abc import Container, Iterator
from functools import cache
from typing import NamedTuple

from tles.translate.grammar.automaton import element_mask
from tles.translate.grammar.chart import Placed, chart
from tles.translate.grammar.patterns import symbols
from tles.translate.grammar.rules.building import same
from tles.translate.grammar.stretches import ROLES, Parse, Stretches
from tles.translate.grammar.tree import Leaf, Node
from tles.translate.grammar.words import (
    CODES_WITH,
    FIRST_TEMPORAL,
    KINDS_OF,
    MASK_OF,
    SCORE_OF,
    mask_of,
)

# Besides the temporal words, these may be a part of a date beside them, so they are accounted for.
LOOSE = element_mask(
    "ANY_UNIT|PORTION|FISCAL_YEAR|ROLL|WITHOUT_TODAY|WITH_TODAY|EVE|FORTNIGHT|SEASON|AMPM"
)
# A word that can be one of these by itself bears on the run's matches.
HEEDED_ALONE = mask_of(ROLES) | LOOSE
_YEARS = CODES_WITH["YEAR"]
_FIRM = element_mask("firm_date")


class Match(NamedTuple):
    """A loose word, which no rule took, has no tree."""

    role: str
    start: int
    end: int
    tree: Node | None


class Parsed(NamedTuple):
    """Matches that hold wherever the neighbours agree in the kinds that were heeded."""

    left_heeded: int
    left: int
    right_heeded: int
    right: int
    matches: tuple[Match, ...]


def parse_run(
    known: Stretches, shape: list[str], barred: Container[tuple[int, int]] = ()
) -> Parsed:
    """Matches that cover the most words with the fewest pieces, then the least cost.

    `shape` holds the run with one neighbour on each side. No match has the bounds in `barred`.
    """
    masks = list(map(MASK_OF.__getitem__, shape))
    columns, left_heeded, right_heeded = chart(known, shape, masks)
    best, matches, position = _best_cover(columns, shape, barred), [], 1
    while position < len(shape) - 1:
        if placed := best[position]:
            matches.append(_match(placed, shape))
        elif shape[position] >= FIRST_TEMPORAL or masks[position] & LOOSE:
            matches.append(Match("loose", position, position + 1, None))
        position = placed.end if placed else position + 1
    left, right = masks[0] & left_heeded, masks[-1] & right_heeded
    return Parsed(left_heeded, left, right_heeded, right, tuple(matches))


def candidates(known: Stretches, shape: list[str]) -> Iterator[tuple[Match, int]]:
    """Every match that the run allows, with its price."""
    columns, _, _ = chart(known, shape, list(map(MASK_OF.__getitem__, shape)))
    for column in columns:
        for placed in column:
            if placed.stretch.price:
                yield _match(placed, shape), placed.stretch.price + placed.cost


def _best_cover(
    columns: list[list[Placed]], shape: list[str], barred: Container[tuple[int, int]]
) -> list[Placed | None]:
    """For each position, the match with which the best cover from there on begins."""
    whole = () if _YEARS.isdisjoint(shape) else _inside_firm_dates(columns)
    # From each position on: the best score less the score of all the words.
    losses = [0] * len(shape)
    firsts: list[Placed | None] = [None] * len(shape)
    words = best = 0
    for start in range(len(shape) - 2, 0, -1):
        words += SCORE_OF[shape[start]]
        for placed in columns[start] if start not in whole else ():
            if price := placed.stretch.price:
                score = words + losses[placed.end] - price - placed.cost
                if score > best and placed.end not in whole and (start, placed.end) not in barred:
                    best, firsts[start] = score, placed
        losses[start] = best - words
    return firsts


def _inside_firm_dates(columns: list[list[Placed]]) -> set[int]:
    """No match may begin or end inside an ordinary date with its year."""
    inside: set[int] = set()
    for start, column in enumerate(columns):
        for placed in column if start not in inside else ():
            if placed.stretch.symbols & _FIRM:
                inside.update(range(start + 1, placed.end))
    return inside


def _match(placed: Placed, shape: list[str]) -> Match:
    assert placed.stretch.match is not None
    tree = _part("", "", placed, placed.stretch.match, shape)
    assert isinstance(tree, Node)
    return Match(placed.stretch.role, placed.start, placed.end, tree)


@cache
def _kind_taken(notation: str, code: str) -> str:
    return next(symbol for symbol in symbols(notation) if symbol in KINDS_OF[code])


def _part(name: str, notation: str, placed: Placed, parse: Parse, shape: list[str]) -> Leaf | Node:
    ending, state, start, end = parse.ending, parse.state, placed.start, placed.end
    if ending is None:
        return Leaf(name, start, _kind_taken(notation, shape[start]))
    leaves: tuple[Leaf, ...] = ()
    children: tuple[Node, ...] = ()
    # Undo the joins, from the pattern's last element to its first.
    for own_name, notation in ending.elements:
        if state in placed.behind:
            first, second = placed.first, placed.second
            assert first is not None and second is not None
            state, parse = placed.behind[state]
            placed, where = first, second
        else:
            parse, where = placed.stretch.openers[state], placed
        if not own_name:
            continue
        # A rule that only hands on its one part needs no node.
        if name and ending.rule.action is same:
            return _part(name, notation, where, parse, shape)
        part = _part(own_name, notation, where, parse, shape)
        if isinstance(part, Leaf):
            leaves = (part, *leaves)
        else:
            children = (part, *children)
    return Node(name, ending.rule, leaves, children, start, end)
