"""Two matches in one sentence that are one date."""

from collections.abc import Callable

from tles.program.names import MONTH_NUMBER
from tles.translate.grammar.mentions import Mention
from tles.translate.grammar.refiners.nearby import follows_ending, gap, has_and_or, only, pairs
from tles.translate.grammar.rules.building import (
    Steps,
    copied,
    grain,
    has_clock,
    is_open,
    then,
    without_time,
)
from tles.translate.grammar.rules.ranges import date_range
from tles.translate.grammar.tokens import Tokens

_TERMS = ("net_terms", "settlement")
_SETS_OFF = frozenset({"COMMA", "COLON", "THE", "ON"})
_LISTS = frozenset({"COMMA", "AND", "OR", "ON", "IN", "THE", "VERSUS"})
_RANGE_OPENERS = ("FROM", "STARTING_ON")
_PARTS_CLAUSES = ("AND", "OR", "VERSUS", "NOT", "RESCHEDULED", "TO")
# An event this many words before a date may be what the date belongs to.
_REACH = 6


def count_from_events(tokens: Tokens, mentions: list[Mention]) -> None:
    """ "30 days after the IPO on 9 May" can be worked out; "after the audit in March" cannot."""
    for offset, one in pairs(tokens, mentions, ("when", "time_of_day", "unanchored")):
        between = gap(offset, one)
        if offset.role != "unanchored" or one.role == "unanchored" or len(between) > _REACH:
            continue
        if tokens.has("COMMA", between.start, between.stop):
            continue
        previous = tokens.kinds(one.start - 1)
        dates_it = not previous.isdisjoint(("ON", "AT", "OWNER", "THE")) or (
            "OF" in previous and tokens.has("PRESENT", between.start, between.stop)
        )
        fine_enough = has_clock(one.value) if has_clock(offset.value) else one.role == "when"
        if offset.value and grain(one.value) == "day" and dates_it and fine_enough:
            why = "it counts from an event on that date"
            one.take(offset, [*one.value, *offset.value], "count_from_events", why)
        else:
            one.fail("count_from_events", "it counts from an event", (offset.start, offset.end))
            offset.role = "joined"


def join_dates(tokens: Tokens, mentions: list[Mention]) -> None:
    for join, why in _JOINS:
        for first, second in pairs(tokens, mentions):
            if steps := join(tokens, first, second):
                first.take(second, steps, "join_dates", why)
                first.rule = ""


def _terms(tokens: Tokens, first: Mention, second: Mention) -> Steps | None:
    """ "Sent on 3 May, terms net 30"."""
    for terms, day in ((first, second), (second, first)):
        if terms.rule in _TERMS and len(terms.value) == 1 and grain(day.value) == "day":
            return [*day.value, *terms.value]
    return None


def _year_then_day(tokens: Tokens, year: Mention, day: Mention) -> Steps | None:
    """ "Next year, the third Monday of March"."""
    step, named = year.value[0], day.value[0]
    if (
        len(year.value) == 1
        and "year" in (step["op"], step.get("unit"))
        and step["op"] in ("year", "period", "shift")
        and is_open(named)
        and ("month" in named or named["op"] == "holiday")
        and grain(day.value) == "day"
        and only(tokens, gap(year, day), _SETS_OFF)
    ):
        return then(year.value, day.value)
    return None


def _day_in_its_period(tokens: Tokens, first: Mention, second: Mention) -> Steps | None:
    """ "Next week I am free on Tuesday", "on the 5th at noon in March"."""
    between = gap(first, second)
    if len(between) > _REACH or any(
        tokens.has(kind, between.start, between.stop) for kind in _PARTS_CLAUSES
    ):
        return None
    for day, period in ((first, second), (second, first)):
        named = day.value[0]
        if not is_open(named) or grain(day.value) != "day" or day.value[-1]["op"] == "open":
            continue
        weekly = named["op"] == "weekday" and grain(period.value) in ("week", "iso_week")
        monthly = named.keys() == {"op", "day"} and grain(period.value) == "month"
        if (weekly or monthly) and period.value[-1]["op"] in ("period", "month", "nth"):
            return then(period.value, day.value)
    return None


