"""Answer a word problem in the JSON shape that it asks for. Code writes all of the answer."""

import re
from dataclasses import replace
from typing import Any

from tles.api import Reference, replay, resolve, translate
from tles.ask.instructions import overlooked, requested_fields, without_shape
from tles.engine.conventions import Conventions
from tles.engine.errors import UnanswerableError
from tles.engine.shape import shaped
from tles.engine.values import Amount, Names, Schedule, Value
from tles.limits import MAX_TEXT_CHARS
from tles.program import AnswerField, ProgramError
from tles.result import Result
from tles.translate import Translation, Translator
from tles.translate.choose import Auto, auto_with, get_translator
from tles.translate.grammar import GRAMMAR
from tles.translate.word_problems import requested_keys, split_instructions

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
    return answer_of(_answered(question, reference, conventions, translator))


def solve(
    question: str,
    reference: Reference = None,
    conventions: Conventions | None = None,
    translator: str | Translator = "auto",
) -> Result:
    """`resolve`, for a text that may end in instructions on the shape of the answer."""
    if _grammar_first(translator) and split_instructions(question)[1]:
        return _answered(question, reference, conventions, translator)
    return resolve(question, reference, conventions, translator)


def _answered(
    question: str,
    reference: Reference,
    conventions: Conventions | None,
    translator: str | Translator,
) -> Result:
    """The grammar's answer if it has read the whole question, and else a model's."""
    if len(question) > MAX_TEXT_CHARS:
        return resolve(question, reference, conventions, translator)
    fields = requested_fields(question)
    if auto := _grammar_first(translator):
        result = _by_grammar(question, fields, reference, conventions)
        instructed = bool(split_instructions(question)[1])
        translation = auto.settle(question, result.conventions, result.translation, instructed)
        if translation is result.translation:
            return result
    else:
        translation = translate(question, conventions, translator)
    return replay(_with_shape(translation, fields), reference, conventions, question)


def _grammar_first(translator: str | Translator) -> Auto | None:
    chosen = get_translator(translator) if isinstance(translator, str) else translator
    if chosen is GRAMMAR:
        return auto_with(None)
    return chosen if isinstance(chosen, Auto) else None


def _by_grammar(
    question: str,
    fields: list[AnswerField] | None,
    reference: Reference,
    conventions: Conventions | None,
) -> Result:
    words, instructions = map(without_shape, split_instructions(question))
    translation = _with_shape(translate(words, conventions, "grammar"), fields)
    result = replay(translation, reference, conventions, words)
    if result.status == "no_date":
        # Without its instructions, a problem on lengths alone would pass for a text with no date.
        return resolve(question, reference, conventions, "grammar") if instructions else result
    if translation.others:
        cause = "The question has several dates, which the grammar does not combine."
    elif translation.program is None:
        cause = translation.message
    elif unread := overlooked(result, instructions):
        cause = f"The grammar reads “{result.phrase}”, but not “{unread}”."
    elif fields is None or not _fits(result.value, fields):
        cause = "The grammar cannot give the shape that is asked for."
    else:
        return result
    failure = Translation(translation.translator, None, cause)
    return replay(failure, reference, conventions, question)


def _with_shape(translation: Translation, fields: list[AnswerField] | None) -> Translation:
    program = translation.program
    if not fields or program is None or "answer" in program:
        return translation
    return replace(translation, program={**program, "answer": fields})


def _fits(value: Value | None, fields: list[AnswerField]) -> bool:
    """A range has no one day to put in a format, yet the question may well have an answer."""
    try:
        return value is None or shaped(value, fields) is not None
    except (ProgramError, UnanswerableError):
        return False


def answer_of(result: Result) -> dict[str, Any]:
    """The result as `ask` gives it."""
    program = result.program
    if program is None or result.status in ("failed", "no_date", "fallback"):
        return {"explanation": result.message, "answer": None}
    fields: list[AnswerField] = program.get("answer", [])
    if len(fields) == 1 and len(asked := requested_keys(result.text)) == 1:
        fields = [{"key": asked[0], "format": fields[0]["format"]}]
    lines = [f"{step.number}. {step.description}: {step.after}." for step in result.steps]
    if result.value is None:
        reason = result.message
    elif fields and result.readings[0].needs_the_time:
        reason = "the time of day is not known, and the day depends on it"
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
