"""A match in a paragraph, on its way through the refiners."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from tles.translate.grammar.tree import Node

# Roles that reach the caller. Any other is joined to one of these, or dismissed with a reason.
DATED = frozenset({"when", "question"})
REPORTED = DATED | {"unreadable"}


class Decision(NamedTuple):
    refiner: str
    why: str


@dataclass(slots=True, eq=False)
class Mention:
    role: str
    # The positions of its own words, and of all that has been joined to it.
    start: int
    end: int
    first: int
    stop: int
    # Its steps; an amount has counts of units, and a limit a number.
    value: Any = None
    # The rule that made it, its tree, and where the tree's positions count from.
    rule: str = ""
    tree: Node | None = None
    base: int = 0
    # Why it failed or was dismissed, and the positions of the words that no step accounts for.
    why: str = ""
    unread: tuple[tuple[int, int], ...] = ()
    decisions: tuple[Decision, ...] = ()

    def note(self, refiner: str, why: str) -> None:
        self.decisions += (Decision(refiner, why),)

    def dismiss(self, refiner: str, why: str) -> None:
        self.role, self.why = "dismissed", why
        self.note(refiner, f"dismissed: {why}")

    def fail(self, refiner: str, why: str, *unread: tuple[int, int]) -> None:
        """Its steps, if it has any, remain as a draft."""
        if self.role not in REPORTED and self.role != "time_of_day":
            self.value = None
        self.role, self.why = "unreadable", self.why or why
        self.unread += unread or ((self.start, self.end),)
        for start, end in unread:
            self.first, self.stop = min(self.first, start), max(self.stop, end)
        self.note(refiner, f"refused: {why}")

    def take(self, other: "Mention", value: Any, refiner: str, why: str) -> None:
        """Become one mention with `other`."""
        self.value = value
        self.first, self.stop = min(self.first, other.first), max(self.stop, other.stop)
        self.note(refiner, why)
        other.role = "joined"
