"""Holidays by name. A name means the day itself, not the weekday on which it is observed.

The files in `holiday_data/` come from the `holidays` package: see scripts/holiday_names.py.
"""

import json
import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path

from tles.engine.conventions import Conventions
from tles.engine.countries import named_days
from tles.engine.errors import LimitError, UnanswerableError
from tles.engine.feast_rules import BY_COUNTRY, DAYS, SEASONS
from tles.engine.lunar import LUNAR, first_days
from tles.program import ProgramError

# First and last day.
Span = tuple[int, int]

DATA = Path(__file__).with_name("holiday_data")
FEASTS = (*DAYS, *SEASONS, *LUNAR)
# Each country has its own, so the built-in one is only the first reading.
NATIONAL = frozenset(
    f"{name}_day"
    for name in ("independence", "constitution", "liberation", "republic", "victory", "childrens")
)
# A name that more countries than this keep on different days is refused.
_MOST_READINGS = 4

_ALIASES = {
    "new_years": "new_year",
    "labour": "labor_day",
    "easter_sunday": "easter",
    "martin_luther_king": "mlk_day",
    "martin_luther_king_jr": "mlk_day",
    "chinese_new_year": "lunar_new_year",
    "chinese_new_years_eve": "lunar_new_years_eve",
    "tomb_sweeping": "qingming",
    "whit_sunday": "pentecost",
    "pentecost_monday": "whit_monday",
    "holy_thursday": "maundy_thursday",
    "shrove_tuesday": "mardi_gras",
    "fat_tuesday": "mardi_gras",
    "pesach": "passover",
    "prophets_birthday": "mawlid",
    "of_arafah": "arafah",
    "international_womens": "womens_day",
}
# What a name means in a place whose tables call that day something else.
_LOCAL_NAMES = {
    ("august_bank_holiday", "GB"): "late_summer_bank_holiday",
    ("summer_bank_holiday", "GB"): "late_summer_bank_holiday",
    ("august_bank_holiday", "GB-SCT"): "summer_bank_holiday",
    ("summer_bank_holiday", "GB-SCT"): "summer_bank_holiday",
}


def slug(name: str) -> str:
    """Spellings of one name meet: "St. Patrick's Day" and st_patricks_day."""
    plain = re.sub("['’\u0300-\u036f]", "", unicodedata.normalize("NFD", name.lower()))
    words = re.findall(r"[^\W_]+", plain)
    return "_".join("st" if word == "saint" else word for word in words if word != "day")


@cache
def _built_in() -> dict[str, str]:
    return {slug(name): name for name in FEASTS} | _ALIASES


@lru_cache(maxsize=4096)
def identity(name: str) -> str:
    """A built-in holiday's own name, else the slug."""
    return _built_in().get(slug(name), slug(name))


@cache
def holiday_names(language: str) -> Mapping[str, str]:
    """Distinctive holidays as the language writes them, in lower case, with each one's step name.

    A name that is one country's own has that country after it: "national_day (CN)".
    """
    path = DATA / f"{language}.json"
    names: dict[str, str] = (
        json.loads(path.read_bytes()) if language.isalpha() and path.exists() else {}
    )
    return names


@cache
def _keepers() -> dict[str, list[str]]:
    """For each holiday, the countries and subdivisions that keep it, in groups that agree,
    each joined by commas.

    Those that agree with a built-in holiday are left out, but for the national ones.
    """
    groups: dict[str, list[str]] = json.loads((DATA / "_keepers.json").read_bytes())
    return groups


def built_in_spans(name: str, year: int, country: str = "") -> list[Span]:
    if name in DAYS:
        day = BY_COUNTRY.get((name, country), DAYS[name])(year)
        return [(day, day)]
    if name in SEASONS:
        return [(SEASONS[name][0](year), SEASONS[name][1](year))]
    return LUNAR[name](year)


def kept_days(name: str, code: str, year: int) -> list[int]:
    listed = named_days(code, year).items()
    return sorted(day for other, days in listed if identity(other) == name for day in days)


def _kept(name: str, code: str, year: int) -> list[tuple[Span, str]]:
    return [((day, day), f"as kept in {code}") for day in first_days(kept_days(name, code, year))]


def _whose(groups: list[list[str]], place: str) -> list[str]:
    """The place itself, else its country, else one of its subdivisions from each group."""
    country = place.partition("-")[0]
    for code in (place, country):
        if any(code in group for group in groups):
            return [code]
    inside = ([code for code in group if code.startswith(f"{country}-")] for group in groups)
    return [codes[0] for codes in inside if codes]


def _sources(name: str, place: str) -> tuple[str, str, bool, tuple[str, ...]]:
    """The holiday, the place that it is meant in, whether a built-in rule gives it, and the places
    whose own tables do."""
    written, _, stated = name.removesuffix(")").partition(" (")
    if len(stated) == 2 and stated.isupper():
        name, place = written, place if place.startswith(stated) else stated
    known, country = identity(name), place.partition("-")[0]
    known = _LOCAL_NAMES.get((known, place)) or _LOCAL_NAMES.get((known, country), known)
    keepers = [] if (known, country) in BY_COUNTRY else _keepers().get(known, [])
    groups = [group.split(",") for group in keepers]
    codes, abroad = _whose(groups, place), [group[0] for group in groups]
    if known in NATIONAL:
        return known, country, not codes, tuple(codes or abroad[: _MOST_READINGS - 1])
    if known not in FEASTS:
        return known, country, False, tuple(codes or abroad)
    # One province's own day is not what the whole country means.
    is_own = len(codes) > 1 or place in codes or country in codes
    return known, country, not is_own, tuple(codes) if is_own else ()


def feast_spans(name: str, year: int, conventions: Conventions) -> Sequence[tuple[Span, str]]:
    """Each time in the year that the name can mean, with a reason, the likeliest first."""
    return _spans(name, year, conventions.holidays, conventions.locale)


@lru_cache(maxsize=1024)
def _spans(name: str, year: int, own: str | None, locale: str) -> Sequence[tuple[Span, str]]:
    known, country, is_built_in, codes = _sources(name, own or locale.rpartition("-")[2])
    found: list[tuple[Span, str]] = []
    if is_built_in:
        for span in built_in_spans(known, year, country):
            found.append((span, "its second time in that year" if found else "its usual day"))
    elif not codes:
        # The generated names leave out one-off and everyday ones, which the country still has.
        if not (own and kept_days(known, own, year)):
            raise ProgramError(
                f"unknown holiday {name!r}; use an English name such as christmas or good_friday, "
                "or set the holidays convention to the country that keeps it"
            )
        codes = (own,)
    if len(codes) > _MOST_READINGS:
        raise UnanswerableError(
            f"{name.replace('_', ' ').title()} is on different days in {', '.join(codes[:5])} and "
            "elsewhere; set the holidays convention to the place that is meant"
        )
    for code in codes:
        found += _kept(known, code, year)
    if not found:
        raise LimitError(f"the date of {name} in {codes[0]} is not known for {year}")
    return found


def feast_span(name: str, year: int, conventions: Conventions) -> Span:
    return feast_spans(name, year, conventions)[0][0]
