"""All patterns as one tree, with sets of symbols as bit masks so that a test is one `&`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from tles.translate.grammar.patterns import RULES, SKIPPED, Rule, symbols, with_broader
from tles.translate.grammar.words import mask_of

ANYTHING = -1


@dataclass(slots=True)
class Ending:
    """A pattern that is complete at some state."""

    rule: Rule
    # The symbols that its result counts as.
    mask: int
    # For each element matched: the argument that it fills, or "", and its notation.
    elements: tuple[tuple[str, str], ...]
    # The neighbours must have a kind in `needs`, and none in `bars`.
    left_needs: int
    left_bars: int
    right_needs: int
    right_bars: int
    # The kinds that make any difference on each side.
    left_heeds: int
    right_heeds: int


@dataclass(slots=True)
class State:
    # The symbols that lead on, the kinds that may be skipped before them, and where they lead.
    edges: list[tuple[int, int, "State"]] = field(default_factory=list)
    endings: list[Ending] = field(default_factory=list)
    # The symbols of all edges: of those with no skip, and of those with one.
    wants: int = 0
    wants_later: int = 0
    children: dict[tuple[str, str], "State"] = field(default_factory=dict)

    def after(self, skip: str, element: str) -> "State":
        child = self.children.get((skip, element))
        if child is None:
            child = self.children[skip, element] = State()
            mask = element_mask(element)
            self.edges.append((mask, SKIP_MASKS[skip], child))
            if skip:
                self.wants_later |= mask
            else:
                self.wants |= mask
        return child


@dataclass(slots=True)
class Opening:
    """What can begin with some word or category."""

    endings: list[Ending]
    states: list[State]
    wants: int
    wants_later: int


class Automaton(dict[int, Opening]):
    """The shared rules with a language's own word orders, looked up by a first symbol's mask."""

    def __init__(self, orders: Mapping[str, Sequence[str]]) -> None:
        if unknown := orders.keys() - {rule.name for rule in RULES}:
            raise ValueError(
                f"word orders for rules that do not exist: {', '.join(sorted(unknown))}"
            )
        self._root = State()
        # The symbols that some pattern ends with.
        self.closers = 0
        for rule in RULES:
            for pattern in (*rule.patterns, *orders.get(rule.name, ())):
                self._add(pattern, rule)
            self[_category_mask(rule.category)] = Opening([], [], 0, 0)
        self.openers = self._root.wants
        self.update({mask: self.__missing__(mask) for mask in self})

    def __missing__(self, mask: int) -> Opening:
        opening = Opening([], [], 0, 0)
        for edge, _, state in self._root.edges:
            if edge & mask:
                opening.endings += state.endings
                opening.wants |= state.wants
                opening.wants_later |= state.wants_later
                if state.edges:
                    opening.states.append(state)
        self[mask] = opening
        return opening

    def _add(self, pattern: str, rule: Rule) -> None:
        # Where each way through the optional elements has got to, and any skip still to be made.
        paths: list[tuple[State, tuple[tuple[str, str], ...], str]] = [(self._root, (), "")]
        guards = {"<": ANYTHING, "<!": 0, ">": ANYTHING, ">!": 0}
        for element in pattern.split():
            if element in SKIPPED:
                paths = [
                    (state, seen, min(skip or element, element)) for state, seen, skip in paths
                ]
            elif element[0] in "<>":
                kinds = element.lstrip("<>!")
                guards[element.removesuffix(kinds)] = element_mask(kinds)
            else:
                argument, _, notation = element.rstrip("?").rpartition(":")
                taken = [
                    (state.after(skip if seen else "", notation), (*seen, (argument, notation)), "")
                    for state, seen, skip in paths
                ]
                paths = taken + paths if element[-1] == "?" else taken
        heeds = [guards[f"{side}!"] | max(guards[side], 0) for side in "<>"]
        for state, seen, _ in paths:
            state.endings.append(
                Ending(rule, _category_mask(rule.category), seen, *guards.values(), *heeds)
            )
            self.closers |= element_mask(seen[-1][1])


@cache
def element_mask(element: str) -> int:
    return mask_of(symbols(element))


@cache
def _category_mask(category: str) -> int:
    return mask_of(with_broader(category))


SKIP_MASKS = {"": 0} | {skip: mask_of(kinds) for skip, kinds in SKIPPED.items()}
