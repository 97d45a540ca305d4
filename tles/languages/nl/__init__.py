"""Dutch."""

from tles.languages.language import Language
from tles.languages.nl.bounds import BOUND_WORDS
from tles.languages.nl.orders import ORDERS
from tles.languages.nl.sentences import SENTENCE_WORDS
from tles.languages.nl.times import DAYS, SERIES_WORDS, TIME_WORDS
from tles.languages.orders import BOUND_KINDS
from tles.languages.prose import Prose, words
from tles.languages.spelling import by_value, inflected, joined, numbered, under
from tles.program.names import WEEKDAYS

_SMALL = numbered(
    "een, twee, drie, vier, vijf, zes, zeven, acht, negen, tien, elf, twaalf, dertien, veertien, "
    "vijftien, zestien, zeventien, achttien, negentien"
)
_TENS = numbered("twintig, dertig, veertig, vijftig, zestig, zeventig, tachtig, negentig", 20, 10)
_FROM_20 = _TENS | joined(under(10, _SMALL), "en", _TENS)
_ROUND = {"honderd": 100, "negentienhonderd": 1900, "tweeduizend": 2000}
_ORDINALS = numbered(
    "eerste, tweede, derde, vierde, vijfde, zesde, zevende, achtste, negende, tiende, elfde, "
    "twaalfde, dertiende, veertiende, vijftiende, zestiende, zeventiende, achttiende, negentiende"
)
# "Ma" and "zo" are also other words.
_PLAINLY_SHORT = ("", ", di", ", wo", ", do", ", vr", ", za", "")

