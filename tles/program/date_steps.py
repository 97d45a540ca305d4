"""The steps that date phrases need. Each docstring is the step's line in prompts and docs."""

from typing import Annotated, Literal, NotRequired

from annotated_types import Interval, Len

from tles.program.definition import Chained, Count, Name, Positive, Ref, YearNumber, defines
from tles.program.names import (
    Basis,
    CountUnit,
    Era,
    Lean,
    MonthName,
    NthUnit,
    PeriodUnit,
    SeasonName,
    WeekdayName,
    When,
)
from tles.program.wording import counted, ordinal, result_name, unit_name

# Wide enough for a translator to copy "32 January" and let the engine call it impossible.
DayNumber = Annotated[int, Interval(ge=0, le=99)]

_WHEN = {
    "past": "the most recent ",
    "future": "the coming ",
    "last": "the previous ",
    "next": "the next ",
    "this": "this ",
    "nearest": "the nearest ",
    None: "",
}


def _with_basis(unit: str, basis: str | None) -> str:
    return f"{basis} {unit_name(unit)}" if basis else unit_name(unit)


class Shift(Chained):
    """Move by n units, back when n is negative. In word problems, `by` names an earlier duration
    to use as the unit. `about` marks a vague count: "a few" is 3."""

    op: Literal["shift"]
    n: Count
    unit: NotRequired[CountUnit]
    by: NotRequired[Ref]
    about: NotRequired[bool]


@defines("10 days ago", {"op": "shift", "n": -10, "unit": "day"})
def _shift(step: Shift) -> str:
    n = step["n"]
    if n == 0:
        return "Stay on this date"
    if "unit" in step:
        amount = counted(abs(n), step["unit"])
    else:
        amount = ("" if abs(n) == 1 else f"{abs(n)} × ") + f"the duration of step {step['by']}"
    return f"Go {'back' if n < 0 else 'forward'} {'about ' if step.get('about') else ''}{amount}"


class Period(Chained):
    """The whole period around the date, or the one n periods later (-1 last, 1 next). Give `basis`
    only when the words say fiscal or calendar. With `when`, it is the one where the steps after it
    give their next or last date."""

    op: Literal["period"]
    unit: Literal["minute", "hour", PeriodUnit]
    n: NotRequired[Count]
    when: NotRequired[Literal["next", "last"]]
    basis: NotRequired[Basis]


@defines("last quarter", {"op": "period", "unit": "quarter", "n": -1})
def _period(step: Period) -> str:
    n, name = step.get("n", 0), _with_basis(step["unit"], step.get("basis"))
    if "when" in step:
        return (
            f"Take the {name} that holds the {'next' if step['when'] == 'next' else 'previous'} one"
        )
    if abs(n) > 1:
        return f"Take the {name} {counted(abs(n), step['unit'])} {'back' if n < 0 else 'ahead'}"
    return f"Take the {('whole', 'next', 'previous')[n]} {name}"


class Year(Chained):
    """A whole year, as written: 25 stays 25."""

    op: Literal["year"]
    year: YearNumber
    era: NotRequired[Era]
    basis: NotRequired[Basis]
    label: NotRequired[Name]


@defines("FY25", {"op": "year", "year": 25, "basis": "fiscal"})
def _year(step: Year) -> str:
    name = _with_basis("year", step.get("basis"))
    return f"Take the {name} {step['year']} {step.get('era', '')}".rstrip()


class Month(Chained):
    """A whole named month, in the year of the value before it. `keep_day` keeps the day of the
    month instead."""

    op: Literal["month"]
    month: MonthName
    when: NotRequired[When]
    lean: NotRequired[Lean]
    keep_day: NotRequired[bool]


@defines("April 2024", {"op": "year", "year": 2024}, {"op": "month", "month": "april"})
def _month(step: Month) -> str:
    name = _WHEN[step.get("when")] + step["month"].title()
    return f"Go to the same day in {name}" if step.get("keep_day") else f"Take {name}"


