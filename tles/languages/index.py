"""What is known of a language without loading it or Babel: its folder's `index.json`.

`python scripts/language_index.py` writes those files. A folder without one is loaded instead.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TypedDict

from tles.languages import LANGUAGE_CODES, load_language
from tles.languages.cldr_names import calendar_names
from tles.languages.folding import fold
from tles.languages.language import Language
from tles.languages.scripts import LETTERS_A_WORD, script_of

HEADING_KINDS = ("SENT_LABEL", "SENDER_LABEL", "WROTE", "POSTED_LABEL")
# Kinds of word for a number, besides a language's `numbers` and `ordinals`.
NUMBER_KINDS = ("HUNDRED", "THOUSAND", "HUNDREDS", "COUPLE", "DECADE")
# So many letters of a number's spelling are kept.
STEM = 4
LETTERS = re.compile(r"[^\W\d_]+")

_DATE_KINDS = ("NEAR_DAY", "UNIT", "HOLIDAY", "MONTH", "WEEKDAY", "YEAR_WORD", "HALF_YEAR")
_SMALL_KINDS = """
    THE A OF IN ON AT AND OR TO FOR BY FROM BETWEEN THIS NEXT LAST AGO AGO_FIRST BEFORE AFTER SINCE
    UNTIL STARTING WITHIN EVERY STOP OWNER BE NOT START END NOW NOON DAYPART CLOCK_UNIT OCLOCK AMPM
    HALF_PAST SEASON FREQUENCY SHORT_MONTH SHORT_WEEKDAY
"""
# A short word of a phrase, such as the "Juan" of "San Juan", tells little.
_SHORTEST_DATE_WORD, _SHORTEST_PART = 3, 8
# A script counts as a language's own if this share of its words open with it.
_OWN_SCRIPT = 0.02


class Index(TypedDict):
    # The commonest first.
    scripts: list[str]
    # The longest word of each phrase that a date is likely to hold.
    date_words: list[str]
    # Words that sentences are full of, and words for times. It takes two to tell a language.
    small_words: list[str]
    number_stems: list[str]
    headings: dict[str, list[str]]
    calendar_names: dict[str, dict[str, str]]


def index_path(code: str) -> Path:
    return Path(__file__).with_name(code) / "index.json"


@cache
def index_of(code: str) -> Index:
    path = index_path(code)
    found: Index = json.loads(path.read_bytes()) if path.exists() else built_index(code)
    return found


def names_of(code: str) -> dict[str, dict[str, str]]:
    """The month and weekday names of any language that Babel has."""
    return index_of(code)["calendar_names"] if code in LANGUAGE_CODES else calendar_names(code)


def phrases_of(language: Language, kinds: Iterable[str]) -> list[str]:
    wanted = set(kinds)
    lists = [words for key, words in language.words.items() if key.partition(":")[0] in wanted]
    return fold(", ".join(lists)).split(", ") if lists else []


def words_of(phrases: str) -> list[str]:
    return phrases.replace(",", " ").replace("'", " ").replace("-", " ").split()


def built_index(code: str) -> Index:
    language, names = load_language(code), calendar_names(code)
    kinds = {key.partition(":")[0] for key in language.words}
    wide = [name for name in names if names[name].keys() & {"MONTH", "WEEKDAY"}]
    dated = wide + phrases_of(language, (kind for kind in kinds if kind.startswith(_DATE_KINDS)))
    ordinals = set(map(fold, language.ordinals))
    # A short plural needs another word to make a date, and may be an acronym: Polish "dób".
    faint = [word for word in phrases_of(language, ["UNITS"]) if len(word) < 4 and word.isascii()]
    date_words = {word for phrase in dated if (word := _telltale(phrase))} - {*ordinals, *faint}
    weak = faint + [phrase for phrase in dated if not _telltale(phrase)]
    small = words_of(" ".join([*phrases_of(language, _SMALL_KINDS.split()), *names, *weak]))
    numbers = [*map(fold, language.numbers), *ordinals, *phrases_of(language, NUMBER_KINDS)]
    return Index(
        scripts=_scripts(phrases_of(language, kinds)),
        date_words=sorted(date_words),
        small_words=sorted({word for word in small if word.isalpha()} - date_words),
        number_stems=sorted({first[0][:STEM] for one in numbers if (first := LETTERS.search(one))}),
        headings={kind: sorted(phrases_of(language, [kind])) for kind in HEADING_KINDS},
        calendar_names=names,
    )


def _telltale(phrase: str) -> str:
    words = words_of(phrase)
    longest = max(words, key=len)
    least = _SHORTEST_DATE_WORD if len(words) == 1 else _SHORTEST_PART
    return longest if len(longest) >= least or script_of(longest[0]) in LETTERS_A_WORD else ""


def _scripts(phrases: list[str]) -> list[str]:
    counts = Counter(script_of(phrase[0]) for phrase in phrases)
    least = _OWN_SCRIPT * len(phrases)
    return [script for script, count in counts.most_common() if script and count >= least]
