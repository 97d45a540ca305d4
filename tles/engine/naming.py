"""Steps that name a date: a year, month, weekday, day, holiday or nth of something."""

from tles.engine.business import business_days
from tles.engine.civil import (
    fields,
    month_index,
    month_length,
    month_start,
    to_day,
    weekday,
    year_and_era,
)
from tles.engine.clocks import set_time
from tles.engine.errors import ImpossibleError
from tles.engine.feasts import feast_spans
from tles.engine.occurrence import Occurrence, choose_occurrence, search_scope
from tles.engine.periods import MONTHS_IN, named_year, period
from tles.engine.run import Run, operation
from tles.engine.spans import is_fiscal
from tles.engine.text import day_text, value_text
from tles.engine.values import Days, Value
from tles.program import date_steps as steps
from tles.program.names import MONTH_NUMBER, MONTHS, WEEKDAY_NUMBER, WEEKDAYS
from tles.program.wording import counted, ordinal, unit_name

# A two-digit year is the one within this many years after the reference, or else before it.
_SHORT_YEAR_HORIZON = 25
# Further off than this many days, a matching weekday is likelier a slip than what was meant.
_WEEKDAY_REACH = 366
_HALF_A_YEAR = 183
_YEAR_PARTS = frozenset({"iso_week", "month", "quarter", "half"})
# Months since January. Seasons are whole months, as weather services count them.
_SEASON_STARTS = {"spring": 2, "summer": 5, "autumn": 8, "winter": 11}
_DECEMBER = 11
_SOUTHERN = "AO AR AU BO BR BW CL FJ FK LS MG MU MW MZ NA NC NZ PE PF PY RE SZ TO UY WS ZA ZM ZW"
# The first year of each Japanese era.
_ERAS = {"reiwa": 2019, "heisei": 1989, "showa": 1926, "taisho": 1912, "meiji": 1868}
_WEEKS = ("week", "iso_week", "workweek")


def _full_year(run: Run, year: int, era: str | None) -> int:
    if era in _ERAS:
        if year == 0:
            raise ImpossibleError("an era's years count from 1")
        # Papers written in advance count on past an era's end, so later years are allowed.
        return _ERAS[era] + year - 1
    if era is not None:
        if year == 0:
            raise ImpossibleError("there is no year zero: 1 BC is followed by AD 1")
        return 1 - year if era == "BC" else year
    if year >= 100:
        return year
    latest = fields(run.now.day)[0] + _SHORT_YEAR_HORIZON
    return latest - (latest - year) % 100


@operation("year")
def _year(run: Run, step: steps.Year, value: Value) -> Value:
    basis = step.get("basis")
    fiscal = basis == "fiscal"
    if basis is None and run.conventions.has_fiscal_year:
        after = run.following
        if after and after["op"] == "nth" and after.get("unit") in ("quarter", "half"):
            fiscal = is_fiscal(run, "year", after.get("basis"))
    return named_year(_full_year(run, step["year"], step.get("era")), run.conventions, fiscal)


@operation("month")
def _month(run: Run, step: steps.Month, value: Value) -> Value:
    scope = search_scope(run, value, step.get("when"))
    year, _, day = fields(scope.start)
    month = MONTH_NUMBER[step["month"]]

    def at(cycle: int) -> Days:
        first, length = to_day(year + cycle, month, 1), month_length(year + cycle, month)
        if step.get("keep_day"):
            return Days(first + min(day, length) - 1, first + min(day, length) - 1)
        return Days(first, first + length - 1, "month")

    after = run.following
    exact = step.get("keep_day") or (after is not None and after["op"] == "edge")
    chosen = _yearly(run, scope, step.get("when"), at, bool(exact))
    is_under_way = scope is run.reference and chosen.start <= scope.start < chosen.end
    if (
        is_under_way
        and len(run.steps) == 1
        and "when" not in step
        and run.conventions.prefer != "future"
    ):
        whole = run.either(("", "to date"), True, "the whole month", "the month so far", True)
        return chosen if whole else Days(chosen.start, scope.start, "range")
    return chosen


