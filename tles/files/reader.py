"""Open a table, whatever its format."""

import io
from collections.abc import Callable, Iterator, Sequence, Sized
from contextlib import closing, contextmanager
from functools import cached_property
from itertools import islice
from pathlib import Path, PurePath
from typing import IO

from tles.files.dates import DateColumn, DateOrder
from tles.files.header import SAMPLE_ROWS, Header, find_header, named_rows
from tles.files.lines import Line, delimited_records, json_rows, read_lines, text_rows
from tles.files.rows import FileError, Format, Row, Upload, format_of, match
from tles.limits import MAX_UPLOAD_MEGABYTES, MAX_UPLOAD_ROWS

MAX_COLUMNS = 1_000
# In a table of one column, a comma is part of the cell.
_NO_SEPARATOR = "\x1f"
_BLANK = " ,;\t\r\n"
_OTHER_PROGRAMS = {".xls", ".xlsb", ".ods", ".numbers", ".pdf", ".docx", ".parquet", ".zip", ".gz"}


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
    ) -> None:
        self.name = name
        self.sheets: list[str] = []
        self.sheet: str | None = None
        self.separator: str | None = None
        self._source, self._expected, self._encoding = source, expected, encoding
        self._header: Header | None = None
        self._rows: Callable[[IO[bytes]], Iterator[Row]]
        self.size = len(source.data) if isinstance(source, Upload) else source.stat().st_size
        with self._open() as stream:
            if isinstance(source, Upload) and self.size > MAX_UPLOAD_MEGABYTES * 2**20:
                raise FileError(f"larger than the limit of {MAX_UPLOAD_MEGABYTES} MB")
            if (suffix := PurePath(name).suffix.lower()) in _OTHER_PROGRAMS and not format:
                raise FileError(f"{suffix} files cannot be read; use CSV, TSV, xlsx, JSONL or text")
            zipped = stream.read(4) == b"PK\x03\x04"
        named = format or format_of(name)
        if zipped or named == "xlsx":
            self.format: Format = "xlsx"
            self._choose_sheet(sheet)
        else:
            self.format = self._choose_lines(named, is_certain=format is not None)
        if self._header:
            self._check_width(self._header.columns)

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
            sample = list(
                islice((line for line in lines if line[1].strip(_BLANK)), 4 * SAMPLE_ROWS)
            )
            if not sample:
                raise FileError("the file is empty")
            opening = next((text for _, text, _ in sample if text[:3] != "```"), "").strip()
            if named in ("jsonl", None) and (
                opening in ("[", "{") or opening.replace(" ", "").startswith("[{")
            ):
                raise FileError("this is one JSON document; JSONL has one whole object a line")
            if named == "jsonl" or (named is None and opening.startswith("{")):
                self._rows = lambda f: json_rows(read_lines(f, self._encoding), self._expected[0])
                return "jsonl"
            found = None if named == "text" and is_certain else self._delimited(sample, named)
            if found is None and named in ("csv", "tsv"):
                raise FileError("the file is empty")
        # Spreadsheets save tab-separated tables as .txt; the header gives them away.
        if found and (named in ("csv", "tsv") or self._is_header_of_text(found[0], sample)):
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
                header = find_header(records, self._expected, ragged=False)
            except FileError as refusal:
                refusals.append(refusal)
                continue
            if header is None:
                continue
            line = next(text for number, text, _ in sample if number == header.line)
            if separator in line or separator == _NO_SEPARATOR:
                rank = header.is_expected, separator in line, header.support, len(header.columns)
                candidates.append((rank, (header, separator, f"{separator} " in line)))
        if not candidates and refusals and named in ("csv", "tsv"):
            raise refusals[0]
        return max(candidates, key=lambda candidate: candidate[0])[1] if candidates else None

    def _choose_sheet(self, wanted: str | None) -> None:
        from tles.files.workbook import sheet_names, sheet_records

        with self._open() as stream:
            self.sheets = names = sheet_names(stream)
            if wanted is not None:
                if (only := match(tuple(names), wanted)) is None:
                    raise FileError(f"there is no sheet {wanted!r}; there are {', '.join(names)}")
                names = [only]
            found = []
            for name in names[:SAMPLE_ROWS]:
                with closing(sheet_records(stream, name)) as records:
                    header = find_header(records, self._expected, ragged=True)
                if header:
                    found.append((name, header))
                    if header.is_expected:
                        break
            if not found:
                raise FileError("the workbook is empty" if wanted is None else "the sheet is empty")
        title, chosen = max(found, key=lambda entry: entry[1].is_expected)
        self.sheet, self._header = title, chosen
        self._rows = lambda f: named_rows(sheet_records(f, title), chosen, " | ")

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
        return DateColumn(lambda: (row.get(column) for row in self if not row.error), order)


def open_table(
    source: Path | Upload,
    expected: Sequence[str] = ("text",),
    *,
    format: Format | None = None,
    encoding: str = "utf-8",
    sheet: str | None = None,
    name: str | None = None,
) -> Table:
    """Raises `FileError` if the file as a whole is unusable; a bad row has its own `error`.

    The header is the row that has one of the `expected` columns, and the sheet is the first with
    such a row. Plain text has one column, named as the first of them.
    """
    return Table(source, expected, format, encoding, sheet, name or source.name)
