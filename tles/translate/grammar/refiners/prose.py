"""Signs of tense in running prose that the nearest verb does not give. Each is a tense, or ""."""

import re
from functools import cache

from tles.translate.grammar.tokens import Tokens
from tles.translate.grammar.words import KINDS_OF, WORD

_DETERMINERS = frozenset({"THE", "A", "OWNER"})
_NOUNS = frozenset({"WORD", "TOPIC", "EVENT", "DEADLINE"})
_NO_OBJECT = frozenset({"FOR", "ON", "IN", "AT", "FROM", "TO", "BY", "UNTIL", "STOP"})
_REQUESTS = ("BOOKING", "ALARM", "EVENT")
# How many words may stand between a date and the noun that it dates.
_NOUN_REACH = 3
_pattern = cache(re.compile)


def describes_a_noun(tokens: Tokens, start: int, end: int) -> bool:
    """ "Friday's close", "the 14 January cut-off", "third-quarter results"."""
    following = KINDS_OF[tokens.shape[end]]
    if "S" in following:
        return tokens.language.capitalises_dates
    if _NOUNS.isdisjoint(following):
        return False
    previous = KINDS_OF[tokens.shape[start - 1]]
    if not _DETERMINERS.isdisjoint(previous):
        return previous.isdisjoint(("ON", "IN"))
    return "QUARTER_UNIT" in tokens.kinds(end - 1) and "DASH" in tokens.kinds(end - 2)


def dates_what_happened(tokens: Tokens, start: int, end: int) -> int:
    """The position of "attack" in "the 7 May attack" or "der Anschlag vom Freitag", or 0."""
    words, unplanned = tokens.words, tokens.language.prose.unplanned
    for at in (start - 1, start - 2):
        if at > 0 and words[at - 1] in unplanned and "OF" in tokens.kinds(at + 1):
            return at
    if unplanned.isdisjoint(words[end - 1 : end + _NOUN_REACH]):
        return 0
    if describes_a_noun(tokens, start, end):
        for at in range(end, min(end + _NOUN_REACH, len(words)) + 1):
            if words[at - 1] in unplanned:
                # Not so in "Friday's crash course".
                noun_follows = tokens.has("EVENT", at + 1, at + 2) or tokens.has(
                    "BOOKING", 0, start
                )
                return 0 if noun_follows else at
            if tokens.kinds(at).isdisjoint(_NOUNS | {"S"}):
                break
    return 0


def is_past_by_its_place(tokens: Tokens, at: int, date: int) -> bool:
    """ "The bank cut rates", "the ministry confirmed Friday"; but not "dinner confirmed for"."""
    first, stop = tokens.sentence(at, at + 1)
    if tokens.words[at - 1].endswith("ed") and not _DETERMINERS.isdisjoint(tokens.kinds(at + 1)):
        return tokens.shape[at - 1] == WORD and tokens.kinds(at + 1).isdisjoint(
            _NO_OBJECT - {"STOP"}
        )
    return (
        at > first
        and tokens.shape[at - 1] == WORD
        and ("THE" in tokens.kinds(first) or tokens.is_capitalised(at - 1))
        and (at > first + 1 or at + 1 == date or "IN" in tokens.kinds(at + 1))
        and (at + 1 == date or not tokens.is_capitalised(at + 1))
        and tokens.kinds(at + 1).isdisjoint(_NO_OBJECT - {"IN"})
        and not any(tokens.has(kind, first, stop) for kind in _REQUESTS)
    )


def by_the_closing_verb(tokens: Tokens, start: int, end: int) -> tuple[str, int]:
    """ "Hat am Freitag entschieden", "soll am Freitag gedroht haben", "im Mai zurückzutreten"."""
    prose, words = tokens.language.prose, tokens.words
    first, stop = tokens.clause(start, end)
    stop -= stop > end and words[stop - 2] == "."
    last = stop - 1
    if last < end:
        return "", 0
    infinitive = words[last - 2] in prose.to
    verb = last - (words[last - 1] in prose.has) * (1 + infinitive)
    if verb >= end and _is(tokens, verb, prose.participle):
        earlier = words[first - 1 : verb - 1]
        if verb == last:
            is_perfect = not prose.has.isdisjoint(earlier) and not _is_planned(tokens, start, verb)
        else:
            is_perfect = infinitive or not prose.reportedly.isdisjoint(earlier)
        if is_perfect and not tokens.has("UNTIL", start - 1, end):
            return "past", verb
    if first > 1 and words[first - 2] == "," and words[last - 1] not in prose.has:
        return ("future", last) if infinitive or _is(tokens, last, prose.infinitive) else ("", 0)
    return "", 0


def _is_planned(tokens: Tokens, start: int, verb: int) -> bool:
    """ "Ist am Montag geschlossen", "hat für Montag bestellt"."""
    listed = tokens.kinds(verb)
    state = tokens.shape[verb] != WORD and "PAST_TENSE" not in listed
    # "Ist" with a participle is a state as often as a perfect: "ist am Montag besetzt".
    weak = tokens.words[verb - 1].endswith("t") and not any(
        word.startswith("ha") for word in tokens.language.prose.has & set(tokens.words[: verb - 1])
    )
    return state or weak or "FOR" in tokens.kinds(start - 1)


def present_verb(tokens: Tokens, start: int, end: int) -> int:
    """Where a verb in second place stands: "Am Montag tagt der Rat", "der Rat tagt am Montag"."""
    first = tokens.clause(start, end)[0]
    fronted = WORD not in tokens.shape[first:start]
    for at in (end,) if fronted else range(first + 1, start):
        if "WORD" in tokens.kinds(at) and tokens.kinds(at - 1).isdisjoint(_DETERMINERS):
            if _is(tokens, at, tokens.language.prose.present):
                return at
            if not fronted and not tokens.is_capitalised(at):
                break
    return 0


def _is(tokens: Tokens, at: int, pattern: str) -> bool:
    """Nouns have capitals, and so match no pattern."""
    word = tokens.written(at, at + 1)
    return word.islower() and _pattern(pattern).fullmatch(word) is not None
