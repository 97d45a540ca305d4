"""A word's kinds, packed into one character so that a sentence's shape is a short string."""

import re
import unicodedata
from itertools import count
from threading import Lock
from typing import Any

# A word may have several kinds ("second", "may"), each with its own value.
Meanings = dict[str, Any]

# Words that sit between the parts of a date and mean nothing alone.
GLUE = frozenset({"THE", "OF", "IN", "ON", "AT", "COMMA", "DOT", "DASH", "SLASH", "BRACKET"})
# Words that only matter as a date's neighbours.
INERT = frozenset(
    {"WORD", "EDGE", "STOP", "VERB", "CUE", "ID", "MEASURE", "STREET", "TOPIC", "OWNER", "TITLE"}
    | {"PAST_TENSE", "FUTURE_TENSE", "PRESENT_TENSE", "BE", "ASKS", "ASKS_AGE", "MOVED", "WORTH"}
    | {"DEADLINE", "HAS", "COLON"}
)
# Words that can be part of a date but never are one.
INNER = frozenset(
    {"TO", "AND", "OR", "BETWEEN", "FROM", "FOR", "BY", "A", "THIS", "NEXT", "LAST", "PAST"}
    | {"COMING", "FINAL", "BEFORE", "AFTER", "SINCE", "UNTIL", "STARTING", "STARTING_ON", "ENDING"}
    | {"AGO", "AGO_FIRST", "LATER", "EARLIER", "HENCE", "WITHIN", "INTO", "OVER", "START", "END"}
    | {"EARLY", "MID", "LATE", "REST", "ABOUT", "S", "IS_IT", "EVERY", "SAME", "COMPLETE", "PLUS"}
    | {"MINUS", "ONWARDS", "OR_EARLIER", "AS_OF", "DAYMARK", "VAGUE", "SO_FAR", "BASIS", "WHEN_IT"}
    | {"DAYPART", "OCLOCK", "AMPM", "OH", "HALF_PAST", "NET", "TRADE_DAY", "LETTER_L", "LETTER"}
    | {"ERA", "SUFFIX", "ON_OR_AFTER", "ON_OR_BEFORE", "AHEAD", "OLD", "THAT", "NUMBER_SIGN"}
    | {"AS", "AROUND", "PREVIOUS", "ROLLING", "FISCAL_PREFIX", "FISCAL_PERIOD", "PERIOD", "TWO_AWAY", "CURRENT", "FOLLOWING"}
)

# Each role has its own block of code points, so that one fixed pattern finds the date-like runs.
_ROLES = {"inert": 0x1000, "glue": 0x2000, "inner": 0x3000, "core": 0x4000}
_NEXT_CODE = {role: count(first) for role, first in _ROLES.items()}
_LINK, _GLUE, _INNER, _CORE = "[\u2000-\u3fff]", "[\u2000-\u2fff]", "[\u3000-\u3fff]", "[\u4000-\u4fff]"
ISLAND = re.compile(f"{_LINK}{{0,6}}{_CORE}(?:{_LINK}{{0,8}}{_CORE})*(?:{_GLUE}{{0,2}}{_INNER}){{0,4}}")

KINDS_OF: dict[str, frozenset[str]] = {}
_CODE_OF: dict[frozenset[str], str] = {}
_NEW_CODE = Lock()


def code_for(meanings: Meanings) -> str:
    kinds = frozenset(meanings)
    if kinds not in _CODE_OF:
        active = kinds - INERT
        role = "core" if active - GLUE - INNER else "inner" if active - GLUE else "glue"
        with _NEW_CODE:
            if kinds not in _CODE_OF:
                code = chr(next(_NEXT_CODE[role if active else "inert"]))
                KINDS_OF[code] = kinds
                _CODE_OF[kinds] = code
    return _CODE_OF[kinds]


def is_core(code: str) -> bool:
    return code >= "\u4000"


WORD, EDGE = code_for({"WORD": None}), code_for({"EDGE": None})


class _Folding(dict[int, str]):
    """Lower case without accents, one character for one, so that offsets stay true."""

    def __missing__(self, point: int) -> str:
        character = chr(point)
        base = unicodedata.normalize("NFKD", character)[0].lower()[0]
        self[point] = base if base.isascii() and (base.isalpha() or character.isdecimal()) else character
        return self[point]


_FOLDING = _Folding(str.maketrans("’‘`´–—−‑‐°ß\u00a0", "''''-----os "))  # type: ignore[arg-type]


def fold(text: str) -> str:
    return text.lower() if text.isascii() else text.translate(_FOLDING)