@operation("season")
def _season(run: Run, step: steps.Season, value: Value) -> Value:
    scope = search_scope(run, value, when := step.get("when"))
    first = _SEASON_STARTS[step["season"]]
    if run.conventions.region in _SOUTHERN.split():
        first = (first + 6) % 12
    year, month, _ = fields(scope.start)
    if first == _DECEMBER and month <= 2:
        # That season straddles two years, and a whole year holds a piece of two of them.
        is_year = scope.unit == "year" and when in (None, "this")
        starts = "the one that starts in that year"
        year -= not (
            is_year and run.either(("", run.number), True, starts, "the one that ends in it")
        )

    def at(cycle: int) -> Days:
        index = (year + cycle) * 12 + first
        return Days(month_start(index), month_start(index + 3) - 1, "season")

    return _yearly(run, scope, when, at, exact=False)


def _yearly(run: Run, scope: Days, when: str | None, at: Occurrence, exact: bool) -> Days:
    """Which April, summer or Easter. With `exact`, "this" is only this year's."""
    chosen = choose_occurrence(run, scope, when, at)
    if when is None or scope is not run.reference:
        return chosen
    if when == "this" and chosen.end < scope.start and not exact:
        # "This January", said in December, is the coming one. The paper's form never means that.
        recent = scope.start - chosen.end < _HALF_A_YEAR and run.conventions.prefer != "future"
        if not run.either(("prefer", run.number), recent, "this year's", "the coming one"):
            return at(1)
    if when in ("next", "last") and (
        fields(chosen.start)[0] == fields(chosen.end)[0] == fields(scope.start)[0]
    ):
        near, far = f"the {when} one to come round", f"the one in {when} year"
        if not run.either(("", run.number), True, near, far):
            return at(1 if when == "next" else -1)
    return chosen


