"""Proleptic Gregorian days as integers, so that BC dates need no special case.

A day is its `date.toordinal()`. Years are astronomical here: year 0 is 1 BC.
"""

from datetime import date

from tles.engine.errors import LimitError
from tles.limits import MAX_YEAR

DAY = 86_400
_CYCLE_DAYS = 146_097  # the calendar repeats every 400 years
_MONTH_LENGTHS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
_from_ordinal = date.fromordinal
LAST_DAY = date.max.toordinal()


def to_day(year: int, month: int, day: int) -> int:
    if 0 < year <= 9999:
        return date(year, month, day).toordinal()
    cycles, rest = divmod(year, 400)
    return date(rest + 400, month, day).toordinal() + (cycles - 1) * _CYCLE_DAYS


FIRST_DAY = to_day(1 - MAX_YEAR, 1, 1)


def fields(day: int) -> tuple[int, int, int]:
    """Year, month and day of the month."""
    if 0 < day <= LAST_DAY:
        civil = _from_ordinal(day)
        return civil.year, civil.month, civil.day
    cycles, rest = divmod(day - 1, _CYCLE_DAYS)
    civil = _from_ordinal(rest + 1)
    return civil.year + 400 * cycles, civil.month, civil.day


def to_date(day: int | None) -> date | None:
    """`date` cannot hold BC days."""
    return _from_ordinal(day) if day is not None and 0 < day <= LAST_DAY else None


def check_limits(day: int | None) -> None:
    if day is not None and not FIRST_DAY <= day <= LAST_DAY:
        raise LimitError(f"the date falls outside the years {MAX_YEAR} BC to AD {MAX_YEAR}")


def weekday(day: int) -> int:
    """Monday is 0."""
    return (day - 1) % 7


def month_length(year: int, month: int) -> int:
    if month == 2 and year % 4 == 0 and (year % 100 != 0 or year % 400 == 0):
        return 29
    return _MONTH_LENGTHS[month - 1]


def month_index(day: int) -> int:
    """Months since January of year 0."""
    year, month, _ = fields(day)
    return year * 12 + month - 1


def month_start(index: int) -> int:
    return to_day(index // 12, index % 12 + 1, 1)


def add_months(day: int, months: int) -> int:
    """Clamps to the month's end."""
    year, month, day_of_month = fields(day)
    year, month = divmod(year * 12 + month - 1 + months, 12)
    return to_day(year, month + 1, min(day_of_month, month_length(year, month + 1)))


def iso_week(day: int) -> int:
    thursday = day - weekday(day) + 3
    return (thursday - to_day(fields(thursday)[0], 1, 1)) // 7 + 1


def year_and_era(year: int) -> tuple[int, str]:
    return (year, "AD") if year > 0 else (1 - year, "BC")
