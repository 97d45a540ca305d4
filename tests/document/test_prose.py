"""Reports, histories and replies. Expected values come from a calendar."""

import pytest

from tles import find_all

TODAY = "2025-03-12"
HISTORY = "The realm was founded in 1901. It grew in 1905, again in 1907 and once more in 1909. "


def last(text):
    return find_all(text, TODAY)[-1].answer


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (
            "Third-quarter profit was $5 million, against a year-earlier loss.",
            "2023-07-01 to 2023-09-30",
        ),
        ("Q3 revenue was up 4% on the same quarter last year.", "2023-07-01 to 2023-09-30"),
        (
            "Der Umsatz stieg im dritten Quartal. Er lag über dem Vorjahreszeitraum.",
            "2023-07-01 to 2023-09-30",
        ),
        (
            "Sales fell in the second quarter. We paid on 3 March. Costs rose in the quarter.",
            "2024-04-01 to 2024-06-30",
        ),
    ],
)
def test_a_report_compares_with_the_period_that_it_is_about(text, answer):
    assert last(text) == answer


@pytest.mark.parametrize(
    "text",
    [
        "The town will mark the fire of 7 March 1931. The council voted the money on Tuesday.",
        "Ein Denkmal soll an den Brand vom 7. März 1931 erinnern. Der Rat stimmte am Dienstag zu.",
    ],
)
def test_a_date_that_describes_a_noun_does_not_move_the_news(text):
    assert last(text) == "2025-03-11"


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("Later in the day, he left.", "2024-03-03"),
        ("In the evening it rained.", "2024-03-03 18:00 to 24:00"),
    ],
)
def test_a_story_goes_on_with_its_day(words, answer):
    assert last(f"We met on 3 March 2024. {words}") == answer


@pytest.mark.parametrize(
    ("story", "answer"),
    [
        (
            "In May 1914 the army marched under Horn, who was born in 1860. It halted on 3 June.",
            "1914-06-03",
        ),
        ("In November 1914 the siege began. The town fell on 9 January.", "1915-01-09"),
        ("The battle lasted from 9 to 19 May 1914. Two days later they left.", "1914-05-21"),
    ],
)
def test_a_history_keeps_to_its_scene(story, answer):
    assert last(HISTORY + story) == answer


def test_a_later_time_does_not_take_the_length_of_the_one_before():
    assert last("We met from 2 to 4pm on 3 March. Dinner was at 7pm.") == "2025-03-03 19:00"


def test_a_bare_number_is_a_year_among_others_like_it():
    found = find_all("The king died in 1199. By 1204 the duchy was lost.", TODAY)
    assert [one.start.year for one in found] == [1199, 1204]
    assert [one.start.year for one in find_all("It grew in 1999 by 1204 overall.", TODAY)] == [1999]


@pytest.mark.parametrize(
    "lines",
    [
        "Wiadomość napisana przez Ola w dniu 3.03.2025, o godz. 18:29:\n> Jutro jadę.",
        "Can şunları yazdı (3 Mar 2025 12:55):\n> Yarın geliyorum.",
        "3 March 2025 09:15, Bo <bo@example.com>:\n> See you tomorrow.",
    ],
)
def test_a_quotation_counts_from_its_heading(lines):
    assert last(lines) == "2025-03-04"
