"""A paragraph as tokens, and the sentences and clauses that they form."""

import re
from dataclasses import dataclass

from tles.languages.language import Language
from tles.languages.scripts import MARKS
from tles.translate import Span
from tles.translate.grammar.words import CODES_WITH, KINDS_OF, Meanings

TOKEN = re.compile(
    r"""
    [ ]?+(
      [a-z]++(?=[ ])                                   # the commonest case first
    | [\w$€£\#@][\wMARKS]*+                           # a word or number,
      (?:(?:[./]|-(?![0-9]{1,2}[a-z]{3}[0-9])|(?<=[0-9])[:,])[0-9]\w*+)*+
                                                       # with the digits that are stuck to it
    | (?<!\bl)(?<!ll)'[0-9][0-9]s?\b(?![-./:][0-9])    # a short year, but not Italian l'11
      (?:(?<=\w'\w\w)|(?![^'\n]{0,60}[\w.]'(?!\w)))    # or the start of a quotation
    | [<>]= | [-=]>
    | [^\s'"“”„«»*¿¡「」]
    )
    """.replace("MARKS", MARKS),
    re.VERBOSE,
)
# In a text this short, searching for a word is quicker than locating all before it.
_SHORT_TEXT = 400
_ENDS = frozenset("?!;|.…")
_CLAUSE_MARKS = frozenset(",:()~")
# After one of these, a dot marks a short form or an ordinal, unless a capital says otherwise.
_TAKES_A_DOT = frozenset({"SHORT_MONTH", "SHORT_WEEKDAY", "NUM", "PAIR", "DOT_PAIR", "FAINT_PAIR"})
_LETTER = r"(?:[^\W\d_]|[\u064b-\u065f])"
_ENDING = re.compile(rf"(?:['’]?{_LETTER}){{0,16}}")
# Only Arabic has them; the "q" of "q3" is none.
_PREFIX = re.compile(r"[\u0621-\u065f]*\Z")
_LONGEST_PREFIX = 8


def _with_affixes(text: str, start: int, end: int) -> Span:
    prefix = _PREFIX.search(text, max(start - _LONGEST_PREFIX, 0), start)
    ending = _ENDING.match(text, end)
    return prefix.start() if prefix else start, ending.end() if ending else end


@dataclass(slots=True)
class Tokens:
    """`shape` has each token's code, between two that stand for the paragraph's edges.

    So the token at position p of the shape is `words[p - 1]`.
    """

    text: str
    folded: str
    words: list[str]
    shape: list[str]
    language: Language
    listed: dict[str, Meanings]
    # Meanings that the lexicon does not list, by position.
    own: dict[int, Meanings]
    # Where the paragraph starts in the whole text.
    offset: int = 0
    # Worked out once and only if needed, so that a text with many dates takes linear time.
    _ends: list[int] | None = None

    def meanings(self, position: int) -> Meanings:
        return self.own.get(position) or self.listed[self.words[position - 1]]

    def kinds(self, position: int) -> frozenset[str]:
        """Beyond the paragraph, those of its edge."""
        return KINDS_OF[self.shape[position if 0 < position < len(self.shape) else 0]]

    def has(self, kind: str, start: int, end: int) -> bool:
        return not CODES_WITH[kind].isdisjoint(self.shape[max(start, 0) : end])

    def span(self, start: int, end: int) -> Span:
        """The offsets in the whole text of the tokens from position `start` up to `end`."""
        bounds = self._bounds(start, end)
        if self.language.spans_whole_words:
            bounds = _with_affixes(self.text, *bounds)
        return (self.offset + bounds[0], self.offset + bounds[1]) if self.offset else bounds

    def written(self, start: int, end: int) -> str:
        """Those tokens as they stand in the text, with their case and accents."""
        begin, after = self._bounds(start, end)
        return self.text[begin:after]

    def is_capitalised(self, position: int) -> bool:
        inside = 0 < position <= len(self.words)
        return inside and self.written(position, position + 1).istitle() and not self.text.istitle()

    def sentence(self, start: int, end: int) -> tuple[int, int]:
        """The positions of the sentence, line of a list or table cell around those tokens."""
        words = self.words
        if _ENDS.isdisjoint(words[:-1]):
            return 1, len(words) + 1
        while start > 1 and not (words[start - 2] in _ENDS and self.ends_sentence(start - 1)):
            start -= 1
        while end <= len(words) and not (words[end - 1] in _ENDS and self.ends_sentence(end)):
            end += 1
        return start, end

    def clause(self, start: int, end: int) -> tuple[int, int]:
        first, stop = self.sentence(start, end)
        while start > first and self.words[start - 2] not in _CLAUSE_MARKS:
            start -= 1
        while end < stop and self.words[end - 1] not in _CLAUSE_MARKS:
            end += 1
        return start, end

    def ends_sentence(self, position: int) -> bool:
        word = self.words[position - 1]
        if word != ".":
            return word in _ENDS
        # The dot of "U.S." or "Corp." ends nothing.
        before, last = self.kinds(position - 1), self.words[position - 2]
        if "TITLE" in before or (len(last) == 1 and last.isascii() and last.isalpha()):
            # But that of "à 9h." may.
            timed = "HOUR_LETTER" in before and "HOUR" in self.kinds(position - 2)
            return timed and self.is_capitalised(position + 1)
        return before.isdisjoint(_TAKES_A_DOT) or self.is_capitalised(position + 1)

    def _bounds(self, start: int, end: int) -> Span:
        folded, first, last = self.folded, self.words[start - 1], self.words[end - 2]
        # A phrase with another gap in it would be found at the place of its twin.
        if len(folded) < _SHORT_TEXT and "\n" not in folded and "  " not in folded:
            if folded.count(first) == 1 == folded.count(last):
                return folded.find(first), folded.find(last) + len(last)
            # One word that occurs once places the rest, if single spaces stand between them.
            phrase = " ".join(words := self.words[start - 1 : end - 1])
            if phrase in folded and 1 in map(folded.count, words):
                return (at := folded.find(phrase)), at + len(phrase)
        if self._ends is None:
            self._ends = [0]
        ends = self._ends
        after = ends[-1]
        for word in self.words[len(ends) - 1 : end - 1]:
            # A phrase's words may have any gap between them.
            if " " in word:
                *earlier, word = word.split(" ")
                for part in earlier:
                    after = folded.find(part, after) + len(part)
            ends.append(after := folded.find(word, after) + len(word))
        return folded.find(first.partition(" ")[0], ends[start - 1]), ends[end - 1]
