import re
from datetime import date
from random import Random

import pytest

from tles import evaluate, replay
from tles.corpus.entries import load_corpus
from tles.train.calibrate import Trial, calibrate, verdict
from tles.train.data import Mixture
from tles.train.phrases import (
    LANGUAGES,
    PROBLEM_FILES,
    date_phrase,
    program_of,
    word_problem,
    wordings,
)
from tles.train.templates import SLOT, Draw, read_sections, section_of
from tles.train.validation import phrases, problems
from tles.translate import Translation
from tles.translate.local.notation import read_notation, write_notation


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_slot_has_a_section_and_is_in_its_wording(language):
    sections = wordings(language)

    def slots(text):
        return {braced or bare for braced, bare in SLOT.findall(text)} - {""}

    for rules in sections.values():
        for text, notation in (piece for rule in rules for piece in rule.pieces):
            assert {section_of(slot, sections) for slot in slots(text)} <= set(sections), text
            shared = {slot for slot in slots(notation) if slot[0].isupper()}
            # A section's default notation names several slots, of which a wording uses one.
            defaults = {"on", "np", "booked"}
            assert slots(notation) - shared - defaults <= slots(text), text


def test_the_files_of_word_problems_replace_no_section_of_each_other():
    files = ("common", "en", *PROBLEM_FILES)
    names = [name for file in files for name in read_sections(file)]
    assert len(names) == len(set(names))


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
    examples = [date_phrase(random, language) for language in ("en", *LANGUAGES) * 150]
    for text, program in examples + [word_problem(random) for _ in range(300)]:
        assert read_notation(write_notation(program)) == program
        result = evaluate(program, "2024-12-18T09:00")
        # Only a place with no known zone, or a count past a limit, may fail.
        assert result.status != "failed" or re.search("time zone|limit", result.message), text


@pytest.mark.parametrize(
    ("notation", "start", "end"),
    [
        ("month March~ !past", date(2024, 3, 1), date(2024, 3, 31)),
        ("month March~ !future", date(2025, 3, 1), date(2025, 3, 31)),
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
    for name in ("_ENGLISH", "_EACH_OTHER_LANGUAGE", "_WORD_PROBLEMS"):
        monkeypatch.setattr(data, name, 0)
    mixture = Mixture()
    examples = mixture(Random(1))
    assert examples == mixture(Random(1)) != mixture(Random(2))
    held_back = {entry.text for entry in (*phrases(), *problems(), *load_corpus("test"))}
    assert len(phrases()) > 500
    assert not held_back & {example.text for example in examples}


@pytest.mark.parametrize(
    ("notation", "expected"),
    [
        ('date year2021 August day17; shift20 week;"date":{YYYY}-{MM}-{DD}', "right"),
        ('date year2021 August day17; shift140 day;"date":{MM}/{DD}/{YYYY}', "wrong"),
        ('date year2021 August day17; shift-140 day;"date":{YYYY}-{MM}-{DD}', "wrong"),
        ("none", "unanswered"),
    ],
)
def test_a_held_out_problem_is_judged_by_its_answer(notation, expected):
    cheese = problems()[0]
    assert "17 August 2021 and leaves it for 140 days" in cheese.text
    result = replay(Translation("test", program_of(notation)), cheese.reference, text=cheese.text)
    assert verdict(cheese, result) == expected


def trials(count, confidence, model, grammar="right"):
    return [Trial(confidence, model, grammar, passed_on=grammar != "right")] * count


def test_the_threshold_rises_until_few_kept_answers_are_wrong():
    found = calibrate(
        trials(90, 0.95, "right") + trials(3, 0.9, "wrong") + trials(7, 0.805, "wrong")
    )
    assert (found.threshold, found.right, found.wrong_among_kept) == (0.81, 0.9, 3 / 93)


def test_the_threshold_rises_until_auto_gains_at_most_a_point_of_wrong_answers():
    found = calibrate(
        trials(90, 0.95, "right")
        + trials(8, 0.9, "right", grammar="unanswered")
        + trials(2, 0.855, "wrong", grammar="unanswered")
    )
    assert (found.threshold, found.right_added_to_auto, found.wrong_added_to_auto) == (
        0.86,
        0.08,
        0,
    )
