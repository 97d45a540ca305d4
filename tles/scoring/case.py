"""A text, the moment at which it was said, and what it means."""

import json
from datetime import date, datetime
from typing import Annotated, Any, NamedTuple

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    model_validator,
)

from tles.engine.conventions import DEFAULTS, Conventions


def _read_bound(bound: object) -> date:
    if isinstance(bound, date):
        return bound
    try:
        if isinstance(bound, str) and len(bound) == len("2019-01-08"):
            return date.fromisoformat(bound)
        if isinstance(bound, str) and len(bound) == len("2019-01-08T15:00"):
            return datetime.fromisoformat(bound).replace(tzinfo=None)
    except ValueError:
        pass
    raise ValueError(
        f"expected a day or a minute, as 2019-01-08 or 2019-01-08T15:00; found {str(bound)[:40]!r}"
    )


def _written(bound: date, separator: str = "T") -> str:
    if isinstance(bound, datetime):
        return bound.replace(tzinfo=None).isoformat(separator, "minutes")
    return bound.isoformat()


# A day, or a `datetime` for a wall-clock minute.
Bound = Annotated[date, PlainValidator(_read_bound), PlainSerializer(_written, when_used="json")]
# Inclusive start and end; None is an open side.
Bounds = tuple[Bound | None, Bound | None]
Keys = dict[str, Any]


class Mark(NamedTuple):
    """A stretch that people marked as a date or time, with no value."""

    start: int
    end: int
    type: str


class LabelledMention(NamedTuple):
    """A stretch of a document and its period. Durations and vague values have none."""

    start: int
    end: int
    first: Bound | None
    last: Bound | None


class Accepted(BaseModel):
    """The readings of one expression that are right."""

    model_config = ConfigDict(frozen=True)

    # Empty, with no other label, means that no date may be returned.
    accept: tuple[Bounds, ...] = ()
    # As `exact_text` writes them: beside `accept` for times and series, or else as "1386 days".
    values: tuple[str, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _lone_value(cls, fields: Any) -> Any:
        """A file may give one `value` in place of `values`."""
        if not isinstance(fields, dict) or "value" not in fields:
            return fields
        others = {name: given for name, given in fields.items() if name != "value"}
        return others if fields["value"] is None else {"values": (fields["value"],), **others}

    @property
    def value(self) -> str | None:
        return self.values[0] if self.values else None

    @property
    def readings_text(self) -> str:
        return " or ".join(self.values or map(bounds_text, self.accept))


class Case(Accepted):
    """docs/benchmarks.md describes each label."""

    id: str
    text: str
    reference: str
    # The text gives every date that it needs, so a model is not told the reference.
    states_today: bool = False
    locale: str = DEFAULTS.locale
    options: dict[str, Any] = {}
    # The earlier date that the text counts from.
    anchor: str = ""
    kind: str = ""
    # Paraphrases share a group, and together count as one piece of evidence.
    group: str = ""

    # A text with several dates has a label for each, in order.
    separate: tuple[Accepted, ...] = ()
    # A word problem's keys.
    answer: Annotated[Keys, Field(min_length=1)] | None = None
    # Those keys as their authors published them, where `answer` may be a correction.
    published: Keys | None = None
    utc: Bound | None = None
    all: Annotated[tuple[Bounds, ...], Field(min_length=1)] | None = None
    rrule: str | None = None
    marked: tuple[Mark, ...] | None = None
    mentions: tuple[LabelledMention, ...] | None = None

    @property
    def language(self) -> str:
        return self.locale.partition("-")[0]

    @property
    def conventions(self) -> Conventions:
        return self.conventions_over(DEFAULTS)

    def conventions_over(self, base: Conventions) -> Conventions:
        """What the case states wins over `base`."""
        return base.updated({"locale": self.locale, **self.options})

    @property
    def is_question(self) -> bool:
        return self.answer is not None or bool(self.values and not self.accept)

    @property
    def wants_every_mention(self) -> bool:
        return self.marked is not None or self.mentions is not None

    @property
    def expected(self) -> str:
        """The label, for people."""
        if self.answer is not None:
            return json.dumps(self.answer, ensure_ascii=False)
        if self.marked is not None:
            marks = (f"“{self.text[start:end]}” ({type_})" for start, end, type_ in self.marked)
            return "; ".join(marks) or "no date"
        if self.mentions is not None:
            return "; ".join(
                f"“{self.text[start:end]}”: {bounds_text((first, last))}"
                for start, end, first, last in self.mentions
            )
        if self.utc:
            return f"{_written(self.utc, ' ')} UTC"
        if self.all:
            return " and ".join(map(bounds_text, self.all))
        if self.separate:
            return "; then ".join(part.readings_text for part in self.separate)
        return self.rrule or self.readings_text or "no date"


def bounds_text(bounds: Bounds) -> str:
    start, end = (_written(bound, " ") if bound else "…" for bound in bounds)
    return start if start == end else f"{start} to {end}"
