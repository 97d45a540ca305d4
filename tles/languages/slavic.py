"""The kinds of word and the word orders that Russian and Polish share."""

import re

from tles.languages.kinds import Weight
from tles.languages.orders import CONTINENTAL
from tles.languages.spelling import numbered

_INERT = """
    # After these a number may be an hour: "к", "до", "od".
    HOUR_CUE
    # An adjective in the plural.
    PLURAL
    # An ordinal in a case or gender that no day has: "на пятом".
    NO_DAY
"""
_INNER = """
    # "За 3 дня до": LEAD, an amount, UP_TO:-1. "По 5 марта" is THROUGH:until.
    LEAD UP_TO THROUGH
    # The "раз" of "раз в неделю"; the "ти" of "5-ти"; "считая от"; "спустя" before an amount.
    ONCE COUNT_SUFFIX COUNTED_FROM LATER_FIRST
    # "Года" beside a year; "г.", which is also grams; "с половиной"; "без" before minutes.
    YEAR_SIGN YEAR_LETTER PLUS_A_HALF SHORT_OF
    # "В конце" as IN_EDGE:end; "вперёд" after a nudge as NUDGE_SIDE:1.
    IN_EDGE NUDGE_SIDE
    # "Следующие" as STEP:1, which unlike "ближайшие" leaves today out.
    STEP
    # Roman numerals, and those that are months; I, V and X are also words or letters.
    ROMAN ROMAN_MONTH ROMAN_LETTER_MONTH
    # "Не включительно"; "по старому стилю"; "старше" as AGED:1; "najpóźniej".
    EXCLUSIVE OLD_STYLE AGED AT_THE_LATEST
    # "С лишним"; the "другой" of "день-другой"; "под" before a feast.
    AND_A_BIT OR_SO JUST_BEFORE
"""
_CORE = """
    # The "х" of "90-х"; the "числа" of "5 числа".
    DECADE_SUFFIX DATE_NOUN
    # "Квартал" in a case that a count cannot take; "вечером" as WHEN_IN_THE_DAY:evening.
    ONE_PART WHEN_IN_THE_DAY
    # "Летом" as IN_SEASON:summer.
    IN_SEASON
    # "Пятого" as DAY_NAME:5; "по месяцам" as BY_THE_UNIT:month.
    DAY_NAME BY_THE_UNIT
    # After an hour, DAY_OR_NIGHT:day or night; a word that is an hour, "piątej" as HOUR_NAME:5.
    DAY_OR_NIGHT HOUR_NAME
    # A unit whose dates are not built in: "учебный год". "Каникулы". What takes an unknown part of
    # the date after it, or of the time around that: "в преддверии", "на рубеже".
    OTHER_UNIT DAYS_OFF RUN_UP
"""
_TEMPORAL = """
    # "Ночь на"; words such as "на днях", which are always about a date that cannot be known.
    NIGHT_INTO NO_SINGLE_DATE
    # FIXED_FEAST:may 26; a feast whose date is not built in, and whose name may hold a weekday.
    FIXED_FEAST UNKNOWN_FEAST
"""
_WEIGHTS: dict[Weight, str] = {
    "inert": _INERT,
    "inner": _INNER,
    "core": _CORE,
    "temporal": _TEMPORAL,
}
SLAVIC_KINDS = {
    kind: weight for weight, names in _WEIGHTS.items() for kind in re.sub("#.*", "", names).split()
}


ROMAN_NUMERALS = numbered(
    "i, ii, iii, iv, v, vi, vii, viii, ix, x, xi, xii, xiii, xiv, xv, xvi, xvii, xviii, xix, xx, "
    "xxi, xxii"
)

