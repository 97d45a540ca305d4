"""French."""

from tles.languages.fr.bounds import BOUND_WORDS
from tles.languages.fr.orders import ORDERS
from tles.languages.fr.sentences import SENTENCE_WORDS
from tles.languages.fr.times import SERIES_WORDS, TIME_WORDS
from tles.languages.language import Language
from tles.languages.prose import Prose, words
from tles.languages.romance import ROMANCE_KINDS
from tles.languages.romance.dates import century_names
from tles.languages.romance.times import hour_words
from tles.languages.spelling import day_numerals, forms, gathered, joined, numbered, under
from tles.program.names import WEEKDAYS

_SMALL = numbered(
    "deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze, treize, quatorze, "
    "quinze, seize, dix-sept, dix-huit, dix-neuf",
    2,
)
_ONES = under(10, _SMALL) | {"et un": 1, "et une": 1}
_TEENS = {word: n for word, n in _SMALL.items() if n > 9} | {"et onze": 11}
_TENS = numbered(
    "vingt, trente, quarante, cinquante, soixante, septante, quatre-vingt/huitante, nonante", 20, 10
)
_ORDINALS = numbered(
    "premier/première/premiers/premières, deuxième/second/seconde, troisième, quatrième, "
    "cinquième, sixième, septième, huitième, neuvième, dixième, onzième, douzième, treizième, "
    "quatorzième, quinzième, seizième, dix-septième, dix-huitième, dix-neuvième, vingtième, "
    "vingt et unième"
)
_DAYS = ("lundi", "mardi", "mercredi", "jeudi", "vendredi", "samedi", "dimanche")
_OF, _TO = " de/ du/ d'/ des", " à/ au/ aux"
_NUMBERS = (
    _SMALL
    | _TENS
    | {"quatre-vingts": 80, "quatre-vingt-un": 81}
    | joined(_TENS, "-", _ONES)
    | joined({"soixante": 60, "quatre-vingt": 80}, "-", _TEENS)
)

