"""Write a date, a time or a series into a group's fields, or say why they cannot hold it."""

import re
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta, tzinfo
from typing import Any

from tles.engine.outcome import Reading
from tles.engine.values import Series
from tles.output import Output, just_before
from tles.tool.fields import DateField, Group, MisfitError, Side, Slot
from tles.tool.lengths import length_between
from tles.tool.recurrence import MAX_LISTED_DATES, recurrence_value
from tles.translate.llm.words import any_word

Values = dict[DateField, Any]

_SIDE_WORDS: dict[Side, re.Pattern[str]] = {
    "start": any_word(r"start\w*, begin\w*"),
    "end": any_word(r"end, ends, ending, finish\w*"),
}
_CLOCK_OPS = {"time", "times", "daypart", "window", "repeat", "exclude", "range"}


@dataclass(frozen=True, slots=True)
class Writer:
    """Each method raises `MisfitError` rather than leave out part of what was said."""

    group: Group
    output: Output
    # The user's zone, which a clock time with no zone beside it is read in.
    home: tzinfo
    # How long something lasts that is given only a start time.
    lasts: timedelta
    repeats: bool = False

    def values(self, reading: Reading, before: str) -> Values:
        listing = next((s["dates"] for s in self.group.slots.values() if "dates" in s), None)
        recurrence = self.group.whole.get("recurrence")
        if not isinstance(reading.value, Series):
            alone = listing and all(list(slot) == ["dates"] for slot in self.group.slots.values())
            return (
                self._listed([reading], listing)
                if listing and alone
                else self._one(reading, before)
            )
        if listing and not recurrence:
            return self._listed(reading.occurrences(limit=MAX_LISTED_DATES + 1), listing)
        if not recurrence or reading.value.how in ("split", "versus"):
            raise MisfitError(f"is a series of dates, which {self.group.name} cannot say")
        first = next(iter(reading.occurrences(limit=1)), None)
        if first is None:
            raise MisfitError("is a series with no date in it")
        rule = recurrence_value(reading, first, recurrence, self._zone_name(first))
        return replace(self, repeats=True)._one(first, "") | {recurrence: rule}

    def _one(self, reading: Reading, before: str) -> Values:
        """A day, a time or a range."""
        slots, length = self.group.slots, self.group.whole.get("length")
        single = (reading.start, reading.start_time) == (reading.end, reading.end_time)
        last_words = " ".join(before.split()[-3:])
        for side, words in _SIDE_WORDS.items():
            if single and side in slots and words.search(last_words):
                own = slots.get("day", {}) if side == "start" and not _has_day(slots[side]) else {}
                return self._side(reading, side, own | slots[side])
        opening, closing = slots.get("start", {}), slots.get("end", {})
        if takes_one := "day" in slots and not _has_day(opening):
            opening = slots["day"] | opening
        elif takes_one := "day" in slots and single and not reading.start_time:
            opening, closing = slots["day"], {}
        if not (reading.start and reading.end):
            return self._open(reading, opening, closing, takes_one)
        if not opening:
            raise MisfitError(f"has a start, which {self.group.name} cannot say")
        values = self._side(reading, "start", opening)
        start, end = reading.start_time, reading.end_time
        if start and single and self.lasts and (self.group.is_event or _is_named_start(opening)):
            end = (start.astimezone(UTC) + self.lasts).astimezone(start.tzinfo)
        unsaid = single and start == end
        if length and not unsaid:
            values[length] = length_between(start or reading.start, end or reading.end, length)
        if closing and not (unsaid and ("clock" in closing if start else not _has_day(closing))):
            values |= self._side(reading, "end", closing, end)
        elif not (
            (length and not unsaid)
            or (
                single
                and (takes_one or self.group.is_event or (start and _is_named_start(opening)))
            )
            # "Since March" ends today, which an API with no upper bound implies.
            or (not takes_one and not self.group.is_event and _ends_now(reading))
        ):
            said = (
                "is a range, but {} takes one date"
                if takes_one
                else "has an end, which {} cannot say"
            )
            raise MisfitError(said.format(self.group.name))
        return values

    def _open(self, reading: Reading, opening: Slot, closing: Slot, takes_one: bool) -> Values:
        if self.group.is_calendar_event:
            raise MisfitError("is open at one end, and an event needs both")
        if takes_one and not (self.group.slots.get("start") if reading.start else closing):
            raise MisfitError(f"is a range, but {self.group.name} takes one date")
        if not (opening if reading.start else closing):
            side = "a start" if reading.start else "an end"
            raise MisfitError(f"has {side}, which {self.group.name} cannot say")
        if reading.start:
            return self._side(reading, "start", opening)
        shared = {} if _has_day(closing) else self.group.slots.get("day", {})
        return self._side(reading, "end", shared | closing)

    def _side(
        self, reading: Reading, side: Side, slot: Slot, end: datetime | None = None
    ) -> Values:
        moment = reading.start_time if side == "start" else end or reading.end_time
        values = (
            self._timed(reading, side, slot, moment)
            if moment
            else self._whole_day(reading, side, slot)
        )
        if all_day := self.group.whole.get("all_day"):
            values[all_day] = moment is None
        return values

    def _whole_day(self, reading: Reading, side: Side, slot: Slot) -> Values:
        if not _has_day(slot):
            raise MisfitError(f"names a day, which {self.group.name} cannot say")
        field = slot.get("date") or slot["instant"]
        if self.group.is_calendar_event or (
            field.kind == "instant" and "all_day" in self.group.whole
        ):
            # A calendar's whole day runs to the next midnight.
            midnight = Output(exclusive_end=True, instants=field.kind == "instant")
            bound = midnight.values(reading)[side == "end"]
            assert bound is not None
            if isinstance(bound, datetime):
                return self._instant(bound, field, slot)
            return {field: bound.isoformat()}
        if field.kind == "instant" and self.group.is_event and "end" not in self.group.slots:
            raise MisfitError(f"has no time of day, which {field.name} needs")
        return {field: self._bound(reading, side, field)}

    def _timed(self, reading: Reading, side: Side, slot: Slot, moment: datetime) -> Values:
        first = reading.start_time or moment
        if "clock" in slot and "instant" not in slot:
            return self._clock(reading, side, slot, moment.astimezone(first.tzinfo))
        if not _has_day(slot):
            raise MisfitError(f"has a range of times, which {self.group.name} cannot say")
        field = slot.get("instant") or slot["date"]
        if field.kind == "date" and not isinstance(
            self._form(field).values(reading)[side == "end"], datetime
        ):
            raise MisfitError(f"has a time of day, which {field.name} cannot say")
        if self.group.is_event or moment not in (reading.start_time, reading.end_time):
            return self._instant(moment.astimezone(first.tzinfo), field, slot)
        return {field: self._bound(reading, side, field)}

    def _clock(self, reading: Reading, side: Side, slot: Slot, moment: datetime) -> Values:
        zone = slot.get("zone") or self.group.whole.get("zone")
        if not zone and self.repeats and moment.tzinfo != self.home:
            raise MisfitError(f"repeats in another time zone, which {self.group.name} cannot say")
        local, name = self._named(moment) if zone else (moment.astimezone(self.home), "")
        values: Values = {slot["clock"]: local.strftime(slot["clock"].form)}
        if day := slot.get("date"):
            values[day] = Output(format=day.form or self.output.format).text(local.date())
        elif side == "end" and reading.start_time:
            if reading.start_time.astimezone(local.tzinfo).date() != local.date():
                raise MisfitError(f"ends on a later day, which {self.group.name} cannot say")
        elif local.toordinal() != reading.run.now.day and any(
            step["op"] not in _CLOCK_OPS for step in reading.run.steps
        ):
            raise MisfitError(f"names a day, which {slot['clock'].name} cannot say")
        return values | ({zone: name} if zone else {})

    def _instant(self, moment: datetime, field: DateField, slot: Slot) -> Values:
        zone = slot.get("zone") or self.group.whole.get("zone")
        if zone is None:
            return {field: self._text(moment, field)}
        moment, name = self._named(moment)
        # Microsoft Graph, unlike Google, has no `date`, and takes a time with no offset.
        if self.group.is_calendar_event and "date" not in slot and "zone" in slot:
            moment = moment.replace(tzinfo=None)
        return {field: self._text(moment, field), zone: name}

    def _named(self, moment: datetime) -> tuple[datetime, str]:
        """The same instant in a zone that has an IANA name. A series must stay in its own."""
        for zone in (moment.tzinfo,) if self.repeats else (moment.tzinfo, self.home):
            if name := getattr(zone, "key", None):
                return moment.astimezone(zone), name
        hours, rest = divmod(moment.utcoffset() or timedelta(), timedelta(hours=1))
        if hours and not rest and -12 <= hours <= 14:
            return moment, f"Etc/GMT{-hours:+}"
        if self.repeats and (hours or rest):
            raise MisfitError("repeats in a zone with no name; set the convention timezone")
        return moment.astimezone(UTC), "UTC"

    def _zone_name(self, first: Reading) -> str:
        start = first.start_time or Output(instants=True).values(first)[0]
        assert isinstance(start, datetime)
        return self._named(start)[1]

    def _listed(self, readings: list[Reading], field: DateField) -> Values:
        if len(readings) > MAX_LISTED_DATES:
            raise MisfitError(f"has more than {MAX_LISTED_DATES} dates, too many for {field.name}")
        if any((each.start, each.start_time) != (each.end, each.end_time) for each in readings):
            raise MisfitError(f"has a range, but {field.name} takes single dates")
        if field.form == "date" and any(each.start_time for each in readings):
            raise MisfitError(f"has a time of day, which {field.name} cannot say")
        form = Output(format=self.output.format, instants=field.form == "date-time")
        return {field: [form.bounds(each)[0] for each in readings]}

    def _form(self, field: DateField) -> Output:
        return Output(
            format=field.form if field.kind == "date" and field.form else self.output.format,
            exclusive_end=self.output.exclusive_end if field.exclusive is None else field.exclusive,
            instants=field.kind == "instant" or self.output.instants,
        )

    def _bound(self, reading: Reading, side: Side, field: DateField) -> str | int:
        """One end of a filter, which may leave out the value that it is given."""
        form = self._form(field)
        value = form.values(reading)[side == "end"]
        assert value is not None
        if field.form == "millisecond" and isinstance(value, datetime):
            if side == "start":
                return _milliseconds(value) - bool(field.exclusive)
            # An end on the second before a boundary takes in all of that second.
            after = replace(form, exclusive_end=True).values(reading)[1]
            return _milliseconds(value) + 999 * (after != value)
        return self._text(
            just_before(value) if side == "start" and field.exclusive else value, field
        )

    def _text(self, value: date, field: DateField) -> str | int:
        if isinstance(value, datetime) and field.form in ("second", "millisecond"):
            return _milliseconds(value) // (1000 if field.form == "second" else 1)
        return value.isoformat() if self.group.is_calendar_event else self._form(field).text(value)


def _has_day(slot: Slot) -> bool:
    return "date" in slot or "instant" in slot


def _is_named_start(slot: Slot) -> bool:
    """ "startTime" says when something begins; "updatedSince" bounds a search."""
    return any(re.search("start|begin", field.name.lower()) for field in slot.values())


def _ends_now(reading: Reading) -> bool:
    now = reading.run.now
    if reading.end_time and reading.start_time != reading.end_time:
        last: Any = reading.run.steps[-1]
        return len(reading.run.steps) == 1 and last["op"] == "window" and last["n"] < 0
    return reading.end == date.fromordinal(now.day) and not reading.end_time


def _milliseconds(moment: datetime) -> int:
    return (moment - datetime(1970, 1, 1, tzinfo=UTC)) // timedelta(milliseconds=1)
