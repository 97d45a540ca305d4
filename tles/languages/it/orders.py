"""Word orders that only Italian has."""

from tles.languages.orders import merged
from tles.languages.romance import ROMANCE
from tles.languages.romance.times import (
    ARTICLE_ORDERS,
    HOURS_BY_ARTICLE,
    NO_COUNT,
    spoken_clocks,
)

_OWN = {
    "clock_with_a_comma": ["<CLOCK_CUE at:FRACTION >!QUANTITY"],
    "weekday_and_day": ["name:WEEKDAY day:DAY >!QUANTITY|UNIT|OF|COLON"],
    # "L'Ottocento" is the 1800s.
    "century": ["<THE n:HUNDREDS_CENTURY >!NOUN|PER|FOR"],
    "first_part": ["unit:FIRST_PART"],
    "a_week_on": ["anchor:weekday_name|near_day n:WEEKS_ON"],
    "holy_week": ["HOLY_WEEK"],
    "net_terms": ["n:NUM DAY_UNITS NET"],
    "clock": [
        f"<AT|UNTIL at:ONE {NO_COUNT}",
        "<CLOCK_CUE at:HOUR|DOT_CLOCK >!QUANTITY|UNIT|NUM|WORD|EVENT|ID|TOPIC|NEXT|LAST",
        "HOUR_LETTER DOT? at:CLOCK|DOT_CLOCK|MANY_HOURS",
    ],
    "quarter_to": ["QUARTER_TO at:HOUR"],
    "everyday_word": ["<WEEKDAY|MONTH|FAINT_MONTH|WEEKEND_UNIT YOU_ARE"],
}

ORDERS = merged(
    ROMANCE, ARTICLE_ORDERS, _OWN, spoken_clocks(*HOURS_BY_ARTICLE, "<AT|UNTIL|THE at:ONE")
)
