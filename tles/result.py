"""What `resolve` and `evaluate` return."""

from dataclasses import replace
from datetime import date, datetime
from typing import Any

from tles.engine.conventions import Conventions
from tles.engine.outcome import (
    Reading,
    Refusal,
    Status,
    TraceStep,
    other_readings,
    preferred,
    trace,
)
from tles.engine.run import Now
from tles.engine.values import Value
from tles.program import Program, Step
from tles.program.names import Grain
from tles.translate import Span, Translation

_TODAY: list[Step] = [{"op": "shift", "n": 0, "unit": "day"}]


class Result:
    """A translation run against a reference date and conventions.

    The preferred reading is computed at once; other readings and all text when first asked for.
    """

    __slots__ = ("_first", "_now", "_readings", "_status", "conventions", "text", "translation")

    def __init__(
        self,
        translation: Translation,
        now: Now,
        conventions: Conventions,
        text: str = "",
        fall_back: bool = False,
    ) -> None:
        self.translation = translation
        self.conventions = conventions
        self.text = text
        self._now = now
        self._readings: tuple[Reading, ...] | None = None
        self._first: Reading | Refusal | None = None
        self._status: Status | None = None
        program = translation.program
        if translation.others:
            self._status = "several"
        elif program is None:
            self._status = "failed"
        elif not program["steps"]:
            self._status = "no_date"
        else:
            self._first = first = preferred(program["steps"], now, conventions)
            if type(first) is Refusal:
                self._status = first.status
        if fall_back and self._status == "failed":
            self.translation = replace(translation, message=self.message)
            self._status, self._first = "fallback", preferred(_TODAY, now, conventions)

    @property
    def status(self) -> Status:
        if self._status is None:
            first = self._first
            assert first is not None
            if self._readings is not None:
                several = len(self.readings) > 1
            else:
                several = first.run.surely_ambiguous or bool(
                    first.run.forks and next(other_readings(first), None)
                )
            self._status = "ambiguous" if several else "resolved"
        return self._status

    @property
    def start(self) -> date | None:
        return self._first.start if type(self._first) is Reading else None

    @property
    def end(self) -> date | None:
        return self._first.end if type(self._first) is Reading else None

    @property
    def start_time(self) -> datetime | None:
        return self._first.start_time if type(self._first) is Reading else None

    @property
    def end_time(self) -> datetime | None:
        return self._first.end_time if type(self._first) is Reading else None

    @property
    def grain(self) -> Grain | None:
        return self._first.grain if type(self._first) is Reading else None

    @property
    def value(self) -> Value | None:
        return self._first.value if type(self._first) is Reading else None

    @property
    def answer(self) -> str | None:
        """The final value as text, whatever its kind."""
        return self._first.answer if type(self._first) is Reading else None

    @property
    def readings(self) -> tuple[Reading, ...]:
        """Every reading, the preferred first."""
        if self._readings is None:
            first = self._first
            self._readings = (first, *other_readings(first)) if type(first) is Reading else ()
        return self._readings

    @property
    def mentions(self) -> tuple["Result", ...]:
        """A result for each separate date in the text, in the text's order."""
        if not self.translation.others:
            return () if self._status == "no_date" else (self,)
        found = [replace(self.translation, others=()), *self.translation.others]
        found.sort(key=lambda translation: translation.span or (0, 0))
        return tuple(Result(each, self._now, self.conventions, self.text) for each in found)

    @property
    def unread(self) -> tuple[Span, ...]:
        """Where the words stand that may be temporal and were not read."""
        translations = (self.translation, *self.translation.others)
        return tuple(sorted(span for each in translations for span in each.unread))

    @property
    def steps(self) -> tuple[TraceStep, ...]:
        """The steps of the preferred reading, or those that ran before one was refused."""
        return trace(self._first.run) if self._first is not None else ()

    @property
    def program(self) -> Program | None:
        return None if self.translation.others else self.translation.program

    @property
    def translator(self) -> str:
        return self.translation.translator

    @property
    def reference(self) -> date:
        return date.fromordinal(self._now.day)

    @property
    def span(self) -> Span | None:
        """Where the expression stands in the text, if the translator knows."""
        return self.translation.span

    @property
    def phrase(self) -> str:
        return self.text[slice(*self.span)] if self.span else self.text

    @property
    def message(self) -> str:
        if isinstance(self._first, Refusal):
            return self._first.message
        if self._status == "fallback":
            return f"Fell back to the reference date. {self.translation.message}"
        if self._status == "several":
            phrases = ", ".join(f"“{mention.phrase}”" for mention in self.mentions)
            return f"The text holds several dates, and none is chosen: {phrases}."
        if self.translation.message:
            return self.translation.message
        if self.status == "no_date":
            return "The text names no date."
        if self.status == "ambiguous":
            return f"The words allow {len(self.readings)} readings; the first is preferred."
        return ""

    def to_dict(self) -> dict[str, Any]:
        """JSON data, with the attributes' names as keys."""
        start, end, readings = self.start, self.end, self.readings
        return {
            "status": self.status,
            "start": start and start.isoformat(),
            "end": end and end.isoformat(),
            "start_time": self.start_time and self.start_time.isoformat(),
            "end_time": self.end_time and self.end_time.isoformat(),
            "grain": self.grain,
            "answer": self.answer,
            "unread": [list(span) for span in self.unread],
            "mentions": [each.to_dict() for each in self.mentions if each is not self],
            "readings": [reading.to_dict() for reading in readings],
            "steps": [step.to_dict() for step in self.steps],
            "program": self.program,
            "translator": self.translator,
            "message": self.message,
            "reference": self.reference.isoformat(),
        }

    def __repr__(self) -> str:
        return f"Result({self.status}: {self.answer or self.message})"
