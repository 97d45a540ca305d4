"""German words for times of day and for series."""

from tles.languages.spelling import forms
from tles.program.names import WEEKDAYS

DAYS = ("montag", "dienstag", "mittwoch", "donnerstag", "freitag", "samstag, sonnabend", "sonntag")
_PARTS = {
    "morning": "morgen/vormittag/früh",
    "midday": "mittag",
    "afternoon": "nachmittag",
    "evening": "abend",
    "night": "nacht",
}
_ENDINGS = "/e/en/er/es/em"

TIME_WORDS = {
    **{
        f"WEEKDAY_PART:{name} {part}": forms(day, endings)
        for name, day in zip(WEEKDAYS, DAYS, strict=True)
        for part, endings in _PARTS.items()
    },
    "NEAR_DAYPART:0 morning": "heute morgen, heut morgen, diesen morgen",
    "NEAR_DAYPART:-1 morning": "gestern morgen",
    "NEAR_DAYPART:-1 night": "letzte nacht, vergangene nacht, vergangenen nacht, letzten nacht",
    "DAYPART:morning": "am morgen, frühen morgen, morgens, früh, frühe, vormittag, vormittags, "
    "den morgen, zum morgen, gegen morgen, aller frühe",
    "DAYPART:midday": "mittag, mittags, mittagszeit, mittagspause, über mittag",
    "DAYPART:afternoon": "nachmittag, nachmittags",
    "DAYPART:evening": "abend, abends",
    "DAYPART:night": "nacht, nachts",
    "MEAL:breakfast": "frühstück",
    "MEAL:lunch": "mittagessen",
    "MEAL:dinner": "abendessen, abendbrot",
    "UNKNOWN_TIME": "sonnenaufgang, sonnenuntergang, morgengrauen, tagesanbruch, zahltag, "
    "vollmond, teezeit, essenszeit, einbruch der dunkelheit, dämmerung, schulschluss, "
    "ladenschluss, börsenschluss",
    "WHILE": "bei",
    "CLOCK_CUE": "um, so um",
    "OCLOCK": "uhr, h",
    "HOUR_LETTER": "h",
    "NOON:midnight": "mitternacht",
    "HALF_PAST:-30": "halb",
    "HALF_PAST:15": "viertel nach",
    "HALF_PAST:-15": "viertel vor, dreiviertel, drei viertel",
    "HOUR_PART:15": "viertelstunde, viertel stunde, viertelstündchen",
    "HOUR_PART:45": "dreiviertelstunde, dreiviertel stunde",
    "TIME_WORD": "zeit, zeitpunkt, uhrzeit",
    "AT_THE_LATEST:until": "spätestens, bis spätestens, spätestens bis",
    "ZONE:CET": "mez",
    "ZONE:CEST": "mesz",
    "LEANS:am": "wecker, weck, wecke, wecken, aufstehen, frühstück, schule",
    "LEANS:noon": "mittagessen, mittagspause",
    "LEANS:pm": "abendessen, kino, konzert, party, feier, theater",
    "ADVERB": "morgens, vormittags, mittags, nachmittags, abends, nachts",
    "YET": "aber",
    "WHOLE": "ganze, ganzen",
    "OFF_WORK:1": "nach der arbeit, nach feierabend",
    "OFF_WORK:-1": "vor der arbeit",
    "ONE:1": "ein",
    "QUARTER_OF:-45": "viertel",
    "ZONE:Europe/Berlin": "deutscher zeit, deutsche zeit",
    "ZONE:Europe/Vienna": "österreichischer zeit",
    "ZONE:Europe/Zurich": "schweizer zeit",
    "MORNING:morning": "morgen",
    "ALL": "alle",
    "DAYPART:dinner": "abendessenszeit",
    "DAYPART:breakfast": "frühstückszeit",
    "DAYPART:daytime": "tagsüber",
}

SERIES_WORDS = {
    "EVERY": "jeden, jede, jedes, jeder, jedem, immer, jeweils",
    "PER": "pro, je, nach",
    "TIMES": "mal, termine",
    **{
        f"TIMES_WORD:{n}": f"{stem}mal"
        for n, stem in enumerate(
            ["ein", "zwei", "drei", "vier", "fünf", "sechs", "sieben", "acht", "neun", "zehn"], 1
        )
    },
    "EXCEPT": "außer, ausgenommen, ohne, exklusive, mit ausnahme von, aber nicht",
    "ONLY": "nur",
    "HOLIDAYS": "feiertage, feiertagen, feiertags",
    **{f"WEEKDAYS:{name}": forms(day, "s/e/en") for name, day in zip(WEEKDAYS, DAYS, strict=True)},
    "DAY_SET:workweek": "wochentag",
    "DAY_SETS:workweek": "wochentags, werktags, wochentagen, unter der woche",
    "DAY_SET:weekend": "wochenende",
    "DAY_SETS:weekend": "wochenenden, wochenends",
    **{
        f"FREQUENCY:{cycle}": forms(stems, _ENDINGS)
        for cycle, stems in {
            "hour 1": "stündlich",
            "day 1": "täglich",
            "business_day 1": "werktäglich, arbeitstäglich",
            "week 1": "wöchentlich",
            "week 2": "zweiwöchentlich, vierzehntägig, vierzehntäglich, 14-tägig",
            "month 1": "monatlich",
            "quarter 1": "vierteljährlich, quartalsweise",
            "month 6": "halbjährlich",
            "year 1": "jährlich, alljährlich",
        }.items()
    },
}
