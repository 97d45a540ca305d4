"""Add columns to a copy of a workbook.

The sheet's XML is edited in place and all else is copied as it is. Loading and saving with openpyxl
would drop the formulas' values, and shapes, slicers and whatever else it does not know.
"""

import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from io import BytesIO
from typing import IO, Any
from xml.sax.saxutils import escape, quoteattr
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl.packaging.relationship import get_dependents
from openpyxl.utils import column_index_from_string, get_column_letter

from tles.files.new_workbook import COLUMN_WIDTH, is_native, sheet_text
from tles.files.rows import FileError
from tles.files.workbook import Book, merged_ranges

_STYLES = "xl/styles.xml"
_MAX_COLUMNS = 16_384
# Built in, and shown in the reader's own order of day and month.
_DATE_FORMAT, _DATETIME_FORMAT = 14, 22


def _element(name: bytes) -> re.Pattern[bytes]:
    """Its groups are the namespace prefix, the attributes and the content."""
    return re.compile(rb"<(\w+:|)%b\b([^>]*?)(?:/>|>(.*?)</\1%b>)" % (name, name), re.DOTALL)


_ROW, _CELL, _COLS, _COL = map(_element, (b"row", b"c", b"cols", b"col"))
_CELL_STYLES, _STYLE, _TABLE_COLUMNS = map(_element, (b"cellXfs", b"xf", b"tableColumns"))
_SHEET_DATA = re.compile(rb"<(\w+:|)sheetData\b")
_LETTERS = re.compile(rb"""\br=["']([A-Z]+)""")
_LAST_COLUMN = re.compile(rb"""(dimension\s+ref=["']\w+:)([A-Z]+)""")
# A hint at a row's width, which readers do without.
_SPANS = re.compile(rb"""\sspans=["'][^"']*["']""")


def can_be_copied(book: Book) -> bool:
    """Excel does not open a template, or a workbook with macros, under a name in .xlsx."""
    with ZipFile(BytesIO(book.data)) as archive:
        is_plain = b"spreadsheetml.sheet.main+xml" in archive.read("[Content_Types].xml")
        return is_plain and _STYLES in archive.namelist()


def copy_with_columns(
    book: Book,
    sheet_name: str,
    target: IO[bytes],
    header_line: int,
    names: Sequence[str],
    rows: Iterable[tuple[int, Sequence[Any]]],
) -> None:
    """`rows` has line numbers, in order, and values."""
    part = book.part(sheet_name)
    with ZipFile(BytesIO(book.data)) as old, ZipFile(target, "w", ZIP_DEFLATED) as new:
        sheet = old.read(part)
        first = _first_free_column(sheet, header_line)
        if first + len(names) - 1 > _MAX_COLUMNS:
            raise FileError("the sheet has no room for more columns; write CSV or JSONL")
        styles, date_style = _with_date_styles(old.read(_STYLES))
        letters = [get_column_letter(first + index) for index in range(len(names))]
        added = _Added(first, letters, names, header_line, book.epoch, date_style)
        changed = {name: added.table(old.read(name)) for name in _tables(old, part)}
        changed[_STYLES] = styles
        for name in dict.fromkeys(old.namelist()):
            if name == part:
                with new.open(name, "w") as stream:
                    stream.writelines(added.sheet(sheet, iter(rows)))
            else:
                new.writestr(name, changed.get(name) or old.read(name))


def _number(attributes: bytes, name: bytes) -> int | None:
    found = re.search(rb"""\s%b=["'](\d+)""" % name, attributes)
    return int(found[1]) if found else None


def _set(attributes: bytes, name: bytes, number: int) -> bytes:
    return re.sub(rb"""\s%b=["']\d+["']""" % name, b"", attributes) + b' %b="%d"' % (name, number)


def _cells(row: re.Match[bytes]) -> Iterator[tuple[int, re.Match[bytes]]]:
    column = 0
    for cell in _CELL.finditer(row[3] or b""):
        letters = _LETTERS.search(cell[2])
        column = column_index_from_string(letters[1].decode()) if letters else column + 1
        yield column, cell


def _first_free_column(sheet: bytes, header_line: int) -> int:
    used = {column for row in _ROW.finditer(sheet) for column, cell in _cells(row) if cell[3]}
    merged = {right for _, _, right, bottom in merged_ranges(sheet) if bottom >= header_line}
    return max(used | merged, default=0) + 1


def _with_date_styles(styles: bytes) -> tuple[bytes, int | None]:
    """And the number of the style for dates. That for dates with times is the next."""
    found = _CELL_STYLES.search(styles)
    if found is None or not found[3]:
        return styles, None
    prefix, count = found[1], len(_STYLE.findall(found[3]))
    more = b"".join(
        b'<%bxf numFmtId="%d" fontId="0" fillId="0" borderId="0" applyNumberFormat="1"/>'
        % (prefix, number)
        for number in (_DATE_FORMAT, _DATETIME_FORMAT)
    )
    opening = b'<%bcellXfs count="%d">' % (prefix, count + 2)
    return styles[: found.start()] + opening + found[3] + more + styles[found.end(3) :], count


