"""Six languages, read on Wednesday 18 December 2024. Expected values come from a calendar."""

import pytest

from tles import Conventions, resolve

TODAY = "2024-12-18"
LOCALES = {"fr": "fr-FR", "de": "de-DE", "es": "es-ES", "it": "it-IT", "pt": "pt-BR", "nl": "nl-NL"}

# Each answer with its phrasings in each language, separated by " | ".
ANSWERS = {
    "2024-12-18": {
        "fr": "aujourd'hui | ce soir | cet après-midi à 15h30",
        "de": "heute | heute Morgen | Guten Morgen, geht es heute Abend?",
        "es": "hoy | esta mañana | el día de hoy | esta noche a las 9",
        "it": "oggi | stasera | questa mattina",
        "pt": "hoje | hoje à noite | nesta manhã",
        "nl": "vandaag | vanavond | vanmorgen om 9 uur",
    },
    "2024-12-19": {
        "fr": "demain | demain matin à 9h | demain midi | jeudi 19",
        "de": "morgen | morgen früh | morgen um halb drei | Donnerstagabend",
        "es": "mañana | mañana por la mañana | mañana a las 8 de la mañana | "
        "mañana a las tres y media",
        "it": "domani | domattina | domani alle 15 | giovedì 19",
        "pt": "amanhã | amanhã de manhã | amanhã às 14h30 | na quinta | quinta às 6",
        "nl": "morgen | morgenochtend | donderdagmiddag | morgen om half drie",
    },
    "2024-12-16": {
        "fr": "avant-hier | il y a deux jours | lundi dernier | j'ai payé lundi",
        "de": "vorgestern | vor zwei Tagen | letzten Montag | Er ist am Montag angekommen",
        "es": "anteayer | hace dos días | el lunes pasado | el pasado lunes | pagó el lunes",
        "it": "l'altro ieri | due giorni fa | lunedì scorso | ho pagato lunedì",
        "pt": "anteontem | há dois dias | há 2 dias atrás | segunda passada | "
        "paguei na segunda-feira",
        "nl": "eergisteren | twee dagen geleden | afgelopen maandag | ik heb maandag betaald",
    },
    "2024-12-20": {
        "fr": "après-demain | vendredi prochain | d'ici vendredi | J+2 | dans 2 jours ouvrés | "
        "le 20",
        "de": "übermorgen | uebermorgen | am 20. | Freitag, den 20. | bitte bis Freitag | "
        "in 2 Werktagen",
        "es": "pasado mañana | el viernes que viene | el día 20 | dos días a partir de hoy",
        "it": "dopodomani | entro venerdì | tra due giorni lavorativi | il venti",
        "pt": "depois de amanhã | sexta que vem | dia 20 | D+2 | daqui a dois dias | na 6ª feira",
        "nl": "overmorgen | a.s. vrijdag | vrijdag a.s. | over twee werkdagen | op de 20e",
    },
    "2024-12-23": {
        "fr": "il partira lundi | lundi de la semaine prochaine | l'avant-veille de Noël",
        "de": "Es wird am Montag geliefert | nächste Woche Montag | Montag nächster Woche",
        "es": "llegará el lunes | el lunes de la semana que viene | dos días antes de Navidad",
        "it": "arriverà lunedì | lunedì della prossima settimana | l'antivigilia di Natale",
        "pt": "vai chegar na segunda | segunda da semana que vem | dois dias antes do Natal",
        "nl": "volgende week maandag | het wordt maandag bezorgd | twee dagen voor Kerstmis",
    },
    "2024-12-24": {
        "fr": "la veille de Noël | le réveillon de Noël",
        "de": "an Heiligabend | am Tag vor Weihnachten",
        "es": "en Nochebuena | la víspera de Navidad",
        "it": "la vigilia di Natale | il giorno prima di Natale",
        "pt": "na véspera de Natal",
        "nl": "op kerstavond | de dag voor kerst",
    },
    "2024-12-27": {
        "fr": "vendredi en huit | le surlendemain de Noël | le dernier vendredi du mois",
        "de": "übernächsten Freitag | Freitag in einer Woche | am letzten Freitag im Dezember",
        "es": "el último viernes del mes | el viernes después de Navidad",
        "it": "l'ultimo venerdì del mese | il venerdì dopo Natale",
        "pt": "na última sexta-feira do mês | a sexta depois do Natal",
        "nl": "vrijdag over een week | de laatste vrijdag van de maand",
    },
    "2024-12-31": {
        "fr": "à la fin du mois | fin de l'année | la Saint-Sylvestre | "
        "le dernier jour de l'exercice",
        "de": "zum Monatsende | Ende des Jahres | Silvester | am letzten Tag des Quartals",
        "es": "a fin de mes | en Nochevieja | el último día del año",
        "it": "a fine mese | entro la fine dell'anno | San Silvestro",
        "pt": "no fim do mês | no réveillon | último dia útil do ano",
        "nl": "eind van de maand | oudejaarsavond | de laatste werkdag van het jaar",
    },
    "2025-03-21": {
        "fr": "le 21 mars 2025 | 21/03/2025 | le vingt et un mars deux mille vingt-cinq | "
        "ven. 21 mars 2025",
        "de": "21. März 2025 | 21.3.25 | 21. 3. 2025 | "
        "am einundzwanzigsten Maerz zweitausendfünfundzwanzig",
        "es": "el 21 de marzo de 2025 | el veintiuno de marzo del dos mil veinticinco | "
        "el día 21 de marzo del año que viene",
        "it": "il 21 marzo 2025 | il ventuno marzo duemilaventicinque | "
        "il terzo venerdì di marzo 2025",
        "pt": "21 de março de 2025 | dia 21/03/2025 | "
        "vinte e um de março de dois mil e vinte e cinco",
        "nl": "21 maart 2025 | 21-03-2025 | eenentwintig maart tweeduizend vijfentwintig | "
        "vr 21 mrt 2025",
    },
    "1998-05-01": {
        "fr": "le 1er mai 1998 | la facture du 1er mai 1998 | "
        "le premier mai mille neuf cent quatre-vingt-dix-huit",
        "de": "am ersten Mai neunzehnhundertachtundneunzig | Tag der Arbeit 1998",
        "es": "el primero de mayo de mil novecientos noventa y ocho | 1.º de mayo de 1998",
        "it": "il primo maggio millenovecentonovantotto | 1° maggio 1998",
        "pt": "1º de maio de 1998 | primeiro de maio de mil novecentos e noventa e oito",
        "nl": "een mei negentienhonderdachtennegentig | 1 mei '98",
    },
    "2025-01-07": {
        "fr": "le 5e jour ouvré du mois prochain | le 7 du mois prochain",
        "de": "am 5. Werktag des nächsten Monats | am 7. nächsten Monats",
        "es": "el quinto día hábil del mes que viene | el 7 del próximo mes",
        "it": "il quinto giorno lavorativo del mese prossimo | il 7 del prossimo mese",
        "pt": "no quinto dia útil do mês que vem | dia 7 do próximo mês",
        "nl": "de vijfde werkdag van volgende maand | de 7e van volgende maand",
    },
    "2023-06-18": {
        "fr": "il y a un an et demi | il y a dix-huit mois",
        "de": "vor anderthalb Jahren | heute vor 18 Monaten",
        "es": "hace año y medio | hace un año y medio",
        "it": "un anno e mezzo fa",
        "pt": "há um ano e meio",
        "nl": "anderhalf jaar geleden",
    },
    "2025-04-19 to 2025-04-20": {
        "fr": "le week-end de Pâques 2025 | les 19 et 20 avril 2025",
        "de": "Osterwochenende 2025 | 19./20. April 2025",
        "es": "los días 19 y 20 de abril de 2025",
        "it": "il weekend di Pasqua 2025",
        "pt": "nos dias 19 e 20 de abril de 2025",
        "nl": "het paasweekend van 2025",
    },
    "2025-06-06 to 2025-06-11": {
        "fr": "du 6 au 11 juin 2025 | entre le 6 et le 11 juin 2025 | 5 nuits du 6 au 11 juin 2025",
        "de": "vom 6. bis zum 11. Juni 2025 | 6.-11.6.2025 | zwischen dem 6. und 11. Juni 2025",
        "es": "del 6 al 11 de junio de 2025 | desde el 6 hasta el 11 de junio de 2025",
        "it": "dal 6 all'11 giugno 2025 | tra il 6 e l'11 giugno 2025",
        "pt": "de 6 a 11 de junho de 2025 | do dia 6 ao dia 11 de junho de 2025",
        "nl": "van 6 t/m 11 juni 2025 | tussen 6 en 11 juni 2025",
    },
    "2024-12-09 to 2024-12-15": {
        "fr": "la semaine dernière | semaine 50 | S50 | la semaine du 9 décembre",
        "de": "letzte Woche | in der vergangenen Woche | KW 50 | in der 50. Kalenderwoche | "
        "Vorwoche",
        "es": "la semana pasada | semana 50 | la semana del 9 de diciembre",
        "it": "la settimana scorsa | settimana 50",
        "pt": "semana passada | na semana do dia 9",
        "nl": "vorige week | week 50",
    },
    "2024-12-21 to 2024-12-22": {
        "fr": "ce week-end",
        "de": "am Wochenende",
        "es": "este finde | el fin de semana",
        "it": "questo fine settimana",
        "pt": "neste fim de semana",
        "nl": "dit weekend",
    },
    "2024-11-01 to 2024-11-30": {
        "fr": "le mois dernier | au mois de novembre 2024 | en novembre dernier",
        "de": "im letzten Monat | Vormonat | im Nov. 2024",
        "es": "el mes pasado | en el mes de noviembre de 2024",
        "it": "il mese scorso | lo scorso novembre",
        "pt": "mês passado | em novembro deste ano",
        "nl": "vorige maand | november dit jaar",
    },
    "2024-07-01 to 2024-09-30": {
        "fr": "T3 2024 | le 3e trimestre 2024 | le trimestre dernier | de juillet à septembre 2024",
        "de": "im 3. Quartal 2024 | Vorquartal | von Juli bis September 2024",
        "es": "el tercer trimestre de 2024 | 3T24 | el trimestre pasado",
        "it": "il terzo trimestre del 2024 | III trimestre 2024 | da luglio a settembre 2024",
        "pt": "3º trimestre de 2024 | 3T24 | trimestre passado",
        "nl": "het derde kwartaal van 2024 | vorig kwartaal | 3e kwartaal 2024",
    },
    "2025-01-01 to 2025-06-30": {
        "fr": "S1 2025 | le premier semestre 2025",
        "de": "1. Halbjahr 2025 | in der ersten Jahreshälfte 2025",
        "es": "el primer semestre del año que viene",
        "it": "nel I semestre 2025",
        "pt": "1S25 | primeiro semestre de 2025",
        "nl": "de eerste helft van 2025",
    },
    "2025-02-16 to 2025-02-28": {
        "fr": "la deuxième quinzaine de février 2025",
        "es": "la segunda quincena de febrero de 2025",
        "pt": "segunda quinzena de fevereiro de 2025",
    },
    "2025-04-13 to 2025-04-20": {"es": "Semana Santa de 2025", "it": "la settimana santa del 2025"},
    "2023-01-01 to 2023-12-31": {
        "fr": "l'an dernier | l'exercice précédent | en 2023",
        "de": "im Vorjahr | letztes Geschäftsjahr",
        "es": "el año pasado | el ejercicio anterior | el año fiscal 2023",
        "it": "l'anno scorso | nel 2023",
        "pt": "ano passado | exercício de 2023",
        "nl": "vorig jaar | boekjaar 2023",
    },
    "2022-01-01 to 2022-12-31": {
        "de": "vorletztes Jahr",
        "es": "el año antepasado",
        "pt": "ano retrasado",
    },
    "1964-01-01 to 1964-12-31": {"de": "Die Brücke wurde 1964 gebaut"},
    "2023-12-01 to 2023-12-31": {"de": "im Vorjahresmonat", "fr": "le même mois l'an dernier"},
    "1980-01-01 to 1989-12-31": {
        "fr": "dans les années 80",
        "de": "in den 80er Jahren | in den Achtzigern",
        "es": "en los años ochenta",
        "it": "negli anni '80",
        "pt": "na década de 80",
        "nl": "in de jaren tachtig",
    },
    "2024-11-19 to 2024-12-18": {
        "fr": "les 30 derniers jours | sur les trente derniers jours",
        "de": "in den letzten 30 Tagen",
        "es": "en los últimos 30 días",
        "it": "negli ultimi trenta giorni",
        "pt": "nos últimos 30 dias",
        "nl": "de afgelopen 30 dagen",
    },
    "2024-09-01 to 2024-11-30": {
        "fr": "les 3 derniers mois complets",
        "de": "die letzten drei vollen Monate",
        "es": "los últimos tres meses completos",
        "it": "gli ultimi tre mesi interi",
        "pt": "os últimos 3 meses fechados",
        "nl": "de laatste drie volledige maanden",
    },
    "2024-01-01 to 2024-12-18": {
        "fr": "depuis le début de l'année | depuis janvier",
        "de": "seit Jahresbeginn | seit Januar | im bisherigen Jahr",
        "es": "en lo que va de año | desde enero",
        "it": "da inizio anno | da gennaio",
        "pt": "acumulado do ano | desde o início do ano",
        "nl": "dit jaar tot nu toe | sinds januari",
    },
    "2024-12-15 to 2024-12-18": {
        "fr": "depuis trois jours",
        "de": "seit drei Tagen",
        "es": "desde hace tres días",
        "it": "da tre giorni",
        "pt": "desde domingo",
        "nl": "sinds drie dagen",
    },
    "2025-09-05 to 2025-09-07": {
        "fr": "les 5, 6 et 7 septembre 2025 | commandes passées entre le 5 et le 7 septembre 2025",
        "de": "am 5., 6. und 7. September 2025 | von Freitag, 5., bis Sonntag, 7. September 2025",
        "es": "dos noches con llegada el 5 de septiembre de 2025",
        "nl": "op 5, 6 en 7 september 2025",
    },
    "2025-04-07": {"de": "am siebten vierten 2025", "nl": "de brief van 07-apr-2025"},
    "2024-12-13": {"de": "Sie lobte die Pläne am Freitag | Das Treffen am Freitag war gut"},
    "None to 2025-01-10": {"it": "resterà chiuso fino al 10 gennaio"},
    "2025-03-17 to 2025-03-23": {"de": "KW 12/2025", "nl": "week 12 van volgend jaar"},
    "2025-01-31": {
        "fr": "30 jours fin de mois | payable à 30 jours à compter du 1er janvier 2025",
        "pt": "mês que vem dia 31 | no fim de jan/25",
        "nl": "volgend jaar 31 januari | vrijdag 31 januari a.s.",
    },
    "2024-12-17": {
        "de": "am gestrigen Dienstag | Das sagte ein Sprecher am Dienstag",
        "es": "ayer martes",
        "pt": "anunciou nesta terça-feira (17)",
    },
    "2025-01-01 to None": {
        "fr": "dès janvier 2025",
        "de": "Vom 1. Januar 2025 an gilt der neue Preis",
        "it": "sarà chiuso dal 1° gennaio",
    },
    "2024-12-19 to None": {
        "fr": "à partir de demain | à compter de demain",
        "de": "ab morgen | von morgen an",
        "es": "a partir de mañana | desde mañana",
        "it": "da domani | da domani in poi",
        "pt": "a partir de amanhã | de amanhã em diante",
        "nl": "vanaf morgen",
    },
}

