"""Duckling's `POST /parse`, for the dimensions time and duration."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta, tzinfo
from typing import Annotated, Any, Literal

from dateutil.relativedelta import relativedelta
from pydantic import ConfigDict, Field
from typing_extensions import TypedDict

from tles.api import resolve
from tles.engine.civil import DAY
from tles.engine.conventions import Conventions
from tles.engine.outcome import Reading
from tles.engine.values import Length, Series
from tles.limits import MAX_STEPS, MAX_TEXT_CHARS
from tles.output import Output
from tles.result import Result
from tles.tool.calls import Call, Defaults
from tles.tool.lengths import stated_lengths
from tles.translate import Span

_DUCKLINGS_ZONE = "America/Los_Angeles"
_VALUES = 3
_PERIODS = {
    "day": relativedelta(days=1),
    "week": relativedelta(weeks=1),
    "month": relativedelta(months=1),
    "quarter": relativedelta(months=3),
    "year": relativedelta(years=1),
}
_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": DAY, "week": 7 * DAY}
_SECONDS |= {"month": 30 * DAY, "year": 365 * DAY}
_HALF_OPEN = Output(instants=True, exclusive_end=True)

Value = dict[str, Any]


class Entity(TypedDict):
    body: str
    start: int
    end: int
    dim: Literal["time", "duration"]
    latent: bool
    value: Value


class Parse(Call):
    """Duckling's API, for its dimensions `time` and `duration`."""

    # Duckling ignores the fields that it does not know, and TLES has no use for `latent`.
    model_config = ConfigDict(extra="ignore")

    text: Annotated[str, Field(max_length=MAX_TEXT_CHARS, examples=["tomorrow at 8pm"])]
    locale: Annotated[str, Field(examples=["en_GB"])] = ""
    lang: Annotated[str, Field(description="Used if there is no locale.", examples=[""])] = ""
    tz: Annotated[str, Field(examples=["Europe/London"])] = ""
    dims: Annotated[str, Field(description="A JSON list.", examples=['["time", "duration"]'])] = ""
    reftime: Annotated[
        float | None,
        Field(
            description="Milliseconds since 1970.", ge=-6e13, le=2.5e14, examples=[1734512400000]
        ),
    ] = None

    def answer(self, defaults: Defaults) -> list[Entity]:
        """Raises `ValueError` for a locale or zone that Duckling would replace with its default."""
        conventions = self._conventions(defaults)
        # Rasa sends null for all; shell examples wrap the list in more quotes.
        wanted = set(re.findall(r"[a-z-]+", self.dims)) - {"null"} or {"time", "duration"}
        dates: Sequence[Result] = ()
        if "time" in wanted:
            reference = defaults.reference
            if self.reftime is not None:
                reference = datetime.fromtimestamp(self.reftime / 1000, UTC)
            dates = resolve(self.text, reference, conventions, defaults.translator).mentions
        found = [
            self._entity("time", mention.span, value)
            for mention in dates
            for value in _times(mention, conventions.zone())
        ]
        if "duration" in wanted:
            found += [
                self._entity("duration", result.span, _duration(result, length))
                for result, length in stated_lengths(self.text, conventions, dates)
            ]
        return sorted(found, key=lambda entity: entity["start"])

    def _conventions(self, defaults: Defaults) -> Conventions:
        locale = self.locale or self.lang or defaults.conventions.locale
        # Duckling gives the next Monday or April wherever the words leave it open.
        ducklings = {"timezone": _DUCKLINGS_ZONE, "prefer": "future", "week_start": "monday"}
        stated = defaults.conventions.options()
        return defaults.changed(
            {name: value for name, value in ducklings.items() if name not in stated}
            # Rasa makes up a region from the language, and Duckling reads en_EN as American.
            | {"locale": "en-US" if locale.lower() == "en_en" else locale}
            | ({"timezone": self.tz} if self.tz else {})
        )

    def _entity(self, dim: Literal["time", "duration"], span: Span | None, value: Value) -> Entity:
        start, end = span or (0, len(self.text))
        body = self.text[start:end]
        return Entity(body=body, start=start, end=end, dim=dim, latent=False, value=value)


def _times(result: Result, zone: tzinfo) -> Iterator[Value]:
    """`values` holds other readings, or a recurrence's next. A list gives one value an item."""
    if result.start is None and result.end is None:
        return
    series = result.value if isinstance(result.value, Series) else None
    if series is None or series.how == "split":
        values = [_time(reading, zone) for reading in result.readings[:_VALUES]]
        yield {**values[0], "values": values}
    elif series.how == "repeat":
        if values := [_time(each, zone) for each in result.occurrences(limit=_VALUES)]:
            yield {**values[0], "values": values, "rrule": result.rrule}
    else:
        for item in result.occurrences(limit=MAX_STEPS):
            value = _time(item, zone)
            yield {**value, "values": [value]}


def _time(reading: Reading, zone: tzinfo) -> Value:
    grain: str = reading.grain or "day"
    start, end = reading.start_time, reading.end_time
    if start is None and end is None:
        first, after = _HALF_OPEN.values(reading)
        assert isinstance(first, datetime | None) and isinstance(after, datetime | None)
        start, end = first, after
        if start and end and grain in _PERIODS and (start + _PERIODS[grain]).date() == end.date():
            end = start
        elif grain not in _PERIODS or any(bound and bound.day != 1 for bound in (start, end)):
            grain = "day"
    elif start and end and start != end and _states_its_end(reading):
        # Duckling's intervals take in their last hour or minute: "2 to 6pm" runs to 19:00.
        end = end.astimezone(UTC) + timedelta(seconds=_SECONDS[grain])
    bounds = {
        side: {"value": bound.astimezone(zone).isoformat(timespec="milliseconds"), "grain": grain}
        for side, bound in (("from", start), ("to", end))
        if bound
    }
    return {"type": "value", **bounds["from"]} if start == end else {"type": "interval", **bounds}


def _states_its_end(reading: Reading) -> bool:
    ops = {step["op"] for step in reading.run.steps}
    return "window" not in ops and not ops.isdisjoint(("times", "range"))


def _duration(result: Result, length: Length) -> Value:
    """A whole number of the finest unit that is stated, or of the next that holds it."""
    stated = {name for step in result.steps for name in step.step}
    finest = next((unit for unit in _SECONDS if f"{unit}s" in stated), "second")
    if not length.seconds and length.months:
        in_years = finest == "year" and length.months % 12 == 0
        unit, count = ("year", length.months // 12) if in_years else ("month", length.months)
    else:
        years, months = divmod(length.months, 12)
        seconds = round(length.seconds) + years * _SECONDS["year"] + months * _SECONDS["month"]
        fitting = (
            u for u, size in _SECONDS.items() if size <= _SECONDS[finest] and not seconds % size
        )
        unit = list(fitting)[-1]
        count = seconds // _SECONDS[unit]
    normalized = {"value": count * _SECONDS[unit], "unit": "second"}
    return {"type": "value", "value": count, "unit": unit, unit: count, "normalized": normalized}
