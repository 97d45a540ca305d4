"""The word orders that Chinese does not share with Japanese."""

from tles.languages.east_asian import NO_COUNT
from tles.languages.kinds import Weight

OWN_KINDS: dict[str, Weight] = {
    # 号, unlike 日, never counts days. 初 opens the first ten days of a lunar month.
    "DATE_MARK": "core",
    "LUNAR_DAY": "inner",
    "FEAST_MONTH": "temporal",
    "LUNAR_MONTH": "temporal",
    "TIMES_A_WEEK": "core",
    "FESTIVAL": "core",
    "FIVES": "core",
    "MOVED_TO": "inner",
    "AFTER_WAITING": "inner",
    "THESE": "inner",
    "ADDRESS": "inert",
    "MINUTES_SAID_SHORT": "inner",
    "AS_OFTEN": "core",
    # 最早 before 于 or 在 and a date is more often "for the first time".
    "SOONEST": "inner",
    "SOME_WHILE": "inner",
    # After a verb, 不到 is "cannot": 找不到.
    "NOT_QUITE": "inner",
}

_HOUR = "at:NUM HOUR_MARK"
_SHORT = "short:LACKING n:NUM minutes:MINUTE_MARK|CLOCK_FRACTION"
_NOT_QUITE = "<EDGE|DOT|COMMA|AT|IS_IT NOT_QUITE amount:amount"
_LUNAR_DAY = "LUNAR_DAY? NUM DAY_MARK?"

OWN_ORDERS = {
    "hundreds": ["n:SMALL HUNDRED OH rest:SMALL"],
    "weekday": ["<!NUM|COUNTER WEEK_UNIT x:WEEKDAY_LETTER >!UNIT|HOUR_MARK|OCCASIONS|DAY_MARK"],
    "short_weekday_and_time": [
        "<!NUM|COUNTER WEEK_UNIT name:WEEKDAY_LETTER >!UNIT|HOUR_MARK|OCCASIONS|DAY_MARK"
    ],
    "weekday_in_a_week": ["which:STEP name:weekday"],
    "day_of_month": [
        "<!ID|RANK|STREET|ADDRESS day:DAY|DAYWORD DATE_MARK >!STREET",
        "<!ID|RANK|ADDRESS|FOR|EVERY|ROLLING day:DAY DAY_MARK "
        ">!AGO|LATER|INSIDE|TAKES_TIME|MEASURE",
    ],
    # "15日前提交" and "请于5日前" are deadlines, but "2 日前" and "兩日前" are days ago.
    "day_and_its_side": [
        "scope:monthlike S? day:DAY DAY_MARK AGO",
        "<AT|FUTURE_TENSE|UNTIL day:DAY DAY_MARK AGO",
        "<!ID|RANK day:DAY DATE_MARK AGO",
        "<!ID|RANK day:DAY DAY_MARK AGO >!EDGE|DOT|BRACKET|DASH|S|PAST_TENSE",
    ],
    "year_and_its_side": ["year:YEAR YEAR_MARK side:SIDE"],
    "day_from_a_feast": ["LUNAR? name:FEAST_MONTH LUNAR_DAY? n:DAY|DAYWORD DAY_MARK?"],
    "counted_units": [
        "<EDGE|COMMA n:NUM unit:MINUTES_SAID_SHORT >LATER",
        "ABOUT? n:count COUNTER unit:MONTH_MARK",
    ],
    "a_few_units": ["n:VAGUE COUNTER unit:MONTH_MARK"],
    "several_units": [
        "first:amount OH|AND? n:count COUNTER unit:UNIT|CLOCK_UNIT|MONTH_MARK",
        "first:amount OH n:count unit:UNIT|CLOCK_UNIT",
    ],
    "units_either_side": [
        "<!WORD|EVENT|TOPIC|FUTURE_TENSE which:SIDE amount:amount",
        "which:STEP amount:amount >!WORD",
    ],
    "ahead": [
        "ELAPSE amount:amount LATER?",
        "<EDGE|COMMA|FUTURE_TENSE AFTER_WAITING amount:amount LATER?",
    ],
    "open_range": [
        "side:SOONEST x:day|weeklike|soft",
        "side:SOONEST x:period",
        "side:SOONEST AT|TO x:near_day|weekday_name|weeklike|soft",
    ],
    "open_time": ["side:SOONEST x:time"],
    "ago": ["ROLLING amount:amount AGO"],
    "more_recently_than": [f"{_NOT_QUITE} AGO"],
    "sooner_than": [f"{_NOT_QUITE} LATER"],
    "years_ago": ["amount:years AGO"],
    "clock_with_signs": [
        f"{_HOUR} OH minute:SMALL MINUTE_MARK?",
        "at:ONE_OCLOCK OH minute:SMALL MINUTE_MARK?",
    ],
    "clock_in_fractions": [
        f"{_HOUR} n:SMALL|TWELVE minutes:CLOCK_FRACTION",
        "at:ONE_OCLOCK n:SMALL|TWELVE minutes:CLOCK_FRACTION",
        f"{_HOUR} minutes:FIVES n:TWELVE",
        f"{_HOUR} FIVES minutes:HALF",
        f"{_SHORT} TO? {_HOUR}",
        f"{_HOUR} {_SHORT}",
    ],
    "daypart_alone": ["x:daypart >!EVENT|MEASURE", "x:daypart >ALARM"],
    "part_of_the_day": ["part:MEAL TIME_WORD"],
    "date_range": ["FROM? first:day TO|DASH last:later_weekday TO_HERE?"],
    "later_weekday": [f"name:WEEKDAY_LETTER {NO_COUNT}|DAY_MARK"],
    "listed_after_a_date": [
        "first:day|listing AND last:later_weekday",
        "first:day|listing either:OR last:later_weekday",
    ],
    "date_with_its_particle": ["FROM? point MOVED_TO x:closed"],
    "time_with_its_particle": ["FROM time MOVED_TO x:time_of_day"],
    "nth_days": ["n:ordinal|ordinals unit:DAY_UNIT|BUSINESS_DAY_UNIT"],
    "times_in_each": ["EVERY? n:count? COUNTER? times:TIMES_A_WEEK"],
    "frequency": ["word:AS_OFTEN >CLOCK_PART|HOUR|CLOCK"],
    "forecast_for": ["THESE amount:amount S? >FORECAST|FUTURE_TENSE"],
    "snoozed": ["<ALARM NUDGE amount:amount", "NUDGE amount:amount S? >ALARM"],
    "set_phrase": ["HOLIDAY >ADDRESS"],
    "by_unit": ["PER unit:MONTH_MARK"],
    "no_single_date": [
        f"LUNAR yearlike? month_number|LUNAR_MONTH {_LUNAR_DAY}",
        "yearlike? LUNAR yearlike? month_number|month_day|LUNAR_MONTH",
        f"LUNAR_MONTH {_LUNAR_DAY}",
        "month_number LUNAR_DAY DAYWORD >!UNIT|COUNTER|HOUR_MARK",
        "CLOCK_PART? SMALL SMALL HOUR_MARK",
        "<WORD FESTIVAL",
        "period S? SOME_WHILE",
        "CLOCK_PART? NUM HOUR_MARK SMALL >EDGE|DOT|COMMA",
    ],
}
