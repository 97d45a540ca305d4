"""Microsoft Recognizers' results, which have one form in every port."""

import re
from collections.abc import Callable, Iterable, Mapping
from datetime import date, datetime, time, timedelta
from itertools import product
from typing import Any

from dateutil.relativedelta import relativedelta

from tles.bench.peers.matches import PARAGRAPH, Match, now_of
from tles.bench.task import Setting
from tles.scoring import Bounds, Case

_CHOICES: dict[str, tuple[Any, ...]] = {
    "prefer": ("nearest", "future", "past"),
    "exclusive_end": (False, True),
    "open_since": (False, True),
    "hours": ("daytime", "first"),
    "join": (False, True),
}
SETTINGS = [dict(zip(_CHOICES, values, strict=True)) for values in product(*_CHOICES.values())]

_IN = re.compile(r"\bin $", re.IGNORECASE)
_LENGTH = re.compile(r"P(T?)(\d+(?:\.\d+(?=H))?)([YMWDHS])")
_UNITS = {"Y": "years", "M": "months", "W": "weeks", "D": "days"}
_UNITS |= {"TH": "hours", "TM": "minutes", "TS": "seconds"}
_DAY = timedelta(days=1)
# Of "at 4" as 04:00 and 16:00, and "at 9" as 09:00 and 21:00, the one within these hours.
_DAYTIME = range(8, 20)

Resolution = Mapping[str, Any]
# Its start, its last character and its readings.
Found = tuple[int, int, Iterable[Resolution]]


def matches(case: Case, parsed: Iterable[Found], setting: Setting) -> list[Match]:
    now = now_of(case)
    found = []
    for start, last, resolutions in parsed:
        resolutions = list(resolutions)
        readings = [bounds for one in resolutions if (bounds := _bounds(one, setting, now))]
        if readings:
            found.append(Match((start, last + 1), _chosen(readings, setting, now)))
        elif any(one["type"] == "set" for one in resolutions):
            found.append(Match((start, last + 1), None))
        elif resolutions and (word := _IN.search(case.text, max(0, start - 4), start)):
            later = _after_duration(resolutions[0], now)
            found += [Match((word.start(), last + 1), (later, later))] if later else []
    return _with_times_on_days(found, now) if not case.wants_every_mention else found


def _after_duration(resolution: Resolution, now: datetime) -> date | None:
    """It gives "in two weeks" as a length of time, which a caller would add to the present."""
    length = _LENGTH.fullmatch(resolution.get("timex", ""))
    if not length:
        return None
    clock, count, unit = length.groups()
    step: dict[str, Any] = {_UNITS[clock + unit]: float(count)}
    later: datetime = now + relativedelta(**step)
    return later if clock else later.date()


def by_paragraph(text: str, parse: Callable[[str], Iterable[Found]]) -> list[Found]:
    return [
        (paragraph.start() + start, paragraph.start() + last, resolutions)
        for paragraph in PARAGRAPH.finditer(text)
        for start, last, resolutions in parse(paragraph[0])
    ]


def _with_times_on_days(found: list[Match], now: datetime) -> list[Match]:
    """It leaves "Friday's lunch at noon" as a day and a time, which a caller would join."""
    sides = {match: [bound for bound in match.bounds or () if bound] for match in found}
    clocks = [m for m, b in sides.items() if b and all(_is_time_today(one, now) for one in b)]
    days = [m for m, b in sides.items() if len(b) == 2 and b[0] == b[1] and type(b[0]) is date]
    if len(clocks) != 1 or len(days) != 1:
        return found
    (clock,), (day,) = clocks, days
    moved = sides[day][0] - now.date()
    start, end = (bound and bound + moved for bound in clock.bounds or ())
    span = min(clock.span[0], day.span[0]), max(clock.span[1], day.span[1])
    return [Match(span, (start, end))]


def _is_time_today(bound: date, now: datetime) -> bool:
    return isinstance(bound, datetime) and bound.date() == now.date()


def _chosen(readings: list[Bounds], setting: Setting, now: datetime) -> Bounds:
    """It lists past and future, and both halves of the day, and leaves the choice to the caller."""

    def day_of(bounds: Bounds) -> int:
        return next(bound for bound in bounds if bound).toordinal()

    def distance(bounds: Bounds) -> int:
        return min(abs(bound.toordinal() - now.toordinal()) for bound in bounds if bound)

    by_setting = {
        "past": min(readings, key=day_of),
        "future": max(readings, key=day_of),
        "nearest": min(readings, key=distance),
    }
    day = day_of(by_setting[setting["prefer"]])
    on_that_day = [bounds for bounds in readings if day_of(bounds) == day]
    by_day = [b for b in on_that_day if getattr(b[0] or b[1], "hour", None) in _DAYTIME]
    return (by_day if by_day and setting["hours"] == "daytime" else on_that_day)[0]


def _bound(written: str | None, now: datetime) -> date | None:
    if not written or written == "not resolved":
        return None
    if len(written) == len("15:00:00"):
        return datetime.combine(now.date(), time()) + _since_midnight(written)
    day = date.fromisoformat(written[:10])
    return datetime.combine(day, time()) + _since_midnight(written[11:]) if written[11:] else day


def _since_midnight(clock: str) -> timedelta:
    hours, minutes, seconds = map(int, clock.split(":"))
    return timedelta(hours=hours, minutes=minutes, seconds=seconds)


def _bounds(resolution: Resolution, setting: Setting, now: datetime) -> Bounds | None:
    """Ends become inclusive, and "before", "after" and "since" mean what they do in TLES."""
    if not resolution["type"].startswith(("date", "time")):
        return None
    try:
        value, start, end = (_bound(resolution.get(key), now) for key in ("value", "start", "end"))
    except ValueError:
        return None
    if value:
        return value, value
    if not (start or end):
        return None
    if resolution["type"] != "daterange":
        return start, end
    modifier, today = resolution.get("Mod", ""), now.date()
    if modifier == "since" and start:
        return start, None if setting["open_since"] or start > today else today
    if modifier == "after" and start and resolution.get("sourceEntity") == "datetimepoint":
        start += _DAY
    # A period ends on the day after it. A range counted in days may end either way.
    exclusive = setting["exclusive_end"] or not resolution.get("timex", "").endswith("D)")
    return start, end - _DAY if end and exclusive and start != end else end
