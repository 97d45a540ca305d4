"""German."""

from tles.languages.de.bounds import BOUND_WORDS
from tles.languages.de.orders import ORDERS
from tles.languages.de.prose import FUTURE_VERB, PAST_VERB, PROSE
from tles.languages.de.sentences import SENTENCE_WORDS
from tles.languages.de.times import DAYS, SERIES_WORDS, TIME_WORDS
from tles.languages.language import Language
from tles.languages.orders import BOUND_KINDS
from tles.languages.spelling import (
    by_value,
    day_numerals,
    forms,
    inflected,
    joined,
    numbered,
    under,
)
from tles.program.names import MONTHS, WEEKDAYS

_PLAIN_LETTERS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})
_ADJECTIVE = "e/en/er/es/em"


def _also_without_umlauts(spellings: str) -> str:
    plain = (word.translate(_PLAIN_LETTERS) for word in spellings.split(", ") if not word.isascii())
    return ", ".join((spellings, *plain))


def _declined(stems: str) -> str:
    return forms(stems, _ADJECTIVE)


_SMALL = numbered(
    "eins, zwei/zwo, drei, vier, fünf/fuenf, sechs, sieben, acht, neun, zehn, elf, zwölf/zwoelf, "
    "dreizehn, vierzehn, fünfzehn/fuenfzehn, sechzehn, siebzehn, achtzehn, neunzehn"
)
_TENS = numbered(
    "zwanzig, dreißig/dreissig, vierzig, fünfzig, sechzig, siebzig, achtzig, neunzig", 20, 10
)
_ONES = numbered("ein, zwei, drei, vier, fünf, sechs, sieben, acht, neun")
_BELOW_100 = _SMALL | _TENS | joined(_ONES, "und", _TENS)
_ROUND = {"hundert": 100, "einhundert": 100, "neunzehnhundert": 1900, "zweitausend": 2000}
_ORDINAL_STEMS = numbered(
    "erst, zweit, dritt, viert, fünft/fuenft, sechst, siebt/siebent, acht, neunt, zehnt, elft, "
    "zwölft/zwoelft, dreizehnt, vierzehnt, fünfzehnt, sechzehnt, siebzehnt, achtzehnt, neunzehnt"
) | inflected({word: n for word, n in under(32, _BELOW_100).items() if n > 19}, "st")
_MONTHS = "januar februar märz april mai juni juli august september oktober november dezember"
# "Fr" and "So" are also other words.
_PLAINLY_SHORT = (", mo", ", di", ", mi", ", do", "", ", sa", "")

