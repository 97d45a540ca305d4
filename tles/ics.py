"""A result as an iCalendar file, which calendars import."""

from datetime import UTC, date, datetime, timedelta
from typing import TYPE_CHECKING
from uuid import uuid4

from tles.engine.outcome import Reading
from tles.engine.values import Series
from tles.packages import needs
from tles.result import Result

if TYPE_CHECKING:
    from icalendar import Event

# A series that no one RRULE can say is written as so many separate events at most.
MAX_EVENTS = 1000
_ENDLESS_EVENTS = 100


def to_ics(result: Result, reading: Reading | None = None, summary: str | None = None) -> str:
    """The preferred reading, or the one given, as events named `summary` or else by the text.

    Raises `ValueError` for what is no event: no date, an open range, a duration, a BC date.
    """
    with needs("Writing an .ics file"):
        from icalendar import Calendar

    mentions = (result,) if reading else result.mentions
    if not reading and not (mentions and all(mention.readings for mention in mentions)):
        unanswered = next((one for one in mentions if not one.readings), result)
        raise ValueError(f"there is no date to put in a calendar. {unanswered.message}")
    calendar = Calendar()
    calendar.add("prodid", "-//TLES//EN")
    calendar.add("version", "2.0")
    for mention in mentions:
        own = reading or mention.readings[0]
        title = summary or (mention.text if len(mentions) == 1 else mention.phrase) or own.in_words
        for event in _events(own):
            event.add("summary", " ".join("".join(c if c >= " " else " " for c in title).split()))
            calendar.add_component(event)
    calendar.add_missing_timezones()
    return str(calendar.to_ical().decode())


def _events(reading: Reading) -> list["Event"]:
    from icalendar import Event

    value, lines = reading.value, (reading.rrule or "").splitlines()
    if not isinstance(value, Series):
        return [_event(reading)]
    found = reading.occurrences(MAX_EVENTS + 1)
    first = found[0]
    # A recurring event has one rule and one length, and starts where its rule does.
    if sum(line.startswith("RRULE") for line in lines) == 1 and len(set(map(_length, found))) == 1:
        rule = Event.from_ical("\r\n".join(["BEGIN:VEVENT", *lines, "END:VEVENT"]))
        event, start = _event(first), rule.decoded("dtstart")
        for name in ("rrule", "exdate"):
            if name in rule:
                event[name] = rule[name]
        if isinstance(start, datetime):
            event.start = start
            if _length(first):
                event.end = start + _length(first)
        return [event]
    endless = value.last is None
    if len(found) > MAX_EVENTS and not endless:
        raise ValueError(f"the series needs more than the limit of {MAX_EVENTS:,} separate events")
    events = [_event(one) for one in (found[:_ENDLESS_EVENTS] if endless else found)]
    for event in events if endless else ():
        event.add("description", f"One of the first {len(events)} of: {reading.answer}")
    if value.how == "or":
        for event in events:
            event.add("status", "TENTATIVE")
    return events


def _bounds(reading: Reading) -> tuple[date, date]:
    """The end is exclusive."""
    start, end, opens, closes = reading.start, reading.end, reading.start_time, reading.end_time
    if start is None or end is None or end == date.max:
        raise ValueError(
            f"an event needs a start and an end in AD 1 to 9999; found {reading.answer}"
        )
    if opens and closes:
        return _writable(opens), _writable(closes)
    return start, end + timedelta(days=1)


def _length(reading: Reading) -> timedelta:
    start, end = _bounds(reading)
    return end - start


def _writable(moment: datetime) -> datetime:
    """A file can name a zone, but not a bare offset or the second pass of a repeated hour."""
    named = "/" in getattr(moment.tzinfo, "key", "") and not moment.fold
    return moment if named else moment.astimezone(UTC)


def _event(reading: Reading) -> "Event":
    from icalendar import Event

    event = Event()
    event.add("uid", str(uuid4()))
    event.add("dtstamp", datetime.now(UTC))
    event.start, end = _bounds(reading)
    if end != event.start:
        event.end = end
    return event
