"""Each country's holidays, from the `holidays` package."""

import re
import warnings
from calendar import SATURDAY, SUNDAY
from datetime import date
from functools import lru_cache
from threading import Lock
from typing import TYPE_CHECKING

from tles.engine.civil import fields, weekday
from tles.engine.errors import LimitError

if TYPE_CHECKING:
    from holidays import HolidayBase

# Offices close on the public and de facto holidays everywhere, and here on one more category.
# Elsewhere these categories hold half days, or days that only some employers give.
_ALSO_CLOSED = {
    "HK": "optional",  # the general holidays
    "JP": "bank",  # the days around New Year
    "KR": "bank",  # Workers' Day
    "CA": "government",  # the federal holidays; a province has its own list
}
# Catching warnings changes the state of the whole process.
_QUIET = Lock()
# The years that every table holds, and the first of the shortest, the Hindu calendar's.
_COMPLETE_YEARS = (2024, 2025, 2026)
_TABLES_START = 2001
# Bridge days are decreed a year or so ahead, so no table can have them sooner.
_DECREED = re.compile("public holiday|day off", re.IGNORECASE)


@lru_cache(maxsize=256)
def checked_country(code: str) -> str:
    """The code as the package spells it: de_augsburg gives DE-Augsburg."""
    country, _, region = code.replace("_", "-").partition("-")
    try:
        entity = _calendar(country.upper(), ("public",))
    except (NotImplementedError, TypeError, ValueError):
        problem = "there is no such country"
    else:
        known = {name.casefold(): name for name in entity.subdivisions}
        known |= {name.casefold(): own for name, own in entity.subdivisions_aliases.items()}
        if not region or region.casefold() in known:
            return f"{entity.country}-{known[region.casefold()]}" if region else entity.country
        problem = f"{entity.country} has {', '.join(entity.subdivisions) or 'no subdivisions'}"
    raise ValueError(
        f"holidays must be a country code with an optional subdivision, such as US or DE-BY; "
        f"found {code!r} ({problem})"
    )


def _calendar(code: str, categories: tuple[str, ...], observed: bool = True) -> "HolidayBase":
    country, _, region = code.partition("-")
    with _QUIET, warnings.catch_warnings(action="ignore"):
        import holidays

        return holidays.country_holidays(
            country,
            subdiv=region or None,
            observed=observed,
            language="en_US",
            categories=categories,
        )


def _filled(calendar: "HolidayBase", year: int) -> bool:
    """Compute the year's holidays, and say whether the package's tables reach that year."""
    if not calendar.start_year <= year <= calendar.end_year:
        return False
    with _QUIET, warnings.catch_warnings(record=True, action="always") as raised:
        calendar.get(date(year, 1, 1))
    return not any(warning.category is UserWarning for warning in raised)


def calendars_of(country: str) -> list[str]:
    """Its code and those of its subdivisions, such as GB-ENG; none if the package lacks it."""
    try:
        return [
            country,
            *(f"{country}-{name}" for name in _calendar(country, ("public",)).subdivisions),
        ]
    except NotImplementedError:
        return []


@lru_cache(maxsize=512)
def named_days(code: str, year: int, only_public: bool = False) -> dict[str, list[int]]:
    """The days of each holiday, by its English name. Empty past the package's tables."""
    categories = ("public",) if only_public else _calendar(code, ("public",)).supported_categories
    calendar = _calendar(code, tuple(c for c in categories if c != "school"), observed=False)
    found: dict[str, list[int]] = {}
    if _filled(calendar, year):
        for day, names in sorted(calendar.items()):
            for name in names.split("; "):
                found.setdefault(name.removesuffix(" (estimated)"), []).append(day.toordinal())
    return found


def _tables_reach(code: str, year: int) -> bool:
    """The package takes lunar feasts from tables, and past those leaves them out without a word."""
    if _TABLES_START <= year <= _COMPLETE_YEARS[-1]:
        return True

    def names(*years: int) -> set[str]:
        return {name for each in years for name in named_days(code, each, only_public=True)}

    complete = [named_days(code, each, only_public=True) for each in _COMPLETE_YEARS]
    moving = {
        name
        for name in set.intersection(*map(set, complete))
        if len({fields(days[name][0])[1:] for days in complete}) > 1 and not _DECREED.search(name)
    }
    if year < _TABLES_START:
        return moving & names(_TABLES_START) <= names(year, _TABLES_START - 1)
    # A feast around New Year can miss one year.
    return moving <= names(year, year + 1)


@lru_cache(maxsize=512)
def _closures(code: str, year: int) -> "HolidayBase | None":
    also = None if code.startswith("CA-") else _ALSO_CLOSED.get(code[:2])
    supported = _calendar(code, ("public",)).supported_categories
    calendar = _calendar(code, tuple(c for c in supported if c in ("public", "de_facto", also)))
    return calendar if _filled(calendar, year) and _tables_reach(code, year) else None


@lru_cache(maxsize=16_384)
def country_works(code: str, day: int) -> bool:
    """By the country's own weekend, which may be Friday and Saturday."""
    year = fields(day)[0]
    calendar = _closures(code, year)
    if calendar is None:
        raise LimitError(f"the holidays of {code} are not known for {year}")
    # Where the law rests on Sunday alone, as in Hong Kong, offices close on Saturday too.
    if calendar.weekend == {SUNDAY} and weekday(day) == SATURDAY:
        return False
    return calendar.is_working_day(date.fromordinal(day))