NO_DATES = {
    "fr": "Bonne journée ! | place du 11-Novembre-1918 | un T2 à louer | Il a 30 ans | "
    "chambre 12 | commande 2024 | "
    "un jeu de 52 cartes | "
    "au 8, rue du 4 Septembre | les 3 sont arrivés | mettre à jour la version 2.3 | "
    "sept personnes | il a été malade",
    "de": "Guten Morgen! | der 3. Platz | Das ist so nicht richtig | Zimmer 12 | 2000 Menschen | "
    "Herr August kommt | Version 3.1 | sie ist 40 Jahre alt | die dritte Tür | "
    "Es kostet 12,50 Euro",
    "es": "Buenos días | trabajo por la mañana | hablé con Julio | vivo en la calle 9 de Julio | "
    "me gusta el mar | tiene 30 años | hoy en día todo cambia | vuelo a Santo Domingo",
    "it": "Buona giornata | sei stanco? | abito in via 25 Aprile | la mia città natale | "
    "ha 30 anni | il mar Rosso | camera 12 | secondo me no",
    "pt": "Bom dia! | moro em Natal | preciso da segunda via | moro no Rio de Janeiro | "
    "falei com Marco | "
    "dez reais | vou ter que sair | é a quinta vez | na rua 7 de Setembro",
    "nl": "Goedemorgen | fijn weekend | dat is zo | kamer 12 | hij is 30 jaar oud | versie 2.1 | "
    "vandaag de dag kan alles | 100 euro per maand",
}


