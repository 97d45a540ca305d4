"""French words that bound, widen or alter a date."""

from tles.languages.spelling import forms

_OF = " de/ d'"
# In "il y a trois jours de retard", nothing was three days ago.
_MEASURED = "retard, attente, route, écart, décalage, délai, trajet, différence, battement, carence"

BOUND_WORDS = {
    "AT_LEAST": "au moins, au minimum, minimum, pas moins de, pas moins d'",
    "AT_MOST": "au plus, tout au plus, au maximum, maximum, max, maxi, pas plus de, pas plus d'",
    "OR_MORE": "ou plus, ou davantage",
    "OR_LESS": "ou moins",
    "MORE_THAN": "plus de, plus d'",
    "LESS_THAN": "moins de, moins d'",
    "OLDER_THAN": forms("vieux de plus, vieilles de plus, datant de plus, date de plus", _OF),
    "NEWER_THAN": forms(
        "datant de moins, dater de moins, daté de moins, datée de moins, il n'y a pas plus, "
        "y a pas plus, ne datant pas de plus, pas dater de plus, date pas de plus",
        _OF,
    ),
    "ON_OR_AFTER:from": "pas avant, au plus tôt, jamais avant, pas plus tôt que",
    "ON_OR_BEFORE:until": "pas après, jamais après, pas au-delà de, pas au-delà du",
    "ONWARDS:from": "ou plus tard, et au-delà, au plus tôt, et suivants",
    "OR_EARLIER:until": "ou plus tôt",
    "GIVE_OR_TAKE": "à plus ou moins, avec une marge de",
    "ROUGHLY": "plus ou moins",
    "NEAR_ENOUGH": "près",
    "EITHER_SIDE": "avant ou après, avant et après, de part et d'autre",
    "LAST_THIRD:late": "fin",
    "ANNIVERSARY": "anniversaire",
    "ALTERS_NEXT": forms("à l'approche, en amont", " de/ du/ d'")
    + ", bien avant, bien après, longtemps avant, longtemps après",
    "ALTERS_PREVIOUS": "exclu, exclue, exclus, non inclus, non compris, n-1, n-2, n+1",
    "DAYS_OFF": "vacances, vacances scolaires, congés, fêtes, trêve",
    "BRIDGE": "pont",
    "UNKNOWN_PERIOD": forms("année", " scolaire/ universitaire/ académique")
    + ", trimestre scolaire, sprint, vacances de février, fêtes de fin d'année, "
    "vacances de fin d'année, grandes vacances, "
    "carnaval, "
    "période scolaire",
    "UNKNOWN_UNITS": "jours d'école, jours de classe, jours de cours, heures ouvrées, "
    "heures ouvrables, sprints",
    "SIZED": "petit, petite, bon, bonne, gros, grosse",
    "UNKNOWN_DATE": "semaine paire, semaine impaire, semaines paires, semaines impaires, "
    "en semaine paire, en semaine impaire, sous huitaine, sous quinzaine, vendémiaire, brumaire, "
    "frimaire, nivôse, pluviôse, ventôse, floréal, prairial, messidor, thermidor, fructidor, "
    "partie de soirée, les premiers mois de, aux premiers mois de, des premiers mois de, "
    "les derniers mois de, des derniers mois de, période de noël, période de pâques",
    "COUPLE:8": "huitaine",
    "COUPLE:20": "vingtaine",
    "COUPLE:30": "trentaine",
    "ONCE_PAST:1": "passé",
    "THE_OTHER": "autre",
    "DENIED": "pas",
    "AND_SO_ON:from": "après",
    "AND_SO_ON:until": "avant",
    "SEMESTER:1": forms("1er", " sem/ sem."),
    "SEMESTER:2": forms("2e, 2ème, 2nd", " sem/ sem."),
    "MERELY": "déjà, maintenant, bientôt, à peine, seulement, désormais",
    "WORD": _MEASURED,
    "LENGTH_OF": _MEASURED,
}
