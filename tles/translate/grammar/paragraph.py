"""One paragraph, from its text to its refined mentions."""

import json
from functools import cache, lru_cache
from typing import NamedTuple

from tles.engine.conventions import Conventions
from tles.languages import load_language
from tles.translate.grammar.detection import likeliest_language
from tles.translate.grammar.lexer import split, tokenize
from tles.translate.grammar.mentions import Mention
from tles.translate.grammar.places import may_name_places, with_places
from tles.translate.grammar.reader import Reader
from tles.translate.grammar.refiners import refine
from tles.translate.grammar.tokens import Tokens


class Paragraph(NamedTuple):
    reader: Reader
    tokens: Tokens
    # Dismissed and joined ones too, each with its reason.
    mentions: list[Mention]


@cache
def _reader(code: str) -> Reader:
    return Reader(load_language(code), {})


@lru_cache(maxsize=16)
def _reader_with_terms(code: str, terms: str) -> Reader:
    return Reader(load_language(code), json.loads(terms))


def read_paragraph(text: str, conventions: Conventions, offset: int = 0) -> Paragraph:
    words = split(text)
    code, terms = likeliest_language(words, conventions.language), conventions.terms
    reader = _reader_with_terms(code, json.dumps(terms)) if terms else _reader(code)
    tokens = tokenize(words, reader.lexicon, offset)
    if mentions := reader.find(tokens):
        if may_name_places(tokens, mentions):
            tokens = with_places(tokens)
            mentions = reader.find(tokens)
        refine(tokens, mentions)
    return Paragraph(reader, tokens, mentions)
