"""Bring phrases, labels and whole histories into the store from a user's file."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

from pydantic_core import from_json

from tles.corpus.entries import FORMAT, cause_of
from tles.corpus.exporting import COLUMNS
from tles.corpus.fine_tuning import chat_cells
from tles.corpus.items import Item
from tles.corpus.labels import Phrase
from tles.corpus.rows import row_item
from tles.corpus.store import Added, Store
from tles.engine.conventions import DEFAULTS, Conventions
from tles.files import DateOrder, Row, Table, Upload, cell_text, open_table
from tles.program.reader import read_program
from tles.program.wording import counted

TEXT_COLUMNS = ("text", "phrase", "query", "question", "utterance", "sentence")
_SETTING_COLUMNS = ("locale", "reference", "options", "anchor")
_ALIASES = {"reference": ("reference_date",), "locale": ("language",), "note": ("notes",)}
_READ = (*COLUMNS, "start", "end", "annotator", "translator", "messages")
_JSON_COLUMNS = (
    "options",
    "accept",
    "values",
    "separate",
    "first_tags",
    "history",
    "flags",
    "messages",
)


@dataclass(frozen=True)
class Settings:
    """How to read a file. The reference and conventions are for rows that have none."""

    reference: str = ""
    conventions: Conventions = DEFAULTS
    column: str | None = None
    date_order: DateOrder | None = None
    # For a file whose `status` or `start` column is no label.
    phrases_only: bool = False
    # The user's word that labels which no person gave may be shown to a model.
    as_examples: bool = False
    # The user's day, where it may not be this computer's.
    today: date | None = None


@dataclass
class Report:
    added: Added = field(default_factory=Added)
    # The line and cause of each row that was left out.
    problems: list[tuple[int, str]] = field(default_factory=list)
    unused_columns: list[str] = field(default_factory=list)
    # How many rows have a label that no person gave, and that is therefore no example yet.
    unreviewed: int = 0

    def __str__(self) -> str:
        parts = [f"Added {counted(self.added.new, 'phrase')}"]
        if self.added.updated:
            parts.append(f"updated {self.added.updated}")
        if self.added.unchanged:
            parts.append(f"{self.added.unchanged} already there")
        if self.problems:
            parts.append(f"{counted(len(self.problems), 'bad row')} left out")
        sentences = [f"{'; '.join(parts)}."]
        if self.unreviewed:
            labels = counted(self.unreviewed, "label")
            sentences.append(f"No model is shown the {labels} that no person has reviewed.")
        if self.unused_columns:
            sentences.append(f"Columns not used: {', '.join(self.unused_columns)}.")
        return " ".join(sentences)


def open_phrases(source: Path | Upload, column: str | None = None, **options: Any) -> Table:
    """`options` are those of `open_table`."""
    return open_table(source, (column,) if column else TEXT_COLUMNS, **options)


def import_table(store: Store, table: Table, settings: Settings | None = None) -> Report:
    """Add every good row and report the others. A file that is unusable raises `FileError`."""
    reader = _Reader(table, settings or Settings(), store.known)
    report = Report(unused_columns=reader.unused_columns)
    # A first pass, so that a file that is too long or cut short is refused before any row is added.
    deque(table, maxlen=0)

    def items() -> Iterator[Item]:
        for line, item in reader:
            if isinstance(item, str):
                report.problems.append((line, item))
            else:
                report.unreviewed += item.label is not None and not item.is_reviewed
                yield item

    report.added = store.add(items())
    return report


def table_items(table: Table, settings: Settings | None = None) -> Iterator[tuple[int, Item | str]]:
    """Each row's line, and its item or why it is none, with no store."""
    return iter(_Reader(table, settings or Settings(), lambda _: None))


class _Reader:
    def __init__(
        self, table: Table, settings: Settings, known: Callable[[Phrase], Item | None]
    ) -> None:
        self._table, self._settings, self._known = table, settings, known
        self._options = settings.conventions.options()
        self._locale = self._options.pop("locale", DEFAULTS.locale)
        text_names = (settings.column,) if settings.column else TEXT_COLUMNS
        table.require(*text_names, "messages")
        found = {
            # `tles batch` writes tles_start where its input has a start of its own.
            name: table.column(f"tles_{name}", name, *_ALIASES.get(name, ()))
            for name in (_SETTING_COLUMNS if settings.phrases_only else _READ)
        }
        found["text"] = table.column(*text_names)
        if found["reference"] and table.holds_ids(found["reference"]):
            # Ticket numbers, which would pass for a spreadsheet's dates.
            found["reference"] = table.column(*_ALIASES["reference"])
        self._columns = {name: column for name, column in found.items() if column}
        self._dates = {
            name: table.dates(column, settings.date_order)
            for name, column in self._columns.items()
            if name in ("reference", "start", "end")
        }
        self.unused_columns = [name for name in table.columns if name not in found.values()]

    def __iter__(self) -> Iterator[tuple[int, Item | str]]:
        for row in self._table:
            try:
                yield row.line, self._item(row)
            except ValueError as error:
                yield row.line, cause_of(error)

    def _item(self, row: Row) -> Item:
        if row.error:
            raise ValueError(row.error)
        cells = self._cells(row)
        phrase, settings = self._phrase(cells), self._settings
        return row_item(cells, phrase, self._known(phrase), settings.today, settings.as_examples)

    def _cells(self, row: Row) -> dict[str, Any]:
        """The row's cells that hold something, by our names and as JSON would give them."""
        cells = {}
        for name, column in self._columns.items():
            if (value := row.get(column)) is not None:
                try:
                    cells[name] = self._typed(name, value)
                except ValueError as error:
                    raise ValueError(f"{column}: {error}") from None
        if cells.get("format", "").isdecimal() and int(cells["format"]) > FORMAT:
            raise ValueError(f"format {cells['format']} is newer than this TLES reads; upgrade it")
        if "start" in cells and "end" not in self._columns:
            cells["end"] = cells["start"]
        if "messages" in cells and "text" not in cells:
            cells |= chat_cells(cells["messages"])
        return cells

    def _typed(self, name: str, value: Any) -> Any:
        if name in self._dates:
            day = self._dates[name].read(value)
            return day.isoformat() if name == "reference" else day
        if name == "program":
            return read_program(value)
        if name == "text" and isinstance(value, dict | list):
            raise ValueError(f"expected words, found {cell_text(value)[:40]}")
        if name in (*_JSON_COLUMNS, "answer", "tags") and not isinstance(value, str):
            return value
        text = cell_text(value).strip()
        if name in _JSON_COLUMNS or (name, text[0]) in (("answer", "{"), ("tags", "[")):
            try:
                return from_json(text)
            except ValueError as error:
                raise ValueError(f"not valid JSON: {error}") from None
        if name == "tags":
            return [tag for tag in text.replace(";", ",").split(",") if tag.strip()]
        if name in ("status", "state", "split", "labelled_by"):
            return text.lower().replace(" ", "_")
        return text

    def _phrase(self, cells: dict[str, Any]) -> Phrase:
        if "text" not in cells:
            raise ValueError("the text is missing")
        defaults = {"locale": self._locale, "options": self._options}
        if self._settings.reference:
            defaults["reference"] = self._settings.reference
        given = {name: cells[name] for name in Phrase.model_fields if name in cells}
        if cells.get("history"):
            # These sum up the history, and together may pass the limits of one person's.
            given |= {"tags": cells.get("first_tags", ()), "note": cells.get("first_note", "")}
        return Phrase.model_validate(defaults | given)
