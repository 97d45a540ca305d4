"""metadate, which reports periods itself. It reads English; its Dutch fails to load."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any

from metadate import parse_date

from tles.bench.peers.matches import Match, now_of
from tles.bench.task import Setting
from tles.bench.versions import installed
from tles.scoring import Case

SETTINGS = [{"join": False}, {"join": True}]
PARSE_OPTIONS = ()


def versions() -> dict[str, str]:
    return installed("metadate")


def languages() -> Collection[str]:
    return ("en",)


def parse(case: Case, setting: Setting) -> Any:
    return parse_date(case.text, reference_date=now_of(case), multi=True) or ()


def matches(case: Case, parsed: Any, setting: Setting) -> list[Match]:
    found = []
    for period in parsed:
        start, end = period.start_date, period.end_date
        span = min(first for first, _ in period.spans), max(last for _, last in period.spans)
        # It gives "3pm" as the whole hour.
        if end - start <= timedelta(hours=1):
            found.append(Match(span, (start, start)))
        else:
            found.append(Match(span, (start.date(), (end - timedelta(microseconds=1)).date())))
    return found
