"""What a browser session keeps between reruns. Nothing is shared between sessions."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

import streamlit as st

from tles import Conventions
from tles.batch.translations import Question, question, without_transcript
from tles.translate import Translation, Translator
from tles.translate.grammar import GRAMMAR

T = TypeVar("T")


def kept(name: str, inputs: object, compute: Callable[[], T]) -> T:
    """The last value under `name`, computed again when `inputs` differ."""
    key = f"batch-kept-{name}"
    if key not in st.session_state or st.session_state[key][0] != inputs:
        st.session_state.pop(key, None)
        st.session_state[key] = inputs, compute()
    value: T = st.session_state[key][1]
    return value


@dataclass(slots=True)
class Replies:
    """A model's translations so far. It calls the model only if `asking`."""

    model: Translator
    known: dict[Question, Translation]
    asking: bool = False
    # What a press of the button would send: texts never asked about, or that got no reply.
    open: set[Question] = field(default_factory=set)

    @property
    def name(self) -> str:
        return self.model.name

    def translate(self, text: str, conventions: Conventions) -> Translation:
        key = question(text, conventions)
        if self.asking and self._is_open(key):
            self.known[key] = without_transcript(self.model.translate(text, conventions))
        if self._is_open(key):
            self.open.add(key)
        return self.known.get(key) or GRAMMAR.translate(text, conventions)

    def _is_open(self, key: Question) -> bool:
        return key not in self.known or bool(self.known[key].attempts)
