"""The engine against plain day-by-day counting."""

import calendar
from datetime import UTC, date, datetime, timedelta
from itertools import count, islice, takewhile
from zoneinfo import ZoneInfo

import holidays
from hypothesis import given
from hypothesis import strategies as st

from tests.engine import steps as s

DAYS = st.dates(date(1900, 1, 1), date(2200, 12, 31))
RECENT_DAYS = st.dates(date(2000, 1, 1), date(2040, 12, 31))
WEEKDAY_NAMES = [name.lower() for name in calendar.day_name]
WEEKDAYS = st.integers(0, 6)
DIRECTIONS = st.sampled_from([1, -1])
US_HOLIDAYS = holidays.country_holidays("US")


def walk(day, direction=1):
    """The days after `day`, or before it."""
    return (day + timedelta(direction * n) for n in count(1))


def nth_of(items, n):
    return next(islice(items, n - 1, None), None)


def stretch(day, key):
    """The days around `day` that have its `key`."""
    earlier, later = (takewhile(lambda d: key(d) == key(day), walk(day, way)) for way in (-1, 1))
    return sorted([*earlier, day, *later])


def bounds(result):
    return result.start, result.end


@given(DAYS, st.integers(1, 40), DIRECTIONS)
def test_months_keep_the_day_or_clamp(run, day, n, direction):
    month = stretch(day, lambda d: d.month)
    for _ in range(n):
        month = stretch(next(walk(month[-1 if direction > 0 else 0], direction)), lambda d: d.month)
    assert run(s.shift(n * direction, "month"), on=day).start == month[: day.day][-1]


@given(RECENT_DAYS, st.integers(1, 300), DIRECTIONS, st.lists(st.integers(-30, 30), max_size=5))
def test_business_days(run, day, n, direction, days_off):
    closed = {day + timedelta(offset) for offset in days_off}
    working = (
        d
        for d in walk(day, direction)
        if d.weekday() < 5 and d not in US_HOLIDAYS and d not in closed
    )
    options = {"on": day, "holidays": "US", "company_holidays": closed}
    assert run(s.shift(n * direction, "business_day"), **options).start == nth_of(working, n)
    there_and_counted = s.shift(n * direction, "business_day"), s.diff(0, 1, "business_day")
    assert run(*there_and_counted, **options).value.number == n * direction


@given(DAYS, st.sampled_from([("quarter", 3), ("half", 6), ("year", 12)]), st.integers(1, 12))
def test_fiscal_periods(run, day, unit_and_months, first_month):
    unit, months = unit_and_months
    days = stretch(day, lambda d: (d.year * 12 + d.month - first_month) // months)
    options = {"on": day, "fiscal_start_month": first_month}
    assert bounds(run(s.period(unit), **options)) == (days[0], days[-1])
    assert bounds(run(s.to_date(unit), **options)) == (days[0], day)
    assert run(s.period(unit, 1), **options).start == days[-1] + timedelta(1)


@given(DAYS, st.sampled_from(["4-4-5", "4-5-4", "5-4-4"]), st.integers(1, 12), WEEKDAYS)
def test_week_based_months_tile_the_calendar(run, day, pattern, first_month, first_day):
    options = {
        "on": day,
        "fiscal_calendar": pattern,
        "fiscal_start_month": first_month,
        "week_start": WEEKDAY_NAMES[first_day],
    }
    start, end = bounds(run(s.period("month", basis="fiscal"), **options))
    assert start <= day <= end
    assert start.weekday() == first_day
    assert (end - start).days + 1 in (28, 35, 42)
    assert run(s.period("month", 1, basis="fiscal"), **options).start == end + timedelta(1)


@given(DAYS, WEEKDAYS)
def test_weeks(run, day, first_day):
    start = next(d for d in walk(day + timedelta(1), -1) if d.weekday() == first_day)
    result = run(s.period("week"), on=day, week_start=WEEKDAY_NAMES[first_day])
    assert bounds(result) == (start, nth_of(walk(start), 6))


@given(DAYS)
def test_iso_weeks(run, day):
    year, week, _ = day.isocalendar()
    days = stretch(day, lambda d: d.isocalendar().week)
    assert bounds(run(s.year(year), s.nth(week, "iso_week"))) == (days[0], days[-1])
    assert run(s.get("iso_week"), on=day).answer == str(week)


@given(DAYS, WEEKDAYS, DIRECTIONS, WEEKDAYS)
def test_next_and_last_weekday(run, day, wanted, direction, first_day):
    expected = next(d for d in walk(day, direction) if d.weekday() == wanted)
    step = s.weekday(WEEKDAY_NAMES[wanted], "next" if direction > 0 else "last")
    week_start = WEEKDAY_NAMES[first_day]
    assert run(step, on=day, week_start=week_start).start == expected
    assert run(s.iso(day.isoformat()), step, week_start=week_start).start == expected


@given(DAYS, WEEKDAYS, st.integers(1, 5), DIRECTIONS)
def test_nth_weekday_of_a_month(run, day, wanted, n, direction):
    days = [d for d in stretch(day, lambda d: d.month) if d.weekday() == wanted][::direction]
    result = run(s.period("month"), s.nth(n * direction, weekday=WEEKDAY_NAMES[wanted]), on=day)
    assert result.start == nth_of(days, n)
    assert result.status == ("resolved" if n <= len(days) else "impossible")


@given(DAYS, DAYS, DIRECTIONS, st.booleans())
def test_a_day_with_no_year_follows_the_tense(run, today, named, direction, with_month):
    def fits(d):
        return d.day == named.day and (d.month == named.month or not with_month)

    expected = next(filter(fits, walk(today - timedelta(direction), direction)))
    month = calendar.month_name[named.month].lower() if with_month else None
    step = s.date(named.day, month, when="future" if direction > 0 else "past")
    assert run(step, on=today).start == expected


@given(DAYS, st.integers(1, 400), DIRECTIONS, st.booleans())
def test_windows(run, day, n, direction, include_today):
    days = list(islice(walk(day - timedelta(direction * include_today), direction), n))
    result = run(s.window(n * direction, "day"), on=day, include_today=include_today)
    assert bounds(result) == (min(days), max(days))


@given(DAYS, st.integers(1, 60), st.integers(0, 2000))
def test_recurrences(run, first, every, days_later):
    today = first + timedelta(days_later)
    expected = next(d for d in walk(today) if (d - first).days % every == 0)
    assert run(s.iso(first.isoformat()), s.recur(1, every, "day", of=0), on=today).start == expected


@given(st.integers(0, 5998), st.integers(0, 5998))
def test_years_skip_zero(run, first, second):
    years = [(n, "BC") for n in range(5000, 0, -1)] + [(n, "AD") for n in range(1, 1000)]
    moved = run(s.year(*years[first]), s.shift(second - first, "year"))
    assert moved.answer == "{} {}".format(*years[second])
    apart = run(s.year(*years[first]), s.year(*years[second]), s.diff(1, 2, "year"))
    assert apart.value.number == second - first


@given(
    RECENT_DAYS,
    st.integers(-5000, 5000),
    st.sampled_from(["America/Santiago", "Europe/London", "Australia/Lord_Howe", "Asia/Tehran"]),
)
def test_zones(run, day, hours, name):
    instant = datetime(day.year, day.month, day.day, 9, tzinfo=UTC) + timedelta(hours=hours)
    result = run(s.time("9am", "UTC"), s.zone(name), s.shift(hours, "hour"), on=day)
    assert result.answer[:16] == f"{instant.astimezone(ZoneInfo(name)):%Y-%m-%d %H:%M}"
