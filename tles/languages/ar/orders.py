"""Arabic word orders: adjectives follow their noun, and one or two of a unit take no number."""

from tles.languages.kinds import Weight
from tles.languages.orders import CONTINENTAL, merged

_WEIGHTS: dict[Weight, str] = {
    "inert": "REMIND",
    # WITH is "ب", and TOWARDS is "ل".
    "glue": "WITH TOWARDS TIME_COLON",
    "inner": "TWO_DAYS MONTH_NOUN DAY_NOUN DAYS_NOUN YEAR_NOUN YEAR_SIGN THIS_AFTER "
    "SAME_AFTER SHORT_OF ONCE IN_A_WHILE JUST_ONE ARTICLED_COUNT EARLY_ADJECTIVE FEW",
    # ONE_UNIT:week is "أسبوع" with no article, and DUAL:week is "أسبوعين".
    "core": "ONE_UNIT LONE_UNIT DUAL BARE_WEEKDAY DATE_NOUN HOUR_SIGN HOUR_NAME "
    "PART_OF_AN_HOUR SMALL_HOURS LONG_FEAST AS_OFTEN ONE_YEAR TWO_YEARS AN_HOUR HIJRI "
    "HIJRI_MONTH WHOLE_DAY PRESENT_ADJECTIVE",
    "temporal": "NO_SINGLE_DATE UNKNOWN_ZONE FIXED_FEAST",
}
KINDS = {kind: weight for weight, names in _WEIGHTS.items() for kind in names.split()}

_MONTH = "MONTH|FAINT_MONTH|SHORT_MONTH"
_NO_COUNT = f">!QUANTITY|UNIT|{_MONTH}"
_WHICH = "which:NEXT|LAST|CURRENT|THIS_AFTER"
_ANCHOR = "anchor:point|now|any_year|any_month"
_SCOPE = "_ scope:period|any_month|any_year|bare_unit|stretch"
_NEEDS_A_LENGTH = (
    "INTO|FOR|WITH|WITHIN|AGO_FIRST|MORE_THAN|LESS_THAN|OLDER_THAN|NEWER_THAN|PLUS|MINUS|NUDGE|FROM|"
    "AT_LEAST|AT_MOST|GIVE_OR_TAKE|EITHER_SIDE|ON_OR_AFTER"
)
_NO_LENGTH = f">!YEAR|{_MONTH}|WEEKDAY|NEAR_DAY|DAY|NEXT|LAST|CURRENT|HOLIDAY|ORD|FAR_YEAR|DATE"
_BORROWED = (
    "same_day_then",
    "year_then_date",
    "year_then_month",
    "days_away",
    "length_and_its_dates",
    "counted_from_a_near_day",
    "near_day_and_its_weekday",
)


def _hour(rest: str) -> list[str]:
    """An hour, after its noun or a preposition, and then the rest."""
    return [
        f"HOUR_SIGN at:HOUR|HOUR_NAME {rest}",
        f"at:HOUR_NAME {rest}",
        f"<!{_NEEDS_A_LENGTH} at:HOUR {rest}",
    ]


_LENGTHS = {
    "counted_units": [
        f"<{_NEEDS_A_LENGTH} ABOUT? unit:LONE_UNIT COMPLETE? {_NO_LENGTH}",
        # "بعد يوم الانتخابات" is after election day.
        f"<{_NEEDS_A_LENGTH} ABOUT? unit:ONE_UNIT COMPLETE? {_NO_LENGTH}|WORD|EVENT|TOPIC",
        "<!NUM ABOUT? unit:ONE_UNIT n:JUST_ONE",
        "<!NUM unit:ONE_UNIT >AGO|HENCE|EARLIER",
        "n:count unit:ANY_UNIT|CLOCK_UNIT COMPLETE",
    ],
    "dual_units": ["ABOUT? unit:DUAL COMPLETE? >!WEEKDAY|DAY"],
    "dual_years": ["TWO_YEARS"],
    "years": [f"<INTO|AGO_FIRST ONE_YEAR {_NO_LENGTH}"],
    "dual_and_a_half": ["unit:DUAL AND HALF_UNIT"],
    "and_a_half": ["<!NUM unit:ONE_UNIT n:AND HALF_UNIT"],
    "parts_of_an_hour": ["<!NUM hours:AN_HOUR AND minutes:PART_OF_AN_HOUR"],
    "and_one_or_two_more": [
        "first:amount AND dual:DUAL",
        f"first:amount AND unit:ONE_UNIT {_NO_LENGTH}",
    ],
    "round_year_and_more": [f"whole:ROUND_YEAR AND? rest:SMALL {_NO_COUNT}"],
}

