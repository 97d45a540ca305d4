"""Put a value into the keys and formats that a word problem asks for."""

from collections.abc import Sequence
from typing import Any

from tles.engine.civil import DAY, fields, weekday, year_and_era
from tles.engine.errors import UnanswerableError
from tles.engine.text import clock_text, plain_number, value_text
from tles.engine.values import KIND_NAMES, Amount, Days, Length, Moment, Names, Schedule, Value
from tles.program import AnswerField, ProgramError
from tles.program.names import MONTHS, WEEKDAYS
from tles.program.placeholders import PLACEHOLDER

_DURATION_PARTS = {"days": DAY, "hours": 3600, "minutes": 60, "seconds": 1}


def shaped(value: Value, answer: Sequence[AnswerField]) -> dict[str, Any]:
    """A format that is one numeric or list placeholder gives a JSON number or list.

    Raises `ProgramError` for a placeholder that this kind of value lacks, and `UnanswerableError`
    for one that could have several values.
    """
    wanted = {name for field in answer for name in PLACEHOLDER.findall(field["format"])}
    first, last = (_placeholders(value, wanted, latest) for latest in (False, True))
    for name in sorted(wanted):
        if name not in first:
            offered = " ".join(f"{{{known}}}" for known in first)
            raise ProgramError(
                f"answer: {KIND_NAMES[type(value)]} has no {{{name}}}, only {offered}"
            )
        if first[name] != last[name]:
            raise UnanswerableError(f"the result is not a single one: {value_text(value)}")

    def fill(template: str) -> Any:
        if alone := PLACEHOLDER.fullmatch(template):
            return first[alone[1]]
        return PLACEHOLDER.sub(lambda match: str(first[match[1]]), template)

    return {field["key"]: fill(field["format"]) for field in answer}


def _placeholders(value: Value, wanted: set[str], latest: bool) -> dict[str, Any]:
    """The placeholders' values at the earliest or the latest instant that the value can mean."""
    text = value_text(value)
    found: dict[str, Any] = {"value": text, "list": [text]}
    if isinstance(value, Days | Moment):
        found |= _date_parts(value.end if latest else value.start)
    if isinstance(value, Moment):
        found |= _time_parts(value.wall + (max(value.spread - 1, 0) if latest else 0), value.origin)
    elif isinstance(value, Length) and not value.months:
        found |= _duration_parts(value, wanted)
    elif isinstance(value, Amount):
        found |= {"value": value.number, "list": [value.number], f"{value.unit}s": value.number}
    elif isinstance(value, Names):
        found["list"] = list(value.names)
        found["value"] = value.names[-1 if latest else 0] if value.names else text
    elif isinstance(value, Schedule):
        found |= {"value": len(value.starts), "list": [clock_text(s) for s in value.starts]}
    return found


def _date_parts(day: int) -> dict[str, Any]:
    astronomical, month, day_of_month = fields(day)
    year, era = year_and_era(astronomical)
    return {
        "YYYY": str(year),
        "YY": f"{year % 100:02}",
        "era": era,
        "MM": f"{month:02}",
        "M": month,
        "Month": MONTHS[month - 1].title(),
        "Mon": MONTHS[month - 1][:3].title(),
        "DD": f"{day_of_month:02}",
        "D": day_of_month,
        "Weekday": WEEKDAYS[weekday(day)].title(),
    }


def _time_parts(wall: int, origin: int) -> dict[str, Any]:
    day, rest = divmod(wall, DAY)
    hour = rest // 3600
    return {
        "HH": f"{hour:02}",
        "h": hour % 12 or 12,
        "ampm": "PM" if hour >= 12 else "AM",
        "mm": f"{rest // 60 % 60:02}",
        "ss": f"{rest % 60:02}",
        "day_offset": f"{day - origin:+}" if day != origin else "same_day",
    }


def _duration_parts(length: Length, wanted: set[str]) -> dict[str, Any]:
    """The smallest unit asked for keeps any fraction, so that nothing is dropped silently."""
    sign, rest = (-1 if length.seconds < 0 else 1), abs(length.seconds)
    units = [name for name in _DURATION_PARTS if name in wanted]
    parts: dict[str, Any] = dict.fromkeys(_DURATION_PARTS, 0)
    for name in units:
        size = _DURATION_PARTS[name]
        parts[name] = (
            plain_number(sign * rest / size) if name == units[-1] else sign * (rest // size)
        )
        rest %= size
    return parts
