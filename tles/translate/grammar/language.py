"""What a language supplies: words and word orders. See docs/grammar.md."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Language:
    code: str
    # "KIND" or "KIND:value", then its words and phrases, separated by commas.
    words: Mapping[str, str]
    # Spellings of numbers, and of ordinals.
    numbers: Mapping[str, int]
    ordinals: Mapping[str, int]
    # Further patterns for the shared rules, by rule name.
    orders: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # Patterns for a whole word, with its accents, that mark a verb as past or future.
    past_verb: str = "(?!)"
    future_verb: str = "(?!)"
    # Words that mean something else when written with their accents, which are otherwise ignored.
    accented: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    decimal_point: bool = False
    capitalises_nouns: bool = False
    capitalises_dates: bool = False
    verb_last: bool = False
    since_may_be_from: bool = False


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
