"""A mention that has been placed, as those after it see it."""

import re
from dataclasses import dataclass
from typing import Any, cast

from tles.engine.civil import month_index
from tles.engine.context import is_fine_enough
from tles.engine.reference import Anchor
from tles.engine.values import Value
from tles.translate import Span, Translation
from tles.translate.grammar.clause import Clause, clause_of
from tles.translate.grammar.rules.building import Steps


@dataclass(slots=True)
class Earlier:
    text: str
    translation: Translation
    span: Span
    value: Value
    source: object
    # Whether its year was stated, by it or by what it counts from.
    dated: bool
    # Whether it only glances at another time, so that the story does not move there.
    aside: bool = False

    @property
    def anchor(self) -> Anchor:
        return Anchor(self.value, f"counted from “{self.text[slice(*self.span)]}”", self.source)

    @property
    def clause(self) -> Clause:
        return clause_of(self.translation)

    @property
    def unit(self) -> str:
        return getattr(self.value, "unit", "")

    @property
    def days(self) -> tuple[int, int]:
        """Only for one that `fits` some unit."""
        value: Any = self.value
        return value.start, value.end

    @property
    def months(self) -> tuple[int, int]:
        start, end = self.days
        return month_index(start), month_index(end)

    def fits(self, unit: str | None) -> bool:
        return is_fine_enough(self.value, unit)

    def is_beyond(self, mark: re.Pattern[str], later: Span) -> bool:
        """Whether such a mark stands between it and those words."""
        return mark.search(self.text, self.span[1] - 1, later[0] + 1) is not None


def steps_of(translation: Translation) -> Steps:
    return cast("Steps", translation.program["steps"]) if translation.program else []


def first_step(translation: Translation) -> dict[str, Any]:
    return cast("Steps", translation.program["steps"] or [{}])[0] if translation.program else {}
