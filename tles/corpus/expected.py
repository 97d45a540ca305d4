"""A label: the right answer for a phrase, and how a result is held against it."""

import json
from collections.abc import Sequence
from datetime import date, datetime, time
from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, PlainValidator, model_validator

from tles.ask import answer_of
from tles.engine.civil import DAY, to_date
from tles.engine.outcome import Reading
from tles.engine.text import value_text
from tles.engine.values import Days, Moment, OpenDays, Times
from tles.program.reader import read_program
from tles.result import Result
from tles.scoring import Accepted, Bounds, Case, exact_text

MAX_SEPARATE_DATES = 50

ExpectedStatus = Literal[
    "resolved", "ambiguous", "several", "no_date", "impossible", "unanswerable"
]
OptionalProgram = Annotated[
    Any, PlainValidator(lambda source: None if source is None else read_program(source))
]


def _is_plain_days(reading: Reading) -> bool:
    """Whether `start` and `end` say all of it. They cannot hold a day before AD 1."""
    if isinstance(reading.value, OpenDays):
        return bool(reading.start or reading.end)
    return isinstance(reading.value, Days) and reading.start is not None


def bounds_of(reading: Reading) -> Bounds | None:
    starts_bc = isinstance(reading.value, Days) and reading.start is None
    return (
        (reading.start, reading.end) if (reading.start or reading.end) and not starts_bc else None
    )


def _says(reading: Reading, value: str) -> bool:
    """A time may go on to name its zone."""
    text = exact_text(reading) or ""
    return text == value or (isinstance(reading.value, Moment) and text.startswith(f"{value} "))


