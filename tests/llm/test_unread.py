"""A model's program must account for each temporal fact, in the languages that we can check."""

import pytest

from tles import Conventions, resolve
from tles.program import ProgramError
from tles.translate.llm import Verifier
from tles.translate.llm.unread import UnreadError

TOMORROW = {"op": "shift", "n": 1, "unit": "day"}
FRIDAY = {"op": "weekday", "weekday": "friday"}
MAY_10 = {"op": "date", "month": "may", "day": 10}
NEXT_WEEK = {"op": "period", "unit": "week", "n": 1}
FRIDAYS = {"op": "repeat", "unit": "week", "weekdays": ["friday"]}
DAILY = {"op": "repeat", "unit": "day"}


def at(time, **fields):
    return {"op": "time", "at": time, **fields}


def shift(n, unit):
    return {"op": "shift", "n": n, "unit": unit}


def check(text, *steps, locale="en-US"):
    Verifier(text, Conventions(locale=locale)).check({"steps": list(steps)})


# A text, a program for part of it, the words that it leaves out, and the whole program.
PARTS = [
    ("Tomorrow I have the dentist at 3pm", [TOMORROW], "3pm", [TOMORROW, at("3pm")]),
    ("tomorrow at 5pm", [TOMORROW, at("5am")], "5pm", [TOMORROW, at("17:00")]),
    ("demain à 17h30", [TOMORROW], "17h30", [TOMORROW, at("17:30")]),
    ("Friday at noon", [FRIDAY], "noon", [FRIDAY, at("noon")]),
    ("friday 2-4pm", [FRIDAY, at("2pm")], "4pm", [FRIDAY, {"op": "times", "within": "2-4pm"}]),
    ("Friday evening", [FRIDAY], "evening", [FRIDAY, {"op": "daypart", "part": "evening"}]),
    ("Friday next week", [NEXT_WEEK], "Friday", [NEXT_WEEK, FRIDAY]),
    ("three days after 10 May", [MAY_10], "three days", [MAY_10, shift(3, "day")]),
    ("on 10 May", [{"op": "month", "month": "may"}], "10", [MAY_10]),
    ("10 May 2031", [MAY_10], "2031", [MAY_10 | {"year": 2031}]),
    ("every other Friday", [FRIDAY], "every other Friday", [FRIDAYS | {"n": 2}]),
    ("on Fridays", [FRIDAY], "Fridays", [FRIDAYS]),
    (
        "every day except weekends",
        [DAILY],
        "except",
        [DAILY, {"op": "exclude", "weekdays": ["saturday", "sunday"]}],
    ),
    (
        "Tue, 10 May 2022 21:15:09 -0800",
        [MAY_10 | {"year": 2022}, at("21:15:09")],
        "-0800",
        [MAY_10 | {"year": 2022}, at("21:15:09", zone="-0800")],
    ),
]


@pytest.mark.parametrize(("text", "part", "words", "whole"), PARTS, ids=[row[0] for row in PARTS])
def test_a_part_is_rejected_with_its_unread_words(text, part, words, whole):
    check(text, *whole)
    with pytest.raises(UnreadError) as raised:
        check(text, *part)
    assert words in [text[start:end] for start, end in raised.value.spans]


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("A table for 4 tomorrow; I am 30 years old", [TOMORROW]),
        ("Tomorrow we ship version 2.10 to 2000 customers", [TOMORROW]),
        ("Good Friday", [{"op": "holiday", "name": "good_friday"}]),
        ("in twenty five days", [shift(25, "day")]),
        ("in two and a half hours", [shift(150, "minute")]),
        ("half past 9 P.M.", [at("9:30pm")]),
        ("a quarter to 10 PM", [at("9:45pm")]),
        ("quarter to seven pm", [at("6:45pm")]),
        ("à dix heures et demie du soir", [at("10:30pm")]),
        ("the twenty second of May", [MAY_10 | {"day": 22}]),
        ("31 semanas más tarde", [shift(31, "week")]),
        ("make it 4pm", [{"op": "anchor", "optional": True}, at("4pm")]),
    ],
)
def test_what_is_no_part_of_the_date_needs_no_step(text, steps):
    check(text, *steps)


def test_the_model_is_told_and_the_failure_names_the_words(configured):
    text = "tomorrow at 3pm"
    for _ in range(3):
        configured.say({"steps": [TOMORROW]})
    result = resolve(text, "2024-12-18", translator="endpoint")
    assert (result.status, list(result.unread)) == ("failed", [(12, 15)])
    assert result.translation.draft == {"steps": [TOMORROW]}
    assert "no step accounts for “3pm”" in configured.bodies[1]["messages"][-1]["content"]
    configured.say({"steps": [TOMORROW]}).say({"steps": [TOMORROW, at("3pm")]})
    result = resolve(text, "2024-12-18", translator="endpoint")
    assert (result.answer, list(result.unread)) == ("2024-12-19 15:00", [])


@pytest.mark.parametrize(
    ("text", "step"),
    [
        ("za trzy dni", shift(3, "day")),
        ("через две недели", shift(2, "week")),
        ("baada ya siku nne", shift(4, "day")),
        ("다음 주 금요일", FRIDAY),
        ("بعد ٣ أيام", shift(3, "day")),
        ("二〇三一年五月十日", MAY_10 | {"year": 2031}),
    ],
)
def test_words_that_the_verifier_cannot_know_are_not_held_against_the_model(text, step):
    check(text, step)


@pytest.mark.parametrize(
    ("text", "step"),
    [
        ("μετά από 3 εβδομάδες", shift(21, "day")),
        ("μεθαύριο", MAY_10 | {"year": 2031}),
        ("Call Łukasz in three weeks", shift(21, "day")),
    ],
)
def test_arithmetic_is_still_caught_beside_them(text, step):
    with pytest.raises(ProgramError, match="is not in the text"):
        check(text, step)
