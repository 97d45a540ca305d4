"""German word orders."""

from tles.languages.orders import GERMANIC, merged

ORDERS = merged(
    GERMANIC,
    {
        "middle_in_one_word": [
            "unit:MIDDLE_WORD",
            "unit:MIDDLE_WORD _ scope:period|any_month|any_year",
        ],
        "open_range": [
            "<!TOPIC|ID FROM _ x:point|now|any_year|any_month side:FROM_THEN_ON >!THE|OWNER|TITLE|A"
        ],
        "numeric_day_and_month": [
            "<THE pair:FAINT_PAIR >!QUANTITY|OF|UNIT",
            "<!ID|WORTH pair:FAINT_PAIR >DOT",
            "<!ID|WORTH pair:FAINT_PAIR DOT",
        ],
        "spaced_day_and_month": [
            "first:DAY DOT second:TWELVE >DOT",
            "first:DAY DOT second:TWELVE DOT",
            "<ON|THE|WEEKDAY first:day_number second:ORD >!WORD|QUANTITY|UNIT|WEEKDAY",
            "<ON first:LATE_ORD second:LATE_ORD >WORD",
        ],
        # A dot makes a number an ordinal.
        "day_number": ["x:DAY DOT"],
        "ordinal": ["n:NUM DOT"],
        "day_of_month": [
            "<THE|UNTIL|STARTING|SINCE|BY|EDGE day:DAY >DOT",
            "day:DAY DOT >TO|UNTIL|DASH",
        ],
        "weekday_and_day": [
            "which? name:weekday , day:DAY DOT >TO|UNTIL|DASH|COMMA",
            "which? name:weekday , day:DAY >DOT",
        ],
        "numbered_part": ["n:TWELVE DOT unit:QUARTER_UNIT|HALF_YEAR|PART_LETTER"],
        "week_number": ["unit:WEEK_SIGN DOT n:NUM"],
        "century": ["n:NUM DOT CENTURY_UNIT"],
        "year_then_date": ["x:month_day|any_pair DOT OF scope:yearlike"],
        "holiday": ["THE name:HOLIDAY"],
        "a_year_earlier": ["unit:YEAR_EARLIER"],
        "half_of_a_month": ["n:ordinal HALF_MONTH _ scope:monthlike|any_month"],
        "part_of_a_named_month": ["n:ordinal part:MONTH_PART"],
        "in_the_course_of": ["COURSE THE unit:WEEK_UNIT|MONTH_UNIT|QUARTER_UNIT|YEAR_UNIT >!NUM"],
        "weekday_then_a_phrase": ["<THE x:weekday_name BEFORE|AFTER >WORD|A|MEASURE|TOPIC"],
        # "Vier Wochen zum Monatsende" is a notice period.
        "no_single_date": [
            "amount TO EDGE_WORD",
            "amount TO END OF bare_unit",
            "OVER _ point BEYOND",
        ],
        "net_terms": ["n:NUM DAY_UNITS NET"],
        "no_date": ["<THE DAYPART OF A", "<ID DAY UNTIL DAY >DOT"],
        "weekdays_in_the_plural": ["names:plural_days"],
        "weekday_and_date": ["date:month_day|full_date name:WEEKDAYS"],
        "minutes_past": [
            "<EDGE|FOR|TO|NEAR_DAY|WEEKDAY minute:TICK AFTER at:TWELVE >!NOUN|DOT",
            "<AT|ABOUT minute:MINUTES AFTER at:TWELVE >!NOUN|DOT",
        ],
        "minutes_to": [
            "<EDGE|FOR|TO|NEAR_DAY|WEEKDAY minute:TICK BEFORE at:TWELVE >!NOUN|DOT",
            "<AT|ABOUT minute:MINUTES BEFORE at:TWELVE >!NOUN|DOT",
        ],
        "minutes_from_half_past": ["minute:MINUTES sign:BEFORE|AFTER half:HALF_PAST at:TWELVE"],
        "hours_and_minutes": ["<INTO|FOR hours:NUM|FRACTION HOUR_LETTER >!NUM"],
        "at_the_latest": ["side:AT_THE_LATEST AT? x:time"],
        "same_time_on": ["day:day AT THIS|SAME TIME_WORD"],
        "nudge": ["sign:NUDGE AT amount:amount"],
        "nearest_weekday": ["name:weekday COMMA? THE? NEAREST _ anchor:day"],
        "that_period": ["IN|ON THAT|SAME unit:DAY_UNIT|WEEK_UNIT|MONTH_UNIT|YEAR_UNIT >!AS|OF|THE"],
        "by_unit": ["PER unit:MONTH_UNITS|WEEK_UNITS|DAY_UNITS|QUARTER_UNITS|YEAR_UNITS >!OF"],
        "every_unit": [
            "ALL n:count unit:ANY_UNIT|CLOCK_UNIT >!DASH",
            "ALL unit:DAY_UNITS|WEEKEND_UNITS",
            "times:TIMES_WORD IN THE? unit:UNIT",
        ],
        "the_period_a_year_earlier": ["YEAR_EARLIER_PERIOD"],
        "night_into_a_day": ["IN? THE? NIGHTS TO|AT THE? day:day"],
        "so_long": ["x:amount LONG"],
        "clock": ["at:HOUR|CLOCK DASH OCLOCK", "at:ONE OCLOCK minute:YY|TWO_FIGURES? >!QUANTITY"],
        "half_past": ["<AT|FOR|TO minute:QUARTER_OF at:TWELVE >!NOUN"],
        "hours_in_digits": ["pair:DAYS OCLOCK"],
        "part_of_the_day": ["<THAT part:MORNING"],
        "every_amount": ["ALL amount:amount"],
        "every_weekday": ["ALL names:plural_days"],
        "everyday_word": ["<MONTH THE ORD >EVENT|ID|TOPIC"],
        "term_counted_from": [
            "<!FOR INTO? amount:amount STARTING anchor:now",
            "INTO? amount:amount FROM anchor:now|near_day FROM_THEN_ON",
            "FROM anchor:now|near_day FROM_THEN_ON INTO amount:amount",
        ],
        "days_of_a_forecast": ["n:count DASH unit:DAY_UNIT|DAY_UNITS DASH >FORECAST"],
    },
)
