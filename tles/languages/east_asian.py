"""What Chinese and Japanese share: numerals, signs such as 年 and 月, and word orders."""

from tles.languages.kinds import Weight
from tles.languages.orders import merged
from tles.languages.spelling import joined, numbered

DIGITS = numbered("一, 二, 三, 四, 五, 六, 七, 八, 九")
_TENS = {"十": 10, "廿": 20, "卅": 30} | {
    f"{word}十": 10 * n for word, n in DIGITS.items() if n > 1
}
NUMERALS = {"〇": 0, "零": 0} | DIGITS | _TENS | joined(_TENS, "", DIGITS)

# Babel's month names. A month is read as its number and its sign, whatever space is between.
MONTH_NAMES = tuple(
    f"{number}月" for word, n in NUMERALS.items() if 0 < n <= 12 for number in (word, n)
)


def years_by_digit(zero: str) -> dict[str, int]:
    """二〇二五."""
    spelling = str.maketrans("0123456789", zero + "".join(DIGITS))
    return {str(year).translate(spelling): year for year in range(1900, 2100)}


_WEIGHTS: dict[Weight, str] = {
    # After "3日", it shows a length: "takes", "late".
    "inert": "TAKES_TIME SNOOZE",
    "inner": """
        COUNTER HALF RANK STEP SIDE FROM_HERE BEGINS TO_HERE DUE INSIDE EACH SKIPPING LEFT_OUT
        OCCASIONS TOTAL CHANGED LACKING PART_START PART_END THIRD MINUTE_MARK SECOND_MARK TAIL
        WEEKDAY_LETTER ERA_YEAR_ONE DISTANCE TITLE_OPENS TITLE_CLOSES MIDPOINT ELAPSE
        MONTH_HALF EXCLUSIVE INCLUSIVE TWO_THIRDS AND_A_BIT
    """,
    "core": """
        YEAR_MARK MONTH_MARK DAY_MARK DECADE_MARK HOUR_MARK ONE_OCLOCK CLOCK_PART CLOCK_FRACTION
        ERA_FROM AMOUNT_WORD THAT_UNIT THIS_MOMENT SAME_PERIOD DAY_BESIDE PERIOD_BESIDE LUNAR
        SOME_ZONE WORKDAYS WHOLE_DAY OTHER_UNIT DAYS_OFF OLD_ERA
    """,
    "temporal": "PART_WORD SEASON_WHEN HOURS_WORD SOME_TIME FIXED_FEAST",
}
# STEP:1 is the 下 of 下周, and SIDE:-1 the 前 after a date. FROM_HERE, TO_HERE and DUE are "from",
# "until" and "by" after one. CLOCK_PART is a part of the day as it stands before a time.
# TWO_THIRDS is 中下旬, and OTHER_UNIT one whose dates are not built in, such as 学年.
KINDS = {kind: weight for weight, kinds in _WEIGHTS.items() for kind in kinds.split()}

NO_COUNT = ">!MEASURE|UNIT|CLOCK_UNIT|COUNTER|HOUR_MARK|OCCASIONS|MONTH_MARK|HUNDRED|THOUSAND"
_DAY = "DAY|DAYWORD"
_UNIT = "UNIT|CLOCK_UNIT"
_POINT = "point|now|soft"
_TO = "TO|DASH|UNTIL"
_YEAR = "scope:yearlike|year_offset S|COMMA?"
_SCOPE = "scope:period|stretch|bare_unit S?"
_START = "FROM? anchor:point|now FROM_HERE|BEGINS"
_HOUR = "at:NUM HOUR_MARK"
_MINUTES = "minute:NUM MINUTE_MARK"
_ASK = "IS_IT? IS_IT? HOW_MANY COUNTER? unit:UNIT|CLOCK_UNIT|MONTH_MARK"
_LATER_ITEM = "last:weekday_name|day_of_month|month_day"

