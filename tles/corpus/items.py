"""A phrase with its history, and all that follows from the two."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import cached_property
from itertools import combinations
from typing import Any, Literal

from tles.corpus.entries import Entry, Split
from tles.corpus.labels import Event, Flag, Label, Phrase
from tles.corpus.pinning import pinned
from tles.program import Program

State = Literal["unlabelled", "accepted", "rejected", "annotators_disagree", "deleted"]
Queue = Literal[
    "unlabelled",
    "model_labelled",
    "translators_disagree",
    "annotators_disagree",
    "benchmark_failed",
    "second_opinion",
]

# Verdicts that two people can share by chance, unlike a date.
CLOSED_MEANINGS = ("rejected", "no_date", "impossible", "unanswerable")


def read_history(lines: Iterable[Any]) -> tuple[Event, ...]:
    """Events from JSON data. In format 1, a verdict that `settles` overruled all before it."""
    events: list[Event] = []
    last_of: dict[tuple[str, str], str] = {}
    for line in lines:
        if isinstance(line, dict) and "settles" in line:
            line = dict(line)
            line["saw"] = tuple(last_of.values()) if line.pop("settles") else ()
        events.append(event := Event.model_validate(line))
        last_of[event.annotator, event.labelled_by] = event.id
    return tuple(events)


@dataclass(frozen=True)
class Item:
    """`history` is in the order in which it happened."""

    phrase: Phrase
    history: tuple[Event, ...] = ()
    flags: tuple[Flag, ...] = ()
    # It, or another phrase with its text or group, is in the test split. The store knows.
    held_out: bool = field(default=False, compare=False)

    @classmethod
    def of(cls, entry: Entry) -> "Item":
        """A bundled entry, as labelled by the model that wrote it."""
        verdict = Event(
            id="bundled",
            action="accept",
            annotator="corpus",
            labelled_by="model",
            label=entry.label,
        )
        return cls(Phrase.from_entry(entry), (verdict,), held_out=entry.split == "test")

    @property
    def id(self) -> str:
        """Empty until the store has given the phrase an id."""
        return self.phrase.id or ""

    def dated(self, event: Event) -> Event:
        """`event` as the latest: the history is read in order of time, and clocks differ."""
        instants = [past.at for past in self.history] + [flag.at for flag in self.flags]
        at = max([datetime.now(UTC), *(at + timedelta(milliseconds=1) for at in instants)])
        return event.model_copy(update={"at": at})

    @cached_property
    def in_force(self) -> list[Event]:
        undone = {event.undoes for event in self.history}
        return [e for e in self.history if e.action != "undo" and e.id not in undone]

    @cached_property
    def verdicts(self) -> list[Event]:
        return [event for event in self.in_force if event.action in ("accept", "reject")]

    @property
    def in_sight(self) -> tuple[str, ...]:
        """The `saw` of an event whose author has been shown all of this."""
        return tuple({(e.annotator, e.labelled_by): e.id for e in self.history}.values())

    @cached_property
    def _places(self) -> dict[str, int]:
        return {event.id: place for place, event in enumerate(self.history)}

    def _seen_up_to(self, events: Iterable[Event]) -> dict[str, int]:
        """For each annotator, the place of their last event that any of `events` saw."""
        places = (self._places[id] for e in events for id in e.saw if id in self._places)
        return {self.history[place].annotator: place for place in sorted(places)}

    def _last_words(self, events: Sequence[Event], overruling: Iterable[Event]) -> list[Event]:
        """Each annotator's last of `events`, oldest first, but for those that are overruled."""
        seen = self._seen_up_to(overruling)
        last = {event.annotator: event for event in events}
        return [
            event
            for event in events
            if event is last[event.annotator]
            and (event is events[-1] or self._places[event.id] > seen.get(event.annotator, -1))
        ]

    @cached_property
    def standing(self) -> list[Event]:
        """The verdicts that count. A model's counts only until a person's."""
        verdicts = [e for e in self.verdicts if e.labelled_by == "person"] or self.verdicts
        return self._last_words(verdicts, verdicts)

    @property
    def by_person(self) -> bool:
        return any(event.labelled_by == "person" for event in self.standing)

    @cached_property
    def state(self) -> State:
        if self.in_force and self.in_force[-1].action == "delete":
            return "deleted"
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
        return next((e.kind for e in reversed(self.in_force) if e.kind), self.phrase.kind)

    @property
    def split_set_by(self) -> Event | None:
        return next((event for event in reversed(self.in_force) if event.split), None)

    @property
    def own_split(self) -> Split:
        """As set on this phrase, whatever its text and group."""
        return (self.split_set_by or self.phrase).split or self.phrase.split

    @property
    def split(self) -> Split:
        return "test" if self.held_out else self.own_split

    @property
    def tags(self) -> tuple[str, ...]:
        tagged = [event for event in self.in_force if event.tags is not None]
        last = self._last_words(tagged, tagged)
        tags = (tag for event in last for tag in event.tags or ()) if last else self.phrase.tags
        return tuple(dict.fromkeys(tags))

    @property
    def notes(self) -> dict[str, str]:
        """Each annotator's last note, and under "" the phrase's own. Only an edit replaces any."""
        noted = [event for event in self.in_force if event.note is not None]
        edits = [event for event in noted if event.action == "edit"]
        notes = {"": "" if any(edit.saw for edit in edits) else self.phrase.note}
        notes |= {event.annotator: event.note or "" for event in self._last_words(noted, edits)}
        authors = {note: name for name, note in notes.items() if note}
        return {name: note for note, name in authors.items()}

    @property
    def note(self) -> str:
        """All of them, each under its author's name if there are several."""
        notes = self.notes
        return "\n".join(
            f"{name}: {note}" if name and len(notes) > 1 else note for name, note in notes.items()
        )

    @property
    def open_flags(self) -> list[Flag]:
        """The flags that no person has answered yet."""
        seen = [event.at for event in self.verdicts if event.labelled_by == "person"]
        return [flag for flag in self.flags if not seen or flag.at > seen[-1]]

    @property
    def is_reviewed(self) -> bool:
        """Whether a person gave the verdict, or the user chose to trust the model's."""
        return self.by_person or any(event.vouched for event in self.standing)

    def lesson(self) -> Program | None:
        """The program that it teaches as an example, unless it is held out."""
        if self.label is None or not self.is_reviewed:
            return None
        label = self.phrase.fitted(self.label)
        return pinned(label, self.phrase.run) if label.program else None

    def entry(self) -> Entry:
        """An accepted item as a corpus entry, without a program that contradicts its dates."""
        label, phrase = self.label, self.phrase
        assert label is not None
        # Every part was validated on its way into the store.
        return Entry.model_construct(
            **phrase.model_dump(exclude={"id", "group", "kind", "split", "tags", "note"}),
            id=self.id,
            group=phrase.group or "",
            **dict(phrase.fitted(label)),
            kind=self.kind,
            split=self.split,
            labelled_by=self.standing[-1].labelled_by,
        )

    def listings(self) -> Iterator[tuple[str, str]]:
        """The lists that the item is on, each with the detail that the list is counted by."""
        yield self.state, ""
        if self.state == "deleted":
            return
        for queue in {flag.queue for flag in self.open_flags}:
            yield queue, ""
        if self.state == "accepted":
            yield "accepted_by", self.standing[-1].labelled_by
        people = {e.annotator for e in self.verdicts if e.labelled_by == "person"}
        for name in people:
            yield "annotated_by", name
        if people and any(event.labelled_by == "model" for event in self.verdicts):
            yield "reviewed", ""
        if len(people) == 1:
            yield "second_opinion", next(iter(people))
        elif self.verdicts and not people:
            yield "model_labelled", ""
        yield from (("pair", pair) for pair in self._pairs())

    def _pairs(self) -> Iterator[str]:
        """For agreement: the verdicts that people gave without sight of each other's."""
        own: dict[str, str] = {}
        first_at: dict[str, int] = {}
        for event in self.verdicts:
            if event.labelled_by != "person":
                continue
            seen = self._seen_up_to([event])
            others = (seen.keys() & first_at.keys()) - {event.annotator}
            if not any(seen[name] >= first_at[name] for name in others):
                own[event.annotator] = event.meaning
            first_at.setdefault(event.annotator, self._places[event.id])
        for names in combinations(sorted(own), 2):
            meanings = [own[name] for name in names]
            closed = [meaning if meaning in CLOSED_MEANINGS else None for meaning in meanings]
            yield json.dumps([*names, *closed, meanings[0] == meanings[1]])
