"""Date cells as people and spreadsheets spell them. Nothing ambiguous is guessed."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Any, Literal, get_args

from tles.files.cells import cell_text

DateOrder = Literal["dmy", "mdy", "ymd"]
DATE_ORDERS: tuple[DateOrder, ...] = get_args(DateOrder)

_ISO = re.compile(r"\d{4}(-?)\d\d\1\d\d(?:[T ]|$)")
_NUMERIC = re.compile(r"(\d{1,4})([-/.]) ?(\d{1,2})\2 ?(\d{1,4})(?:,?[ T](\d\d?:\d\d.*))?")
_SERIAL = re.compile(r"[2-7]\d{4}(?:[.,]\d+)?")  # 1954 to 2119
_SERIAL_EPOCH = datetime(1899, 12, 30)
_MONTH_NAME = re.compile(r"jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec", re.IGNORECASE)
_LONGEST = 60


class AmbiguousDateError(ValueError):
    """The cell is a different date in different orders."""


def read_date(value: Any, order: DateOrder | None = None) -> date | datetime:
    """A cell's date, with its time if it has one. Raises `ValueError`."""
    if isinstance(value, date):
        return value
    text = " ".join(cell_text(value).split())
    readings = _readings(text)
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


def _readings(text: str) -> dict[DateOrder | None, date]:
    """The date in each order that gives one; under None if the spelling needs no order."""
    if len(text) > _LONGEST:
        return {}
    with suppress(ValueError):
        plain = text.removesuffix(".0")
        if _ISO.match(plain):
            return {None: (date if len(plain) <= 10 else datetime).fromisoformat(plain)}
    if _SERIAL.fullmatch(text):
        days = float(text.replace(",", "."))
        moment = _SERIAL_EPOCH + timedelta(seconds=round(days * 86_400))
        return {None: moment.date() if days.is_integer() else moment}
    if numeric := _NUMERIC.fullmatch(text):
        return _numeric_readings(*numeric.groups())
    if _MONTH_NAME.search(text):
        with suppress(ValueError):
            return {None: _spelled(text)}
    return {}


def _numeric_readings(
    first: str, separator: str, second: str, third: str, clock: str | None
) -> dict[DateOrder | None, date]:
    # With the year in front, or with dots, there is only one order in use.
    only: DateOrder | None = "ymd" if len(first) == 4 else "dmy" if separator == "." else None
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

    def __init__(self, cells: Callable[[], Iterable[Any]], order: DateOrder | None = None) -> None:
        self._cells = cells
        self._order = order
        self._proven: list[DateOrder] | None = None

    def read(self, value: Any) -> date | datetime:
        try:
            return read_date(value, self._order)
        except AmbiguousDateError:
            if self._proven is None:
                self._proven = self._orders_that_fit()
            if len(self._proven) != 1:
                raise
            return read_date(value, self._proven[0])

    def _orders_that_fit(self) -> list[DateOrder]:
        fitting = list(DATE_ORDERS)
        for cell in self._cells():
            readings = _readings(" ".join(cell_text(cell).split()))
            if readings and None not in readings:
                fitting = [order for order in fitting if order in readings]
        return fitting
