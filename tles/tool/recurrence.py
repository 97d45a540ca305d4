"""A series in the dialect of an API: RFC 5545 lines, or Microsoft Graph's pattern and range."""

import re
from datetime import UTC, date, datetime, timedelta
from typing import Any

from dateutil.parser import isoparse

from tles.engine.outcome import Reading
from tles.program.names import WEEKDAYS
from tles.tool.fields import DateField, MisfitError

MAX_LISTED_DATES = 366

_DAYS = {name[:2].upper(): name for name in WEEKDAYS}
_PLACES = {"1": "first", "2": "second", "3": "third", "4": "fourth", "-1": "last"}
_BY_DAY = re.compile(r"\+?(-?\d*)([A-Z]{2})")
# RFC 5545 skips a month that lacks the day, and Graph moves to the month's last.
_IN_EVERY_MONTH = 28


def recurrence_value(series: Reading, first: Reading, field: DateField, zone: str) -> Any:
    """The event's own start, which is the `first` occurrence's, takes the place of DTSTART."""
    lines = [line for line in (series.rrule or "").splitlines() if not line.startswith("DTSTART")]
    if field.form == "lines" and (lines := lines or _dates(series)):
        return lines
    if len(lines) == 1 and lines[0].startswith("RRULE:"):
        rule = lines[0].removeprefix("RRULE:")
        if field.form != "graph":
            return rule if field.form == "value" else lines[0]
        start = first.start_time or first.start
        assert start is not None
        parts = dict(part.split("=") for part in rule.split(";"))
        extent = _range(parts, start) | {"recurrenceTimeZone": zone}
        if pattern := _pattern(parts, start):
            return {"pattern": pattern, "range": extent}
    raise MisfitError(f"is a series that {field.name} cannot say")


def _dates(series: Reading) -> list[str]:
    """For a short series with no rule, whose occurrences are alike but for their start."""
    first, *rest = found = series.occurrences(limit=MAX_LISTED_DATES + 1)
    if not rest or len(found) > MAX_LISTED_DATES or len(set(map(_extent, found))) > 1:
        return []
    if first.start_time is None:
        return ["RDATE;VALUE=DATE:" + ",".join(f"{each.start:%Y%m%d}" for each in rest)]
    starts = (each.start_time.astimezone(UTC) for each in rest if each.start_time)
    return ["RDATE:" + ",".join(f"{start:%Y%m%dT%H%M%SZ}" for start in starts)]


def _extent(one: Reading) -> tuple[bool, timedelta | None]:
    start, end = one.start_time or one.start, one.end_time or one.end
    return one.start_time is None, end - start if start and end and type(start) is type(
        end
    ) else None


def _range(parts: dict[str, str], start: date) -> dict[str, Any]:
    extent: dict[str, Any] = {"type": "noEnd", "startDate": _day(start).isoformat()}
    if "COUNT" in parts:
        extent |= {"type": "numbered", "numberOfOccurrences": int(parts["COUNT"])}
    elif "UNTIL" in parts:
        until = isoparse(parts["UNTIL"])
        last = until.date()
        if isinstance(start, datetime):
            until = until.astimezone(start.tzinfo)
            last = date.fromordinal(until.toordinal() - (until.time() < start.time()))
        extent |= {"type": "endDate", "endDate": last.isoformat()}
    return extent


def _pattern(parts: dict[str, str], start: date) -> dict[str, Any] | None:
    """None unless Graph would give the very same days."""
    unit, every = parts["FREQ"], int(parts.get("INTERVAL", 1))
    by = {name[2:]: value.split(",") for name, value in parts.items() if name.startswith("BY")}
    if any(len(by.pop(name, "0")) > 1 for name in ("HOUR", "MINUTE", "SECOND")):
        return None
    named = [found.groups() for day in by.pop("DAY", ()) if (found := _BY_DAY.fullmatch(day))]
    weekdays = [_DAYS[day] for _, day in named]
    if unit == "DAILY" and not by and not weekdays:
        return {"type": "daily", "interval": every}
    if (unit == "WEEKLY" or (unit, every) == ("DAILY", 1)) and not by:
        return {
            "type": "weekly",
            "interval": every,
            "daysOfWeek": weekdays or [WEEKDAYS[start.weekday()]],
            "firstDayOfWeek": _DAYS[parts.get("WKST", "MO")],
        }
    pattern: dict[str, Any] = {"interval": every}
    if unit == "YEARLY" and (len(by.get("MONTH", ())) == 1 or not (by or weekdays)):
        pattern["month"] = int(by.pop("MONTH", [str(start.month)])[0])
    elif unit != "MONTHLY":
        return None
    places = [place for place, _ in named if place]
    if by == {"MONTHDAY": ["-1"]} and not weekdays:
        by, places, weekdays = {}, ["-1"], list(WEEKDAYS)
    elif places and len(weekdays) > 1:
        return None
    places += by.pop("SETPOS", ())
    if weekdays and not by and len(places) == 1 and places[0] in _PLACES:
        relative = {"daysOfWeek": weekdays, "index": _PLACES[places[0]]}
        return {"type": f"relative{unit.title()}", **pattern, **relative}
    day, *more = map(int, by.pop("MONTHDAY", [str(start.day)]))
    always = day <= _IN_EVERY_MONTH or pattern.get("month", 2) != 2
    if weekdays or places or by or more or day < 1 or not always:
        return None
    return {"type": f"absolute{unit.title()}", **pattern, "dayOfMonth": day}


def _day(moment: date) -> date:
    return date.fromordinal(moment.toordinal())
