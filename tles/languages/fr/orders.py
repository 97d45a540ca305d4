"""Word orders that only French has."""

from tles.languages.orders import merged
from tles.languages.romance import ROMANCE
from tles.languages.romance.dates import or_later
from tles.languages.romance.times import (
    A_DAY,
    spoken_clocks,
)

_OWN = {
    "next_or_last_weekday": ["THIS? name:weekday which:JUST_ENDED"],
    # "Une avance de deux heures" moves nothing.
    "set_phrase": ["<A|OWNER|THE NUDGE OF amount"],
    "with_a_margin": ["x:point|time COMMA? PLAIN_AT amount:amount NEAR_ENOUGH"],
    "at_the_latest": ["side:AS_OF x:time"],
    "weekday_and_day": ["name:WEEKDAY day:DAY >!QUANTITY|UNIT|OF|COLON"],
    "open_range": ["side:AS_OF x:monthlike|near_day|weekday_name|any_year"],
    "a_week_on": ["anchor:weekday_name|near_day n:WEEKS_ON"],
    "no_date": [
        "OF count YEAR_UNITS",
        "AGO_FIRST|NEWER_THAN MORE_THAN|AT_LEAST? amount OF >LENGTH_OF",
    ],
    "everyday_word": ["<ANY_UNIT|CLOCK_UNIT FIRST_NAME >!EDGE|DOT|COMMA|BEFORE|AFTER|STOP"],
    "open_time": ["<EDGE|DOT|COMMA side:ONCE_PAST x:time"],
    "clock": [
        "<UNTIL|BEFORE|STARTING|BY|ON_OR_AFTER|ON_OR_BEFORE at:HOUR HOUR_CLOCK_UNIT",
        "<AFTER|FOR|EDGE|EVENT <!LASTS at:MANY_HOURS HOUR_CLOCK_UNIT >!PER|OF",
    ],
    "clock_range": ["<!LASTS BETWEEN first:any_clock AND last:MANY_HOURS HOUR_CLOCK_UNIT"],
    "that_period": [
        "THIS SAME? unit:UNIT DASH? YONDER",
        "THIS SAME? unit:UNIT DASH THE",
        "unit:THIS_DAY DASH? YONDER",
        "unit:THIS_DAY DASH THE",
    ],
    "that_daypart": ["THIS SAME? x:daypart DASH? YONDER"],
    "hour_as_a_deadline": ["BY PLAIN_AT? at:MANY_HOURS HOUR_LETTER minute:YY?"],
}

_HOURS = (
    f"<HOUR_NEXT|UNTIL|BEFORE|BY|BETWEEN|EDGE|{A_DAY} at:HOUR HOUR_CLOCK_UNIT",
    "<FOR|OF|AFTER|AND|EVENT <!LASTS at:MANY_HOURS HOUR_CLOCK_UNIT",
    "<!LASTS at:MANY_HOURS HOUR_LETTER",
    "<HOUR_NEXT at:HOUR HOUR_LETTER",
    "at:NOON",
)

ORDERS = merged(
    ROMANCE, _OWN, or_later("AND"), spoken_clocks(*_HOURS, minutes="minute:TWO_FIGURES|YY|TICK")
)
