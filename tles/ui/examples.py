"""The one-click examples. The tests check their file, so a page need not at each start."""

import json
from dataclasses import dataclass
from functools import cache
from typing import Any

from tles.engine.conventions import DEFAULTS
from tles.paths import SAMPLE_QUERIES
from tles.program import Program


@dataclass(frozen=True, slots=True)
class Example:
    text: str
    kind: str
    locale: str
    reference: str
    options: dict[str, Any]
    program: Program | None
    # The date that a follow-up counts from.
    anchor: str
    is_word_problem: bool

    @property
    def needs(self) -> dict[str, Any]:
        """The conventions that it is meant to be read with."""
        return self.options | ({} if self.locale == DEFAULTS.locale else {"locale": self.locale})


@cache
def examples() -> dict[str, Example]:
    found = {}
    for line in (SAMPLE_QUERIES / "examples.jsonl").read_bytes().splitlines():
        entry = json.loads(line)
        names = ("text", "kind", "locale", "reference", "options", "program")
        shared = {name: entry[name] for name in names}
        found[entry["text"]] = Example(
            **shared, anchor=entry.get("anchor", ""), is_word_problem="answer" in entry
        )
    return found
