"""What `resolve` and `evaluate` return."""

from dataclasses import replace
from datetime import date, datetime, tzinfo
from typing import Any

from tles.anchoring import Thread
from tles.engine.conventions import Conventions
from tles.engine.outcome import (
    DEFAULT_OCCURRENCES,
    Reading,
    Refusal,
    Status,
    TraceStep,
    instead_of,
    one_pass,
    other_readings,
    preferred,
    trace,
)
from tles.engine.reference import Anchor, Now
from tles.engine.values import Days, Series, Value
from tles.program import Program, Step
from tles.program.names import Grain
from tles.translate import Span, Translation

_TODAY: list[Step] = [{"op": "shift", "n": 0, "unit": "day"}]
_date = date.fromordinal
_NO_BOUNDS = dict.fromkeys(("start", "end", "start_time", "end_time", "answer"))


class Result:
    """A translation run against a reference date and conventions.

    The preferred reading is computed at once; other readings and all text when first asked for.
    """

    _first: Reading | Refusal | None = None
    _status: Status | None = None
    _readings: tuple[Reading, ...] | None = None
    _mentions: "tuple[Result, ...] | None" = None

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
        program = translation.program
        if translation.others:
            self._status = "several"
        elif program is None:
            self._status = "failed"
        elif not program["steps"]:
            self._status = "no_date"
        else:
            self._first = first = one_pass(program["steps"], now, conventions, {})
            if type(first) is Refusal:
                self._first = first = instead_of(first)
                self._status = first.status if type(first) is Refusal else None
        if fall_back and self._status == "failed":
            self.translation = replace(translation, message=self.message)
            self._status, self._first = "fallback", preferred(_TODAY, now, conventions)

    @classmethod
    def of(cls, reading: Reading) -> "Result":
        """A result with this reading as its only one."""
        run = reading.run
        # It gets its program afterwards, since the reading has run it already.
        result = cls(Translation("program", None), run.now, run.conventions)
        result.translation = Translation("program", {"steps": list(run.steps)})
        result._first, result._readings, result._status = reading, (reading,), "resolved"
        return result

    def prefer(self, reading: int) -> None:
        """Make one of `readings` the first, and so the answer."""
        others = list(self.readings)
        self._first = others.pop(reading)
        self._readings = (self._first, *others)

    @property
    def status(self) -> Status:
        if self._status is not None:
            return self._status
        first = self._first
        assert first is not None
        run = first.run
        if not run.forks:
            return "resolved"
        if run.surely_ambiguous:
            return "ambiguous"
        others = self._readings[1:] if self._readings else next(other_readings(first), None)
        self._status = "ambiguous" if others else "resolved"
        return self._status

    @property
    def start(self) -> date | None:
        first = self._first
        if type(first) is not Reading:
            return None
        # Nearly every caller reads this, nearly always of whole days.
        value = first.value
        return _date(value.start) if type(value) is Days and value.start > 0 else first.start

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
        if self._mentions is None:
            found = [replace(self.translation, others=()), *self.translation.others]
            found.sort(key=lambda translation: translation.span or (0, 0))
            results, thread = [], Thread(self.text, self._now)
            thread.look_ahead(found)
            for translation in found:
                result = Result(*thread.place(translation), self.conventions, self.text)
                results.append(result)
                if translation.span and result.value is not None:
                    thread.remember(translation.span, result.value, result)
            self._mentions = tuple(results)
        return self._mentions

    def as_anchors(self, reason: str) -> tuple[Anchor, ...]:
        """What later words can count from: this value, or each mention's, the last first."""
        found = [one for one in reversed(self.mentions) if one._status != "fallback"]
        return tuple(
            Anchor(value, f"counted from {reason}" + f", “{one.phrase}”" * bool(one.phrase), one)
            for one in found
            if (value := one.value) is not None
        )

    @property
    def anchor(self) -> "Result | None":
        """The earlier mention or previous result that this one counts from."""
        anchor = self._first.run.anchor if self._first is not None else None
        return anchor.source if anchor else None

    @property
    def is_series(self) -> bool:
        """Whether the answer is a list, a recurrence or a period's parts."""
        return isinstance(self.value, Series)

    @property
    def rrule(self) -> str | None:
        return self._first.rrule if type(self._first) is Reading else None

    def occurrences(self, limit: int = DEFAULT_OCCURRENCES) -> list[Reading]:
        """The first values of a series. Any other date is its own only occurrence.

        A text with several dates gives those of each mention in turn.
        """
        if not self.translation.others:
            return self._first.occurrences(limit) if type(self._first) is Reading else []
        found: list[Reading] = []
        for mention in self.mentions:
            found += mention.occurrences(limit - len(found))
        return found

    @property
    def zone(self) -> tzinfo:
        """The user's: the `timezone` convention, else the reference's, else this machine's."""
        return self._now.zone or self.conventions.zone()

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
        first = self._first if type(self._first) is Reading else None
        # Readings first, or `status` would replay the program by itself.
        anchor, is_series, readings = self.anchor, self.is_series, self.readings
        return {
            "status": self.status,
            **(first.bounds_dict() if first else _NO_BOUNDS),
            "grain": self.grain,
            "rrule": self.rrule,
            "occurrences": [one.bounds_dict() for one in self.occurrences()] if is_series else [],
            "readings": [reading.to_dict() for reading in readings],
            "mentions": [each.to_dict() for each in self.mentions if each is not self],
            "span": self.span and list(self.span),
            "unread": [list(span) for span in self.unread],
            "anchor": anchor
            and {"span": anchor.span and list(anchor.span), "answer": anchor.answer},
            "steps": [step.to_dict() for step in self.steps],
            "program": self.program,
            "translator": self.translator,
            "message": self.message,
            "reference": self.reference.isoformat(),
        }

    def __repr__(self) -> str:
        return f"Result({self.status}: {self.answer or self.message})"
