"""Which language a paragraph is in: by script, then by words.

It costs next to nothing when that is the locale's own, and loads another only to weigh it.
"""

from collections import Counter
from collections.abc import Collection
from functools import cache
from string import digits
from typing import NamedTuple

from tles.languages import LANGUAGE_CODES, load_language
from tles.languages.folding import fold
from tles.languages.index import index_of, words_of
from tles.languages.others import traits
from tles.languages.scripts import BEYOND_LATIN, LATIN, LETTERS_A_WORD, script_of
from tles.translate.grammar.lexer import Words

# A paragraph of more words is judged by a sample of about so many, if enough of those are small
# words that only one language has.
_SAMPLE, _ENOUGH = 24, 4
# With a smaller share of the characters, another script is not weighed.
_LEAST_SHARE = 0.02


class Signs(NamedTuple):
    """The words that speak for a language, and against it, among those of its script."""

    own: frozenset[str]
    others: frozenset[str]


@cache
def written_in(script: str) -> tuple[str, ...]:
    """Those that need the fewest other scripts come first."""
    found = [code for code in LANGUAGE_CODES if script in _scripts(code)]
    return tuple(sorted(found, key=lambda code: (code != "en", len(_scripts(code)))))


@cache
def _scripts(code: str) -> list[str]:
    """Latin jargon in its lists does not make a language one of that script."""
    main, *others = index_of(code)["scripts"]
    return [main, *(script for script in others if script != LATIN)]


@cache
def _date_words(code: str) -> frozenset[str]:
    return frozenset(index_of(code)["date_words"])


@cache
def telling_words(code: str) -> frozenset[str]:
    return _date_words(code).union(index_of(code)["small_words"])


@cache
def _phrases(code: str) -> list[str]:
    own = load_language(code)
    listed = fold(", ".join([*own.words.values(), *own.numbers, *own.ordinals]))
    return [*listed.split(", "), *index_of(code)["calendar_names"]]


@cache
def vocabulary(code: str) -> frozenset[str]:
    return frozenset(words_of(" ".join(_phrases(code))))


@cache
def known_words(code: str) -> frozenset[str]:
    """With the everyday words that no rule needs."""
    return vocabulary(code) | traits()[code].words if code in traits() else vocabulary(code)


@cache
def signs(code: str) -> Signs:
    others = [index_of(other) for other in written_in(_scripts(code)[0]) if other != code]
    dates = frozenset[str]().union(*(other["date_words"] for other in others))
    small = frozenset[str]().union(*(other["small_words"] for other in others))
    own = frozenset(index_of(code)["small_words"]) - small - dates
    # "Mardi" is English only as a part of "Mardi Gras".
    dates -= _date_words(code).intersection(_phrases(code))
    return Signs(own, dates | (small - known_words(code)))


