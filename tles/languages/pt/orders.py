"""Word orders that only Portuguese has."""

from tles.languages.orders import merged
from tles.languages.romance import ROMANCE
from tles.languages.romance.times import (
    ARTICLE_ORDERS,
    HOURS_BY_ARTICLE,
    NO_COUNT,
    spoken_clocks,
)

_OWN = {
    "weekday_and_no_ordinal": ["names:FAINT_WEEKDAY >!WITH_FEIRA"],
    # "De segunda" is second-rate.
    "no_date": ["<BE OF FAINT_WEEKDAY >EDGE|DOT"],
    # In Portugal "para a semana" is next week, and "de hoje a oito dias" a week from today.
    "no_single_date": [
        "<!AGENDA|TOPIC FOR THE WEEK_UNIT|MONTH_UNIT|YEAR_UNIT >EDGE|DOT|COMMA",
        "OF near_day|weekday_name TO amount",
        "near_day MINUTES FOR TWELVE >EDGE|DOT",
    ],
    "holy_week": ["HOLY_WEEK"],
    "named_weekday": [
        "<!A|OWNER name:FAINT_WEEKDAY >!NOUN|ROAD",
        "<!A|OWNER name:FAINT_WEEKDAY >OF_THE_HOUR|HOUR",
    ],
    "ago": ["AGO_FIRST amount:amount AGO"],
    "years_ago": ["AGO_FIRST amount:years AGO"],
    "numeric_day_and_month": ["DAY_UNIT pair:PAIR|FAINT_PAIR|DASH_PAIR"],
    "numeric_date": ["DAY_UNIT step:DATE|SHORT_DATE"],
    "any_pair": ["DAY_UNIT pair:PAIR|FAINT_PAIR"],
    "clock": [
        f"<AT at:ONE {NO_COUNT}",
        "<CLOCK_CUE at:HOUR|DOT_CLOCK >!QUANTITY|UNIT|NUM|WORD|EVENT|ID|TOPIC|NEXT|LAST",
    ],
    "minutes_to": [
        f"<!ID|FOR|DAY_UNIT minute:{minutes} FOR {hour} half:AMPM? >!QUANTITY|UNIT"
        for minutes in ("TICK|FIFTEEN", "MINUTES MINUTE_CLOCK_UNIT")
        for hour in ("THE|AT? at:TWELVE|ONE HOUR_CLOCK_UNIT|HOUR_LETTER?", "THE? at:NOON")
    ],
    "quarter_to": ["A QUARTER_HOUR FOR THE|AT? at:TWELVE|ONE|NOON half:AMPM? >!QUANTITY|UNIT"],
    "every_unit": ["FROM CLOCK_UNIT IN unit:CLOCK_UNIT", "unit:UNIT YES COMMA|AND? UNIT n:NO"],
    "every_weekday": ["names:weekday_set YES COMMA|AND? weekday n:NO"],
    "all_of_it": ["THE unit:WEEK_UNIT|MONTH_UNIT EVERY >!NOUN|THE"],
    "weekday_and_no_day_of_month": [
        "<UNTIL|FOR|BY|SINCE THE name:WEEKDAY|FAINT_WEEKDAY >!NOUN|ROAD"
    ],
    "hour_before_a_word": ["<HOUR_NEXT at:HOUR >TOPIC|ID|EVENT|TWELVE"],
}

ORDERS = merged(ROMANCE, ARTICLE_ORDERS, _OWN, spoken_clocks(*HOURS_BY_ARTICLE, "<AT at:ONE"))
