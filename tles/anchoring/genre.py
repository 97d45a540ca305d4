"""What kind of text it is, going by its mentions before any of them is placed."""

from bisect import bisect_right
from collections.abc import Sequence

from tles.anchoring.earlier import first_step, steps_of
from tles.anchoring.story import Months, stated_months
from tles.engine.civil import fields
from tles.translate import Translation
from tles.translate.grammar.clause import clause_of

FROM_WRITING = frozenset({"shift", "period", "window", "to_date"})
# How many mentions on each side show what kind of text it is.
_WINDOW = 20
# A text with this many distant years, and few dates that count from its writing, is a history.
_HISTORY = 4


class Genre:
    def __init__(self, today: int) -> None:
        self._year = fields(today)[0]
        # The number of the mention that is being placed.
        self.at = 0
        # Whether it speaks of "Tuesday" or "yesterday" before any distant year, as news does.
        self.opens_today = False
        # Running totals, mention by mention.
        self._distant, self._current = [0], [0]
        # The mentions that state a year, and their numbers.
        self._stated: list[Translation] = []
        self._numbers: list[int] = []

    def look_ahead(self, translations: Sequence[Translation]) -> None:
        """Take in the mentions that will be placed next."""
        distant, current = self._distant[-1], self._current[-1]
        for one in translations:
            step = first_step(one)
            if "year" in step:
                if step["year"] > 99 or "era" in step:
                    distant += abs(step["year"] - self._year) > 1
                    self._stated.append(one)
                    self._numbers.append(len(self._distant))
            elif step.get("op") == "weekday" or (
                step.get("op") in FROM_WRITING
                # Among distant years, "the next year" is a part of the story.
                and (distant <= current or clause_of(one).counts_from_today)
            ):
                current += 1
                self.opens_today |= not distant
            self._distant.append(distant)
            self._current.append(current)

    @property
    def has_today(self) -> bool:
        return self._current[-1] > 0

    def is_a_history(self) -> bool:
        """The whole text decides, or the part around the mention."""
        if self._distant[-1] < _HISTORY:
            return False
        whole = self._distant[-1], self._current[-1]
        around = self._count(self._distant), self._count(self._current)
        times = 4 if self.opens_today else 2
        return any(years >= _HISTORY and years > times * now for years, now in (whole, around))

    def is_news(self, if_it_opens_so: bool) -> bool:
        current = self._count(self._current)
        return current > self._count(self._distant) or (if_it_opens_so and self.opens_today)

    def following(self) -> Months | None:
        """The next date that states its year."""
        at = bisect_right(self._numbers, self.at)
        return stated_months(steps_of(self._stated[at])) if at < len(self._stated) else None

    def _count(self, totals: list[int]) -> int:
        return totals[min(self.at + _WINDOW, len(totals) - 1)] - totals[max(self.at - _WINDOW, 0)]
