"""What a system said, in every form in which it can be scored."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from tles.ask import answer_of
from tles.engine.outcome import Reading
from tles.result import Result
from tles.scoring.case import Bounds, Case, Keys, bounds_text
from tles.translate import Span

# A series is judged by this many of its occurrences.
OCCURRENCES = 12

_REFUSALS = ("several", "failed", "impossible", "unanswerable")


@dataclass(frozen=True, slots=True)
class Answer:
    """With no field set, it says that the text has no date."""

    # The first reading. A bound is a `datetime` where it has a time of day.
    bounds: Bounds | None = None
    occurrences: tuple[Bounds, ...] = ()
    rrule: str | None = None
    keys: Keys | None = None
    value: str | None = None
    # For a case that wants every mention, or has separate dates.
    mentions: tuple["Mention", ...] = ()
    # The system says that there is no single answer.
    refused: bool = False
    # A refusal that earns nothing even where no date is right: the system claimed several, or
    # wrote nothing usable.
    evasive: bool = False
    # It gave a date that does not exist, or crashed where it promises a status.
    broken: bool = False
    message: str = ""
    program: Any = None

    @property
    def is_given(self) -> bool:
        return bool(self.bounds or self.rrule or self.value or self.keys)

    def text(self, case: Case) -> str:
        if self.mentions:
            return "; ".join(
                f"“{case.text[slice(*span)]}”: {said._alone() or 'refused'}"
                for span, said in self.mentions
            )
        if case.answer is not None and self.keys:
            return json.dumps(self.keys, ensure_ascii=False)
        return self.rrule if case.rrule and self.rrule else self._alone()

    def _alone(self) -> str:
        return self.value or (bounds_text(self.bounds) if self.bounds else "")


class Mention(NamedTuple):
    span: Span
    answer: Answer


def answer_from(result: Result, case: Case | None = None) -> Answer:
    """What takes time to build, such as a series' values, is built only if `case` wants it."""
    translation, status = result.translation, result.status
    occurrences = result.occurrences(OCCURRENCES) if case and case.all else ()
    return Answer(
        bounds=_bounds(result),
        occurrences=tuple(filter(None, map(_bounds, occurrences))),
        rrule=result.rrule if case and case.rrule else None,
        keys=_keys(result) if case and case.answer is not None else None,
        value=exact_text(result) if case and case.values else result.answer,
        mentions=_parts(result, case) if case and case.separate else (),
        refused=status in _REFUSALS,
        evasive=status == "several" or (status == "failed" and bool(translation.attempts)),
        message="" if result.answer else result.message,
        program=translation.program or translation.draft,
    )


def _parts(result: Result, case: Case) -> tuple[Mention, ...]:
    wanting_values = case.model_copy(update={"separate": (), "values": ("",)})
    return tuple(_mention(part, wanting_values) for part in result.mentions)


def _mention(result: Result, case: Case | None = None) -> Mention:
    """A result that has no place stands for the whole text."""
    return Mention(result.span or (0, len(result.text)), answer_from(result, case))


def exact_text(found: Result | Reading) -> str | None:
    """The answer, but a list or series by its first occurrences, which no wording changes."""
    if not (first := found.occurrences(OCCURRENCES + 1)) or len(first) == 1:
        return found.answer
    return "; ".join(
        [*(one.answer for one in first[:OCCURRENCES]), *"…" * (len(first) > OCCURRENCES)]
    )


def answer_from_all(results: Iterable[Result]) -> Answer:
    """From `find_all`."""
    return Answer(mentions=tuple(_mention(one) for one in results if one.status != "no_date"))


def labelled_by(label: Result, id: str, text: str, reference: str) -> Case:
    """A case whose label was written as a program."""
    bounds = _bounds(label)
    return Case(
        id=id,
        text=text,
        reference=reference,
        locale=label.conventions.locale,
        options=label.conventions.options(),
        accept=(bounds,) if bounds else (),
        values=(label.answer,) if label.answer and not bounds else (),
        answer=_keys(label) if label.program and "answer" in label.program else None,
    )


def _bounds(found: Result | Reading) -> Bounds | None:
    start, end = found.start_time or found.start, found.end_time or found.end
    return (start, end) if start or end else None


def _keys(result: Result) -> Keys | None:
    keys = {key: said for key, said in answer_of(result).items() if key != "explanation"}
    return None if keys == {"answer": None} else keys
