"""Steps that move a date, or take the period around it."""

from dataclasses import replace

from tles.engine.civil import DAY, fields, month_index, month_start, weekday
from tles.engine.errors import ImpossibleError, UnanswerableError
from tles.engine.moments import days_later, later
from tles.engine.periods import FISCAL_UNITS, MONTHS_IN, SECONDS_IN, move_day, period
from tles.engine.recurrence import each
from tles.engine.run import Run, operation
from tles.engine.values import Days, Length, Moment, OpenDays, Rule, Series, Times, Value
from tles.program import ProgramError
from tles.program import date_steps as steps
from tles.program.wording import counted

# Periods to search: 29 February can be eight years off.
_LANDING_REACH = 9
_ROLLING_UNITS = frozenset({"week", "month", "quarter", "year"})
_NAMES_ITS_OWN_YEAR = frozenset({"month", "date", "holiday", "season"})


def is_fiscal(run: Run, unit: str, basis: str | None) -> bool:
    """Once a fiscal year is set, quarters, halves and years are fiscal first."""
    if basis is not None or not run.conventions.has_fiscal_year or unit not in FISCAL_UNITS:
        return basis == "fiscal"
    if unit == "month" and run.conventions.fiscal_calendar == "months":
        return False
    return run.either(("fiscal_start_month", 0), True, "the fiscal period", "the calendar period")


def count_of(run: Run, step: steps.Shift | steps.Window) -> int:
    """A vague count may also be one more or one fewer, but "a couple" is never one.

    The French call two weeks fifteen days.
    """
    n = step["n"]
    if not step.get("about") or n == 0:
        return n
    sizes = [abs(n), abs(n) + 1] + [abs(n) - 1] * (abs(n) > 2)
    if abs(n) == 15 and step.get("unit") == "day":
        sizes = [15, 14]
    options = [(size if n > 0 else -size, f"taken as {size}") for size in sizes]
    return run.choose(("", ("about", run.number)), options)


