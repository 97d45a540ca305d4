"""A result in the form that an API wants: ISO dates, a format, an exclusive end, or instants."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo

from tles.engine.civil import DAY
from tles.engine.clocks import move_clock
from tles.engine.outcome import Reading
from tles.engine.spans import SECONDS_IN
from tles.engine.values import Moment, Value
from tles.result import Result

_DIRECTIVE = re.compile(r"%(.?)", re.DOTALL)
# The strftime directives that every platform has, and %s for Unix time.
_DIRECTIVES = "aAbBdfGHIjmMpsSuUVwWyYzZ%"


@dataclass(frozen=True, slots=True, kw_only=True)
class Output:
    """How to write the two ends of a result. A format that is not allowed raises `ValueError`."""

    # A strftime format such as "%d/%m/%Y"; None is ISO 8601.
    format: str | None = None
    # End on the first day or instant after the range, for APIs that compare with "<".
    exclusive_end: bool = False
    # Zone-aware times in the conventions' time zone, in place of dates.
    instants: bool = False

    def __post_init__(self) -> None:
        if self.format is None:
            return
        used = _DIRECTIVE.findall(self.format)
        if not used or not self.format.isprintable() or not set(used) <= set(_DIRECTIVES):
            allowed = " ".join(f"%{letter}" for letter in _DIRECTIVES)
            raise ValueError(
                f"format must be a strftime format such as %d/%m/%Y, built from {allowed}; "
                f"found {self.format[:40]!r}"
            )

    def values(self, source: Result | Reading) -> tuple[date | None, date | None]:
        """Start and end as dates, or as aware datetimes with `instants`. None is an open side.

        A day runs from 00:00:00 to 23:59:59, and a time of day is its own start and end. A format
        that shows a time or zone implies `instants`.
        """
        start, end = source.start, source.end
        timed = self.format and not set(_DIRECTIVE.findall(self.format)).isdisjoint("HIMSfpszZ")
        try:
            if (start or end) and (self.instants or timed):
                return self._instants(source.readings[0] if isinstance(source, Result) else source)
            return start, end and end + timedelta(days=self.exclusive_end)
        except OverflowError:
            raise ValueError("this output form would pass the years 1 to 9999") from None

    def bounds(self, source: Result | Reading) -> tuple[str | None, str | None]:
        """The `values` as text."""
        start, end = self.values(source)
        return self.text(start) if start else None, self.text(end) if end else None

    def _instants(self, reading: Reading) -> tuple[date | None, date | None]:
        zone, start, end = reading.run.conventions.zone(), reading.start, reading.end
        first: date | None = start and _midnight(start, zone)
        last: date | None = end and self._last(_midnight(end + timedelta(days=1), zone))
        opening, closing, side = _ends(reading)
        if start and isinstance(opening, Moment) and opening.start == start.toordinal():
            first = _instant(opening, zone) + timedelta(seconds=side == "after")
        if end and isinstance(closing, Moment) and closing.end == end.toordinal():
            instant = _instant(closing, zone) + timedelta(seconds=closing.spread)
            last = self._last(instant) if closing.spread or side == "before" else instant
        return first, last

    def _last(self, after: datetime) -> date:
        return after if self.exclusive_end else just_before(after)

    def text(self, value: date) -> str:
        if self.format is None:
            return value.isoformat()

        def directive(match: re.Match[str]) -> str:
            # Platforms disagree on %s, and on padding years before 1000.
            if match[1] == "s" and isinstance(value, datetime):
                return str(int(value.timestamp()))
            return f"{value.year:04}" if match[1] == "Y" else value.strftime(match[0])

        return _DIRECTIVE.sub(directive, self.format)


def just_before(value: date) -> date:
    """The day before a date, or the second before an instant."""
    if isinstance(value, datetime):
        return (value.astimezone(UTC) - timedelta(seconds=1)).astimezone(value.tzinfo)
    return date.fromordinal(value.toordinal() - 1)


def _ends(reading: Reading) -> tuple[Value | None, Value | None, str]:
    """The values that bound a reading, and its open side. A range holds whole days, so the times
    of "after 5pm", "2pm to 4pm" or "the last 2 hours" are found only in the steps before it."""
    last = reading.steps[-1]
    step, values = last.step, reading.run.values
    if step["op"] == "range":
        return values[step["start"]], values[step["end"]], ""
    if step["op"] == "window" and step["unit"] in SECONDS_IN:
        here = reading.run.moment(last.value_before)
        there = move_clock(reading.run, here, step["n"] * SECONDS_IN[step["unit"]])
        if not here.spread:
            return (here, there, "") if step["n"] > 0 else (there, here, "")
    if step["op"] != "open":
        return reading.value, reading.value, ""
    if step["side"] in ("until", "before"):
        return None, last.value_before, step["side"]
    return last.value_before, None, step["side"]


def _instant(moment: Moment, home: tzinfo) -> datetime:
    zone = home if moment.offset is None else timezone(timedelta(seconds=moment.offset))
    day = datetime.combine(date.fromordinal(moment.start), time(), zone)
    return day + timedelta(seconds=moment.wall % DAY)


def _midnight(day: date, zone: tzinfo) -> datetime:
    """The day's first instant, which is 01:00 where the clocks skip midnight."""
    return datetime.combine(day, time(), zone).astimezone(UTC).astimezone(zone)


ISO = Output()
