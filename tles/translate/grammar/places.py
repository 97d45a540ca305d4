"""Mark the cities and countries of a question about time zones, which no lexicon lists."""

import re

from tles.engine.zones import zone_meanings
from tles.translate.grammar.lexer import Tokens
from tles.translate.grammar.reader import Found
from tles.translate.grammar.words import CODES_WITH, KINDS_OF, code_for

_LONGEST_NAME = 5
_BEFORE_A_PLACE = frozenset(
    {"IN", "FROM", "TO", "INTO", "THE", "AMPM", "CLOCK", "OCLOCK", "NOON", "YEAR", "DAY", "DATE"}
)
_OFFSET = re.compile(r"(?:utc|gmt)? ?[+-][0-9:]+", re.IGNORECASE)
_PLACE_LINKS = ("IN", "TO", "TIME_WORD", "PLUS", "DASH", "SLASH")
_ZONE_TALK = ("ZONE", "WHAT_TIME", "CONVERT", "TIME_WORD", "PLUS", "SLASH")
# A time with so few words around it is likely to be about zones: "9am Paris in Tokyo".
_SHORT_TEXT = 9
_WHAT_TIME = CODES_WITH["WHAT_TIME"]


def may_name_places(tokens: Tokens, found: list[Found]) -> bool:
    """Looking places up is slow the first time, and most texts with a time in them name none."""
    for one in found:
        if one.steps and one.steps[-1]["op"] in ("time", "zone"):
            about_zones = any(map(tokens.has, _ZONE_TALK)) or _is_short_with_in(tokens)
            return about_zones and any(map(tokens.has, _PLACE_LINKS))
    return not _WHAT_TIME.isdisjoint(tokens.shape) and _is_short_with_in(tokens)


def _is_short_with_in(tokens: Tokens) -> bool:
    return len(tokens.words) <= _SHORT_TEXT and tokens.has("IN")


def with_places(tokens: Tokens) -> Tokens:
    """The same tokens, with each name of a place or an offset as one."""
    stop = len(tokens.shape) - 1
    marked = Tokens(tokens.text, tokens.folded, [], tokens.shape[:1], tokens.lexicon, {})
    position = 1
    while position < stop:
        size, meanings = 1, tokens.own.get(position)
        if not _BEFORE_A_PLACE.isdisjoint(KINDS_OF[tokens.shape[position - 1]]):
            for last in range(min(position + _LONGEST_NAME, stop) - 1, position - 1, -1):
                name = tokens.written(position, last + 1)
                listed = last == position and "ZONE" in KINDS_OF[tokens.shape[position]]
                if not listed and not name.lower().endswith("time") and zone_meanings(name):
                    size = last - position + 1
                    meanings = {"ZONE" if _OFFSET.fullmatch(name) else "PLACE": name}
                    break
        marked.words.append(" ".join(tokens.words[position - 1 : position - 1 + size]))
        marked.shape.append(code_for(meanings) if meanings else tokens.shape[position])
        if meanings:
            marked.own[len(marked.words)] = meanings
        position += size
    marked.shape.append(tokens.shape[-1])
    return marked
