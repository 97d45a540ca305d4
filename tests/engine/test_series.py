"""Lists and recurrences. The reference is Wednesday 18 December 2024 unless stated."""

from datetime import UTC, datetime
from itertools import islice

import pytest
from dateutil import rrule
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.steps import (
    date,
    daypart,
    exclude,
    holiday,
    iso,
    listing,
    month,
    opened,
    period,
    repeat,
    roll,
    shift,
    span,
    split,
    time,
    times,
    weekday,
    window,
    year,
)
from tles import Conventions, evaluate
from tles.program.names import MONTHS, WEEKDAYS

WORKDAYS = list(WEEKDAYS[:5])
MONDAYS = repeat("week", weekdays=["monday"])
seeded = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def short(result, limit=3):
    return [
        one.answer.replace("2024-", "").replace("2025-", "") for one in result.occurrences(limit)
    ]


def agrees_with_dateutil(result, limit=40):
    theirs = list(islice(rrule.rrulestr(result.rrule), limit))
    if result.start_time is None:
        assert [one.date() for one in theirs] == [one.start for one in result.occurrences(limit)]
    else:
        ours = [one.start_time.astimezone(UTC) for one in result.occurrences(limit)]
        # dateutil's zones give a skipped time the offset after the gap; RFC 5545 the one before.
        zone = result.start_time.tzinfo
        local = [one if one.tzname() == "UTC" else one.replace(tzinfo=zone) for one in theirs]
        assert [one.astimezone(UTC) for one in local] == ours


@pytest.mark.parametrize(
    ("steps", "first", "rule"),
    [
        (
            [repeat("week", 2, weekdays=["saturday"])],
            ["12-21", "01-04", "01-18"],
            "FREQ=WEEKLY;INTERVAL=2;BYDAY=SA;WKST=MO",
        ),
        (
            [repeat("month", weekdays=["friday"], nth=[2, -1])],
            ["12-27", "01-10", "01-31"],
            "FREQ=MONTHLY;BYDAY=-1FR,2FR",
        ),
        (
            [repeat("quarter", business=True, nth=[-1])],
            ["12-31", "03-31", "06-30"],
            "FREQ=MONTHLY;INTERVAL=3;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1",
        ),
        (
            [repeat("quarter", days=[1])],
            ["01-01", "04-01", "07-01"],
            "FREQ=MONTHLY;INTERVAL=3;BYMONTHDAY=1",
        ),
        (
            [iso("2025-01-31"), repeat("month")],
            ["01-31", "02-28", "03-31"],
            "FREQ=MONTHLY;BYMONTHDAY=28,29,30,31;BYSETPOS=-1",
        ),
        ([repeat("year", days=[32], count=1)], ["02-01"], "FREQ=YEARLY;BYYEARDAY=32;COUNT=1"),
        (
            [month("january", "next"), opened("before"), repeat("week")],
            ["12-18", "12-25"],
            "FREQ=WEEKLY;BYDAY=WE;UNTIL=20241225",
        ),
        (
            [repeat("day", count=3), exclude(weekdays=["friday"])],
            ["12-18", "12-19", "12-21"],
            "FREQ=DAILY;BYDAY=MO,TU,WE,TH,SA,SU;COUNT=3",
        ),
        (
            [repeat("weekend")],
            ["12-21 to 12-22", "12-28 to 12-29", "01-04 to 01-05"],
            "FREQ=WEEKLY;BYDAY=SA",
        ),
        ([MONDAYS, shift(-1, "day")], ["12-22", "12-29", "01-05"], "FREQ=WEEKLY;BYDAY=SU"),
        ([repeat("month", days=[1]), roll("next")], ["01-01", "02-03", "03-03"], None),
        ([repeat("business_day", 3)], ["12-18", "12-23", "12-26"], None),
        ([date(20), date(22), listing([2, 1], "or")], ["12-20", "12-22"], None),
        (
            [period("month"), period("month", -1), listing([1, 2], "versus")],
            ["12-01 to 12-31", "11-01 to 11-30"],
            None,
        ),
    ],
)
def test_series_of_days(run, steps, first, rule):
    result = run(*steps)
    assert short(result) == first
    assert (result.rrule and result.rrule.partition("RRULE:")[2]) == rule
    if rule:
        agrees_with_dateutil(result)


