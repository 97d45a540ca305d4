"""Matches that have a date's shape, but that their sentence shows to be something else."""

from collections.abc import Callable

from tles.translate.grammar.lexer import Tokens
from tles.translate.grammar.reader import Found
from tles.translate.grammar.tense import direction
from tles.translate.grammar.words import KINDS_OF, WORD

# How many words may stand between "highest" and "in six months".
_RECORD_REACH = 8


def _is_a_name(tokens: Tokens, one: Found) -> bool:
    """ "June Carter", "Mrs May"."""
    if one.end - one.start > 1:
        return False
    before, own = KINDS_OF[tokens.shape[one.start - 1]], KINDS_OF[tokens.shape[one.start]]
    if "TITLE" in before:
        return True
    if "FAINT_MONTH" not in own or "IN" in before or tokens.shape[one.end] != WORD:
        return False
    if tokens.lexicon.language.capitalises_nouns or tokens.text.istitle():
        return False
    return all(tokens.text[start:end].istitle() for start, end in tokens.spans(one.end + 1)[-2:])


def _is_part_of_a_game(tokens: Tokens, one: Found) -> bool:
    """ "He scored twice in the third quarter"."""
    return tokens.has("SPORT")


def _is_a_count(tokens: Tokens, one: Found) -> bool:
    """ "About 2000 protesters": a round number before a plural."""
    if one.end - one.start > 1 or one.steps[0]["year"] % 50 or tokens.shape[one.end] != WORD:
        return False
    return tokens.words[one.end - 1].endswith("s") and not tokens.has(
        "IN", one.start - 1, one.start
    )


def _is_a_length(tokens: Tokens, one: Found) -> bool:
    """ "The highest in six months", "it doubled in three weeks"."""
    if "IN" not in KINDS_OF[tokens.shape[one.start]] or tokens.has("HENCE", one.start, one.end):
        return False
    when = direction(tokens, one.start, one.end)
    record = tokens.has("RECORD", max(one.start - _RECORD_REACH, 0), one.start)
    return when == "past" or (record and when != "future")


# By the rule that made the match.
LOOKALIKES: dict[str, Callable[[Tokens, Found], bool]] = {
    "named_month": _is_a_name,
    "named_weekday": _is_a_name,
    "numbered_part": _is_part_of_a_game,
    "named_year": _is_a_count,
    "ahead": _is_a_length,
    "years_ahead": _is_a_length,
}
