"""Translators by name, and `auto`: the one policy for when a model is asked and believed."""

import os
from collections.abc import Callable
from dataclasses import replace

from tles.engine.conventions import Conventions
from tles.translate import Translation, Translator
from tles.translate.grammar import GRAMMAR
from tles.translate.word_problems import is_word_problem

TRANSLATOR_NAMES = ("auto", "grammar", "local", "endpoint")
_AUTO_MODELS = ("endpoint", "local", "none")
# Below this confidence, the local model is wrong more often than the grammar's "no date" is.
_OVERRULES_NO_DATE = 0.9
# Below this, over 4% of its answers to held-out word problems are wrong.
SURE_OF_A_PROBLEM = 0.98
GET_A_MODEL = (
    "A model may read it: set TLES_MODEL (with OPENAI_BASE_URL and OPENAI_API_KEY) for an "
    "OpenAI-compatible endpoint, or use the translator “local”, which downloads a small one."
)


def configured_model_name() -> str:
    """Which model the user has asked `auto` to use: endpoint, local or none.

    Only settings decide, never what is on disk. A bad one raises `ValueError`.
    """
    name = os.environ.get("TLES_AUTO_MODEL", "").strip().lower()
    if not name:
        return "endpoint" if os.environ.get("TLES_MODEL") else "none"
    if name not in _AUTO_MODELS:
        raise ValueError(
            f"TLES_AUTO_MODEL must be one of {', '.join(_AUTO_MODELS)}; found {name!r}"
        )
    return name


def configured_model() -> Translator | None:
    name = configured_model_name()
    return None if name == "none" else get_translator(name)


def needs_a_model(text: str, first: Translation) -> bool:
    """Whether `auto` goes on to its model after the grammar's translation, `first`."""
    answered = first.others or (first.program and first.program["steps"])
    return not answered and bool(text.strip())


class Auto:
    """The grammar; where that fails or finds no date, a model if there is one."""

    name = "auto"

    def __init__(
        self, model: Callable[[], Translator | None] = configured_model, advice: str = GET_A_MODEL
    ) -> None:
        self.model, self._advice = model, advice

    def translate(self, text: str, conventions: Conventions) -> Translation:
        return self.settle(text, conventions, GRAMMAR.translate(text, conventions))

    def settle(
        self, text: str, conventions: Conventions, first: Translation, instructed: bool = False
    ) -> Translation:
        """The answer, given the grammar's. A text is `instructed` if it ends in instructions,
        which can change the answer in ways that only a large model reads."""
        unanswered = needs_a_model(text, first)
        if not (unanswered or instructed):
            return first
        model = self.model()
        if model is None:
            advised = f"{first.message} {self._advice}".strip()
            return first if first.program else replace(first, message=advised)
        if not unanswered and model.name == "local":
            return first
        second = model.translate(text, conventions)
        return preferred(text, first, second) if unanswered else second


def preferred(text: str, first: Translation, second: Translation) -> Translation:
    """What `auto` answers once it has the grammar's translation and a model's."""
    if not needs_a_model(text, first):
        return first
    confidence = 1.0 if second.confidence is None else second.confidence
    if second.program and confidence < SURE_OF_A_PROBLEM and is_word_problem(text):
        message = (
            f"The model is unsure: its confidence is {confidence:.0%}, and a word problem needs "
            f"{SURE_OF_A_PROBLEM:.0%}. Check its draft, or use a larger model."
        )
        second = replace(second, program=None, written=None, draft=second.program, message=message)
    if first.program is None:
        # The grammar saw date words, and a model's "no date" must not make them vanish.
        if second.program and not second.program["steps"]:
            return replace(first, prompt=second.prompt, attempts=second.attempts)
        return second
    # A model that is merely unsure does not overrule "no date". A broken endpoint is reported, and
    # so are date words that the model saw but read only in part.
    broken = second.unread or any(attempt.transport_error for attempt in second.attempts)
    unsure = second.program is None or confidence < _OVERRULES_NO_DATE
    return first if unsure and not broken else second


def auto_with(model: Translator | None, advice: str = GET_A_MODEL) -> Auto:
    """`auto` with this model, whatever the environment says. With no model, a failure's message
    ends in `advice`."""
    return Auto(lambda: model, advice)


_AUTO = Auto()


def get_translator(name: str) -> Translator:
    if name == "auto":
        return _AUTO
    if name == "grammar":
        return GRAMMAR
    if name == "endpoint":
        from tles.translate.llm import endpoint_from_environment

        return endpoint_from_environment()
    if name == "local":
        from tles.translate.local import local_translator

        return local_translator()
    raise ValueError(f"translator must be one of {', '.join(TRANSLATOR_NAMES)}; found {name!r}")
