"""Italian."""

from tles.languages.it.bounds import BOUND_WORDS, DI
from tles.languages.it.orders import ORDERS
from tles.languages.it.sentences import SENTENCE_WORDS
from tles.languages.it.times import SERIES_WORDS, TIME_WORDS
from tles.languages.language import Language
from tles.languages.prose import Prose, words
from tles.languages.romance import ROMANCE_KINDS
from tles.languages.romance.dates import century_names
from tles.languages.romance.times import hour_words
from tles.languages.spelling import day_numerals, forms, inflected, joined, numbered

_SMALL = numbered(
    "uno, due, tre, quattro, cinque, sei, sette, otto, nove, dieci, undici, dodici, tredici, "
    "quattordici, quindici, sedici, diciassette, diciotto, diciannove"
)
_TENS = numbered("venti, trenta, quaranta, cinquanta, sessanta, settanta, ottanta, novanta", 20, 10)
_ONES = {"due": 2, "tre": 3, "quattro": 4, "cinque": 5, "sei": 6, "sette": 7, "nove": 9}
# The tens lose their last vowel before another: ventuno, trentotto.
_ELIDED = joined({word[:-1]: n for word, n in _TENS.items()}, "", {"uno": 1, "un": 1, "otto": 8})
_BELOW_100 = _SMALL | _TENS | _ELIDED | joined(_TENS, "", _ONES)
_ROUND = {"cento": 100, "millenovecento": 1900, "duemila": 2000}
_ORDINAL_STEMS = numbered(
    "prim, second, terz, quart, quint, sest, settim, ottav, non, decim, undicesim, dodicesim"
)
_AGREEING = "o/a/i/e"
_A = " a/ ad/ al/ allo/ alla/ all'/ ai/ alle"
_DA = " da/ dal/ dallo/ dalla/ dall'"
_NUMBERS = _BELOW_100 | _ROUND | joined(_ROUND, "", _BELOW_100, below=2051)

