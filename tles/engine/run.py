"""One pass over a program.

Where the words leave a choice, a step asks `Run.choose`. The first pass takes what the conventions
prefer; the other readings come from passes that replay it with other choices.
"""

from collections.abc import Callable, Sequence
from datetime import tzinfo
from typing import Any, TypeVar

from tles.engine.civil import DAY, FIRST_DAY, LAST_DAY, check_limits
from tles.engine.conventions import Conventions
from tles.engine.errors import LimitError
from tles.engine.reference import Anchor, Now, zone_label
from tles.engine.values import KIND_NAMES, Dated, Days, Moment, Rule, Series, Times, Value
from tles.limits import MAX_OCCURRENCES
from tles.program import ProgramError, Step, references

__all__ = ["OPERATIONS", "Key", "Now", "Run", "operation"]

Option = TypeVar("Option")
Operation = TypeVar("Operation", bound=Callable[["Run", Any, Value], Value])
# The convention that decides a choice ("" if none does), and what sets it apart from its like.
Key = tuple[str, object]

_LAST_WALL = LAST_DAY * DAY
_CLOCK_STEPS = ("time", "times", "daypart")
_MOST_WORK = 3 * MAX_OCCURRENCES
_WORK_OF_A_RULE = 1000

OPERATIONS: dict[str, Callable[["Run", Any, Value], Value]] = {}


def operation(op: str) -> Callable[[Operation], Operation]:
    def register(function: Operation) -> Operation:
        OPERATIONS[op] = function
        return function

    return register


