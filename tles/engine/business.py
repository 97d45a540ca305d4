"""Business days: weekdays that are neither public nor company holidays."""

from datetime import date
from functools import lru_cache

from tles.engine.civil import fields, to_date, weekday
from tles.engine.conventions import Conventions
from tles.engine.errors import LimitError
from tles.limits import MAX_BUSINESS_DAYS


@lru_cache(maxsize=512)
def public_calendar(code: str, year: int) -> dict[int, str]:
    """A year's public holidays by day, for a code such as US or DE-BY."""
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
        return {}
    calendar.get(date(year, 1, 1))
    return {day.toordinal(): name for day, name in calendar.items() if day.year == year}


def is_business_day(day: int, conventions: Conventions) -> bool:
    if weekday(day) > 4:
        return False
    if conventions.company_holidays and to_date(day) in conventions.company_holidays:
        return False
    if conventions.holidays is None:
        return True
    year = fields(day)[0]
    calendar = public_calendar(conventions.holidays, year)
    if not calendar:
        raise LimitError(f"the holidays of {conventions.holidays} are not known for {year}")
    return day not in calendar


def _check_count(days: int) -> None:
    if days > MAX_BUSINESS_DAYS:
        raise LimitError(f"business days are counted up to a limit of {MAX_BUSINESS_DAYS:,}")


def add_business_days(day: int, count: int, conventions: Conventions) -> int:
    _check_count(abs(count))
    direction = 1 if count > 0 else -1
    for _ in range(abs(count)):
        day += direction
        while not is_business_day(day, conventions):
            day += direction
    return day


def business_days(start: int, end: int, conventions: Conventions) -> list[int]:
    """Those from `start` to `end`, inclusive."""
    _check_count((end - start) * 5 // 7)
    return [day for day in range(start, end + 1) if is_business_day(day, conventions)]
