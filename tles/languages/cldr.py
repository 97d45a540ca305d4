"""How a locale writes dates, from CLDR through Babel: its patterns, and the names in them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import count
from typing import Any

from babel import Locale, UnknownLocaleError, localedata
from babel.dates import tokenize_pattern

from tles.languages.folding import fold
from tles.languages.shared import SHARED_WORDS
from tles.program.names import MONTHS, WEEKDAYS

UNITS = ("second", "minute", "hour", "day", "week", "month", "quarter", "year")
# A kind of field, or "text" and the words themselves.
Element = tuple[str, str]
Pattern = tuple[Element, ...]
Steps = list[dict[str, Any]]

_CONTEXTS, _WIDTHS = ("format", "stand-alone"), ("wide", "abbreviated", "short")
_LENGTHS = ("full", "long", "medium", "short")
_FIELDS = {
    "y": "year",
    "d": "day",
    "G": "era",
    "Q": "quarter",
    "H": "hour",
    "m": "minute",
    "s": "second",
    **dict.fromkeys("ML", "month"),
    **dict.fromkeys("Ec", "weekday"),
    **dict.fromkeys("hK", "hour_of_12"),
    **dict.fromkeys("aB", "day_period"),
    **dict.fromkeys("zv", "zone"),
}
# CLDR's names for further formats, by the fields that they hold.
_DAYS = re.compile(r"G?y?MMMM?E*d|G?yME*d")
_PERIODS = re.compile(r"G?yMMMM?|yQQQQ?")
_TIMES = re.compile(r"B?hm?s?v?|Hms?v?")
_RANGES = re.compile(r"yMMMM?E?d?")
_GAP = re.compile(r"(?<=[0-9])([\s,.']+)(?=[0-9])|[\s,.']+")
_MOST_LOADED = 32
_LOADS = count(1)
_COUNT_OF = {"one": 1, "two": 2}


def squeezed(text: str) -> str:
    """Folded, with no spaces, commas or dots, but for a space or a dot between two numbers."""
    folded = fold(unicodedata.normalize("NFC", text)).replace("~", "-")
    return _GAP.sub(lambda gap: "" if not gap[1] else "." if "." in gap[1] else " ", folded)


class Names:
    """Spellings with their values. One that has several values is ambiguous."""

    def __init__(self, pairs: Iterable[tuple[str, Any]]) -> None:
        self._by_initial: defaultdict[str, list[tuple[str, Any]]] = defaultdict(list)
        for spelling, value in pairs:
            name = squeezed(spelling)
            if name and (name, value) not in self._by_initial[name[0]]:
                self._by_initial[name[0]].append((name, value))

    def at(self, text: str, start: int) -> Iterator[tuple[int, Any]]:
        """Where each name that starts there ends, and its value."""
        for name, value in self._by_initial.get(text[start : start + 1], ()):
            end = start + len(name)
            if (
                text.startswith(name, start)
                and not (name[-1] + text[end : end + 1] + "x")[:2].isdecimal()
            ):
                yield end, value


@dataclass(frozen=True)
class Formats:
    # By what they write: "standard_day", "day", "period", "time", "moment", "range", "shift".
    patterns: Mapping[str, list[Pattern]]
    # By the field that they fill.
    names: Mapping[str, Names]
    # The hours that each part of the day runs from and to.
    day_periods: Mapping[str, tuple[float, float]]
    counts_24_hours: bool


def babel_locale(tag: str) -> Locale:
    """Without its region, and then its script, if CLDR has nothing for them."""
    # Babel keeps every locale that it has loaded, at a few megabytes each.
    if next(_LOADS) % _MOST_LOADED == 0:
        localedata.clear_caches()
    try:
        return Locale.parse(tag, sep="-")
    except UnknownLocaleError:
        return babel_locale(tag.rpartition("-")[0])


def formats_of(locale: Locale) -> Formats:
    skeletons = {name: form.pattern for name, form in locale.datetime_skeletons.items()}

    def named(names: re.Pattern[str]) -> list[str]:
        return [form for name, form in skeletons.items() if names.fullmatch(name)]

    dates = [locale.date_formats[length].pattern for length in _LENGTHS]
    times = [locale.time_formats[length].pattern for length in _LENGTHS]
    joints = [
        *locale.datetime_formats.values(),
        *_data(locale, "datetime_formats_relative").values(),
    ]
    days = _patterns([*dates, *named(_DAYS)])
    patterns = {
        "standard_day": _patterns(dates),
        "day": _unique([*days, *map(_shortened, days)]),
        "period": _patterns(named(_PERIODS)),
        "time": _patterns([*times, *named(_TIMES), "HH:mm", "HH:mm:ss"]),
        "moment": _unique(_joined(joint) for joint in [*joints, "{1} {0}", "{0} {1}"]),
        "range": _unique(_ranges(locale)),
        "shift": _unique(_shifts(locale)),
        "offset": _unique(_around(form, ("offset", "")) for form in _offset_forms(locale)),
    }
    rules = locale.day_period_rules.get(None, {})
    periods = {
        name: (rule["from"] / 3600, rule["before"] / 3600)
        for name in rules
        for rule in rules[name]
        if "from" in rule
    }
    periods |= {"am": (0, 12), "pm": (12, 24), "noon": (12, 12.01), "midnight": (0, 0.01)}
    return Formats(patterns, _names(locale), periods, "H" in re.sub("'[^']*'", "", times[-1]))


def _data(locale: Locale, key: str) -> Any:
    """Babel has no public name for its relative forms."""
    return locale._data.get(key, {})


def relative_forms(locale: Locale, field: str, way: str) -> Mapping[Any, str]:
    """ "In {0} days" by plural category; for the way "relative", "tomorrow" by its offset."""
    forms: Mapping[Any, str] = _data(locale, "date_fields").get(field, {}).get(way, {})
    return forms


def _unique(patterns: Iterable[Pattern]) -> list[Pattern]:
    return [pattern for pattern in dict.fromkeys(patterns) if pattern]


def _patterns(forms: Iterable[str]) -> list[Pattern]:
    return _unique(map(_pattern, dict.fromkeys(forms)))


def _text(words: str) -> Pattern:
    return (("text", squeezed(words)),) if squeezed(words) else ()


def _pattern(form: str) -> Pattern:
    """Empty if it has a field that is not read."""
    elements: list[Element] = []
    for kind, value in tokenize_pattern(form):
        if kind == "chars":
            elements += _text(str(value)) or ((("dot", ""),) if "." in value else ())
        elif (field := _FIELDS.get(value[0])) is None:
            return ()
        elif field == "month" and int(value[1]) < 3:
            elements.append(("month_number", ""))
        else:
            elements.append(("short_year" if tuple(value) == ("y", 2) else field, ""))
    return tuple(elements)


def _shortened(pattern: Pattern) -> Pattern:
    """People leave out the era, and a word for "year" at the end."""
    kept = tuple(element for element in pattern if element[0] != "era")
    return kept[:-1] if [kind for kind, _ in kept[-2:]] == ["year", "text"] else kept


def _around(form: str, *middle: Element) -> Pattern:
    before, _, after = form.partition("{0}")
    return (*_text(before), *middle, *_text(after))


def _joined(joint: str) -> Pattern:
    parts = {"{0}": (("any", "time"),), "{1}": (("any_day", ""),)}
    pieces = re.split(r"(\{[01]\})", joint)
    return tuple(element for piece in pieces for element in parts.get(piece) or _text(piece))


def _ranges(locale: Locale) -> Iterator[Pattern]:
    for name, forms in locale.interval_formats.items():
        if name and _RANGES.fullmatch(name):
            for first, second in (map(_pattern, form) for form in forms.values() if len(form) == 2):
                yield (*first, ("turn", ""), *second) if first and second else ()
    yield ("any", "day"), ("text", "-"), ("turn", ""), ("any", "day")


def _shifts(locale: Locale) -> Iterator[Pattern]:
    for unit in UNITS:
        for field in (unit, f"{unit}-short"):
            for way in ("future", "past"):
                for form in relative_forms(locale, field, way).values():
                    if "{0}" in form:
                        yield _around(form, ("count", f"{way} {unit}"))


def _offset_forms(locale: Locale) -> list[str]:
    return ["{0}", "GMT{0}", "UTC{0}", locale.zone_formats.get("gmt", "%s") % "{0}"]


def shift_steps(n: int, unit: str) -> Steps:
    return [{"op": "period" if unit == "quarter" else "shift", "n": n, "unit": unit}]


def _names(locale: Locale) -> dict[str, Names]:
    def spelled(table: Any, widths: Iterable[str] = _WIDTHS) -> list[tuple[str, Any]]:
        lists = [table[context].get(width, {}) for context in _CONTEXTS for width in widths]
        return [(name, key) for names in lists for key, name in names.items()]

    def month(widths: Iterable[str]) -> list[tuple[str, str]]:
        return [(name, MONTHS[key - 1]) for name, key in spelled(locale.months, widths)]

    def weekday(widths: Iterable[str]) -> list[tuple[str, str]]:
        return [(name, WEEKDAYS[key]) for name, key in spelled(locale.days, widths)]

    utc = locale.time_zones.get("Etc/UTC", {}).values()
    zones = [(name, key[5:]) for key, name in SHARED_WORDS.items() if key.startswith("ZONE:")]
    periods = spelled(locale.day_periods, ("wide", "abbreviated", "narrow"))
    near_days = [(name, [{"op": "weekday", "weekday": day}]) for name, day in weekday(["wide"])]
    alone = [(name, [{"op": "month", "month": value}]) for name, value in month(["wide"])]
    for name, steps in _relative_names(locale):
        is_a_day = steps[-1].get("unit", "day") == "day"
        (near_days if is_a_day else alone).append((name, steps))
    return {
        "month": Names(month(_WIDTHS)),
        "weekday": Names(weekday(_WIDTHS)),
        "quarter": Names(spelled(locale.quarters)),
        "era": Names((names[1], "AD") for names in locale.eras.values() if 1 in names),
        "day_period": Names([*periods, ("am", "am"), ("pm", "pm")]),
        "zone": Names([*zones, *((name, "UTC") for names in utc for name in names.values())]),
        "near_day": Names(near_days),
        "near_period": Names(alone),
    }


def _relative_names(locale: Locale) -> Iterator[tuple[str, Steps]]:
    """ "Tomorrow", "last month", "next Friday", and "in two days" where that is one word."""
    for unit in UNITS:
        for field in (unit, f"{unit}-short"):
            for offset, name in relative_forms(locale, field, "relative").items():
                if unit in ("day", "second"):
                    yield name, shift_steps(int(offset), "day")
                else:
                    yield name, [{"op": "period", "unit": unit, "n": int(offset)}]
            for way, sign in (("future", 1), ("past", -1)):
                for category, form in relative_forms(locale, field, way).items():
                    name = form.removesuffix("({0})")
                    if "{0}" not in name and category in _COUNT_OF:
                        yield name, shift_steps(sign * _COUNT_OF[category], unit)
    week = _word_for_week(locale)
    for day in WEEKDAYS:
        for offset, name in relative_forms(locale, day[:3], "relative").items():
            step = {"op": "weekday", "weekday": day}
            # Some languages say "Monday next week" where English has "next Monday".
            if week and week in fold(name):
                yield name, [{"op": "period", "unit": "week", "n": int(offset)}, step]
            else:
                yield name, [step | {"when": ("this", "next", "last")[int(offset)]}]


def _word_for_week(locale: Locale) -> str:
    """The first letters of what "last week", "this week" and "next week" share."""
    shared, *others = [*map(fold, relative_forms(locale, "week", "relative").values())] or [""]
    for other in others:
        start, _, size = SequenceMatcher(None, shared, other).find_longest_match()
        shared = shared[start : start + size]
    return max(shared.split(), key=len, default="")[:3]
