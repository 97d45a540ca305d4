"""Microsoft Recognizers. Its Python port has English, French, Portuguese and Spanish."""

from datetime import date, timedelta
from functools import cache, partial
from itertools import product
from typing import Any

from recognizers_date_time import DateTimeRecognizer

from tles.bench.cases import Case
from tles.bench.peers.shared import Setting, now_of, timed_answers
from tles.bench.scoring import Answer

DISTRIBUTION = "recognizers-text-date-time"
SETTINGS = [
    {"prefer": prefer, "exclusive_end": exclusive, "open_since": open_since}
    for prefer, exclusive, open_since in product(
        ("nearest", "future", "past"), (False, True), (False, True)
    )
]

_CULTURES = {"fr": "fr-fr", "es": "es-es", "pt": "pt-br"}
_DAY = timedelta(days=1)


def answers(case: Case) -> list[tuple[Answer, float]]:
    return timed_answers(case, SETTINGS, _parse, partial(_choose, case))


@cache
def _model(culture: str) -> Any:
    return DateTimeRecognizer(culture).get_datetime_model(culture)


def _parse(case: Case, setting: Setting) -> list[dict[str, Any]]:
    """The readings of the longest match that names a date."""
    found = _model(_CULTURES.get(case.locale[:2], "en-us")).parse(case.text, now_of(case))
    for match in sorted(found, key=lambda match: -len(match.text)):
        readings = [
            reading
            for reading in (match.resolution or {}).get("values", ())
            if reading["type"].startswith("date")
            and any(map(reading.get, ("value", "start", "end")))
            and reading.get("value") != "not resolved"
        ]
        if readings:
            return readings
    return []


def _choose(case: Case, readings: list[dict[str, Any]], setting: Setting) -> Answer:
    if not readings:
        return Answer()
    today = now_of(case).date()
    candidates = [_answer(reading, setting, today) for reading in readings]
    prefer = case.options.get("prefer", setting["prefer"])
    if prefer in ("past", "future"):
        return candidates[0 if prefer == "past" else -1]

    def distance(answer: Answer) -> timedelta:
        return min(abs(day - today) for day in answer.bounds or () if day)

    return min(candidates, key=distance)


def _answer(reading: dict[str, Any], setting: Setting, today: date) -> Answer:
    """Ends become inclusive, and "before", "after" and "since" mean what they do in TLES."""
    if value := reading.get("value"):
        day = date.fromisoformat(value[:10])
        return Answer(bounds=(day, day), time=value[11:16] or None)
    start, end = (
        date.fromisoformat(reading[side][:10]) if reading.get(side) else None
        for side in ("start", "end")
    )
    modifier, timex = reading.get("Mod", ""), reading.get("timex", "")
    if modifier == "since" and start:
        return Answer(bounds=(start, None if setting["open_since"] or start > today else today))
    if modifier == "after" and start and reading.get("sourceEntity") == "datetimepoint":
        start += _DAY
    # A period ends on the day after it. A range counted in days may end either way.
    exclusive = setting["exclusive_end"] or not timex.endswith("D)")
    if end and exclusive and reading["type"] == "daterange" and start != end:
        end -= _DAY
    return Answer(bounds=(start, end))
