"""What the annotation store holds: phrases, labels, and the events that tie them together."""

import getpass
import json
from collections.abc import Sequence
from datetime import UTC, date, datetime
from typing import Annotated, Any, Literal, Self
from uuid import uuid4

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    ConfigDict,
    Field,
    PlainValidator,
    StringConstraints,
    model_validator,
)

from tles.api import read_reference, replay
from tles.ask import answer_of
from tles.corpus.entries import Bounds, ExpectedStatus, Split
from tles.engine.conventions import DEFAULTS, Conventions
from tles.engine.outcome import Reading
from tles.engine.values import Days, OpenDays
from tles.limits import MAX_TEXT_CHARS
from tles.program import Program
from tles.program.reader import read_program
from tles.result import Result
from tles.translate import Translation

MAX_NAME_CHARS = 200
MAX_NOTE_CHARS = 2000
MAX_TAGS = 20
UNSORTED = "unsorted"

Action = Literal["accept", "reject", "skip", "undo"]
Labeller = Literal["person", "model"]
FlagQueue = Literal["translators_disagree", "benchmark_failed"]

Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME_CHARS)
]
Note = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_NOTE_CHARS)]
Tags = Annotated[tuple[Name, ...], Field(max_length=MAX_TAGS)]
OptionalProgram = Annotated[
    Any, PlainValidator(lambda source: None if source is None else read_program(source))
]
Instant = Annotated[AwareDatetime, AfterValidator(lambda instant: instant.astimezone(UTC))]


def _now() -> datetime:
    return datetime.now(UTC)


def default_annotator() -> str:
    """The user's login name, which keeps two people's exports apart when they are merged."""
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return "annotator"


class _Record(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Phrase(_Record):
    """A text in its setting. The store gives it an id, and today as its reference, if need be."""

    id: Name | None = None
    text: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_TEXT_CHARS)
    ]
    locale: str = DEFAULTS.locale
    reference: Annotated[str, AfterValidator(lambda text: read_reference(text).isoformat())] = ""
    options: dict[str, Any] = {}
    kind: Name = UNSORTED
    group: Name | None = None
    split: Split = "train"
    # What came with it. A verdict's own replace them.
    tags: Tags = ()
    note: Note = ""

    @model_validator(mode="after")
    def _one_spelling(self) -> Self:
        """So that equal settings compare equal: en_gb is en-GB, and a default is no option."""
        if self.options or self.locale != DEFAULTS.locale:
            options = self.conventions.options()
            self.__dict__.update(locale=options.pop("locale", DEFAULTS.locale), options=options)
        return self

    @classmethod
    def of(cls, text: str, reference: date | str, conventions: Conventions, **fields: Any) -> Self:
        when = reference if isinstance(reference, str) else reference.isoformat()
        return cls(text=text, reference=when, options=conventions.options(), **fields)

    @property
    def conventions(self) -> Conventions:
        return DEFAULTS.updated({"locale": self.locale, **self.options})

    def run(self, program: Program, translator: str = "program") -> Result:
        translation = Translation(translator, program)
        return replay(translation, self.reference or None, self.conventions, self.text)


class Label(_Record):
    """The right answer for a phrase, with the corpus's field names.

    Dates picked on a calendar have no program.
    """

    program: OptionalProgram = None
    status: ExpectedStatus
    accept: tuple[Bounds, ...] = ()
    answer: dict[str, Any] | None = None
    value: str | None = None

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        for start, end in self.accept:
            if start and end and end < start:
                raise ValueError(f"the end {end} is before the start {start}")
        if self.status not in ("resolved", "ambiguous"):
            if self.accept:
                raise ValueError(f"the status {self.status} allows no dates")
        elif not (self.accept or self.answer or self.value):
            raise ValueError(f"the status {self.status} needs dates, a value or a program")
        return self

    @classmethod
    def of(cls, result: Result, readings: Sequence[Reading] | None = None) -> Self:
        """The label that says `result` is right, in all its readings or only those given.

        Raises `ValueError` for a failed result.
        """
        program, status = result.program, result.status
        if program is None or status == "failed" or status == "fallback":
            raise ValueError(result.message)
        chosen = result.readings if readings is None else readings
        fields: dict[str, Any] = {"status": status}
        if chosen:
            dated = [(one.start, one.end) for one in chosen if one.start or one.end]
            fields["status"] = "ambiguous" if len(chosen) > 1 else "resolved"
            fields["accept"] = tuple(dict.fromkeys(dated))
            if not isinstance(chosen[0].value, Days | OpenDays):
                fields["value"] = chosen[0].answer
        if program.get("answer"):
            fields["answer"] = answer_of(result)
            explanation = fields["answer"].pop("explanation")
            if None in fields["answer"].values():
                raise ValueError(explanation)
        return cls(program=program, **fields)

    @property
    def meaning(self) -> str:
        """Equal for labels that give the same answer, whichever programs lead to it."""
        if self.status not in ("resolved", "ambiguous"):
            return self.status
        if self.answer:
            return json.dumps(self.answer, ensure_ascii=False, sort_keys=True)
        return self.value or " or ".join(sorted(map(bounds_text, self.accept)))

    def program_fits(self, phrase: Phrase) -> bool:
        """Whether the program has the preferred answer among its readings, and so can teach."""
        if self.program is None:
            return False
        result = phrase.run(self.program)
        if self.status not in ("resolved", "ambiguous"):
            # A reading can exist and still be too vague for the format that is asked for.
            return result.status == self.status or bool(self.answer and result.readings)
        if self.accept:
            return any((one.start, one.end) == self.accept[0] for one in result.readings)
        # A time may go on to name its zone.
        start = f"{self.value} " if self.value else ""
        return any(f"{one.answer} ".startswith(start) for one in result.readings)


def bounds_text(bounds: Bounds) -> str:
    start, end = bounds
    if start and end:
        return str(start) if start == end else f"{start} to {end}"
    return f"from {start}" if start else f"until {end}"


class Event(_Record):
    """One line of the history. `accept` gives a label; `reject` leaves the phrase out."""

    id: Name = Field(default_factory=lambda: uuid4().hex)
    at: Instant = Field(default_factory=_now)
    action: Action
    annotator: Name
    labelled_by: Labeller = "person"
    label: Label | None = None
    tags: Tags = ()
    note: Note = ""
    # These two replace the phrase's own.
    kind: Name | None = None
    split: Split | None = None
    # Given in sight of the earlier verdicts, which it overrules.
    settles: bool = False
    undoes: Name | None = None

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if (self.action == "accept") != (self.label is not None):
            raise ValueError("accept needs a label, and no other action has one")
        if (self.action == "undo") != (self.undoes is not None):
            raise ValueError("undo needs the id of the event that it undoes")
        return self

    @property
    def meaning(self) -> str:
        return self.label.meaning if self.label else "rejected"


class Flag(_Record):
    """Why a phrase needs a look: what `source` (a translator or a run) made of it."""

    queue: FlagQueue
    source: Name
    detail: Note = ""
    program: OptionalProgram = None
    at: Instant = Field(default_factory=_now)
