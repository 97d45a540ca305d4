"""Cut a paragraph into tokens, and give each its kinds."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress, count, pairwise, repeat
from operator import mul

from tles.languages.folding import fold
from tles.translate.grammar.agendas import with_item_breaks
from tles.translate.grammar.digits import digit_meanings
from tles.translate.grammar.layout import plain
from tles.translate.grammar.lexicon import JOINT, Lexicon
from tles.translate.grammar.stamps import find_stamps
from tles.translate.grammar.tokens import TOKEN, Tokens
from tles.translate.grammar.words import EDGE, KINDS_OF, SCORE_OF, WORD, Meanings, code_for

_PIECE = re.compile(r"[^\W\d_]+|[0-9]+(?:[-./:,][0-9]+)*|.")
_ISO_DATE = re.compile(r"(?<![0-9])(?:19|20)[0-9]{2}-[01][0-9]-[0-3][0-9](?![0-9])")
_DASHED_DATE = re.compile(
    r"([0-9]{1,4}-[0-9]{1,2}-[0-9]{1,4})([-/])([0-9]{1,4}-[0-9]{1,2}-[0-9]{1,4})"
)
_ENDS_IN_A_DAY = re.compile(r"([0-9]{4}|[^\W\d]+)([-./])([0-9]{1,2}(?:[a-z]{2})?)")
_WORD_THEN_DIGITS = re.compile(r"([^\W\d_]+)([-./])([0-9].*)")
_HASH = re.compile(r"[0-9a-f]{12,}|[0-9a-f]{6,}[a-f](?<!dec)(?<!feb)")
_MONTH_KINDS = frozenset({"MONTH", "FAINT_MONTH", "SHORT_MONTH"})
_ACCENT = re.compile("[\u0300-\u036f\u064b-\u065f\u0640]")
_UNKNOWN: Meanings = {"WORD": None}
_CELL_BREAK: Meanings = {"EDGE": None, "BREAK": None}

Piece = tuple[str, Meanings]


@dataclass(slots=True)
class Words:
    """A paragraph cut up, before its language is known."""

    text: str
    folded: str
    words: list[str]
    # The meanings of the words that are parts of timestamps.
    stamps: dict[str, Meanings]


def split(text: str, folded: str = "") -> Words:
    folded = folded or plain(text)
    if not (found := find_stamps(folded)):
        return Words(text, folded, TOKEN.findall(folded), {})
    words, stamps, done = [], {}, 0
    for start, end, meanings in found:
        words += [*TOKEN.findall(folded, done, start), folded[start:end]]
        stamps[words[-1]], done = meanings, end
    return Words(text, folded, words + TOKEN.findall(folded, done), stamps)


def tokenize(cut: Words, lexicon: Lexicon, offset: int = 0) -> Tokens:
    """Takes over the list of words."""
    if "\n" in cut.folded and (listed := with_item_breaks(cut.folded, lexicon)) != cut.folded:
        cut = split(cut.text, listed)
    text, folded, words, stamps = cut.text, cut.folded, cut.words, cut.stamps
    language, get = lexicon.language, lexicon.codes.get
    if segment := language.segment:
        known = lexicon.codes
        words = [
            part
            for word in words
            for part in ((word,) if word in known or word in stamps else segment(word, known))
        ]
    if starts := [*compress(count(), map(lexicon.phrase_starts.__contains__, pairwise(words)))]:
        _join_phrases(words, lexicon, starts)
    # A word that is not listed is ordinary if it is all letters; any other has no code yet.
    unlisted: Iterator[str] = map(mul, repeat(WORD), map(str.isalpha, words))
    codes = list(map(get, words, unlisted))
    own: dict[int, Meanings] = {}
    if stamps:
        codes = ["" if word in stamps else code for word, code in zip(words, codes, strict=True)]
    if "" in codes:
        _split_mixed(words, codes, lexicon, stamps, own)
    shape = [EDGE, *codes, EDGE]
    tokens = Tokens(text, folded, words, shape, language, lexicon.meanings, own, offset)
    if language.accented and not text.isascii():
        _heed_accents(tokens)
    return tokens


def _heed_accents(tokens: Tokens) -> None:
    for spelling, meanings in tokens.language.accented.items():
        bare = fold(spelling)
        for at, word in enumerate(tokens.words, 1):
            if word == bare and tokens.written(at, at + 1).lower() == spelling:
                tokens.own[at] = dict(meanings)
                tokens.shape[at] = code_for(tokens.own[at])


def _join_phrases(words: list[str], lexicon: Lexicon, starts: list[int]) -> None:
    """Make each of the lexicon's phrases one token; of two that overlap, the first and longest."""
    removed = free_from = 0
    for original in starts:
        if original < free_from:
            continue
        at = original - removed
        phrase, longest, stop = words[at], "", 0
        for last in range(at + 1, len(words)):
            phrase += JOINT + words[last]
            if phrase in lexicon.codes:
                longest, stop = phrase, last + 1
            if phrase not in lexicon.unfinished:
                break
        if longest:
            words[at:stop] = (longest,)
            removed, free_from = removed + stop - at - 1, removed + stop


