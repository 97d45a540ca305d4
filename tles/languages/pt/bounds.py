"""Portuguese words that bound, widen or alter a date."""

from tles.languages.spelling import forms

_DE = " de/ do/ da/ das"

BOUND_WORDS = {
    "AT_LEAST": "pelo menos, ao menos, no mínimo, não menos de, não menos que",
    "AT_MOST": "no máximo, não mais de, não mais que, não mais do que",
    "OR_MORE": "ou mais",
    "OR_LESS": "ou menos",
    "MORE_THAN": "mais de",
    "LESS_THAN": "menos de",
    "NEWER_THAN": "não faz mais de, não faz mais que",
    "ON_OR_AFTER:from": forms("não antes, nunca antes", _DE),
    "ON_OR_BEFORE:until": forms("não depois, nunca depois", _DE) + ", não após, nunca após",
    "ONWARDS:from": "em diante, pra frente, para frente, ou mais tarde",
    "OR_EARLIER:until": "ou mais cedo",
    "GIVE_OR_TAKE": "mais/menos, com margem de, com uma margem de",
    "ROUGHLY": "mais ou menos",
    "EITHER_SIDE": forms("antes ou depois, antes e depois", _DE) + ", antes ou após, antes e após",
    "FIRST_THIRD:early": "início, começo, princípio",
    "LAST_THIRD:late": "fim, final",
    "ANNIVERSARY": "aniversário",
    "ALTERS_NEXT": forms("vésperas, muito antes, muito depois, bem antes, bem depois", _DE),
    "ALTERS_PREVIOUS": "exclusive, excluído, não incluído, não incluso",
    "DAYS_OFF": "férias, recesso, festas",
    "BRIDGE": "feriadão, feriado prolongado",
    "UNKNOWN_PERIOD": forms("ano, semestre", " letivo/ lectivo/ escolar/ acadêmico")
    + ", bimestre, quadrimestre, sprint, festas de fim de ano, férias escolares, "
    "safra",
    "UNKNOWN_UNITS": "dias letivos, dias lectivos, dias de aula, horas úteis, sprints",
    "UNKNOWN_DATE": "semana par, semana ímpar, semanas pares, semanas ímpares, hoje a oito, "
    "amanhã a oito, sexta a oito, sábado a oito, domingo a oito, "
    # The second Friday, or Monday and Friday.
    + forms("segunda, quarta", " terça de/ quarta de/ quinta de/ sexta de")
    + ", época de natal, época do natal, período de natal",
    "COUPLE:10": "dezena",
    "ONCE_PAST:1": "passado, passada",
    "THE_OTHER": "outro, outra",
    "DENIED": "não,, não",
    "AND_SO_ON:from": "depois",
    "AND_SO_ON:until": "antes",
    "SEMESTER:1": forms("1º, 1°", " sem."),
    "SEMESTER:2": forms("2º, 2°", " sem."),
    "MERELY": "apenas, só, já",
}
