"""Microsoft Recognizers' Python port."""

from collections.abc import Collection
from functools import cache
from typing import Any

from recognizers_date_time import DateTimeRecognizer

from tles.bench.peers.matches import now_of
from tles.bench.peers.resolutions import SETTINGS, Found, by_paragraph, matches
from tles.bench.task import Setting
from tles.bench.versions import installed
from tles.scoring import Case

__all__ = ["PARSE_OPTIONS", "SETTINGS", "languages", "matches", "parse", "versions"]

PARSE_OPTIONS = ()

_CULTURES = {"en": "en-us", "fr": "fr-fr", "es": "es-es", "pt": "pt-br", "zh": "zh-cn"}


def versions() -> dict[str, str]:
    return installed("recognizers-text-date-time")


def languages() -> Collection[str]:
    return _CULTURES


@cache
def _model(culture: str) -> Any:
    return DateTimeRecognizer(culture).get_datetime_model(culture)


def parse(case: Case, setting: Setting) -> list[Found]:
    model, now = _model(_CULTURES.get(case.language, "en-us")), now_of(case)

    def found(text: str) -> list[Found]:
        return [
            (m.start, m.end, (m.resolution or {}).get("values", ())) for m in model.parse(text, now)
        ]

    return by_paragraph(case.text, found)
