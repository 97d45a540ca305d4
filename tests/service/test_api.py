import asyncio

import pytest
from mcp import Client

from tles.packages import VERSION


def post(service, path, **body):
    response = service.post(path, json=body)
    assert response.status_code == 200, response.text
    return response.json()


def test_resolve_uses_the_servers_defaults_and_the_calls_own(service):
    reply = post(service, "/resolve", text="invoices of last month")
    assert (reply["start"], reply["end"], reply["grain"]) == ("2024-10-01", "2024-10-31", "month")
    assert (reply["phrase"], reply["span"]) == ("last month", [12, 22])
    reply = post(service, "/resolve", text="tomorrow at 5pm")
    assert reply["start_time"] == reply["end_time"] == "2024-11-20T17:00:00+01:00"
    own = {
        "conventions": {"fiscal_start_month": 4},
        "reference": "2020-06-01",
        "exclusive_end": True,
    }
    reply = post(service, "/resolve", text="last year", **own)
    assert (reply["start"], reply["end"]) == ("2019-04-01", "2020-04-01")


def test_words_with_no_single_answer_are_a_status(service):
    assert post(service, "/resolve", text="30 February")["status"] == "impossible"
    assert "the limit is 10,000" in post(service, "/resolve", text="a" * 10_001)["message"]
    reply = post(service, "/resolve", text="We met yesterday. The report is due on 3 May 2025.")
    assert (reply["status"], reply["start"]) == ("several", None)
    assert [mention["start"] for mention in reply["mentions"]] == ["2024-11-18", "2025-05-03"]


def test_find_gives_each_date_with_its_place(service):
    text = "🙂 Signed on 3 March 2021. Paid yesterday."
    mentions = post(service, "/find", text=text)["mentions"]
    assert [mention["start"] for mention in mentions] == ["2021-03-03", "2024-11-18"]
    assert text[slice(*mentions[1]["span"])] == "yesterday"


def test_a_documents_dates_count_from_each_other(service):
    text = "It sailed on 10 April 1912. It sank five days later."
    sailed, sank = post(service, "/find", text=text)["mentions"]
    assert (sank["start"], sank["anchor"]) == ("1912-04-15", sailed["span"])
    assert post(service, "/rewrite", text=text) == {
        "text": "It sailed on 10 April 1912 [1912-04-10]. It sank five days later [1912-04-15]."
    }


def test_a_follow_up_needs_no_session(service):
    first = post(service, "/resolve", text="3 May 2025 at 3pm")
    later = {"steps": [{"op": "anchor"}, {"op": "shift", "n": 1, "unit": "week"}]}
    second = post(service, "/evaluate", program=later, previous=first["context"])
    assert second["start_time"] == "2025-05-10T15:00:00+02:00"
    assert post(service, "/evaluate", program=later, previous=second)["start"] == "2025-05-17"
    third = post(service, "/resolve", text="make it 4pm", previous=second)
    assert third["start_time"] == "2025-05-10T16:00:00+02:00"
    assert post(service, "/evaluate", program=later)["status"] == "unanswerable"


def test_fill(service):
    schema = {"properties": {name: {"format": "date"} for name in ("createdFrom", "createdTo")}}
    reply = post(service, "/fill", text="created yesterday", parameters=schema)
    assert reply["values"] == {"createdFrom": "2024-11-18", "createdTo": "2024-11-18"}


def test_a_bad_row_spoils_no_other(service):
    rows = [{"text": "tomorrow", "reference": day} for day in ("2020-02-28", "soon")]
    first, second, third = post(service, "/bulk", texts=[*rows, "today"])["results"]
    assert (first["start"], third["start"]) == ("2020-02-29", "2024-11-19")
    assert second["status"] == "failed"
    assert "'soon'" in second["message"]


@pytest.mark.parametrize(
    ("path", "body", "words"),
    [
        ("/resolve", b"{}", "text: Field required"),
        ("/resolve", b'{"text": "today", "timezone": "UTC"}', "no argument 'timezone'"),
        ("/resolve", b'{"text": "today", "reference": "noon"}', "must be a real date"),
        ("/resolve", b'{"text": "today", "profile": "../x"}', "a profile's name"),
        ("/resolve", b'{"text": "today", "conventions": {"prefer": 1}}', "prefer must be one of"),
        ("/resolve", b'{"text": "today", "previous": [{}]}', "previous.0.steps"),
        ("/resolve", b'{"text": ', "Invalid JSON"),
        ("/fill", b'{"text": "today", "parameters": {}}', "no date field"),
        ("/rewrite", b'{"text": "%s"}' % (b"Every day. " * 2001), "a series counts as 50"),
        ("/bulk", b'{"texts": [%s""]}' % (b'"",' * 1000), "at most 1000"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_request_names_its_cause(service, path, body, words):
    response = service.post(path, content=body, headers={"Content-Type": "application/json"})
    assert response.status_code == 422
    assert words in response.json()["detail"]


def test_json_with_curls_default_header_is_read(service):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    response = service.post("/resolve", content='{"text": "today"}', headers=form)
    assert response.json()["start"] == "2024-11-19"


def test_health_and_a_page_that_needs_no_other_server(service):
    assert service.get("/health").json() == {"status": "ok", "version": VERSION}
    page = service.get("/", follow_redirects=True).text
    assert "swagger-ui" in page
    assert "https://" not in page


def test_mcp_over_streamable_http(service):
    async def session():
        async with Client(str(service.base_url.join("/mcp"))) as client:
            return await client.call_tool("resolve_date", {"text": "Easter 2026"})

    assert asyncio.run(session()).structured_content["start"] == "2026-04-05"
