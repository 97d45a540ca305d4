import sqlite3
from contextlib import closing

import pytest

from tles import Conventions, evaluate, resolve
from tles.corpus.entries import WORD_PROBLEM_KINDS, load_corpus
from tles.corpus.labels import Event, Label, Phrase
from tles.corpus.store import Store
from tles.paths import annotation_store
from tles.translate.llm import Recipe, Verifier, prepare
from tles.translate.llm.examples import similar_examples

TODAY = "2024-12-18"


def annotate(text, program, split="train"):
    label = Label.of(evaluate(program, TODAY))
    with Store() as store:
        phrase = Phrase(text=text, reference=TODAY, split=split)
        store.record(phrase, Event(action="accept", annotator="ana", label=label))


def shift(n):
    return {"steps": [{"op": "shift", "n": n, "unit": "day"}]}


def test_the_nearest_example_comes_last_and_shares_the_date_wording():
    examples = similar_examples("please list refunds from the last 45 days", "en", 8)
    assert len(examples) == 8
    assert [step["op"] for step in examples[-1].program["steps"]] == ["window"]
    assert not any(example.arithmetic for example in examples)


def test_the_test_split_is_never_shown():
    train = {entry.text for entry in load_corpus("train")}
    annotate("a held-out phrase", shift(1), split="test")
    for text in ["a held-out phrase", *(entry.text for entry in load_corpus("test")[::25])]:
        assert {e.text for e in similar_examples(text, "en", 8, arithmetic=True)} <= train


def test_each_kind_of_word_problem_has_examples():
    assert {entry.kind for entry in load_corpus("train")} >= set(WORD_PROBLEM_KINDS)


def test_a_correction_replaces_the_bundled_example_at_once():
    assert similar_examples("tomorrow", "en", 8)[-1].program == shift(1)
    for n in (2, 3):
        annotate("tomorrow", shift(n))
        shown = similar_examples("tomorrow", "en", 8)
        assert (
            [e.program for e in shown if e.text == "tomorrow"] == [shown[-1].program] == [shift(n)]
        )
    assert similar_examples("tomorrow", "en", 8, annotations=False)[-1].program == shift(1)


def test_an_annotation_is_found_by_its_own_words_and_the_verifier_accepts_it():
    annotate("on settlement eve", shift(4))
    task = prepare("pay it on settlement eve")
    assert task.request.messages[-3]["content"] == "on settlement eve"
    task.verifier.check(shift(4))
    with pytest.raises(ValueError, match="not in the text"):
        task.verifier.check(shift(5))


def test_a_profiles_term_is_shown_when_the_text_uses_it():
    conventions = Conventions(terms={"Close Week": shift(3), "other term": shift(4)})
    messages = prepare("during close week", conventions, Recipe(examples=0)).request.messages
    assert [message["content"] for message in messages[1::2]] == ["Close Week", "during close week"]


def test_examples_in_the_papers_form_mean_what_their_steps_mean():
    examples = similar_examples("the end of last month", "en", 8, form="paper")
    recipe = Recipe(form="paper", reasoning=True)
    replies = prepare("the end of last month", recipe=recipe).request.messages[2::2]
    assert len(examples) == 8
    for example, reply in zip(examples, replies, strict=True):
        _, program = Verifier(example.text, form="paper").read(reply["content"])
        assert evaluate(program, TODAY).answer == evaluate(example.program, TODAY).answer


def test_a_store_that_cannot_be_read_is_reported(configured):
    annotate("tomorrow", shift(1))
    with closing(sqlite3.connect(annotation_store())) as store:
        store.execute("PRAGMA user_version = 99")
    assert "newer version" in resolve("today", translator="endpoint").message
    annotation_store().write_bytes(b"not a database, but long enough to be read as one" * 9)
    assert "cannot be read" in resolve("today", translator="endpoint").message
    assert configured.bodies == []


def test_in_the_papers_form_a_stated_date_gets_examples_that_move_one():
    text = "The loan began on 4 May 2019 and ran 84 days. When did it end?"
    examples = similar_examples(text, "en", 12, form="paper")
    starts = [example.paper["start_date"] for example in examples]
    assert sum({"reference_date", "date_delay"} <= start.keys() for start in starts) >= 2
    assert not any("JSON" in example.text or "{" in example.text for example in examples)


@pytest.mark.parametrize(
    "text",
    [
        "Who ran first, Ana at 7am or Bo at 8am?",
        "Sort by date: A 3 May 2020, B 1 Jan 2019",
        "Total of 40 minutes and 2 hours",
        "Ana is free 9-11 and Bo 10-12, find half an hour",
    ],
)
def test_a_terse_word_problem_gets_its_steps(text):
    schema = str(prepare(text).request.schema)
    assert any(f"'{op}'" in schema for op in ("diff", "pick"))


def test_auto_reports_a_store_that_cannot_be_read(configured):
    annotate("tomorrow", shift(1))
    annotation_store().write_bytes(b"not a database, but long enough to be read as one" * 9)
    result = resolve("hello there")
    assert (result.status, annotation_store().name in result.message) == ("failed", True)
    assert similar_examples("tomorrow", "en", 8, annotations=False)
