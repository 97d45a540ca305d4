"""Answer a word problem in the JSON shape that it asks for. Code writes all of the answer."""

import re
from dataclasses import replace
from typing import Any

from tles.api import Reference, replay, resolve, translate
from tles.engine.conventions import Conventions
from tles.engine.errors import UnanswerableError
from tles.engine.shape import shaped
from tles.engine.values import Amount, Names, Schedule, Value
from tles.limits import MAX_TEXT_CHARS
from tles.program import AnswerField, ProgramError
from tles.result import Result
from tles.translate import Translation, Translator
from tles.translate.choose import GET_A_MODEL, configured_model
from tles.translate.llm.word_problems import requested_fields, split_instructions

_NO_ANSWER = "unanswerable"


def ask(
    question: str,
    reference: Reference = None,
    conventions: Conventions | None = None,
    translator: str | Translator = "auto",
) -> dict[str, Any]:
    """`explanation`, and `answer` or the keys that the question names.

    If the question cannot be read, `answer` is None and `explanation` says why and what to do.
    """
    return answer_of(solve(question, reference, conventions, translator))


def solve(
    question: str,
    reference: Reference = None,
    conventions: Conventions | None = None,
    translator: str | Translator = "auto",
) -> Result:
    """`resolve`, for a text that may end in instructions on the shape of the answer."""
    if translator not in ("auto", "grammar") or len(question) > MAX_TEXT_CHARS:
        return resolve(question, reference, conventions, translator)
    words, instructions = split_instructions(question)
    if not instructions:
        return resolve(question, reference, conventions, translator)
    # Instructions can change the answer in ways that only a model reads.
    if translator == "auto" and (model := configured_model()) and model.name != "local":
        return resolve(question, reference, conventions, model)
    translation = translate(words, conventions, "grammar")
    fields = requested_fields(instructions)
    if translation.program and fields is not None:
        translation = replace(translation, program={**translation.program, "answer": fields})
    else:
        cause = translation.message or "The grammar cannot give the shape that is asked for."
        translation = Translation(translation.translator, None, f"{cause} {GET_A_MODEL}")
    return replay(translation, reference, conventions, question)


def answer_of(result: Result) -> dict[str, Any]:
    """The result as `ask` gives it."""
    program = result.program
    if program is None or result.status in ("failed", "no_date", "fallback"):
        return {"explanation": result.message, "answer": None}
    fields: list[AnswerField] = program.get("answer", [])
    lines = [f"{step.number}. {step.description}: {step.after}." for step in result.steps]
    if result.value is None:
        reason = result.message
    else:
        lines += [f"Another reading, {r.reason}: {r.answer}." for r in result.readings[1:]]
        try:
            return {"explanation": " ".join(lines), **_keys(result.value, result.answer, fields)}
        except UnanswerableError as error:
            reason = str(error)
        except ProgramError as error:
            return {"explanation": " ".join([*lines, _sentence(str(error))]), "answer": None}
    keys = [field["key"] for field in fields] or ["answer"]
    verdict = dict.fromkeys(keys, program.get("otherwise", _NO_ANSWER))
    return {"explanation": " ".join([*lines, _sentence(reason)]), **verdict}


def _keys(value: Value, text: str | None, fields: list[AnswerField]) -> dict[str, Any]:
    if fields:
        return shaped(value, fields)
    if isinstance(value, Amount | Schedule | Names):
        several = isinstance(value, Names) and len(value.names) != 1
        return shaped(value, [{"key": "answer", "format": "{list}" if several else "{value}"}])
    return {"answer": text}


def _sentence(clause: str) -> str:
    return re.sub(r"\.?$", ".", clause[:1].upper() + clause[1:], count=1)
