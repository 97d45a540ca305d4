import jsonschema
import pytest

from tles import Conventions
from tles.corpus.entries import load_corpus
from tles.program import DEFINITIONS
from tles.program.reader import read_program
from tles.program.schema import nodes, program_schema
from tles.program.schema_limits import LIMITS, fitted
from tles.translate.llm import Endpoint, EndpointTranslator, Recipe, prepare
from tles.translate.llm.offer import ops_in, steps_for
from tles.translate.llm.prompt import system_prompt
from tles.translate.llm.room import estimated_tokens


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
    schema = fitted(program_schema(), LIMITS["openai"])
    steps = [{"op": "period", "unit": "month"}, {"op": "nth", "n": -1, "weekday": "friday"}]
    padded = [dict.fromkeys(ops(schema)[step["op"]]["properties"]) | step for step in steps]
    jsonschema.Draft202012Validator(schema).validate({"steps": padded})
    assert read_program({"steps": padded}) == {"steps": steps}


@pytest.mark.parametrize("form", ["steps", "paper"])
def test_strict_schemas_keep_openais_rules(form):
    schema = fitted(program_schema(form, arithmetic=True, reasoning=True), LIMITS["openai"])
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


def test_the_steps_of_each_corpus_program_are_offered():
    corpus = [entry for entry in load_corpus() if entry.program][::3]
    missed = [e.text for e in corpus if ops_in([e.program]) - steps_for(e.text, e.conventions)]
    assert len(missed) <= len(corpus) // 100, missed


@pytest.mark.parametrize("step", DEFINITIONS.values(), ids=DEFINITIONS)
def test_each_step_is_offered_for_its_own_phrase(step):
    arithmetic = step.arithmetic or None
    assert ops_in([{"steps": step.example}]) <= steps_for(step.phrase, arithmetic=arithmetic)


def test_a_language_without_cues_gets_every_kind_of_date_step():
    assert {"time", "repeat", "anchor", "season"} <= steps_for("κάθε δεύτερη Τρίτη")
    assert steps_for("last quarter").isdisjoint({"time", "repeat", "anchor", "season"})


def test_examples_and_old_feedback_give_way_to_the_context(server):
    longest = max((e.text for e in load_corpus() if e.is_word_problem), key=len)
    for _ in range(4):
        server.say({"steps": [{"op": "shift", "n": 777, "unit": "day"}] * 12})
    EndpointTranslator(Endpoint("scripted", server.url), Recipe(attempts=4)).translate(
        longest, Conventions()
    )
    for body in server.bodies:
        assert estimated_tokens(body["messages"]) <= 4096 - 400
        assert {"role": "user", "content": longest} in body["messages"]
    assert server.bodies[-1]["messages"][-1]["content"].startswith("Rejected")
    roomy = prepare(longest, recipe=Recipe(context=16_000)).request
    assert len(roomy.messages) > len(server.bodies[0]["messages"])
