import re

import pytest

from tles.corpus.checks import check
from tles.corpus.entries import load_corpus
from tles.corpus.generator import generate


@pytest.fixture(scope="module")
def questions():
    return list(generate(3000, seed=5))


def test_a_seed_fixes_the_questions(questions):
    assert list(generate(50, seed=5)) == questions[:50]
    assert [entry.text for entry in generate(50, seed=6)] != [e.text for e in questions[:50]]


def test_questions_are_new_distinct_and_sound(questions):
    entries = [*load_corpus(), *questions]
    assert len({entry.text.casefold() for entry in entries}) == len(entries)
    assert all(entry.phrase.casefold() in entry.text.casefold() for entry in questions)
    assert check(entries) == []


def test_only_train_groups_unless_asked(questions):
    held_out = {entry.group for entry in load_corpus("test")}
    assert not held_out & {entry.group for entry in questions}
    assert {entry.group for entry in generate(100, split="test")} <= held_out
    assert {entry.split for entry in generate(100, split=None)} == {"train", "test"}


def test_one_language():
    assert {entry.language for entry in generate(100, locale="fr")} == {"fr"}


def test_the_tense_agrees_with_the_program(questions):
    seen = set()
    for entry in questions:
        first = entry.program["steps"][0]
        if entry.language != "en":
            continue
        around = entry.text.lower().replace(entry.phrase.lower(), "")
        past = bool(re.search(r"\b(did|were|happened|came|handled|logged|lost)\b", around))
        future = bool(re.search(r"\b(will|we'll|going to|schedule|book|remind)\b", around))
        if first["op"] == "weekday" and first.get("when") in (None, "past", "future"):
            seen.add(when := first.get("when"))
            assert (past, future) == (when == "past", when == "future"), entry.text
        elif entry.kind in ("relative_day", "offset"):
            assert not (future if first["n"] < 0 else past), entry.text
    assert seen == {None, "past", "future"}


def test_form_tone_and_numbers_vary(questions):
    outside = [entry.text.replace(entry.phrase, "") for entry in questions]
    for pattern in (r"\d", r"\?", r"^[a-z]", "Thanks", "URGENT"):
        assert 0.01 < sum(bool(re.search(pattern, text)) for text in outside) / len(outside) < 0.8


@pytest.mark.parametrize(
    "bad", [{"count": -1}, {"count": 10**9}, {"split": "dev"}, {"locale": "tlh"}]
)
def test_bad_arguments_are_refused_at_once(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        generate(**{"count": 1, **bad})