def likeliest_language(split: Words, locales: str) -> str:
    """Of the languages that are read in full, given the locale's."""
    script = LATIN if split.folded.isascii() else main_script(split, locales)
    candidates = written_in(script) or written_in(LATIN)
    if script == LATIN and locales not in candidates and locales in LANGUAGE_CODES:
        # Digits and jargon are the locale's too.
        words = split.words
        if all(telling_words(code).isdisjoint(words) for code in candidates):
            return locales
    own = locales if locales in candidates else candidates[0]
    if script in LETTERS_A_WORD:
        return _by_characters(split.folded, own) if written_in(script) else own
    words, (for_own, for_others) = split.words, signs(own)
    if len(words) > 2 * _SAMPLE:
        sample = words[:: len(words) // _SAMPLE]
        if sum(map(for_own.__contains__, sample)) >= _ENOUGH and for_others.isdisjoint(sample):
            return own
    if for_others.isdisjoint(words):
        return own
    hints = for_others.intersection(words)
    rivals = [code for code in candidates if code != own and _is_a_rival(code, own, hints, split)]
    if not rivals:
        return own
    letters = [word.strip(digits) for word in words]  # the "th" of "4th" counts too
    return max([own, *rivals], key=lambda code: _known_letters(code, letters))


def _is_a_rival(code: str, own: str, hints: frozenset[str], split: Words) -> bool:
    """It needs a date word or two small ones, and must know the locale's months and weekdays."""
    words, names = split.words, index_of(code)["calendar_names"]
    # The small words of a title say nothing of the sentence around it.
    found = {
        word
        for word in hints & telling_words(code)
        if word in _date_words(code) or word in names or not _is_in_a_title(word, split)
    }
    if not found:
        return False
    if len(found) == 1:
        (word,), spelled = found, {one for one in words if one.isalpha()}
        if word not in _date_words(code):
            # English turns up in every locale: "Dec 11".
            return code == "en" and spelled <= vocabulary(code)
        if _is_a_name(word, split) and not vocabulary(code) >= vocabulary(own) & spelled:
            return False
    plain = _date_words(own).intersection(words, index_of(own)["calendar_names"])
    return plain <= vocabulary(code)


def _is_in_a_title(word: str, split: Words) -> bool:
    return f" {word.title()} " in f"{split.text} " and f" {word} " not in split.text


def _is_a_name(word: str, split: Words) -> bool:
    """ "Ask Domingo", but not "am 3. Mai"."""
    at = split.words.index(word)
    beside = split.words[max(at - 2, 0) : at + 2]
    written = split.text[split.folded.find(word)]
    is_dated = any(one.isdecimal() for one in beside)
    return written.isupper() and not is_dated and not split.text.isupper()


def _known_letters(code: str, words: list[str]) -> int:
    known, segment = vocabulary(code), load_language(code).segment
    if segment:
        words = [word if word in known else segment(word, known)[0] for word in words if word]
    return sum(len(word) + 2 for word in words if word in known)


def main_script(split: Words, locales: str) -> str:
    """That of most of the words. Names, and words of Latin script that tell nothing, count less."""
    folded = split.folded
    beyond = BEYOND_LATIN.findall(folded)
    if len(beyond) < _LEAST_SHARE * len(folded) or not any(map(script_of, beyond)):
        return LATIN
    sizes = Counter(map(script_of, beyond))
    weights = {name: size / LETTERS_A_WORD[name] for name, size in sizes.items() if _unspaced(name)}
    if weights:
        weights = {max(weights, key=weights.__getitem__): sum(weights.values())}
    latin = locales if locales in written_in(LATIN) else "en"
    for_latin, at = 0.0, 0
    for word in split.words:
        at = folded.find(word, at)
        script = script_of(word[0]) or script_of(word[-1])
        if script == LATIN:
            for_latin += (
                3 if word in _date_words(latin) else 1 if word in vocabulary(latin) else 0.5
            )
        elif script == "GREEK" and len(word) < 3:
            pass  # a symbol: "π", "µs"
        elif script and not _unspaced(script):
            weights[script] = weights.get(script, 0) + (0.5 if split.text[at].isupper() else 1)
        at += len(word)
    if not weights:
        return LATIN
    script = max(weights, key=weights.__getitem__)
    has_a_date = any(_dates_in(split, code) for code in written_in(script))
    return script if weights[script] + 2 * has_a_date > for_latin else LATIN


def _unspaced(script: str) -> bool:
    return script in LETTERS_A_WORD


def _dates_in(split: Words, code: str) -> bool:
    dates = _date_words(code)
    if _unspaced(_scripts(code)[0]):
        return any(len(word) > 1 for word in _inside(split.folded, dates))
    return not dates.isdisjoint(split.words)


def _inside(text: str, words: Collection[str]) -> list[str]:
    return [word for word in words if word in text]


def _by_characters(folded: str, own: str) -> str:
    """Among languages without spaces: which has the text's scripts, and more of its words."""
    sizes = Counter(map(script_of, folded))

    def score(code: str) -> float:
        words = _inside(folded, telling_words(code))
        if code != own:
            # 年度 and 10月 are written alike in both, so they speak for no change of language.
            words = [word for word in words if word.isalpha() and word not in vocabulary(own)]
        known = sum(len(word) for word in words if len(word) > 1 and not word.isascii())
        return 2 * sum(sizes[script] for script in _scripts(code)) + known + (code == own) / 2

    return max(written_in(_scripts(own)[0]), key=score)
