"""Steps that make a series: a list, a recurrence, the parts of a period, and exceptions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from tles.engine.business import business_days
from tles.engine.civil import DAY, FIRST_DAY, LAST_DAY, fields, month_index, weekday
from tles.engine.errors import LimitError
from tles.engine.moments import hours_of, later, midnight, seconds_between
from tles.engine.periods import MONTHS_IN, SECONDS_IN, move_day, period
from tles.engine.recurrence import bounded_rule, each, last_value, rule_days, series_of
from tles.engine.run import Run, operation
from tles.engine.spans import is_fiscal
from tles.engine.text import value_text
from tles.engine.values import (
    Dated,
    Days,
    Hours,
    Moment,
    OpenDays,
    Pattern,
    Rule,
    Series,
    Skip,
    Times,
    Value,
)
from tles.limits import MAX_OCCURRENCES, MAX_RULES
from tles.program import ProgramError
from tles.program import series_steps as steps
from tles.program.names import MONTH_NUMBER, MONTHS, WEEKDAY_NUMBER, WEEKDAYS, WeekdayName, WeekPart
from tles.program.wording import listed, unit_name

_SHORTEST_MONTH = 28


@operation("list")
def _list(run: Run, step: steps.List, value: Value) -> Value:
    items = [run.values[index] for index in step["items"]]
    how: str = step.get("how", "and")
    if how == "and" and all(isinstance(one, Series) and one.how == "repeat" for one in items):
        how = "repeat"
    return series_of(how, items)


@operation("repeat")
def _repeat(run: Run, step: steps.Repeat, value: Value) -> Value:
    def on_value(item: Value) -> Series:
        return series_of("repeat", [_rule(run, step, item)])

    def on_rule(rule: Rule) -> Rule:
        if step["unit"] not in SECONDS_IN or rule.step or rule.span != (1, "day"):
            raise ProgramError("a recurrence can repeat again only within each of its days")
        if step.keys() & {"weekdays", "days", "months", "business"}:
            raise ProgramError("the series before it already says on which days")
        hours = rule.hours or Hours(0, None, *run.home, "", "hour")
        hours = hours._replace(length=hours.length or DAY - hours.start % DAY)
        words = f"{rule.words}, {steps.repetition(step)}"
        seconds = step.get("n", 1) * SECONDS_IN[step["unit"]]
        return replace(
            rule, hours=hours, step=seconds, words=words, count=step.get("count", rule.count)
        )

    if isinstance(value, Series) and value.how != "split":
        return replace(each(value, on_value, on_rule), how="repeat")
    return on_value(value.first if isinstance(value, Series) else value)


def _weekdays(run: Run, names: Sequence[WeekdayName | WeekPart]) -> list[WeekdayName]:
    """With the locale's days for "weekend" and "workweek"."""
    week = run.conventions.customs
    days = (WEEKDAYS * 2)[week.work_start : week.work_start + 7]
    found: list[WeekdayName] = []
    for name in names:
        if name == "weekend":
            found += days[week.working_days :]
        else:
            found += days[: week.working_days] if name == "workweek" else [name]
    return list(dict.fromkeys(found))


def _kept_together(run: Run, rule: Rule) -> Rule:
    """Every other weekend is both its days, even if the calendar's week starts between them."""
    week_start = WEEKDAYS[run.conventions.customs.work_start]
    return replace(rule, conventions=replace(rule.conventions, week_start=week_start))


