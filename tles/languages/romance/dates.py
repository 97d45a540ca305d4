"""Dates and periods: adjectives follow the noun, and days are plain numbers."""

_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx xxi xxii"


def century_names(numeral: str, *shapes: str) -> dict[str, str]:
    """Each century's Roman numeral alone, and in each of the shapes: "siglo {}"."""
    numerals = _ROMAN.split()
    return {"ROMAN": ", ".join(map(numeral.format, numerals[1:]))} | {
        f"CENTURY_NAME:{n}": ", ".join(shape.format(one) for shape in shapes)
        for n, one in enumerate(numerals, 1)
    }


def or_later(joint: str) -> dict[str, list[str]]:
    """As in "lundi ou après"."""
    side = f"COMMA|BRACKET? {joint} side:AND_SO_ON"
    return {
        "open_range": [
            f"FROM|STARTING|AS_OF? _ x:point|any_year {side} >!WORD|THE|OWNER|PAST_TENSE|DATE_WORD"
        ],
        "open_time": [f"FROM? x:time {side} >!THE|OWNER|DATE_WORD"],
    }


_AFTER = "which:NEXT|LAST|COMING|PAST|CURRENT|JUST_ENDED"
_BASIS = "basis:BASIS|COMPLETE?"

DATE_ORDERS = {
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
    "ahead_whatever_follows": [
        "INTO amount:amount >OF|AGO|EARLIER|BARE_SIDE",
        "REMAIN amount:amount >TO|FOR",
    ],
    "counted_from": ["<!FOR amount:amount COUNTING_FROM _ anchor:point >!TO|UNTIL"],
    "near_day": ["BEFORE n:ONE_DAY_BACK", "AFTER n:ONE_DAY_ON"],
    "no_date": [
        "ROAD OF? day_number DASH month DASH YEAR",
        "A PART_LETTER TWELVE",
        "A MONTH",
        "<ROAD|ID ROMAN month",
        "FOR|AT NUMBER_OR_MONTH",
        "<WORD|TOPIC|ID|MEASURE LAST|NEXT|HALF_UNIT",
        "NUM COMMA? ROAD OF? day_number _ month",
        "ROAD DOT? OF? day_number _ month NUM?",
        "NUM COMMA? ROAD",
        "NUM? COMMA? ROAD OF? day_number DASH month",
    ],
    "spaced_day_and_month": ["<ON first:DAY OF second:TWELVE >!NOUN"],
    "next_or_last_month": [
        f"x:any_month {_AFTER} >!UNIT",
        "which:NEXT|LAST|PAST MONTH_UNIT OF x:any_month",
    ],
    "next_or_last_season": [f"x:season {_AFTER} >!UNIT"],
    "next_or_last_holiday": [
        f"x:month_day|holiday {_AFTER} >!UNIT",
        "which:NEXT|LAST x:day_of_month",
    ],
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
        "n:count unit:ANY_UNIT which:NEXT|LAST|COMING|PAST|ROLLING|JUST_ENDED",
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
        "YEAR_UNIT basis:BASIS year:YY >!NOUN",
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
        "<ON|WITH_THE day:DAY|DAYWORD|DIGIT_ORD >!NOUN|COLON|DASH",
        # The article is singular, so the number counts nothing: "el 21 no puedo".
        "<ON|WITH_THE <!PLURAL_THE|HOUR_ARTICLE|IN day:DAY >WORD|STOP",
        "DAY_UNIT day:DAY|DAYWORD|DIGIT_ORD >!QUANTITY|UNIT",
        "DAY_UNIT day:EARLY_ORD >!NOUN",
    ],
    "weekday_and_day": [
        "which? name:weekday BRACKET day:DAY|DIGIT_ORD >BRACKET",
        "which? name:weekday THE day:DAYWORD >!NOUN",
        "which? name:weekday , DAY_UNIT day:DAY|DAYWORD|ORD >!QUANTITY",
        "which? name:weekday day:DAYWORD >!NOUN",
    ],
    "numbered_part": [
        "unit:QUARTER_UNIT|HALF_YEAR basis:BASIS n:TWELVE",
        "n:ORD unit:QUARTER_UNIT|HALF_YEAR basis:BASIS",
        "n:TWELVE DOT SUFFIX? unit:QUARTER_UNIT|HALF_YEAR",
    ],
    "half_or_week": ["HALF_OR_WEEK n:NUM >!QUANTITY", "n:SEMESTER"],
    "half_of_a_month": ["n:ordinal HALF_MONTH _ scope:monthlike|any_month|bare_unit"],
    "holiday": ["DAY_UNIT OF THE? name:HOLIDAY|FAINT_HOLIDAY"],
    "the_day_itself": [
        "DAY_UNIT OF x:near_day|calendar_date|weekday_name",
        "DAY_UNIT x:weekday_name|calendar_date",
    ],
    "date_range": ["BETWEEN _ DAY_UNITS first:range_day AND last:range_day >!NOUN"],
    "nearest_weekday": ["name:weekday THE? NEAREST TO|OF? _ anchor:day"],
    "range_of_like_sides": ["FROM first:any_month TO last:any_month >EDGE|DOT|COMMA"],
    "the_period": ["<IN|FOR THE unit:WEEK_UNIT|MONTH_UNIT|QUARTER_UNIT|YEAR_UNIT >EDGE|DOT|COMMA"],
    "part_of_an_event": ["<THE MONTH_UNIT|YEAR_UNIT BEFORE|AFTER >THE|OWNER"],
    "no_single_date": [
        "UNKNOWN_PERIOD NEXT|LAST|COMING|CURRENT|JUST_ENDED",
        "THE THE_OTHER weekday|WEEK_UNIT|WEEKEND_UNIT",
        "weekday OF _ THE_OTHER WEEK_UNIT",
        "point COMMA? DENIED|OR COMMA? _ THE_OTHER >!NOUN",
        "point COMMA? DENIED COMMA? _ NEXT >EDGE|DOT|COMMA",
        "ROMAN TO|UNTIL|AND|OR|DASH _ CENTURY_NAME",
        "FROM|BETWEEN? _ CENTURY_NAME TO|UNTIL|AND|OR|DASH _ ROMAN",
        "amount END OF? MONTH_UNIT ON DAY",
        "day _ THIRD_OF >EDGE|DOT",
        "CENTURY_UNITS ROMAN",
        "ROMAN CENTURY_UNITS",
        "DAYS_OFF OF _ holiday|season _ any_year? >!TO|UNTIL",
        "BRIDGE OF _ holiday|any_month|month_day _ any_year? >!TO|UNTIL",
    ],
    "century": ["n:CENTURY_NAME", "<THE|OF|IN CENTURY_UNIT n:DAY|SMALL >EDGE|DOT|COMMA"],
    "century_of_an_era": ["n:CENTURY_NAME era:ERA"],
    "open_range": [
        "<EDGE|DOT|COMMA side:ONCE_PAST THE x:calendar_date|holiday|day_of_month",
        *or_later("OR")["open_range"],
    ],
    "open_time": or_later("OR")["open_time"],
    "week_of": ["WEEK_UNIT OF _ x:holiday"],
}
