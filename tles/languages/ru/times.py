"""Russian words for times of day and for series."""

import re

from tles.languages.ru.numbers import hard
from tles.languages.spelling import forms

_HALF_OF_THE_DAY = "{0}ая половина дня, {0}ой половине дня, {0}ую половину дня, {0}ой половины дня"
_BEFORE_NOON = "до обеда, до полудня, с утра, поутру, с утреца"
_AFTER_NOON = "после обеда, после полудня, пополудни"
_ZONES = {
    "Europe/Moscow": "по москве, по московскому времени, московского времени, по мск",
    "Europe/Kyiv": "по киеву, по киевскому времени",
    "Europe/Minsk": "по минску, по минскому времени",
    "Europe/Kaliningrad": "по калининграду, по калининградскому времени",
    "Europe/Samara": "по самаре, по самарскому времени",
    "Asia/Yekaterinburg": "по екатеринбургу, по екатеринбургскому времени, по екб",
    "Asia/Novosibirsk": "по новосибирску, по новосибирскому времени",
    "Asia/Vladivostok": "по владивостоку, по владивостокскому времени",
    "Asia/Almaty": "по алматы, по астане, по времени астаны",
    "Europe/London": "по лондону, по лондонскому времени",
    "Europe/Berlin": "по берлину, по берлинскому времени, по центральноевропейскому времени",
    "America/New_York": "по нью-йорку, по нью-йоркскому времени",
    "UTC": "по гринвичу, по utc",
    "MSK": "мск",
}

TIME_WORDS = {
    "CLOCK_UNIT:hour": "час, часа, часу, часом, часов, часам, часами, часах, часик, часика, ч, ч.",
    "CLOCK_UNIT:minute": f"{forms('минут', '/а/ы/у/е/ой/ам/ами/ах/ку/ок')}, мин, мин.",
    "CLOCK_UNIT:second": f"{forms('секунд', '/а/ы/у/е/ой/ам/ами/ах')}, сек, сек.",
    "HOUR_PART:15": "четверть часа, четверти часа",
    "HOUR_PART:30": hard("получасов"),
    "HOUR_PART:60": "часовая, часовую, часовое",
    "HOUR_PART:90": hard("полуторачасов"),
    "HOUR_PART:120": hard("двухчасов"),
    "HOUR_PART:180": hard("трёхчасов"),
    "OCLOCK": "ч, ч.",
    "HOUR_NAME:1": "час, часу, часа",
    "HOUR_CUE": "в, во, к, ко, с, со, до, после, раньше, позже, не раньше, не ранее, не позже, "
    "не позднее, между, начиная с, в районе",
    "CLOCK_CUE": "в, во, в районе, будильник на, начало в",
    "INTO_THE_HOUR:30": "пол, половина, половине, половины, половину",
    "INTO_THE_HOUR:15": "четверть, четверти",
    "SHORT_OF": "без",
    "HALF_PAST:-15": "без четверти",
    "SHARP": "ровно",
    "NOON:12pm": "полдень, полудня, полудню",
    "NOON:midnight": "полночь, полуночи",
    "AMPM:am": "утра",
    "AMPM:pm": "вечера",
    "DAY_OR_NIGHT:day": "дня",
    "DAY_OR_NIGHT:night": "ночи, под утро",
    "DAYPART:morning": f"утро, утра, утру, утром, {_BEFORE_NOON}, "
    + _HALF_OF_THE_DAY.format("перв"),
    "DAYPART:midday": "к обеду, ближе к обеду",
    "DAYPART:afternoon": f"днём, {_AFTER_NOON}, {_HALF_OF_THE_DAY.format('втор')}",
    "DAYPART:evening": "вечер, вечера, вечеру, вечером, вечерком",
    "DAYPART:night": "ночь, ночью",
    "WHEN_IN_THE_DAY:morning": f"утром, {_BEFORE_NOON}",
    "WHEN_IN_THE_DAY:afternoon": f"днём, {_AFTER_NOON}",
    "WHEN_IN_THE_DAY:evening": "вечером, вечерком",
    "WHEN_IN_THE_DAY:night": "ночью",
    "NEAR_DAYPART:-1 night": "прошлой ночью, минувшей ночью, прошлую ночь, прошедшей ночью",
    "NEAR_DAYPART:-1 evening": "прошлым вечером",
    "NIGHT_INTO": "ночь на",
    "MEAL:lunch": "обед, обедом",
    "MEAL:breakfast": "завтрака, завтраком",
    "MEAL:dinner": "ужина, ужином",
    "UNKNOWN_TIME": forms("рассвет, закат, восход", "/а/у/ом/е")
    + ", сумерках, заре, полнолуние, полнолуния, день зарплаты",
    "NO_SINGLE_DATE": "под утро",
    "OFF_WORK:1": "после работы",
    "UNKNOWN_ZONE": "скому времени",
    # Known words keep their ending.
    "WORD:zone": ", ".join(re.findall(r"\w+скому", ", ".join(_ZONES.values()))),
    "ZONE_NEXT": "по, по времени",
    "TIME_WORD": "время, времени",
    "WHAT_TIME": "который час, во сколько",
    **{f"ZONE:{zone}": words for zone, words in _ZONES.items()},
}

SERIES_WORDS = {
    "EVERY": hard("кажд"),
    "PER": "по",
    "ONCE": "раз, один раз, 1 раз",
    "TIMES": "раз, раза, повторений, повторения",
    "TIMES_WORD:2": "дважды",
    "TIMES_WORD:3": "трижды",
    "EXCEPT": "кроме, за исключением, исключая, не считая, без учёта",
    "ONLY": "только",
    "HOLIDAYS": "праздников, праздники, праздничных дней",
    "DAY_SET:workweek": "будний день",
    "DAY_SETS:workweek": "будни, будням, будней, будние дни, будним дням, рабочим дням",
    "DAY_SET:weekend": "выходные",
    "DAY_SETS:weekend": "выходным, выходных",
    "BY_THE_UNIT:day": "по дням",
    "BY_THE_UNIT:week": "по неделям, понедельно",
    "BY_THE_UNIT:month": "по месяцам, помесячно",
    "BY_THE_UNIT:quarter": "по кварталам, поквартально",
    "BY_THE_UNIT:year": "по годам",
    "BY_THE_UNIT:hour": "по часам",
    "FREQUENCY:hour 1": "ежечасно",
    "FREQUENCY:day 1": f"ежедневно, {hard('ежедневн')}",
    "FREQUENCY:week 1": f"еженедельно, {hard('еженедельн')}",
    "FREQUENCY:month 1": f"ежемесячно, {hard('ежемесячн')}",
    "FREQUENCY:quarter 1": f"ежеквартально, {hard('ежеквартальн')}",
    "FREQUENCY:year 1": f"ежегодно, {hard('ежегодн')}",
    "DAYPARTS:morning": "по утрам",
    "DAYPARTS:evening": "по вечерам, вечерами",
    "DAYPARTS:night": "по ночам, ночами",
}
