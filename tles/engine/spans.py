"""Steps that move dates and make ranges of them."""

from tles.engine.business import add_business_days, is_business_day
from tles.engine.civil import DAY, add_months, fields, month_index, month_start, weekday
from tles.engine.clocks import move_clock, on_another_day
from tles.engine.errors import ImpossibleError, UnanswerableError
from tles.engine.periods import FISCAL_UNITS, MONTHS_IN, period
from tles.engine.run import Run, operation
from tles.engine.text import day_text
from tles.engine.values import Days, Length, Moment, OpenDays, Value
from tles.program import date_steps as steps

SECONDS_IN = {"second": 1, "minute": 60, "hour": 3600}
DAYS_IN = {"day": 1, "week": 7}
_ROLLING_UNITS = frozenset({"week", "month", "quarter", "year"})
_NAMES_ITS_OWN_YEAR = frozenset({"month", "date", "holiday"})


def is_fiscal(run: Run, unit: str, basis: str | None) -> bool:
    """Once a fiscal year is set, quarters, halves and years are fiscal first."""
    if basis is not None or not run.conventions.has_fiscal_year or unit not in FISCAL_UNITS:
        return basis == "fiscal"
    if unit == "month" and run.conventions.fiscal_calendar == "months":
        return False
    return run.either(("fiscal_start_month", 0), True, "the fiscal period", "the calendar period")


def move_day(run: Run, day: int, n: int, unit: str) -> int:
    if unit in DAYS_IN:
        return day + n * DAYS_IN[unit]
    if unit == "business_day":
        return add_business_days(day, n, run.conventions)
    return add_months(day, n * MONTHS_IN[unit])


