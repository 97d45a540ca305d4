"""Why a phrase gave its date, and what would give another. Nothing here calls a model."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from itertools import combinations, product, zip_longest
from time import thread_time
from typing import Any, Literal

from tles.api import Previous, replay
from tles.engine.civil import fields
from tles.engine.conventions import CHOICES, Conventions
from tles.engine.countries import calendars_of
from tles.engine.outcome import Reading, TraceStep
from tles.engine.periods import MONTHS_IN
from tles.engine.values import Days, Moment
from tles.program import Program
from tles.result import Result
from tles.translate import Translation

_SAMPLE_COUNTRIES = ("US", "GB", "FR", "DE")
_SAMPLE_ZONES = ("UTC", "America/Los_Angeles", "Europe/Berlin", "Asia/Tokyo", "Pacific/Auckland")


@dataclass(frozen=True, slots=True)
class Case:
    """A translated phrase in its setting."""

    text: str
    translation: Translation
    reference: date | datetime
    conventions: Conventions
    previous: Previous = None

    def run(self, **options: Any) -> Result:
        """The result, with the conventions named in `options` changed."""
        conventions = self.conventions.updated(options)
        return replay(
            self.translation, self.reference, conventions, self.text, previous=self.previous
        )


def outcome(result: Result) -> str:
    """The preferred answer, or the status where there is none."""
    return result.answer or result.status.replace("_", " ")


@dataclass(frozen=True, slots=True)
class WhatIf:
    """Any of `values` for this convention changes the answer to the same result."""

    convention: str
    values: tuple[Any, ...]
    result: Result


def _uses_holidays(case: Case) -> bool:
    program = case.translation.program
    return any(
        step["op"] in ("holiday", "roll")
        or step.get("unit") == "business_day"
        or not step.keys().isdisjoint(("business", "non_business"))
        for step in (program["steps"] if program else ())
    )


def _other_values(case: Case) -> dict[str, list[Any]]:
    """Every value of the closed conventions, and a sample of those that have too many."""
    conventions = case.conventions
    options: dict[str, Sequence[Any]] = {"locale": ("en-US", "en-GB"), **CHOICES}
    # A country's holidays are slow to load, and most programs never look at them.
    if _uses_holidays(case):
        options["holidays"] = (None, *_SAMPLE_COUNTRIES)
        options["company_holidays"] = (frozenset(),)
    if isinstance(case.reference, datetime):
        options["timezone"] = _SAMPLE_ZONES
    return {
        name: [value for value in values if value != getattr(conventions, name)]
        for name, values in options.items()
    }


def what_if(case: Case) -> list[WhatIf]:
    """Each change of one convention that changes the answer."""
    own = outcome(case.run())
    found: list[WhatIf] = []
    for name, values in _other_values(case).items():
        groups: dict[str, WhatIf] = {}
        for value in values:
            result = case.run(**{name: value})
            if (answer := outcome(result)) != own:
                known = groups.get(answer, WhatIf(name, (), result))
                groups[answer] = replace(known, values=(*known.values, value))
        found += groups.values()
    return found


SweepEvent = Literal["flips", "clamps", "impossible"]


@dataclass(frozen=True, slots=True)
class SweepDay:
    reference: date
    result: Result
    # flips: the answer jumps by more than the one day that the reference moved.
    # clamps: a day of the month was cut to the month's length.
    event: SweepEvent | None
    # For a flip, the answer of the day before.
    before: str = ""

    @property
    def note(self) -> str:
        """The event in a sentence that names its dates."""
        day, answer = f"{self.reference.day} {self.reference:%B %Y}", outcome(self.result)
        if self.event == "flips":
            return f"On {day} the answer jumps from “{self.before}” to “{answer}”."
        if self.event == "clamps":
            return f"On {day} the month is too short, so its last day is taken: {answer}."
        return f"On {day} there is no such date: {self.result.message}." if self.event else ""


def _clamps(step: TraceStep) -> bool:
    before, after, written = step.value_before, step.value_after, step.step
    by_months = written["op"] == "shift" and written.get("unit") in MONTHS_IN
    if not (by_months or written.get("keep_day")):
        return False
    return (
        isinstance(before, Days | Moment)
        and isinstance(after, Days | Moment)
        and before.start == before.end
        and fields(after.start)[2] < fields(before.start)[2]
    )


def _flips(yesterday: Result, today: Result) -> bool:
    pairs = ((yesterday.start, today.start), (yesterday.end, today.end))
    return any(old and new and (new - old).days not in (0, 1) for old, new in pairs)


def sweep(case: Case, year: int, seconds: float = 3.0) -> list[SweepDay]:
    """The phrase on each reference date of `year`, at the same time of day.

    It stops early once it has used `seconds` of processor time.
    """
    days: list[SweepDay] = []
    deadline = thread_time() + seconds
    first = date(year, 1, 1).toordinal()

    def on(ordinal: int) -> Result:
        day = date.fromordinal(ordinal)
        return replace(case, reference=case.reference.replace(day.year, day.month, day.day)).run()

    yesterday = on(max(first - 1, 1))
    for ordinal in range(first, date(year, 12, 31).toordinal() + 1):
        result = on(ordinal)
        event: SweepEvent | None = None
        if result.value is None:
            event = "impossible" if result.status == "impossible" else None
        elif any(map(_clamps, result.steps)):
            event = "clamps"
        elif _flips(yesterday, result):
            event = "flips"
        before = outcome(yesterday) if event == "flips" else ""
        days.append(SweepDay(result.reference, result, event, before))
        yesterday = result
        if thread_time() >= deadline:
            break
    return days


@dataclass(frozen=True, slots=True)
class Cause:
    """One way to get an expected date. Without `options` or `reference`, a present reading."""

    reading: Reading
    preferred: bool = False
    options: Mapping[str, Any] | None = None
    reference: date | None = None
    # Other values of the same conventions that give it too: one date cannot tell them apart.
    alternatives: tuple[Mapping[str, Any], ...] = ()


def _gives(reading: Reading, start: date, end: date | None) -> bool:
    if end is None:
        return start in (reading.start, reading.end)
    return (reading.start, reading.end) == (start, end)


def _changes(case: Case, count: int) -> Iterator[dict[str, Any]]:
    values = _other_values(case)
    for names in combinations(values, count):
        for chosen in product(*(values[name] for name in names)):
            yield dict(zip(names, chosen, strict=True))


def _wider_changes(case: Case) -> Iterator[dict[str, Any]]:
    """What takes three conventions, or has too many values to pair with others."""
    names = ("fiscal_start_month", "fiscal_calendar", "week_start")
    for chosen in product(*(CHOICES[name] for name in names)):
        yield dict(zip(names, chosen, strict=True))
    if _uses_holidays(case):
        for country in dict.fromkeys((case.conventions.country, *_SAMPLE_COUNTRIES)):
            yield from ({"holidays": code} for code in calendars_of(country))


def explain(case: Case, start: date, end: date | None = None) -> list[Cause]:
    """What gives the expected day or range; empty if nothing does.

    A day with no `end` also matches a range that starts or ends on it. This tries the readings,
    one convention, two together, then the retail calendars and each region's holidays, and last a
    reference date that is off by one day.
    """
    readings = case.run().readings
    if readings and _gives(readings[0], start, end):
        return [Cause(readings[0], preferred=True)]
    causes = [Cause(reading) for reading in readings if _gives(reading, start, end)]
    for changes in (_changes(case, 1), _changes(case, 2), _wider_changes(case)):
        by_names: dict[tuple[str, ...], Cause] = {}
        for options in changes:
            result = case.run(**options)
            if start in (result.start, result.end) and _gives(result.readings[0], start, end):
                cause = Cause(result.readings[0], options=options)
                if first := by_names.get(tuple(options)):
                    cause = replace(first, alternatives=(*first.alternatives, options))
                by_names[tuple(options)] = cause
        if causes := [*causes, *by_names.values()]:
            return causes
    for offset in (-1, 1):
        if 1 <= case.reference.toordinal() + offset <= date.max.toordinal():
            result = replace(case, reference=case.reference + timedelta(offset)).run()
            if result.readings and _gives(result.readings[0], start, end):
                causes.append(Cause(result.readings[0], reference=result.reference))
    return causes


def first_difference(first: Program, second: Program) -> int | None:
    """The number of the first step that the two programs do not share."""
    pairs = enumerate(zip_longest(first["steps"], second["steps"]), 1)
    return next((number for number, (one, other) in pairs if one != other), None)


def spread(results: Sequence[Result]) -> list[tuple[Result, int]]:
    """One result for each distinct answer, with how often it came; the most frequent first."""
    groups: dict[str, list[Result]] = {}
    for result in results:
        groups.setdefault(outcome(result), []).append(result)
    return sorted(((group[0], len(group)) for group in groups.values()), key=lambda pair: -pair[1])
