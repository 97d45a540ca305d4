"""Closed and open ranges."""

from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.building import (
    NotADateError,
    Step,
    Steps,
    UnreadableError,
    beside,
    grain,
    has_clock,
    is_open,
    is_today,
    listed,
    same,
    spanning,
    then,
    today,
)
from tles.translate.grammar.rules.dates import date_with_year
from tles.translate.grammar.rules.periods import named_year, numbered_part

_END = "point|now|any_month|any_weekday"
_NUMBERED = ("quarter", "half", "century")
_TO = "COMMA|BRACKET? TO|UNTIL|DASH _"


def _completeness(steps: Steps) -> int:
    """How much of its date a side of a range states."""
    step = steps[0]
    if not is_open(step):
        return 2
    return 0 if step["op"] == "date" and "month" not in step and "pair" not in step else 1


def _is_earlier_in_month(first: Step, last: Step) -> bool:
    return first.keys() == {"op", "day"} and "month" in last and first["day"] <= last.get("day", 0)


@rule(
    "stretch",
    f"FROM|STARTING|STARTING_ON|SINCE? _ first:point|now {_TO} last:{_END}",
    f"FROM|STARTING|SINCE? _ first:any_month {_TO} last:monthlike|calendar_date|any_month",
    f"FROM? first:any_weekday {_TO} last:day|any_weekday",
    f"FROM|SINCE _ first:any_year {_TO} last:any_year|point|now",
    f"<!ID first:any_year {_TO} last:any_year|point|now",
    "FROM|STARTING|SINCE? _ first:point COMMA? TO|UNTIL _ last:any_year >!NOUN",
    f"BETWEEN _ first:{_END}|any_year COMMA? AND|TO|DASH _ last:{_END}|any_year",
    f"FROM|BETWEEN _ first:range_day {_TO} last:calendar_date|any_pair",
    f"FROM|BETWEEN _ first:range_day {_TO} last:day",
    "first:opening_day _ last:day_of_month",
    "BETWEEN _ first:range_day|any_pair AND _ last:day|any_pair",
    f"FROM|STARTING|STARTING_ON? _ first:month_day|day_of_month {_TO} "
    "last:range_day|any_pair >!NOUN",
    f"FROM|STARTING|STARTING_ON? _ first:calendar_date {_TO} last:any_pair >!NOUN",
    f"FROM _ first:day {_TO} last:range_day >!NOUN",
    "BETWEEN _ first:calendar_date|day_of_month AND _ last:range_day >!NOUN",
    f"FROM _ first:any_pair {_TO} last:calendar_date",
    f"first:any_pair {_TO} last:full_date",
    f"first:slashed_pair {_TO} last:calendar_date",
    f"<EDGE FROM? first:any_pair {_TO} last:any_pair >EDGE",
    f"FROM? _ first:dotted_pair {_TO} last:any_pair",
    f"FROM? _ first:moment {_TO} last:moment",
    "first:moment|full_date SLASH last:moment|full_date",
    "<!DAY|DIGIT_ORD|NUM|SLASH first:any_month SLASH last:monthlike",
    cost=4,
)
@rule("stretch", "FROM|STARTING|SINCE? _ first:monthlike DASH last:any_year", cost=8)
def date_range(first: Steps, last: Steps) -> Steps:
    # "Monday to Friday, 9am-5pm" has those hours on each day.
    for timed, other in ((first, last), (last, first)):
        if timed[-1]["op"] == "times" and not has_clock(other):
            if len(timed) == 1:
                raise UnreadableError("its hours are on no day")
            hours = timed.pop()
            return [*date_range(first, last), hours]
    if first[0].keys() == {"op", "day"} and grain(last) in _NUMBERED and len(first) == 1:
        raise UnreadableError("its first number may be a day, or count what its second does")
    # The second dash of "from 1-Aug-2019" is no "to".
    if first[0].keys() == {"op", "month", "day"} and last[-1].keys() == {"op", "year"}:
        return date_with_year(first, last[-1]["year"])
    # A weekday may decide the end's year, so then the start is sought from the end.
    if _is_earlier_in_month(first[0], last[0]) and len(last) == 1 and "weekday" not in last[0]:
        shared = {name: last[0][name] for name in ("op", "year", "month") if name in last[0]}
        first[0] = shared | first[0]
    if is_today(last):
        if is_open(first[0]):
            first[0]["when"] = "past"
        return spanning(first, len(first), 0)
    # The side that states less takes the rest from the other: "Nov to Feb 2017", "March 4-10".
    far_apart = first[0]["op"] == "weekday" and grain(last) not in ("day", "week")
    if _completeness(first) < _completeness(last) and not far_apart:
        first[0]["when"] = "past"
        return spanning(then(last, first), len(last) + len(first), len(last))
    if is_open(last[0]):
        last[0]["when"] = (
            "next"
            if len(last) == 1 and last[0] == first[-1] and last[0]["op"] != "date"
            else "future"
        )
        return spanning(then(first, last), len(first), len(first) + len(last))
    return spanning(beside(first, last), len(first), len(first) + len(last))


