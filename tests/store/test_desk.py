from datetime import date

import pytest

from tles.corpus.labels import Phrase
from tles.corpus.store import database
from tles.translate import Translation
from tles.translate.grammar import GRAMMAR
from tles.ui.annotate.desk import Desk


@pytest.fixture
def desk(store):
    texts = ("Monday", "tomorrow", "yesterday")
    store.add(Phrase(text=text, reference="2024-12-18") for text in texts)
    return Desk("ana")


def states(store):
    return [item.state for item in store.items()]


class Numbering:
    """A model whose answer tells how many times it had been asked."""

    name = "numbering"
    calls = 0

    def translate(self, text, conventions):
        self.calls += 1
        return Translation(self.name, {"steps": [{"op": "shift", "n": self.calls, "unit": "day"}]})


def test_a_late_second_key_press_does_not_label_an_item_unseen(desk, store):
    first = desk.current(store, GRAMMAR)
    desk.save(first, "accept", first.label)
    desk.current(store, GRAMMAR)
    desk.save(first, "reject")
    assert states(store) == ["accepted", "unlabelled", "unlabelled"]


def test_work_that_cannot_be_saved_stays_on_the_desk(desk, store, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)
    draft = desk.current(store, GRAMMAR)
    draft.note = "worth keeping"
    with store.transaction():
        desk.save(draft, "accept", draft.label)
    assert desk.message[0].startswith("Not saved.")
    assert "locked" in desk.message[0]
    desk.save(desk.current(store, GRAMMAR), "accept", draft.label)
    assert next(store.items()).note == "worth keeping"


def test_undo_brings_back_the_dates_and_remarks(desk, store):
    draft = desk.current(store, GRAMMAR)
    draft.pick(date(2025, 1, 9))
    draft.pick(date(2025, 1, 7))
    draft.add_dates()
    draft.set_dates(None, date(2024, 1, 1))
    draft.note, draft.kind, draft.held_out = "odd", "range", True
    desk.save(draft, "accept", draft.label)
    desk.undo()
    again = desk.current(store, GRAMMAR)
    assert again.label().meaning == "2025-01-07 to 2025-01-09 or until 2024-01-01"
    assert (again.note, again.kind, again.held_out) == ("odd", "range", True)
    assert states(store)[0] == "unlabelled"


def test_a_reading_that_was_picked_is_there_when_the_entry_is_opened_again(desk, store):
    draft = desk.current(store, GRAMMAR)
    draft.choose(1)
    desk.save(draft, "accept", draft.label)
    desk.open(draft.item.id)
    assert desk.current(store, GRAMMAR).label().meaning == "2024-12-23"


@pytest.mark.parametrize(("corrected", "call"), [(False, 2), (True, 3)])
def test_the_model_reads_ahead_and_reads_again_after_a_correction(desk, store, corrected, call):
    model = Numbering()
    draft = desk.current(store, model)
    desk.read_ahead(store, model)
    (ahead,) = desk._ahead.values()
    ahead.result()
    if corrected:
        draft.edit('{"steps": []}')
    desk.save(draft, "accept", draft.label)
    assert desk.current(store, model).program["steps"][0]["n"] == call