_DATES = {
    "year_figure": [
        "x:YEAR YEAR_MARK",
        "x:FAR_YEAR YEAR_MARK >!AGO|LATER|TAIL|INSIDE",
        "<!RANK x:YY YEAR_MARK >TWELVE|PART_LETTER|PART_WORD|PART_END|PART_START",
    ],
    "counted_year": ["first:ERA_FROM n:count YEAR_MARK", "first:ERA_FROM ERA_YEAR_ONE"],
    "year_with_no_cue": ["year:year_figure", "year:year_figure TAIL"],
    "named_year": ["era:ERA year:count YEAR_MARK", "year:year_figure|YEAR basis:FISCAL_YEAR"],
    "year_of_an_event": ["year:YEAR S", "year:YEAR YEAR_MARK INSIDE"],
    "listed_years": [
        "first:yearlike|listing AND|COMMA last:year_figure",
        "first:yearlike|listing either:OR last:year_figure",
    ],
    "date_said_twice": ["near_day IS_IT x:calendar_date", "x:calendar_date holiday"],
    "month_number": ["<!RANK x:NUM MONTH_MARK"],
    "numbered_month": ["n:month_number TAIL?"],
    "any_numbered_month": ["n:month_number"],
    "day_figure": ["x:NUM DAY_MARK"],
    "month_and_day": [
        "month:month_number S? day:day_figure",
        f"month:month_number day:{_DAY} {NO_COUNT}",
    ],
    "year_month_and_day": [
        "year:year_figure S? month:month_number day:day_figure",
        f"year:year_figure month:month_number day:{_DAY} {NO_COUNT}",
    ],
    "fixed_feast": ["day:FIXED_FEAST"],
    "year_and_pair": ["year:year_figure pair:PAIR|FAINT_PAIR|DOT_PAIR"],
    "day_of_a_month": [
        "scope:monthlike S? day:day_figure",
        f"scope:monthlike day:DAY {NO_COUNT}|WORD|TOPIC|EVENT",
    ],
    "year_then_month": [f"{_YEAR} x:any_month TAIL?"],
    "year_then_date": [f"{_YEAR} x:month_day|holiday"],
    "part_of_a_scope": [f"{_YEAR} x:year_part|season"],
    "day_and_its_weekday": ["x:day BRACKET|COMMA? name:WEEKDAY BRACKET?"],
    "near_day_and_its_weekday": ["x:near_day BRACKET|COMMA? WEEKDAY BRACKET?"],
    "the_day_itself": ["x:near_day BRACKET day_figure BRACKET", "x:day S? THAT_UNIT", "x:day TAIL"],
    "this_very_day": ["NOW >S"],
    "weekday_of_a_week": ["scope:soft|offset S? name:weekday"],
    "same_day_then": ["scope:period|offset|soft S? NEAR_DAY >!WEEKDAY"],
    "same_moment_then": ["scope:near_day|period|offset S? THIS_MOMENT"],
    "same_period_then": ["x:closed S? scope:yearlike SAME_PERIOD"],
    "same_for": ["scope:yearlike|monthlike|weeklike S? SAME_PERIOD"],
}

