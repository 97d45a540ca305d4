"""Business days: those that are neither weekend days nor public or company holidays."""

from calendar import SATURDAY, SUNDAY
from datetime import date
from functools import lru_cache
from typing import TYPE_CHECKING

from tles.engine.civil import fields, to_date, weekday
from tles.engine.conventions import Conventions
from tles.engine.errors import LimitError
from tles.limits import MAX_BUSINESS_DAYS

if TYPE_CHECKING:
    from holidays import HolidayBase


@lru_cache(maxsize=512)
def _country_year(code: str, year: int) -> "HolidayBase | None":
    """None for a year that the `holidays` package does not cover."""
    import holidays

    country, _, subdivision = code.partition("-")
    try:
        calendar = holidays.country_holidays(country, subdiv=subdivision or None, language="en_US")
    except (NotImplementedError, TypeError) as error:
        raise ValueError(
            f"holidays must be a country code with an optional subdivision, such as US or DE-BY; "
            f"found {code!r} ({error})"
        ) from None
    if not calendar.start_year <= year <= calendar.end_year:
        return None
    calendar.get(date(year, 1, 1))
    return calendar


@lru_cache(maxsize=512)
def public_calendar(code: str, year: int) -> dict[int, str]:
    """A year's public holidays by day, for a code such as US or DE-BY."""
    if (calendar := _country_year(code, year)) is None:
        return {}
    return {day.toordinal(): name for day, name in calendar.items() if day.year == year}


@lru_cache(maxsize=16_384)
def _country_works(code: str, day: int) -> bool:
    """By the country's own weekend, which may be Friday and Saturday."""
    year = fields(day)[0]
    calendar = _country_year(code, year)
    if calendar is None:
        raise LimitError(f"the holidays of {code} are not known for {year}")
    # Where the law rests on Sunday alone, as in Hong Kong, offices close on Saturday too.
    if calendar.weekend == {SUNDAY} and weekday(day) == SATURDAY:
        return False
    return calendar.is_working_day(date.fromordinal(day))


def is_business_day(day: int, conventions: Conventions) -> bool:
    if conventions.company_holidays and to_date(day) in conventions.company_holidays:
        return False
    if conventions.holidays is None:
        return weekday(day) < 5
    return _country_works(conventions.holidays, day)


def _check_count(days: int) -> None:
    if days > MAX_BUSINESS_DAYS:
        raise LimitError(f"business days are counted up to a limit of {MAX_BUSINESS_DAYS:,}")


def add_business_days(day: int, count: int, conventions: Conventions) -> int:
    _check_count(abs(count))
    direction = 1 if count > 0 else -1
    weeks = 0
    if conventions.holidays is None and not conventions.company_holidays:
        weeks = max(abs(count) - 1, 0) // 5
        day += 7 * weeks * direction
    for _ in range(abs(count) - 5 * weeks):
        day += direction
        while not is_business_day(day, conventions):
            day += direction
    return day


def business_days(start: int, end: int, conventions: Conventions) -> list[int]:
    """Those from `start` to `end`, inclusive."""
    _check_count((end - start) * 5 // 7)
    return [day for day in range(start, end + 1) if is_business_day(day, conventions)]
