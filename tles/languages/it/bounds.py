"""Italian words that bound, widen or alter a date."""

from tles.languages.spelling import forms

DI = " di/ d'/ del/ dello/ della/ dell'/ dei/ delle"
_OLD = "più vecchio di, più vecchia di, più vecchi di, più vecchie di"

BOUND_WORDS = {
    "AT_LEAST": "almeno, minimo, come minimo, non meno di",
    "AT_MOST": "al massimo, non più di",
    "OR_MORE": "o più",
    "OR_LESS": "o meno",
    "MORE_THAN": "più di, oltre",
    "LESS_THAN": "meno di, massimo, un massimo di, max",
    "OLDER_THAN": _OLD,
    "NEWER_THAN": ", ".join(f"non {old}" for old in _OLD.split(", ")),
    "ON_OR_AFTER:from": forms("non prima, mai prima", DI),
    "ON_OR_BEFORE:until": "non dopo, mai dopo, non più tardi di, non più tardi del, "
    "non più tardi delle",
    "ONWARDS:from": "in poi, in avanti, o più tardi",
    "OR_EARLIER:until": "o più presto",
    "GIVE_OR_TAKE": "più/meno, con un margine di, con una tolleranza di",
    "ROUGHLY": "più o meno",
    "EITHER_SIDE": "prima o dopo, prima e dopo",
    "FIRST_THIRD:early": "inizio",
    "LAST_THIRD:late": "fine",
    "ANNIVERSARY": "anniversario",
    "ALTERS_NEXT": forms("a ridosso, a cavallo, in prossimità, molto prima, ben prima", DI)
    + ", molto dopo, ben dopo",
    "ALTERS_PREVIOUS": "escluso, esclusa, non incluso, non compreso, inoltrato, inoltrata",
    "DAYS_OFF": "vacanze, ferie, feste, festività, pausa",
    "BRIDGE": "ponte",
    "UNKNOWN_PERIOD": "anno scolastico, anno accademico, a.s., a.a., quadrimestre, bimestre, "
    "sprint, vacanze estive, vacanze natalizie, vacanze pasquali, pausa estiva, carnevale",
    "UNKNOWN_UNITS": "giorni di scuola, giorni di lezione, ore lavorative, sprint, lustro, lustri",
    "UNKNOWN_DATE": "settimana pari, settimana dispari, settimane pari, settimane dispari, "
    "d.f.f.m., dffm, sul tardi, seconda serata, periodo di natale, periodo di pasqua",
    "COUPLE:20": "ventina",
    "COUPLE:30": "trentina",
    "ONCE_PAST:1": "passato, passata",
    "THE_OTHER": "altro, altra",
    "DENIED": "no,, no, non",
    "AND_SO_ON:from": "dopo",
    "AND_SO_ON:until": "prima",
    "SEMESTER:1": forms("1°, 1º", " sem/ sem."),
    "SEMESTER:2": forms("2°, 2º, ii", " sem/ sem."),
    "MERELY": "ormai, già, soli, solo",
}
