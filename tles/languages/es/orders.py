"""Word orders that only Spanish has."""

from tles.languages.orders import merged
from tles.languages.romance import ROMANCE
from tles.languages.romance.dates import or_later
from tles.languages.romance.times import (
    ARTICLE_ORDERS,
    HOURS_BY_ARTICLE,
    spoken_clocks,
)

_OWN = {
    # "La T4" is a terminal; a quarter is masculine.
    "set_phrase": ["HOUR_ARTICLE PART_LETTER TWELVE", "A MORNING"],
    "weekday_and_day": ["name:WEEKDAY day:DAY >!QUANTITY|UNIT|OF|COLON"],
    "holy_week": ["HOLY_WEEK"],
    "offset_from": ["sign:AGO_FIRST amount:amount anchor:near_day"],
    "minutes_to": [
        "<!ID|FOR|ON|MONTH minute:MINUTES MINUTE_CLOCK_UNIT FOR HOUR_ARTICLE at:TWELVE half:AMPM?",
        "<!ID|FOR|ON minute:TICK FOR HOUR_ARTICLE at:TWELVE half:AMPM?",
        "<HOUR_NEXT minute:MINUTES FOR HOUR_ARTICLE at:TWELVE half:AMPM?",
    ],
    "quarter_to": ["A? QUARTER_HOUR FOR HOUR_ARTICLE at:TWELVE half:AMPM?"],
    "part_of_the_day": ["third:THIRD_OF part:MORNING", "<THAT|SAME part:MORNING"],
    "every_daypart": ["EVERY part:MORNING"],
    "no_single_date": [
        "OF? near_day|weekday_name INTO count >EDGE|DOT|COMMA|AT",
        "EARLY|MID|LATE OF PLURAL_THE YY|TWO_FIGURES >!NOUN",
    ],
    "open_time": ["side:HOURS_PAST HOUR_ARTICLE x:time|small_hour"],
    "this_day_then": ["THIS_DATE COMMA? IN|OF scope:any_year"],
}

ORDERS = merged(ROMANCE, ARTICLE_ORDERS, _OWN, or_later("AND"), spoken_clocks(*HOURS_BY_ARTICLE))