def read(text, language):
    return resolve(text, TODAY, Conventions(locale=LOCALES.get(language, language)), "grammar")


def dates(result):
    return str(result.start) if result.start == result.end else f"{result.start} to {result.end}"


def phrasings(by_language):
    return [(code, text) for code, texts in by_language.items() for text in texts.split(" | ")]


@pytest.mark.parametrize(
    ("language", "text", "answer"),
    [(*case, answer) for answer, texts in ANSWERS.items() for case in phrasings(texts)],
)
def test_phrase_is_read(language, text, answer):
    result = read(text, language)
    assert (dates(result), result.translation.others) == (answer, ())


@pytest.mark.parametrize(("language", "text"), phrasings(NO_DATES))
def test_lookalike_is_no_date(language, text):
    assert read(text, language).status == "no_date"


@pytest.mark.parametrize("locale", ["en-US", *LOCALES])
@pytest.mark.parametrize(
    "text",
    [
        "le mois dernier",
        "letzten Monat",
        "el mes pasado",
        "il mese scorso",
        "novembro de 2024",
        "vorige maand",
        "last month",
    ],
)
def test_phrase_in_another_language_is_read(locale, text):
    assert dates(read(text, locale)) == "2024-11-01 to 2024-11-30"


@pytest.mark.parametrize(
    ("language", "text"),
    phrasings(
        {
            "fr": "le 30 février 2025",
            "de": "31. April 2025",
            "es": "el 31 de junio",
            "it": "il 30 febbraio",
            "pt": "31 de novembro",
            "nl": "29 februari 2025",
        }
    ),
)
def test_day_that_does_not_exist_is_impossible(language, text):
    assert read(text, language).status == "impossible"


@pytest.mark.parametrize(
    ("language", "text"),
    phrasings(
        {
            "es": "hace muchos días",
            "it": "molti giorni fa",
        }
    ),
)
def test_vague_date_is_left_to_a_model(language, text):
    assert read(text, language).status == "failed"


@pytest.mark.parametrize(
    ("language", "text"),
    phrasings(
        {
            "fr": "combien de jours jusqu'à Noël ?",
            "de": "Wie viele Tage sind es noch bis Weihnachten?",
            "es": "¿Cuántos días faltan para Navidad?",
            "it": "Quanti giorni mancano a Natale?",
            "pt": "Quantos dias faltam para o Natal?",
            "nl": "Hoeveel dagen nog tot kerst?",
        }
    ),
)
def test_days_until_christmas(language, text):
    assert read(text, language).answer == "7 days"