rule(
    "opening_day",
    "<!ID|NUMBER_SIGN|WORTH x:range_day COMMA? TO|UNTIL|DASH >!YEAR_FIRST|STAMP",
    cost=0,
    name="opening_day",
)(same)


@rule("stretch", "first:opening_day _ last:calendar_date|any_pair", cost=4)
def day_to_a_date(first: Steps, last: Steps) -> Steps:
    """With no "from", a larger number before a full date is no day: "Lot 17 - 3 May 2025"."""
    if "year" in last[0] and first[0]["day"] > last[0].get("day", max(last[0].get("pair", [0]))):
        raise NotADateError
    return date_range(first, last)


@rule("range_day", "<!HOUR_NEXT day:day_number", "day:DAY DOT")
def range_day(day: int) -> Steps:
    if day > 31:
        raise NotADateError
    return [{"op": "date", "day": day}]


@rule("month_days", "<!ID days:DAYS DOT? OF? month:month", "month:month days:DAYS >!QUANTITY")
@rule(
    "month_days",
    "month:month first:day_number DASH|TO|UNTIL _ last:day_number >!QUANTITY",
    name="month_then_days",
    cost=8,
)
def days_of_a_month(
    month: str, days: tuple[int, int] = (0, 0), first: int = 0, last: int = 0
) -> Steps:
    first, last = first or days[0], last or days[1]
    range_day(max(first, last))
    return [
        {"op": "date", "month": month, "day": first},
        {"op": "date", "month": month, "day": last},
    ]


@rule("stretch", "FROM|BETWEEN? _ x:month_days", "FROM|BETWEEN? _ x:month_days , year:year_number")
def shortened_range(x: Steps, year: int | None = None) -> Steps:
    first, last = x
    if year is not None:
        first, last = ({"op": "date", "year": year} | step for step in x)
    if first["day"] > last["day"]:
        first = range_day(first["day"])[0]
    return date_range([first], [last])


@rule("stretch", "FROM|BETWEEN? _ days:DAYS OF|IN THE? scope:monthlike", cost=3)
def days_of_a_period(days: tuple[int, int], scope: Steps) -> Steps:
    return date_range(range_day(days[0]), [*scope, *range_day(days[1])])


@rule("stretch", "<!ID|NUM|PLUS FROM|BETWEEN? years:YEARS >!QUANTITY|SLASH")
def year_range(years: tuple[int, int]) -> Steps:
    return date_range(named_year(years[0]), named_year(years[1]))


_WEEKS = "FROM? _ unit:WEEK_UNIT|WEEK_UNITS|WEEK_SIGN"


@rule("stretch", f"{_WEEKS} pair:NUMBERS|DAYS , year:yearlike|any_year?")
@rule("stretch", f"{_WEEKS} first:NUM TO|UNTIL|DASH last:NUM , year:yearlike|any_year? >!QUANTITY")
def week_range(
    unit: str,
    pair: tuple[int, int] = (0, 0),
    first: int = 0,
    last: int = 0,
    year: Steps | None = None,
) -> Steps:
    return date_range(
        numbered_part(first or pair[0], unit),
        [*(year or ()), *numbered_part(last or pair[1], unit)],
    )


@rule("weeklike", "WEEK_UNIT|WEEK_SIGN pair:YEAR_WEEK")
def week_and_year(pair: tuple[int, int]) -> Steps:
    return [*named_year(pair[0]), *numbered_part(pair[1], "week")]


