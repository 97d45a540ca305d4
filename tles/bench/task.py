"""A benchmark is a data set, a solver and a scorer. None of them knows which others it meets."""

import hashlib
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal, NamedTuple, Protocol

from tles.files import Upload
from tles.scoring import Answer, Case, Verdict
from tles.translate.llm import Chat

Setting = Mapping[str, Any]
Split = Literal["development", "held-out", "all"]


def digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


def is_held_out(case_id: str) -> bool:
    """A third of any set, for scoring without reading."""
    return int(hashlib.sha256(case_id.encode()).hexdigest(), 16) % 3 == 0


class Timed(NamedTuple):
    answer: Answer
    seconds: float


class Solver(Protocol):
    @property
    def settings(self) -> Sequence[Setting]:
        """The candidates, of which the best on a data set is kept. The default comes first."""

    def takes(self, case: Case) -> bool:
        """Whether it can give the kind of answer that the case's label is."""

    def answers(self, case: Case, chat: Chat) -> Sequence[Timed]:
        """The answer under each of `settings`. A solver that calls `chat` is safe to share
        between threads."""

    def versions(self) -> dict[str, str]:
        """Of the packages that decide its answers."""


@dataclass(frozen=True, slots=True)
class Scored:
    """A case, or one mention of a document, with the answer to it."""

    case: Case
    answer: Answer
    verdict: Verdict
    # Test of Time: the verdict under the published label, and that of the task's matchers.
    published: Verdict | None = None
    matched: bool | None = None


class Scorer(Protocol):
    def __call__(self, case: Case, answer: Answer) -> Sequence[Scored]: ...


@dataclass(frozen=True, slots=True)
class DataSet:
    """Raises `ValueError` if it is empty or two cases have one id."""

    name: str
    cases: tuple[Case, ...]
    scorer: Scorer
    split: Split = "all"
    # Whether its authors say which conventions its labels follow.
    states_conventions: bool = True

    def __post_init__(self) -> None:
        if not self.cases:
            part = "" if self.split == "all" else f" in its {self.split} part"
            raise ValueError(f"the data set {self.name} has no cases{part}")
        repeated, count = Counter(case.id for case in self.cases).most_common(1)[0]
        if count > 1:
            raise ValueError(f"{self.name}: {count} cases have the id {repeated[:60]!r}")

    @property
    def hash(self) -> str:
        return digest([case.model_dump(mode="json", exclude_defaults=True) for case in self.cases])

    def part(self, split: Split) -> "DataSet":
        if split == "all":
            return self
        cases = (case for case in self.cases if is_held_out(case.id) == (split == "held-out"))
        return replace(self, cases=tuple(cases), split=split)

    def sample(self, size: int | None) -> "DataSet":
        """The same cases for every system, chosen by a hash of their ids."""
        chosen = set(sorted((case.id for case in self.cases), key=digest)[:size])
        return replace(self, cases=tuple(case for case in self.cases if case.id in chosen))


class DataSource(Protocol):
    """A data set that has a name."""

    @property
    def title(self) -> str: ...

    @property
    def takes_a_copy(self) -> bool:
        """Whether it is downloaded, unless the user gives a copy."""

    @property
    def pass_mark(self) -> "PassMark | None": ...

    def load(self, name: str, copy: Path | Upload | None) -> DataSet: ...


class PassMark(NamedTuple):
    """The share of all its cases that a task's own matchers must pass."""

    share: float
    cases: int
