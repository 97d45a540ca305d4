"""What the readers and writers share."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import PurePath
from typing import Any, Literal
from unicodedata import normalize

from tles.limits import MAX_UPLOAD_MEGABYTES

Format = Literal["text", "csv", "tsv", "xlsx", "jsonl", "parquet"]

SUFFIXES: dict[str, Format] = {
    ".txt": "text",
    ".csv": "csv",
    ".tsv": "tsv",
    ".xlsx": "xlsx",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".parquet": "parquet",
}
MAX_INFLATED_MEGABYTES = 5 * MAX_UPLOAD_MEGABYTES
# Excel's own limits.
MAX_SHEET_ROWS = 1_048_576
MAX_CELL_CHARS = 32_767


class FileError(ValueError):
    """The file as a whole cannot be used. The message is for the user."""


@dataclass(frozen=True, slots=True)
class Upload:
    """A file from a browser. Uploads have limits on size and rows that paths do not."""

    name: str
    data: bytes


@dataclass(slots=True)
class Row:
    """One record. With an `error` it could not be read, and `cells` holds what was there."""

    line: int
    cells: dict[str, Any]
    error: str | None = None

    def get(self, column: str) -> Any:
        """The cell under that name, in any letter case. None if it is absent, blank or NaN."""
        cells = self.cells
        value = cells[column] if column in cells else cells.get(match(tuple(cells), column) or "")
        return value if (value.strip() if isinstance(value, str) else value == value) else None


def fold(name: str) -> str:
    """A column's name without its letter case, spacing and word separators."""
    return "".join(filter(str.isalnum, normalize("NFKC", name).casefold())) or name.strip()


@lru_cache(maxsize=256)
def match(columns: tuple[str, ...], *names: str) -> str | None:
    """The column for the first of `names` that is there; an exact match wins over a folded one."""
    folded = {fold(column): column for column in reversed(columns)}
    for name in names:
        if found := name if name in columns else folded.get(fold(name)):
            return found
    return None


def unique_names(names: Iterable[str]) -> list[str]:
    """Names for a header with blanks and repeats, so that no column is lost."""
    taken: dict[str, None] = {}
    for number, name in enumerate(names, 1):
        name = name or f"column_{number}"
        while name in taken:
            name = f"{name}_{number}"
        taken[name] = None
    return list(taken)


def format_of(name: str | PurePath) -> Format | None:
    return SUFFIXES.get(PurePath(name).suffix.lower())
