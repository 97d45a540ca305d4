"""Times, zones, eras, durations, comparisons, schedules and the shape of an answer."""

import pytest

from tests.engine.steps import (
    date,
    diff,
    duration,
    edge,
    get,
    iso,
    month,
    opened,
    pick,
    recur,
    scale,
    shift,
    slots,
    sometime,
    time,
    total,
    weekday,
    year,
    zone,
)
from tles.engine.errors import UnanswerableError
from tles.engine.shape import shaped
from tles.program import ProgramError

RUNNERS = [time("7am", label="Ana"), time("06:40", label="Bo"), time("07:00", label="Cy")]
SPRING_EVE = [iso("2025-03-08"), time("noon", "NYC")]
ANA = {"name": "Ana", "free": ["9-11", "2-3:30"]}
BO = {"name": "Bo", "busy": ["9:30-10"]}

ANSWERS = [
    ([time("11:15pm"), shift(90, "minute")], "2024-12-19 00:45"),
    ([time("12am")], "2024-12-18 00:00"),
    ([time("12:30pm")], "2024-12-18 12:30"),
    ([year(360, "BC"), shift(8, "year")], "352 BC"),
    ([year(1, "BC"), shift(1, "year")], "1 AD"),
    ([year(5, "AD"), shift(-10, "year")], "6 BC"),
    ([year(1, "BC"), year(1, "AD"), diff(1, 2, "year")], "1 year"),
    ([date(31, "december", 1, era="BC"), shift(1, "day")], "0001-01-01"),
    ([date(28, "february", 1, era="BC"), shift(1, "day")], "0001-02-29 BC"),
    ([duration(hours=1.5), duration(minutes=45), total("sum")], "2 hours 15 minutes"),
    ([duration(minutes=1), duration(seconds=31), total("mean")], "45.5 seconds"),
    ([duration(minutes=10), scale(9, 4)], "22 minutes 30 seconds"),
    ([duration(hours=1), scale(3), duration(minutes=5), total("sum")], "3 hours 5 minutes"),
    ([iso("2024-01-31"), duration(months=1, days=1), shift(1, by=2)], "2024-03-01"),
    ([iso("2021-03-03"), diff(1, 0, "day")], "1386 days"),
    ([iso("2021-03-03"), diff(0, 1, "year")], "-3 years"),
    ([iso("2000-12-19"), diff(1, 0, "year")], "23 years"),
    ([iso("2024-12-31"), diff(0, 1, "business_day")], "9 business days"),
    ([time("10pm"), time("6am"), diff(1, 2, negative="next_day")], "8 hours"),
    ([time("10pm"), time("6am"), diff(1, 2, negative="absolute")], "16 hours"),
    ([iso("2024-01-31"), recur(1, 1, "month", of=0)], "2024-12-31"),
    ([iso("2024-12-04"), recur(1, 2, "week", of=0)], "2025-01-01"),
    ([iso("2025-05-01"), recur(1, 3, "day", of=0)], "2025-05-01"),
    ([*RUNNERS, pick("first")], "Bo"),
    ([*RUNNERS, pick("last")], "Ana, Cy"),
    ([*RUNNERS, pick("first", single=True)], "Bo"),
    ([*RUNNERS, pick("ascending")], "Bo, Ana, Cy"),
    ([*RUNNERS, time("7am"), pick("before")], "Bo"),
    ([*RUNNERS, time("7am"), pick("after")], "none"),
    ([time("3pm", "Paris", label="P"), time("10am", "NYC", label="N"), pick("first")], "P"),
    ([duration(months=11, label="a"), duration(years=1, label="b"), pick("last")], "b"),
    ([duration(seconds=9.58, label="a"), duration(seconds=9.69, label="b"), pick("first")], "a"),
    ([duration(months=2, label="a"), duration(days=45, label="b"), pick("last")], "a"),
    ([duration(months=1), duration(years=1), diff(1, 2)], "11 months"),
    ([duration(seconds=9.58), duration(seconds=9.69), diff(1, 2)], "0.11 seconds"),
    ([duration(hours=3), duration(minutes=50), diff(1, 2, "minute")], "-130 minutes"),
    ([slots(60, [ANA, BO])], "3 slots: 10:00, 14:00, 14:30"),
    ([slots(60, [ANA, BO], every=60, within="9am-noon")], "1 slot: 10:00"),
    ([slots(120, [ANA, BO])], "0 slots"),
    ([slots(60, [{"name": "A", "free": ["7-9pm"]}], every=60)], "2 slots: 19:00, 20:00"),
    ([slots(60, [{"name": "A", "free": ["11-1pm"]}], every=60)], "2 slots: 11:00, 12:00"),
    ([slots(60, [{"name": "A", "free": ["6-8am"]}], every=60)], "2 slots: 06:00, 07:00"),
    ([slots(60, [{"name": "A", "free": ["6:30-14:00"]}], every=360)], "1 slot: 12:00"),
    ([slots(60, [{"name": "A", "free": ["10pm-midnight"]}], every=60)], "2 slots: 22:00, 23:00"),
    ([iso("2031-07-04"), get("weekday")], "Friday"),
    ([iso("2021-01-03"), get("iso_week")], "53"),
    ([iso("2024-12-31"), get("day_of_year")], "366"),
    ([weekday("monday"), shift(48, "hour"), get("weekday")], "Wednesday"),
    ([weekday("monday"), shift(30, "hour"), get("weekday", all=True)], "Tuesday, Wednesday"),
    ([weekday("friday"), sometime("00:00-12:00"), shift(12, "hour"), get("weekday")], "Friday"),
    # Zones, with the daylight saving of the day
    ([time("3pm", "UTC"), zone("Tokyo")], "2024-12-19 00:00 Asia/Tokyo (UTC+09:00)"),
    ([time("9am", "NYC"), zone("London")], "2024-12-18 14:00 Europe/London (UTC+00:00)"),
    ([*SPRING_EVE, shift(1, "day"), zone("UTC")], "2025-03-09 16:00 UTC+00:00"),
    ([*SPRING_EVE, shift(24, "hour"), zone("UTC")], "2025-03-09 17:00 UTC+00:00"),
    ([*SPRING_EVE, shift(1, "day"), diff(2, 3)], "23 hours"),
    ([*SPRING_EVE, shift(1, "day"), diff(2, 3, "day")], "1 day"),
    ([time("noon", "+0545"), zone("GMT-3:30")], "2024-12-18 02:45 UTC-03:30"),
    ([time("noon", "München"), zone("Japan")], "2024-12-18 20:00 Asia/Tokyo (UTC+09:00)"),
    ([time("noon", "Londres"), zone("UTC")], "2024-12-18 12:00 UTC+00:00"),
    ([time("noon", "EST"), zone("UTC")], "2024-12-18 17:00 UTC+00:00"),
    ([time("noon", "Pacific Time"), zone("UTC")], "2024-12-18 20:00 UTC+00:00"),
]


