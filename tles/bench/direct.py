"""The baseline: the model works out the answer itself."""

from collections.abc import Sequence
from datetime import date
from time import perf_counter
from typing import Any

from tles.api import read_reference
from tles.bench.task import Setting, Timed
from tles.engine.conventions import DEFAULTS, Conventions
from tles.program import ProgramError
from tles.program.schema import Schema, object_schema
from tles.scoring import Answer, Case
from tles.translate.llm import Chat, Reply, Request, first_json_object
from tles.translate.word_problems import requested_keys

_TOKENS = 200
_REASONING_TOKENS = 1200

_DATES = """\
Work out the date or period that the user's text names. Reply with one JSON object. "start" is its \
first day and "end" its last, as YYYY-MM-DD; they are equal for one day. Add the time, as in \
YYYY-MM-DD HH:MM, only if the text states one. Use null for an open side, and for both if the \
text names no date or one that does not exist.
Unless the user's settings differ: weeks start on Monday; a bare weekday or month is the one in \
this week or year, unless the tense says otherwise; "next Friday" is the closest after today; \
"last month" is the calendar month; "the last 30 days" and "since" end today; "before" and \
"after" exclude the named period."""
_QUESTIONS = """\
Answer the question. Reply with one JSON object that has the keys that the question names, or else \
"answer"."""
_ONE_DATE = 'Answer the question. Reply with one JSON object whose "date" is YYYY-MM-DD.'
_REASON = 'Begin the object with "explanation": your reasoning, step by step.'
_DO_NOT_REASON = "Give no explanation, even if one is asked for."

_DAY = {"type": "string", "pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}( [0-9]{2}:[0-9]{2})?$"}
_DAY_OR_NULL = {"anyOf": [_DAY, {"type": "null"}]}
_TEXT = {"type": "string"}
_ANY_VALUE = {"anyOf": [_TEXT, {"type": "number"}, {"type": "array", "items": _TEXT}]}


class DirectSolver:
    settings: Sequence[Setting] = ({},)

    def __init__(self, options: Setting, reasoning: bool) -> None:
        self._base, self._reasoning = DEFAULTS.updated(options), reasoning

    def versions(self) -> dict[str, str]:
        return {}

    def takes(self, case: Case) -> bool:
        return not (case.wants_every_mention or case.all or case.rrule)

    def answers(self, case: Case, chat: Chat) -> Sequence[Timed]:
        started = perf_counter()
        reply = chat(direct_request(case, case.conventions_over(self._base), self._reasoning))
        return [Timed(direct_answer(case, reply), perf_counter() - started)]


def direct_request(case: Case, conventions: Conventions, reasoning: bool) -> Request:
    """The reply is held to a schema, as a program is, so that neither side loses on syntax."""
    today = read_reference(case.reference)
    context = f"Today is {today:%A} {case.reference}."
    if case.anchor:
        context += f" The date that was last spoken of is {case.anchor}."
    task = _QUESTIONS if case.is_question else _DATES
    fields: dict[str, Schema]
    if case.is_question and case.accept and not requested_keys(case.text):
        task, text, fields = _ONE_DATE, case.text, {"date": _DAY}
    elif case.is_question:
        fields = dict.fromkeys(_keys(case), _ANY_VALUE)
        text = case.text if case.states_today else f"{context}\n{case.text}"
    else:
        fields = {"start": _DAY_OR_NULL, "end": _DAY_OR_NULL}
        settings = {"locale": conventions.locale, **conventions.options()}
        listed = ", ".join(f"{name} {value}" for name, value in settings.items())
        text = f"{context} Settings: {listed}.\nText: {case.text}"
    schema = {"explanation": _TEXT, **fields} if reasoning else fields
    return Request(
        [
            {"role": "system", "content": f"{task}\n{_REASON if reasoning else _DO_NOT_REASON}"},
            {"role": "user", "content": text},
        ],
        object_schema(dict(schema), list(schema)),
        _REASONING_TOKENS if reasoning else _TOKENS,
    )


def _keys(case: Case) -> list[str]:
    if case.answer and len(case.answer) > 1:
        return list(case.answer)
    return requested_keys(case.text)[:1] or list(case.answer or ["answer"])


def direct_answer(case: Case, reply: Reply) -> Answer:
    try:
        found = first_json_object(reply.text)
    except ProgramError as error:
        cause = "the reply was cut off at the token limit" if reply.truncated else str(error)
        return Answer(refused=True, evasive=True, message=reply.refusal or cause)
    keys = {key: value for key, value in found.items() if key != "explanation"}
    if case.is_question:
        keys = {key: value for key, value in keys.items() if value is not None}
        value = str(*keys.values()) if len(keys) == 1 else None
        return Answer(keys=keys, value=value, refused=not keys)
    if "start" not in keys:
        return Answer(refused=True, evasive=True, message="the reply has no start")
    start, end = keys["start"], keys.get("end", keys["start"])
    if start is None and end is None:
        return Answer(message="the model found no date")
    try:
        return Answer(bounds=(_bound(start), _bound(end)))
    except ValueError:
        return Answer(value=f"{start} to {end}"[:80], broken=True)


def _bound(value: Any) -> date | None:
    return None if value is None else read_reference(str(value))
