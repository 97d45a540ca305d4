"""Polish words for times of day and for series."""

from tles.languages.pl.numbers import HOURS, hard, soft
from tles.languages.spelling import by_value, forms

_MORNING = "rano, rankiem, z rana, przed południem, przedpołudniem"
_AFTERNOON = "po południu, popołudniu, popołudniem"
_ZONES = {
    "Europe/Warsaw": "czasu polskiego, polskiego czasu, czasu warszawskiego, "
    "czasu środkowoeuropejskiego",
    "Europe/London": "czasu londyńskiego, czasu brytyjskiego",
    "Europe/Moscow": "czasu moskiewskiego",
    "Europe/Kyiv": "czasu kijowskiego",
    "America/New_York": "czasu nowojorskiego",
    "UTC": "czasu uniwersalnego, czasu utc",
    "CET": "cet",
}

TIME_WORDS = {
    "CLOCK_UNIT:hour": f"{forms('godzin', '/a/y/ę/ie/ach/ami/kę/ki')}, godz, godz., h",
    "CLOCK_UNIT:minute": f"{forms('minut', '/a/y/ę/ach/ami/kę')}, minucie, min, min.",
    "CLOCK_UNIT:second": f"{forms('sekund', '/a/y/ę/zie/ach/ami')}, sek, sek.",
    "HOUR_SIGN": "godzina, godziny, godzinę, godzinie, godzinach, godz, godz., g.",
    "AT_THE_HOUR": "godzinie",
    "HOUR_PART:15": "kwadrans, kwadranse, kwadransa, kwadransem, kwadransie, kwadransów",
    "HOUR_PART:30": hard("półgodzinn"),
    "HOUR_PART:60": hard("godzinn"),
    "HOUR_PART:90": hard("półtoragodzinn"),
    "HOUR_PART:120": hard("dwugodzinn"),
    "HOUR_PART:180": hard("trzygodzinn"),
    **by_value("HOUR_NAME", HOURS),
    "HOUR_CUE": "o, od, do, po, przed, około, ok., koło, między, pomiędzy, nie później niż, "
    "nie wcześniej niż, najwcześniej",
    "CLOCK_CUE": "o, budzik na, alarm na",
    "HALF_PAST:-30": "wpół do, w pół do",
    "SHARP": "punktualnie",
    "NOON:12pm": "w południe, w samo południe",
    "NOON:midnight": "o północy",
    # Also south and north.
    "FAINT_NOON:12pm": "południe, południa",
    "FAINT_NOON:midnight": "północ, północy, północą",
    "AMPM:am": "am",
    "DAY_OR_NIGHT:night": "w nocy, nad ranem",
    "OFF_WORK:1": "po pracy",
    "DAYPART:morning": f"{_MORNING}, rana, ranek, ranka, poranek, poranka, przedpołudnie",
    "DAYPART:midday": "w porze lunchu",
    "DAYPART:afternoon": f"{_AFTERNOON}, popołudnie, popołudnia",
    "DAYPART:evening": "wieczór, wieczoru, wieczora, wieczorem, wieczorkiem, pod wieczór",
    "DAYPART:night": "noc, nocy, nocą, w nocy",
    "WHEN_IN_THE_DAY:morning": _MORNING,
    "WHEN_IN_THE_DAY:afternoon": _AFTERNOON,
    "WHEN_IN_THE_DAY:evening": "wieczorem, wieczorkiem, pod wieczór",
    "WHEN_IN_THE_DAY:night": "nocą, w nocy",
    "NEAR_DAYPART:-1 night": forms("zeszłej, ostatniej, minionej, ubiegłej", " nocy"),
    "NEAR_DAYPART:-1 evening": forms("zeszłego, ostatniego", " wieczoru"),
    # "W sobotni wieczór".
    "WEEKDAY_ADJECTIVE:monday": hard("poniedziałkow"),
    "WEEKDAY_ADJECTIVE:tuesday": hard("wtorkow"),
    "WEEKDAY_ADJECTIVE:wednesday": hard("środow"),
    "WEEKDAY_ADJECTIVE:thursday": hard("czwartkow"),
    "WEEKDAY_ADJECTIVE:friday": hard("piątkow"),
    "WEEKDAY_ADJECTIVE:saturday": soft("sobotn"),
    "WEEKDAY_ADJECTIVE:sunday": hard("niedzieln"),
    "MEAL:breakfast": "śniadaniu, śniadaniem",
    "MEAL:lunch": "obiedzie, obiadem, lunchu, lunchem",
    "MEAL:dinner": "kolacji",
    "UNKNOWN_TIME": "świt, świtu, świcie, świtem, zmierzch, zmierzchu, zmroku, zmrokiem, "
    "wschodzie słońca, wschodem słońca, wschodu słońca, zachodzie słońca, zachodem słońca, "
    "zachodu słońca, wypłacie",
    "ZONE_NOUN": "czasu",
    "TIME_WORD": "pora, porze, porę, czas, czasie",
    "WHAT_TIME": "która godzina, o której",
    **{f"ZONE:{zone}": words for zone, words in _ZONES.items()},
}

SERIES_WORDS = {
    "EVERY": f"co, {hard('każd')}",
    "ONCE": "raz, jeden raz, 1 raz",
    "TIMES": "razy, powtórzeń, powtórzenia",
    "TIMES_WORD:2": "dwukrotnie",
    "TIMES_WORD:3": "trzykrotnie",
    "EXCEPT": "oprócz, prócz, z wyjątkiem, za wyjątkiem, poza, bez, z wyłączeniem, nie licząc",
    "ONLY": "tylko, wyłącznie",
    "HOLIDAYS": "świąt, świętami, dni świątecznych",
    "DAY_SET:workweek": "dzień powszedni",
    "DAY_SETS:workweek": "dni robocze, dni powszednie, dni powszednich",
    "DAY_SET:weekend": "weekend, weekendu, weekendem",
    "DAY_SETS:weekend": "weekendy, weekendów, weekendami",
    **{
        f"BY_THE_UNIT:{unit}": f"w podziale na {listed}, z podziałem na {listed}, "
        f"według {counted}, wg {counted}"
        for unit, (listed, counted) in {
            "day": ("dni", "dni"),
            "week": ("tygodnie", "tygodni"),
            "month": ("miesiące", "miesięcy"),
            "quarter": ("kwartały", "kwartałów"),
            "year": ("lata", "lat"),
        }.items()
    },
    "FREQUENCY:day 1": f"codziennie, {hard('codzienn')}",
    "FREQUENCY:week 1": f"cotygodniowo, {hard('cotygodniow')}",
    "FREQUENCY:month 1": f"comiesięcznie, {hard('comiesięczn')}",
    "FREQUENCY:quarter 1": "kwartalnie, cokwartalnie",
    "FREQUENCY:year 1": f"corocznie, {hard('coroczn')}",
    "DAYPARTS:morning": "rankami, porankami",
    "DAYPARTS:afternoon": "popołudniami",
    "DAYPARTS:evening": "wieczorami",
    "DAYPARTS:night": "nocami",
}
