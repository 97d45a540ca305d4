"""All patterns as one tree, with sets of symbols as bit masks so that a test is one `&`."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from tles.translate.grammar.patterns import RULES, SKIPPED, Rule, symbols, with_broader
from tles.translate.grammar.words import mask_of

ANYTHING = -1
# A wide skip passes over punctuation as well as the small words of a narrow one.
NO_SKIP, NARROW, WIDE = range(3)
_SKIP_WIDTHS = {"": NO_SKIP, "_": NARROW, ",": WIDE}
NARROWLY_SKIPPABLE, SKIPPABLE = mask_of(SKIPPED["_"]), mask_of(SKIPPED[","])


@dataclass(slots=True)
class Ending:
    """A pattern that is complete at some state."""

    rule: Rule
    # The symbols that its result counts as.
    mask: int
    # For each element matched, the last first: the argument that it fills, or "", and its notation.
    elements: tuple[tuple[str, str], ...]
    # The neighbours must have a kind in `needs`, and none in `bars`.
    left_needs: int
    left_bars: int
    right_needs: int
    right_bars: int
    # The kinds that make any difference on each side.
    left_heeds: int
    right_heeds: int

    def fits(self, left: int, right: int) -> bool:
        barred = self.left_bars & left or self.right_bars & right
        return not barred and self.left_needs & left != 0 and self.right_needs & right != 0


@dataclass(slots=True, eq=False)
class State:
    # The symbols that lead on, the widest skip allowed before them, and where they lead.
    edges: list[tuple[int, int, "State"]] = field(default_factory=list)
    endings: list[Ending] = field(default_factory=list)
    # The symbols of all edges, and of those that allow a skip.
    wants: int = 0
    wants_later: int = 0
    # The words that may be skipped on the way into it.
    skipped: int = 0

    def after(self, skip: str, element: str, made: "Children") -> "State":
        child = made.get((self, skip, element))
        if child is None:
            child = made[self, skip, element] = State(skipped=SKIPPABLE if skip else 0)
            mask = element_mask(element)
            self.edges.append((mask, _SKIP_WIDTHS[skip], child))
            self.wants |= mask
            if skip:
                self.wants_later |= mask
        return child


# Kept only while the tree is built, so that the collector has fewer objects to visit.
Children = dict[tuple[State, str, str], State]


class Automaton(dict[int, list[State]]):
    """The shared rules with a language's word orders: the states that a first symbol leads to."""

    def __init__(self, orders: Mapping[str, Sequence[str]]) -> None:
        if unknown := orders.keys() - {rule.name for rule in RULES}:
            raise ValueError(
                f"word orders for rules that do not exist: {', '.join(sorted(unknown))}"
            )
        self._root = State()
        self._categories = {name for rule in RULES for name in with_broader(rule.category)}
        # For each category, the symbols that its patterns begin and end with.
        self._firsts: defaultdict[int, int] = defaultdict(int)
        self._lasts: defaultdict[int, int] = defaultdict(int)
        # For the last element of a pattern, those that come before it.
        self._closings: defaultdict[int, int] = defaultdict(int)
        made: Children = {}
        for rule in RULES:
            for pattern in (*rule.patterns, *orders.get(rule.name, ())):
                self._add(pattern, rule, made)

    def __missing__(self, mask: int) -> list[State]:
        return self.setdefault(mask, [state for edge, _, state in self._root.edges if edge & mask])

    def first_words(self, symbols: int) -> int:
        """The symbols, and all that they can begin with."""
        return _closure(symbols, self._firsts)

    def last_words(self, symbols: int) -> int:
        return _closure(symbols, self._lasts)

    def words_before(self, symbols: int) -> int:
        """The words that can stand before one of the symbols, where it ends a pattern."""
        before = 0
        for last, previous in self._closings.items() if symbols else ():
            if last & symbols:
                before |= previous
        return self.last_words(before)

    def alone(self, word: int) -> tuple[int, int]:
        """What the word can be by itself, and what may come next in a pattern that it begins."""
        masks, symbols, wanted = [word], word, 0
        for mask in masks:
            symbols |= mask
            for state in self[mask]:
                wanted |= state.wants | (SKIPPABLE if state.wants_later else 0)
                masks += {ending.mask for ending in state.endings}.difference(masks)
        return symbols, wanted

    def _add(self, pattern: str, rule: Rule, made: Children) -> None:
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
                if unknown := set(filter(str.islower, symbols(notation))) - self._categories:
                    raise ValueError(f"no rule makes {', '.join(sorted(unknown))}: {pattern}")
                named = argument, notation
                taken = [
                    (state.after(skip if seen else "", notation, made), (*seen, named), "")
                    for state, seen, skip in paths
                ]
                paths = taken + paths if element[-1] == "?" else taken
        mask = _category_mask(rule.category)
        heeds = [guards[f"{side}!"] | max(guards[side], 0) for side in "<>"]
        for state, seen, _ in paths:
            state.endings.append(Ending(rule, mask, seen[::-1], *guards.values(), *heeds))
            self._firsts[mask] |= element_mask(seen[0][1])
            self._lasts[mask] |= (last := element_mask(seen[-1][1]))
            if len(seen) > 1:
                self._closings[last] |= element_mask(seen[-2][1]) | state.skipped


def _closure(symbols: int, corners: Mapping[int, int]) -> int:
    waiting = list(corners) if symbols else []
    while reached := [category for category in waiting if category & symbols]:
        for category in reached:
            symbols |= corners[category]
            waiting.remove(category)
    return symbols


@cache
def element_mask(element: str) -> int:
    return mask_of(symbols(element))


@cache
def _category_mask(category: str) -> int:
    return mask_of(with_broader(category))
