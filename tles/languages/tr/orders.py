"""Turkish word orders: the larger period comes first, and "from" or "until" comes last."""

from tles.languages.kinds import Weight

_WEIGHTS: dict[Weight, str] = {
    "inert": "ALSO_A_PRONOUN SHARE HONORIFIC THIS_VERY_DAY REMIND",
    "glue": "LOCATIVE DATIVE GENITIVE ACCUSATIVE PLAIN_ENDING POSSESSIVE ON_ITS COPULA MEANT_FOR",
    # SIDE_OF:-1 is "önce"; AS_FAR_AS "kadar"; ONWARD_FROM "itibaren"; AMONG "arası".
    "inner": "ABLATIVE SIDE_OF AS_FAR_AS ONWARD_FROM EVER_SINCE AMONG INSIDE "
    "LONGER_THAN FROM_HERE NUDGE_SIDE STILL_TO_GO HAS_PASSED ORDINAL_ENDING PLUS_A_HALF YEAR_SIGN "
    "DAY_NOUN DAYS_NOUN WHAT_IS_LEFT AFTER_THE_HOUR BEFORE_THE_HOUR ONE_TIME LEFT_OUT BASED_ON "
    "DENIED PUTS_OFF FOR_THE_LENGTH STEP PLURAL_ENDING NEARING",
    "core": "OWNED_DAY LONG_FEAST HOUR_SIGN DATE_NOUN DECADE_SUFFIX OF_A_DECADE "
    "IN_SEASON BY_THE_UNIT WHOLE_DAY SMALL_HOURS",
    "temporal": "FIXED_FEAST NO_SINGLE_DATE UNKNOWN_ZONE",
}
KINDS = {kind: weight for weight, names in _WEIGHTS.items() for kind in names.split()}

_MONTH = "MONTH|FAINT_MONTH|SHORT_MONTH"
_NO_COUNT = f">!QUANTITY|UNIT|{_MONTH}"
_SCOPE = "scope:period|any_month|any_year|bare_unit|stretch _"
_WHOLE = "x:period|any_month|any_year|bare_unit|season _"
_ANCHOR = "anchor:point|now|any_year|any_month"
_POINT = "point|now|any_year|any_month"
_END = f"{_POINT}|any_weekday"
_HOUR = "HOUR_SIGN? at:HOUR"
_SIDE = "any_clock|FOUR_CLOCK"
_BOUND = "SIDE_OF|AS_FAR_AS|ONWARD_FROM"
_MINUTES = "minute:MINUTES MINUTE_CLOCK_UNIT?"
_COUNTED = "HOW_MANY unit:ANY_UNIT|CLOCK_UNIT"
_CASE = "LOCATIVE|DATIVE|ABLATIVE"

