"""Cut a text into tokens, and give each its kinds."""

import re
from dataclasses import dataclass
from itertools import compress, count, pairwise
from typing import TYPE_CHECKING

from tles.translate import Span
from tles.translate.grammar.digits import digit_meanings
from tles.translate.grammar.words import (
    CODES_WITH,
    EDGE,
    KINDS_OF,
    WEIGHT_OF,
    WORD,
    Meanings,
    code_for,
    fold,
)

if TYPE_CHECKING:
    from tles.translate.grammar.lexicon import Lexicon

TOKEN = re.compile(
    r"""
    [ ]?+(
      [a-z]++(?=[ ])                                   # the commonest case first
    | [\w$€£\#@][\w\u0300-\u036f]*+                    # a word or number,
      (?:(?:[./]|-(?![0-9]{1,2}[a-z]{3}[0-9])|(?<=[0-9])[:,])[0-9]\w*+)*+
                                                       # with the digits that are stuck to it
    | (?<!\bl)(?<!ll)'[0-9][0-9]s?\b                   # a short year, but not Italian l'11
    | </?[a-z][^<>]{0,200}> | \x1b\[[0-9;]{0,20}m | \n>  # markup, colour codes, quoted mail
    | [<>]= | [-=]>
    | [^\s'"“”«»*¿¡]
    )
    """,
    re.VERBOSE,
)
_PIECE = re.compile(r"[^\W\d_]+|[0-9]+(?:[-./:,][0-9]+)*|.")
_ISO_DATE = re.compile(r"(?<![0-9])(?:19|20)[0-9]{2}-[01][0-9]-[0-3][0-9](?![0-9])")
_ISO_TIME = re.compile(r"t([0-2][0-9]:[0-5][0-9](?::[0-5][0-9])?)(?:\.[0-9]+)?(z|-[0-9:]{2,5})?")
_DASHED_DATE = re.compile(r"([0-9]{1,4}-[0-9]{1,2}-[0-9]{1,4})-([0-9]{1,4}-[0-9]{1,2}-[0-9]{1,4})")
_YEAR_DASH_DAY = re.compile(r"([0-9]{4})(-)([0-9]{1,2})")
_MONTH_KINDS = ("MONTH", "FAINT_MONTH", "SHORT_MONTH")
_ACCENT = re.compile("[\u0300-\u036f]")
# In a text this short, searching for a word is quicker than locating all before it.
_SHORT_TEXT = 400
_ORDINAL_SUFFIX = "SUFFIX"

Piece = tuple[str, Meanings]


@dataclass(slots=True)
class Tokens:
    """`shape` has each token's code, between two that stand for the text's edges.

    So the token at position p of the shape is `words[p - 1]`.
    """

    text: str
    folded: str
    words: list[str]
    shape: list[str]
    lexicon: "Lexicon"
    # Meanings that the lexicon does not hold, by position.
    own: dict[int, Meanings]
    # Worked out once and only if needed, so that a text with many dates takes linear time.
    _ends: list[int] | None = None
    _codes: set[str] | None = None

    def meanings(self, position: int) -> Meanings:
        return self.own.get(position) or self.lexicon.meanings[self.words[position - 1]]

    def span(self, start: int, end: int) -> Span:
        """The offsets in the text of the tokens from position `start` up to `end`."""
        folded, first, last = self.folded, self.words[start - 1], self.words[end - 2]
        if len(folded) < _SHORT_TEXT and folded.count(first) == 1 == folded.count(last):
            return folded.find(first), folded.find(last) + len(last)
        if self._ends is None:
            self._ends = [0]
        ends = self._ends
        after = ends[-1]
        for word in self.words[len(ends) - 1 : end - 1]:
            # A phrase's words may have any gap between them.
            if " " in word and word[0] != "<":
                *earlier, word = word.split(" ")
                for part in earlier:
                    after = folded.find(part, after) + len(part)
            ends.append(after := folded.find(word, after) + len(word))
        return folded.find(first.partition(" ")[0], ends[start - 1]), ends[end - 1]

    def written(self, start: int, end: int) -> str:
        """Those tokens as they stand in the text, with their case and accents."""
        begin, after = self.span(start, end)
        return self.text[begin:after]

    def has(self, kind: str, start: int = 0, end: int | None = None) -> bool:
        if start or end is not None:
            return not CODES_WITH[kind].isdisjoint(self.shape[start:end])
        if self._codes is None:
            self._codes = set(self.shape)
        return not CODES_WITH[kind].isdisjoint(self._codes)


def tokenize(text: str, folded: str, words: list[str], lexicon: "Lexicon") -> Tokens:
    """Takes over `words`, which `split` made."""
    get = lexicon.codes.get
    codes = [get(word) or (WORD if word.isalpha() else "") for word in words]
    own: dict[int, Meanings] = {}
    if starts := lexicon.phrase_starts.keys() & pairwise(words):
        _join_phrases(words, codes, lexicon, starts)
    if "" in codes:
        _split_mixed(words, codes, lexicon, own)
    tokens = Tokens(text, folded, words, [EDGE, *codes, EDGE], lexicon, own)
    if lexicon.language.accented and not text.isascii():
        _heed_accents(tokens)
    return tokens


def _heed_accents(tokens: Tokens) -> None:
    for spelling, meanings in tokens.lexicon.language.accented.items():
        plain = fold(spelling)
        for at, word in enumerate(tokens.words, 1):
            if word == plain and tokens.written(at, at + 1).lower() == spelling:
                tokens.own[at] = dict(meanings)
                tokens.shape[at] = code_for(tokens.own[at])