def move(run: Run, value: Value, n: int, unit: str) -> Value:
    if type(value) is Days and value.start == value.end and unit not in SECONDS_IN:
        day = move_day(run, value.start, n, unit)
        return Days(day, day)
    if unit in SECONDS_IN:
        return move_clock(run, run.moment(value), n * SECONDS_IN[unit])
    if isinstance(value, Moment):
        return on_another_day(run, value, move_day(run, value.start, n, unit))
    if isinstance(value, OpenDays):
        start, end = (day and move_day(run, day, n, unit) for day in (value.start, value.end))
        return OpenDays(start, end)
    days = run.days(value)
    own, months = MONTHS_IN.get(days.unit), n * MONTHS_IN.get(unit, 0)
    if own and unit in MONTHS_IN and months % own == 0:
        return period(days.start, days.unit, months // own, run.conventions, days.fiscal)
    start, end = move_day(run, days.start, n, unit), move_day(run, days.end, n, unit)
    if months and fields(days.start)[2] == 1 == fields(days.end + 1)[2]:
        end = month_start(month_index(end) + 1) - 1  # whole months stay whole
    return Days(start, end, days.unit if unit == "week" and not own else "range")


@operation("shift")
def _shift(run: Run, step: steps.Shift, value: Value) -> Value:
    if "unit" in step:
        return move(run, value, step["n"], step["unit"])
    length = run.values[step["by"]]
    if not isinstance(length, Length):
        raise run.misfit(length, "a duration in `by`")
    if value is length:
        value = next(v for v in reversed(run.values) if isinstance(v, Days | Moment))
    if length.months:
        value = move(run, value, step["n"] * length.months, "month")
    seconds = round(step["n"] * length.seconds)
    if seconds % DAY == 0 and (length.in_days or not isinstance(value, Moment)):
        return move(run, value, seconds // DAY, "day") if seconds else value
    return move(run, value, seconds, "second")


@operation("period")
def _period(run: Run, step: steps.Period, value: Value) -> Value:
    days = run.days(value)
    unit, n, basis = step["unit"], step.get("n", 0), step.get("basis")
    if unit == "weekend" and days is not run.reference:
        return _weekend_near(days, n, run)
    last_period = n == -1 and days is run.reference and basis is None and unit in _ROLLING_UNITS
    if last_period and run.number == len(run.steps):
        calendar = run.conventions.last_period == "calendar"
        if not run.either(
            ("last_period", 0),
            calendar,
            "the whole period",
            "rolling back from today",
            differ=run.conventions.include_today,
        ):
            return _rolling(run, days.start - (not run.conventions.include_today), -1, unit)
    fiscal = basis == "fiscal"
    if basis is None and run.conventions.has_fiscal_year:
        after = run.following
        fiscal = not (after and after["op"] in _NAMES_ITS_OWN_YEAR) and is_fiscal(run, unit, None)
    if unit == "weekend" and n == 1 and weekday(days.start) < 5:
        nearest = run.conventions.next_weekday == "nearest"
        n -= run.either(("next_weekday", 1), nearest, "the closest one", "the one in next week")
    return period(days.end if n > 0 else days.start, unit, n, run.conventions, fiscal)


def _weekend_near(days: Days, n: int, run: Run) -> Days:
    """A holiday's weekend is the one beside it, and takes the holiday in."""
    if n > 0:
        return period(days.end + 2, "weekend", n - 1, run.conventions)
    if days.unit != "holiday" or n:
        anchor = days.start + 3 if days.unit in ("week", "iso_week") else days.start
        return period(anchor, "weekend", n, run.conventions)
    day = days.start
    weekend = period(day, "weekend", -(weekday(day) < 2), run.conventions)
    if weekday(day) in (1, 2):
        return weekend
    return Days(min(day, weekend.start), max(day, weekend.end), "weekend")


@operation("edge")
def _edge(run: Run, step: steps.Edge, value: Value) -> Value:
    days = value if isinstance(value, OpenDays) else run.days(value)
    day = days.start if step["edge"] == "start" else days.end
    if day is None:
        raise UnanswerableError(f"the range is open, so it has no {step['edge']}")
    return Days(day, day)


@operation("part")
def _part(run: Run, step: steps.Part, value: Value) -> Value:
    days = run.days(value)
    start, length = days.start, days.end - days.start + 1
    if length < 3:
        return days
    months = MONTHS_IN.get(days.unit, 0)
    if months >= 120:
        cuts = [add_months(start, 12 * (months * tenths // 120)) for tenths in (4, 7)]
    elif months >= 3:
        cuts = [add_months(start, months * thirds // 3) for thirds in (1, 2)]
    elif months:
        cuts = [start + 10, start + 20]
    else:
        cuts = [start + length // 3, start + 2 * length // 3]
    bounds = [start, *cuts, days.end + 1]
    index = ("early", "mid", "late").index(step["part"])
    return Days(bounds[index], bounds[index + 1] - 1, "range")


def _rolling(run: Run, anchor: int, n: int, unit: str) -> Days:
    """n units that start on the anchor, or end on it when n is negative."""
    if unit == "business_day":
        outside = anchor - (1 if n > 0 else -1)
        near, far = (
            move_day(run, outside, 1 if n > 0 else -1, unit),
            move_day(run, outside, n, unit),
        )
        return Days(min(near, far), max(near, far), "range")
    if n > 0:
        return Days(anchor, move_day(run, anchor, n, unit) - 1, "range")
    # From a month's last day, go back whole months; from any other, keep the day of the month.
    if fields(anchor + 1)[2] == 1:
        return Days(move_day(run, anchor + 1, n, unit), anchor, "range")
    return Days(move_day(run, anchor, n, unit) + 1, anchor, "range")


@operation("window")
def _window(run: Run, step: steps.Window, value: Value) -> Value:
    n, unit = step["n"], step["unit"]
    if unit in SECONDS_IN:
        return _clock_window(run, value, n * SECONDS_IN[unit])
    days = run.days(value)
    anchor, direction = (days.start, 1) if n > 0 else (days.end, -1)
    complete = step.get("complete")
    if complete is None and days is run.reference and unit in MONTHS_IN:
        # People count quarters whole, but months and years back from today.
        complete = run.either(
            ("", "complete"),
            unit in ("quarter", "half"),
            "whole periods, without the current one",
            "rolling from today",
        )
    if complete and unit != "business_day":
        fiscal = is_fiscal(run, unit, None)
        near, far = (period(anchor, unit, k, run.conventions, fiscal) for k in (direction, n))
        return Days(min(near.start, far.start), max(near.end, far.end), "range")
    if complete or (days is run.reference and not _counts_today(run, unit != "business_day")):
        anchor += direction
    return _rolling(run, anchor, n, unit)


def _counts_today(run: Run, differ: bool) -> bool:
    include = run.conventions.include_today
    return run.either(("include_today", 0), include, "counting today", "not counting today", differ)


def _clock_window(run: Run, value: Value, seconds: int) -> Days:
    """The days that the stretch of hours can touch."""
    here = run.moment(value)
    there = move_clock(run, here, seconds)
    return Days(min(here.start, there.start), max(here.end, there.end), "range")


@operation("to_date")
def _to_date(run: Run, step: steps.ToDate, value: Value) -> Value:
    day, unit = run.days(value).end, step["unit"]
    start = period(day, unit, 0, run.conventions, is_fiscal(run, unit, step.get("basis"))).start
    return _ordered(start, day)


def _ordered(start: int, end: int) -> Days:
    if end < start:
        raise ImpossibleError(
            f"the range would end on {day_text(end)}, before it starts on {day_text(start)}"
        )
    return Days(start, end, "range")


@operation("range")
def _range(run: Run, step: steps.Range, value: Value) -> Value:
    return _ordered(
        run.days(run.values[step["start"]]).start, run.days(run.values[step["end"]]).end
    )


@operation("open")
def _open(run: Run, step: steps.Open, value: Value) -> Value:
    days, side = run.days(value), step["side"]
    if side == "since" and days.start <= run.now.day:
        return Days(days.start, run.now.day, "range")
    if side in ("since", "from"):
        return OpenDays(days.start, None)
    if side == "until":
        return OpenDays(None, days.end)
    # "After 5pm on Friday" still holds part of Friday.
    gap = 0 if isinstance(value, Moment) else 1
    return OpenDays(days.end + gap, None) if side == "after" else OpenDays(None, days.start - gap)


@operation("roll")
def _roll(run: Run, step: steps.Roll, value: Value) -> Value:
    days = run.days(value)
    if days.start != days.end:
        raise run.misfit(value, "a single day; take an edge of the period first")
    if is_business_day(days.start, run.conventions):
        return value if isinstance(value, Moment) else Days(days.start, days.start)
    return move(run, value, 1 if step["to"] == "next" else -1, "business_day")
