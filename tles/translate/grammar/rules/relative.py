"""Offsets, from today or from any anchor."""

from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.building import (
    Amount,
    NotADateError,
    Steps,
    edge_of,
    from_anchor,
    grain,
    period_step,
    same,
    shifts,
    today,
    without_time,
)

ANCHOR = "anchor:point|now|any_year|any_month"

rule(
    "years",
    "ABOUT? n:count YEAR_UNIT|YEAR_UNITS",
    "A YEAR_UNIT",
    "A? n:COUPLE OF? YEAR_UNITS",
    name="years",
)(lambda n=1: [(n, "year")])


@rule("offset", "amount:amount AGO", "AGO_FIRST amount:amount")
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
@rule(
    "year_offset",
    "INTO amount:years",
    "INTO amount:years S? TIME_WORD",
    "amount:years HENCE",
    name="years_ahead",
)
@rule("soft", "amount:amount LATER", "AFTER amount:amount >!OF")
def ahead(amount: Amount) -> Steps:
    return _away(amount, 1)


@rule("day", "NEXT|COMING unit:BUSINESS_DAY_UNIT", name="next_business_day")
@rule("soft", "NEXT unit:DAY_UNIT", "THE unit:DAY_UNIT AFTER|LATER >EDGE|DOT|COMMA|AT")
def next_day(unit: str) -> Steps:
    return shifts([(1, unit)], 1)


@rule("day", "LAST|PAST unit:BUSINESS_DAY_UNIT", name="previous_business_day")
@rule("soft", "PREVIOUS unit:DAY_UNIT", "THE unit:DAY_UNIT BEFORE|EARLIER >EDGE|DOT|COMMA|AT")
@rule("soft", "<VERSUS unit:DAY_UNIT BEFORE >EDGE|DOT|COMMA")
def previous_day(unit: str) -> Steps:
    return shifts([(1, unit)], -1)


@rule("offset", f"INTO? amount:amount sign:BEFORE|AFTER|FOLLOWING _ {ANCHOR}")
@rule("offset", f"INTO? amount:amount FROM|SINCE|STARTING _ {ANCHOR} >!TO|UNTIL", cost=3)
@rule("offset", "INTO? amount:amount FROM anchor:now|near_day|weekday_name >TO|UNTIL", cost=3)
@rule("offset", "amount:amount sign:BEFORE|AFTER|FROM _ anchor:stretch", cost=5)
@rule("offset", "anchor:point|now COMMA? sign:PLUS|MINUS amount:amount")
@rule("offset", "INTO? amount:amount PAST _ anchor:point", name="amount_past")
@rule("year_offset", "amount:years FROM anchor:now|near_day", name="years_from_now")
def offset_from(amount: Amount, anchor: Steps, sign: int | None = 1) -> Steps:
    if sign is None and anchor[-1]["op"] == "range":
        # "64 days from 21 November to 31 January" says how long the range is.
        raise NotADateError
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
@rule("offset", "anchor:weekday_name|near_day WEEK_UNIT >!NOUN", cost=4)
@rule("offset", "<EDGE|FOR|STOP WEEK_UNIT FROM anchor:weekday_name|near_day >!TO|UNTIL", cost=4)
def a_week_on(anchor: Steps, n: int | None = 1) -> Steps:
    if anchor[0]["op"] == "weekday":
        anchor[0]["when"] = "future"
    return offset_from([(n or 1, "week")], anchor)


@rule(
    "day",
    f"<!ANY n:ORD? unit:DAY_UNIT|BUSINESS_DAY_UNIT sign:BEFORE|AFTER|FOLLOWING _ {ANCHOR}",
    cost=2,
)
@rule("day", f"NEXT|LAST|FINAL unit:BUSINESS_DAY_UNIT sign:BEFORE|AFTER _ {ANCHOR}")
def day_beside(unit: str | None, sign: int, anchor: Steps, n: int = 1) -> Steps:
    if anchor[0]["op"] == "shift" and len(anchor) == 1 and anchor[0]["unit"] == unit == "day":
        return shifts([(anchor[0]["n"] + sign * n, "day")], 1)
    return offset_from([(n, "business_day" if unit == "business_day" else "day")], anchor, sign)


@rule("weeklike", f"unit:WEEK_UNIT sign:BEFORE|AFTER|FOLLOWING _ {ANCHOR}", cost=3)
@rule("monthlike", f"unit:MONTH_UNIT sign:BEFORE|AFTER|FOLLOWING _ {ANCHOR}", cost=3)
@rule(
    "period",
    f"<THE unit:WEEKEND_UNIT|QUARTER_UNIT|YEAR_UNIT sign:BEFORE|AFTER|FOLLOWING _ {ANCHOR}",
    cost=3,
)
def period_beside(unit: str, sign: int, anchor: Steps) -> Steps:
    day, time = without_time(anchor)
    return from_anchor(day, period_step(unit, sign), *time)


@rule("day", f"n:ordinal|NEXT? name:weekday sign:BEFORE|AFTER|FOLLOWING _ {ANCHOR}", cost=2)
@rule("day", f"n:ordinal? name:weekday sign:ON_OR_AFTER|ON_OR_BEFORE _ {ANCHOR}", cost=2)
def weekday_beside(name: str, sign: int | str, anchor: Steps, n: int = 1) -> Steps:
    when = {1: "next", -1: "last", "from": "future", "until": "past"}[sign]
    day, time = without_time(anchor)
    steps = [*day, {"op": "weekday", "weekday": name, "when": when}, *time]
    forward = when in ("next", "future")
    return steps + shifts([(abs(n) - 1, "week")], 1 if forward else -1) if abs(n) > 1 else steps


@rule("day", "name:weekday NEAREST TO? _ anchor:day", "NEAREST name:weekday TO _ anchor:day")
def nearest_weekday(name: str, anchor: Steps) -> Steps:
    day, time = without_time(anchor)
    return [*day, {"op": "weekday", "weekday": name, "when": "nearest"}, *time]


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
@rule("series", "x:series , OR? _ to:ROLL", "x:series , OR _ to:which BUSINESS_DAY_UNIT")
def or_the_next_business_day(x: Steps, to: int | str) -> Steps:
    return [*x, {"op": "roll", "to": "next" if to in (1, "coming") else "previous"}]


@rule("day", "ordinal|NEXT? BUSINESS_DAY_UNIT to:ON_OR_AFTER|ON_OR_BEFORE _ x:point")
def business_day_on_or_after(x: Steps, to: str) -> Steps:
    return or_the_next_business_day(
        edge_of(x, -1 if to == "from" else 1), 1 if to == "from" else -1
    )


@rule("offset", "amount:amount AGO anchor:near_day", f"amount:amount AGO FROM _ {ANCHOR}")
@rule("offset", "anchor:near_day|now DASH amount:amount >!WORD|TOPIC|OF|AGO")
def ago_from_a_near_day(amount: Amount, anchor: Steps) -> Steps:
    return offset_from(amount, anchor, -1)


@rule("offset", "<!FOR|IN A FORTNIGHT ON? anchor:weekday_name|near_day >!NOUN", cost=4)
def a_fortnight_on(anchor: Steps) -> Steps:
    return a_week_on(anchor, 2)


@rule("day", "n:count name:WEEKDAYS sign:BEFORE|AFTER|FROM _ anchor:day")
def weekdays_beside(n: int, name: str, sign: int | None, anchor: Steps) -> Steps:
    return weekday_beside(name, sign or 1, anchor, n)


rule("day", "THE DAY_UNIT|PRESENT x:offset", cost=3, name="the_day_of_an_offset")(same)
