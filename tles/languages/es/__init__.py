"""Spanish."""

from tles.languages.es.bounds import BOUND_WORDS
from tles.languages.es.orders import ORDERS
from tles.languages.es.sentences import SENTENCE_WORDS
from tles.languages.es.times import SERIES_WORDS, TIME_WORDS
from tles.languages.language import Language
from tles.languages.prose import Prose, words
from tles.languages.romance import ROMANCE_KINDS
from tles.languages.romance.dates import century_names
from tles.languages.romance.times import hour_words
from tles.languages.spelling import day_numerals, forms, inflected, joined, numbered, under

_SMALL = numbered(
    "uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece, catorce, "
    "quince, dieciséis, diecisiete, dieciocho, diecinueve"
)
_ONES = under(10, _SMALL) | {"un": 1, "una": 1}
_TENS = numbered("veinte, treinta, cuarenta, cincuenta, sesenta, setenta, ochenta, noventa", 20, 10)
_ORDINAL_STEMS = numbered(
    "primer, segund, tercer, cuart, quint, sext, séptim, octav, noven, décim, undécim, duodécim"
)
_HUNDREDS = numbered(
    "doscient, trescient, cuatrocient, quinient, seiscient, setecient, ochocient, novecient",
    200,
    100,
)
_AGREEING, _OF, _TO = "o/a/os/as", " de/ del", " a/ al"
_NUMBERS = _SMALL | _TENS | joined({"veinti": 20}, "", _ONES) | joined(_TENS, " y ", _ONES)