_DAYS = {
    "ordinal": ["n:NUM DOT|ORDINAL_ENDING"],
    "round_year_and_more": [f"whole:ROUND_YEAR rest:SMALL {_NO_COUNT}"],
    "year_number": ["n:YEAR|FAR_YEAR|big_number YEAR_SIGN", "n:YEAR >HOUR_SIGN|DAYPART"],
    "and_a_half": ["ABOUT? n:count PLUS_A_HALF unit:ANY_UNIT|CLOCK_UNIT"],
    "so_long": ["x:amount LASTING"],
    "month": ["x:MONTH|FAINT_MONTH MONTH_UNIT"],
    "named_month": [
        "name:MONTH|FAINT_MONTH MONTH_UNIT|MONTH_UNITS",
        "name:FAINT_MONTH >GENITIVE|LOCATIVE",
    ],
    "weekday": ["x:WEEKDAY|SHORT_WEEKDAY DAY_NOUN"],
    "named_weekday": ["name:WEEKDAY|SHORT_WEEKDAY DAY_NOUN"],
    "day_and_month": [
        "month:month GENITIVE day:OWNED_DAY",
        "month:month GENITIVE day:DAY|DAYWORD POSSESSIVE",
    ],
    "day_of_a_declined_month": ["<ID day:DAY month:MONTH|FAINT_MONTH"],
    "numeric_day_and_month": ["<!ID pair:PAIR >HOUR_SIGN", "pair:PAIR|FAINT_PAIR DATE_NOUN"],
    "spaced_date": ["first:DAY SLASH second:DAY SLASH year:YEAR"],
    "the_day_itself": ["x:calendar_date|near_day DAY_NOUN|DATE_NOUN"],
    "near_day_and_its_weekday": ["x:near_day COMMA? weekday >!DAY"],
    "day_of_month": [
        "MONTH_UNIT GENITIVE day:OWNED_DAY",
        "MONTH_UNIT GENITIVE day:DAY|DAYWORD POSSESSIVE? >!UNIT|DOT|QUANTITY|WEEKDAY",
        "MONTH_UNIT GENITIVE day:DAY|DAYWORD POSSESSIVE",
        "<!ID|WORTH|MEASURE|GENITIVE|LOCATIVE day:DAY ON_ITS",
    ],
    "day_of_a_month": [
        "scope:monthlike GENITIVE day:OWNED_DAY",
        "scope:monthlike _ day:DAY|DAYWORD POSSESSIVE",
    ],
    "weekday_of_a_week": ["scope:offset name:weekday"],
    "year_then_date": ["scope:yearlike , x:month_day|holiday"],
    "year_then_month": ["scope:yearlike|any_year _ x:any_month"],
    "season_of_a_year": ["scope:yearlike|any_year _ x:season"],
    "named_year": [
        "<!ID year:YEAR|FAR_YEAR|spelled_year YEAR_SIGN",
        f"<!ID|WORTH year:YEAR|spelled_year >{_CASE}|GENITIVE",
        "<EDGE|WORD year:FAR_YEAR >LOCATIVE",
        "year:YEAR basis:BASIS YEAR_SIGN",
        "era:ERA year:NUM YEAR_SIGN",
    ],
    "decade": [
        "<!ID n:YY PLURAL_ENDING",
        "n:OF_A_DECADE YEAR_UNITS",
        "n:YY|YEAR DECADE_SUFFIX YEAR_UNITS",
        "<!ID n:YY|YEAR DECADE_SUFFIX >THE",
    ],
    "year_and_its_ending": ["<!ID|WORTH|MONTH year:YEAR LOCATIVE|GENITIVE"],
    "century": ["n:ordinal CENTURY_UNIT"],
    "numbered_part": ["n:ordinal basis:BASIS? unit:QUARTER_UNIT|HALF_YEAR"],
    "week_number": ["<!MONTH|GENITIVE n:NUM DOT|ORDINAL_ENDING unit:WEEK_UNIT"],
    "named_season": ["name:SEASON SEASON_WORD|MONTH_UNITS", "name:SEASON >LOCATIVE|DATIVE"],
    "season_as_an_adverb": ["name:IN_SEASON"],
    "the_weekend": ["unit:WEEKEND_UNIT"],
    "the_whole_unit": ["<!NUM unit:WEEK_UNIT|MONTH_UNIT|YEAR_UNIT LASTING|INSIDE"],
    "fixed_feast": ["day:FIXED_FEAST"],
    "day_from_a_feast": ["name:LONG_FEAST _ n:ordinal DAY_UNIT"],
    "eve": ["x:holiday _ EVE"],
    "week_of": ["x:calendar_date WEEK_UNIT >!NUM"],
    "nth_weekday": [f"{_SCOPE} n:ordinal name:weekday"],
    "nth_day_in": [f"{_SCOPE} n:ordinal unit:DAY_UNIT|BUSINESS_DAY_UNIT"],
    "nth_week_in": [f"{_SCOPE} n:ordinal unit:WEEK_UNIT"],
    "nth_month_in": [f"{_SCOPE} n:ordinal unit:MONTH_UNIT"],
    "nth_part_in": [f"{_SCOPE} n:ordinal unit:QUARTER_UNIT|HALF_UNIT|WEEKEND_UNIT"],
    "first_or_last_units": [f"{_SCOPE} n:ordinal count:count unit:ANY_UNIT"],
    "start_or_end": [f"{_WHOLE} side:START|END"],
    "early_mid_or_late": [f"{_WHOLE} part:EARLY|MID|LATE"],
    "rest_of": [f"{_WHOLE} WHAT_IS_LEFT"],
    "same_day_then": [
        "scope:yearlike|monthlike|weeklike _ SAME|THIS DAY_UNIT|TIME_WORD",
        "scope:yearlike|weeklike|offset THIS_VERY_DAY",
    ],
    "same_time_then": ["scope:near_day|weeklike THIS TIME_WORD"],
    "same_for": ["scope:period|any_year _ SAME PERIOD"],
    "that_period": ["SAME unit:DAY_UNIT|WEEK_UNIT|MONTH_UNIT|YEAR_UNIT"],
    "next_daypart": ["sign:NEXT part:DAYPART"],
    "weekday_beside_the_anchor": ["ENSUING name:weekday"],
    "days_away": ["n:DAYS_AWAY"],
    "days_away_from": ["x:day GENITIVE n:DAYS_AWAY"],
    "nearest_weekday": ["anchor:day _ NEAREST name:weekday"],
    "nudge": ["amount:amount sign:NUDGE_SIDE"],
}

