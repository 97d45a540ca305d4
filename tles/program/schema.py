"""JSON schemas of both program forms, built from the step definitions."""

import json
from collections.abc import Iterator
from functools import cache, lru_cache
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


def definitions(arithmetic: bool, ops: frozenset[str] | None = None) -> list[Definition]:
    """The date steps, and with `arithmetic` those that only word problems need; or just `ops`."""
    offered = (
        found
        for found in DEFINITIONS.values()
        if (arithmetic or not found.arithmetic if ops is None else found.op in ops)
    )
    return sorted(offered, key=lambda found: GROUPS.index(found.group))


@cache
def step_schema(op: str, arithmetic: bool = True) -> Schema:
    """One step, `op` first and `of` last. Shared between callers, so not to be changed."""
    schema = _of_type(DEFINITIONS[op].shape)
    fields = schema["properties"]
    fields["of"] = fields.pop("of")
    # The grammar's weak tense cue. A model reads tense well enough to give `when`.
    fields.pop("lean", None)
    if not arithmetic:
        if "by" in fields:
            schema["required"].append("unit")
        for name in WORD_PROBLEM_FIELDS:
            fields.pop(name, None)
    return schema


@lru_cache(maxsize=256)
def program_schema(
    form: Form = "steps",
    *,
    arithmetic: bool = False,
    reasoning: bool = False,
    ops: frozenset[str] | None = None,
) -> Schema:
    """What a model writes. Shared between callers, so not to be changed.

    `ops` are the steps to offer, if not all. `reasoning` puts a text field before the program.
    In the paper's form, the root must still be one object: `end_date` is null for one day, and both
    are null for no date.
    """
    if form == "paper":
        day = _nullable(_of_type(PaperDate))
        fields, required = {"start_date": day, "end_date": day}, ["start_date", "end_date"]
    else:
        fields, required = _answer_fields(), ["steps"]
        choices = [step_schema(found.op, arithmetic) for found in definitions(arithmetic, ops)]
        steps = {"type": "array", "items": {"anyOf": choices}}
        fields = {"steps": steps, **(fields if arithmetic else {})}
    if reasoning:
        fields, required = {"reasoning": {"type": "string"}, **fields}, ["reasoning", *required]
    return object_schema(fields, required)


@cache
def _answer_fields() -> dict[str, Schema]:
    fields: dict[str, Schema] = _of_type(Program, without="steps")["properties"]
    return fields


def object_schema(fields: dict[str, Schema], required: list[str]) -> Schema:
    return {
        "type": "object",
        "properties": fields,
        "required": required,
        "additionalProperties": False,
    }


def require(node: Schema, optional: list[str]) -> None:
    """Make these optional fields of an object required, with null for absent."""
    for name in optional:
        fields = node["properties"]
        fields[name] = _nullable(fields[name])
        node["required"] = [known for known in fields if known in (*node["required"], name)]


def without_bounds(schema: Schema) -> Schema:
    """A copy. Hosted models refuse bounds or bill for them, and the reader checks them anyway."""
    copy: Schema = json.loads(json.dumps(schema))
    for node in nodes(copy):
        for keyword in _BOUNDS:
            node.pop(keyword, None)
    return copy


def nodes(schema: Schema) -> Iterator[Schema]:
    yield schema
    children = [*schema.get("anyOf", ()), *schema.get("properties", {}).values()]
    for child in [*children, schema["items"]] if "items" in schema else children:
        yield from nodes(child)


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
