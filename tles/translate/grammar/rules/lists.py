"""Several days or times that share their other words: "April 8th, 9th or 11th"."""

from itertools import pairwise
from typing import Any, NamedTuple

from tles.program.names import WEEKDAY_NUMBER
from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.building import NotADateError, Steps, is_open, listed
from tles.translate.grammar.rules.clocks import NO_COUNT
from tles.translate.grammar.rules.dates import named_weekday, next_or_last_weekday
from tles.translate.grammar.rules.ranges import date_range, range_day
from tles.translate.grammar.rules.times import time_of_day

# An hour before this one is first read as the afternoon's.
_FIRST_BY_DAY = 7


class Listed(NamedTuple):
    items: list[Any]
    how: str


def list_rules(category: str, item: str, last: str = "") -> None:
    """`category` is a whole list, which ends with "and" or "or"; commas may come before."""
    first = f"first:{item}|{category}_so_far"
    rule(f"{category}_so_far", f"{first} COMMA|SLASH _ last:{item}", name=category)(_one_more)
    rule(category, f"{first} COMMA? AND|PLUS|SLASH _ last:{item} {last}", name=category)(_one_more)
    rule(category, f"{first} COMMA? either:OR _ last:{item} {last}", name=category)(_one_more)


def _one_more(first: Any, last: Any, **either: None) -> Listed:
    items = first.items if isinstance(first, Listed) else [first]
    return Listed([*items, last], "or" if either else "and")


list_rules("day_numbers", "day_number")
list_rules("weekday_list", "weekday")
list_rules("clock_list", "any_clock")


def _are_running(numbers: list[int], how: str) -> bool:
    """ "5, 6 and 7 May" is one stretch."""
    return how == "and" and all(second == first + 1 for first, second in pairwise(numbers))


@rule(
    "listing",
    f"month:month THE? days:day_numbers {NO_COUNT}",
    "month:month THE? days:day_numbers , year:year_number",
    "<!ID|FOR days:day_numbers OF? month:month",
    "<!ID|FOR days:day_numbers OF? month:month , year:year_number",
    f"weekday? first:day_number OF? month:month AND|SLASH _ last:day_number {NO_COUNT}",
    "weekday first:day_number AND _ weekday? last:day_number OF? month:month , year:year_number?",
    cost=3,
)
@rule("listing", "days:day_numbers OF THE? scope:monthlike", cost=5)
@rule("listing", f"<THE|ON days:ordinal_days {NO_COUNT}", cost=3)
def listed_days(
    days: Listed | None = None,
    month: str | None = None,
    year: int | None = None,
    scope: Steps | None = None,
    first: int = 0,
    last: int = 0,
) -> Steps:
    numbers, how = days or Listed([first, last], "and")
    items = [range_day(day) for day in numbers]
    if month:
        if numbers != sorted(numbers):
            raise NotADateError
        items[0][0].update({"month": month} if year is None else {"year": year, "month": month})
    if _are_running(numbers, how):
        return date_range([*(scope or ()), *items[0]], items[-1])
    return listed(items, how, scope)


list_rules("ordinal_days", "DIGIT_ORD")


@rule("listing", "days:weekday_list >!DAY|DIGIT_ORD|MONTH|FAINT_MONTH", cost=2)
@rule("listing", "which:which days:weekday_list", cost=2)
@rule("listing", "days:weekday_list , scope:weeklike", "scope:weeklike , days:weekday_list")
def listed_weekdays(
    days: Listed, scope: Steps | None = None, which: int | str | None = None
) -> Steps:
    items = [named_weekday(name) for name in days.items]
    if which is not None:
        items[0] = next_or_last_weekday(which, days.items[0])
    if scope and _are_running([WEEKDAY_NUMBER[name] for name in days.items], days.how):
        return [*scope, *items[0], {"op": "window", "n": len(items), "unit": "day"}]
    return listed(items, days.how, scope)


@rule("hours", "<AT <!PLAIN_AT times:clock_list >!NOUN", cost=4)
@rule("faint_time", "<ABOUT times:clock_list >!NOUN", cost=4, name="hours_with_no_cue")
@rule("hours", "first:any_clock AND _ last:clock", "first:any_clock either:OR _ last:clock", cost=4)
@rule("hours", "<!FOR|ID|DATE_WORD first:clock_list_so_far COMMA? either:OR _ last:clock", cost=4)
def listed_times(
    times: Listed | None = None, first: str = "", last: str = "", **either: None
) -> Steps:
    """ "At 3 or 4pm": an am or pm serves the other times, if they then stay in order."""
    clocks, how = times or _one_more(first, last, **either)
    half = next((at[-2:] for at in reversed(clocks) if at.endswith("m")), "")
    hours = [int(at.rstrip("apm").partition(":")[0]) % 12 for at in clocks if at != "midnight"]
    shared = half if hours == sorted(hours) else ""
    steps = [time_of_day(at + shared if at[-1].isdecimal() else at)[0] for at in clocks]
    if (
        how == "or"
        and not half
        and hours
        and hours == sorted(hours)
        and 0 < hours[0] < _FIRST_BY_DAY
    ):
        # "At 6 or 7" is not 18:00 or 07:00.
        steps = [step | {"half": "pm"} if step["at"][0] != "0" else step for step in steps]
    return [*steps, {"op": "list", "items": list(range(1, len(steps) + 1)), "how": how}]


def listed_weekday_names(steps: Steps) -> list[str]:
    """The weekdays that the steps name, if that is all that they do."""
    named = steps[:-1] if steps[-1]["op"] in ("list", "range") else steps
    if not is_open(steps[0]) or any(step["op"] != "weekday" for step in named):
        return []
    names = [step["weekday"] for step in named]
    if steps[-1]["op"] != "range":
        return names
    return weekdays_between(*names) if len(names) == 2 else []


def weekdays_between(first: str, last: str) -> list[str]:
    names, start = list(WEEKDAY_NUMBER), WEEKDAY_NUMBER[first]
    return [names[(start + n) % 7] for n in range((WEEKDAY_NUMBER[last] - start) % 7 + 1)]
