"""Translate a batch's texts: the grammar in line, a model on threads and once per distinct text."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import lru_cache, partial
from threading import Lock

from tles.api import translate
from tles.engine.conventions import Conventions
from tles.translate import Translation, Translator
from tles.translate.choose import Auto, auto_with, configured_model, get_translator, needs_a_model
from tles.translate.grammar import GRAMMAR

DEFAULT_JOBS = 8
# After this many calls in a row with no reply, the rest would only wait for their time-outs.
GIVE_UP_AFTER = 20

_NO_MODEL = auto_with(None)

Question = tuple[str, str, str]


def question(text: str, conventions: Conventions) -> Question:
    """All that a translator may look at."""
    return text, conventions.locale, repr(conventions.terms)


def without_transcript(translation: Translation) -> Translation:
    """Small enough to keep for every text. An attempt stays only if the server did not reply."""
    unanswered = [attempt for attempt in translation.attempts[-1:] if attempt.transport_error]
    return replace(translation, prompt=(), attempts=unanswered, written=None, draft=None)


def batch_translator(translator: str | Translator) -> Translator:
    """Looks for a model once, not at every row. A bad name or setting raises `ValueError`."""
    if translator == "auto":
        model = configured_model()
        return auto_with(model) if model else _NO_MODEL
    return get_translator(translator) if isinstance(translator, str) else translator


def in_line(name: str) -> Callable[[str, Conventions], Translation]:
    """The grammar, or `auto` with no model, which differs only in what its failures advise."""
    translator = _NO_MODEL if name == _NO_MODEL.name else GRAMMAR
    return lru_cache(maxsize=2048)(partial(translate, translator=translator))


class Translations:
    """For one pass over a batch. `close` drops the calls that have not started."""

    def __init__(self, translator: Translator, jobs: int) -> None:
        self._translator = translator
        self.calls_a_model = translator not in (GRAMMAR, _NO_MODEL)
        # What reads each text first, in this thread. None if a model reads them all.
        self.in_line_name: str | None = translator.name
        if self.calls_a_model:
            self.in_line_name = GRAMMAR.name if isinstance(translator, Auto) else None
        self._in_line = in_line(self.in_line_name) if self.in_line_name else None
        self._pool = ThreadPoolExecutor(jobs)
        self._calls: dict[Question, Future[Translation]] = {}
        self._lock = Lock()
        self._unanswered = 0
        self._gave_up: Translation | None = None

    def get(self, text: str, conventions: Conventions) -> Translation | Future[Translation]:
        if self._in_line:
            first = self._in_line(text, conventions)
            if not (self.calls_a_model and needs_a_model(text, first)):
                return first
        key = question(text, conventions)
        if key not in self._calls:
            self._calls[key] = self._pool.submit(self._call, text, conventions)
        return self._calls[key]

    def _call(self, text: str, conventions: Conventions) -> Translation:
        if self._gave_up:
            return self._gave_up
        reply = without_transcript(translate(text, conventions, self._translator))
        with self._lock:
            self._unanswered = self._unanswered + 1 if reply.attempts else 0
            if self._unanswered == GIVE_UP_AFTER:
                message = f"Not sent, since {GIVE_UP_AFTER} calls in a row failed. {reply.message}"
                self._gave_up = replace(reply, message=message)
        return reply

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