class Label(Accepted):
    """It has the corpus's field names. Dates picked on a calendar have no program."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    program: OptionalProgram = None
    status: ExpectedStatus
    answer: dict[str, Any] | None = None
    # With the status `several`, a label for each of the text's dates.
    separate: Annotated[tuple["Label", ...], Field(max_length=MAX_SEPARATE_DATES)] = ()

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if any(isinstance(bound, datetime) for bounds in self.accept for bound in bounds):
            # A case file may give minutes as bounds. One spelling keeps equal labels equal.
            timed = Label.either([clock_label(*bounds) for bounds in self.accept])
            self.__dict__.update(accept=timed.accept, values=self.values or timed.values)
        for start, end in self.accept:
            if start and end and end < start:
                raise ValueError(f"the end {end} is before the start {start}")
        if (self.status == "several") != (len(self.separate) > 1) or len(self.separate) == 1:
            raise ValueError("the status several, and no other, has two or more separate labels")
        if any(one.status in ("several", "no_date") for one in self.separate):
            raise ValueError("each separate label must name one date")
        if self.separate and self.program:
            raise ValueError("the status several has no program; each separate label has its own")
        if not self.has_value:
            if self.accept:
                raise ValueError(f"the status {self.status} allows no dates")
        elif not (self.accept or self.answer or self.values):
            raise ValueError(f"the status {self.status} needs dates, a value or a program")
        return self

    @classmethod
    def of(cls, result: Result, readings: Sequence[Reading] | None = None) -> "Label":
        """The label that says `result` is right, in all its readings or only those given.

        Raises `ValueError` for a failed result.
        """
        program, status = result.program, result.status
        if status == "several":
            return cls.of_each([cls.of(mention) for mention in result.mentions])
        if program is None or status == "failed" or status == "fallback":
            raise ValueError(result.message)
        chosen = result.readings if readings is None else readings
        fields: dict[str, Any] = {"status": status}
        if chosen:
            fields["status"] = "ambiguous" if len(chosen) > 1 else "resolved"
            fields["accept"] = tuple(dict.fromkeys(filter(None, map(bounds_of, chosen))))
            if not all(map(_is_plain_days, chosen)):
                fields["values"] = tuple(dict.fromkeys(map(exact_text, chosen)))
        if program.get("answer"):
            fields["answer"] = answer_of(result)
            explanation = fields["answer"].pop("explanation")
            if None in fields["answer"].values():
                raise ValueError(explanation)
        return cls(program=program, **fields)

    @classmethod
    def of_case(cls, case: Case) -> "Label | None":
        """None for a case whose label takes a form that only benchmarks have."""
        if case.utc or case.all or case.rrule or case.wants_every_mention:
            return None
        return cls.of_each([cls._accepting(one, case.answer) for one in case.separate or (case,)])

    @classmethod
    def _accepting(cls, one: Accepted, answer: dict[str, Any] | None) -> "Label":
        count = max(len(one.accept), len(one.values), bool(answer))
        status: ExpectedStatus = "ambiguous" if count > 1 else "resolved" if count else "no_date"
        return cls(status=status, accept=one.accept, values=one.values, answer=answer)

    @classmethod
    def of_each(cls, labels: Sequence["Label"]) -> "Label":
        """The label of a text that holds these dates, one or more."""
        return labels[0] if len(labels) == 1 else cls(status="several", separate=tuple(labels))

    @classmethod
    def either(cls, labels: Sequence["Label"]) -> "Label":
        """One date with the readings of all these, and no program."""
        distinct = list({label.meaning: label for label in labels}.values())
        if len(distinct) == 1:
            return distinct[0].model_copy(update={"program": None})
        accept = tuple(dict.fromkeys(bounds for label in distinct for bounds in label.accept))
        values = [text for one in distinct for text in one.values or map(bounds_text, one.accept)]
        needs_text = any(label.values for label in distinct)
        return cls(status="ambiguous", accept=accept, values=tuple(values) if needs_text else ())

    @property
    def has_value(self) -> bool:
        return self.status in ("resolved", "ambiguous")

    @property
    def meaning(self) -> str:
        """Equal for labels that give the same answer, whichever programs lead to it."""
        if self.separate:
            return " and ".join(one.meaning for one in self.separate)
        if not self.has_value:
            return self.status
        if self.answer:
            return json.dumps(self.answer, ensure_ascii=False, sort_keys=True)
        return " or ".join(sorted(self.values or map(bounds_text, self.accept)))

    def to_dict(self) -> dict[str, Any]:
        """JSON data, as a corpus line holds it: what is unset is left out."""
        line = self.model_dump(mode="json", exclude_defaults=True)
        if len(self.values) == 1:
            (line["value"],) = line.pop("values")
        return line | (
            {"separate": [one.to_dict() for one in self.separate]} if self.separate else {}
        )

    def accepted(self, result: Result) -> list[Reading | None]:
        """The result's reading for each one that is accepted, the preferred first; else None."""
        readings = result.readings
        found = [
            next((one for one in readings if _says(one, value) and self._allows(one)), None)
            for value in self.values
        ]
        # Format 1 gave the time of the preferred reading only, and the days of all.
        covered = [bounds_of(one) for one in found if one]
        return found + [
            next((one for one in readings if bounds_of(one) == bounds), None)
            for bounds in self.accept
            if bounds not in covered
        ]

    def _allows(self, reading: Reading) -> bool:
        return not self.accept or bounds_of(reading) in self.accept

    def fits(self, result: Result) -> bool:
        """Whether the preferred answer is among the result's readings."""
        if not self.has_value:
            # A reading can exist and still be too vague for the format that is asked for.
            return result.status == self.status or bool(self.answer and result.readings)
        return next(iter(self.accepted(result) or result.readings), None) is not None


def bounds_text(bounds: Bounds) -> str:
    start, end = bounds
    if start and end:
        return str(start) if start == end else f"{start} to {end}"
    return f"from {start}" if start else f"until {end}"


def clock_label(start: date | None, end: date | None) -> Label:
    """A time, or a range of times, as given by hand. A plain day stands for its midnight."""
    opens, closes = _moment(start), _moment(end)
    if opens and closes and closes.wall < opens.wall:
        raise ValueError(f"the end {value_text(closes)} is before the start {value_text(opens)}")
    value = opens if opens and opens == closes else Times(opens, closes)
    days = (to_date(value.start), to_date(value.end))
    return Label(status="resolved", accept=(days,), values=(value_text(value),))


def _moment(bound: date | None) -> Moment | None:
    if bound is None:
        return None
    clock = bound.time() if isinstance(bound, datetime) else time()
    day = bound.toordinal()
    return Moment(day * DAY + clock.hour * 3600 + clock.minute * 60 + clock.second, day)
