"""Date cells as people and spreadsheets spell them. Nothing ambiguous is guessed."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import cached_property, lru_cache
from typing import Any, Literal, get_args

from tles.files.cells import cell_text

DateOrder = Literal["dmy", "mdy", "ymd"]
DATE_ORDERS: tuple[DateOrder, ...] = get_args(DateOrder)

_ISO = re.compile(r"\d{4}(-?)\d\d\1\d\d(?:[T ]|$)")
_NUMERIC = re.compile(r"(\d{1,4})([-/.]) ?(\d{1,2})\2 ?(\d{1,4})(?:,?[ T](\d\d?:\d\d.*))?")
_SERIAL = re.compile(r"[2-7]\d{4}(?:[.,]\d+)?")  # 1954 to 2119
_ID = re.compile(r"\d+(?:[.,]\d+)?|[A-Za-z#]+[-_/\d]*\d")
# The day before a spreadsheet's day 1, unless the workbook counts from 1904.
USUAL_EPOCH = datetime(1899, 12, 30)
_MONTH_NAME = re.compile(r"jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec", re.IGNORECASE)
_LONGEST = 60


class AmbiguousDateError(ValueError):
    """The cell is a different date in different orders."""


def read_date(
    value: Any, order: DateOrder | None = None, epoch: datetime = USUAL_EPOCH
) -> date | datetime:
    """A cell's date, with its time if it has one. Raises `ValueError`."""
    if isinstance(value, date):
        return value
    text = _text(value)
    readings = _readings(text, epoch)
    if not order and "dmy" in readings and _has_dots(text):
        order = "dmy"
    if order and None not in readings:
        readings = {order: readings[order]} if order in readings else {}
    distinct = sorted(set(readings.values()))
    if len(distinct) == 1:
        return distinct[0]
    if distinct:
        options = " or ".join(day.isoformat()[:10] for day in distinct)
        raise AmbiguousDateError(
            f"{text!r} could be {options}; write it as YYYY-MM-DD or give the date order"
        )
    in_order = f" in the order {order}" if order else ""
    raise ValueError(f"{text[:_LONGEST]!r} is not a whole date{in_order}; write it as YYYY-MM-DD")


def is_id(value: Any) -> bool:
    """Whether it is such as T-101, or such as 45001, which may also be a spreadsheet's date."""
    text = _text(value)
    return bool(_ID.fullmatch(text)) and not _MONTH_NAME.search(text)


def is_spelled_date(value: Any) -> bool:
    text = _text(value)
    return not _SERIAL.fullmatch(text) and bool(_readings(text))


def _text(value: Any) -> str:
    return " ".join(cell_text(value).split())


def _has_dots(text: str) -> bool:
    """Such dates have the day first, unless the user or the column says otherwise."""
    return "." in text[:3]


def _readings(text: str, epoch: datetime = USUAL_EPOCH) -> dict[DateOrder | None, date]:
    """The date in each order that gives one; under None if the spelling needs no order."""
    if len(text) > _LONGEST:
        return {}
    with suppress(ValueError):
        plain = text.removesuffix(".0")
        if _ISO.match(plain):
            return {None: (date if len(plain) <= 10 else datetime).fromisoformat(plain)}
    if _SERIAL.fullmatch(text):
        days = float(text.replace(",", "."))
        moment = epoch + timedelta(seconds=round(days * 86_400))
        return {None: moment.date() if days.is_integer() else moment}
    if numeric := _NUMERIC.fullmatch(text):
        return _numeric_readings(*numeric.group(1, 3, 4, 5))
    if _MONTH_NAME.search(text):
        with suppress(ValueError):
            return {None: _spelled(text)}
    return {}


def _numeric_readings(
    first: str, second: str, third: str, clock: str | None
) -> dict[DateOrder | None, date]:
    # With the year in front, there is only one order in use.
    only: DateOrder | None = "ymd" if len(first) == 4 else None
    readings: dict[DateOrder | None, date] = {}
    for order in (only,) if only else DATE_ORDERS:
        parts = dict(zip(order, (first, second, third), strict=True))
        year = "%y" if len(parts["y"]) == 2 else "%Y"
        with suppress(ValueError):
            day = datetime.strptime("{y}-{m}-{d}".format(**parts), f"{year}-%m-%d").date()
            readings[None if only else order] = _spelled(f"{day} {clock}") if clock else day
    return readings


def _spelled(text: str) -> date:
    from dateutil.parser import parse

    def known_offset(name: str | None, offset: int | None) -> int | None:
        if name and offset is None:
            raise ValueError(f"{name} names more than one time zone")
        return offset

    try:
        # dateutil fills in what is missing from its default, so two defaults expose any gap.
        one, other = (
            parse(text, default=default, tzinfos=known_offset)
            for default in (datetime(2000, 1, 1, 0), datetime(2004, 3, 2, 1))
        )
    except OverflowError as error:
        raise ValueError(error) from None
    if one.date() != other.date():
        raise ValueError("the year, month or day is missing")
    return one if one == other else one.date()


class DateColumn:
    """Reads a column's cells. 03/04/2024 takes the order that the column's other cells prove."""

    def __init__(
        self,
        cells: Callable[[], Iterable[Any]],
        order: DateOrder | None = None,
        epoch: datetime = USUAL_EPOCH,
    ) -> None:
        self._cells, self._order, self._epoch = cells, order, epoch

    def read(self, value: Any) -> date | datetime:
        if not self._order and isinstance(value, str) and _has_dots(value.strip()):
            month_first = self._orders_that_fit[True] == ["mdy"]
            return read_date(value, "mdy" if month_first else "dmy", self._epoch)
        try:
            return read_date(value, self._order, self._epoch)
        except AmbiguousDateError:
            if len(proven := self._orders_that_fit[False]) != 1:
                raise
            return read_date(value, proven[0])

    @cached_property
    def _orders_that_fit(self) -> dict[bool, list[DateOrder]]:
        """Apart for the cells with dots and those without, which other hands may have typed."""
        fitting = {True: list(DATE_ORDERS), False: list(DATE_ORDERS)}
        readings_of = lru_cache(maxsize=4096)(_readings)
        for cell in self._cells():
            # The time proves nothing, and is slow to read.
            if numeric := _NUMERIC.fullmatch(text := _text(cell)):
                readings = readings_of(text[: numeric.end(4)])
                if readings and None not in readings:
                    dots = _has_dots(text)
                    fitting[dots] = [order for order in fitting[dots] if order in readings]
        return fitting
