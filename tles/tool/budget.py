"""A bound on the work and the size of one call's reply."""

from tles.result import Result

MAX_DATES = 100_000
# Finding and writing its occurrences takes about as long as this many single dates.
_DATES_IN_A_SERIES = 50


class Budget:
    def __init__(self) -> None:
        self._dates = 0

    def spend(self, result: Result) -> None:
        """Raises `ValueError` past the limit."""
        self._dates += sum(_DATES_IN_A_SERIES if one.is_series else 1 for one in result.mentions)
        if self._dates > MAX_DATES:
            raise ValueError(
                f"the call has more than the limit of {MAX_DATES:,} dates, where a series counts "
                f"as {_DATES_IN_A_SERIES}; send it in parts"
            )
