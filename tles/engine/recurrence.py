"""The occurrences of a series, computed as they are asked for."""

from bisect import bisect_left, bisect_right
from calendar import isleap
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from functools import cache, lru_cache
from heapq import merge
from itertools import accumulate, count, groupby, islice

from tles.engine.business import business_days, is_business_day
from tles.engine.civil import DAY, LAST_DAY, fields, month_index, to_day, weekday
from tles.engine.errors import ImpossibleError, LimitError
from tles.engine.feasts import feast_span
from tles.engine.moments import at_instant, later, on_day
from tles.engine.periods import DAYS_IN, MONTHS_IN, move_day, period
from tles.engine.run import Run
from tles.engine.values import (
    Dated,
    Days,
    Hours,
    Moment,
    Pattern,
    Rule,
    Series,
    Times,
    Value,
)
from tles.limits import MAX_OCCURRENCES, MAX_RULES, MAX_SERIES_DAYS, MAX_YEAR
from tles.program import ProgramError

# Time zones need a day of room at the calendar's end.
_LAST = LAST_DAY - 3
# There are only fourteen calendars, and these years have them all.
_LIKE_YEARS = {(weekday(to_day(year, 1, 1)), isleap(year)): year for year in range(2001, 2029)}


@lru_cache(maxsize=256)
def _matches(pattern: Pattern, year: int) -> list[int]:
    """Days since 1 January. Left to itself, dateutil seeks an empty rule up to the year 9999."""
    from dateutil.rrule import YEARLY, rrule

    first = datetime(year, 1, 1)
    rule = rrule(
        YEARLY,
        first,
        interval=MAX_YEAR,
        byweekday=pattern.weekdays or range(7),
        bymonthday=pattern.days or None,
        byyearday=pattern.year_days or None,
        bymonth=pattern.months or None,
    )
    return [(day - first).days for day in rule]


def _matching(pattern: Pattern, start: int, end: int) -> Sequence[int]:
    if not any(pattern):
        return range(start, end + 1)
    found: list[int] = []
    while start <= end:
        year = fields(start)[0]
        first, leap = to_day(year, 1, 1), isleap(year)
        days = _matches(pattern, _LIKE_YEARS[weekday(first), leap])
        inside = days[bisect_left(days, start - first) : bisect_right(days, end - first)]
        found += [first + day for day in inside]
        start = first + 365 + leap
    return found


def _skipper(rule: Rule) -> Callable[[int], bool]:
    skip, conventions = rule.skip, rule.conventions
    starts = [first for first, _ in skip.days]
    reach = list(accumulate((last for _, last in skip.days), max, initial=0))

    @cache
    def yearly(year: int) -> set[int]:
        start, end = to_day(year, 1, 1), to_day(year, 12, 31)
        days = {d for other in skip.rules for d in _covered(other, start - 366, end)}
        for name in skip.feasts:
            for cycle in (year - 1, year):
                first, last = feast_span(name, cycle, conventions)
                days.update(range(first, last + 1))
        return days

    def skipped(day: int) -> bool:
        return (
            weekday(day) in skip.weekdays
            or (bool(skip.months) and fields(day)[1] in skip.months)
            or day <= reach[bisect_right(starts, day)]
            or (skip.non_business and not is_business_day(day, conventions))
            or (bool(skip.rules or skip.feasts) and day in yearly(fields(day)[0]))
        )

    def touches(day: int) -> bool:
        """An occurrence of several days is left out with any of them."""
        return any(map(skipped, range(day, move_day(day, *rule.span, conventions))))

    return (lambda day: False) if not any(skip) else skipped if rule.span == (1, "day") else touches


def _covered(rule: Rule, low: int, high: int) -> Iterator[int]:
    for day in rule_days(rule, low, high):
        yield from range(day, min(move_day(day, *rule.span, rule.conventions), high + 1))


