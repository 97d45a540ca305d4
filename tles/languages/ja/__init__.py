"""Japanese."""

from tles.languages.east_asian import KINDS, MONTH_NAMES, NUMERALS, ORDERS, years_by_digit
from tles.languages.ja.dates import DATE_WORDS
from tles.languages.ja.orders import OWN_KINDS, OWN_ORDERS
from tles.languages.ja.sentences import SENTENCE_WORDS
from tles.languages.ja.times import SERIES_WORDS, TIME_WORDS
from tles.languages.language import Language
from tles.languages.orders import merged
from tles.languages.segmenting import LongestMatch

LANGUAGE = Language(
    code="ja",
    words=DATE_WORDS | TIME_WORDS | SERIES_WORDS | SENTENCE_WORDS,
    numbers=NUMERALS | years_by_digit("〇"),
    ordinals={},
    orders=merged(ORDERS, OWN_ORDERS),
    kinds=KINDS | OWN_KINDS,
    segment=LongestMatch(weak=[*NUMERALS, *SENTENCE_WORDS["WORD"].split(", "), "一時"]),
    decimal_point=True,
    verb_follows_date=True,
    redefined=(*MONTH_NAMES, *"月火水木金土日"),
)