def _rule(run: Run, step: steps.Repeat, value: Value) -> Rule:
    unit, names = step["unit"], step.get("weekdays", [])
    weekdays = _weekdays(run, names)
    if weekdays != names:
        step = step | {"weekdays": [*weekdays]}
    of_the_year = unit == "year" and "months" not in step
    days = tuple(sorted(set(step.get("days", ()))))
    rule = replace(
        bounded_rule(run, value, unit, steps.repetition(step)),
        n=step.get("n", 1),
        pattern=Pattern(
            tuple(sorted(WEEKDAY_NUMBER[name] for name in weekdays)),
            () if of_the_year else days,
            days if of_the_year else (),
            tuple(sorted({MONTH_NUMBER[name] for name in step.get("months", ())})),
        ),
        business=unit == "business_day" or step.get("business", False),
        nth=tuple(sorted(set(step.get("nth", ())))),
        count=step.get("count"),
    )
    if unit in SECONDS_IN:
        return _within_days(run, rule, value)
    hours = hours_of(value)
    if hours and (hours.length or 0) <= DAY:
        rule = replace(rule, hours=hours, last=None, until=None)
    if rule.n > 1 and (unit == "weekend" or "weekend" in names or "workweek" in names):
        rule = _kept_together(run, rule)
    if unit == "weekend":
        return _weekends(run, rule)
    if rule.business or rule.nth or any(rule.pattern[:3]):
        rule = _by_pattern(run, rule)
        return _in_phase(run, rule) if value is run.reference and rule.n > 1 else rule
    return _like_the_first(run, rule, value)


def _within_days(run: Run, rule: Rule, value: Value) -> Rule:
    """Every so many hours, minutes or seconds."""
    last = rule.last
    one_day = isinstance(value, Days) and value.start == value.end and value is not run.reference
    if one_day and run.either(("", run.number), not rule.count, "on that day", "from that day on"):
        last = rule.first
    since = rule.since or midnight(run, rule.first)
    if rule.unit != "hour" and since.grain != "second":
        since = replace(since, grain="second" if rule.unit == "second" else "minute")
    until = rule.until
    if until is None and last is not None:
        until = later(midnight(run, last + 1, since), -1)
    seconds = rule.n * SECONDS_IN[rule.unit]
    rule = replace(rule, unit="day", n=1, last=last, since=since, until=until, step=seconds)
    return _on_the_clock(rule) if rule.business or any(rule.pattern) else rule


def _on_the_clock(rule: Rule) -> Rule:
    """A rule of elapsed time as one that has the same times on each day, so days can be chosen."""
    if not rule.is_elapsed or (since := rule.since) is None:
        return rule
    if DAY % rule.step:
        raise ProgramError("only an interval that divides the day can be kept to some days")
    start = since.wall % rule.step
    return replace(
        rule, hours=Hours(start, DAY - start, since.zone, since.zone_name, "", since.grain)
    )


def _weekends(run: Run, rule: Rule) -> Rule:
    days = tuple(WEEKDAY_NUMBER[name] for name in _weekdays(run, ["weekend"]))
    if rule.nth or rule.hours or any(rule.pattern[:3]):
        pattern = rule.pattern._replace(weekdays=rule.pattern.weekdays or days)
        return replace(rule, unit="week", pattern=pattern)
    pattern = rule.pattern._replace(weekdays=days[:1])
    return replace(rule, unit="week", pattern=pattern, span=(len(days), "day"))


def _by_pattern(run: Run, rule: Rule) -> Rule:
    pattern = rule.pattern
    if (
        rule.unit in ("quarter", "half")
        and pattern.days
        and not (rule.nth or pattern.months or pattern.weekdays or rule.business)
    ):
        # The last day of each quarter is one day, not one in each of its months.
        rule = replace(rule, nth=pattern.days, pattern=Pattern())
    by_period = rule.nth and not pattern.months
    return replace(rule, fiscal=is_fiscal(run, rule.unit, None)) if by_period else rule


def _in_phase(run: Run, rule: Rule) -> Rule:
    """Said on a Wednesday, "every other Monday" may count from this week, or start on Monday."""
    soonest = next(rule_days(replace(rule, n=1)), None)
    if (
        soonest is None
        or rule.unit in ("day", "business_day")
        or soonest == next(rule_days(rule), None)
    ):
        return rule
    this = f"counted from this {unit_name(rule.unit)}"
    return (
        rule
        if run.either(("", run.number), True, this, "from the coming one")
        else replace(rule, first=soonest)
    )


