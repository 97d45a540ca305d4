"""Translators by name, and `auto`, which combines them."""

import os
from collections.abc import Callable
from dataclasses import replace

from tles.engine.conventions import Conventions
from tles.translate import Translation, Translator
from tles.translate.grammar import GRAMMAR

TRANSLATOR_NAMES = ("auto", "grammar", "local", "endpoint")
# Below this confidence, the local model is wrong more often than the grammar's "no date" is.
_OVERRULES_NO_DATE = 0.9
# Below this, over 4% of its answers to held-out word problems are wrong.
SURE_OF_A_PROBLEM = 0.98
GET_A_MODEL = (
    "A model may read it: set TLES_MODEL (with OPENAI_BASE_URL and OPENAI_API_KEY) for an "
    "OpenAI-compatible endpoint, or use the translator “local”, which downloads a small one."
)


def configured_model() -> Translator | None:
    """The endpoint if the user has named a model, else the local model if it is on disk."""
    if os.environ.get("TLES_MODEL"):
        return get_translator("endpoint")
    from tles.translate.local import is_installed, local_translator

    return local_translator(problem_threshold=SURE_OF_A_PROBLEM) if is_installed() else None


class Auto:
    """The grammar; where that fails or finds no date, a model if there is one."""

    name = "auto"

    def __init__(self, model: Callable[[], Translator | None] = configured_model) -> None:
        self._model = model

    def translate(self, text: str, conventions: Conventions) -> Translation:
        first = GRAMMAR.translate(text, conventions)
        if (first.program is not None and first.program["steps"]) or not text.strip():
            return first
        model = self._model()
        if model is None:
            return (
                first if first.program else replace(first, message=f"{first.message} {GET_A_MODEL}")
            )
        second = model.translate(text, conventions)
        unreachable = any(attempt.transport_error for attempt in second.attempts)
        unsure = second.program is None or (second.confidence or 1) < _OVERRULES_NO_DATE
        # A model that is merely unsure does not overrule "no date"; a broken endpoint is reported.
        return first if first.program and unsure and not unreachable else second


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
