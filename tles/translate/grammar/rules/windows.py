"""Stretches of a stated length, from today or from any anchor."""

from tles.engine.periods import DAYS_IN, SECONDS_IN
from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.building import (
    Amount,
    NotADateError,
    Roughly,
    Step,
    Steps,
    UnreadableError,
    counting,
    edge_of,
    has_clock,
    is_today,
    same,
    shifts,
    spanning,
    then,
)
from tles.translate.grammar.rules.numbers import and_a_half, counted_units
from tles.translate.grammar.rules.relative import ANCHOR, offset_from

_SIGN = {"coming": 1, "past": -1}


def window_step(amount: Amount, sign: int) -> Step:
    n, unit = amount[0]
    if n == 0:
        raise NotADateError
    return counting("window", n, unit, sign)


def in_one_unit(amount: Amount) -> Amount:
    """An hour and 20 minutes is 80 minutes; a month and two days stays as it is."""
    for sizes in (SECONDS_IN, DAYS_IN):
        if len(amount) > 1 and all(unit in sizes for _, unit in amount):
            finest = min((unit for _, unit in amount), key=sizes.__getitem__)
            return [(sum(n * sizes[unit] for n, unit in amount) // sizes[finest], finest)]
    return amount


@rule("window", "which:which unit:UNIT|CLOCK_UNIT AND A? HALF_UNIT")
def last_or_next_and_a_half(which: int | str, unit: str) -> Steps:
    return last_or_next_units(which, and_a_half(unit, 1))


@rule("window", "which:which amount:amount", "which:ROLLING amount:amount")
def last_or_next_units(which: int | str, amount: Amount) -> Steps:
    sign = _SIGN[which] if isinstance(which, str) else which
    if sign == 0:
        raise NotADateError
    if len(amount := in_one_unit(amount)) == 1:
        return [window_step(amount, sign)]
    # A one-day window is today or the day beside it, as the conventions say.
    steps = [window_step([(1, "day")], sign), *shifts([(1, "day")], -sign), *shifts(amount, sign)]
    start, end = (len(steps), 1) if sign < 0 else (1, len(steps))
    return spanning(steps, start, end)


@rule("window", "n:count which:which unit:UNITS|CLOCK_UNIT", "which:LETTER_L n:NUM unit:LETTER")
@rule(
    "window",
    "IN|OVER|WITHIN|INTO THE which:LAST "
    "unit:WEEK_UNIT|MONTH_UNIT|YEAR_UNIT|DECADE_UNIT|CLOCK_UNIT >!OF",
    cost=0,
)
@rule("window", "OVER|WITHIN THE which:NEXT unit:WEEK_UNIT|MONTH_UNIT|YEAR_UNIT >!OF", cost=0)
@rule("window", "which:PAST|NEXT|LAST unit:CLOCK_UNIT", "which:PAST unit:DAY_UNIT|DECADE_UNIT")
def units_that_are_last_or_next(which: int | str, unit: str, n: int = 1) -> Steps:
    return last_or_next_units(which, counted_units(unit, n))


@rule("window", "which:which n:count NIGHTS >!OF")
def last_or_next_nights(which: int | str, n: int) -> Steps:
    return last_or_next_units(which, [(n, "day")])


@rule("window", "which:NEXT|COMING|PAST|LAST unit:DAY_UNITS >!OF|BEFORE|AFTER|IN", cost=3)
def last_or_next_days(which: int | str, unit: str) -> Steps:
    """ "In the coming days" says no more than "the next few days"."""
    return last_or_next_units(which, [(Roughly(3), unit)])


@rule("when", "n:count DASH? unit:DAY_UNIT|DAY_UNITS|WEEK_UNIT >FORECAST", cost=-2)
def days_of_a_forecast(n: int, unit: str) -> Steps:
    return units_that_are_last_or_next(1, unit, n)


@rule("window", "which:which FORTNIGHT")
def last_or_next_fortnight(which: int | str) -> Steps:
    return last_or_next_units(which, [(2, "week")])


@rule("window", "word:WINDOW_WORD")
def window_in_one_word(word: str) -> Steps:
    n, unit = word.split()
    return [{"op": "window", "n": int(n), "unit": unit}]


@rule(
    "window",
    "which:which n:count COMPLETE BASIS? unit:ANY_UNIT",
    "which:which COMPLETE n:count unit:ANY_UNIT",
    cost=0,
)
@rule(
    "window",
    "which:which n:count BASIS unit:MONTH_UNITS|QUARTER_UNITS|YEAR_UNITS|WEEK_UNITS",
    cost=0,
)
@rule(
    "window",
    "which:which n:count unit:ANY_UNIT COMPLETE",
    "n:count which:which unit:ANY_UNIT COMPLETE",
)
def complete_units(which: int | str, n: int, unit: str) -> Steps:
    return without_the_current_one(units_that_are_last_or_next(which, unit, n))


@rule("window", "x:window , WITHOUT_THIS bare_unit?")
def without_the_current_one(x: Steps) -> Steps:
    if x[-1]["op"] != "window":
        raise NotADateError
    x[-1]["complete"] = True
    return x


@rule("stretch", "x:window , counted:WITHOUT_TODAY|WITH_TODAY")
def with_or_without_today(x: Steps, counted: int) -> Steps:
    if x[-1]["op"] != "window":
        raise NotADateError
    return then(shifts([(0 if counted else 1, "day")], 1 if x[-1]["n"] > 0 else -1), x)


@rule("stretch", f"x:window , STARTING|STARTING_ON|FROM|ENDING|UNTIL|AS_OF|TO _ {ANCHOR}", cost=0)
def window_at(x: Steps, anchor: Steps) -> Steps:
    return then(anchor, x)


@rule("stretch", f"amount:amount PERIOD? , STARTING|STARTING_ON _ {ANCHOR}", cost=0)
@rule(
    "stretch",
    "FOR amount:amount , FROM _ anchor:calendar_date|day_of_month|weekday_name >!TO|UNTIL|OF",
    cost=0,
)
@rule(
    "stretch", "PERIOD OF amount:amount FROM _ anchor:point >!TO|UNTIL", cost=0, name="period_from"
)
@rule("stretch", "FOR amount:amount FROM anchor:near_day >!TO|UNTIL|OF", cost=0, name="stay_from")
@rule(
    "stretch", "FOR amount:amount FROM anchor:moment|time >!TO|UNTIL|OF", cost=0, name="hours_from"
)
@rule("stretch", "anchor:day SLASH amount:ISO_LENGTH")
@rule("stretch", "FOR amount:amount COMMA FROM _ anchor:point >!TO|UNTIL")
@rule("stretch", "STARTING|STARTING_ON|FROM _ anchor:point , FOR amount:amount")
def length_from(amount: Amount, anchor: Steps, sign: int = 1) -> Steps:
    if len(amount := in_one_unit(amount)) > 1:
        if not has_clock(anchor):
            raise UnreadableError("its length mixes units")
        return _span_from(anchor, amount, sign)
    return [*anchor, window_step(amount, sign)]


def _span_from(anchor: Steps, amount: Amount, sign: int) -> Steps:
    """The range between the anchor and what lies so far from it, the earlier first."""
    steps = [*anchor, *shifts(amount, sign)]
    start, end = (len(anchor), len(steps))[::sign]
    return spanning(steps, start, end)


@rule(
    "stretch",
    f"<!FOR amount:amount PERIOD? , ENDING|UNTIL _ {ANCHOR}",
    "amount:ISO_LENGTH SLASH anchor:day",
    f"THE amount:amount TO _ {ANCHOR}",
)
def length_until(amount: Amount, anchor: Steps) -> Steps:
    return length_from(amount, anchor, -1)


@rule(
    "stretch",
    f"unit:MONTH_UNIT|QUARTER_UNIT|YEAR_UNIT ENDING _ {ANCHOR}",
    f"BASIS unit:YEAR_UNIT|QUARTER_UNIT ENDING _ {ANCHOR}",
)
@rule(
    "stretch",
    "THE BASIS? unit:QUARTER_UNIT|YEAR_UNIT|WEEK_UNIT|HALF_YEAR TO|UNTIL _ "
    "anchor:calendar_date|monthlike",
    name="unit_up_to",
)
@rule("stretch", "unit:WEEK_UNIT ENDING _ anchor:day", "unit:WEEK_ENDING _ anchor:day")
def unit_ending(unit: str, anchor: Steps) -> Steps:
    return length_until([(1, unit)], anchor)


@rule("stretch", f"THE amount:amount sign:BEFORE|AFTER|FOLLOWING _ {ANCHOR}", cost=0)
@rule("stretch", "THE amount:amount sign:BEFORE|AFTER|FOLLOWING _ anchor:stretch", cost=3)
@rule("stretch", f"x:window sign:BEFORE|AFTER _ {ANCHOR}")
def units_beside(
    sign: int, anchor: Steps, amount: Amount | None = None, x: Steps | None = None
) -> Steps:
    amount = amount or [(abs(step["n"]), step["unit"]) for step in x or () if "n" in step]
    return length_from(amount, offset_from([(1, "day")], anchor, sign), sign)


@rule(
    "stretch",
    "WITHIN amount:amount HENCE? >!OF",
    f"WITHIN amount:amount OF|FROM|AFTER|FOLLOWING _ {ANCHOR}",
)
def within(amount: Amount, anchor: Steps | None = None) -> Steps:
    start = [] if anchor is None or is_today(anchor) else edge_of(anchor, 1)
    steps = [*start, *shifts(amount, 1)]
    return spanning(steps, len(start), len(steps))


@rule("stretch", "WITHIN THE unit:HOUR_CLOCK_UNIT >!OF|BEFORE|AFTER")
def within_the_hour(unit: str) -> Steps:
    return within([(1, unit)])


rule(
    "stretch",
    "x:stretch , FOR? count|A NIGHTS|DAY_UNITS BRACKET? >!AGO|BEFORE|AFTER|FROM",
    cost=0,
    name="stay_and_its_length",
)(same)


rule("stretch", "WEEKEND_UNIT|WEEK_UNIT OF _ x:stretch", name="weekend_and_its_dates")(same)


@rule("stretch", "n:count|A NIGHTS , FROM|STARTING|STARTING_ON _ anchor:day")
@rule(
    "stretch",
    "FROM|STARTING|STARTING_ON? _ anchor:day , FOR n:count|A NIGHTS",
    "FROM|STARTING|STARTING_ON _ anchor:day , n:count|A NIGHTS",
    cost=2,
)
def nights_from(n: int | None, anchor: Steps, sign: int = 1) -> Steps:
    return _span_from(anchor, [(n or 1, "day")], sign)


@rule("nights", "n:count DASH? NIGHTS")
def counted_nights(n: int) -> int:
    return n