_WORDS = {
    # Small words
    "THE": "der, die, das, den, dem, des, am, im, vom, zum, zur, in der",
    "A": "ein, eine, einem, einen, einer, eines, nem, ner",
    "OF": "des, der, von, vom",
    "IN": "in, im, in der, während, im laufe, im verlauf",
    "ON": "am, an",
    "AT": "um, zu, zum, zur, gegen, so um",
    "AS": "wie",
    "SUFFIX": "st, nd, rd, th, te, ten, ter, tes, ste, sten, ster",
    "AND": "und, u.",
    "OR": "oder, bzw, bzw., sonst, ansonsten",
    "FOR": "für, fürs",
    "BY": "spätestens, bis spätestens, spätestens bis, bis spätestens zum, spätestens bis zum",
    "FROM": "von, vom, gerechnet ab, gerechnet von, gerechnet vom",
    "TO": "zum, auf",
    "BETWEEN": "zwischen, zw.",
    "OVER": "über, übers",
    "INTO": "in",
    "WITHIN": "innerhalb, innerhalb von, binnen, innert",
    "ABOUT": "etwa, ungefähr, circa, ca, ca., rund, genau, gut, knapp, fast, gegen, exakt, "
    "so gegen, etwas mehr als, etwas über, etwas weniger als, nicht ganz",
    "VAGUE": "vielen, viele",
    "VAGUE:3": "paar, einigen, einige, wenigen, wenige",
    "VAGUE:4": "mehreren, mehrere",
    "THAT": "jenem, jener, jenen, besagtem, besagten",
    "LONG": "lang",
    "OLD": "alt, alte, alten, alter",
    # Numbers
    "DAY_NUMERAL": day_numerals({}),
    "ROUND_YEAR:2000": "zweitausend",
    "ROUND_YEAR:1900": "neunzehnhundert",
    **by_value("AND_A_HALF", inflected(under(13, _SMALL), "einhalb")),
    "AND_A_HALF:1": "anderthalb, eineinhalb",
    "DECADE:2000": "nullerjahre, nullerjahren",
    "COUPLE:2": "beiden",
    "COUPLE:12": "dutzend",
    "PENULTIMATE:-2": _declined("vorletzt, zweitletzt"),
    "PENULTIMATE:-3": _declined("drittletzt"),
    **{
        f"DECADE:{1900 + n}": forms(tens, "er jahre/er jahren/erjahre/erjahren/ern")
        + ", "
        + forms(f"{n}er, 19{n}er", " jahre/ jahren/n")
        for tens, n in _TENS.items()
        if n > 40
    },
    **{f"DECADE:{n}": forms(f"{n}er", " jahre/ jahren/n") for n in (1920, 1930, 1940, 2010, 2020)},
    # Units
    "UNIT:day": "tag, tages, kalendertag",
    "UNITS:day": "tg, tage, tagen, kalendertage, kalendertagen",
    "UNIT:business_day": "werktag, arbeitstag, geschäftstag, bankarbeitstag, handelstag, "
    "börsentag, banktag",
    "UNITS:business_day": forms(
        "werktag, arbeitstag, geschäftstag, bankarbeitstag, handelstag, börsentag, banktag", "e/en"
    ),
    "UNIT:week": "woche, kalenderwoche, woch",
    "UNITS:week": "wochen, kalenderwochen",
    "UNIT:workweek": "arbeitswoche",
    "UNIT:weekend": "wochenende, wochenendes, we",
    "UNITS:weekend": "wochenenden",
    "UNIT:month": "monat, monats, monates, kalendermonat",
    "UNITS:month": "monate, monaten, kalendermonate, kalendermonaten",
    "UNIT:quarter": "quartal, quartals, vierteljahr",
    "UNITS:quarter": "quartale, quartalen",
    "UNIT:half": "hälfte, " + _declined("halb"),
    "HALF_YEAR:half": "halbjahr, halbjahres, halbjahrs, jahreshälfte, hj",
    "HALF_MONTH": "monatshälfte",
    "UNIT:year": "jahr, jahres, jahrs, jahre",
    "UNITS:year": "jahre, jahren",
    "UNIT:decade": "jahrzehnt, jahrzehnts",
    "UNITS:decade": "jahrzehnte, jahrzehnten",
    "UNIT:century": "jahrhundert, jahrhunderts, jh",
    "UNITS:century": "jahrhunderte, jahrhunderten",
    "NIGHTS": "nacht, nächte, nächten, übernachtung, übernachtungen",
    "PERIOD": "zeitraum, zeitraums, periode",
    "CLOCK_UNIT:hour": "stunde, stunden, std, std., stündchen",
    "CLOCK_UNIT:minute": "minute, minuten, min",
    "CLOCK_UNIT:second": "sekunde, sekunden",
    "PART_LETTER:half": "hj",
    "WEEK_SIGN:week": "kalenderwoche",
    "BASIS:fiscal": _declined("fiskalisch"),
    "FISCAL_YEAR:fiscal": forms(
        "geschäftsjahr, wirtschaftsjahr, fiskaljahr, finanzjahr, haushaltsjahr", "/es/s"
    )
    + ", gj, wj",
    "FISCAL_YEAR:calendar": forms("kalenderjahr, steuerjahr", "/es/s") + ", kj",
    "COMPLETE": _declined("voll, vollständig, abgeschlossen, ganz, komplett, gesamt"),
    "SEASON:spring": "frühling, frühjahr",
    "SEASON:summer": "sommer",
    "SEASON:autumn": "herbst",
    "SEASON:winter": "winter",
    "SEASON_WORD": "saison",
    "ERA:BC": "v. chr., v chr, vor christus",
    "ERA:AD": "n. chr., n chr, nach christus",
    "YEAR_WORD:year -1": "vorjahr, vorjahres, vorjahrs, v. j., v. js.",
    "YEAR_WORD:year 0": "heuer, gesamtjahr, d. j., dieses jahrs, d. js., ds. js.",
    "YEAR_WORD:year 1": "folgejahr, folgejahres",
    "MONTH_WORD:month -1": "vormonat, vormonats",
    "MONTH_WORD:month 1": "folgemonat, folgemonats",
    "WEEK_WORD:week -1": "vorwoche",
    "WEEK_WORD:week 1": "folgewoche",
    "PERIOD_WORD:quarter -1": "vorquartal, vorquartals",
    "PERIOD_WORD:quarter 1": "folgequartal, folgequartals",
    "YEAR_EARLIER:month": "vorjahresmonat",
    "YEAR_EARLIER:quarter": "vorjahresquartal",
    "YEAR_EARLIER_PERIOD": forms("vorjahres", "zeitraum/zeitraums/periode/wert/niveau"),
    "YEAR_EARLIER:week": "vorjahreswoche",
    **{
        f"EDGE_WORD:{unit} {side}": forms(stem, endings)
        for unit, stem in (
            ("year", "jahres"),
            ("quarter", "quartals"),
            ("month", "monats"),
            ("half", "halbjahres"),
        )
        for side, endings in (
            ("start", "anfang/beginn/start/erster/ersten"),
            ("end", "ende/schluss/wechsel/ultimo/letzten"),
        )
    },
    "MIDDLE_WORD:year": "jahresmitte",
    "MIDDLE_WORD:month": "monatsmitte",
    "MIDDLE_WORD:week": "wochenmitte",
    "EDGE_WORD:week start": "wochenanfang, wochenbeginn, wochenstart",
    # Months and weekdays beyond Babel's; faint ones are also names
    "FAINT": "august",
    "MONTH:january": "jänner",
    "MONTH:february": "feber",
    "MONTH:march": "märz",
    "MONTH:june": "juno",
    "MONTH:july": "julei",
    "SHORT_MONTH:february": "febr",
    "SHORT_MONTH:march": "mär, mrz",
    "SHORT_MONTH:june": "jun",
    "SHORT_MONTH:july": "jul",
    "SHORT_MONTH:september": "sep",
    "SHORT_MONTH:october": "oct",
    "SHORT_MONTH:december": "dec",
    **{
        f"MONTH_PART:{name} {unit}": forms(month, ending)
        for name, month in zip(MONTHS, _MONTHS.split(), strict=True)
        for unit, ending in (("week", "woche"), ("weekend", "wochenende"), ("half", "hälfte"))
    },
    "SHORT_WEEKDAY:monday": "mon",
    "SHORT_WEEKDAY:thursday": "don",
    "SHORT_WEEKDAY:friday": "fre",
    **{
        f"WEEKDAY:{name}": day + short
        for name, day, short in zip(WEEKDAYS, DAYS, _PLAINLY_SHORT, strict=True)
    },
    # Near days
    "NEAR_DAY:0": "heute, heut, " + forms("heutig", "e/en/er/es/e tag/en tag/em datum"),
    "NEAR_DAY:1": "morgn, morgen, " + forms("morgig", "e/en/er/es/e tag/en tag"),
    "NEAR_DAY:2": "übermorgen",
    "NEAR_DAY:3": "überübermorgen",
    "NEAR_DAY:-1": "gestan, gestern, " + forms("gestrig", "e/en/er/es/e tag/en tag"),
    "NEAR_DAY:-2": "vorgestern",
    "NEAR_DAY:-3": "vorvorgestern",
    "NOW": "jetzt, sofort, nun, dato",
    "DAYS_AWAY:-1": "vortag, vorabend, tags zuvor",
    "DAYS_AWAY:1": "folgetag, tags darauf",
    "LEAP_DAY": "schalttag",
    # Directions
    "THIS:0": _declined("dies"),
    "CURRENT:0": _declined("laufend, aktuell, jetzig"),
    "NEXT:1": _declined("nächst, folgend, darauffolgend") + ", nä., nächst., nächst",
    "COMING:coming": _declined("kommend"),
    "LAST:-1": _declined(
        "letzt, vergangen, vorig, vorherig, vorangegangen, abgelaufen, zurückliegend"
    ),
    "PREVIOUS": _declined("vorherig, vorangegangen"),
    "TWO_AWAY:1": _declined("übernächst"),
    "TWO_AWAY:-1": _declined("vorletzt, vorvergangen"),
    "ROLLING:-1": _declined("rollierend, gleitend"),
    "FINAL": _declined("letzt"),
    "SAME": _declined("gleich")
    + ", dasselbe, derselben, desselben, selben, selbe, derselbe, dieselbe, denselben, demselben",
    "AGO_FIRST:-1": "vor",
    "AGO": "her, zurück",
    "LATER": "später, danach, darauf, drauf",
    "EARLIER": "früher, zuvor, vorher, davor",
    "BEFORE:-1": "vor, vorm, früher als",
    "AFTER:1": "nach, später als",
    "ENSUING": _declined("folgend, darauffolgend"),
    "NEAREST": "am nächsten an, am nächsten zu, am nächsten zum, am nächsten am",
    "HALFWAY": "in der mitte, genau in der mitte, auf halbem weg",
    "NUDGE:1": "verschiebe es, verschieb es, verschiebe das, verschieb das",
    "PLUS:1": "plus, zuzüglich",
    "MINUS:-1": "minus, abzüglich",
    "SINCE": "seit, seit spätestens, spätestens seit",
    "UNTIL:until": "bis, bis einschließlich, bis einschl., bis inkl., bis inklusive, bis und mit",
    "STARTING:from": "ab, beginnend, beginnend mit, mit wirkung vom, mit wirkung zum",
    "STARTING_ON": "mit anreise",
    "ENDING": "endend, endend am, endet",
    "AS_OF": "per, stichtag",
    "FROM_THEN_ON:from": "an",
    "START:start": "beginn, anfang des, anfang der, start",
    "END:end": "ende, ultimo",
    "EARLY:early": "anfang, frühen, früher, eher anfang",
    "MID:mid": "mitte",
    "LATE:late": "gegen ende, späten, später, spät, späteren, eher gegen ende",
    "COURSE": "im laufe, im verlauf",
    "REST": "rest, " + _declined("restlich, verbleibend"),
    "SO_FAR": "bisher, bislang, bis dato, " + _declined("bisherig"),
    "CLOSE": "geschäftsschluss, feierabend, dienstschluss, büroschluss, tagesende",
    "NET": "netto, zahlungsziel",
    "WITHOUT_TODAY:0": "ohne heute, heute ausgenommen, exklusive heute, außer heute",
    "WITH_TODAY:1": "einschließlich heute, inklusive heute, inkl. heute",
    "WITHOUT_THIS": "ohne den laufenden, ohne die laufende, ohne das laufende, "
    "ohne den aktuellen, ohne die aktuelle",
    # Times and questions
    "WHAT_TIME": "wie spät, wie viel uhr, wieviel uhr",
    "IS_IT": "ist, ist es, war, sind, sind es, noch, fällt, liegen, hat, bleiben",
    "HOW_MANY": "wie viele, wieviele, wie viel, anzahl der",
    "HOW_LONG": "wie lange",
    "WHAT_DAY": "welcher tag, welchen tag, was für ein tag",
    "WHAT_FIELD:weekday": "welcher wochentag, welchen wochentag, was für ein wochentag",
    "WHAT_FIELD:iso_week": "welche kalenderwoche, welche kw, welcher kalenderwoche, welcher kw",
    "DEADLINE": "spätestens, frist, fällig, zahlbar",
    # Holidays
    "HOLIDAY:new_year": "neujahr, neujahrstag",
    "HOLIDAY:new_years_eve": "silvester, sylvester, silvesterabend, silvesternacht",
    "HOLIDAY:epiphany": "heilige drei könige, heiligen drei könige, dreikönigstag, dreikönig",
    "HOLIDAY:candlemas": "lichtmess, mariä lichtmess",
    "HOLIDAY:valentines_day": "valentinstag",
    "HOLIDAY:fat_thursday": "weiberfastnacht, altweiber, weiberfasching",
    "HOLIDAY:carnival_monday": "rosenmontag",
    "HOLIDAY:mardi_gras": "faschingsdienstag, fastnachtsdienstag, karnevalsdienstag, "
    "veilchendienstag, fastnacht",
    "HOLIDAY:ash_wednesday": "aschermittwoch",
    "HOLIDAY:womens_day": "frauentag, weltfrauentag",
    "HOLIDAY:palm_sunday": "palmsonntag",
    "HOLIDAY:maundy_thursday": "gründonnerstag",
    "HOLIDAY:good_friday": "karfreitag",
    "HOLIDAY:holy_saturday": "karsamstag, ostersamstag",
    "HOLIDAY:easter": "ostern, ostersonntag, osterfest",
    "HOLIDAY:easter_monday": "ostermontag",
    "HOLIDAY:may_day": "tag der arbeit, maifeiertag",
    "HOLIDAY:mothers_day": "muttertag",
    "HOLIDAY:fathers_day": "vatertag, herrentag",
    "HOLIDAY:ascension": "christi himmelfahrt, himmelfahrt, himmelfahrtstag",
    "FAINT_HOLIDAY:ascension": "auffahrt",
    "HOLIDAY:pentecost": "pfingsten, pfingstsonntag",
    "HOLIDAY:whit_monday": "pfingstmontag",
    "HOLIDAY:corpus_christi": "fronleichnam",
    "HOLIDAY:st_johns_day": "johannistag",
    "HOLIDAY:assumption": "mariä himmelfahrt",
    "HOLIDAY:german_unity_day": "tag der deutschen einheit, tag der einheit",
    "HOLIDAY:reformation_day": "reformationstag",
    "HOLIDAY:all_saints_day": "allerheiligen",
    "HOLIDAY:all_souls_day": "allerseelen",
    "HOLIDAY:st_martins_day": "martinstag, sankt martin",
    "HOLIDAY:repentance_day": "buß- und bettag",
    **{
        f"HOLIDAY:{name}_advent": forms(
            f"{n}., {stem}e, {stem}en, {stem}er", " advent/ adventssonntag"
        )
        for n, (name, stem) in enumerate(
            (("first", "erst"), ("second", "zweit"), ("third", "dritt"), ("fourth", "viert")), 1
        )
    },
    "HOLIDAY:st_nicholas_day": "nikolaustag",
    "FAINT_HOLIDAY:st_nicholas_day": "nikolaus",
    "HOLIDAY:immaculate_conception": "mariä empfängnis",
    "HOLIDAY:christmas_eve": "heiligabend, heiligen abend, heiliger abend, heilig abend, "
    "weihnachtsabend",
    "HOLIDAY:christmas": "weihnachten, weihnachtstag, christtag, "
    + forms("1., erste, ersten, erster", " weihnachtstag/ weihnachtsfeiertag"),
    "HOLIDAY:boxing_day": "stephanstag, stefanitag, "
    + forms("2., zweite, zweiten, zweiter", " weihnachtstag/ weihnachtsfeiertag"),
    "HOLIDAY:st_peter_and_paul": "peter und paul",
    "HOLIDAY:walpurgis_night": "walpurgisnacht",
    "HOLIDAY:childrens_day": "kindertag",
    "HOLIDAY:swiss_national_day": "bundesfeier, bundesfeiertag, schweizer nationalfeiertag",
    "HOLIDAY:augsburg_peace_festival": "friedensfest",
    "HOLIDAY:nativity_of_mary": "mariä geburt",
    "HOLIDAY:michaelmas": "michaelistag, michaelstag",
    "HOLIDAY:st_barbaras_day": "barbaratag",
    "HOLIDAY:harvest_festival": "erntedank, erntedankfest",
    "HOLIDAY:day_of_mourning": "volkstrauertag",
    "HOLIDAY:sunday_of_the_dead": "totensonntag, ewigkeitssonntag",
    "HOLIDAY:trinity_sunday": "trinitatis, dreifaltigkeitssonntag",
    "HOLIDAY:passover": "pessach",
    "HOLIDAY:eid_al_fitr": "zuckerfest",
    "HOLIDAY:eid_al_adha": "opferfest",
    "HOLIDAY:lunar_new_year": "chinesisches neujahr, chinesische neujahr, chinesischen neujahr",
    "HOLIDAY_WEEKEND:easter": "osterwochenende",
    "HOLIDAY_WEEKEND:pentecost": "pfingstwochenende",
    "HOLIDAY_WEEKEND:ascension": "himmelfahrtswochenende",
    "HOLIDAY_WEEKEND:christmas": "weihnachtswochenende",
    "HOLIDAY:carnival_saturday": "fastnachtssamstag, faschingssamstag, karnevalssamstag",
    "HOLIDAY:carnival_sunday": "fastnachtssonntag, faschingssonntag, karnevalssonntag",
    "HOLIDAY:st_josephs_day": "josefstag",
    "HOLIDAY:st_patricks_day": "st. patrick's day",
}

LANGUAGE = Language(
    code="de",
    counts_24_hours=True,
    words={
        kind: _also_without_umlauts(spellings)
        for kind, spellings in (
            _WORDS | BOUND_WORDS | TIME_WORDS | SERIES_WORDS | SENTENCE_WORDS
        ).items()
    },
    numbers=_BELOW_100 | _ROUND | joined(_ROUND, "", _BELOW_100, below=2051),
    ordinals=inflected(_ORDINAL_STEMS, "e/en/er/es"),
    orders=ORDERS,
    kinds=BOUND_KINDS
    | {
        "AT_THE_LATEST": "inner",
        "LONG": "inner",
        "BEYOND": "inner",
        "YEAR_EARLIER_PERIOD": "temporal",
        "ALL": "inner",
        "QUARTER_OF": "inner",
    },
    past_verb=PAST_VERB,
    future_verb=FUTURE_VERB,
    prose=PROSE,
    capitalises_nouns=True,
    verb_last=True,
)