# No article marks "a week": it is the bare noun, beside a word that needs a length.
_ONE_UNIT = (
    "unit:DAY_UNIT|BUSINESS_DAY_UNIT|WEEK_UNIT|MONTH_UNIT|QUARTER_UNIT|YEAR_UNIT|DECADE_UNIT|"
    "CENTURY_UNIT|CLOCK_UNIT"
)
_NEEDS_A_LENGTH = (
    "INTO|FOR|LEAD|WITHIN|AGO_FIRST|LATER_FIRST|MORE_THAN|LESS_THAN|OLDER_THAN|NEWER_THAN|PLUS|"
    "MINUS|AT_LEAST|AT_MOST|GIVE_OR_TAKE|ON_OR_AFTER|ON_OR_BEFORE"
)
_ANCHOR = "anchor:point|now|any_year|any_month"
NO_COUNT = ">!NOUN|MONTH|FAINT_MONTH|SHORT_MONTH|DATE_NOUN"
_PART = "unit:QUARTER_UNIT|HALF_YEAR|ONE_PART"
_MONTH = "MONTH|FAINT_MONTH|SHORT_MONTH"
_GOVERNS_A_PART = "WORD|CUE|TOPIC|START|END|EARLY|MID|LATE|STARTING|UNTIL"
_LEADING = f"amount:amount sign:UP_TO|BEFORE _ {_ANCHOR}"
_FOLLOWING = f"amount:amount sign:AFTER _ {_ANCHOR}"
_YEARS = "YEAR|YEARS|FISCAL_YEARS|yearlike"
_PERIOD = "unit:WEEK_UNIT|WEEKEND_UNIT|MONTH_UNIT|QUARTER_UNIT|YEAR_UNIT"
_BORROWED = (
    "edge_of_a_period",
    "same_day_then",
    "year_then_date",
    "year_then_month",
    "short_weekday_and_time",
    "days_away_from",
    "days_away",
    "weekday_after_next",
    "dotted_clock",
    "length_and_its_dates",
    "counted_from_a_near_day",
)

