"""Word orders that several languages share."""

from collections.abc import Mapping, Sequence


def merged(*orders: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
    names = dict.fromkeys(name for order in orders for name in order)
    return {
        name: [pattern for order in orders for pattern in order.get(name, ())] for name in names
    }


_AFTER = "which:NEXT|LAST|COMING|PAST|CURRENT"
_BASIS = "basis:BASIS|COMPLETE?"

# Orders that English lacks and all the other languages have.
CONTINENTAL = {
    "edge_of_a_period": ["side:START|END DASH|OF? THE? x:period|any_month|any_year|bare_unit"],
    "weekday_and_date": ["name:weekday , date:month_day NEXT|LAST|COMING >!UNIT"],
    "same_day_then": ["scope:yearlike|monthlike|weeklike _ SAME|THIS DAY_UNIT|TIME_WORD"],
    "year_then_date": ["scope:yearlike , x:month_day|holiday"],
    "year_then_month": ["scope:yearlike x:any_month"],
    "month_slash_year": ["name:month SLASH year:YY >!QUANTITY"],
    "near_day_and_its_weekday": ["x:near_day COMMA? WEEKDAY >!DAY|DIGIT_ORD"],
    "year_with_no_cue": ["<DATE_CUE year:spelled_year >!QUANTITY"],
    "short_weekday_and_time": ["name:SHORT_WEEKDAY DOT >HOUR|CLOCK|DAYPART"],
    "date_range": ["NIGHTS FROM _ first:range_day|day FOR|ON|TO _ last:day"],
    "month": ["MONTH_UNIT OF? x:MONTH|FAINT_MONTH"],
    "offset_from": [
        "OF? anchor:near_day INTO amount:amount",
        "anchor:near_day sign:AGO_FIRST amount:amount",
    ],
    "since_an_amount_ago": ["SINCE amount:amount >!AGO"],
    "days_away_from": ["n:DAYS_AWAY _ x:day"],
    "days_away": ["n:DAYS_AWAY"],
    "weekday_after_next": ["n:TWO_AWAY name:weekday"],
    "and_a_half": ["n:AND_A_HALF unit:ANY_UNIT|CLOCK_UNIT"],
    "bare_fiscal_year": ["basis:FISCAL_YEAR"],
    "length_and_its_dates": ["amount|NIGHTS COMMA? x:stretch", "count NIGHTS COMMA? x:stretch"],
    "period_to_date": [
        "SO_FAR _ CURRENT? unit:UNIT basis:BASIS? CURRENT?",
        "unit:UNIT basis:BASIS? CURRENT? _ SO_FAR",
    ],
    "no_date": ["HOW_MANY ANY_UNIT OF", "A DAY_UNIT|WEEK_UNIT|MONTH_UNIT OF"],
    "next_or_last_weekday": ["THIS? name:weekday which:NEXT|LAST|COMING|PAST >!UNIT"],
    "dotted_clock": ["<CLOCK_CUE at:DOT_CLOCK OCLOCK? >!NOUN"],
    "numbered_part": ["n:TWELVE unit:PART_LETTER >YEAR"],
    "weekday_of_a_week": ["name:weekday OF scope:offset"],
    "counted_from_a_near_day": ["<!FOR amount:amount STARTING anchor:near_day"],
}

# French, Spanish, Italian and Portuguese: adjectives follow the noun, and days are plain numbers.
ROMANCE = merged(
    CONTINENTAL,
    {
        "term_counted_from": ["<AT|TO|DEADLINE amount:amount STARTING _ anchor:day"],
        "month_end_terms": ["amount:amount END OF? MONTH_UNIT"],
        "day_of_a_month": [
            "scope:monthlike , DAY_UNIT day:DAY|DAYWORD >!QUANTITY",
            "scope:monthlike COMMA? ON day:DAY >!NOUN",
        ],
        "time_until": [
            "HOW_MANY unit:ANY_UNIT IS_IT FOR _ x:point",
            "HOW_LONG IS_IT FOR _ x:point",
        ],
        "range_day": ["<!NUM DAY_UNITS day:DAY|DAYWORD|ORD"],
        "days_of_a_month": ["DAY_UNITS days:DAYS _ month:month"],
        "ahead_whatever_follows": ["INTO amount:amount >OF"],
        "no_date": [
            "ROAD OF? day_number DASH month DASH YEAR",
            "A PART_LETTER TWELVE",
            "A MONTH",
            "<WORD|TOPIC|ID|MEASURE LAST|NEXT|HALF_UNIT",
            "NUM COMMA? ROAD OF? day_number _ month",
            "ROAD DOT? OF? day_number _ month NUM?",
            "NUM COMMA? ROAD",
        ],
        "spaced_day_and_month": ["<ON first:DAY OF second:TWELVE >!NOUN"],
        "next_or_last_month": [
            f"x:any_month {_AFTER} >!UNIT",
            "which:NEXT|LAST|PAST MONTH_UNIT OF x:any_month",
        ],
        "next_or_last_holiday": [f"x:month_day|holiday {_AFTER} >!UNIT"],
        "which": ["NEXT x:LAST"],
        "this_weeklike": [
            f"THIS? unit:WEEK_UNIT|WORKWEEK_UNIT {_BASIS} {_AFTER}",
            "which:which unit:WEEK_UNIT basis:COMPLETE",
        ],
        "this_monthlike": [
            f"THIS? unit:MONTH_UNIT {_BASIS} {_AFTER}",
            "which:which unit:MONTH_UNIT basis:BASIS|COMPLETE",
        ],
        "this_yearlike": [
            f"THIS? unit:YEAR_UNIT {_BASIS} {_AFTER}",
            "which:which unit:YEAR_UNIT basis:BASIS|COMPLETE",
        ],
        "this_period": [
            f"THIS? "
            f"unit:QUARTER_UNIT|HALF_YEAR|WEEKEND_UNIT|DECADE_UNIT|CENTURY_UNIT {_BASIS} {_AFTER}",
            "which:which unit:QUARTER_UNIT|HALF_YEAR basis:BASIS|COMPLETE",
        ],
        "two_weeklikes_away": [
            "unit:WEEK_UNIT AFTER THE which:NEXT >!UNIT|WEEKDAY",
            "unit:WEEK_UNIT which:TWO_AWAY",
        ],
        "two_monthlikes_away": ["unit:MONTH_UNIT which:TWO_AWAY"],
        "two_yearlikes_away": ["unit:YEAR_UNIT which:TWO_AWAY"],
        "weekday_after_next": ["name:weekday n:TWO_AWAY"],
        "this_fiscal_year": [f"basis:FISCAL_YEAR {_AFTER}"],
        "bare_unit": ["unit:UNIT|HALF_YEAR basis:BASIS"],
        "units_that_are_last_or_next": [
            "n:count unit:ANY_UNIT which:NEXT|LAST|COMING|PAST|ROLLING",
            "which:which n:count unit:ANY_UNIT ROLLING",
            "n:count which:which unit:ANY_UNIT ROLLING",
        ],
        "counted_units": ["ABOUT? n:count unit:ANY_UNIT BASIS|COMPLETE"],
        "and_a_half": ["unit:UNIT|CLOCK_UNIT n:AND HALF_UNIT"],
        "next_business_day": ["unit:BUSINESS_DAY_UNIT NEXT|COMING"],
        "previous_business_day": ["unit:BUSINESS_DAY_UNIT LAST|PAST"],
        "next_day": ["unit:DAY_UNIT NEXT"],
        "previous_day": ["unit:DAY_UNIT PREVIOUS"],
        "fiscal_or_calendar_year": [
            "YEAR_UNIT basis:BASIS OF? year:year_number",
            "basis:FISCAL_YEAR OF year:year_number",
        ],
        "fiscal_year_across_two": ["YEAR_UNIT basis:BASIS years:FISCAL_YEARS"],
        "decade": ["YEAR_UNITS|DECADE_UNIT OF? THE? n:YY|TWO_FIGURES|YEAR|SHORT_YEAR >!QUANTITY"],
        "day_number": [
            "<AT|THE x:DAY|DAYWORD DAY_UNITS OF >MONTH_UNIT",
            "DAY_UNIT x:DAY|DAYWORD|ORD",
            "x:DAY DOT SUFFIX",
        ],
        "ordinal": ["n:NUM DOT SUFFIX"],
        "day_of_month": [
            "<ON day:DAY|DAYWORD|DIGIT_ORD >!NOUN|COLON|DASH",
            "DAY_UNIT day:DAY|DAYWORD|DIGIT_ORD >!QUANTITY|UNIT",
            "DAY_UNIT day:EARLY_ORD >!NOUN",
        ],
        "weekday_and_day": [
            "which? name:weekday BRACKET day:DAY|DIGIT_ORD >BRACKET",
            "which? name:weekday THE day:DAYWORD >!NOUN",
            "which? name:weekday , DAY_UNIT day:DAY|DAYWORD|ORD >!QUANTITY",
            "which? name:weekday day:DAYWORD >!NOUN",
            "name:WEEKDAY day:DAY >!QUANTITY|UNIT|OF|COLON",
        ],
        "numbered_part": [
            "unit:QUARTER_UNIT|HALF_YEAR basis:BASIS n:TWELVE",
            "n:ORD unit:QUARTER_UNIT|HALF_YEAR basis:BASIS",
            "n:TWELVE DOT SUFFIX? unit:QUARTER_UNIT|HALF_YEAR",
        ],
        "half_or_week": ["HALF_OR_WEEK n:NUM >!QUANTITY"],
        "half_of_a_month": ["n:ordinal HALF_MONTH _ scope:monthlike|any_month|bare_unit"],
        "holiday": ["DAY_UNIT OF THE? name:HOLIDAY|FAINT_HOLIDAY"],
        "the_day_itself": [
            "DAY_UNIT OF x:near_day|calendar_date|weekday_name",
            "DAY_UNIT x:weekday_name|calendar_date",
        ],
        "date_range": ["BETWEEN _ DAY_UNITS first:range_day AND last:range_day >!NOUN"],
        "half_past_an_hour": ["<AT at:TWELVE OCLOCK? AND HALF_UNIT"],
        "half_past": ["at:TWELVE OCLOCK? minute:HALF_PAST"],
        "week_of": ["WEEK_UNIT OF _ x:holiday"],
    },
)

# German and Dutch.
GERMANIC = merged(
    CONTINENTAL,
    {
        "ahead_whatever_follows": ["INTO amount:amount AGO"],
        "round_year_and_more": ["whole:ROUND_YEAR AND? rest:SMALL >!QUANTITY|MONTH|FAINT_MONTH"],
        "decade": ["YEAR_UNITS n:YY|TWO_FIGURES|SHORT_YEAR >!QUANTITY"],
        "weekday_of_a_week": ["scope:weeklike , name:weekday DAYPART"],
        "start_or_end": ["side:START|END x:bare_unit"],
    },
)
