"""Whether a sentence points to the past or the future, from the verb nearest to its date."""

import re
from functools import cache

from tles.translate.grammar.lexer import Tokens
from tles.translate.grammar.words import KINDS_OF, WORD

_CUES = {"PAST_TENSE": "past", "FUTURE_TENSE": "future", "PRESENT_TENSE": ""}
# After one of these, a past form describes something: "is closed", "the updated report".
_DESCRIBING = frozenset({"BE", "THE", "A", "OWNER", "FOR", "OF", "IN"})
_SENTENCE_END = frozenset({"EDGE", "DOT"})
_REACH = 30


@cache
def _verb_patterns(past: str, future: str) -> re.Pattern[str]:
    return re.compile(f"(?P<past>{past})|(?P<future>{future})")


@cache
def _listed_cue(code: str) -> str | None:
    return next((cue for kind, cue in _CUES.items() if kind in KINDS_OF[code]), None)


def direction(tokens: Tokens, start: int, end: int) -> str:
    """ "past", "future" or "". Looks left of the date, then right, within its sentence."""
    language, shape, words = tokens.lexicon.language, tokens.shape, tokens.words
    verb = _verb_patterns(language.past_verb, language.future_verb).fullmatch
    # Folding removed the accents that mark tense, as in "pagó".
    spans = None if tokens.text.isascii() else tokens.spans(min(end + _REACH, len(shape) - 1))
    present = False
    for positions in (
        range(start - 1, max(start - _REACH, 0), -1),
        range(end, min(end + _REACH, len(shape) - 1)),
    ):
        for position in positions:
            code = shape[position]
            if code == WORD:
                word = tokens.text[slice(*spans[position])].lower() if spans else words[position - 1]
                cue = (match := verb(word)) and match.lastgroup
            elif (cue := _listed_cue(code)) is None and _ends_sentence(tokens, position):
                break
            if cue == "past" and _only_describes(shape, position):
                continue
            if cue:
                return cue
            if cue == "":
                present = True
                break
        # Languages that put the verb last may still settle it: "wir sind am Montag angekommen".
        if present and not language.verb_last:
            break
    return ""


def _only_describes(shape: str, position: int) -> bool:
    before = KINDS_OF[shape[position - 1]]
    return not _DESCRIBING.isdisjoint(before) and "HAS" not in before and "STOP" not in KINDS_OF[shape[position]]


def _ends_sentence(tokens: Tokens, position: int) -> bool:
    if _SENTENCE_END.isdisjoint(KINDS_OF[tokens.shape[position]]):
        return False
    word = tokens.words[position - 1]
    # The dot of "U.S." or "Corp." ends nothing.
    return word in "?!;" or (word == "." and len(tokens.words[position - 2]) > 1 and "TITLE" not in KINDS_OF[tokens.shape[position - 1]])
