"""Matches that have a date's shape, but that their sentence shows to be something else."""

from collections.abc import Callable

from tles.translate.grammar.lexer import Tokens
from tles.translate.grammar.reader import Found
from tles.translate.grammar.tense import direction
from tles.translate.grammar.words import KINDS_OF, WORD

# How many words may stand between "highest" and "in six months".
_RECORD_REACH = 8
_STARTS = ("DOT", "EDGE")
_SHORT_TITLES = frozenset(
    {"mr", "mrs", "ms", "dr", "prof", "hr", "dhr", "mevr", "sr", "sra", "sig", "ing", "dott", "mme"}
)


def _is_capitalised(tokens: Tokens, position: int) -> bool:
    return tokens.written(position, position + 1).istitle() and not tokens.text.istitle()


def _has_a_short_title(tokens: Tokens, one: Found) -> bool:
    """ "Ms Easter", "Dr. Montag"."""
    before = [word for word in tokens.words[max(one.start - 3, 0) : one.start - 1] if word != "."]
    return bool(before) and before[-1] in _SHORT_TITLES


def _is_a_work(tokens: Tokens, one: Found) -> bool:
    """ "Play Yesterday", "who sang Tomorrow"."""
    return tokens.has("PLAYS", one.start - 1, one.start) and _is_capitalised(tokens, one.end - 1)


def _is_a_surname(tokens: Tokens, at: int) -> bool:
    """ "Di Maggio"; in German, where nouns have capitals too, "Trainer Lukas Mai lobte"."""
    language = tokens.lexicon.language
    if language.capitalises_dates or at < 3 or not _is_capitalised(tokens, at):
        return False
    if language.capitalises_nouns:
        named = tokens.shape[at - 2 : at] == [WORD, WORD] and _is_capitalised(tokens, at - 2)
        return named and _is_capitalised(tokens, at - 1) and tokens.has("MONTH", at, at + 1)
    return _is_capitalised(tokens, at - 1) and KINDS_OF[tokens.shape[at - 2]].isdisjoint(_STARTS)


def _is_a_name(tokens: Tokens, one: Found) -> bool:
    """ "June Carter", "Mrs May", "Domenica Russo"."""
    if one.end - one.start > 1:
        return False
    shape, language = tokens.shape, tokens.lexicon.language
    before, own = KINDS_OF[shape[one.start - 1]], KINDS_OF[shape[one.start]]
    if "TITLE" in before or ("DOT" in before and _has_a_short_title(tokens, one)):
        # "Pranzo da nonna domenica".
        return "WEEKDAY" not in own or not tokens.written(one.start, one.end).islower()
    if "PLAYS" in before and "WEEKDAY" not in own:
        return True
    if "WEEKDAY" in own and "NUM" in before and "STREET" in KINDS_OF[shape[one.end]]:
        return tokens.written(one.end, one.end + 1).istitle()
    if _is_a_surname(tokens, one.start):
        return True
    if language.capitalises_nouns or WORD not in (shape[one.start - 1], shape[one.end]):
        return False
    # English capitalises every date word, so it takes more: "June Carter", "the Sunday Telegraph".
    likelier_a_name = ("FAINT_MONTH" in own and "IN" not in before) or (
        "WEEKDAY" in own and "THE" in before
    )
    if language.capitalises_dates and not likelier_a_name:
        return False
    if not _is_capitalised(tokens, one.start):
        return False
    if shape[one.end] == WORD and _is_capitalised(tokens, one.end):
        # At a sentence's start, the capital may be the sentence's: "Domenica Rossi giocherà".
        return language.capitalises_dates or "EDGE" not in before
    return not language.capitalises_dates and shape[one.start - 1] == WORD


def _is_a_rank(tokens: Tokens, one: Found) -> bool:
    """German "der 3. Platz", "am 12. Spieltag"."""
    if not tokens.lexicon.language.capitalises_nouns:
        return False
    noun = one.end if tokens.words[one.end - 2] == "." else one.end + 1
    if noun > len(tokens.words) or tokens.words[noun - 2] != ".":
        return False
    return not KINDS_OF[tokens.shape[noun]].isdisjoint(
        ("WORD", "ID", "MEASURE")
    ) and _is_capitalised(tokens, noun)


def _is_an_id(tokens: Tokens, one: Found) -> bool:
    """ "My member number is 20190412", "the code is 2021", "flight LH 2031"."""
    if not tokens.has("NUM", one.start, one.start + 1) or one.end - one.start > 1:
        return False
    before = one.start - 1
    if not tokens.has("ID", max(before - 2, 0), before):
        return False
    if tokens.shape[before] == WORD:
        return tokens.written(before, one.start).isupper()
    labelled = tokens.has("COLON", before, one.start) and not tokens.has("TOPIC")
    return labelled or tokens.has("BE", before, one.start)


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
    "day_of_month": _is_a_rank,
    "numeric_date": _is_an_id,
    "numbered_part": _is_part_of_a_game,
    "named_year": lambda tokens, one: _is_a_count(tokens, one) or _is_an_id(tokens, one),
    "holiday": _has_a_short_title,
    "near_day": _is_a_work,
    "ahead": _is_a_length,
    "years_ahead": _is_a_length,
}
