"""Run a program to its readings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta, timezone
from typing import Any, Literal

from tles.engine import arithmetic, naming  # noqa: F401  (they register their operations)
from tles.engine.civil import DAY, to_date
from tles.engine.conventions import Conventions
from tles.engine.errors import ImpossibleError, LimitError, UnanswerableError
from tles.engine.run import Key, Now, Run
from tles.engine.text import value_text
from tles.engine.values import Days, Moment, OpenDays, Value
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

_MAX_PASSES = 4 * MAX_READINGS
_DATED = (Days, OpenDays, Moment)
_UNKNOWN_TIME = ("", "day")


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
        value = self.value
        if type(value) is not Moment or value.spread or self.start is None:
            return None
        zone = (
            self.run.conventions.zone()
            if value.offset is None
            else timezone(timedelta(seconds=value.offset))
        )
        return datetime.min.replace(tzinfo=zone) + timedelta(seconds=value.wall - DAY)

    @property
    def end_time(self) -> datetime | None:
        return self.start_time

    @property
    def grain(self) -> Grain | None:
        if type(self.value) is Moment:
            return self.value.grain
        return "day" if isinstance(self.value, _DATED) else None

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

    def to_dict(self) -> dict[str, Any]:
        start, end = self.start, self.end
        return {
            "start": start and start.isoformat(),
            "end": end and end.isoformat(),
            "answer": self.answer,
            "reason": self.reason,
        }

    def __repr__(self) -> str:
        return f"Reading({self.answer!r}, reason={self.reason!r})"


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
        value = run.advance(len(steps))
    except ImpossibleError as error:
        return Refusal("impossible", str(error), run)
    except UnanswerableError as error:
        return Refusal("unanswerable", str(error), run)
    except (LimitError, ProgramError) as error:
        return Refusal("failed", f"step {run.number} ({steps[run.number - 1]['op']}): {error}", run)
    if type(value) is Moment and value.start != value.end:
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
    if isinstance(first, Refusal) and first.status == "impossible" and first.run.forks:
        # "Friday 5/12" can be a Friday in only one of the two orders.
        return next(other_readings(first), first)
    return first
