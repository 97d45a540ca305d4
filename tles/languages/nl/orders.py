"""Dutch word orders."""

from tles.languages.orders import GERMANIC, merged

_ANCHOR = "anchor:point|any_year|any_month"

ORDERS = merged(
    GERMANIC,
    {
        "next_or_last_weekday": ["which:PAST name:weekday"],
        "term_counted_from": ["<!FOR amount:amount STARTING anchor:near_day|weekday_name"],
        "offset_from": [f"INTO? amount:amount sign:BEFORE_OR_FOR _ {_ANCHOR}"],
        "day_beside": [
            f"n:ORD? unit:DAY_UNIT|BUSINESS_DAY_UNIT sign:BEFORE_OR_FOR _ {_ANCHOR}",
            f"FINAL unit:BUSINESS_DAY_UNIT sign:BEFORE_OR_FOR _ {_ANCHOR}",
        ],
        "weekday_beside": [f"n:ordinal? name:weekday sign:BEFORE_OR_FOR _ {_ANCHOR}"],
        "period_before": [f"unit:WEEK_UNIT|WEEKEND_UNIT|MONTH_UNIT sign:BEFORE_OR_FOR _ {_ANCHOR}"],
        "open_range": ["<EDGE|PAST_TENSE|OF side:BEFORE_OR_FOR _ x:calendar_date|holiday|any_year"],
        "next_or_last_holiday": ["x:month_day|holiday which:COMING|LAST >!UNIT"],
        "numeric_day_and_month": [
            "<BY|UNTIL|SINCE|STARTING|CUE|FOR|AS_OF|EDGE pair:DASH_PAIR >!NOUN"
        ],
        "numbered_part": ["n:ORD unit:HALF_UNIT YEAR_UNIT"],
        "units_beside": [f"THE amount:amount sign:BEFORE_OR_FOR _ {_ANCHOR}"],
        "nth_weekday": ["THE n:ordinal name:weekday OF|IN scope:monthlike"],
        "weekdays_in_the_plural": ["names:plural_days >!DAY_UNITS"],
        "minutes_past": [
            "<AT|ABOUT minute:MINUTES OVER at:TWELVE >!NOUN",
            "minute:TICK OVER at:TWELVE >!NOUN",
        ],
        "minutes_to": [
            "<AT|ABOUT minute:MINUTES BEFORE_OR_FOR at:TWELVE >!NOUN",
            "minute:TICK BEFORE_OR_FOR at:TWELVE >!NOUN",
        ],
        "minutes_from_half_past": ["minute:MINUTES sign:MINUTES_SIDE half:HALF_PAST at:TWELVE"],
        "open_time": ["<WEEKDAY|NEAR_DAY|MONTH|DATE side:BEFORE_OR_FOR x:time"],
        "every_other": ["n:EVERY_OTHER unit:DAY_UNIT|WEEK_UNIT|MONTH_UNIT"],
        "previous_day": ["THE unit:DAY_UNIT EARLIER"],
        "next_day": ["THE unit:DAY_UNIT LATER"],
        "nearest_weekday": ["name:weekday THAT? NEAREST _ anchor:day"],
        "dotted_clock": ["<CLOCK_CUE|GIVE_OR_TAKE at:HOUR OCLOCK"],
        "so_far_from": [
            f"least:AT_LEAST amount:amount sign:BEFORE_OR_FOR _ {_ANCHOR}",
            f"MORE_THAN amount:amount sign:BEFORE_OR_FOR _ {_ANCHOR}",
        ],
        "so_near_to": [f"AT_MOST|LESS_THAN amount:amount sign:BEFORE_OR_FOR _ {_ANCHOR}"],
        "clock": ["<AFTER|BY|BEFORE_OR_FOR|AT at:HOUR_IN_THE_PLURAL"],
        "hour_as_a_bound": ["<WEEKDAY|NEAR_DAY|MONTH|DATE side:BEFORE_OR_FOR x:small_hour"],
        "beside_a_meal": ["<WEEKDAY|NEAR_DAY|MONTH|DATE side:BEFORE_OR_FOR part:MEAL"],
        "everyday_word": ["CONJUNCTION >WEEKDAY|MONTH"],
    },
)
