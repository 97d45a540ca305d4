"""dateparser: the whole text as a date, or else a search in it."""

from itertools import product

from dateparser.date import DateDataParser
from dateparser.search import search_dates

from tles.bench.cases import Case
from tles.bench.peers.shared import Match, Setting, from_matches, now_of, timed_answers
from tles.bench.scoring import Answer

DISTRIBUTION = "dateparser"
SETTINGS = [
    {"prefer": prefer, "strategy": strategy, "join": join}
    for prefer, strategy, join in product(
        ("current_period", "future", "past"), ("split", "ngram"), (False, True)
    )
]


def answers(case: Case) -> list[tuple[Answer, float]]:
    return timed_answers(case, SETTINGS, _parse, from_matches, ("prefer", "strategy"))


def _parse(case: Case, setting: Setting) -> list[Match]:
    conventions = case.conventions()
    languages = [conventions.language]
    prefer = conventions.prefer if conventions.prefer in ("past", "future") else setting["prefer"]
    settings = {"RELATIVE_BASE": now_of(case), "PREFER_DATES_FROM": prefer}
    if conventions.language == "en" and not conventions.month_first:
        settings["DATE_ORDER"] = "DMY"
    whole = DateDataParser(languages=languages, settings=settings).get_date_data(case.text)
    if whole.date_obj:
        return [Match(case.text, whole.date_obj, whole.period)]
    found = search_dates(
        case.text, languages, settings, strategy=setting["strategy"], add_period=True
    )
    return [Match(*match) for match in found or ()]
