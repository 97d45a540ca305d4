"""Offsets and windows, from today or from any anchor."""

from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.building import (
    Amount,
    NotADateError,
    Step,
    Steps,
    edge_of,
    from_anchor,
    grain,
    is_today,
    period_step,
    same,
    shifts,
    then,
    today,
)
from tles.translate.grammar.rules.numbers import counted_units

_SIGN = {"coming": 1, "past": -1}
_ANCHOR = "anchor:point|now|any_year|any_month"

rule("years", "ABOUT? n:count YEAR_UNIT|YEAR_UNITS", "A YEAR_UNIT")(lambda n=1: [(n, "year")])


@rule("offset", "amount:amount AGO", "AGO_FIRST amount:amount", "amount:amount AGO near_day")
@rule("year_offset", "amount:years AGO", "AGO_FIRST amount:years", name="years_ago")
@rule("soft", "amount:amount EARLIER")
def ago(amount: Amount) -> Steps:
    return _away(amount, -1)


def _away(amount: Amount, sign: int) -> Steps:
    """People mean a day by "two months ago", but a whole quarter by "two quarters ago"."""
    if len(amount) == 1 and amount[0][1] == "quarter":
        return [period_step("quarter", sign * amount[0][0])]
    return shifts(amount, sign)


@rule("offset", "INTO amount:amount >!OF|OLD", "INTO amount:amount S? TIME_WORD", cost=2)
@rule("offset", "INTO? amount:amount HENCE")
@rule("year_offset", "INTO amount:years", "amount:years HENCE", name="years_ahead")
@rule("soft", "amount:amount LATER", "AFTER amount:amount >!OF")
def ahead(amount: Amount) -> Steps:
    return _away(amount, 1)


@rule("day", "NEXT|COMING unit:BUSINESS_DAY_UNIT", name="next_business_day")
@rule("soft", "NEXT unit:DAY_UNIT", "THE unit:DAY_UNIT AFTER|LATER >EDGE|DOT|COMMA")
def next_day(unit: str) -> Steps:
    return shifts([(1, unit)], 1)


@rule("day", "LAST|PAST unit:BUSINESS_DAY_UNIT", name="previous_business_day")
@rule("soft", "PREVIOUS unit:DAY_UNIT", "THE unit:DAY_UNIT BEFORE|EARLIER >EDGE|DOT|COMMA")
def previous_day(unit: str) -> Steps:
    return shifts([(1, unit)], -1)


@rule("offset", f"INTO? amount:amount sign:BEFORE|AFTER|FOLLOWING _ {_ANCHOR}")
@rule("offset", f"INTO? amount:amount FROM|SINCE|STARTING _ {_ANCHOR}", cost=3)
@rule("offset", "amount:amount sign:BEFORE|AFTER|FROM _ anchor:stretch", cost=5)
@rule("offset", "anchor:point|now sign:PLUS|MINUS amount:amount")
@rule("year_offset", "amount:years FROM anchor:now", name="years_from_now")
def offset_from(amount: Amount, anchor: Steps, sign: int | None = 1) -> Steps:
    sign = sign or 1
    # "8 years after 360 BC" is a year, but "3 days after March" counts from its last day.
    if grain(anchor) != "year" or amount[-1][1] not in ("year", "decade", "century"):
        anchor = edge_of(anchor, sign)
    return from_anchor(anchor, *shifts(amount, sign))


@rule(
    "offset",
    "<!FOR|IN n:count|A WEEK_UNIT|WEEK_UNITS ON? anchor:weekday_name|near_day >!NOUN",
    cost=4,
)
@rule("offset", "anchor:weekday_name|near_day WEEK_UNIT >EDGE|DOT|COMMA", cost=4)
def a_week_on(anchor: Steps, n: int | None = 1) -> Steps:
    if anchor[0]["op"] == "weekday":
        anchor[0]["when"] = "future"
    return offset_from([(n or 1, "week")], anchor)


@rule(
    "day",
    f"n:ORD? unit:DAY_UNIT|BUSINESS_DAY_UNIT|DAYPART sign:BEFORE|AFTER|FOLLOWING _ {_ANCHOR}",
    cost=2,
)
@rule("day", f"NEXT|LAST|FINAL unit:BUSINESS_DAY_UNIT sign:BEFORE|AFTER _ {_ANCHOR}")
def day_beside(unit: str | None, sign: int, anchor: Steps, n: int = 1) -> Steps:
    if anchor[0]["op"] == "shift" and len(anchor) == 1 and anchor[0]["unit"] == unit == "day":
        return shifts([(anchor[0]["n"] + sign * n, "day")], 1)
    return offset_from([(n, "business_day" if unit == "business_day" else "day")], anchor, sign)


