"""The kinds of value that steps pass along."""

from dataclasses import dataclass, field
from datetime import tzinfo
from fractions import Fraction
from typing import NamedTuple

from tles.engine.civil import DAY
from tles.engine.conventions import Conventions
from tles.program.names import Grain


@dataclass(slots=True)
class Days:
    """One day or an inclusive range of days (see `civil`). `unit` names the period it fills."""

    start: int
    end: int
    unit: str = "day"
    fiscal: bool = False
    # A holiday's name, so that it can be found in another year.
    feast: str = ""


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
    origin: int = field(compare=False)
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
class Times:
    """A clock range; None is an open side. One that closes at midnight ends on the day before."""

    opens: Moment | None
    closes: Moment | None
    # The part of the day that it is, if any.
    part: str = ""
    # It closes because its last day is over, and not at a stated time.
    ends_day: bool = False

    @property
    def start(self) -> int | None:
        return None if self.opens is None else self.opens.start

    @property
    def end(self) -> int | None:
        if self.closes is None:
            return None
        day = (self.closes.wall - 1) // DAY
        return day if self.opens is None else max(day, self.opens.start)


Dated = Days | OpenDays | Moment | Times


class Hours(NamedTuple):
    """A time, or with a `length` a clock range, that is on no day yet.

    `start` is in seconds from midnight, and passes a day for a night's small hours.
    """

    start: int
    length: int | None
    zone: tzinfo | None
    zone_name: str
    part: str
    grain: Grain
    microseconds: int = 0


class Pattern(NamedTuple):
    """Which days match; an empty field allows all. Monday is 0 and January 1."""

    weekdays: tuple[int, ...] = ()
    days: tuple[int, ...] = ()
    year_days: tuple[int, ...] = ()
    months: tuple[int, ...] = ()


class Skip(NamedTuple):
    """The days that a rule leaves out."""

    weekdays: frozenset[int] = frozenset()
    months: frozenset[int] = frozenset()
    non_business: bool = False
    days: tuple[tuple[int, int], ...] = ()
    feasts: tuple[str, ...] = ()
    rules: tuple["Rule", ...] = ()


@dataclass(frozen=True, slots=True)
class Rule:
    """A recurrence: in every nth `unit`, the `nth` of the days that match; see `recurrence`."""

    conventions: Conventions
    unit: str
    # Its bounds as days, and as times where those are known.
    first: int
    last: int | None
    since: Moment | None
    until: Moment | None
    words: str
    n: int = 1
    pattern: Pattern = field(default=Pattern())
    business: bool = False
    nth: tuple[int, ...] = ()
    fiscal: bool = False
    count: int | None = None
    # Each day is moved by these, as a count and a unit, and then may be skipped.
    moves: tuple[tuple[int, str], ...] = ()
    skip: Skip = field(default=Skip())
    hours: Hours | None = None
    # Seconds between occurrences: on the clock within `hours`, else elapsed from `since`.
    step: int = 0
    # How long each occurrence is: a count and a unit of days or more, or seconds.
    span: tuple[int, str] = (1, "day")
    lasts: int = 0

    @property
    def is_elapsed(self) -> bool:
        return self.step > 0 and self.hours is None

    @property
    def is_months(self) -> bool:
        """Whether each occurrence is one calendar month."""
        return self.span == (1, "month") and self.pattern.days == (1,) and not self.moves


@dataclass(slots=True)
class Series:
    """Several dates as one value. `how` is and, or, versus, repeat or split.

    It reaches from the start of `first` to the end of `last`, which is None if it is endless. For
    a split, both are the whole period.
    """

    how: str
    parts: tuple[Dated | Rule, ...]
    first: Dated
    last: Dated | None
    words: str = ""

    @property
    def start(self) -> int | None:
        return self.first.start

    @property
    def end(self) -> int | None:
        return None if self.last is None else self.last.end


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


Value = Dated | Series | Length | Amount | Names | Schedule

KIND_NAMES: dict[type, str] = {
    Days: "a date",
    OpenDays: "an open range",
    Moment: "a time",
    Times: "a clock range",
    Series: "a series",
    Length: "a duration",
    Amount: "a number",
    Names: "a list of names",
    Schedule: "a list of slots",
}
