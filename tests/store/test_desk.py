import json
from datetime import date

import pytest

from tests.store.exchange import TOMORROW, load
from tles.corpus.entries import load_corpus
from tles.corpus.items import Item
from tles.corpus.labels import Event, Flag, Label, Phrase
from tles.corpus.store import Scope, database, teaching_entries
from tles.translate import Translation
from tles.translate.grammar import GRAMMAR
from tles.ui.annotate.desk import Desk


@pytest.fixture
def desk(store):
    texts = ("Monday", "tomorrow", "yesterday")
    store.add(Phrase(text=text, reference="2024-12-18") for text in texts)
    return Desk("ana")


def days(start, end):
    return Label(status="resolved", accept=[[start, end]])


def opened(store, text, *steps, name="ana"):
    """A desk with one phrase on it, and with these steps as its program."""
    store.add([Phrase(id=text, text=text, reference="2024-12-18")])
    desk = Desk(name, opened=text)
    draft = desk.current(store, GRAMMAR)
    if steps:
        draft.answer.edit({"steps": list(steps)})
    return desk, draft


def accept(desk, draft):
    desk.save(draft, "accept", draft.label)
    assert desk.message[0].startswith("Accepted"), desk.message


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
    draft.answer.give(days("2025-01-07", "2025-01-09"))
    draft.answer.add_dates()
    draft.answer.give(days(None, "2024-01-01"))
    draft.note, draft.kind, draft.held_out = "odd", "range", True
    desk.save(draft, "accept", draft.label)
    desk.undo()
    again = desk.current(store, GRAMMAR)
    assert again.label().meaning == "2025-01-07 to 2025-01-09 or until 2024-01-01"
    assert (again.note, again.kind, again.held_out) == ("odd", "range", True)
    assert states(store)[0] == "unlabelled"


SIX = ({"op": "shift", "n": 1, "unit": "day"}, {"op": "time", "at": "6"})
IDES = {"op": "date", "year": 44, "era": "BC", "month": "march", "day": 15}


@pytest.mark.parametrize(
    ("steps", "picks", "values"),
    [
        (SIX, [1], ("2024-12-19 06:00",)),
        (SIX, [1, 0], ("2024-12-19 06:00", "2024-12-19 18:00")),
        (
            [SIX[0], {"op": "times", "within": "11pm-3am"}],
            [0],
            ("2024-12-19 23:00 to 2024-12-20 03:00",),
        ),
        (
            [{"op": "repeat", "unit": "week", "count": 2}, {"op": "time", "at": "6"}],
            [1],
            ("2024-12-18 06:00; 2024-12-25 06:00",),
        ),
        ([IDES], [0], ("0044-03-15 BC",)),
    ],
)
def test_a_label_is_the_same_on_edit_undo_and_use(store, steps, picks, values):
    desk, draft = opened(store, "phrase", *steps)
    draft.answer.choose(picks[0])
    for index in picks[1:]:
        draft.answer.toggle(index)
    accept(desk, draft)
    label = store.get("phrase").label
    assert label.values == values
    desk.open("phrase")
    assert desk.current(store, GRAMMAR).label() == label
    _, other = opened(store, "phrase", {"op": "period", "unit": "year"}, name="bo")
    other.fill_from(label, "ana")
    assert other.label() == label
    desk.undo()
    assert desk.current(store, GRAMMAR).label() == label


def test_a_line_with_a_reading_that_its_program_does_not_list_stays_whole(store):
    accepted = [["2024-12-19"] * 2, ["2024-12-20"] * 2]
    line = {"format": 1, "id": "old", "text": "old", "reference": "2024-12-18", "accept": accepted}
    load(store, "old.jsonl", json.dumps(line | {"program": TOMORROW, "status": "ambiguous"}))
    label = opened(store, "old")[1].label()
    assert (label.program, label.to_dict()["accept"]) == (TOMORROW, accepted)


def test_a_second_time_counts_in_agreement(store):
    (ana, first), (bo, second) = (opened(store, "phrase", *SIX, name=n) for n in ("ana", "bo"))
    second.answer.toggle(1)
    accept(ana, first)
    accept(bo, second)
    assert store.get("phrase").state == "annotators_disagree"
    assert "Another verdict differs" in bo.message[0]
    assert [(pair.shared, pair.same) for pair in store.agreement()] == [(1, 0)]


def test_undoing_a_reject_shows_the_label_before_it_even_in_a_new_session(store):
    accept(*opened(store, "tomorrow", {"op": "shift", "n": 9, "unit": "day"}))
    desk, draft = opened(store, "tomorrow")
    desk.save(draft, "reject")
    later = Desk("ana")
    later.undo()
    assert later.current(store, GRAMMAR).label().meaning == "2024-12-27"


