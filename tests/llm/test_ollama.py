"""Against a real Ollama with its default context and a model "smollm2", at TLES_TEST_OLLAMA_URL."""

import os
from dataclasses import replace

import httpx2
import pytest

from tles import resolve
from tles.corpus.entries import load_corpus
from tles.translate.llm import ChatError, Endpoint, EndpointTranslator, prepare

URL = os.environ.get("TLES_TEST_OLLAMA_URL", "")

pytestmark = pytest.mark.skipif(not URL, reason="TLES_TEST_OLLAMA_URL names no Ollama")


def test_the_longest_word_problem_arrives_whole_and_its_schema_is_taken():
    longest = max((entry.text for entry in load_corpus() if entry.is_word_problem), key=len)
    request, endpoint = prepare(longest).request, Endpoint("smollm2", URL, timeout=900)
    # Ollama drops the messages that do not fit, then shows the rest without running the model.
    body = endpoint.body(request) | {"_debug_render_only": True}
    shown = httpx2.post(f"{URL}/chat/completions", json=body, timeout=300).json()
    rendered = shown["_debug_info"]["rendered_template"]
    assert all(message["content"] in rendered for message in request.messages)
    reply = endpoint.chat(replace(request, messages=request.messages[-1:], max_tokens=6))
    assert "".join(reply.text.split()).startswith('{"steps"')
    assert (reply.truncated, endpoint.dialect.output) == (True, "schema")


def test_a_prompt_that_ollama_cuts_is_reported():
    cramped = {"model": "cramped", "from": "smollm2", "parameters": {"num_ctx": 512}}
    httpx2.post(URL.replace("/v1", "/api/create"), json=cramped, timeout=60).raise_for_status()
    request = replace(prepare("tomorrow").request, max_tokens=1)
    with pytest.raises(ChatError, match="cut the prompt"):
        Endpoint("cramped", URL, timeout=900).chat(request)


@pytest.mark.parametrize(
    ("model", "effort", "words"),
    [("absent", None, "Check the model name"), ("smollm2", "low", "TLES_REASONING_EFFORT")],
)
def test_ollamas_errors_name_the_setting(model, effort, words):
    translator = EndpointTranslator(Endpoint(model, URL, effort=effort))
    assert words in resolve("tomorrow", translator=translator).message