_PERIODS = {
    "this_weeklike": ["which:STEP unit:WEEK_UNIT|WORKWEEK_UNIT"],
    "this_monthlike": ["which:STEP unit:MONTH_UNIT|MONTH_MARK TAIL?"],
    "this_yearlike": ["which:STEP unit:YEAR_UNIT"],
    "this_period": ["which:STEP basis:BASIS? unit:QUARTER_UNIT|WEEKEND_UNIT|CENTURY_UNIT"],
    "this_fiscal_year": ["which:STEP basis:FISCAL_YEAR"],
    "next_or_last_holiday": ["which:STEP x:holiday"],
    "next_or_last_season": ["which:STEP x:season"],
    "season_in_one_word": ["word:SEASON_WHEN"],
    "the_weekend": ["unit:WEEKEND_UNIT"],
    "bare_unit": ["unit:MONTH_MARK"],
    "numbered_part": ["n:ordinal|TWELVE unit:QUARTER_UNIT >!AGO|LATER"],
    "nth_week": ["<!WORD|S n:ordinal unit:WEEK_UNIT"],
    "part_in_one_word": ["word:PART_WORD"],
    "decade": ["n:YEAR|YY|TWO_FIGURES DECADE_MARK"],
    "decade_of_a_century": ["century:NUM CENTURY_UNIT S? n:NUM DECADE_MARK"],
    "century": ["n:NUM CENTURY_UNIT"],
    "ordinal": ["RANK n:count COUNTER?"],
    "nth_weekday": [f"{_SCOPE} n:ordinal name:weekday", "<!WORD|S n:ordinal name:weekday"],
    "ordinals": ["first:ordinal|ordinals_so_far COMMA last:ordinal"],
    "in_the_course_of": ["<!NUM|COUNTER|VAGUE|HALF unit:YEAR_UNIT|MONTH_MARK INSIDE"],
    "nth_day_of": [f"{_SCOPE} n:ordinal unit:DAY_UNIT|BUSINESS_DAY_UNIT"],
    "nth_week_of": [f"{_SCOPE} n:ordinal unit:WEEK_UNIT"],
    "nth_month_of": [f"{_SCOPE} n:ordinal unit:MONTH_UNIT|MONTH_MARK"],
    "nth_period_of": [f"{_SCOPE} n:ordinal unit:WEEKEND_UNIT"],
    "opening_or_closing_units": [
        "scope:period S? FINAL amount:amount",
        "scope:period S? side:SIDE amount:amount",
    ],
    "edge_of_a_period": [
        "x:period|stretch|bare_unit|season S? side:PART_START|PART_END",
        "x:yearlike S? YEAR_UNIT side:PART_START|PART_END",
        "x:monthlike S? MONTH_MARK side:PART_START|PART_END",
        "x:year_part S? QUARTER_UNIT side:PART_START|PART_END",
    ],
    "early_mid_or_late": [
        "x:period|bare_unit|season S? part:THIRD",
        "x:yearlike S? YEAR_UNIT part:THIRD",
        "x:monthlike S? MONTH_MARK part:THIRD",
    ],
    "half_of_a_month": ["scope:monthlike S? n:MONTH_HALF"],
    "week_of": ["x:day S? THAT_UNIT? WEEK_UNIT"],
    "weekend_of": ["x:weeklike|holiday S? WEEKEND_UNIT"],
    "period_to_date": ["unit:UNIT|MONTH_MARK PART_START SO_FAR"],
    "named_period_so_far": ["FROM? x:point FROM_HERE? SO_FAR"],
    "rest_of": ["x:period S? REST"],
}

