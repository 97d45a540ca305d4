"""Feasts of the Chinese, Hebrew, Hindu and Islamic calendars, from countries that keep them."""

from collections.abc import Callable
from math import radians, sin

from tles.engine.civil import fields, to_day
from tles.engine.countries import named_days
from tles.engine.errors import LimitError

# The first and last day of each time that a feast starts in a year: an Islamic one may twice.
Spans = Callable[[int], list[tuple[int, int]]]

_LUNATION = 29.530588861
# The first new moon of 2000, as a day number and its fraction in China.
_FIRST_NEW_MOON = to_day(2000, 1, 6) + 0.59766 + 8 / 24
# The years in which a second seventh month comes before the eighth.
_LEAP_SEVENTH = (1919, 1930, 1938, 1949, 1968, 2006, 2044, 2063, 2082)


def first_days(days: list[int]) -> list[int]:
    """A feast of several days is named by its first."""
    return [day for day, before in zip(days, [0, *days], strict=False) if day - before > 7]


def _starts(code: str, name: str, year: int) -> list[int]:
    days = named_days(code, year).get(name)
    if not days:
        raise LimitError(f"the date of {name} is not known for {year}")
    # One that began late in December runs on into January.
    before = named_days(code, year - 1).get(name, []) if days[0] == to_day(year, 1, 1) else []
    return [day for day in first_days(before + days) if day >= days[0]]


def _listed(code: str, name: str, then: int = 0) -> Spans:
    return lambda year: [(day + then, day + then) for day in _starts(code, name, year)]


def _computed(rule: Callable[[int], int]) -> Spans:
    return lambda year: [(day := rule(year), day)]


def chinese_month_start(near: float) -> int:
    """The day in China of the nearest new moon (Meeus, Astronomical Algorithms, chapter 49)."""
    k = round((near - _FIRST_NEW_MOON) / _LUNATION)
    sun = radians(2.5534 + 29.10535670 * k)
    moon = radians(201.5643 + 385.81693528 * k)
    node = radians(160.7108 + 390.67050284 * k)
    correction = (
        -0.40720 * sin(moon)
        + 0.17241 * sin(sun)
        + 0.01608 * sin(2 * moon)
        + 0.01039 * sin(2 * node)
        + 0.00739 * sin(moon - sun)
        - 0.00514 * sin(moon + sun)
        + 0.00208 * sin(2 * sun)
        - 0.00111 * sin(moon - 2 * node)
        - 0.00057 * sin(moon + 2 * node)
        + 0.00056 * sin(2 * moon + sun)
    )
    # The formula's clock runs about a minute ahead of civil time.
    return int(_FIRST_NEW_MOON + _LUNATION * k + correction - 69 / 86_400)


def _new_year(year: int) -> int:
    return _starts("SG", "Chinese New Year", year)[0]


def _chinese(name: str, day_of_month: int) -> Callable[[int], int]:
    """Hong Kong may keep a feast a day or two late, so the moon has the last word."""

    def rule(year: int) -> int:
        kept = [days[0] for listed, days in named_days("HK", year).items() if name in listed]
        if not kept:
            raise LimitError(f"the date of the {name} is not known for {year}")
        return chinese_month_start(kept[0] - day_of_month) + day_of_month - 1

    return rule


_mid_autumn = _chinese("Mid-Autumn Festival", 15)


def _seventh_month(year: int) -> int:
    eighth = _mid_autumn(year) - 14
    return chinese_month_start(eighth - _LUNATION * (1 + (year in _LEAP_SEVENTH)))


def _hanukkah(year: int) -> int:
    # 25 Kislev: Heshvan has a 30th day when the Hebrew year has 355 or 385 days.
    this, following = (_starts("IL", "Rosh Hashanah", each)[0] for each in (year, year + 1))
    return this + 83 + ((following - this) % 10 == 5)


def _ramadan(year: int) -> list[tuple[int, int]]:
    def last_day(first: int) -> int:
        years = sorted({fields(first + days)[0] for days in (28, 31)})
        eids = (eid for each in years for eid in _starts("BH", "Eid al-Fitr", each))
        return min(eids, key=lambda eid: abs(eid - first - 30)) - 1

    return [(first, last_day(first)) for first in _starts("MV", "First Day of Ramadan", year)]


LUNAR: dict[str, Spans] = {
    "lunar_new_year": _computed(_new_year),
    "lunar_new_years_eve": _computed(lambda year: _new_year(year) - 1),
    "lantern_festival": _computed(lambda year: _new_year(year) + 14),
    "qingming": _listed("HK", "Tomb-Sweeping Day"),
    "dragon_boat_festival": _computed(_chinese("Dragon Boat Festival", 5)),
    "qixi": _computed(lambda year: _seventh_month(year) + 6),
    "ghost_festival": _computed(lambda year: _seventh_month(year) + 14),
    "mid_autumn_festival": _computed(_mid_autumn),
    "double_ninth_festival": _computed(_chinese("Double Ninth Festival", 9)),
    "laba_festival": _computed(lambda year: chinese_month_start(_new_year(year) - _LUNATION) + 7),
    "ramadan": _ramadan,
    "eid_al_fitr": _listed("BH", "Eid al-Fitr"),
    "eid_al_adha": _listed("BH", "Eid al-Adha"),
    "arafah": _listed("BH", "Eid al-Adha", -1),
    "islamic_new_year": _listed("BH", "Islamic New Year"),
    "ashura": _listed("BH", "Islamic New Year", 9),
    "mawlid": _listed("BH", "Prophet's Birthday"),
    "purim": _listed("IL", "Purim"),
    "passover": _listed("IL", "Pesach"),
    "shavuot": _listed("IL", "Shavuot"),
    "rosh_hashanah": _listed("IL", "Rosh Hashanah"),
    "yom_kippur": _listed("IL", "Yom Kippur"),
    "sukkot": _listed("IL", "Sukkot"),
    "simchat_torah": _listed("IL", "Sukkot", 7),
    "hanukkah": _computed(_hanukkah),
    "holi": _listed("IN", "Holi"),
    "maha_shivaratri": _listed("IN", "Maha Shivaratri"),
    "dussehra": _listed("IN", "Dussehra"),
    "diwali": _listed("IN", "Diwali"),
    "vesak": _listed("SG", "Vesak Day"),
    "nowruz": _listed("IR", "Nowruz"),
}