_DAYS = {
    "month": [
        "MONTH_UNIT x:MONTH|FAINT_MONTH",
        "x:month_by_its_number",
        # The press gives both names: "آذار/مارس", "مارس (آذار)".
        "x:MONTH|FAINT_MONTH SLASH? MONTH|FAINT_MONTH",
        "x:MONTH|FAINT_MONTH BRACKET MONTH|FAINT_MONTH BRACKET",
    ],
    "month_by_its_number": [
        f"<!NUM|AGO_FIRST|INTO MONTH_NOUN n:TWELVE {_NO_COUNT}",
        "MONTH_NOUN n:TWELVE >YEAR_NOUN",
        "<OF|IN|START|END MONTH_UNIT n:LATE_ORD >!OF|WORD",
    ],
    "named_month": ["name:month_by_its_number", "name:MONTH|FAINT_MONTH SLASH? MONTH|FAINT_MONTH"],
    "weekday": [
        "DAY_NOUN x:WEEKDAY|BARE_WEEKDAY",
        "<EVERY|ORD|FINAL|NEAREST|AND x:BARE_WEEKDAY >!QUANTITY|UNIT|WORD",
        "x:BARE_WEEKDAY >WEEK_UNIT",
    ],
    "named_weekday": ["DAY_NOUN name:WEEKDAY"],
    "day_number": ["DAY_NOUN|THE x:DAY", "DAY_UNIT x:ORD"],
    "day_and_month": ["<!ID day:day_number IN month:month"],
    "day_of_a_declined_month": ["<ID day:DAY month:MONTH|FAINT_MONTH"],
    # Every item of a list has its "and".
    "day_numbers": ["first:day_numbers AND last:day_number"],
    "weekday_list": ["first:weekday_list AND last:weekday"],
    "listed_weekdays": ["TWO_DAYS days:weekday_list which:NEXT|LAST?"],
    "listed_days": ["TWO_DAYS|DAYS_NOUN days:day_numbers _ month:month , year:year_number?"],
    "day_from_a_feast": [
        "n:ORD DAY_UNIT|DAY_UNITS _ name:LONG_FEAST",
        "DAY_UNIT n:ORD _ name:LONG_FEAST",
    ],
    "day_of_month": [
        f"DAY_NOUN day:DAY|DAYWORD {_NO_COUNT}|NUM",
        f"<ON THE day:DAY {_NO_COUNT}",
    ],
    "weekday_and_date": ["name:weekday DATE_NOUN date:month_day|full_date|any_pair"],
    "numeric_day_and_month": ["DAY_NOUN pair:PAIR|FAINT_PAIR"],
    "numeric_date": ["step:DATE YEAR_SIGN"],
    "spaced_date": ["first:DAY SLASH second:DAY SLASH year:YEAR"],
    "the_day_itself": ["DAY_NOUN x:near_day|calendar_date|holiday"],
    "year_number": [
        "TOWARDS? YEAR_NOUN n:YEAR|FAR_YEAR|big_number YEAR_SIGN?",
        "n:YEAR YEAR_SIGN",
    ],
    "named_year": [
        "year:YEAR YEAR_SIGN",
        "YEAR_NOUN year:YEAR|FAR_YEAR|big_number|ROUND_YEAR YEAR_SIGN?",
        "YEAR_NOUN basis:BASIS year:year_number",
    ],
    "next_or_last_weekday": [f"name:weekday {_WHICH}"],
    "weekday_after_next": ["name:weekday n:TWO_AWAY"],
    "weekday_of_a_week": ["name:weekday _ scope:offset"],
    "next_or_last_month": [f"x:any_month {_WHICH}"],
    "next_or_last_season": [f"x:season {_WHICH}"],
    "next_or_last_holiday": [f"x:month_day|holiday {_WHICH}"],
    "fixed_feast": ["day:FIXED_FEAST"],
    "named_season": ["SEASON_WORD name:SEASON"],
    "this_weeklike": [f"unit:WEEK_UNIT|WORKWEEK_UNIT {_WHICH}"],
    "this_monthlike": [f"unit:MONTH_UNIT {_WHICH}"],
    "this_yearlike": [
        f"unit:YEAR_UNIT basis:BASIS? {_WHICH}",
        "which:THIS unit:YEAR_UNIT basis:BASIS",
    ],
    "this_period": [
        f"unit:QUARTER_UNIT|WEEKEND_UNIT|DECADE_UNIT|CENTURY_UNIT basis:BASIS? {_WHICH}"
    ],
    "two_weeklikes_away": ["unit:WEEK_UNIT which:TWO_AWAY"],
    "two_monthlikes_away": ["unit:MONTH_UNIT which:TWO_AWAY"],
    "two_yearlikes_away": ["unit:YEAR_UNIT which:TWO_AWAY"],
    "bare_unit": ["unit:UNIT basis:BASIS"],
    "the_weekend": ["unit:WEEKEND_UNIT"],
    "next_business_day": ["unit:BUSINESS_DAY_UNIT NEXT"],
    "previous_business_day": ["unit:BUSINESS_DAY_UNIT LAST"],
    "numbered_part": ["unit:QUARTER_UNIT n:ORD|FINAL", "unit:HALF_UNIT n:ORD >!WORD"],
    "week_number": ["unit:WEEK_UNIT n:ORD >!WORD|OF"],
    "century": ["CENTURY_UNIT THE? n:ORD|YY"],
    "nth_weekday": [f"n:ordinal name:weekday {_SCOPE}"],
    "weekday_and_its_place": [f"name:weekday n:ordinal {_SCOPE}"],
    "nth_day_in": [
        f"unit:DAY_UNIT|BUSINESS_DAY_UNIT n:ordinal {_SCOPE}",
        f"n:ordinal unit:DAY_UNITS|BUSINESS_DAY_UNITS {_SCOPE}",
    ],
    "nth_week_in": [f"unit:WEEK_UNIT n:ordinal {_SCOPE}"],
    "nth_month_in": [f"unit:MONTH_UNIT n:ordinal {_SCOPE}"],
    "nth_part_in": [f"unit:QUARTER_UNIT|HALF_UNIT n:ordinal {_SCOPE}"],
    "first_or_last_units": [f"unit:UNITS count:count n:ordinal {_SCOPE}"],
    "start_or_end": ["side:START|END x:period|any_month|any_year|bare_unit|season"],
    "nearest_weekday": ["NEAREST name:weekday TO|TOWARDS|OF anchor:day"],
    "that_period": [
        "SAME unit:DAY_UNIT|WEEK_UNIT|MONTH_UNIT|YEAR_UNIT",
        "unit:DAY_UNIT|WEEK_UNIT|MONTH_UNIT|YEAR_UNIT SAME_AFTER",
    ],
    "same_for": ["PERIOD SAME_AFTER _ scope:period"],
    "days_away_from": ["n:DAYS_AWAY TOWARDS? x:day"],
}