_OFFSETS = {
    "counted_units": [f"ABOUT? n:count COUNTER unit:{_UNIT}"],
    "complete_units": ["which:ROLLING n:count COUNTER? COMPLETE S? unit:UNIT|MONTH_MARK"],
    "and_a_half": [
        f"HALF COUNTER? unit:{_UNIT}",
        f"n:count COUNTER HALF unit:{_UNIT}",
        f"n:count COUNTER? unit:{_UNIT} HALF",
    ],
    "fraction_of_a_unit": [f"n:FRACTION COUNTER unit:{_UNIT}"],
    "a_few_units": [f"n:VAGUE COUNTER unit:{_UNIT}"],
    "amount_in_one_word": ["word:AMOUNT_WORD"],
    "amount_with_its_particle": ["x:amount ISH"],
    "offset_after_its_anchor": [
        f"{_START} S? amount:amount sign:SIDE",
        "anchor:point|now S? amount:amount sign:SIDE",
        "anchor:day S? sign:SIDE S? amount:amount",
    ],
    "day_beside_its_anchor": [
        "anchor:day S? n:DAY_BESIDE",
        "anchor:point S? n:STEP unit:BUSINESS_DAY_UNIT",
    ],
    "day_beside_the_last": ["THAT? n:DAY_BESIDE", "n:STEP unit:BUSINESS_DAY_UNIT"],
    "day_beside": ["anchor:point S? sign:SIDE S? n:ordinal unit:DAY_UNIT|BUSINESS_DAY_UNIT"],
    "weekday_beside": ["anchor:point S? sign:SIDE S? n:ordinal? name:weekday"],
    "period_next_to": ["anchor:day S? sign:SIDE S? unit:WEEKEND_UNIT"],
    "period_beside_the_last": [
        "THAT? word:PERIOD_BESIDE side:PART_START|PART_END?",
        "THAT? word:PERIOD_BESIDE S? x:weekday_name|day_of_month|month_day|month_name|season",
    ],
    "in_that_period": ["unit:THAT_UNIT S? x:weekday_name|day_of_month|month_day|daypart"],
    "that_period_and_its_part": ["unit:THAT_UNIT", "unit:THAT_UNIT S? x:month_name|season"],
    "amount_with_its_side": ["THAT amount:amount sign:SIDE"],
    "moved_by": ["x:day? amount:amount sign:NUDGE", "x:day sign:NUDGE amount:amount"],
    "nearest_weekday": ["DISTANCE? anchor:day NEAREST S? name:weekday"],
    "halfway_between": ["first:point|now AND|TO last:point|now S? MIDPOINT"],
    "counted_from_an_event": [
        "<WORD|EVENT|TOPIC S amount:amount sign:SIDE",
        "<WORD|EVENT|TOPIC|FUTURE_TENSE sign:SIDE S? amount:amount INSIDE?",
        "<WORD|EVENT|TOPIC|FUTURE_TENSE FROM_HERE amount:amount sign:SIDE",
    ],
    "part_of_an_event": [
        "<WORD|EVENT|TOPIC S DAY_BESIDE|PERIOD_BESIDE",
        "<WORD|EVENT|TOPIC|FUTURE_TENSE FROM_HERE amount INSIDE",
    ],
    "last_or_next_units": ["which:ROLLING S? amount:amount INSIDE?"],
    "units_either_side": ["which:STEP unit:CLOCK_UNIT"],
    "within": ["amount:amount INSIDE"],
    "within_from_a_start": [
        f"{_START} S? amount:amount INSIDE",
        "anchor:day LATER S? amount:amount INSIDE",
    ],
    "length_after_its_start": [f"{_START} COMMA? S|FOR? amount:amount"],
    "nights_from": [f"{_START} n:count NIGHTS", f"{_START} n:count NIGHTS count DAY_UNIT"],
    "forecast_for": ["amount:amount S? >FORECAST", "<FORECAST amount:amount >EDGE|DOT"],
    "at_present": ["NOW|WHOLE_DAY"],
    "rings_after": [
        "<!NUDGE amount:amount S >ALARM",
        "amount:amount >SNOOZE",
        "<SNOOZE amount:amount",
    ],
    "longer_ago_than": ["amount:amount MORE_THAN AGO"],
}

