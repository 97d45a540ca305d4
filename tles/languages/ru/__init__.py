"""Russian."""

import re
from collections.abc import Container

from tles.languages.language import Language
from tles.languages.orders import merged
from tles.languages.prose import Prose, words
from tles.languages.ru.bounds import BOUND_WORDS
from tles.languages.ru.dates import DATE_WORDS
from tles.languages.ru.numbers import NUMBERS, ORDINALS
from tles.languages.ru.sentences import PAST_VERB, SENTENCE_WORDS
from tles.languages.ru.times import SERIES_WORDS, TIME_WORDS
from tles.languages.slavic import NO_COUNT, SLAVIC, SLAVIC_KINDS
from tles.languages.spelling import gathered

_JOINED = re.compile(r"(полу?)(\w{3,})|([0-9.]*[0-9])(гг?|ч)|(\w+)(скому)")
_CUE = "<HOUR_CUE|CLOCK_CUE"
_HOUR = "at:TWELVE|HOUR_NAME"


def _segment(word: str, known: Container[str]) -> list[str]:
    """ "Полгода" and "2025г" are two words each. The ending of "по иркутскому времени" comes off
    too, so that a zone which is not listed is still noticed."""
    match = _JOINED.fullmatch(word)
    parts = [part for part in match.groups() if part] if match else [word]
    return parts if parts[-1] in known or parts[-1] == "скому" else [word]


_ORDERS = {
    # A dash and an ending make a number an ordinal: "18-го".
    "day_number": ["x:DAY DASH SUFFIX"],
    "ordinal": ["n:NUM DASH SUFFIX"],
    "day_of_month": [
        f"<!ID day:DAY DASH SUFFIX {NO_COUNT}|HALF_YEAR|ONE_PART",
        f"<HOUR_CUE|FOR day:DIGIT_ORD {NO_COUNT}",
    ],
    "weekday_and_day": [f"which? name:weekday , day:DAY DASH SUFFIX {NO_COUNT}"],
    "numbered_part": ["n:TWELVE DASH SUFFIX unit:QUARTER_UNIT|HALF_YEAR|ONE_PART"],
    "week_number": ["<ON|FOR|OVER|EDGE n:NUM DASH? SUFFIX unit:WEEK_UNIT >!WORD"],
    "century": ["n:NUM DASH SUFFIX CENTURY_UNIT", "<IN n:YY CENTURY_UNIT"],
    "year_number": ["n:YEAR DASH SUFFIX YEAR_SIGN?"],
    "named_year": [
        "year:YEAR DASH SUFFIX YEAR_SIGN?",
        "year:YEAR basis:BASIS YEAR_SIGN",
        "<IN year:YY DASH SUFFIX YEAR_SIGN",
        "<IN year:YY IN_THE_YEAR",
    ],
    "decade": [
        "n:YY|YEAR DASH? DECADE_SUFFIX YEAR_UNITS? >!UNIT|UNITS|MEASURE|CLOCK_UNIT|DATE_NOUN",
        "n:YY|YEAR DASH? SUFFIX YEAR_UNITS",
        "n:DECADE YEAR_UNITS",
    ],
    "no_date": ["ROAD day_number month NUM?"],
    # "Часа" is a time only after a preposition that no length takes, or before "утра".
    "clock": [
        "<!NUM HOUR_CLOCK_UNIT BY at:HOUR",
        f"{_CUE} ABOUT? at:HOUR|DOT_CLOCK HOUR_CLOCK_UNIT >!AGO|LATER|EARLIER",
        f"{_CUE} at:CLOCK HOUR_CLOCK_UNIT",
        "at:HOUR HOUR_CLOCK_UNIT half:AMPM",
        "<!FOR|LEAD at:HOUR HOUR_CLOCK_UNIT >WHEN_IN_THE_DAY",
        "<EDGE at:HOUR HOUR_CLOCK_UNIT minute:YY MINUTE_CLOCK_UNIT half:AMPM",
    ],
    "hour_by_name": ["<HOUR_CUE at:HOUR HOUR_CLOCK_UNIT >!AGO|LATER|EARLIER|NUM"],
    "no_single_date": ["INTO count? weekday"],
    "aged": ["sign:AGED n:count? unit:DAY_UNIT|DAY_UNITS|WEEK_UNIT|WEEK_UNITS|CLOCK_UNIT"],
    "bare_hour": [f"{_CUE} at:HOUR_NAME"],
    "hour_before_a_word": ["<AT at:HOUR_NAME"],
    "clock_by_day_or_night": [
        f"{_CUE}|DASH|AND at:any_clock part:DAY_OR_NIGHT",
        "at:clock|HOUR_NAME part:DAY_OR_NIGHT",
        "at:TWELVE HOUR_CLOCK_UNIT part:DAY_OR_NIGHT",
    ],
    "hours_in_digits": ["<AT pair:HOURS HOUR_CLOCK_UNIT"],
    "minutes_into_an_hour": [
        "minute:INTO_THE_HOUR DASH? at:ORD >!UNIT|HALF_YEAR|MONTH|FAINT_MONTH",
        "minute:MINUTES MINUTE_CLOCK_UNIT at:ORD >!UNIT|WORD|SPORT|RANKED|MONTH|FAINT_MONTH",
        "minute:INTO_THE_HOUR at:ORD >DAY_OR_NIGHT",
        "<AT minute:INTO_THE_HOUR DASH? at:TWELVE >!QUANTITY|UNIT",
    ],
    "minutes_to": [f"SHORT_OF minute:MINUTES MINUTE_CLOCK_UNIT? {_HOUR} half:AMPM?"],
    "half_past": ["minute:HALF_PAST at:HOUR_NAME"],
    "every_unit": ["EVERY n:NUM DASH SUFFIX unit:UNIT"],
    "weekdays_in_the_plural": ["PER names:plural_days"],
    "only_weekdays": ["ONLY PER names:plural_days"],
}

LANGUAGE = Language(
    code="ru",
    words=gathered(DATE_WORDS, TIME_WORDS, SERIES_WORDS, SENTENCE_WORDS, BOUND_WORDS),
    numbers=NUMBERS,
    ordinals=ORDINALS,
    orders=merged(SLAVIC, _ORDERS),
    # "Половина" in "половина третьего" is INTO_THE_HOUR:30.
    kinds=SLAVIC_KINDS
    | {"INTO_THE_HOUR": "core", "UNKNOWN_ZONE": "temporal", "IN_THE_YEAR": "inner"},
    segment=_segment,
    past_verb=PAST_VERB,
    plural_ending=("ах", "ях", "ых", "их"),
    verb_last=True,
    narrates_with_next=True,
    counts_24_hours=True,
    prose=Prose(relative=words("который которая которое которые"), than=words("чем")),
)
