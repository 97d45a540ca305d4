"""Find a table's header among titles and notes, and put names to the cells below it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from tles.files.cells import cell_text
from tles.files.lines import Record
from tles.files.rows import FileError, Row, fold, unique_names

SAMPLE_ROWS = 50


@dataclass(frozen=True, slots=True)
class Header:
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


def find_header(records: Iterable[Record], expected: Sequence[str], ragged: bool) -> Header | None:
    """The row that names an expected column, or else the first that is as full as most are.

    In a sheet (`ragged`), cells to the right of the header are columns with no name.
    """
    sample = list(islice((record for record in records if _width(record[1])), SAMPLE_ROWS))
    if not sample:
        return None
    names = [[cell_text(cell).strip() for cell in cells] for _, cells, _ in sample]
    # Data frames are saved with no name over their index.
    filled = [sum(map(bool, row)) + (not row[0] and all(row[1:])) for row in names]
    counts = Counter(filled)
    usual = max(counts, key=lambda count: (count > 1 and counts[count] > 1, counts[count], count))
    first_full = next(index for index, count in enumerate(filled) if count >= usual)
    wanted = set(map(fold, expected))

    def may_be_header(index: int) -> bool:
        """Below a full row, "text" is just a cell, unless its row stands out from those above."""
        if index <= first_full:
            return True
        after_gap = sample[index][0] > sample[index - 1][0] + 1
        has_numbers = any(name[:1].isdigit() for name in names[index])
        return not has_numbers and (after_gap or filled[index] > max(filled[:index]))

    naming = [
        index
        for index, row in enumerate(names)
        if wanted.intersection(map(fold, row)) and may_be_header(index)
    ]
    index = max(naming, key=filled.__getitem__, default=first_full)
    line, cells, error = sample[index]
    if error:
        raise FileError(f"line {line}: {error}")
    below = [record[1] for record in sample[index:]]
    width = max(map(_width, below))
    width = width if ragged else min(width, len(cells))
    columns = unique_names((names[index] + [""] * width)[:width])
    return Header(line, columns, bool(naming), sum(len(row) == len(cells) for row in below))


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