@rule("weeklike", f"unit:WEEK_UNIT sign:BEFORE|AFTER|FOLLOWING _ {_ANCHOR}", cost=3)
@rule("monthlike", f"unit:MONTH_UNIT sign:BEFORE|AFTER _ {_ANCHOR}", cost=3)
@rule(
    "period", f"<THE unit:WEEKEND_UNIT|QUARTER_UNIT|YEAR_UNIT sign:BEFORE|AFTER _ {_ANCHOR}", cost=3
)
def period_beside(unit: str, sign: int, anchor: Steps) -> Steps:
    return from_anchor(anchor, period_step(unit, sign))


@rule("day", f"n:ordinal|NEXT? name:weekday sign:BEFORE|AFTER|FOLLOWING _ {_ANCHOR}", cost=2)
@rule("day", f"n:ordinal? name:weekday sign:ON_OR_AFTER|ON_OR_BEFORE _ {_ANCHOR}", cost=2)
def weekday_beside(name: str, sign: int | str, anchor: Steps, n: int = 1) -> Steps:
    when = {1: "next", -1: "last", "from": "future", "until": "past"}[sign]
    steps = [*anchor, {"op": "weekday", "weekday": name, "when": when}]
    forward = when in ("next", "future")
    return steps + shifts([(abs(n) - 1, "week")], 1 if forward else -1) if abs(n) > 1 else steps


@rule(
    "day",
    "n:count name:WEEKDAYS AGO",
    "n:count name:WEEKDAYS forward:HENCE",
    "forward:INTO n:count name:WEEKDAYS",
)
def weekdays_away(n: int, name: str, **forward: None) -> Steps:
    return weekday_beside(name, 1 if forward else -1, today(), n)


@rule(
    "period",
    "n:count WEEKEND_UNITS AGO",
    "n:count WEEKEND_UNITS forward:HENCE",
    "forward:INTO n:count WEEKEND_UNITS",
    cost=0,
)
def weekends_away(n: int, **forward: None) -> Steps:
    return [
        *weekdays_away(n, "saturday" if forward else "sunday", **forward),
        period_step("weekend"),
    ]


@rule(
    "day",
    "TRADE_DAY sign:PLUS|DASH n:NUM",
    "TRADE_DAY sign:PLUS|DASH n:NUM _ FROM|AFTER|FOR? _ anchor:day",
)
@rule("day", "anchor:day , TRADE_DAY sign:PLUS|DASH n:NUM")
def settlement(sign: int | None, n: int, anchor: Steps | None = None) -> Steps:
    if n > 30:
        raise NotADateError
    return offset_from([(n, "business_day")], anchor or today(), sign or -1)


@rule(
    "day",
    "NET DASH? n:NUM DAY_UNITS? >!MEASURE",
    "NET DASH? n:NUM DAY_UNITS? FROM|AFTER|STARTING _ anchor:day",
)
def net_terms(n: int, anchor: Steps | None = None) -> Steps:
    if n > 180:
        raise NotADateError
    return offset_from([(n, "day")], anchor or today())


@rule(
    "day",
    "x:day , OR? _ to:ROLL",
    "x:day , OR _ to:which BUSINESS_DAY_UNIT",
    "x:day , OR _ BUSINESS_DAY_UNIT to:BEFORE|AFTER|NEXT|LAST",
)
def or_the_next_business_day(x: Steps, to: int | str) -> Steps:
    return [*x, {"op": "roll", "to": "next" if to in (1, "coming") else "previous"}]


@rule("day", "ordinal|NEXT? BUSINESS_DAY_UNIT to:ON_OR_AFTER|ON_OR_BEFORE _ x:point")
def business_day_on_or_after(x: Steps, to: str) -> Steps:
    return or_the_next_business_day(
        edge_of(x, -1 if to == "from" else 1), 1 if to == "from" else -1
    )


def _window(amount: Amount, sign: int) -> Step:
    n, unit = amount[0]
    if n == 0:
        raise NotADateError
    return {"op": "window", "n": sign * n, "unit": unit}