_WORDS = {
    # Small words
    "THE": "il, lo, la, i, gli, le, l', del, dell', al, all', nel, le ore, nell'",
    "ON": "il, l', del, dell', dal, dall', al, all'",
    "WITH_THE": "fino al, fino all', sino al, sino all', prima del, prima dell', a partire dal, "
    "a partire dall', oltre il, oltre l'",
    "A": "un, uno, una",
    "OF": "di, d', del, dello, della, dell', dei, degli, delle, delle ore",
    "IN": "in, nel, nello, nella, nell', nei, negli, nelle, durante, nel corso del, "
    "nel corso della",
    "AT": "a, ad, al, allo, alla, all', ai, alle, ore, alle ore, verso le, intorno alle",
    "AS": "come",
    "SUFFIX": "o, a, esimo",
    "AND": "e, ed",
    "OR": "o, oppure, altrimenti",
    "FOR": "per, x, attesa per, atteso per, attesi per, attese per, confermata per, "
    "confermato per, convocata per, convocato per",
    "BY": "entro, al più tardi, entro e non oltre, non oltre",
    "FROM": "da, dal, dallo, dalla, dall', dalle, dalle ore",
    "TO": "a, ad, al, allo, alla, all', alle, alle ore",
    "BETWEEN": "tra, fra",
    "INTO": "tra, fra, da qui a, di qui a",
    "WITHIN": "entro, nel giro di, entro e non oltre",
    "ABOUT": "circa, esattamente, quasi, verso, giusto, appena, più o meno, poco più di, "
    "poco meno di",
    "VAGUE": "molti, molte",
    "VAGUE:3": "qualche, alcuni, alcune, pochi, poche",
    "VAGUE:4": "diversi, diverse, parecchi, parecchie",
    "FIFTEEN:15": "quindici",
    "THAT": "quel, quello, quella, quell'",
    "OLD": "di età",
    # Numbers
    "DAY_NUMERAL": day_numerals(_NUMBERS),
    "COUPLE:2": "paio",
    "COUPLE:10": "decina",
    "COUPLE:12": "dozzina",
    "COUPLE:15": "quindicina",
    "PENULTIMATE:-2": "penultimo, penultima",
    "PENULTIMATE:-3": "terzultimo, terzultima",
    # Units
    "UNIT:day": "giorno, giornata",
    "UNITS:day": "giorni, gg, giorni solari, giorni di calendario",
    "UNIT:business_day": "giorno lavorativo, giorno feriale",
    "UNITS:business_day": "giorni lavorativi, giorni feriali, gg lavorativi",
    "UNIT:week": "settimana, sett",
    "UNITS:week": "sett, settimane",
    "UNIT:workweek": "settimana lavorativa",
    "UNIT:weekend": "we, wknd, fine settimana, finesettimana, weekend, week-end",
    "UNITS:weekend": "fine settimana, weekend",
    "UNIT:month": "mese, mesetto",
    "UNITS:month": "mesi",
    "UNIT:quarter": "trimestre, trim, trim.",
    "UNITS:quarter": "trimestri",
    "UNIT:half": "metà, mezzo, mezza, mezz'",
    "HALF_YEAR:half": "semestre",
    "FIRST_PART:half": "i semestre, i sem.",
    "FIRST_PART:quarter": "i trimestre",
    "HALF_MONTH": "quindicina",
    "UNIT:year": "anno",
    "UNITS:year": "anni",
    "UNIT:decade": "decennio",
    "UNITS:decade": "decenni",
    "UNIT:century": "secolo",
    "UNITS:century": "secoli",
    **century_names("{}", "{} secolo", "secolo {}"),
    **{
        f"HUNDREDS_CENTURY:{n}": f"{stem}cento"
        for stem, n in numbered("due, tre, quattro, cinque, sei, sette, otto, nove", 13).items()
    },
    "NIGHTS": "notte, notti",
    "PERIOD": "periodo",
    "CLOCK_UNIT:hour": "ora, ore, oretta, orette",
    "CLOCK_UNIT:minute": "minuto, minuti, min",
    "CLOCK_UNIT:second": "secondi",
    "PART_LETTER:quarter": "t",
    "PART_LETTER_AFTER:quarter": "t",
    "HALF_OR_WEEK": "s",
    "BASIS:fiscal": "fiscale, finanziario, contabile",
    "BASIS:calendar": "solare, solari, civile",
    "FISCAL_YEAR:fiscal": "esercizio, esercizio fiscale, esercizio finanziario",
    "COMPLETE": forms("complet, inter, pien, chius, conclus", _AGREEING),
    "SEASON:spring": "primavera",
    "SEASON:summer": "estate",
    "SEASON:autumn": "autunno",
    "SEASON:winter": "inverno",
    "SEASON_WORD": "stagione",
    "ERA:BC": "a.c., avanti cristo",
    "ERA:AD": "d.c., dopo cristo",
    # Months and weekdays beyond Babel's
    "SHORT_MONTH:september": "sett",
    "WEEKDAY:saturday": "sab",
    "WEEKDAY:thursday": "giov",
    "WEEKDAY:wednesday": "merc",
    "WEEKDAYS:saturday": "sabati",
    "WEEKDAYS:sunday": "domeniche",
    # Near days
    "NEAR_DAY:0": "oggi, quest'oggi, data odierna, giornata odierna, oggi stesso, odierno, "
    "odierna, in giornata",
    "NEAR_DAY:1": "doma, domani, dmn",
    "NEAR_DAY:2": "dopodomani, dopo domani, domani l'altro",
    "NEAR_DAY:-1": "ieri",
    "NEAR_DAY:-2": "l'altro ieri, altro ieri, altroieri, ieri l'altro, avantieri",
    "NOW": "adesso, ora",
    "DAYS_AWAY:-1": "vigilia",
    "DAYS_AWAY:-2": "antivigilia",
    "DAYS_AWAY:1": "indomani",
    "HOLY_WEEK": "settimana santa",
    # Directions
    "THIS:0": forms("quest", _AGREEING) + ", quest', sto, sta, qst",
    "CURRENT:0": "corrente, in corso, attuale",
    "NEXT:1": forms("prossim, successiv, ventur", _AGREEING)
    + ", prox, seguente, seguenti, che viene, entrante, p.v.",
    "LAST:-1": forms("scors, passat, ultim", _AGREEING) + ", precedente, precedenti, u.s.",
    "ROLLING:-1": "mobili",
    "FINAL": forms("ultim", _AGREEING),
    "PREVIOUS:-1": "precedente, precedenti",
    "ENSUING:1": "successivo, successiva, seguente",
    "THE_DATE": "data",
    "LATER:1": "più tardi",
    "BARE_SIDE:1": "dopo",
    "EARLIER:-1": "prima",
    "NEAREST": "più vicino, più vicina",
    "HALFWAY": "metà strada",
    "NUDGE:1": "posticipalo, posticipala, rimandalo, rimandala, rinvialo, rinviala, posticipa, "
    "posticiparlo, posticiparla, rimandarlo, rimandarla, spostalo avanti, spostala avanti",
    "NUDGE:-1": "anticipalo, anticipala, anticipa, anticiparlo, anticiparla",
    "NUDGE:0": "spostalo, spostala",
    "SAME": "stesso, stessa, medesimo, stessi, stesse, medesima, stessa cosa, idem, uguale",
    "AGO": "fa, or sono, addietro",
    "FROM_NOW": "da adesso, da ora",
    "WEEKS_ON:1": "a otto",
    "WEEKS_ON:2": "a quindici",
    "MONTH_WORD:month 0": "c.m., corrente mese",
    "HENCE": "da adesso, da ora",
    "BEFORE:-1": forms("prima", DI)
    + ", "
    + forms("precedente, precedenti, antecedente, antecedenti, anteriore, anteriori", _A)
    + ", che precede, "
    "di anticipo rispetto a, di anticipo rispetto al, di anticipo rispetto all', "
    "di anticipo sul",
    "AFTER:1": "dopo, oltre il, oltre l', oltre le, "
    + forms("successivo, successiva, successivi, successive, posteriore, posteriori", _A)
    + ", che segue",
    "PLUS:1": "più",
    "MINUS:-1": "meno",
    "SINCE": "da, dal, dallo, dalla, dall', " + forms("fin, sin", _DA) + ", fin dalle",
    "COUNTING_FROM": "contati da, contati dal, calcolati da, calcolati dal, decorrenti da, "
    "decorrenti dal, a contare da, a contare dal",
    "REMAIN": "mancano",
    "UNTIL:until": forms("fino, sino", _A) + ", fino almeno a, fino almeno al",
    "STARTING:from": forms("a partire, a decorrere, con decorrenza, a cominciare", _DA)
    + ", che inizia, a partire dalle, dalle, dalle ore",
    "STARTING_ON": "con arrivo, con inizio",
    "ENDING": "che termina, che finisce, terminato, chiuso al",
    "AS_OF": "alla data del",
    "START:start": "inizio, principio",
    "END:end": "fine, chiusura, termine, prima che finisca",
    "EARLY:early": "inizi, ai primi, primi di, primi del, primi dell'",
    "MID:mid": "metà",
    "LATE:late": "verso la fine, verso fine, ultimi di, ultimi del",
    "REST": "resto",
    "SO_FAR": "finora, fino ad ora, fino ad oggi, ad oggi",
    "CLOSE": "fine giornata, fine della giornata",
    "NET": "netto",
    "WITHOUT_TODAY:0": "escluso oggi, oggi escluso, senza contare oggi",
    "WITH_TODAY:1": "incluso oggi, oggi incluso, compreso oggi, oggi compreso",
    "WITHOUT_THIS": "escluso quello in corso, escluso quello corrente, esclusa quella in corso, "
    "escluso questo",
    # Questions
    "WHAT_TIME": "che ora, che ore",
    "IS_IT": "è, era, sarà, sono, cade, mancano, manca, ci sono, sono passati, restano",
    "HOW_MANY": "quanti, quante, numero di",
    "HOW_LONG": "quanto tempo, quanto",
    "WHAT_DAY": "che giorno, quale giorno",
    "WHAT_FIELD:weekday": "che giorno della settimana, quale giorno della settimana",
    "WHAT_FIELD:iso_week": "che settimana, quale settimana",
    "DEADLINE": "al più tardi, scadenza, scade",
    # Holidays
    "HOLIDAY:new_year": "capodanno, primo dell'anno",
    "HOLIDAY:new_years_eve": "san silvestro, ultimo dell'anno",
    "HOLIDAY:epiphany": "epifania, befana",
    "HOLIDAY:candlemas": "candelora",
    "HOLIDAY:valentines_day": "san valentino, festa degli innamorati",
    "HOLIDAY:fat_thursday": "giovedì grasso",
    "HOLIDAY:mardi_gras": "martedì grasso",
    "HOLIDAY:ash_wednesday": "mercoledì delle ceneri",
    "HOLIDAY:womens_day": "festa della donna, festa delle donne",
    "HOLIDAY:st_patricks_day": "san patrizio",
    "HOLIDAY:palm_sunday": "domenica delle palme",
    "HOLIDAY:maundy_thursday": "giovedì santo",
    "HOLIDAY:good_friday": "venerdì santo",
    "HOLIDAY:holy_saturday": "sabato santo",
    "HOLIDAY:easter": "pasqua, domenica di pasqua",
    "HOLIDAY:easter_monday": "pasquetta, lunedì dell'angelo, lunedì di pasqua, lunedì di pasquetta",
    "HOLIDAY:orthodox_easter": "pasqua ortodossa",
    "HOLIDAY:liberation_day": "festa della liberazione, giorno della liberazione, "
    "anniversario della liberazione",
    "HOLIDAY:may_day": "festa del lavoro, festa dei lavoratori",
    "HOLIDAY:mothers_day": "festa della mamma",
    "HOLIDAY:fathers_day": "festa del papà",
    "HOLIDAY:ascension": "ascensione",
    "HOLIDAY:pentecost": "pentecoste, domenica di pentecoste",
    "HOLIDAY:corpus_christi": "corpus domini",
    "HOLIDAY:republic_day": "festa della repubblica",
    "HOLIDAY:assumption": "ferragosto",
    "HOLIDAY:all_saints_day": "ognissanti, tutti i santi",
    "HOLIDAY:all_souls_day": "giorno dei morti, commemorazione dei defunti",
    "HOLIDAY:thanksgiving": "giorno del ringraziamento",
    "HOLIDAY:immaculate_conception": "immacolata, immacolata concezione",
    "HOLIDAY:christmas": "natale",
    "HOLIDAY:boxing_day": "santo stefano",
    "HOLIDAY:passover": "pesach, pasqua ebraica",
    "HOLIDAY:lunar_new_year": "capodanno cinese, capodanno lunare",
}

