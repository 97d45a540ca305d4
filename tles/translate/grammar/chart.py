"""Every stretch of a run of date-like words that is a parse, or the beginning of one."""

from dataclasses import dataclass

from tles.translate.grammar.automaton import NARROW, NARROWLY_SKIPPABLE, NO_SKIP, SKIPPABLE, WIDE
from tles.translate.grammar.stretches import Behind, Stretch, Stretches

# Bounds the work on one run, so that time stays linear in the text's length.
_JOINS_PER_WORD = 100
_NOT_JOINED: Behind = {}


@dataclass(slots=True, eq=False)
class Placed:
    """A stretch in a run, with the two parts that were joined to make it."""

    stretch: Stretch
    start: int
    end: int
    cost: int
    behind: Behind
    first: "Placed | None"
    second: "Placed | None"


class TooTangledError(Exception):
    """A run of words has more parses than the limit allows."""


def chart(
    known: Stretches, shape: list[str], masks: list[int]
) -> tuple[list[list[Placed]], int, int]:
    """The parses that start at each position, and the kinds that mattered in the neighbours.

    Going right to left, all that may follow a word is known when it is reached.
    """
    last = len(shape) - 1
    columns: list[list[Placed]] = [[]] * (last + 1)
    # By position: the symbols of its parses, and of all that lie a skip further on.
    offered, offered_later = [0] * (last + 1), [0] * (last + 1)
    budget = _JOINS_PER_WORD * last
    left_heeded = right_heeded = 0
    for start in range(last - 1, 0, -1):
        left, end = masks[start - 1], start + 1
        grown = known[shape[start]].between(left, masks[end])
        left_heeded, symbols = grown.left_heeded, grown.stretch.symbols
        if end == last:
            right_heeded = grown.right_heeded
        if masks[start] & SKIPPABLE:
            offered_later[start] = offered[end] | offered_later[end]
        under_way = [Placed(grown.stretch, start, end, 0, _NOT_JOINED, None, None)]
        columns[start] = complete = under_way[:]
        cheapest: dict[tuple[Stretch, int], int] = {}
        for placed in under_way:
            first, at = placed.stretch, placed.end
            wanted, skip = first.wants, NO_SKIP
            while True:
                for following in columns[at] if wanted & offered[at] else ():
                    second = following.stretch
                    if not wanted & second.symbols:
                        continue
                    if (budget := budget - 1) < 0:
                        raise TooTangledError
                    join = first.joins.get(second.number + skip) or known.join(first, skip, second)
                    if (seed := join.seed) is None:
                        continue
                    end, stretch = following.end, seed.anywhere
                    if stretch is None:
                        grown = seed.between(left, masks[end])
                        stretch = grown.stretch
                        left_heeded |= grown.left_heeded
                        right_heeded |= grown.right_heeded if end == last else 0
                    goes_on = (
                        stretch.wants & offered[end] or stretch.wants_later & offered_later[end]
                    )
                    if not (goes_on or stretch.symbols):
                        continue
                    cost = join.cost + placed.cost + following.cost
                    if cost < cheapest.get(key := (stretch, end), cost + 1):
                        cheapest[key] = cost
                        joined = Placed(stretch, start, end, cost, join.behind, placed, following)
                        if goes_on:
                            under_way.append(joined)
                        if stretch.symbols:
                            complete.append(joined)
                            symbols |= stretch.symbols
                if not (wanted := first.wants_later) & offered_later[at]:
                    break
                skip = NARROW if skip != WIDE and masks[at] & NARROWLY_SKIPPABLE else WIDE
                at += 1
        offered[start] = symbols
    return columns, left_heeded, right_heeded
