"""Helpers that spell out a language's lists."""

from collections.abc import Mapping


def numbered(spellings: str, start: int = 1, step: int = 1) -> dict[str, int]:
    """Count through a list such as "un/une, deux, trois"; a slash separates variants."""
    return {
        variant: start + index * step
        for index, word in enumerate(spellings.split(", "))
        for variant in word.split("/")
    }


def joined(
    first: Mapping[str, int], joint: str, second: Mapping[str, int], below: int = 10_000
) -> dict[str, int]:
    """Each number of `first` written before each of `second`, worth their sum."""
    return {
        f"{left}{joint}{right}": high + low
        for left, high in first.items()
        for right, low in second.items()
        if high + low < below
    }


def under(limit: int, numbers: Mapping[str, int]) -> dict[str, int]:
    return {word: number for word, number in numbers.items() if number < limit}


def forms(stems: str, endings: str) -> str:
    """Each stem with each ending: forms("prochain", "/e") is "prochain, prochaine"."""
    return ", ".join(stem + ending for stem in stems.split(", ") for ending in endings.split("/"))


def inflected(numbers: Mapping[str, int], endings: str) -> dict[str, int]:
    return {stem + ending: n for stem, n in numbers.items() for ending in endings.split("/")}


def day_numerals(spelled: Mapping[str, int]) -> str:
    """For languages in which a plain number can be a whole date: "le 15", "am 15."."""
    return ", ".join([*map(str, range(1, 32)), *(word for word, n in spelled.items() if n < 32)])


def gathered(*lists: Mapping[str, str]) -> dict[str, str]:
    """Lists of words by kind as one, where several may have the same kind."""
    kinds = dict.fromkeys(kind for words in lists for kind in words)
    return {kind: ", ".join(words[kind] for words in lists if kind in words) for kind in kinds}


def by_value(kind: str, numbers: Mapping[str, int]) -> dict[str, str]:
    """Spellings of numbers as lists of words, one for each value."""
    spellings: dict[str, list[str]] = {}
    for word, number in numbers.items():
        spellings.setdefault(f"{kind}:{number}", []).append(word)
    return {key: ", ".join(words) for key, words in spellings.items()}
