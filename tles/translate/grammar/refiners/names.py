"""Date words that are the names of people and works."""

from tles.translate.grammar.mentions import Mention
from tles.translate.grammar.tokens import Tokens
from tles.translate.grammar.words import WORD

_STARTS = ("DOT", "EDGE")
_SHORT_TITLE = 4
_LONGEST_TITLE = 4
_MAY_BE_NAMES = ("FAINT_MONTH", "SHORT_MONTH", "SHORT_WEEKDAY", "FAINT_WEEKDAY")


def has_a_short_title(tokens: Tokens, one: Mention) -> bool:
    """ "Ms Easter", "Dr. Montag"."""
    at = one.start - 1 - ("DOT" in tokens.kinds(one.start - 1))
    titled = "TITLE" in tokens.kinds(at) and len(tokens.words[at - 1]) <= _SHORT_TITLE
    if titled and "FIRST_NAME" in tokens.kinds(one.start):
        return tokens.is_capitalised(one.start)
    return titled and (at < one.start - 1 or (at > 1 and tokens.is_capitalised(at)))


def is_a_first_name(tokens: Tokens, one: Mention) -> bool:
    """ "O Domingos"."""
    named = "FIRST_NAME" in tokens.kinds(one.start) and "PLURAL_THE" not in tokens.kinds(
        one.start - 1
    )
    return named and one.start > 1 and tokens.is_capitalised(one.start)


def is_a_work(tokens: Tokens, one: Mention) -> bool:
    """ "Play Yesterday", "who sang Manic Monday", "the film The Day After Tomorrow"."""
    if not tokens.has("PLAYS", one.start - _LONGEST_TITLE, one.start):
        return False
    at = one.start - 1
    while "PLAYS" not in tokens.kinds(at) and tokens.is_capitalised(at) and at > 1:
        at -= 1
    # A weekday has its capital anyway.
    shown = at < one.start - 1 or "WEEKDAY" not in tokens.kinds(one.start)
    return "PLAYS" in tokens.kinds(at) and shown and tokens.is_capitalised(one.end - 1)


def _is_a_surname(tokens: Tokens, at: int) -> bool:
    """ "Di Maggio"; in German, where nouns have capitals too, "Trainer Lukas Mai lobte"."""
    language = tokens.language
    if language.capitalises_dates or at < 3 or not tokens.is_capitalised(at):
        return False
    if language.capitalises_nouns:
        named = tokens.shape[at - 2 : at] == [WORD, WORD] and tokens.is_capitalised(at - 2)
        return named and tokens.is_capitalised(at - 1) and "MONTH" in tokens.kinds(at)
    short = not tokens.kinds(at).isdisjoint(_MAY_BE_NAMES) and "IN" not in tokens.kinds(at - 1)
    return short or (tokens.is_capitalised(at - 1) and tokens.kinds(at - 2).isdisjoint(_STARTS))


def is_a_name(tokens: Tokens, one: Mention) -> bool:
    """ "June Carter", "Mrs May", "Domenica Russo", "à Sam"."""
    if one.end - one.start > 1:
        return False
    shape, language = tokens.shape, tokens.language
    previous, own = tokens.kinds(one.start - 1), tokens.kinds(one.start)
    if has_a_short_title(tokens, one) or ("TITLE" in previous and "WEEKDAY" not in own):
        return True
    if "TITLE" in previous and language.capitalises_dates and tokens.is_capitalised(one.end):
        return tokens.shape[one.end] == WORD and tokens.is_capitalised(one.start - 1)
    if "TITLE" in previous and not language.capitalises_dates:
        # But not "pranzo da nonna domenica".
        return not tokens.written(one.start, one.end).islower()
    if "PLAYS" in previous and "WEEKDAY" not in own:
        return True
    if "WEEKDAY" in own and "NUM" in previous and "STREET" in tokens.kinds(one.end):
        return tokens.written(one.end, one.end + 1).istitle()
    if _is_a_surname(tokens, one.start):
        return True
    if language.capitalises_nouns or WORD not in (shape[one.start - 1], shape[one.end]):
        return False
    # English capitalises every date word, so it takes more: "June Carter", "the Sunday Telegraph".
    likelier_a_name = ("FAINT_MONTH" in own and "IN" not in previous) or (
        "WEEKDAY" in own and "THE" in previous
    )
    if (language.capitalises_dates and not likelier_a_name) or not tokens.is_capitalised(one.start):
        return False
    if shape[one.end] == WORD and tokens.is_capitalised(one.end):
        # At a sentence's start, the capital may be the sentence's: "Domenica Rossi giocherà".
        sure = "FIRST_NAME" in own or "WEEKDAY" not in own
        return sure or language.capitalises_dates or "EDGE" not in previous
    return not language.capitalises_dates and shape[one.start - 1] == WORD


def is_no_month(tokens: Tokens, one: Mention) -> bool:
    """ "The march ended" and "the April Brown case", unlike "the August figure"."""
    return not tokens.is_capitalised(one.start) or tokens.written(one.end, one.end + 1).istitle()