_WORDS = {
    # Small words
    "THE": "de, het, 't, v/d, vd, aan het",
    "A": "een, 'n",
    "OF": "van, v/d, vd",
    "IN": "in, tijdens, gedurende, in de loop van",
    "ON": "op",
    "AT": "om, rond, omstreeks",
    "AS": "als",
    "SUFFIX": "e, de, ste",
    "AND": "en",
    "OR": "of, of anders",
    "FOR": "voor, gedurende",
    "BY": "uiterlijk, tegen, ten laatste, uiterlijk op, op zijn laatst, op z'n laatst",
    "FROM": "van, gerekend vanaf, te rekenen vanaf, geteld vanaf",
    "TO": "naar, à",
    "BETWEEN": "tussen",
    "OVER": "over",
    "INTO": "over",
    "WITHIN": "binnen, binnen nu en",
    "ABOUT": "ongeveer, precies, circa, ca, ca., ruim, bijna, zo'n, rond, exact, een uur of, "
    "een uurtje of, plusminus, ±, +/-, iets meer dan, iets minder dan",
    "VAGUE": "aantal, vele",
    "VAGUE:3": "paar, enkele, enige",
    "VAGUE:4": "meerdere",
    "THAT": "die, dat",
    "OLD": "oud, oude",
    # Numbers
    "HUNDRED": "honderd",
    "ROUND_YEAR:2000": "tweeduizend",
    "ROUND_YEAR:1900": "negentienhonderd",
    "THOUSAND": "duizend",
    **by_value("AND_A_HALF", inflected(under(13, _SMALL), "enhalf/enhalve/eneenhalf/eneenhalve")),
    "AND_A_HALF:1": "anderhalf, anderhalve",
    "PENULTIMATE:-2": "voorlaatste, een na laatste, op een na laatste",
    # Units; some stay singular after a number: "drie jaar"
    "UNIT:day": "dag",
    "UNITS:day": "dagen, kalenderdagen, dgn",
    "UNIT:business_day": "werkdag, handelsdag, beursdag",
    "UNITS:business_day": "werkdagen, handelsdagen, beursdagen",
    "UNIT:week": "wk, week, weekje, kalenderweek",
    "UNITS:week": "wkn, weken, weekjes",
    "UNIT:workweek": "werkweek",
    "UNIT:weekend": "wknd, wkend, weekend, weekeinde, weekeind",
    "UNITS:weekend": "weekenden, weekends",
    "UNIT:month": "maand, mnd, kalendermaand",
    "UNITS:month": "mndn, maanden, kalendermaanden",
    "UNIT:quarter": "kwartaal",
    "UNITS:quarter": "kwartalen",
    "UNIT:half": "helft, half, halve",
    "HALF_YEAR:half": "halfjaar, semester, jaarhelft",
    "UNIT:year": "jaar, jr",
    "UNITS:year": "jaren",
    "UNIT:decade": "decennium",
    "UNITS:decade": "decennia",
    "UNIT:century": "eeuw",
    "UNITS:century": "eeuwen",
    "NIGHTS": "nacht, nachten, overnachting, overnachtingen",
    "PERIOD": "periode",
    "CLOCK_UNIT:hour": "uur, uren, uurtje, uurtjes",
    "CLOCK_UNIT:minute": "minuut, minuten, min",
    "CLOCK_UNIT:second": "seconde, seconden",
    "PART_LETTER:quarter": "k",
    "WEEK_SIGN:week": "weeknummer, kalenderweek",
    "BASIS:fiscal": "fiscaal, fiscale, financieel, financiële",
    "FISCAL_YEAR:fiscal": "boekjaar",
    "FISCAL_YEAR:calendar": "kalenderjaar, belastingjaar",
    "COMPLETE": "volledige, volledig, volle, hele, heel, gehele, afgesloten, complete",
    "SEASON:spring": "lente, voorjaar",
    "SEASON:summer": "zomer",
    "SEASON:autumn": "herfst, najaar",
    "SEASON:winter": "winter",
    "SEASON_WORD": "seizoen",
    "ERA:BC": "v.chr., v. chr., voor christus",
    "ERA:AD": "n.chr., n. chr., na christus",
    "EDGE_WORD:year end": "jaareinde, jaarultimo",
    "EDGE_WORD:quarter end": "kwartaaleinde",
    "EDGE_WORD:month end": "maandeinde, maandultimo",
    # Months and weekdays beyond Babel's
    "SHORT_MONTH:february": "febr",
    "SHORT_MONTH:march": "mar, maa",
    "SHORT_MONTH:september": "sept",
    "SHORT_MONTH:october": "oct",
    "SHORT_WEEKDAY:tuesday": "din",
    "SHORT_WEEKDAY:wednesday": "woe",
    "SHORT_WEEKDAY:thursday": "don",
    "SHORT_WEEKDAY:friday": "vri",
    "SHORT_WEEKDAY:saturday": "zat",
    **{
        f"WEEKDAY:{name}": day + short
        for name, day, short in zip(WEEKDAYS, DAYS, _PLAINLY_SHORT, strict=True)
    },
    # Near days
    "NEAR_DAY:0": "vndg, vandaag, heden",
    "NEAR_DAY:1": "mrgn, morge, morgen",
    "NEAR_DAY:2": "overmorgen",
    "NEAR_DAY:-1": "gisteren, gister",
    "NEAR_DAY:-2": "eergisteren, eergister",
    "NOW": "nu",
    "DAYS_AWAY:-1": "vooravond",
    "LEAP_DAY": "schrikkeldag",
    # Directions
    "THIS:0": "deze, dit",
    "CURRENT:0": "huidige, huidig, lopende, lopend",
    "NEXT:1": "volg, vlgnd, volgnde, volgende, volgend, eerstvolgende, daaropvolgende",
    "COMING:coming": "as, komende, komend, aanstaande, aanstaand, aankomende, aankomend, a.s., "
    "a.s, eerstkomende",
    "LAST:-1": "afg, vorige, vorig, afgelopen, laatste, verleden, voorbije, voorgaande, "
    "voorgaand, jongstleden, jl, jl., j.l.",
    "PAST:past": "afgelopen, jongstleden",
    "PREVIOUS": "vorige, voorgaande",
    "ROLLING:-1": "voortschrijdende",
    "FINAL": "laatste",
    "SAME": "dezelfde, hetzelfde, zelfde, diezelfde, datzelfde",
    "AGO": "geleden, terug",
    "FROM_NOW": "vanaf nu",
    "HENCE": "vanaf nu, verder",
    "LATER": "later, daarna, erna",
    "EARLIER": "eerder, daarvoor, ervoor",
    "BEFORE:-1": "voorafgaand aan, eerder dan, vlak voor, kort voor",
    # "Voor" is "before" or "for"; the orders below say where it is "before".
    "BEFORE_OR_FOR:-1": "voor",
    "AFTER:1": "na, later dan, volgend op, even na",
    "ENSUING": "daaropvolgende",
    "NEAREST": "het dichtst bij, dichtst bij",
    "HALFWAY": "halverwege, precies midden",
    "NUDGE:1": "stel het uit, stel uit, stel het, schuif het op",
    "PLUS:1": "plus",
    "MINUS:-1": "minus, min",
    "SINCE": "sinds, sedert",
    "UNTIL:until": "tot, tot en met, t/m, tm, t.e.m., tot aan, tot zeker",
    "STARTING:from": "vanaf, met ingang van, m.i.v., ingaande, beginnend, startend",
    "STARTING_ON": "met aankomst",
    "ENDING": "eindigend, eindigend op",
    "AS_OF": "per",
    "START:start": "begin van, aanvang, start van, de start",
    "END:end": "eind, einde, ultimo",
    "EARLY:early": "begin, vroege",
    "MID:mid": "midden, medio, half, halverwege",
    "LATE:late": "laat, late",
    "REST": "rest, restant",
    "SO_FAR": "tot nu toe, tot dusver, tot op heden",
    "CLOSE": "einde van de dag, eind van de dag, einde dag, einde werkdag",
    "NET": "netto",
    "WITHOUT_TODAY:0": "exclusief vandaag, zonder vandaag, vandaag niet meegerekend, "
    "vandaag niet meegeteld",
    "WITH_TODAY:1": "inclusief vandaag, vandaag meegerekend",
    "WITHOUT_THIS": "exclusief de huidige, zonder de huidige, exclusief deze, exclusief de lopende",
    # Times and questions
    "WHAT_TIME": "hoe laat",
    "IS_IT": "is, is het, was, zijn, zijn er, nog, valt, viel, zitten er, duurt het, zijn het, "
    "is het nog, zijn het nog",
    "HOW_MANY": "hoeveel",
    "HOW_LONG": "hoe lang, hoelang",
    "WHAT_DAY": "welke dag",
    "WHAT_FIELD:weekday": "welke dag van de week, welke weekdag",
    "WHAT_FIELD:iso_week": "welke week, welk weeknummer",
    "DEADLINE": "uiterlijk, deadline, vervaldatum",
    # Holidays
    "HOLIDAY:new_year": "nieuwjaar, nieuwjaarsdag",
    "HOLIDAY:new_years_eve": "oudjaar, oudejaarsavond, oudejaarsdag, oudjaarsdag, oudjaarsavond, "
    "oudejaar, oud en nieuw",
    "HOLIDAY:epiphany": "driekoningen",
    "HOLIDAY:valentines_day": "valentijnsdag, valentijn",
    "HOLIDAY:mardi_gras": "vastenavond",
    "HOLIDAY:ash_wednesday": "aswoensdag",
    "HOLIDAY:womens_day": "vrouwendag",
    "HOLIDAY:palm_sunday": "palmzondag, palmpasen",
    "HOLIDAY:maundy_thursday": "witte donderdag",
    "HOLIDAY:good_friday": "goede vrijdag",
    "HOLIDAY:holy_saturday": "stille zaterdag, paaszaterdag",
    "HOLIDAY:easter": "pasen, paaszondag, eerste paasdag, 1e paasdag",
    "HOLIDAY:easter_monday": "paasmaandag, tweede paasdag, 2e paasdag",
    "HOLIDAY:kings_day": "koningsdag",
    "HOLIDAY:may_day": "dag van de arbeid, feest van de arbeid",
    "HOLIDAY:liberation_day": "bevrijdingsdag",
    "HOLIDAY:mothers_day": "moederdag",
    "HOLIDAY:fathers_day": "vaderdag",
    "HOLIDAY:ascension": "hemelvaart, hemelvaartsdag",
    "HOLIDAY:pentecost": "pinksteren, pinksterzondag, eerste pinksterdag, 1e pinksterdag",
    "HOLIDAY:whit_monday": "pinkstermaandag, tweede pinksterdag, 2e pinksterdag",
    "HOLIDAY:assumption": "maria-hemelvaart, maria-tenhemelopneming, o.l.v. hemelvaart, "
    "olv hemelvaart, onze-lieve-vrouw-hemelvaart",
    "HOLIDAY:prinsjesdag": "prinsjesdag",
    "HOLIDAY:all_saints_day": "allerheiligen",
    "HOLIDAY:all_souls_day": "allerzielen",
    "HOLIDAY:st_martins_day": "sint-maarten",
    "HOLIDAY:armistice_day": "wapenstilstandsdag",
    "HOLIDAY:sinterklaas": "sinterklaas, sinterklaasavond, pakjesavond",
    "HOLIDAY:christmas_eve": "kerstavond",
    "HOLIDAY:christmas": "kerst, kerstmis, kerstdag, eerste kerstdag, 1e kerstdag",
    "HOLIDAY:boxing_day": "tweede kerstdag, 2e kerstdag",
    "HOLIDAY:passover": "pesach",
    "HOLIDAY:eid_al_fitr": "suikerfeest",
    "HOLIDAY:eid_al_adha": "offerfeest",
    "HOLIDAY:lunar_new_year": "chinees nieuwjaar",
    "HOLIDAY_WEEKEND:easter": "paasweekend, paasweekeinde",
    "HOLIDAY_WEEKEND:pentecost": "pinksterweekend, pinksterweekeinde",
    "HOLIDAY_WEEKEND:ascension": "hemelvaartsweekend, hemelvaartweekend",
    "HOLIDAY_WEEKEND:christmas": "kerstweekend",
}

LANGUAGE = Language(
    code="nl",
    counts_24_hours=True,
    words=_WORDS | BOUND_WORDS | TIME_WORDS | SERIES_WORDS | SENTENCE_WORDS,
    kinds=BOUND_KINDS
    | {
        "MINUTES_SIDE": "inner",
        "EVERY_OTHER": "inner",
        "CONJUNCTION": "inert",
        "HOUR_IN_THE_PLURAL": "core",
    },
    numbers=_SMALL | _FROM_20 | _ROUND | joined(_ROUND, "", _SMALL | _FROM_20, below=2051),
    ordinals=_ORDINALS | inflected(under(32, _FROM_20), "ste"),
    orders=ORDERS,
    past_verb=r"\w*ge\w{3,}(?:[dt]|en)(?<!ingen)(?<!heid)(?<!gegevens)|"
    r"\w{2,}(?:[kpf]|ch)ten?(?<!chten)|"
    r"\w{2,}(?:[lmrgw]|ei|on|en)den?(?<!ende)(?<!orde)(?<!aarde)(?<!ienden)",
    verb_last=True,
    accented={"vóór": {"BEFORE": -1}},
    prose=Prose(had=words("had hadden"), relative=words("die dat waarvan"), than=words("dan")),
)
