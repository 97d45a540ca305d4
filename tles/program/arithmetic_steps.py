"""The steps that word problems add. Each docstring is the step's line in prompts and docs."""

from typing import Annotated, Literal, NotRequired

from annotated_types import Interval, Len, MaxLen
from typing_extensions import TypedDict

from tles.limits import MAX_COUNT
from tles.program.definition import Chained, Name, Positive, Ref, Refs, defines
from tles.program.names import CountUnit
from tles.program.wording import counted, result_name, unit_name

Quantity = Annotated[int | float, Interval(ge=0, le=MAX_COUNT)]
Whole = Annotated[int, Interval(ge=0, le=MAX_COUNT)]
Stretches = Annotated[list[Name], MaxLen(24)]
MinutesInDay = Annotated[int, Interval(ge=1, le=1440)]

DURATION_FIELDS = ("years", "months", "weeks", "days", "hours", "minutes", "seconds")


class Duration(Chained):
    """A length of time."""

    op: Literal["duration"]
    years: NotRequired[Whole]
    months: NotRequired[Whole]
    weeks: NotRequired[Quantity]
    days: NotRequired[Quantity]
    hours: NotRequired[Quantity]
    minutes: NotRequired[Quantity]
    seconds: NotRequired[Quantity]
    label: NotRequired[Name]


@defines("2 hours 5 minutes", {"op": "duration", "hours": 2, "minutes": 5}, group="arithmetic")
def _duration(step: Duration) -> str:
    parts = [
        counted(amount, field[:-1])
        for field in DURATION_FIELDS
        if isinstance(amount := step.get(field), int | float) and amount
    ]
    return f"A duration of {' '.join(parts) or 'nothing'}"


class Total(Chained):
    """The sum or mean of the durations listed in `items`; by default, of all that no step has used
    yet."""

    op: Literal["total"]
    how: Literal["sum", "mean"]
    items: NotRequired[Refs]


@defines(
    "the average of 40 minutes and 1 hour",
    {"op": "duration", "minutes": 40},
    {"op": "duration", "hours": 1},
    {"op": "total", "how": "mean"},
    group="arithmetic",
)
def _total(step: Total) -> str:
    return "Add up the durations" if step["how"] == "sum" else "Average the durations"


class Scale(Chained):
    """The duration before it, multiplied by `times` and divided by `per`."""

    op: Literal["scale"]
    times: Quantity
    per: NotRequired[Quantity]


@defines(
    "4 pages take 10 minutes; how long for 9?",
    {"op": "duration", "minutes": 10},
    {"op": "scale", "times": 9, "per": 4},
    group="arithmetic",
)
def _scale(step: Scale) -> str:
    per = step.get("per", 1)
    return f"Multiply by {step['times']:g}" + (f" and divide by {per:g}" if per != 1 else "")


class Diff(Chained):
    """The time from result `start` to result `end`: exact, or in whole units. If the end comes
    first, `negative` can drop the sign or put the end on the next day."""

    op: Literal["diff"]
    start: Ref
    end: Ref
    unit: NotRequired[CountUnit]
    negative: NotRequired[Literal["absolute", "next_day"]]


@defines(
    "how many days until Christmas",
    {"op": "holiday", "name": "christmas", "when": "future"},
    {"op": "diff", "start": 0, "end": 1, "unit": "day"},
    group="arithmetic",
)
def _diff(step: Diff) -> str:
    verb = "Measure the time"
    if "unit" in step:
        verb = f"Count whole {counted(2, step['unit']).removeprefix('2 ')}"
    return f"{verb} from {result_name(step['start'])} to {result_name(step['end'])}"


class Zone(Chained):
    """The same instant in another zone: an IANA name, a city, an abbreviation or an offset such as
    +0530. Prefer the offset when the text gives one."""

    op: Literal["zone"]
    zone: Name


