"""Generated and malformed requests, against a server whose memory is capped.

TLES_FUZZ_EXAMPLES sets how many each test sends.
"""

import json
import os
import subprocess
import sys

import psutil
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.service.conftest import serving
from tles.program import DEFINITIONS

EXAMPLES = int(os.environ.get("TLES_FUZZ_EXAMPLES", 40))
MAX_CPU_SECONDS = 30
MAX_MEMORY = 1500 * 10**6
JSON = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("fuzz"), "--rate-limit", "1000000") as client:
        process = psutil.Process(client.pid)
        if hasattr(psutil, "RLIMIT_DATA"):
            process.rlimit(psutil.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
        yield client


def survives(service, path, body, headers=JSON):
    process = psutil.Process(service.pid)
    before = sum(process.cpu_times()[:2])
    response = service.post(path, content=body, headers=headers)
    assert response.status_code < 500, response.text
    assert sum(process.cpu_times()[:2]) - before < MAX_CPU_SECONDS
    return response


def test_schemathesis_finds_nothing(capped, tmp_path):
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{capped.base_url}/openapi.json"]
    command += ["--max-examples", str(EXAMPLES), "--seed", "1", "--generation-database", "none"]
    # A schema cannot say which references, zones and profiles exist, so 422 may answer valid data.
    command += ["--checks", "all", "--exclude-checks", "positive_data_acceptance"]
    run = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert run.returncode == 0, run.stdout + run.stderr


def of(*values):
    return st.sampled_from(values)


SCALARS = st.one_of(
    of(None, True, 0, -1, 366, 9999, 10**6, -(10**6), 10**30, 1e308, float("nan"), "\ud800", "\0"),
    of("0001-01-01", "9999-12-31T23:59:59-12:00", "Pacific/Apia", "%s", "%c", "2-4pm", "second"),
    st.text(max_size=8),
)
VALUES = SCALARS | st.lists(SCALARS, max_size=2) | st.dictionaries(st.text(max_size=3), SCALARS)
WORDS = of(
    *(found.phrase for found in DEFINITIONS.values()),
    *("from", "to", "and", "or", "starts", "ends", "for 90 minutes", "until 9999", "in 1 BC"),
    *("every second", "31 December 9999", "1 January 0001", "at 2:30am", "UTC+14", "it", "."),
)
TEXTS = st.lists(WORDS, min_size=1, max_size=4).map(" ".join)
EXAMPLE_STEPS = of(*(step for found in DEFINITIONS.values() for step in found.example))
STEPS = st.lists(
    EXAMPLE_STEPS
    | EXAMPLE_STEPS.flatmap(lambda step: st.dictionaries(of(*step), VALUES).map(step.__or__)),
    max_size=4,
)
FIELDS = st.fixed_dictionaries(
    {},
    optional={
        "type": of("string", "integer", "array", "object", "boolean", ["null"], {}),
        "format": of("date", "date-time", "time", "duration", "unix-time"),
        "description": of("in minutes", "epoch milliseconds", "HH:MM", "DD/MM/YYYY", "exclusive"),
        "items": of({"format": "date"}, []),
        "$ref": of("#", "#/properties/start"),
    },
)
NAMES = of(
    *("start", "end", "date", "time", "dateTime", "timeZone", "endTime", "duration", "nights"),
    *("recurrence", "isAllDay", "checkIn", "checkOut", "createdAfter", "dates", "\ud800"),
)
SCHEMAS = st.recursive(
    FIELDS, lambda inner: st.fixed_dictionaries({"properties": st.dictionaries(NAMES, inner)})
)
REFERENCES = of("2024-03-31T01:30", "0001-01-01T00:00+14:00", "9999-12-31T23:00", "2024-12-18")
TURNS = st.fixed_dictionaries({"steps": STEPS, "reference": REFERENCES, "answer": REFERENCES})
SHARED = {
    "reference": REFERENCES,
    "exclusive_end": st.booleans(),
    "format": of("%s", "%d.%m.%Y"),
    "conventions": st.dictionaries(
        of("timezone", "holidays", "company_holidays", "locale", "prefer"), VALUES, max_size=1
    ),
}
BODIES = {
    "resolve": {"text": TEXTS, "instants": st.booleans()},
    "find": {"text": TEXTS},
    "evaluate": {
        "program": st.fixed_dictionaries({"steps": STEPS}),
        "previous": st.lists(TURNS, max_size=1),
    },
    "fill": {"text": TEXTS, "parameters": SCHEMAS},
    "bulk": {"texts": st.lists(TEXTS | VALUES, max_size=3)},
}


@pytest.mark.parametrize("name", BODIES)
@settings(max_examples=EXAMPLES)
@given(data=st.data())
def test_bodies_that_are_nearly_right(capped, name, data):
    body = data.draw(st.fixed_dictionaries(BODIES[name], optional=SHARED))
    survives(capped, f"/{name}", json.dumps(body))


@settings(max_examples=EXAMPLES)
@given(TEXTS, of(-6e13, 2.5e14, 1734512400000), st.binary(max_size=20))
def test_ducklings_form(capped, text, now, noise):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    survives(capped, "/parse", f"text={text}&reftime={now:.0f}&".encode() + noise, form)


_WIDE = {"properties": {f"f{n}": {"$ref": "#"} for n in range(20_000)}}
_DATES = {"properties": {f"{'ab' * 40}{n}Date": {"description": "word " * 200} for n in range(99)}}
EXTREMES = {
    "deep": ("/evaluate", '{"program": ' + "[" * 400_000 + "]" * 400_000 + "}"),
    "deep text": ("/fill", json.dumps({"text": "today", "parameters": "[" * 900_000})),
    "deep call": ("/mcp", "[" * 900_000),
    "long number": ("/evaluate", '{"program": {"steps": [{"n": ' + "9" * 900_000 + "}]}}"),
    "many keys": ("/resolve", json.dumps({str(n): 0 for n in range(70_000)})),
    "many turns": ("/resolve", json.dumps({"text": "", "previous": [{}] * 200_000})),
    "wide schema": ("/fill", json.dumps({"text": "today", "parameters": _WIDE})),
    "many dates": (
        "/fill",
        json.dumps({"text": ("word " * 50 + "today. ") * 32, "parameters": _DATES}),
    ),
    "dense bulk": ("/bulk", json.dumps({"texts": ["every day. " * 85] * 1000})),
    "small objects": ("/find", '{"text": [' + "[]," * 2_000_000 + "[]]}"),
    "not UTF-8": ("/resolve", b'{"text": "\xff"}'),
}


@pytest.mark.parametrize("name", EXTREMES)
def test_bodies_at_the_limits(capped, name):
    survives(capped, *EXTREMES[name])
    assert capped.get("/health").status_code == 200
