"""Polish for least and greatest distances, margins, and what makes a date another one."""

from tles.languages.spelling import forms

_THAN = "y niż/a niż/e niż/ych niż"

BOUND_WORDS = {
    "AT_LEAST": "co najmniej, conajmniej, przynajmniej, minimum, nie mniej niż, nie krócej niż",
    "AT_MOST": "najwyżej, co najwyżej, maksymalnie, maksimum, maks., max, nie więcej niż, "
    "nie dłużej niż, nie dalej niż, nie dawniej niż",
    "OR_MORE": "lub więcej, albo więcej, i więcej, lub dłużej",
    "OR_LESS": "lub mniej, albo mniej, lub krócej",
    "NEWER_THAN": forms("nie starsz, niestarsz", _THAN),
    "OLDER_THAN": forms("nie nowsz", _THAN),
    "ON_OR_AFTER:from": "nie przed",
    "AT_THE_LATEST:until": "najpóźniej",
    "GIVE_OR_TAKE": "plus minus, plus / minus",
    "EITHER_SIDE": "przed lub po, przed albo po, przed i po",
    "YET": "ale, lecz",
    "ANNIVERSARY": forms("rocznic", "a/y/ę"),
    "DAYS_OFF": "przerwa, przerwy, przerwę, przerwie, ferie, ferii",
    "RUN_UP": "na przełomie",
    "AND_A_BIT": "z hakiem, z kawałkiem, z okładem",
    "OR_SO": "czy",
    "EARLY:early": "pierwszych dniach",
    "EXCLUSIVE": "wyłącznie, nie włącznie, bez tego dnia",
    "OLD_STYLE": "starego stylu, według kalendarza juliańskiego",
    "OTHER_UNIT": "rok szkolny, roku szkolnego, roku szkolnym, rokiem szkolnym, rok akademicki, "
    "roku akademickiego, roku akademickim, dni szkolne, dni szkolnych, dni nauki, "
    "godziny robocze, godzin roboczych, semestr, semestru, semestrze, sprint, sprintu, sprincie, "
    "okres rozliczeniowy, okresie rozliczeniowym, okresu rozliczeniowego",
    "NO_SINGLE_DATE": "ferie zimowe, ferii zimowych, ferie wielkanocne, przerwa świąteczna, "
    "przerwie świątecznej, przerwy świątecznej, przerwę świąteczną, po nowym roku, "
    "weekend majowy, weekendu majowego, majowy weekend, nad ranem",
}
