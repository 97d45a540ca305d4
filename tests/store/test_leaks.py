"""What may reach a prompt or a training file, and what must not."""

import json

import pytest

from tests.store.exchange import TOMORROW, dump, load, run
from tles.corpus.checks import check
from tles.corpus.entries import load_corpus
from tles.corpus.labels import Event, Label, Phrase
from tles.corpus.store import accepted_entries, teachable, teaching_entries
from tles.translate.llm.examples import similar_examples


def label(store, text, reference="2024-12-18", **fields):
    phrase = Phrase(text=text, reference=reference, **fields)
    event = Event(action="accept", annotator="ana", label=Label.of(phrase.run(TOMORROW)))
    return store.record(phrase, event)


def taught(store):
    """The user's texts that a model is shown; prompts, the tuning file and training agree."""
    shown = {one.text for one in similar_examples("sleep", "en", 2) if one.own}
    lines = map(json.loads, dump(store, "openai").splitlines())
    texts = {line["messages"][1]["content"] for line in lines}
    assert texts == {entry.text for entry in teaching_entries()}
    assert shown <= texts and bool(shown) == bool(texts)
    return texts


@pytest.mark.parametrize("held_out_first", [True, False])
def test_a_hold_out_takes_all_of_its_text_and_group_and_gives_them_back(store, held_out_first):
    def hold():
        phrase = Phrase(text="One  sleep.", reference="2020-01-01", locale="en-GB")
        store.record(phrase, Event(action="skip", annotator="bo", split="test"))

    if held_out_first:
        hold()
    label(store, "one sleep", group="sleeps")
    label(store, "a single sleep", group="sleeps")
    label(store, "a single sleep", "2021-01-01")
    label(store, "one more sleep")
    if not held_out_first:
        hold()
    assert taught(store) == {"one more sleep"}
    assert check(accepted_entries()) == []
    store.undo("bo")
    assert taught(store) == {"one sleep", "a single sleep", "one more sleep"}


def test_releasing_one_of_two_hold_outs_releases_nothing(store):
    first = label(store, "one sleep", split="test")
    label(store, "one sleep", "2020-01-01", split="test")
    assert store.record(first.phrase, Event(action="edit", annotator="ana", split="train")).held_out
    assert taught(store) == set()


def test_a_hold_out_also_withholds_the_bundled_text_and_group(store):
    entry = next(entry for entry in load_corpus("train") if entry.text == "tomorrow")
    kin = {other.text for other in load_corpus() if other.group == entry.group}
    store.add([Phrase(text="Tomorrow", group=entry.group, split="test")])
    for annotations in (True, False):
        shown = similar_examples("tomorrow", "en", 32, annotations=annotations)
        assert not kin & {example.text for example in shown}
    assert not kin & {other.text for other in teachable(load_corpus())}
    assert '"content":"tomorrow"' not in run("export", "--bundled", "--format", "openai").stdout


def test_a_paraphrase_of_a_bundled_test_entry_is_held_out(store):
    label(store, "one sleep", group=load_corpus("test")[0].group)
    assert taught(store) == set()


@pytest.mark.parametrize("accepted_only", [False, True])
def test_a_changed_split_or_kind_is_imported_once(store, accepted_only):
    label(store, "one sleep", kind="offset")
    data = dump(store, "csv", accepted_only=accepted_only)
    edited = data.replace(b",train,", b",test,").replace(b",offset,", b",slang,")
    assert [load(store, "a.csv", edited).added.updated for _ in range(2)] == [1, 0]
    (item,) = store.items()
    assert (item.split, item.kind, len(item.verdicts), taught(store)) == ("test", "slang", 1, set())
    load(store, "b.csv", "text,split\none sleep,train\n")
    assert taught(store) == {"one sleep"}


def test_an_older_file_does_not_lift_a_persons_hold_out(store):
    item = label(store, "one sleep")
    full, accepted = dump(store, "csv"), dump(store, "csv", accepted_only=True)
    store.record(item.phrase, Event(action="edit", annotator="ana", split="test"))
    assert load(store, "a.csv", full).added.unchanged == 1
    assert "ana has held it out" in load(store, "a.csv", accepted).problems[0][1]
    assert taught(store) == set()


def test_a_batchs_rows_teach_only_when_the_user_says_so(store, tmp_path):
    source, output = tmp_path / "in.csv", tmp_path / "t.jsonl"
    source.write_text("text,labelled_by\nI sleep at Ana's tomorrow at 5pm,person\n")
    assert run(source, "-o", output, "-r", "2024-12-18", command="batch").exit_code == 0
    assert "No model is shown the 1 label" in run("import", output).stdout
    assert (taught(store), store.counts()["model_labelled"]) == (set(), 1)
    assert next(store.items()).label.values == ("2024-12-19 17:00",)
    assert "updated 1" in run("import", output, "--use-as-examples").stdout
    assert taught(store) == {"I sleep at Ana's tomorrow at 5pm"}
    assert [entry.labelled_by for entry in accepted_entries()] == ["model"]
