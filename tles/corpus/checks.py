"""Whether a set of entries is sound, and what it holds."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tles.api import replay
from tles.ask import answer_of
from tles.corpus.entries import Bounds, Entry
from tles.result import Result
from tles.translate import Translation

_FACETS = ("kind", "language", "status", "labelled_by")


@dataclass(frozen=True, slots=True)
class Problem:
    id: str
    cause: str

    def __str__(self) -> str:
        return f"{self.id}: {self.cause}"


def check(entries: Iterable[Entry]) -> list[Problem]:
    """Programs that miss their expected values, repeated ids, and leaks from train into test."""
    problems = []
    ids: set[str] = set()
    first_with: dict[tuple[str, str], Entry] = {}
    for entry in entries:
        causes = list(_mismatches(entry))
        if entry.id in ids:
            causes.append("another entry has this id")
        ids.add(entry.id)
        for shared in (("group", entry.group), ("text", " ".join(entry.text.casefold().split()))):
            first = first_with.setdefault(shared, entry)
            if first.split != entry.split:
                causes.append(
                    f"it is in {entry.split}, but its {shared[0]} is in {first.split} too"
                )
        problems += [Problem(entry.id, cause) for cause in causes]
    return problems


def stats(entries: Iterable[Entry]) -> dict[str, dict[str, Counter[str]]]:
    """The number of entries in each split, by kind, language, status and who labelled them."""
    counts: dict[str, dict[str, Counter[str]]] = {facet: defaultdict(Counter) for facet in _FACETS}
    for entry in entries:
        for facet in _FACETS:
            counts[facet][getattr(entry, facet)][entry.split] += 1
    return {facet: dict(sorted(by_name.items())) for facet, by_name in counts.items()}


def _mismatches(entry: Entry) -> Iterator[str]:
    try:
        conventions = entry.conventions
    except ValueError as error:
        yield str(error)
        return
    if entry.program is None:
        return
    translation = Translation("corpus", entry.program)
    result = replay(translation, entry.reference, conventions, entry.text)
    found = tuple((one.start, one.end) for one in result.readings if one.start or one.end)
    # A person may accept just one of the readings that the words allow.
    if entry.labelled_by == "person" and entry.accept and entry.accept[0] in found:
        return
    if result.status != entry.status:
        yield f"expected {entry.status}, but the program is {result.status}: {_said(result)}"
        return
    if found[:1] != entry.accept[:1] or set(found) != set(entry.accept):
        yield f"expected {_listed(entry.accept)}, but the program gives {_listed(found)}"
    # A time may go on to name its zone.
    if entry.value is not None and not f"{result.answer} ".startswith(f"{entry.value} "):
        yield f"expected {entry.value}, but the program gives {result.answer}"
    if entry.answer is not None:
        answer = answer_of(result)
        explanation = answer.pop("explanation")
        if answer != entry.answer:
            given = explanation if None in answer.values() else answer
            yield f"expected the answer {entry.answer}, but the program gives {given}"


def _said(result: Result) -> str:
    return "; ".join(reading.answer for reading in result.readings) or result.message


def _listed(readings: tuple[Bounds, ...]) -> str:
    return "; ".join(f"{start or '…'} to {end or '…'}" for start, end in readings) or "no date"
