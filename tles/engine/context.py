"""Steps that count from a date that was mentioned before."""

from dataclasses import replace

from tles.engine.civil import fields, month_index
from tles.engine.errors import UnanswerableError
from tles.engine.feasts import feast_span
from tles.engine.moments import hours_of, on_day
from tles.engine.periods import MONTHS_IN, SECONDS_IN, period
from tles.engine.run import Run, operation
from tles.engine.spans import move
from tles.engine.values import Dated, Days, Moment, OpenDays, Rule, Series, Times, Value
from tles.program import ProgramError
from tles.program import context_steps as steps
from tles.program.wording import unit_name

_WEEKS = ("week", "iso_week", "workweek", "weekend")


def is_fine_enough(value: Value, unit: str | None) -> bool:
    if unit is None:
        return isinstance(value, Dated | Series)
    if unit in SECONDS_IN:
        return hours_of(value) is not None
    if not isinstance(value, Days | Moment | Times) or value.start is None or value.end is None:
        return False
    # Fiscal months can be five weeks.
    longest = 7 if unit in _WEEKS else 31 * MONTHS_IN[unit] + 7 if unit in MONTHS_IN else 1
    return not isinstance(value, Days) or value.end - value.start < longest


@operation("anchor")
def _anchor(run: Run, step: steps.Anchor, value: Value) -> Value:
    unit = step.get("unit")
    options = [(one, one.reason) for one in run.now.anchors if is_fine_enough(one.value, unit)]
    if options:
        run.anchor = run.choose(("", ("anchor", unit)), options)
        return run.anchor.value
    if step.get("optional"):
        return run.reference
    wanted = "time of day" if unit in SECONDS_IN else unit_name(unit or "date")
    found = "none that was mentioned is that exact" if run.now.anchors else "none was mentioned"
    raise UnanswerableError(f"the words count from an earlier {wanted}, and {found}")


@operation("carry")
def _carry(run: Run, step: steps.Carry, value: Value) -> Value:
    item = run.values[step["item"]]
    if item is run.reference and run.steps[0]["op"] == "anchor" and step["item"]:
        return value  # there was no earlier date to move
    target = run.days(value)
    if isinstance(item, Series):
        return _carry_series(run, item, target)
    if not isinstance(item, Dated):
        raise run.misfit(item, "a date in `item`")
    if own := hours_of(value):
        # "Make it Friday at 4" keeps only the length.
        before = hours_of(item)
        keeps_length = own.length is None and before is not None and not before.part
        return (
            on_day(own._replace(length=before.length), target.start, run)
            if before and keeps_length
            else value
        )
    return _carried(run, item, target)


def _carry_series(run: Run, series: Series, target: Days) -> Value:
    if series.how == "split":
        return move(run, series, *_distance(run, run.days(series).start, target))
    first = series.parts[0]
    if isinstance(first, Rule) or first.start is None:
        raise ProgramError("a recurrence cannot be carried; give it its new bounds instead")
    # One distance for all, so that a comparison of two years stays one.
    return move(run, series, *_distance(run, first.start, target))


def _distance(run: Run, day: int, target: Days) -> tuple[int, str]:
    """From the period of the target's kind around `day`, to the target."""
    if target.unit in MONTHS_IN:
        own = period(day, target.unit, 0, run.conventions, target.fiscal)
        return month_index(target.start + 14) - month_index(own.start + 14), "month"
    if target.unit in _WEEKS:
        own = period(day, target.unit, 0, run.conventions)
        if target.unit in ("week", "iso_week") or own.start <= day <= own.end:
            return (target.start - own.start) // 7, "week"
    return target.start - day, "day"


def _carried(run: Run, item: Dated, target: Days) -> Value:
    days = run.days(item) if not isinstance(item, OpenDays) else None
    start = days.start if days else item.start if item.start is not None else item.end
    assert start is not None
    if isinstance(item, Days):
        if item.feast and target.unit == "year":
            first, last = feast_span(item.feast, fields(target.end)[0], run.conventions)
            return replace(item, start=first, end=last)
        if item.start != item.end and (
            item.unit == target.unit != "range" or _is_coarser(item, target)
        ):
            return replace(target)
    if target.unit not in (*MONTHS_IN, *_WEEKS) and target.start != target.end:
        raise UnanswerableError("it is not clear where in that range the date goes")
    n, unit = _distance(run, start, target)
    moved = move(run, item, n, unit)
    if isinstance(item, Days) and isinstance(moved, Days) and item.unit in _WEEKS:
        # The same week of another year is a whole week too.
        return move(run, item, round((moved.start - item.start) / 7), "week")
    if target.unit in _WEEKS and unit == "day" and not hours_of(item):
        return replace(target)
    return moved


def _is_coarser(item: Days, target: Days) -> bool:
    """After a year, "same for March" is just March."""
    slack = 7 if item.unit in MONTHS_IN else 0
    is_period = item.unit in MONTHS_IN or item.unit in _WEEKS
    return is_period and item.end - item.start > target.end - target.start + slack
