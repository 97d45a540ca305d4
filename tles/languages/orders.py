"""Word orders that several languages share."""

from collections.abc import Mapping, Sequence


def merged(*orders: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
    names = dict.fromkeys(name for order in orders for name in order)
    return {
        name: [pattern for order in orders for pattern in order.get(name, ())] for name in names
    }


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
    "day_and_hours": ["day:calendar_date , pair:HOURS >!NOUN|DOT"],
    "day_and_time": ["<EDGE|DOT|COMMA|EVENT day:any_weekday time:time_of_day"],
    "everyday_word": [
        "<MONTH|FAINT_MONTH DAY|DAYWORD >WORD|EVENT|TOPIC|ID|LEANS",
        "<HOUR_LETTER A >WORD|EVENT|TOPIC|ID|LEANS",
    ],
}

_PERIODS = "WEEK_UNIT|WEEKEND_UNIT|MONTH_UNIT|QUARTER_UNIT|YEAR_UNIT"
# German and Dutch.
GERMANIC = merged(
    CONTINENTAL,
    {
        "ahead_whatever_follows": ["INTO amount:amount AGO", "INTO amount:amount >OF"],
        "round_year_and_more": ["whole:ROUND_YEAR AND? rest:SMALL >!QUANTITY|MONTH|FAINT_MONTH"],
        "decade": ["YEAR_UNITS n:YY|TWO_FIGURES|SHORT_YEAR >!QUANTITY"],
        "weekday_of_a_week": ["scope:weeklike , name:weekday DAYPART"],
        "everyday_word": [
            "<WEEK_UNIT|WEEK_WORD|UNITS|OCLOCK|CLOCK|HOUR|DAYPART|NEAR_DAY ALSO_A_WORD "
            ">!CLOCK|HOUR|DAYPART|AND|OR|DASH|UNTIL",
            "<WORD|STOP|THE|FUTURE_TENSE|PRESENT_TENSE <!ON ALSO_A_WORD >!DOT|DAY|PAIR|DATE|DASH",
        ],
        # Alone, "morgen" is tomorrow: "kun je dit morgen doen".
        "part_of_the_day": ["<WEEKDAY|NEAR_DAY|MONTH|SAME|EARLY|LATE part:MORNING"],
        "every_daypart": ["EVERY n:ALTERNATE? part:MORNING"],
        "next_daypart": ["THE sign:NEXT|PREVIOUS part:MORNING"],
        "hour_before_a_word": ["<CLOCK_CUE at:HOUR >OF"],
        "start_or_end": ["side:START|END x:bare_unit"],
        "season_in_prose": ["<IN|SINCE|UNTIL|STARTING|FOR THE? name:SEASON >WORD|TOPIC"],
        "period_beside_the_anchor": [f"THE unit:{_PERIODS} LATER"],
        "period_before_the_anchor": [f"THE unit:{_PERIODS} EARLIER"],
        "weekday_beside_the_anchor": ["THE name:weekday LATER >EDGE|DOT|COMMA"],
        "next_day": ["THE unit:DAY_UNIT LATER"],
        "previous_day": ["THE unit:DAY_UNIT EARLIER"],
    },
)
