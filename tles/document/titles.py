"""Dates that head a letter, a post or a note, and so say when what follows was written."""

import re

from tles.document.parts import heading_words
from tles.engine.reference import Now
from tles.languages.folding import fold
from tles.result import Result

_MARKUP = " \t\r#*_:：.,"
_LONGEST_LABEL = 40
_PREPOSITION = re.compile(r" \w\w$")
_MARKDOWN_HEADING = re.compile(r" {0,3}#{1,6} ")


class Titles:
    """Further down, a date on a line of its own is more often what a message is about. So it
    counts only in a text that opens with one, as a diary does."""

    def __init__(self, text: str, now: Now) -> None:
        self._text, self._today, self._opens_with_one = text, now.day, False

    def is_one(self, mention: Result) -> bool:
        assert mention.span is not None
        text, (start, end) = self._text, mention.span
        before = text[max(start - _LONGEST_LABEL, 0) : start]
        above, newline, label = before.rpartition("\n")
        if not newline and start > _LONGEST_LABEL:
            return False
        if text[end : end + _LONGEST_LABEL].partition("\n")[0].strip(_MARKUP):
            return False
        first = start <= _LONGEST_LABEL and not above.strip()
        if words := fold(label).strip(_MARKUP):
            stands_out = _PREPOSITION.sub("", words) in heading_words("POSTED_LABEL")
        else:
            stands_out = first or self._opens_with_one or bool(_MARKDOWN_HEADING.match(label))
        if not stands_out or not self._is_a_day_gone_by(mention):
            return False
        self._opens_with_one |= first
        return True

    def _is_a_day_gone_by(self, mention: Result) -> bool:
        day, program = mention.start, mention.program
        if day is None or day != mention.end or program is None:
            return False
        return "year" in program["steps"][0] and day.toordinal() <= self._today
