"""A word's kinds, packed into one character so that a sentence's shape is a short string."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from itertools import count
from threading import Lock
from typing import Any

# A word may have several kinds ("second", "may"), each with its own value.
Meanings = dict[str, Any]


def _kinds(names: str) -> frozenset[str]:
    return frozenset(names.split())


# Words that sit between the parts of a date and mean nothing alone.
_GLUE = _kinds("THE OF IN ON AT COMMA DOT DASH SLASH BRACKET")
# Words that only matter as a date's neighbours, or as a sign of the sentence's tense or purpose.
_INERT = _kinds("""
    WORD EDGE COLON STOP VERB CUE ID MEASURE STREET TOPIC OWNER TITLE WORTH MOVED RESCHEDULED SPORT
    RANKED VERSUS BOOKING RECORD WAITS WH ASKED_DATE RELATIVE RETURN
    SCHEDULES CLOCK_CUE ANY SPARE PLAYS
    PAST_TENSE FUTURE_TENSE PRESENT_TENSE BE HAS ASKS ASKS_AGE COMPUTE DEADLINE
""")
# Words that can be part of a date, but never without a word of some other kind.
_INNER = _kinds("""
    TO AND OR BETWEEN FROM FOR BY A AS THAT S THIS CURRENT NEXT LAST PREVIOUS PAST COMING FINAL
    FOLLOWING ROLLING TWO_AWAY BEFORE AFTER SINCE UNTIL STARTING STARTING_ON ENDING AS_OF ONWARDS
    OR_EARLIER ON_OR_AFTER ON_OR_BEFORE AGO AGO_FIRST LATER EARLIER HENCE WITHIN INTO OVER AROUND
    START END EARLY MID LATE REST ABOUT VAGUE EVERY SAME COMPLETE SO_FAR PLUS MINUS BASIS PERIOD
    FISCAL_PREFIX FISCAL_PERIOD OLD IS_IT WHEN_IT OH SUFFIX COMPARISON NUMBER_SIGN TIME_WORD
    OR_SIDE PRESENT VERY JUST_ENDED FROM_NOW PREFIX HOW_MANY AHEAD THIS_ONE COURSE
    MORE_THAN LESS_THAN OLDER_THAN NEWER_THAN
    NUM DAY DAYWORD TWELVE HOUR SMALL TWO_FIGURES YY FRACTION COUPLE HUNDRED HUNDREDS
""")
_NUMBERS = _kinds("NUM FRACTION")

# Each role has its own block of code points, so that one fixed pattern finds the date-like runs.
_NEXT_CODE = {
    "inert": count(0x1000),
    "glue": count(0x2000),
    "inner": count(0x3000),
    "core": count(0x4000),
}
_WEIGHTS = {"inert": 0, "glue": 0, "inner": 1000, "core": 3000}
ISLAND = re.compile(
    # Opening with a plain class lets the search pass over other words quickly.
    "{any}(?:(?<={core})|{link}{{0,7}}+{core})(?:{link}{{0,8}}+{core})*+"
    "(?:{glue}{{0,2}}+{inner}){{0,7}}+{glue}?".format(
        any="[\u2000-\u4fff]",
        link="[\u2000-\u3fff]",
        glue="[\u2000-\u2fff]",
        inner="[\u3000-\u3fff]",
        core="[\u4000-\u4fff]",
    )
)

# By code: its kinds, the same as bits, and how much it counts that a match covers it.
KINDS_OF: dict[str, frozenset[str]] = {}
MASK_OF: dict[str, int] = {}
WEIGHT_OF: dict[str, int] = {}
# By kind: the codes that have it. `isdisjoint` then searches a whole shape at once.
CODES_WITH: defaultdict[str, set[str]] = defaultdict(set)
_CODE_OF: dict[frozenset[str], str] = {}
_NEXT_BIT = count()
_BIT_OF: dict[str, int] = {}
_NEW_CODE = Lock()


def mask_of(symbols: Iterable[str]) -> int:
    mask = 0
    for symbol in symbols:
        mask |= _BIT_OF.get(symbol) or _BIT_OF.setdefault(symbol, 1 << next(_NEXT_BIT))
    return mask


def code_for(meanings: Meanings) -> str:
    kinds = frozenset(meanings)
    if kinds not in _CODE_OF:
        with _NEW_CODE:
            if kinds not in _CODE_OF:
                _register(kinds)
    return _CODE_OF[kinds]


def _register(kinds: frozenset[str]) -> None:
    active = kinds - _INERT
    if active - _GLUE - _INNER:
        role = "core"
    else:
        role = "inner" if active - _GLUE else "glue" if active else "inert"
    code = chr(next(_NEXT_CODE[role]))
    KINDS_OF[code], MASK_OF[code] = kinds, mask_of(kinds)
    WEIGHT_OF[code] = _WEIGHTS["core" if kinds & _NUMBERS else role]
    for kind in kinds:
        CODES_WITH[kind].add(code)
    _CODE_OF[kinds] = code


WORD, EDGE = code_for({"WORD": None}), code_for({"EDGE": None})


class _Folding(dict[int, str]):
    """Lower case without accents, one character for one, so that offsets stay true."""

    def __missing__(self, point: int) -> str:
        character = chr(point)
        base = unicodedata.normalize("NFKD", character)[0].lower()[0]
        self[point] = (
            base if base.isascii() and (base.isalpha() or character.isdecimal()) else character
        )
        return self[point]


_FOLDING = _Folding(str.maketrans("’‘`´–—−‑‐°ß\u00a0", "''''-----os "))  # type: ignore[arg-type]


def fold(text: str) -> str:
    return text.lower() if text.isascii() else text.translate(_FOLDING)
