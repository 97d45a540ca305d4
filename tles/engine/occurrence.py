"""Which Monday, which April: choosing among the occurrences of something that comes round."""

from collections.abc import Callable

from tles.engine.errors import ImpossibleError
from tles.engine.run import Run
from tles.engine.values import Days, Moment, Value

# The occurrence that lies so many cycles (weeks, months, years) from the scope's own.
Occurrence = Callable[[int], Days]

_NARROWING = frozenset({"nth", "edge", "part", "date", "weekday", "month", "range"})
_EARLIER, _LATER = "the most recent one", "the coming one"


def search_scope(run: Run, value: Value, when: str | None) -> Days:
    """The next one after a period is sought from its last day, however long the period is."""
    scope = run.scope(value)
    return Days(scope.end, scope.end) if when == "next" and scope.start != scope.end else scope


def choose_occurrence(
    run: Run, scope: Days, when: str | None, at: Occurrence, reach: int = 1
) -> Days:
    """`reach` is how many cycles to search for one that exists, as with 29 February."""
    if when == "this":
        return at(0)
    if scope is run.reference:
        return _around_today(run, when, at, reach)
    if when is None:
        return _inside(scope, at)
    if when == "future":
        return _search(at, 1, reach, lambda days: days.end >= scope.start)
    if when == "past":
        return _search(at, -1, reach, lambda days: days.start <= scope.end)
    if when == "next":
        return _search(at, 1, reach, lambda days: days.start > scope.end)
    return _search(at, -1, reach, lambda days: days.end < scope.start)


def _inside(scope: Days, at: Occurrence) -> Days:
    """A fiscal year or a week can straddle two cycles; the part before the scope does not count."""
    if scope.start == scope.end:
        return at(0)
    try:
        days = at(0)
    except ImpossibleError:
        if (later := _attempt(at, 1)) is not None and later.end <= scope.end:
            return later
        raise
    if days.end < scope.start and (later := _attempt(at, 1)) and later.start <= scope.end:
        return later
    return days


def _attempt(at: Occurrence, cycle: int) -> Days | None:
    try:
        return at(cycle)
    except ImpossibleError:
        return None


def _search(at: Occurrence, direction: int, reach: int, fits: Callable[[Days], bool]) -> Days:
    for cycle in range(0, (reach + 2) * direction, direction):
        days = _attempt(at, cycle)
        if days is not None and fits(days):
            return days
    at(0)
    raise ImpossibleError("there is no such date near enough")


def _narrowed(run: Run, days: Days, stop: int) -> tuple[int, int]:
    """What the next steps make of `days`.

    "The third Wednesday of October" is past or coming as that day is, not as October is.
    """
    trial = Run(run.steps, run.now, run.conventions, run.choices)
    trial.reference = run.reference
    trial.values = [*run.values, days]
    value = trial.advance(stop)
    assert isinstance(value, Days | Moment)
    return value.start, value.end


def _last_narrowing(run: Run) -> int:
    stop = run.number
    for step in run.steps[stop:]:
        if step["op"] not in _NARROWING or "of" in step or "year" in step:
            break
        if step["op"] == "range" and min(step["start"], step["end"]) < run.number:
            break
        stop += 1
    # "The Friday before Christmas" moves away from its anchor, unless it only ends a range.
    ranged = stop > run.number and run.steps[stop - 1]["op"] == "range"
    if not ranged and any("when" in step for step in run.steps[run.number : stop]):
        return run.number
    return stop


def _around_today(run: Run, when: str | None, at: Occurrence, reach: int) -> Days:
    today = run.now.day
    stop = _last_narrowing(run) if run.number < len(run.steps) and when != "next" else 0
    if when == "last" or stop == run.number:
        stop = 0

    def locate(cycle: int) -> tuple[Days, int, int] | None:
        try:
            days = at(cycle)
            return (days, *_narrowed(run, days, stop)) if stop else (days, days.start, days.end)
        except ImpossibleError:
            return None

    def nearest(direction: int) -> tuple[Days, int, int] | None:
        for cycle in range(direction, (reach + 1) * direction, direction):
            if (found := locate(cycle)) is not None:
                return found
        return None

    if stop and when in ("past", "future") and run.steps[run.number - 1]["op"] == "weekday":
        return _run_of_weekdays(at, when, today, locate)
    own = locate(0)
    if own is None and reach == 1:
        return at(0)  # raises, or lets the step that cannot narrow it raise
    if own is not None and own[1] <= today <= own[2]:
        if when == "next" or when == "last":
            return (nearest(1 if when == "next" else -1) or own)[0]
        return _under_way(run, when, own[0], nearest)
    backward = when in ("past", "last")
    forward = when in ("future", "next")
    earlier = own if own is not None and own[2] < today else None if forward else nearest(-1)
    later = own if own is not None and own[1] > today else None if backward else nearest(1)
    # A range that began last year, such as November to February, may still be running.
    if stop and own is not None and own is later and not (forward and when == "next"):
        running = earlier or nearest(-1)
        if running is not None and running[2] >= today and forward:
            return running[0]
    if backward or forward:
        wanted = (earlier if backward else later) or own
        return wanted[0] if wanted else at(0)
    if earlier is None or later is None:
        found = earlier or later
        return found[0] if found else at(0)
    run.yearless += (run.number,)
    prefer = run.conventions.prefer
    if prefer == "current" and own is not None:
        earlier_first = own is earlier
    elif prefer in ("past", "future"):
        earlier_first = prefer == "past" or earlier[2] >= today
    else:
        earlier_first = today - earlier[2] < later[1] - today
    take_earlier = run.either(("prefer", run.number), earlier_first, _EARLIER, _LATER, differ=True)
    return earlier[0] if take_earlier else later[0]


def _run_of_weekdays(
    at: Occurrence, when: str, today: int, locate: Callable[[int], tuple[Days, int, int] | None]
) -> Days:
    """With a tense, "Friday to Monday" lies wholly on that side of today."""
    for cycle in (0, 1) if when == "future" else (0, -1, -2):
        found = locate(cycle)
        if found and (found[1] >= today if when == "future" else found[2] <= today):
            return found[0]
    return at(0)


def _under_way(
    run: Run, when: str | None, own: Days, nearest: Callable[[int], tuple[Days, int, int] | None]
) -> Days:
    """Today's own occurrence comes first; a weekday said on that weekday may mean a week away."""
    if when is None:
        run.yearless += (run.number,)
    if run.steps[run.number - 1]["op"] != "weekday":
        return own
    options = [(own, "today")]
    for direction, reason, excluded in ((1, _LATER, "past"), (-1, _EARLIER, "future")):
        if when != excluded and (found := nearest(direction)):
            options.append((found[0], reason))
    return run.choose(("prefer", run.number), options)