class Weekday(Chained):
    """A named weekday, in the week of the value before it."""

    op: Literal["weekday"]
    weekday: WeekdayName
    when: NotRequired[When]
    lean: NotRequired[Lean]


@defines("next Friday", {"op": "weekday", "weekday": "friday", "when": "next"})
def _weekday(step: Weekday) -> str:
    return f"Go to {_WHEN[step.get('when')]}{step['weekday'].title()}"


class Date(Chained):
    """A day, from the stated fields only. `pair` replaces day and month in an all-digit date whose
    order is open: 03/04/2025 is pair [3,4], year 2025, and code decides which is the month; not for
    ISO dates. A stated `weekday` is checked. `at` is a time of day."""

    op: Literal["date"]
    year: NotRequired[YearNumber]
    month: NotRequired[MonthName]
    day: NotRequired[DayNumber]
    pair: NotRequired[Annotated[list[DayNumber], Len(2, 2)]]
    weekday: NotRequired[WeekdayName]
    era: NotRequired[Era]
    when: NotRequired[When]
    lean: NotRequired[Lean]
    at: NotRequired[Name]
    label: NotRequired[Name]


@defines("paid on March 3rd", {"op": "date", "month": "march", "day": 3, "when": "past"})
def _date(step: Date) -> str:
    if "pair" in step:
        day = "{}/{}".format(*step["pair"])
    elif "month" in step:
        day = f"{step.get('day', 1)} {step['month'].title()}"
    else:
        day = ("" if "when" in step else "the ") + ordinal(step["day"])
    parts = [step.get("weekday", "").title(), day, str(step.get("year", "")), step.get("era", "")]
    at = f" at {step['at']}" if "at" in step else ""
    return f"Go to {_WHEN[step.get('when')]}{' '.join(filter(None, parts))}{at}"


class Nth(Chained):
    """The nth weekday or unit of the period before it; -1 is the last. Q3 is the 3rd quarter and
    week 42 the 42nd iso_week. `count` takes several: "the first 10 days" is n 1, count 10."""

    op: Literal["nth"]
    n: Count
    unit: NotRequired[NthUnit]
    weekday: NotRequired[WeekdayName]
    count: NotRequired[Positive]
    basis: NotRequired[Basis]
    when: NotRequired[When]
    lean: NotRequired[Lean]


@defines(
    "the last Friday of this month",
    {"op": "period", "unit": "month"},
    {"op": "nth", "n": -1, "weekday": "friday"},
)
def _nth(step: Nth) -> str:
    name = step["weekday"].title() if "weekday" in step else step["unit"]
    if "count" in step:
        position = "first" if step["n"] == 1 else ordinal(step["n"])
        return f"Take the {position} {counted(step['count'], name)}"
    lead = _WHEN[step.get("when")] or "the "
    return f"Take {lead}{ordinal(step['n'])} {_with_basis(name, step.get('basis'))}"


class Holiday(Chained):
    """A holiday by its English name, in the year of the value before it."""

    op: Literal["holiday"]
    name: Name
    when: NotRequired[When]
    lean: NotRequired[Lean]


@defines("Easter 2026", {"op": "year", "year": 2026}, {"op": "holiday", "name": "easter"})
def _holiday(step: Holiday) -> str:
    name = " ".join(word[0].upper() + word[1:] for word in step["name"].replace("_", " ").split())
    return f"Go to {_WHEN[step.get('when')]}{name}"


class Season(Chained):
    """A season, in the year of the value before it."""

    op: Literal["season"]
    season: SeasonName
    when: NotRequired[When]
    lean: NotRequired[Lean]


@defines("last summer", {"op": "season", "season": "summer", "when": "last"})
def _season(step: Season) -> str:
    return f"Take {_WHEN[step.get('when')]}{step['season']}"


class Edge(Chained):
    """The first or last day of the period before it, or an end of a clock range."""

    op: Literal["edge"]
    edge: Literal["start", "end"]


