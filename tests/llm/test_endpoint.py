"""The translator against a scripted loopback server: recovery, or a clear message."""

import json
from datetime import date

import pytest

from tles import resolve
from tles.translate.llm import (
    ChatError,
    Endpoint,
    EndpointTranslator,
    Recipe,
    Request,
    endpoint_from_environment,
    prepare,
    read_completion,
    run_attempts,
)

TODAY = date(2024, 12, 18)
TEXT = "3 weeks ago"
RIGHT = {"steps": [{"op": "shift", "n": -3, "unit": "week"}]}
COMPUTED = {"steps": [{"op": "shift", "n": -21, "unit": "day"}]}
ANSWER = date(2024, 11, 27)
KEY = "sk-test-0123456789abcdef"


def ask(server, timeout=30, on_failure="failed", **recipe):
    endpoint = Endpoint("scripted", server.url, KEY, timeout=timeout)
    translator = EndpointTranslator(endpoint, Recipe(examples=0, **recipe))
    return resolve(TEXT, TODAY, translator=translator, on_failure=on_failure)


def formats(server):
    return [body.get("response_format", {}).get("type") for body in server.bodies]


def test_an_attempt_is_kept_with_its_tokens_and_latency(server):
    result = ask(server.say(RIGHT))
    (attempt,) = result.translation.attempts
    assert (result.start, result.translator) == (ANSWER, "endpoint:scripted")
    assert (attempt.error, attempt.prompt_tokens, attempt.completion_tokens) == (None, 100, 7)
    assert attempt.seconds > 0
    assert result.translation.written == RIGHT
    assert list(result.translation.prompt) == server.bodies[0]["messages"]
    assert server.headers[0]["authorization"] == f"Bearer {KEY}"


def test_the_verifiers_error_is_fed_back(server):
    result = ask(server.say(COMPUTED).say(RIGHT))
    assert result.start == ANSWER
    *_, echoed, feedback = server.bodies[1]["messages"]
    assert json.loads(echoed["content"]) == COMPUTED
    assert "step 1 (shift): n -21 is not in the text" in feedback["content"]


def test_the_last_attempt_fails_and_falling_back_is_opt_in(server):
    result = ask(server.say(COMPUTED).say(COMPUTED), attempts=2)
    assert (result.status, result.start, result.translation.draft) == ("failed", None, COMPUTED)
    assert "2 attempts" in result.message
    result = ask(server.say(COMPUTED), attempts=1, on_failure="reference")
    assert (result.status, result.start) == ("fallback", TODAY)


def test_without_the_verifier_there_is_one_attempt(server):
    assert ask(server.say(COMPUTED), verify=False).program == COMPUTED
    assert ask(server.say("no idea"), verify=False).status == "failed"
    assert len(server.bodies) == 2


@pytest.mark.parametrize(
    "wrapping",
    ["```json\n%s\n```", "Sure {thing}: %s Hope that helps!", '<think>{"a": 1}?</think>\n%s'],
)
def test_a_wrapped_reply_is_read_at_once(server, wrapping):
    assert ask(server.say(wrapping % json.dumps(RIGHT))).start == ANSWER


@pytest.mark.parametrize(
    ("content", "finish", "error"),
    [
        ("", "stop", "empty"),
        (None, "stop", "empty"),
        ("27 November", "stop", "no JSON object"),
        ('{"steps": [{"op": "sh', "length", "cut off"),
        ('{"date": "2024-11-27"}', "stop", '"steps"'),
        ('{"steps": [{"op": "go"}]}', "stop", "op must be one of"),
        pytest.param('{"a":' * 100_000, "stop", "not valid JSON", id="deep"),
    ],
)
def test_a_bad_reply_is_asked_again(server, content, finish, error):
    result = ask(server.say(content, finish).say(RIGHT))
    assert result.start == ANSWER
    assert error in result.translation.attempts[0].error


def test_a_model_that_only_thought_gets_more_room(server):
    assert ask(server.say("<think>Well", "length").say(RIGHT)).start == ANSWER
    assert server.bodies[1]["max_tokens"] > server.bodies[0]["max_tokens"]


