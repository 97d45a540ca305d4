"""Bring phrases, labels and whole histories into the store from a user's file."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import Any

from pydantic_core import from_json

from tles.corpus.entries import FORMAT, cause_of
from tles.corpus.exporting import COLUMNS
from tles.corpus.fine_tuning import chat_cells
from tles.corpus.items import Item
from tles.corpus.labels import Event, Flag, Label, Phrase
from tles.corpus.store import Added, Store, digest
from tles.engine.conventions import DEFAULTS, Conventions
from tles.files import DateOrder, Row, Table, Upload, cell_text, open_table
from tles.program.reader import read_program
from tles.program.wording import counted

TEXT_COLUMNS = ("text", "phrase", "query", "question", "utterance", "sentence")
_SETTING_COLUMNS = ("locale", "reference", "options")
_ALIASES = {"reference": ("reference_date",), "locale": ("language",), "note": ("notes",)}
_READ = (*COLUMNS, "start", "end", "annotator", "translator", "messages")
_JSON_COLUMNS = ("options", "accept", "history", "flags", "messages")
_NO_LABEL = ("failed", "fallback")


@dataclass(frozen=True)
class Settings:
    """How to read a file. The reference and conventions are for rows that have none."""

    reference: str = ""
    conventions: Conventions = DEFAULTS
    column: str | None = None
    date_order: DateOrder | None = None
    # For a file whose `status` or `start` column is no label.
    phrases_only: bool = False


@dataclass
class Report:
    added: Added = field(default_factory=Added)
    # The line and cause of each row that was left out.
    problems: list[tuple[int, str]] = field(default_factory=list)
    unused_columns: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        parts = [f"Added {counted(self.added.new, 'phrase')}"]
        if self.added.updated:
            parts.append(f"updated {self.added.updated}")
        if self.added.unchanged:
            parts.append(f"{self.added.unchanged} already there")
        if self.problems:
            parts.append(f"{counted(len(self.problems), 'bad row')} left out")
        unused = f" Columns not used: {', '.join(self.unused_columns)}."
        return f"{'; '.join(parts)}.{unused if self.unused_columns else ''}"


def open_phrases(source: Path | Upload, column: str | None = None, **options: Any) -> Table:
    """`options` are those of `open_table`."""
    return open_table(source, (column,) if column else TEXT_COLUMNS, **options)


def import_table(store: Store, table: Table, settings: Settings | None = None) -> Report:
    """Add every good row and report the others. A file that is unusable raises `FileError`."""
    reader = _Reader(store, table, settings or Settings())
    report = Report(unused_columns=reader.unused_columns)
    # A first pass, so that a file that is too long or cut short is refused before any row is added.
    deque(table, maxlen=0)

    def items() -> Iterator[Item]:
        for row in table:
            try:
                yield reader.item(row)
            except ValueError as error:
                report.problems.append((row.line, cause_of(error)))

    report.added = store.add(items())
    return report


class _Reader:
    def __init__(self, store: Store, table: Table, settings: Settings) -> None:
        self._store, self._settings = store, settings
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
        self._columns = {name: column for name, column in found.items() if column}
        self._dates = {
            name: table.dates(column, settings.date_order)
            for name, column in self._columns.items()
            if name in ("reference", "start", "end")
        }
        self.unused_columns = [name for name in table.columns if name not in found.values()]

    def item(self, row: Row) -> Item:
        if row.error:
            raise ValueError(row.error)
        cells = self._cells(row)
        phrase = self._phrase(cells)
        item = Item(
            phrase,
            tuple(map(Event.model_validate, _listed(cells, "history"))),
            tuple(map(Flag.model_validate, _listed(cells, "flags"))),
        )
        return self._with_verdict(item, cells)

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
            return day.isoformat() if name == "reference" else date.fromordinal(day.toordinal())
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
        return Phrase.model_validate(defaults | given)

    def _with_verdict(self, item: Item, cells: dict[str, Any]) -> Item:
        """Add the verdict in the row's own columns, unless its history already ends in it."""
        stated = _label_cells(cells)
        rejected = cells.get("state") == "rejected"
        if not stated and not rejected:
            return item
        phrase = item.phrase
        if stated.get("accept") and not phrase.reference:
            raise ValueError("dates need the day that they count from: add a reference column")
        phrase = phrase.model_copy(update={"reference": self._store.reference_of(phrase)})
        label = None if rejected else _label(phrase, stated)
        said: dict[str, Any] = {"label": label, "tags": phrase.tags, "note": phrase.note}
        if item.standing and said == {name: getattr(item, name) for name in said}:
            return item
        if label and not item.history and "annotator" not in cells:
            # An unsigned copy of a label from this store, perhaps since corrected, is no new vote.
            known = self._store.history_of(phrase)
            if any(event.label == label for event in known):
                return item
        if label and label.program and not label.program_fits(phrase):
            result = phrase.run(label.program)
            raise ValueError(
                f"the row says {label.meaning}, but its program gives "
                f"{result.answer or result.status}; correct or clear one of them"
            )
        said |= {
            "action": "reject" if rejected else "accept",
            "annotator": cells.get("annotator") or cells.get("translator") or "import",
            # A label counts as a person's only if the file says so.
            "labelled_by": cells.get("labelled_by", "model"),
            "settles": bool(item.standing),
        }
        event = Event.model_validate(
            {"id": digest(said | {"label": label and dict(label)}), **said}
        )
        return replace(item, phrase=phrase, history=(*item.history, event))


def _listed(cells: dict[str, Any], name: str) -> list[Any]:
    entries = cells.get(name, [])
    if not isinstance(entries, list):
        raise ValueError(f"{name}: expected a JSON list")
    return entries


def _label_cells(cells: dict[str, Any]) -> dict[str, Any]:
    if cells.get("status") in _NO_LABEL:
        return {}
    stated = {name: cells[name] for name in Label.model_fields if name in cells}
    # `tles batch` writes every answer as text; only a word problem's keys are a label's answer.
    if not isinstance(stated.get("answer"), dict):
        stated.pop("answer", None)
    if "accept" not in stated and ("start" in cells or "end" in cells):
        if not ("start" in cells and "end" in cells) and "program" not in cells:
            raise ValueError(
                "start or end is empty: repeat the date for one day, or write an open range in a "
                'column accept, as [["2024-12-18", null]]'
            )
        stated["accept"] = [(cells.get("start"), cells.get("end"))]
    return stated


def _label(phrase: Phrase, stated: dict[str, Any]) -> Label:
    """What a row leaves out follows from its dates, or else from its program."""
    if not any(stated.get(name) for name in ("accept", "answer", "value")) and "program" in stated:
        computed = Label.of(phrase.run(stated["program"]))
        if stated.get("status", computed.status) == computed.status:
            return computed
    if stated.get("status") == "ambiguous" and "program" in stated:
        # `tles batch` gives only the preferred reading's start and end.
        computed = Label.of(phrase.run(stated["program"]))
        if stated.get("accept") == list(computed.accept[:1]):
            return computed
    several = len(_listed(stated, "accept")) > 1
    return Label.model_validate({"status": "ambiguous" if several else "resolved", **stated})
