"""Find a table's header among titles and notes, and put names to the cells below it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from tles.files.cells import cell_text
from tles.files.lines import Record
from tles.files.rows import FileError, Row, fold, unique_names

SAMPLE_ROWS = 50
MAX_COLUMNS = 1_000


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
    filled = [sum(map(bool, row)) for row in names]
    counts = Counter(filled)
    usual = max(counts, key=lambda count: (count > 1 and counts[count] > 1, counts[count], count))
    first_full = next(index for index, count in enumerate(filled) if count >= usual)
    wanted = set(map(fold, expected))
    # Below the first full row, an expected name is data, unless that row was a title or a note.
    naming = [
        index
        for index, row in enumerate(names)
        if wanted.intersection(map(fold, row))
        and (index <= first_full or not any(map(_starts_with_digit, row)))
    ]
    index = naming[0] if naming else first_full
    line, cells, error = sample[index]
    if error:
        raise FileError(f"line {line}: {error}")
    below = [record[1] for record in sample[index:]]
    width = max(map(_width, below))
    width = width if ragged else min(width, len(cells))
    if width > MAX_COLUMNS:
        raise FileError(f"the table has {width:,} columns; the limit is {MAX_COLUMNS:,}")
    columns = unique_names((names[index] + [""] * width)[:width])
    return Header(line, columns, bool(naming), sum(len(row) == len(cells) for row in below))


def _starts_with_digit(name: str) -> bool:
    return name[:1].isdigit()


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
