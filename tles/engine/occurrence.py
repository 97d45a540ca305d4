"""Which Monday, which April: choosing among the occurrences of something that comes round."""

from collections.abc import Callable, Iterable

from tles.engine.civil import DAY
from tles.engine.errors import ImpossibleError
from tles.engine.run import Run
from tles.engine.values import Days, Value
from tles.program.clock import HALF_DAY, SAME_TIME, read_clock

# The occurrence that lies so many cycles (weeks, months, years) from the scope's own.
Occurrence = Callable[[int], Days]

# An occurrence, and the first and last day of what the next steps make of it.
Located = tuple[Days, int, int]

_NARROWING = frozenset({"nth", "edge", "part", "date", "weekday", "month", "range"})
_IN_EVERY_CYCLE = frozenset({"date", "weekday", "month", "season"})
_EARLIER, _LATER = "the most recent one", "the coming one"
# A tense cue gives way to an occurrence on the other side that is this many times nearer.
_LEAN_WEIGHT = 3
# Unless the two are within so many days, as weekdays are.
_ALWAYS_HEEDED = 7
# The hour before which nobody speaks of that part of today as gone.
_BEGINS = {"afternoon": 12, "evening": 17, "night": 18}


def search_scope(run: Run, value: Value, when: str | None) -> Days:
    """The next one after a period is sought from its last day, however long the period is."""
    scope = value if type(value) is Days else run.scope(value)
    return Days(scope.end, scope.end) if when == "next" and scope.start != scope.end else scope


def choose_occurrence(
    run: Run, scope: Days, when: str | None, at: Occurrence, reach: int = 1
) -> Days:
    """`reach` is how many cycles to search for one that exists, as with 29 February."""
    if when == "this":
        return at(0)
    if when == "nearest":
        # With no earlier date to be near, the words are as open as they look.
        if scope is not run.reference or run.steps[run.number - 2]["op"] != "anchor":
            return _nearest(run, scope, at, reach)
        when = None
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


def _lean(run: Run) -> str | None:
    """The step's tense cue, unless the user has said which side they want."""
    lean = run.steps[run.number - 1].get("lean")
    return None if lean is None or run.conventions.prefer in ("past", "future") else str(lean)


def _leans_back(lean: str, back: float, ahead: float) -> bool:
    if back + ahead <= _ALWAYS_HEEDED:
        return lean == "past"
    return back <= _LEAN_WEIGHT * ahead if lean == "past" else ahead > _LEAN_WEIGHT * back


def _nearest(run: Run, scope: Days, at: Occurrence, reach: int) -> Days:
    found = [days for cycle in range(-reach, reach + 1) if (days := _attempt(at, cycle))]
    for days in found:
        if days.start <= scope.end and scope.start <= days.end:
            return days
    earlier = [days for days in found if days.end < scope.start][-1:]
    later = [days for days in found if days.start > scope.end][:1]
    if not (earlier and later):
        return (earlier or later or [at(0)])[0]
    back, ahead = scope.start - earlier[0].end, later[0].start - scope.end
    lean, takes_earlier = _lean(run), back < ahead
    if lean or back == ahead:
        first = _leans_back(lean, back, ahead) if lean else False
        takes_earlier = run.either(("", run.number), first, "the one before", "the one after")
    return earlier[0] if takes_earlier else later[0]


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


def _locate(run: Run, at: Occurrence, stop: int, cycles: Iterable[int]) -> Located | None:
    """The first that exists, narrowed by the steps up to number `stop`.

    "The third Wednesday of October" is past or coming as that day is, not as October is.
    """
    for cycle in cycles:
        try:
            days = at(cycle)
            if not stop:
                return days, days.start, days.end
            narrowed = run.trial(days, stop)
        except ImpossibleError:
            continue
        return days, narrowed.start, narrowed.end
    return None


def _last_narrowing(run: Run, number: int) -> int:
    """The last step that only narrows step `number`, or 0 if none does."""
    stop, moves = number, False
    for step in run.steps[number:]:
        if step["op"] not in _NARROWING or "of" in step or "year" in step:
            break
        if step["op"] == "range" and min(step["start"], step["end"]) < number:
            break
        moves = moves or "when" in step
        stop += 1
    # "The Friday before Christmas" moves away from its anchor, unless it only ends a range.
    return 0 if stop == number or (moves and run.steps[stop - 1]["op"] != "range") else stop


