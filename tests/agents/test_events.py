"""`fill_parameters` with times, durations and series. The shapes are those of Google Calendar's
Event resource and Microsoft Graph's event resource."""

from datetime import timedelta

import pytest

from tles import Conventions, resolve
from tles.tool import fill_parameters

# A Tuesday.
NOW = "2024-11-19T10:00"
PARIS = Conventions(timezone="Europe/Paris")
TEXT = {"type": "string"}
DATE, INSTANT = TEXT | {"format": "date"}, TEXT | {"format": "date-time"}


def shape(**properties):
    return {"type": "object", "properties": properties}


def described(description, type="string"):
    return {"type": type, "description": description}


_GOOGLE_TIME = shape(date=DATE, dateTime=INSTANT, timeZone=TEXT)
GOOGLE = shape(
    summary=TEXT,
    start=_GOOGLE_TIME,
    end=_GOOGLE_TIME,
    originalStartTime=_GOOGLE_TIME,
    created=INSTANT,
    updated=INSTANT,
    recurrence={"type": "array", "items": TEXT},
)
_GRAPH_TIME = shape(dateTime=TEXT, timeZone=TEXT)
GRAPH = shape(
    subject=TEXT,
    start=_GRAPH_TIME,
    end=_GRAPH_TIME,
    isAllDay={"type": "boolean"},
    reminderMinutesBeforeStart={"type": "integer"},
    originalStartTimeZone=TEXT,
    recurrence=shape(pattern=shape(type=TEXT), range=shape(startDate=DATE, endDate=DATE)),
)
BOOKING = shape(date=DATE, time=described("HH:MM"))
ROOM = shape(date=DATE, start_time=TEXT, end_time=TEXT)
CALL = shape(start_time=INSTANT, duration=described("Length in minutes", "integer"))
MILLISECONDS = described("Milliseconds since the epoch", "integer")
ALARM = shape(time={"format": "time"}, rrule=TEXT)


def fill(text, schema, **options):
    return fill_parameters(text, schema, NOW, PARIS, **options)


def zoned(start, end, offset="", zone="Europe/Paris"):
    sides = {"start": start, "end": end}
    return {side: {"dateTime": f"{at}:00{offset}", "timeZone": zone} for side, at in sides.items()}


@pytest.mark.parametrize(
    ("text", "schema", "values"),
    [
        (
            "the big room Friday 2-4pm",
            GOOGLE,
            zoned("2024-11-22T14:00", "2024-11-22T16:00", "+01:00"),
        ),
        (
            "don't forget the updated plan tomorrow from 11pm to 3am",
            GOOGLE,
            zoned("2024-11-20T23:00", "2024-11-21T03:00", "+01:00"),
        ),
        (
            "a 30 minute sync tomorrow at 3pm",
            GOOGLE,
            zoned("2024-11-20T15:00", "2024-11-20T15:30", "+01:00"),
        ),
        (
            "off from 2 to 6 December",
            GOOGLE,
            {"start": {"date": "2024-12-02"}, "end": {"date": "2024-12-07"}},
        ),
        (
            "it starts on Friday at 3pm, ends at 5pm",
            GRAPH,
            zoned("2024-11-22T15:00", "2024-11-22T17:00") | {"isAllDay": False},
        ),
        ("off tomorrow", GRAPH, zoned("2024-11-20T00:00", "2024-11-21T00:00") | {"isAllDay": True}),
        ("a table tomorrow at 7:30pm", BOOKING, {"date": "2024-11-20", "time": "19:30"}),
        ("a table tomorrow", BOOKING, {"date": "2024-11-20"}),
        ("tomorrow at 11:30pm UTC", BOOKING, {"date": "2024-11-21", "time": "00:30"}),
        (
            "tomorrow at 9am in Tokyo",
            shape(date=DATE, time=TEXT, timezone=TEXT),
            {"date": "2024-11-20", "time": "09:00", "timezone": "Asia/Tokyo"},
        ),
        ("Friday 2-4pm", ROOM, {"date": "2024-11-22", "start_time": "14:00", "end_time": "16:00"}),
        ("Friday at 2pm", ROOM, {"date": "2024-11-22", "start_time": "14:00"}),
        (
            "tomorrow from 11pm to 3am",
            shape(startDate=DATE, startTime=TEXT, endDate=DATE, endTime=TEXT),
            {"startDate": "2024-11-20", "startTime": "23:00"}
            | {"endDate": "2024-11-21", "endTime": "03:00"},
        ),
        ("Friday 2-3:30pm", CALL, {"start_time": "2024-11-22T14:00:00+01:00", "duration": 90}),
        ("Friday at 2pm", CALL, {"start_time": "2024-11-22T14:00:00+01:00"}),
        ("it takes 45 minutes", CALL, {"duration": 45}),
        (
            "Friday 2-3:30pm",
            shape(start=INSTANT, duration={"format": "duration"}),
            {"start": "2024-11-22T14:00:00+01:00", "duration": "PT1H30M"},
        ),
        (
            "from 3 to 7 May 2025",
            shape(checkIn=DATE, nights={"type": "integer"}),
            {"checkIn": "2025-05-03", "nights": 4},
        ),
        (
            "logs of yesterday",
            shape(startTime=MILLISECONDS, endTime=MILLISECONDS, latencyMs={"type": "integer"}),
            {"startTime": 1731884400000, "endTime": 1731970799999},
        ),
        (
            "logs of yesterday 2-4pm",
            shape(startTime=MILLISECONDS, endTime=MILLISECONDS),
            {"startTime": 1731934800000, "endTime": 1731942000000},
        ),
        (
            "December 3rd, 5th and 9th",
            shape(dates={"type": "array", "items": DATE}),
            {"dates": ["2024-12-03", "2024-12-05", "2024-12-09"]},
        ),
        ("wake me at 7am", ALARM, {"time": "07:00:00"}),
    ],
)
def test_each_shape(text, schema, values):
    filled = fill(text, schema)
    assert (filled.status, filled.values) == ("resolved", values), filled.message


