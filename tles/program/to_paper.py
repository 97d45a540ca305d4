"""Steps in the paper's form, where that gives the preferred reading on every reference date."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from itertools import zip_longest
from typing import Any

from tles.program import Program
from tles.program.names import MONTH_NUMBER, MONTHS, WEEKDAY_NUMBER, WEEKDAYS

_MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}
_IN_MARKERS = {"half": ("quarter", 2), "decade": ("year", 10), "century": ("year", 100)}
_MAY_FORK = ("month", "weekday", "nth", "window")
_WEEK_BOUNDS = {"week": (0, 6), "iso_week": (0, 6), "workweek": (0, 4), "weekend": (5, 6)}


class _InexpressibleError(Exception):
    pass


def _require(condition: object) -> None:
    if not condition:
        raise _InexpressibleError


@dataclass(frozen=True, slots=True)
class _Day:
    """The paper's four parts, in the order in which they apply."""

    reference: str | None = None
    delay: tuple[str, int, str] | None = None
    month: tuple[str, str] | None = None
    weeks: int = 0
    weekday: int | None = None

    @property
    def ends_with_delay(self) -> bool:
        return self.month is None and self.weekday is None and not self.weeks

    def form(self) -> dict[str, Any]:
        parts: dict[str, Any] = {"reference_date": self.reference} if self.reference else {}
        if delay := self.delay or (("day", 0, "NONE") if self == _Day() else None):
            parts["date_delay"] = dict(zip(("marker", "delay", "START_OR_END"), delay, strict=True))
        if self.month:
            parts["specific_month"] = {"month": self.month[0], "START_OR_END": self.month[1]}
        if self.weeks or self.weekday is not None:
            named = {} if self.weekday is None else {"weekday": WEEKDAYS[self.weekday]}
            parts["additional_week_delay"] = named | {"week_delay": self.weeks}
        return parts


@dataclass(frozen=True, slots=True)
class _Span:
    start: _Day
    end: _Day
    unit: str = "range"


def _one(day: _Day) -> _Span:
    return _Span(day, day, "day")


_REFERENCE = _one(_Day())


def to_paper(program: Program, options: Mapping[str, Any] | None = None) -> dict[str, Any] | None:
    """None where the paper's form cannot say the same.

    That form knows no conventions, so the answer depends on `options`, which are those that differ
    from the defaults (`Conventions.options()`).
    """
    if not program["steps"] or "answer" in program:
        return None
    values, open_choice = [_REFERENCE], False
    try:
        for step, following in zip_longest(program["steps"], program["steps"][1:]):
            value = values[step.get("of", -1)]
            _require("lean" not in step and not step.get("about"))
            if step["op"] == "month" and step.get("when") == "this" and value is _REFERENCE:
                # By itself, "this January" may be next year's.
                at_an_edge = following and following["op"] == "edge" and "of" not in following
                _require(bool(step.get("keep_day") or at_an_edge))
            # A range can run backwards, which stops later steps or brings in another reading.
            _require(step["op"] != "range" or (step is program["steps"][-1] and not open_choice))
            open_choice |= value is _REFERENCE and step["op"] in _MAY_FORK
            values.append(_Rewriter(step, value, options or {}).apply(values))
    except _InexpressibleError:
        return None
    last = values[-1]
    if last.start == last.end:
        return last.start.form()
    return {"start_date": last.start.form(), "end_date": last.end.form()}


def _shifted(day: _Day, n: int, unit: str) -> _Day:
    unit, size = _IN_MARKERS.get(unit, (unit, 1))
    _require(unit in ("day", "week", *_MONTHS_IN))
    if n == 0:
        return day
    if day.ends_with_delay and day.delay is None:
        return replace(day, delay=(unit, n * size, "NONE"))
    _require(unit not in _MONTHS_IN)
    days = n * 7 if unit == "week" else n
    if day.ends_with_delay and day.delay and day.delay[0] == "day":
        return replace(day, delay=("day", day.delay[1] + days, "NONE"))
    weeks, weekday = divmod(days + (day.weekday or 0), 7)
    _require(day.weekday is not None or not weekday)
    return replace(day, weeks=day.weeks + weeks, weekday=None if day.weekday is None else weekday)


def _months(day: _Day, first: int, last: int, unit: str) -> _Span:
    """From the start of one month of the day's year to the end of another."""
    _require(day.ends_with_delay)
    if day.delay and day.delay[0] == "year":
        day = replace(day, delay=("year", day.delay[1], "NONE") if day.delay[1] else None)
    start, end = (MONTHS[first - 1], "START"), (MONTHS[last - 1], "END")
    return _Span(replace(day, month=start), replace(day, month=end), unit)


