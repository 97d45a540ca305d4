"""chrono-node. It gives instants, and says which of their fields the text states."""

import re
from collections.abc import Collection
from datetime import date, datetime, timedelta, timezone
from functools import cache
from itertools import product
from typing import Any

from tles.bench.peers import node
from tles.bench.peers.matches import Match, now_of, widened
from tles.bench.task import Setting
from tles.scoring import Bounds, Case

SETTINGS = [
    {"prefer": prefer, "join": join}
    for prefer, join in product(("nearest", "future"), (False, True))
]
PARSE_OPTIONS = ("prefer",)

# It has no field for a week, and no open ranges, so these are read for it from the English words.
_WEEK = re.compile(r"\b(?:this|next|last|past) week$", re.IGNORECASE)
_OPENS = re.compile(r"\b(?:(after|from)|before|until|by) $", re.IGNORECASE)


def versions() -> dict[str, str]:
    return node.versions("chrono-node")


@cache
def languages() -> Collection[str]:
    return set(node.call("chronoLanguages"))


def parse(case: Case, setting: Setting) -> Any:
    language = case.language if case.language in languages() else "en"
    month_first = case.language == "en" and case.conventions.month_first
    now, forward = now_of(case).isoformat(), setting["prefer"] == "future"
    return node.call("chrono", case.text, now, language, month_first, forward)


def matches(case: Case, parsed: Any, setting: Setting) -> list[Match]:
    found = []
    for one in parsed:
        start, end = one["span"]
        phrase = case.text[start:end]
        first, last = _bounds(phrase, one["start"])
        if one["end"]:
            last = _bounds(phrase, one["end"])[1]
        elif isinstance(first, datetime) and (side := _OPENS.search(case.text[:start][-8:])):
            first, last = (first, None) if side[1] else (None, last)
        found.append(Match((start, end), (first, last)))
    return found


def _bounds(phrase: str, stated: dict[str, Any]) -> Bounds:
    certain, offset = set(stated["certain"]), stated["offset"]
    zone = None if offset is None else timezone(timedelta(minutes=offset))
    year, month, day, hour, minute = stated["fields"]
    instant = datetime(year, month, day, tzinfo=zone) + timedelta(hours=hour, minutes=minute)
    if "hour" in certain or any("CasualTime" in tag for tag in stated["tags"]):
        return instant, instant
    point: date = instant.date()
    if _WEEK.search(phrase):
        # Its weeks start on Sunday.
        return widened(phrase, point + timedelta(days=not certain), "week")
    period = next((name for name in ("weekday", "day", "month", "year") if name in certain), "day")
    return widened(phrase, point, period)
