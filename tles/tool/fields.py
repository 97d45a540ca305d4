"""Find the date fields of an API's schema, and group those that are about the same thing."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from tles.tool.kinds import Kind, kind_of
from tles.tool.leaves import Leaf, Path, leaves

Side = Literal["start", "end", "day"]

_SIDES: dict[str, Side] = {
    **dict.fromkeys(["from", "start", "begin", "since", "min", "earliest", "gte", "ge"], "start"),
    **dict.fromkeys(["to", "end", "until", "till", "through", "max", "latest", "lte", "le"], "end"),
    **dict.fromkeys(["after", "gt", "starts"], "start"),
    **dict.fromkeys(["before", "lt", "ends"], "end"),
}
_STRICT = {"after", "gt", "before", "lt"}
_FILLER = {"date", "dates", "datetime", "day", "time", "timestamp", "at", "on", "since", "until"}
_FILLER |= {"last", "range", "period", "filter", "filters", "eq", "utc", "or", "zone", "timezone"}
_FILLER |= {"tz", "ms", "millis", "milliseconds", "unix", "epoch"}
# Two single dates that a range fills together, in its order.
_PAIRS = [
    (re.compile(first), re.compile(second))
    for first, second in (
        ("checkin$", "checkout"),
        ("depart|outbound", "return"),
        ("pickup$", "dropoff|return"),
        ("arriv", "depart"),
    )
]
_OF_THE_WHOLE = ("length", "recurrence", "all_day", "zone")
MAX_DATE_FIELDS = 100


class MisfitError(Exception):
    """A date cannot be said with a group's fields. The message follows the date's words."""


@dataclass(frozen=True, slots=True)
class DateField:
    path: Path
    kind: Kind
    form: str
    # Whether the API leaves out the value itself, as "createdBefore" does; None if it does not say.
    exclusive: bool | None = None
    takes_fractions: bool = False

    @property
    def name(self) -> str:
        return ".".join(self.path)


# The fields that say one side together, such as a date, a clock time and a zone.
Slot = dict[Kind, DateField]


@dataclass(slots=True)
class Group:
    """The fields about one thing, such as creationDateFrom and creationDateTo."""

    topic: tuple[str, ...]
    slots: dict[Side, Slot] = field(default_factory=dict)
    description: str = ""
    # Its length, recurrence, zone, and whether it takes all day.
    whole: Slot = field(default_factory=dict)

    @property
    def name(self) -> str:
        fields = (found for slot in self.slots.values() for found in slot.values())
        return "/".join(found.name for found in fields if found.kind != "zone")

    @property
    def is_calendar_event(self) -> bool:
        """Whether it has a start.dateTime, as in Google Calendar and Microsoft Graph."""
        start = self.slots.get("start", {}).get("instant")
        return start is not None and start.path[-2:] == ("start", "dateTime")

    @property
    def is_event(self) -> bool:
        """Whether it says when something happens, where other fields bound a search."""
        clocked = any("clock" in slot for slot in self.slots.values())
        return self.is_calendar_event or clocked or bool(self.whole.keys() - {"zone"})

    @property
    def is_planned(self) -> bool:
        """Whether only a calendar would have such fields."""
        return self.is_calendar_event or not self.whole.keys().isdisjoint(("recurrence", "all_day"))

    def paths(self, side: Side) -> set[Path]:
        return {found.path for found in self.slots.get(side, {}).values()}


def date_groups(schema: Mapping[str, Any]) -> list[Group]:
    """Raises `ValueError` if there is no date field."""
    found = [
        (leaf, DateField(leaf.path, *kind, takes_fractions=leaf.type == "number"))
        for leaf in leaves(schema)
        if (kind := kind_of(leaf, bool(leaf.words) and leaf.words[-1] in _SIDES))
    ]
    if len(found) > MAX_DATE_FIELDS:
        raise ValueError(f"the schema has more than the limit of {MAX_DATE_FIELDS} date fields")
    dated = {_topic(leaf) for leaf, own in found if own.kind == "date"}
    groups: list[Group] = []
    for leaf, own in found:
        if own.kind == "time" and dated and _topic(leaf) in {(), *dated}:
            _add(groups, leaf, replace(own, kind="clock"))
        elif own.kind == "time" and not _topic(leaf):
            _add(groups, leaf, replace(own, kind="instant", form=""))
        elif own.kind != "time" and own.kind not in _OF_THE_WHOLE:
            _add(groups, leaf, own)
    groups = _with_loose_clocks(groups)
    # An event's other dates, such as when it was created, are the server's to set.
    groups = [group for group in groups if group.is_calendar_event][:1] or groups
    if not groups:
        raise ValueError(
            'the schema has no date field: give its "properties" the format "date" or "date-time"'
        )
    for leaf, own in found:
        if own.kind in _OF_THE_WHOLE:
            _attach(groups, leaf, own)
    return groups


def _marker(leaf: Leaf) -> str:
    """In endDateFrom, the last such word is the side and the other belongs to the topic."""
    return next((word for word in reversed(leaf.words) if word in _SIDES), "")


def _topic(leaf: Leaf) -> tuple[str, ...]:
    marker = _marker(leaf)
    return tuple(word for word in leaf.words if word != marker and word not in _FILLER)


def _add(groups: list[Group], leaf: Leaf, own: DateField) -> None:
    topic, side = _topic(leaf), _SIDES.get(_marker(leaf), "day")
    free = (g for g in groups if g.topic == topic and own.kind not in g.slots.get(side, {}))
    if (group := next(free, None)) is None:
        groups.append(group := Group(topic))
    group.slots.setdefault(side, {})[own.kind] = replace(own, exclusive=_exclusive(leaf))
    group.description += f" {leaf.description}"


def _with_loose_clocks(groups: list[Group]) -> list[Group]:
    """With appointmentDate, startTime and endTime, the times are the appointment's."""
    if len(groups) != 2:
        return groups
    for clocks, days in (groups, groups[::-1]):
        if _kinds(clocks) == {"clock"} and not clocks.topic and _kinds(days) == {"date"}:
            for side, slot in clocks.slots.items():
                days.slots.setdefault(side, {}).update(slot)
            return [days]
    return groups


