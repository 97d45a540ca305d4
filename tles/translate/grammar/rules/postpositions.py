"""Rules for languages whose words for "from", "before" and "every" follow the date."""

from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.anchors import anchor_step
from tles.translate.grammar.rules.building import (
    CLOCK_UNITS,
    Amount,
    NotADateError,
    Steps,
    UnreadableError,
    beside,
    grain,
    has_clock,
    pair_of,
    period_step,
    same,
    shifts,
    then,
)
from tles.translate.grammar.rules.parts import early_mid_or_late, start_or_end
from tles.translate.grammar.rules.periods import (
    century,
    decade,
    named_year,
    same_day_then,
    same_time_then,
    this_unit,
)
from tles.translate.grammar.rules.questions import time_until
from tles.translate.grammar.rules.ranges import open_range, range_day, since
from tles.translate.grammar.rules.relative import offset_from, period_beside
from tles.translate.grammar.rules.series import every_amount, every_weekday
from tles.translate.grammar.rules.spreads import two_parts
from tles.translate.grammar.rules.times import day_and_time
from tles.translate.grammar.rules.windows import last_or_next_units, length_from, within

# "金曜日までに": a deadline is that day.
rule("when", cost=0, name="date_with_its_particle")(same)
rule("time_of_day", cost=0, name="time_with_its_particle")(same)
rule("amount", cost=0, name="amount_with_its_particle")(same)
rule("stretch", cost=8, name="length_after_its_start")(length_from)
rule("stretch", cost=0, name="within_from_a_start")(within)
rule("period", cost=3, name="period_next_to")(period_beside)
rule("soft", name="amount_with_its_side")(shifts)


@rule("when", cost=2)
def from_then(x: Steps) -> Steps:
    """One word serves for "since last week" and "from next week"."""
    gone = x[0]["op"] in ("shift", "period") and x[0].get("n", 0) < 0
    return since(x) if gone else open_range("from", x)


@rule("window", cost=2)
@rule("window", cost=-1, name="units_beside_this_one")
def units_either_side(which: int, amount: Amount | None = None, unit: str = "") -> Steps:
    """Like 上周, "上两周" is whole weeks, and leaves this one out."""
    if abs(which) != 1:
        raise UnreadableError("it may look back or ahead")
    amount = amount or [(1, unit)]
    steps = last_or_next_units(which, amount)
    if len(steps) == 1 and amount[0][1] not in CLOCK_UNITS:
        steps[0]["complete"] = True
    return steps


@rule("when", cost=-2)
def day_and_its_side(day: int, scope: Steps | None = None) -> Steps:
    return open_range(-1, then(scope or [], range_day(day)))


@rule("when", cost=-2)
def year_and_its_side(year: int, side: int) -> Steps:
    """ "2030年前" is before that year, not so many years ago."""
    return open_range(side, named_year(year))


rule("offset", cost=0, name="offset_after_its_anchor")(offset_from)


@rule("day")
@rule("soft", name="day_beside_the_last")
def day_beside_its_anchor(n: int, anchor: Steps | None = None, unit: str = "day") -> Steps:
    amount = [(abs(n), unit)]
    return offset_from(amount, anchor, n // abs(n)) if anchor else shifts([(n, unit)], 1)


@rule("soft")
def period_beside_the_last(word: str, x: Steps | None = None, side: str = "") -> Steps:
    """ "次年", "翌週の月曜日", "翌月末"."""
    unit, n = word.split()
    steps = then([period_step(unit, int(n))], x or [])
    return start_or_end(side, steps) if side else steps


@rule("day")
@rule("period", name="that_period_and_its_part")
def in_that_period(unit: str, x: Steps | None = None) -> Steps:
    """ "当天", "同年3月"."""
    return then([*anchor_step(unit), period_step(unit)], x or [])


@rule("moment")
def same_moment_then(scope: Steps) -> Steps:
    """ "明天这个时候" has a time of day, but "去年这个时候" is about the day."""
    return same_day_then(scope) if grain(scope) in ("year", "month") else same_time_then(scope)


@rule("when")
def moved_by(amount: Amount, sign: int, x: Steps | None = None) -> Steps:
    """ "一週間延期", or with its date, "周五推迟两天"."""
    if x and amount[0][1] in CLOCK_UNITS and not has_clock(x):
        raise UnreadableError("it counts from a time that is not given")
    return [*(x or anchor_step()), *shifts(amount, sign)]


@rule("cycle")
def every_with_gaps(amount: Amount) -> Steps:
    """ "一日おき" leaves a day out each time, but "10分おき" is every ten minutes."""
    n, unit = amount[0]
    return every_amount(amount if unit in CLOCK_UNITS else [(n + 1, unit), *amount[1:]])


@rule("cycle", cost=0)
def times_in_each(times: int, unit: str = "week", n: int = 1) -> Steps:
    if times < 1:
        raise NotADateError
    if times > 1:
        raise UnreadableError("it does not say which days")
    return every_amount([(n, unit)])


@rule("series", cost=2)
def every_workday() -> Steps:
    """With no plural, "平日の9時" is every weekday."""
    return every_weekday(["workweek"])


rule("question", cost=0, name="how_long_until")(time_until)

rule("long_period", name="a_decade")(decade)
rule("long_period", name="a_century")(century)
rule("long_period", name="a_nearby_century")(this_unit)
_AS_A_PART = {"start": "early", "end": "late"}


@rule("period", cost=-2)
def edge_of_a_long_period(x: Steps, side: str) -> Steps:
    """ "90年代初" is some years, and not one day."""
    return early_mid_or_late(_AS_A_PART[side], x)


@rule("period", cost=0)
def part_to_part(x: Steps, first: str = "mid", last: str = "mid", both: str = "") -> Steps:
    """ "4月中下旬", "Nisan ortasından sonuna kadar"."""
    first, last = (_AS_A_PART.get(part, part) for part in both.split() or (first, last))
    return two_parts(first, last, x)


@rule("when", cost=-2)
@rule("hours", cost=-2, name="time_as_a_denied_bound")
def denied_bound(x: Steps, side: int) -> Steps:
    """ "Cumadan önce olmaz": not before Friday."""
    return open_range("from" if side < 0 else "until", x)


@rule("when", cost=-4)
def denied_bound_on_a_day(day: Steps, time: Steps, side: int) -> Steps:
    return day_and_time(day, denied_bound(time, side))


@rule("listing", cost=0)
def this_unit_or_another(unit: str, which: int, **either: None) -> Steps:
    """ "Bu veya gelecek hafta"."""
    steps = beside(this_unit(unit), this_unit(unit, which))
    return pair_of(steps, bool(either))


@rule("when", cost=-2)
def included_bound(x: Steps, side: int) -> Steps:
    """ "4月1日(含)之前": on or before it."""
    return denied_bound(x, -side)


@rule("when", cost=0)
def bound_at_an_offset(anchor: Steps, side: str, amount: Amount, sign: int) -> Steps:
    """ "3 Mayıs'tan en geç iki hafta önce"."""
    return open_range(side, offset_from(amount, anchor, sign))


@rule("unreadable", cost=-20)
def days_around_a_feast() -> None:
    """ "春节期间" is longer than the feast's day."""
    raise UnreadableError("the days off around the feast are not built in")