def move(run: Run, value: Value, n: int, unit: str) -> Value:
    conventions = run.conventions
    if type(value) is Days and value.start == value.end and unit not in SECONDS_IN:
        day = move_day(value.start, n, unit, conventions)
        return Days(day, day)
    if isinstance(value, Series):
        return _move_series(run, value, n, unit)
    if isinstance(value, Times):
        return _move_times(run, value, n, unit)
    if unit in SECONDS_IN:
        moved = later(run.moment(value), n * SECONDS_IN[unit])
        finer = unit == "second" or (unit == "minute" and moved.grain == "hour")
        return replace(moved, grain="second" if unit == "second" else "minute") if finer else moved
    if isinstance(value, Moment):
        return days_later(value, move_day(value.start, n, unit, conventions) - value.start, run)
    if isinstance(value, OpenDays):
        start, end = (d and move_day(d, n, unit, conventions) for d in (value.start, value.end))
        return OpenDays(start, end)
    days = run.days(value)
    own, months = MONTHS_IN.get(days.unit), n * MONTHS_IN.get(unit, 0)
    if own and unit in MONTHS_IN and months % own == 0:
        return period(days.start, days.unit, months // own, conventions, days.fiscal)
    start, end = (move_day(day, n, unit, conventions) for day in (days.start, days.end))
    if months and fields(days.start)[2] == 1 == fields(days.end + 1)[2]:
        end = month_start(month_index(end) + 1) - 1  # whole months stay whole
    return Days(start, end, days.unit if unit == "week" and not own else "range")


def _move_times(run: Run, times: Times, n: int, unit: str) -> Times:
    bounds = (times.opens, times.closes)
    if unit in SECONDS_IN:
        opens, closes = (one and later(one, n * SECONDS_IN[unit]) for one in bounds)
        return Times(opens, closes)
    day = run.days(times).start
    days = move_day(day, n, unit, run.conventions) - day
    opens, closes = (one and days_later(one, days, None if times.part else run) for one in bounds)
    return replace(times, opens=opens, closes=closes)


def _move_series(run: Run, series: Series, n: int, unit: str) -> Series:
    def on_rule(rule: Rule) -> Rule:
        if rule.is_elapsed or any(rule.skip) or (unit in SECONDS_IN and not rule.hours):
            raise ProgramError("this series cannot be moved as a whole; move its start instead")
        days, hours = n, rule.hours
        if hours and unit in SECONDS_IN:
            days, start = divmod(hours.start + n * SECONDS_IN[unit], DAY)
            rule = replace(rule, hours=hours._replace(start=start, part=""))
        if not days:
            return rule
        by = "day" if unit in SECONDS_IN else unit
        words = f"{counted(abs(days), by)} {'later' if days > 0 else 'earlier'}"
        if unit == "roll":
            words = f"or the {'next' if n > 0 else 'previous'} business day"
        return replace(rule, moves=(*rule.moves, (days, by)), words=f"{rule.words}, {words}")

    moved = each(series, lambda value: move(run, value, n, unit), on_rule)
    if series.how != "split" or unit == "roll":
        return moved
    whole = move(run, series.first, n, unit)
    if not isinstance(whole, Days | Times):
        raise run.misfit(series, "a time of day")
    return Series("split", moved.parts, whole, whole, series.words)


@operation("shift")
def _shift(run: Run, step: steps.Shift, value: Value) -> Value:
    n = count_of(run, step) if "about" in step else step["n"]
    if "unit" not in step:
        return _shift_by(run, step, value, n)
    if value is run.reference and step["unit"] == "day":
        return Days(run.now.day + n, run.now.day + n)
    moved = move(run, value, n, step["unit"])
    if value is run.reference and step["unit"] in MONTHS_IN and run.number == len(run.steps):
        return _same_day_or_month_end(run, run.days(moved))
    return moved


def _same_day_or_month_end(run: Run, moved: Days) -> Days:
    """A month before 30 September is 30 August, or in bookkeeping the 31st."""
    end = month_start(month_index(moved.start) + 1) - 1
    if fields(run.now.day + 1)[2] != 1 or end == moved.start:
        return moved
    same = run.either(("", run.number), True, "the same day of the month", "the month's last day")
    return moved if same else Days(end, end)


def _shift_by(run: Run, step: steps.Shift, value: Value, n: int) -> Value:
    length = run.values[step["by"]]
    if not isinstance(length, Length):
        raise run.misfit(length, "a duration in `by`")
    if value is length:
        value = next(v for v in reversed(run.values) if isinstance(v, Days | Moment | Times))
    if length.months:
        value = move(run, value, n * length.months, "month")
    seconds = round(n * length.seconds)
    if seconds % DAY == 0 and (length.in_days or not isinstance(value, Moment | Times)):
        return move(run, value, seconds // DAY, "day") if seconds else value
    return move(run, value, seconds, "second")


def _known_time(run: Run, value: Value) -> Moment:
    moment = run.moment(value)
    if moment.spread:
        whose = "give the reference one" if value is run.reference else "only a date is known"
        raise UnanswerableError(f"this needs a time of day; {whose}")
    return moment


def _clock_period(run: Run, value: Value, unit: str, n: int) -> Times:
    moment, size = _known_time(run, value), SECONDS_IN[unit]
    opens = later(moment, n * size - moment.wall % size)
    opens = replace(opens, microseconds=0, grain="hour" if unit == "hour" else "minute")
    return Times(opens, later(opens, size))


@operation("period")
def _period(run: Run, step: steps.Period, value: Value) -> Value:
    unit, n, basis = step["unit"], step.get("n", 0), step.get("basis")
    if unit in SECONDS_IN:
        return _clock_period(run, value, unit, n)
    days, conventions = run.days(value), run.conventions
    if "when" in step:
        return _period_that_lands(run, step, days)
    if unit == "weekend" and days is not run.reference:
        return _weekend_near(days, n, run)
    last_period = n == -1 and days is run.reference and basis is None and unit in _ROLLING_UNITS
    if last_period and run.number == len(run.steps):
        calendar = conventions.last_period == "calendar"
        # Nobody's "last quarter" rolls unless they have said so.
        if not (calendar and unit == "quarter") and not run.either(
            ("last_period", 0),
            calendar,
            "the whole period",
            "rolling back from today",
            differ=conventions.include_today,
        ):
            return rolling(run, days.start - (not conventions.include_today), -1, unit)
    fiscal = basis == "fiscal"
    if basis is None and conventions.has_fiscal_year:
        after = run.following
        fiscal = not (after and after["op"] in _NAMES_ITS_OWN_YEAR) and is_fiscal(run, unit, None)
    if unit == "weekend" and n == 1 and days.start < period(days.start, unit, 0, conventions).start:
        nearest = conventions.next_weekday == "nearest"
        n -= run.either(("next_weekday", 1), nearest, "the closest one", "the one in next week")
    return period(days.end if n > 0 else days.start, unit, n, conventions, fiscal)


def _period_that_lands(run: Run, step: steps.Period, days: Days) -> Days:
    """The next pay day is in this month until it has come, and then in the next."""
    direction, stop = 1 if step["when"] == "next" else -1, run.number
    while stop < len(run.steps) and run.steps[stop].get("of") != 0:
        stop += 1
    fiscal = step.get("basis") == "fiscal"
    for n in range(-direction, direction * _LANDING_REACH, direction):
        candidate = period(days.start, step["unit"], n, run.conventions, fiscal)
        try:
            landed = run.trial(candidate, stop)
        except ImpossibleError:
            continue
        if landed.start > days.end if direction > 0 else landed.end < days.start:
            return candidate
    raise ImpossibleError("there is no such date near enough")


def _weekend_near(days: Days, n: int, run: Run) -> Days:
    """A holiday's weekend is the one beside it, and takes the holiday in."""
    week = run.conventions.customs
    if n > 0:
        return period(days.end + 7 - week.working_days, "weekend", n - 1, run.conventions)
    if days.unit != "holiday" or n:
        anchor = days.start + 3 if days.unit in ("week", "iso_week") else days.start
        return period(anchor, "weekend", n, run.conventions)
    day = days.start
    place = (weekday(day) - week.work_start) % 7
    weekend = period(day, "weekend", -(place < 2), run.conventions)
    if place in (1, 2) or weekend.start <= day <= weekend.end:
        return weekend
    if run.number == len(run.steps) and not run.either(
        ("", run.number), True, "with the holiday", "the weekend alone", differ=True
    ):
        return weekend
    return Days(min(day, weekend.start), max(day, weekend.end), "weekend")


def rolling(run: Run, anchor: int, n: int, unit: str) -> Days:
    """n units that start on the anchor, or end on it when n is negative."""
    conventions = run.conventions
    if unit == "business_day":
        direction = 1 if n > 0 else -1
        near, far = (move_day(anchor - direction, k, unit, conventions) for k in (direction, n))
        return Days(min(near, far), max(near, far), "range")
    if n > 0:
        return Days(anchor, move_day(anchor, n, unit, conventions) - 1, "range")
    # From a month's last day, go back whole months; from any other, keep the day of the month.
    if fields(anchor + 1)[2] == 1:
        return Days(move_day(anchor + 1, n, unit, conventions), anchor, "range")
    return Days(move_day(anchor, n, unit, conventions) + 1, anchor, "range")


@operation("roll")
def _roll(run: Run, step: steps.Roll, value: Value) -> Value:
    if isinstance(value, OpenDays) or (isinstance(value, Days) and value.start != value.end):
        raise run.misfit(value, "a single day; take an edge of the period first")
    return move(run, value, 1 if step["to"] == "next" else -1, "roll")
