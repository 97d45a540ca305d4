import json
from datetime import datetime
from zoneinfo import ZoneInfo

import jsonschema
import pytest
from dateutil.rrule import rrulestr

from tles import Conventions, tool
from tles.output import Output
from tles.program import DEFINITIONS

TODAY = "2024-11-19"
PARIS = Conventions(timezone="Europe/Paris")


def call(*steps, **options):
    return tool.handle(json.dumps({"steps": steps}), TODAY, **options)


def objects(node):
    """Every JSON object inside a schema."""
    if isinstance(node, dict):
        yield node
    if isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from objects(child)


@pytest.mark.parametrize("arithmetic", [False, True])
def test_strict_mode_is_within_azures_limits_and_can_write_every_step(arithmetic):
    function = tool.definition(arithmetic=arithmetic)["function"]
    schema = function["parameters"]
    assert function["strict"] is True
    assert len(function["description"]) <= 1024
    shapes = [node for node in objects(schema) if node.get("type") == "object"]
    assert sum(len(shape["properties"]) for shape in shapes) <= 100
    assert all(shape["required"] == list(shape["properties"]) for shape in shapes)
    assert all(shape["additionalProperties"] is False for shape in shapes)
    assert not any({"pattern", "minimum", "maxItems"} & node.keys() for node in objects(schema))

    choices = schema["properties"]["steps"]["items"]["anyOf"]
    fields = {op: c["required"] for c in choices for op in c["properties"]["op"]["enum"]}
    for found in DEFINITIONS.values():
        if arithmetic or not found.arithmetic:
            steps = [dict.fromkeys(fields[step["op"]]) | step for step in found.example]
            if found.op != "slots":
                jsonschema.Draft202012Validator(schema).validate({"steps": steps})
            assert call(*steps) == call(*found.example)
            assert found.phrase in json.dumps(schema, ensure_ascii=False)


def test_the_other_shapes():
    function = tool.definition()["function"]
    assert tool.definition(api="responses") == {"type": "function", **function}
    loose = tool.definition(strict=False)["function"]
    assert loose["strict"] is False
    jsonschema.validate({"steps": [{"op": "period", "unit": "week"}]}, loose["parameters"])
    assert tool.definition(api="anthropic") == {
        "name": "compute_date",
        "description": loose["description"],
        "input_schema": loose["parameters"],
        "strict": False,
    }


def test_the_users_text_leaves_few_enough_steps_for_claudes_strict_mode():
    entry = tool.definition(api="anthropic", text="last quarter")
    shapes = [node for node in objects(entry["input_schema"]) if node.get("type") == "object"]
    assert entry["strict"] is True
    assert sum(len(shape["properties"]) - len(shape["required"]) for shape in shapes) <= 24
    assert sum("anyOf" in node for node in objects(entry["input_schema"])) <= 16


def test_the_output_form_applies():
    found = call({"op": "period", "unit": "quarter", "n": -1}, output=Output(exclusive_end=True))
    assert (found["start"], found["end"], found["grain"]) == ("2024-07-01", "2024-10-01", "quarter")


def test_a_series_carries_its_times_and_its_rule():
    mondays = {"op": "repeat", "unit": "week", "weekdays": ["monday"]}
    found = call(mondays, {"op": "times", "within": "2-4pm"}, conventions=PARIS)
    first = found["occurrences"][0]
    assert (first["start_time"], first["end_time"]) == (
        "2024-11-25T14:00:00+01:00",
        "2024-11-25T16:00:00+01:00",
    )
    assert (len(found["occurrences"]), found["more_occurrences"]) == (12, True)
    assert rrulestr(found["rrule"])[1].isoformat() == "2024-12-02T14:00:00+01:00"


def test_a_follow_up_counts_from_the_earlier_reply_whenever_it_is_made():
    paris = datetime(2024, 10, 26, 12, tzinfo=ZoneInfo("Europe/Paris"))
    tomorrow = {"op": "shift", "n": 1, "unit": "day"}
    first = tool.handle({"steps": [tomorrow, {"op": "time", "at": "9am"}]}, paris)
    first = json.loads(json.dumps(first))
    second = call({"op": "anchor"}, tomorrow, previous=first)
    assert second["start_time"] == "2024-10-28T09:00:00+01:00"
    assert call({"op": "anchor"}, tomorrow, previous=second["context"])["start"] == "2024-10-29"
    assert len(call(tomorrow, previous=second)["context"]) == 1


def test_a_follow_up_keeps_the_chosen_reading_and_refuses_other_conventions():
    monday = call({"op": "weekday", "weekday": "monday"})
    monday["context"][-1]["answer"] = monday["readings"][1]["answer"]
    assert call({"op": "anchor"}, previous=monday)["start"] == "2024-11-25"
    fiscal = call({"op": "period", "unit": "year"}, conventions=Conventions(fiscal_start_month=4))
    with pytest.raises(ValueError, match="profile and conventions of the call that gave it"):
        call({"op": "anchor"}, previous=fiscal)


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