_OFFSETS_AND_RANGES = {
    "offset_from_what_precedes": [
        f"sign:BEFORE|AFTER amount:amount OF|TOWARDS {_ANCHOR}",
        f"sign:BEFORE|AFTER {_ANCHOR} WITH amount:amount",
    ],
    "ahead_from_now": ["INTO amount:amount HENCE", "<ALARM FOR amount:amount >EDGE|DOT"],
    "ahead": ["<!MEASURE|NUM|TIMES IN_A_WHILE amount:amount >!OF|OLD|NEXT|LAST"],
    # Dialects say "من أسبوع" for a week ago.
    "ago": ["<EDGE|PAST_TENSE FROM amount:amount >EDGE|DOT"],
    "part_of_an_event": ["BEFORE|AFTER DAY_NOUN >WORD|EVENT|TOPIC"],
    "offset_from_a_time": ["sign:BEFORE|AFTER x:time WITH amount:amount"],
    "counted_from_an_event": ["sign:BEFORE|AFTER amount:amount OF|TOWARDS >!STOP|EDGE|HOUR_SIGN"],
    "last_or_next_units": ["WITHIN? amount:amount which:NEXT|LAST|ROLLING"],
    "units_that_are_last_or_next": [
        "WITHIN? unit:ANY_UNIT|CLOCK_UNIT THE? n:count|ARTICLED_COUNT which:NEXT|LAST|ROLLING",
        "WITHIN? THE n:count unit:ANY_UNIT|CLOCK_UNIT which:NEXT|LAST|ROLLING",
        "which:ROLLING unit:ONE_UNIT >!OF|IN|NUM|WORD",
        "unit:CLOCK_UNIT which:NEXT|LAST|ROLLING",
    ],
    "forecast_for": ["<FORECAST FOR? amount:amount"],
    "at_present": ["NOW|WHOLE_DAY", "<FORECAST PRESENT_ADJECTIVE"],
    "all_of_it": [
        "WHOLE unit:WEEK_UNIT|MONTH_UNIT >!NEXT|LAST|CURRENT",
        "<FORECAST unit:WEEK_UNIT >EDGE|DOT|IN",
    ],
    "last_or_next_days": ["WITHIN? unit:DAY_UNITS FEW? which:NEXT|LAST"],
    "close_of_today": ["<WITH|IN CLOSE"],
    "ahead_of_an_event": ["<REMIND AGO_FIRST amount >!OF"],
    "length_from": [f"FOR amount:amount STARTING {_ANCHOR}"],
    "date_range": [
        "PERIOD? FROM first:point|range_day|any_month TO|UNTIL|TOWARDS last:point|any_month",
        "FROM first:point|range_day|any_month AND UNTIL|TO last:point|now|any_month",
    ],
    "time_until": [
        "HOW_MANY unit:ANY_UNIT|CLOCK_UNIT IS_IT? TOWARDS x:point",
        "HOW_LONG TOWARDS x:point",
    ],
}

