"""dateparser: the whole text as a date, or else a search in it."""

from collections.abc import Collection
from datetime import datetime
from itertools import product

from dateparser.data.languages_info import language_order
from dateparser.date import DateDataParser
from dateparser.search import search_dates

from tles.bench.peers.matches import PARAGRAPH, Match, now_of, spans_of, widened
from tles.bench.task import Setting
from tles.bench.versions import installed
from tles.scoring import Case

SETTINGS = [
    {"prefer": prefer, "strategy": strategy, "join": join}
    for prefer, strategy, join in product(
        ("current_period", "future", "past"), ("split", "ngram"), (False, True)
    )
]
PARSE_OPTIONS = ("prefer", "strategy")

# The phrase, its instant and the period that it fills.
_Found = tuple[str, datetime, str]


def versions() -> dict[str, str]:
    return installed("dateparser")


def languages() -> Collection[str]:
    return set(language_order)


def parse(case: Case, setting: Setting) -> list[_Found]:
    spoken = [case.language]
    settings = {"RELATIVE_BASE": now_of(case), "PREFER_DATES_FROM": setting["prefer"]}
    if case.language == "en" and not case.conventions.month_first:
        settings["DATE_ORDER"] = "DMY"
    parser, strategy = DateDataParser(languages=spoken, settings=settings), setting["strategy"]
    found: list[_Found] = []
    for text in PARAGRAPH.findall(case.text):
        whole = parser.get_date_data(text)
        if whole.date_obj:
            found.append((text, whole.date_obj, whole.period))
        else:
            found += search_dates(text, spoken, settings, strategy=strategy, add_period=True) or []
    return found


def matches(case: Case, parsed: list[_Found], setting: Setting) -> list[Match]:
    spans = spans_of((phrase for phrase, _, _ in parsed), case.text)
    return [Match(span, widened(*found)) for span, found in zip(spans, parsed, strict=True)]