def test_a_skip_keeps_remarks_for_good_and_corrections_for_the_session(store):
    desk, draft = opened(store, "soon", {"op": "shift", "n": 2, "unit": "day"})
    draft.tags, draft.note, draft.kind = ("vague",), "ask Bo", "offset"
    desk.save(draft, "skip")
    assert desk.current(store, GRAMMAR).label().meaning == "2024-12-20"
    again = Desk("ana").current(store, GRAMMAR)
    assert (again.tags, again.note, again.kind) == (("vague",), "ask Bo", "offset")


def test_the_blind_queue_shows_nothing_of_the_first_verdict_and_changes_none_of_it(store):
    # As an import leaves it: the phrase itself carries the annotator's remarks.
    phrase = Phrase(
        text="May I?", reference="2024-12-18", note="no date", tags=("a",), kind="no_date"
    )
    store.record(phrase, Event(action="reject", annotator="ana"))
    desk = Desk("bo", queue="second_opinion")
    draft = desk.current(store, GRAMMAR)
    assert (draft.tags, draft.note, draft.kind) == ((), "", "unsorted")
    desk.save(draft, "accept", draft.no_date)
    (item,) = store.items()
    assert (item.state, item.note, item.kind) == ("annotators_disagree", "no date", "no_date")


@pytest.mark.parametrize(
    ("steps", "pinned"),
    [
        ([{"op": "weekday", "weekday": "monday"}], {"when": "future"}),
        ([{"op": "date", "pair": [3, 4], "year": 2025}], {"month": "april", "day": 3}),
        (SIX, {"half": "am"}),
    ],
)
def test_a_picked_reading_is_written_into_the_example(store, steps, pinned):
    desk, draft = opened(store, "phrase", *steps)
    draft.answer.choose(1)
    accept(desk, draft)
    (entry,) = teaching_entries()
    assert pinned.items() <= entry.program["steps"][-1].items()
    assert store.get("phrase").label.program == {"steps": list(steps)}


def test_a_phrase_can_be_redated_and_deleted_and_both_can_be_undone(store):
    desk, draft = opened(store, "tomorrow")
    draft.note = "from a letter"
    accept(desk, draft)
    desk.open("tomorrow")
    desk.redate(desk.current(store, GRAMMAR), date(1999, 12, 31))
    accept(desk, desk.current(store, GRAMMAR))
    (moved,) = store.items()
    assert (moved.label.meaning, moved.note) == ("2000-01-01", "from a letter")
    desk.open(moved.id)
    desk.save(desk.current(store, GRAMMAR), "delete")
    assert (list(store.items()), teaching_entries(), store.size()) == ([], [], 0)
    for _ in range(3):
        desk.undo()
    assert [item.label.meaning for item in store.items()] == ["2024-12-19"]


def test_the_bundled_corpus_is_a_queue_that_enters_the_store_one_entry_at_a_time(store):
    ana, bo = (Desk(name, queue="model_labelled", scope=Scope("holiday", "fr")) for name in "ab")
    first, second = (desk.current(store, GRAMMAR) for desk in (ana, bo))
    assert first.item.id != second.item.id
    assert store.size() == 0
    entry = next(entry for entry in load_corpus() if entry.id == first.item.id)
    assert first.label().accept == entry.accept
    accept(ana, first)
    bo.save(second, "skip")
    assert bo.current(store, GRAMMAR).item.id not in (first.item.id, second.item.id)
    assert store.get(entry.id).entry().labelled_by == "person"
    assert store.queue_lengths("a")["model_labelled"] == len(load_corpus()) - 1


def test_a_benchmark_failure_opens_on_the_expected_answer(store):
    expected = days("2024-12-19T09:30", "2024-12-19T09:30")
    flag = Flag(queue="benchmark_failed", source="run", expected=expected)
    store.add([Item(Phrase(text="tomorrow", reference="2024-12-18"), flags=(flag,))])
    label = Desk("ana", queue="benchmark_failed").current(store, GRAMMAR).label()
    assert (label.meaning, label.program) == ("2024-12-19 09:30", None)


def test_separate_dates_are_each_corrected_and_saved(store):
    desk, draft = opened(store, "It was due on 3 March 2025. The call is on 9 June 2025.")
    draft.answers[1].edit(json.dumps({"steps": [{"op": "shift", "n": 1, "unit": "day"}]}))
    accept(desk, draft)
    label = next(store.items()).label
    assert (label.status, label.meaning) == ("several", "2025-03-03 and 2024-12-19")
    desk.undo()
    assert desk.current(store, GRAMMAR).label() == label


@pytest.mark.parametrize(("how", "call"), [("label", 2), ("edit", 3), ("no_date", 3)])
def test_the_model_reads_ahead_and_reads_again_after_a_correction(desk, store, how, call):
    model = Numbering()
    draft = desk.current(store, model)
    desk.read_ahead(store, model)
    (ahead,) = desk._ahead.values()
    ahead.result()
    if how == "edit":
        draft.answer.edit('{"steps": []}')
    desk.save(draft, "accept", draft.no_date if how == "no_date" else draft.label)
    assert desk.current(store, model).answer.program["steps"][0]["n"] == call
