"""The words behind each step, worked out only when someone asks."""

from collections.abc import Sequence
from typing import Any, overload

from tles.translate import Span
from tles.translate.grammar.lexer import Tokens
from tles.translate.grammar.parser import Plan
from tles.translate.grammar.patterns import RULES
from tles.translate.grammar.reader import Found
from tles.translate.grammar.rules.building import Step


class StepSpans(Sequence[Span | None]):
    __slots__ = ("_found", "_spans", "_tokens")

    def __init__(self, tokens: Tokens, found: Found) -> None:
        self._tokens, self._found = tokens, found
        self._spans: list[Span | None] | None = None

    def __len__(self) -> int:
        return len(self._found.steps)

    @overload
    def __getitem__(self, index: int) -> Span | None: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Span | None]: ...
    def __getitem__(self, index: int | slice) -> Sequence[Span | None] | Span | None:
        if self._spans is None:
            self._spans = _spans(self._tokens, self._found)
        return self._spans[index]


def _spans(tokens: Tokens, found: Found) -> list[Span | None]:
    """Build the steps again; each takes the words of its rule that no other step has taken."""
    if found.plan is None:
        return [None] * len(found.steps)
    # By identity; holding the step keeps its id from being used again.
    words: dict[int, tuple[Step, list[int]]] = {}

    def build(plan: Plan) -> Any:
        number, parts, start, end = plan
        value = RULES[number].action(
            **{
                name: tokens.meanings(found.base + position)[part] if position else build(part)
                for name, position, part in parts
            }
        )
        steps = [step for step in value if isinstance(step, dict)] if type(value) is list else []
        taken = {position for step in steps if id(step) in words for position in words[id(step)][1]}
        free = [position for position in range(start, end) if position not in taken]
        for step in steps:
            words.setdefault(id(step), (step, free))
        return value

    steps = build(found.plan)
    spans: list[Span | None] = []
    for step in steps:
        free = words[id(step)][1]
        # Keep to the last unbroken stretch, so that no step's words hold another's.
        first = next((position for position in reversed(free) if position - 1 not in free), 0)
        spans.append(tokens.span(found.base + first, found.base + free[-1] + 1) if free else None)
    # The sentence may have added a step before the match's own, or added or dropped one after.
    added = [None] * (steps[0]["op"] != found.steps[0]["op"])
    return [*added, *spans, None][: len(found.steps)]