def _units(rule: Rule, low: int) -> Iterator[Days]:
    """Every nth unit from the rule's first, leaving out most of those before `low`."""
    unit, n = ("day", 1) if rule.unit == "business_day" else (rule.unit, rule.n)
    if unit in DAYS_IN:
        passed = (low - rule.first) // DAYS_IN[unit]
    else:
        passed = max((month_index(low) - month_index(rule.first)) // MONTHS_IN[unit] - 1, 0)
    for index in count(passed - passed % n, n):
        yield period(rule.first, unit, index, rule.conventions, rule.fiscal)


def rule_days(rule: Rule, low: int = 0, high: int = _LAST) -> Iterator[int]:
    """The days on which occurrences start. `count` is not applied."""
    conventions, skipped = rule.conventions, _skipper(rule)
    low, high = max(low, rule.first), min(high, _LAST if rule.last is None else rule.last)
    stride = rule.n if rule.unit == "business_day" else 1
    place = len(business_days(rule.first, low - 1, conventions)) - 1 if stride > 1 else -1
    barren, latest = 0, None
    for unit in _units(rule, low):
        if unit.start > high or barren > MAX_SERIES_DAYS:
            return
        barren += unit.end - unit.start + 1
        start, end = (
            (unit.start, unit.end) if rule.nth else (max(unit.start, low), min(unit.end, high))
        )
        if stride > 1:
            place += (works := is_business_day(start, conventions))
            if not works or place % stride:
                continue
        days = _matching(rule.pattern, start, end)
        if rule.business:
            days = [day for day in days if is_business_day(day, conventions)]
        if rule.nth:
            days = sorted({days[n - (n > 0)] for n in rule.nth if abs(n) <= len(days)})
        for day in days:
            if low <= day <= high:
                for n, by in rule.moves:
                    day = move_day(day, n, by, conventions)
                if day != latest and not skipped(day):
                    barren, latest = 0, day
                    yield day


def _wall(moment: Moment, hours: Hours) -> int:
    if moment.offset is None or hours.zone is None:
        return moment.wall
    return at_instant(moment, moment.wall - moment.offset, hours.zone, "").wall


def clock_starts(rule: Rule, hours: Hours) -> range:
    """Seconds from midnight. "From 9 to 5" takes in 5; a part of the day stops short of its end."""
    if not rule.step:
        return range(hours.start, hours.start + 1)
    end = hours.start + (hours.length or 0)
    return range(hours.start, end + (not hours.part and end % DAY != 0), rule.step)


def _starts_on(rule: Rule, hours: Hours, day: int) -> range:
    starts = clock_starts(rule, hours)
    if rule.until and day + 2 >= rule.until.start:
        starts = starts[: bisect_right(starts, _wall(rule.until, hours) - day * DAY)]
    if rule.since and day - 2 <= rule.since.start and not rule.moves:
        starts = starts[bisect_left(starts, _wall(rule.since, hours) - day * DAY) :]
    return starts


def _lasting(rule: Rule, value: Moment | Times) -> Moment | Times:
    opens = value if isinstance(value, Moment) else value.opens
    return Times(opens, later(opens, rule.lasts)) if rule.lasts and opens else value


def _values_on(rule: Rule, day: int, backwards: bool = False) -> Iterator[Dated]:
    if (hours := rule.hours) is None:
        end = move_day(day, *rule.span, rule.conventions) - 1
        yield Days(day, end, "day" if end == day else rule.span[1] if rule.is_months else "range")
        return
    starts = _starts_on(rule, hours, day)
    for start in reversed(starts) if backwards else starts:
        if not rule.step:
            yield _lasting(rule, on_day(hours, day))
            continue
        value = on_day(hours._replace(start=start, length=None), day)
        # A time that the clocks skip would fall on a later one.
        if isinstance(value, Moment) and value.wall == day * DAY + start:
            yield _lasting(rule, value)


def beats(rule: Rule) -> int | None:
    """How many occurrences a rule of elapsed time has; None if it is endless."""
    assert rule.since is not None
    if rule.until is None:
        return rule.count
    elapsed = _position(rule.until) - _position(rule.since)
    most = max(elapsed // rule.step + 1, 0)
    return min(most, rule.count or most)


def _beat(rule: Rule, index: int) -> Dated:
    assert rule.since is not None
    return _lasting(rule, later(rule.since, index * rule.step))


def rule_values(rule: Rule) -> Iterator[Dated]:
    if rule.is_elapsed:
        return (_beat(rule, index) for index in islice(count(), beats(rule)))
    values = (value for day in rule_days(rule) for value in _values_on(rule, day))
    return islice(values, rule.count)


def last_value(rule: Rule) -> Dated | None:
    """None for an endless rule. Call it only on one that has an occurrence."""
    if rule.is_elapsed:
        return _beat(rule, total - 1) if (total := beats(rule)) else None
    if rule.count:
        return _counted(rule, rule.count)
    if rule.last is None:
        return None
    high, reach = rule.last, 8
    while True:
        for day in reversed(list(rule_days(rule, high - reach, high))):
            for value in _values_on(rule, day, backwards=True):
                return value
        high, reach = high - reach - 1, 2 * reach


def _counted(rule: Rule, wanted: int) -> Dated:
    if wanted > MAX_OCCURRENCES:
        raise LimitError(f"a series is counted up to a limit of {MAX_OCCURRENCES:,} occurrences")
    horizon = rule.first + MAX_SERIES_DAYS * rule.n
    bounded = rule.last is not None and rule.last <= horizon
    near = rule if bounded else replace(rule, last=min(horizon, _LAST))
    ending = deque(enumerate(rule_values(near), 1), maxlen=1)
    if not ending or (ending[0][0] < wanted and not bounded):
        raise LimitError(
            f"the series does not reach {wanted:,} occurrences within its limit of years"
        )
    return ending[0][1]


def _position(value: Dated, end: bool = False) -> int:
    """Seconds to sort by."""
    moment = (value.closes if end else value.opens) if isinstance(value, Times) else value
    if isinstance(moment, Moment):
        return moment.wall - (moment.offset or 0)
    day = value.end if end else value.start
    if day is None:
        return (LAST_DAY + 2) * DAY * (1 if end else -1)
    return (day + end) * DAY


def _extent(value: Dated) -> tuple[int, int]:
    return _position(value), _position(value, end=True)


def occurrences(series: Series) -> Iterator[Dated]:
    """In order of time and without repeats, but for a comparison, which keeps its own order."""
    streams = [rule_values(p) if isinstance(p, Rule) else iter((p,)) for p in series.parts]
    if series.how == "versus":
        return (value for stream in streams for value in stream)
    return (next(same) for _, same in groupby(merge(*streams, key=_extent), _extent))


def series_of(
    how: str, parts: Iterable[Value | Rule], whole: Dated | None = None, words: str = ""
) -> Series:
    """Raises `ImpossibleError` for one with no occurrence."""
    flat = (one for part in parts for one in (part.parts if isinstance(part, Series) else (part,)))
    members = list(islice(flat, MAX_OCCURRENCES + 1))
    if len(members) > MAX_OCCURRENCES or sum(isinstance(one, Rule) for one in members) > MAX_RULES:
        raise LimitError(
            f"a series holds up to a limit of {MAX_OCCURRENCES:,} dates and {MAX_RULES} recurrences"
        )
    kept: list[Dated | Rule] = []
    firsts: list[Dated] = []
    lasts: list[Dated | None] = []
    seen = set()
    for one in members:
        if not isinstance(one, Rule | Dated):
            raise ProgramError("a series holds days, times and periods only")
        key = id(one) if isinstance(one, Rule) else _extent(one)
        first = next(rule_values(one), None) if isinstance(one, Rule) else one
        if first is not None and (key not in seen or how == "versus"):
            seen.add(key)
            kept.append(one)
            firsts.append(first)
            lasts.append(last_value(one) if isinstance(one, Rule) else one)
    if not kept:
        raise ImpossibleError("the series has no occurrence")
    ends = [last for last in lasts if last is not None]
    last = max(ends, key=lambda value: _position(value, True)) if len(ends) == len(lasts) else None
    return Series(how, tuple(kept), whole or min(firsts, key=_position), whole or last, words)


def each(
    series: Series, on_value: Callable[[Value], Value], on_rule: Callable[[Rule], Rule]
) -> Series:
    """The series with one step applied to all its occurrences."""
    parts = [on_rule(part) if isinstance(part, Rule) else on_value(part) for part in series.parts]
    return series_of("and" if series.how == "split" else series.how, parts)


def bounded_rule(run: Run, value: Value, unit: str, words: str) -> Rule:
    """A rule that starts at the value, or lies within it."""
    if not isinstance(value, Dated):
        value = run.scope(value)
    since = until = None
    first, last = value.start, value.end
    if isinstance(value, Times):
        since, until = value.opens, value.closes and later(value.closes, -value.ends_day)
    elif isinstance(value, Moment):
        since, last = value, None
    elif isinstance(value, Days) and first == last:
        last = None
    if value is run.reference or first is None:
        since, first = run.now.moment, run.now.day
    if first < 3:
        raise LimitError("a series lies within the years AD 1 to 9999")
    return Rule(run.conventions, unit, first, last, since, until, words)


def every_day(run: Run, value: Value) -> Series:
    return series_of("repeat", [bounded_rule(run, value, "day", "every day")])
