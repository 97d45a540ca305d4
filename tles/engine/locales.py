"""What a locale settles: the order of a numeric date, the week and the weekend."""

import re
from functools import lru_cache
from typing import NamedTuple

# These languages need no look-up in CLDR, and their weeks start on Monday in every region.
_WESTERN = ("en-US", "en-GB", "fr-FR", "de-DE", "es-ES", "it-IT", "pt-BR", "nl-NL")
# Those that are offered by name. Any other that CLDR has is taken too.
LOCALES = (*_WESTERN, "zh-CN", "zh-TW", "ja-JP", "ru-RU", "pl-PL", "tr-TR", "ar-EG")

_HOME_REGION = {locale[:2]: locale[3:] for locale in reversed(_WESTERN)}
_MONTH_FIRST = {
    *(
        f"en-{region}"
        for region in ("US", "CA", "PH", "PR", "AS", "BI", "GU", "MH", "MP", "UM", "VI")
    ),
    *("es-PA", "es-PR"),
}
_TAG = re.compile(
    r"([a-z]{2,3})(?:-([a-z]{4}))?(?:-([a-z]{2}|[0-9]{3}))?(?:-(?:posix|valencia|tarask|polyton))?"
)
_SATURDAY, _SUNDAY = 5, 6


class Customs(NamedTuple):
    """Weekdays count from Monday, 0. The weekend is what the working days leave."""

    date_order: str
    week_start: int = 0
    work_start: int = 0
    working_days: int = 5
    # Sweden writes 2025-08-05, but 5/8.
    day_leads_without_year: bool = False


def checked_locale(locale: object) -> str:
    """The tag in its usual spelling, with a region: zh_hant gives zh-Hant-TW."""
    tag = _spelled(locale) if isinstance(locale, str) and len(locale) < 32 else None
    if tag is None:
        raise ValueError(
            f"locale must be a language with an optional script and region, such as "
            f"{', '.join(LOCALES[:4])} or zh-Hant-TW; found {locale!r}"
        )
    return tag


@lru_cache(maxsize=256)
def _spelled(locale: str) -> str | None:
    match = _TAG.fullmatch(locale.lower().replace("_", "-"))
    if match is None:
        return None
    language, script, region = match[1], (match[2] or "").title(), (match[3] or "").upper()
    if language in _HOME_REGION:
        region = region or _HOME_REGION[language]
    else:
        from babel.core import get_global, parse_locale
        from babel.localedata import exists

        if language == "und" or not exists(language):
            return None
        likely = get_global("likely_subtags")
        fullest = likely.get(f"{language}_{script}") or likely.get(language, "und_001")
        region = region or parse_locale(fullest)[1] or "001"
    return "-".join(filter(None, (language, script, region)))


@lru_cache(maxsize=256)
def customs(locale: str) -> Customs:
    language, *_, region = locale.split("-")
    if language in _HOME_REGION:
        return Customs("MDY" if f"{language}-{region}" in _MONTH_FIRST else "DMY")
    from babel import Locale, UnknownLocaleError

    try:
        data = Locale.parse(locale, sep="-")
    except UnknownLocaleError:
        data = Locale(language)
    pattern = re.sub("'[^']*'", "", data.date_formats["short"].pattern)
    order = "".join(dict.fromkeys(re.findall("[DMY]", pattern.upper())))
    first, last = data.weekend_start, data.weekend_end
    # Where the law rests on Sunday alone, offices close on Saturday too.
    first = _SATURDAY if first == _SUNDAY else first
    day_leads = order == "YMD" and data.datetime_skeletons["Md"].pattern.startswith("d")
    # Japanese calendars open with Sunday, but 来週 and 週明け count from Monday.
    week_start = 0 if language == "ja" else data.first_week_day
    return Customs(order, week_start, (last + 1) % 7, 6 - (last - first) % 7, day_leads)
