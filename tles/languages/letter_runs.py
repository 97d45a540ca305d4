"""How well a text's runs of letters fit each of about a hundred languages, by naive Bayes.

`python scripts/letter_runs.py` cuts the table from py3langid's model.
"""

import json
from functools import cache
from itertools import count
from math import inf, sqrt
from pathlib import Path
from typing import NamedTuple

PATH = Path(__file__).with_name("letter_runs.zip")
# Identifiers, markup and other letters that make no words.
NO_LANGUAGE = ""
_LENGTHS = (5, 4, 3, 2)


class _Table(NamedTuple):
    # A column's language, and its log probability for a run that it never has.
    languages: list[tuple[str, float]]
    # Where each run of UTF-8 bytes has its row in `weights`: what it adds to each column.
    rows: dict[bytes, int]
    weights: bytes


@cache
def _table() -> _Table:
    from zipfile import ZipFile

    with ZipFile(PATH) as archive:
        languages = json.loads(archive.read("languages.json"))
        rows = dict(zip(archive.read("runs").split(b"\n"), count(0, len(languages))))
        return _Table(languages, rows, archive.read("weights"))


def fits(words: list[str]) -> dict[str, float]:
    """For words in lower case. Only differences count, and 2 is a clear one at any length."""
    languages, rows, weights = _table()
    text, found = f" {' '.join(words)} ".encode(), set()
    for end in range(2, len(text) + 1):
        for length in _LENGTHS:
            if (row := rows.get(text[max(end - length, 0) : end])) is not None:
                found.add(row)
                break
    sums = map(sum, zip(*(weights[row : row + len(languages)] for row in found), strict=True))
    best: dict[str, float] = {}
    for (code, floor), total in zip(languages, sums, strict=False):
        best[code] = max(best.get(code, -inf), (total + floor * len(found)) / sqrt(len(text)))
    return best