_WORDS = {
    # Small words
    "THE": "el, la, los, las, del, al",
    "ON": "el, del, al",
    "WITH_THE": "a partir del, antes del, después del",
    "A": "un, una",
    "OF": "d, de, del",
    "IN": "en, durante, a lo largo de, a lo largo del",
    "AT": "a, al, a las, a la, sobre las, hacia las, sobre la, hacia la, a eso de las, "
    "a eso de la, va a las, voy a las, vamos a las, van a las, vas a las",
    "AS": "que",
    "SUFFIX": "o, a, er, ro, ero, ra, era, do, da, to, vo, mo",
    "AND": "y",
    "OR": "o, o bien, o si no, o en su defecto",
    "FOR": "pa, pal, para, por, durante",
    "BY": "a más tardar, como muy tarde, como máximo, de aquí al",
    "FROM": "de, del, desde",
    "TO": "a, al, a las, a la",
    "BETWEEN": "entre",
    "INTO": "en, dentro de, de aquí a, de aquí en",
    "WITHIN": "en un plazo de, en el plazo de, dentro de los, en menos de, en un plazo máximo de",
    "ABOUT": "aproximadamente, exactamente, casi, justo, alrededor de, cerca de, como, unos, unas, "
    "tipo, más o menos, poco más de, algo más de, poco menos de, algo menos de",
    "VAGUE": "muchos, muchas",
    "VAGUE:3": "unos, unas, algunos, algunas, pocos, pocas, unos pocos, unas pocas, unos cuantos, "
    "unas cuantas",
    "VAGUE:4": "varios, varias",
    "FIFTEEN:15": "quince",
    "THAT": "ese, esa, aquel, aquella",
    "OLD": "de edad",
    # Numbers
    "DAY_NUMERAL": day_numerals(_NUMBERS),
    "HUNDRED": "cien, ciento",
    **{f"HUNDREDS:{n}": forms(stem, "os/as") for stem, n in _HUNDREDS.items()},
    "THOUSAND": "mil",
    "COUPLE:2": "par",
    "COUPLE:12": "docena",
    "PENULTIMATE:-2": "penúltimo, penúltima",
    "PENULTIMATE:-3": "antepenúltimo, antepenúltima",
    # Units
    "UNIT:day": "día, jornada",
    "UNITS:day": "días, días naturales, días corridos, días calendario",
    "UNIT:business_day": "día hábil, día laborable, día laboral",
    "UNITS:business_day": "días hábiles, días laborables, días laborales",
    "UNIT:week": "semana",
    "UNITS:week": "semanas",
    "UNIT:workweek": "semana laboral, semana laborable, semana de trabajo",
    "UNIT:weekend": "fds, fin de semana, finde",
    "UNITS:weekend": "fines de semana, findes",
    "UNIT:month": "mes",
    "UNITS:month": "meses",
    "UNIT:quarter": "trimestre, trim, trim.",
    "UNITS:quarter": "trimestres",
    "UNIT:half": "mitad, medio, media",
    "HALF_YEAR:half": "semestre",
    "HALF_MONTH": "quincena",
    "FORTNIGHT": "quincena, quincenas",
    "UNIT:year": "año",
    "UNITS:year": "años",
    "UNIT:decade": "década, decenio",
    "UNITS:decade": "décadas",
    "UNIT:century": "siglo",
    "UNITS:century": "siglos",
    **century_names("{}", "siglo {}", "s. {}"),
    "NIGHTS": "noche, noches",
    "PERIOD": "periodo, época",
    "CLOCK_UNIT:hour": "hora, horas, horita, horitas",
    "CLOCK_UNIT:minute": "minuto, minutos, min, mins, minutitos",
    "CLOCK_UNIT:second": "segundos",
    "PART_LETTER:quarter": "t",
    "PART_LETTER_AFTER:quarter": "t",
    "PART_LETTER_AFTER:half": "s",
    "WEEK_SIGN:week": "sem, sem.",
    "HALF_OR_WEEK": "s",
    "TRADE_DAY": "d",
    "BASIS:fiscal": "fiscal, fiscales, contable, financiero",
    "BASIS:calendar": "natural, naturales, calendario, civil",
    "FISCAL_YEAR:fiscal": "ejercicio, ejercicio fiscal, ejercicio contable, ejercicio económico",
    "COMPLETE": forms("complet, enter, cerrad", _AGREEING),
    "SEASON:spring": "primavera",
    "SEASON:summer": "verano",
    "SEASON:autumn": "otoño",
    "SEASON:winter": "invierno",
    "SEASON_WORD": "temporada",
    "ERA:BC": "a. c., a. de c., ac, antes de cristo",
    "ERA:AD": "d. c., d. de c., dc, después de cristo",
    # Months and weekdays beyond Babel's; faint ones are also names
    "FAINT": "julio, abril",
    "MONTH:september": "setiembre",
    "SHORT_MONTH:september": "sep",
    "SHORT_MONTH:march": "de mar de",
    "SHORT_WEEKDAY:wednesday": "mier, mierc",
    "WEEKDAY:saturday": "sáb",
    "WEEKDAY:thursday": "jue",
    "WEEKDAYS:saturday": "sábados",
    "WEEKDAYS:sunday": "domingos",
    # Near days
    "NEAR_DAY:0": "hoy, hoy mismo, tal día como hoy, un día como hoy",
    "NEAR_DAY:1": "mñ, manyana, mañana, mñn, mñna",
    "NEAR_DAY:2": "pasao mañana, pasado mñn, pasadomañana, pasado mañana",
    "NEAR_DAY:-1": "ayer",
    "ONE_DAY_BACK:-2": "ayer",
    "NEAR_DAY:-2": "anteayer, antier, antesdeayer",
    "NOW": "ahora, ahora mismo, ya",
    "DAYS_AWAY:-1": "víspera, vísperas",
    "DAYS_AWAY:-2": "antevíspera",
    "HOLY_WEEK": "semana santa",
    # Directions
    "THIS:0": "este, esta, estos, estas, este mismo, esta misma",
    "CURRENT:0": "actual, presente, en curso, corriente",
    "NEXT:1": forms("próxim", _AGREEING)
    + ", próx, siguiente, siguientes, que viene, q viene, que vienen, que entra, entrante",
    "COMING:coming": forms("venider", _AGREEING),
    "LAST:-1": forms("pasad, últim, previ", _AGREEING) + ", anterior, anteriores, próximo pasado",
    "TWO_AWAY:-1": "antepasado, antepasada",
    "ROLLING:-1": "móviles",
    "FINAL": forms("últim", _AGREEING),
    "PREVIOUS:-1": "anterior, anteriores, previo, previa, previos, previas",
    "ENSUING:1": "siguiente",
    "THE_DATE": "fecha, fechas",
    "LATER:1": "después, más tarde",
    "EARLIER:-1": "antes",
    "NEAREST": "más cercano, más próximo",
    "HALFWAY": "medio camino, mitad de camino, punto medio",
    "NUDGE:1": "retrásalo, retrásala, atrásalo, atrásala, posponlo, posponla, aplázalo, aplázala, "
    "retrasarlo, retrasarla, posponerlo, posponerla, aplazarlo, aplazarla",
    "NUDGE:-1": "adelántalo, adelántala, adelantarlo, adelantarla",
    "NUDGE:0": "muévelo, muévela, córrelo, córrela",
    "SAME": "mismo, misma, mismas, igual, mismos, lo mismo, ídem",
    "AGO_FIRST:-1": "hace, hará, hace ya",
    "AGO": "atrás",
    "FROM_NOW": "desde ahora",
    "HENCE": "a partir de ahora, desde ahora, vista",
    "BEFORE:-1": forms("antes", _OF)
    + ", con anterioridad a, con anterioridad al, "
    + forms("anterior, anteriores, previo, previa, previos, previas", _TO)
    + ", de antelación a, de antelación al",
    "AFTER:1": "tras, con posterioridad a, con posterioridad al, "
    + forms("después, luego", _OF)
    + ", "
    + forms("posterior, posteriores, siguiente, siguientes", _TO)
    + ", más allá de, más allá del",
    "PLUS:1": "más",
    "MINUS:-1": "menos",
    "SINCE": "desde",
    "COUNTING_FROM": "contados desde, contados a partir de, contados a partir del, "
    "a contar desde, contando desde",
    "REMAIN": "faltan, quedan",
    "UNTIL:until": "hasta",
    "STARTING:from": forms("a partir, a contar", _OF) + ", empezando, comenzando",
    "STARTING_ON": "entrando, con entrada, con llegada, llegando, que comienza, que empieza, "
    "que inicia, que va del",
    "ENDING": "que termina, que finaliza, que terminó, terminado, terminada, terminando, "
    "finalizado",
    "AS_OF": "a fecha de, a fecha del",
    "START:start": "inicio, principio, comienzo",
    "END:end": "fin, final, cierre de, cierre del, antes de que termine, antes de que acabe, "
    "antes de que finalice",
    "EARLY:early": "principios, comienzos, inicios, a primeros",
    "MID:mid": "mediados, a mitad",
    "LATE:late": "finales, fines, a últimos",
    "REST": "resto, lo que queda, lo que resta",
    "SO_FAR": "hasta la fecha, a la fecha, hasta ahora, hasta el momento, lo que va, "
    "lo que llevamos, acumulado",
    "TO_DATE:year": "acumulado anual",
    "CLOSE": "final del día, fin del día, cierre del día, final de la jornada",
    "NET": "neto",
    "WITHOUT_TODAY:0": "sin contar hoy, sin incluir hoy, excluyendo hoy, excepto hoy",
    "WITH_TODAY:1": "incluido hoy, incluyendo hoy, hoy incluido, contando hoy",
    "WITHOUT_THIS": "sin contar el actual, sin incluir el actual, sin contar la actual, "
    "sin contar este, sin contar esta",
    # Questions
    "WHAT_TIME": "qué hora",
    "IS_IT": "es, fue, era, será, cae, cayó, caerá, faltan, falta, quedan, queda, hay, "
    "han pasado, tiene",
    "HOW_MANY": "cuántos, cuántas, número de",
    "HOW_LONG": "cuánto tiempo, cuánto",
    "WHAT_DAY": "qué día",
    "WHAT_FIELD:weekday": "qué día de la semana",
    "WHAT_FIELD:iso_week": "qué semana",
    "DEADLINE": "a más tardar, vence, vencimiento, fecha límite",
    # Holidays
    "HOLIDAY:new_year": "año nuevo, primero de año",
    "HOLIDAY:new_years_eve": "nochevieja, noche vieja, noche de fin de año, san silvestre",
    "HOLIDAY:epiphany": "reyes magos, día de reyes, día de los reyes magos, epifanía",
    "FAINT_HOLIDAY:epiphany": "reyes",
    "HOLIDAY:candlemas": "día de la candelaria",
    "HOLIDAY:valentines_day": "san valentín, día de los enamorados, día del amor y la amistad",
    "HOLIDAY:fat_thursday": "jueves lardero",
    "HOLIDAY:carnival_monday": "lunes de carnaval",
    "HOLIDAY:mardi_gras": "martes de carnaval",
    "HOLIDAY:ash_wednesday": "miércoles de ceniza",
    "HOLIDAY:womens_day": "día de la mujer, día internacional de la mujer",
    "HOLIDAY:st_patricks_day": "san patricio",
    "HOLIDAY:st_josephs_day": "día de san josé",
    "HOLIDAY:palm_sunday": "domingo de ramos",
    "HOLIDAY:maundy_thursday": "jueves santo",
    "HOLIDAY:good_friday": "viernes santo",
    "HOLIDAY:holy_saturday": "sábado santo, sábado de gloria",
    "HOLIDAY:easter": "pascua, pascuas, domingo de pascua, domingo de resurrección",
    "HOLIDAY:easter_monday": "lunes de pascua",
    "HOLIDAY:earth_day": "día de la tierra",
    "HOLIDAY:st_georges_day": "sant jordi, día de san jorge, día del libro",
    "HOLIDAY:may_day": "día del trabajo, día del trabajador, día de los trabajadores, "
    "día internacional de los trabajadores, fiesta del trabajo",
    "HOLIDAY:mothers_day": "día de la madre, día de las madres",
    "HOLIDAY:fathers_day": "día del padre",
    "HOLIDAY:ascension": "día de la ascensión",
    "HOLIDAY:pentecost": "pentecostés, domingo de pentecostés",
    "HOLIDAY:whit_monday": "lunes de pentecostés",
    "HOLIDAY:corpus_christi": "corpus christi, día del corpus",
    "HOLIDAY:st_johns_day": "día de san juan",
    "HOLIDAY:assumption": "día de la asunción, fiesta de la asunción",
    "HOLIDAY:independence_day": "día de independencia, día de la independencia",
    "HOLIDAY:hispanic_day": "día de la hispanidad, día del pilar, fiesta nacional, "
    "fiesta nacional de españa, día de la raza",
    "HOLIDAY:halloween": "noche de brujas",
    "HOLIDAY:all_saints_day": "todos los santos",
    "HOLIDAY:all_souls_day": "día de muertos, día de los muertos, día de difuntos, "
    "día de los difuntos",
    "HOLIDAY:thanksgiving": "acción de gracias",
    "HOLIDAY:black_friday": "viernes negro",
    "HOLIDAY:constitution_day": "día de la constitución",
    "HOLIDAY:immaculate_conception": "la inmaculada, la inmaculada concepción",
    "HOLIDAY:christmas_eve": "nochebuena, noche buena",
    "HOLIDAY:christmas": "navidad",
    "HOLIDAY:boxing_day": "día de san esteban",
    "HOLIDAY:passover": "pésaj, pascua judía",
    "HOLIDAY:lunar_new_year": "año nuevo chino, año nuevo lunar",
}

