"""Every stretch of a run of date-like words that is a parse, or the beginning of one."""

from typing import Any

from tles.translate.grammar.automaton import NARROW, NARROWLY_SKIPPABLE, NO_SKIP, SKIPPABLE, WIDE
from tles.translate.grammar.stretches import Behind, Stretch, Stretches

# Bounds the work on one run, so that time stays linear in the text's length.
_JOINS_PER_WORD = 200

# A stretch in a run: its start, end and cost, then how it was joined and its two placed parts.
Placed = tuple[Stretch, int, int, int, Behind, Any, Any]
_NOT_JOINED: Behind = {}


class TooTangledError(Exception):
    """A run of words has more parses than the limit allows."""


def chart(
    known: Stretches, shape: list[str], masks: list[int]
) -> tuple[list[list[Placed]], int, int]:
    """The stretches that start at each position, and the kinds that mattered in the neighbours.

    Going right to left, all that may follow a word is known when it is reached.
    """
    last = len(shape) - 1
    columns: list[list[Placed]] = [[]] * (last + 1)
    cheapest: dict[tuple[Stretch, int, int], int] = {}
    budget = _JOINS_PER_WORD * last
    left_heeded = right_heeded = 0
    for start in range(last - 1, 0, -1):
        left, end = masks[start - 1], start + 1
        left_heeded, _, heeded, _, word = known[shape[start]].between(left, masks[end])
        here: list[Placed] = [(word, start, end, 0, _NOT_JOINED, None, None)]
        columns[start] = here
        if end == last:
            right_heeded = heeded
            continue
        for placed in here:
            first, at = placed[0], placed[2]
            wanted, skip = first.wants, NO_SKIP
            while wanted and at < last:
                for following in columns[at]:
                    if (budget := budget - 1) < 0:
                        raise TooTangledError
                    second = following[0]
                    if not wanted & second.symbols:
                        continue
                    join = first.joins.get(second.number + skip) or known.join(first, skip, second)
                    seed, cost, behind = join
                    if seed is None:
                        continue
                    end, stretch = following[2], seed.anywhere
                    if stretch is None:
                        heeded_left, _, heeded, _, stretch = seed.between(left, masks[end])
                        left_heeded |= heeded_left
                        right_heeded |= heeded if end == last else 0
                    cost += placed[3] + following[3]
                    if (key := (stretch, start, end)) not in cheapest or cost < cheapest[key]:
                        cheapest[key] = cost
                        here.append((stretch, start, end, cost, behind, placed, following))
                if not masks[at] & SKIPPABLE:
                    break
                skip = NARROW if skip != WIDE and masks[at] & NARROWLY_SKIPPABLE else WIDE
                wanted, at = first.wants_later, at + 1
    return columns, left_heeded, right_heeded
