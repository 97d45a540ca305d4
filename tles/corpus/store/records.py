"""Writing to the store: phrases, events and flags, and what follows from them."""

import hashlib
import json
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from tles.corpus.items import Item
from tles.corpus.labels import Event, Flag, Phrase
from tles.corpus.store import splits
from tles.corpus.store.views import Views
from tles.translate.llm.words import folded

# A long import commits this many items at a time, so that annotators never wait for all of it.
BATCH = 500
IMPORTER = "import"


@dataclass
class Added:
    """What became of the items given: new, known but with new labels or flags, or known."""

    new: int = 0
    updated: int = 0
    unchanged: int = 0


def digest(*parts: object) -> str:
    text = json.dumps(parts, sort_keys=True, default=str)
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def setting_of(phrase: Phrase) -> str:
    """With the reference, what makes a phrase the same one."""
    words = unicodedata.normalize("NFKC", phrase.text).split()
    return digest(words, phrase.locale, phrase.options, *filter(None, [phrase.anchor]))


class Records(Views):
    def add(self, items: Iterable[Item | Phrase]) -> Added:
        """Add phrases, with any labels and flags. What is there already is not added again."""
        added, remaining = Added(), iter(items)
        while batch := list(islice(remaining, BATCH)):
            with self.transaction():
                for given in batch:
                    is_new, changed = self._add(given if isinstance(given, Item) else Item(given))
                    added.new += is_new
                    added.updated += changed and not is_new
                    added.unchanged += not changed and not is_new
        return added

    def _add(self, item: Item) -> tuple[bool, bool]:
        number, is_new = self._find_or_insert(item.phrase)
        changes = sum(self._append(number, event, imported=True) for event in item.history)
        changes += sum(self._flag(number, flag) for flag in item.flags)
        if not is_new and (changes or not item.history):
            # Adding it again brings it back; merging an export from before the deletion does not.
            is_new = not item.history and self._restore(number)
            if item.own_split == "test" and self._load(number).split == "train":
                changes += self._edit(number, split="test")
        if is_new or changes:
            self._refresh(number)
        return is_new, changes > 0

    def record(self, phrase: Phrase, event: Event) -> Item:
        """Save one action on a phrase, which is added if it is new."""
        with self.transaction():
            number, _ = self._find_or_insert(phrase)
            return self._record(number, event)

    def redate(self, item: Item, reference: str, annotator: str) -> Item:
        """The phrase under another reference date, in place of `item`. Undo takes it back.

        Verdicts gave dates for the old reference, so they stay behind with the deleted phrase.
        """
        kept = {"kind": item.kind, "split": item.own_split, "tags": item.tags}
        phrase = item.phrase.updated(id=None, reference=reference, **kept)
        with self.transaction():
            old, _ = self._find_or_insert(item.phrase)
            new, is_new = self._find_or_insert(phrase)
            if new == old:
                return self._load(old)
            is_new = is_new or self._restore(new)
            for name, note in item.notes.items():
                if name:
                    self._edit(new, annotator=name, labelled_by="person", note=note)
            moved = self._refresh(new)
            moved_to = moved.id if is_new else None
            self._record(old, Event(action="delete", annotator=annotator, moved_to=moved_to))
            return self._load(new)

    def last_action(self, annotator: str) -> tuple[Item, Event] | None:
        """What `undo` would take back."""
        row = self.sql.execute(
            """SELECT phrase, id FROM history_in_force WHERE annotator = ? AND NOT imported
               ORDER BY number DESC LIMIT 1""",
            (annotator,),
        ).fetchone()
        if row is None:
            return None
        item = self._load(row[0])
        return item, next(event for event in item.history if event.id == row[1])

    def undo(self, annotator: str) -> tuple[Item, Event] | None:
        """Take back the annotator's last action that is still in force, and return it."""
        with self.transaction():
            if not (last := self.last_action(annotator)):
                return None
            item, event = last
            moved = self._number(event.moved_to) if event.moved_to else None
            if moved is not None and not self._load(moved).verdicts:
                self._edit(moved, action="delete", annotator=annotator, labelled_by="person")
                self._refresh(moved)
            number, _ = self._find_or_insert(item.phrase)
            undoing = Event(action="undo", annotator=annotator, undoes=event.id)
            return self._record(number, undoing), event

    def record_comparisons(self, translators: str, items: Iterable[Item]) -> None:
        """Note that the pair has read these items, and keep the flags that they now carry."""
        with self.transaction():
            for item in items:
                number, _ = self._find_or_insert(item.phrase)
                row = (translators, number)
                self.sql.execute("INSERT OR IGNORE INTO comparisons VALUES (?, ?)", row)
                if sum(self._flag(number, flag) for flag in item.flags):
                    self._refresh(number)

    def known(self, phrase: Phrase) -> Item | None:
        """The same phrase as the store has it, whatever its id."""
        number = self._find(phrase)
        return None if number is None else self._load(number)

    def _restore(self, number: int) -> bool:
        """Bring back a deleted phrase, and say whether it was one."""
        query = "SELECT 1 FROM searchable WHERE phrase = ? AND state = 'deleted'"
        return bool(self.sql.execute(query, (number,)).fetchone() and self._edit(number))

    def _edit(self, number: int, **fields: object) -> int:
        """An event that follows from another action, and that Undo therefore passes over."""
        given = {"action": "edit", "annotator": IMPORTER, "labelled_by": "model", **fields}
        return self._append(number, self._load(number).dated(Event.model_validate(given)), True)

    def _record(self, number: int, event: Event) -> Item:
        self._append(number, self._load(number).dated(event), imported=False)
        self.sql.execute("DELETE FROM claims WHERE annotator = ?", (event.annotator,))
        self._refresh(number)
        return self._load(number)

    def _find(self, phrase: Phrase) -> int | None:
        # With no reference date of its own it matches any, or tomorrow's import would add it again.
        known = self.sql.execute(
            """SELECT number FROM phrases LEFT JOIN searchable ON phrase = number
               WHERE setting = ?1 AND (?2 = reference OR (?2 = '' AND state IS NOT 'deleted'))""",
            (setting_of(phrase), phrase.reference),
        ).fetchone()
        return known[0] if known else None

    def _find_or_insert(self, phrase: Phrase) -> tuple[int, bool]:
        if (number := self._find(phrase)) is not None:
            return number, False
        if not phrase.reference:
            return self._find_or_insert(phrase.dated())
        setting = setting_of(phrase)
        is_free = phrase.id is not None and self._number(phrase.id) is None
        completed = {
            "id": phrase.id if is_free else digest(setting, phrase.reference)[:16],
            "group": phrase.group or digest(folded(phrase.text))[:16],
        }
        data = phrase.model_copy(update=completed).model_dump_json()
        cursor = self.sql.execute(
            "INSERT INTO phrases VALUES (NULL, ?, ?, ?, ?)",
            (completed["id"], setting, phrase.reference, data),
        )
        assert cursor.lastrowid is not None
        return cursor.lastrowid, True

    def _append(self, number: int, event: Event, imported: bool) -> int:
        values = {"phrase": number, "at": event.at.timestamp(), "imported": imported}
        return self.sql.execute(
            """INSERT OR IGNORE INTO history VALUES (NULL, :phrase, :id, :at, :action, :annotator,
               :labelled_by, :undoes, :imported, :data)""",
            {**vars(event), **values, "data": event.model_dump_json()},
        ).rowcount

    def _flag(self, number: int, flag: Flag) -> int:
        row = (number, flag.queue, flag.source, flag.detail, flag.model_dump_json())
        return self.sql.execute("INSERT OR IGNORE INTO flags VALUES (?, ?, ?, ?, ?)", row).rowcount

    def _derive_all(self) -> None:
        for (number,) in self.sql.execute("SELECT number FROM phrases").fetchall():
            self._refresh(number)

    def _refresh(self, number: int) -> Item:
        """Rewrite all that follows from one phrase's history."""
        item = self._load(number)
        phrase, kind = item.phrase, item.kind
        language = phrase.language
        self.sql.execute("DELETE FROM listings WHERE phrase = ?", (number,))
        self.sql.executemany(
            "INSERT INTO listings VALUES (?, ?, ?, ?, ?)",
            [(name, number, detail, kind, language) for name, detail in item.listings()],
        )
        names = [event.annotator for event in item.standing]
        words = folded("\n".join([phrase.text, item.id, *item.tags, item.note, *names]))
        row = (number, item.state, kind, language, words)
        self.sql.execute("INSERT OR REPLACE INTO searchable VALUES (?, ?, ?, ?, ?)", row)
        splits.place(self.sql, number, item)
        self.sql.execute("DELETE FROM examples WHERE phrase = ?", (number,))
        if lesson := item.lesson():
            program = json.dumps(lesson, ensure_ascii=False)
            example = (number, phrase.text, phrase.locale, kind, program)
            self.sql.execute("INSERT INTO examples VALUES (?, ?, ?, ?, ?)", example)
        return item
