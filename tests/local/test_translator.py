"""What happens around the model, with replies that are scripted to be at fault."""

import subprocess
import sys
from datetime import date
from types import SimpleNamespace

import pytest

from tles import Conventions, resolve
from tles.translate import local
from tles.translate.llm.chat import Reply
from tles.translate.local.notation import read_notation, write_notation
from tles.translate.local.translator import LocalTranslator, Model


def run(text, reply, confidence=0.99, truncated=False, conventions=None):
    done = SimpleNamespace(reply=Reply(reply, truncated=truncated), confidence=confidence)
    model = Model(
        SimpleNamespace(complete=lambda *request: done), threshold=0.8, problem_threshold=0.9
    )
    return resolve(text, date(2024, 12, 18), conventions, LocalTranslator(model=lambda: model))


def test_a_confident_reply_becomes_json():
    result = run("3 days ago", " shift-3 day", confidence=0.8)
    assert (result.start, result.translator) == (date(2024, 12, 15), "local")
    assert result.translation.written == {"steps": [{"op": "shift", "n": -3, "unit": "day"}]}


def test_an_unsure_reply_fails_with_its_draft():
    result = run("3 days ago", " shift-3 day", confidence=0.42)
    assert (result.status, result.start) == ("failed", None)
    assert result.translation.draft == {"steps": [{"op": "shift", "n": -3, "unit": "day"}]}
    assert "42%" in result.message


def test_a_word_problem_has_its_own_threshold():
    story = "It began on 2 May 2024 and took 9 days. When did it end?"
    reply = " date year2024 May day2; shift9 day"
    assert "90% is needed" in run(story, reply, confidence=0.85).message
    assert run(story, reply, confidence=0.9).start == date(2024, 5, 11)


def test_the_verifier_refuses_a_number_that_the_text_lacks():
    result = run("3 days ago", " shift-7 day")
    assert result.status == "failed"
    assert "-7 is not in the text" in result.message


def test_a_list_that_lacks_an_item_is_refused_but_a_sample_is_no_item():
    text = "Times may be short, e.g. 4:15pm. Ana: 7:20, Bo: 06:40, Cy: 09:05. Who was last?"
    two = " time at 7:20| label Ana; time at 06:40| label Bo;"
    assert "leaves out the number 5" in run(text, f"{two} pick last").message
    assert run(text, f"{two} time at 09:05| label Cy; pick last").answer == "Cy"


def test_a_problem_must_use_its_numbers_but_a_phrase_need_not():
    story = "A vet sees 7 cats for 25 minutes each from 08:40. When is she done?"
    assert "number 7" in run(story, " time at 08:40; duration minutes25; shift1 by2").message
    lone = "A vet starts at 08:40 and takes 25 minutes. When is she done? Write it like 4:05 PM."
    assert run(lone, " time at 08:40; duration minutes25; shift1 by2").answer.endswith("09:05")
    assert run("a table for 7 in 3 days", " shift3 day").start == date(2024, 12, 21)


@pytest.mark.parametrize(
    ("move", "sign", "day"),
    [("brought forward by", "-", 4), ("made earlier by", "-", 4), ("postponed by", "", 16)],
)
def test_a_move_must_go_the_way_that_the_text_says(move, sign, day):
    story = f"The fair of 10 May 2024 is {move} 6 days. When will it be?"
    right, turned = (f" date year2024 May day10; shift{s}6 day" for s in (sign, "-" * (not sign)))
    assert run(story, right).start == date(2024, 5, day)
    assert "the text the other" in run(story, turned).message


def test_the_date_before_a_move_lies_the_other_way():
    story = "Delayed by 6 days, the fair opened on 10 May 2024. When was it first due?"
    assert run(story, " date year2024 May day10; shift-6 day").start == date(2024, 5, 4)


def test_a_story_with_only_a_weekday_gives_no_date():
    story = "A parcel leaves on a Monday and travels 9 days. What day of the week does it arrive?"
    steps = {"steps": read_notation(" weekday Monday; shift9 day")["steps"]}
    formatted = write_notation(steps | {"answer": [{"key": "answer", "format": "{Weekday}"}]})
    for reply in (write_notation(steps), formatted, f"{write_notation(steps)}; get weekday"):
        assert run(story, reply).answer == "Wednesday"


def test_a_number_that_says_nothing_about_time_need_not_be_used():
    story = "Room 14 holds 30 guests. A talk starts at 08:40 and takes 25 minutes. When is it over?"
    assert run(story, " time at 08:40; duration minutes25; shift1 by2").answer.endswith("09:05")
    story = story.replace("25 minutes", "25 minutes, plus 10 more minutes")
    assert "number 10" in run(story, " time at 08:40; duration minutes25; shift1 by2").message


@pytest.mark.parametrize(
    ("text", "reply", "cause"),
    [
        ("in 2.5 weeks", " unclear", "exactly when"),
        ("Sent on 3 May. Paid on 9 June.", " several", "several separate dates"),
        ("in 2.5 weeks", " shift2 week", "2.5 weeks"),
        ("1½ years ago", " shift-1 year", "1½ years"),
        ("two weeks after the invoice date", " shift2 week", "a date that it does not give"),
        ("a day before Tom's party", " unknown", "a date that it does not give"),
        ("dans un quart d'heure", " shift1 quarter", "quarters of an hour"),
        ("послезавтра", " shift2 day", "only these languages"),
    ],
)
def test_a_refusal_names_its_cause(text, reply, cause):
    result = run(text, reply)
    assert (result.status, result.start) == ("failed", None)
    assert cause in result.message


@pytest.mark.parametrize("text", ["two days from now", "the day after tomorrow"])
def test_counting_from_today_is_no_unknown_date(text):
    assert run(text, " shift2 day").start == date(2024, 12, 20)


def test_a_german_time_in_digits_is_on_the_24_hour_clock():
    result = run("um 6:15 Uhr", " time at 6:15", conventions=Conventions(locale="de"))
    assert (result.status, result.start_time.hour) == ("resolved", 6)


def test_a_reply_cut_short_is_never_kept():
    assert run("3 days ago, then a week on", " shift-3 day", truncated=True).status == "failed"


def test_a_long_text_is_refused_by_its_size_in_bytes():
    assert "at most 1,500" in run("tomorrow " + "é" * 800, " shift1 day").message


def test_a_profiles_term_is_not_guessed_at():
    terms = {"close week": {"steps": [{"op": "period", "unit": "month"}]}}
    result = run("in close week", " period week", conventions=Conventions(terms=terms))
    assert (result.start, result.end) == (date(2024, 12, 1), date(2024, 12, 31))


def test_without_the_runtime_the_message_says_how_to_get_it(monkeypatch):
    monkeypatch.setattr(local, "find_spec", lambda name: None)
    monkeypatch.setattr(local, "unavailable_reason", local.unavailable_reason.__wrapped__)
    result = resolve("tomorrow", translator="local")
    assert result.status == "failed"
    assert 'pip install ".[local]"' in result.message


@pytest.mark.parametrize("module", ["tles.translate.local", "tles.cli.train"])
def test_asking_about_the_model_loads_nothing_heavy(module):
    code = (
        f"import sys, {module}; from tles.translate.local import is_installed;"
        "print(is_installed(), {'numpy', 'xllamacpp', 'torch'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False set()\n"


def test_a_miscopied_key_takes_the_questions_spelling():
    result = run('When is tomorrow? Reply {"dtae": "yyyy"}', ' shift1 day;"date":{YYYY}')
    assert result.program["answer"] == [{"key": "dtae", "format": "{YYYY}"}]
