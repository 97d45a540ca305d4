"""What hosted providers allow in a strict schema, and a schema made to fit."""

from dataclasses import dataclass

from tles.program.schema import Schema, nodes, require, without_bounds


@dataclass(frozen=True, slots=True)
class Limits:
    """Totals over a whole schema. None is no limit."""

    properties: int | None
    optional: int
    unions: int | None = None
    patterns: bool = True


LIMITS = {
    "openai": Limits(properties=5000, optional=0),
    "azure": Limits(properties=100, optional=0, patterns=False),
    "claude": Limits(properties=None, optional=24, unions=16),
}


def fitted(schema: Schema, limits: Limits) -> Schema | None:
    """A copy that takes the same programs within the limits, or None if there is none.

    Optional fields past the limit become required, with null for absent.
    """
    schema = without_bounds(schema)
    spare = limits.optional
    for node in list(nodes(schema)):
        if not limits.patterns:
            node.pop("pattern", None)
        optional = [name for name in node.get("properties", ()) if name not in node["required"]]
        require(node, optional[spare:])
        spare = max(spare - len(optional), 0)
    properties = sum(len(node.get("properties", ())) for node in nodes(schema))
    unions = sum("anyOf" in node for node in nodes(schema))
    counts = ((properties, limits.properties), (unions, limits.unions))
    return None if any(most is not None and count > most for count, most in counts) else schema