class Run:
    # Most passes leave these as they are, so they cost nothing to set up.
    surely_ambiguous = False
    # Results whose year the words left open.
    yearless: tuple[int, ...] = ()
    anchor: Anchor | None = None

    def __init__(
        self, steps: Sequence[Step], now: Now, conventions: Conventions, choices: dict[Key, int]
    ) -> None:
        self.steps = steps
        self.now = now
        self.conventions = conventions
        self.choices = choices
        self.reference = reference = Days(now.day, now.day)
        self.values: list[Value] = [reference]
        # Each choice met: how many options it had, and the reason for the one taken.
        self.forks: dict[Key, tuple[int, str]] = {}

    def advance(self, steps: Sequence[Step]) -> Value:
        """Run these, which are the steps that come next."""
        values = self.values
        value = values[-1]
        for step in steps:
            if "of" in step:
                value = values[step["of"]]
            value = OPERATIONS[step["op"]](self, step, value)
            if type(value) is Days:
                if value.start < FIRST_DAY or value.end > LAST_DAY:
                    self._check(value)
            elif type(value) is not Moment or value.spread or not 0 < value.wall < _LAST_WALL:
                self._check(value)
            values.append(value)
        return value

    def _check(self, value: Value) -> None:
        if isinstance(value, Dated | Series):
            check_limits(value.start)
            check_limits(value.end)
        if isinstance(value, Series):
            self._check_work(value)

    def _check_work(self, latest: Series) -> None:
        """Each step on a series goes through its dates again, and searches its recurrences."""
        work = sum(
            max(part.count or 0, _WORK_OF_A_RULE) if type(part) is Rule else 1
            for value in (*self.values, latest)
            if type(value) is Series
            for part in value.parts
        )
        if work > _MOST_WORK:
            raise LimitError(f"the steps go through more than a limit of {_MOST_WORK:,} dates")

    def trial(self, value: Value, stop: int) -> Days:
        """The days that the steps up to `stop` would give, if this step gave `value`."""
        trial = Run(self.steps, self.now, self.conventions, self.choices)
        trial.reference, trial.anchor = self.reference, self.anchor
        trial.values = [*self.values, value]
        return trial.days(trial.advance(self.steps[self.number : stop]))

    def choose(
        self, key: Key, options: Sequence[tuple[Option, str]], differ: bool = False
    ) -> Option:
        """One of `options`, each with its reason, the preferred first."""
        if len(options) == 1:
            return options[0][0]
        if differ:
            self.note_difference(len(self.values))
        taken, reason = options[min(self.choices.get(key, 0), len(options) - 1)]
        self.forks[key] = (len(options), reason)
        return taken

    def either(
        self,
        key: Key,
        first_preferred: bool,
        first_reason: str,
        second_reason: str,
        differ: bool = False,
    ) -> bool:
        """Whether this pass takes the first of two readings.

        `differ` says that both exist and are not the same, here and in `choose`.
        """
        if differ:
            self.note_difference(len(self.values))
        first = first_preferred != bool(self.choices.get(key))
        self.forks[key] = (2, first_reason if first else second_reason)
        return first

    def note_difference(self, number: int) -> None:
        """Two readings differ after step `number`. If both must last, that saves a replay."""
        steps = self.steps
        last = steps[-1]
        if last["op"] in _CLOCK_STEPS:
            # A time keeps two days apart, unless the clocks skip it on one of them.
            if "zone" in last or self.now.zone or self.conventions.timezone or self.anchor:
                return
            if "of" not in last and number == len(steps) - 1:
                number += steps[-2]["op"] not in _CLOCK_STEPS
        # A series may be empty in one reading, and the calendar may end before the other.
        if number == len(steps) and type(self.values[-1]) is not Series:
            self.surely_ambiguous |= self.now.day < LAST_DAY - 800

    @property
    def number(self) -> int:
        """The number of the step being run."""
        return len(self.values)

    @property
    def following(self) -> Step | None:
        """The next step, if it works on the result of this one."""
        if len(self.values) < len(self.steps) and "of" not in (
            step := self.steps[len(self.values)]
        ):
            return step
        return None

    def source(self, number: int) -> Value:
        """The value that step `number` was given."""
        return self.values[self.steps[number - 1].get("of", number - 1)]

    @property
    def home(self) -> tuple[tzinfo | None, str]:
        """The zone of a time that names none, with its name, if the caller gave one."""
        if self.conventions.timezone:
            return self.conventions.zone(), self.conventions.timezone
        return (self.now.zone, zone_label(self.now.zone)) if self.now.zone else (None, "")

    def zone(self) -> tzinfo:
        return self.home[0] or self.conventions.zone()

    def days(self, value: Value) -> Days:
        """The value as closed days, for a step that needs them."""
        if type(value) is Days:
            return value
        if type(value) is Series and value.how == "split":
            return self.days(value.first)
        if isinstance(value, (Moment, Times)):
            # "After 9pm on Friday" is on Friday.
            bounds = [day for day in (value.start, value.end) if day is not None]
            return Days(bounds[0], bounds[-1], "range" if bounds[0] != bounds[-1] else "day")
        raise self.misfit(value, "a date")

    def scope(self, value: Value) -> Days:
        """Where a step that names a date starts from: after a duration, the reference date."""
        if isinstance(value, (Days, Moment, Times)):
            return self.days(value)
        if type(value) is Series and not self._is_used_later(value):
            raise self.misfit(value, "a date")
        return self.reference

    def _is_used_later(self, value: Value) -> bool:
        return any(
            index < self.number and self.values[index] is value
            for step in self.steps[self.number :]
            for index in references(step)
        )

    def moment(self, value: Value) -> Moment:
        """The value as a time. A bare day is any time on that day."""
        if type(value) is Moment:
            return value
        if value is self.reference and self.now.moment is not None:
            return self.now.moment
        if type(value) is Times and (bound := value.opens or value.closes):
            return bound
        days = self.days(value)
        return Moment(days.start * DAY, days.start, spread=(days.end - days.start + 1) * DAY)

    def misfit(self, value: Value, expected: str) -> ProgramError:
        return ProgramError(f"it needs {expected}, but is given {KIND_NAMES[type(value)]}")
