"""Read xlsx, a row at a time."""

import re
import warnings
from collections import defaultdict
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from datetime import datetime, time
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from tles.files.lines import Record
from tles.files.rows import MAX_INFLATED_MEGABYTES, MAX_SHEET_ROWS, FileError
from tles.packages import needs

with needs("Reading a workbook"):
    from openpyxl import Workbook, load_workbook
    from openpyxl.utils import column_index_from_string

# XML cannot hold control characters, so xlsx spells them _x001B_.
_SPELLED = re.compile("_x(00[01][0-9A-F]|005F|FFF[EF])_", re.IGNORECASE)
_MERGE = re.compile(rb"""mergeCell\s+ref=["']([A-Z]{1,3})(\d+):([A-Z]{1,3})(\d+)""")
# The number formats of postcodes and account numbers: 00000, 000\-00\-0000.
_PADDED = re.compile(r"0[-\\ 0]*0")


@contextmanager
def _readable() -> Iterator[None]:
    try:
        yield
    except FileError:
        raise
    except Exception as error:  # openpyxl has no error type of its own for a damaged file.
        raise FileError(
            f"not a readable xlsx workbook ({str(error)[:100]}); if it is an older .xls or has a "
            "password, save it again as .xlsx or CSV"
        ) from None


def load(data: bytes, read_only: bool = True) -> Workbook:
    with _readable():
        with ZipFile(BytesIO(data)) as archive:
            megabytes = sum(entry.file_size for entry in archive.infolist()) / 2**20
        if megabytes > MAX_INFLATED_MEGABYTES:
            raise FileError(
                f"the workbook unpacks to {megabytes:,.0f} MB; the limit is "
                f"{MAX_INFLATED_MEGABYTES} MB. Save it as CSV"
            )
        # openpyxl warns about styles and extensions, which do not bear on the cells.
        warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")
        return load_workbook(BytesIO(data), read_only=read_only, data_only=True)


class Book:
    """Loaded once for all passes over it, since loading can take as long as a pass."""

    def __init__(self, data: bytes) -> None:
        self.data, book = data, load(data)
        # The day that its dates count from.
        self.epoch: datetime = book.epoch
        visible_first = sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible")
        self.sheets: dict[str, Any] = {sheet.title: sheet for sheet in visible_first}

    def part(self, name: str) -> str:
        """The sheet's file in the archive."""
        return str(self.sheets[name]._worksheet_path)

    def records(self, name: str) -> Generator[Record, None, None]:
        """A merged cell's value stands in each row that it covers."""
        with _readable():
            yield from _records(self.sheets[name], _merges_down(self.data, self.part(name)))


def merged_ranges(xml: bytes) -> Iterator[tuple[int, int, int, int]]:
    """Left, top, right and bottom, from 1."""
    for left, top, right, bottom in _MERGE.findall(xml):
        first, last = (column_index_from_string(letters.decode()) for letters in (left, right))
        yield first, int(top), last, int(bottom)


def _merges_down(data: bytes, part: str) -> dict[int, list[tuple[int, int]]]:
    """By top row: the column's index and the bottom row. openpyxl's streaming reader has none."""
    merges = defaultdict(list)
    with ZipFile(BytesIO(data)) as archive, archive.open(part) as xml:
        rest = b""
        while block := xml.read(2**20):
            whole, _, rest = (rest[-200:] + block).rpartition(b">")
            for left, top, _right, bottom in merged_ranges(whole):
                if bottom > top:
                    merges[top].append((left - 1, bottom))
    return merges


def _records(sheet: Any, merges: dict[int, list[tuple[int, int]]]) -> Iterator[Record]:
    carried: dict[int, tuple[int, Any]] = {}
    # Some programs state a wrong size, and cells outside it would be dropped.
    sheet.reset_dimensions()
    for number, cells in enumerate(sheet.iter_rows(), 1):
        if number > MAX_SHEET_ROWS:
            raise FileError(f"the sheet has more than {MAX_SHEET_ROWS:,} rows")
        values = list(map(_value, cells))
        if values.count("") == len(values):
            continue
        carried = {index: held for index, held in carried.items() if held[0] >= number}
        for index, bottom in merges.get(number, ()):
            if index < len(values):
                carried[index] = bottom, values[index]
        for index, (_, value) in carried.items():
            values += [""] * (index + 1 - len(values))
            values[index] = value
        yield number, values, None


def _value(cell: Any) -> Any:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str) and "_x" in value:
        return _SPELLED.sub(lambda spelled: chr(int(spelled[1], 16)), value)
    if isinstance(value, datetime) and value.time() == time():
        return value.date()
    if type(value) is int and value >= 0 and _PADDED.fullmatch(cell.number_format):
        return _as_shown(value, cell.number_format.replace("\\", ""))
    return value


def _as_shown(number: int, pattern: str) -> str:
    places = pattern.count("0")
    digits = str(number).zfill(places)
    return digits[:-places] + pattern.replace("0", "{}").format(*digits[-places:])
