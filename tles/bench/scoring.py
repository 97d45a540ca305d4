"""Exact verdicts, and the looser matchers of the core-date-arithmetic task."""

import json
import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal

from tles.bench.cases import Case, Keys, bounds_text
from tles.corpus.entries import Bounds
from tles.files import read_date

# An `error` is the server's fault. It is counted apart and is in no score.
Verdict = Literal["right", "wrong", "unanswered", "error"]

_NUMBER = re.compile(r"[-+]?\d+(?:\.\d+)?")
_HEDGE = re.compile(
    r"\b(?:maybe|perhaps|possibly|probably|approximately|roughly|not sure|i think|i guess"
    r"|might be|could be|it depends|cannot (?:be )?determine)",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Answer:
    """What a system said, in every form in which it can be scored."""

    bounds: Bounds | None = None
    time: str | None = None
    keys: Keys | None = None
    value: str | None = None
    # Why there is no answer.
    message: str = ""
    # A model wrote nothing usable. That is no claim that the text has no date.
    unusable: bool = False
    program: Any = None

    def text(self, case: Case) -> str:
        if case.answer is not None and self.keys:
            return json.dumps(self.keys, ensure_ascii=False)
        if self.bounds and case.value is None:
            return bounds_text(self.bounds, self.time if case.time else None)
        return self.value or ""


def verdict(case: Case, answer: Answer, label: Keys | None = None) -> Verdict:
    """`label` stands in for the case's own `answer`."""
    label = label or case.answer
    if label is not None:
        if not (answer.keys or (case.accept and answer.bounds)):
            return "unanswered"
        right = _same_keys(label, answer.keys or {}) or _day_of(answer) in (case.accept or ())
    elif case.value is not None:
        if answer.value is None:
            return "unanswered"
        right = _same_value(case.value, answer.value)
    elif answer.bounds is None:
        if answer.value is not None:
            return "wrong" if case.accept or answer.unusable else "right"
        return "unanswered" if case.accept or answer.unusable else "right"
    else:
        right = answer.bounds in (case.accept or ()) and case.time in (None, answer.time)
    return "right" if right else "wrong"


def _day_of(answer: Answer) -> Bounds | None:
    """The one day that a word problem's answer names, however it is spelled."""
    if answer.bounds is None and answer.keys and len(answer.keys) == 1:
        with suppress(ValueError):
            day = date.fromordinal(read_date(str(*answer.keys.values()), "mdy").toordinal())
            return day, day
    return answer.bounds


def _same_value(expected: str, found: str) -> bool:
    """A count may lack its unit, and a time may go on to name its zone."""
    number, _, unit = expected.partition(" ")
    if _NUMBER.fullmatch(number) and unit.isalpha() and unit.islower():
        return _plain(found) in (_plain(expected), _plain(number))
    return f"{_plain(found)} ".startswith(f"{_plain(expected)} ")


def _same_keys(label: Keys, found: Keys) -> bool:
    if len(label) == len(found) == 1:
        # Test of Time asks for one key and labels another in 150 questions.
        found = dict(zip(label, found.values(), strict=True))
    return all(key in found and _same(key, label[key], found[key]) for key in label)


def _same(key: str, expected: Any, found: Any) -> bool:
    if not isinstance(expected, list):
        return bool(_plain(expected) == _plain(found))
    wanted, given = (
        [_plain(item) for item in (items if isinstance(items, list) else [items])]
        for items in (expected, found)
    )
    return Counter(wanted) == Counter(given) if key == "unordered_list" else wanted == given


def _plain(value: Any) -> float | str:
    """3, 3.0 and "03" are one number; letter case, spacing and zero seconds do not count."""
    text = " ".join(str(value).casefold().split())
    if _NUMBER.fullmatch(text):
        return float(text)
    text = re.sub(r"^0+(?=\d+ (?:ad|bc)$|\d:\d\d)", "", text)
    return re.sub(r"^(\d+:\d\d):00$", r"\1", text)


def passes_matchers(label: Keys, answer: Answer) -> bool:
    """As the task describes them: a number within 0.5, or else every keyword; and no hedging."""
    if not answer.keys:
        return False
    said = " ".join(map(str, answer.keys.values()))
    if _HEDGE.search(said):
        return False
    wanted = [
        item for value in label.values() for item in (value if isinstance(value, list) else [value])
    ]
    if len(wanted) == 1 and isinstance(number := _plain(wanted[0]), float):
        found = _NUMBER.search(said)
        return found is not None and abs(float(found[0]) - number) <= 0.5
    keywords = (f"{item:g}" if isinstance(item, float) else str(item) for item in wanted)
    return all(keyword.casefold() in said.casefold() for keyword in keywords)
