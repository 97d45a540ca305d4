"""From a table's rows to results, and from results to the output."""

from collections.abc import Generator, Iterable
from contextlib import closing
from dataclasses import dataclass
from datetime import date, datetime, time
from functools import lru_cache
from itertools import tee
from typing import IO, Any

from tles.api import OnFailure, read_reference
from tles.batch.fields import Fields
from tles.batch.resolver import Task, results, text_of
from tles.batch.row_conventions import RowConventions
from tles.batch.translations import DEFAULT_JOBS, Translations, batch_translator
from tles.batch.workers import field_values
from tles.engine.conventions import CHOICES, DEFAULTS, Conventions
from tles.files import DateOrder, FileError, Format, Row, Table, cell_text, write_extended
from tles.files.rows import fold
from tles.output import ISO, Output
from tles.result import Result
from tles.translate import Translator

TEXT_COLUMNS = ("text", "phrase", "query", "expression")

_CONVENTIONS = sorted({*CHOICES, "timezone", "holidays"} - {"locale"})


class UnclearReferenceError(FileError):
    """A column named reference may hold ids or dates, and there is no other reference."""


@dataclass(slots=True)
class Outcome:
    """A row that could not be read has a `failed` result whose message names its line."""

    row: Row
    result: Result
    # What the row counted from.
    reference: date | None


def reference_columns(table: Table) -> tuple[str | None, str | None]:
    """The column of reference dates by its name, and one that has the name but holds ids."""
    plain, dated = table.column("reference"), table.column("reference_date")
    return (dated, plain) if plain and table.holds_ids(plain) else (plain or dated, None)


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
        row_conventions: bool = True,
        local_zone: str | None = None,
        translator: str | Translator = "auto",
        on_failure: OnFailure = "failed",
        date_order: DateOrder | None = None,
        jobs: int = DEFAULT_JOBS,
        steps: bool = False,
        form: Output = ISO,
    ) -> None:
        """`reference_column=""` uses `reference` for every row, whatever columns there are.

        `local_zone` stands in for this computer's, where neither conventions nor row have a zone.
        """
        self.table = table
        self.text_column = table.require(*([text_column] if text_column else TEXT_COLUMNS))
        self._id_column = None
        if reference_column is None:
            self.reference_column, self._id_column = reference_columns(table)
        else:
            self.reference_column = table.require(reference_column) if reference_column else None
        if not reference and not self.reference_column:
            if self._id_column:
                example = cell_text(next(table.values(self._id_column)))[:40]
                raise UnclearReferenceError(
                    f"{table.name}: the column {self._id_column!r} holds values such as {example}, "
                    "which may be ids or a spreadsheet's day numbers"
                )
            # Read once, so that a batch that runs past midnight has one today.
            reference = datetime.now(conventions.zone()).replace(microsecond=0)
        self.reference = read_reference(reference) if isinstance(reference, str) else reference
        self._conventions = RowConventions(table, conventions, row_conventions, local_zone)
        self._translator, self._jobs = batch_translator(translator), jobs
        self._on_failure, self._steps = on_failure, steps
        self._form = None if form == ISO else form
        self._read_date = lru_cache(maxsize=4096)(
            table.dates(self.reference_column or "", date_order).read
        )
        # The name of each result field in the output. The input's columns keep theirs.
        self.names = {field: _free_name(field, table.columns) for field in self._fields().types}

    def __iter__(self) -> Generator[Outcome, None, None]:
        rows, ahead = tee(self.table)
        with closing(Translations(self._translator, self._jobs)) as translations:
            done = results(map(self._task, ahead), translations, self._on_failure)
            for row, (task, result) in zip(rows, done, strict=True):
                yield Outcome(row, result, task.reference)

    def extended_rows(
        self, format: Format, processes: int = 1
    ) -> Generator[tuple[Row, list[Any]], None, None]:
        """Each row with its values for `names`, of which the first is the status."""
        rows, ahead = tee(self.table)
        tasks, fields = map(self._task, ahead), self._fields(format)
        with (
            closing(Translations(self._translator, self._jobs)) as translations,
            closing(field_values(tasks, translations, self._on_failure, fields, processes)) as done,
        ):
            yield from zip(rows, done, strict=True)

    def write(
        self,
        stream: IO[bytes],
        format: Format,
        rows: Iterable[tuple[Row, list[Any]]],
        *,
        every_row: bool = True,
        bom: bool = True,
    ) -> None:
        """`rows` are those of `extended_rows`, or some of them."""
        added = {self.names[field]: kind for field, kind in self._fields().types.items()}
        write_extended(stream, format, self.table, added, rows, every_row=every_row, bom=bom)

    def _fields(self, format: Format = "csv") -> Fields:
        has_times = self.reference_column is not None and format != "parquet"
        return Fields(format != "jsonl", self._steps, self._form, has_times)

    def _task(self, row: Row) -> Task:
        try:
            if row.error:
                raise ValueError(row.error)
            text = text_of(row.get(self.text_column), self.text_column)
            reference = self._reference_of(row)
            conventions, remark = self._conventions.of(row, reference)
            return Task(text, reference, conventions, remark, row.line)
        except ValueError as error:
            return Task(remark=str(error), line=row.line)

    def _reference_of(self, row: Row) -> date:
        value = self.reference_column and row.get(self.reference_column)
        # Libraries that write formulas store 0 as their value, which a date format makes 00:00.
        if value not in (None, 0, time()):
            try:
                return self._read_date(cell_text(value))
            except ValueError as error:
                raise ValueError(f"{self.reference_column}: {error}") from None
        if self.reference is None:
            formula = ", or a formula that was not calculated" * (self.table.format == "xlsx")
            raise ValueError(
                f"{self.reference_column!r} is empty{formula}; fill it in, or give a reference "
                "date for such rows"
            )
        return self.reference

    def notes(self) -> list[str]:
        """What was decided on the user's behalf."""
        notes, table = [], self.table
        if len(table.sheets) > 1:
            notes.append(f"Read the sheet {table.sheet!r}, one of {len(table.sheets)}.")
        if table.header_line > 1:
            notes.append(f"The header is row {table.header_line}.")
        if self._id_column:
            notes.append(f"Took {self._id_column!r} for ids, not dates.")
        if not self.reference_column:
            notes.append(f"No reference column: every row counts from {self.reference:%Y-%m-%d}.")
        unused = [column for name in _CONVENTIONS if (column := table.column(name))]
        if unused := unused + self._conventions.foreign_columns:
            notes.append(
                f"Passed through, not applied: {', '.join(unused)}. A row's conventions go in a "
                'column options, as {"prefer": "past"}.'
            )
        renamed = {f: name for f, name in self.names.items() if name != f and f != "reference"}
        if renamed:
            notes.append(
                f"The input has its own {', '.join(renamed)}, so the result is under "
                f"{', '.join(renamed.values())}."
            )
        return notes


def _free_name(field: str, columns: list[str]) -> str:
    taken = set(map(fold, columns))
    while fold(field) in taken:
        field = f"tles_{field}"
    return field
