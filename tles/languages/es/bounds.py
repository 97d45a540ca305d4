"""Spanish words that bound, widen or alter a date."""

from tles.languages.spelling import forms

_OF = " de/ del"
_EARLIEST = "como pronto, como muy pronto, como muy temprano"

BOUND_WORDS = {
    "AT_LEAST": "al menos, por lo menos, como mínimo, mínimo, cuando menos, no menos de, "
    "un mínimo de",
    "AT_MOST": "como máximo, como mucho, máximo, a lo sumo, no más de, un máximo de",
    "OR_MORE": "o más",
    "OR_LESS": "o menos",
    "MORE_THAN": "más de",
    "LESS_THAN": "menos de",
    "NEWER_THAN": "no hace más de, no hará más de",
    "ON_OR_AFTER:from": forms("no antes, nunca antes, jamás antes", _OF) + f", {_EARLIEST}",
    "ON_OR_BEFORE:until": forms(
        "no después, no más tarde, nunca después, nunca más tarde, no más allá", _OF
    ),
    "ONWARDS:from": "y más tarde, en adelante, o más tarde, o posterior",
    "AT_THE_EARLIEST:from": _EARLIEST,
    "OR_EARLIER:until": "o anterior",
    "GIVE_OR_TAKE": "más/menos, con un margen de",
    "ROUGHLY": "más o menos, más menos",
    "EITHER_SIDE": forms("antes o después, antes y después", _OF),
    "FIRST_THIRD:early": "inicio, principio, comienzo",
    "LAST_THIRD:late": "fin, final",
    "ANNIVERSARY": "aniversario",
    "ALTERS_NEXT": forms("mucho antes, mucho después, la antesala", _OF)
    + ", bien entrado, bien entrada, "
    "cuando acabe, cuando termine, al terminar, al acabar, al finalizar, al empezar, "
    "al comenzar, una vez pasado, una vez pasada",
    "ALTERS_PREVIOUS": "exclusive, excluido, no incluido, no inclusive",
    "DAYS_OFF": "vacaciones, fiestas, receso, parón",
    "BRIDGE": "puente",
    "UNKNOWN_PERIOD": forms("año, curso, ciclo", " escolar/ académico/ lectivo")
    + ", cuatrimestre, bimestre, sprint, navidades, "
    "carnaval, carnavales",
    "UNKNOWN_UNITS": "días lectivos, días de clase, días escolares, horas hábiles, "
    "horas laborables, horas laborales, sprints, lustro, lustros",
    "UNKNOWN_DATE": "semana par, semana impar, semanas pares, semanas impares, época de navidad, "
    "campaña de navidad",
    "COUPLE:20": "veintena",
    "COUPLE:30": "treintena",
    "ONCE_PAST:1": "pasado, pasada",
    "THE_OTHER": "otro, otra",
    "DENIED": "no,, no",
    "MONTH_WORD:month 0": "los corrientes",
    "HOURS_PAST:1": "pasadas",
    "THIS_DATE": "tal día como hoy, un día como hoy",
    "AND_SO_ON:from": "después",
    "AND_SO_ON:until": "antes",
    "SEMESTER:1": forms("1er, 1º, 1.er, 1.º", " sem/ sem."),
    "SEMESTER:2": forms("2º, 2do, 2.º", " sem/ sem."),
    "MERELY": "apenas, solo, tan solo, ahora, ya",
    "BUT_NOT": "fuera de",
}
