"""The rules of the holidays that are built in. A rule gives the day in a year."""

from collections.abc import Callable

from dateutil.easter import EASTER_ORTHODOX, EASTER_WESTERN, easter

from tles.engine.civil import month_length, to_day, weekday
from tles.engine.errors import LimitError

Rule = Callable[[int], int]
MONDAY, THURSDAY, SUNDAY = 0, 3, 6


def _fixed(month: int, day: int) -> Rule:
    return lambda year: to_day(year, month, day)


def _from(month: int, day: int, on: int, then: int = 0) -> Rule:
    """The first weekday `on` from a date on, plus `then` days."""

    def rule(year: int) -> int:
        first = to_day(year, month, min(day, month_length(year, month)))
        return first + (on - weekday(first)) % 7 + then

    return rule


def _easter(offset: int, orthodox: bool = False) -> Rule:
    def rule(year: int) -> int:
        if not 1583 <= year <= 4099:
            raise LimitError(f"Easter is known for the years 1583 to 4099, not {year}")
        return easter(year, EASTER_ORTHODOX if orthodox else EASTER_WESTERN).toordinal() + offset

    return rule


def _french_mothers_day(year: int) -> int:
    day = _from(5, 25, SUNDAY)(year)
    return day + 7 if day == _easter(49)(year) else day


def _kings_day(year: int) -> int:
    day = to_day(year, 4, 27)
    return day - 1 if weekday(day) == SUNDAY else day


DAYS: dict[str, Rule] = {
    "new_year": _fixed(1, 1),
    "epiphany": _fixed(1, 6),
    "orthodox_christmas": _fixed(1, 7),
    "australia_day": _fixed(1, 26),
    "groundhog_day": _fixed(2, 2),
    "candlemas": _fixed(2, 2),
    "valentines_day": _fixed(2, 14),
    "womens_day": _fixed(3, 8),
    "st_patricks_day": _fixed(3, 17),
    "st_josephs_day": _fixed(3, 19),
    "april_fools_day": _fixed(4, 1),
    "tiradentes": _fixed(4, 21),
    "earth_day": _fixed(4, 22),
    "st_georges_day": _fixed(4, 23),
    "anzac_day": _fixed(4, 25),
    "kings_day": _kings_day,
    "may_day": _fixed(5, 1),
    "cinco_de_mayo": _fixed(5, 5),
    "victory_day": _fixed(5, 8),
    "juneteenth": _fixed(6, 19),
    "st_johns_day": _fixed(6, 24),
    "st_peter_and_paul": _fixed(6, 29),
    "walpurgis_night": _fixed(4, 30),
    "childrens_day": _fixed(6, 1),
    "swiss_national_day": _fixed(8, 1),
    "augsburg_peace_festival": _fixed(8, 8),
    "nativity_of_mary": _fixed(9, 8),
    "michaelmas": _fixed(9, 29),
    "st_barbaras_day": _fixed(12, 4),
    "harvest_festival": _from(10, 1, SUNDAY),
    "day_of_mourning": _from(11, 13, SUNDAY),
    "sunday_of_the_dead": _from(11, 20, SUNDAY),
    "trinity_sunday": _easter(56),
    "canada_day": _fixed(7, 1),
    "bastille_day": _fixed(7, 14),
    "assumption": _fixed(8, 15),
    "german_unity_day": _fixed(10, 3),
    "hispanic_day": _fixed(10, 12),
    "our_lady_of_aparecida": _fixed(10, 12),
    "halloween": _fixed(10, 31),
    "reformation_day": _fixed(10, 31),
    "all_saints_day": _fixed(11, 1),
    "all_souls_day": _fixed(11, 2),
    "guy_fawkes_night": _fixed(11, 5),
    "veterans_day": _fixed(11, 11),
    "armistice_day": _fixed(11, 11),
    "st_martins_day": _fixed(11, 11),
    "sinterklaas": _fixed(12, 5),
    "st_nicholas_day": _fixed(12, 6),
    "constitution_day": _fixed(12, 6),
    "immaculate_conception": _fixed(12, 8),
    "christmas_eve": _fixed(12, 24),
    "christmas": _fixed(12, 25),
    "boxing_day": _fixed(12, 26),
    "new_years_eve": _fixed(12, 31),
    "independence_day": _fixed(7, 4),
    "liberation_day": _fixed(4, 25),
    "republic_day": _fixed(6, 2),
    "mlk_day": _from(1, 15, MONDAY),
    "presidents_day": _from(2, 15, MONDAY),
    "mothers_day": _from(5, 8, SUNDAY),
    "memorial_day": _from(5, 25, MONDAY),
    "fathers_day": _from(6, 15, SUNDAY),
    "labor_day": _fixed(5, 1),
    "prinsjesdag": _from(9, 15, 1),
    "columbus_day": _from(10, 8, MONDAY),
    "repentance_day": _from(11, 16, 2),
    "thanksgiving": _from(11, 22, THURSDAY),
    "black_friday": _from(11, 22, THURSDAY, 1),
    "cyber_monday": _from(11, 22, THURSDAY, 4),
    "first_advent": _from(11, 27, SUNDAY),
    "second_advent": _from(11, 27, SUNDAY, 7),
    "third_advent": _from(11, 27, SUNDAY, 14),
    "fourth_advent": _from(11, 27, SUNDAY, 21),
    "fat_thursday": _easter(-52),
    "carnival_saturday": _easter(-50),
    "carnival_sunday": _easter(-49),
    "carnival_monday": _easter(-48),
    "mardi_gras": _easter(-47),
    "ash_wednesday": _easter(-46),
    "palm_sunday": _easter(-7),
    "maundy_thursday": _easter(-3),
    "good_friday": _easter(-2),
    "holy_saturday": _easter(-1),
    "easter": _easter(0),
    "easter_monday": _easter(1),
    "ascension": _easter(39),
    "pentecost": _easter(49),
    "whit_monday": _easter(50),
    "corpus_christi": _easter(60),
    "orthodox_easter": _easter(0, orthodox=True),
    "orthodox_good_friday": _easter(-2, orthodox=True),
    "orthodox_easter_monday": _easter(1, orthodox=True),
    "orthodox_pentecost": _easter(49, orthodox=True),
    "annunciation": _fixed(3, 25),
}