def test_an_event_with_only_a_start_lasts_as_long_as_the_caller_says():
    assert fill("tomorrow at 3pm", GOOGLE).values == zoned(*["2024-11-20T15:00"] * 2, "+01:00")
    filled = fill("tomorrow at 3pm", GOOGLE, default_duration=timedelta(hours=1))
    assert filled.values == zoned("2024-11-20T15:00", "2024-11-20T16:00", "+01:00")


def test_a_follow_up_moves_the_event():
    filled = fill("push it back a week", GOOGLE, previous=resolve("Friday 2-4pm", NOW, PARIS))
    assert filled.values == zoned("2024-11-29T14:00", "2024-11-29T16:00", "+01:00")


def test_google_gets_the_first_occurrence_and_the_rule_without_its_start():
    values = fill("every Monday and Thursday 9-10am", GOOGLE).values
    (rule,) = values.pop("recurrence")
    assert values == zoned("2024-11-21T09:00", "2024-11-21T10:00", "+01:00")
    assert rule.startswith("RRULE:")
    assert {"FREQ=WEEKLY", "BYDAY=MO,TH"} <= set(rule[6:].split(";"))
    assert fill("every day at 7am", ALARM).values["rrule"].startswith("FREQ=DAILY")


def test_google_gets_a_list_as_dates_and_a_weekday_is_the_next():
    assert fill("December 3rd and 5th at 2pm", GOOGLE).values["recurrence"] == [
        "RDATE:20241205T130000Z"
    ]
    assert fill("December 3rd and 5th", GOOGLE).values["recurrence"] == [
        "RDATE;VALUE=DATE:20241205"
    ]
    assert fill("on Monday", GOOGLE).values["start"] == {"date": "2024-11-25"}


def weekly(*days, every=1):
    return {"type": "weekly", "interval": every, "daysOfWeek": [*days], "firstDayOfWeek": "monday"}


@pytest.mark.parametrize(
    ("text", "pattern", "extent"),
    [
        ("every other Saturday", weekly("saturday", every=2), {"startDate": "2024-11-23"}),
        (
            "every Friday at 9am until 13 December",
            weekly("friday"),
            {"type": "endDate", "startDate": "2024-11-22", "endDate": "2024-12-13"},
        ),
        (
            "every day at 5pm, ten times",
            {"type": "daily", "interval": 1},
            {"type": "numbered", "startDate": "2024-11-19", "numberOfOccurrences": 10},
        ),
        (
            "the last Friday of every month",
            {"type": "relativeMonthly", "interval": 1, "daysOfWeek": ["friday"], "index": "last"},
            {"startDate": "2024-11-29"},
        ),
        (
            "on the 15th of every month",
            {"type": "absoluteMonthly", "interval": 1, "dayOfMonth": 15},
            {"startDate": "2024-12-15"},
        ),
        (
            "every year on 31 March",
            {"type": "absoluteYearly", "interval": 1, "month": 3, "dayOfMonth": 31},
            {"startDate": "2025-03-31"},
        ),
    ],
)
def test_graphs_patterns(text, pattern, extent):
    filled = fill(text, GRAPH)
    extent = {"type": "noEnd", "recurrenceTimeZone": "Europe/Paris"} | extent
    assert filled.values.get("recurrence") == {"pattern": pattern, "range": extent}, filled.message


@pytest.mark.parametrize(
    ("text", "schema", "words"),
    [
        ("due tomorrow at 3pm", shape(dueDate=DATE), "has a time of day"),
        ("tomorrow at 3pm", shape(dates={"type": "array", "items": DATE}), "has a time of day"),
        ("every Monday at 9am", BOOKING, "is a series"),
        ("last year by month", shape(start=DATE, end=DATE), "is a series"),
        (
            "today 2-4pm",
            shape(startDates={"type": "array", "items": DATE}, end=INSTANT),
            "cannot say",
        ),
        ("a call tomorrow", CALL, "has no time of day"),
        ("the 1st and 15th of every month", GRAPH, "recurrence cannot say"),
        ("on the 31st of every month", GRAPH, "recurrence cannot say"),
        ("every day at 9am and 5pm", GRAPH, "recurrence cannot say"),
        ("Friday 2-4pm", BOOKING, "takes one date"),
        ("tomorrow from 11pm to 3am", ROOM, "ends on a later day"),
        ("Friday at 7am", ALARM, "names a day"),
        ("tomorrow after 9pm", GOOGLE, "an event needs both"),
    ],
)
def test_what_the_fields_cannot_say_is_never_dropped(text, schema, words):
    filled = fill(text, schema)
    assert (filled.status, filled.values) == ("failed", {})
    assert words in filled.message


def test_a_length_with_no_start_time_is_no_whole_day():
    assert fill("Free tomorrow? It takes 45 minutes.", GOOGLE).status == "failed"


def test_alternatives_are_a_question():
    assert fill("Q3 vs Q2", shape(start=DATE, end=DATE)).status == "ambiguous"
    filled = fill("December 3rd or 5th", BOOKING)
    assert (filled.status, filled.values) == ("ambiguous", {})
    assert filled.mentions[0].choices == ({"date": "2024-12-03"}, {"date": "2024-12-05"})
