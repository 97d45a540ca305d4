"""Microsoft Recognizers in JavaScript."""

from collections.abc import Collection

from tles.bench.peers import node
from tles.bench.peers.matches import now_of
from tles.bench.peers.resolutions import SETTINGS, Found, by_paragraph, matches
from tles.bench.task import Setting
from tles.scoring import Case

__all__ = ["PARSE_OPTIONS", "SETTINGS", "languages", "matches", "parse", "versions"]

PARSE_OPTIONS = ()

_CULTURES = {"en": "en-us", "fr": "fr-fr", "es": "es-es", "zh": "zh-cn"}
# English that puts the day first.
_OTHER_ENGLISH = "en-*"


def versions() -> dict[str, str]:
    return node.versions("@microsoft/recognizers-text-date-time")


def languages() -> Collection[str]:
    return _CULTURES


def parse(case: Case, setting: Setting) -> list[Found]:
    culture = _CULTURES.get(case.language, _OTHER_ENGLISH)
    if case.language == "en" and not case.conventions.month_first:
        culture = _OTHER_ENGLISH
    now = now_of(case).isoformat()
    return by_paragraph(case.text, lambda text: node.call("recognizers", text, now, culture))
