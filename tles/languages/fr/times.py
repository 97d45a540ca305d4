"""French words for times of day and for series."""

_WORKDAYS = "monday tuesday wednesday thursday friday"

TIME_WORDS = {
    "NEAR_DAYPART:0 night": "cette nuit",
    "EITHER_NIGHT": "cette nuit",
    "NEAR_DAYPART:0 midday": "ce midi",
    "NEAR_DAYPART:-1 night": "nuit dernière, nuit passée",
    "DAYPART:morning": "matin, matinée, mat",
    "DAYPART:afternoon": "après-midi, aprem, aprèm, apres-m, aprèm-midi",
    "DAYPART:evening": "soir, soirée",
    "DAYPART:night": "nuit",
    "DAYPART:midday": "heure du déjeuner, pause déjeuner, pause de midi, mi-journée",
    "THIRD_OF:early": "début, début de, début d', tôt",
    "THIRD_OF:mid": "milieu",
    "THIRD_OF:late": "fin, tard",
    "THIRD_AFTER:early": "tôt",
    "THIRD_AFTER:late": "tard",
    "MEAL:breakfast": "petit-déjeuner, petit-déj",
    "MEAL:lunch": "déjeuner, déj",
    "MEAL:dinner": "dîner, souper",
    "UNKNOWN_TIME": "aube, aurore, crépuscule, coucher du soleil, lever du soleil, lever du jour, "
    "tombée de la nuit, pleine lune, jour de paie, jour de paye",
    "AMPM:am": "am",
    "HOUR_LETTER": "h, hr, hrs",
    "HOUR_NEXT": "à, vers, dès, jusqu'à, jusqua, à partir de, aux alentours de, autour de, "
    "sur les coups de",
    "PLAIN_AT": "à, au, vers, aux alentours de, autour de, sur les coups de",
    "LASTS": "pendant, durant, en, dans, dure, durent, durer, durera, duré, durée, durée de, "
    "durée d', prend, prendra, pris, faut, toutes les, ai passé, a passé, as passé, avons passé, "
    "avez passé, ont passé, dormi, dors, dormir, travaille, travaillé, travailler, attendre, "
    "roulé, marché",
    "ONE:1": "une",
    "HOUR:1": "une",
    "SHARP": "pile, précises, pétantes, tapantes",
    "ISH": "et quelques, environ",
    "NOON:12pm": "midi",
    "NOON:midnight": "minuit",
    "HALF_PAST:15": "et quart, un quart",
    "HALF_PAST:45": "trois quarts",
    "HALF_PAST:-15": "moins le quart, moins quart, moins un quart",
    "HOUR_PART:15": "quart d'heure, quarts d'heure, 1/4 d'heure, 1/4 h, un quart d'heure",
    "HOUR_PART:30": "1/2 heure, 1/2 h",
    "HOUR_PART:45": "trois quarts d'heure, 3/4 d'heure, 3/4 h",
    "TIME_WORD": "heure, heure-ci, horaire, moment",
}

SERIES_WORDS = {
    "EVERY": "chaque, tous les, toutes les, ts les, tt les, tts les",
    "PER": "par",
    "PLURAL_THE": "les",
    "ONE_IN:2": "sur deux, sur 2",
    "ONE_IN:3": "sur trois, sur 3",
    "TIMES": "fois, séances, occurrences",
    "TIMES_WORD:1": "une fois, 1 fois",
    "TIMES_WORD:2": "deux fois, 2 fois",
    "TIMES_WORD:3": "trois fois, 3 fois",
    "EXCEPT": "sauf, excepté, hormis, hors, à l'exception, à l'exclusion, à part, sans compter, "
    "en excluant, en dehors",
    "EXCLUDED": "exclu, exclus, exceptés",
    "ONLY": "seulement, uniquement",
    "HOLIDAYS": "jours fériés, fériés",
    f"DAY_SET:{_WORKDAYS}": "jour de semaine",
    f"DAY_SETS:{_WORKDAYS}": "jours de semaine, en semaine",
    "DAY_SET:saturday sunday": "week-end, weekend",
    "DAY_SETS:saturday sunday": "week-ends, weekends",
    "FREQUENCY:day 1": "quotidiennement",
    "FREQUENCY:week 1": "hebdomadairement",
    "FREQUENCY:week 2": "tous les quinze jours, tous les 15 jours, chaque quinzaine, "
    "toutes les quinzaines",
    "FREQUENCY:month 1": "mensuellement",
    "FREQUENCY:quarter 1": "trimestriellement",
    "FREQUENCY:year 1": "annuellement, tous les ans",
    "FREQUENT:day 1": "quotidien, quotidienne",
    "FREQUENT:week 1": "hebdomadaire, hebdo",
    "FREQUENT:month 1": "mensuel, mensuelle",
    "FREQUENT:quarter 1": "trimestriel, trimestrielle",
    "FREQUENT:year 1": "annuel, annuelle",
    "DAYPARTS:morning": "matins, matinées",
    "DAYPARTS:afternoon": "après-midis",
    "DAYPARTS:evening": "soirs",
    "DAYPARTS:night": "toutes les nuits",
}
