"""Whether a paragraph is in a language that is not read in full, and which."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from tles.languages import LANGUAGE_CODES
from tles.languages.folding import fold
from tles.languages.index import index_of
from tles.languages.others import SPELLED, Traits, date_words, main_language_of, traits
from tles.languages.scripts import LATIN, LETTERS_A_WORD, script_of
from tles.languages.shared import SHARED_WORDS
from tles.translate.grammar.detection import (
    known_words,
    likeliest_language,
    main_script,
    signs,
    telling_words,
    written_in,
)
from tles.translate.grammar.guessing import guessed, sure_words
from tles.translate.grammar.lexer import Words

# For a language that cannot be named.
UNKNOWN = "und"
# A date word of this length tells its language even by itself.
_TELLING_LENGTH = 5
# So many unknown words back up a single sign, and so many with strange letters need no other.
_STRANGE_WORDS = 4
# Words keep these when another language borrows them: "café", "piñata".
_BORROWED = frozenset("àâçéèêëîïñôü")
_BEYOND_ASCII = re.compile(r"[^\W\d_a-zA-Z]")
_JARGON = frozenset(SPELLED.findall(" ".join([*SHARED_WORDS.values(), "am"])))
_SENTENCE_ENDS = ("", ".", "?", "!", "|")


@cache
def _own_words(code: str) -> frozenset[str]:
    """Those that speak for it. Only English is far enough from its neighbours to count nouns."""
    listed = _neighbours(index_of(code)["scripts"][0]).get(code)
    return listed.words if listed and code != "en" else known_words(code)


@cache
def _neighbours(script: str) -> dict[str, Traits]:
    """Those that are read in full come first, and so win a tie."""
    found = {code: own for code, own in traits().items() if own.script == script}
    return {
        code: own._replace(words=own.words | telling_words(code)) if code in LANGUAGE_CODES else own
        for code, own in sorted(found.items(), key=lambda item: item[0] not in LANGUAGE_CODES)
    }


@cache
def _strange_words(code: str) -> frozenset[str]:
    others = _neighbours(index_of(code)["scripts"][0])
    return frozenset[str]().union(*(traits()[other].words for other in others)) - known_words(code)


@cache
def _doubts(code: str) -> frozenset[str] | None:
    """For a full language of Latin script, every word that may speak for another."""
    return signs(code).others | _strange_words(code) if code in written_in(LATIN) else None


def languages_of(split: Words, own: str, locale: str) -> tuple[str, Sequence[str]]:
    """The likeliest of the languages that are read in full, and any others that fit better. There
    are several if they fit equally well. `own` is the locale's language."""
    doubts = _doubts(own)
    words = split.words
    if (
        doubts
        and split.text.isascii()
        and doubts.isdisjoint(words)
        and (
            not sure_words(own).isdisjoint(words)
            or not any(map(str.isalpha, set(words) - known_words(own)))
        )
    ):
        return own, ()
    code = likeliest_language(split, own)
    others = _languages_instead(split, code, own, locale)
    return (others[0], ()) if others and others[0] in LANGUAGE_CODES else (code, others)


def _languages_instead(split: Words, likeliest: str, own: str, locale: str) -> list[str]:
    script = LATIN if split.folded.isascii() else main_script(split, own)
    if own not in LANGUAGE_CODES and not _is_plainly_in(likeliest, split, locale):
        rivals = _rivals(split, likeliest, script)
        is_own = not rivals or own in rivals or rivals == [UNKNOWN]
        has_the_script = any(script_of(word[0]) == script for word in _locales_words(locale))
        return [own] if is_own or has_the_script else rivals
    rivals = _rivals(split, likeliest, script)
    if script in LETTERS_A_WORD or not written_in(script):
        return rivals
    return guessed(split, likeliest, script, own, rivals) or rivals


