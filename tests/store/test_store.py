import json
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime

import pytest

from tles.corpus.compare import ComparisonError, compare
from tles.corpus.entries import load_corpus
from tles.corpus.items import Item
from tles.corpus.labels import Event, Flag, Label, Phrase
from tles.corpus.store import Added, Scope, Store, StoreError, accepted_entries
from tles.paths import annotation_store
from tles.translate import Attempt, Translation
from tles.translate.grammar import GRAMMAR


def phrases(*texts, **fields):
    return [Phrase(text=text, reference="2024-12-18", **fields) for text in texts]


def act(store, text, action, annotator="ana", **fields):
    return store.record(*phrases(text), Event(action=action, annotator=annotator, **fields))


def next_text(store, annotator, queue="unlabelled", **scope):
    item = store.take_next(annotator, queue, Scope(**scope))
    return item and item.phrase.text


def few_shot():
    with closing(sqlite3.connect(f"{annotation_store().as_uri()}?mode=ro", uri=True)) as sql:
        rows = sql.execute("SELECT text, program FROM few_shot_examples").fetchall()
    return {text: json.loads(program)["steps"][0]["n"] for text, program in rows}


def test_a_phrase_is_the_same_however_its_setting_is_spelled(store):
    store.add(phrases("3/4", locale="en-GB", options={"prefer": "past"}))
    again = Phrase(text=" 3/4 ", locale="en_gb", options={"prefer": "PAST", "week_start": "monday"})
    assert store.add([again]) == Added(unchanged=1)
    assert store.add(phrases("cet été", "cet\xa0e\u0301te\u0301")) == Added(new=1, unchanged=1)
    assert store.add(phrases("3/4") + phrases("3/4", locale="en-GB")) == Added(new=2)


def test_two_phrases_that_bring_one_id_are_both_kept(store):
    store.add(phrases("first", "second", id="1"))
    assert [item.phrase.text for item in store.items()] == ["first", "second"]
    assert store.get("1").phrase.text == "first"


def test_an_accepted_phrase_is_an_entry_with_who_labelled_it(store, accept):
    accept("two sleeps", 2, kind="offset")
    (entry,) = accepted_entries()
    assert entry.accept == ((date(2024, 12, 20), date(2024, 12, 20)),)
    assert (entry.kind, entry.labelled_by, entry.split) == ("offset", "person", "train")


def test_reading_entries_creates_no_store():
    assert accepted_entries() == []
    assert not annotation_store().exists()


def test_the_examples_follow_each_correction(store, accept):
    accept("two sleeps", 3)
    assert few_shot() == {"two sleeps": 3}
    accept("two sleeps", 3, note="only a note")
    store.add(phrases("unlabelled"))
    assert few_shot() == {"two sleeps": 3}
    accept("two sleeps", 2)
    assert few_shot() == {"two sleeps": 2}
    store.undo("ana")
    assert few_shot() == {"two sleeps": 3}
    act(store, "two sleeps", "reject")
    assert few_shot() == {}


def test_no_example_comes_from_test_text_a_dispute_or_a_program_that_contradicts(store, accept):
    accept("held out", 1, split="test")
    accept(load_corpus("test")[0].text.upper(), 1)
    accept("disputed", 1)
    accept("disputed", 2, "bo")
    wrong = {"steps": [{"op": "shift", "n": 5, "unit": "day"}]}
    for text, program in (("contradicted", wrong), ("dates only", None)):
        label = Label(program=program, status="resolved", accept=[["2024-12-19", "2024-12-19"]])
        act(store, text, "accept", label=label)
    assert few_shot() == {}
    assert [entry.program for entry in accepted_entries()][2:] == [None, None]


def test_a_person_outranks_a_model_whoever_came_last(store, accept):
    accept("soon", 1, "grammar", labelled_by="model")
    assert store.details("accepted_by") == {"model": 1}
    accept("soon", 2)
    item = accept("soon", 3, "grammar", labelled_by="model")
    assert item.label.meaning == "2024-12-20"
    assert store.details("accepted_by") == {"person": 1}


def test_a_dispute_stands_until_it_is_settled_and_returns_on_undo(store, accept):
    accept("soon", 1)
    disputed = accept("soon", 2, "bo")
    assert disputed.state == "annotators_disagree"
    assert next_text(store, "cy", "annotators_disagree") == "soon"
    assert accept("soon", 2, "ana", saw=disputed.in_sight).label.meaning == "2024-12-20"
    assert [(pair.shared, pair.same) for pair in store.agreement()] == [(1, 0)]
    assert store.undo("ana")[0].state == "annotators_disagree"


def test_agreement_and_kappa_on_a_textbook_table(store):
    # Both yes 20, both no 15, and 5 + 10 mixed: agreement 0.7, by chance 0.5, kappa 0.4.
    table = [(1, 1)] * 20 + [(0, 0)] * 15 + [(1, 0)] * 5 + [(0, 1)] * 10
    verdicts = [{"action": "reject"}, {"action": "accept", "label": Label(status="no_date")}]
    store.add(
        Item(
            Phrase(text=f"phrase {number}"),
            (Event(annotator="ana", **verdicts[first]), Event(annotator="bo", **verdicts[second])),
        )
        for number, (first, second) in enumerate(table)
    )
    (pair,) = store.agreement()
    assert (pair.first, pair.second, pair.shared, pair.same) == ("ana", "bo", 50, 35)
    assert pair.kappa == pytest.approx(0.4)


