"""Calendar and fiscal periods, and moving by them."""

from itertools import accumulate

from tles.engine.business import add_business_days, is_business_day
from tles.engine.civil import add_months, month_index, month_start, to_day, weekday
from tles.engine.conventions import Conventions
from tles.engine.values import Days
from tles.program.names import WEEKDAY_NUMBER

SECONDS_IN = {"second": 1, "minute": 60, "hour": 3600}
DAYS_IN = {"day": 1, "week": 7}
MONTHS_IN = {"month": 1, "quarter": 3, "half": 6, "year": 12, "decade": 120, "century": 1200}
FISCAL_UNITS = frozenset({"month", "quarter", "half", "year"})


def move_day(day: int, n: int, unit: str, conventions: Conventions) -> int:
    """The unit "roll" moves only off a day that is no business day."""
    if unit in DAYS_IN:
        return day + n * DAYS_IN[unit]
    if unit in MONTHS_IN:
        return add_months(day, n * MONTHS_IN[unit])
    if unit == "roll" and is_business_day(day, conventions):
        return day
    return add_business_days(day, n, conventions)


def period(day: int, unit: str, n: int, conventions: Conventions, fiscal: bool = False) -> Days:
    """The period of `unit` that lies `n` periods after the one around `day`."""
    if unit not in MONTHS_IN:
        return _week_like(day, unit, n, conventions)
    months = MONTHS_IN[unit]
    if fiscal and unit in FISCAL_UNITS:
        origin = conventions.fiscal_start_month - 1
        index = _fiscal_month_index(day, conventions)
        first = index - (index - origin) % months + n * months
        start = _fiscal_month_start(first, conventions)
        return Days(start, _fiscal_month_start(first + months, conventions) - 1, unit, True)
    index = month_index(day)
    first = index - index % months + n * months
    return Days(month_start(first), month_start(first + months) - 1, unit)


def named_year(year: int, conventions: Conventions, fiscal: bool) -> Days:
    """A fiscal year is named by the year that it ends in."""
    if not fiscal:
        return Days(to_day(year, 1, 1), to_day(year, 12, 31), "year")
    last_month = (conventions.fiscal_start_month - 2) % 12 + 1
    return period(to_day(year, last_month, 15), "year", 0, conventions, True)


def _week_like(day: int, unit: str, n: int, conventions: Conventions) -> Days:
    if unit == "day":
        return Days(day + n, day + n)
    if unit == "week" or unit == "iso_week":
        first_weekday = WEEKDAY_NUMBER[conventions.week_start] if unit == "week" else 0
        start = day - (weekday(day) - first_weekday) % 7 + 7 * n
        return Days(start, start + 6, unit)
    week = conventions.customs
    start = day - (weekday(day) - week.work_start) % 7 + 7 * n
    rest = start + week.working_days
    return Days(rest, start + 6, unit) if unit == "weekend" else Days(start, rest - 1, unit)


def _fiscal_month_start(index: int, conventions: Conventions) -> int:
    """A week-based year starts on the week's first day nearest to its month's first day.

    Its last month takes the 53rd week when there is one.
    """
    if conventions.fiscal_calendar == "months":
        return month_start(index)
    months_in = (index - conventions.fiscal_start_month + 1) % 12
    nominal = month_start(index - months_in)
    year_start = _week_like(nominal + 3, "week", 0, conventions).start
    weeks = [int(count) for count in conventions.fiscal_calendar.split("-")] * 4
    return year_start + 7 * list(accumulate(weeks, initial=0))[months_in]


def _fiscal_month_index(day: int, conventions: Conventions) -> int:
    index = month_index(day)
    if conventions.fiscal_calendar == "months":
        return index
    return next(
        i for i in (index + 1, index, index - 1) if _fiscal_month_start(i, conventions) <= day
    )
