"""Where days fall on a calendar: month grids for a few months, a row per year for more."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil

from tles.engine.civil import fields, month_index, month_length, month_start, to_day, weekday
from tles.engine.text import year_text
from tles.program.names import MONTHS, WEEKDAYS
from tles.ui.figure import Box, Point, Trace, boxes, labels
from tles.ui.theme import GREY, tint

Bounds = tuple[int | None, int | None]

_MAX_MONTHS = 4
_MAX_YEAR_ROWS = 12
_EMPTY = tint(GREY, 0.08)


def _clipped(bounds: Bounds, first: int, last: int) -> tuple[int, int]:
    start, end = bounds
    return first if start is None else max(start, first), last if end is None else min(end, last)


class MonthGrids:
    """Only the months given, in order. A day is a unit square."""

    # The height of a unit: the least that is legible, and the most that looks right.
    row_pixels = (18, 30)
    # A badge's width and height in units, on a narrow screen.
    badge_size = (0.8, 0.9)
    _GAP = 0.8
    _HEADING = 2.0

    def __init__(self, months: Sequence[int], week_start: int, columns: int) -> None:
        self._week_start = week_start
        self._corners: dict[int, Point] = {}
        columns = min(columns, len(months))
        top = 0.0
        for row in range(ceil(len(months) / columns)):
            in_row = months[row * columns : (row + 1) * columns]
            for column, month in enumerate(in_row):
                self._corners[month] = (column * (7 + self._GAP), top + self._HEADING)
            top += (
                self._HEADING + max(self._slot(month_start(m + 1) - 1) // 7 for m in in_row) + 1.3
            )
        # The margins hold a badge on the edge of the first or last column.
        self.extent: Box = (-0.45, 0, columns * (7 + self._GAP) - self._GAP + 0.45, top)

    def _slot(self, day: int) -> int:
        first = month_start(month_index(day))
        return (weekday(first) - self._week_start) % 7 + day - first

    def days(self, bounds: Bounds = (None, None)) -> Iterator[int]:
        for month in self._corners:
            start, end = _clipped(bounds, month_start(month), month_start(month + 1) - 1)
            yield from range(start, end + 1)

    def centre(self, day: int) -> Point:
        left, top = self._corners[month_index(day)]
        row, column = divmod(self._slot(day), 7)
        return left + column + 0.5, top + row + 0.5

    def badge_places(self, day: int) -> list[Point]:
        """The corners of the day, which are clear of its number."""
        x, y = self.centre(day)
        return [(x + 0.5 * dx, y + 0.48 * dy) for dx, dy in ((1, -1), (-1, -1), (1, 1), (-1, 1))]

    def areas(self, bounds: Bounds) -> list[Box]:
        centres = map(self.centre, self.days(bounds))
        return [(x - 0.46, y - 0.45, x + 0.46, y + 0.45) for x, y in centres]

    def background(self) -> list[Trace]:
        titles, initials = [], []
        for month, (left, top) in self._corners.items():
            title = f"<b>{MONTHS[month % 12].title()}</b> {year_text(month // 12)}"
            titles.append((left + 0.1, top - 1.4, title))
            initials += [
                (left + column + 0.5, top - 0.45, WEEKDAYS[(column + self._week_start) % 7][:2])
                for column in range(7)
            ]
        return [
            boxes(self.areas((None, None)), _EMPTY),
            labels(titles, 14, position="middle right"),
            labels([(x, y, name.title()) for x, y, name in initials], 11, GREY),
        ]


class YearRows:
    """Only the years given, with one row for each stretch left out. A month is a unit square."""

    row_pixels = (22, 80)

    def __init__(self, years: Sequence[int]) -> None:
        self._rows = [(years[0], years[0])]
        for earlier, year in pairwise(years):
            if year - earlier > 1:
                self._rows.append((earlier + 1, year - 1))
            self._rows.append((year, year))
        self._row_of = {first: row for row, (first, _) in enumerate(self._rows)}
        self._heading = 0.3 + len(self._rows) / 20
        self.extent: Box = (-2.3, -self._heading, 12.3, len(self._rows) + 0.1)
        self.badge_size = (0.8, min(max(0.22, len(self._rows) / 16), 0.75))

    @staticmethod
    def _x(day: int, fraction: float) -> float:
        year, month, day_of_month = fields(day)
        return month - 1 + (day_of_month - 1 + fraction) / month_length(year, month)

    def centre(self, day: int) -> Point:
        return self._x(day, 0.5), self._row_of[fields(day)[0]] + 0.5

    def badge_places(self, day: int) -> list[Point]:
        x, y = self.centre(day)
        wide, tall = self.badge_size
        above, below = max(0.3, tall * 0.51), -max(0.3, tall * 0.51)
        shifts = [step * wide * 1.01 for step in (0, 1, -1, 2, -2) if 0 <= x + step * wide <= 12]
        return [(x + shift, y - rise) for shift in shifts for rise in (above, below)]

    def areas(self, bounds: Bounds) -> list[Box]:
        found = []
        for row, (first, last) in enumerate(self._rows):
            start, end = _clipped(bounds, to_day(first, 1, 1), to_day(last, 12, 31))
            if start <= end:
                left = self._x(start, 0)
                found.append((left, row + 0.15, max(self._x(end, 1), left + 0.12), row + 0.85))
        return found

    def background(self) -> list[Trace]:
        single = [(row, first) for row, (first, last) in enumerate(self._rows) if first == last]
        skipped = [
            (6.0, row + 0.5, f"⋮ {last - first + 1:,} years")
            for row, (first, last) in enumerate(self._rows)
            if first != last
        ]
        cells = [
            (month + 0.04, row + 0.15, month + 0.96, row + 0.85)
            for row, _ in single
            for month in range(12)
        ]
        years = [(-0.4, row + 0.5, f"<b>{year_text(year)}</b>") for row, year in single]
        months = [
            (number + 0.5, -self._heading * 0.6, name[:3].title())
            for number, name in enumerate(MONTHS)
        ]
        return [
            boxes(cells, _EMPTY),
            labels(years, 12, position="middle left"),
            labels(months, 11, GREY),
            labels(skipped, 12),
        ]


def _filled_in(numbers: set[int], most: int) -> list[int]:
    """Close the gaps, smallest first, as long as that leaves at most `most`."""
    for before, after in sorted(pairwise(sorted(numbers)), key=lambda gap: gap[1] - gap[0]):
        if len(numbers) + after - before - 1 <= most:
            numbers = numbers | set(range(before, after))
    return sorted(numbers)


def choose_layout(
    days: Sequence[int], in_full: Sequence[Bounds], week_start: int, columns: int
) -> MonthGrids | YearRows:
    """A layout that shows all `days`. Month grids must also leave out nothing of `in_full`."""
    months, years = set(map(month_index, days)), {fields(day)[0] for day in days}
    for start, end in in_full:
        # An open range gets some room on its open side.
        first = (end or 0) - 20 if start is None else start
        last = first + 20 if end is None else end
        months |= set(range(month_index(first), month_index(last) + 1)[: _MAX_MONTHS + 1])
        covered = range(fields(first)[0], fields(last)[0] + 1)
        if len(covered) < _MAX_YEAR_ROWS - 1:
            years |= set(covered)
    if len(months) <= _MAX_MONTHS:
        if len(months) == 1:
            (month,) = months
            months.add(month + (1 if fields(days[0])[2] > 15 else -1))
        return MonthGrids(_filled_in(months, len(months) + len(months) % 2), week_start, columns)
    return YearRows(_filled_in(years, _MAX_YEAR_ROWS // 2))
