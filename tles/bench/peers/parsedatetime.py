"""parsedatetime: its search for dates in a sentence."""

from collections.abc import Collection
from functools import cache
from itertools import product
from typing import Any

from parsedatetime import VERSION_CONTEXT_STYLE, Calendar, Constants

from tles.bench.peers.matches import Match, now_of, widened
from tles.bench.task import Setting
from tles.bench.versions import installed
from tles.scoring import Case

SETTINGS = [
    {"prefer": prefer, "join": join}
    for prefer, join in product(("future", "current", "past"), (False, True))
]
PARSE_OPTIONS = ("prefer",)

_LOCALES = {"en": "en_AU", "es": "es", "pt": "pt_BR"}
_LOCALES |= {language: f"{language}_{language.upper()}" for language in ("de", "fr", "nl", "ru")}
_WEEKDAY_STYLES = {"future": 1, "current": 0, "past": -1}
_PERIODS = ("day", "week", "month", "year")


def versions() -> dict[str, str]:
    return installed("parsedatetime")


def languages() -> Collection[str]:
    return _LOCALES


@cache
def _calendar(locale: str, prefer: str) -> Calendar:
    constants = Constants(locale, usePyICU=False)
    constants.DOWParseStyle = _WEEKDAY_STYLES[prefer]
    constants.CurrentDOWParseStyle = prefer == "current"
    constants.YearParseStyle = int(prefer == "future")
    return Calendar(constants, version=VERSION_CONTEXT_STYLE)


def parse(case: Case, setting: Setting) -> Any:
    month_first = case.language == "en" and case.conventions.month_first
    locale = "en_US" if month_first else _LOCALES.get(case.language, "en_AU")
    calendar, now = _calendar(locale, setting["prefer"]), now_of(case).timetuple()
    text = case.text
    return calendar.nlp(text, now) or [(*calendar.parseDT(text, now), 0, len(text), text)]


def matches(case: Case, parsed: Any, setting: Setting) -> list[Match]:
    found = []
    for instant, context, start, end, phrase in parsed:
        if context.hasDateOrTime:
            stated = (
                p for p in _PERIODS if context.accuracy & getattr(context, f"ACU_{p.upper()}")
            )
            point = instant if context.hasTime else instant.date()
            found.append(Match((start, end), widened(phrase, point, next(stated, "day"))))
    return found
