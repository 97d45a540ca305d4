"""Word orders that several languages share."""

from collections.abc import Mapping, Sequence

from tles.languages.kinds import Weight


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

# The kinds that `BOUNDS` uses.
BOUND_KINDS: dict[str, Weight] = {
    # After its date: "Montag frühestens".
    "AT_THE_EARLIEST": "inner",
    # "Más o menos", which before a length is "about" or "give or take".
    "ROUGHLY": "inner",
    # An edge that in a run of parts is a third: "Mitte bis Ende April".
    "FIRST_THIRD": "inner",
    "LAST_THIRD": "inner",
    # Between an article and its unit: "einer guten Stunde".
    "SIZED": "inner",
    # Between "ago" or "since" and a length: "vor nur drei Tagen".
    "MERELY": "inner",
    # The "no" of "pero no el lunes"; "nur nicht".
    "DENIED": "inner",
    "BUT_NOT": "inner",
    # "Ferien"; the "vacances" of "vacances de Noël".
    "DAYS_OFF": "core",
    # Periods and units whose dates are not known: "Schuljahr", "heures ouvrées".
    "UNKNOWN_PERIOD": "core",
    "UNKNOWN_UNITS": "core",
    # Words that no rule reads, and that bear on any date near them: "ungeraden Wochen".
    "UNKNOWN_DATE": "temporal",
}
_HEDGE = "MORE_THAN|LESS_THAN|AT_LEAST|AT_MOST"
_COUNTING = "AGO_FIRST|INTO|WITHIN|which"
_YEARS = "FISCAL_YEARS|YEARS|YEAR_MONTH|NUMBERS|DAYS|any_year"
_SCOPE = "DASH? _ x:period|any_month|any_year|season|bare_unit"
_EARLY, _LATE = "EARLY|FIRST_THIRD", "LATE|LAST_THIRD"
_LEFT_OUT = "time_of_day|faint_time|daypart"
_UNREAD = [
    # Lengths with no one number.
    f"SINCE AGO_FIRST? {_HEDGE} amount",
    "AT_LEAST amount STARTING _ point",
    f"{_COUNTING} ABOUT? DAY|SMALL|A COMMA|TO|UNTIL|OR amount",
    "AGO_FIRST|INTO|WITHIN ABOUT? SMALL count UNITS",
    "<!DAY_UNIT|THE|ON|MONTH|WEEKDAY|AT|ID SMALL COMMA amount AGO",
    "count UNTIL amount AGO",
    "amount OR count AGO",
    # Margins.
    "point|time , ROUGHLY amount",
    "EITHER_SIDE _ point|time",
    # Two dates that share their words.
    "THIS OR|AND _ NEXT|COMING|LAST UNIT",
    "NEXT|LAST OR|AND _ TWO_AWAY|THIS UNIT|weekday",
    "point OR THE weekday LATER",
    f"{_EARLY} OR|AND _ LAST_THIRD _ period|any_month|any_year|bare_unit",
    "monthlike|holiday|full_date AND|OR any_year >EDGE|DOT",
    "<!EVERY THE? ordinal AND|OR THE? ordinal weekday|WEEKDAYS|WEEK_UNIT|WEEKEND_UNIT OF|IN THE? "
    "bare_unit|monthlike|any_month",
    "FROM|BETWEEN? _ ordinal AND|OR|TO|UNTIL|SLASH|DASH _ ordinal "
    "QUARTER_UNIT|QUARTER_UNITS|HALF_YEAR|CENTURY_UNIT|CENTURY_UNITS _ any_year|yearlike?",
    "THE? ordinal WEEK_UNIT|MONTH_UNIT BEFORE|AFTER _ point",
    "THE? ordinal UNKNOWN_DATE",
    "AFTER|ON_OR_AFTER _ range_day COMMA? AND|YET? BEFORE|ON_OR_BEFORE|BY|BEFORE_OR_FOR _ "
    "calendar_date",
    # Hours and parts that are left out.
    f"when COMMA? EXCEPT|BUT_NOT _ {_LEFT_OUT}",
    f"when COMMA? YET DENIED FOR? _ {_LEFT_OUT}",
    "period COMMA? EXCEPT|BUT_NOT _ ordinal UNIT >!OF",
    "series COMMA? EXCEPT|BUT_NOT|IN _ DAYS_OFF|UNKNOWN_PERIOD >!OF",
    # A part, or a second part of the day, that comes after its date.
    f"period COMMA? ABOUT|BY|FOR? _ {_EARLY}|MID|{_LATE} >EDGE|DOT",
    "when OR|AND DASH? FOR? _ daypart >EDGE|DOT|COMMA",
    "WEEKDAY DASH OR|AND|UNTIL WEEKDAY_PART",
    # Dates that are not pinned down.
    "EVERY _ EDGE_WORD",
    "count WEEKDAYS PER|IN THE? MONTH_UNIT|YEAR_UNIT >!MONTH|FAINT_MONTH|NUM",
    "A SIZED? weekday|WEEKDAYS|WEEKEND_UNIT IN|OF _ monthlike|any_month",
    "ANNIVERSARY OF _ full_date",
    "which|START|END|EARLY|MID|LATE _ UNKNOWN_PERIOD",
    "<IN|UNTIL|SINCE|BEFORE|AFTER|STARTING|OVER|BY THE? UNKNOWN_PERIOD",
    f"UNKNOWN_PERIOD|SEASON_WORD _ {_YEARS}",
    f"{_COUNTING} {_HEDGE}? count|A UNKNOWN_UNITS",
    "count|A UNKNOWN_UNITS AGO|HENCE",
    "count UNKNOWN_UNITS BEFORE|AFTER|FROM|STARTING _ point",
]
# Bounds, margins and runs of parts, and what is refused because it would be read only in part.
BOUNDS = {
    "open_range": [
        "x:point COMMA? side:AT_THE_EARLIEST >EDGE|DOT|COMMA",
        "side:UNTIL AT_LEAST _ x:point|any_year",
    ],
    "since": ["SINCE AT_LEAST _ x:point|any_year"],
    "ago": ["AGO_FIRST MERELY amount:amount >!OF|FOR|BEFORE|UNTIL|BETWEEN"],
    "since_an_amount_ago": ["SINCE MERELY amount:amount >!AGO"],
    "ahead": ["INTO BY amount:amount"],
    "at_least_so_far_ahead": ["INTO ON_OR_AFTER amount:amount"],
    "at_least_so_long_ago": ["AGO_FIRST amount:open_amount"],
    "within": [
        "WITHIN AT_MOST|LESS_THAN amount:amount >!OF",
        "WITHIN AT_MOST|LESS_THAN amount:amount OF|FROM|AFTER _ anchor:point",
    ],
    "counted_units": ["A SIZED unit:UNIT|CLOCK_UNIT"],
    "and_a_half": ["A SIZED HALF_UNIT DASH? unit:UNIT|CLOCK_UNIT"],
    "two_parts": [
        f"FROM? THE? first:{_EARLY}|MID DASH? TO|UNTIL|DASH _ last:MID|{_LATE} {_SCOPE}",
        f"BETWEEN THE? first:{_EARLY}|MID AND _ last:MID|{_LATE} {_SCOPE}",
        f"first:{_EARLY} SLASH|OR|AND? _ last:MID {_SCOPE}",
        f"first:MID SLASH|OR|AND? _ last:{_LATE} {_SCOPE}",
    ],
    "this_one_and_the_next": [
        "THIS either:OR _ NEXT|COMING name:weekday",
        "THIS AND _ NEXT|COMING name:weekday",
    ],
    # After a day, "but not Monday" only says which day is meant.
    "except_weekdays": [
        f"<UNIT|UNITS|NEXT|MONTH|CURRENT COMMA? {but_not} _ names:weekday_set >!DAY|DIGIT_ORD"
        for but_not in ("YET DENIED", "BUT_NOT")
    ],
    "week_range": [
        "FROM? _ first:ordinal TO|UNTIL|DASH _ last:ordinal unit:QUARTER_UNIT|QUARTER_UNITS , "
        "year:yearlike|any_year?"
    ],
    "anniversary": ["THE? n:ordinal ANNIVERSARY OF _ x:full_date"],
    "this_day_then": ["THIS DAY_UNIT IN scope:any_year"],
    "year_then_month": ["x:season OF? scope:year_offset"],
    # A birthday.
    "everyday_word": ["<OWNER ordinal ANNIVERSARY OF?"],
    "no_single_date": _UNREAD,
}

