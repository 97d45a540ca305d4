"""Check that a program's numbers and dates come from the text, not from the model's arithmetic."""

import re
from collections.abc import Iterator, Mapping
from typing import Any
from unicodedata import numeric

from tles.engine.conventions import DEFAULTS, Conventions
from tles.program import REFERENCE_FIELDS, Program, ProgramError
from tles.program.arithmetic_steps import DURATION_FIELDS
from tles.program.clock import SAME_TIME, read_clock, read_stretch
from tles.program.placeholders import PLACEHOLDER
from tles.program.schema import Form
from tles.translate.llm.stated import Stated, stated_in
from tles.translate.llm.words import any_word, folded
from tles.translate.word_problems import requested_key_sets, requested_keys

_COUNTS = ("n", "count", "times", "per", "every", *DURATION_FIELDS)
_REFERENCES = (*REFERENCE_FIELDS, "items", "when", "lean")
# "On the hour", "on the half hour" and "on the quarter hour".
_MEETING_GRIDS = (15, 30, 60)
_MOST_OF_A_FEW = 5
# How many of a smaller unit make a larger one.
_CONVERSIONS = (3, 7, 12, 24, 30, 60, 365)
_OFFSET = re.compile(r"[+-](\d\d?):?(\d\d)?\)?$")
_CENTURY = any_word("century, siecle, jahrhunderts?, siglo, secolo, seculo, eeuw")
# Shorter ones are signs, such as the T of an ISO time or the h of "2h".
_LONG_WORD = re.compile(r"[^\W\d_]{3,}")
_ADVICE = "Copy what the text says, and let the steps do the arithmetic"


def check_grounding(
    program: Program,
    text: str,
    terms: Mapping[str, Program],
    form: Form = "steps",
    conventions: Conventions = DEFAULTS,
) -> None:
    """Raises `ProgramError`, naming the first value that the text does not give."""
    stated = stated_in(text, conventions)
    from_terms = [
        _facts(step)
        for term, meaning in terms.items()
        if stated.has(term)
        for step in meaning["steps"]
    ]
    # The grammar knows idioms and languages that the checks below do not.
    read = (mention.program["steps"] for mention in stated.mentions if mention.program)
    vouched = from_terms + [_facts(step) for steps in read for step in steps]
    for number, step in enumerate(program["steps"], 1):
        if _facts(step) in vouched:
            continue
        for name, value in _values(step):
            if _is_stated(name, value, step, stated) or _may_be_in_words(name, value, stated):
                continue
            if form == "steps":
                where = f"step {number} ({step['op']}): {name}"
            elif _paper_needs(name, value, step, stated):
                continue
            else:
                where = "the delay" if name == "n" else f"the {name}"
            raise ProgramError(f"{where} {value} is not in the text. {_ADVICE}")
    if form == "steps":
        _check_answer(program, stated)


def _facts(step: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in step.items() if name not in _REFERENCES}