@pytest.mark.parametrize(
    ("steps", "first"),
    [
        ([MONDAYS, time("9am")], ["12-23 09:00", "12-30 09:00", "01-06 09:00"]),
        ([repeat("day"), time("9am")], ["12-19 09:00", "12-20 09:00", "12-21 09:00"]),
        ([MONDAYS, daypart("night"), time("2")], ["12-24 02:00", "12-31 02:00", "01-07 02:00"]),
        (
            [MONDAYS, time("9am"), window(30, "minute")],
            [f"{d} 09:00 to 09:30" for d in ("12-23", "12-30", "01-06")],
        ),
        (
            [MONDAYS, time("5pm"), opened("after")],
            [f"{d} 17:00 to 24:00" for d in ("12-23", "12-30", "01-06")],
        ),
        ([repeat("weekend"), time("3pm")], ["12-21 15:00", "12-22 15:00", "12-28 15:00"]),
        ([period("weekend"), time("3pm")], ["12-21 15:00", "12-22 15:00"]),
        (
            [repeat("day"), time("9am"), time("5pm", of=1), listing([2, 3])],
            ["12-18 17:00", "12-19 09:00", "12-19 17:00"],
        ),
        ([repeat("minute", 90, count=3)], ["12-18 10:00", "12-18 11:30", "12-18 13:00"]),
        (
            [MONDAYS, times("9-10am"), repeat("minute", 45)],
            ["12-23 09:00", "12-23 09:45", "12-30 09:00"],
        ),
        (
            [weekday("friday"), times("2-4pm"), repeat("week", count=2)],
            ["12-20 14:00 to 16:00", "12-27 14:00 to 16:00"],
        ),
    ],
)
def test_series_of_times(run, steps, first):
    result = run(*steps, on="2024-12-18T10:00", timezone="America/New_York")
    assert [text.partition(" America")[0] for text in short(result)] == first
    agrees_with_dateutil(result)


def test_a_list_takes_a_time_on_each_day(run):
    result = run(weekday("thursday"), weekday("friday"), listing([1, 2]), time("7"))
    assert result.answer == "2024-12-19 07:00 and 2024-12-20 07:00"
    assert "2024-12-19 19:00 and 2024-12-20 19:00" in [one.answer for one in result.readings]


def test_every_other_monday_may_start_on_either(run):
    readings = run(repeat("week", 2, weekdays=["monday"])).readings
    assert [str(reading.start) for reading in readings] == ["2024-12-30", "2024-12-23"]


def test_clock_changes(run):
    def hours(*steps):
        result = run(*steps, on="2025-03-29T00:30", timezone="Europe/Paris")
        agrees_with_dateutil(result)
        return [one.start_time.isoformat()[8:] for one in result.occurrences(3)]

    assert hours(repeat("day"), time("02:30")) == [
        "29T02:30:00+01:00",
        "30T03:30:00+02:00",
        "31T02:30:00+02:00",
    ]
    assert hours(repeat("hour", 20)) == [
        "29T00:30:00+01:00",
        "29T20:30:00+01:00",
        "30T17:30:00+02:00",
    ]


def test_a_range_without_some_days(run):
    result = run(year(2024), month("september"), exclude(non_business=True), holidays="US")
    assert (result.start.day, result.end.day, len(result.occurrences())) == (3, 30, 20)
    agrees_with_dateutil(result)
    one_off = run(repeat("day", count=3), iso("2024-12-19"), exclude(items=[2], of=1))
    assert short(one_off, 9) == ["12-18", "12-20", "12-21"]
    agrees_with_dateutil(one_off)


@pytest.mark.parametrize("day", [holiday("christmas"), date(25, "december")])
def test_an_exception_with_no_year_holds_in_every_year(run, day):
    result = run(repeat("day"), day, exclude(items=[2], of=1))
    days = {str(one.start) for one in result.occurrences(400)}
    assert {"2024-12-25", "2025-12-25", "2025-12-26"} & days == {"2025-12-26"}
    assert result.rrule is None


def test_holidays_that_no_rule_can_say(run):
    result = run(repeat("month", business=True, nth=[1]), holidays="US")
    assert (short(result, 1), result.rrule, result.end) == (["01-02"], None, None)


