"""xlsx, read and written a row at a time."""

import re
import warnings
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import date, datetime, time, timedelta
from typing import IO, Any
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from tles.files.cells import cell_text
from tles.files.lines import Record
from tles.files.rows import FileError
from tles.limits import MAX_UPLOAD_MEGABYTES

MAX_INFLATED_MEGABYTES = 5 * MAX_UPLOAD_MEGABYTES
# Excel's own limits.
_MAX_ROWS = 1_048_576
MAX_CELL_CHARS = 32_767
_MAX_EXACT_NUMBER = 10**15

# XML cannot hold control characters, so xlsx spells them _x001B_.
_NEEDS_SPELLING = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_SPELLED = re.compile("_x(00[01][0-9A-F]|005F|FFF[EF])_", re.IGNORECASE)


@contextmanager
def _opened(stream: IO[bytes]) -> Iterator[Workbook]:
    try:
        with ZipFile(stream) as archive:
            megabytes = sum(entry.file_size for entry in archive.infolist()) / 2**20
        if megabytes > MAX_INFLATED_MEGABYTES:
            raise FileError(
                f"the workbook unpacks to {megabytes:,.0f} MB; the limit is "
                f"{MAX_INFLATED_MEGABYTES} MB. Save it as CSV"
            )
        # openpyxl warns about styles and extensions, which do not bear on the cells.
        warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")
        with closing(load_workbook(stream, read_only=True, data_only=True)) as book:
            yield book
    except FileError:
        raise
    except Exception as error:  # openpyxl has no error type of its own for a damaged file.
        raise FileError(
            f"not a readable xlsx workbook ({str(error)[:100]}); if it is an older .xls or has a "
            "password, save it again as .xlsx or CSV"
        ) from None


def sheet_names(stream: IO[bytes]) -> list[str]:
    """Visible sheets first."""
    with _opened(stream) as book:
        sheets = sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible")
        return [sheet.title for sheet in sheets]


def sheet_records(stream: IO[bytes], name: str) -> Generator[Record, None, None]:
    with _opened(stream) as book:
        sheet: Any = book[name]
        # Some programs state a wrong size, and cells outside it would be dropped.
        sheet.reset_dimensions()
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            if number > _MAX_ROWS:
                raise FileError(f"the sheet has more than {_MAX_ROWS:,} rows")
            if values:
                yield number, ["" if value is None else _read(value) for value in values], None


def _read(value: Any) -> Any:
    if isinstance(value, str) and "_x" in value:
        return _SPELLED.sub(lambda spelled: chr(int(spelled[1], 16)), value)
    if isinstance(value, datetime) and value.time() == time():
        return value.date()
    return value


def write_sheet(stream: IO[bytes], columns: Sequence[str], rows: Iterable[list[Any]]) -> None:
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Sheet1")
    sheet.freeze_panes = "A2"
    for number in range(1, len(columns) + 1):
        sheet.column_dimensions[get_column_letter(number)].width = 20
    header = [_text_cell(sheet, column, 1) for column in columns]
    for cell in header:
        cell.font = Font(bold=True)
    try:
        sheet.append(header)
        for number, values in enumerate(rows, 2):
            if number > _MAX_ROWS:
                raise FileError(f"xlsx holds at most {_MAX_ROWS:,} rows; write CSV or JSONL")
            sheet.append([v if _is_native(v) else _text_cell(sheet, v, number) for v in values])
    except BaseException:
        sheet.close()
        raise
    book.save(stream)


def _is_native(value: Any) -> bool:
    """Whether a cell of the value's own type holds it exactly."""
    if isinstance(value, int | float):
        return abs(value) < _MAX_EXACT_NUMBER
    if isinstance(value, date):
        return value.year > 1900 and getattr(value, "tzinfo", None) is None
    return value is None or isinstance(value, time | timedelta)


def _text_cell(sheet: Any, value: Any, row: int) -> Any:
    text = _NEEDS_SPELLING.sub(lambda char: f"_x{ord(char[0]):04X}_", cell_text(value))
    if len(text) > MAX_CELL_CHARS:
        raise FileError(
            f"row {row} has a cell longer than the {MAX_CELL_CHARS:,} characters that xlsx "
            "holds; write CSV or JSONL"
        )
    cell = WriteOnlyCell(sheet, text)
    # Typed as text, "=1+1" is no formula.
    cell.data_type = "s"
    return cell
