"""Durations: those that a text states on their own, and those that a field takes."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta

from tles.api import replay
from tles.engine.conventions import Conventions
from tles.engine.values import Length
from tles.result import Result
from tles.tool.fields import DateField, MisfitError
from tles.translate.grammar import GRAMMAR

_UNITS = {
    "millisecond": timedelta(milliseconds=1),
    "second": timedelta(seconds=1),
    "minute": timedelta(minutes=1),
    "hour": timedelta(hours=1),
    "day": timedelta(days=1),
    "night": timedelta(days=1),
}


def stated_lengths(
    text: str, conventions: Conventions, dates: Sequence[Result]
) -> list[tuple[Result, Length]]:
    """Those that are no part of one of the `dates`, such as "it takes 90 minutes"."""
    taken = [found.span for found in dates if found.span]
    results = [
        replay(translation, None, conventions, text)
        for translation in GRAMMAR.durations(text, conventions)
        if (own := translation.span) and not any(start <= own[0] < end for start, end in taken)
    ]
    return [(result, result.value) for result in results if isinstance(result.value, Length)]


def length_between(start: date, end: date, field: DateField) -> str | int | float:
    """Whole days count both their ends, and nights only one."""
    if isinstance(start, datetime) and isinstance(end, datetime) and field.form != "night":
        return length_value(end.astimezone(UTC) - start.astimezone(UTC), field)
    days = end.toordinal() - start.toordinal() + (field.form != "night")
    return length_value(timedelta(days=days), field)


def length_value(length: timedelta, field: DateField) -> str | int | float:
    if field.form == "iso":
        minutes, seconds = divmod(length.seconds, 60)
        parts = zip((minutes // 60, minutes % 60, seconds), "HMS", strict=True)
        clock = "".join(f"{count}{letter}" for count, letter in parts if count)
        days = f"{length.days}D" if length.days or not clock else ""
        return f"P{days}T{clock}".removesuffix("T")
    count, rest = divmod(length, _UNITS[field.form])
    if rest and not field.takes_fractions:
        raise MisfitError(f"is no whole number of {field.form}s, which {field.name} takes")
    return length / _UNITS[field.form] if rest else count