def _around_today(run: Run, when: str | None, at: Occurrence, reach: int) -> Days:
    today, number, stop = run.now.day, len(run.values), 0
    if number < len(run.steps) and when != "next" and when != "last":
        stop = _last_narrowing(run, number)
    if stop and when and run.steps[number - 1]["op"] == "weekday":
        return _run_of_weekdays(run, when, at, stop)
    if reach == 1 and not stop and (plain := _without_a_search(run, when, at)):
        return plain
    own = _locate(run, at, stop, (0,))
    if own is None and reach == 1:
        return at(0)  # raises, or lets the step that cannot narrow it raise
    ahead, back = range(1, reach + 1), range(-1, -reach - 1, -1)
    if own is not None and own[1] <= today <= own[2]:
        if when == "next" or when == "last":
            return (_locate(run, at, stop, ahead if when == "next" else back) or own)[0]
        return _under_way(run, when, own[0], at, stop)
    own_is_earlier = own is not None and own[2] < today
    earlier = own if own_is_earlier else None
    later = own if own is not None and own[1] > today else None
    if when == "past" or when == "last":
        wanted = earlier or _locate(run, at, stop, back) or own
        return wanted[0] if wanted else at(0)
    if when is not None:
        # A range that began last year, such as November to February, may still be running.
        if stop and later and (running := _locate(run, at, stop, back)) and running[2] >= today:
            return running[0]
        wanted = later or _locate(run, at, stop, ahead) or own
        return wanted[0] if wanted else at(0)
    earlier = earlier or _locate(run, at, stop, back)
    later = later or _locate(run, at, stop, ahead)
    if earlier is None or later is None:
        found = earlier or later
        return found[0] if found else at(0)
    run.yearless += (number,)
    prefer = run.conventions.prefer
    if "lean" in run.steps[number - 1] and (lean := _lean(run)):
        back_by, ahead_by = today - sum(earlier[1:]) / 2, sum(later[1:]) / 2 - today
        earlier_first = _leans_back(lean, back_by, ahead_by)
    elif prefer == "current" and own is not None:
        earlier_first = own_is_earlier
    elif prefer in ("past", "future"):
        earlier_first = prefer == "past" or earlier[2] >= today
    else:
        earlier_first = today - earlier[2] < later[1] - today
    if earlier[1] != later[1]:
        run.note_difference(stop or number)
    return (
        earlier[0] if run.either(("prefer", number), earlier_first, _EARLIER, _LATER) else later[0]
    )


def _without_a_search(run: Run, when: str | None, at: Occurrence) -> Days | None:
    """The usual case: it comes in every cycle, and the side is known, so only that is computed."""
    number, prefer = len(run.values), run.conventions.prefer
    step = run.steps[number - 1]
    if step["op"] not in _IN_EVERY_CYCLE or "lean" in step or "at" in step:
        return None
    own, today = at(0), run.now.day
    has_passed = own.end < today
    if (not has_passed and own.start <= today) or (when is None and prefer == "nearest"):
        return None
    if when is None:
        run.yearless += (number,)
        first = has_passed if prefer == "current" else prefer == "past"
        takes_earlier = run.either(("prefer", number), first, _EARLIER, _LATER, True)
    else:
        takes_earlier = when == "past" or when == "last"
    return own if takes_earlier == has_passed else at(1 if has_passed else -1)


def _run_of_weekdays(run: Run, when: str, at: Occurrence, stop: int) -> Days:
    """With a tense, "Friday to Monday" lies wholly on that side of today."""
    today = run.now.day
    for cycle in (0, 1) if when == "future" else (0, -1, -2):
        found = _locate(run, at, stop, (cycle,))
        if found and (found[1] >= today if when == "future" else found[2] <= today):
            return found[0]
    return at(0)


def _under_way(run: Run, when: str | None, own: Days, at: Occurrence, stop: int) -> Days:
    """Today's own occurrence comes first; a weekday said on that weekday may mean a week away."""
    if when is None:
        run.yearless += (run.number,)
    if run.steps[run.number - 1]["op"] != "weekday":
        return own
    options = [(own, "today")]
    for direction, reason, excluded in ((1, _LATER, "past"), (-1, _EARLIER, "future")):
        if when != excluded and (found := _locate(run, at, stop, (direction,))):
            options.append((found[0], reason))
    side = when or _lean(run) or run.conventions.prefer
    if stop and run.steps[stop - 1]["op"] == "range" and side in ("past", "future"):
        # "I need it Monday to Friday", said in midweek, is not the week that is half over.
        wanted = _run_of_weekdays(run, side, at, stop)
        options.sort(key=lambda option: option[0] != wanted)
    elif side == "future" and _time_has_passed(run):
        options.sort(key=lambda option: option[1] != _LATER)
    elif side == "past" and _time_is_to_come(run):
        options.sort(key=lambda option: option[1] != _EARLIER)
    return run.choose(("prefer", run.number), options, differ=not stop)


def _time_is_to_come(run: Run) -> bool:
    """Whether the next step sets a time or part of the day that has not begun today."""
    now, after = run.now.moment, run.following
    if now is None or after is None or "zone" in after:
        return False
    if after["op"] == "daypart":
        return now.wall % DAY < _BEGINS.get(after["part"], 0) * 3600
    if after["op"] != "time" or after["at"] == SAME_TIME:
        return False
    return now.wall % DAY < read_clock(after["at"]).seconds


def _time_has_passed(run: Run) -> bool:
    """Whether the next step sets a time that is over today, whichever half of the day it is in."""
    now, after = run.now.moment, run.following
    if now is None or after is None or after["op"] != "time" or "zone" in after:
        return False
    if after["at"] == SAME_TIME:
        return False
    clock = read_clock(after["at"])
    latest = clock.seconds % HALF_DAY + HALF_DAY if clock.may_be_open else clock.seconds
    return 0 < latest <= now.wall % DAY - 60
