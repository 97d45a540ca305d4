"""The language of a text that the word lists do not settle, by its runs of letters.

The weights were set on translation catalogues and short requests; see docs/languages.md.
"""

import re
from functools import cache
from itertools import islice

from tles.languages import LANGUAGE_CODES
from tles.languages.folding import fold
from tles.languages.letter_runs import NO_LANGUAGE, fits
from tles.languages.others import traits
from tles.languages.scripts import script_of
from tles.translate.grammar.detection import known_words, written_in
from tles.translate.grammar.lexer import Words

# Not a part of an address, a path or an identifier, and no key of JSON.
_WORD = re.compile(r"(?<![\w@/.#=-])(?<!\d['’])[^\W\d_]++(?:['’-][^\W\d_]++)*+(?![\w@/=]|\.\w|\":)")
_OPENS_A_SENTENCE = re.compile(r"(?:\A|[.?!|\n])\W*\Z")
_SAMPLE, _SHORTEST_TELLING, _MOST_COUNTED = 30, 3, 3
# What each word adds to another language's lead, which must reach `_ENOUGH`.
_UNKNOWN, _KNOWN, _SURE = 0.5, -0.25, -0.7
_STRANGE_LETTER, _ENOUGH = 1.0, 2.0
# For the language of a locale that was chosen, and for English, which borrows from all.
_CHOSEN, _ENGLISH = 1.0, 0.5
# Languages without an entry in common_words.txt are rare, and many are close to a full one.
_RARE = 0.4
_ALMOST_FULL = frozenset({"af", "gl"})
_NAMES_WEIGHT, _MOST_FROM_NAMES = 0.35, 0.7
_A_TIE, _NEAR_ENOUGH = 0.5, 1.5


@cache
def sure_words(code: str) -> frozenset[str]:
    """Its known words that no listed language outside the full ones has."""
    shared = (own.words for other, own in traits().items() if other not in LANGUAGE_CODES)
    telling = (word for word in known_words(code) if len(word) >= _SHORTEST_TELLING)
    return frozenset(telling).difference(*shared)


def guessed(split: Words, likeliest: str, script: str, own: str, listed: list[str]) -> list[str]:
    """The languages that fit clearly better than any that is read in full, the best first.

    `own` is the locale's, and `listed` are those that the word lists point to.
    """
    spelled = set(filter(str.isalpha, split.words[: 2 * _SAMPLE]))
    known, sure = spelled & known_words(likeliest), spelled & sure_words(likeliest)
    if len(sure) >= _MOST_COUNTED or len(known) + len(sure) > len(spelled - known) + 1:
        return []
    words, plain = _words(split.text, script)
    unknown = {word for word in plain if len(word) >= _SHORTEST_TELLING}
    unknown = {word for word in unknown if not known.issuperset(re.split("['-]", fold(word)))}
    # The first word may be a name, whatever its case.
    if unknown <= set(words[:1]) or sum(len(word) > 1 for word in words) < 2:
        return []
    if not (fit := _fits(words, plain, likeliest)):
        return []
    full = max(fit[code] for code in (NO_LANGUAGE, *LANGUAGE_CODES) if code in fit)
    letters = {letter for letter in "".join(plain) if not letter.isascii() and letter.isalpha()}
    others = [
        code for code in fit if code and code not in LANGUAGE_CODES and _spells(code, letters)
    ]
    others.sort(key=fit.__getitem__, reverse=True)
    lead = fit[others[0]] - full
    lead -= _CHOSEN if likeliest == own != "en" else _ENGLISH * (fit["en"] > full - _A_TIE)
    lead += _STRANGE_LETTER * (not any(_spells(code, letters) for code in written_in(script)))
    lead += _UNKNOWN * min(len(unknown), _MOST_COUNTED) + _KNOWN * len(known) + _SURE * len(sure)
    if lead < _ENOUGH:
        return []
    best = fit[others[0]]
    agreed = [code for code in others if code in listed and fit[code] > best - _NEAR_ENOUGH]
    return agreed or [code for code in others if fit[code] > best - _A_TIE]


def _spells(code: str, letters: set[str]) -> bool:
    return code not in traits() or letters <= traits()[code].letters


def _words(text: str, script: str) -> tuple[list[str], list[str]]:
    """In lower case and without acronyms; and those of them that are no part of a name."""
    found = list(islice(_WORD.finditer(text.lower() if text.isupper() else text), _SAMPLE))
    capitals = [*(one[0][0].isupper() for one in found), False]
    words, plain = [], []
    for at, one in enumerate(found):
        word = one[0].lower().replace("’", "'")
        if any(map(str.isupper, one[0][1:])) or script_of(fold(word[0])) != script:
            continue
        words.append(word)
        if capitals[at]:
            opens = _OPENS_A_SENTENCE.search(text, max(one.start() - 4, 0), one.start())
            is_named = not opens or capitals[at + 1]
        else:
            # "Öberg och Söner".
            is_named = at > 1 and capitals[at - 1] and capitals[at + 1]
        if not is_named:
            plain.append(word)
    return words, plain


def _fits(words: list[str], plain: list[str], likeliest: str) -> dict[str, float]:
    """Nothing if the table lacks `likeliest`, whose every text would then look foreign."""
    found = fits(plain)
    if likeliest not in found:
        return {}
    with_names = found if words == plain else fits(words)
    common = {NO_LANGUAGE, *LANGUAGE_CODES, *traits()} - _ALMOST_FULL
    usual = with_names[likeliest] - found[likeliest]
    return {
        code: fit
        + min(_NAMES_WEIGHT * (with_names[code] - fit - usual), _MOST_FROM_NAMES)
        - _RARE * (code not in common)
        for code, fit in found.items()
    }
