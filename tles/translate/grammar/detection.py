"""Which language a text is in, at next to no cost when it is the locale's own."""

from functools import cache
from string import digits

from tles.languages import LANGUAGE_CODES, load_language
from tles.languages.folding import fold
from tles.translate.grammar.lexicon import calendar_names

_DATE_KINDS = ("NEAR_DAY", "UNIT", "HOLIDAY", "MONTH", "WEEKDAY", "YEAR_WORD", "HALF_YEAR")
_SHORTEST_TELLTALE = 3


def _words_of(phrases: str) -> list[str]:
    return phrases.replace(",", " ").replace("'", " ").replace("-", " ").split()


@cache
def _date_words(code: str) -> frozenset[str]:
    """The longest word of each phrase that a date in this language is likely to hold."""
    names = calendar_names(code)
    phrases = [name for name, kinds in names.items() if "MONTH" in kinds or "WEEKDAY" in kinds]
    listed = (
        text for kind, text in load_language(code).words.items() if kind.startswith(_DATE_KINDS)
    )
    phrases += fold(", ".join(listed)).split(", ")
    words = (phrase if phrase.isalpha() else max(_words_of(phrase), key=len) for phrase in phrases)
    ordinals = load_language(code).ordinals
    return frozenset(w for w in words if len(w) >= _SHORTEST_TELLTALE and w not in ordinals)


@cache
def _telltales(code: str) -> frozenset[str]:
    """The date words of the other languages."""
    own = _date_words(code) & _single_words(code)
    return frozenset().union(*map(_date_words, LANGUAGE_CODES)) - own


def _single_words(code: str) -> set[str]:
    """ "Mardi" is English only as a part of "Mardi Gras"."""
    listed = fold(", ".join(load_language(code).words.values())).split(", ")
    own = load_language(code)
    return {*listed, *calendar_names(code), *own.numbers, *own.ordinals}


@cache
def _vocabulary(code: str) -> frozenset[str]:
    own = load_language(code)
    phrases = [*own.words.values(), *own.numbers, *own.ordinals, *calendar_names(code)]
    return frozenset(_words_of(fold(" ".join(phrases))))


def likeliest_language(words: list[str], own: str) -> str:
    """Another language wins only with a date word of its own, and if it knows more of the text,
    including any of the locale's months and weekdays."""
    if _telltales(own).isdisjoint(words):
        return own
    hints = _telltales(own).intersection(words)
    plain = _date_words(own).intersection(words, calendar_names(own))
    rivals = [
        code
        for code in LANGUAGE_CODES
        if not hints.isdisjoint(_date_words(code)) and plain <= _vocabulary(code)
    ]
    letters = [word.strip(digits) for word in words]  # the "th" of "4th" counts too
    return max(
        [own, *rivals],
        key=lambda code: sum(len(word) + 2 for word in letters if word in _vocabulary(code)),
    )
