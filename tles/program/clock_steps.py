"""The steps for times of day. Each docstring is the step's line in prompts and docs."""

from typing import Annotated, Literal, NotRequired

from annotated_types import Interval

from tles.program.definition import Chained, Name, defines
from tles.program.names import DayPartName, Half
from tles.program.wording import unit_name

# Milliseconds reach past the year 9999 within this.
Stamp = Annotated[int | float, Interval(ge=-(10**15), le=10**15)]


class Time(Chained):
    """A time of day as written ("5pm", "17:30", or "same" for the present one) on each day before
    it, in a `zone` if one is stated. `half` is the likelier when neither am nor pm is said."""

    op: Literal["time"]
    at: Name
    zone: NotRequired[Name]
    half: NotRequired[Half]
    label: NotRequired[Name]


@defines(
    "tomorrow at 5pm",
    {"op": "shift", "n": 1, "unit": "day"},
    {"op": "time", "at": "5pm"},
    group="clock",
)
def _time(step: Time) -> str:
    if step["at"] == "same":
        return "Keep the same time of day"
    return f"Set the time to {step['at']}" + (f" in {step['zone']}" if "zone" in step else "")


class Times(Chained):
    """A clock range as written ("2-4pm", "23:00-03:00") on each day before it."""

    op: Literal["times"]
    within: Name
    zone: NotRequired[Name]
    half: NotRequired[Half]


@defines(
    "Friday 2-4pm",
    {"op": "weekday", "weekday": "friday"},
    {"op": "times", "within": "2-4pm"},
    group="clock",
)
def _times(step: Times) -> str:
    return f"Take the hours {step['within']}" + (f" in {step['zone']}" if "zone" in step else "")


class DayPart(Chained):
    """A part of each day before it. A time after it takes am or pm from it."""

    op: Literal["daypart"]
    part: DayPartName


@defines(
    "tomorrow evening",
    {"op": "shift", "n": 1, "unit": "day"},
    {"op": "daypart", "part": "evening"},
    group="clock",
)
def _daypart(step: DayPart) -> str:
    return f"Take its {unit_name(step['part'])}"


class Epoch(Chained):
    """The instant n seconds, or milliseconds, after the start of 1970 in UTC."""

    op: Literal["epoch"]
    n: Stamp
    unit: NotRequired[Literal["second", "millisecond"]]


@defines("Unix time 1700000000", {"op": "epoch", "n": 1700000000}, group="clock")
def _epoch(step: Epoch) -> str:
    return f"Go to Unix time {step['n']}, in {step.get('unit', 'second')}s"


ClockStep = Time | Times | DayPart | Epoch
