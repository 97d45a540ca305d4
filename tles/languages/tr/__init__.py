"""Turkish."""

from tles.languages.language import Language
from tles.languages.orders import merged
from tles.languages.spelling import gathered
from tles.languages.tr.bounds import BOUND_KINDS, BOUND_NOUNS, BOUND_ORDERS, BOUND_WORDS
from tles.languages.tr.dates import DATE_NOUNS, DATE_WORDS
from tles.languages.tr.endings import ENDING_WORDS, cutter
from tles.languages.tr.numbers import NUMBER_WORDS, NUMBERS, ORDINALS
from tles.languages.tr.orders import KINDS, ORDERS
from tles.languages.tr.sentences import FUTURE_VERB, PAST_VERB, SENTENCE_WORDS
from tles.languages.tr.times import TIME_NOUNS, TIME_WORDS

_OTHER_STEMS = (
    "şubat, mart, nisan, mayıs, haziran, temmuz, eylül, ekim, kasım, pazartesi, salı, çarşamba, "
    "perşembe, cuma, cumartesi, pazar, buçuk, buçuğ, kaç, ler, lar, bayramı"
)
_NOUNS = gathered(DATE_NOUNS, TIME_NOUNS, BOUND_NOUNS)
_STEMS = [*_NOUNS.values(), *NUMBERS, _OTHER_STEMS]
_WORDS = gathered(
    _NOUNS, DATE_WORDS, TIME_WORDS, BOUND_WORDS, NUMBER_WORDS, ENDING_WORDS, SENTENCE_WORDS
)

LANGUAGE = Language(
    code="tr",
    words=_WORDS,
    numbers=NUMBERS,
    ordinals=ORDINALS,
    orders=merged(ORDERS, BOUND_ORDERS),
    kinds=KINDS | BOUND_KINDS,
    segment=cutter(_STEMS, _WORDS.values()),
    spans_whole_words=True,
    past_verb=PAST_VERB,
    future_verb=FUTURE_VERB,
    accented={
        "geçe": {"AFTER_THE_HOUR": None},
        "kışa": {"IN_SEASON": "winter"},
        **{word: {"WORD": None} for word in ("ön", "uç", "nişan", "ayin", "yârin")},
    },
    redefined=("t", "p"),
    capitalises_dates=True,
    verb_last=True,
    narrates_with_next=True,
    counts_24_hours=True,
)