def _rivals(split: Words, likeliest: str, script: str) -> list[str]:
    words = split.words
    if not written_in(script):
        counts = {
            code: len(own.words.intersection(words)) for code, own in _neighbours(script).items()
        }
        return _best(counts) or [main_language_of(script) or UNKNOWN]
    if script in LETTERS_A_WORD:
        return []
    strange = _strange_words(likeliest)
    lettered = {} if split.text.isascii() else _with_strange_letters(split, likeliest)
    if not lettered and strange.isdisjoint(words):
        return []
    hints = strange.intersection(words)
    known = {word for word in _own_words(likeliest).intersection(words) if word.isalpha()}
    # Too few to win, even if a neighbour shares most of the known words.
    if len(known) > 3 * (len(hints) + len(lettered)):
        return []
    plain = _outside_names(split)
    hints, lettered = hints & plain, {word: lettered[word] for word in lettered.keys() & plain}
    is_mostly_unknown = len(plain - known_words(likeliest)) >= _STRANGE_WORDS
    # The letters of `likeliest` speak against a language that lacks them.
    alphabet = traits()[likeliest].letters if likeliest in traits() else frozenset()
    native = alphabet.intersection(_BEYOND_ASCII.findall(split.text))
    counts = {}
    for code, own in _neighbours(script).items():
        spelled = {word for word, letters in lettered.items() if letters <= own.letters}
        pros, cons = (hints & own.words) | spelled, known - own.words
        is_dated = any(len(word) >= _TELLING_LENGTH for word in pros & own.date_words)
        is_borrowed = all(lettered.get(word, {""}) <= _BORROWED for word in pros)
        by_itself = is_dated or (not is_borrowed and (is_mostly_unknown or script != LATIN))
        is_full = code in LANGUAGE_CODES
        lead = len(pros) - len(cons) - (not native <= own.letters)
        if lead > 0 and (len(pros) > 1 or (by_itself and (likeliest == "en" or not is_full))):
            counts[code] = lead + (not is_full and not spelled.isdisjoint(own.words))
    return _best(counts) or ([UNKNOWN] if len(lettered) >= _STRANGE_WORDS + len(known) else [])


def _best(counts: dict[str, int]) -> list[str]:
    most = max(counts.values(), default=0)
    return [code for code, count in counts.items() if count == most > 0]


def _with_strange_letters(split: Words, code: str) -> dict[str, set[str]]:
    """The words that the language could not spell, each with its letters beyond a-z."""
    if code not in traits():
        return {}
    own, found = traits()[code], {}
    strange = {one.lower()[0] for one in _BEYOND_ASCII.findall(split.text)} - own.letters
    if strange := {letter for letter in strange if script_of(fold(letter)) == own.script}:
        for word in SPELLED.findall(split.text):
            if not strange.isdisjoint(word.lower()):
                found[fold(word)] = set(_BEYOND_ASCII.findall(word.lower()))
    return found


def _outside_names(split: Words) -> set[str]:
    """The words that are written in lower case, open a sentence, or stand beside a number."""
    text, found = split.text, set()
    for word in SPELLED.finditer(split.folded):
        start, end = word.span()
        before = text[max(start - 3, 0) : start].strip()[-1:]
        is_dated = before.isdecimal() and text[end : end + 2].strip()[:1].isdecimal()
        if not text[start].isupper() or before in _SENTENCE_ENDS or is_dated or text.isupper():
            found.add(word[0])
    return found


@lru_cache(maxsize=32)
def _locales_words(locale: str) -> frozenset[str]:
    from tles.languages.cldr import babel_locale

    listed = traits().get(locale.partition("-")[0])
    # Where CLDR lacks a locale's words, it has English ones.
    words = date_words(babel_locale(locale)) - date_words(babel_locale("root"))
    return frozenset(words | listed.words if listed else words)


def _is_plainly_in(code: str, split: Words, locale: str) -> bool:
    """Under a locale that is not read in full, any other language has to prove itself."""
    words = set(SPELLED.findall(" ".join(word for word in split.words if word not in split.stamps)))
    if not words:
        return True
    locales = _locales_words(locale)
    if index_of(code)["scripts"][0] in LETTERS_A_WORD:
        return not any(script_of(word[0]) in index_of(code)["scripts"] for word in locales)
    if words <= _JARGON and locales.isdisjoint(split.words):
        return True  # "3pm", "Q3 2025", "15:30 UTC"
    pros, cons = words & known_words(code) - locales, words & locales - known_words(code)
    unknown = (words & _outside_names(split)) - known_words(code)
    if len(pros) <= 3 * len(cons):
        return False
    if code != "en":
        # A neighbour's date word may mean something else here: Danish "morgen" is the morning.
        return len(pros) > 1 and (len(pros) >= len(unknown) or len(pros) > 3)
    # Two letters make a word in many languages.
    telling = sum(len(word) > 2 for word in pros)
    return pros == words or telling > 1 or (telling > 0 and len(pros) >= len(unknown))