_TIMES = {
    "clock": [
        f"HOUR_SIGN ABOUT|THE? at:HOUR|HOUR_NAME|DOT_CLOCK|FOUR_CLOCK {_NO_COUNT}",
        "HOUR_SIGN at:CLOCK|NOON",
        "<ALARM TOWARDS|IN|AT at:HOUR|HOUR_NAME >EDGE|DOT|COMMA",
        "HOUR_SIGN at:HOUR TIME_COLON minute:YY",
        "HOUR_SIGN? at:HOUR TIME_COLON minute:YY half:AMPM|AMPM_LETTER|SMALL_HOURS",
        "HOUR_SIGN? at:HOUR|HOUR_NAME|CLOCK|DOT_CLOCK half:AMPM|AMPM_LETTER|SMALL_HOURS",
        "<AT|IN|ABOUT at:HOUR_NAME >!WORD|OF|OLD|RANKED|UNIT",
    ],
    "bare_hour": ["at:HOUR_NAME", "at:HOUR TIME_COLON minute:YY"],
    "hour_and_its_part": [
        *_hour("AND minute:PART_OF_AN_HOUR >!UNIT|CLOCK_UNIT|MEASURE|WORD"),
        "HOUR_SIGN at:HOUR|HOUR_NAME AND minute:PART_OF_AN_HOUR",
        *_hour("sign:SHORT_OF minute:PART_OF_AN_HOUR|MINUTES MINUTE_CLOCK_UNIT?"),
        *_hour("AND minute:MINUTES MINUTE_CLOCK_UNIT"),
        f"<!BETWEEN HOUR_SIGN at:HOUR|HOUR_NAME AND minute:TICK|ROUND_MINUTES {_NO_COUNT}",
        *_hour("AND minute:PART_OF_AN_HOUR AND more:TICK MINUTE_CLOCK_UNIT?"),
        *_hour("AND minute:PART_OF_AN_HOUR sign:SHORT_OF more:TICK MINUTE_CLOCK_UNIT?"),
    ],
    "clock_in_daypart": ["<!ID at:any_clock IN|OF? part:DAYPART"],
    "part_of_the_day": ["TIME_WORD part:MEAL"],
    "hour_by_name": ["<AT|IN at:HOUR_NAME >EDGE|DOT"],
    "daypart_alone": ["PERIOD? x:daypart >EDGE|DOT|COMMA"],
    "daypart_as_an_adverb": ["part:DAYPART third:EARLY_ADJECTIVE"],
    "day_and_time": [
        "time:daypart day:day",
        "day:day , TOWARDS time:time_of_day",
    ],
    "hours_between": [
        "FROM|BETWEEN first:clock TOWARDS last:any_clock",
        "BETWEEN first:clock AND last:any_clock",
    ],
    "hours_with_their_daypart": [
        "FROM|BETWEEN first:any_clock TO|UNTIL|AND|TOWARDS|DASH last:any_clock IN? part:DAYPART"
    ],
    "clock_and_its_half": ["at:clock half:AMPM_LETTER|SMALL_HOURS"],
    "hours_in_digits": ["HOUR_SIGN pair:HOURS"],
    "time_of_day": ["at:clock WITH zone:ZONE"],
    "hours_in_a_zone": ["x:time|hours WITH zone:ZONE"],
}