LANGUAGE = Language(
    code="it",
    words=_WORDS | BOUND_WORDS | TIME_WORDS | hour_words(_NUMBERS) | SERIES_WORDS | SENTENCE_WORDS,
    # Tens drop their last letter before a vowel: "vent'anni".
    numbers=_NUMBERS | {word[:-1]: n for word, n in _TENS.items()},
    ordinals=inflected(_ORDINAL_STEMS, "o/a")
    | inflected({"prim": 1}, "i/e")
    | numbered("ii, iii, iv", 2),
    orders=ORDERS,
    counted_by_article=r"\w{3,}(?:e(?<![aei]re)(?<!mente)|ioni)",
    kinds=ROMANCE_KINDS | {"YOU_ARE": "inert", "QUARTER_TO": "core", "HUNDREDS_CENTURY": "core"},
    accented={"è": dict.fromkeys(("IS_IT", "POINTER"))},
    since_may_be_from=True,
    past_verb=r"(?!(?:andat|chiamat|passeggiat|partit|uscit|entrat|fermat|durat|sedut)a$)"
    r"\w{2,}(?:at|ut|it)[oai](?<!sabato)"
    r"(?<!subito)(?<!minuti)(?<!ndita)(?<!visita)(?<!ornata)(?<!gratuito)|"
    r"\w{2,}(?:av|ev|iv)(?:o|a|amo|ano)(?<!ivo)(?<!iva)|\w{2,}(?<!r)ò|\w+arono",
    future_verb=r"\w{2,}(?:rò|rai|rà|remo|rete|ranno)(?<!però)",
    prose=Prose(had=words("aveva avevano"), relative=words("che cui")),
)