@rule("window", "which:which amount:amount", "which:ROLLING amount:amount")
def last_or_next_units(which: int | str, amount: Amount) -> Steps:
    sign = _SIGN[which] if isinstance(which, str) else which
    if sign == 0:
        raise NotADateError
    if len(amount) == 1:
        return [_window(amount, sign)]
    far: Steps = shifts(amount, sign)
    ends = (len(far), 0) if sign < 0 else (0, len(far))
    return [*far, {"op": "range", "start": ends[0], "end": ends[1]}]


@rule("window", "n:count which:which unit:UNITS|CLOCK_UNIT", "which:LETTER_L n:NUM unit:LETTER")
@rule(
    "window",
    "IN|OVER|WITHIN|INTO THE which:LAST unit:WEEK_UNIT|MONTH_UNIT|YEAR_UNIT|CLOCK_UNIT >!OF",
    cost=0,
)
@rule("window", "which:PAST|NEXT|LAST unit:CLOCK_UNIT", "which:PAST unit:DAY_UNIT|DECADE_UNIT")
def units_that_are_last_or_next(which: int | str, unit: str, n: int = 1) -> Steps:
    return last_or_next_units(which, counted_units(unit, n))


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


@rule("stretch", f"x:window , STARTING|STARTING_ON|FROM|ENDING|UNTIL|AS_OF|TO _ {_ANCHOR}", cost=0)
def window_at(x: Steps, anchor: Steps) -> Steps:
    return then(anchor, x)


@rule("stretch", f"amount:amount PERIOD? , STARTING|STARTING_ON _ {_ANCHOR}", cost=0)
@rule(
    "stretch",
    "FOR amount:amount , FROM _ anchor:calendar_date|day_of_month|weekday_name >!TO|UNTIL|OF",
    cost=0,
)
@rule("stretch", "FOR amount:amount COMMA FROM _ anchor:point >!TO|UNTIL")
@rule("stretch", "STARTING|STARTING_ON|FROM _ anchor:point , FOR amount:amount")
def length_from(amount: Amount, anchor: Steps, sign: int = 1) -> Steps:
    if len(amount) > 1:
        raise NotADateError
    return [*anchor, _window(amount, sign)]


@rule(
    "stretch",
    f"amount:amount PERIOD? , ENDING|UNTIL _ {_ANCHOR}",
    f"THE amount:amount TO _ {_ANCHOR}",
)
def length_until(amount: Amount, anchor: Steps) -> Steps:
    return length_from(amount, anchor, -1)


@rule(
    "stretch",
    f"unit:MONTH_UNIT|QUARTER_UNIT|YEAR_UNIT ENDING _ {_ANCHOR}",
    f"BASIS unit:YEAR_UNIT|QUARTER_UNIT ENDING _ {_ANCHOR}",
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


@rule("stretch", f"THE amount:amount sign:BEFORE|AFTER _ {_ANCHOR}", cost=0)
@rule("stretch", f"x:window sign:BEFORE|AFTER _ {_ANCHOR}")
def units_beside(
    sign: int, anchor: Steps, amount: Amount | None = None, x: Steps | None = None
) -> Steps:
    amount = amount or [(abs(step["n"]), step["unit"]) for step in x or () if "n" in step]
    return length_from(amount, offset_from([(1, "day")], anchor, sign), sign)


@rule("stretch", "WITHIN amount:amount", f"WITHIN amount:amount OF|FROM|AFTER _ {_ANCHOR}")
def within(amount: Amount, anchor: Steps | None = None) -> Steps:
    start = [] if anchor is None or is_today(anchor) else edge_of(anchor, 1)
    steps = [*start, *shifts(amount, 1)]
    return [*steps, {"op": "range", "start": len(start), "end": len(steps)}]


rule(
    "stretch",
    "x:stretch , FOR? count|A NIGHTS|DAY_UNITS BRACKET? >!AGO|BEFORE|AFTER|FROM",
    cost=0,
    name="stay_and_its_length",
)(same)


@rule("stretch", "n:count|A NIGHTS , FROM|STARTING|STARTING_ON _ anchor:day")
@rule("stretch", "FROM|STARTING|STARTING_ON? _ anchor:day , FOR? n:count|A NIGHTS", cost=2)
def nights_from(n: int | None, anchor: Steps) -> Steps:
    steps = [*anchor, *shifts([(n or 1, "day")], 1)]
    return [*steps, {"op": "range", "start": len(anchor), "end": len(steps)}]