@rule(
    "stretch",
    f"between:BETWEEN? {_WEEKS} first:NUM AND last:NUM , year:yearlike|any_year? >!QUANTITY",
)
def two_weeks(
    unit: str, first: int, last: int, year: Steps | None = None, **between: None
) -> Steps:
    if last != first + 1 and not between:
        weeks = [numbered_part(n, unit) for n in (first, last)]
        return listed(weeks, "and", year)
    return week_range(unit, first=first, last=last, year=year)


@rule("stretch", "FROM_NOW TO|UNTIL _ last:point|any_month|any_year")
def from_now_until(last: Steps) -> Steps:
    if is_open(last[0]):
        last[0]["when"] = "future"
    return spanning(last, 0, len(last))


@rule("when", "FROM_NOW ON|ONWARDS")
def from_now_on() -> Steps:
    return open_range("from", today())


@rule("day", "year:YEAR DASH? unit:WEEK_SIGN pair:NUMBERS|DAYS")
def iso_week_date(year: int, unit: str, pair: tuple[int, int]) -> Steps:
    if pair[1] > 7:
        return week_range(unit, pair, year=named_year(year))
    return [*named_year(year), *numbered_part(pair[0], unit), *numbered_part(pair[1], "day")]


_BOUND = "x:point|any_year"
_SIDES: dict[object, str] = {1: "after", -1: "before", None: "from"}


@rule("when", f"SINCE _ {_BOUND} >!S", "SINCE _ x:stretch")
def since(x: Steps) -> Steps:
    # Several languages have one word for "since" and "from": "da domani".
    if x[0].get("when") == "next" or (x[0]["op"] in ("shift", "period") and x[0].get("n", 0) > 0):
        return open_range("from", x)
    if is_open(x[0]):
        x[0]["when"] = "past"
    return [*x, {"op": "open", "side": "since"}]


@rule(
    "when",
    "side:BEFORE|AFTER _ x:point >!S",
    "side:BEFORE|AFTER x:any_year >!S",
    "side:BEFORE|AFTER _ x:stretch",
    cost=2,
)
@rule("when", "side:OR_SIDE _ x:point|any_year|any_month", name="second_bound")
@rule("when", "side:PREFIX DASH? x:point|any_year|any_month", name="pre_or_post")
@rule("when", "<!EDGE side:COMPARISON x:point|any_year", "side:COMPARISON x:full_date|any_year")
@rule("when", "YEAR_UNIT|YEAR_UNITS side:BEFORE|AFTER _ x:any_year", cost=6)
@rule("when", f"side:UNTIL|STARTING|ON_OR_AFTER|ON_OR_BEFORE _ {_BOUND} >!S", cost=2)
@rule(
    "when",
    f"FROM|STARTING|STARTING_ON|AS_OF? _ {_BOUND} , "
    "side:ONWARDS|OR_EARLIER >!WORD|THE|PAST_TENSE|DATE_WORD",
    f"FROM|STARTING|STARTING_ON|AS_OF _ {_BOUND} , side:ONWARDS",
    "FROM x:now side:ONWARDS",
    "side:STARTING x:now",
)
@rule("when", f"FROM {_BOUND} side:ON >EDGE|DOT|COMMA")
def open_range(side: int | str | None, x: Steps) -> Steps:
    if x[-1]["op"] == "times" and side in ("from", None):
        return x
    return [*x, {"op": "open", "side": _SIDES.get(side, side)}]


rule(
    "stretch", "x:stretch QUARTER_UNIT|PERIOD|SEASON_WORD >!OF|NUM", cost=0, name="range_as_a_name"
)(same)
# In "after the 2008 crisis" the year dates the crisis, and bounds nothing.
rule("when", cost=0, name="year_of_an_event")(named_year)


@rule("stretch", f"FROM|BETWEEN? _ first:day {_TO} last:soft", "BETWEEN _ first:day AND last:soft")
def range_to_a_later_date(first: Steps, last: Steps) -> Steps:
    """ "From 18 November to the following Thursday"."""
    return spanning(then(first, last), len(first), len(first) + len(last))


@rule("day", "HALFWAY BETWEEN _ first:point|now AND _ last:point|now", cost=0)
def halfway_between(first: Steps, last: Steps) -> Steps:
    steps = date_range(first, last)
    if steps[-1]["op"] != "range":
        raise UnreadableError("it is not clear which of the two has the hours")
    steps[-1]["op"] = "midpoint"
    return steps
