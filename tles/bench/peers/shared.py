"""What the adapters share: timing, and turning a peer's instants into a period."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from time import perf_counter
from typing import Any

from dateutil.relativedelta import MO, SU, relativedelta

from tles.bench.cases import Case
from tles.bench.scoring import Answer

Setting = Mapping[str, Any]

_EDGES = {
    "week": (relativedelta(weekday=MO(-1)), relativedelta(weekday=SU)),
    "month": (relativedelta(day=1), relativedelta(day=31)),
    "year": (relativedelta(month=1, day=1), relativedelta(month=12, day=31)),
}
_COUNT = re.compile(r"\b\d{1,3}\b")


@dataclass(frozen=True, slots=True)
class Match:
    phrase: str
    instant: datetime
    period: str

    @property
    def bounds(self) -> tuple[date, date]:
        """The whole period, unless the phrase counts: "3 months ago" is a day."""
        day = self.instant.date()
        if self.period not in _EDGES or _COUNT.search(self.phrase):
            return day, day
        to_first, to_last = _EDGES[self.period]
        return day + to_first, day + to_last


def now_of(case: Case) -> datetime:
    return datetime.fromisoformat(case.reference).replace(tzinfo=None)


def from_matches(matches: Sequence[Match], setting: Setting) -> Answer:
    """The longest match; or, with `join`, the range from the first to the last."""
    if not matches:
        return Answer()
    start, end = matches[0].bounds[0], matches[-1].bounds[1]
    if setting["join"] and len(matches) > 1 and start < end:
        return Answer(bounds=(start, end))
    longest = max(matches, key=lambda match: len(match.phrase))
    return Answer(bounds=longest.bounds, time=f"{longest.instant:%H:%M}")


def timed_answers(
    case: Case,
    settings: Iterable[Setting],
    parse: Callable[[Case, Setting], Any],
    choose: Callable[[Any, Setting], Answer],
    parse_options: Sequence[str] = (),
) -> list[tuple[Answer, float]]:
    """Settings that agree on `parse_options` share one parse, and its time."""
    parsed: dict[tuple[Any, ...], tuple[Any, float]] = {}
    answers = []
    for setting in settings:
        key = tuple(setting[name] for name in parse_options)
        started = perf_counter()
        try:
            if key not in parsed:
                parsed[key] = parse(case, setting), perf_counter() - started
            found, seconds = parsed[key]
            answers.append((choose(found, setting), seconds))
        except Exception as error:  # A peer's crash is its answer, not the end of the run.
            crash = Answer(message=f"The library raised {type(error).__name__}.")
            answers.append((crash, perf_counter() - started))
    return answers
