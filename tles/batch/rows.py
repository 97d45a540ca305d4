"""From a table's rows to results, and from results to the rows of the output."""

import json
from collections import deque
from collections.abc import Generator, Mapping
from concurrent.futures import Future
from contextlib import closing
from dataclasses import dataclass
from datetime import date, datetime
from functools import lru_cache
from typing import Any

from tles.api import OnFailure, read_reference, replay
from tles.batch.translations import DEFAULT_JOBS, Translations, batch_translator
from tles.engine.conventions import CHOICES, DEFAULTS, Conventions
from tles.engine.outcome import Reading
from tles.files import DateOrder, Row, Table, cell_text
from tles.files.rows import fold
from tles.output import ISO, Output
from tles.result import Result
from tles.translate import Translation, Translator

TEXT_COLUMNS = ("text", "phrase", "query", "expression")
REFERENCE_COLUMNS = ("reference", "reference_date")

_FIELDS = ("status", "start", "end", "answer", "readings", "program", "translator", "message")
_CONVENTIONS = sorted({*CHOICES, "timezone", "holidays"} - {"locale"})
# How far reading may run ahead of a row that waits for a model.
_WINDOW = 4096

_Waiting = tuple[Row, Translation | Future[Translation], date, Conventions, str]


@dataclass(slots=True)
class Outcome:
    """A row that could not be read has a `failed` result whose message names its line."""

    row: Row
    result: Result