@defines(
    "the end of next month",
    {"op": "period", "unit": "month", "n": 1},
    {"op": "edge", "edge": "end"},
)
def _edge(step: Edge) -> str:
    return f"Go to its {'first' if step['edge'] == 'start' else 'last'} day"


class Part(Chained):
    """The early, mid or late third of the period before it."""

    op: Literal["part"]
    part: Literal["early", "mid", "late"]


@defines("mid-June", {"op": "month", "month": "june"}, {"op": "part", "part": "mid"})
def _part(step: Part) -> str:
    return f"Take its {({'early': 'first', 'mid': 'middle', 'late': 'last'})[step['part']]} third"


class Window(Chained):
    """A stretch of n units that starts on the date, or ends on it when n is negative. `complete`
    takes whole calendar periods, without the current one. After a time, it is its length."""

    op: Literal["window"]
    n: Count
    unit: CountUnit
    complete: NotRequired[bool]
    about: NotRequired[bool]


@defines("the last 30 days", {"op": "window", "n": -30, "unit": "day"})
def _window(step: Window) -> str:
    n, length = step["n"], counted(abs(step["n"]), step["unit"])
    if step.get("about"):
        length = f"about {length}"
    if step.get("complete"):
        return f"Take the {'previous' if n < 0 else 'next'} {length}, complete"
    return f"Take {length} {'ending' if n < 0 else 'starting'} here"


class ToDate(Chained):
    """From the start of the period up to the date."""

    op: Literal["to_date"]
    unit: PeriodUnit
    basis: NotRequired[Basis]


@defines("YTD", {"op": "to_date", "unit": "year"})
def _to_date(step: ToDate) -> str:
    return f"Take the {_with_basis(step['unit'], step.get('basis'))} up to here"


class Range(Chained):
    """From the start of one earlier result to the end of another; both may be times."""

    op: Literal["range"]
    start: Ref
    end: Ref


@defines(
    "from March 4 to the 10th",
    {"op": "date", "month": "march", "day": 4},
    {"op": "date", "day": 10, "when": "future"},
    {"op": "range", "start": 1, "end": 2},
)
def _range(step: Range) -> str:
    return f"Span from {result_name(step['start'])} to {result_name(step['end'])}"


class Midpoint(Chained):
    """Halfway between two earlier results."""

    op: Literal["midpoint"]
    start: Ref
    end: Ref


@defines(
    "halfway between now and Christmas",
    {"op": "holiday", "name": "christmas", "when": "future"},
    {"op": "midpoint", "start": 0, "end": 1},
)
def _midpoint(step: Midpoint) -> str:
    return f"Go halfway from {result_name(step['start'])} to {result_name(step['end'])}"


class Open(Chained):
    """A range with one bound. since runs through today; from and until include the value before
    it; after and before exclude it."""

    op: Literal["open"]
    side: Literal["since", "from", "after", "until", "before"]


@defines("before 2025", {"op": "year", "year": 2025}, {"op": "open", "side": "before"})
def _open(step: Open) -> str:
    return {
        "since": "Run from there through today",
        "from": "Take that and everything later",
        "after": "Take everything after that",
        "until": "Take everything up to and including that",
        "before": "Take everything before that",
    }[step["side"]]


class Roll(Chained):
    """Stay on a business day, else move to the next or previous one."""

    op: Literal["roll"]
    to: Literal["next", "previous"]


@defines(
    "the 15th, or the next business day", {"op": "date", "day": 15}, {"op": "roll", "to": "next"}
)
def _roll(step: Roll) -> str:
    return f"If that is no business day, go to the {step['to']} one"


DateStep = (
    Shift
    | Period
    | Year
    | Month
    | Weekday
    | Date
    | Nth
    | Holiday
    | Season
    | Edge
    | Part
    | Window
    | ToDate
    | Range
    | Midpoint
    | Open
    | Roll
)