_OFFSETS_AND_RANGES = {
    "ago": ["FROM_HERE amount:amount AGO"],
    "ahead_from_now": [
        "FROM_HERE amount:amount HENCE",
        "<!EVERY amount:amount DATIVE >ALARM|FUTURE_TENSE",
        "<!EVERY amount:amount DATIVE AS_FAR_AS",
    ],
    "offset_from_what_precedes": [
        f"{_ANCHOR} ABLATIVE|DATIVE ONWARD_FROM? amount:amount sign:SIDE_OF",
        f"{_ANCHOR} ACCUSATIVE|ABLATIVE sign:SIDE_OF amount:amount",
    ],
    "offset_from_a_time": ["x:time ABLATIVE amount:amount sign:SIDE_OF"],
    "counted_from_an_event": ["ABLATIVE amount:amount sign:SIDE_OF"],
    "day_beside": [f"{_ANCHOR} _ sign:SIDE_OF n:ORD? unit:DAY_UNIT|BUSINESS_DAY_UNIT"],
    "weekday_beside": [f"{_ANCHOR} _ sign:SIDE_OF n:ordinal? name:weekday"],
    "period_before": [f"{_ANCHOR} _ sign:SIDE_OF unit:WEEK_UNIT|MONTH_UNIT|WEEKEND_UNIT"],
    "forecast_for": ["amount:amount MEANT_FOR? >FORECAST"],
    "at_present": ["NOW|WHOLE_DAY"],
    "all_of_it": [
        "WHOLE unit:WEEK_UNIT|MONTH_UNIT LASTING?",
        "<!THIS|NEXT|LAST|NUM unit:WEEK_UNIT|DAY_UNIT GENITIVE >FORECAST",
    ],
    "ahead_in_a_request": ["<!EVERY amount:amount LOCATIVE >!TIMES"],
    "rings_after": ["amount:amount MEANT_FOR ONE_TIME? >ALARM"],
    "snoozed": ["<ALARM amount:amount FOR_THE_LENGTH? PUTS_OFF"],
    "units_beside_this_one": ["which:STEP amount:amount"],
    "ahead_of_an_event": ["<!ABLATIVE|DATIVE amount AGO >REMIND"],
    "within": [
        "amount:amount INSIDE",
        f"{_ANCHOR} ABLATIVE ONWARD_FROM|HENCE amount:amount INSIDE",
    ],
    "last_or_next_units": ["which:which|ROLLING amount:amount INSIDE|LASTING"],
    "units_that_are_last_or_next": [
        "<!GENITIVE which:ROLLING unit:WEEK_UNIT|MONTH_UNIT|YEAR_UNIT|CLOCK_UNIT"
    ],
    "length_from": [f"{_ANCHOR} _ ONWARD_FROM amount:amount"],
    "longer_ago_than": ["amount:amount ABLATIVE LONGER_THAN"],
    "since_an_amount_ago": ["amount:amount ABLATIVE EVER_SINCE", "amount:amount COPULA >WORD"],
    "ever_since": [f"x:{_POINT} _ EVER_SINCE"],
    "open_range": [f"x:{_POINT}|stretch _ side:{_BOUND}"],
    "range_of_owned_days": [
        "first:calendar_date|day_of_month last:range_day POSSESSIVE AS_FAR_AS",
        "first:range_day ABLATIVE last:range_day POSSESSIVE AS_FAR_AS",
    ],
    "date_range": [
        f"first:{_END} ABLATIVE ONWARD_FROM? last:{_END} _ AS_FAR_AS",
        f"first:{_END} ABLATIVE last:{_END} DATIVE >!RESCHEDULED",
        f"first:{_END}|range_day _ AND|DASH|TO last:{_END} DATE_NOUN|DAYS_NOUN|YEAR_UNITS? AMONG",
        "first:range_day ABLATIVE last:day _ AS_FAR_AS",
    ],
    "shortened_range": ["x:month_days year:year_number? DATE_NOUN? AMONG"],
    "year_range": ["years:YEARS YEAR_UNITS? AMONG"],
    "halfway_between": ["first:point AND last:point _ ABOUT? MID"],
    "time_until": [
        f"x:point _ AS_FAR_AS? {_COUNTED} STILL_TO_GO",
        "x:point _ HOW_LONG STILL_TO_GO",
    ],
    "time_since": [f"x:point|any_year _ EVER_SINCE? {_COUNTED} HAS_PASSED"],
    "time_between": [f"first:point AND last:point AMONG {_COUNTED} STILL_TO_GO?"],
    "field_of": ["x:day field:WHAT_FIELD"],
}