def _tables(archive: ZipFile, part: str) -> list[str]:
    links = f"{posixpath.dirname(part)}/_rels/{posixpath.basename(part)}.rels"
    if links not in archive.namelist():
        return []
    return [link.target for link in get_dependents(archive, links) if link.Type.endswith("/table")]


@dataclass(frozen=True, slots=True)
class _Added:
    first: int
    letters: list[str]
    names: Sequence[str]
    header_line: int
    epoch: datetime
    date_style: int | None

    def sheet(self, xml: bytes, rows: Iterator[tuple[int, Sequence[Any]]]) -> Iterator[bytes]:
        data = _SHEET_DATA.search(xml)
        if data is None:
            raise FileError("the workbook cannot be copied; write CSV or JSONL")
        yield self._with_widths(_LAST_COLUMN.sub(self._last_column, xml[: data.start()]), data[1])
        done, line, coming = data.start(), 0, next(rows, None)
        for row in _ROW.finditer(xml, done):
            line = _number(row[2], b"r") or line + 1
            if line == self.header_line:
                longer = self._row(row, line, self.names)
            elif coming and line == coming[0]:
                longer, coming = self._row(row, *coming), next(rows, None)
            else:
                continue
            yield xml[done : row.start()] + longer
            done = row.end()
        if coming:
            raise FileError(f"row {coming[0]} is out of order in the workbook; write CSV or JSONL")
        yield self._widened(xml[done:], b"autoFilter")

    def table(self, xml: bytes) -> bytes:
        """A table, like a filter, must take in the new columns, or sorting it would leave them."""
        wider = self._widened(xml, b"table|autoFilter")
        found = _TABLE_COLUMNS.search(wider)
        if wider == xml or found is None:
            return xml
        ids = [int(number) for number in re.findall(rb"""\sid=["'](\d+)""", found[3])]
        more = b"".join(
            b'<%btableColumn id="%d" name=%b/>' % (found[1], number, quoteattr(name).encode())
            for number, name in enumerate(self.names, max(ids) + 1)
        )
        opening = b'<%btableColumns count="%d">' % (found[1], len(ids) + len(self.names))
        return wider[: found.start()] + opening + found[3] + more + wider[found.end(3) :]

    def _last_column(self, stated: re.Match[bytes]) -> bytes:
        last = max(stated[2], self.letters[-1].encode(), key=lambda name: (len(name), name))
        return stated[1] + last

    def _widened(self, xml: bytes, elements: bytes) -> bytes:
        """Those that start at the header and end just before the new columns take them in."""
        edge = get_column_letter(self.first - 1).encode()
        pattern = rb"""(<(?:\w+:)?(?:%b)\s[^>]*?\bref=["'][A-Z]+%d:)%b(?=\d)"""
        last = self.letters[-1].encode()
        return re.sub(pattern % (elements, self.header_line, edge), rb"\g<1>" + last, xml)

    def _with_widths(self, head: bytes, prefix: bytes) -> bytes:
        """In a narrow column a date shows as ####, and unused columns may be hidden."""
        last = self.first + len(self.names) - 1
        spans = [(self.first, last, b' width="%d" customWidth="1"' % COLUMN_WIDTH)]
        for _, attributes, _ in _COL.findall(head):
            low, high = _number(attributes, b"min") or 1, _number(attributes, b"max") or 1
            spans.append((low, min(high, self.first - 1), attributes))
            spans.append((max(low, last + 1), high, attributes))
        columns = b"".join(
            b"<%bcol%b/>" % (prefix, _set(_set(attributes, b"min", low), b"max", high))
            for low, high, attributes in sorted(spans)
            if low <= high
        )
        return _COLS.sub(b"", head) + b"<%bcols>%b</%bcols>" % (prefix, columns, prefix)

    def _row(self, row: re.Match[bytes], line: int, values: Sequence[Any]) -> bytes:
        cells = list(_cells(row))
        before = [cell for column, cell in cells if column < self.first]
        # Empty cells that only have a look give way to the new ones.
        after = [cell for column, cell in cells if column >= self.first + len(self.names)]
        look = _number(before[-1][2], b"s") if before and line == self.header_line else None
        prefix = row[1].decode()
        new = "".join(
            self._cell(prefix, f"{letter}{line}", value, look, line)
            for letter, value in zip(self.letters, values, strict=True)
            if value is not None and value != ""
        )
        content = b"".join([*(c[0] for c in before), new.encode(), *(c[0] for c in after)])
        return b"<%brow%b>%b</%brow>" % (row[1], _SPANS.sub(b"", row[2]), content, row[1])

    def _cell(self, x: str, place: str, value: Any, look: int | None, line: int) -> str:
        is_date = isinstance(value, date) and is_native(value) and value.year > self.epoch.year
        if is_date and self.date_style is not None:
            has_time = isinstance(value, datetime)
            moment = value if has_time else datetime.combine(value, time())
            style, serial = self.date_style + has_time, (moment - self.epoch) / timedelta(days=1)
            return f'<{x}c r="{place}" s="{style}"><{x}v>{serial}</{x}v></{x}c>'
        text = f'<{x}t xml:space="preserve">{escape(sheet_text(value, line))}</{x}t>'
        return f'<{x}c r="{place}" s="{look or 0}" t="inlineStr"><{x}is>{text}</{x}is></{x}c>'
