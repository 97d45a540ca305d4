"""Translators read words and write a program. None of them does calendar arithmetic."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from tles.engine.conventions import Conventions
from tles.program import Program

# Start and end offsets in the text, as for slicing.
Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Attempt:
    """One reply from a model. `error` is what the verifier, or the server, had against it."""

    reply: str
    error: str | None
    prompt_tokens: int
    completion_tokens: int
    seconds: float
    # The server gave no usable reply, so this says nothing about the model's skill.
    transport_error: bool = False


@dataclass(slots=True)
class Translation:
    """Holds no date, so it can be cached and run against any reference date and conventions."""

    translator: str
    # None when the translator failed; `message` then says why and what to do.
    program: Program | None
    message: str = ""
    # Where the expression is, and the words behind each step, if the translator knows.
    span: Span | None = None
    step_spans: Sequence[Span | None] = ()
    # Further, separate dates in the same text.
    others: Sequence["Translation"] = ()
    # Temporal words that no step accounts for, which is why there is no program.
    unread: Sequence[Span] = ()
    # From a model: the messages sent, each reply, and the accepted JSON in the form it was written.
    prompt: Sequence[dict[str, str]] = ()
    attempts: Sequence[Attempt] = ()
    written: dict[str, Any] | None = None
    # A program that was withheld, for low confidence or because the verifier refused it.
    draft: Program | None = None
    confidence: float | None = None


class Translator(Protocol):
    @property
    def name(self) -> str:
        """Who writes the programs, such as "grammar" or "endpoint:gpt-4o"."""

    def translate(self, text: str, conventions: Conventions) -> Translation:
        """Never raises for a text that it cannot read. Of the conventions, it may use only the
        locale and the terms."""
