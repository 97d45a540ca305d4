"""What the page remembers for a tab. Nothing is shared between visitors."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from tles import Conventions
from tles.batch.translations import Question, question, without_transcript
from tles.translate import Translation, Translator
from tles.translate.grammar import GRAMMAR
from tles.ui.memory import memory

T = TypeVar("T")


def remembered(name: str, inputs: object, compute: Callable[[], T]) -> T:
    """The last value under `name`, computed again when `inputs` differ."""
    key, values = f"batch-{name}", memory()
    if key not in values or values[key][0] != inputs:
        values.pop(key, None)
        values[key] = inputs, compute()
    value: T = values[key][1]
    return value


@dataclass(slots=True)
class Replies:
    """A model's translations so far. It calls the model only if `asking`."""

    model: Translator
    known: dict[Question, Translation]
    asking: bool
    # Whether to send no more, as after Cancel.
    is_stopped: Callable[[], bool]
    # What a press of the button would send.
    unasked: set[Question] = field(default_factory=set)
    # Why the server did not reply. Such texts stay unasked, so that they can be sent again.
    error: str = ""

    @property
    def name(self) -> str:
        return self.model.name

    def translate(self, text: str, conventions: Conventions) -> Translation:
        key = question(text, conventions)
        if key in self.known:
            return self.known[key]
        if not self.asking or self.is_stopped():
            self.unasked.add(key)
            return GRAMMAR.translate(text, conventions)
        reply = without_transcript(self.model.translate(text, conventions))
        if reply.attempts:
            self.error = reply.message
        else:
            self.known[key] = reply
        return reply
