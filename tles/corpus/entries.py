"""One labelled phrase, and the files in sample_queries/ that hold them."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, ValidationError, field_validator

from tles.api import read_reference
from tles.corpus.expected import ExpectedStatus, Label, OptionalProgram
from tles.files import cell_text, open_table
from tles.limits import MAX_TEXT_CHARS
from tles.paths import SAMPLE_QUERIES
from tles.scoring import Case

FORMAT = 2
FIELDS = (
    *("format", "id", "text", "phrase", "locale", "reference", "options", "anchor"),
    *("program", "status", "accept", "value", "values", "answer", "separate"),
    *("kind", "group", "split", "labelled_by", "example"),
)
_OPTIONAL = ("phrase", "anchor", "value", "values", "answer", "separate", "example")
_HOW_TO_MAKE_ONE = "a corpus file is JSONL, as `tles corpus export --accepted` writes it"

Split = Literal["train", "test"]

DATE_KINDS = (
    "relative_day",
    "offset",
    "weekday",
    "calendar_date",
    "numeric_date",
    "period",
    "named_period",
    "period_edge",
    "nth",
    "holiday",
    "range",
    "open_range",
    "window",
    "to_date",
    "fiscal",
    "business_day",
    "compound",
    "time",
    "time_range",
    "list",
    "series",
    "several",
    "follow_up",
    "question",
    "no_date",
    "impossible",
)
WORD_PROBLEM_KINDS = (
    "add_subtract",
    "compare",
    "duration",
    "multi_op",
    "schedule",
    "timezone",
    "trick",
)


class CorpusError(ValueError):
    """A line of a corpus file is no entry; the message gives the file, the line and the cause."""


class Entry(Case):
    """One line of a corpus file. docs/corpus.md describes the fields."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    format: int = FORMAT
    text: Annotated[str, Field(min_length=1, max_length=MAX_TEXT_CHARS)]
    phrase: str | None = None
    # None when the label is dates alone, as picked on a calendar, or has separate dates.
    program: OptionalProgram
    status: ExpectedStatus
    separate: tuple[Label, ...] = ()
    kind: str
    group: str
    split: Split
    labelled_by: Literal["model", "person"] = "model"
    example: bool = False

    @field_validator("format")
    @classmethod
    def _known_format(cls, version: int) -> int:
        if version > FORMAT:
            raise ValueError(f"format {version} is newer than this version of TLES reads; upgrade")
        return version

    @field_validator("reference")
    @classmethod
    def _real_reference(cls, reference: str) -> str:
        return read_reference(reference).isoformat()

    @property
    def is_word_problem(self) -> bool:
        return self.kind in WORD_PROBLEM_KINDS

    @property
    def label(self) -> Label:
        return Label.model_construct(**{name: getattr(self, name) for name in Label.model_fields})

    def to_dict(self) -> dict[str, Any]:
        """JSON data, as a line of a corpus file holds it."""
        line = self.model_dump(mode="json", exclude={"values", "separate"}) | self.label.to_dict()
        return {name: line[name] for name in FIELDS if line.get(name) or name not in _OPTIONAL}


def read_entries(path: Path) -> list[Entry]:
    """The entries of one JSONL file. Raises `CorpusError` at the first bad line."""
    entries = []
    for row in open_table(path, format="jsonl"):
        try:
            if row.error:
                raise ValueError(f"{row.error}; {_HOW_TO_MAKE_ONE}")
            entries.append(Entry.model_validate(row.cells))
        except ValueError as error:
            advice = f"; {_HOW_TO_MAKE_ONE}" if "history" in row.cells else ""
            raise CorpusError(f"{path.name}, line {row.line}: {cause_of(error)}{advice}") from None
    return entries


def cause_of(error: ValueError) -> str:
    """For a validation error, its first field and what is wrong with it."""
    if not isinstance(error, ValidationError):
        return str(error)
    # A newer format explains any other error.
    first = min(error.errors(), key=lambda found: found["loc"] != ("format",))
    message = first["msg"].removeprefix("Value error, ")
    if first["type"] in ("literal_error", "date_from_datetime_parsing"):
        message += f"; found {cell_text(first['input'])[:40]!r}"
    return ": ".join((*map(str, first["loc"][:1]), message[:1].lower() + message[1:]))


@cache
def _bundled(pattern: str) -> tuple[Entry, ...]:
    paths = sorted(SAMPLE_QUERIES.glob(pattern))
    return tuple(entry for path in paths for entry in read_entries(path))


def load_corpus(split: Split | None = None) -> list[Entry]:
    """The entries that ship with TLES, read once per process."""
    return [entry for entry in _bundled("*.jsonl") if split in (None, entry.split)]


def load_examples() -> list[Entry]:
    """The one-click examples alone, which have a small file of their own."""
    return list(_bundled("examples.jsonl"))
