"""Dates that count from an earlier one, and follow-ups."""

_PERIODS = "WEEK_UNIT|WEEKEND_UNIT|MONTH_UNIT|QUARTER_UNIT|YEAR_UNIT"
# "Il giorno dopo" is whole, unless an event follows: "il giorno dopo la festa".
_NO_EVENT = ">!THE|OF|OWNER|A|HOLIDAY|NUM|NEAR_DAY|WEEKDAY"

ANCHOR_ORDERS = {
    "period_beside_the_anchor": [
        f"unit:{_PERIODS} ENSUING {_NO_EVENT}",
        f"<THE unit:{_PERIODS} sign:LATER|EARLIER|BARE_SIDE {_NO_EVENT}",
    ],
    "weekday_beside_the_anchor": [
        f"name:weekday ENSUING {_NO_EVENT}",
        f"<THE name:weekday sign:LATER|EARLIER|BARE_SIDE {_NO_EVENT}",
    ],
    "month_after_the_anchor": ["x:any_month|season ENSUING"],
    "next_daypart": [
        "part:DAYPART sign:ENSUING|PREVIOUS",
        f"THE part:DAYPART sign:LATER|EARLIER|BARE_SIDE {_NO_EVENT}",
    ],
    "amount_from_that": [
        "amount:amount sign:BARE_SIDE >EDGE|DOT|COMMA|AND|STOP|AT|PAST_TENSE",
        f"<EDGE|DOT amount:amount sign:BARE_SIDE {_NO_EVENT}",
    ],
    "days_away": [f"<THE DAY_UNIT n:LATER|EARLIER|BARE_SIDE {_NO_EVENT}"],
    "nudge": ["sign:NUDGE OF|IN amount:amount", "sign:NUDGE DASH? THE OF amount:amount"],
}
