"""One browser session's work: whose it is, which queue, and the actions that save it.

Callbacks change this plain object, not the session state, which Streamlit can interrupt.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from tles.api import translate
from tles.corpus.entries import Split, cause_of
from tles.corpus.items import Item, Queue
from tles.corpus.labels import Action, Event, Label
from tles.corpus.store import Scope, Store
from tles.translate import Translation, Translator
from tles.ui.annotate.draft import Draft
from tles.ui.text import Tone, sentence, shortened

QUEUES: dict[Queue, str] = {
    "unlabelled": "Unlabelled",
    "translators_disagree": "Translators disagree",
    "annotators_disagree": "Annotators disagree",
    "benchmark_failed": "Failed in a benchmark run",
    "second_opinion": "Second opinion",
}
PAST_TENSE = {"accept": "Accepted", "reject": "Rejected", "skip": "Skipped", "undo": "Undid"}


@dataclass
class Desk:
    annotator: str
    view: str = "Label"
    queue: Queue = "unlabelled"
    scope: Scope = field(default_factory=Scope)
    tool: str = "Steps"
    draft: Draft | None = None
    # The id of an item that was opened from outside the queue, and the view to return to.
    opened: str | None = None
    opened_from: str = "Label"
    message: tuple[str, Tone] | None = None
    # The next item's translation, asked of a model while the annotator reads this one.
    _ahead: dict[tuple[str, str], Future[Translation]] = field(default_factory=dict)
    _worker: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(1))

    def go(self, **changes: Any) -> None:
        """Change annotator, queue, scope or opened item, and put the current item down."""
        vars(self).update(draft=None, opened=None, opened_from="Label", message=None)
        vars(self).update(changes)

    def open(self, item_id: str) -> None:
        self.go(opened=item_id, opened_from=self.view, view="Label")

    def close(self) -> None:
        self.go(view=self.opened_from)

    def current(self, store: Store, translator: Translator) -> Draft | None:
        """The item on the desk, which is the queue's next if there was none."""
        draft = self.draft or self._pick_up(store)
        if draft and draft.filled_by not in ("", translator.name):
            self._prefill(draft, translator)
        self.draft = draft
        return draft

    def _pick_up(self, store: Store) -> Draft | None:
        item = store.get(self.opened) if self.opened else None
        if self.opened and item is None:
            self.go(message=("The link names an entry that is not in this store.", "warning"))
        item = item or store.take_next(self.annotator, self.queue, self.scope)
        if item is None:
            return None
        by_person = any(event.labelled_by == "person" for event in item.standing)
        blind = self.queue == "second_opinion" and not self.opened and by_person
        draft = Draft(item, settles=bool(item.standing) and not blind)
        if draft.settles and item.standing[-1].label:
            draft.fill_from(item.standing[-1])
        return draft

    def _prefill(self, draft: Draft, translator: Translator) -> None:
        ahead = self._ahead.pop((draft.item.id, translator.name), None)
        translation = ahead.result() if ahead else _translation(draft.item, translator)
        draft.prefill(translation, translator.name)

    def read_ahead(self, store: Store, translator: Translator) -> None:
        upcoming = store.upcoming(self.annotator, self.queue, self.scope, 2)
        for item in [i for i in upcoming if self.draft and i.id != self.draft.item.id][:1]:
            if (key := (item.id, translator.name)) not in self._ahead:
                self._drop_ahead()
                self._ahead[key] = self._worker.submit(_translation, item, translator)

    def _drop_ahead(self) -> None:
        while self._ahead:
            self._ahead.popitem()[1].cancel()

    def save(self, draft: Draft, action: Action, label: Callable[[], Label] | None = None) -> None:
        """Record an action on `draft`. If that fails, the draft stays on the desk."""
        if self.draft is not draft:
            return
        item = draft.item
        split: Split = "test" if draft.held_out else "train"
        with self._reporting_failure():
            event = Event(
                action=action,
                annotator=self.annotator,
                label=label() if label else None,
                tags=draft.tags,
                note=draft.note,
                kind=draft.kind if draft.kind != item.kind else None,
                split=split if split != item.split else None,
                settles=draft.settles,
            )
            with Store() as store:
                store.record(item.phrase, event)
            if event.label and not draft.filled_by:
                # The model must see this correction before it reads the next item.
                self._drop_ahead()
            self.close()
            said = f" as {event.label.meaning}" if event.label else ""
            self.message = (f"{PAST_TENSE[action]} {_quoted(item)}{said}.", "good")

    def undo(self) -> None:
        """Take back the last action, and put its item on the desk as it was then."""
        with self._reporting_failure(), Store() as store:
            if undone := store.undo(self.annotator):
                item, event = undone
                draft = Draft(item, event.settles)
                draft.fill_from(event)
                draft.tags, draft.note = event.tags, event.note
                draft.kind = event.kind or item.kind
                draft.held_out = (event.split or item.split) == "test"
                if event.label is None:
                    draft.filled_by = None
                self.go(draft=draft, message=(f"Undid “{event.action}”.", "neutral"))

    @contextmanager
    def _reporting_failure(self) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            self.message = (f"Not saved. {sentence(cause_of(error))}", "error")


def _translation(item: Item, translator: Translator) -> Translation:
    return translate(item.phrase.text, item.phrase.conventions, translator)


def _quoted(item: Item) -> str:
    return f"“{shortened(item.phrase.text, 50)}”"
