"""Walk a JSON schema down to its single fields."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from tles.translate.llm.words import folded

_NAME_WORD = re.compile(r"[A-Z]+(?![a-z])|[^\W\d_][^\W\d_A-Z]*")
_READ_ONLY = re.compile(r"\b(?:read.?only|output only)\b")
_KEYWORDS = ("type", "format", "description", "enum", "items", "properties", "readOnly")
_MAX_DEPTH = 6
MAX_FIELDS = 2000
# Enough for any real one, and it bounds the work on a schema whose parts refer to each other.
_MAX_NAME_CHARS = 100
_MAX_DESCRIPTION_CHARS = 1000

Path = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Leaf:
    path: Path
    # The words of the path, and the description, in lower case.
    words: list[str]
    description: str
    type: str
    format: str
    is_enum: bool
    # The format of an array's items.
    item_format: str = ""


def leaves(schema: Mapping[str, Any]) -> Iterator[Leaf]:
    """Those that a caller may set. Raises `ValueError` if there are too many."""
    for count, (path, node) in enumerate(_nodes(schema, schema, ())):
        if count == MAX_FIELDS:
            raise ValueError(f"the schema has more than the limit of {MAX_FIELDS:,} fields")
        description = folded(_text(node.get("description")))
        if path and node.get("readOnly") is not True and not _READ_ONLY.search(description):
            names = " ".join(name[:_MAX_NAME_CHARS] for name in path)
            yield Leaf(
                path,
                [folded(word) for word in _NAME_WORD.findall(names)],
                description,
                _type(node),
                _text(node.get("format")),
                "enum" in node,
                _text(_merged(node.get("items"), schema, _MAX_DEPTH).get("format")),
            )


def _text(value: object) -> str:
    return value[:_MAX_DESCRIPTION_CHARS] if isinstance(value, str) else ""


def _type(node: Mapping[str, Any]) -> str:
    declared = node.get("type", "object" if "properties" in node else "string")
    choices = declared[:2] if isinstance(declared, list) else [declared]
    return next((_text(choice) for choice in choices if choice != "null"), "")


def _nodes(
    node: object, root: Mapping[str, Any], path: Path
) -> Iterator[tuple[Path, Mapping[str, Any]]]:
    merged = _merged(node, root, _MAX_DEPTH)
    properties = merged.get("properties")
    if (
        not isinstance(properties, Mapping)
        or not properties
        or len(path) == _MAX_DEPTH
        # Microsoft Graph's recurrence is written whole.
        or ("pattern" in properties and "range" in properties and path)
    ):
        yield path, merged
        return
    for name, child in properties.items():
        yield from _nodes(child, root, (*path, str(name)))


def _merged(node: object, root: Mapping[str, Any], depth: int) -> dict[str, Any]:
    """The node with its reference followed, and its first choice that is not null filled in."""
    if not isinstance(node, Mapping) or not depth:
        return {}
    inner: object = None
    if reference := _text(node.get("$ref")):
        inner = root
        for name in reference.split("/")[1:]:
            inner = inner.get(name) if isinstance(inner, Mapping) else None
    elif isinstance(choices := node.get("anyOf") or node.get("oneOf") or node.get("allOf"), list):
        inner = next((choice for choice in choices[:2] if choice != {"type": "null"}), None)
    return _merged(inner, root, depth - 1) | {key: node[key] for key in _KEYWORDS if key in node}