_PERIODS = "WEEK_UNIT|WEEKEND_UNIT|MONTH_UNIT|QUARTER_UNIT|YEAR_UNIT"
# German and Dutch.
GERMANIC = merged(
    CONTINENTAL,
    BOUNDS,
    {
        "hours_and_minutes": [
            "<INTO|AGO_FIRST hours:NUM HOUR_CLOCK_UNIT minutes:TWO_FIGURES|YY >EDGE|DOT|COMMA"
        ],
        "ahead_whatever_follows": ["INTO amount:amount AGO", "INTO amount:amount >OF"],
        "round_year_and_more": ["whole:ROUND_YEAR AND? rest:SMALL >!QUANTITY|MONTH|FAINT_MONTH"],
        "decade": ["YEAR_UNITS n:YY|TWO_FIGURES|SHORT_YEAR >!QUANTITY"],
        "weekday_of_a_week": ["scope:weeklike , name:weekday DAYPART"],
        "everyday_word": [
            # "In zwei Wochen mindestens doppelt so viele".
            "<ANY_UNIT|CLOCK_UNIT AT_LEAST|AT_MOST >WORD|ABOUT|THE",
            "<WEEK_UNIT|WEEK_WORD|UNITS|OCLOCK|CLOCK|HOUR|DAYPART|NEAR_DAY ALSO_A_WORD "
            ">!CLOCK|HOUR|DAYPART|AND|OR|DASH|UNTIL",
            "<WORD|STOP|THE|FUTURE_TENSE|PRESENT_TENSE <!ON ALSO_A_WORD >!DOT|DAY|PAIR|DATE|DASH",
        ],
        # Alone, "morgen" is tomorrow: "kun je dit morgen doen".
        "part_of_the_day": [
            "<WEEKDAY|NEAR_DAY|MONTH|SAME|EARLY|LATE part:MORNING",
            "third:FIRST_THIRD|LAST_THIRD _ part:DAYPART",
        ],
        "no_single_date": ["NEAR_DAYPART|WEEKDAY_PART LATE >EDGE|DOT|COMMA"],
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