def _like_the_first(run: Run, rule: Rule, value: Value) -> Rule:
    """With no days named, each occurrence has the place that the first has in its unit."""
    unit, pattern = rule.unit, rule.pattern
    if unit == "day":
        return rule
    _, month, day = fields(rule.first)
    if isinstance(value, Days) and rule.last is not None and not pattern.months:
        length = rule.last - rule.first + 1
        if rule.last < move_day(rule.first, 1, unit, rule.conventions):
            # "3 to 7 March, every year": a range that could hold only one is what repeats.
            whole = day == 1 == fields(rule.last + 1)[2]
            months = month_index(rule.last) - month_index(rule.first) + 1
            rule = replace(rule, last=None, span=(months, "month") if whole else (length, "day"))
    if unit == "week":
        return replace(rule, pattern=pattern._replace(weekdays=(weekday(rule.first),)))
    is_a_day = value is not run.reference and rule.last is None and not isinstance(value, OpenDays)
    if pattern.months and unit == "year" and not is_a_day:
        return replace(rule, pattern=pattern._replace(days=(1,)), span=(1, "month"))
    if unit == "year":
        pattern = pattern._replace(months=pattern.months or (month,))
    else:
        rule = replace(rule, unit="month", n=rule.n * MONTHS_IN[unit])
    if day <= _SHORTEST_MONTH or (unit == "year" and (len(pattern.months) > 1 or month != 2)):
        return replace(rule, pattern=pattern._replace(days=(day,)))
    # From the 31st, a shorter month has its last day.
    days = tuple(range(_SHORTEST_MONTH, day + 1))
    return replace(rule, pattern=pattern._replace(days=days), nth=(-1,))


def _skip(run: Run, step: steps.Exclude) -> tuple[Skip, str]:
    named_days = _weekdays(run, step.get("weekdays", ()))
    names = [name.title() for name in (*named_days, *step.get("months", ()))]
    days: list[tuple[int, int]] = []
    feasts: list[str] = []
    rules: list[Rule] = []
    for index in step.get("items", ()):
        item = run.values[index]
        named = run.steps[index - 1] if index in run.yearless else None
        # A holiday or a date with no year is left out in every year.
        if named and named["op"] == "holiday" and isinstance(item, Days):
            feasts.append(item.feast)
            names.append(named["name"].replace("_", " ").title())
            continue
        if (
            named
            and named["op"] in ("date", "month")
            and isinstance(item, Days)
            and named.keys() & {"month", "pair"}
        ):
            _, month, day = fields(item.start)
            yearly = Pattern(days=(day,) if item.start == item.end else (), months=(month,))
            rules.append(Rule(run.conventions, "year", 1, None, None, None, "", pattern=yearly))
            names.append(f"{day} " * (item.start == item.end) + MONTHS[month - 1].title())
            continue
        names.append(value_text(item))
        for part in item.parts if isinstance(item, Series) else (item,):
            if isinstance(part, Days | OpenDays):
                first, last = part.start, part.end
                days.append(
                    (FIRST_DAY if first is None else first, LAST_DAY if last is None else last)
                )
            elif isinstance(part, Rule) and not (part.hours or part.step or part.skip.rules):
                final = last_value(part) if part.count else None
                rules.append(replace(part, last=final.start) if final else part)
            else:
                raise ProgramError("only whole days can be left out")
    if non_business := step.get("non_business", False):
        names.append("non-business days")
    weekdays = frozenset(WEEKDAY_NUMBER[name] for name in named_days)
    months = frozenset(MONTH_NUMBER[name] for name in step.get("months", ()))
    skip = Skip(weekdays, months, non_business, tuple(days), tuple(feasts), tuple(rules))
    return skip, f"except {listed(names)}"


