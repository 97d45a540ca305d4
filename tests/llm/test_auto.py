"""When `auto` asks a model, which one, and whom it believes."""

from types import SimpleNamespace

import pytest

from tles import resolve
from tles.ask import solve
from tles.translate import Translation, local
from tles.translate.choose import auto_with, preferred
from tles.translate.word_problems import is_word_problem

TODAY = "2024-12-18"
TOMORROW = {"steps": [{"op": "shift", "n": 1, "unit": "day"}]}
STORY = "It began on 2 May 2024 and took 9 days. When did it end?"


def model(name="local", program=TOMORROW, **fields):
    return SimpleNamespace(name=name, translate=lambda *_: Translation(name, program, **fields))


def test_the_local_model_answers_only_when_the_user_asks_for_it(monkeypatch):
    monkeypatch.setattr(local, "is_installed", lambda: True)
    monkeypatch.setattr(local, "local_translator", model)
    assert resolve("hello", TODAY).status == "no_date"
    assert resolve(STORY, TODAY).status == "failed"
    monkeypatch.setenv("TLES_AUTO_MODEL", "local")
    assert resolve("hello", TODAY).translator == "local"
    assert resolve("next Friday", TODAY).translator == "grammar"


def test_none_keeps_text_from_a_configured_endpoint(configured, monkeypatch):
    monkeypatch.setenv("TLES_AUTO_MODEL", "none")
    assert (resolve("hello", TODAY).status, configured.bodies) == ("no_date", [])


def test_a_mistyped_setting_is_named(monkeypatch):
    monkeypatch.setenv("TLES_AUTO_MODEL", "locl")
    with pytest.raises(ValueError, match="TLES_AUTO_MODEL must be one of"):
        resolve("hello", TODAY)


def test_a_word_problem_needs_more_confidence_than_a_phrase():
    auto = auto_with(model(confidence=0.95))
    assert "98%" in resolve(STORY, TODAY, translator=auto).message
    assert resolve("hello", TODAY, translator=auto).status == "resolved"


def test_a_models_no_date_does_not_hide_words_that_the_grammar_could_not_read():
    first = Translation("grammar", None, "unread", unread=[(0, 4)])
    chosen = preferred("some words", first, Translation("model", {"steps": []}))
    assert (chosen.program, chosen.unread) == (None, [(0, 4)])


@pytest.mark.parametrize(("name", "author"), [("local", "grammar"), ("large", "large")])
def test_instructions_go_to_a_large_model_under_any_auto(name, author):
    question = 'Tomorrow. JSON: {"on": "dd/mm/yy"}'
    assert solve(question, TODAY, None, auto_with(model(name))).translator == author


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (STORY, True),
        ("Today is 3 May 2020. What is tomorrow?", True),
        ("Who is older, Al (born 3 May 1990) or Bo (born 4 June 1991)?", True),
        ("Der Kurs begann am 3. Mai 2021 und dauerte 40 Tage. Welches Datum war das Ende?", True),
        ("Sort by date: A 3 May 2020, B 1 Jan 2019", True),
        ("Al paid on 3 May 2016. Bo called 7 days later. So when did Bo call?", True),
        ('Al paints 3 doors an hour. Report the time for 9 as JSON: {"hours": H}', True),
        ("How many days are there until 25 December 2025?", False),
        ("November 22, 1963 was what day of the week?", False),
        ("I fly on 3 March. What time is the flight?", False),
        ("We stay from 3 March. How many rooms are free?", False),
        ('The log has {"due": "3 May 2025"} in it', False),
    ],
)
def test_a_word_problem_states_facts_and_asks_what_follows(text, expected):
    assert is_word_problem(text) is expected
