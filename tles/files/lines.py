"""The formats that are made of lines: text, JSONL, CSV and TSV."""

import csv
import io
import re
from collections import deque
from collections.abc import Iterable, Iterator
from typing import IO, Any

from pydantic_core import from_json

from tles.files.cells import unguarded
from tles.files.rows import FileError, Row
from tles.limits import MAX_TEXT_CHARS

MAX_LINE_CHARS = 100 * MAX_TEXT_CHARS
csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_CHARS))

# Its number, its content, and what is wrong with it.
Line = tuple[int, str, str | None]
Record = tuple[int, list[Any], str | None]

_UNDECODED = re.compile("[\ud800-\udfff]")


def read_lines(stream: IO[bytes], encoding: str) -> Iterator[Line]:
    """Lines with their ends. Memory stays bounded however long one is."""
    try:
        text = io.TextIOWrapper(stream, encoding, "surrogateescape", newline="")
    except LookupError:
        raise FileError(f"there is no text encoding called {encoding!r}") from None
    not_text = f"not {encoding.upper()} text; save the file as UTF-8, or give its encoding"
    number = 0
    with text:
        try:
            while line := text.readline(MAX_LINE_CHARS):
                number += 1
                error = None
                if len(line) == MAX_LINE_CHARS and line[-1] != "\n":
                    while (rest := text.readline(MAX_LINE_CHARS)) and rest[-1] not in "\r\n":
                        pass
                    line = f"{line[:80]}…\n"
                    error = f"longer than the limit of {MAX_LINE_CHARS:,} characters"
                if not line.isascii():
                    # Joined files have a byte-order mark where each began.
                    line, undecoded = _UNDECODED.subn("\ufffd", line.removeprefix("\ufeff"))
                    error = not_text if undecoded else error
                if number == 1 and line.count("\0") > 1:
                    raise FileError(not_text)
                yield number, line, error
        except UnicodeError:
            raise FileError(not_text) from None


def _has_content(line: str) -> bool:
    """Blank lines and the fence around a pasted Markdown block hold no data."""
    return not line.isspace() and line != "" and not re.fullmatch(r"```\w*\s*", line)


def text_rows(lines: Iterable[Line], column: str) -> Iterator[Row]:
    for number, line, error in lines:
        if _has_content(line):
            yield Row(number, {column: line.strip()}, error)


def json_rows(lines: Iterable[Line], column: str) -> Iterator[Row]:
    """A line that is not an object is kept whole under `column`."""
    for number, line, error in lines:
        try:
            cells = from_json(line)
            problem = None if isinstance(cells, dict) else 'expected an object: {"text": "..."}'
        except ValueError as invalid:
            if not _has_content(line):
                continue
            problem = f"not valid JSON: {str(invalid).partition(' at line ')[0]}"
        yield Row(number, {column: line.strip()} if problem else cells, error or problem)


def delimited_records(lines: Iterable[Line], separator: str, spaced: bool) -> Iterator[Record]:
    """Lists of cells. A stray quote costs its own line, not those that it would swallow."""
    source = iter(lines)
    again: deque[Line] = deque()
    taken: list[Line] = []

    def feed() -> Iterator[str]:
        while line := again.popleft() if again else next(source, None):
            taken.append(line)
            yield line[1]

    while True:
        try:
            for cells in csv.reader(
                feed(), delimiter=separator, skipinitialspace=spaced, strict=True
            ):
                number, line, error = taken[0]
                if len(taken) > 1:
                    error = next((problem for _, _, problem in taken if problem), None)
                if len(taken) > 1 or "'" in line:
                    cells = list(map(unguarded, cells))
                taken.clear()
                if len(cells) > 1 or _has_content(line):
                    yield number, cells, error
            return
        except csv.Error:
            (number, line, error), *swallowed = taken
            taken.clear()
            again.extendleft(reversed(swallowed))
            # Many programs write tab-separated text with no quoting at all.
            if separator != "\t":
                error = error or 'a quote (") is not closed, or not doubled inside a quoted cell'
            yield number, line.rstrip("\r\n").split(separator), error