_RANGES = {
    "date_range": [
        f"FROM? first:point|now FROM_HERE|BEGINS|ONWARDS COMMA? {_TO}? last:{_POINT} TO_HERE",
        f"FROM? first:point|now FROM_HERE|BEGINS COMMA? {_TO} last:{_POINT}",
        f"FROM? first:point|now {_TO}|AND last:point|now TO_HERE",
        f"FROM? first:any_year {_TO} last:yearlike TO_HERE?",
    ],
    "year_range": ["FROM? years:YEARS|FISCAL_YEARS YEAR_MARK TO_HERE?"],
    "numbered_range": [
        "FROM? scope:yearlike? pair:NUMBERS month:MONTH_MARK TAIL|TO_HERE?",
        "FROM? scope:yearlike? first:TWELVE TO|DASH last:TWELVE month:MONTH_MARK TAIL|TO_HERE?",
        "FROM? scope:monthlike pair:DAYS DAY_MARK TO_HERE?",
        f"FROM? scope:monthlike first:{_DAY} TO|DASH last:{_DAY} DAY_MARK TO_HERE?",
    ],
    "open_range": [
        f"x:{_POINT}|stretch side:SIDE",
        f"FROM? x:{_POINT} side:ONWARDS|OR_EARLIER",
        f"{_TO}? x:{_POINT} side:TO_HERE",
        f"side:UNTIL x:{_POINT} TO_HERE",
    ],
    "from_then": [f"FROM? x:{_POINT} FROM_HERE", f"FROM x:{_POINT} BEGINS"],
    "since": ["FROM? x:point SINCE"],
    "date_with_its_particle": ["x:closed DUE", "x:period INSIDE", "x:closed ISH"],
    "listed_after_a_date": [
        f"first:day|listing {joint} {_LATER_ITEM}" for joint in ("AND", "either:OR")
    ]
    + [
        f"first:monthlike|period|listing {joint} last:month_name|year_part"
        for joint in ("AND", "either:OR")
    ]
    + ["first:day|listing COMMA last:day_of_month"],
}

_TIMES = {
    "clock_with_signs": [
        f"<!RANK {_HOUR} >!MEASURE|FRACTION",
        f"{_HOUR} {_MINUTES}",
        f"{_HOUR} {_MINUTES} second:NUM SECOND_MARK",
        f"{_HOUR} minute:YY|TWO_FIGURES {NO_COUNT}|DAY_MARK",
        f"at:ONE_OCLOCK {_MINUTES}",
        f"at:ONE_OCLOCK minute:YY|TWO_FIGURES {NO_COUNT}|DAY_MARK",
        "<CLOCK_PART|NEAR_DAYPART|NEAR_DAY|WEEKDAY|DAY_MARK|FROM|TO|AT at:ONE_OCLOCK",
        "at:ONE_OCLOCK >ISH|SHARP|TO|FROM_HERE|TO_HERE|IN",
    ],
    "clock_in_fractions": [f"{_HOUR} minutes:HALF", "at:ONE_OCLOCK minutes:HALF"],
    "daypart_then_clock": ["part:CLOCK_PART S|IN? ABOUT? at:clock"],
    "daypart_then_hours": [
        "FROM? part:CLOCK_PART S? pair:HOURS HOUR_MARK TO_HERE?",
        "FROM? part:CLOCK_PART? first:HOUR TO|DASH last:clock TO_HERE?",
    ],
    "hours_in_digits": ["FROM? pair:HOURS HOUR_MARK TO_HERE?"],
    "range_of_times": [
        f"FROM? first:time FROM_HERE|BEGINS COMMA? {_TO}? last:time TO_HERE?",
        f"FROM? first:time {_TO}|AND last:time TO_HERE",
    ],
    "open_time": [
        "FROM? x:time side:SIDE|ONWARDS|OR_EARLIER",
        f"{_TO}? x:time side:TO_HERE",
    ],
    "time_with_its_particle": [
        "FROM? x:time FROM_HERE|BEGINS|DUE >!HOUR|CLOCK|CLOCK_PART",
        "x:hours ISH",
    ],
    "offset_from_a_time": ["x:time S amount:amount sign:SIDE"],
    "hours_in_one_word": ["within:HOURS_WORD"],
    "beside_a_meal": ["part:MEAL S? side:SIDE"],
    "zone_then_moment": ["zone:ZONE S|COMMA|IN? x:moment"],
    "zone_then_time": ["zone:ZONE S|COMMA|IN? x:time"],
    "time_in_another_zone": ["x:time|moment IS_IT zone:ZONE S|IN? WHAT_TIME"],
    "field_of": ["x:day IS_IT? field:WHAT_FIELD"],
    "how_long_until": [f"DISTANCE|TO? x:point TO_HERE? {_ASK}"],
    "time_from_to": [f"FROM? first:point|now TO|FROM_HERE|DISTANCE last:point|now TO_HERE? {_ASK}"],
}

