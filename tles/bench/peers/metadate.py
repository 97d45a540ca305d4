"""metadate, which reports periods itself. It reads English; its Dutch fails to load."""

from datetime import timedelta
from typing import Any

from metadate import parse_date

from tles.bench.cases import Case
from tles.bench.peers.shared import Setting, now_of, timed_answers
from tles.bench.scoring import Answer

DISTRIBUTION = "metadate"
SETTINGS = [{"join": False}, {"join": True}]


def answers(case: Case) -> list[tuple[Answer, float]]:
    return timed_answers(case, SETTINGS, _parse, _choose)


def _parse(case: Case, setting: Setting) -> Any:
    return parse_date(case.text, reference_date=now_of(case), multi=True)


def _choose(periods: Any, setting: Setting) -> Answer:
    if not periods:
        return Answer()
    start, end = periods[0].start_date, periods[-1 if setting["join"] else 0].end_date
    last = max(start, end - timedelta(microseconds=1))
    return Answer(bounds=(start.date(), last.date()), time=f"{start:%H:%M}")
