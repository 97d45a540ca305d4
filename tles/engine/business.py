"""Business days: those that are neither weekend days nor public or company holidays."""

from tles.engine.civil import to_date, weekday
from tles.engine.conventions import Conventions
from tles.engine.countries import country_works
from tles.engine.errors import LimitError
from tles.limits import MAX_BUSINESS_DAYS


def is_business_day(day: int, conventions: Conventions) -> bool:
    if conventions.company_holidays and to_date(day) in conventions.company_holidays:
        return False
    if conventions.holidays is None:
        week = conventions.customs
        return (weekday(day) - week.work_start) % 7 < week.working_days
    return country_works(conventions.holidays, day)


def _check_count(days: int) -> None:
    if days > MAX_BUSINESS_DAYS:
        raise LimitError(f"business days are counted up to a limit of {MAX_BUSINESS_DAYS:,}")


def add_business_days(day: int, count: int, conventions: Conventions) -> int:
    _check_count(abs(count))
    direction = 1 if count > 0 else -1
    weeks, per_week = 0, conventions.customs.working_days
    if conventions.holidays is None and not conventions.company_holidays:
        weeks = max(abs(count) - 1, 0) // per_week
        day += 7 * weeks * direction
    for _ in range(abs(count) - per_week * weeks):
        day += direction
        while not is_business_day(day, conventions):
            day += direction
    return day


def business_days(start: int, end: int, conventions: Conventions) -> list[int]:
    """Those from `start` to `end`, inclusive."""
    _check_count((end - start) * 5 // 7)
    return [day for day in range(start, end + 1) if is_business_day(day, conventions)]
