"""Polish word orders, and the kinds of word that only they use."""

from tles.languages.kinds import Weight

KINDS: dict[str, Weight] = {
    # "Z"; the "a" of "między 5 a 7"; the "tej" of "5-tej".
    "OUT_OF": "inner",
    "BUT_AND": "inner",
    "HOUR_SUFFIX": "inner",
    # "Godz." before an hour.
    "HOUR_SIGN": "core",
    # "Godzinie" after an hour; "czasu" before the name of a zone.
    "AT_THE_HOUR": "core",
    "ZONE_NOUN": "core",
    "FAINT_NOON": "core",
    "PRONOUN_MONTH": "core",
    "PLURAL_AFTER_IN": "core",
    "WEEKDAY_ADJECTIVE": "core",
}

_MONTH = "MONTH|FAINT_MONTH|SHORT_MONTH"
_NO_COUNT = f">!NOUN|{_MONTH}"
_NO_NOUN = f"{_NO_COUNT}|WEEKDAY|HALF_YEAR"
_CUE = "<HOUR_CUE|CLOCK_CUE"
_HOUR = "at:HOUR_NAME|TWELVE"
_SIDE = "point|now|any_month|any_weekday|any_year"

ORDERS = {
    "ordinal": [
        "n:NUM DASH SUFFIX|HOUR_SUFFIX",
        "n:TWELVE DOT >WEEKDAY|UNIT",
    ],
    "within": ["WITHIN UNTIL amount:amount >!FROM|AFTER"],
    "part_of_an_event": ["WITHIN UNTIL|AT_MOST amount FROM|AFTER"],
    "day_number": ["x:DAY DASH SUFFIX"],
    "month": [
        "<DAY|DAYS|DOT|DASH x:ROMAN_MONTH",
        "<DAY|DAYS|DOT x:ROMAN_LETTER_MONTH >YEAR|DOT",
        "<DAY|ORD|SUFFIX x:PRONOUN_MONTH DOT?",
        "<EDGE|DASH|COMMA x:PRONOUN_MONTH DOT? >DAY|YEAR",
    ],
    "day_of_month": [
        f"<!ID day:DAY DASH SUFFIX {_NO_NOUN}",
        f"<!ID day:DIGIT_ORD {_NO_NOUN}",
    ],
    "weekday_and_day": [f"which? name:weekday , day:DAY DASH SUFFIX {_NO_COUNT}"],
    "weekday_of_a_week": ["name:weekday OUT_OF scope:weeklike"],
    "numbered_day": [
        "<!FOR|INTO n:DAY DOT? unit:DAY_UNIT|BUSINESS_DAY_UNIT scope:period|bare_unit"
    ],
    "the_day_itself": ["<!NUM|EVERY DAY_UNIT x:calendar_date"],
    "weekend_and_its_dates": ["<IN DAY_UNITS x:stretch"],
    "numbered_part": [
        "n:TWELVE DOT unit:ONE_PART",
        "INTO n:TWELVE unit:ONE_PART",
        "n:TWELVE DASH SUFFIX unit:ONE_PART",
    ],
    "week_number": ["<ON|EDGE n:NUM DOT? unit:WEEK_UNIT >!WORD|AGO"],
    "century": ["<IN n:YY DOT? CENTURY_UNIT"],
    "decade": [
        "YEAR_UNITS n:YY|YEAR DASH? DECADE_SUFFIX",
        "<!NUM YEAR_UNITS n:YY >DOT",
        "YEAR_UNITS n:DECADE",
    ],
    "this_yearlike": [
        "unit:YEAR_UNIT which:CURRENT|LAST|NEXT >!NOUN",
        "which:which unit:YEAR_UNIT basis:BASIS",
    ],
    "this_weeklike": ["unit:WEEK_UNIT which:CURRENT >!NOUN"],
    "this_monthlike": ["unit:MONTH_UNIT which:CURRENT >!NOUN"],
    "counted_units": [
        "<!IN|NUM|ORD|NEXT|LAST|THIS unit:WEEK_UNIT|MONTH_UNIT|YEAR_UNIT|CLOCK_UNIT "
        ">BEFORE|AFTER|FROM|HENCE",
        "<AT|AFTER|FROM unit:DAY_UNIT|WEEK_UNIT|MONTH_UNIT|YEAR_UNIT|CLOCK_UNIT "
        ">!YEAR|NUM|CLOCK|DOT_CLOCK|HOUR_NAME",
    ],
    "since_an_amount_ago": ["<!MEASURE FROM amount:amount >!UNTIL|AGO"],
    "nudge": ["sign:NUDGE AT amount:amount", "NUDGE AT amount:amount sign:NUDGE_SIDE"],
    "date_range": [
        f"BETWEEN first:{_SIDE} COMMA? BUT_AND last:{_SIDE}",
        "BETWEEN first:range_day|any_pair BUT_AND last:day|any_pair",
    ],
    "halfway_between": ["HALFWAY BETWEEN first:point|now BUT_AND last:point|now"],
    "nearest_weekday": ["name:weekday NEAREST anchor:day"],
    "time_between": [
        "HOW_MANY IS_IT? unit:ANY_UNIT IS_IT? BETWEEN first:point|now BUT_AND last:point|now"
    ],
    "no_single_date": ["OUT_OF point|time FOR point|time", "time_of_day|moment ZONE_NOUN >WORD"],
    # An hour is never a cardinal: "o dwa" is "by two".
    "set_phrase": ["OUT_OF FAINT_PAIR UNTIL|FOR FAINT_PAIR", "<AT SMALL"],
    "day_and_time": ["time:daypart OUT_OF day:day FOR day"],
    "no_date": ["ROAD day_number month NUM?"],
    # Times
    "clock": [
        f"{_CUE} at:HOUR_NAME {_NO_NOUN}",
        f"{_CUE}|FOR at:HOUR DASH? HOUR_SUFFIX >!WEEKDAY|UNIT|DAYPART",
        "<!NUM|INTO HOUR_SIGN at:HOUR|HOUR_NAME|DOT_CLOCK|CLOCK >!QUANTITY|MONTH|FAINT_MONTH",
        "<!NUM|INTO HOUR_SIGN at:HOUR DASH? HOUR_SUFFIX",
        f"HOUR_SIGN? at:HOUR_NAME minute:TWO_FIGURES|YY >!QUANTITY|UNIT|{_MONTH}",
        f"<CLOCK_CUE at:HOUR {_NO_COUNT}",
        "at:HOUR_NAME half:AMPM",
        "<AT at:HOUR|HOUR_NAME AT_THE_HOUR",
        "<EDGE at:HOUR_NAME HOUR_SIGN >!WORD|STOP|IS_IT",
        "<HOUR_CUE|EDGE at:FAINT_NOON >!WORD",
        "<UNTIL|BEFORE|AFTER at:FAINT_NOON",
    ],
    "hour_by_name": [f"<FOR at:HOUR_NAME {_NO_NOUN}"],
    "about_then": ["HOUR_NAME x:NOON"],
    "bare_hour": ["at:HOUR_NAME", "at:HOUR DASH? HOUR_SUFFIX"],
    "hour_before_a_word": ["<AT at:HOUR_NAME >WORD|EVENT", "<FOR at:HOUR >EDGE|DOT|COMMA"],
    "half_past": ["minute:HALF_PAST at:HOUR_NAME", "minute:HALF_PAST at:TWELVE DASH? HOUR_SUFFIX"],
    "minutes_past": [
        f"minute:MINUTES MINUTE_CLOCK_UNIT? AFTER at:HOUR_NAME {_NO_NOUN}",
        f"minute:MINUTES MINUTE_CLOCK_UNIT AFTER at:HOUR {_NO_NOUN}",
        f"<AT minute:MINUTES AFTER at:HOUR {_NO_NOUN}",
    ],
    "minutes_to": [f"INTO minute:MINUTES MINUTE_CLOCK_UNIT? at:HOUR_NAME {_NO_NOUN}"],
    "quarter_past": [f"HOUR_PART AFTER at:HOUR_NAME|HOUR {_NO_NOUN}"],
    "quarter_to": [f"INTO HOUR_PART {_HOUR} {_NO_NOUN}", f"HOUR_PART BEFORE {_HOUR} {_NO_NOUN}"],
    "clock_by_day_or_night": ["<!FOR at:any_clock part:DAY_OR_NIGHT"],
    "clock_range": [
        "BETWEEN first:any_clock BUT_AND last:clock",
        f"BETWEEN first:clock BUT_AND last:any_clock {_NO_COUNT}",
        "HOUR_SIGN FROM? first:any_clock UNTIL|DASH last:any_clock",
    ],
    "hours_with_no_cue": [
        f"BETWEEN first:any_clock BUT_AND last:any_clock >!QUANTITY|UNIT|{_MONTH}"
    ],
    "hours_in_digits": ["<!NUM HOUR_SIGN pair:HOURS"],
    "weekday": ["x:WEEKDAY_ADJECTIVE >DAYPART"],
    "named_weekday": ["name:WEEKDAY_ADJECTIVE >DAYPART"],
    # Series
    "plural_after_a_preposition": ["<ON names:PLURAL_AFTER_IN"],
    "every_workday": ["<!ONCE|TIMES|TIMES_WORD|NEXT|LAST|THIS IN WEEK_UNIT >AT"],
    "nth_days": ["n:DAY DOT? unit:DAY_UNIT|BUSINESS_DAY_UNIT", "n:DAY DOT >EVERY"],
    "every_unit": ["EVERY n:NUM DOT unit:UNIT"],
}
