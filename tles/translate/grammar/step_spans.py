"""The words behind each step, worked out only when someone asks."""

from collections.abc import Sequence
from typing import Any, overload

from tles.translate import Span
from tles.translate.grammar.mentions import Mention
from tles.translate.grammar.rules.building import Step
from tles.translate.grammar.tokens import Tokens
from tles.translate.grammar.tree import Node, lower


class StepSpans(Sequence[Span | None]):
    __slots__ = ("_all", "_spans", "mention", "tokens")

    def __init__(self, tokens: Tokens, mention: Mention, mentions: Sequence[Mention]) -> None:
        self.tokens, self.mention, self._all = tokens, mention, mentions
        self._spans: list[Span | None] | None = None

    def __len__(self) -> int:
        return len(self.mention.value)

    @overload
    def __getitem__(self, index: int) -> Span | None: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Span | None]: ...
    def __getitem__(self, index: int | slice) -> Sequence[Span | None] | Span | None:
        if self._spans is None:
            self._spans = self._matched()
        return self._spans[index]

    def _matched(self) -> list[Span | None]:
        """Refiners add and move steps, so each is sought among those that the rules wrote."""
        own = self.mention
        joined = [
            one for one in self._all if one.role == "joined" and own.first <= one.start < own.stop
        ]
        written = [pair for one in (own, *joined) for pair in _written(self.tokens, one)]
        spans: list[Span | None] = []
        for step in own.value:
            alike = (at for at, (other, _) in enumerate(written) if other["op"] == step["op"])
            at = next(alike, None)
            spans.append(None if at is None else written.pop(at)[1])
        return spans


def _written(tokens: Tokens, mention: Mention) -> list[tuple[Step, Span | None]]:
    """Build the steps again; each takes the words of its rule that no other step has taken."""
    if mention.tree is None:
        return []
    # By identity; holding the step keeps its id from being used again.
    words: dict[int, tuple[Step, list[int]]] = {}

    def steps_in(value: Any) -> list[Step]:
        return [step for step in value if isinstance(step, dict)] if type(value) is list else []

    def seen(node: Node, value: Any) -> None:
        steps = steps_in(value)
        taken = {position for step in steps if id(step) in words for position in words[id(step)][1]}
        free = [position for position in range(node.start, node.end) if position not in taken]
        for step in steps:
            words.setdefault(id(step), (step, free))

    def span(free: list[int]) -> Span | None:
        # Keep to the last unbroken stretch, so that no step's words hold another's.
        first = next((position for position in reversed(free) if position - 1 not in free), 0)
        return tokens.span(mention.base + first, mention.base + free[-1] + 1) if free else None

    value = lower(mention.tree, tokens, mention.base, seen)
    if mention.tree.rule.category == "amount":
        return [({"op": "window"}, tokens.span(mention.start, mention.end))]
    return [(step, span(words[id(step)][1])) for step in steps_in(value)]
