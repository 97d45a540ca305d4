"""Paragraphs that no rule reads: whole dates in CLDR's formats, and refusals for all else."""

import re
from collections.abc import Sequence
from typing import cast

from tles.engine.conventions import Conventions
from tles.languages.folding import fold
from tles.languages.others import GREGORIAN_YEARS, english_name
from tles.program import Program
from tles.translate import Translation
from tles.translate.grammar.foreign import UNKNOWN
from tles.translate.grammar.mentions import DATED, Mention
from tles.translate.grammar.tokens import Tokens

NAME = "grammar"
_LINE = re.compile(r"(?:[ \t>]|[-*•] )*+(\S(?:[^\n]*\S)?)")
# A dot after a number or a short form ends no sentence.
_SENTENCE = re.compile(r"\S.*?(?:[?!。？！।؟]+|(?<=[^\W\d]{4})\.(?=\s)|(?=\s*\Z))", re.DOTALL)
_NUMERIC_DATE = re.compile(r"[0-9]+([-./])[0-9]+\1[0-9]")
_YEAR = re.compile(r"(?<![0-9])[0-9]{4}(?=[-./][0-9]+[-./])|(?<=[0-9][-./])[0-9]{4}(?![-./0-9])")
_OTHER_CALENDAR = "The year may be of another calendar, and the grammar reads only the Gregorian."
_NAMED = 3
_MOST_TOKENS = 24


def without_rules(
    tokens: Tokens, languages: Sequence[str], conventions: Conventions
) -> list[Translation]:
    """Nothing if the rules should read it after all. `languages` are those that it seems to be in,
    where none is read in full."""
    text, offset = tokens.text, tokens.offset
    if fold(text).strip() in map(fold, conventions.terms):
        return []
    if not any(map(str.isalpha, text)):
        if any(int(year) not in GREGORIAN_YEARS for year in _YEAR.findall(tokens.folded)):
            return _refusals(text, _OTHER_CALENDAR, offset)
        # The rules list both orders of 03/04/2025.
        year_first = conventions.customs.date_order[0] == "Y"
        if not year_first and len(_NUMERIC_DATE.findall(tokens.folded)) == 1:
            return []
    is_own = not languages or languages[0] in (conventions.language, UNKNOWN)
    found = _whole_dates(text, [conventions.locale] if is_own else languages, offset)
    return found or (_refusals(text, _why_not(languages), offset) if languages else [])


def in_a_regional_format(tokens: Tokens, mentions: list[Mention], locale: str) -> list[Translation]:
    """A date with its year that the rules read only in part, as its locale writes it: Morocco's
    French has "13 jui. 2010"."""
    size = len(tokens.shape)
    if size > _MOST_TOKENS or not tokens.has("YEAR", 0, size) or tokens.has("STOP", 0, size):
        return []
    if any(one.role in DATED and one.stop - one.first == len(tokens.words) for one in mentions):
        return []
    return _whole_dates(tokens.text, [locale], tokens.offset)


def _whole_dates(text: str, locales: Sequence[str], offset: int) -> list[Translation]:
    """One for each line, if every line is a date and the locales agree on it."""
    # Importing Babel would slow every start.
    from tles.translate.grammar.formatted import readings

    found = []
    for line in _LINE.finditer(text):
        each = [steps for locale in locales for steps in readings(line[1], locale)]
        if not each or any(steps != each[0] for steps in each):
            return []
        span = (offset + line.start(1), offset + line.end(1))
        program = cast("Program", {"steps": each[0]})
        found.append(Translation(NAME, program, "", span, [span] * len(each[0])))
    return found


def _why_not(languages: Sequence[str]) -> str:
    if UNKNOWN in languages:
        return (
            "The text seems to be in a language that the grammar does not read; it needs a model."
        )
    *first, last = map(english_name, languages[:_NAMED])
    names = f"{', '.join(first)} or {last}" if first else last
    return (
        f"The text seems to be in {names}, in which the grammar reads only an unambiguous date "
        "that stands alone; anything else needs a model."
    )


def _refusals(text: str, message: str, offset: int) -> list[Translation]:
    """One for each sentence, since any of its words may be temporal."""
    sentences = (one for one in _SENTENCE.finditer(text) if any(map(str.isalnum, one[0])))
    spans = [(offset + one.start(), offset + one.end()) for one in sentences]
    return [Translation(NAME, None, message, span, unread=[span]) for span in spans]
