import json
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from tles.ask import ask
from tles.cli import app
from tles.corpus.entries import load_corpus
from tles.translate import Translation

TODAY = "2024-12-18"
STORY = (
    "A kiln is lit at 10:15pm and burns for 5 hours 50 minutes. When does it go out? "
    'Reply in JSON: {"explanation": "...", "day": "same_day or +1", "time": "HH:MM"}'
)
STORY_PROGRAM = {
    "steps": [
        {"op": "time", "at": "10:15pm"},
        {"op": "duration", "hours": 5, "minutes": 50},
        {"op": "shift", "n": 1, "by": 2, "of": 1},
    ],
    "answer": [{"key": "day", "format": "{day_offset}"}, {"key": "time", "format": "{HH}:{mm}"}],
}


def keys(answer):
    assert next(iter(answer)) == "explanation"
    return {key: value for key, value in answer.items() if key != "explanation"}


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("How many days between 3 March 2021 and today?", {"answer": 1386}),
        ("What day of the week is 4 July 2031?", {"answer": "Friday"}),
        ("8 years after 360 BC", {"answer": "352 BC"}),
        ("3 days after 30 February 2024", {"answer": "unanswerable"}),
        ('10 days after 25 May 2024. Use JSON: {"due": "dd/mm/yyyy"}', {"due": "04/06/2024"}),
        ('90 minutes after 11:15pm\nJSON, please: {"at": "HH:MM"}', {"at": "00:45"}),
        ("What date is 10 days after 25 May 2024? Answer as MM/DD/YYYY.", {"answer": "06/04/2024"}),
        ("10 days after 25 May 2024. JSON, as MM-YYYY.", {"answer": "06-2024"}),
        ('10 days after 25 May 2024. Reply as {"due": "Month D, YYYY"}', {"due": "June 4, 2024"}),
        ('Reply in JSON, {"due": "..."}. What is 3 days after 1 May 2024?', {"due": "2024-05-04"}),
        ("What year was 40 years before AD 14?", {"answer": "27 BC"}),
    ],
)
def test_everyday_questions_need_no_model(question, expected):
    assert keys(ask(question, TODAY)) == expected


@pytest.mark.parametrize(
    "question",
    [
        STORY,
        "10 days after 25 May 2024. JSON, as dd mmm yyyy.",
        '10 days after 25 May 2024. JSON: {"weekday": "..."}',
        '10 days after 25 May 2024. JSON: {"date": "03/31/2021"}',
        'How many days between 1 March 2024 and 1 June 2024? JSON: {"weeks": ...}',
        "How many days between 1 March 2024 and 1 June 2024? Count both ends.",
        'last month. JSON: {"start": "yyyy-mm-dd", "end": "yyyy-mm-dd"}',
        "Today is 3 May 2020. What is tomorrow?",
        "Is 3 May 2024 in the past?",
    ],
)
def test_with_no_model_the_rest_says_how_to_get_one(question):
    answer = ask(question, TODAY)
    assert answer["answer"] is None
    assert "TLES_MODEL" in answer["explanation"]


def test_the_grammar_gives_the_right_answer_to_a_word_problem_or_none():
    for entry in load_corpus():
        if entry.is_word_problem:
            answer = keys(ask(entry.text, entry.reference, entry.conventions, "grammar"))
            assert answer in (entry.answer, {"answer": None}), entry.text


def test_what_the_grammar_reads_in_part_goes_to_the_model(configured):
    steps = [
        {"op": "date", "year": 2020, "month": "may", "day": 3},
        {"op": "shift", "n": 1, "unit": "day"},
    ]
    configured.say({"steps": steps})
    answer = ask("Today is 3 May 2020. What is tomorrow, as dd.mm.yyyy?", TODAY)
    assert answer["answer"] == "04.05.2020"


