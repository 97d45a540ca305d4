"""Lines that each open with a day are the items of a list, with or without bullets."""

import re
from itertools import pairwise

from tles.translate.grammar.lexicon import Lexicon
from tles.translate.grammar.words import KINDS_OF, WORD

_OPENING = re.compile(
    r"[ ]*(?:(?P<digits>[0-9]{1,4}(?:/[0-9]|[-.][0-9]{1,2}[-.]))"
    r"|(?:[0-9]{1,2}(?:\.|[a-z]{2})?[ ])?(?P<word>[^\W\d_]+))"
)
_DAYS = ("NEAR_DAY", "WEEKDAY", "SHORT_WEEKDAY", "MONTH", "FAINT_MONTH", "SHORT_MONTH")
_GOES_ON = ("TO", "UNTIL", "AND", "OR", "DASH", "FROM", "ON", "OF", "IN")


def with_item_breaks(folded: str, lexicon: Lexicon) -> str:
    """The same text, with "|" for the newline between two such lines."""
    lines = folded.split("\n")
    opens = [_opens_with_a_day(line, lexicon) for line in lines]
    joints = (
        "|" if all(both) and not _goes_on(line, lexicon) else "\n"
        for line, both in zip(lines, pairwise(opens), strict=False)
    )
    return "".join(map(str.__add__, lines, joints)) + lines[-1]


def _opens_with_a_day(line: str, lexicon: Lexicon) -> bool:
    opening = _OPENING.match(line)
    if opening is None or opening["digits"]:
        return opening is not None
    return not KINDS_OF[lexicon.codes.get(opening["word"], WORD)].isdisjoint(_DAYS)


def _goes_on(line: str, lexicon: Lexicon) -> bool:
    """A range may be wrapped after its "to", and a weekday may stand above its date."""
    *others, last = line.split()
    alone = not others and last[0].isalpha()
    return alone or not KINDS_OF[lexicon.codes.get(last, WORD)].isdisjoint(_GOES_ON)