class Batch:
    """Iterate for an `Outcome` per row. What a row states overrides the arguments.

    A column that is not there raises `FileError` at once, before any row is resolved.
    """

    def __init__(
        self,
        table: Table,
        *,
        text_column: str | None = None,
        reference_column: str | None = None,
        reference: date | str | None = None,
        conventions: Conventions = DEFAULTS,
        translator: str | Translator = "auto",
        on_failure: OnFailure = "failed",
        date_order: DateOrder | None = None,
        jobs: int = DEFAULT_JOBS,
        steps: bool = False,
        form: Output = ISO,
    ) -> None:
        """`reference_column=""` uses `reference` for every row, whatever columns there are."""
        self.table = table
        self.text_column = table.require(*([text_column] if text_column else TEXT_COLUMNS))
        if reference_column is None:
            self.reference_column = table.column(*REFERENCE_COLUMNS)
        else:
            self.reference_column = table.require(reference_column) if reference_column else None
        # Read once, so that a batch that runs past midnight has one today.
        reference = reference or datetime.now(conventions.zone())
        self.reference = read_reference(reference) if isinstance(reference, str) else reference
        self._conventions, self._jobs = conventions, jobs
        self._translator = batch_translator(translator)
        self._on_failure, self._steps = on_failure, steps
        self._form = None if form == ISO else form
        self._locale_column, self._options_column = table.column("locale"), table.column("options")
        self._read_date = lru_cache(maxsize=4096)(
            table.dates(self.reference_column or "", date_order).read
        )
        self._updated = lru_cache(maxsize=256)(self._updated_conventions)
        fields = [*_FIELDS, *["steps"] * steps, *["reference"] * (not self.reference_column)]
        # The name of each result field in the output. The input's columns keep theirs.
        self.names = {field: _free_name(field, table.columns) for field in fields}
        self.columns = [*table.columns, *self.names.values()]

    def __iter__(self) -> Generator[Outcome, None, None]:
        waiting: deque[_Waiting] = deque()
        with closing(Translations(self._translator, self._jobs)) as translations:
            for row in self.table:
                waiting.append(self._start(row, translations))
                while waiting and (len(waiting) > _WINDOW or _is_ready(waiting[0][1])):
                    yield self._finish(*waiting.popleft())
            while waiting:
                yield self._finish(*waiting.popleft())

    def _start(self, row: Row, translations: Translations) -> _Waiting:
        try:
            if row.error:
                raise ValueError(row.error)
            text, reference = self._text_of(row), self._reference_of(row)
            conventions = self._conventions_of(row)
        except ValueError as error:
            return row, _unreadable(row, error), self.reference, self._conventions, ""
        return row, translations.get(text, conventions), reference, conventions, text

    def _finish(
        self,
        row: Row,
        pending: Translation | Future[Translation],
        reference: date,
        conventions: Conventions,
        text: str,
    ) -> Outcome:
        translation = pending if isinstance(pending, Translation) else pending.result()
        on_failure = self._on_failure if text else "failed"
        try:
            result = replay(translation, reference, conventions, text, on_failure)
            # Near years 1 and 9999, a time zone or an exclusive end can leave the calendar.
            for reading in result.readings:
                self._bounds(reading)
        except (OverflowError, ValueError) as error:
            result = replay(_unreadable(row, error), self.reference)
        return Outcome(row, result)

    def _bounds(self, source: Result | Reading) -> tuple[date | str | None, date | str | None]:
        return self._form.bounds(source) if self._form else (source.start, source.end)

    def _text_of(self, row: Row) -> str:
        value = row.get(self.text_column)
        if value is None:
            raise ValueError(f"{self.text_column!r} is empty")
        if isinstance(value, dict | list | bool):
            raise ValueError(f"{self.text_column!r} must be text; found {cell_text(value)[:40]}")
        # A spreadsheet turns a phrase such as 3 March 2024 into a date, and 2024 into a number.
        return cell_text(value).strip()

    def _reference_of(self, row: Row) -> date:
        value = self.reference_column and row.get(self.reference_column)
        if value is None:
            return self.reference
        try:
            return self._read_date(cell_text(value))
        except ValueError as error:
            raise ValueError(f"{self.reference_column}: {error}") from None

    def _conventions_of(self, row: Row) -> Conventions:
        locale = self._locale_column and row.get(self._locale_column)
        options = self._options_column and row.get(self._options_column)
        if locale is None and options is None:
            return self._conventions
        return self._updated(cell_text(locale), cell_text(options))

    def _updated_conventions(self, locale: str, options: str) -> Conventions:
        try:
            changes = json.loads(options or "{}")
        except (ValueError, RecursionError):
            changes = None
        if not isinstance(changes, Mapping):
            raise ValueError(
                f'options must be JSON such as {{"prefer": "past"}}; found {options[:40]!r}'
            )
        # Data frames write null for what a row lacks, and 4.0 for 4.
        stated = {
            name: f"{value:g}" if isinstance(value, float) else value
            for name, value in changes.items()
            if value is not None
        }
        return self._conventions.updated(stated | {"locale": locale} if locale else stated)

    def notes(self) -> list[str]:
        """What was decided on the user's behalf."""
        notes = []
        if len(self.table.sheets) > 1:
            notes.append(f"Read the sheet {self.table.sheet!r}, one of {len(self.table.sheets)}.")
        if not self.reference_column:
            notes.append(f"No reference column: every row counts from {self.reference:%Y-%m-%d}.")
        if unused := [column for name in _CONVENTIONS if (column := self.table.column(name))]:
            notes.append(
                f"Passed through, not applied: {', '.join(unused)}. A row's conventions go in a "
                'column options, as {"prefer": "past"}.'
            )
        if renamed := {field: name for field, name in self.names.items() if name != field}:
            notes.append(
                f"The input has its own {', '.join(renamed)}, so the result is under "
                f"{', '.join(renamed.values())}."
            )
        return notes

    def output_row(self, outcome: Outcome, *, flat: bool) -> dict[str, Any]:
        """The input's cells, then the result's. A `flat` row has words in place of lists."""
        result = outcome.result
        readings: Any
        if flat:
            several = result.readings if result.status == "ambiguous" else ()
            readings = " | ".join(f"{reading.answer} ({reading.reason})" for reading in several)
        else:
            readings = [reading.to_dict() for reading in result.readings]
            for entry, reading in zip(readings, result.readings, strict=True) if self._form else ():
                entry["start"], entry["end"] = self._bounds(reading)
        values = [
            result.status,
            *self._bounds(result),
            result.answer,
            readings,
            result.program,
            result.translator or None,
            result.message,
        ]
        if self._steps and flat:
            values.append(" | ".join(f"{step.description}: {step.after}" for step in result.steps))
        elif self._steps:
            values.append([step.to_dict() for step in result.steps])
        if not self.reference_column:
            values.append(result.reference)
        return outcome.row.cells | dict(zip(self.names.values(), values, strict=True))


def _free_name(field: str, columns: list[str]) -> str:
    taken = set(map(fold, columns))
    while fold(field) in taken:
        field = f"tles_{field}"
    return field


def _is_ready(translation: Translation | Future[Translation]) -> bool:
    return isinstance(translation, Translation) or translation.done()


def _unreadable(row: Row, error: Exception) -> Translation:
    return Translation("", None, f"line {row.line}: {error}")