def _bounds(tokens: Tokens, first: Mention, last: Mention) -> Steps | None:
    """ "From Friday in Leeds until the 9th"."""
    ends = last.value[-1].get("side") == "until"
    if not ends and not follows_ending(tokens, last):
        return None
    start = first.value
    if start[-1].get("side") in ("from", "since"):
        start = start[:-1]
    elif start[-1]["op"] == "open" or not any(
        tokens.has(kind, first.start - 2, first.start) for kind in _RANGE_OPENERS
    ):
        return None
    if "series" in (grain(start), grain(last.value)):
        return None
    return date_range(start, last.value[:-1] if ends else last.value)


def _there_and_back(tokens: Tokens, first: Mention, last: Mention) -> Steps | None:
    """An arrival and a departure, or two months running."""
    between, sides = gap(first, last), (first.value, last.value)
    if any(steps[-1]["op"] == "open" or steps[0]["op"] == "anchor" for steps in sides):
        return None
    if grain(first.value) == grain(last.value) == "day":
        back = next((at for at in reversed(between) if "RETURN" in tokens.kinds(at)), 0)
        # Not so in "Friday is out, how about Monday" or "Monday is bad, come back Tuesday".
        joined = bool(back) and not tokens.has("WHAT_ABOUT", back, between.stop)
        joined = joined and tokens.kinds(between.start) & {"BE", "AND"} != {"BE"}
        joined = joined and not (back + 2 < between.stop and "OF" in tokens.kinds(back + 1))
    else:
        months = [MONTH_NUMBER.get(steps[-1].get("month", ""), -1) for steps in sides]
        named = all(steps[-1]["op"] == "month" for steps in sides)
        running = named and months[1] == months[0] % 12 + 1
        joined = running and len(between) == 1 and "AND" in tokens.kinds(between.start)
    return date_range(*sides) if joined else None


_JOINS: tuple[tuple[Callable[[Tokens, Mention, Mention], Steps | None], str], ...] = (
    (_terms, "payment terms count from the other date"),
    (_year_then_day, "the year is that of the day after it"),
    (_day_in_its_period, "the day lies in the period that the sentence names"),
    (_bounds, "they are the two ends of a range"),
    (_there_and_back, "they are the two ends of a stay"),
)


def share_with_the_list(tokens: Tokens, mentions: list[Mention]) -> None:
    """In "Q1 and Q3 2024" or "3 March and 5 April at 10am", what the last states holds for all."""
    listed = False
    for first, second in reversed(list(pairs(tokens, mentions))):
        between = gap(first, second)
        joined = has_and_or(tokens, between)
        listed = (
            bool(between)
            and only(tokens, between, _LISTS)
            and (listed or joined or grain(first.value) != "day")
        )
        if listed and joined:
            _share_with_the_next(first, second)
        if (
            not listed
            or grain(first.value) != grain(second.value)
            or first.value[-1]["op"] == "open"
        ):
            continue
        step, year = first.value[0], second.value[0]
        # "Q1 vs Q1 2024" is not one quarter twice.
        repeats = first.value == second.value[1:]
        if is_open(step) and "year" in year and step["op"] != "weekday" and not repeats:
            named = {name: year[name] for name in ("year", "era", "basis") if name in year}
            if step["op"] != "date" or "month" in step:
                first.value = then([{"op": "year"} | named], first.value)
                first.note("share_with_the_list", "it has the year of the date after it")
        day, time = without_time(second.value)
        if day and time and not without_time(first.value)[1]:
            first.value = [*first.value, *copied(time)]
            first.note("share_with_the_list", "it has the time of the date after it")


def _share_with_the_next(first: Mention, second: Mention) -> None:
    """ "3 May at noon or the 10th", "May 2023 and 2024"."""
    own, step = first.value[0], second.value[0]
    if step.keys() == {"op", "day"} and "month" in own and own.get("day", 32) < step["day"]:
        step |= {name: own[name] for name in ("year", "month") if name in own}
        second.note("share_with_the_list", "it has the month of the date before it")
    elif second.rule == "named_year" and [it["op"] for it in first.value] == ["year", "month"]:
        second.value = [*second.value, *copied(first.value[1:])]
        second.note("share_with_the_list", "it has the month of the date before it")
