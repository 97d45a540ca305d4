"""The earlier date that a case counts from, as ISO 8601 text and as a result."""

import re
from datetime import date, datetime
from typing import Any

from tles.api import evaluate
from tles.engine.conventions import Conventions
from tles.engine.outcome import Reading
from tles.engine.values import Days
from tles.program.names import MONTHS
from tles.result import Result
from tles.scoring.case import Case

_Steps = list[dict[str, Any]]

# The steps state every field, so the reference does not matter.
_ANY_DAY = date(2000, 1, 1)
_YEAR_OR_MONTH = re.compile(r"(\d{4})(?:-(0[1-9]|1[0-2]))?")
# A range that fills one of these is that period, so that "same for last year" keeps its kind.
_PERIODS = ("week", "workweek", "weekend", "month", "quarter", "half", "year")


def anchor_text(found: Result | Reading) -> str:
    """1912, 1912-03, 1912-03-03, 1912-03-03T14:00, or two days or times around a slash."""
    start, end = found.start_time or found.start, found.end_time or found.end
    if start is None or end is None:
        raise ValueError(f"an anchor needs a start and an end from AD 1 on; found {found.answer}")
    value = found.value
    if isinstance(value, Days) and value.unit in ("year", "month") and not value.fiscal:
        return start.isoformat()[: 4 if value.unit == "year" else 7]
    return "/".join(dict.fromkeys(map(_written, (start, end))))


def _written(bound: date) -> str:
    """A time is given as its clock showed it, since the text's other times will be too."""
    if not isinstance(bound, datetime):
        return bound.isoformat()
    return bound.replace(tzinfo=None).isoformat(timespec="seconds" if bound.second else "minutes")


def read_anchor(text: str, conventions: Conventions) -> Result | None:
    """None for no text. Raises `ValueError`."""
    if not text:
        return None

    def run(steps: _Steps) -> Result:
        return evaluate({"steps": steps}, _ANY_DAY, conventions)

    try:
        first, *rest = (_steps(side) for side in text.split("/", 1))
    except ValueError:
        first, rest = [], []
    steps = first
    if rest:
        ends = {"start": len(first), "end": len(first) + len(rest[0])}
        steps = [*first, *rest[0], {"op": "range", **ends}]
    if (result := run(steps)).status != "resolved":
        raise ValueError(
            "the anchor must be written as 2024, 2024-12, 2024-12-18, 2024-12-18T09:30 or "
            f"2024-12-16/2024-12-22; found {text[:60]!r}"
        )
    periods = (run([*first, {"op": "period", "unit": unit}]) for unit in _PERIODS if rest)
    return next((period for period in periods if period.answer == result.answer), result)


def previous_of(case: Case) -> Result | None:
    """For `resolve(case.text, …, previous=…)`."""
    return read_anchor(case.anchor, case.conventions) if case.anchor else None


def _steps(side: str) -> _Steps:
    if named := _YEAR_OR_MONTH.fullmatch(side):
        year = {"op": "year", "year": int(named[1]), "era": "AD", "basis": "calendar"}
        return [year, {"op": "month", "month": MONTHS[int(named[2]) - 1]}] if named[2] else [year]
    when = datetime.fromisoformat(side)
    if when.tzinfo:
        raise ValueError(side)
    step = {"op": "date", "year": when.year, "era": "AD", "month": MONTHS[when.month - 1]}
    clock = {"at": f"{when:%I:%M:%S}{'am' if when.hour < 12 else 'pm'}"} if len(side) > 10 else {}
    return [{**step, "day": when.day, **clock}]