def _values(step: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, value in step.items():
        if name == "people":
            for person in value:
                stretches = (*person.get("free", ()), *person.get("busy", ()))
                yield from (("stretch", stretch) for stretch in stretches)
        elif isinstance(value, list):
            yield from ((name, one) for one in value)
        else:
            yield name, value


def _is_stated(name: str, value: Any, step: Mapping[str, Any], stated: Stated) -> bool:
    if step["op"] == "epoch":
        return name != "n" or str(abs(value)).removesuffix(".0") in stated.folded
    if name == "nth" or (name in _COUNTS and (name != "months" or step["op"] == "duration")):
        return _is_stated_count(name, value, step, stated)
    if name == "year":
        return _is_stated_year(value, stated)
    if name in ("day", "pair"):
        leap_day = value == 29 and stated.has_leap_day
        return value in stated.numbers or leap_day or (value == 1 and "label" in step)
    if name == "month":
        return stated.has_month(value) or (step["op"] == "month" and stated.has_season)
    # A label may be the answer, so it must be no name of the model's own.
    if name == "label":
        return any(map(stated.has, re.findall(r"\w+", folded(value)))) or stated.has(value)
    if name == "weekday":
        return stated.has_weekday(value)
    if name == "weekdays":
        return stated.has_weekday_among(value)
    if name == "months":
        return stated.has_month_among(value)
    if name == "at" and value != SAME_TIME:
        clock = read_clock(value)
        return stated.has_time(clock.seconds) or (not clock.exists and value in stated.text)
    # The hours of "morning" or "evening" are the model's to choose.
    if name in ("stretch", "within") and step["op"] != "sometime":
        return all(stated.has_time(clock.seconds) for clock in read_stretch(value))
    # An offset from memory would miss daylight saving; the zone's name does not.
    if name == "zone" and (offset := _OFFSET.search(value)):
        hours, minutes = int(offset[1]), int(offset[2] or 0)
        return not {hours, hours * 100 + minutes}.isdisjoint({0, *stated.numbers})
    return True


def _may_be_in_words(name: str, value: Any, stated: Stated) -> bool:
    """In a language whose words are unknown here, only arithmetic on its digits is evident."""
    if not stated.is_foreign or name in ("label", "zone"):
        return False
    if name == "year":
        # A year in words is rare, unlike one made up. Chinese numerals are one sign a digit.
        signs = "".join(f"{numeric(char, -1):.0f}" for char in stated.text)
        return str(value) in signs
    if name not in _COUNTS or isinstance(value, str):
        return True
    return not any(abs(value) == n * factor for n in stated.numbers for factor in _CONVERSIONS)


def _is_stated_count(name: str, count: float, step: Mapping[str, Any], stated: Stated) -> bool:
    if step.get("about") and abs(count) <= _MOST_OF_A_FEW and not stated.numbers - {1, 2}:
        return True
    unit = name.removesuffix("s") if name in DURATION_FIELDS else step.get("unit")
    if stated.has_count(count, unit):
        return True
    if step["op"] == "slots":
        # Slots count in minutes only, whatever unit the text uses.
        grid = name == "every" and count in _MEETING_GRIDS
        return grid or any(
            stated.has_count(hours, "hour") and stated.has_count(count - 60 * hours, "minute")
            for hours in range(int(count) // 60 + 1)
        )
    # "The latter half".
    return step["op"] == "nth" and count == 2 and unit == "half"


def _is_stated_year(year: int, stated: Stated) -> bool:
    if year in stated.numbers:
        return True
    if _CENTURY.search(stated.folded) and year % 100 <= 1 and year // 100 + 1 in stated.numbers:
        return True
    # '24, FY24, 3/4/24 and "the 90s" may be written out; the 24 of "March 24" may not.
    short = f"{year % 100:02}"
    marked = rf"(?:'|(?<![a-z])(?:[fc]y|[qh]\d?) ?|\d[/.-]){short}(?!\d)|(?<!\d){short}(?:'?s|er)\b"
    return 1900 <= year < 2100 and bool(re.search(marked, stated.folded))


def _paper_needs(name: str, value: Any, step: Mapping[str, Any], stated: Stated) -> bool:
    """The paper's form says "Q3" with month names, "2024" as 1 January, and the third Wednesday
    or the last 30 days with a delay that is one less."""
    if name == "n":
        return step["unit"] in ("day", "week", "iso_week") and abs(value) + 1 in stated.numbers
    if step["op"] == "month":
        return True
    year_end = (step.get("month"), step.get("day")) == ("december", 31)
    return name in ("month", "day") and (value in (1, "january") or year_end)


def _check_answer(program: Program, stated: Stated) -> None:
    fields = program.get("answer", ())
    asked = requested_keys(stated.text)
    if asked and not fields and asked != ["answer"]:
        raise ProgramError(
            f'add "answer", with the keys that the question names: {", ".join(asked)}'
        )
    for field in fields:
        key = field["key"]
        named = re.search(rf"(?<!\w){re.escape(folded(key))}(?!\w)", stated.folded)
        if key == "explanation" or not (named or key == "answer"):
            raise ProgramError(f"answer: leave out the key {key!r}; give only those of the result")
        literal = PLACEHOLDER.sub(" ", field["format"])
        if own := next((w for w in _LONG_WORD.findall(folded(literal)) if not stated.has(w)), None):
            raise ProgramError(f"answer: a format holds placeholders, not the word {own!r}")
        if re.search("[1-9]", literal):
            raise ProgramError(
                f"answer: a format holds placeholders, not digits; found {field['format']!r}"
            )
    keys = {field["key"] for field in fields}
    # Code can put a lone "answer" under the one key that is asked for.
    allowed = requested_key_sets(stated.text) + [{"answer"}] * (len(asked) == 1)
    if asked and keys and keys not in allowed:
        raise ProgramError(f"answer: give just the keys that are asked for: {', '.join(asked)}")
    if (word := program.get("otherwise")) and folded(word) not in f"unanswerable {stated.folded}":
        raise ProgramError(f"otherwise: the question does not ask for {word!r}; leave it out")
