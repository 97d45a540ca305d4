"""What a question asks for besides its dates: keys, a format, or more than the grammar reads."""

import re

from tles.engine.values import Amount, Days, Moment
from tles.program import AnswerField
from tles.program.names import WEEKDAYS
from tles.result import Result
from tles.translate.llm.words import any_word, folded
from tles.translate.word_problems import UNITS, requested_keys

_PLACEHOLDERS = {
    "yyyy": "{YYYY}",
    "yy": "{YY}",
    "month": "{Month}",
    "mm": "{MM}",
    "dd": "{DD}",
    "d": "{D}",
    "hh:mm:ss": "{HH}:{mm}:{ss}",
    "hh:mm": "{HH}:{mm}",
}
_PART = re.compile("|".join(_PLACEHOLDERS), re.IGNORECASE)
_PATTERN = re.compile(
    rf"\b(?:(?:{_PART.pattern})[-/., ]{{0,2}}){{0,4}}(?:yyyy|yy|dd|hh:mm(?::ss)?)"
    rf"(?:[-/., ]{{0,2}}(?:{_PART.pattern})){{0,4}}\b",
    re.IGNORECASE,
)
_TEMPLATE = re.compile(r"\{[^{}]*\}|\bjson\b", re.IGNORECASE)
# A sample that shows no form of its own: "...", <your answer>, 0, null or a list.
_BLANK_SAMPLE = re.compile(r"[.…_?]*|0|null|<.*|\[.*|(?:str|int|number)\w*")
_LENGTH_KEYS = ("years", "months", "weeks", "days", "hours", "minutes", "seconds")
# Words that can change what is asked: another number, unit or zone, a way of counting, a format.
_WEIGHTY = any_word(
    rf"""\d+\w*, {UNITS}, (?:week ?day|week|month|quarter|year|hour|minute|weekend|holiday)s?,
    (?:{"|".join(WEEKDAYS)})s?, business, leap, what time, age, how (?:many|long|old), count\w*,
    inclu\w+, exclu\w+, except, unless, skip\w*, ignor\w+, round\w*, assum\w+, instead, plus,
    minus, y{{2,4}}, m{{2,4}}, d{{2,4}}, hh, \w+/\w+, unix, epoch, words, yes, true"""
)
_YES_OR_NO = re.compile(r"(?:^|[.?!] )\s*(?:is|was|are|were|does|did|will)\b[^.?!]*\?")


def requested_fields(question: str) -> list[AnswerField] | None:
    """The answer's shape where the question spells it out, as in {"date": "dd/mm/yyyy"},
    {"hours": ..., "minutes": ...} or "as MM/DD/YYYY". None where it takes a model to tell."""
    patterns = set(_PATTERN.findall(_TEMPLATE.sub(" ", question)))
    keys = requested_keys(question) or ["answer"] * bool(patterns)
    if len(patterns) > 1 or (patterns and len(keys) > 1):
        return None
    fields: list[AnswerField] = []
    for key in keys:
        found = re.search(rf"""{re.escape(key)}["']\s*:\s*(?:["']([^"']*)|([^,}}]*))""", question)
        sample = (found[1] or found[2] or "").strip() if found else ""
        pattern = next(iter(patterns), sample.strip("<>"))
        if _PATTERN.fullmatch(pattern):
            template = _PART.sub(lambda part: _PLACEHOLDERS[part[0].lower()], pattern)
        elif key in _LENGTH_KEYS:
            template = f"{{{key}}}"
        elif len(keys) == 1 and _BLANK_SAMPLE.fullmatch(sample) and not _PATTERN.search(sample):
            template = "{list}" if sample.startswith("[") else "{value}"
        else:
            return None
        fields.append({"key": key, "format": template})
    return fields


def without_shape(text: str) -> str:
    """Without the templates and patterns that `requested_fields` reads."""
    return _PATTERN.sub("", _TEMPLATE.sub("", text))


def overlooked(result: Result, instructions: str) -> str | None:
    """Words outside the grammar's phrase that may change the answer, so that it is no answer."""
    start, end = result.span or (0, len(result.text))
    if yes_or_no := _YES_OR_NO.search(folded(result.text)):
        return yes_or_no[0].strip(".! ")
    fields = (result.program or {"steps": []}).get("answer", ())
    # "weekday" asks for a part of the date, unless its format says which.
    keys = [field["key"] for field in fields if field["format"] == "{value}"]
    rest = " | ".join([result.text[:start], result.text[end:], instructions, *keys])
    weighty = (word[0] for word in _WEIGHTY.finditer(folded(rest)))
    return next((word for word in weighty if word.removesuffix("s") != _unit(result)), None)


def _unit(result: Result) -> str | None:
    """What the result is a case of: "what year" is answered by a year."""
    if result.program and (last := result.program["steps"][-1])["op"] == "get":
        return last["field"].removeprefix("iso_")
    if isinstance(result.value, Moment):
        return "what time"
    return result.value.unit if isinstance(result.value, Amount | Days) else None
