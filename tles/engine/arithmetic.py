"""Durations, differences, recurrences, comparisons and schedules."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations

from tles.engine.business import business_days
from tles.engine.civil import (
    DAY,
    add_months,
    fields,
    iso_week,
    month_index,
    to_day,
    weekday,
    year_and_era,
)
from tles.engine.errors import LimitError, UnanswerableError
from tles.engine.halves import stretch_seconds
from tles.engine.moments import instant, seconds_between
from tles.engine.periods import DAYS_IN, MONTHS_IN, SECONDS_IN, period
from tles.engine.run import Run, operation
from tles.engine.spans import is_fiscal, move
from tles.engine.values import Amount, Days, Length, Moment, Names, Schedule, Times, Value
from tles.limits import MAX_BUSINESS_DAYS, MAX_YEAR
from tles.program import ProgramError
from tles.program import arithmetic_steps as steps
from tles.program.names import MONTHS, WEEKDAYS

_SECONDS = SECONDS_IN | {unit: days * DAY for unit, days in DAYS_IN.items()}
_ON_CALENDAR = frozenset({*DAYS_IN, *MONTHS_IN, "business_day"})
_LONGEST_MONTHS = 2 * MAX_YEAR * 12
_DEFAULT_GRID_MINUTES = 30
_MONTHS_AND_DAYS = "months differ in length, so they cannot be compared with days"


def _exact(number: object) -> Fraction:
    return Fraction(str(number))


@operation("duration")
def _duration(run: Run, step: steps.Duration, value: Value) -> Value:
    seconds = sum(_exact(step.get(f"{unit}s", 0)) * size for unit, size in _SECONDS.items())
    in_days = not any(step.get(f"{unit}s") for unit in SECONDS_IN)
    return Length(12 * step.get("years", 0) + step.get("months", 0), Fraction(seconds), in_days)


def _length(run: Run, value: Value) -> Length:
    if isinstance(value, Length):
        return value
    if isinstance(value, Times) and value.opens and value.closes:
        return Length(0, Fraction(seconds_between(run, value.opens, value.closes)))
    if isinstance(value, Amount) and value.unit in _SECONDS:
        return Length(0, Fraction(value.number * _SECONDS[value.unit]), value.unit in DAYS_IN)
    if isinstance(value, Amount) and value.unit in MONTHS_IN:
        return Length(value.number * MONTHS_IN[value.unit], Fraction(), True)
    raise run.misfit(value, "a duration")


def _scaled(length: Length, factor: Fraction) -> Length:
    months, seconds = length.months * factor, length.seconds * factor
    if months.denominator != 1:
        raise UnanswerableError("months differ in length, so a fraction of one has no exact value")
    if abs(months) + abs(seconds) / (31 * DAY) > _LONGEST_MONTHS:
        raise LimitError(f"the duration is longer than the limit of {2 * MAX_YEAR:,} years")
    return Length(int(months), seconds.limit_denominator(10**9), length.in_days)


def _unused_durations(run: Run) -> list[int]:
    unused: list[int] = []
    for number, step in enumerate(run.steps[: run.number - 1], 1):
        used = [step.get("by")]
        if step["op"] == "total":
            used += step.get("items", unused)
        elif step["op"] == "scale":
            used.append(step.get("of", number - 1))
        unused = [index for index in unused if index not in used]
        if isinstance(run.values[number], Length | Amount):
            unused.append(number)
    return unused


@operation("total")
def _total(run: Run, step: steps.Total, value: Value) -> Value:
    lengths = [_length(run, run.values[i]) for i in step.get("items") or _unused_durations(run)]
    if not lengths:
        raise ProgramError("there is no duration before it to total")
    total = Length(
        sum(length.months for length in lengths),
        sum((length.seconds for length in lengths), Fraction()),
        all(length.in_days for length in lengths),
    )
    return _scaled(total, Fraction(1, len(lengths) if step["how"] == "mean" else 1))


@operation("scale")
def _scale(run: Run, step: steps.Scale, value: Value) -> Value:
    return _scaled(_length(run, value), _exact(step["times"]) / _exact(step.get("per", 1)))


def _are_durations(values: list[Value]) -> bool:
    return all(isinstance(value, Length | Amount) for value in values)


def _sizes(lengths: list[Length]) -> list[Fraction]:
    """Comparable seconds for durations whose order holds however long their months are."""
    shortest, longest = (
        [length.months * days * DAY + length.seconds for length in lengths] for days in (28, 31)
    )
    for i, j in combinations(range(len(lengths)), 2):
        gaps = (shortest[i] - shortest[j]) * (longest[i] - longest[j])
        if gaps <= 0 and lengths[i].months != lengths[j].months:
            raise UnanswerableError(_MONTHS_AND_DAYS)
    return shortest


def _positions(run: Run, values: list[Value]) -> list[int]:
    """Comparable seconds for each date or time. A date counts from its earliest instant."""
    if not any(isinstance(value, Moment | Times) for value in values):
        return [run.days(value).start * DAY for value in values]
    moments = [run.moment(value) for value in values]
    if any(isinstance(value, Moment) and value.spread for value in values):
        raise UnanswerableError("one of the times is only partly known")
    if any(moment.zone is not None for moment in moments):
        return [instant(run, moment) for moment in moments]
    return [moment.wall for moment in moments]


@operation("diff")
def _diff(run: Run, step: steps.Diff, value: Value) -> Value:
    ends = (step["start"], step["end"])
    values = [run.values[index] for index in ends]
    unit, negative = step.get("unit"), step.get("negative")
    if _are_durations(values):
        return _gap(_length(run, values[0]), _length(run, values[1]), step)
    if sum(_lacks_a_year(run, index, unit) for index in ends) == 1 and any(
        index and "year" in run.steps[index - 1] for index in ends
    ):
        raise UnanswerableError("only one of the two dates has a year")
    if run.now.moment is None and 0 in ends and any(isinstance(v, Moment) for v in values):
        raise UnanswerableError("the time now is not known; give the reference a time of day")
    start, end = _positions(run, values)
    first, second = values
    if type(first) is Moment is type(second) and first.zone == second.zone and unit in _ON_CALENDAR:
        # Noon to noon is a day, even when the clocks change in between.
        start, end = first.wall, second.wall
    if end < start and negative == "absolute":
        start, end = end, start
    elif end < start and negative == "next_day":
        end += -((end - start) // DAY) * DAY
    if unit is None:
        return Length(0, Fraction(end - start), not any(isinstance(v, Moment) for v in values))
    if end >= start:
        return Amount(_whole_units(run, start, end, unit), unit)
    # Backwards too, count the business day arrived at and not the one left.
    back = DAY if unit == "business_day" else 0
    return Amount(-_whole_units(run, end - back, start - back, unit), unit)


def _lacks_a_year(run: Run, index: int, unit: str | None) -> bool:
    """A date may borrow the year of the one before it, but then a count of years means nothing."""
    if unit == "year" and index > 1 and "year" in run.steps[index - 2]:
        step = run.steps[index - 1]
        if step["op"] == run.steps[index - 2]["op"] == "date" and "year" not in step:
            return True
    return index in run.yearless


def _gap(first: Length, second: Length, step: steps.Diff) -> Value:
    """How much longer the second duration is."""
    months, seconds = second.months - first.months, second.seconds - first.seconds
    if step.get("negative") == "absolute":
        months, seconds = abs(months), abs(seconds)
    unit = step.get("unit")
    if unit is None and not (months and seconds):
        return Length(months, seconds, first.in_days and second.in_days)
    if unit in _SECONDS and not months:
        return Amount(int(seconds / _SECONDS[unit]), unit)
    if unit in MONTHS_IN and not seconds:
        return Amount(int(months / MONTHS_IN[unit]), unit)
    if unit == "business_day":
        raise UnanswerableError("business days are counted between dates, not durations")
    raise UnanswerableError(_MONTHS_AND_DAYS)


def _whole_units(run: Run, start: int, end: int, unit: str) -> int:
    if unit in _SECONDS:
        return (end - start) // _SECONDS[unit]
    if unit == "business_day":
        return len(business_days(start // DAY + 1, end // DAY, run.conventions))
    months = month_index(end // DAY) - month_index(start // DAY)
    if add_months(start // DAY, months) * DAY + start % DAY > end:
        months -= 1
    return months // MONTHS_IN[unit]


@operation("recur")
def _recur(run: Run, step: steps.Recur, value: Value) -> Value:
    first, n, unit = run.values[step["start"]], step["n"], step["unit"]
    start, after = _positions(run, [first, value])
    # Start just short of the estimate, since month ends and DST can move it by one.
    repeats = max(0, _whole_units(run, start, after, unit) // n - 1) if after > start else 0
    while True:
        occurrence = move(run, first, repeats * n, unit)
        position, after = _positions(run, [occurrence, value])
        if position > after:
            return occurrence
        repeats += 1


@operation("pick")
def _pick(run: Run, step: steps.Pick, value: Value) -> Value:
    labelled = [
        (str(label), run.values[number])
        for number, earlier in enumerate(run.steps[: run.number - 1], 1)
        if (label := earlier.get("label")) is not None
    ]
    if not labelled:
        raise ProgramError("no step before it has a label to compare")
    keep, values = step["keep"], [item for _, item in labelled]
    if keep in ("before", "after"):
        values.append(value)
    positions: Sequence[int | Fraction] = (
        _sizes([_length(run, item) for item in values])
        if _are_durations(values)
        else _positions(run, values)
    )
    items = list(zip((label for label, _ in labelled), positions, strict=False))
    if keep in ("ascending", "descending"):
        items.sort(key=lambda item: item[1], reverse=keep == "descending")
    elif keep in ("first", "last"):
        best = min(positions) if keep == "first" else max(positions)
        items = [item for item in items if item[1] == best]
    else:
        sign = 1 if keep == "after" else -1
        items = [item for item in items if (item[1] - positions[-1]) * sign > 0]
    names = tuple(label for label, _ in items)
    if step.get("single") and len({position for _, position in items}) < len(items):
        raise UnanswerableError(f"there is a tie among {', '.join(names)}")
    return Names(names)


def _free_stretches(person: steps.Person, within: tuple[int, int]) -> tuple[tuple[int, int], ...]:
    merged: list[tuple[int, int]] = []
    for start, end in sorted(map(stretch_seconds, person.get("free", ()))) or [within]:
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    blocked = [(0, within[0]), (within[1], DAY), *map(stretch_seconds, person.get("busy", ()))]
    for busy_start, busy_end in blocked:
        merged = [
            piece
            for start, end in merged
            for piece in ((start, min(end, busy_start)), (max(start, busy_end), end))
            if piece[0] < piece[1]
        ]
    return tuple(merged)


@operation("slots")
def _slots(run: Run, step: steps.Slots, value: Value) -> Value:
    within = stretch_seconds(step["within"]) if "within" in step else (0, DAY)
    if "within" not in step and not any(person.get("free") for person in step["people"]):
        raise UnanswerableError("nobody's working hours or free time are given")
    free = tuple((person["name"], _free_stretches(person, within)) for person in step["people"])
    length = step["minutes"] * 60
    starts = tuple(
        start
        for start in range(0, DAY, step.get("every", _DEFAULT_GRID_MINUTES) * 60)
        if all(any(a <= start and start + length <= b for a, b in own) for _, own in free)
    )
    return Schedule(starts, length, within, free)


def _field(run: Run, day: int, field: str) -> str | int:
    if field == "quarter":
        fiscal = is_fiscal(run, "quarter", None)
        first = period(day, "year", 0, run.conventions, fiscal).start
        quarters = (period(first, "quarter", n, run.conventions, fiscal) for n in range(4))
        return sum(quarter.start <= day for quarter in quarters)
    year, month, day_of_month = fields(day)
    number, era = year_and_era(year)
    values: dict[str, str | int] = {
        "weekday": WEEKDAYS[weekday(day)].title(),
        "day": day_of_month,
        "month": MONTHS[month - 1].title(),
        "year": number if era == "AD" else f"{number} BC",
        "iso_week": iso_week(day),
        "day_of_year": day - to_day(year, 1, 1) + 1,
    }
    return values[field]


@operation("get")
def _get(run: Run, step: steps.Get, value: Value) -> Value:
    days: Days = run.days(value)
    if days.end - days.start > MAX_BUSINESS_DAYS:
        raise LimitError(f"a field is read from at most {MAX_BUSINESS_DAYS:,} days")
    found = tuple(
        dict.fromkeys(_field(run, d, step["field"]) for d in range(days.start, days.end + 1))
    )
    if len(found) > 1 and not step.get("all"):
        shown = " or ".join(map(str, found[:7])) + (" or others" if len(found) > 7 else "")
        raise UnanswerableError(f"it could be {shown}")
    return Names(found)
