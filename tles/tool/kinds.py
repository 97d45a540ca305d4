"""Tell from a field's name, type and description what it holds, and how that is written."""

import re
from typing import Literal

from tles.tool.leaves import Leaf

# "time" is a clock time if a date field stands beside it, and else an instant.
Kind = Literal[
    "date", "instant", "time", "clock", "zone", "length", "recurrence", "all_day", "dates"
]

_DATE_HINT = re.compile(r"\b(?:dates?|yyyy|iso.?8601|rfc.?3339)\b")
_CLOCK_HINT = re.compile(r"\bhh?:mm|24.?h|\bam/pm|time of day")
_UNIX_HINT = re.compile(r"unix|epoch|since (?:jan\w* 1,? )?1970")
_MILLISECONDS = re.compile(r"milli|\bms\b")
_STAMP_WORDS = {"time", "timestamp", "date", "at", "start", "end", "from", "to", "since", "until"}
_UNITS = {
    "millisecond": r"millis\w*|ms",
    "second": r"seconds|secs?",
    "minute": r"minutes|mins?",
    "hour": r"hours|hrs",
    "night": r"nights",
    "day": r"days",
}
_COUNT_NAME = re.compile(r"(?:(?:number|num|no) (?:of )?)?(?:minutes|hours|days|nights)")
_NOT_THE_EVENTS = {"reminder", "buffer", "timeout", "max", "ttl", "break", "notice"}
_DIRECTIVES = {"yyyy": "%Y", "mm": "%m", "dd": "%d"}
_PATTERN = re.compile(r"\b(?:(?:yyyy|mm|dd)[-/.]?){2}(?:yyyy|mm|dd)\b(?! ?hh)")


def kind_of(leaf: Leaf, names_a_bound: bool) -> tuple[Kind, str] | None:
    """The kind, and its form: a strftime format, a unit or a dialect. None for any other field."""
    words = set(leaf.words)
    if not words or leaf.is_enum:
        return None
    if leaf.words[-1] in ("recurrence", "rrule", "rrules") or {"recurrence", "rule"} <= words:
        return _recurrence(leaf)
    if leaf.type == "boolean":
        return ("all_day", "") if "allday" in "".join(leaf.words) else None
    if leaf.type == "array":
        return ("dates", leaf.item_format) if leaf.item_format in ("date", "date-time") else None
    if unit := _length_unit(leaf):
        return "length", unit
    if leaf.format in ("date", "date-time"):
        return "date" if leaf.format == "date" else "instant", ""
    if leaf.type in ("integer", "number"):
        return _stamp(leaf)
    return _of_text(leaf, names_a_bound) if leaf.type == "string" else None


def _recurrence(leaf: Leaf) -> tuple[Kind, str] | None:
    if leaf.type in ("array", "object"):
        return "recurrence", "lines" if leaf.type == "array" else "graph"
    if leaf.type != "string" or "cron" in leaf.description:
        return None
    bare = "rrule:" not in leaf.description and (
        "rrule" in leaf.words or "freq=" in leaf.description
    )
    return "recurrence", "value" if bare else "line"


def _length_unit(leaf: Leaf) -> str | None:
    name = " ".join(leaf.words)
    named = not {"duration", "length"}.isdisjoint(leaf.words) or _COUNT_NAME.fullmatch(name)
    if not (named or leaf.format == "duration") or not _NOT_THE_EVENTS.isdisjoint(leaf.words):
        return None
    if leaf.type == "string":
        return "iso" if leaf.format == "duration" or "8601" in leaf.description else None
    for text in (name, leaf.description):
        units = [unit for unit, words in _UNITS.items() if re.search(rf"\b(?:{words})\b", text)]
        if len(units) == 1 and leaf.type in ("integer", "number"):
            return units[0]
    return None


def _stamp(leaf: Leaf) -> tuple[Kind, str] | None:
    hints = f"{' '.join(leaf.words)} {leaf.format} {leaf.description}"
    if re.search("micro|nano", hints):
        return None
    if not _MILLISECONDS.search(hints):
        return ("instant", "second") if _UNIX_HINT.search(hints) else None
    # "responseTimeMs" is no point in time; "startTimeMs" is.
    named = {*leaf.words} - {"ms", "millis", "milliseconds"}
    stamped = _UNIX_HINT.search(hints) or "timestamp" in hints or "at" in named
    return ("instant", "millisecond") if stamped or (named and named <= _STAMP_WORDS) else None


def _of_text(leaf: Leaf, names_a_bound: bool) -> tuple[Kind, str] | None:
    words, last, description = set(leaf.words), leaf.words[-1], leaf.description
    if leaf.format == "time":
        return "clock", "%H:%M:%S"
    if last in ("timezone", "tz") or leaf.words[-2:] == ["time", "zone"]:
        return "zone", ""
    if leaf.format or last in ("format", "zone", "type", "field", "unit"):
        return None
    if not {"datetime", "timestamp"}.isdisjoint(words) or {"date", "time"} <= words:
        return "instant", ""
    if last == "time":
        if re.search(r"yyyy|date.?time|date and time|iso.?8601|rfc.?3339", description):
            return "instant", ""
        return "clock" if _CLOCK_HINT.search(description) else "time", _clock_format(description)
    named = not {"date", "since", "until"}.isdisjoint(words) or last in ("at", "on")
    bound = len(leaf.words) > 1 and names_a_bound and leaf.words[0].endswith("ed")
    if not (named or bound or (names_a_bound and _DATE_HINT.search(description))):
        return None
    if re.search(r"date.?time|date and time|hh:mm|rfc.?3339", description):
        return "instant", ""
    pattern = _PATTERN.search(description)
    written = pattern[0] if pattern else ""
    return "date", re.sub("|".join(_DIRECTIVES), lambda part: _DIRECTIVES[part[0]], written)


def _clock_format(description: str) -> str:
    if "am/pm" in description:
        return "%I:%M %p"
    return "%H:%M:%S" if "mm:ss" in description else "%H:%M"