def _split_mixed(
    words: list[str],
    codes: list[str],
    lexicon: Lexicon,
    stamps: dict[str, Meanings],
    own: dict[int, Meanings],
) -> None:
    """Split tokens such as "q3" and "5pm"."""
    at = 0
    for _ in range(codes.count("")):
        at = codes.index("", at)
        word = words[at]
        pieces = [(word, stamps[word])] if word in stamps else _pieces(word, lexicon)
        following = KINDS_OF.get(codes[at + 1], ()) if at + 1 < len(codes) else ()
        # In "5 March 2024-7 March 2024" and "launch-3 March", the digits belong to the month.
        if not _MONTH_KINDS.isdisjoint(following) and (joined := _ENDS_IN_A_DAY.fullmatch(word)):
            pieces = _apart(joined, lexicon)
        del words[at], codes[at]
        for piece, meanings in pieces:
            words.insert(at, piece)
            codes.insert(at, code_for(meanings))
            at += 1
            own[at] = meanings


def _apart(joined: re.Match[str], lexicon: Lexicon) -> list[Piece]:
    return [
        piece
        for part in joined.groups()
        for piece in _known(part, lexicon) or _pieces(part, lexicon)
    ]


def _pieces(word: str, lexicon: Lexicon) -> list[Piece]:
    """The parts of a token that mixes digits, letters and signs. An id or an amount stays whole."""
    if word[0] == "'":
        return [(word[:3], {"SHORT_YEAR": int(word[1:3])}), *_known(word[3:], lexicon)]
    if not word.isascii() and (bare := _ACCENT.sub("", word)) in lexicon.meanings:
        return [(word, lexicon.meanings[bare])]
    if (
        word[0].isdecimal()
        and word[-1].isdecimal()
        and (meanings := digit_meanings(word, lexicon.language.decimal_point))
    ):
        return [(word, meanings)]
    if _HASH.fullmatch(word):
        return [(word, _UNKNOWN)]
    if len(word) == 1:
        return [(word, _UNKNOWN if word.isalpha() else {"EDGE": None})]
    pieces: list[Piece] = []
    for part in _PIECE.findall(word) if word[0] not in "$€£" else ():
        found = _digit_pieces(part, lexicon) if "0" <= part[0] <= "9" else _known(part, lexicon)
        if not found or not _sticks(part, found[0][1], bool(pieces)):
            return _date_inside(word, lexicon)
        if pieces and "SUFFIX" in found[0][1] and pieces[-1][1].get("NUM", 1000) < 1000:
            digits, number = pieces.pop()
            found = [(digits + part, {"ORD": number["NUM"], "DIGIT_ORD": number["NUM"]})]
        elif pieces and "AMPM_LETTER" in (letter := found[0][1]):
            found = [(part, letter | {"STUCK_LETTER": letter["AMPM_LETTER"]})]
        pieces += found
    return pieces or [(word, _UNKNOWN)]


def _date_inside(word: str, lexicon: Lexicon) -> list[Piece]:
    """A full date counts even when a word is stuck to it: "report-2025-03-04", "due-3/25/2025"."""
    if word[0].isalpha() and (inside := _ISO_DATE.search(word)):
        return [(inside[0], digit_meanings(inside[0], True))]
    if joined := _WORD_THEN_DIGITS.fullmatch(word):
        apart = _apart(joined, lexicon)
        if any("DATE" in meanings or "MONTH" in meanings for _, meanings in apart):
            return apart
    return [(word, _UNKNOWN)]


def _sticks(part: str, meanings: Meanings, follows_digits: bool) -> bool:
    """Whether a word can touch a number and still be itself: "Dec31" but not "a12"."""
    if not part.isalpha() or "SUFFIX" in meanings:
        return True
    if follows_digits and "AMPM_LETTER" in meanings:
        return True
    return SCORE_OF[code_for(meanings)] > 0 and meanings.keys().isdisjoint(("A", "THE", "NUM"))


def _known(word: str, lexicon: Lexicon) -> list[Piece]:
    return [(word, lexicon.meanings[word])] if word in lexicon.meanings else []


def _digit_pieces(run: str, lexicon: Lexicon) -> list[Piece]:
    """One piece, or several where a dash or comma joins dates: "14-15.11.2017"."""
    point = lexicon.language.decimal_point
    if meanings := lexicon.meanings.get(run) or digit_meanings(run, point):
        return [(run, meanings)]
    if both := _DASHED_DATE.fullmatch(run):
        sides, joint = [both[1], both[3]], both[2]
    else:
        joint = "-" if "-" in run else "," if "," in run else "/"
        sides = run.split(joint)
    parts = [(side, digit_meanings(side, point)) for side in sides]
    if len(parts) != 2 or not all(meanings for _, meanings in parts):
        return _cells(run, point)
    # Two plain numbers that made no date together are an id, unless they are "3,2024" or "23-2020".
    if all(side.isdecimal() for side in sides) and not (
        {"DAY", "YEAR"} <= parts[0][1].keys() | parts[1][1].keys()
    ):
        return _cells(run, point)
    return [parts[0], *_known(joint, lexicon), parts[1]]


def _cells(run: str, point: bool) -> list[Piece]:
    """A date, or the year that ends one, in a row of comma-separated values."""
    cells = [(cell, digit_meanings(cell, point)) for cell in run.split(",")]
    if "YEAR" not in cells[0][1] and not any("DATE" in meanings for _, meanings in cells):
        return []
    kept = [
        (cell, meanings if "DATE" in meanings or (not at and "YEAR" in meanings) else _UNKNOWN)
        for at, (cell, meanings) in enumerate(cells)
    ]
    return [piece for cell in kept for piece in ((",", _CELL_BREAK), cell)][1:]
