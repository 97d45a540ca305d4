"""Arabic: Modern Standard, with the commonest words of the dialects."""

from tles.languages.ar.bounds import BOUND_KINDS, BOUND_ORDERS, BOUND_WORDS
from tles.languages.ar.dates import DATE_WORDS, SMALL_WORDS, UNIT_WORDS
from tles.languages.ar.numbers import NUMBER_WORDS, NUMBERS, ORDINALS
from tles.languages.ar.orders import KINDS, ORDERS
from tles.languages.ar.prefixes import cutter
from tles.languages.ar.sentences import FUTURE_VERB, SENTENCE_WORDS
from tles.languages.ar.times import TIME_WORDS
from tles.languages.language import Language
from tles.languages.orders import merged
from tles.languages.spelling import gathered

_PREFIXED = gathered(UNIT_WORDS, DATE_WORDS, TIME_WORDS, NUMBER_WORDS, BOUND_WORDS)
_WORDS = gathered(_PREFIXED, SMALL_WORDS, SENTENCE_WORDS)

_NOUNS = [SENTENCE_WORDS[kind] for kind in ("TITLE", "ROAD")]

LANGUAGE = Language(
    code="ar",
    words=_WORDS,
    numbers=NUMBERS,
    ordinals=ORDINALS,
    orders=merged(ORDERS, BOUND_ORDERS),
    kinds=KINDS | BOUND_KINDS,
    segment=cutter([*_PREFIXED.values(), *NUMBERS, *ORDINALS, *_NOUNS], _WORDS.values()),
    spans_whole_words=True,
    future_verb=FUTURE_VERB,
    plural_ending=("ات",),
    # "Father" differs from August only in the sign on its first letter.
    accented={"أب": {"WORD": None}},
    decimal_point=True,
    doubtful_years=range(1300, 1500),
)