def _join_phrases(
    words: list[str], codes: list[str], lexicon: "Lexicon", starts: set[tuple[str, str]]
) -> None:
    """Make each of the lexicon's phrases one token; of two that overlap, the first and longest."""
    removed = free_from = 0
    for original in list(compress(count(), map(starts.__contains__, pairwise(words)))):
        if original < free_from:
            continue
        at = original - removed
        for size in range(
            min(lexicon.phrase_starts[words[at], words[at + 1]], len(words) - at), 1, -1
        ):
            if code := lexicon.codes.get(phrase := " ".join(words[at : at + size])):
                words[at : at + size], codes[at : at + size] = (phrase,), (code,)
                removed, free_from = removed + size - 1, original + size
                break


def _split_mixed(
    words: list[str], codes: list[str], lexicon: "Lexicon", own: dict[int, Meanings]
) -> None:
    """Split tokens such as "q3" and "5pm"."""
    at = 0
    for _ in range(codes.count("")):
        at = codes.index("", at)
        pieces = _pieces(word := words[at], lexicon)
        if "-" in word and at + 1 < len(codes) and (joined := _YEAR_DASH_DAY.fullmatch(word)):
            # In "5 March 2024-7 March 2024" the dash belongs to the range.
            month_follows = not KINDS_OF.get(codes[at + 1], frozenset()).isdisjoint(_MONTH_KINDS)
            if month_follows:
                pieces = [
                    piece
                    for part in joined.groups()
                    for piece in _known(part, lexicon) or _pieces(part, lexicon)
                ]
        del words[at], codes[at]
        for piece, meanings in pieces:
            words.insert(at, piece)
            codes.insert(at, code_for(meanings))
            at += 1
            own[at] = meanings


def _pieces(word: str, lexicon: "Lexicon") -> list[Piece]:
    """The parts of a token that mixes digits, letters and signs. An id or an amount stays whole."""
    if word[0] == "'":
        return [(word[:3], {"SHORT_YEAR": int(word[1:3])}), *_known(word[3:], lexicon)]
    if not word.isascii() and (plain := _ACCENT.sub("", word)) in lexicon.meanings:
        return [(word, lexicon.meanings[plain])]
    if len(word) == 1 or word[0] in "<\x1b\n":
        return [(word, {"EDGE": None})]
    if word[0] in "$€£":
        return [(word, {"WORD": None})]
    if (
        word[0].isdecimal()
        and word[-1].isdecimal()
        and (meanings := digit_meanings(word, lexicon.language.decimal_point))
    ):
        return [(word, meanings)]
    if iso := _ISO_DATE.match(word):
        date = [(iso[0], digit_meanings(iso[0], True))]
        if iso.end() == len(word):
            return date
        if time := _ISO_TIME.fullmatch(word, iso.end()):
            zone: list[Piece] = (
                [(time[2], {"ZONE": "UTC" if time[2] == "z" else time[2]})] if time[2] else []
            )
            return [*date, (time[1], {"CLOCK": time[1]}), *zone]
    pieces: list[Piece] = []
    for part in _PIECE.findall(word):
        found = _digit_pieces(part, lexicon) if "0" <= part[0] <= "9" else _known(part, lexicon)
        if not found or not _sticks(part, found[0][1]):
            inside = _ISO_DATE.search(word) if word[0].isalpha() else None
            return (
                [(inside[0], digit_meanings(inside[0], True))]
                if inside
                else [(word, {"WORD": None})]
            )
        if pieces and _ORDINAL_SUFFIX in found[0][1] and pieces[-1][1].get("NUM", 1000) < 1000:
            digits, number = pieces.pop()
            found = [(digits + part, {"ORD": number["NUM"], "DIGIT_ORD": number["NUM"]})]
        pieces += found
    return pieces


def _sticks(part: str, meanings: Meanings) -> bool:
    """Whether a word can touch a number and still be itself: "Dec31" but not "a12"."""
    if not part.isalpha() or "SUFFIX" in meanings:
        return True
    return WEIGHT_OF[code_for(meanings)] > 0 and meanings.keys().isdisjoint(("A", "THE", "NUM"))


def _known(word: str, lexicon: "Lexicon") -> list[Piece]:
    return [(word, lexicon.meanings[word])] if word in lexicon.meanings else []


def _digit_pieces(run: str, lexicon: "Lexicon") -> list[Piece]:
    """One piece, or several where a dash or comma joins dates: "14-15.11.2017"."""
    point = lexicon.language.decimal_point
    if meanings := digit_meanings(run, point):
        return [(run, meanings)]
    if both := _DASHED_DATE.fullmatch(run):
        sides, joint = list(both.groups()), "-"
    else:
        joint = "-" if "-" in run else "," if "," in run else "/"
        sides = run.split(joint)
    parts = [(side, digit_meanings(side, point)) for side in sides]
    if len(parts) != 2 or not all(meanings for _, meanings in parts):
        return []
    # Two plain numbers that made no date together are an id, unless they are "3,2024" or "23-2020".
    if all(side.isdecimal() for side in sides) and not (
        {"DAY", "YEAR"} <= parts[0][1].keys() | parts[1][1].keys()
    ):
        return []
    return [parts[0], *_known(joint, lexicon), parts[1]]


def split(text: str) -> tuple[str, list[str]]:
    folded = fold(text)
    return folded, TOKEN.findall(folded)
