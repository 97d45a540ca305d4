"""A labelled case, and a data set of them."""

import hashlib
import json
from collections import Counter
from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from tles.corpus.entries import Bounds
from tles.engine.conventions import DEFAULTS, Conventions

Keys = dict[str, Any]


def digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


class Case(BaseModel):
    """With `accept` alone the label is a date; with `answer` or `value` the case is a question."""

    model_config = ConfigDict(frozen=True)

    id: str
    text: str
    reference: str
    # The text gives every date that it needs, so a model is not told the reference.
    states_today: bool = False
    locale: str = DEFAULTS.locale
    options: dict[str, Any] = {}
    kind: str = ""
    # Paraphrases share a group, and together count as one piece of evidence.
    group: str = ""
    # Every accepted reading. Empty means that no date may be returned.
    accept: tuple[Bounds, ...] | None = None
    # The time of day, as HH:MM, where the label has one.
    time: str | None = None
    # A word problem's keys, and the label as its authors published it.
    answer: Annotated[Keys, Field(min_length=1)] | None = None
    published: Keys | None = None
    # The answer to an everyday question, such as "1386 days".
    value: str | None = None

    @property
    def is_question(self) -> bool:
        return self.answer is not None or self.value is not None

    def conventions(self, base: Conventions = DEFAULTS) -> Conventions:
        """What the case states wins over `base`."""
        return base.updated({"locale": self.locale, **self.options})

    @property
    def expected(self) -> str:
        if self.is_question:
            return self.value or json.dumps(self.answer, ensure_ascii=False)
        readings = " or ".join(bounds_text(bounds, self.time) for bounds in self.accept or ())
        return readings or "no date"


def bounds_text(bounds: Bounds, time: str | None = None) -> str:
    start, end = bounds
    days = str(start) if start == end else f"{start or '…'} to {end or '…'}"
    return f"{days} {time}" if time else days


@dataclass(frozen=True, slots=True)
class DataSet:
    """Raises `ValueError` if it is empty or two cases have one id."""

    name: str
    cases: tuple[Case, ...]

    def __post_init__(self) -> None:
        if not self.cases:
            raise ValueError(f"the data set {self.name} has no cases")
        repeated, count = Counter(case.id for case in self.cases).most_common(1)[0]
        if count > 1:
            raise ValueError(f"{self.name}: {count} cases have the id {repeated[:60]!r}")

    @property
    def hash(self) -> str:
        return digest([case.model_dump(mode="json", exclude_defaults=True) for case in self.cases])

    def sample(self, size: int | None) -> "DataSet":
        """The same cases for every system, chosen by a hash of their ids."""
        chosen = set(sorted((case.id for case in self.cases), key=digest)[:size])
        return replace(self, cases=tuple(case for case in self.cases if case.id in chosen))
