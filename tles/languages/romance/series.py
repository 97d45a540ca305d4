"""Lists and series."""

_NO_DATE = ">!DAY|DAYWORD|DIGIT_ORD"

SERIES_ORDERS = {
    "every_unit": [
        "times:TIMES_WORD APIECE THE? unit:UNIT|CLOCK_UNIT",
        "A? unit:UNIT|CLOCK_UNIT n:ONE_IN",
        "unit:UNITS n:ONE_IN",
        "<PLURAL_THE unit:BUSINESS_DAY_UNITS >AT|FROM|BETWEEN|CLOCK|HOUR",
        "FROM count IN n:count unit:UNITS|CLOCK_UNIT",
    ],
    "frequency": ["<EVENT word:FREQUENT >!OF"],
    "every_weekday": [
        "A|EVERY? names:weekday_set n:ONE_IN",
        "EVERY DAY_UNITS names:weekday_set",
        "EVERY n:count names:weekday_set",
    ],
    "plural_after_a_preposition": [f"<PLURAL_THE names:WEEKDAY|WEEKDAYS {_NO_DATE}"],
    "weekdays_in_the_plural": [
        f"<PLURAL_THE names:plural_days {_NO_DATE}",
        f"PLURAL_THE DAY_UNITS names:weekday_set {_NO_DATE}",
    ],
    "every_daypart": [
        "EVERY n:ALTERNATE? part:DAYPARTS",
        "EVERY|PLURAL_THE names:weekday_set , FOR? _ part:DAYPARTS",
        "<PLURAL_THE names:weekday_set , FOR? _ part:DAYPART",
    ],
    "nth_days": [
        "<EVERY|PLURAL_THE n:DAY|day_numbers >!QUANTITY|UNIT|WORD",
        "DAY_UNITS n:DAY|day_numbers >!QUANTITY|UNIT",
        "DAY_UNIT n:day_numbers >!QUANTITY|UNIT",
    ],
    "placed_in_a_cycle": ["EVERY place:placing OF THE? unit:UNIT"],
    "except_weekdays": ["EXCEPT _ DAY_UNITS names:weekday_set", "names:weekday_set EXCLUDED"],
    "except_days_off": [
        "EXCEPT _ DAY_SETS|DAY_SET AND|OR _ HOLIDAYS",
        "ONLY _ BUSINESS_DAY_UNITS",
    ],
    "listed_weekdays": ["days:weekday_list which:NEXT|LAST|COMING >!UNIT"],
    "listed_days": [
        "DAY_UNIT|DAY_UNITS days:day_numbers OF? month:month , year:year_number?",
        "DAY_UNIT|DAY_UNITS days:day_numbers >!NOUN|MONTH|FAINT_MONTH|SHORT_MONTH",
    ],
    "weekdays_away": [
        "AGO_FIRST n:count name:WEEKDAYS|WEEKDAY",
        "forward:INTO n:count name:WEEKDAY",
        "n:count name:WEEKDAY AGO",
    ],
    "next_or_last_weekdays": [
        f"{counted} >!OF|IN|BEFORE|AFTER"
        for counted in (
            "which:NEXT|LAST n:count name:WEEKDAY",
            "<PLURAL_THE|THE n:TWELVE|SMALL which:NEXT|LAST name:WEEKDAYS",
            "<PLURAL_THE n:TWELVE|SMALL which:NEXT|LAST name:WEEKDAY",
            "PLURAL_THE n:TWELVE|SMALL name:WEEKDAY|WEEKDAYS which:NEXT|COMING",
        )
    ],
    "no_single_date": ["which count WEEKDAY", "count which WEEKDAY|WEEKDAYS"],
    "weekends_away": ["AGO_FIRST n:count WEEKEND_UNITS"],
}
