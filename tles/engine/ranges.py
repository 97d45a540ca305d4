"""Steps that make a range of days or times, or take a piece of one."""

from dataclasses import replace

from tles.engine.civil import DAY, add_months
from tles.engine.errors import ImpossibleError, UnanswerableError
from tles.engine.moments import hours_of, later, midnight, on_day, seconds_between
from tles.engine.periods import MONTHS_IN, SECONDS_IN, period
from tles.engine.recurrence import each
from tles.engine.run import Run, operation
from tles.engine.spans import count_of, is_fiscal, move, rolling
from tles.engine.text import day_text, value_text
from tles.engine.values import Days, Hours, Moment, OpenDays, Rule, Series, Times, Value
from tles.program import ProgramError
from tles.program import date_steps as steps
from tles.program.names import Grain
from tles.program.wording import counted

_THIRDS = ("early", "mid", "late")
_QUARTER_HOUR = 900


def _has_clock(value: Value) -> bool:
    return isinstance(value, Times) or (isinstance(value, Moment) and not value.spread)


def _hours(rule: Rule, doing: str) -> Hours:
    if rule.hours is None or rule.step:
        raise ProgramError(f"each occurrence needs a time of day to {doing}")
    return rule.hours


@operation("edge")
def _edge(run: Run, step: steps.Edge, value: Value) -> Value:
    side = step["edge"]
    if isinstance(value, Series) and value.how == "repeat":
        # The first or the last occurrence.
        found: Value | None = value.first if side == "start" else value.last
    elif isinstance(value, Times):
        found = value.opens if side == "start" else value.closes
        if side == "end" and value.closes and value.ends_day:
            found = later(value.closes, -1)
    else:
        days = value if isinstance(value, OpenDays | Series) else run.days(value)
        day = days.start if side == "start" else days.end
        found = None if day is None else Days(day, day)
    if found is None:
        raise UnanswerableError(f"the range is open, so it has no {side}")
    return found


def _third(hours: Hours, index: int) -> Hours:
    """Cut on the quarter hour, where the range is long enough."""
    length = hours.length or 0
    grid = _QUARTER_HOUR if length >= 6 * _QUARTER_HOUR else 1
    cuts = [0, *(round(length * k / 3 / grid) * grid for k in (1, 2)), length]
    start, end = cuts[index : index + 2]
    grain: Grain = "second" if start % 60 or end % 60 else "minute"
    return hours._replace(start=hours.start + start, length=end - start or None, grain=grain)


