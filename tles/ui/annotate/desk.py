"""One browser tab's work: whose it is, which queue, and the actions that save it.

Callbacks change this plain object, not the session state, which Streamlit can interrupt.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from tles.api import translate
from tles.corpus.entries import cause_of
from tles.corpus.importing import Report
from tles.corpus.items import Item, Queue
from tles.corpus.labels import Action, Event, Label
from tles.corpus.store import Scope, Store
from tles.translate import Translation, Translator
from tles.ui.annotate.draft import Draft
from tles.ui.annotate.wording import PAST_TENSE, QUEUES, meaning_words
from tles.ui.text import Tone, sentence, shortened

_DRAFTS_KEPT = 50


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
    # What became of the last file or paste.
    report: Report | None = None
    # By item: drafts that were left without being accepted, to go on from when it comes back.
    _put_down: dict[str, Draft] = field(default_factory=dict)
    # The next item's translation, asked of a model while the annotator reads this one.
    _ahead: dict[tuple[str, str], Future[Translation]] = field(default_factory=dict)
    _worker: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(1))

    def copy(self) -> "Desk":
        """For the session after a reload, or another tab."""
        draft = self.draft and self.draft.copy()
        return replace(self, draft=draft, _put_down=dict(self._put_down), _ahead=dict(self._ahead))

    def go(self, **changes: Any) -> None:
        """Change annotator, queue, scope or opened item, and put the current item down."""
        if self.draft:
            self._put_down[self.draft.item.id] = self.draft
        if len(self._put_down) > _DRAFTS_KEPT:
            del self._put_down[next(iter(self._put_down))]
        if changes.get("annotator", self.annotator) != self.annotator:
            self._put_down.clear()
        vars(self).update(draft=None, opened=None, opened_from="Label", message=None)
        vars(self).update(changes)

    def open(self, item_id: str) -> None:
        self.go(opened=item_id, opened_from=self.view, view="Label")

    def close(self) -> None:
        self.go(view=self.opened_from)

    def current(self, store: Store, translator: Translator) -> Draft | None:
        """The item on the desk, which is the queue's next if there was none."""
        draft = self.draft or self._pick_up(store)
        # Another translator replaces an answer only while it is untouched.
        if draft and (
            not draft.answers or (draft.filled_by != translator.name and draft.is_as_filled)
        ):
            ahead = self._ahead.pop((draft.item.id, translator.name), None)
            usable = ahead and not ahead.cancelled()
            translation = ahead.result() if ahead and usable else _read(draft.item, translator)
            draft.prefill(translation, translator.name)
        self.draft = draft
        return draft

    def _pick_up(self, store: Store) -> Draft | None:
        item = store.get(self.opened) if self.opened else None
        if self.opened and item is None:
            self.go(message=("The link names an entry that is not in this store.", "warning"))
        item = item or store.take_next(self.annotator, self.queue, self.scope)
        blind = self.queue == "second_opinion" and not self.opened
        return self._draft(item, blind) if item else None

    def _draft(self, item: Item, blind: bool) -> Draft:
        draft = Draft(item, self.annotator, blind)
        earlier = self._put_down.pop(item.id, None)
        if earlier is None or earlier.blind != blind or earlier.item.verdicts != item.verdicts:
            return draft
        if earlier.item == item:
            return earlier.copy()
        # An untouched answer is read again, since the model may have learnt in the meantime.
        if not earlier.is_as_filled:
            draft.take_answers(earlier)
        return draft

    def read_ahead(self, store: Store, translator: Translator) -> None:
        upcoming = store.upcoming(self.annotator, self.queue, self.scope, 2)
        for item in [i for i in upcoming if self.draft and i.id != self.draft.item.id][:1]:
            opens_on_a_label = item.label and self.queue != "second_opinion"
            if (key := (item.id, translator.name)) not in self._ahead and not opens_on_a_label:
                self._drop_ahead()
                self._ahead[key] = self._worker.submit(_read, item, translator)

    def _drop_ahead(self) -> None:
        while self._ahead:
            self._ahead.popitem()[1].cancel()

    def save(self, draft: Draft, action: Action, label: Callable[[], Label] | None = None) -> None:
        """Record an action on `draft`. If that fails, the draft stays on the desk."""
        if self.draft is not draft:
            return
        with self._reporting_failure():
            event = self._event(draft, action, label() if label else None)
            with Store() as store:
                saved = store.record(_stored(store, draft.item).phrase, event)
            if event.label and draft.corrects(event.label):
                # The model must see this correction before it reads the next item.
                self._drop_ahead()
            if event.label:
                self.draft = None
            self.close()
            self.message = _outcome(saved, event)

    def _event(self, draft: Draft, action: Action, label: Label | None = None) -> Event:
        saw = () if draft.blind else draft.item.in_sight
        remarks = draft.changed_remarks()
        return Event(action=action, annotator=self.annotator, label=label, saw=saw, **remarks)

    def redate(self, draft: Draft, day: date) -> None:
        """Move the phrase to another day, with its time of day, programs and unsaved remarks."""
        reference = day.isoformat() + draft.item.phrase.reference[10:]
        if self.draft is not draft or reference == draft.item.phrase.reference:
            return
        with self._reporting_failure():
            with Store() as store:
                item = store.redate(_stored(store, draft.item), reference, self.annotator)
            moved = Draft(item, self.annotator)
            if not moved.answers:
                moved.fill(*(answer.result.translation for answer in draft.answers))
            moved.tags, moved.note, moved.held_out = draft.tags, draft.note, draft.held_out
            moved.kind = moved.kind if draft.blind else draft.kind
            message = (f"It is now said on {day}. Check the answer, and accept it.", "good")
            where = {"opened": self.opened and item.id, "opened_from": self.opened_from}
            self.go(draft=moved, message=message, **where)

    def undo(self) -> None:
        """Take back the last action, and put its item on the desk as it was then."""
        with self._reporting_failure(), Store() as store:
            if not (undone := store.undo(self.annotator)):
                return
            item, event = undone
            others = any(one.annotator != self.annotator for one in item.standing)
            draft = self._draft(item, blind=others and item.by_person and not event.saw)
            if event.label:
                draft.fill_from(event.label, event.annotator)
            draft.tags = draft.tags if event.tags is None else event.tags
            draft.note = draft.note if event.note is None else event.note
            draft.kind = event.kind or draft.kind
            draft.held_out = event.split == "test" if event.split else draft.held_out
            action = "re-date" if event.moved_to else event.action
            self.go(draft=draft, message=(f"Undid “{action}”.", "neutral"))

    @contextmanager
    def _reporting_failure(self) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            self.message = (f"Not saved. {sentence(cause_of(error))}", "error")


def _stored(store: Store, item: Item) -> Item:
    """A bundled entry joins the store with its first action."""
    if store.known(item.phrase) is None:
        store.add([item])
    return item


def _read(item: Item, translator: Translator) -> Translation:
    return translate(item.phrase.text, item.phrase.conventions, translator)


def _outcome(item: Item, event: Event) -> tuple[str, Tone]:
    said = f" as {shortened(meaning_words(event.label), 90)}" if event.label else ""
    done = f"{PAST_TENSE[event.action]} “{shortened(item.phrase.text, 50)}”{said}."
    if event.action != "skip" and item.state == "annotators_disagree":
        return f"{done} Another verdict differs: see “{QUEUES[item.state]}”.", "warning"
    return done, "good"