_TIMES = {
    "clock": [
        f"HOUR_SIGN ABOUT? at:HOUR|CLOCK|DOT_CLOCK|FOUR_CLOCK half:AMPM? {_NO_COUNT}",
        "HOUR_SIGN at:CLOCK|DOT_CLOCK",
        f"HOUR_SIGN at:HOUR minute:TWO_FIGURES|YY {_NO_COUNT}",
        f"<!ID|WORTH|NUM|MEASURE {_HOUR} minute:TWO_FIGURES|YY >LOCATIVE",
        "<DAYPART|HOUR_SIGN at:HOUR DOT minute:YY >LOCATIVE|DATIVE",
        "half:AMPM|SMALL_HOURS HOUR_SIGN? at:CLOCK|TWELVE|DOT_CLOCK",
    ],
    "time_of_day": [
        "<!ID|WORTH|MEASURE|GENITIVE at:HOUR|DOT_CLOCK LOCATIVE >!NUM|SHARE",
        "<!ID|WORTH|MEASURE at:HOUR|DOT_CLOCK DATIVE >ALARM|EVENT",
        "<!ID|WORTH|MEASURE at:HOUR|DOT_CLOCK MEANT_FOR >ALARM",
        "<ALARM|EVENT at:HOUR|DOT_CLOCK DATIVE >!NUM",
        "<!ID|WORTH|MEASURE at:HOUR|DOT_CLOCK DATIVE NEARING",
    ],
    "dotted_clock": [f"<!ID|WORTH|PRICED at:DOT_CLOCK >{_CASE}"],
    "hour_with_no_cue": [f"<!ID|WORTH at:any_clock >{_CASE}"],
    "half_past_an_hour": [
        f"{_HOUR} PLUS_A_HALF >!UNIT|QUANTITY|WORD",
        "HOUR_SIGN at:HOUR PLUS_A_HALF",
    ],
    "half_past": [f"{_HOUR} ACCUSATIVE {_MINUTES} AFTER_THE_HOUR"],
    "quarter_past": [f"{_HOUR} ACCUSATIVE QUARTER_UNIT AFTER_THE_HOUR"],
    "minutes_to": [f"{_HOUR} DATIVE {_MINUTES} BEFORE_THE_HOUR"],
    "quarter_to": [f"{_HOUR} DATIVE QUARTER_UNIT BEFORE_THE_HOUR"],
    "clock_in_daypart": [
        f"part:DAYPART _ ABOUT? at:any_clock {_NO_COUNT}|WORD",
        "part:DAYPART _ at:clock",
        f"HOUR_SIGN part:DAYPART at:any_clock {_NO_COUNT}",
        "at:DOT_CLOCK part:DAYPART",
    ],
    "time_and_its_ending": ["x:time _ ISH"],
    "hours_and_their_ending": ["x:hours AMONG"],
    "part_of_the_day": ["part:DAYPART _ third:EARLY|LATE", "part:MEAL TIME_WORD"],
    "daypart_alone": ["x:daypart >!EVENT|TOPIC|MEASURE"],
    "hours_between": [
        f"<!WORTH|PRICED first:{_SIDE} AND|DASH|TO last:{_SIDE} TIME_WORD? AMONG >!NUM|MEASURE",
        f"first:{_SIDE} ABLATIVE last:{_SIDE} DATIVE AS_FAR_AS",
        f"first:clock ABLATIVE last:{_SIDE} DATIVE >!RESCHEDULED",
    ],
    "hours_in_digits": ["HOUR_SIGN pair:HOURS AMONG?", "<!ID pair:HOURS AMONG >!WORD|MEASURE"],
    "hours_of_a_daypart": [
        f"part:DAYPART first:{_SIDE} AND|DASH|TO last:{_SIDE} AMONG",
        f"part:DAYPART first:{_SIDE} ABLATIVE last:{_SIDE} DATIVE AS_FAR_AS?",
    ],
    "range_of_times": [
        "first:time ABLATIVE last:time DATIVE AS_FAR_AS? >!RESCHEDULED",
        "first:time AND last:time AMONG",
    ],
    "range_of_dayparts": ["first:daypart ABLATIVE last:daypart DATIVE AS_FAR_AS?"],
    "open_time": [f"x:time|daypart _ side:{_BOUND}"],
    "hour_as_a_bound": [f"<!ID|WORTH x:small_hour _ side:{_BOUND}"],
    "from_a_time_on_a_day": [f"day:day , time:small_hour _ side:{_BOUND}"],
    "since_a_time": ["x:time|daypart _ EVER_SINCE"],
    "beside_a_meal": ["part:MEAL ABLATIVE side:SIDE_OF"],
    "listed_times": ["HOUR_SIGN times:clock_list >LOCATIVE", "<!ID times:clock_list >LOCATIVE"],
    "hours_in_a_zone": ["zone:ZONE AND? x:time"],
}

