"""Times of day and lengths in hours, which the same words may name: "deux heures", "2h"."""

from collections.abc import Mapping


def hour_words(numbers: Mapping[str, int]) -> dict[str, str]:
    """The kinds that say whether a number of hours is likelier a length or a time."""
    sizes = {"FEW_HOURS": range(1, 6), "MANY_HOURS": range(6, 24), "PM_HOUR": range(13, 24)}
    return {"ALL_HOURS": "24"} | {
        f"{kind}:{hour}": ", ".join(
            [str(hour), *(word for word in numbers if numbers[word] == hour)]
        )
        for kind, hours in sizes.items()
        for hour in hours
    }


NO_COUNT = ">!NOUN|MONTH|FAINT_MONTH|SHORT_MONTH"
_NO_AMOUNT = ">!MEASURE|UNIT|UNITS|CLOCK_UNIT|NIGHTS|TIMES|MONTH|FAINT_MONTH|SHORT_MONTH|THOUSAND"
_BOUNDS = "UNTIL|BEFORE|AFTER|STARTING|SINCE|BY|ON_OR_AFTER|ON_OR_BEFORE"
A_DAY = "NEAR_DAY|NEAR_DAYPART|WEEKDAY|WEEKDAYS|FAINT_WEEKDAY|MONTH|FAINT_MONTH|DATE|PAIR|DAYPART"
_HOURS = "HOUR_CLOCK_UNIT|HOUR_LETTER"
_MINUTES = "MINUTE_CLOCK_UNIT|LETTER?"


def spoken_clocks(*hours: str, minutes: str = "AND minute:MINUTES") -> dict[str, list[str]]:
    """Each way to say an hour, with each way to say its minutes after it."""

    def each(*rests: str) -> list[str]:
        return [f"{hour} {rest} half:AMPM? {_NO_AMOUNT}" for hour in hours for rest in rests]

    return {
        "half_past": each("minute:HALF_PAST", f"{minutes} {_MINUTES}"),
        "half_past_an_hour": each("AND HALF_UNIT"),
        "minutes_to": each(f"MINUS minute:MINUTES {_MINUTES}"),
    }


_ARTICLE_CUE = f"<{_BOUNDS}|FOR|ABOUT|{A_DAY}"
# Spanish, Italian and Portuguese name an hour by its article: "a las tres", "dopo le sei".
HOURS_BY_ARTICLE = (
    f"<CLOCK_CUE at:HOUR {_HOURS}?",
    f"<!BETWEEN|LASTS HOUR_ARTICLE at:HOUR {_HOURS}?",
    f"<FROM|TO|{A_DAY} at:TWELVE",
    "at:NOON",
)
ARTICLE_ORDERS = {
    "clock": [
        f"{_ARTICLE_CUE} HOUR_ARTICLE at:HOUR|DOT_CLOCK {NO_COUNT}",
        f"{_ARTICLE_CUE} HOUR_ARTICLE at:HOUR|DOT_CLOCK >STOP",
        f"<{_BOUNDS}|FOR HOUR_ARTICLE at:HOUR|DOT_CLOCK >OF|WORD",
        f"<!LASTS|THE HOUR_ARTICLE at:HOUR {_HOURS} >!OF|NEXT|LAST|BEFORE|AFTER",
        "<CLOCK_CUE at:HOUR|DOT_CLOCK >OF",
        f"<CLOCK_CUE at:HOUR minute:TWO_FIGURES|YY {_NO_AMOUNT}",
        # In words, "una de las dos" is one of the two.
        "<OF HOUR_ARTICLE at:DAY|DOT_CLOCK >!WORD|TOPIC|ID|EVENT|QUANTITY|NUM|NEXT|LAST",
        "<OF_THE_HOUR at:DAY|DOT_CLOCK >!WORD|TOPIC|ID|EVENT|QUANTITY|NUM|NEXT|LAST",
    ],
    "no_date": [
        "A OF_THE_HOUR DAY >!QUANTITY|TO|HOUR_LETTER",
        "A OF HOUR_ARTICLE DAY >!QUANTITY|TO|HOUR_LETTER",
    ],
    "about_then": ["HOUR_ARTICLE x:clock"],
    "hour_as_a_deadline": ["<FOR|TO HOUR_ARTICLE at:HOUR >EDGE|AT"],
    "bare_hour": ["HOUR_ARTICLE at:HOUR|DOT_CLOCK"],
    "clock_range": [
        f"BETWEEN HOUR_ARTICLE first:any_clock AND HOUR_ARTICLE last:any_clock {_NO_AMOUNT}",
    ],
}

