import re
from datetime import date
from random import Random

import pytest

from tles import evaluate, resolve
from tles.corpus.entries import load_corpus
from tles.train.calibrate import Trial, calibrate, run_trial
from tles.train.data import Mixture
from tles.train.marks import program_of, reply_of
from tles.train.phrases import (
    ENGLISH_FILES,
    composed_problem,
    date_phrase,
    with_any_words,
    word_problem,
    wordings,
)
from tles.train.templates import SLOT, WORDING, Draw, read_sections, section_of
from tles.train.validation import held_out
from tles.translate import Translation
from tles.translate.local import LANGUAGES
from tles.translate.local.notation import REFUSALS, read_notation, write_notation

GIVEN_BY_STORIES = {"This", "That", "Gap", "Point", "Scale", "Asked"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_slot_has_a_section_and_is_in_its_wording(language):
    sections = wordings(language)

    def slots(text):
        return {braced or bare for braced, bare in SLOT.findall(text)} - {""}

    for rules in sections.values():
        for text, notation in (piece for rule in rules for piece in rule.pieces):
            drawn = slots(text) - GIVEN_BY_STORIES
            assert {section_of(slot, sections) for slot in drawn} <= sections.keys(), text
            shared = {slot for slot in slots(notation) if slot[0].isupper()}
            # A section's default notation names several slots, of which a wording uses one.
            defaults = {"on", "np", "booked"}
            assert slots(notation) - shared - defaults <= slots(text), text


def test_no_english_file_replaces_a_section_of_another():
    texts = [(WORDING / f"{name}.txt").read_text("utf-8") for name in ("common", *ENGLISH_FILES)]
    names = re.findall(r"(?m)^\[(\w+)\](?! \+)", "\n".join(texts))
    assert len(names) == len(set(names))


def test_facts_come_in_any_order_and_mean_the_same(tmp_path, monkeypatch):
    (tmp_path / "own.txt").write_text("[story]\n<< A ;; B $n >> C => shift$n day\n[n]\n5..5\n")
    monkeypatch.setattr("tles.train.templates.WORDING", tmp_path)
    stories = {Draw(read_sections("own"), Random(seed)).example("story") for seed in range(20)}
    assert stories == {("A B 5 C", "shift5 day"), ("B 5 A C", "shift5 day")}


def test_no_word_about_time_stands_in_for_a_noun_or_name():
    words = ["lantern", "Weekly", "Tuesday", "twelve", "Oslo", "before"]
    sections = with_any_words(wordings("en"), words)
    added = [piece.text for name in ("word", "proper") for piece in sections[name][-1].pieces]
    assert added == ["lantern", "Oslo"]


def test_a_list_has_a_step_for_each_item_in_the_order_of_its_text(tmp_path, monkeypatch):
    (tmp_path / "own.txt").write_text(
        "[list] 2..4 times\n$n (d|days) => shift$n day\n[n]\n10..99\n"
    )
    monkeypatch.setattr("tles.train.templates.WORDING", tmp_path)
    sizes = set()
    for seed in range(30):
        text, notation = Draw(read_sections("own"), Random(seed)).example("list")
        counts = re.findall(r"(\d\d) d", text)
        assert notation == "; ".join(f"shift{count} day" for count in counts)
        sizes.add(len(counts))
    assert sizes == {2, 3, 4}


def test_generated_programs_run_and_survive_the_notation():
    random = Random(0)
    examples = [date_phrase(random, wordings(language)) for language in ("en", *LANGUAGES) * 150]
    for make in (word_problem, composed_problem) * 200:
        examples.append(make(random, wordings("en")))
    for text, reply in examples:
        if reply not in REFUSALS:
            assert write_notation(read_notation(reply)) == reply
            result = evaluate(read_notation(reply), "2024-12-18T09:00")
            # Only a place with no known zone, or a count or year past a limit, may fail.
            allowed = "time zone|limit|not known for"
            assert result.status != "failed" or re.search(allowed, result.message), text


def test_the_grammar_agrees_with_the_labels_where_it_is_sure():
    agreed = []
    for seed in range(400):
        text, notation = Draw(wordings("en"), Random(seed)).example("with_clock")
        read = resolve(text, "2024-12-18T00:00", translator="grammar")
        if read.status == "resolved" and read.phrase == text:
            label = evaluate(program_of(notation), "2024-12-18T00:00")
            agreed.append((read.start, read.start_time) == (label.start, label.start_time))
    assert len(agreed) > 20
    assert sum(agreed) > 0.9 * len(agreed)


@pytest.mark.parametrize(
    ("notation", "reply"),
    [
        ("month March~ !past", " month March lean past"),
        ("month March~; open since !past", " month March past; open since"),
        (
            "time at 5pm&; time at 6pm^&; list items&& or",
            " time at 5pm; time at 6pm| of0; list items1,2 or",
        ),
        ("shift1 day; -[shift2 week; shift3 day]", " shift1 day; shift-2 week; shift-3 day"),
        ("several", " several"),
    ],
)
def test_marks(notation, reply):
    assert reply_of(notation) == reply


@pytest.mark.parametrize(
    ("notation", "start", "end"),
    [
        ("month March~ !!past", date(2024, 3, 1), date(2024, 3, 31)),
        ("month March~ !!future", date(2025, 3, 1), date(2025, 3, 31)),
        ("date December day30~ .. date day2~", date(2024, 12, 30), date(2025, 1, 2)),
        ("period month-1 .. shift1 day", date(2024, 11, 1), date(2024, 12, 19)),
    ],
)
def test_marks_for_tense_and_ranges(notation, start, end):
    result = evaluate(program_of(notation), date(2024, 12, 18))
    assert (result.start, result.end) == (start, end)


def test_a_round_is_seeded_and_takes_nothing_from_held_back_entries(monkeypatch):
    from tles.train import data

    # Without the wordings, all that is left comes from the corpus and its generator.
    for name in ("_ENGLISH", "_EACH_OTHER_LANGUAGE", "_WORD_PROBLEMS", "_COMPOSED_PROBLEMS"):
        monkeypatch.setattr(data, name, 0)
    mixture = Mixture()
    examples = mixture(Random(1))
    assert examples == mixture(Random(1)) != mixture(Random(2))
    held_back = {entry.text for entry in load_corpus("test")}
    assert not held_back & {example.text for example in examples}


@pytest.mark.parametrize(
    ("notation", "expected"),
    [
        ('date year2021 August day17; shift20 week;"date":{YYYY}-{MM}-{DD}', "right"),
        ('date year2021 August day17; shift140 day;"date":{MM}/{DD}/{YYYY}', "wrong"),
        ('date year2021 August day17; shift-140 day;"date":{YYYY}-{MM}-{DD}', "wrong"),
        ("none", "refused"),
    ],
)
def test_a_held_out_problem_is_judged_by_its_answer(notation, expected):
    class Scripted:
        name = "test"

        def translate(self, text, conventions):
            return Translation("test", program_of(notation) if notation != "none" else None)

    cheese = held_out("problems")[0]
    assert "17 August 2021 and leaves it for 140 days" in cheese.text
    assert run_trial(cheese, Scripted()).verdict == expected


def test_the_threshold_drops_answers_of_which_over_a_fifth_are_wrong():
    sure = [Trial(0.95, "right")] * 80 + [Trial(0.95, "wrong")] * 2
    likely = [Trial(0.85, "right")] * 9 + [Trial(0.85, "wrong")]
    doubtful = [Trial(0.705, "right")] * 6 + [Trial(0.705, "wrong")] * 2
    found = calibrate(sure + likely + doubtful)
    assert (found.threshold, found.right, found.wrong) == (0.71, 0.89, 0.03)
