"""Find a table's header among titles and notes, and put names to the cells below it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from tles.files.cells import cell_text
from tles.files.lines import Record
from tles.files.rows import FileError, Row, fold, unique_names

SAMPLE_ROWS = 50
_MOST_TITLE_ROWS = 12
# A number, a date or an id, as no column's name is.
_VALUE = re.compile(r"[-+#$€£]?\d|[A-Za-z]+-\d")


@dataclass(frozen=True, slots=True)
class Header:
    # 0 if the table has none.
    line: int
    columns: list[str]
    # Whether one of the columns is one that the caller expects.
    is_expected: bool
    # How many of the sampled rows are as wide as it is.
    support: int


def _width(cells: Sequence[object]) -> int:
    """Up to the last cell that holds something."""
    width = len(cells)
    while width and not str(cells[width - 1]).strip():
        width -= 1
    return width


def find_header(
    records: Iterable[Record], expected: Sequence[str], ragged: bool, line: int | None = None
) -> Header | None:
    """The row on `line`, or else the likeliest. With line 0, the columns are numbered.

    In a sheet (`ragged`), cells to the right of the header are columns with no name.
    """
    rows = (record for record in records if _width(record[1]) and record[0] >= (line or 0))
    sample = list(islice(rows, SAMPLE_ROWS))
    if not sample or (line and sample[0][0] != line):
        return None
    wanted = set(map(fold, expected))
    below = sample[_Layout(sample).header(wanted) :] if line is None else sample
    number, cells, error = below[0]
    width = max(_width(record[1]) for record in below)
    if line == 0:
        number, cells = 0, [""] * width
    elif error:
        raise FileError(f"line {number}: {error}")
    width = width if ragged else min(width, len(cells))
    names = [cell_text(cell).strip() for cell in islice(chain(cells, [""] * width), width)]
    support = sum(len(record[1]) == len(cells) for record in below)
    return Header(number, unique_names(names), not wanted.isdisjoint(map(fold, names)), support)


class _Layout:
    """The first rows of a table, by their index among those that hold something."""

    def __init__(self, sample: list[Record]) -> None:
        self._rows = [[cell_text(cell).strip() for cell in cells] for _, cells, _ in sample]
        # Data frames are saved with no name over their index.
        self._filled = [sum(map(bool, row)) + (not row[0] and all(row[1:])) for row in self._rows]
        # The columns in which each row has a value.
        self._values = [
            {i for i, cell in enumerate(row) if _VALUE.match(cell)} for row in self._rows
        ]
        self._lines = [line for line, _, _ in sample]

    def header(self, wanted: set[str]) -> int:
        """The row that names a wanted column, or else the one that is laid out as a header."""
        filled, by_layout = self._filled, self._by_layout()

        def may_be_header(index: int) -> bool:
            if index < by_layout:
                # A title block may have a line such as "Query: all".
                is_as_full = filled[index] >= filled[by_layout]
                return is_as_full or (index + 1 == by_layout and not self._heads_values(by_layout))
            # Further down, "text" is just a cell, unless its row stands out from those above.
            return index == by_layout or (
                not self._values[index]
                and (self._follows_gap(index) or filled[index] > max(filled[:index]))
            )

        naming = [
            index
            for index, row in enumerate(self._rows)
            if not wanted.isdisjoint(map(fold, row)) and may_be_header(index)
        ]
        return max(naming, key=filled.__getitem__, default=by_layout)

    def _by_layout(self) -> int:
        filled, counts = self._filled, Counter(self._filled)
        usual = max(counts, key=lambda n: (n > 1 and counts[n] > 1, counts[n], n))
        first_full = next(index for index, count in enumerate(filled) if count >= usual)
        # A title block can be as wide as the table.
        for index in range(first_full + 1, min(len(filled), _MOST_TITLE_ROWS)):
            is_set_off = self._follows_gap(index) or self._rows[index - 1][0].endswith(":")
            if is_set_off and filled[index] >= usual and self._heads_values(index):
                return index
        # A header with unnamed columns is less full than its rows.
        top = first_full
        while top and self._is_data(top) and (filled[top - 1] > 1 or not self._follows_gap(top)):
            top -= 1
        return first_full if self._values[top] else top

    def _follows_gap(self, index: int) -> bool:
        breaks = sum(cell.count("\n") for cell in self._rows[index - 1])
        return self._lines[index] > self._lines[index - 1] + breaks + 1

    def _heads_values(self, index: int) -> bool:
        """Whether the row is all names, one of them over a column of values."""
        if self._values[index] or self._rows[index][0].endswith(":"):
            return False
        below = self._values[index + 1 :]
        named = Counter(i for row in below for i in row if "".join(self._rows[index][i : i + 1]))
        return any(count >= 0.8 * len(below) for count in named.values())

    def _is_data(self, index: int) -> bool:
        row, below = self._rows[index], self._rows[index + 1 :]
        if (
            len(self._values[index]) > 1
            and self._rows[index - 1][0]
            and self._filled[index - 1] < 2
        ):
            # Years or months as names, under a title.
            return False
        has_values = any(self._values[index] & other for other in self._values[index + 1 :])
        repeats = any(a and a == b for other in below for a, b in zip(row, other, strict=False))
        return (
            has_values
            or (repeats and row not in below)
            or (not below and bool(self._values[index]))
        )


def named_rows(records: Iterable[Record], header: Header, separator: str) -> Iterator[Row]:
    columns = header.columns
    width = len(columns)
    for line, cells, error in records:
        if line <= header.line or not (used := _width(cells)):
            continue
        if used > width:
            error = error or (
                f"{used} cells under a header of {width}; name every column, and put quotes "
                "around a cell that holds the separator"
            )
            cells[width - 1] = separator.join(map(cell_text, cells[width - 1 : used]))
        elif len(cells) < width:
            cells += [""] * (width - len(cells))
        yield Row(line, dict(zip(columns, cells, strict=False)), error)
