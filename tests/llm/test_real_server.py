"""Against a real llama-server, at the address in TLES_TEST_LLAMA_URL."""

import os
from datetime import date

import jsonschema
import pytest

from tles import resolve
from tles.program.schema import program_schema
from tles.translate.llm import Endpoint, EndpointTranslator, Recipe, first_json_object

URL = os.environ.get("TLES_TEST_LLAMA_URL")

pytestmark = pytest.mark.skipif(not URL, reason="TLES_TEST_LLAMA_URL names no llama-server")


def test_a_real_model_writes_a_program_under_the_schema():
    translator = EndpointTranslator(Endpoint("smollm2", URL, timeout=300), Recipe(attempts=1))
    result = resolve("the day before yesterday", date(2024, 12, 18), translator=translator)
    (attempt,) = result.translation.attempts
    assert not attempt.transport_error, attempt.error
    assert attempt.prompt_tokens > 500
    assert attempt.completion_tokens > 5
    jsonschema.validate(first_json_object(attempt.reply), program_schema())
    # The nearest example is this very phrase, which even so small a model can copy.
    assert result.start == date(2024, 12, 16)
