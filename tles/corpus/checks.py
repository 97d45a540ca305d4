"""Whether a set of entries is sound, and what it holds."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tles.ask import answer_of
from tles.corpus.entries import Entry, cause_of
from tles.corpus.expected import Label, bounds_of
from tles.corpus.labels import Phrase
from tles.result import Result
from tles.scoring import Bounds, exact_text
from tles.translate.llm.annotations import text_key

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
        for shared in (("group", entry.group), ("text", text_key(entry.text))):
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
        phrase = Phrase.from_entry(entry)
    except ValueError as error:
        yield cause_of(error)
        return
    for label, result in phrase.results(entry.label):
        if label.program is not None:
            yield from _differences(label, result, entry.labelled_by == "person")


def _differences(label: Label, result: Result, by_person: bool) -> Iterator[str]:
    accepted = label.accepted(result)
    # A person may accept just some of the readings that the words allow.
    if by_person and accepted and accepted[0]:
        return
    if result.status != label.status:
        yield f"expected {label.status}, but the program is {result.status}: {_said(result)}"
        return
    found = tuple(filter(None, map(bounds_of, result.readings)))
    if found[:1] != label.accept[:1] or set(found) != set(label.accept):
        yield f"expected {_listed(label.accept)}, but the program gives {_listed(found)}"
    elif label.values and not (all(accepted) and accepted[0] is result.readings[0]):
        yield f"expected {' or '.join(label.values)}, but the program gives {_said(result)}"
    if label.answer is not None:
        answer = answer_of(result)
        explanation = answer.pop("explanation")
        if answer != label.answer:
            given = explanation if None in answer.values() else answer
            yield f"expected the answer {label.answer}, but the program gives {given}"


def _said(result: Result) -> str:
    return " or ".join(str(exact_text(one)) for one in result.readings) or result.message


def _listed(readings: tuple[Bounds, ...]) -> str:
    return "; ".join(f"{start or '…'} to {end or '…'}" for start, end in readings) or "no date"