@operation("part")
def _part(run: Run, step: steps.Part, value: Value) -> Value:
    index = _THIRDS.index(step["part"])
    if isinstance(value, Series):
        return each(
            value,
            lambda item: _part(run, step, item),
            lambda rule: replace(rule, hours=_third(_hours(rule, "take a part of"), index)),
        )
    days = run.days(value)
    if hours := hours_of(value):
        return on_day(_third(hours, index), days.start)
    start, length = days.start, days.end - days.start + 1
    if length < 3:
        return days
    months = MONTHS_IN.get(days.unit, 3 if days.unit == "season" else 0)
    if months >= 120:
        cuts = [add_months(start, 12 * (months * tenths // 120)) for tenths in (4, 7)]
    elif months >= 3:
        cuts = [add_months(start, months * thirds // 3) for thirds in (1, 2)]
    elif months:
        cuts = [start + 10, start + 20]
    else:
        cuts = [start + length // 3, start + 2 * length // 3]
    bounds = [start, *cuts, days.end + 1]
    return Days(bounds[index], bounds[index + 1] - 1, "range")


@operation("window")
def _window(run: Run, step: steps.Window, value: Value) -> Value:
    n, unit, complete = count_of(run, step), step["unit"], step.get("complete")
    if isinstance(value, Series):
        return each(value, lambda item: _window(run, step, item), lambda r: _lasting(r, n, unit))
    if unit in SECONDS_IN or (_has_clock(value) and not complete):
        return _clock_window(run, value, n, unit, bool(complete))
    days = run.days(value)
    anchor, direction = (days.start, 1) if n > 0 else (days.end, -1)
    if complete is None and days is run.reference and unit in MONTHS_IN:
        # People count quarters whole, but months and years back from today.
        complete = run.either(
            ("", "complete"),
            unit in ("quarter", "half"),
            "whole periods, without the current one",
            "rolling from today",
        )
    if complete and unit != "business_day":
        fiscal = is_fiscal(run, unit, None)
        near, far = (period(anchor, unit, k, run.conventions, fiscal) for k in (direction, n))
        return Days(min(near.start, far.start), max(near.end, far.end), "range")
    if complete or (days is run.reference and not _counts_today(run, unit != "business_day")):
        anchor += direction
    return rolling(run, anchor, n, unit)


def _lasting(rule: Rule, n: int, unit: str) -> Rule:
    if n < 0:
        raise ProgramError("on a series, n is each occurrence's length and must be positive")
    rule = replace(rule, words=f"{rule.words} for {counted(n, unit)}")
    if unit in SECONDS_IN:
        if not rule.step:
            _hours(rule, "last from")
        return replace(rule, lasts=n * SECONDS_IN[unit])
    if rule.hours or rule.step:
        raise ProgramError("an occurrence with a time of day lasts hours, minutes or seconds")
    if any(rule.skip):
        raise ProgramError("give the occurrences their length before leaving any out")
    return replace(rule, span=(n, unit))


def _counts_today(run: Run, differ: bool) -> bool:
    include = run.conventions.include_today
    return run.either(("include_today", 0), include, "counting today", "not counting today", differ)


def _clock_window(run: Run, value: Value, n: int, unit: str, complete: bool) -> Value:
    """Where the time is not known, the days that the stretch can touch."""
    here = run.moment(value)
    if isinstance(value, Times) and value.closes and n < 0:
        here = value.closes
    if complete and not here.spread:
        size = SECONDS_IN[unit]
        here = replace(later(here, size * (n > 0) - here.wall % size), microseconds=0)
    there = move(run, here, n, unit)
    assert isinstance(there, Moment)
    if here.spread:
        return Days(min(here.start, there.start), max(here.end, there.end), "range")
    return Times(here, there) if n > 0 else Times(there, here)


@operation("to_date")
def _to_date(run: Run, step: steps.ToDate, value: Value) -> Value:
    day, unit = run.days(value).end, step["unit"]
    start = period(day, unit, 0, run.conventions, is_fiscal(run, unit, step.get("basis"))).start
    return _ordered(start, day)


def _ordered(start: int, end: int) -> Days:
    if end < start:
        raise ImpossibleError(
            f"the range would end on {day_text(end)}, before it starts on {day_text(start)}"
        )
    return Days(start, end, "range")


def _bound(run: Run, value: Value, closing: bool) -> Moment | None:
    """The time at which the value opens or closes, if it has one."""
    if value is run.reference:
        return run.now.moment
    if isinstance(value, Times):
        return (value.closes or value.opens) if closing else (value.opens or value.closes)
    return value if isinstance(value, Moment) and not value.spread else None


@operation("range")
def _range(run: Run, step: steps.Range, value: Value) -> Value:
    first, second = run.values[step["start"]], run.values[step["end"]]
    start, end = run.days(first).start, run.days(second).end
    if not (_has_clock(first) or _has_clock(second)):
        return _ordered(start, end)
    opens, closes = _bound(run, first, False), _bound(run, second, True)
    ends_day = closes is None or (isinstance(second, Times) and second.ends_day)
    opens, closes = opens or midnight(run, start, closes), closes or midnight(run, end + 1, opens)
    if seconds_between(run, opens, closes) < ends_day:
        raise ImpossibleError(
            f"the range would end at {value_text(closes)}, before it starts at {value_text(opens)}"
        )
    return Times(opens, closes, ends_day=ends_day)


@operation("midpoint")
def _midpoint(run: Run, step: steps.Midpoint, value: Value) -> Value:
    ends = [run.values[step["start"]], run.values[step["end"]]]
    if any(map(_has_clock, ends)):
        first, second = (_bound(run, one, False) for one in ends)
        if first is None or second is None:
            raise UnanswerableError("only one of the two has a time of day")
        middle = later(first, seconds_between(run, first, second) // 2)
        return replace(middle, grain="second" if middle.wall % 60 else "minute")
    # Between periods, halfway lies between their middles.
    day, quarters = divmod(sum(days.start + days.end for days in map(run.days, ends)), 4)
    if quarters == 2:
        day += not run.either(("", run.number), True, "the earlier middle day", "the later one")
    day += quarters == 3
    return Days(day, day)


def _rest_of_day(hours: Hours, side: str) -> Hours:
    start, end = hours.start, hours.start + (hours.length or 0)
    if side in ("until", "before"):
        return hours._replace(start=0, length=end if side == "until" else start, part="")
    start = end if side == "after" else start
    return hours._replace(start=start, length=DAY - start % DAY, part="")


def _open_clock(run: Run, value: Value, side: str) -> Times:
    bound = _bound(run, value, closing=side in ("after", "until"))
    assert bound is not None
    if side in ("until", "before"):
        ends_day = side == "until" and isinstance(value, Times) and value.ends_day
        opens = midnight(run, Times(None, bound).end or bound.start, bound)
        return Times(opens if _within_its_day(run) else None, bound, ends_day=ends_day)
    if side == "since" and bound.start <= run.now.day:
        return Times(bound, midnight(run, run.now.day + 1, bound), ends_day=True)
    if _within_its_day(run):
        return Times(bound, midnight(run, bound.start + 1, bound), ends_day=True)
    return Times(bound, None)


def _within_its_day(run: Run) -> bool:
    """Said of Thursday, "after 5pm" may stop with Thursday. A timestamp never does."""
    step, before = run.steps[run.number - 1], run.steps[run.number - 2]
    if (
        run.number < len(run.steps)
        or "of" in step
        or before["op"] not in ("time", "daypart", "part")
    ):
        return False
    if before["op"] == "time" and (
        before["at"].count(":") > 1 or any(map(str.isdigit, before.get("zone", "")))
    ):
        return False
    return not run.either(("", run.number), True, "with no other bound", "within that day")


@operation("open")
def _open(run: Run, step: steps.Open, value: Value) -> Value:
    side = step["side"]
    if isinstance(value, Series) and value.how != "split":
        # "Weekdays after 5pm" is the rest of each day.
        def on_value(item: Value) -> Value:
            if (hours := hours_of(item)) is None:
                return _open(run, step, item)
            return on_day(_rest_of_day(hours, side), run.days(item).start)

        def on_rule(rule: Rule) -> Rule:
            return replace(rule, hours=_rest_of_day(_hours(rule, "be open"), side))

        return each(value, on_value, on_rule)
    if _has_clock(value):
        return _open_clock(run, value, side)
    days = run.days(value)
    if side == "since" and days.start <= run.now.day:
        return Days(days.start, run.now.day, "range")
    if side in ("since", "from"):
        return OpenDays(days.start, None)
    if side == "until":
        return OpenDays(None, days.end)
    # After a time that is only partly known, part of its day may remain.
    gap = 0 if isinstance(value, Moment) else 1
    return OpenDays(days.end + gap, None) if side == "after" else OpenDays(None, days.start - gap)