@pytest.mark.parametrize(("steps", "expected"), ANSWERS)
def test_answers(run, steps, expected):
    result = run(*steps)
    assert (result.status, result.answer) == ("resolved", expected), result.message


@pytest.mark.parametrize(
    ("steps", "times"),
    [
        ([time("noon", "IST")], ["06:30", "10:00", "11:00"]),
        ([iso("2025-11-02"), time("1:30am", "America/New_York")], ["05:30", "06:30"]),
        ([iso("2025-07-01"), time("noon", "EST")], ["17:00", "16:00"]),
        ([time("5", "UTC")], ["17:00", "05:00"]),
    ],
)
def test_a_time_with_several_meanings_has_a_reading_for_each(run, steps, times):
    result = run(*steps, zone("UTC"))
    assert result.status == "ambiguous"
    assert [reading.answer[11:16] for reading in result.readings] == times


@pytest.mark.parametrize(
    ("day", "at", "place"),
    [
        ("2025-03-09", "2:30am", "New York"),
        ("2025-03-30", "02:00", "Europe/Paris"),
        ("2011-12-30", "noon", "Pacific/Apia"),
    ],
)
def test_a_time_that_the_clocks_skip_is_impossible(run, day, at, place):
    result = run(iso(day), time(at, place))
    assert result.status == "impossible"
    assert "skip" in result.message


def test_hours_count_from_the_reference_time_if_there_is_one(run, answers):
    assert answers(shift(2, "hour"), on="2024-12-18T23:00") == ["2024-12-19 01:00"]
    days = [reading.start.isoformat() for reading in run(shift(2, "hour")).readings]
    assert days == ["2024-12-18", "2024-12-19"]


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        ([weekday("monday"), shift(30, "hour"), get("weekday")], "Tuesday or Wednesday"),
        ([year(2018), month("may"), get("weekday")], "could be"),
        ([date(14, "march"), iso("2019-09-02"), diff(1, 2)], "only one of the two dates"),
        ([iso("2019-09-02"), date(14, "march", of=0), diff(1, 2)], "only one of the two dates"),
        ([iso("1969-03-07"), date(27, "march"), diff(1, 2, "year")], "only one of the two dates"),
        ([*RUNNERS, pick("last", single=True)], "tie among Ana, Cy"),
        ([duration(months=1, label="a"), duration(days=30, label="b"), pick("last")], "differ"),
        ([duration(months=1), scale(1, 2)], "months differ in length"),
        ([slots(30, [BO])], "working hours"),
        ([iso("2024-06-06"), zone("Tokyo")], "needs a time of day"),
        ([time("5pm"), diff(0, 1)], "time now is not known"),
        ([year(2020), opened("after"), edge("end")], "no end"),
    ],
)
def test_unanswerable_comes_with_its_reason(run, steps, reason):
    result = run(*steps)
    assert (result.status, result.answer) == ("unanswerable", None)
    assert reason in result.message


def shape(result, **formats):
    return shaped(result.value, [{"key": key, "format": form} for key, form in formats.items()])


def test_shapes(run):
    late = run(iso("2025-03-06"), time("11:05:09pm"), shift(1, "hour"))
    assert shape(
        late, a="{Weekday} {Mon} {D}, {YY}", b="{h}:{mm}:{ss} {ampm}", c="{day_offset}"
    ) == {
        "a": "Friday Mar 7, 25",
        "b": "12:05:09 AM",
        "c": "+1",
    }
    assert shape(run(year(44, "BC")), a="{YYYY} {era}") == {"a": "44 BC"}
    assert shape(run(*RUNNERS, pick("last")), a="{list}") == {"a": ["Ana", "Cy"]}
    assert shape(run(slots(60, [ANA, BO])), a="{value}") == {"a": 3}


def test_a_shape_drops_no_part_of_a_duration(run):
    long = run(duration(days=1, hours=2, minutes=30))
    assert shape(long, d="{days}", h="{hours}", m="{minutes}") == {"d": 1, "h": 2, "m": 30}
    assert shape(long, h="{hours}", m="{minutes}") == {"h": 26, "m": 30}
    assert shape(long, h="{hours}") == {"h": 26.5}


def test_a_shape_that_the_value_cannot_fill_is_refused(run):
    with pytest.raises(UnanswerableError):
        shape(run(year(2020)), a="{MM}/{DD}")
    with pytest.raises(UnanswerableError):
        shape(run(*RUNNERS, pick("last")), a="{value}")
    with pytest.raises(ProgramError, match=r"has no \{HH\}"):
        shape(run(duration(hours=1)), a="{HH}")
