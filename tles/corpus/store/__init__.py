"""The annotation store: SQLite in `TLES_HOME`. Every call that changes it commits at once."""

import hashlib
import json
import time
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import islice

from tles.corpus.entries import Entry, load_corpus
from tles.corpus.items import Item, Queue
from tles.corpus.labels import Event, Flag, Phrase
from tles.corpus.store.database import StoreError
from tles.corpus.store.views import EVERYTHING, IN_SCOPE, Scope, Views
from tles.paths import annotation_store
from tles.translate.llm.words import folded

__all__ = ["Added", "Scope", "Store", "StoreError", "accepted_entries"]

# How long the item on someone's screen is kept from the other annotators.
CLAIM_SECONDS = 600
# A long import commits this many items at a time, so that annotators never wait for all of it.
BATCH = 500


@dataclass
class Added:
    """What became of the items given: new, known but with new labels or flags, or known."""

    new: int = 0
    updated: int = 0
    unchanged: int = 0


def digest(*parts: object) -> str:
    text = json.dumps(parts, sort_keys=True, default=str)
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def _setting(phrase: Phrase) -> str:
    words = unicodedata.normalize("NFKC", phrase.text).split()
    return digest(words, phrase.locale, phrase.options)


@cache
def _held_out_texts() -> frozenset[str]:
    return frozenset(folded(entry.text) for entry in load_corpus("test"))