@operation("weekday")
def _weekday(run: Run, step: steps.Weekday, value: Value) -> Value:
    scope = search_scope(run, value, when := step.get("when"))
    first = scope.start
    if scope.end - scope.start < 2 and scope.unit != "weekend":
        first = period(first, "week", 0, run.conventions).start
    own = first + (WEEKDAY_NUMBER[step["weekday"]] - weekday(first)) % 7

    def at(cycle: int) -> Days:
        return Days(own + 7 * cycle, own + 7 * cycle)

    if scope is run.reference:
        if when == "next" or when == "last":
            return at(_adjacent_cycle(run, own - scope.start, 1 if when == "next" else -1))
        if when == "this" and own < scope.start:
            this_week = run.conventions.prefer != "future"
            keep = run.either(("prefer", run.number), this_week, "this week's", "the coming one")
            return at(0 if keep else 1)
    elif when == "past":
        return at((scope.end - own) // 7)
    elif when == "last":
        return at((scope.start - 1 - own) // 7)
    return choose_occurrence(run, scope, when, at)


def _adjacent_cycle(run: Run, days_ahead: int, direction: int) -> int:
    if days_ahead * direction <= 0:
        return direction
    nearest = run.either(
        ("next_weekday", direction),
        run.conventions.next_weekday == "nearest",
        "the closest one",
        "the one in next week" if direction > 0 else "the one in last week",
        differ=True,
    )
    return 0 if nearest else direction


def _month_and_day(run: Run, pair: list[int], checked: bool) -> tuple[int, int]:
    """All pairs in a program share one order, so that one 25/02 settles the rest."""
    month_fits = day_fits = True
    for step in run.steps:
        if step["op"] == "date" and "pair" in step:
            month_fits &= 0 < step["pair"][0] <= 12
            day_fits &= 0 < step["pair"][1] <= 12
    month_first = run.conventions.month_first
    if month_fits != day_fits:
        month_first = month_fits
    elif month_fits and run.conventions.language == "en":
        differ = pair[0] != pair[1] and not checked
        month_first = run.either(("locale", 0), month_first, "month first", "day first", differ)
    month, day = pair if month_first else pair[::-1]
    if not 0 < month <= 12:
        raise ImpossibleError(f"{pair[0]}/{pair[1]} has no month: there is no month {month}")
    return month, day


def _existing_day(year: int, month: int, day: int, stated_weekday: str | None) -> Days:
    if not 0 < day <= 28 and not 0 < day <= month_length(year, month):
        name = f"{MONTHS[month - 1].title()} {year_and_era(year)[0]}"
        raise ImpossibleError(
            f"{name} has {month_length(year, month)} days, so there is no day {day}"
        )
    found = to_day(year, month, day)
    if stated_weekday is not None and WEEKDAYS[weekday(found)] != stated_weekday:
        raise ImpossibleError(
            f"{day_text(found)} is a {WEEKDAYS[weekday(found)].title()}, "
            f"not a {stated_weekday.title()}"
        )
    return Days(found, found)


@operation("date")
def _date(run: Run, step: steps.Date, value: Value) -> Value:
    stated_weekday = step.get("weekday")
    if "pair" in step:
        month, day = _month_and_day(run, step["pair"], "weekday" in step or "at" in step)
    else:
        month, day = MONTH_NUMBER[step["month"]] if "month" in step else 0, step.get("day", 1)
    if "year" not in step:
        days = _day_that_comes_round(run, step, value, month, day)
    elif "era" in step or step["year"] < 100:
        year = _full_year(run, step["year"], step.get("era"))
        days = _existing_day(year, month, day, stated_weekday)
    else:
        days = _existing_day(step["year"], month, day, stated_weekday)
    if "at" in step:
        return set_time(run, {"op": "time", "at": step["at"]}, days, exact=True)
    return days


def _day_that_comes_round(run: Run, step: steps.Date, value: Value, month: int, day: int) -> Days:
    """`month` is 0 for a day of any month."""
    when, stated_weekday = step.get("when"), step.get("weekday")
    scope = search_scope(run, value, when)
    own_year, own_month, _ = fields(scope.start)

    def at(cycle: int) -> Days:
        if month:
            days = _existing_day(own_year + cycle, month, day, stated_weekday)
            if stated_weekday and abs(days.start - scope.start) > _WEEKDAY_REACH:
                raise ImpossibleError("no such date near enough falls on that weekday")
            return days
        year, index = divmod(own_year * 12 + own_month - 1 + cycle, 12)
        return _existing_day(year, index + 1, day, stated_weekday)

    if stated_weekday:
        reach = 14 if not month else 8 if month == 2 and day == 29 else 2
    else:
        reach = 1 if day <= 28 or month not in (0, 2) else 8 if month else 2
    return choose_occurrence(run, scope, when, at, reach)


@operation("holiday")
def _holiday(run: Run, step: steps.Holiday, value: Value) -> Value:
    scope = search_scope(run, value, step.get("when"))
    year, name, when = fields(scope.start)[0], step["name"], step.get("when")

    def at(cycle: int) -> Days:
        options = feast_spans(name, year + cycle, run.conventions)
        # A lunar feast can come twice in one year.
        if len(options) > 1 and when in ("next", "future"):
            options = [one for one in options if one[0][1] >= scope.start] or options
        elif len(options) > 1 and when in ("last", "past"):
            options = [one for one in options if one[0][0] <= scope.end] or options
        first, last = run.choose(("holidays", name), options) if options[1:] else options[0][0]
        return Days(first, last, "holiday" if first == last else "range", feast=name)

    return _yearly(run, scope, when, at, exact=True)


@operation("nth")
def _nth(run: Run, step: steps.Nth, value: Value) -> Value:
    scope, unit, when = (
        search_scope(run, value, step.get("when")),
        step.get("unit"),
        step.get("when"),
    )
    if scope.start != scope.end and when is None:
        return _nth_of(run, step, scope)
    # On a single day, count within the month or year around it.
    outer = "year" if unit in _YEAR_PARTS else "century" if unit == "year" else "month"
    basis = step.get("basis")
    fiscal = is_fiscal(run, "year", basis) if unit in ("quarter", "half") else basis == "fiscal"
    anchor = scope.start
    if unit == "iso_week":
        anchor += 3 - weekday(anchor)

    def at(cycle: int) -> Days:
        return _nth_of(run, step, period(anchor, outer, cycle, run.conventions, fiscal))

    return choose_occurrence(run, scope, when, at)


def _nth_of(run: Run, step: steps.Nth, scope: Days) -> Days:
    n, count = step["n"], step.get("count", 1)
    unit: str = step["weekday"] if "weekday" in step else step["unit"]
    starts, length = _members(run, unit, scope, n)
    first = n - 1 if n > 0 else len(starts) + n - count + 1
    if first < 0 or first + count > len(starts):
        name = unit.title() if "weekday" in step else unit
        wanted = f"no {ordinal(n)} {unit_name(name)}" if count == 1 else f"not {count}"
        raise ImpossibleError(
            f"{value_text(scope)} has {counted(len(starts), name)}, so there is {wanted}"
        )
    start, last = starts[first], starts[first + count - 1]
    if length == 0:
        end = period(last, unit, 0, run.conventions, scope.fiscal).end
    else:
        end = last + length - 1
    named = "range" if count > 1 or length not in (0, 1, 2, 7) else unit if length != 1 else "day"
    if unit == "half" and length:
        return Days(start, scope.end if first else end, "range")
    return Days(start, end, named, scope.fiscal and length == 0)


def _members(run: Run, unit: str, scope: Days, n: int) -> tuple[range | list[int], int]:
    """Where each `unit` inside the scope starts, and its length in days (0 if that varies)."""
    start, end = scope.start, scope.end
    if unit == "day":
        return range(start, end + 1), 1
    if unit in WEEKDAY_NUMBER:
        return range(start + (WEEKDAY_NUMBER[unit] - weekday(start)) % 7, end + 1, 7), 1
    if unit == "weekend":
        week = run.conventions.customs
        first = start + (week.work_start + week.working_days - weekday(start)) % 7
        return range(first, end + 1, 7), 7 - week.working_days
    if unit == "business_day":
        return business_days(start, end, run.conventions), 1
    if unit in _WEEKS:
        return _week_starts(run, unit, scope, n), 7
    if unit == "half" and scope.unit != "year":
        half = (end - start + 1) // 2 if scope.unit != "month" else 15
        return [start, start + half], half
    if scope.fiscal:
        cycles = range(12 // MONTHS_IN[unit])
        starts = [period(start, unit, k, run.conventions, True).start for k in cycles]
        return [day for day in starts if day <= end], 0
    months = MONTHS_IN[unit]
    first = month_index(start)
    indexes = range(first - first % months, month_index(end) + 1, months)
    return [month_start(index) for index in indexes], 0


def _week_starts(run: Run, unit: str, scope: Days, n: int) -> range:
    start, end = scope.start, scope.end
    if unit == "week" and (scope.unit != "year" or scope.fiscal):
        by_calendar = run.either(
            ("", "weeks"),
            not scope.fiscal,
            "the calendar week that lies mostly inside the period",
            "seven days counted from the period's edge",
        )
        if not by_calendar:
            return range(start if n > 0 else start + (end - start + 1) % 7, end - 5, 7)
    else:
        unit = "iso_week"
    # A week belongs to the period that holds its middle day, as ISO weeks do.
    return range(period(start + 3, unit, 0, run.conventions).start, end - 2, 7)
