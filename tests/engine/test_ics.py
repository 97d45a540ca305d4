"""Each file is read back with icalendar. The reference is Wednesday 18 December 2024."""

from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest
from icalendar import Calendar

from tests.engine.steps import duration, exclude, iso, listing, month, opened, repeat, time, times
from tles.ics import to_ics

PARIS = ZoneInfo("Europe/Paris")


def events(result, **options):
    calendar = Calendar.from_ical(to_ics(result, **options))
    assert not calendar.get_missing_tzids()
    return calendar.events


def test_whole_days_end_on_the_day_after(run):
    (event,) = events(run(month("december")))
    assert (event.start, event.end) == (date(2024, 12, 1), date(2025, 1, 1))


def test_times_keep_their_instant(run):
    (event,) = events(run(times("2-4pm"), timezone="Europe/Paris"))
    assert (event.start.tzinfo, event.start.hour, event.end.hour) == (PARIS, 14, 16)
    ambiguous = run(time("5", "+0530"))
    (event,) = events(ambiguous, reading=ambiguous.readings[1])
    assert event.start == datetime(2024, 12, 17, 23, 30, tzinfo=UTC)


def test_a_recurrence_is_one_event(run):
    steps = [repeat("week", weekdays=["monday"]), times("9-10am"), iso("2024-12-30", of=0)]
    (event,) = events(run(*steps, exclude(items=[3], of=2), timezone="Europe/Paris"))
    assert event["rrule"] == {"FREQ": ["WEEKLY"], "BYDAY": ["MO"]}
    assert (event.start, event.end.hour) == (datetime(2024, 12, 23, 9, tzinfo=PARIS), 10)
    assert event.exdates == [datetime(2024, 12, 30, 9, tzinfo=PARIS)]


def test_other_series_are_separate_events(run):
    found = events(run(iso("2025-04-08"), iso("2025-04-11"), listing([1, 2], "or")))
    assert [(event.start.day, event["status"]) for event in found] == [
        (8, "TENTATIVE"),
        (11, "TENTATIVE"),
    ]
    found = events(run(repeat("month", business=True, nth=[1]), holidays="US"))
    assert (len(found), found[0].start) == (100, date(2025, 1, 2))
    assert "first 100" in found[0]["description"]


def test_a_summary_stays_text(run):
    (event,) = events(run(time("3pm")), summary="a;b,\r\nATTENDEE:x\x00")
    assert (event["summary"], "attendee" in event) == ("a;b, ATTENDEE:x", False)


@pytest.mark.parametrize("steps", [[], [duration(hours=1)], [time("3pm"), opened("after")]])
def test_what_is_no_event_is_refused(run, steps):
    with pytest.raises(ValueError, match=r"no date|needs a start and an end"):
        to_ics(run(*steps))
