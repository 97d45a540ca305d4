"""The word orders that Japanese does not share with Chinese."""

from tles.languages.kinds import Weight

OWN_KINDS: dict[str, Weight] = {
    # 目 in "2週目"; 年度, the year from April; 別 in "月別"; a month in kana.
    "NTH": "inner",
    "APRIL_YEAR": "core",
    "APRIL_YEAR_WORD": "temporal",
    "SPLIT": "inner",
    "MONTH_NUMERAL": "temporal",
    "ERA_LETTER": "core",
    "DAY_OFF": "inner",
    "LONE_WEEKDAY": "core",
    "WEEKS_AWAY": "inner",
    "PARTICLE": "inert",
    "REMIND": "inert",
    "LATEST": "inner",
    "LATE_HOUR": "inner",
    "FIRST_DAY": "core",
    # "2025年3月期" is a company's year that ends in that month.
    "CLOSING_TERM": "inner",
}

_ENDS = ">IN|S|PARTICLE|EDGE|DOT|COMMA|FROM_HERE|TO_HERE|DUE"
_LETTER = "BRACKET name:WEEKDAY_LETTER AND? DAY_OFF? BRACKET"
_NO_LENGTH = ">!TAKES_TIME|MEASURE|INSIDE|AGO|LATER|NTH|WEEKDAY_LETTER|OR_MORE|OR_LESS"

OWN_ORDERS = {
    "month_number": ["x:MONTH_NUMERAL"],
    "date_of_an_era": ["first:ERA_FROM|ERA_LETTER step:DATE|SHORT_DATE|ANCIENT_DATE"],
    "counted_year": ["first:ERA_LETTER n:NUM YEAR_MARK"],
    "day_figure": ["x:FIRST_DAY"],
    "forecast_for": ["<!NUM unit:WEEK_UNIT >FORECAST"],
    "day_of_month": [
        "day:FIRST_DAY",
        f"<!ID|RANK|ROLLING|ABOUT|INSIDE day:DAY DAY_MARK {_NO_LENGTH}",
        "<!ID|RANK|ROLLING day:DAYWORD DAY_MARK >IN|DUE|TO_HERE|FROM_HERE|BRACKET",
        "<EDGE day:TWO_FIGURES DAY_MARK >EDGE",
    ],
    "day_and_its_weekday": [f"x:day {_LETTER}", f"x:any_pair {_LETTER}"],
    "near_day_and_its_weekday": ["x:near_day BRACKET WEEKDAY_LETTER BRACKET"],
    "short_weekday_and_time": ["BRACKET name:LONE_WEEKDAY AND? DAY_OFF? BRACKET"],
    "this_weeklike": ["which:STEP S unit:WEEK_UNIT"],
    "this_monthlike": ["which:STEP S unit:MONTH_MARK"],
    "this_yearlike": ["which:STEP S unit:YEAR_UNIT"],
    "this_period": ["which:STEP S unit:QUARTER_UNIT|WEEKEND_UNIT"],
    "day_beside_the_last": ["n:STEP S unit:BUSINESS_DAY_UNIT"],
    "units_either_side": ["which:STEP S? amount:amount"],
    "last_or_next_units": ["<EDGE which:LATEST amount:amount"],
    "weekday_in_a_week": ["which:WEEKS_AWAY S? name:weekday"],
    "year_and_its_side": ["year:RECENT_YEAR|UNROUND_YEAR YEAR_MARK side:SIDE"],
    "next_or_last_weekday": ["which:STEP S? name:weekday"],
    "next_or_last_month": ["which:STEP x:any_month"],
    "named_days": ["<WEEK_UNIT|FREQUENCY names:WEEKDAY_LETTER"],
    "weekdays_between": ["first:weekday FROM_HERE last:weekday TO_HERE?"],
    "date_range": [
        "first:point|now FROM_HERE COMMA? last:point|now|soft >!CHANGED",
        "first:any_year AND last:yearlike",
    ],
    "date_with_its_particle": ["point FROM_HERE x:closed CHANGED"],
    "time_with_its_particle": [
        "time FROM_HERE x:time_of_day CHANGED",
        "<WEEKDAY|WEEKDAY_LETTER|DAY_MARK|TO_HERE S x:time_of_day|daypart",
    ],
    "ordinal": ["n:count COUNTER NTH S?"],
    "nth_week_of": ["scope:period S? RANK? n:count unit:WEEK_UNIT NTH"],
    "nth_day_of": ["scope:period S? RANK? n:count unit:DAY_UNIT|BUSINESS_DAY_UNIT NTH"],
    "year_from_april": [
        "year:YEAR|era_year APRIL_YEAR",
        "which:APRIL_YEAR_WORD",
        "<!NUM|WORD APRIL_YEAR >PART_END|PART_START|INSIDE",
    ],
    "era_year": ["first:ERA_FROM|ERA_LETTER n:count", "first:ERA_FROM ERA_YEAR_ONE"],
    "part_of_a_year_from_april": [
        "start:year_from_april INSIDE?",
        "start:year_from_april S? part:year_part",
    ],
    "month_of_a_year_from_april": ["start:year_from_april S? month:month_number"],
    "ahead": ["ELAPSE amount:amount IN"],
    "clock_in_fractions": ["at:NUM HOUR_MARK n:NUM minutes:MINUTE_MARK short:LACKING"],
    "hour_past_24": ["at:LATE_HOUR HOUR_MARK", "at:LATE_HOUR HOUR_MARK minute:NUM MINUTE_MARK"],
    "daypart_alone": [f"<!WORD x:daypart {_ENDS}"],
    "season_alone": [f"<!WORD x:season {_ENDS}"],
    "part_of_the_day": ["part:MEAL S? HOUR_MARK|TIME_WORD"],
    "ahead_of_an_event": [
        "<!S amount AGO IN >REMIND",
        "<!S AT_LEAST? amount OR_MORE? AGO DUE",
        "<!S amount OR_MORE AGO IN >FUTURE_TENSE",
        "<!S AT_LEAST amount AGO IN >FUTURE_TENSE",
    ],
    "by_unit": ["unit:UNIT|MONTH_MARK SPLIT|EACH"],
    "no_single_date": [
        "LUNAR S? when",
        "ordinals weekday_name",
        "yearlike month_number CLOSING_TERM year_part?",
        "amount AND_A_BIT AGO|LATER",
    ],
    "weekday_after_next": ["n:TWO_AWAY name:weekday"],
    "two_weeklikes_away": ["which:TWO_AWAY unit:WEEK_UNIT"],
    "two_monthlikes_away": ["which:TWO_AWAY unit:MONTH_MARK"],
    "vague_length": ["count NIGHTS count DAY_UNIT"],
}