def test_a_period_with_its_parts(run):
    result = run(period("year", -1), split("month"))
    parts = result.occurrences()
    assert (str(result.start), str(result.end), result.grain) == (
        "2023-01-01",
        "2023-12-31",
        "month",
    )
    assert (len(parts), parts[1].answer) == (12, "2023-02-01 to 2023-02-28")
    assert short(run(period("month"), split("week")), 2) == ["12-01", "12-02 to 12-08"]
    assert len(run(iso("2025-03-30"), split("hour"), timezone="Europe/Paris").occurrences()) == 23


@pytest.mark.parametrize(
    ("steps", "status"),
    [
        ([repeat("year", months=["february"], days=[30])], "impossible"),
        ([repeat("day", 7, weekdays=["monday"])], "impossible"),
        ([repeat("second", months=["april"], days=[31])], "impossible"),
        ([repeat("day"), exclude(weekdays=list(WEEKDAYS))], "impossible"),
        ([repeat("day", months=["february"], days=[29], count=10_000)], "failed"),
        ([repeat("day", count=1_000_000)], "failed"),
        ([year(2024), split("minute")], "failed"),
        ([MONDAYS, month("april")], "failed"),
    ],
)
def test_an_empty_or_unworkable_series_is_refused(run, steps, status):
    assert run(*steps).status == status


def test_a_huge_series_is_not_listed_to_find_its_end(run):
    result = run(year(9000), span(0, 1), repeat("second"), timezone="UTC")
    assert result.end_time == datetime(9000, 12, 31, 23, 59, 59, tzinfo=UTC)
    assert str(run(year(9000), span(0, 1), MONDAYS).end) == "9000-12-29"


def some(values, most=3):
    return st.lists(values, min_size=1, max_size=most, unique=True)


days_of = st.dates(datetime(2020, 1, 1).date(), datetime(2028, 1, 1).date())
FREQUENCIES = {
    "day": rrule.DAILY,
    "week": rrule.WEEKLY,
    "month": rrule.MONTHLY,
    "year": rrule.YEARLY,
}


@seeded
@given(
    days_of,
    st.sampled_from(list(FREQUENCIES)),
    st.integers(1, 5),
    some(st.integers(0, 6)),
    st.none() | some(st.integers(1, 12), 6),
    st.none() | some(st.sampled_from([1, 2, 4, -1, -3])),
)
def test_occurrences_agree_with_dateutil(start, unit, n, weekdays, months, nth):
    nth = nth if unit in ("month", "year") else None
    # Every month comes round with an interval that shares no factor with twelve.
    n = 5 if months and unit == "month" and n > 1 else n
    step = repeat(
        unit,
        n,
        weekdays=[WEEKDAYS[d] for d in weekdays],
        nth=nth,
        months=months and [MONTHS[m - 1] for m in months],
    )
    theirs = rrule.rrule(
        FREQUENCIES[unit], start, n, byweekday=weekdays, bymonth=months, bysetpos=nth, count=12
    )
    ours = evaluate({"steps": [step]}, start).occurrences(12)
    assert [one.start for one in ours] == [one.date() for one in theirs]


repeats = st.fixed_dictionaries(
    {
        "op": st.just("repeat"),
        "unit": st.sampled_from(
            ["day", "business_day", "week", "weekend", "month", "quarter", "half", "year"]
        ),
    },
    optional={
        "n": st.integers(1, 3),
        "weekdays": some(st.sampled_from(WEEKDAYS)),
        "days": some(st.sampled_from([1, 15, 31, -1])),
        "months": some(st.sampled_from(MONTHS), 8),
        "nth": some(st.sampled_from([1, 2, -1])),
        "business": st.just(True),
        "count": st.integers(1, 12),
    },
)
after = st.sampled_from(
    [
        time("9am"),
        time("02:30"),
        time("11pm", "+0530"),
        times("2-4pm"),
        daypart("night"),
        shift(2, "day"),
        repeat("hour", 5),
        exclude(weekdays=["monday"]),
        exclude(months=["may"]),
        exclude(non_business=True),
    ]
)


@settings(seeded, max_examples=300)
@given(
    days_of,
    st.sampled_from([[], [period("year")]]),
    repeats,
    st.lists(after, max_size=2),
    st.sampled_from([{}, {"holidays": "US"}, {"week_start": "sunday", "fiscal_start_month": 2}]),
)
def test_an_rrule_says_the_same_as_the_occurrences(start, bound, step, rest, options):
    conventions = Conventions(timezone="America/New_York", **options)
    result = evaluate({"steps": [*bound, step, *rest]}, start, conventions)
    if result.rrule:
        agrees_with_dateutil(result, 8)
