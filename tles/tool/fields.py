"""Find the date fields of an API's schema, and group those that bound the same thing."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import permutations
from typing import Any, Literal

from tles.translate.llm.words import folded

Side = Literal["start", "end", "day"]
Kind = Literal["date", "instant", "unix"]

_SIDES: dict[str, Side] = {
    **dict.fromkeys(["from", "start", "begin", "since", "min", "earliest", "gte", "ge"], "start"),
    **dict.fromkeys(["to", "end", "until", "till", "through", "max", "latest", "lte", "le"], "end"),
    **dict.fromkeys(["after", "gt"], "start"),
    **dict.fromkeys(["before", "lt"], "end"),
}
_STRICT = {"after", "gt", "before", "lt"}
_DATE_WORDS = {"date", "datetime", "day", "time", "timestamp", "at", "on", "since", "until"}
_FILLER = _DATE_WORDS | {"last", "range", "period", "filter", "filters", "eq", "utc", "or"}
_NAME_WORD = re.compile(r"[A-Z]+(?![a-z])|[^\W\d_][^\W\d_A-Z]*")
_DATE_HINT = re.compile(r"\b(?:dates?|yyyy|iso.?8601|rfc.?3339)\b")
_UNIX_HINT = re.compile(r"unix|epoch")
# Two single dates that a range fills together, in its order.
_PAIR = re.compile(
    r"checkin checkout|(?:depart|outbound)\w* return|pickup (?:dropoff|return)|arriv\w+ depart"
)
_DIRECTIVES = {"yyyy": "%Y", "mm": "%m", "dd": "%d"}
_PATTERN = re.compile(r"\b(?:(?:yyyy|mm|dd)[-/.]?){2}(?:yyyy|mm|dd)\b(?! ?hh)")
_MAX_DEPTH = 6
_MAX_FIELDS = 2000


@dataclass(frozen=True, slots=True)
class DateField:
    path: tuple[str, ...]
    kind: Kind
    # Whether the API leaves out the value itself, as "createdBefore" does; None if it does not say.
    exclusive: bool | None
    # The strftime format of a pattern in its description, such as DD/MM/YYYY.
    format: str | None = None

    @property
    def name(self) -> str:
        return ".".join(self.path)


@dataclass(slots=True)
class Group:
    """The fields about one thing, such as creationDateFrom and creationDateTo."""

    topic: tuple[str, ...]
    fields: dict[Side, DateField] = field(default_factory=dict)
    description: str = ""

    @property
    def name(self) -> str:
        return "/".join(found.name for found in self.fields.values())


def date_groups(schema: Mapping[str, Any]) -> list[Group]:
    """Raises `ValueError` if there is no date field."""
    groups: list[Group] = []
    for count, (path, node) in enumerate(_leaves(schema, schema, ())):
        if count == _MAX_FIELDS:
            raise ValueError(f"the schema has more than the limit of {_MAX_FIELDS:,} fields")
        words = [folded(word) for name in path for word in _NAME_WORD.findall(name)]
        description = folded(str(node.get("description", "")))
        kind = _kind(node, words, description)
        if kind is None or not path:
            continue
        # In endDateFrom, the last such word is the side and the other belongs to the topic.
        marker = next((word for word in reversed(words) if word in _SIDES), None)
        side = _SIDES[marker] if marker else "day"
        topic = tuple(word for word in words if word != marker and word not in _FILLER)
        group = next((g for g in groups if g.topic == topic and side not in g.fields), None)
        if group is None:
            groups.append(group := Group(topic))
        exclusive = _exclusive(marker, words, description)
        group.fields[side] = DateField(path, kind, exclusive, _format(kind, node, description))
        group.description += f" {description}"
    if not groups:
        raise ValueError(
            'the schema has no date field: give its "properties" the format "date" or "date-time"'
        )
    return groups


def pairs(groups: list[Group]) -> list[Group]:
    """Fields such as checkIn and checkOut, as the two ends of one range."""
    days = {
        "".join(group.topic): replace(group.fields["day"], exclusive=False)
        for group in groups
        if list(group.fields) == ["day"]
    }
    return [
        Group((), {"start": start, "end": end})
        for (first, start), (second, end) in permutations(days.items(), 2)
        if _PAIR.match(f"{first} {second}")
    ]


def _leaves(
    node: object, root: Mapping[str, Any], path: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], Mapping[str, Any]]]:
    merged = _merged(node, root, _MAX_DEPTH)
    properties = merged.get("properties")
    if not isinstance(properties, Mapping) or len(path) == _MAX_DEPTH:
        yield path, merged
        return
    for name, child in properties.items():
        yield from _leaves(child, root, (*path, str(name)))


def _merged(node: object, root: Mapping[str, Any], depth: int) -> dict[str, Any]:
    """The node with its reference followed, and its first choice that is not null filled in."""
    if not isinstance(node, Mapping) or not depth:
        return {}
    inner: object = None
    if isinstance(reference := node.get("$ref"), str):
        inner = root
        for name in reference.split("/")[1:]:
            inner = inner.get(name) if isinstance(inner, Mapping) else None
    elif isinstance(choices := node.get("anyOf") or node.get("oneOf") or node.get("allOf"), list):
        inner = next((choice for choice in choices if choice != {"type": "null"}), None)
    return _merged(inner, root, depth - 1) | dict(node)


def _kind(node: Mapping[str, Any], words: list[str], description: str) -> Kind | None:
    declared, types = str(node.get("format", "")), str(node.get("type", "string"))
    if declared in ("date", "date-time"):
        return "date" if declared == "date" else "instant"
    if "integer" in types or "number" in types:
        in_seconds = not re.search(r"milli|micro|nano|\bms\b", description)
        return "unix" if in_seconds and _UNIX_HINT.search(f"{declared} {description}") else None
    if "string" not in types or declared or "enum" in node or not words:
        return None
    if words[-1] in ("format", "zone", "type", "field", "unit"):
        return None
    if not {"datetime", "timestamp"}.isdisjoint(words) or {"date", "time"} <= set(words):
        return "instant"
    named = not {"date", "since", "until"}.isdisjoint(words) or words[-1] in ("at", "on")
    bound = len(words) > 1 and words[-1] in _SIDES and words[0].endswith("ed")
    return (
        "date"
        if named or bound or (words[-1] in _SIDES and _DATE_HINT.search(description))
        else None
    )


def _format(kind: Kind, node: Mapping[str, Any], description: str) -> str | None:
    if kind == "unix":
        return "%s"
    pattern = _PATTERN.search(description)
    if pattern is None or kind != "date" or "format" in node:
        return None
    return re.sub("|".join(_DIRECTIVES), lambda part: _DIRECTIVES[part[0]], pattern[0])


def _exclusive(marker: str | None, words: list[str], description: str) -> bool | None:
    if "or" in words or re.search(r"\binclusive|\b(?:on|at) or\b|\bor equal", description):
        return False
    return True if marker in _STRICT or "exclusive" in description else None
