"""What tells a language that is not read in full: everyday words, letters, CLDR's date words."""

import json
import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tles.languages import LANGUAGE_CODES
from tles.languages.folding import fold
from tles.languages.scripts import MARKS, script_of

if TYPE_CHECKING:
    from babel import Locale

# Written by `python scripts/language_index.py`.
DATE_WORDS_PATH = Path(__file__).with_name("other_date_words.json")
# Any other year may be of another calendar: 2568 in Thailand and 1404 in Iran are 2025.
GREGORIAN_YEARS = range(1600, 2400)
_CLDR_NAMES = {"BENGALI": "BANGLA", "ORIYA": "ODIA"}
SPELLED = re.compile(rf"(?:[^\W\d_]|[{MARKS}])+")


class Traits(NamedTuple):
    script: str
    letters: frozenset[str]
    # Folded. The date words are among the words.
    words: frozenset[str]
    date_words: frozenset[str]


def _entries() -> list[list[str]]:
    text = Path(__file__).with_name("common_words.txt").read_text(encoding="utf-8")
    entries = re.split(r"\n+(?=\w)", re.sub("#.*", "", text).strip())
    return [entry.split(maxsplit=2) for entry in entries]


@cache
def traits() -> dict[str, Traits]:
    dated = json.loads(DATE_WORDS_PATH.read_bytes())
    found = {}
    for code, letters, listed in _entries():
        words, dates = fold(listed).split(), frozenset(dated.get(code, "").split())
        found[code] = Traits(script_of(words[0][0]), frozenset(letters), dates.union(words), dates)
    return found


def built_date_words() -> dict[str, str]:
    from babel import Locale

    found = {}
    for code, *_ in _entries():
        if code not in LANGUAGE_CODES:
            found[code] = " ".join(sorted(date_words(Locale(code))))
    return found


def date_words(locale: "Locale") -> set[str]:
    """The words of its month and weekday names, and of "yesterday" and "in 3 days"."""
    from tles.languages.cldr import UNITS, relative_forms

    phrases = [
        name
        for table in (locale.months, locale.days)
        for context in ("format", "stand-alone")
        for name in table[context]["wide"].values()
    ]
    for unit in UNITS:
        for way in ("future", "past", "relative"):
            phrases += relative_forms(locale, unit, way).values()
    return set(SPELLED.findall(fold(" ".join(phrases))))


@cache
def main_language_of(script: str) -> str:
    """By CLDR's likely subtags; "" if Babel has none."""
    from babel import Locale
    from babel.core import get_global
    from babel.localedata import exists

    names, script = Locale("en").scripts, _CLDR_NAMES.get(script, script)
    tags = [tag for tag in names if names[tag].upper().split()[0] == script]
    likely = get_global("likely_subtags")
    codes = (likely.get(f"und_{tag}", "und").split("_")[0] for tag in tags)
    return next((code for code in codes if exists(code) and code not in LANGUAGE_CODES), "")


def english_name(code: str) -> str:
    from babel import Locale

    return str(Locale("en").languages.get(code, code))
