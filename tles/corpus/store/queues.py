"""The queues, and who is working on which item."""

import json
import time
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Literal

from tles.corpus.entries import load_corpus
from tles.corpus.items import Item, Queue
from tles.corpus.store.records import Records, setting_of
from tles.corpus.store.views import EVERYTHING, IN_SCOPE, Scope

# How long the item on someone's screen is kept from the other annotators.
CLAIM_SECONDS = 600


@cache
def _bundled() -> tuple[dict[tuple[str, str], Item], str]:
    """The bundled entries by setting and reference, and the settings as JSON.

    English comes first. Ids are digests, so their order mixes the kinds.
    """
    entries = sorted(load_corpus(), key=lambda entry: (entry.language != "en", entry.id))
    items = {(setting_of(i.phrase), i.phrase.reference): i for i in map(Item.of, entries)}
    return items, json.dumps([setting for setting, _ in items])


class Queues(Records):
    """A bundled entry waits in `model_labelled`, and joins the store with its first action."""

    def queue_lengths(self, annotator: str, scope: Scope = EVERYTHING) -> Counter[str]:
        """`counts`, with the bundled entries that await review."""
        counts = self.counts(annotator, scope)
        counts["model_labelled"] += len(self._unreviewed(scope))
        return counts

    def scope_values(self, column: Literal["kind", "language"]) -> list[str]:
        """The kinds or languages that a queue can be narrowed to."""
        return sorted({*self.states_by(column), *(getattr(e, column) for e in load_corpus())})

    def upcoming(
        self, annotator: str, queue: Queue, scope: Scope = EVERYTHING, limit: int = 1
    ) -> list[Item]:
        """The head of a queue for one annotator, without claiming it."""
        seen: set[str] = set()
        head = []
        for item in self._queued(annotator, queue, scope, limit):
            if item.id not in seen:
                seen.add(item.id)
                head.append(item)
            if len(head) == limit:
                break
        return head

    def take_next(self, annotator: str, queue: Queue, scope: Scope = EVERYTHING) -> Item | None:
        """The annotator's next item, which the others are then not offered while there are more."""
        with self.transaction():
            for item in self.upcoming(annotator, queue, scope):
                claim = (annotator, item.id, time.time() + CLAIM_SECONDS)
                self.sql.execute("INSERT OR REPLACE INTO claims VALUES (?, ?, ?)", claim)
                return item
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

    def _unreviewed(self, scope: Scope) -> list[Item]:
        items, settings = _bundled()
        query = """SELECT setting, reference FROM phrases
                   WHERE setting IN (SELECT value FROM json_each(?))"""
        stored = set(self.sql.execute(query, (settings,)))
        return [
            item
            for key, item in items.items()
            if key not in stored
            and scope.kind in (None, item.phrase.kind)
            and scope.language in (None, item.phrase.language)
        ]

    def _queued(self, annotator: str, queue: Queue, scope: Scope, limit: int) -> Iterator[Item]:
        """Their own claim, then free items, then what they skipped, then others' claims."""
        values = {"annotator": annotator, "queue": queue, "now": time.time(), **vars(scope)}

        def stored(condition: str) -> Iterator[Item]:
            query = f"""SELECT phrase FROM listings WHERE list = :queue AND detail != :annotator
                        AND {IN_SCOPE} AND {condition} LIMIT {limit:d}"""
            return (self._load(n) for (n,) in self.sql.execute(query, values).fetchall())

        claimed = """SELECT number FROM claims JOIN phrases ON id = item
                     WHERE until > :now AND annotator"""
        skipped = """(SELECT max(number) FROM history_in_force WHERE phrase = listings.phrase
                      AND action = 'skip' AND +annotator = :annotator)"""
        free = f"phrase NOT IN ({claimed} != :annotator)"
        claims = self.sql.execute("SELECT item, annotator FROM claims WHERE until > :now", values)
        holders = dict(claims.fetchall())
        bundled = self._unreviewed(scope) if queue == "model_labelled" else []
        yield from stored(f"phrase IN ({claimed} = :annotator)")
        yield from (item for item in bundled if holders.get(item.id) == annotator)
        yield from stored(f"{free} AND {skipped} IS NULL ORDER BY phrase")
        yield from islice((item for item in bundled if item.id not in holders), limit)
        yield from stored(f"{free} ORDER BY {skipped}")
        yield from stored(f"1 ORDER BY {skipped}")
        yield from bundled
