"""What a stretch of words can be, and what two stretches make together, worked out once.

Only kinds and costs count, so "3 May" and "the 9th of June" can be the same `Stretch`, and what is
learnt about joining one of them to the rest of a range serves both.
"""

from dataclasses import dataclass, field
from functools import cache
from itertools import count
from typing import NamedTuple

from tles.translate.grammar.automaton import WIDE, Automaton, Ending, State, element_mask
from tles.translate.grammar.words import MASK_OF

# What a whole match can be, the most wanted first. Refiners join the parts to a date: a time of
# day, a length, "ten times", "except Fridays", "by month", and a time that is none by itself.
ROLES = (
    *("when", "question", "soft"),
    *("time_of_day", "amount", "nights", "limit", "exception", "breakdown", "faint_time"),
    *("aside", "unanchored", "unreadable"),
)
_COST_OF_A_MATCH = 200
_NUMBERS = count(0, WIDE + 1)
_NO_STATE = State()


class Parse(NamedTuple):
    """A bare word has no pattern, so no ending."""

    symbols: int
    cost: int
    ending: Ending | None
    state: State


# For each state that a join reaches: the first stretch's state, and the second's parse.
Behind = dict[State, tuple[State, Parse]]


@dataclass(slots=True)
class Join:
    # None if no pattern goes on.
    seed: "Seed | None"
    cost: int
    behind: Behind


@dataclass(slots=True, eq=False)
class Stretch:
    """Costs are counted from the cheapest way into the stretch."""

    # These are spaced so as to leave room for the width of a skip.
    number: int = field(default_factory=_NUMBERS.__next__)
    parses: list[Parse] = field(default_factory=list)
    symbols: int = 0
    # The patterns under way, with their costs, and the symbols that carry one on: any, or after a
    # skip.
    states: dict[State, int] = field(default_factory=dict)
    wants: int = 0
    wants_later: int = 0
    # For a pattern's first state, the parse that is its first element.
    openers: dict[State, Parse] = field(default_factory=dict)
    # The cheapest parse that can be a whole match, with its role and price.
    match: Parse | None = None
    role: str = ""
    price: int = 0
    # By the number of the stretch that follows, plus the width of the skip before it.
    joins: dict[int, Join] = field(default_factory=dict)


@dataclass(slots=True)
class Grown:
    """A stretch, for neighbours that agree in the kinds that were heeded."""

    left_heeded: int
    left: int
    right_heeded: int
    right: int
    stretch: Stretch


@dataclass(slots=True, eq=False)
class Seed:
    """A stretch before its neighbours are seen: a word's kinds, or the states after a join."""

    automaton: Automaton
    word: int
    states: dict[State, int]
    grown: tuple[Grown, ...] = ()
    # What it becomes, once it is known that its neighbours make no difference.
    anywhere: Stretch | None = None

    def between(self, left: int, right: int) -> Grown:
        for grown in self.grown:
            if left & grown.left_heeded == grown.left and right & grown.right_heeded == grown.right:
                return grown
        stretch, left_heeded, right_heeded = self._grow(left, right)
        # Other neighbours often come to the same, and then they share what it joins with.
        stretch = next(
            (old.stretch for old in self.grown if old.stretch.parses == stretch.parses), stretch
        )
        grown = Grown(left_heeded, left & left_heeded, right_heeded, right & right_heeded, stretch)
        self.grown += (grown,)
        if not (left_heeded or right_heeded):
            self.anywhere = stretch
        return grown

    def _grow(self, left: int, right: int) -> tuple[Stretch, int, int]:
        """Complete the patterns that the neighbours allow, and begin those that these open."""
        stretch, pending = Stretch(), list(self.states.items())
        left_heeded = right_heeded = 0
        cheapest: dict[int, int] = {}
        if self.word:
            self._add(stretch, Parse(self.word, 0, None, _NO_STATE), pending)
        for state, cost in pending:
            if state.edges:
                stretch.states[state] = cost
                stretch.wants |= state.wants
                stretch.wants_later |= state.wants_later
            for ending in state.endings:
                left_heeded |= ending.left_heeds
                right_heeded |= ending.right_heeds
                total = cost + ending.rule.cost
                if total < cheapest.get(ending.mask, total + 1) and ending.fits(left, right):
                    cheapest[ending.mask] = total
                    self._add(stretch, Parse(ending.mask, total, ending, state), pending)
        return stretch, left_heeded, right_heeded

    def _add(self, stretch: Stretch, parse: Parse, pending: list[tuple[State, int]]) -> None:
        mask, cost, _, _ = parse
        stretch.parses.append(parse)
        stretch.symbols |= mask
        for state in self.automaton[mask]:
            if state not in stretch.openers or cost < stretch.openers[state].cost:
                stretch.openers[state] = parse
                pending.append((state, cost))
        if (rank := _rank(mask)) is not None:
            price = _COST_OF_A_MATCH + cost + rank
            if stretch.match is None or price < stretch.price:
                stretch.match, stretch.role, stretch.price = parse, ROLES[rank], price


@cache
def _rank(mask: int) -> int | None:
    return next((rank for rank, role in enumerate(ROLES) if mask & element_mask(role)), None)


class Stretches(dict[str, Seed]):
    """All that is known so far in one language. A word's code gives its seed."""

    def __init__(self, automaton: Automaton) -> None:
        self.automaton = automaton
        self.joins = 0
        self._seeds: dict[frozenset[tuple[State, int]], Seed] = {}

    def __missing__(self, code: str) -> Seed:
        return self.setdefault(code, Seed(self.automaton, MASK_OF[code], {}))

    def join(self, first: Stretch, skip: int, second: Stretch) -> Join:
        costs: dict[State, int] = {}
        behind: Behind = {}
        symbols = second.symbols
        for state, cost in first.states.items():
            if not state.wants & symbols:
                continue
            for wanted, widest_skip, reached in state.edges:
                if wanted & symbols and skip <= widest_skip:
                    for parse in second.parses:
                        if parse.symbols & wanted and (
                            reached not in costs or cost + parse.cost < costs[reached]
                        ):
                            costs[reached], behind[reached] = cost + parse.cost, (state, parse)
        seed, least = None, 0
        if costs:
            least = min(costs.values())
            for state in costs:
                costs[state] -= least
            key = frozenset(costs.items())
            seed = self._seeds.get(key) or self._seeds.setdefault(
                key, Seed(self.automaton, 0, costs)
            )
        self.joins += 1
        return first.joins.setdefault(second.number + skip, Join(seed, least, behind))
