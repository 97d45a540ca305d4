import json

import jsonschema
import pytest

from tles import Conventions, tool
from tles.output import Output

TODAY = "2024-11-19"


def call(*steps, **options):
    return tool.handle(json.dumps({"steps": steps}), TODAY, **options)


def test_a_strict_call_is_valid_and_runs():
    function = tool.definition()["function"]
    arguments = {"steps": [{"op": "period", "unit": "quarter", "n": -1, "basis": None, "of": None}]}
    jsonschema.Draft202012Validator(function["parameters"]).validate(arguments)
    assert function["strict"] is True
    assert len(function["description"]) <= 1024
    found = tool.handle(arguments, TODAY, output=Output(exclusive_end=True))
    assert (found["start"], found["end"]) == ("2024-07-01", "2024-10-01")
    assert tool.definition(api="responses") == {"type": "function", **function}


def test_a_profiles_terms_are_explained_to_the_model_of_that_profile_only():
    conventions = Conventions(terms={"close week": {"steps": [{"op": "period", "unit": "week"}]}})
    assert "close week" in str(tool.definition(conventions=conventions))
    assert "close week" not in str(tool.definition())


def test_an_ambiguous_call_lists_its_readings():
    found = call({"op": "weekday", "weekday": "monday"})
    assert [reading["start"] for reading in found["readings"]] == ["2024-11-18", "2024-11-25"]
    assert "ask the user" in found["advice"]


def test_an_impossible_date_is_no_error_to_retry():
    found = call({"op": "date", "year": 2025, "month": "february", "day": 30})
    assert (found["status"], found["start"]) == ("impossible", None)
    assert "error" not in found


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ('{"steps": [', "not valid JSON"),
        ("[]", "expected a JSON object"),
        ('{"steps": [{"op": "shift", "n": 2, "unit": "fortnight"}]}', "step 1 (shift): unit"),
        ('{"steps": [{"op": "zone", "zone": "Mars"}]}', "step 1 (zone)"),
    ],
)
def test_a_mistake_tells_the_model_what_to_change(arguments, words):
    error = tool.handle(arguments, f"{TODAY}T09:00")["error"]
    assert words in error
    assert error.endswith("call compute_date again.")


def test_given_the_users_words_the_models_own_arithmetic_is_refused():
    assert "n 21" in call({"op": "shift", "n": 21, "unit": "day"}, text="in 3 weeks")["error"]
    assert call({"op": "shift", "n": 3, "unit": "week"}, text="in 3 weeks")["start"] == "2024-12-10"