_SERIES = {
    "every_unit": ["EVERY n:count? COUNTER? unit:MONTH_MARK|UNIT|CLOCK_UNIT"],
    "every_amount": ["amount:amount EACH"],
    "every_with_gaps": ["amount:amount SKIPPING"],
    "every_workday": ["WORKDAYS S|IS_IT? >CLOCK_PART|HOUR|CLOCK|EVERY"],
    "weekdays_and_their_time": [
        "FROM? first:weekday TO|DASH|FROM_HERE last:weekday TO_HERE? S|COMMA? time:time_of_day"
    ],
    "every_weekday": ["names:weekday_set EACH"],
    "times_in_each": [
        f"EVERY n:count? COUNTER? unit:{_UNIT}|MONTH_MARK times:count OCCASIONS",
        f"n:count? COUNTER? unit:{_UNIT} IN? times:count OCCASIONS",
    ],
    "weekdays_by_letter": [
        f"names:weekday_set AND|COMMA? last:WEEKDAY_LETTER {NO_COUNT}",
        f"names:weekday_set through:TO|DASH last:WEEKDAY_LETTER {NO_COUNT}",
    ],
    "weekdays_in_a_cycle": ["cycle:cycle S names:weekday_set"],
    "day_number": [f"x:{_DAY} DAY_MARK"],
    "nth_days": ["n:day_figure", "n:day_numbers >!MEASURE|UNIT|HOUR_MARK"],
    "first_or_last_day": ["MONTH_MARK? side:PART_START|PART_END"],
    "day_in_each_year": [
        "month:month_number day:day_figure",
        "month:month_number S? place:placing",
    ],
    "placed_in_a_cycle": ["cycle:cycle S place:placing|yearly_placing"],
    "so_many_times": ["TOTAL n:count OCCASIONS", "<COMMA n:count OCCASIONS"],
    "except_weekdays": ["EXCEPT? names:weekday_set LEFT_OUT"],
    "except_days_off": ["EXCEPT? DAY_SET? AND? HOLIDAYS LEFT_OUT", "EXCEPT DAY_SET? AND? HOLIDAYS"],
    "except_dates": ["EXCEPT? x:closed|listing LEFT_OUT"],
    "no_date": ["TITLE_OPENS when|time_of_day TITLE_CLOSES", "count WEEK_UNIT YEAR_UNIT"],
    "open_question": ["WHAT_TIME"],
    # What stands after a date changes it, so it must never be passed over.
    "no_single_date": [
        "moment|time BRACKET? SOME_ZONE",
        "when|soft|time_of_day SIDE|TO_HERE|ONWARDS|OR_EARLIER|SINCE|EACH",
        "when|soft PART_START|PART_END|THIRD >!WORD",
        "period|stretch S? ordinal|MONTH_HALF",
        "SOME_TIME",
        "day? SOME_ZONE S|COMMA|IN? moment|time",
        "S? ordinal weekday_name",
        "when S? UNKNOWN_TIME|SOME_TIME >!TIME_WORD|WORD",
        "when? S? UNKNOWN_TIME SIDE|TO_HERE|DUE|FROM_HERE|HOUR_MARK|IN|ISH",
        "TWELVE COMMA amount AGO|LATER|INSIDE",
        "FRACTION|DOT_PAIR MONTH_MARK",
        "NUMBERS|FRACTION COUNTER? UNIT|CLOCK_UNIT AGO|LATER|INSIDE",
        "count TO|OR|DASH|AND? amount AGO|LATER|INSIDE",
        "amount MORE_THAN LATER",
        "count HUNDRED|THOUSAND? COUNTER? MEASURE UNIT AGO|LATER",
    ],
}

