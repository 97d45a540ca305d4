"""Write xlsx, a row at a time."""

import re
from collections.abc import Iterable, Sequence
from datetime import date, time, timedelta
from typing import IO, Any, NamedTuple

from tles.files.cells import cell_text
from tles.files.rows import MAX_CELL_CHARS, MAX_SHEET_ROWS, FileError
from tles.packages import needs

with needs("Writing a workbook"):
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

COLUMN_WIDTH = 20
_MAX_EXACT_NUMBER = 10**15
# XML cannot hold control characters, so xlsx spells them _x001B_.
_NEEDS_SPELLING = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")


class Formatted(NamedTuple):
    """A value with the look that it had in another workbook."""

    value: Any
    number_format: str
    link: str | None


def write_sheet(stream: IO[bytes], columns: Sequence[str], rows: Iterable[list[Any]]) -> None:
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Sheet1")
    sheet.freeze_panes = "A2"
    for number in range(1, len(columns) + 1):
        sheet.column_dimensions[get_column_letter(number)].width = COLUMN_WIDTH
    header = [_cell(sheet, column, 1) for column in columns]
    for cell in header:
        cell.font = Font(bold=True)
    try:
        sheet.append(header)
        for number, values in enumerate(rows, 2):
            if number > MAX_SHEET_ROWS:
                raise FileError(f"xlsx holds at most {MAX_SHEET_ROWS:,} rows; write CSV or JSONL")
            # openpyxl would give a bare value the look of a cell object before it.
            sheet.append(
                [None if v is None else _cell(sheet, v, number, c) for c, v in enumerate(values, 1)]
            )
    except BaseException:
        sheet.close()
        raise
    book.save(stream)


def is_native(value: Any) -> bool:
    """Whether a cell of the value's own type holds it exactly."""
    if isinstance(value, int | float):
        return abs(value) < _MAX_EXACT_NUMBER
    if isinstance(value, date):
        return value.year > 1900 and getattr(value, "tzinfo", None) is None
    return value is None or isinstance(value, time | timedelta)


def sheet_text(value: Any, row: int) -> str:
    text = _NEEDS_SPELLING.sub(lambda char: f"_x{ord(char[0]):04X}_", cell_text(value))
    if len(text) > MAX_CELL_CHARS:
        raise FileError(
            f"row {row} has a cell longer than the {MAX_CELL_CHARS:,} characters that xlsx "
            "holds; write CSV or JSONL"
        )
    return text


def _cell(sheet: Any, value: Any, row: int, column: int = 1) -> Any:
    if isinstance(value, Formatted):
        cell = _cell(sheet, value.value, row)
        if value.number_format != "General":
            cell.number_format = value.number_format
        if value.link:
            cell.row, cell.column = row, column
            cell.hyperlink, cell.style = value.link, "Hyperlink"
        return cell
    if is_native(value):
        return WriteOnlyCell(sheet, value)
    cell = WriteOnlyCell(sheet, sheet_text(value, row))
    # Typed as text, "=1+1" is no formula.
    cell.data_type = "s"
    return cell
