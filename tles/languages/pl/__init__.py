"""Polish."""

from tles.languages.language import Language
from tles.languages.orders import merged
from tles.languages.pl.bounds import BOUND_WORDS
from tles.languages.pl.dates import DATE_WORDS
from tles.languages.pl.numbers import NUMBERS, ORDINALS
from tles.languages.pl.orders import KINDS, ORDERS
from tles.languages.pl.sentences import PAST_VERB, SENTENCE_WORDS
from tles.languages.pl.times import SERIES_WORDS, TIME_WORDS
from tles.languages.prose import Prose, words
from tles.languages.slavic import SLAVIC, SLAVIC_KINDS
from tles.languages.spelling import gathered

LANGUAGE = Language(
    code="pl",
    words=gathered(DATE_WORDS, TIME_WORDS, SERIES_WORDS, SENTENCE_WORDS, BOUND_WORDS),
    numbers=NUMBERS,
    ordinals=ORDINALS,
    orders=merged(SLAVIC, ORDERS),
    kinds=SLAVIC_KINDS | KINDS,
    past_verb=PAST_VERB,
    plural_ending=("ach", "ych", "ich"),
    accented={"się": {"STOP": None}, "mają": {"STOP": None}},
    redefined=("w", "kw", "sie"),
    verb_last=True,
    narrates_with_next=True,
    counts_24_hours=True,
    prose=Prose(relative=words("który która które którzy"), than=words("niż")),
)