_SERIES = {
    "once_in_each": ["ONCE IN|EVERY unit:UNIT|CLOCK_UNIT"],
    "frequency": ["<EVENT word:AS_OFTEN"],
    "every_amount": ["ONCE EVERY amount:amount"],
    "every_weekday": [
        "DAYS_NOUN names:weekday_set >!NEXT|LAST",
        "EVERY DAYS_NOUN|TWO_DAYS names:weekday_set",
    ],
    "weekdays_in_the_plural": [
        "<!NUM|FINAL|ORD|EVERY names:plural_days >!NEXT|LAST|CURRENT|NUM|ARTICLED_COUNT"
    ],
    "weekdays_and_their_time": [
        "FROM first:weekday TO|UNTIL|TOWARDS last:weekday , time:time_of_day"
    ],
    "weekday_of_every_week": ["EVERY DAY_NOUN names:BARE_WEEKDAY"],
    "nth_days": ["DAY_UNIT? n:DAY|ORD >OF|EVERY"],
    "nth_weekdays": ["names:weekday_set n:ordinal"],
    "except_weekdays": ["EXCEPT DAYS_NOUN|TWO_DAYS names:weekday_set"],
}

_NO_DATE = {
    "count_after_a_date": ["<NEAR_DAY DASH_PAIR >EDGE|DOT|COMMA|TOWARDS"],
    "no_date": ["ROAD day_number month"],
    "set_phrase": [
        "<MEASURE|NUM|TIMES amount? IN UNIT|CLOCK_UNIT >!NEXT|LAST|CURRENT|NUM|ORD|HOUR_NAME|"
        f"CLOCK|WEEKDAY|NEAR_DAY|{_MONTH}",
        "DAY_UNIT ORD OF? >WORD|EVENT|TOPIC|EDGE|DOT",
        "<WORD IN DAY_UNIT >EDGE|DOT",
        "IN? ORD|HOUR_NAME OLD",
    ],
    "no_single_date": [
        "weekday? , day_number _ MONTH_UNIT? HIJRI_MONTH|NO_SINGLE_DATE , "
        "YEAR_NOUN? FAR_YEAR? HIJRI?",
        "HIJRI_MONTH|NO_SINGLE_DATE YEAR_NOUN? FAR_YEAR HIJRI?",
        "YEAR_NOUN? FAR_YEAR|DISTANT_YEAR|DATE HIJRI",
        "yearlike HIJRI",
        "YEAR_NOUN HIJRI which?",
        "count TIMES IN UNIT|CLOCK_UNIT",
        "TIMES_WORD IN UNIT|CLOCK_UNIT",
        "DAY_UNIT ORD _ holiday",
        "AGO_FIRST|INTO UNITS",
        "AGO_FIRST|INTO HOW_MANY UNIT|CLOCK_UNIT >EDGE|DOT",
        "WEEK_UNITS|MONTH_UNITS|YEAR_UNITS FEW? NEXT|LAST",
        "UNKNOWN_TIME day",
    ],
}

ORDERS = merged(
    {name: CONTINENTAL[name] for name in _BORROWED},
    _LENGTHS,
    _DAYS,
    _OFFSETS_AND_RANGES,
    _TIMES,
    _SERIES,
    _NO_DATE,
)