@operation("exclude")
def _exclude(run: Run, step: steps.Exclude, value: Value) -> Value:
    skip, words = _skip(run, step)

    def on_rule(rule: Rule) -> Rule:
        if rule.span != (1, "day") and (skip.weekdays or skip.non_business):
            raise ProgramError("days cannot be left out of occurrences that are several days")
        own = rule.skip
        both = Skip(
            own.weekdays | skip.weekdays,
            own.months | skip.months,
            own.non_business or skip.non_business,
            tuple(sorted({*own.days, *skip.days})),
            tuple(sorted({*own.feasts, *skip.feasts})),
            own.rules + skip.rules,
        )
        if len(both.rules) > MAX_RULES:
            raise LimitError(f"a series leaves out up to a limit of {MAX_RULES} recurrences")
        return replace(_on_the_clock(rule), skip=both, words=f"{rule.words} {words}")

    def remains(item: Value) -> Dated | Rule | None:
        if not isinstance(item, Dated):
            raise run.misfit(item, "a series or a range of days")
        rule = on_rule(bounded_rule(run, item, "day", "every day"))
        if isinstance(item, OpenDays) or item is run.reference:
            return rule
        days = run.days(item)
        end = days.end if isinstance(item, Days) else days.start
        kept = len(list(islice(rule_days(rule, days.start, end), MAX_OCCURRENCES)))
        if kept == end - days.start + 1 and isinstance(value, Series):
            return item
        return None if not kept else rule if end > days.start else item

    parts = value.parts if isinstance(value, Series) else (value,)
    found = [on_rule(part) if isinstance(part, Rule) else remains(part) for part in parts]
    kept = [part for part in found if part is not None]
    if not isinstance(value, Series):
        return series_of("repeat", kept)
    if value.how in ("split", "versus") and any(isinstance(part, Rule) for part in kept):
        raise ProgramError("days cannot be left out of periods that are compared")
    whole = value.first if value.how == "split" else None
    return series_of(value.how, kept, whole, f"{value.words} {words}".strip())


def _clock_parts(run: Run, value: Value, size: int) -> Iterator[Dated]:
    if isinstance(value, Times) and value.opens and value.closes:
        opens, closes = value.opens, value.closes
    else:
        days = run.days(value)
        opens, closes = midnight(run, days.start), midnight(run, days.end + 1)
    opens = replace(opens, grain="minute") if size == 60 and opens.grain == "hour" else opens
    while (left := seconds_between(run, opens, closes)) > 0:
        following = later(opens, min(size - opens.wall % size, left))
        yield Times(opens, following)
        opens = following


def _day_parts(run: Run, days: Days, unit: str) -> Iterator[Dated]:
    if unit == "business_day":
        yield from (Days(d, d) for d in business_days(days.start, days.end, run.conventions))
        return
    fiscal = days.fiscal if days.unit in MONTHS_IN else is_fiscal(run, unit, None)
    day = days.start
    while day <= days.end:
        part = period(day, unit, 0, run.conventions, fiscal)
        inside = part.start == day and part.end <= days.end
        yield part if inside else Days(day, min(part.end, days.end), "range")
        day = part.end + 1


@operation("split")
def _split(run: Run, step: steps.Split, value: Value) -> Value:
    unit = step["unit"]
    if isinstance(value, Series) and value.how != "split":
        # "This year versus last year, by month" is the months of each.
        def refuse(rule: Rule) -> Rule:
            raise run.misfit(value, "a closed range")

        return each(value, lambda item: _split(run, step, item), refuse)
    if isinstance(value, Moment) or (isinstance(value, Times) and None in (value.start, value.end)):
        raise run.misfit(value, "a closed range")
    whole = value if isinstance(value, Times) else run.days(value)
    if unit in SECONDS_IN:
        found = _clock_parts(run, whole, SECONDS_IN[unit])
    else:
        found = _day_parts(run, run.days(whole), unit)
    return series_of("split", found, whole, f"by {unit_name(unit)}")
