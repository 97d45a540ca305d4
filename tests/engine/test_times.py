"""Times and clock ranges. The reference is Wednesday 18 December 2024 unless stated."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.steps import (
    date,
    daypart,
    edge,
    epoch,
    iso,
    midpoint,
    opened,
    part,
    period,
    shift,
    span,
    time,
    times,
    weekday,
    window,
    zone,
)
from tles import Conventions, evaluate
from tles.output import Output

TODAY, TOMORROW = shift(0, "day"), shift(1, "day")
TEN = "2024-12-18T10:00"


def short(result):
    """Each reading without its year and month."""
    return [reading.answer.replace("2024-12-", "") for reading in result.readings]


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ([time("10:30")], ["18 10:30", "18 22:30"]),
        ([time("12:15")], ["18 12:15", "18 00:15"]),
        ([time("10:30:15")], ["18 10:30:15"]),
        ([time("midnight")], ["18 00:00", "19 00:00"]),
        ([time("12am"), opened("before")], ["up to 19 00:00", "18 00:00 to 24:00"]),
        ([time("06:00")], ["18 06:00"]),
        ([time("6", half="am")], ["18 06:00", "18 18:00"]),
        ([time("8", half="pm")], ["18 20:00", "18 08:00"]),
        ([time("21:15:09.120")], ["18 21:15:09.12"]),
        ([times("2-4pm")], ["18 14:00 to 16:00"]),
        ([times("9-5pm")], ["18 09:00 to 17:00"]),
        ([times("11-1pm")], ["18 11:00 to 13:00"]),
        ([times("10am-2")], ["18 10:00 to 14:00"]),
        ([times("8-21")], ["18 08:00 to 21:00"]),
        ([times("22-6")], ["18 22:00 to 19 06:00"]),
        ([times("11pm-3am")], ["18 23:00 to 19 03:00"]),
        ([times("10pm-midnight")], ["18 22:00 to 24:00"]),
        ([times("10-2")], ["18 10:00 to 14:00", "18 22:00 to 19 02:00"]),
        ([daypart("morning")], ["18 06:00 to 12:00"]),
        ([daypart("morning"), time("6:40")], ["18 06:40"]),
        ([daypart("evening"), time("08:00")], ["18 20:00"]),
        ([daypart("lunch"), time("11:30")], ["18 11:30"]),
        ([daypart("night"), time("5pm")], ["18 17:00"]),
        ([daypart("night"), time("2am")], ["19 02:00"]),
        ([daypart("night"), time("midnight")], ["19 00:00"]),
        ([shift(-1, "day"), daypart("night"), times("2-4")], ["18 02:00 to 04:00"]),
        ([daypart("night"), times("11-1am")], ["18 23:00 to 19 01:00"]),
        ([daypart("night"), time("9"), opened("after")], ["from 18 21:00 on", "18 21:00 to 24:00"]),
        ([daypart("afternoon"), part("late")], ["18 16:00 to 18:00"]),
        ([daypart("morning"), edge("end")], ["18 12:00"]),
        ([daypart("lunch"), opened("after")], ["from 18 14:00 on", "18 14:00 to 24:00"]),
        ([TOMORROW, time("noon"), opened("before")], ["up to 19 12:00", "19 00:00 to 12:00"]),
        ([time("21:15:09"), opened("after")], ["from 18 21:15:09 on"]),
        ([time("3pm"), window(30, "minute")], ["18 15:00 to 15:30"]),
        ([time("3pm"), window(2, "day")], ["18 15:00 to 20 15:00"]),
        ([times("2-4pm"), time("5pm")], ["18 17:00 to 19:00"]),
        ([times("2-4pm"), shift(1, "week")], ["25 14:00 to 16:00"]),
        ([time("11pm"), time("3"), span(1, 2)], ["18 23:00 to 19 03:00"]),
        ([time("3pm"), date(20, of=0, when="future"), span(1, 2)], ["18 15:00 to 21 00:00"]),
        ([time("1pm"), time("4pm"), midpoint(1, 2)], ["18 14:30"]),
        ([shift(7, "day"), time("same")], ["25"]),
    ],
)
def test_with_only_a_date_as_reference(run, steps, expected):
    assert short(run(*steps)) == expected


@pytest.mark.parametrize(
    ("steps", "prefer", "expected"),
    [
        ([time("1pm")], "future", ["18 13:00"]),
        ([time("9am")], "current", ["18 09:00", "19 09:00"]),
        ([time("9am")], "future", ["19 09:00", "18 09:00"]),
        ([time("9")], "future", ["18 21:00", "19 09:00", "18 09:00"]),
        ([time("9", half="am")], "future", ["19 09:00", "18 21:00", "18 09:00"]),
        ([TODAY, time("9am")], "future", ["18 09:00"]),
        ([time("midnight")], "current", ["19 00:00", "18 00:00"]),
        ([weekday("wednesday"), time("9am")], "future", ["25 09:00", "18 09:00", "11 09:00"]),
        ([times("9-11am")], "future", ["18 09:00 to 11:00"]),
        ([time("9pm"), opened("since")], "future", ["17 21:00 to 19 00:00"]),
        (
            [time("9am"), time("1pm", of=0), span(1, 2)],
            "future",
            ["19 09:00 to 13:00", "18 09:00 to 13:00"],
        ),
        ([shift(7, "day"), time("same")], "current", ["25 10:00"]),
        ([window(-90, "minute")], "current", ["18 08:30 to 10:00"]),
        ([period("hour", -1)], "current", ["18 09:00 to 10:00"]),
        ([time("1pm"), span(0, 1)], "current", ["18 10:00 to 13:00"]),
    ],
)
def test_at_ten_in_the_morning(run, steps, prefer, expected):
    assert short(run(*steps, on=TEN, prefer=prefer)) == expected


def test_tonight_said_in_the_small_hours(run):
    assert short(run(daypart("night"), time("2am"), on="2024-12-18T01:00")) == [
        "18 02:00",
        "19 02:00",
    ]


def test_an_evening_ends_within_its_day(run):
    result = run(daypart("evening"), timezone="UTC")
    assert (result.start.day, result.end.day, result.grain) == (18, 18, "hour")
    assert result.end_time == datetime(2024, 12, 18, 23, 59, 59, tzinfo=UTC)
    assert Output(instants=True).bounds(result)[1] == "2024-12-18T23:59:59+00:00"
    assert (
        Output(instants=True, exclusive_end=True).bounds(result)[1] == "2024-12-19T00:00:00+00:00"
    )


def test_the_hours_of_a_part_can_be_set(run):
    result = run(daypart("night"), day_parts={"night": "10pm-6am"})
    assert short(result) == ["18 22:00 to 19 06:00"]
    with pytest.raises(ValueError, match="08:00-12:00"):
        Conventions(day_parts={"morning": "8-12"})
    with pytest.raises(ValueError, match="brunch"):
        Conventions().updated({"day_parts": "brunch=10:00-12:00"})


def test_the_last_hour_needs_the_time(run):
    assert run(period("hour", -1)).status == "unanswerable"


@pytest.mark.parametrize(
    ("reference", "conventions", "expected"),
    [
        ("2024-12-18T23:30-08:00", {}, "2024-12-19T09:00:00-08:00"),
        ("2024-12-18T23:30-08:00", {"timezone": "Asia/Tokyo"}, "2024-12-20T09:00:00+09:00"),
        ("Wed, 18 Dec 2024 23:30:00 -0800 (PST)", {}, "2024-12-19T09:00:00-08:00"),
        ("Wed, 18 Dec 2024 23:30:00 -0000", {}, "2024-12-19T09:00:00+00:00"),
        ("18 Dec 2024 23:30 CET", {}, "2024-12-19T09:00:00+01:00"),
        (
            datetime(2025, 3, 29, 12, tzinfo=ZoneInfo("Europe/Paris")),
            {},
            "2025-03-30T09:00:00+02:00",
        ),
    ],
)
def test_a_reference_supplies_its_zone(run, reference, conventions, expected):
    assert (
        run(TOMORROW, time("9am"), on=reference, **conventions).start_time.isoformat() == expected
    )


@pytest.mark.parametrize(
    "reference", ["30 Feb 2024 10:00", "18 Dec 2024 11:30 PM", "18 Dec 2024 11:30 XYZT"]
)
def test_a_doubtful_email_date_is_refused(run, reference):
    with pytest.raises(ValueError, match="the reference must be"):
        run(TOMORROW, on=reference)


@pytest.mark.parametrize(
    ("name", "offset"),
    [
        ("-0800", -8),
        ("-08", -8),
        ("W. Europe Standard Time", 2),
        ("Tokyo Standard Time", 9),
        ("GMT Standard Time", 1),
    ],
)
def test_offsets_and_windows_zones(run, name, offset):
    assert run(iso("2024-07-01"), time("9am", name)).start_time.utcoffset() == timedelta(
        hours=offset
    )


def test_a_clock_range_in_another_zone(run):
    result = run(times("2-4pm", zone="UTC"), zone("Tokyo"))
    assert (result.start_time.hour, result.end_time.hour, result.end.day) == (23, 1, 19)
    assert result.start_time.tzinfo.key == "Asia/Tokyo"


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.integers(-(10**13), 10**14))
def test_an_epoch_agrees_with_datetime(stamp):
    expected = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(milliseconds=stamp)
    assert evaluate({"steps": [epoch(stamp, "millisecond")]}).start_time == expected


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(
        ["2024-03-09T12:00", "2024-03-30T12:00", "2024-10-05T02:00", "2024-11-02T12:00"]
    ),
    st.integers(0, 1500),
    st.integers(-1500, 1500).filter(bool),
    st.sampled_from(["America/New_York", "Europe/Paris", "Australia/Lord_Howe"]),
)
def test_a_window_is_elapsed_time_across_clock_changes(near, offset, minutes, name):
    now = datetime.fromisoformat(near).replace(tzinfo=UTC) + timedelta(minutes=offset)
    result = evaluate({"steps": [window(minutes, "minute")]}, now.astimezone(ZoneInfo(name)))
    ends = sorted([now, now + timedelta(minutes=minutes)])
    expected = [end.astimezone(ZoneInfo(name)).isoformat() for end in ends]
    assert [result.start_time.isoformat(), result.end_time.isoformat()] == expected
