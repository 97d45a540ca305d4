"""The built-in translator: instant, offline, in seven languages."""

import json
from dataclasses import replace
from functools import cache, lru_cache

from tles.engine.conventions import Conventions
from tles.translate import Translation
from tles.translate.grammar.detection import likeliest_language
from tles.translate.grammar.languages import language
from tles.translate.grammar.lexer import Tokens, split, tokenize
from tles.translate.grammar.places import may_name_places, with_places
from tles.translate.grammar.reader import Found, Reader
from tles.translate.grammar.sentence import NAME, spanning, translations
from tles.translate.grammar.story import is_word_problem


@cache
def _reader(code: str) -> Reader:
    return Reader(language(code), {})


@lru_cache(maxsize=16)
def _reader_with_terms(code: str, terms: str) -> Reader:
    return Reader(language(code), json.loads(terms))


def _read(text: str, conventions: Conventions) -> tuple[Tokens, list[Found]]:
    folded, words = split(text)
    code, terms = likeliest_language(words, conventions.language), conventions.terms
    reader = _reader_with_terms(code, json.dumps(terms)) if terms else _reader(code)
    tokens = tokenize(text, folded, words, reader.lexicon)
    found = reader.find(tokens)
    if may_name_places(tokens, found):
        tokens = with_places(tokens)
        found = reader.find(tokens)
    return tokens, found


class Grammar:
    name = NAME

    def find_all(self, text: str, conventions: Conventions) -> list[Translation]:
        tokens, found = _read(text, conventions)
        return translations(tokens, found) if found else []

    def translate(self, text: str, conventions: Conventions) -> Translation:
        tokens, found = _read(text, conventions)
        if (found or tokens.has("ZONE")) and is_word_problem(tokens, found):
            return Translation(
                NAME, None, "This reads as a word problem, which the grammar does not attempt."
            )
        each = translations(tokens, found) if found else ()
        if not each:
            return Translation(NAME, {"steps": []})
        if len(each) == 1:
            return each[0]
        for one in each:
            if one.program is None:
                return one
        phrases = ", ".join(f"“{text[slice(*one.span)]}”" for one in each[:6] if one.span)
        message = f"The text names several dates: {phrases}. "
        if len(each) == 2 and (both := spanning(tokens, found)):
            return replace(both, others=each, message=f"{message}This is the range between them.")
        return replace(each[0], others=each[1:], message=f"{message}This is the first of them.")


GRAMMAR = Grammar()
