"""A phrase with its history, and all that follows from the two."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Literal

from tles.corpus.entries import Entry, Split
from tles.corpus.labels import Event, Flag, Label, Phrase

State = Literal["unlabelled", "accepted", "rejected", "annotators_disagree"]
Queue = Literal[
    "unlabelled",
    "translators_disagree",
    "annotators_disagree",
    "benchmark_failed",
    "second_opinion",
]

# Verdicts that two people can share by chance, unlike a date.
CLOSED_MEANINGS = ("rejected", "no_date", "impossible", "unanswerable")


@dataclass(frozen=True)
class Item:
    """`history` is in the order in which it happened."""

    phrase: Phrase
    history: tuple[Event, ...] = ()
    flags: tuple[Flag, ...] = ()

    @property
    def id(self) -> str:
        """Empty until the store has given the phrase an id."""
        return self.phrase.id or ""

    @cached_property
    def verdicts(self) -> list[Event]:
        """Each accept and reject that has not been undone."""
        undone = {event.undoes for event in self.history}
        return [
            event
            for event in self.history
            if event.action in ("accept", "reject") and event.id not in undone
        ]

    @cached_property
    def standing(self) -> list[Event]:
        """Each annotator's last word, oldest first. A model's counts only until a person's."""
        by_people = [event for event in self.verdicts if event.labelled_by == "person"]
        latest: dict[str, Event] = {}
        for event in by_people or self.verdicts:
            if event.settles:
                latest.clear()
            latest.pop(event.annotator, None)
            latest[event.annotator] = event
        return list(latest.values())

    @cached_property
    def state(self) -> State:
        if not self.standing:
            return "unlabelled"
        if len({event.meaning for event in self.standing}) > 1:
            return "annotators_disagree"
        return "accepted" if self.standing[-1].label else "rejected"

    @property
    def label(self) -> Label | None:
        """The accepted label; among labels that agree, the last one with a program."""
        if self.state != "accepted":
            return None
        labels = [event.label for event in reversed(self.standing) if event.label]
        return next((label for label in labels if label.program), labels[0])

    @property
    def kind(self) -> str:
        return next((e.kind for e in reversed(self.verdicts) if e.kind), self.phrase.kind)

    @property
    def split(self) -> Split:
        return next((e.split for e in reversed(self.verdicts) if e.split), self.phrase.split)

    @property
    def tags(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(tag for source in self._remarks for tag in source.tags))

    @property
    def note(self) -> str:
        return "\n".join(dict.fromkeys(source.note for source in self._remarks if source.note))

    @property
    def _remarks(self) -> Sequence[Event | Phrase]:
        return self.standing or [self.phrase]

    @property
    def open_flags(self) -> list[Flag]:
        """The flags that no person has answered yet."""
        seen = [event.at for event in self.verdicts if event.labelled_by == "person"]
        return [flag for flag in self.flags if not seen or flag.at > seen[-1]]

    @property
    def teaches(self) -> bool:
        """Whether it serves as a few-shot or training example."""
        label = self.label
        return label is not None and self.split == "train" and label.program_fits(self.phrase)

    def entry(self) -> Entry:
        """An accepted item as a corpus entry, without a program that contradicts its dates."""
        label, phrase = self.label, self.phrase
        assert label is not None
        # Every part was validated on its way into the store.
        return Entry.model_construct(
            **phrase.model_dump(exclude={"kind", "split", "tags", "note"}),
            **{**dict(label), "program": label.program if label.program_fits(phrase) else None},
            kind=self.kind,
            split=self.split,
            labelled_by=self.standing[-1].labelled_by,
        )

    def listings(self) -> Iterator[tuple[str, str]]:
        """The lists that the item is on, each with the detail that the list is counted by."""
        yield self.state, ""
        for queue in {flag.queue for flag in self.open_flags}:
            yield queue, ""
        if self.state == "accepted":
            yield "accepted_by", self.standing[-1].labelled_by
        people = {e.annotator for e in self.verdicts if e.labelled_by == "person"}
        for name in people:
            yield "annotated_by", name
        if self.verdicts and len(people) < 2:
            yield "second_opinion", next(iter(people), "")
        yield from (("pair", pair) for pair in self._pairs())

    def _pairs(self) -> Iterator[str]:
        """For agreement: the verdicts that people gave without sight of each other's."""
        own: dict[str, str] = {}
        for event in self.verdicts:
            saw_others = event.settles and own.keys() - {event.annotator}
            if event.labelled_by == "person" and not saw_others:
                own[event.annotator] = event.meaning
        for names in combinations(sorted(own), 2):
            meanings = [own[name] for name in names]
            closed = [meaning if meaning in CLOSED_MEANINGS else None for meaning in meanings]
            yield json.dumps([*names, *closed, meanings[0] == meanings[1]])