class Store(Views):
    """`with Store() as store: ...` Any trouble with the file raises `StoreError`."""

    def add(self, items: Iterable[Item | Phrase]) -> Added:
        """Add phrases, with any labels and flags. What is there already is not added again."""
        added, remaining = Added(), iter(items)
        while batch := list(islice(remaining, BATCH)):
            with self.transaction():
                for given in batch:
                    item = given if isinstance(given, Item) else Item(given)
                    number, is_new = self._find_or_insert(item.phrase)
                    changes = sum(self._append(number, e, imported=True) for e in item.history)
                    changes += sum(self._flag(number, flag) for flag in item.flags)
                    if is_new or changes:
                        self._refresh(number)
                    added.new += is_new
                    added.updated += not is_new and changes > 0
                    added.unchanged += not is_new and not changes
        return added

    def record(self, phrase: Phrase, event: Event) -> Item:
        """Save one action on a phrase, which is added if it is new."""
        with self.transaction():
            number, _ = self._find_or_insert(phrase)
            return self._record(number, event)

    def last_action(self, annotator: str) -> tuple[Item, Event] | None:
        """What `undo` would take back."""
        row = self._last_action(annotator)
        return (self._load(row[0]), Event.model_validate_json(row[1])) if row else None

    def undo(self, annotator: str) -> tuple[Item, Event] | None:
        """Take back the annotator's last action that is still in force, and return it."""
        with self.transaction():
            if not (row := self._last_action(annotator)):
                return None
            event = Event.model_validate_json(row[1])
            undoing = Event(action="undo", annotator=annotator, undoes=event.id)
            return self._record(row[0], undoing), event

    def upcoming(
        self, annotator: str, queue: Queue, scope: Scope = EVERYTHING, limit: int = 1
    ) -> list[Item]:
        """The head of a queue for one annotator, without claiming it."""
        return [self._load(number) for number in self._queued(annotator, queue, scope, limit)]

    def take_next(self, annotator: str, queue: Queue, scope: Scope = EVERYTHING) -> Item | None:
        """The annotator's next item, which the others are then not offered while there are more."""
        with self.transaction():
            for number in self._queued(annotator, queue, scope, 1):
                claim = (annotator, number, time.time() + CLAIM_SECONDS)
                self.sql.execute("INSERT OR REPLACE INTO claims VALUES (?, ?, ?)", claim)
                return self._load(number)
        return None

    def not_compared(self, translators: str, limit: int) -> list[Item]:
        """Unlabelled items that this pair of translators has not read yet."""
        rows = self.sql.execute(
            """SELECT phrase FROM listings WHERE list = 'unlabelled' AND NOT EXISTS (
                   SELECT 1 FROM comparisons WHERE translators = ? AND phrase = listings.phrase
               ) ORDER BY phrase LIMIT ?""",
            (translators, limit),
        )
        return [self._load(number) for (number,) in rows.fetchall()]

    def record_comparisons(self, translators: str, items: Iterable[Item]) -> None:
        """Note that the pair has read these items, and keep the flags that they now carry."""
        with self.transaction():
            for item in items:
                number, _ = self._find_or_insert(item.phrase)
                row = (translators, number)
                self.sql.execute("INSERT OR IGNORE INTO comparisons VALUES (?, ?)", row)
                if sum(self._flag(number, flag) for flag in item.flags):
                    self._refresh(number)

    def _queued(self, annotator: str, queue: Queue, scope: Scope, limit: int) -> list[int]:
        """Their own claim, then free items, then what they skipped, then others' claims."""
        listed = f"""SELECT phrase FROM listings WHERE list = :queue AND detail != :annotator
                     AND {IN_SCOPE}"""
        claimed = "SELECT phrase FROM claims WHERE until > :now AND annotator"
        skipped = """(SELECT max(number) FROM history_in_force WHERE phrase = listings.phrase
                      AND action = 'skip' AND +annotator = :annotator)"""
        free = f"phrase NOT IN ({claimed} != :annotator)"
        orders = (
            f"phrase IN ({claimed} = :annotator)",
            f"{free} AND {skipped} IS NULL ORDER BY phrase",
            f"{free} ORDER BY {skipped}",
            f"1 ORDER BY {skipped}",
        )
        values = {"annotator": annotator, "queue": queue, "now": time.time(), **vars(scope)}
        numbers: dict[int, None] = {}
        for order in orders:
            if len(numbers) < limit:
                rows = self.sql.execute(f"{listed} AND {order} LIMIT {limit:d}", values)
                numbers |= dict.fromkeys(number for (number,) in rows)
        return list(numbers)[:limit]

    def _last_action(self, annotator: str) -> tuple[int, str] | None:
        row: tuple[int, str] | None = self.sql.execute(
            """SELECT phrase, data FROM history_in_force WHERE annotator = ? AND NOT imported
               ORDER BY number DESC LIMIT 1""",
            (annotator,),
        ).fetchone()
        return row

    def _record(self, number: int, event: Event) -> Item:
        # The history is read in order of time, and clocks differ and are set back.
        before = self._load(number)
        instants = [past.at for past in before.history] + [flag.at for flag in before.flags]
        at = max([datetime.now(UTC), *(at + timedelta(milliseconds=1) for at in instants)])
        self._append(number, event.model_copy(update={"at": at}), imported=False)
        self.sql.execute("DELETE FROM claims WHERE annotator = ?", (event.annotator,))
        return self._refresh(number)

    def _find(self, phrase: Phrase) -> tuple[int, str] | None:
        # With no reference date of its own it matches any, or tomorrow's import would add it again.
        known: tuple[int, str] | None = self.sql.execute(
            "SELECT number, reference FROM phrases WHERE setting = ?1 AND ?2 IN (reference, '')",
            (_setting(phrase), phrase.reference),
        ).fetchone()
        return known

    def history_of(self, phrase: Phrase) -> tuple[Event, ...]:
        known = self._find(phrase)
        return self._load(known[0]).history if known else ()

    def reference_of(self, phrase: Phrase) -> str:
        """Its own reference date, else the one that it has here already, else today."""
        if phrase.reference:
            return phrase.reference
        known = self._find(phrase)
        return known[1] if known else datetime.now(phrase.conventions.zone()).date().isoformat()

    def _find_or_insert(self, phrase: Phrase) -> tuple[int, bool]:
        if known := self._find(phrase):
            return known[0], False
        setting, reference = _setting(phrase), self.reference_of(phrase)
        words = folded(phrase.text)
        is_free = phrase.id is not None and self._number(phrase.id) is None
        completed = {
            "id": phrase.id if is_free else digest(setting, reference)[:16],
            "reference": reference,
            "group": phrase.group or digest(words)[:16],
            "split": "test" if words in _held_out_texts() else phrase.split,
        }
        data = phrase.model_copy(update=completed).model_dump_json()
        cursor = self.sql.execute(
            "INSERT INTO phrases VALUES (NULL, ?, ?, ?, ?)",
            (completed["id"], setting, reference, data),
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

    def _refresh(self, number: int) -> Item:
        """Rewrite all that follows from one phrase's history."""
        item = self._load(number)
        phrase, kind, label = item.phrase, item.kind, item.label
        language = phrase.locale[:2]
        self.sql.execute("DELETE FROM listings WHERE phrase = ?", (number,))
        self.sql.executemany(
            "INSERT INTO listings VALUES (?, ?, ?, ?, ?)",
            [(name, number, detail, kind, language) for name, detail in item.listings()],
        )
        names = [event.annotator for event in item.standing]
        words = folded("\n".join([phrase.text, item.id, *item.tags, item.note, *names]))
        row = (number, item.state, kind, language, words)
        self.sql.execute("INSERT OR REPLACE INTO searchable VALUES (?, ?, ?, ?, ?)", row)
        self.sql.execute("DELETE FROM examples WHERE phrase = ?", (number,))
        if label and item.teaches:
            program = json.dumps(label.program, ensure_ascii=False)
            example = (number, phrase.text, phrase.locale, kind, program)
            self.sql.execute("INSERT INTO examples VALUES (?, ?, ?, ?, ?)", example)
        return item


def accepted_entries() -> list[Entry]:
    """The user's accepted entries, of both splits. A label of dates alone has no program."""
    if not annotation_store().exists():
        return []
    with Store() as store:
        return [item.entry() for item in store.items("accepted")]