_SERIES = {
    "once_in_each": [
        "EVERY? n:count? unit:UNIT|CLOCK_UNIT LOCATIVE ONE_TIME >!UNIT|CLOCK_UNIT|BOOKING"
    ],
    "weekdays_and_their_time": [
        "first:weekday ABLATIVE|DASH last:weekday _ AS_FAR_AS|AMONG? time:time_of_day",
        "first:weekday ABLATIVE|DASH last:weekday _ AS_FAR_AS|AMONG? time:faint_time",
    ],
    "every_weekday": ["names:weekday_set DAYS_NOUN", "EVERY WEEK_UNIT names:weekday_set DAYS_NOUN"],
    "weekdays_in_the_plural": ["names:plural_days"],
    "set_of_days": ["<!THIS|NEXT|LAST names:DAY_SET >DAYPART|HOUR_SIGN|CLOCK|HOUR|DOT_CLOCK|ALARM"],
    "every_daypart": ["part:DAYPARTS", "names:weekday_set EVERY part:DAYPART"],
    "nth_days": ["n:OWNED_DAY", "n:DAY|DAYWORD POSSESSIVE"],
    "placed_in_a_cycle": ["cycle:cycle _ place:placing"],
    "except_weekdays": ["names:weekday_set DAYS_NOUN? LEFT_OUT"],
    "except_months": ["months:month|month_list LEFT_OUT"],
    "except_dates": ["x:closed|listing LEFT_OUT"],
    "by_unit": ["unit:BY_THE_UNIT", "unit:UNIT BASED_ON"],
}

_NO_DATE = {
    "count_after_a_date": [
        "<NEAR_DAY DASH_PAIR >SCORES",
        "<NEAR_DAY FAINT_PAIR >ABLATIVE",
        "<WEEK_UNIT|QUARTER_UNIT|MONTH DAY|DAYWORD >WORD|TOPIC|EVENT|ID",
    ],
    "set_phrase": [
        "FAINT_PAIR ABLATIVE FAINT_PAIR DATIVE",
        "<EDGE|WORD|STOP ALSO_A_PRONOUN LOCATIVE|DATIVE",
        "WEEKDAY|HOLIDAY >HONORIFIC",
        "THE ORD >!UNIT|WEEKDAY",
        "NUM LOCATIVE NUM >!UNIT|CLOCK_UNIT|MEASURE|ALARM|EVENT|WORD",
        "NUM LOCATIVE NUM POSSESSIVE",
        "<!NUM UNIT LOCATIVE amount",
        "<!THIS|NEXT|LAST|GENITIVE FINAL DAY_UNIT",
    ],
    "no_single_date": [
        "point|time _ DENIED >EDGE|DOT",
        "holiday _ ordinal DAY_UNIT|WEEK_UNIT",
        "UNIT|CLOCK_UNIT LOCATIVE count TIMES",
        "count count UNIT|CLOCK_UNIT AGO|HENCE|INSIDE",
        "point|time ABLATIVE point|time|any_clock DATIVE >RESCHEDULED",
        "NUMBERS UNIT|CLOCK_UNIT INSIDE",
        "day? UNKNOWN_TIME _ SIDE_OF|AS_FAR_AS",
        "day? UNKNOWN_TIME LOCATIVE",
    ],
}

ORDERS = _DAYS | _OFFSETS_AND_RANGES | _TIMES | _SERIES | _NO_DATE
