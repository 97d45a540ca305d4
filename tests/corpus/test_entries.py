import json
from collections import defaultdict
from dataclasses import replace
from datetime import date

import pytest

from tles import replay
from tles.corpus.checks import check, stats
from tles.corpus.entries import (
    DATE_KINDS,
    WORD_PROBLEM_KINDS,
    CorpusError,
    load_corpus,
    load_examples,
    read_entries,
)
from tles.languages import LANGUAGE_CODES
from tles.paths import SAMPLE_QUERIES
from tles.program import DEFINITIONS
from tles.scoring import answer_from, previous_of, verdict
from tles.translate import Translation

KINDS = {*DATE_KINDS, *WORD_PROBLEM_KINDS}


def example(text):
    return next(entry for entry in load_examples() if entry.text.startswith(text))


def causes(*entries):
    return " ".join(map(str, check(entries)))


def test_every_program_gives_its_expected_values_and_nothing_crosses_the_split():
    labels = [one for entry in load_corpus() for one in entry.separate or [entry]]
    assert all(label.program is not None for label in labels)
    assert [str(problem) for problem in check(load_corpus())] == []


def test_the_benchmarks_verdict_takes_each_label_of_a_time_or_series_and_no_other():
    entries = [entry for entry in load_corpus() if entry.format == 2]
    answers = []
    for entry in entries:
        first, *others = (Translation("corpus", one.program) for one in entry.separate or [entry])
        translation = replace(first, others=others)
        previous = previous_of(entry)
        result = replay(translation, entry.reference, entry.conventions, previous=previous)
        answers.append(answer_from(result, entry))
    assert set(map(verdict, entries, answers)) == {"right"}
    assert "right" not in set(map(verdict, entries[1:], answers))


def test_paraphrases_share_a_group():
    groups = defaultdict(set)
    for entry in load_corpus():
        if entry.program and entry.program["steps"]:
            groups[json.dumps(entry.program["steps"])].add(entry.group)
    assert all(len(names) == 1 for names in groups.values())


def test_size_and_coverage():
    entries = load_corpus()
    counts = stats(entries)
    assert len({entry.text.casefold() for entry in entries}) == len(entries) >= 1500
    assert set(counts["kind"]) == KINDS
    assert (
        {"en", "fr", "de", "es", "it", "pt", "nl"} <= set(counts["language"]) <= {*LANGUAGE_CODES}
    )
    assert set(counts["labelled_by"]) == {"model"}
    for facet, least in (("kind", 8), ("language", 100)):
        for name, splits in counts[facet].items():
            assert splits.total() >= least and splits["train"] and splits["test"], name
    assert 0.15 < len(load_corpus("test")) / len(entries) < 0.25
    programs = [entry.program for entry in load_corpus("train") if entry.program]
    ops = {step["op"] for program in programs for step in program["steps"]}
    assert ops == set(DEFINITIONS)


def test_word_problems_and_only_they_have_an_answer():
    assert all(entry.is_word_problem == bool(entry.answer) for entry in load_corpus())


def test_examples_are_of_known_kinds_and_from_the_train_split():
    examples = load_examples()
    assert examples == [entry for entry in load_corpus("train") if entry.example]
    assert {entry.kind for entry in examples} <= KINDS


@pytest.mark.parametrize("name", ["examples.jsonl", "french.jsonl"])
def test_a_line_survives_reading_and_writing(name):
    path = SAMPLE_QUERIES / name
    lines = path.read_text(encoding="utf-8").splitlines()
    assert [entry.to_dict() for entry in read_entries(path)] == list(map(json.loads, lines))


@pytest.mark.parametrize(
    ("text", "change", "cause"),
    [
        ("tomorrow", {"accept": ((date(2024, 12, 20),) * 2,)}, "gives 2024-12-19"),
        ("tomorrow", {"status": "impossible"}, "the program is resolved"),
        ("tomorrow", {"options": {"prefer": "soon"}}, "prefer must be one of"),
        ("on Monday", {"accept": ((date(2024, 12, 16),) * 2,)}, "2024-12-23"),
        ("tomorrow at 5pm", {"values": ("2024-12-19 05:00",)}, "gives 2024-12-19 17:00"),
        ("A ruler", {"answer": {"answer": "14 AD"}}, "15 AD"),
    ],
)
def test_check_finds_a_wrong_label(text, change, cause):
    assert cause in causes(example(text).model_copy(update=change))


def test_check_finds_leaks_and_repeated_ids():
    entry = example("tomorrow")
    held_out = entry.model_copy(update={"id": "other", "split": "test"})
    assert "its group is in train" in causes(entry, held_out.model_copy(update={"text": "x"}))
    recased = held_out.model_copy(update={"group": "x", "text": " Tomorrow"})
    assert "its text is in train" in causes(entry, recased)
    assert "another entry has this id" in causes(entry, entry)


def test_a_person_may_accept_one_reading_or_dates_alone():
    entry = example("on Monday")
    picked = {"labelled_by": "person", "status": "resolved", "accept": entry.accept[1:]}
    assert check([entry.model_copy(update=picked)]) == []
    assert check([entry.model_copy(update={**picked, "program": None})]) == []
    assert check([entry.model_copy(update={**picked, "accept": ((date(2000, 1, 1),) * 2,)})])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 3}, "format 3 is newer"),
        ({"format": 3, "mood": "new"}, "format 3 is newer"),
        ({"reference": "18/12/2024"}, "reference"),
        ({"program": {"steps": [{"op": "jump"}]}}, "op must be one of"),
        ({"split": "dev"}, "split"),
        ({"history": []}, "export --accepted"),
    ],
)
def test_a_bad_line_is_reported_with_its_number_and_cause(tmp_path, change, cause):
    entry = example("tomorrow")
    path = tmp_path / "mine.jsonl"
    good, bad = json.dumps(entry.to_dict()), json.dumps(entry.to_dict() | change)
    path.write_text(f"{good}\n\n{bad}\n", "utf-8-sig")
    with pytest.raises(CorpusError, match=f"mine.jsonl, line 3: .*{cause}"):
        read_entries(path)