SLAVIC = {name: CONTINENTAL[name] for name in _BORROWED} | {
    # Numbers and lengths
    "count": ["n:NUM DASH? COUNT_SUFFIX"],
    "round_year_and_more": [f"whole:big_number rest:ORD >!{_MONTH}|DATE_NOUN"],
    "year_number": [
        "n:YEAR|FAR_YEAR|big_number YEAR_SIGN|YEAR_LETTER",
        f"<{_MONTH}|ONE_PART n:YY|DISTANT_YEAR YEAR_SIGN|YEAR_LETTER",
    ],
    "counted_units": [
        f"<{_NEEDS_A_LENGTH} ABOUT? COMPLETE? {_ONE_UNIT} >!YEAR|{_MONTH}",
        f"<!NUM|FRACTION ABOUT? {_ONE_UNIT} >AGO|LATER|EARLIER",
    ],
    "years": ["<INTO|AGO_FIRST YEAR_UNIT", "<!NUM YEAR_UNIT >AGO"],
    "and_a_half": [
        "ABOUT? n:AND_A_HALF DASH? unit:ANY_UNIT|CLOCK_UNIT",
        "ABOUT? n:count PLUS_A_HALF unit:ANY_UNIT|CLOCK_UNIT",
        "n:count unit:ANY_UNIT|CLOCK_UNIT PLUS_A_HALF",
        "<!NUM unit:UNIT|CLOCK_UNIT n:PLUS_A_HALF",
    ],
    # Days
    "near_day": ["n:NEAR_DAY DAY_UNIT >!WORD|NUM", "DAY_UNIT n:NEAR_DAY >!WORD"],
    "near_day_and_its_weekday": ["x:near_day COMMA|IS_IT? WEEKDAY >!DAY|DIGIT_ORD"],
    "day_of_a_declined_month": ["<ID day:DAY month:MONTH|FAINT_MONTH"],
    "numeric_date": ["step:DATE|SHORT_DATE YEAR_SIGN|YEAR_LETTER"],
    "numeric_day_and_month": ["<STARTING|FROM|UP_TO pair:FAINT_PAIR DOT"],
    "day_of_month": ["day:day_number DATE_NOUN", f"day:DAY_NAME {NO_COUNT}|HALF_YEAR|WEEKDAY"],
    "day_of_a_month": [
        "day:day_number DATE_NOUN _ scope:monthlike",
        "<!ID|RANKED day:day_number scope:monthlike >!DAY",
        "scope:monthlike , day:day_number DATE_NOUN",
    ],
    "weekday_and_day": ["which? name:weekday , day:day_number DATE_NOUN"],
    "weekday_of_a_week": ["name:weekday STARTING scope:weeklike", "scope:offset name:weekday"],
    "nth_weekday": [
        "n:ordinal name:weekday scope:bare_unit",
        "scope:monthlike , n:ordinal name:weekday",
    ],
    "nth_day_of_a_bare_unit": ["n:ordinal unit:DAY_UNIT|BUSINESS_DAY_UNIT scope:bare_unit"],
    "nth_week_of_a_bare_unit": ["n:ordinal unit:WEEK_UNIT scope:bare_unit"],
    "nth_half_of_a_bare_unit": ["n:ordinal unit:HALF_UNIT scope:bare_unit"],
    "nth_month_of_a_bare_unit": ["n:ordinal unit:MONTH_UNIT scope:bare_unit"],
    "first_or_last_units": ["n:ordinal count:count unit:ANY_UNIT scope:bare_unit"],
    "fixed_feast": ["day:FIXED_FEAST"],
    "by_unit": ["unit:BY_THE_UNIT"],
    "holiday": ["DAY_UNIT name:HOLIDAY"],
    "nearest_weekday": [
        "NEAREST BY|UNTIL anchor:day name:weekday",
        "NEAREST name:weekday BY|UNTIL anchor:day",
        "name:weekday COMMA? NEAREST BY|UNTIL anchor:day",
    ],
    # Periods
    "named_year": [
        "<!ID year:YEAR|FAR_YEAR YEAR_SIGN",
        "<!ID year:RECENT_YEAR|UNROUND_YEAR YEAR_LETTER",
        "<DATE_CUE year:YEAR|FAR_YEAR|big_number YEAR_SIGN|YEAR_LETTER",
        "year:spelled_year YEAR_SIGN",
        "year:NUM YEAR_SIGN|YEAR_LETTER era:ERA",
        "YEAR_UNIT basis:BASIS year:year_number",
    ],
    "year_range": [
        "FROM|BETWEEN? years:YEARS YEAR_SIGN|YEAR_LETTER|YEAR_UNITS",
        "YEAR_UNITS years:YEARS",
    ],
    "numbered_part": [
        "<!OVER|FOR|INTO|WITHIN|PAST|LAST|NEXT|COMING n:TWELVE unit:QUARTER_UNIT|HALF_YEAR >YEAR",
        "<!ID n:TWELVE|ORD|ROMAN basis:BASIS? unit:ONE_PART >!HOUR|MINUTES",
        f"<{_GOVERNS_A_PART} n:TWELVE unit:QUARTER_UNIT|HALF_YEAR",
        "n:TWELVE unit:QUARTER_UNIT|HALF_YEAR >THIS|CURRENT|NEXT|LAST",
        f"<!UNIT n:ROMAN basis:BASIS? {_PART}",
        "n:TWELVE|ROMAN unit:HALF_UNIT YEAR_UNIT",
    ],
    "century": ["n:ROMAN CENTURY_UNIT", "<IN|START|END|EARLY|MID|LATE n:TWO_FIGURES CENTURY_UNIT"],
    "season_as_an_adverb": ["name:IN_SEASON"],
    "that_period": [
        "THIS unit:DAY_UNIT >!WORD",
        "SAME unit:DAY_UNIT|WEEK_UNIT|WEEKEND_UNIT|MONTH_UNIT|QUARTER_UNIT|YEAR_UNIT",
    ],
    "that_daypart": ["SAME x:daypart"],
    "later_said_first": ["LATER_FIRST amount:amount"],
    "weekday_beside_the_anchor": ["NEXT? name:weekday sign:AFTER|BEFORE THIS|THAT >!NOUN|WEEKDAY"],
    "amount_from_that": [
        "INTO|LEAD? amount:amount sign:AFTER|BEFORE|UP_TO THIS|THAT >!UNIT|WEEKDAY|DAYPART"
    ],
    "same_for": ["SAME COMMA? OVER|FOR scope:period|any_year|any_month"],
    "same_period_then": ["x:closed , OVER SAME PERIOD scope:yearlike|offset"],
    "named_period_so_far": ["STARTING x:point|any_year SO_FAR"],
    # Offsets, windows and ranges
    "offset_from": [
        f"LEAD amount:amount sign:UP_TO|BEFORE _ {_ANCHOR}",
        f"FOR|AFTER amount:amount sign:BEFORE|AFTER _ {_ANCHOR}",
        f"INTO? amount:amount COMMA COUNTED_FROM _ {_ANCHOR}",
        "FROM? anchor:near_day INTO amount:amount",
    ],
    "so_far_from": [
        f"least:AT_LEAST LEAD|FOR {_LEADING}",
        f"LEAD|FOR least:AT_LEAST {_LEADING}",
        f"least:AT_LEAST INTO {_FOLLOWING}",
        f"INTO least:AT_LEAST {_FOLLOWING}",
        f"MORE_THAN LEAD|FOR {_LEADING}",
        f"MORE_THAN INTO {_FOLLOWING}",
    ],
    "so_near_to": [
        f"AT_MOST|LESS_THAN LEAD|FOR {_LEADING}",
        f"LEAD|FOR AT_MOST {_LEADING}",
        f"AT_MOST|LESS_THAN INTO {_FOLLOWING}",
        f"INTO AT_MOST {_FOLLOWING}",
    ],
    "bound_at_an_offset": [f"side:AT_THE_LATEST LEAD|FOR? {_LEADING}"],
    "further_ahead_than": ["MORE_THAN INTO amount:amount"],
    "sooner_than": ["LESS_THAN INTO amount:amount", "WITHIN AT_MOST amount:amount >!FROM|AFTER"],
    "with_a_margin": ["LEAD|FOR amount:amount EITHER_SIDE _ x:point|time"],
    "this_one_and_the_next": [
        "THIS name:weekday COMMA? either:OR IN NEXT >!NOUN|WEEKDAY",
        "THIS name:weekday AND IN NEXT >!NOUN|WEEKDAY",
        "THIS either:OR IN? NEXT name:weekday",
        "THIS AND IN? NEXT name:weekday",
    ],
    "next_or_last_weekdays": [
        f"which:NEXT|COMING|LAST|PAST n:count name:WEEKDAY >!{_MONTH}|UNIT|THIS",
        f"n:count which:NEXT|COMING|LAST|PAST name:WEEKDAY|WEEKDAYS >!{_MONTH}|UNIT|THIS",
    ],
    "this_unit_or_another": [
        f"THIS either:OR _ which:NEXT|LAST {_PERIOD}",
        f"THIS AND _ which:NEXT|LAST {_PERIOD}",
        f"THIS {_PERIOD} either:OR _ which:NEXT|LAST >!NOUN|WEEKDAY",
    ],
    "opening_units": [
        "OVER|AFTER n:count unit:MONTH_UNIT|MONTH_UNITS|QUARTER_UNITS scope:yearlike|any_year"
    ],
    "close_of_a_day": ["x:day UNTIL CLOSE"],
    "the_weekend": ["<BEFORE|AFTER|UNTIL unit:WEEKEND_UNIT"],
    "counted_from_an_event": [
        "AT_LEAST|AT_MOST|MORE_THAN|LESS_THAN INTO amount:amount sign:AFTER",
        "LEAD amount:amount sign:UP_TO|BEFORE",
        "INTO|AFTER amount:amount sign:AFTER",
    ],
    "offset_from_a_time": ["LEAD amount:amount sign:UP_TO|BEFORE x:time"],
    "day_beside": [f"NEXT unit:DAY_UNIT sign:AFTER _ {_ANCHOR}"],
    "weekday_beside": [f"n:FINAL name:weekday sign:UP_TO _ {_ANCHOR}"],
    "nudge": ["NUDGE FOR amount:amount sign:NUDGE_SIDE"],
    "units_that_are_last_or_next": [
        "OVER|WITHIN which:PAST|COMING unit:WEEK_UNIT|MONTH_UNIT|YEAR_UNIT",
        "WITHIN which:LAST|NEXT unit:DAY_UNIT|WEEK_UNIT|MONTH_UNIT|YEAR_UNIT",
        "n:count which:which unit:ANY_UNIT",
    ],
    "units_beside_this_one": ["OVER|WITHIN? which:STEP amount:amount"],
    "roughly_away": [
        "<!NUM unit:ANY_UNIT|CLOCK_UNIT INTO n:count >!QUANTITY|UNIT",
        "<!NUM unit:ANY_UNIT|CLOCK_UNIT n:count back:AGO",
    ],
    "forecast_for": ["<FORECAST FOR amount:amount"],
    "at_present": ["NOW"],
    "from_or_since": ["<!AS STARTING _ x:point|any_year >!TO|UNTIL|DASH"],
    "open_range": ["side:THROUGH x:calendar_date|day_of_month"],
    "date_range": ["FROM first:range_day DATE_NOUN? TO|UNTIL last:day_of_month"],
    "days_of_a_period": ["FROM? days:DAYS DATE_NOUN? scope:monthlike"],
    "listed_days": ["days:day_numbers DATE_NOUN", "days:day_numbers DATE_NOUN scope:monthlike"],
    "night_leading_into": ["NIGHT_INTO anchor:day"],
    # Times
    "clock": [
        "<CLOCK_CUE at:HOUR >DAY|DATE|PAIR",
        "<HOUR_CUE|CLOCK_CUE at:HOUR HOUR_CLOCK_UNIT minute:MINUTES MINUTE_CLOCK_UNIT",
        "<AT|CLOCK_CUE at:HOUR minute:YY|TWO_FIGURES >!NOUN|MONTH|FAINT_MONTH|SHORT_MONTH",
    ],
    "dashed_clock": [f"<AT|CLOCK_CUE|HOUR_CUE pair:NUMBERS {NO_COUNT}"],
    "clock_in_daypart": ["<!FOR|LEAD at:any_clock part:WHEN_IN_THE_DAY"],
    "daypart_as_an_adverb": ["third:EARLY|LATE? part:WHEN_IN_THE_DAY"],
    "day_and_time": ["time:daypart day:day", "time:daypart FROM day:day FOR day"],
    "day_and_digits": ["day:near_day FOR at:DOT_CLOCK >!NOUN"],
    "hours_in_daypart": ["x:faint_time part:daypart"],
    # Series
    "weekdays_and_their_time": [
        "FROM? first:weekday TO|UNTIL|DASH last:weekday , time:time_of_day"
    ],
    "every_unit": ["ONCE IN|FOR n:count? unit:ANY_UNIT|CLOCK_UNIT|HALF_YEAR"],
    "every_amount": ["ONCE IN|FOR amount:amount"],
    "nth_days": ["n:day_number|day_numbers DATE_NOUN", "<!ID n:DAY|day_numbers >EVERY"],
    "first_or_last_day": ["side:IN_EDGE"],
    "placed_in_a_cycle": [
        "EVERY place:placing unit:MONTH_UNIT|QUARTER_UNIT|YEAR_UNIT",
        # A deadline that comes round falls on its day.
        "UNTIL|BY place:placing cycle:cycle",
        "cycle:cycle UNTIL|BY place:placing >EDGE|DOT|COMMA",
    ],
    # Questions
    "time_until": [
        "HOW_MANY IS_IT unit:ANY_UNIT|CLOCK_UNIT UNTIL x:point",
        "INTO HOW_MANY unit:ANY_UNIT IS_IT? x:point",
    ],
    "time_since": [
        "HOW_MANY IS_IT? unit:ANY_UNIT IS_IT? STARTING x:point|any_year",
        "HOW_LONG IS_IT? STARTING x:point|any_year",
    ],
    # No date, or none that can be known
    "count_after_a_date": [
        f"<{_MONTH} YY PLAIN_CLOCK|DISTANT_YEAR >MEASURE",
        f"<{_MONTH}|WEEK_UNIT|QUARTER_UNIT|HALF_YEAR DAY|YY|DAYWORD >WORD|TOPIC|EVENT|ID",
    ],
    "set_phrase": [
        "FROM FAINT_PAIR UNTIL FAINT_PAIR",
        "FROM? SHORT_DATE UNTIL|FOR FAINT_PAIR",
        "<!OVER|WITHIN FINAL DAY_UNIT",
        "<ON NO_DAY >!NOUN|WEEKDAY",
    ],
    "rate": ["<MEASURE|NUM|WORD|TOPIC amount IN|FOR UNIT >!NUM"],
    "too_vague": ["<!NUM PLURAL UNITS|DAY_UNIT|WEEK_UNIT|MONTH_UNIT|QUARTER_UNIT|YEAR_UNIT >!NUM"],
    "no_single_date": [
        # The genitive is both "of that day" and "on that day".
        "ordinal? ANNIVERSARY FROM? full_date",
        "DAYS_OFF FOR? holiday",
        "RUN_UP point|any_year|any_month",
        "RUN_UP point|any_year|any_month AND|DASH point|any_year|any_month",
        "RUN_UP UNIT",
        "JUST_BEFORE holiday",
        "INTO amount DASH|COMMA|OR_SO SMALL|AND_A_HALF|OR_SO >EDGE|DOT|COMMA",
        "INTO amount DASH SMALL|AND_A_HALF|OR_SO >!QUANTITY|UNIT|MONTH|FAINT_MONTH",
        "INTO amount AND_A_BIT",
        "INTO count AND_A_BIT ANY_UNIT|CLOCK_UNIT",
        "count? ANY_UNIT|CLOCK_UNIT AND_A_BIT AGO",
        "count AND_A_BIT ANY_UNIT|CLOCK_UNIT AGO",
        "FROM weekday FOR weekday",
        f"which|THIS|START|END|EARLY|MID|LATE|{_YEARS} OTHER_UNIT",
        f"OTHER_UNIT {_YEARS}",
        "INTO|WITHIN|AGO_FIRST count? OTHER_UNIT",
        "count OTHER_UNIT AGO",
        "when COMMA|BRACKET? EXCLUSIVE >EDGE|DOT|COMMA|BRACKET",
        "point COMMA|BRACKET? OLD_STYLE",
        "which count WEEKDAY|WEEKDAYS _ period|any_month|bare_unit",
        "count TIMES IN|FOR UNIT|CLOCK_UNIT",
        "TIMES_WORD IN|FOR UNIT|CLOCK_UNIT",
        "INTO HOUR_CLOCK_UNIT MINUTES >!NOUN",
        "<RESCHEDULED|WORD|TOPIC|EVENT FROM point|time FOR point|time",
    ],
}
