"""The numbers that a text states, in digits or in the words of any supported language."""

import re
from collections.abc import Iterable
from functools import cache

from tles.languages import LANGUAGE_CODES, load_language
from tles.languages.folding import fold
from tles.languages.index import LETTERS, NUMBER_KINDS, STEM, index_of
from tles.translate.grammar.lexicon import listed_words

_DIGITS = re.compile(r"[0-9]{1,15}")
_GROUPED = re.compile(r"(?<![0-9])[0-9]{1,3}(?:[,. ][0-9]{3}){1,4}(?![0-9])")
_LONGEST_SPELLING = 4
_MULTIPLIERS = {"HUNDRED": 100, "THOUSAND": 1000}


@cache
def _spellings(code: str) -> dict[tuple[str, ...], set[int]]:
    own = load_language(code)
    pairs = [*own.numbers.items(), *own.ordinals.items()]
    for spelling, kind, value in listed_words(own.words):
        if kind in NUMBER_KINDS and isinstance(number := _MULTIPLIERS.get(kind, value), int):
            pairs.append((spelling, number))
    found: dict[tuple[str, ...], set[int]] = {}
    for spelling, number in pairs:
        # Without its digit, "2ª" would be the word "a".
        if not _DIGITS.search(spelling):
            found.setdefault(tuple(LETTERS.findall(fold(spelling))), set()).add(number)
    return found


@cache
def _stems(code: str) -> frozenset[str]:
    return frozenset(index_of(code)["number_stems"])


def numbers_in(text: str, languages: Iterable[str] = LANGUAGE_CODES) -> set[int]:
    """Generous on purpose: "twenty twenty-four" gives 20, 4, 24 and 2024."""
    numbers = {int(digits) for digits in _DIGITS.findall(text)}
    numbers |= {int(re.sub("[,. ]", "", digits)) for digits in _GROUPED.findall(text)}
    words = LETTERS.findall(fold(text))
    stems = {word[:STEM] for word in words}
    tables = [_spellings(code) for code in languages if not stems.isdisjoint(_stems(code))]
    # What the words up to each position can add up to, as (thousands, rest).
    sums: list[set[tuple[int, int]]] = [set() for _ in range(len(words) + 1)]
    for start, word in enumerate(words):
        if word in ("and", "e", "y", "et", "und", "en", "oh"):
            sums[start + 1] |= sums[start]
        for end in range(start + 1, min(start + _LONGEST_SPELLING, len(words)) + 1):
            spelling = tuple(words[start:end])
            for number in (number for table in tables for number in table.get(spelling, ())):
                sums[end].add((number, 0) if number == 1000 else (0, number))
                sums[end] |= {s for so_far in sums[start] if (s := _continued(*so_far, number))}
    return numbers | {thousands + rest for reached in sums for thousands, rest in reached}


def _continued(thousands: int, rest: int, number: int) -> tuple[int, int] | None:
    if number == 1000:
        return (rest * 1000, 0) if not thousands else None
    if number == 100 and 0 < rest < 100:
        return thousands, rest * 100
    if rest % 100 == 0 and number < (100 if rest else 1000):
        return thousands, rest + number
    if rest in (19, 20) and not thousands and number < 100:
        return 0, rest * 100 + number
    return None