@pytest.mark.parametrize("reply", [{"refusal": "I cannot."}, {"finish": "content_filter"}])
def test_a_refusal_is_reported_and_not_repeated(server, reply):
    result = ask(server.say(None, **reply))
    assert (result.status, len(server.bodies)) == ("failed", 1)
    assert "declined" in result.message


def test_rate_limits_and_server_errors_are_retried(server, waits):
    assert ask(server.fail(429, headers={"retry-after": "2"}).fail(503).say(RIGHT)).start == ANSWER
    assert waits[0] == 2
    assert ask(server.hang_up().say(RIGHT)).start == ANSWER


@pytest.mark.parametrize(
    ("status", "extra", "calls", "words"),
    [
        (401, {}, 1, "refused the key"),
        (404, {}, 1, "model name"),
        (429, {}, 3, "rate limit"),
        (429, {"code": "insufficient_quota"}, 3, "quota"),
        (429, {"headers": {"retry-after": "3600"}}, 1, "rate limit"),
        (502, {}, 3, "try again later"),
    ],
)
def test_a_lasting_fault_names_its_cause_and_never_the_key(server, status, extra, calls, words):
    for _ in range(calls):
        server.fail(status, f"trouble with {KEY}", **extra)
    result = ask(server)
    assert (result.status, len(server.bodies)) == ("failed", calls)
    assert words in result.message
    assert result.translation.attempts[-1].transport_error
    assert KEY not in repr(result.translation)


@pytest.mark.parametrize("fault", ["hang", "trickle"])
def test_a_time_out_is_not_repeated(server, fault):
    getattr(server, fault)()
    result = ask(server, timeout=0.2)
    assert "did not answer within 0.2 s" in result.message
    assert len(server.bodies) <= 1


@pytest.mark.parametrize("body", ["<html>Welcome</html>", '{"choices": []}', "null"])
def test_a_server_that_is_no_chat_api(server, body):
    assert "no chat completion" in ask(server.send(200, body)).message


def test_a_server_that_drops_every_connection(server):
    assert "Could not reach" in ask(server.hang_up().hang_up().hang_up()).message


def test_a_redirect_is_not_followed(server, new_server):
    elsewhere = new_server()
    result = ask(server.send(307, "", {"location": f"{elsewhere.url}/chat/completions"}))
    assert (result.status, elsewhere.bodies) == ("failed", [])


def test_a_refused_schema_gives_way_to_json_mode_and_is_remembered(configured):
    configured.fail(400, "response_format: every field must be required")
    configured.fail(400, "json_schema is not supported").say(RIGHT).say(RIGHT)
    for _ in range(2):
        assert resolve(TEXT, TODAY, translator="endpoint").start == ANSWER
    assert formats(configured) == ["json_schema", "json_schema", "json_object", "json_object"]


def test_json_mode_is_tried_once_when_a_server_fails_without_saying_why(configured):
    configured.fail(500).fail(500).fail(500).say(RIGHT).say(RIGHT)
    for _ in range(2):
        assert resolve(TEXT, TODAY, translator="endpoint").start == ANSWER
    assert formats(configured) == ["json_schema"] * 3 + ["json_object", "json_schema"]


def test_a_prompt_that_is_too_long_does_not_cost_the_schema(server):
    result = ask(server.fail(400, "the request exceeds the available context size"))
    assert "context size" in result.message
    assert len(server.bodies) == 1


