"""The tree of rules behind a match, and the one place where it becomes steps."""

from collections.abc import Callable
from typing import Any, NamedTuple

from tles.translate.grammar.patterns import Rule
from tles.translate.grammar.tokens import Tokens


class Leaf(NamedTuple):
    """A word that hands a rule the value of one of its kinds."""

    name: str
    position: int
    kind: str


class Node(NamedTuple):
    """A rule over some words. Positions count from the run's start, so like runs share a tree."""

    # The argument of its parent that it fills.
    name: str
    rule: Rule
    leaves: tuple[Leaf, ...]
    children: tuple["Node", ...]
    start: int
    end: int


def lower(
    node: Node, tokens: Tokens, base: int, seen: Callable[[Node, Any], None] | None = None
) -> Any:
    """The node's value: steps, or a part of a step such as a month's name."""
    arguments = {}
    for name, position, kind in node.leaves:
        arguments[name] = tokens.meanings(base + position)[kind]
    for child in node.children:
        arguments[child.name] = lower(child, tokens, base, seen)
    value = node.rule.action(**arguments)
    if seen is not None:
        seen(node, value)
    return value
