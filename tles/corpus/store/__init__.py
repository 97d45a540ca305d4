"""The annotation store: SQLite in `TLES_HOME`. Every call that changes it commits at once."""

import json
from collections.abc import Iterable, Iterator

from tles.corpus.entries import Entry
from tles.corpus.store.database import StoreError
from tles.corpus.store.queues import Queues
from tles.corpus.store.records import Added
from tles.corpus.store.views import Scope
from tles.paths import annotation_store
from tles.translate.llm.annotations import text_key

__all__ = [
    "Added",
    "Scope",
    "Store",
    "StoreError",
    "accepted_entries",
    "teachable",
    "teaching_entries",
]


class Store(Queues):
    """`with Store() as store: ...` Any trouble with the file raises `StoreError`."""

    def teaching(self) -> Iterator[Entry]:
        """The entries that may be shown to a model, each with the program that it teaches."""
        rows = self.sql.execute(
            """SELECT phrase, program FROM examples JOIN splits USING (phrase)
               WHERE NOT held_out ORDER BY phrase"""
        )
        for number, program in rows.fetchall():
            yield self._load(number).entry().model_copy(update={"program": json.loads(program)})


def accepted_entries() -> list[Entry]:
    """The user's accepted entries, of both splits. A label of dates alone has no program."""
    if not annotation_store().exists():
        return []
    with Store() as store:
        return [item.entry() for item in store.items("accepted")]


def teaching_entries() -> list[Entry]:
    """Those of the user's entries that may be shown to a model or trained on."""
    if not annotation_store().exists():
        return []
    with Store() as store:
        return list(store.teaching())


def teachable(entries: Iterable[Entry]) -> Iterator[Entry]:
    """Of bundled or generated entries, those of the train split that the user has not withheld."""
    rows: list[tuple[str, str | None]] = []
    if annotation_store().exists():
        with Store() as store:
            rows = store.sql.execute("SELECT text_key, group_id FROM withheld").fetchall()
    texts, groups = {text for text, _ in rows}, {group for _, group in rows}
    for entry in entries:
        is_withheld = entry.group in groups or text_key(entry.text) in texts
        if entry.split == "train" and entry.program is not None and not is_withheld:
            yield entry
