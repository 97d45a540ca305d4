"""One paragraph, from its text to its refined mentions."""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from tles.engine.conventions import DEFAULTS, Conventions
from tles.languages import LANGUAGE_CODES, load_language
from tles.translate import Translation
from tles.translate.grammar.foreign import languages_of
from tles.translate.grammar.lexer import split, tokenize
from tles.translate.grammar.mentions import Mention
from tles.translate.grammar.places import may_name_places, with_places
from tles.translate.grammar.reader import Reader
from tles.translate.grammar.refiners import refine
from tles.translate.grammar.tokens import Tokens
from tles.translate.grammar.unparsed import in_a_regional_format, without_rules


class Paragraph(NamedTuple):
    reader: Reader
    tokens: Tokens
    # Dismissed and joined ones too, each with its reason.
    mentions: list[Mention]
    # In place of mentions, where the rules cannot read its language or its format.
    unparsed: Sequence[Translation] = ()
    language: str = ""


@cache
def _reader(code: str) -> Reader:
    return Reader(load_language(code), {})


@lru_cache(maxsize=16)
def _reader_with_terms(code: str, terms: str) -> Reader:
    return Reader(load_language(code), json.loads(terms))


def read_paragraph(text: str, conventions: Conventions, offset: int = 0) -> Paragraph:
    words, own, terms = split(text), conventions.language, conventions.terms
    code, others = languages_of(words, own, conventions.locale)
    reader = _reader_with_terms(code, json.dumps(terms)) if terms else _reader(code)
    tokens = tokenize(words, reader.lexicon, offset)
    if (others or own not in LANGUAGE_CODES) and (
        found := without_rules(tokens, others, conventions)
    ):
        return Paragraph(reader, tokens, [], found, others[0] if others else own)
    if mentions := reader.find(tokens):
        if may_name_places(tokens, mentions):
            tokens = with_places(tokens)
            mentions = reader.find(tokens)
        refine(tokens, mentions)
    if conventions.locale != DEFAULTS.locale and (
        found := in_a_regional_format(tokens, mentions, conventions.locale)
    ):
        return Paragraph(reader, tokens, [], found, own)
    return Paragraph(reader, tokens, mentions)
