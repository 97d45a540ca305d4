import jsonschema
import pytest

from tles.program import DEFINITIONS
from tles.program.reader import read_program
from tles.program.schema import program_schema
from tles.translate.llm import Recipe, prepare
from tles.translate.llm.prompt import system_prompt


def nodes(schema):
    yield schema
    children = [*schema.get("anyOf", ()), *schema.get("properties", {}).values()]
    for child in [*children, schema["items"]] if "items" in schema else children:
        yield from nodes(child)


def ops(schema):
    choices = schema["properties"]["steps"]["items"]["anyOf"]
    return {choice["properties"]["op"]["enum"][0]: choice for choice in choices}


@pytest.mark.parametrize("step", DEFINITIONS.values(), ids=DEFINITIONS)
def test_each_definition_reaches_the_schema_and_the_prompt(step):
    program = {"steps": list(step.example)}
    for arithmetic in (False, True):
        offered = arithmetic or not step.arithmetic
        validator = jsonschema.Draft202012Validator(program_schema(arithmetic=arithmetic))
        assert validator.is_valid(program) == offered
        assert (f"\n{step.op}(" in system_prompt("steps", arithmetic)) == offered


def test_the_strict_spelling_of_a_program_reads_the_same():
    schema = program_schema(strict=True)
    steps = [{"op": "period", "unit": "month"}, {"op": "nth", "n": -1, "weekday": "friday"}]
    padded = [dict.fromkeys(ops(schema)[step["op"]]["properties"]) | step for step in steps]
    jsonschema.Draft202012Validator(schema).validate({"steps": padded})
    assert read_program({"steps": padded}) == {"steps": steps}


@pytest.mark.parametrize("form", ["steps", "paper"])
def test_strict_schemas_keep_openais_rules(form):
    schema = program_schema(form, arithmetic=True, reasoning=True, strict=True)
    assert schema["type"] == "object"
    allowed = {"type", "enum", "pattern", "anyOf", "items", "properties", "required"}
    for node in nodes(schema):
        assert set(node) <= allowed | {"additionalProperties"}
        if "properties" in node:
            assert node["required"] == list(node["properties"])
            assert node["additionalProperties"] is False


@pytest.mark.parametrize(
    ("text", "arithmetic"),
    [
        ("last quarter", False),
        ("How many orders shipped on 3 May 2024?", False),
        ("Combien de factures ont été payées hier ?", False),
        ("tomorrow at 5pm", False),
        ("how many days until Christmas", True),
        ("Wie viele Tage sind es bis Ostern?", True),
        ("A mill built in 1835 stood for 117 years. Give the year it fell.", True),
        ("3pm UTC in Tokyo", True),
        ("Ana ran at 7am and Bo at 06:40. Who was first?", True),
    ],
)
def test_only_a_word_problem_pays_for_the_larger_schema(text, arithmetic):
    request = prepare(text, recipe=Recipe(examples=0)).request
    assert ("diff" in ops(request.schema)) == arithmetic
    assert ("word problem" in request.messages[0]["content"]) == arithmetic