TIME_ORDERS = {
    "clock": [
        # A few hours are a length in "pendant 2h", "un vol de 2h" and "2h de route".
        "<!LASTS|OF|FOR at:HOUR HOUR_LETTER >!OF|YY",
        f"<!LASTS|OF|FOR at:HOUR HOUR_LETTER minute:YY {_MINUTES} {_NO_AMOUNT}|OF",
        f"<HOUR_NEXT|TO|DASH|{_BOUNDS} <!LASTS|FOR at:HOUR HOUR_LETTER minute:YY? >OF",
        "<!LASTS at:MANY_HOURS HOUR_LETTER >!PER",
        f"<!LASTS at:MANY_HOURS HOUR_LETTER minute:YY {_MINUTES} {_NO_AMOUNT}",
        f"at:CLOCK|DOT_CLOCK {_HOURS}",
        # An hour that no day has.
        "<HOUR_NEXT at:YY HOUR_LETTER >EDGE|DOT",
        "<CLOCK_CUE at:YY >EDGE|DOT",
        "<HOUR_NEXT at:HOUR HOUR_CLOCK_UNIT",
        f"<{A_DAY} at:HOUR HOUR_CLOCK_UNIT >!OF",
        f"<FOR|OF|TO|AND|DASH|COMMA|EDGE|EVENT|{_BOUNDS} <!LASTS at:PM_HOUR HOUR_CLOCK_UNIT >!PER",
    ],
    "bare_hour": [
        f"at:HOUR {_HOURS}",
        "at:HOUR HOUR_LETTER minute:YY",
        "<FROM|BETWEEN|STARTING|CLOCK_CUE|LASTS|NEAR_DAY <!ON|IN|STOP|HAS at:HOUR|DOT_CLOCK",
    ],
    "time_in_the_night_before": ["NIGHTS FROM _ range_day|day TO _ day:day , time:time"],
    "hours_then_a_daypart": [
        "FROM|BETWEEN first:any_clock TO|UNTIL|AND last:any_clock _ part:DAYPART"
    ],
    "day_and_hours": ["day:near_day pair:HOURS >!NOUN"],
    "range_of_like_sides": [
        "FROM _ first:moment PLAIN_AT _ last:moment",
        "FROM|BETWEEN? _ first:day UNTIL|DASH _ last:moment",
        "FROM _ first:day PLAIN_AT _ last:moment",
        "BETWEEN _ first:day AND _ last:moment",
    ],
    # "Abierto las 24 horas el domingo" is not at midnight.
    "count_after_a_date": [
        f"<WORD|EDGE|BE HOUR_ARTICLE? ALL_HOURS {_HOURS} >EDGE|DOT|COMMA|IN|ON|WEEKDAY|NEAR_DAY"
    ],
    "two_ranges_of_hours": ["first:hours COMMA? AND last:hours"],
    "beside_a_meal": ["side:BEFORE|AFTER THE part:MEAL >!WORD|OF"],
    "about_then": ["ABOUT x:clock"],
    "hours_in_digits": ["<!LASTS FROM|BETWEEN? pair:HOURS HOUR_LETTER"],
    "clock_range": [
        "first:clock DASH|TO|UNTIL last:DOT_CLOCK >OF",
    ],
    "time_of_day": ["at:clock COMMA|BRACKET? TIME_WORD OF? zone:PLACE|ZONE BRACKET?"],
    "part_of_the_day": ["third:THIRD_OF _ part:DAYPART", "part:DAYPART third:THIRD_AFTER"],
    "small_hours": ["SMALL_HOURS"],
    "time_in_the_small_hours": [
        "at:any_clock _ SMALL_HOURS",
        f"SMALL_HOURS , at:any_clock {NO_COUNT}",
    ],
    "no_single_date": ["THIS SMALL_HOURS", "THIS SMALL_HOURS , time"],
    "same_day_then": [
        "SAME|THIS THE_DATE , scope:period|offset",
        "scope:yearlike|monthlike|weeklike _ SAME|THIS THE_DATE",
    ],
    "day_and_time": ["day:day , FOR|THE|OF|IN|ON|AT|DASH|SLASH|BRACKET _ time:daypart"],
    "last_or_next_days": ["unit:DAY_UNITS which:NEXT|COMING >!UNIT"],
    "everyday_word": ["<FOR <!FROM|UNTIL|TO TWELVE PLAIN_AT >NOON", "<FOR TWELVE >THIS"],
}

LENGTH_ORDERS = {
    "hours_and_minutes": [
        *(
            f"{before} hours:{size} HOUR_LETTER {minutes} {after}"
            for before, size, after in (
                ("<LASTS|INTO|AGO_FIRST|WITHIN|EVERY|NUDGE|MORE_THAN|LESS_THAN", "NUM", ">!YEAR"),
                ("<OF|FOR|PLUS|MINUS|SINCE", "FEW_HOURS", ">!YEAR"),
                ("<!HOUR_NEXT", "FEW_HOURS", ">BEFORE|AFTER|EARLIER|LATER|OF"),
                ("<!HOUR_NEXT", "NUM", ">AGO|PER|NEXT|LAST"),
                ("<NEXT|LAST", "NUM", ""),
            )
            for minutes in ("", f"minutes:MINUTES {_MINUTES}")
        ),
        "<LASTS|INTO|AGO_FIRST hours:NUM HOUR_CLOCK_UNIT minutes:TWO_FIGURES|YY >!NOUN",
    ],
    "parts_of_an_hour": [
        "<!HOUR_NEXT hours:count|A HOUR_CLOCK_UNIT minutes:HALF_PAST",
    ],
    "a_few_units": ["<INTO|AGO_FIRST n:FIFTEEN unit:DAY_UNITS >!BASIS|COMPLETE|OF"],
    "rate": ["amount APIECE THE? UNIT", "count TIMES APIECE THE? UNIT|CLOCK_UNIT"],
}
