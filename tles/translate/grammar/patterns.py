"""Named rules, and the notation of their patterns.

A pattern is a row of elements. `UPPER` is a kind of word and `lower` a category that rules make.
`A|B` is either, a final `?` makes the element optional, and `name:` hands its value to the rule.
`_` skips articles and small prepositions, and `,` skips punctuation too. A leading `<A|B` or a
trailing `>A|B` says what the neighbouring word must be, and `<!` or `>!` what it must not be.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

Action = TypeVar("Action", bound=Callable[..., Any])

# Names for sets of kinds that patterns use again and again.
_SETS = {
    "NOUN": "WORD|RANKED|ID|TOPIC|MEASURE|STREET|UNIT|UNITS|CLOCK_UNIT|NIGHTS|NUM|OF|OLD|AMPM|"
    "OCLOCK|ERA|EVENT|TIMES",
    "QUANTITY": "MEASURE|STREET|UNITS|CLOCK_UNIT|NIGHTS|AMPM|OCLOCK|ERA|HUNDRED|THOUSAND|TIMES",
    "DATE_CUE": "CUE|IN|ON|OF|FOR|FROM|BY|UNTIL|SINCE|BEFORE|AFTER|BETWEEN|STARTING|STARTING_ON|"
    "ENDING|AS_OF|START|END|EARLY|MID|LATE|ON_OR_AFTER|ON_OR_BEFORE|INTO|OVER",
    "DATE_WORD": "MONTH|FAINT_MONTH|SHORT_MONTH|WEEKDAY|NEAR_DAY|NUM|ORD|DATE|NEXT|LAST|THIS",
    "ANY_UNIT": "UNIT|UNITS",
}
SKIPPED: dict[str, tuple[str, ...]] = {"_": ("THE", "OF", "IN", "ON", "AT")}
SKIPPED[","] = (*SKIPPED["_"], "COMMA", "DASH", "SLASH", "BRACKET")

# A category counts as each of the broader ones that it leads to.
BROADER = {
    "weekday_name": ("day",),
    "day_of_month": ("day",),
    "month_day": ("calendar_date",),
    "firm_date": ("full_date",),
    "full_date": ("calendar_date",),
    "calendar_date": ("day",),
    "holiday": ("day",),
    "near_day": ("day",),
    "offset": ("day",),
    "year_offset": ("offset",),
    "moment": ("day",),
    "month_name": ("monthlike",),
    "monthlike": ("period",),
    "yearlike": ("period",),
    "week_number": ("weeklike",),
    "weeklike": ("period",),
    "year_part": ("period",),
    "day": ("point",),
    "period": ("point",),
    "point": ("closed",),
    "window": ("stretch",),
    "stretch": ("closed",),
    "closed": ("when",),
    "series": ("when",),
    "listing": ("when",),
    "time": ("time_of_day",),
    "hours": ("time_of_day",),
    "clock": ("any_clock",),
    "spelled_year": ("big_number",),
}


@dataclass(frozen=True, slots=True, eq=False)
class Rule:
    name: str
    category: str
    patterns: Sequence[str]
    action: Callable[..., Any]
    # Among parses of the same words, the cheapest wins.
    cost: int


RULES: list[Rule] = []


def rule(
    category: str, *patterns: str, cost: int = 1, name: str = ""
) -> Callable[[Action], Action]:
    """Register a rule, named after its function. With no pattern it waits for a language's."""

    def register(action: Action) -> Action:
        RULES.append(Rule(name or action.__name__, category, patterns, action, cost))
        return action

    return register


def symbols(element: str) -> list[str]:
    return [symbol for name in element.split("|") for symbol in _SETS.get(name, name).split("|")]


def with_broader(category: str) -> list[str]:
    return [
        category,
        *(name for wider in BROADER.get(category, ()) for name in with_broader(wider)),
    ]
