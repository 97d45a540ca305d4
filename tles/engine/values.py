"""The kinds of value that steps pass along."""

from dataclasses import dataclass, field
from datetime import tzinfo
from fractions import Fraction

from tles.engine.civil import DAY
from tles.program.names import Grain


@dataclass(slots=True)
class Days:
    """One day or an inclusive range of days (see `civil`). `unit` names the period it fills."""

    start: int
    end: int
    unit: str = "day"
    fiscal: bool = False


@dataclass(slots=True)
class OpenDays:
    """A range that lacks one of its bounds."""

    start: int | None
    end: int | None


@dataclass(slots=True)
class Moment:
    """A wall-clock time, in seconds since day 0.

    With a `spread`, it is any instant from `wall` up to, not including, that many seconds later.
    `origin` is the day of the first time in its chain, for answers such as "+1 day".
    """

    wall: int
    origin: int
    zone: tzinfo | None = None
    offset: int | None = None
    zone_name: str = ""
    spread: int = 0
    microseconds: int = 0
    # How finely the words gave it; two times that differ only in that are the same.
    grain: Grain = field(default="second", compare=False)

    @property
    def start(self) -> int:
        return self.wall // DAY

    @property
    def end(self) -> int:
        return (self.wall + max(self.spread - 1, 0)) // DAY


@dataclass(slots=True)
class Length:
    """A duration. Months stay apart from seconds, since their length varies."""

    months: int
    seconds: Fraction
    # A stated "2 days" keeps the wall-clock time across a DST change; "48 hours" does not.
    in_days: bool = False


@dataclass(slots=True)
class Amount:
    """A whole number of some unit."""

    number: int
    unit: str


@dataclass(slots=True)
class Names:
    """Labels that a comparison kept, or the values of a field."""

    names: tuple[str | int, ...]


@dataclass(slots=True)
class Schedule:
    """Meeting starts and each person's free stretches, in seconds since midnight."""

    starts: tuple[int, ...]
    length: int
    within: tuple[int, int]
    free: tuple[tuple[str, tuple[tuple[int, int], ...]], ...]


Value = Days | OpenDays | Moment | Length | Amount | Names | Schedule

KIND_NAMES: dict[type, str] = {
    Days: "a date",
    OpenDays: "an open range",
    Moment: "a time",
    Length: "a duration",
    Amount: "a number",
    Names: "a list of names",
    Schedule: "a list of slots",
}
