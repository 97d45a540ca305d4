"""Open a table, whatever its format."""

import io
from collections.abc import Callable, Iterator, Sequence, Sized
from contextlib import closing, contextmanager
from functools import cached_property
from itertools import islice
from pathlib import Path, PurePath
from typing import IO, TYPE_CHECKING, Any

from tles.files.dates import USUAL_EPOCH, DateColumn, DateOrder, is_id, is_spelled_date
from tles.files.header import SAMPLE_ROWS, Header, find_header, named_rows
from tles.files.lines import Line, delimited_records, json_rows, read_lines, text_rows
from tles.files.rows import MAX_INFLATED_MEGABYTES, FileError, Format, Row, Upload, format_of, match
from tles.limits import MAX_UPLOAD_MEGABYTES, MAX_UPLOAD_ROWS

if TYPE_CHECKING:
    from tles.files.workbook import Book

MAX_COLUMNS = 1_000
# In a table of one column, a comma is part of the cell.
_NO_SEPARATOR = "\x1f"
_BLANK = " ,;\t\r\n"
_OTHER_PROGRAMS = {".xls", ".xlsb", ".ods", ".numbers", ".pdf", ".docx", ".zip", ".gz"}


class Table:
    """Rows in file order. Each iteration reads the file anew, in flat memory; see `open_table`."""

    def __init__(
        self,
        source: Path | Upload,
        expected: Sequence[str],
        format: Format | None,
        encoding: str,
        sheet: str | None,
        name: str,
        header_row: int | None,
    ) -> None:
        self.name = name
        self.book: Book | None = None
        # A Parquet file's own.
        self.schema: Any = None
        self.sheet: str | None = None
        self.separator: str | None = None
        self._source, self._expected, self._encoding = source, expected, encoding
        self._header_row = header_row
        self._header: Header | None = None
        self._rows: Callable[[IO[bytes]], Iterator[Row]]
        self.size = len(source.data) if isinstance(source, Upload) else source.stat().st_size
        with self._open() as stream:
            if isinstance(source, Upload) and self.size > MAX_UPLOAD_MEGABYTES * 2**20:
                raise FileError(f"larger than the limit of {MAX_UPLOAD_MEGABYTES} MB")
            if (suffix := PurePath(name).suffix.lower()) in _OTHER_PROGRAMS and not format:
                raise FileError(
                    f"{suffix} files cannot be read; use CSV, TSV, xlsx, JSONL, Parquet or text"
                )
            opening = stream.read(5)
        named = format or format_of(name)
        if opening.startswith(b"PK\x03\x04") or named == "xlsx":
            self.format: Format = "xlsx"
            self._choose_sheet(sheet)
        elif opening == b"PAR1\x15" or named == "parquet":
            self.format = "parquet"
            self._read_schema()
        else:
            self.format = self._choose_lines(named, is_certain=format is not None)
        if self._header:
            self._check_width(self._header.columns)

    @property
    def sheets(self) -> list[str]:
        return list(self.book.sheets) if self.book else []

    @property
    def header_line(self) -> int:
        """0 if no line is a header."""
        return self._header.line if self._header else 0

    def _no_header(self, otherwise: str) -> FileError:
        line = self._header_row
        return FileError(f"row {line} holds nothing, so it is no header" if line else otherwise)

    def _check_width(self, columns: Sized) -> None:
        if len(columns) > MAX_COLUMNS:
            raise FileError(f"{self.name}: too many columns; the limit is {MAX_COLUMNS:,}")

    @contextmanager
    def _open(self) -> Iterator[IO[bytes]]:
        source = self._source
        try:
            with io.BytesIO(source.data) if isinstance(source, Upload) else source.open("rb") as f:
                yield f
        except FileError as error:
            raise FileError(f"{self.name}: {error}") from None

    def _choose_lines(self, named: Format | None, is_certain: bool) -> Format:
        with self._open() as stream:
            lines = read_lines(stream, self._encoding)
            top = self._header_row or 0
            used = (line for line in lines if line[0] >= top and line[1].strip(_BLANK))
            sample = list(islice(used, 4 * SAMPLE_ROWS))
            if not sample:
                raise self._no_header("the file is empty")
            opening = next((text for _, text, _ in sample if text[:3] != "```"), "").strip()
            if named in ("jsonl", None) and (
                opening in ("[", "{") or opening.replace(" ", "").startswith("[{")
            ):
                raise FileError("this is one JSON document; JSONL has one whole object a line")
            if named == "jsonl" or (named is None and opening.startswith("{")):
                self._rows = lambda f: json_rows(read_lines(f, self._encoding), self._expected[0])
                return "jsonl"
            found = None if named == "text" and is_certain else self._delimited(sample, named)
            is_table = named in ("csv", "tsv") or top > 0
            if found is None and is_table:
                raise self._no_header("the file is empty")
        # Spreadsheets save tab-separated tables as .txt; the header gives them away.
        if found and (is_table or self._is_header_of_text(found[0], sample)):
            header, separator, spaced = found
            self._header = header
            self.separator = None if separator == _NO_SEPARATOR else separator
            self._rows = lambda f: named_rows(
                delimited_records(read_lines(f, self._encoding), separator, spaced),
                header,
                separator,
            )
            return "tsv" if separator == "\t" else "csv"
        self._rows = lambda f: text_rows(read_lines(f, self._encoding), self._expected[0])
        return "text"

    @staticmethod
    def _is_header_of_text(header: Header, sample: list[Line]) -> bool:
        return header.is_expected and header.line == sample[0][0]

    def _delimited(
        self, sample: list[Line], named: Format | None
    ) -> tuple[Header, str, bool] | None:
        """The header, the separator, and whether a space follows each separator."""
        sample = [line for line in sample if not line[1].strip('"').lower().startswith("sep=")]
        candidates, refusals = [], []
        for separator in (*("\t,;|" if named == "tsv" else ",;\t|"), _NO_SEPARATOR):
            records = delimited_records(sample, separator, spaced=True)
            try:
                header = find_header(records, self._expected, False, self._header_row)
            except FileError as refusal:
                refusals.append(refusal)
                continue
            if header is None:
                continue
            line = next(text for number, text, _ in sample if number >= header.line)
            # With no header to go by, only a separator that every row has is one.
            is_regular = header.line or header.support >= min(len(sample), SAMPLE_ROWS) * 0.8
            if (separator in line and is_regular) or separator == _NO_SEPARATOR:
                rank = header.is_expected, separator in line, header.support, len(header.columns)
                candidates.append((rank, (header, separator, f"{separator} " in line)))
        if not candidates and refusals and named in ("csv", "tsv"):
            raise refusals[0]
        return max(candidates, key=lambda candidate: candidate[0])[1] if candidates else None

    def _choose_sheet(self, wanted: str | None) -> None:
        from tles.files.workbook import Book

        with self._open() as stream:
            self.book = book = Book(stream.read())
            names = self.sheets
            if wanted is not None:
                if (only := match(tuple(names), wanted)) is None:
                    raise FileError(f"there is no sheet {wanted!r}; there are {', '.join(names)}")
                names = [only]
            found = []
            for name in names[:SAMPLE_ROWS]:
                with closing(book.records(name)) as records:
                    header = find_header(records, self._expected, True, self._header_row)
                if header:
                    found.append((name, header))
                    if header.is_expected:
                        break
            if not found:
                raise self._no_header(f"the {'sheet' if wanted else 'workbook'} is empty")
        title, chosen = max(found, key=lambda entry: entry[1].is_expected)
        self.sheet, self._header = title, chosen
        self._rows = lambda _: named_rows(book.records(title), chosen, " | ")

    def _read_schema(self) -> None:
        from tles.files.parquet import parquet_rows, read_schema, unpacked_size

        with self._open() as stream:
            self.schema = read_schema(stream)
            if (
                isinstance(self._source, Upload)
                and unpacked_size(stream) > MAX_INFLATED_MEGABYTES * 2**20
            ):
                raise FileError(f"it unpacks to more than the limit of {MAX_INFLATED_MEGABYTES} MB")
        self._header = Header(0, self.schema.names, is_expected=False, support=0)
        self._rows = lambda f: parquet_rows(f, self.columns)

    def __iter__(self) -> Iterator[Row]:
        with self._open() as stream:
            rows = self._rows(stream)
            if isinstance(self._source, Upload):
                yield from islice(rows, MAX_UPLOAD_ROWS)
                if next(rows, None):
                    raise FileError(
                        f"more than the limit of {MAX_UPLOAD_ROWS:,} rows for an upload; "
                        "the command line has no such limit"
                    )
            else:
                yield from rows

    @cached_property
    def columns(self) -> list[str]:
        """Every column's name, as spelled. For JSONL, that takes a pass over the file."""
        if self._header:
            return self._header.columns
        if self.format == "text":
            return [self._expected[0]]
        seen: dict[str, object] = {}
        for row in self:
            seen.update(row.cells)
            self._check_width(seen)
        return list(seen)

    def column(self, *names: str) -> str | None:
        """The first of `names` that is a column, in any letter case, as the file spells it."""
        return match(tuple(self.columns), *names)

    def require(self, *names: str) -> str:
        if found := self.column(*names):
            return found
        raise self.missing(names[0])

    def missing(self, name: str) -> FileError:
        columns = ", ".join(repr(column[:40]) for column in self.columns[:20])
        return FileError(f"{self.name} has no column {name!r}; its columns are {columns}")

    def dates(self, column: str, order: DateOrder | None = None) -> DateColumn:
        return DateColumn(
            lambda: self.values(column), order, self.book.epoch if self.book else USUAL_EPOCH
        )

    def values(self, column: str) -> Iterator[Any]:
        """The column's cells that hold something, in the rows that could be read."""
        cells = (row.get(column) for row in self if not row.error)
        return (cell for cell in cells if cell is not None)

    def holds_ids(self, column: str) -> bool:
        """Whether the column starts with such as T-101 or 45001, and nothing spelled as a date."""
        sample = list(islice(self.values(column), 4 * SAMPLE_ROWS))
        return any(map(is_id, sample)) and not any(map(is_spelled_date, sample))


def open_table(
    source: Path | Upload,
    expected: Sequence[str] = ("text",),
    *,
    format: Format | None = None,
    encoding: str = "utf-8",
    sheet: str | None = None,
    name: str | None = None,
    header_row: int | None = None,
) -> Table:
    """Raises `FileError` if the file as a whole is unusable; a bad row has its own `error`.

    The header is the row that has one of the `expected` columns, and the sheet is the first with
    such a row. `header_row` names its line instead, or is 0 for none.
    Plain text has one column, named as the first of them.
    """
    return Table(source, expected, format, encoding, sheet, name or source.name, header_row)
