"""The shapes follow Duckling's Time/Types.hs and Duration/Types.hs, and the requests Rasa's
DucklingEntityExtractor."""

import json

import pytest

# Tuesday 19 November 2024, 10:00 in Paris.
NOW = 1732006800000


def parse(service, text, **fields):
    form = {"text": text, "locale": "en_EN", "dims": json.dumps(None), "reftime": NOW, **fields}
    headers = {"Content-Type": "application/x-www-form-urlencoded; charset=UTF-8"}
    response = service.post("/parse", data=form, headers=headers)
    assert response.status_code == 200, response.text
    return response.json()


def at(stamp, grain):
    return {"value": f"{stamp}:00.000+01:00", "grain": grain}


def point(stamp, grain):
    return {"type": "value", **at(stamp, grain)}


def interval(start, end, grain):
    bounds = {"from": start, "to": end}
    return {"type": "interval"} | {side: at(s, grain) for side, s in bounds.items() if s}


def test_an_entity_has_all_that_rasa_reads(service):
    value = point("2024-11-20T20:00", "hour")
    assert parse(service, "é🙂 tomorrow at 8pm") == [
        {
            "body": "tomorrow at 8pm",
            "start": 3,
            "end": 18,
            "dim": "time",
            "latent": False,
            "value": value | {"values": [value]},
        }
    ]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("on Monday", point("2024-11-25T00:00", "day")),
        ("03/04/2026", point("2026-03-04T00:00", "day")),
        ("next week", point("2024-11-25T00:00", "week")),
        ("December 2024", point("2024-12-01T00:00", "month")),
        ("Q1 2025", point("2025-01-01T00:00", "quarter")),
        ("in 2026", point("2026-01-01T00:00", "year")),
        ("tomorrow at 9:15am", point("2024-11-20T09:15", "minute")),
        ("tomorrow at 9am UTC", point("2024-11-20T10:00", "hour")),
        ("2 to 6 December 2024", interval("2024-12-02T00:00", "2024-12-07T00:00", "day")),
        ("before 2025", interval(None, "2025-01-01T00:00", "day")),
        ("tomorrow from 2pm to 4pm", interval("2024-11-20T14:00", "2024-11-20T17:00", "hour")),
        (
            "tomorrow from 13:15 to 14:45",
            interval("2024-11-20T13:15", "2024-11-20T14:46", "minute"),
        ),
        ("tomorrow after 6pm", interval("2024-11-20T18:00", None, "hour")),
    ],
)
def test_grains_and_intervals(service, text, value):
    (entity,) = parse(service, text)
    assert entity["value"].pop("values")[0] == entity["value"] == value


def test_a_recurrence_gives_its_next_three_and_a_list_each_item(service):
    (entity,) = parse(service, "every Thursday")
    days = [value["value"][:10] for value in entity["value"]["values"]]
    assert days == ["2024-11-21", "2024-11-28", "2024-12-05"]
    days = [entity["value"]["value"][:10] for entity in parse(service, "December 3rd or 5th")]
    assert days == ["2024-12-03", "2024-12-05"]


@pytest.mark.parametrize(
    ("text", "count", "unit", "seconds"),
    [
        ("it takes 3 weeks", 3, "week", 1814400),
        ("it takes 1.5 hours", 90, "minute", 5400),
        ("it takes 2 hours and 5 minutes", 125, "minute", 7500),
        ("it takes 2 years", 2, "year", 63072000),
    ],
)
def test_durations(service, text, count, unit, seconds):
    (entity,) = parse(service, text, dims='"[\\"duration\\"]"')
    normalized = {"value": seconds, "unit": "second"}
    expected = {"type": "value", "value": count, "unit": unit, unit: count}
    assert entity["value"] == expected | {"normalized": normalized}


def test_the_form_fields(service):
    assert parse(service, "tomorrow", dims='["number"]') == []
    assert parse(service, "nothing here") == parse(service, "30 February") == []
    for fields, stamp in [
        ({"locale": "en_GB", "tz": "Asia/Tokyo"}, "2026-04-03T00:00:00.000+09:00"),
        ({"locale": "", "lang": "DE", "reftime": NOW + 0.5}, "2026-04-03T00:00:00.000+02:00"),
    ]:
        assert parse(service, "03/04/2026", **fields)[0]["value"]["value"] == stamp


@pytest.mark.parametrize("fields", [{"tz": "Mars"}, {"locale": "xx_YY"}, {"reftime": "noon"}])
def test_what_would_give_a_wrong_date_is_refused(service, fields):
    assert service.post("/parse", data={"text": "today", **fields}).status_code == 422
