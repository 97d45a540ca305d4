"""Word orders that only English has."""

_LONG_UNIT = "WEEK_UNIT|WEEK_UNITS|MONTH_UNIT|MONTH_UNITS|YEAR_UNIT|YEAR_UNITS"

ORDERS = {
    "half_past_an_hour": [
        "<AT|FOR|BY|ABOUT|EDGE|WEEKDAY|NEAR_DAY|NEAR_DAYPART|NEW_TIME|UNTIL|COMMA|BEFORE|AFTER "
        "HALF_UNIT at:TWELVE half:AMPM? >!NOUN",
        "<!ORD|THE|A|FINAL HALF_UNIT at:TWELVE half:AMPM? >ON|WEEKDAY|NEAR_DAY|NEAR_DAYPART",
    ],
    "except_weekdays": [
        "<DAY_UNIT|DAY_SET|DAY_SETS|FREQUENCY|NIGHTS|DAYPART YET names:weekday_set "
        ">!DAY|DIGIT_ORD|MONTH|FAINT_MONTH|NOUN|BE|STOP"
    ],
    "between_two_ages": [
        "MORE_THAN|AT_LEAST first:count YET|AND LESS_THAN|AT_MOST second:count unit:ANY_UNIT AGO"
    ],
    "unit_up_to": ["<EDGE|COMMA unit:QUARTER_UNIT|YEAR_UNIT|MONTH_UNIT TO _ anchor:day|monthlike"],
    "day_and_hours": [
        "<!ID|ON pair:SPOKEN_HOURS day:weekday_name",
        "day:day AT|FROM? pair:HOURS >!NOUN",
    ],
    "quarter_past": ["A? QUARTER_UNIT AFTER at:TWELVE|NOON half:AMPM? >!NOUN"],
    "clock": [
        "<AT at:HOUR HOUR_LETTER minute:YY? >!OF|NUM|LETTER|MINUTE_CLOCK_UNIT",
        "at:DOT_CLOCK|CLOCK HOUR_LETTER",
        "<!FOR|OF|INTO|WITHIN at:FOUR_CLOCK HOUR_LETTER >!OF|AGO|NOUN",
        "at:YY OCLOCK",
    ],
    "the_period": [
        "<IN|FOR THE COMPLETE? basis:BASIS? unit:WEEK_UNIT|MONTH_UNIT|QUARTER_UNIT|YEAR_UNIT "
        ">!NOUN|DASH|ENDING|BEFORE|AFTER|THAT"
    ],
    "quarter_to": [
        "<!THE|ORD|NEXT|LAST|THIS A? QUARTER_UNIT TO at:TWELVE|NOON half:AMPM? >!NOUN",
        "<AT|FOR|BY A? QUARTER_UNIT OF at:TWELVE half:AMPM? >!NOUN",
    ],
    "hours_and_minutes": [
        "<INTO hours:NUM HOUR_CLOCK_UNIT minutes:ROUND_MINUTES >!NOUN",
        "<!DAYPART hours:NUM|FRACTION HOUR_LETTER >!NUM|SHORT_YEAR|FISCAL_YEAR|BASIS|OF",
        "hours:NUM HOUR_LETTER minutes:ROUND_MINUTES",
        "hours:NUM HOUR_LETTER minutes:MINUTES LETTER|MINUTE_CLOCK_UNIT",
    ],
    "lettered_hours_too": ["first:amount COMMA? n:NUM HOUR_LETTER"],
    "day_and_hours_in_digits": ["day:day , first:DOT_CLOCK DASH|TO last:DOT_CLOCK >!QUANTITY"],
    "minutes_past": [
        "minute:TICK AFTER at:TWELVE half:AMPM? >!NOUN",
        "<AT|EDGE minute:MINUTES AFTER at:TWELVE half:AMPM? >!NOUN",
    ],
    "weekday_as_an_owner": ["<!ON name:WEEKDAYS >WORD|TOPIC|EVENT"],
    "year_of_an_event": ["BEFORE|AFTER|SINCE|UNTIL THE year:YEAR >WORD|TOPIC"],
    "next_or_last_weekday": [
        "THIS? name:weekday which:NEXT|LAST|COMING|JUST_ENDED >EDGE|DOT|COMMA|AT"
    ],
    "time_of_day": ["at:clock zone:FAINT_ZONE >!WORD|STREET|TIME_WORD|TOPIC|EVENT"],
    "numeric_day_and_month": ["<AMPM|NOON pair:FAINT_PAIR >!NOUN"],
    "week_range": [
        "FROM? _ first:ORD TO|UNTIL|DASH _ last:ORD unit:QUARTER_UNIT|QUARTER_UNITS , "
        "year:yearlike|any_year?"
    ],
    "a_third_of": [
        f"{which} A_THIRD OF THE? x:period|any_month|any_year|bare_unit"
        for which in ("n:ordinal", "MID")
    ],
    "net_terms": ["<!ON|CUE|PAST_TENSE FAINT_PAIR NET n:NUM >!MEASURE"],
    "amount_past": ["amount:hours_long PAST _ anchor:time"],
    "night_into_a_day": ["SMALL_HOURS OF|ON day:day"],
    "ago": [
        "amount:amount DOT AGO >EDGE|DOT|COMMA",
        "amount:amount IN THE PAST >EDGE|DOT|COMMA|AND",
    ],
    "this_weeklike": ["which:NEXT|LAST|THIS unit:WEEK_UNITS >WORD|TOPIC|EVENT"],
    "this_monthlike": ["which:NEXT|LAST|THIS unit:MONTH_UNITS >WORD|TOPIC|EVENT"],
    "a_year_earlier": [
        f"{earlier} unit:QUARTER_UNIT|MONTH_UNIT|WEEK_UNIT >!END|SO_FAR|DASH"
        for earlier in (
            "PREVIOUS DASH? YEAR_UNIT",
            "<THE|WORD SAME? YEAR_UNIT DASH? AGO|EARLIER",
            "LAST YEAR_UNIT S SAME",
        )
    ],
    "since_the_last_end": [
        f"SINCE THE? {end.format('unit:WEEK_UNIT|MONTH_UNIT|QUARTER_UNIT|YEAR_UNIT')}"
        for end in ("END OF THE? {}", "{} DASH? END")
    ],
    "the_period_a_year_earlier": [
        "YEAR_UNIT DASH AGO|EARLIER PERIOD",
        "A? YEAR_UNIT DASH AGO|EARLIER >WORD|TOPIC|NET",
        "PREVIOUS DASH YEAR_UNIT PERIOD",
    ],
    "months_of_the_year": ["<FOR THE count:count MONTH_UNITS >COMMA"],
    "month_as_an_adjective": ["<THE|OWNER name:FAINT_MONTH >WORD|RECORD|DEADLINE"],
    "far_year": [
        "<OF|BY|UNTIL|FROM|BEFORE|AFTER|CUE|AND|TO year:FAR_YEAR >!QUANTITY|NUM|DASH|ZONE",
        "<THE|OWNER year:FAR_YEAR >WORD|TOPIC",
    ],
    "season_in_prose": ["<CUE THE name:SEASON >!WORD|OF|TOPIC"],
    "period_from": ["THE amount:amount FROM _ anchor:point >!TO|UNTIL"],
    "no_single_date": [
        "amount END OF? MONTH_UNIT",
        "<!EVERY VAGUE weekday|WEEKDAYS >!NOUN",
        "amount WAY_INTO _ point|any_year|any_month|bare_unit",
        "ANNIVERSARY OF _ point",
        "<IN|ON|ONLY|EDGE ODD_OR_EVEN WEEK_UNITS|DAY_UNITS|MONTH_UNITS >!LATER|AFTER|AGO|BEFORE",
        "EARLY OR|AND LATE _ period|any_month|any_year|bare_unit",
        "THE? ORD AND|OR THE? ORD QUARTER_UNIT|QUARTER_UNITS|CENTURY_UNIT|CENTURY_UNITS",
        "EVERY ODD_OR_EVEN weekday|UNIT",
        "ODD_OR_EVEN WEEKDAYS",
        "UNCLEAR_CYCLE",
        "THE? DIGIT_ORD OF THE DIGIT_ORD >!NOUN",
        "EVERY NUMBERS ANY_UNIT|CLOCK_UNIT",
        "EVERY HOUR_CLOCK_UNIT AT HALF_PAST >!TWELVE",
        "count WEEKDAYS A|PER MONTH_UNIT|YEAR_UNIT",
        "IN THE FAINT_HOLIDAY >!WORD|OF|TOPIC|EVENT",
        # The length may count on from the day, or end on it.
        f"<EDGE|DOT|BE|S count|A {_LONG_UNIT} NEXT|LAST|THIS weekday",
        "<EDGE|DOT|BE|S count|A MONTH_UNIT|MONTH_UNITS|YEAR_UNIT|YEAR_UNITS NEAR_DAY >!S",
        "BETWEEN MEAL AND any_clock|clock",
        "BETWEEN any_clock|clock AND MEAL",
    ],
    "length_until": [
        "<EDGE|IN|COMMA|TOPIC|FOR amount:months TO _ anchor:calendar_date|monthlike",
    ],
    "this_day_then": ["THIS DAY_UNIT IN? scope:any_year"],
    "day_and_lettered_hour": [
        "day:day , at:HOUR HOUR_LETTER minute:YY? >!OF|NUM|LETTER|MINUTE_CLOCK_UNIT"
    ],
    "minutes_to": [
        "<!FROM|BETWEEN minute:TICK UNTIL at:TWELVE >!NOUN",
        "<AT minute:TICK OF at:TWELVE half:AMPM? >!NOUN",
    ],
    "all_of_it": ["<OWNER unit:WEEK_UNIT >!OF|NUM|BEFORE|AFTER|IN|AT"],
    "day_and_month": [
        "<!ID day:day_number OF? month:NO_VERB >VERB",
        "<DATE_CUE|THE <!FOR day:day_number OF? month:month >VERB",
    ],
    "named_month": ["<DATE_CUE name:NO_VERB >VERB"],
    "day_and_time": ["<!STOP|THE|OWNER|A day:any_weekday time:time_of_day"],
    "everyday_word": [
        "<BE|ANY|THE|VAGUE|OF ALSO_A_WORD >NEXT|THIS|LAST|COMING",
        # "At the latest Friday" is not the last one.
        "AT THE DEADLINE >WEEKDAY",
    ],
    "open_range": ["side:UNTIL AT_LEAST _ x:point|any_year"],
    "every_unit_and_a_half": ["EVERY unit:UNIT|CLOCK_UNIT AND A HALF_UNIT"],
    "ahead_whatever_follows": ["<STOP INTO amount:amount >OF"],
    "ahead": ["INTO A? MERELY amount:amount >!OF|OLD"],
    "nth_weekdays_of_each_month": ["<!MONTH|FAINT_MONTH n:ORD|ordinals names:WEEKDAYS >!OF|IN"],
    "hours_on_weekdays": ["pair:HOURS_OVER_NOON names:plural_days"],
    "days_of_a_period": ["<EDGE|FROM|BETWEEN|THE|ON days:DAYS scope:monthlike >!S"],
    "every_weekday": ["n:IN_TURN names:plural_days"],
    "near_day_and_its_weekday": ["<!TO|UNTIL|FROM|NEXT|LAST|EVERY WEEKDAY x:near_day"],
    "counted_units": ["n:count MORE unit:ANY_UNIT|CLOCK_UNIT"],
    "middle_in_one_word": ["<!THE|A unit:MIDDLE_WORD >!NOUN"],
    "no_date": ["MIDDLE_WORD"],
    "named_days": ["names:DAY_SET >ALARM"],
    "weekdays_in_the_plural": ["names:plural_days >ALARM"],
    "part_of_the_day": ["<DATE_WORD|SHORT_WEEKDAY|PAIR|EARLY|LATE part:SHORT_PART"],
    "clock_range": [
        "AFTER first:any_clock|clock COMMA? AND_BEFORE last:clock",
        "AFTER first:any_clock|clock COMMA? AND_BEFORE last:any_clock >!NOUN",
    ],
    "clock_in_daypart": ["at:any_clock IN THE part:SHORT_PART"],
}
