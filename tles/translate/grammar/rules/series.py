"""Recurrences. A refiner joins their times, bounds, counts and exceptions to them."""

from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.building import (
    CLOCK_UNITS,
    Amount,
    NotADateError,
    Step,
    Steps,
    UnreadableError,
    same,
    within_limit,
)
from tles.translate.grammar.rules.lists import Listed, list_rules, weekdays_between
from tles.translate.grammar.rules.numbers import and_a_half
from tles.translate.grammar.rules.times import hours_in_digits, part_of_the_day
from tles.translate.grammar.rules.windows import in_one_unit

_IN_YEARS = {"decade": 10, "century": 100}
_REST_OF_THE_WEEK = {"weekend": "workweek", "workweek": "weekend"}
_LONGEST_CYCLE, _LONGEST_MONTH = 366, 31


@rule("weekday_set", "names:weekday|WEEKDAYS|DAY_SET|DAY_SETS")
@rule("plural_days", "names:WEEKDAYS|DAY_SETS")
def named_days(names: str) -> list[str]:
    return names.split()


_ONE = "weekday|WEEKDAYS"
rule("weekday_set", f"first:{_ONE} TO|UNTIL|DASH last:{_ONE}")(weekdays_between)
rule("plural_days", f"first:WEEKDAYS TO|UNTIL|DASH last:{_ONE}")(weekdays_between)
_MORE = f"COMMA? AND|COMMA|SLASH|PLUS _ more:{_ONE}|DAY_SET|DAY_SETS"


@rule("weekday_set", f"names:weekday_set {_MORE}", f"names:weekday_set more:{_ONE}")
@rule("plural_days", f"names:plural_days {_MORE}")
def more_days(names: list[str], more: str) -> list[str]:
    return list(dict.fromkeys([*names, *more.split()]))


@rule(
    "cycle",
    "EVERY n:ALTERNATE|count|ORD? unit:ANY_UNIT|CLOCK_UNIT|HALF_YEAR >!DASH",
    "EVERY n:ALTERNATE|count|ORD? basis:BASIS unit:ANY_UNIT",
)
@rule("cycle", "times:TIMES_WORD A|PER|EVERY n:count? unit:ANY_UNIT|CLOCK_UNIT")
def every_unit(unit: str, n: int = 1, times: int = 1, basis: str | None = None) -> Steps:
    if times != 1:
        raise UnreadableError("it does not say which days")
    if n < 1:
        raise NotADateError
    if unit in _REST_OF_THE_WEEK:
        return every_weekday([unit], n)
    n, unit = within_limit(n * _IN_YEARS.get(unit, 1)), "year" if unit in _IN_YEARS else unit
    return [{"op": "repeat", "unit": unit, "n": n} if n > 1 else {"op": "repeat", "unit": unit}]


@rule("cycle", "EVERY amount:amount", cost=3)
def every_amount(amount: Amount) -> Steps:
    if len(amount) != 1 or type(amount[0][0]) is not int:
        raise UnreadableError("its interval is not one whole count")
    return every_unit(amount[0][1], amount[0][0])


@rule("cycle")
def every_unit_and_a_half(unit: str) -> Steps:
    return every_amount(and_a_half(unit, 1))


@rule("cycle", "EVERY FORTNIGHT")
def every_fortnight() -> Steps:
    return every_unit("week", 2)


@rule(
    "cycle", "word:FREQUENCY", "times:TIMES_WORD word:FREQUENCY", "times:count TIMES word:FREQUENCY"
)
def frequency(word: str, times: int = 1) -> Steps:
    unit, n = word.split()
    return every_unit(unit, int(n), times)


@rule("when", "count:ISO_REPEATS SLASH start:day SLASH amount:ISO_LENGTH")
def repeating_interval(count: int, start: Steps, amount: Amount) -> Steps:
    """ISO 8601's "R5/2025-03-04T10:00Z/P1D"."""
    (repeat,) = every_amount(in_one_unit(amount))
    return [*start, repeat | {"count": count} if count else repeat]


rule("series", "x:cycle", cost=0, name="cycle")(same)


@rule("series", "EVERY n:ALTERNATE? names:weekday_set", cost=0)
@rule(
    "series",
    "<!WORD|NUM names:plural_days >!WORD|TOPIC|EVENT",
    "<ON names:plural_days",
    "<!NUM names:plural_days >AT|CLOCK|HOUR|HOURS|DAYPART|FROM|UNTIL|BETWEEN|STARTING",
    cost=2,
    name="weekdays_in_the_plural",
)
def every_weekday(names: list[str], n: int = 1) -> Steps:
    steps = every_unit("week", n)
    steps[0]["weekdays"] = names
    return steps


@rule("series", "EVERY n:ALTERNATE? part:DAYPART", "part:DAYPARTS >!WORD|TOPIC|EVENT")
@rule("series", "EVERY? names:weekday_set part:DAYPARTS", "EVERY word:WEEKDAY_PART")
def every_daypart(
    part: str = "", n: int = 1, names: list[str] | None = None, word: str = ""
) -> Steps:
    if word:
        *names, part = word.split()
    return [*(every_weekday(names) if names else every_unit("day", n)), *part_of_the_day(part)]


list_rules("ordinals", "ordinal")
list_rules("month_list", "month")


def _places(n: int | Listed) -> list[int]:
    places = n.items if isinstance(n, Listed) else [n]
    if not all(0 < abs(place) <= _LONGEST_CYCLE for place in places):
        raise NotADateError
    return places


@rule("placing", "n:ordinal|ordinals names:weekday_set")
def nth_weekdays(n: int | Listed, names: list[str]) -> Step:
    return {"weekdays": names, "nth": _places(n)}


