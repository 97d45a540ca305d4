"""The supported languages. Each module holds one `Language`, and nothing but data."""

from functools import cache
from importlib import import_module

from tles.engine.conventions import LOCALES
from tles.translate.grammar.language import Language
from tles.translate.grammar.words import fold

LANGUAGE_CODES = tuple(dict.fromkeys(locale[:2] for locale in LOCALES))
_TELLTALE_KINDS = ("NEAR_DAY", "UNIT", "HOLIDAY", "MONTH", "WEEKDAY", "YEAR_WORD", "HALF_YEAR")
_SHORTEST_TELLTALE = 3


@cache
def language(code: str) -> Language:
    found: Language = import_module(f"{__name__}.{code}").LANGUAGE
    return found


@cache
def _date_words(code: str) -> frozenset[str]:
    """The longest word of each phrase that a date in this language is likely to hold."""
    from tles.translate.grammar.lexicon import calendar_names

    phrases = [
        name for name, kinds in calendar_names(code).items() if kinds.keys() & {"MONTH", "WEEKDAY"}
    ]
    for kind, spellings in language(code).words.items():
        if kind.startswith(_TELLTALE_KINDS):
            phrases += fold(spellings).split(", ")
    words = (max(phrase.replace("'", " ").replace("-", " ").split(), key=len) for phrase in phrases)
    return frozenset(word for word in words if len(word) >= _SHORTEST_TELLTALE)


@cache
def telltale_words(code: str) -> dict[str, list[str]]:
    """Date words that are foreign to `code`, with the languages that they hint at."""
    hints: dict[str, list[str]] = {}
    for other in LANGUAGE_CODES:
        for word in _date_words(other) - _date_words(code):
            hints.setdefault(word, []).append(other)
    return hints