# The first and the last day of each season.
SEASONS: dict[str, tuple[Rule, Rule]] = {
    "advent": (DAYS["first_advent"], DAYS["christmas_eve"]),
    "lent": (DAYS["ash_wednesday"], DAYS["holy_saturday"]),
    "holy_week": (DAYS["palm_sunday"], DAYS["holy_saturday"]),
    "great_lent": (_easter(-48, orthodox=True), _easter(-1, orthodox=True)),
    "maslenitsa": (_easter(-55, orthodox=True), _easter(-49, orthodox=True)),
}

BY_COUNTRY: dict[tuple[str, str], Rule] = {
    ("thanksgiving", "CA"): _from(10, 8, MONDAY),
    ("labor_day", "US"): _from(9, 1, MONDAY),
    ("labor_day", "CA"): _from(9, 1, MONDAY),
    ("independence_day", "BR"): _fixed(9, 7),
    ("independence_day", "MX"): _fixed(9, 16),
    ("independence_day", "AR"): _fixed(7, 9),
    ("independence_day", "IN"): _fixed(8, 15),
    ("constitution_day", "US"): _fixed(9, 17),
    ("liberation_day", "NL"): _fixed(5, 5),
    ("republic_day", "BR"): _fixed(11, 15),
    ("republic_day", "PT"): _fixed(10, 5),
    ("republic_day", "IN"): _fixed(1, 26),
    ("valentines_day", "BR"): _fixed(6, 12),
    ("mothers_day", "GB"): _easter(-21),
    ("mothers_day", "IE"): _easter(-21),
    ("mothers_day", "FR"): _french_mothers_day,
    ("mothers_day", "ES"): _from(5, 1, SUNDAY),
    ("mothers_day", "PT"): _from(5, 1, SUNDAY),
    ("mothers_day", "MX"): _fixed(5, 10),
    ("fathers_day", "DE"): _easter(39),
    ("fathers_day", "ES"): _fixed(3, 19),
    ("fathers_day", "IT"): _fixed(3, 19),
    ("fathers_day", "PT"): _fixed(3, 19),
    ("fathers_day", "BR"): _from(8, 8, SUNDAY),
    ("fathers_day", "AU"): _from(9, 1, SUNDAY),
}
