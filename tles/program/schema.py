"""JSON schemas of both program forms, built from the step definitions."""

from functools import cache
from typing import Any, Literal

from pydantic import TypeAdapter

from tles.program import DEFINITIONS, Program
from tles.program.definition import GROUPS, Definition
from tles.program.paper import PaperDate

Schema = dict[str, Any]
Form = Literal["steps", "paper"]

WORD_PROBLEM_FIELDS = ("by", "label")
_SHAPE_KEYWORDS = ("type", "enum", "pattern")
_BOUNDS = ("minimum", "maximum", "minItems", "maxItems", "maxLength")


def definitions(arithmetic: bool) -> list[Definition]:
    """The date steps, and with `arithmetic` also those that only word problems need."""
    return sorted(
        (found for found in DEFINITIONS.values() if arithmetic or not found.arithmetic),
        key=lambda found: GROUPS.index(found.group),
    )


@cache
def step_schema(op: str, arithmetic: bool = True) -> Schema:
    """One step, `op` first and `of` last. Shared between callers, so not to be changed."""
    schema = _of_type(DEFINITIONS[op].shape)
    fields = schema["properties"]
    fields["of"] = fields.pop("of")
    if not arithmetic:
        if "by" in fields:
            schema["required"].append("unit")
        for name in WORD_PROBLEM_FIELDS:
            fields.pop(name, None)
    return schema


@cache
def program_schema(
    form: Form = "steps", *, arithmetic: bool = False, reasoning: bool = False, strict: bool = False
) -> Schema:
    """What a model writes. Shared between callers, so not to be changed.

    `reasoning` puts a text field before the program. `strict` is the dialect of OpenAI's structured
    outputs, where every field is required and null stands for absent. In the paper's form, the
    root must still be one object: `end_date` is null for one day, and both are null for no date.
    """
    if form == "paper":
        day = _nullable(_of_type(PaperDate))
        fields, required = {"start_date": day, "end_date": day}, ["start_date", "end_date"]
    else:
        fields, required = _of_type(Program, without="steps")["properties"], ["steps"]
        choices = [step_schema(found.op, arithmetic) for found in definitions(arithmetic)]
        steps = {"type": "array", "items": {"anyOf": choices}}
        fields = {"steps": steps, **(fields if arithmetic else {})}
    if reasoning:
        fields, required = {"reasoning": {"type": "string"}, **fields}, ["reasoning", *required]
    schema = object_schema(fields, required)
    return as_strict(schema) if strict else schema


def object_schema(fields: dict[str, Schema], required: list[str]) -> Schema:
    return {
        "type": "object",
        "properties": fields,
        "required": required,
        "additionalProperties": False,
    }


def as_strict(schema: Schema) -> Schema:
    """Bounds are left out: hosted models bill for them, and the reader checks them anyway."""
    strict = {keyword: value for keyword, value in schema.items() if keyword not in _BOUNDS}
    if "anyOf" in schema:
        strict["anyOf"] = [as_strict(choice) for choice in schema["anyOf"]]
    if "items" in schema:
        strict["items"] = as_strict(schema["items"])
    if "properties" in schema:
        strict["required"] = list(schema["properties"])
        strict["properties"] = {
            name: as_strict(field if name in schema["required"] else _nullable(field))
            for name, field in schema["properties"].items()
        }
    return strict


def _nullable(schema: Schema) -> Schema:
    return {"anyOf": [*schema.get("anyOf", [schema]), {"type": "null"}]}


def _of_type(shape: type, without: str = "") -> Schema:
    generated = TypeAdapter(shape).json_schema()
    generated["properties"].pop(without, None)
    return _plain(generated, generated.get("$defs", {}))


def _plain(node: Schema, shared: dict[str, Schema]) -> Schema:
    """Only the keywords that every server knows: no references, titles, defaults or nulls."""
    if "$ref" in node:
        return _plain(shared[node["$ref"].rpartition("/")[2]], shared)
    if "anyOf" in node:
        # What remains of `int | float` is the number, and of `X | None` the X.
        choice = [choice for choice in node["anyOf"] if choice.get("type") != "null"][-1]
        return _plain(choice, shared)
    if "properties" in node:
        fields = {name: _plain(field, shared) for name, field in node["properties"].items()}
        return object_schema(fields, list(node.get("required", ())))
    plain = {keyword: node[keyword] for keyword in _SHAPE_KEYWORDS + _BOUNDS if keyword in node}
    if "const" in node:
        plain["enum"] = [node["const"]]
    if "items" in node:
        plain["items"] = _plain(node["items"], shared)
    return plain
