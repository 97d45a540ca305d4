"""Against a real llama-server, at the address in TLES_TEST_LLAMA_URL."""

import os
from datetime import date

import jsonschema
import pytest

from tles import evaluate, resolve
from tles.program.schema import program_schema
from tles.translate.llm import Endpoint, EndpointTranslator, Recipe, first_json_object

URL = os.environ.get("TLES_TEST_LLAMA_URL")

pytestmark = pytest.mark.skipif(not URL, reason="TLES_TEST_LLAMA_URL names no llama-server")


def test_a_real_model_writes_programs_under_the_schema():
    today = date(2024, 12, 18)
    translator = EndpointTranslator(Endpoint("smollm2", URL, timeout=300), Recipe(examples=4))
    result = resolve("tomorrow", today, translator=translator)
    attempts = result.translation.attempts
    for attempt in attempts:
        assert not attempt.transport_error, attempt.error
        assert attempt.prompt_tokens > 500
        assert attempt.completion_tokens > 3
    # So small a model is often wrong; what must hold is that the server kept it to the schema,
    # and that the result is its last reply's if and only if the verifier accepted that.
    jsonschema.validate(first_json_object(attempts[0].reply), program_schema())
    if attempts[-1].error is None:
        assert result.answer == evaluate(first_json_object(attempts[-1].reply), today).answer
    else:
        assert (result.status, len(attempts)) == ("failed", 3)