@defines(
    "3pm UTC in Tokyo",
    {"op": "time", "at": "3pm", "zone": "UTC"},
    {"op": "zone", "zone": "Tokyo"},
    group="arithmetic",
)
def _zone(step: Zone) -> str:
    return f"Read the clock in {step['zone']}"


class Recur(Chained):
    """Of the dates every n units from result `start`, the first later than the value before it."""

    op: Literal["recur"]
    start: Ref
    n: Positive
    unit: CountUnit


@defines(
    "the next of every 14 days from 3 May 2024",
    {"op": "date", "year": 2024, "month": "may", "day": 3},
    {"op": "recur", "start": 1, "n": 14, "unit": "day", "of": 0},
    group="arithmetic",
)
def _recur(step: Recur) -> str:
    every = counted(step["n"], step["unit"])
    return f"Repeat every {every} from {result_name(step['start'])}; take the next one"


class Pick(Chained):
    """Compare all results that have a `label`. Keep the first, the last, those strictly before or
    after the value before it, or all in ascending or descending order. With `single`, a tie is
    unanswerable."""

    op: Literal["pick"]
    keep: Literal["first", "last", "before", "after", "ascending", "descending"]
    single: NotRequired[bool]


@defines(
    "Ana ran at 7am and Bo at 06:40; who ran first?",
    {"op": "time", "at": "7am", "label": "Ana"},
    {"op": "time", "at": "06:40", "label": "Bo"},
    {"op": "pick", "keep": "first"},
    group="arithmetic",
)
def _pick(step: Pick) -> str:
    keep = step["keep"]
    if keep in ("before", "after"):
        return f"Keep those strictly {keep} the cut-off"
    return f"Keep the {keep}" if keep in ("first", "last") else f"Sort in {keep} order"


class Person(TypedDict):
    name: Name
    free: NotRequired[Stretches]
    busy: NotRequired[Stretches]


class Slots(Chained):
    """Meetings of `minutes` that suit all `people`: inside `within` and each one's `free`
    stretches, outside their `busy` ones. A stretch is "9am-10:30". `every` is the minutes between
    possible starts (60 on the hour, 30 on the hour or half hour), not the meeting's length."""

    op: Literal["slots"]
    people: Annotated[list[Person], Len(1, 24)]
    within: NotRequired[Name]
    minutes: MinutesInDay
    every: NotRequired[MinutesInDay]


@defines(
    "half-hour slots if Ana is free 9 to 11 and Bo is busy 9:30 to 10",
    {
        "op": "slots",
        "people": [{"name": "Ana", "free": ["9-11"]}, {"name": "Bo", "busy": ["9:30-10"]}],
        "minutes": 30,
    },
    group="arithmetic",
)
def _slots(step: Slots) -> str:
    names = ", ".join(person["name"] for person in step["people"])
    return f"Find the {step['minutes']}-minute slots that suit {names}"


class Sometime(Chained):
    """An unknown instant of the day before it, inside a stretch such as "00:00-12:00"."""

    op: Literal["sometime"]
    within: Name


@defines(
    "Saturday before noon",
    {"op": "weekday", "weekday": "saturday"},
    {"op": "sometime", "within": "00:00-12:00"},
    group="arithmetic",
)
def _sometime(step: Sometime) -> str:
    return f"Take any time within {step['within']}"


class Get(Chained):
    """One field of the date. If it could have several values it is unanswerable, unless `all` asks
    for every possible one."""

    op: Literal["get"]
    field: Literal["weekday", "day", "month", "year", "quarter", "iso_week", "day_of_year"]
    all: NotRequired[bool]


@defines(
    "what day of the week is 4 July 2031",
    {"op": "date", "year": 2031, "month": "july", "day": 4},
    {"op": "get", "field": "weekday"},
    group="arithmetic",
)
def _get(step: Get) -> str:
    return f"Read {'every possible' if step.get('all') else 'its'} {unit_name(step['field'])}"


ArithmeticStep = Duration | Total | Scale | Diff | Zone | Recur | Pick | Slots | Sometime | Get
