"""A word's kinds, packed into one character so that a sentence's shape is a short string."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import count
from threading import Lock
from typing import Any

from tles.languages.kinds import KINDS, Weight

# A word may have several kinds ("second", "may"), each with its own value.
Meanings = dict[str, Any]

# Each weight has its own block of code points, so that one fixed pattern finds the date-like runs.
_NEXT_CODE = {
    "inert": count(0x1000),
    "glue": count(0x2000),
    "inner": count(0x3000),
    "core": count(0x4000),
    "temporal": count(0x5000),
}
_SCORES = {"inert": 0, "glue": 0, "inner": 1000, "core": 3000, "temporal": 3000}
ISLAND = re.compile(
    # Opening with a plain class lets the search pass over other words quickly.
    "{any}(?:(?<={core})|{link}{{0,7}}+{core})(?:{link}{{0,8}}+{core})*+"
    "(?:{glue}{{0,2}}+{inner}){{0,7}}+{glue}?".format(
        any="[\u2000-\u5fff]",
        link="[\u2000-\u3fff]",
        glue="[\u2000-\u2fff]",
        inner="[\u3000-\u3fff]",
        core="[\u4000-\u5fff]",
    )
)
FIRST_TEMPORAL = "\u5000"

DECLARED = dict(KINDS)
# By code: its kinds, the same as bits, and how much it counts that a match covers it.
KINDS_OF: dict[str, frozenset[str]] = {}
MASK_OF: dict[str, int] = {}
SCORE_OF: dict[str, int] = {}
# By kind: the codes that have it. `isdisjoint` then searches a whole shape at once.
CODES_WITH: defaultdict[str, set[str]] = defaultdict(set)
_CODE_OF: dict[frozenset[str], str] = {}
_NEXT_BIT = count()
_BIT_OF: dict[str, int] = {}
_NEW_CODE = Lock()


def declare(kinds: Mapping[str, Weight]) -> None:
    for kind, weight in kinds.items():
        if DECLARED.setdefault(kind, weight) != weight:
            raise ValueError(f"the kind {kind} is already declared as {DECLARED[kind]}")


def mask_of(symbols: Iterable[str]) -> int:
    """Upper-case symbols are kinds, and must be declared."""
    mask = 0
    for symbol in symbols:
        if symbol not in _BIT_OF and symbol.isupper() and symbol not in DECLARED:
            raise ValueError(f"expected a kind from tles/languages/kinds.py, found {symbol}")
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
    mask, weights = mask_of(kinds), {DECLARED[kind] for kind in kinds}
    weight = next(weight for weight in reversed(_NEXT_CODE) if weight in weights)
    code = chr(next(_NEXT_CODE[weight]))
    KINDS_OF[code], MASK_OF[code] = kinds, mask
    SCORE_OF[code] = _SCORES["core" if kinds & {"NUM", "FRACTION"} else weight]
    for kind in kinds:
        CODES_WITH[kind].add(code)
    _CODE_OF[kinds] = code


WORD, EDGE = code_for({"WORD": None}), code_for({"EDGE": None})