def test_the_local_model_gets_the_story_but_not_what_the_grammar_reads(monkeypatch):
    local = SimpleNamespace(name="local", translate=lambda *_: Translation("local", STORY_PROGRAM))
    monkeypatch.setattr("tles.translate.local.local_translator", lambda: local)
    monkeypatch.setenv("TLES_AUTO_MODEL", "local")
    assert keys(ask(STORY, TODAY)) == {"day": "+1", "time": "04:05"}
    assert keys(ask('Tomorrow. JSON: {"on": "dd/mm/yy"}', TODAY)) == {"on": "19/12/24"}


def test_a_lone_answer_goes_under_the_key_that_is_asked_for(configured):
    steps = [{"op": "shift", "n": 3, "unit": "week"}]
    configured.say({"steps": steps, "answer": [{"key": "answer", "format": "{Weekday}"}]})
    assert keys(ask('In three weeks? JSON: {"day": ...}', TODAY)) == {"day": "Wednesday"}


def test_code_renders_the_keys_and_explains_from_the_steps(configured):
    configured.say(STORY_PROGRAM)
    answer = ask(STORY, TODAY)
    assert keys(answer) == {"day": "+1", "time": "04:05"}
    assert answer["explanation"].startswith("1. Set the time to 10:15pm: 2024-12-18 22:15. 2. ")


@pytest.mark.parametrize("rest", [{}, {"otherwise": "same"}])
def test_a_tie_is_unanswerable_or_the_word_asked_for(configured, rest):
    times = [
        {"op": "time", "at": at, "label": name} for name, at in (("Al", "7pm"), ("Bo", "19:00"))
    ]
    configured.say({"steps": [*times, {"op": "pick", "keep": "first", "single": True}], **rest})
    answer = ask("Al ate at 7pm, Bo at 19:00. Who was first? Or say same.", TODAY, None, "endpoint")
    assert answer["answer"] == rest.get("otherwise", "unanswerable")
    assert answer["explanation"].endswith("There is a tie among Al, Bo.")


def test_the_command_reads_standard_input_or_a_file(configured, tmp_path):
    configured.say(STORY_PROGRAM).say(STORY_PROGRAM)
    (tmp_path / "question.txt").write_text(STORY, encoding="utf-8-sig")
    for arguments in ([], [str(tmp_path / "question.txt")]):
        run = CliRunner().invoke(app, ["ask", *arguments], input=STORY)
        assert (run.exit_code, json.loads(run.stdout)["time"]) == (0, "04:05")


@pytest.mark.parametrize(
    ("arguments", "given", "code", "words"),
    [
        ([], STORY, 1, "TLES_MODEL"),
        ([], " \n", 2, "empty"),
        pytest.param([], "a" * 10_001, 2, "limit", id="long"),
        (["what day is it?"], "", 2, "standard input"),
    ],
)
def test_the_command_names_what_went_wrong(arguments, given, code, words):
    run = CliRunner().invoke(app, ["ask", *arguments], input=given)
    assert run.exit_code == code
    assert words in run.stderr


@pytest.mark.parametrize(("hours", "expected"), [(18, "unanswerable"), (48, "Wednesday")])
def test_a_day_that_depends_on_an_unknown_time_is_not_guessed(configured, hours, expected):
    steps = [{"op": "weekday", "weekday": "monday"}, {"op": "shift", "n": hours, "unit": "hour"}]
    configured.say({"steps": steps, "answer": [{"key": "day", "format": "{Weekday}"}]})
    question = f'A boat left on Monday and took {hours} hours. When did it land? {{"day": ...}}'
    assert keys(ask(question, TODAY, translator="endpoint")) == {"day": expected}


def test_a_problem_on_lengths_alone_is_named_a_word_problem():
    question = (
        "Glazing one pot takes 7 minutes. Work out the time for 9 pots. "
        'Reply in JSON: {"explanation": "...", "minutes": 0}'
    )
    reply = ask(question, TODAY, translator="grammar")
    assert reply["answer"] is None
    assert "word problem" in reply["explanation"]