LANGUAGE = Language(
    code="es",
    words=_WORDS | BOUND_WORDS | TIME_WORDS | hour_words(_NUMBERS) | SERIES_WORDS | SENTENCE_WORDS,
    numbers=_NUMBERS,
    ordinals=inflected(_ORDINAL_STEMS, "o/a") | inflected({"primer": 1}, "/os/as") | {"tercer": 3},
    orders=ORDERS,
    accented={"está mañana": {"NEAR_DAY": 1}},
    # "Mañana" is the morning only after some words; "cuarto" is a quarter before "para las".
    kinds=ROMANCE_KINDS | {"QUARTER_HOUR": "core", "HOURS_PAST": "inner", "THIS_DATE": "inner"},
    # After "las", only a feminine one is counted.
    plural_ending=("as", "es"),
    since_may_be_from=True,
    past_verb=r"\w{2,}(?:ó|aron|ieron|yeron|aste|iste|aba|aban|ábamos|ado|ido)|"
    r"\w{2,}(?<![aeid]r)(?<!caf)(?<!jos)é|\w{2,}(?<!aqu)(?<!all)(?<!as)í",
    future_verb=r"\w+(?:ré|rás|rá|remos|réis|rán)(?<!queremos)(?<!atrás)(?<!detrás)",
    prose=Prose(had=words("había habían"), relative=words("que quien cuyo cuya")),
)
