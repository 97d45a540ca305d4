"""Mark the zones, cities and countries that follow a time, which no lexicon lists."""

from dataclasses import replace

from tles.engine.zones import zone_meanings
from tles.translate.grammar.mentions import Mention
from tles.translate.grammar.tokens import Tokens
from tles.translate.grammar.words import CODES_WITH, WORD, code_for

_LONGEST_NAME = 7
_BEFORE_A_PLACE = frozenset(
    [
        "IN",
        "FROM",
        "TO",
        "INTO",
        "THE",
        "AMPM",
        "CLOCK",
        "OCLOCK",
        "NOON",
        "YEAR",
        "DAY",
        "DATE",
        "BRACKET",
        "HOUR",
        "STAMP",
        "COMMA",
    ]
)
_TIMED_ROLES = frozenset({"when", "question", "time_of_day"})
_ZONE_TALK = ("ZONE", "WHAT_TIME", "CONVERT")
# A time with so few words around it is likely to be about zones: "9am Paris in Tokyo".
_SHORT_TEXT = 9
_WHAT_TIME = CODES_WITH["WHAT_TIME"]
_LONGEST_ABBREVIATION = 5


def may_name_places(tokens: Tokens, found: list[Mention]) -> bool:
    """Looking places up is slow the first time, and most texts with a time in them name none."""
    for one in found:
        op = one.value[-1]["op"] if one.role in _TIMED_ROLES else ""
        if op in ("time", "times", "zone") and _has_zone_talk(tokens, one):
            return True
    return not _WHAT_TIME.isdisjoint(tokens.shape) and _is_short_with_in(tokens)


def _has_zone_talk(tokens: Tokens, one: Mention) -> bool:
    if one.end > len(tokens.words) and one.value[-1]["op"] != "zone" and one.start < 3:
        return False
    near = one.end, one.end + _LONGEST_NAME
    if tokens.has("TIME_WORD", *near) or tokens.has("SLASH", *near) or is_a_code(tokens, one.end):
        return True
    start, end = tokens.sentence(one.start, one.end)
    linked = tokens.has("IN", start, end) or tokens.has("TO", start, end)
    return linked and (
        any(tokens.has(kind, start, end) for kind in _ZONE_TALK) or _is_short_with_in(tokens)
    )


def is_a_code(tokens: Tokens, position: int) -> bool:
    """Whether the word is written as zones are: "NPT", "ACDT"."""
    if tokens.shape[position] != WORD or not tokens.words[position - 1].endswith("t"):
        return False
    word = tokens.written(position, position + 1)
    return 2 < len(word) <= _LONGEST_ABBREVIATION and word.isupper() and not tokens.text.isupper()


def _is_short_with_in(tokens: Tokens) -> bool:
    return len(tokens.words) <= _SHORT_TEXT and tokens.has("IN", 0, _SHORT_TEXT)


def with_places(tokens: Tokens) -> Tokens:
    """The same tokens, with each name of a place or a zone as one."""
    stop = len(tokens.shape) - 1
    marked = replace(tokens, words=[], shape=tokens.shape[:1], own={}, _ends=None)
    position = 1
    while position < stop:
        size, meanings = 1, tokens.own.get(position)
        if not _BEFORE_A_PLACE.isdisjoint(tokens.kinds(position - 1)) and meanings is None:
            for end in range(min(position + _LONGEST_NAME, stop), position, -1):
                name = tokens.written(position, end)
                listed = end == position + 1 and tokens.shape[position] != WORD
                if not listed and name[0].isalpha() and name[-1].isalnum() and zone_meanings(name):
                    size, meanings = end - position, {"PLACE": name}
                    if "/" in name or "TIME_WORD" in tokens.kinds(end - 1):
                        meanings["ZONE"] = name
                    break
        marked.words.append(" ".join(tokens.words[position - 1 : position - 1 + size]))
        marked.shape.append(code_for(meanings) if meanings else tokens.shape[position])
        if meanings:
            marked.own[len(marked.words)] = meanings
        position += size
    marked.shape.append(tokens.shape[-1])
    return marked
