"""Read a text that is, from its first letter to its last, one of a locale's formats in CLDR."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from tles.languages.cldr import (
    Element,
    Formats,
    Pattern,
    Steps,
    babel_locale,
    formats_of,
    shift_steps,
    squeezed,
)
from tles.languages.others import GREGORIAN_YEARS
from tles.program.names import MONTHS

# Each takes about 100 kB.
_REMEMBERED_LOCALES = 32
_LONGEST_FORMAT = 200
_NUMBERS = {
    field: re.compile(f"(?:{digits})(?![0-9])")
    for field, digits in {
        "year": "[0-9]{4}",
        "short_year": "[0-9]{4}|[0-9]{2}",
        "month_number": "1[0-2]|0?[1-9]",
        "day": "3[01]|[12][0-9]|0?[1-9]",
        "hour": "2[0-3]|[01]?[0-9]",
        "hour_of_12": "1[0-2]|0?[0-9]",
        "minute": "[0-5]?[0-9]",
        "second": "[0-5]?[0-9]",
        "count": "[0-9]{1,6}",
    }.items()
}
_OFFSET = re.compile(r"([+-])(1[0-4]|0?[0-9])(?:[:.]?([0-5][0-9]))?(?![0-9])")
# What a text may be. If it is one of the first row, the others are not tried.
_WHOLES: tuple[tuple[Element, ...], ...] = (
    (("any", "standard_day"),),
    (("any_day", ""), ("any", "moment"), ("any", "time"), ("any", "shift"), ("any", "period")),
    (("near_period", ""), ("any", "range")),
)

Fields = dict[str, Any]


@lru_cache(maxsize=_REMEMBERED_LOCALES)
def _formats(locale: str) -> Formats:
    return formats_of(babel_locale(locale))


def readings(text: str, locale: str) -> list[Steps]:
    """Each different program that the whole text can be."""
    if len(text) > _LONGEST_FORMAT:
        return []
    formats = _formats(locale)
    matcher = _Matcher(squeezed(text).strip('?!|।"“”„«»'), formats)
    for wholes in _WHOLES:
        found: list[Steps] = []
        for whole in wholes:
            for end, fields in matcher.matches((whole,), 0, {}):
                steps = _steps(fields, formats) if end == len(matcher.text) else None
                if steps and steps not in found:
                    found.append(steps)
        if found:
            return found
    return []


class _Matcher:
    def __init__(self, text: str, formats: Formats) -> None:
        self.text, self._formats = text, formats

    def matches(self, pattern: Pattern, at: int, fields: Fields) -> Iterator[tuple[int, Fields]]:
        if not pattern:
            yield at, fields
            return
        if pattern[0][0] != "dot":
            # What `squeezed` left between two numbers.
            gap = self.text[at : at + 1]
            at += gap == " " or (gap == "." and pattern[0][0] in ("any", "any_day"))
        for end, more in self._element(*pattern[0], at, fields):
            yield from self.matches(pattern[1:], end, more)

    def _element(
        self, kind: str, detail: str, at: int, fields: Fields
    ) -> Iterator[tuple[int, Fields]]:
        text = self.text
        if kind == "text":
            if text.startswith(detail, at):
                yield at + len(detail), fields
        elif kind == "dot":
            if text[at : at + 1] != " ":
                yield at + text.startswith(".", at), fields
        elif kind in _NUMBERS:
            if digits := _NUMBERS[kind].match(text, at):
                yield digits.end(), fields | _number_field(kind, detail, digits[0])
        elif kind == "any":
            for pattern in self._formats.patterns[detail]:
                yield from self.matches(pattern, at, fields)
        elif kind == "any_day":
            yield from self._element("any", "day", at, fields)
            yield from self._element("near_day", "", at, fields)
        elif kind == "turn":
            yield at, {"first": fields}
        elif kind == "offset":
            if offset := _OFFSET.match(text, at):
                zone = f"{offset[1]}{offset[2]:0>2}:{offset[3] or '00'}"
                yield offset.end(), fields | {"zone": zone}
        else:
            for end, value in self._formats.names[kind].at(text, at):
                yield end, fields | {kind: value}
            if kind == "zone":
                yield from self._element("any", "offset", at, fields)


def _number_field(kind: str, detail: str, digits: str) -> Fields:
    number = int(digits)
    if kind == "count":
        way, unit = detail.split()
        return {"near_period": shift_steps(number if way == "future" else -number, unit)}
    if kind == "month_number":
        return {"month": MONTHS[number - 1]}
    if kind == "hour":
        return {"hour": number, "is_padded": digits[0] == "0"}
    return {"year" if kind == "short_year" else kind: number}


def _steps(fields: Fields, formats: Formats) -> Steps | None:
    if "first" in fields:
        return _range(fields["first"], fields)
    if (day := _day(fields)) is None:
        return None
    if "hour" not in fields and "hour_of_12" not in fields:
        return day
    if (at := _clock(fields, formats)) is None:
        return None
    zone = {"zone": fields["zone"]} if "zone" in fields else {}
    return [*day, {"op": "time", "at": at, **zone}]


def _day(fields: Fields) -> Steps | None:
    if near := fields.get("near_day") or fields.get("near_period"):
        return [dict(step) for step in near]
    if fields.get("year", 0) > 99 and fields["year"] not in GREGORIAN_YEARS:
        return None
    if "day" in fields:
        stated: Fields = {
            key: fields[key] for key in ("year", "month", "day", "weekday") if key in fields
        }
        return [{"op": "date", **stated}]
    if "year" not in fields:
        return []
    year = {"op": "year", "year": fields["year"]}
    if "quarter" in fields:
        return [year, {"op": "nth", "n": fields["quarter"], "unit": "quarter"}]
    return [year, {"op": "month", "month": fields["month"]}] if "month" in fields else None


def _range(first: Fields, second: Fields) -> Steps | None:
    """What only one end states holds for both: "3–5 March 2025"."""
    shared = {key: end[key] for end in (first, second) for key in ("year", "month") if key in end}
    start, end = _day(shared | first), _day(shared | second)
    if not start or not end or "year" not in shared:
        return None
    return [*start, *end, {"op": "range", "start": len(start), "end": len(start) + len(end)}]


def _clock(fields: Fields, formats: Formats) -> str | None:
    hour, minute = fields.get("hour"), fields.get("minute", 0)
    rest = f":{minute:02}" + (f":{fields['second']:02}" if "second" in fields else "")
    if hour is None:
        if (period := formats.day_periods.get(fields.get("day_period", ""))) is None:
            return None
        start, end = period
        hours = (fields["hour_of_12"] % 12 + half for half in (0, 12))
        inside = [h for h in hours if (h + minute / 60 - start) % 24 < (end - start) % 24]
        # The small hours of a named day's night may be the next day's.
        if len(inside) != 1 or (start > end > inside[0] and fields.keys() & {"day", "near_day"}):
            return None
        hour = inside[0]
    elif 0 < hour < 13 and not (formats.counts_24_hours or fields["is_padded"] or len(rest) > 3):
        return f"{hour}{rest}"
    return (
        f"{hour:02}{rest}"
        if hour > 12
        else f"{hour % 12 or 12}{rest}{'pm' if hour == 12 else 'am'}"
    )