_BOUNDS = {
    "at_least_so_far_ahead": ["AT_LEAST amount:amount LATER", "amount:amount OR_MORE LATER"],
    "sooner_than": ["AT_MOST|LESS_THAN amount:amount LATER"],
    "so_far_from": [
        "anchor:point S|FROM_HERE? least:AT_LEAST amount:amount sign:SIDE",
        "anchor:point S|FROM_HERE? amount:amount least:OR_MORE sign:SIDE",
        "least:AT_LEAST AT? anchor:day S? sign:SIDE S? amount:amount",
        "least:AT_LEAST AT? anchor:day S? amount:amount sign:SIDE",
        "anchor:day S? sign:SIDE least:AT_LEAST amount:amount",
    ],
    "so_near_to": [
        "anchor:point S|FROM_HERE? AT_MOST amount:amount sign:SIDE",
        "anchor:day S? sign:SIDE AT_MOST amount:amount",
    ],
    "counted_from_an_event": [
        "<WORD|EVENT|TOPIC S AT_LEAST|AT_MOST amount:amount sign:SIDE",
        "<WORD|EVENT|TOPIC S amount:amount OR_MORE sign:SIDE",
    ],
    "open_range": ["side:ON_OR_AFTER|ON_OR_BEFORE x:soft"],
    "included_bound": [
        "x:point BRACKET? INCLUSIVE BRACKET? side:SIDE",
        "x:point side:SIDE BRACKET INCLUSIVE point? BRACKET",
    ],
    "with_a_margin": ["x:point|time S? EITHER_SIDE amount:amount INSIDE?"],
    "anniversary": ["x:full_date S|FROM_HERE n:count ANNIVERSARY >EDGE|DOT|COMMA|IN|IS_IT"],
    "next_or_last_weekdays": ["which:ROLLING S? n:count COUNTER|OCCASIONS S? name:WEEKDAY"],
    "part_to_part": [
        "x:period|bare_unit S? both:TWO_THIRDS",
        "x:period S? first:THIRD|PART_START TO|DASH|FROM_HERE|OR last:THIRD|PART_END TO_HERE?",
    ],
    "a_decade": ["n:YEAR|YY|TWO_FIGURES DECADE_MARK"],
    "a_century": ["n:NUM CENTURY_UNIT"],
    "a_nearby_century": ["which:STEP unit:CENTURY_UNIT"],
    "a_decade_of_a_century": ["century:NUM CENTURY_UNIT S? n:NUM DECADE_MARK"],
    "edge_of_a_long_period": ["x:long_period S? side:PART_START|PART_END"],
    "days_around_a_feast": ["holiday S? DAYS_OFF"],
    "hours_between": ["first:clock LATER|ONWARDS COMMA? YET? last:clock AGO|OR_EARLIER"],
    "no_single_date": [
        "full_date S|FROM_HERE count? ANNIVERSARY",
        "STEP|YEAR|YEARS|FISCAL_YEARS|yearlike OTHER_UNIT",
        "yearlike? season OTHER_UNIT",
        "count COUNTER? OTHER_UNIT AGO|LATER|INSIDE",
        "when BRACKET point? EXCLUSIVE BRACKET",
        "OLD_ERA count|ERA_YEAR_ONE YEAR_MARK? month_name|month_day?",
        "weeklike OR weeklike|STEP S? weekday",
        "count COUNTER? AND_A_BIT COUNTER? UNIT|CLOCK_UNIT|MONTH_MARK AGO|LATER",
        "count COUNTER WEEKDAY",
        "stretch OR_MORE",
    ],
}

ORDERS = merged(_DATES | _PERIODS | _OFFSETS | _RANGES | _TIMES | _SERIES, _BOUNDS)