def test_parameters_that_reasoning_models_reject_are_dropped(server):
    server.fail(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
    server.fail(400, "Unsupported value: 'temperature'").say(RIGHT)
    assert ask(server).start == ANSWER
    assert set(server.bodies[-1]) == {
        "model",
        "messages",
        "max_completion_tokens",
        "response_format",
    }


def test_the_papers_form_with_reasoning(server):
    day = {"date_delay": {"marker": "week", "delay": -3, "START_OR_END": "NONE"}}
    reply = {"reasoning": "Back.", "start_date": day | {"specific_month": None}, "end_date": None}
    result = ask(server.say(reply), form="paper", reasoning=True, temperature=0.7)
    assert (result.start, result.translation.written) == (ANSWER, day)
    schema = server.bodies[0]["response_format"]["json_schema"]["schema"]
    assert list(schema["properties"]) == ["reasoning", "start_date", "end_date"]
    assert server.bodies[0]["temperature"] == 0.7


def test_a_batch_request_is_the_live_one_and_its_reply_is_read_alike(server):
    ask(server.say(RIGHT))
    task = prepare(TEXT, recipe=Recipe(examples=0))
    assert Endpoint("scripted", server.url).body(task.request) == server.bodies[0]
    stored = {"choices": [{"message": {"content": [{"type": "text", "text": json.dumps(RIGHT)}]}}]}
    assert run_attempts("batch", task, lambda request: read_completion(stored)).program == RIGHT


def test_text_that_is_not_unicode_is_still_sent(configured):
    configured.say(RIGHT)
    assert resolve(f"\udce9 {TEXT}", TODAY, translator="endpoint").start == ANSWER


def test_a_raw_chat_call_has_no_format(server):
    request = Request([{"role": "user", "content": "Hello"}])
    assert Endpoint("scripted", server.say("Hi").url).chat(request).text == "Hi"
    assert formats(server) == [None]


def test_a_query_in_the_address_is_sent_but_not_shown(server):
    endpoint = Endpoint("scripted", f"{server.say('Hi').url}/chat/completions?api-version=7")
    endpoint.chat(Request([]))
    assert server.paths == ["/v1/chat/completions?api-version=7"]
    assert "api-version" not in repr(endpoint)


@pytest.mark.parametrize("typed_key", ["", "typed-key"])
def test_a_typed_address_gets_none_of_the_servers_secrets(
    configured, new_server, monkeypatch, typed_key
):
    for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "secret")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "api-key: secret\nAuthorization: Bearer secret")
    typed = new_server().say("Hi")
    Endpoint.from_environment(base_url=typed.url, api_key=typed_key).chat(Request([]))
    assert "secret" not in str(typed.headers)
    assert typed.headers[0]["authorization"] == f"Bearer {typed_key or 'none'}"
    configured.say("Hi")
    Endpoint.from_environment(model="another").chat(Request([]))
    assert configured.headers[0]["api-key"] == "secret"


def test_hosted_models_are_sent_the_strict_dialect():
    body = Endpoint("gpt-4o").body(prepare(TEXT, recipe=Recipe(examples=0)).request)
    for step in body["response_format"]["json_schema"]["schema"]["properties"]["steps"]["items"][
        "anyOf"
    ]:
        assert step["required"] == list(step["properties"])


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("TLES_MODEL", "", "no model is named"),
        ("TLES_ATTEMPTS", "0", "TLES_ATTEMPTS should be greater"),
        ("TLES_FORM", "yaml", "TLES_FORM should be 'steps' or 'paper'"),
        ("TLES_TIMEOUT", "soon", "TLES_TIMEOUT must be in seconds"),
        ("OPENAI_BASE_URL", "127.0.0.1/v1", "must be a URL"),
        ("OPENAI_BASE_URL", "http://127.0.0.1:port/v1", "must be a URL"),
        ("OPENAI_BASE_URL", "http://me:secret@127.0.0.1/v1", "no user name"),
        ("OPENAI_API_KEY", "secret\nkey", "copy it again"),
    ],
)
def test_a_bad_setting_is_named(configured, monkeypatch, name, value, words):
    monkeypatch.setenv(name, value)
    with pytest.raises(ValueError, match=words) as raised:
        endpoint_from_environment()
    assert "secret" not in str(raised.value)


def test_no_piece_of_the_key_or_of_the_query_is_quoted(server):
    server.fail(402, f"no credit for {KEY[:18]}... at /v1?code=opensesame42, version 2024-10-21")
    endpoint = Endpoint("scripted", f"{server.url}?code=opensesame42&api-version=2024-10-21", KEY)
    with pytest.raises(ChatError, match=r"no credit for \[key\] at \[key\] version 2024-10-21"):
        endpoint.chat(Request([]))
    with pytest.raises(ValueError, match="the model's name is the key"):
        Endpoint(KEY, server.url, KEY)