@dataclass(frozen=True, slots=True)
class _Rewriter:
    """One step applied to a value that is known only in the paper's terms."""

    step: Mapping[str, Any]
    value: _Span
    options: Mapping[str, Any]

    def apply(self, values: list[_Span]) -> _Span:
        step, value = self.step, self.value
        match step["op"]:
            case "shift":
                return _one(_shifted(self._day(), step["n"], step.get("unit", "")))
            case "period":
                _require("when" not in step)
                rolling = self.options.get("last_period") == "rolling" and "basis" not in step
                _require(not (rolling and value is _REFERENCE and step.get("n") == -1))
                return self._period(step["unit"], step.get("n", 0))
            case "to_date":
                _require(step["unit"] != "weekend")
                return _Span(self._period(step["unit"], 0).start, self._day())
            case "edge":
                return _one(value.start if step["edge"] == "start" else value.end)
            case "range":
                return _Span(values[step["start"]].start, values[step["end"]].end)
            case "year":
                _require("basis" not in step or not self._fiscal())
                return _Span(self._absolute("january", 1), self._absolute("december", 31), "year")
            case "date":
                _require(not step.keys() & {"pair", "weekday", "at"} and "year" in step)
                return _one(self._absolute(step["month"], step.get("day", 1)))
            case "month":
                return self._month()
            case "weekday":
                return self._weekday()
            case "nth":
                return self._nth()
            case "window":
                return self._window()
        raise _InexpressibleError

    def _day(self) -> _Day:
        _require(self.value.unit == "day")
        return self.value.start

    def _fiscal(self) -> bool:
        is_set = self.options.keys() & {"fiscal_start_month", "fiscal_calendar"}
        return bool(is_set) and self.step.get("basis") != "calendar"

    def _require_current(self) -> None:
        """The step takes the occurrence in the value's own week or year."""
        when, prefer = self.step.get("when"), self.options.get("prefer")
        _require(when == "this" or (when is None and not (prefer and self.value is _REFERENCE)))

    def _absolute(self, month: str, day: int) -> _Day:
        year, era = self.step["year"], self.step.get("era")
        _require(era == "AD" or (era is None and year >= 100))
        try:
            return _Day(date(year, MONTH_NUMBER[month], day).isoformat())
        except ValueError:
            raise _InexpressibleError from None

    def _period(self, unit: str, n: int) -> _Span:
        day = self._day()
        if unit == "day":
            return _one(_shifted(day, n, unit))
        if unit in _WEEK_BOUNDS:
            # Where weeks start on another day, the weekend may be another too.
            _require(unit == "iso_week" or "week_start" not in self.options)
            nearest = n == 1 and "next_weekday" not in self.options
            _require(unit != "weekend" or (self.value is _REFERENCE and not nearest))
            first, last = (replace(day, weeks=day.weeks + n, weekday=w) for w in _WEEK_BOUNDS[unit])
            return _Span(first, last, "week" if unit.endswith("week") else "range")
        _require(unit in _MONTHS_IN and day.ends_with_delay)
        _require(not self._fiscal() or (unit == "month" and "fiscal_calendar" not in self.options))
        if day.delay:
            marker, delay, side = day.delay
            _require(marker in _MONTHS_IN and (side == "NONE" or marker == unit))
            periods, rest = divmod(delay * _MONTHS_IN[marker], _MONTHS_IN[unit])
            _require(not rest)
            n += periods
        start, end = (replace(day, delay=(unit, n, side)) for side in ("START", "END"))
        return _Span(start, end, unit)

    def _month(self) -> _Span:
        self._require_current()
        _require(self.value.unit in ("day", *_MONTHS_IN))
        if self.step.get("keep_day"):
            _require(self._day().ends_with_delay)
            return _one(replace(self._day(), month=(self.step["month"], "NONE")))
        number = MONTH_NUMBER[self.step["month"]]
        return _months(self.value.start, number, number, "month")

    def _weekday(self) -> _Span:
        day, when = self.value.start, self.step.get("when")
        monday_weeks = self.value.unit == "day" and "week_start" not in self.options
        _require(monday_weeks or self.value.unit == "week")
        weeks = 0
        if self.value is _REFERENCE and when in ("next", "last"):
            _require(self.options.get("next_weekday") == "adjacent_week")
            weeks = 1 if when == "next" else -1
        else:
            self._require_current()
            _require(self.value is not _REFERENCE or self.options.get("prefer") != "future")
        weekday = WEEKDAY_NUMBER[self.step["weekday"]]
        return _one(replace(day, weeks=day.weeks + weeks, weekday=weekday))

    def _nth(self) -> _Span:
        unit, n, value = self.step.get("unit"), self.step["n"], self.value
        _require("count" not in self.step and "when" not in self.step)
        if unit == "day" and abs(n) == 1 and value.unit in ("week", *_MONTHS_IN):
            return _one(value.start if n == 1 else value.end)
        self._require_current()
        size = {"month": 1, "quarter": 3, "half": 6}.get(unit or "", 0)
        _require(size and abs(n) * size <= 12 and value.unit in ("day", "year"))
        _require(not self._fiscal())
        last = n * size if n > 0 else 12 + (n + 1) * size
        return _months(value.start, last - size + 1, last, "range")

    def _window(self) -> _Span:
        n, unit, day = self.step["n"], self.step["unit"], self._day()
        _require(unit in ("day", "week") and not self.step.get("complete"))
        direction, days = (1 if n > 0 else -1), n * (7 if unit == "week" else 1)
        skip = direction * (self.value is _REFERENCE and "include_today" in self.options)
        near, far = (_shifted(day, by, "day") for by in (skip, skip + days - direction))
        return _Span(near, far) if n > 0 else _Span(far, near)
