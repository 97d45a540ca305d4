"""Named rules, and the notation of their patterns.

A pattern is a row of elements. `UPPER` is a kind of word and `lower` a category that rules make.
`A|B` is either, a final `?` makes the element optional, and `name:` hands its value to the rule.
`_` skips articles and small prepositions, and `,` skips punctuation too. A leading `<A|B` or a
trailing `>A|B` says what the neighbouring word must be, and `<!` or `>!` what it must not be.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

Action = TypeVar("Action", bound=Callable[..., Any])

# Names for sets of kinds that patterns use again and again.
_SETS = {
    "NOUN": "WORD|TOPIC|MEASURE|STREET|UNIT|UNITS|CLOCK_UNIT|NIGHTS|NUM|OF|OLD|AMPM|OCLOCK|ERA",
    "QUANTITY": "MEASURE|STREET|UNITS|CLOCK_UNIT|NIGHTS|AMPM|OCLOCK|ERA|HUNDRED|THOUSAND",
    "DATE_CUE": "CUE|IN|ON|OF|FOR|FROM|BY|UNTIL|SINCE|BEFORE|AFTER|BETWEEN|STARTING|STARTING_ON|"
    "ENDING|AS_OF|START|END|EARLY|MID|LATE|ON_OR_AFTER|ON_OR_BEFORE|INTO|OVER",
    "ANY_UNIT": "UNIT|UNITS",
}
_SKIPPED = {"_": ("THE", "OF", "IN", "ON", "AT")}
_SKIPPED[","] = (*_SKIPPED["_"], "COMMA", "DASH", "SLASH", "BRACKET")

# A category counts as each of the broader ones that it leads to.
BROADER = {
    "weekday_name": ("day",),
    "day_of_month": ("day",),
    "month_day": ("calendar_date",),
    "full_date": ("calendar_date",),
    "calendar_date": ("day",),
    "holiday": ("day",),
    "near_day": ("day",),
    "offset": ("day",),
    "year_offset": ("offset",),
    "moment": ("day",),
    "month_name": ("monthlike",),
    "monthlike": ("period",),
    "yearlike": ("period",),
    "week_number": ("weeklike",),
    "weeklike": ("period",),
    "year_part": ("period",),
    "day": ("point",),
    "period": ("point",),
    "point": ("closed",),
    "window": ("stretch",),
    "stretch": ("closed",),
    "closed": ("when",),
    "spelled_year": ("big_number",),
}


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    category: str
    patterns: Sequence[str]
    action: Callable[..., Any]
    # Among parses of the same words, the cheapest wins.
    cost: int


RULES: list[Rule] = []


def rule(category: str, *patterns: str, cost: int = 1, name: str = "") -> Callable[[Action], Action]:
    """Register a rule, named after its function. With no pattern it waits for a language's."""

    def register(action: Action) -> Action:
        RULES.append(Rule(name or action.__name__, category, patterns, action, cost))
        return action

    return register


# Kinds that the neighbour must have one of, or must have none of.
Guard = tuple[frozenset[str], bool]


@dataclass(slots=True)
class Ending:
    """A pattern that is complete at some state."""

    rule: Rule
    # The argument that each matched element fills, or "".
    arguments: tuple[str, ...]
    left: tuple[Guard, ...]
    right: tuple[Guard, ...]
    symbols: tuple[str, ...]


@dataclass(slots=True)
class State:
    """A node in the tree of all patterns, which share their beginnings."""

    edges: dict[str, list["State"]] = field(default_factory=dict)
    skips: list[tuple[frozenset[str], "State"]] = field(default_factory=list)
    endings: list[Ending] = field(default_factory=list)
    children: dict[str, "State"] = field(default_factory=dict)
    # The symbols that complete a pattern from here.
    completes: set[str] = field(default_factory=set)

    def after(self, element: str) -> "State":
        if element not in self.children:
            child = self.children[element] = State()
            if element in _SKIPPED:
                self.skips.append((frozenset(_SKIPPED[element]), child))
            else:
                for symbol in _symbols(element):
                    self.edges.setdefault(symbol, []).append(child)
        return self.children[element]


def _symbols(element: str) -> list[str]:
    return [symbol for name in element.split("|") for symbol in _SETS.get(name, name).split("|")]


def _with_broader(category: str) -> tuple[str, ...]:
    return (category, *(name for wider in BROADER.get(category, ()) for name in _with_broader(wider)))


def _guards(elements: Iterable[str], sign: str) -> tuple[Guard, ...]:
    return tuple(
        (frozenset(_symbols(element.lstrip(sign + "!"))), element[1] != "!")
        for element in elements
        if element[0] == sign
    )


def _add(root: State, pattern: str, to: Rule) -> None:
    elements = pattern.split()
    # Where each way through the optional elements has got to, and any skip still to be made.
    paths: list[tuple[State, tuple[str, ...], str]] = [(root, (), "")]
    for element in elements:
        if element in _SKIPPED:
            paths = [(state, names, "," if "," in (skip, element) else "_") for state, names, skip in paths]
        elif element[0] not in "<>":
            argument, _, symbols = element.rstrip("?").rpartition(":")
            taken = [
                ((state.after(skip) if skip and names else state).after(symbols), (*names, argument), "")
                for state, names, skip in paths
            ]
            paths = taken + paths if element[-1] == "?" else taken
    left, right, symbols_made = _guards(elements, "<"), _guards(elements, ">"), _with_broader(to.category)
    for state, arguments, _ in paths:
        state.endings.append(Ending(to, arguments, left, right, symbols_made))


def compile_rules(orders: Mapping[str, Sequence[str]]) -> State:
    """The shared rules with a language's own word orders."""
    if unknown := orders.keys() - {each.name for each in RULES}:
        raise ValueError(f"word orders for rules that do not exist: {', '.join(sorted(unknown))}")
    root = State()
    for each in RULES:
        for pattern in (*each.patterns, *orders.get(each.name, ())):
            _add(root, pattern, each)
    root.completes = {s for s, states in root.edges.items() if any(to.endings for to in states)}
    return root