def _kinds(group: Group) -> set[Kind]:
    return {kind for slot in group.slots.values() for kind in slot}


def _attach(groups: list[Group], leaf: Leaf, own: DateField) -> None:
    if own.kind == "zone" and (marker := _marker(leaf)):
        for group in groups:
            if group.topic == _topic(leaf) and _SIDES[marker] in group.slots:
                group.slots[_SIDES[marker]]["zone"] = own
        return
    named = [group for group in groups if group.topic and set(group.topic) <= set(leaf.words)]
    general = [group for group in groups if not group.topic or len(groups) == 1]
    for group in groups if own.kind == "zone" else named or general:
        # Beside an end, a count of days is another way to ask, and giving both may be refused.
        if own.kind != "length" or "end" not in group.slots or "duration" in leaf.words:
            group.whole.setdefault(own.kind, own)


def _exclusive(leaf: Leaf) -> bool | None:
    if "or" in leaf.words or re.search(
        r"\binclusive|\b(?:on|at) or\b|\bor equal", leaf.description
    ):
        return False
    return True if _marker(leaf) in _STRICT or "exclusive" in leaf.description else None


def pairs(groups: list[Group]) -> list[Group]:
    """Fields such as checkIn and checkOut, as the two ends of one range."""
    days = {
        "".join(group.topic): {
            kind: replace(own, exclusive=False) for kind, own in group.slots["day"].items()
        }
        for group in groups
        if list(group.slots) == ["day"]
    }
    zone: Slot = {kind: own for kind, own in groups[0].whole.items() if kind == "zone"}
    return [
        Group((), {"start": days[first], "end": days[second]}, whole=zone)
        for opens, closes in _PAIRS
        for first in filter(opens.match, days)
        for second in filter(closes.match, days)
    ]