@rule("placing", "n:ordinal|ordinals unit:DAY_UNIT|DAY_UNITS|BUSINESS_DAY_UNIT|BUSINESS_DAY_UNITS?")
@rule("placing", "unit:DAY_UNIT n:DAY", "<THE|ON n:DAY|day_numbers >!QUANTITY|UNIT|WORD", cost=2)
def nth_days(n: int | Listed, unit: str = "day") -> Step:
    return {"days": _places(n)} if unit == "day" else {"business": True, "nth": _places(n)}


@rule("placing", "side:START|END")
def first_or_last_day(side: str) -> Step:
    return nth_days(1 if side == "start" else -1)


@rule("yearly_placing", "place:placing OF|IN? months:month|month_list")
@rule("yearly_placing", "months:month THE? place:placing", "day:DAY OF? months:month")
@rule("yearly_placing", "months:month day:DAY >!QUANTITY", "months:month|month_list")
def place_in_months(months: str | Listed, place: Step | None = None, day: int = 0) -> Step:
    place = nth_days(day) if day else place or {}
    return place | {"months": months.items if isinstance(months, Listed) else [months]}


@rule(
    "series",
    "place:placing|yearly_placing , cycle:cycle",
    "cycle:cycle , place:placing|yearly_placing >!WORD|RANKED|QUANTITY|OF",
    "cycle:cycle , place:placing OF THE UNIT",
)
@rule("series", "EVERY place:placing OF|IN THE|A|EVERY? unit:UNIT")
@rule("series", "EVERY place:placing|yearly_placing >!WORD|RANKED|UNIT|CLOCK_UNIT", cost=4)
def placed_in_a_cycle(place: Step, cycle: Steps | None = None, unit: str = "") -> Steps:
    if cycle is None and not unit and place.get("nth") == [2] and "months" not in place:
        return every_weekday(place.get("weekdays", []), 2)
    steps = cycle or every_unit(unit or ("year" if "months" in place else "month"))
    repeat = steps[0]
    daily = repeat["unit"] in ("day", "business_day")
    if repeat["unit"] in CLOCK_UNITS or (daily and place.keys() != {"months"}):
        raise NotADateError
    if place.keys() >= {"days", "months"} and repeat["unit"] != "year":
        raise NotADateError
    if "days" in place and repeat["unit"] not in ("month", "year"):
        place["nth"] = place.pop("days")
    of_the_year = repeat["unit"] == "year" and "months" not in place
    if not of_the_year and any(abs(day) > _LONGEST_MONTH for day in place.get("days", ())):
        raise UnreadableError("no month has so many days")
    if place.keys() == {"months"} and repeat["unit"] == "year":
        raise UnreadableError("it does not say which days")
    repeat.update(place)
    return steps


@rule("series", cost=2)
def nth_weekdays_of_each_month(n: int | Listed, names: str) -> Steps:
    """English "first and third Mondays"."""
    return placed_in_a_cycle(nth_weekdays(n, [names]), unit="month")


@rule("series", cost=0)
def hours_on_weekdays(pair: tuple[str, str], names: list[str]) -> Steps:
    """English "9-5 weekdays"."""
    return [*every_weekday(names), *hours_in_digits(pair)]


@rule(
    "series", "cycle:cycle , names:weekday_set >!DAY|DIGIT_ORD", "names:weekday_set , cycle:cycle"
)
def weekdays_in_a_cycle(cycle: Steps, names: list[str]) -> Steps:
    if "weekdays" in cycle[0]:
        raise NotADateError
    cycle[0]["weekdays"] = names
    return cycle


@rule("limit", "FOR? n:count TIMES", "n:TIMES_WORD >!A|PER|AS")
def so_many_times(n: int) -> int:
    if n < 1:
        raise NotADateError
    return within_limit(n)


@rule("exception", "EXCEPT _ FOR? names:weekday_set >!DAY|DIGIT_ORD|MONTH|FAINT_MONTH", cost=0)
def except_weekdays(names: list[str]) -> Steps:
    return [{"op": "exclude", "weekdays": names}]


@rule("exception", "EXCEPT _ FOR? months:month|month_list >!DAY|DIGIT_ORD|YEAR", cost=0)
def except_months(months: str | Listed) -> Steps:
    return [{"op": "exclude"} | place_in_months(months)]


@rule("exception", "EXCEPT _ FOR? DAY_SETS AND HOLIDAYS", "BUSINESS_DAY_UNITS ONLY")
def except_days_off() -> Steps:
    return [{"op": "exclude", "non_business": True}]


@rule("exception", "names:plural_days ONLY", "ONLY _ names:plural_days", cost=0)
def only_weekdays(names: list[str]) -> Steps:
    if not _REST_OF_THE_WEEK.keys().isdisjoint(names):
        if len(names) > 1:
            raise UnreadableError("it keeps a part of the week and further days")
        return except_weekdays([_REST_OF_THE_WEEK[names[0]]])
    week = weekdays_between("monday", "sunday")
    if len(names) == len(week):
        raise NotADateError
    return except_weekdays([name for name in week if name not in names])


@rule("exception", "EXCEPT _ FOR? x:closed|listing", cost=2)
def except_dates(x: Steps) -> Steps:
    return [*x, {"op": "exclude", "items": [len(x)]}]


@rule("breakdown", "BY|PER unit:UNIT|CLOCK_UNIT|HALF_YEAR >!OF|END|DASH")
def by_unit(unit: str) -> Steps:
    if unit in ("weekend", "workweek", "second", *_IN_YEARS):
        raise NotADateError
    return [{"op": "split", "unit": unit}]
