"""Chinese in both scripts, with the forms of written Cantonese."""

from tles.languages.east_asian import KINDS, MONTH_NAMES, NUMERALS, ORDERS, years_by_digit
from tles.languages.language import Language
from tles.languages.orders import merged
from tles.languages.segmenting import LongestMatch
from tles.languages.zh.dates import DATE_WORDS
from tles.languages.zh.orders import OWN_KINDS, OWN_ORDERS
from tles.languages.zh.scripts import in_both_scripts
from tles.languages.zh.sentences import SENTENCE_WORDS
from tles.languages.zh.times import SERIES_WORDS, TIME_WORDS

_WORDS = {
    kind: in_both_scripts(words)
    for kind, words in (DATE_WORDS | TIME_WORDS | SERIES_WORDS | SENTENCE_WORDS).items()
}
_NUMERALS = NUMERALS | {"两": 2, "兩": 2, "俩": 2, "倆": 2}

LANGUAGE = Language(
    code="zh",
    words=_WORDS,
    numbers=_NUMERALS | years_by_digit("〇") | years_by_digit("零"),
    ordinals={},
    orders=merged(ORDERS, OWN_ORDERS),
    kinds=KINDS | OWN_KINDS,
    segment=LongestMatch(
        weak=[*_NUMERALS, *_WORDS["WORD"].split(", "), *"次天", "一点", "一點", "至今"]
    ),
    # Folding makes a comma of the mark that separates the items of a list.
    accented={"、": {"AND": None, "COMMA": None}},
    decimal_point=True,
    verb_follows_date=True,
    redefined=MONTH_NAMES,
)
