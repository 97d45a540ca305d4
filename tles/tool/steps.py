"""The schema of a tool's `steps`, which also teaches a model how to write them."""

from copy import deepcopy
from itertools import combinations

from tles.engine.conventions import Conventions
from tles.program.schema import (
    Schema,
    definitions,
    nodes,
    object_schema,
    step_schema,
    without_bounds,
)
from tles.program.schema_limits import Limits, fitted
from tles.translate.llm.prompt import compact, step_line, step_rules


def steps_schema(
    arithmetic: bool, conventions: Conventions, ops: frozenset[str] | None = None
) -> Schema:
    """Each step is explained where it is defined, since clients cut a long description."""
    choices = [
        deepcopy(step_schema(found.op, arithmetic)) | {"description": step_line(found, arithmetic)}
        for found in definitions(arithmetic, ops)
    ]
    items: Schema = {"anyOf": choices}
    if conventions.terms:
        terms = [f"“{term}” = {compact(own['steps'])}" for term, own in conventions.terms.items()]
        items["description"] = "\n".join(["The user's own terms:", *terms])
    return {"type": "array", "description": step_rules(arithmetic, ops), "items": items}


def strict_parameters(steps: Schema, limits: Limits) -> Schema | None:
    """Steps with like fields share one object until the schema is within the limits.

    That lets a model give a step another's field, which the reader then tells it. None if
    the schema cannot fit.
    """
    choices = list(without_bounds(steps)["items"]["anyOf"])
    while limits.properties and 1 + sum(map(_properties, choices)) > limits.properties:
        first, second = min(combinations(choices, 2), key=lambda pair: _unlikeness(*pair))
        choices[choices.index(first)] = _merged(first, second)
        choices.remove(second)
    shared = steps | {"items": steps["items"] | {"anyOf": choices}}
    return fitted(object_schema({"steps": shared}, ["steps"]), limits)


def _properties(schema: Schema) -> int:
    return sum(len(node.get("properties", ())) for node in nodes(schema))


def _unlikeness(first: Schema, second: Schema) -> float:
    """The nulls that a model would have to write, for each property saved."""
    ours, theirs = first["properties"].keys(), second["properties"].keys()
    nulls = len(theirs - ours) * len(_ops(first)) + len(ours - theirs) * len(_ops(second))
    return float(nulls / len(ours & theirs))


def _ops(step: Schema) -> list[str]:
    return list(step["properties"]["op"]["enum"])


def _merged(first: Schema, second: Schema) -> Schema:
    fields = dict(first["properties"])
    for name, field in second["properties"].items():
        fields[name] = _either(fields.get(name, field), field)
    required = [name for name in first["required"] if name in second["required"]]
    description = f"{first['description']}\n{second['description']}"
    return object_schema(fields, required) | {"description": description}


def _either(first: Schema, second: Schema) -> Schema:
    if "enum" in first and "enum" in second and first["type"] == second["type"]:
        return first | {"enum": list(dict.fromkeys([*first["enum"], *second["enum"]]))}
    choices = [*first.get("anyOf", [first]), *second.get("anyOf", [second])]
    distinct = list({compact(choice): choice for choice in choices}.values())
    return distinct[0] if len(distinct) == 1 else {"anyOf": distinct}
