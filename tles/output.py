"""A result in the form that an API wants: ISO dates, a format, an exclusive end, or instants."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from tles.engine.moments import as_datetime, later
from tles.engine.outcome import Reading
from tles.engine.values import Moment, Series, Times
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

        A day runs from 00:00:00 to 23:59:59, a time of day is its own start and end, and a clock
        range ends at its stated end. A format that shows a time or zone implies `instants`.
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
        zone, start, end, value = reading.run.zone(), reading.start, reading.end, reading.value
        first: date | None = reading.start_time or (start and _midnight(start, zone))
        last: date | None = reading.end_time
        final = value.last if isinstance(value, Series) else value
        if isinstance(value, Moment) and value.spread:
            first = as_datetime(value, zone)
            after = as_datetime(later(value, value.spread), zone)
            last = after and self._last(after)
        elif isinstance(final, Times) and final.closes and final.ends_day and self.exclusive_end:
            last = as_datetime(final.closes, zone)
        elif last is None and end:
            last = self._last(_midnight(end + timedelta(days=1), zone))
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


def _midnight(day: date, zone: tzinfo) -> datetime:
    """The day's first instant, which is 01:00 where the clocks skip midnight."""
    return datetime.combine(day, time(), zone).astimezone(UTC).astimezone(zone)


ISO = Output()
