"""The steps for lists and recurrences. Each docstring is the step's line in prompts and docs."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired

from annotated_types import Interval, Len

from tles.program.definition import Chained, Positive, Refs, defines
from tles.program.names import MonthName, RepeatUnit, WeekdayName, WeekPart
from tles.program.wording import counted, listed, ordinal, result_name, unit_name

Weekdays = Annotated[list[Literal[WeekdayName, WeekPart]], Len(1, 7)]
Months = Annotated[list[MonthName], Len(1, 12)]
Positions = Annotated[list[Annotated[int, Interval(ge=-366, le=366)]], Len(1, 31)]


_WEEK_PARTS = {"weekend": "weekend day", "workweek": "weekday"}


def _titles(names: Sequence[str], plural: str = "s") -> list[str]:
    return [_WEEK_PARTS[name] + plural if name in _WEEK_PARTS else name.title() for name in names]


class List(Chained):
    """Several earlier results as one series: all of them, a choice (or), or a comparison
    (versus)."""

    op: Literal["list"]
    items: Refs
    how: NotRequired[Literal["and", "or", "versus"]]


@defines(
    "April 8th or 9th",
    {"op": "date", "month": "april", "day": 8},
    {"op": "date", "day": 9},
    {"op": "list", "items": [1, 2], "how": "or"},
    group="series",
)
def _list(step: List) -> str:
    return f"List {listed([result_name(item) for item in step['items']], step.get('how', 'and'))}"


class Repeat(Chained):
    """A series, every n units, from the day before it or within the range before it. `weekdays`,
    `days` (of the month; -1 is the last), `months` and `business` say which days match, and `nth`
    picks among the matches in each unit. `count` stops it."""

    op: Literal["repeat"]
    unit: RepeatUnit
    n: NotRequired[Positive]
    weekdays: NotRequired[Weekdays]
    days: NotRequired[Positions]
    months: NotRequired[Months]
    nth: NotRequired[Positions]
    business: NotRequired[bool]
    count: NotRequired[Positive]


@defines(
    "every other Saturday",
    {"op": "repeat", "unit": "week", "n": 2, "weekdays": ["saturday"]},
    group="series",
)
def _repeat(step: Repeat) -> str:
    return f"Repeat {repetition(step)}"


def repetition(step: Repeat) -> str:
    """'every 2 weeks on Saturday', 'every quarter on the last business day'."""
    n, unit = step.get("n", 1), step["unit"]
    text = f"every {counted(n, unit) if n > 1 else unit_name(unit)}"
    days = [listed(_titles(step["weekdays"]))] if "weekdays" in step else []
    if "days" in step:
        days.append(f"the {listed([ordinal(day) for day in step['days']])} day")
    if "nth" in step:
        kind = " or ".join(_titles(step.get("weekdays", ()), plural=""))
        kind = kind or ("business day" if step.get("business") else "day")
        among = f" of {days[-1]}" if "days" in step else ""
        days = [f"the {listed([ordinal(place) for place in step['nth']])} {kind}{among}"]
    elif step.get("business"):
        days.append("if a business day" if days else "business days")
    if days:
        text += f" on {', '.join(days)}"
    if "months" in step:
        text += f" in {listed(_titles(step['months']))}"
    return text + (f", {counted(step['count'], 'time')}" if "count" in step else "")


class Exclude(Chained):
    """The series or range before it, without some weekdays, months, earlier results (`items`) or
    all that are not business days."""

    op: Literal["exclude"]
    weekdays: NotRequired[Weekdays]
    months: NotRequired[Months]
    items: NotRequired[Refs]
    non_business: NotRequired[bool]


@defines(
    "September, excluding weekends",
    {"op": "month", "month": "september"},
    {"op": "exclude", "weekdays": ["weekend"]},
    group="series",
)
def _exclude(step: Exclude) -> str:
    left_out = _titles([*step.get("weekdays", ()), *step.get("months", ())])
    left_out += map(result_name, step.get("items", ()))
    if step.get("non_business"):
        left_out.append("all but business days")
    return f"Leave out {listed(left_out)}"


class Split(Chained):
    """The period before it, with its parts of this unit."""

    op: Literal["split"]
    unit: Literal[
        "minute",
        "hour",
        "day",
        "business_day",
        "week",
        "iso_week",
        "month",
        "quarter",
        "half",
        "year",
    ]


@defines(
    "last year by month",
    {"op": "period", "unit": "year", "n": -1},
    {"op": "split", "unit": "month"},
    group="series",
)
def _split(step: Split) -> str:
    return f"Split it by {unit_name(step['unit'])}"


SeriesStep = List | Repeat | Exclude | Split
