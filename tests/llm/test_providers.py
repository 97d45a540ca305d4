"""Each provider's documented limits, parameters and errors, on a scripted server."""

import json
from dataclasses import asdict
from datetime import date

import jsonschema
import pytest

from tles import resolve
from tles.program.schema import nodes, program_schema
from tles.translate.llm import Dialect, Endpoint, Fault, Recipe, Request, prepare

TODAY = date(2024, 12, 18)
TEXT = "3 weeks ago"
RIGHT = {"steps": [{"op": "shift", "n": -3, "unit": "week"}]}
ANSWER = date(2024, 11, 27)
AZURE = "https://example.openai.azure.com/openai/v1"
CLAUDE = "https://api.anthropic.com/v1"
FEW_STEPS = frozenset({"shift", "period", "date", "weekday", "month", "nth", "time"})


def ask():
    return resolve(TEXT, TODAY, translator="endpoint")


def request(**options):
    return Request([], program_schema(**options), 400)


def sent_schema(endpoint, **options):
    return endpoint.body(request(**options))["response_format"]["json_schema"]["schema"]


@pytest.mark.parametrize(
    ("model", "effort", "parameters"),
    [
        ("gpt-5.5", None, {"max_completion_tokens": 4496}),
        ("gpt-5.5", "high", {"max_completion_tokens": 16784, "reasoning_effort": "high"}),
        (
            "gpt-5.5",
            "none",
            {"temperature": 0, "max_completion_tokens": 400, "reasoning_effort": "none"},
        ),
        ("gpt-4.1", None, {"temperature": 0, "max_completion_tokens": 400}),
    ],
)
def test_a_reasoning_model_gets_room_and_no_temperature(model, effort, parameters):
    endpoint, plain = Endpoint(model, effort=effort), Request([], max_tokens=400)
    assert endpoint.body(plain) == {"model": model, "messages": [], **parameters}
    assert endpoint.allowance(plain) == parameters["max_completion_tokens"]


def test_the_effort_is_a_setting_and_is_never_dropped_silently(configured, monkeypatch):
    monkeypatch.setenv("TLES_REASONING_EFFORT", "low")
    configured.fail(400, "Unrecognized request argument supplied: reasoning_effort")
    assert "TLES_REASONING_EFFORT" in ask().message
    assert [body["reasoning_effort"] for body in configured.bodies] == ["low"]
    monkeypatch.setenv("TLES_REASONING_EFFORT", "lots")
    with pytest.raises(ValueError, match="effort must be one of"):
        ask()


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [({"retry-after": "20"}, 20), ({"retry-after-ms": "1500", "retry-after": "2"}, 1.5)],
)
def test_the_wait_that_a_server_asks_for_is_taken(configured, waits, headers, seconds):
    configured.fail(429, headers=headers).say(RIGHT)
    assert ask().start == ANSWER
    assert waits == [pytest.approx(seconds, abs=0.2)]


UPSTREAM = {"code": 502, "message": "Provider disconnected"}
PARTIAL = {"message": {"content": json.dumps(RIGHT)}, "finish_reason": "error"}
FLAGGED = {"code": 403, "message": "Input was flagged", "metadata": {"reasons": ["harassment"]}}


@pytest.mark.parametrize(
    ("status", "body", "words", "declined"),
    [
        (200, {"error": UPSTREAM}, "502 (Provider disconnected)", False),
        (200, {"choices": [{**PARTIAL, "error": UPSTREAM}]}, "Provider disconnected", False),
        (200, {"choices": [PARTIAL]}, "stopped with an error", False),
        (200, {"error": {"code": 402, "message": "Top up"}}, "no credit", False),
        (404, [{"error": {"code": 404, "message": "No such model"}}], "(No such model)", False),
        (404, {"error": "model 'x' not found"}, "(model 'x' not found)", False),
        (403, {"error": {"message": "Region not supported"}}, "Region not supported", False),
        (403, {"error": FLAGGED}, "flagged as harassment", True),
        (400, {"error": {"code": "content_filter", "message": "Filtered"}}, "Filtered", True),
    ],
)
def test_an_error_is_reported_for_what_it_is(configured, status, body, words, declined):
    configured.send(status, json.dumps(body))
    result = ask()
    assert (result.status, len(configured.bodies)) == ("failed", 1)
    assert words in result.message
    assert ("declined" in result.message) == declined
    assert result.translation.attempts[0].transport_error != declined


