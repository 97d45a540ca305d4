"""What the annotation store holds: phrases, labels, and the events that tie them together."""

from collections.abc import Iterator
from datetime import UTC, date, datetime
from typing import Annotated, Any, Literal, Self
from uuid import uuid4

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    model_validator,
)

from tles.api import read_reference, replay
from tles.corpus.entries import Entry, Split
from tles.corpus.expected import Label, OptionalProgram
from tles.engine.conventions import DEFAULTS, Conventions
from tles.limits import MAX_TEXT_CHARS
from tles.program import Program
from tles.result import Result
from tles.scoring import anchor_text, read_anchor
from tles.translate import Translation

__all__ = ["Event", "Flag", "Label", "Phrase"]

MAX_NAME_CHARS = 200
MAX_NOTE_CHARS = 2000
MAX_TAGS = 20
UNSORTED = "unsorted"

Action = Literal["accept", "reject", "skip", "edit", "delete", "undo"]
Labeller = Literal["person", "model"]
FlagQueue = Literal["translators_disagree", "benchmark_failed"]

Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME_CHARS)
]
Note = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_NOTE_CHARS)]
Tags = Annotated[tuple[Name, ...], Field(max_length=MAX_TAGS)]
Instant = Annotated[AwareDatetime, AfterValidator(lambda instant: instant.astimezone(UTC))]


def _now() -> datetime:
    return datetime.now(UTC)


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
    # The earlier date that the text counts from.
    anchor: Annotated[str, StringConstraints(strip_whitespace=True)] = ""
    kind: Name = UNSORTED
    group: Name | None = None
    split: Split = "train"
    # What came with it.
    tags: Tags = ()
    note: Note = ""

    @model_validator(mode="after")
    def _one_spelling(self) -> Self:
        """So that equal settings compare equal: en_gb is en-GB, and a default is no option."""
        if self.options or self.locale != DEFAULTS.locale:
            options = self.conventions.options()
            self.__dict__.update(locale=options.pop("locale", DEFAULTS.locale), options=options)
        if self.anchor and (previous := read_anchor(self.anchor, self.conventions)):
            self.__dict__.update(anchor=anchor_text(previous))
        return self

    @classmethod
    def of(cls, text: str, reference: date | str, conventions: Conventions, **fields: Any) -> Self:
        when = reference if isinstance(reference, str) else reference.isoformat()
        return cls(text=text, reference=when, options=conventions.options(), **fields)

    @classmethod
    def from_entry(cls, entry: Entry) -> Self:
        return cls(**{name: value for name, value in entry if name in cls.model_fields})

    @property
    def language(self) -> str:
        return self.locale.partition("-")[0]

    @property
    def conventions(self) -> Conventions:
        return DEFAULTS.updated({"locale": self.locale, **self.options})

    def updated(self, **changes: Any) -> Self:
        return self.model_validate({**dict(self), **changes})

    def dated(self, today: date | None = None) -> Self:
        """With today as its reference, if it has none."""
        if self.reference:
            return self
        today = today or datetime.now(self.conventions.zone()).date()
        return self.model_copy(update={"reference": today.isoformat()})

    def replay(self, translation: Translation, previous: Result | None = None) -> Result:
        """`previous` is an earlier date of the text itself, which comes before the anchor."""
        conventions = self.conventions
        if previous is None or previous.value is None:
            previous = read_anchor(self.anchor, conventions)
        return replay(
            translation, self.reference or None, conventions, self.text, previous=previous
        )

    def run(self, program: Program, translator: str = "program") -> Result:
        return self.replay(Translation(translator, program))

    def results(self, label: Label) -> Iterator[tuple[Label, Result]]:
        """Each date that the label has, with what its program gives."""
        previous = None
        for one in label.separate or (label,):
            previous = self.replay(Translation("label", one.program), previous)
            yield one, previous

    def fitted(self, label: Label) -> Label:
        """The label without any program that contradicts it."""
        return Label.of_each(
            [
                one if one.fits(result) else one.model_copy(update={"program": None})
                for one, result in self.results(label)
            ]
        )


class Event(_Record):
    """One line of the history. `accept` gives a label; `reject` leaves the phrase out.

    Any action but `undo` may also change remarks, and `edit` does only that.
    """

    id: Name = Field(default_factory=lambda: uuid4().hex)
    at: Instant = Field(default_factory=_now)
    action: Action
    annotator: Name
    labelled_by: Labeller = "person"
    label: Label | None = None
    # None leaves each of these four as it was.
    tags: Tags | None = None
    note: Note | None = None
    kind: Name | None = None
    split: Split | None = None
    # The last event of each annotator that its author saw. It overrules those and their earlier.
    saw: tuple[Name, ...] = ()
    # The user chose that a model's label may serve as an example.
    vouched: bool = False
    undoes: Name | None = None
    # For `delete`: the id of the phrase that took this one's place, under another date.
    moved_to: Name | None = None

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
    # What a benchmark's case says is right.
    expected: Label | None = None
    at: Instant = Field(default_factory=_now)