_WORDS = {
    # Small words
    "THE": "le, la, les, l', du, au",
    "ON": "le, du, au",
    "A": "un, une",
    "OF": "de, du, des, d'",
    "IN": "en, dans, durant, pendant, courant, au cours de, au cours du, au cours des, lors de, "
    "lors du",
    "AT": "à, au, vers, aux alentours de, autour de, sur les coups de",
    "AS": "que, qu'",
    "SUFFIX": "er, re, ère, e, ème, ième, nd, nde",
    "AND": "et",
    "OR": "ou, sinon, ou à défaut, ou bien",
    "FOR": "pour, pendant, durant",
    "BY": "d'ici, d'ici à, d'ici au, au plus tard, pas plus tard que, pas plus tard qu'",
    "FROM": "de, du, d'",
    "TO": "à, au",
    "BETWEEN": "entre",
    "OVER": "sur",
    "INTO": "ds, dans, d'ici, d'ici à",
    "WITHIN": "sous, dans un délai de, dans un délai d', dans les, endéans",
    "ABOUT": "environ, vers, exactement, à peu près, presque, près de, tout juste, juste, pile, "
    "plus ou moins, un peu plus de, un peu plus d', un peu moins de, un peu moins d'",
    "VAGUE": "certains, nombreux, autre",
    "VAGUE:3": "quelques, qq, qques",
    "VAGUE:4": "plusieurs",
    "FIFTEEN:15": "quinze, 15",
    # Numbers
    "DAY_NUMERAL": day_numerals(_NUMBERS),
    "HUNDRED": "cent, cents",
    "THOUSAND": "mille, mil",
    "COUPLE:10": "dizaine",
    "COUPLE:12": "douzaine",
    "COUPLE:15": "quinzaine",
    "PENULTIMATE:-2": "avant-dernier, avant-dernière",
    # Units
    "UNIT:day": "jour, journée",
    "UNITS:day": "jours, journées, jrs, jours calendaires, jours francs",
    "UNIT:business_day": "jour ouvré, jour ouvrable, jour de bourse, jour travaillé",
    "UNITS:business_day": "jours ouvrés, jours ouvrables, jours de bourse, jours travaillés",
    "UNIT:week": "semaine, semaine-ci",
    "UNITS:week": "sems, semaines",
    "UNIT:workweek": "semaine de travail, semaine ouvrée",
    "UNIT:weekend": "wk, wknd, w-e, week-end, weekend, we, wkd, week-end-ci",
    "UNITS:weekend": "week-ends, weekends",
    "UNIT:month": "mois, mois-ci",
    "UNITS:month": "mois",
    "UNIT:quarter": "trimestre, trim, trimestre-ci, trim.",
    "UNITS:quarter": "trimestres",
    "UNIT:half": "moitié, demi, demie",
    "HALF_YEAR:half": "semestre",
    "HALF_MONTH": "quinzaine",
    "UNIT:year": "an, année, année-ci",
    "UNITS:year": "ans, années",
    "UNIT:decade": "décennie",
    "UNITS:decade": "décennies",
    "UNIT:century": "siècle",
    "UNITS:century": "siècles",
    **century_names(
        "{0}e, {0}ème", "{}e s.", "{}er siècle", "{}e siècle", "{}ème siècle", "{} siècle"
    ),
    "NIGHTS": "nuit, nuits, nuitée, nuitées",
    "NUMBER_SIGN": "n°, numéro",
    "PERIOD": "période, époque",
    "CLOCK_UNIT:hour": "heure, heures",
    "CLOCK_UNIT:minute": "minute, minutes, min, mn, mins",
    "CLOCK_UNIT:second": "secondes, seconde",
    "LETTER:day": "j",
    "PART_LETTER:quarter": "t",
    "PART_LETTER_AFTER:quarter": "t",
    "WEEK_SIGN:week": "sem, sem., en semaine",
    "HALF_OR_WEEK": "s",
    "TRADE_DAY": "j",
    "BASIS:fiscal": "fiscal, fiscale, comptable, financier, financière, budgétaire",
    "BASIS:calendar": "civil, civile, civils, civiles, calendaire, calendaires",
    "FISCAL_YEAR:fiscal": "exercice, exercice fiscal, exercice comptable, exercice financier",
    "COMPLETE": "complet, complète, complets, complètes, plein, pleine, pleins, pleines, entier, "
    "entière, entiers, entières, révolu, révolus, révolues, clos",
    "SEASON:spring": "printemps",
    "SEASON:summer": "été",
    "SEASON:autumn": "automne",
    "SEASON:winter": "hiver",
    "SEASON_WORD": "saison, rentrée",
    "ERA:BC": "av. j.-c., av j.-c., av jc, avant j.-c., avant jc, avant jésus-christ, "
    "avant notre ère",
    "ERA:AD": "apr. j.-c., ap. j.-c., après j.-c., après jc, après jésus-christ, de notre ère",
    "WEEK_WORD:week 1": "sem pro, sem prochaine, sem. prochaine",
    "WEEK_WORD:week -1": "sem dernière, sem. dernière",
    # Months and weekdays beyond Babel's
    "SHORT_MONTH:january": "jan",
    "SHORT_MONTH:february": "fév",
    "SHORT_MONTH:july": "juill",
    "SHORT_MONTH:september": "sep",
    "NUMBER_OR_MONTH": "sept",
    **{f"WEEKDAYS:{name}": f"{day}s" for name, day in zip(WEEKDAYS, _DAYS, strict=True)},
    # Near days
    "NEAR_DAY:0": "aujd, aujourd'hui, aujourdhui, ajd, auj, ojd, ce jour",
    "NEAR_DAY:1": "dmn, 2m1, demain, 2main, dem1, dmain",
    "NEAR_DAY:2": "après-demain, apresdemain",
    "NEAR_DAY:3": "après-après-demain",
    "NEAR_DAY:-1": "hier",
    "NEAR_DAY:-2": "avant-hier, avanthier",
    "NEAR_DAY:-3": "avant-avant-hier",
    "NOW": "maintenant, à présent",
    "THIS_DAY:day": "ce jour",
    "DAYS_AWAY:1": "lendemain",
    "DAYS_AWAY:2": "surlendemain",
    "DAYS_AWAY:-1": "veille",
    "DAYS_AWAY:-2": "avant-veille",
    "WEEKS_ON:1": "en huit, en 8",
    "WEEKS_ON:2": "en quinze, en 15",
    # Directions
    "THIS:0": "ce, cet, cette, ces",
    "CURRENT:0": "en cours, actuel, actuelle, courant, courante, présent, présente",
    "NEXT:1": forms("prochain, suivant", "/e/s/es") + ", pro, proch",
    "COMING:coming": "qui vient, qui viennent, à venir, qui arrive, qui suit",
    "LAST:-1": forms("précédent, écoulé", "/e/s/es")
    + ", dernier, dernière, derniers, dernières, d'avant",
    # It only follows its noun: "je passe lundi" is not last Monday.
    "JUST_ENDED:-1": forms("passé", "/e/s/es"),
    "ROLLING:-1": "glissant, glissants, glissantes",
    "FINAL": "dernier, dernière, derniers, dernières",
    "PREVIOUS:-1": "précédent, précédente, précédents, précédentes, d'avant",
    "ENSUING:1": "suivant, suivante, d'après",
    "THE_DATE": "date",
    "LATER:1": "plus tard",
    "BARE_SIDE:1": "après",
    "BARE_SIDE:-1": "avant",
    "EARLIER:-1": "plus tôt, auparavant",
    "NEAREST": "plus proche",
    "HALFWAY": "mi-chemin",
    "NUDGE:1": "repousse, repoussez, repousser, repousse ça, reporte, reportez, reporter, "
    "retarde, retardez, recule, reculez",
    "NUDGE:-1": "avance, avancez, avancer, avance ça",
    "NUDGE:0": "décale, décalez, décale ça, déplace, déplacez",
    "SAME": "même, mêmes, pareil, idem, même chose",
    "AGO_FIRST:-1": "ya, il ya, il y a, y a, voilà, voici, ça fait, cela fait, il y a de cela",
    "AGO": "en arrière",
    "BEFORE:-1": "avant, précédant, qui précède, qui précèdent, "
    + forms("antérieur, antérieure, antérieurs, antérieures", _TO)
    + ", d'avant",
    "FOLLOWING:1": "suivant, qui suit, qui suivent",
    "AFTER:1": "après, au-delà du, au-delà de, "
    + forms("postérieur, postérieure, postérieurs, postérieures", _TO)
    + ", d'après",
    "PLUS:1": "plus",
    "MINUS:-1": "moins",
    "SINCE": "depuis, plus depuis",
    "COUNTING_FROM": "à compter de, à compter du, à compter d', comptés à partir de, "
    "comptés à partir du, comptés à partir d', comptés depuis, calculés à partir de, "
    "calculés à partir du, calculés à partir d'",
    "UNTIL:until": "jusqu'à, jusqu'au, jusqu'en, jusque, jusqu', jusqua, jusquau",
    "STARTING:from": forms("à partir, à compter, à dater", _OF)
    + ", dès le, commençant, débutant, en partant de, en partant du",
    "STARTING_ON": "avec arrivée, en arrivant, qui commence, qui débute",
    "ENDING": "arrêté, arrêtés, se terminant, finissant, clos, terminé, terminée, prenant fin, "
    "qui se termine",
    "AS_OF:from": "dès",
    "START:start": "début de, début du, début d', commencement",
    "END:end": "fin, clôture",
    "EARLY:early": "début, tôt",
    "MID:mid": "mi, milieu",
    "LATE:late": "tard, vers la fin",
    "REST": "reste, restant",
    "SO_FAR": "à ce jour, à date, jusqu'à présent, jusqu'ici",
    "TO_DATE:year": "cumul annuel",
    "TO_DATE:month": "cumul mensuel",
    "CLOSE": "fin de journée, fin de la journée",
    "NET": "net",
    "WITHOUT_TODAY:0": "sans compter aujourd'hui, hors aujourd'hui, aujourd'hui exclu, "
    "sauf aujourd'hui",
    "WITH_TODAY:1": "aujourd'hui inclus, aujourd'hui compris, y compris aujourd'hui",
    "WITHOUT_THIS": "hors mois en cours, hors semaine en cours, sans le mois en cours",
    # Questions
    "WHAT_TIME": "quelle heure",
    "IS_IT": "est, est-il, était, sera, tombe, tombait, tombera, reste, reste-t-il, y a-t-il, "
    "restent, se sont écoulés",
    "HOW_MANY": "combien de, combien d', nombre de",
    "HOW_LONG": "combien de temps",
    "WHAT_DAY": "quel jour",
    "WHAT_FIELD:weekday": "quel jour de la semaine",
    "WHAT_FIELD:iso_week": "quelle semaine",
    "DEADLINE": "au plus tard, échéance, date limite, payable",
    "SPORT": "match, mi-temps, buts",
    # Holidays
    "HOLIDAY:new_year": "jour de l'an, nouvel an, premier de l'an, 1er de l'an",
    "HOLIDAY:new_years_eve": "saint-sylvestre, st-sylvestre, réveillon du nouvel an, "
    "réveillon du jour de l'an, réveillon de la saint-sylvestre",
    "HOLIDAY:epiphany": "épiphanie, fête des rois, jour des rois",
    "HOLIDAY:candlemas": "chandeleur",
    "HOLIDAY:valentines_day": "saint-valentin, st-valentin",
    "HOLIDAY:mardi_gras": "mardi gras",
    "HOLIDAY:ash_wednesday": "mercredi des cendres",
    "HOLIDAY:womens_day": "journée de la femme, journée internationale de la femme, "
    "journée des droits des femmes",
    "HOLIDAY:st_patricks_day": "saint-patrick, st-patrick",
    "HOLIDAY:palm_sunday": "dimanche des rameaux, rameaux",
    "HOLIDAY:maundy_thursday": "jeudi saint",
    "HOLIDAY:good_friday": "vendredi saint",
    "HOLIDAY:holy_saturday": "samedi saint, samedi de pâques",
    "HOLIDAY:easter": "pâques, dimanche de pâques",
    "HOLIDAY:easter_monday": "lundi de pâques",
    "HOLIDAY:orthodox_easter": "pâques orthodoxe, pâque orthodoxe",
    "HOLIDAY:may_day": "fête du travail, fête des travailleurs",
    "HOLIDAY:victory_day": "fête de la victoire, jour de la victoire",
    "HOLIDAY:ascension": "l'ascension, jeudi de l'ascension",
    "HOLIDAY:pentecost": "pentecôte, dimanche de pentecôte, dimanche de la pentecôte",
    "HOLIDAY:whit_monday": "lundi de pentecôte, lundi de la pentecôte",
    "HOLIDAY:corpus_christi": "fête-dieu",
    "HOLIDAY:mothers_day": "fête des mères",
    "HOLIDAY:fathers_day": "fête des pères",
    "HOLIDAY:st_johns_day": "la saint-jean",
    "HOLIDAY:bastille_day": "fête nationale",
    "HOLIDAY:assumption": "assomption",
    "HOLIDAY:all_saints_day": "toussaint",
    "HOLIDAY:all_souls_day": "jour des morts, fête des morts",
    "HOLIDAY:armistice_day": "l'armistice",
    "HOLIDAY:thanksgiving": "action de grâce",
    "HOLIDAY:first_advent": "premier dimanche de l'avent",
    "HOLIDAY:st_nicholas_day": "saint-nicolas, st-nicolas",
    "HOLIDAY:christmas_eve": "réveillon de noël, soir de noël, nuit de noël",
    "HOLIDAY:christmas": "noël",
    "HOLIDAY:passover": "pessah, pâque juive",
    "HOLIDAY:yom_kippur": "kippour",
    "HOLIDAY:lunar_new_year": "nouvel an chinois, nouvel an lunaire",
}

