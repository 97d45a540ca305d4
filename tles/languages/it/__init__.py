"""Italian."""

from tles.languages.language import Language
from tles.languages.orders import ROMANCE, merged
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
_DI = " di/ d'/ del/ dello/ della/ dell'/ dei/ delle"
_A = " a/ ad/ al/ allo/ alla/ all'/ ai/ alle"
_DA = " da/ dal/ dallo/ dalla/ dall'"
_NUMBERS = _BELOW_100 | _ROUND | joined(_ROUND, "", _BELOW_100, below=2051)

_WORDS = {
    # Small words
    "THE": "il, lo, la, i, gli, le, l', del, dell', al, all', nel",
    "ON": "il, l', del, dell', dal, dall', al, all', "
    + forms("fino, sino", " al/ all'")
    + ", prima del, a partire dal",
    "A": "un, uno, una",
    "OF": "di, d', del, dello, della, dell', dei, degli, delle",
    "IN": "in, nel, nello, nella, nell', nei, negli, nelle, durante, nel corso del, "
    "nel corso della",
    "AT": "a, ad, al, allo, alla, all', ai, alle, ore, alle ore, verso le",
    "AS": "come",
    "SUFFIX": "o, a, esimo",
    "AND": "e, ed",
    "OR": "o, oppure, altrimenti",
    "FOR": "per",
    "BY": "entro, al più tardi, entro e non oltre, non oltre",
    "FROM": "da, dal, dallo, dalla, dall', dalle",
    "TO": "a, ad, al, allo, alla, all', alle",
    "BETWEEN": "tra, fra",
    "INTO": "tra, fra, da qui a, di qui a",
    "WITHIN": "entro, nel giro di, entro e non oltre",
    "ABOUT": "circa, esattamente, quasi, verso, giusto, appena",
    "VAGUE": "qualche, alcuni, alcune, pochi, poche, diversi, diverse, molti, molte, parecchi",
    "EVERY": "ogni, tutti i, tutte le, tutti gli",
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
    "FIRST_PART:half": "i semestre",
    "FIRST_PART:quarter": "i trimestre",
    "HALF_MONTH": "quindicina",
    "UNIT:year": "anno",
    "UNITS:year": "anni",
    "UNIT:decade": "decennio",
    "UNITS:decade": "decenni",
    "UNIT:century": "secolo",
    "UNITS:century": "secoli",
    "NIGHTS": "notte, notti",
    "PERIOD": "periodo",
    "CLOCK_UNIT:hour": "ora, ore",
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
    "WEEKDAYS:saturday": "sabati",
    "WEEKDAYS:sunday": "domeniche",
    # Near days
    "NEAR_DAY:0": "oggi, quest'oggi, data odierna, giornata odierna, oggi stesso, odierno, "
    "odierna, in giornata",
    "NEAR_DAY:1": "doma, domani, dmn",
    "NEAR_DAY:2": "dopodomani, dopo domani, domani l'altro",
    "NEAR_DAY:-1": "ieri",
    "NEAR_DAY:-2": "l'altro ieri, altro ieri, altroieri, ieri l'altro, avantieri",
    "NEAR_DAYPART:0 morning": "stamattina, stamani, stamane",
    "NEAR_DAYPART:0 evening": "stase, staser, stasera, stanotte",
    "NEAR_DAYPART:1 morning": "domattina",
    "NEAR_DAYPART:-1 evening": "iersera, notte scorsa, scorsa notte",
    "NOW": "adesso, ora",
    "DAYPART:morning": "mattina, mattino, mattinata",
    "DAYPART:afternoon": "pomeriggio, primo pomeriggio, tardo pomeriggio, pranzo",
    "DAYPART:evening": "sera, serata, notte",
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
    "PREVIOUS": "precedente",
    "ROLLING:-1": "mobili",
    "FINAL": forms("ultim", _AGREEING),
    "SAME": "stesso, stessa, medesimo",
    "AGO": "fa, or sono, addietro",
    "FROM_NOW": "da adesso, da ora",
    "WEEKS_ON:1": "a otto",
    "WEEKS_ON:2": "a quindici",
    "MONTH_WORD:month 0": "c.m., corrente mese",
    "HENCE": "da adesso, da ora",
    "LATER": "dopo, più tardi",
    "EARLIER": "prima",
    "BEFORE:-1": forms("prima", _DI)
    + ", "
    + forms("precedente, precedenti, antecedente, antecedenti, anteriore, anteriori", _A)
    + ", che precede",
    "AFTER:1": "dopo, oltre, "
    + forms("successivo, successiva, successivi, successive, posteriore, posteriori", _A)
    + ", che segue",
    "MORE_THAN": "più di, oltre",
    "LESS_THAN": "meno di",
    "OLDER_THAN": "più vecchi di, più vecchie di",
    "PLUS:1": "più",
    "MINUS:-1": "meno",
    "SINCE": "da, dal, dallo, dalla, dall', " + forms("fin, sin", _DA),
    "UNTIL:until": forms("fino, sino", _A),
    "STARTING:from": forms("a partire, a decorrere, con decorrenza, a cominciare", _DA)
    + ", che inizia",
    "STARTING_ON": "con arrivo, con inizio",
    "ENDING": "che termina, che finisce, terminato, chiuso al",
    "AS_OF": "alla data del",
    "ON_OR_AFTER:from": forms("non prima", _DI),
    "ON_OR_BEFORE:until": "non dopo, non più tardi di, non più tardi del",
    "ONWARDS:from": "in poi, in avanti, o dopo, o più tardi",
    "OR_EARLIER:until": "o prima",
    "START:start": "inizio, principio",
    "END:end": "fine, chiusura, termine",
    "EARLY:early": "inizi, ai primi, primi di, primi del, primi dell'",
    "MID:mid": "metà",
    "LATE:late": "verso la fine, verso fine",
    "REST": "resto",
    "SO_FAR": "finora, fino ad ora, fino ad oggi, ad oggi",
    "CLOSE": "fine giornata, fine della giornata",
    "NET": "netto",
    "WITHOUT_TODAY:0": "escluso oggi, oggi escluso, senza contare oggi",
    "WITH_TODAY:1": "incluso oggi, oggi incluso, compreso oggi, oggi compreso",
    "WITHOUT_THIS": "escluso quello in corso, escluso quello corrente, esclusa quella in corso, "
    "escluso questo",
    # Times and questions
    "CLOCK_CUE": "alle, dalle, ore",
    "OCLOCK": "h, in punto",
    "NOON:12pm": "mezzogiorno",
    "NOON:midnight": "mezzanotte",
    "HALF_PAST:15": "e un quarto",
    "HALF_PAST:-15": "meno un quarto",
    "TIME_WORD": "data",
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
    # Neighbours that make or unmake a date
    "CUE": "scade, scadenza, data, verso",
    "OWNER": "mio, mia, miei, mie, tuo, tua, suo, sua, loro, " + forms("nostr, vostr", _AGREEING),
    "TITLE": "ing, dott, "
    "nonna, collega, sig, signor, signora, dott, dottor, caro, cara, ciao, zia, zio, "
    "con, a nome",
    "TOPIC": "vendite, fattura, fatture, fatturato, report, bilancio, budget, risultati, spese, "
    "ordini, ricavi, dati, conti",
    "ID": "fattura, ordine, camera, stanza, sala, aula, volo, biglietto, numero, n, n., versione, "
    "pratica, conto, codice, modello, autobus, linea, treno, binario, interno, pagina, articolo, "
    "art, capitolo, lotto, cliente, ticket, taglia, telefono, errore, via, viale, piazza, corso, "
    "legge, centro di costo",
    "WORTH": "costa, costano, vale, voto, vinto, perso, prezzo, importo, totale",
    "MEASURE": "per cento, percento, punti, dollari, centesimi, milioni, miliardi, mila, persone, "
    "persona, adulti, bambini, ospiti, posti, biglietti, camere, stelle, unità, pezzi, metri, "
    "chilometri, chili, tonnellate, litri, grammi, volte, parole, dipendenti, clienti, abitanti, "
    "pagine, gradi",
    "STOP": "qualsiasi giorno, qualunque giorno, completamente, temporaneamente, ufficialmente, "
    "ancora, io, tu, lui, lei, noi, voi, mi, ti, ci, vi, si, ne, non, ma, se, quando, perché, "
    "che, con, senza, dove, sono, ho, ha, abbiamo, hanno, c', per favore, grazie, anche, solo, "
    "invece, allora, poi, compreso, incluso, va, su",
    "RESCHEDULED": forms("spost, rinvi, rimand, posticip, anticip", "are/a/ato/ata"),
    "MOVED": forms("spost, rinvi, rimand, posticip", "are/ato/ata"),
    "SHORT_WEEKDAY:wednesday": "merc",
    "RETURN": "check out, ritorno, rientro, partenza",
    "ROAD": "via, viale, piazza, piazzale, largo",
    # The headings of e-mails
    "SENT_LABEL": "data, inviato",
    "SENDER_LABEL": "da",
    "WROTE": "ha scritto",
    # Phrases that only look like dates
    "WORD": "mica nato ieri, mica nata ieri, non sono nato ieri, non sono nata ieri, primo set, "
    "secondo set, terzo set, quarto set, quinto set, ultimo set, due set, tre set, "
    "qualche venerdì, una pasqua, buon giorno, buona giornata, buona sera, buona serata, "
    "buona notte, buon fine settimana, buon weekend, buona domenica, buona settimana, "
    "buon natale, buona pasqua, buon anno, babbo natale, albero di natale, città natale, "
    "paese natale, isola di pasqua, al giorno d'oggi, dall'oggi al domani, giorno per giorno, "
    "l'altro giorno, ordine del giorno, piatto del giorno, ultimo minuto, ultima volta, "
    "prossima volta, prima volta, seconda mano, secondo me, prima o poi, il mar, del mar, "
    "nel mar, il set, sul set, sole 24 ore, 24/7, 50/50, via xx settembre",
    # Tense and intent
    "BE": "essere, sarà, saranno, sarò, sia, viene, verrà, verranno, resta, resterà, rimane",
    "HAS": "ho, hai, ha, abbiamo, avete, hanno",
    "PAST_TENSE": "perso, vinto, concluso, diffuso, sconfitto, ucciso, rimasto, rimasta, accolto, "
    "ha chiuso, ha aperto, ero, era, erano, eravamo, fu, furono, aveva, avevo, stato, stata, "
    "stati, fatto, detto, visto, visti, preso, scritto, letto, messo, emesso, emessa, speso, "
    "successo, morto, morta, nato, nata, risposto, chiesto, deciso, svolto, svolta",
    "FUTURE_TENSE": "resterà, resteranno, rimarrà, andata e ritorno, arrivo, partenza, sarà, "
    "saranno, sarò, saremo, verrà, verranno, previsto, prevista, programmato, programmata, "
    "in programma, fissato, fissata, prenota, prenotare, fissa, fissare, ricordami, rinviato, "
    "rinviata, rimandato, rimandata, spostato, spostata, spostare, scade, deve, devo, devono, "
    "dobbiamo, ci vediamo, ci sentiamo, vediamoci, parto, partiamo, inizia, disponibile, entro, "
    "vorrei, vorremmo, attesa per, atteso per, attesi per, attese per, proclamato per, "
    "indetto per, cercavamo, cercavo, pensavamo, pensavo, volevamo, volevo, detto di, chiesto di, "
    "dovrebbe, dovrebbero, confermata per, confermato per, convocata per, convocato per, "
    "che fate, che fai, cosa fate, cosa fai, arriva, arrivano, saremmo interessati, "
    "sarei interessato, sarei interessata",
    "PRESENT_TENSE": "voglio, serve, bisogno, posso, può, puoi, possiamo, cerco, mostra, "
    "mostrami, dammi, per favore, aperto, aperti, aperta, aperte, vorrei vedere",
}

