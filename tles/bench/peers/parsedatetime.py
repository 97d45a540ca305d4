"""parsedatetime: its search for dates in a sentence. It has no Italian."""

from functools import cache
from itertools import product

from parsedatetime import VERSION_CONTEXT_STYLE, Calendar, Constants

from tles.bench.cases import Case
from tles.bench.peers.shared import Match, Setting, from_matches, now_of, timed_answers
from tles.bench.scoring import Answer

DISTRIBUTION = "parsedatetime"
SETTINGS = [
    {"prefer": prefer, "join": join}
    for prefer, join in product(("future", "current", "past"), (False, True))
]

_LOCALES = {"en": "en_AU", "de": "de_DE", "es": "es", "fr": "fr_FR", "nl": "nl_NL", "pt": "pt_BR"}
_WEEKDAY_STYLES = {"future": 1, "current": 0, "past": -1}


def answers(case: Case) -> list[tuple[Answer, float]]:
    return timed_answers(case, SETTINGS, _parse, from_matches, ("prefer",))


@cache
def _calendar(locale: str, prefer: str) -> Calendar:
    constants = Constants(locale, usePyICU=False)
    constants.DOWParseStyle = _WEEKDAY_STYLES[prefer]
    constants.CurrentDOWParseStyle = prefer == "current"
    constants.YearParseStyle = int(prefer == "future")
    return Calendar(constants, version=VERSION_CONTEXT_STYLE)


def _parse(case: Case, setting: Setting) -> list[Match]:
    conventions = case.conventions()
    locale = "en_US" if conventions.month_first else _LOCALES.get(conventions.language, "en_AU")
    prefer = conventions.prefer if conventions.prefer in ("past", "future") else setting["prefer"]
    calendar, now = _calendar(locale, prefer), now_of(case).timetuple()
    found = [
        (phrase, instant, context)
        for instant, context, *_, phrase in calendar.nlp(case.text, now) or ()
    ]
    if not found:
        found = [(case.text, *calendar.parseDT(case.text, now))]
    matches = []
    for phrase, instant, context in found:
        if context.hasDateOrTime:
            stated = (
                period
                for period in ("day", "week", "month", "year")
                if context.accuracy & getattr(context, f"ACU_{period.upper()}")
            )
            matches.append(Match(phrase, instant, next(stated, "day")))
    return matches