LANGUAGE = Language(
    code="fr",
    counts_24_hours=True,
    words=gathered(
        _WORDS, BOUND_WORDS, TIME_WORDS, hour_words(_NUMBERS), SERIES_WORDS, SENTENCE_WORDS
    ),
    numbers=_NUMBERS,
    ordinals=_ORDINALS,
    orders=ORDERS,
    # "Ce jour" is today, and "ce jour-là" that day.
    kinds=ROMANCE_KINDS
    | {"THIS_DAY": "core", "YONDER": "inner", "NEAR_ENOUGH": "inner", "LENGTH_OF": "inert"},
    accented={"là": {"YONDER": None, "STOP": None}, "arrivé": {"WORD": None}},
    past_verb=r"(?!(?:travers|randonn|entr|dur|tourn|mus|lyc|arm|assembl|chauss)ées?$|marché$)"
    r"\w{2,}(?<!it)(?<!ét)ée?s?|\w{2,}(?<![rfl])(?:ait|aient)|\w+èrent|"
    r"(?:quitt|visit|invit|arrêt)ée?s?",
    future_verb=r"\w+(?:e|i|d|v|r|tt)r(?:ai|as|a|ons|ez|ont)(?<!camera)(?<!opera)",
    prose=Prose(had=words("avait avaient"), relative=words("qui dont lequel laquelle")),
)