@pytest.mark.parametrize(
    "body",
    [
        [{"error": {"code": 400, "message": "temperature is not supported"}}],
        {
            "error": {
                "message": "Provider returned error",
                "metadata": {"raw": '{"error": {"message": "temperature is deprecated"}}'},
            }
        },
    ],
)
def test_a_wrapped_error_still_teaches_the_dialect(configured, body):
    configured.send(400, json.dumps(body)).say(RIGHT)
    assert ask().start == ANSWER
    assert "temperature" not in configured.bodies[1]
    assert configured.bodies[1]["response_format"]["type"] == "json_schema"


def test_a_cut_off_reply_gets_more_room(configured):
    configured.say('{"steps": [{"op": "sh', "length").say(RIGHT)
    assert ask().start == ANSWER
    assert configured.bodies[1]["max_tokens"] > configured.bodies[0]["max_tokens"]


def test_a_refused_batch_line_changes_the_next_file():
    endpoint, line = Endpoint("own", AZURE, effort="none"), prepare(TEXT, recipe=Recipe()).request
    refusal = {"error": {"message": "Unsupported value: 'temperature' does not support 0"}}
    assert endpoint.adapt(Fault.read(400, refusal))
    assert not endpoint.adapt(Fault.read(400, refusal))
    assert not endpoint.adapt(Fault.read(500, "overloaded"))
    assert "json_schema" in endpoint.body(line)["response_format"]
    assert endpoint.adapt(Fault.read(400, {"error": {"message": "Invalid schema"}}))
    later = Endpoint("own", AZURE, effort="none")
    later.dialect = Dialect(**json.loads(json.dumps(asdict(endpoint.dialect))))
    assert "temperature" not in later.body(line)
    assert later.body(line)["response_format"] == {"type": "json_object"}


@pytest.mark.parametrize("options", [{"ops": FEW_STEPS}, {"form": "paper"}])
def test_azure_gets_at_most_100_properties_and_no_pattern(options):
    parts = list(nodes(sent_schema(Endpoint("own", AZURE), **options)))
    assert sum(len(part.get("properties", ())) for part in parts) <= 100
    assert not any("pattern" in part for part in parts)
    assert all(set(part.get("required", ())) == set(part.get("properties", ())) for part in parts)


def test_claude_gets_at_most_24_optional_and_16_union_parameters():
    schema = sent_schema(Endpoint("claude-sonnet-5", CLAUDE), ops=FEW_STEPS)
    objects = [part for part in nodes(schema) if "properties" in part]
    assert sum(len(part["properties"]) - len(part["required"]) for part in objects) <= 24
    assert sum("anyOf" in part for part in nodes(schema)) <= 16
    jsonschema.validate(RIGHT, schema)


def test_a_schema_past_the_limits_is_not_sent():
    everything = request(arithmetic=True)
    assert Endpoint("own", AZURE).body(everything)["response_format"] == {"type": "json_object"}
    assert "response_format" not in Endpoint("claude-sonnet-5", CLAUDE).body(everything)


def test_a_prompt_that_the_server_cut_gives_no_answer(configured):
    choice = {"message": {"content": json.dumps(RIGHT)}, "finish_reason": "stop"}
    configured.send(200, json.dumps({"choices": [choice], "usage": {"prompt_tokens": 4096}}))
    result = resolve(f"{TEXT}; {'7 ' * 4000}", TODAY, translator="endpoint")
    assert (result.status, "cut the prompt to 4,096" in result.message) == ("failed", True)
