"""Run a program to its readings."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from itertools import islice
from typing import Any, Literal, get_args

from tles.engine import arithmetic, context, naming, ranges, series  # noqa: F401  (they register steps)
from tles.engine.civil import DAY, check_limits, to_date
from tles.engine.conventions import Conventions
from tles.engine.errors import ImpossibleError, LimitError, UnanswerableError
from tles.engine.moments import as_datetime, later
from tles.engine.recurrence import occurrences
from tles.engine.rfc5545 import rrule_text
from tles.engine.run import Key, Now, Run
from tles.engine.text import value_text
from tles.engine.values import Days, Moment, OpenDays, Series, Times, Value
from tles.limits import MAX_READINGS
from tles.program import ProgramError, Step, describe
from tles.program.names import Grain

Status = Literal[
    "resolved",
    "ambiguous",
    "several",
    "no_date",
    "impossible",
    "unanswerable",
    "failed",
    "fallback",
]

DEFAULT_OCCURRENCES = 100

_MAX_PASSES = 4 * MAX_READINGS
_DATED = (Days, OpenDays, Moment, Times, Series)
_UNKNOWN_TIME = ("", "day")
_GRAINS: dict[str, Grain] = {grain: grain for grain in get_args(Grain)}
_UNIT_GRAINS: dict[str, Grain] = {
    **_GRAINS,
    "iso_week": "week",
    "season": "month",
    "decade": "year",
    "century": "year",
}


@dataclass(frozen=True, slots=True)
class TraceStep:
    """One step as it ran. Its words are built only when asked for."""

    number: int
    step: Step
    value_before: Value
    value_after: Value

    @property
    def description(self) -> str:
        return describe(self.step)

    @property
    def before(self) -> str:
        return value_text(self.value_before)

    @property
    def after(self) -> str:
        return value_text(self.value_after)

    def to_dict(self) -> dict[str, Any]:
        return {
            "step": self.step,
            "description": self.description,
            "before": self.before,
            "after": self.after,
        }


@dataclass(slots=True)
class Reading:
    """One thing that the words can mean."""

    value: Value
    run: Run

    @property
    def start(self) -> date | None:
        return to_date(self.value.start) if isinstance(self.value, _DATED) else None

    @property
    def end(self) -> date | None:
        return to_date(self.value.end) if isinstance(self.value, _DATED) else None

    @property
    def start_time(self) -> datetime | None:
        """Zone-aware; None for whole days and for an open side."""
        value = self.value.first if isinstance(self.value, Series) else self.value
        return self._datetime(value.opens if isinstance(value, Times) else value)

    @property
    def end_time(self) -> datetime | None:
        value = self.value.last if isinstance(self.value, Series) else self.value
        if isinstance(value, Times):
            return self._datetime(value.closes and later(value.closes, -value.ends_day))
        return self._datetime(value)

    def _datetime(self, value: Value | None) -> datetime | None:
        if not isinstance(value, Moment) or value.spread:
            return None
        return as_datetime(value, value.zone or self.run.zone())

    @property
    def grain(self) -> Grain | None:
        """How finely the value is given; for a series, its first occurrence."""
        value = self.value
        return _grain(next(occurrences(value)) if isinstance(value, Series) else value)

    @property
    def rrule(self) -> str | None:
        """A recurrence as lines of RFC 5545, where that can say it."""
        return rrule_text(self.value, self.run.zone()) if isinstance(self.value, Series) else None

    def occurrences(self, limit: int = DEFAULT_OCCURRENCES) -> list["Reading"]:
        """The first values of a series. Any other date is its own only occurrence."""
        if limit < 0:
            raise ValueError(f"limit must not be negative; found {limit}")
        if not isinstance(self.value, Series):
            return [self][:limit] if isinstance(self.value, _DATED) else []
        found = []
        # An endless series stops where the calendar or a country's holidays do.
        with suppress(LimitError):
            for value in islice(occurrences(self.value), limit):
                check_limits(value.end)
                found.append(Reading(value, self.run))
        return found

    @property
    def answer(self) -> str:
        return value_text(self.value)

    @property
    def in_words(self) -> str:
        return value_text(self.value, in_words=True)

    @property
    def reason(self) -> str:
        reasons = "; ".join(dict.fromkeys(reason for _, reason in self.run.forks.values()))
        return reasons or "the only reading"

    @property
    def decided_by(self) -> tuple[str, ...]:
        """The conventions that choose between this reading and others."""
        return tuple(dict.fromkeys(name for name, _ in self.run.forks if name))

    @property
    def needs_the_time(self) -> bool:
        """Whether the day is only the likeliest, because the time of day is not known."""
        return _UNKNOWN_TIME in self.run.forks

    @property
    def steps(self) -> tuple[TraceStep, ...]:
        return trace(self.run)

    def bounds_dict(self) -> dict[str, Any]:
        """The bounds and the answer, as JSON data."""
        start, end, opens, closes = self.start, self.end, self.start_time, self.end_time
        return {
            "start": start and start.isoformat(),
            "end": end and end.isoformat(),
            "start_time": opens and opens.isoformat(),
            "end_time": closes and closes.isoformat(),
            "answer": self.answer,
        }

    def to_dict(self) -> dict[str, Any]:
        return {**self.bounds_dict(), "reason": self.reason}

    def __repr__(self) -> str:
        return f"Reading({self.answer!r}, reason={self.reason!r})"


def _grain(value: Value) -> Grain | None:
    if isinstance(value, Times):
        grains = {bound.grain for bound in (value.opens, value.closes) if bound}
        return next(grain for grain in reversed(_GRAINS.values()) if grain in grains)
    if isinstance(value, Moment):
        return "day" if value.spread else value.grain
    if isinstance(value, Days):
        return _UNIT_GRAINS.get(value.unit, "day")
    return "day" if isinstance(value, OpenDays) else None


@dataclass(slots=True)
class Refusal:
    """Why a pass gave no value."""

    status: Status
    message: str
    run: Run


def trace(run: Run) -> tuple[TraceStep, ...]:
    """The steps that ran, which are all of them unless one was refused."""
    values = run.values
    return tuple(
        TraceStep(number, step, values[step.get("of", number - 1)], values[number])
        for number, step in enumerate(run.steps[: len(values) - 1], 1)
    )


def one_pass(
    steps: Sequence[Step], now: Now, conventions: Conventions, choices: dict[Key, int]
) -> Reading | Refusal:
    run = Run(steps, now, conventions, choices)
    try:
        value = run.advance(steps)
    except ImpossibleError as error:
        return Refusal("impossible", str(error), run)
    except UnanswerableError as error:
        return Refusal("unanswerable", str(error), run)
    except (LimitError, ProgramError) as error:
        return Refusal("failed", f"step {run.number} ({steps[run.number - 1]['op']}): {error}", run)
    if type(value) is Moment and value.spread and value.start != value.end:
        value = _likeliest_day(run, value)
    return Reading(value, run)


def _likeliest_day(run: Run, moment: Moment) -> Moment:
    """A partly known time that crosses midnight has one reading for each day."""
    end = moment.wall + moment.spread
    options = []
    for day in range(moment.start, min(moment.end + 1, moment.start + MAX_READINGS)):
        first, last = max(moment.wall, day * DAY), min(end, (day + 1) * DAY)
        piece = Moment(
            first, moment.origin, moment.zone, moment.offset, moment.zone_name, last - first
        )
        options.append((piece, "the time of day is not known, and it may fall on this day"))
    options.sort(key=lambda option: -option[0].spread)
    return run.choose(_UNKNOWN_TIME, options)


def _same(first: Value, second: Value) -> bool:
    if isinstance(first, Days) and isinstance(second, Days):
        return first.start == second.start and first.end == second.end
    return first == second


def other_readings(first: Reading | Refusal) -> Iterator[Reading]:
    """The distinct readings that other choices give, fewest departures first."""
    origin = first.run
    seen = [first.value] if isinstance(first, Reading) else []
    queue, passes = [origin], 0
    for run in queue:
        keys = list(run.forks)
        # Depart only after the last departure, so that no set of choices is tried twice.
        since = max((index + 1 for index, key in enumerate(keys) if key in run.choices), default=0)
        for key in keys[since:]:
            for option in range(1, run.forks[key][0]):
                passes += 1
                if passes > _MAX_PASSES or len(seen) == MAX_READINGS:
                    return
                choices = {**run.choices, key: option}
                other = one_pass(origin.steps, origin.now, origin.conventions, choices)
                queue.append(other.run)
                if isinstance(other, Reading) and not any(_same(other.value, v) for v in seen):
                    seen.append(other.value)
                    yield other


def preferred(steps: Sequence[Step], now: Now, conventions: Conventions) -> Reading | Refusal:
    """The reading that the conventions prefer among those that exist."""
    first = one_pass(steps, now, conventions, {})
    return instead_of(first) if type(first) is Refusal else first


def instead_of(refusal: Refusal) -> Reading | Refusal:
    """Friday 5/12 can be a Friday in only one of the two orders."""
    if refusal.status == "impossible" and refusal.run.forks:
        return next(other_readings(refusal), refusal)
    return refusal
