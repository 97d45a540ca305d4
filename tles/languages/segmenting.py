"""Cut text that has no spaces into the longest words that a lexicon knows."""

import re
from collections.abc import Collection, Iterable

# Digits and Latin letters are never cut, so "13月" holds no "3月". A comma stays inside a number
# only before thousands, since a list's "、" is folded to one.
_LATIN = re.compile(
    r"""(
      [0-9]{1,2}(?::[0-9]{2}){1,2}(?![0-9])
    | [a-z]{4,}+(?=[0-9]{1,4}[年月日点點時])  # but a name is cut from its date: "Paris11月"
    | [$€£#@]?[a-z0-9]++(?:[-./:][0-9][a-z0-9]*+(?!:[0-9])|,[0-9]{3}(?![0-9]))*+
    | [!-~]
    )""",
    re.VERBOSE,
)
# Each piece costs far more than what settles a tie between two cuts with as many pieces.
_PIECE, _UNKNOWN, _WEAK = 1000, 10, 1

# By a word's first two characters, the lengths that such words have, shortest first.
_Lengths = dict[str, list[int]]


class LongestMatch:
    """A `Language.segment` that takes the cut with the fewest pieces.

    So a listed word hides the date characters in it: 天气 has no 天, and 说明天气 no 明天. A tie
    goes to the cut with fewer unknown characters, then fewer `weak` words, then the longer first
    word. Unknown characters that follow each other stay one word.
    """

    def __init__(self, weak: Iterable[str] = ()) -> None:
        self._weak = frozenset(weak)
        self._index: tuple[Collection[str], _Lengths] = ((), {})

    def __call__(self, word: str, known: Collection[str]) -> list[str]:
        if word.isascii():
            return [word]
        indexed, lengths = self._index
        if indexed is not known:
            lengths = _lengths(known)
            self._index = known, lengths
        parts: list[str] = []
        for run in _LATIN.split(word):
            if run:
                parts += [run] if run.isascii() else self._cut(run, known, lengths)
        return parts

    def _cut(self, run: str, known: Collection[str], lengths: _Lengths) -> list[str]:
        weak, size = self._weak, len(run)
        # From each position on: the least cost, and where its first piece ends.
        costs, ends = [0] * (size + 1), [0] * size
        for start in range(size - 1, -1, -1):
            end, letter = start + 1, run[start]
            least = costs[end] + (_WEAK * (letter in weak) if letter in known else _UNKNOWN)
            for length in lengths.get(run[start : start + 2], ()):
                if (stop := start + length) <= size and (word := run[start:stop]) in known:
                    cost = costs[stop] + _WEAK * (word in weak)
                    if cost <= least:
                        least, end = cost, stop
            costs[start], ends[start] = least + _PIECE, end
        parts, start, unknown_from = [], 0, 0
        while start < size:
            if (word := run[start : ends[start]]) in known:
                parts += [run[unknown_from:start], word] if unknown_from < start else [word]
                unknown_from = ends[start]
            start = ends[start]
        return [*parts, run[unknown_from:]] if unknown_from < size else parts


def _lengths(words: Iterable[str]) -> _Lengths:
    found: dict[str, set[int]] = {}
    for word in words:
        if len(word) > 1 and not word.isascii():
            found.setdefault(word[:2], set()).add(len(word))
    return {start: sorted(lengths) for start, lengths in found.items()}