LANGUAGE = Language(
    code="it",
    words=_WORDS,
    # Tens drop their last letter before a vowel: "vent'anni".
    numbers=_NUMBERS | {word[:-1]: n for word, n in _TENS.items()},
    ordinals=inflected(_ORDINAL_STEMS, "o/a")
    | inflected({"prim": 1}, "i/e")
    | numbered("ii, iii, iv", 2),
    orders=merged(
        ROMANCE,
        {
            "first_part": ["unit:FIRST_PART"],
            "a_week_on": ["anchor:weekday_name|near_day n:WEEKS_ON"],
            "holy_week": ["HOLY_WEEK"],
            "net_terms": ["n:NUM DAY_UNITS NET"],
        },
    ),
    since_may_be_from=True,
    past_verb=r"(?!(?:andat|chiamat|passeggiat|partit|uscit|entrat|fermat|durat|sedut)a$)"
    r"\w{2,}(?:at|ut|it)[oai](?<!sabato)"
    r"(?<!subito)(?<!minuti)(?<!ndita)(?<!visita)(?<!ornata)(?<!gratuito)|"
    r"\w{2,}(?:av|ev|iv)(?:o|a|amo|ano)(?<!ivo)(?<!iva)|\w{2,}(?<!r)ò|\w+arono",
    future_verb=r"\w{2,}(?:rò|rai|rà|remo|rete|ranno)(?<!però)",
)