def test_undo_walks_back_through_ones_own_actions_only(store, accept):
    store.add([Item(*phrases("imported"), (Event(action="reject", annotator="ana"),))])
    accept("first", 1)
    act(store, "second", "skip")
    accept("third", 1, "bo")
    assert [store.undo("ana")[0].phrase.text for _ in range(2)] == ["second", "first"]
    assert store.undo("ana") is None
    states = [item.state for item in store.items()]
    assert states == ["rejected", "unlabelled", "unlabelled", "accepted"]
    assert [event.action for event in store.search("first")[0].history] == ["accept", "undo"]


def test_a_verdict_from_a_clock_that_ran_ahead_can_still_be_corrected(store, accept):
    future = Event(action="reject", annotator="ana", at=datetime(2999, 1, 1, tzinfo=UTC))
    store.add([Item(*phrases("soon"), (future,))])
    assert accept("soon", 1).state == "accepted"


@pytest.mark.parametrize("statement", ["DELETE FROM history", "UPDATE history SET action = 'skip'"])
def test_the_history_is_append_only(store, accept, statement):
    accept("soon", 1)
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        store.sql.execute(statement)


def test_annotators_get_different_items_and_keep_their_own(store):
    store.add(phrases("one", "two"))
    names = ["ana", "bo", "ana", "bo", "cy"]
    assert [next_text(store, name) for name in names] == ["one", "two", "one", "two", "one"]


def test_skipped_items_come_back_last_and_in_turn(store):
    store.add(phrases("one", "two", "three"))
    seen = []
    for _ in range(5):
        seen.append(next_text(store, "ana"))
        act(store, seen[-1], "skip")
    assert seen == ["one", "two", "three", "one", "two"]
    assert next_text(store, "bo") == "one"


def test_queues_by_kind_and_language(store):
    store.add(phrases("Easter", kind="holiday") + phrases("demain", locale="fr"))
    store.add(phrases("Noël", locale="fr", kind="holiday"))
    assert next_text(store, "ana", language="fr") == "demain"
    assert next_text(store, "ana", language="fr", kind="holiday") == "Noël"
    assert next_text(store, "ana", language="de") is None
    assert store.counts("ana", Scope(kind="holiday"))["unlabelled"] == 2


def test_a_second_opinion_is_asked_of_someone_else(store, accept):
    accept("mine", 1)
    accept("a model's", 1, "ana", labelled_by="model")
    assert [store.counts(name)["second_opinion"] for name in ("ana", "bo")] == [0, 1]
    assert next_text(store, "ana", "model_labelled") == "a model's"
    accept("mine", 1, "bo")
    assert store.counts("cy")["second_opinion"] == 0


def test_a_benchmark_failure_is_queued_until_a_person_answers(store, accept):
    def fail(run):
        return store.add([Item(*phrases("soon"), flags=(Flag(queue=queue, source=run),))])

    queue = "benchmark_failed"
    assert (fail("run 1"), fail("run 1")) == (Added(new=1), Added(unchanged=1))
    accept("soon", 1, "grammar", labelled_by="model")
    assert next_text(store, "ana", queue) == "soon"
    accept("soon", 1)
    fail("run 1")
    assert next_text(store, "ana", queue) is None
    fail("run 2")
    assert next_text(store, "ana", queue) == "soon"


def test_search_ignores_case_and_accents_and_takes_symbols_literally(store, accept):
    accept("Après-demain", 2, tags=("Slang",), note="100% sure")
    accept("tomorrow", 1, "bo")
    for query in ("APRES", "slang demain", "%", "ana"):
        assert [item.phrase.text for item in store.search(query)] == ["Après-demain"]
    assert store.search("_") == store.search("' OR 1 --") == store.search(state="rejected") == []


class Fixed:
    name = "fixed"

    def __init__(self, *attempts):
        self.attempts = attempts

    def translate(self, text, conventions):
        program = {"steps": [{"op": "shift", "n": 1, "unit": "day"}]}
        return Translation(self.name, program, "no answer", attempts=self.attempts)


def test_comparing_translators_queues_only_their_disagreements(store):
    store.add(phrases("tomorrow", "yesterday"))
    down = Fixed(Attempt("", "refused", 0, 0, 0.0, transport_error=True))
    with pytest.raises(ComparisonError, match="no answer"):
        list(compare(store, GRAMMAR, down, 10))
    assert list(compare(store, GRAMMAR, Fixed(), 10)) == [False, True]
    assert list(compare(store, Fixed(), GRAMMAR, 10)) == []
    item = store.take_next("ana", "translators_disagree")
    said = {flag.source: flag.detail for flag in item.open_flags}
    assert said == {"grammar": "2024-12-17", "fixed": "2024-12-19"}


def test_a_newer_format_is_refused(store):
    store.sql.execute("PRAGMA user_version = 3")
    with pytest.raises(StoreError, match=r"has format 3.*Upgrade"), Store():
        pass


def test_a_file_that_is_no_store_is_named_and_left_alone(tmp_path):
    path = tmp_path / "annotations.sqlite3"
    path.write_text("my notes " * 50)
    with pytest.raises(StoreError, match=r"annotations\.sqlite3.*not a database"), Store(path):
        pass
    assert path.read_text() == "my notes " * 50
