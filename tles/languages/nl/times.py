"""Dutch words for times of day and for series."""

from tles.languages.spelling import forms
from tles.program.names import WEEKDAYS

DAYS = ("maandag", "dinsdag", "woensdag", "donderdag", "vrijdag", "zaterdag", "zondag")
_HOURS = "enen tweeën drieën vieren vijven zessen zevenen achten negenen tienen elven twaalven"
_PARTS = {
    "morning": "ochtend/morgen/voormiddag",
    "afternoon": "middag/namiddag",
    "evening": "avond",
    "night": "nacht",
}

TIME_WORDS = {
    **{
        f"WEEKDAY_PART:{name} {part}": forms(day, endings)
        for name, day in zip(WEEKDAYS, DAYS, strict=True)
        for part, endings in _PARTS.items()
    },
    "NEAR_DAYPART:0 morning": "vanochtend, vanmorgen, deze morgen",
    "NEAR_DAYPART:0 afternoon": "vanmiddag",
    "NEAR_DAYPART:0 evening": "vnvnd, vanaaf, vanavond",
    "NEAR_DAYPART:0 night": "vannacht, komende nacht",
    "NEAR_DAYPART:1 morning": "morgenochtend, morgenvroeg",
    "NEAR_DAYPART:1 afternoon": "morgenmiddag",
    "NEAR_DAYPART:1 evening": "morgenavond",
    "NEAR_DAYPART:1 night": "morgennacht",
    "NEAR_DAYPART:-1 morning": forms("gister, gisteren", "ochtend/morgen"),
    "NEAR_DAYPART:-1 afternoon": "gistermiddag, gisterenmiddag",
    "NEAR_DAYPART:-1 evening": "gisteravond, gisterenavond",
    "NEAR_DAYPART:-1 night": "gisternacht, gisterennacht, afgelopen nacht",
    "DAYPART:morning": "ochtend, de morgen, 's ochtends, 's morgens, vroeg, voormiddag",
    "DAYPART:midday": "tussen de middag, lunchtijd, lunchpauze, middagpauze",
    "DAYPART:afternoon": "middag, namiddag, 's middags, na de middag",
    "DAYPART:evening": "avond, 's avonds",
    "DAYPART:night": "nacht, 's nachts",
    "MEAL:breakfast": "ontbijt, het ontbijt",
    "MEAL:lunch": "lunch, de lunch",
    "MEAL:dinner": "avondeten, het avondeten, diner",
    "WHILE": "bij",
    "UNKNOWN_TIME": "zonsopgang, zonsopkomst, zonsondergang, betaaldag, volle maan, schooltijd, "
    "sluitingstijd, bedtijd, schemering",
    "AMPM:am": "am",
    "CLOCK_CUE": "om",
    "OCLOCK": "uur, u",
    "HOUR_LETTER": "u",
    # "Na zessen", "tegen achten".
    **{f"HOUR_IN_THE_PLURAL:{hour}": word for hour, word in enumerate(_HOURS.split(), 1)},
    "NOON:midnight": "middernacht",
    "HALF_PAST:-30": "half",
    "HALF_PAST:15": "kwart over",
    "HALF_PAST:-15": "kwart voor",
    "HOUR_PART:15": "kwartier, kwartiertje",
    "HOUR_PART:30": "halfuur, halfuurtje",
    "MINUTES_SIDE:1": "over",
    "MINUTES_SIDE:-1": "voor",
    "TIME_WORD": "tijd, datum, tijdstip",
    "LEANS:am": "wekker, wek, opstaan, ontbijt, school, wakker",
    "LEANS:noon": "lunch, lunchen",
    "LEANS:pm": "avondeten, diner, borrel, film, concert, feest, feestje",
    "ADVERB": "'s ochtends, 's morgens, 's middags, 's avonds, 's nachts",
    "YET": "maar",
    "WHOLE": "hele, heel",
    "OFF_WORK:1": "na het werk, na werktijd",
    "OFF_WORK:-1": "voor werktijd",
    "ZONE:Europe/Amsterdam": "nederlandse tijd",
    "ZONE:Europe/Brussels": "belgische tijd",
    "HOUR_NEXT": "om",
    "MORNING:morning": "morgen",
    "CONJUNCTION": "dat",
    "DAYPART:daytime": "overdag",
    "DAYPART:dinner": "etenstijd",
    "NOON:12pm": "het middaguur",
}

SERIES_WORDS = {
    "EVERY": "elke, elk, iedere, ieder, om de, altijd, telkens",
    "EVERY_OTHER:2": "om de",
    "ALTERNATE:2": "andere",
    "PER": "per",
    "TIMES": "keer, maal",
    "TIMES_WORD:1": "eenmaal, eens",
    "TIMES_WORD:2": "tweemaal",
    "EXCEPT": "behalve, uitgezonderd, exclusief, zonder, met uitzondering van, maar niet",
    "ONLY": "alleen, enkel",
    "HOLIDAYS": "feestdagen",
    **{f"WEEKDAYS:{name}": forms(day, "en/s") for name, day in zip(WEEKDAYS, DAYS, strict=True)},
    "DAY_SET:workweek": "weekdag, doordeweekse dag",
    "DAY_SETS:workweek": "doordeweeks, weekdagen, doordeweekse dagen, werkdagen",
    "DAY_SET:weekend": "weekend",
    "DAY_SETS:weekend": "weekenden, weekends",
    **{
        f"FREQUENCY:{cycle}": forms(stems, "/e")
        for cycle, stems in {
            "day 1": "dagelijks",
            "week 1": "wekelijks",
            "week 2": "tweewekelijks",
            "month 1": "maandelijks",
            "month 2": "tweemaandelijks",
            "quarter 1": "driemaandelijks",
            "month 6": "halfjaarlijks",
            "year 1": "jaarlijks",
        }.items()
    },
}
