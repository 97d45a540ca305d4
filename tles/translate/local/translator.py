"""The local model as a translator: one reply, the endpoint's verifier, and a confidence check."""

import json
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any

from tles.engine.conventions import Conventions
from tles.program import Program
from tles.translate import Attempt, Translation
from tles.translate.llm.attempts import Task, run_attempts
from tles.translate.llm.chat import ChatError, Reply, Request
from tles.translate.llm.examples import term_examples
from tles.translate.llm.terms import read_by_terms
from tles.translate.llm.verifier import Verifier
from tles.translate.local import (
    DOWNLOAD_BYTES,
    LANGUAGES,
    LocalModelError,
    adapter_path,
    install,
    is_installed,
    model_path,
)
from tles.translate.local.notation import REFUSALS, Vocabulary, read_notation, write_prompt
from tles.translate.local.omissions import check_nothing_is_left_out
from tles.translate.word_problems import is_word_problem, requested_keys

if TYPE_CHECKING:
    from tles.translate.local.runtime import Runtime

# A token is at least one byte, so the longest text and the longest reply fit the context.
MAX_TEXT_BYTES = 1500
_MOST_REPLY_TOKENS = 400
# A reply is seldom longer than its text; the limit stops one that repeats itself.
_SPARE_REPLY_TOKENS = 40
_LAST_LATIN_LETTER = "\u024f"
_ON_THE_24_HOUR_CLOCK = ("de", "fr", "nl")
_A_WEEKDAY = re.compile(
    r"\b(?:what|which|name the) (?:weekday|day of the week)\b(?![^.?]*\bdate\b)", re.IGNORECASE
)
_LOADING = Lock()


@dataclass(frozen=True, slots=True)
class Model:
    runtime: "Runtime"
    threshold: float
    problem_threshold: float = 0.0
    vocabulary: Vocabulary | None = None


def installed_model() -> Model:
    """Downloads at first use. Raises `LocalModelError`."""
    with _LOADING:
        if not is_installed():
            install(_announce)
        return _load(model_path(), adapter_path())


@lru_cache(maxsize=1)
def _load(model: Path, adapter: Path) -> Model:
    from tles.translate.local.adapter import read_card
    from tles.translate.local.runtime import Runtime

    # llama.cpp would load damaged weights; this checks them, and rebuilds them if need be.
    install(_announce)
    card = read_card(adapter)
    runtime = Runtime(model, card.vocabulary)
    return Model(runtime, card.threshold, card.problem_threshold, card.vocabulary)


def _announce(stage: str, fraction: float) -> None:
    if sys.stderr.isatty():
        line = f"{stage} the local model ({DOWNLOAD_BYTES // 10**6} MB, once): {fraction:.0%}"
        print(f"\r{line} ", end="\n" if fraction == 1 else "", file=sys.stderr, flush=True)


def _pad_written_hours(steps: list[dict[str, Any]], text: str) -> None:
    """The model copies "6:15 Uhr" as 6:15, which a program leaves open between two halves."""
    if all(step["op"] != "daypart" for step in steps):
        for step in steps:
            copied = re.fullmatch(r"(\d):(\d\d)", step.get("at", ""))
            if copied and re.search(rf"\b{copied[1]}[:.hu]{copied[2]}", text):
                step["at"] = f"0{copied[0]}"


def _end_on_the_weekday(program: dict[str, Any], text: str) -> None:
    """Where one is asked for, the date that the steps pass through is no answer."""
    formats = [field["format"] for field in program.get("answer", ())]
    asked = formats == ["{Weekday}"] or ("answer" not in program and _A_WEEKDAY.search(text))
    if asked and program["steps"] and program["steps"][-1]["op"] == "shift":
        program["steps"].append({"op": "get", "field": "weekday"})
        program.pop("answer", None)


@dataclass(frozen=True)
class _NotationVerifier(Verifier):
    vocabulary: Vocabulary | None = None

    def read(self, reply: str) -> tuple[dict[str, Any], Program]:
        program = read_notation(reply, self.vocabulary)
        fields, keys = program.get("answer", ()), requested_keys(self.text)
        # A small model miscopies unusual keys; the question's own spelling is at hand.
        if keys and len(fields) == len(keys) and all(f["key"] not in keys for f in fields):
            program["answer"] = [{**f, "key": key} for f, key in zip(fields, keys, strict=True)]
        if not keys:
            _end_on_the_weekday(program, self.text)
        if self.conventions.locale.startswith(_ON_THE_24_HOUR_CLOCK):
            _pad_written_hours(program["steps"], self.text)
        return super().read(json.dumps(program))

    def check(self, program: Program) -> None:
        super().check(program)
        check_nothing_is_left_out(program, self.text)


@dataclass(frozen=True, slots=True)
class LocalTranslator:
    temperature: float = 0.0
    model: Callable[[], Model] = installed_model

    @property
    def name(self) -> str:
        return "local"

    def translate(self, text: str, conventions: Conventions) -> Translation:
        if not text.strip():
            return Translation(self.name, {"steps": []})
        if by_terms := read_by_terms(text, conventions):
            return by_terms
        if refusal := _refusal(text, conventions):
            return Translation(self.name, None, refusal)
        try:
            model = self.model()
        except LocalModelError as error:
            unreached = Attempt("", str(error), 0, 0, 0.0, True)
            return Translation(self.name, None, str(error), attempts=[unreached])
        confidence, threshold = None, model.threshold
        if is_word_problem(text):
            threshold = max(threshold, model.problem_threshold)

        def chat(request: Request) -> Reply:
            nonlocal confidence
            try:
                done = model.runtime.complete(
                    write_prompt(text), request.max_tokens, self.temperature
                )
            except LocalModelError as error:
                raise ChatError(str(error)) from None
            # A reply that is cut short can still read as a program.
            confidence = 0.0 if done.reply.truncated else done.confidence
            return done.reply

        limit = min(len(text) + _SPARE_REPLY_TOKENS, _MOST_REPLY_TOKENS)
        request = Request([{"role": "user", "content": text}], max_tokens=limit)
        # The model is not trained on feedback, so a second attempt would repeat the first.
        verifier = _NotationVerifier(text, conventions, vocabulary=model.vocabulary)
        task = Task(request, verifier, attempts=1)
        translation = run_attempts(self.name, task, chat)
        translation.confidence = confidence
        if refusal := REFUSALS.get(translation.attempts[-1].reply):
            return replace(translation, message=refusal)
        if translation.program is None or confidence is None or confidence >= threshold:
            return translation
        message = (
            f"The local model is unsure: its confidence is {confidence:.0%}, and {threshold:.0%} "
            "is needed. Check its draft, reword the text, or use a larger model."
        )
        return replace(
            translation, program=None, written=None, draft=translation.program, message=message
        )


def _refusal(text: str, conventions: Conventions) -> str | None:
    if (size := len(text.encode(errors="replace"))) > MAX_TEXT_BYTES:
        return (
            f"The text has {size:,} bytes; the local model reads at most {MAX_TEXT_BYTES:,}. "
            "Give it only the sentence with the date."
        )
    letters = [letter for letter in text if letter.isalpha()]
    is_latin = 2 * sum(letter <= _LAST_LATIN_LETTER for letter in letters) >= len(letters)
    if not is_latin or conventions.language not in LANGUAGES:
        return (
            f"The local model reads only these languages: {', '.join(LANGUAGES)}. "
            "Use the grammar or an endpoint."
        )
    if terms := term_examples(text, conventions):
        return (
            f"The local model does not know the profile's term “{terms[0].text}”. "
            "Use the grammar or an endpoint."
        )
    return None
