"""The supported languages. Each has a module that holds its `Language`, and nothing but data."""

from functools import cache
from importlib import import_module

from tles.engine.conventions import LOCALES
from tles.translate.grammar.language import Language

LANGUAGE_CODES = tuple(dict.fromkeys(locale[:2] for locale in LOCALES))


@cache
def language(code: str) -> Language:
    found: Language = import_module(f"{__name__}.{code}").LANGUAGE
    return found
