"""The Ambiguity page's tools, without a browser."""

from datetime import date

import pytest

from tests.ui.conftest import days
from tles import Conventions
from tles.corpus.store import Store
from tles.profiles import list_profiles, load_profile, save_profile

LAST_FIVE = {"steps": [{"op": "window", "n": -5, "unit": "day"}]}


def test_a_profile_is_replaced_only_on_request(session):
    save_profile("Acme", Conventions(prefer="past"))
    page = session("ambiguity", q="the last 5 days").tool("Save a profile")
    page.set("text_input", "days-off", "2024-12-24, 2024-12-31")
    page.set("text_input", "term-words", "close week").click("Add the term")
    page.set("text_input", "profile-name", "Acme").click("Save profile")
    assert load_profile("Acme") == Conventions(prefer="past")
    page.click("Replace it")
    assert load_profile("Acme") == Conventions(
        company_holidays=["2024-12-24", "2024-12-31"], terms={"close week": LAST_FIVE}
    )


def test_a_profile_is_saved_whole_or_not_at_all(session):
    page = session("ambiguity", q="hello").tool("Save a profile")
    page.set("text_input", "profile-name", "Acme").set("text_input", "days-off", "2024-12-24")
    page.set("text_input", "term-words", "close week").click("Add the term")
    assert "needs a program with steps" in page.html
    assert "Nothing was saved" in page.click("Save profile").html

    page.ask("the last 5 days").set("text_input", "days-off", "2024-12-24, 2024-13-31")
    assert "“2024-13-31” is no real day" in page.click("Save profile").html
    assert not list_profiles()

    # The term was never added, but it stands in the form.
    page.set("text_input", "days-off", "2024-12-24, 2024-12-31").click("Save profile")
    assert load_profile("Acme") == Conventions(
        company_holidays=["2024-12-24", "2024-12-31"], terms={"close week": LAST_FIVE}
    )


def test_a_quick_add_takes_the_program_of_the_phrase_just_typed(session):
    page = session("ambiguity", q="tomorrow").tool("Save a profile")
    page.set("text_input", "term-words", "close week")
    page.app.text_input(key="phrase").set_value("the last 5 days")
    page.click("Add the term")
    assert page.memory["conventions"].terms == {"close week": LAST_FIVE}


@pytest.mark.parametrize("text", ["next Friday", "when the cows come home"])
def test_the_expected_dates_are_saved_with_the_case(session, text):
    page = session("ambiguity", q=text, ref="2024-12-18").tool("Save the case")
    page.set("text_input", "expected-start", "3 Jan 2025")
    page.set("text_input", "expected-end", "2025-01-05")
    assert "your name" in page.click("Save to corpus").html
    page.set("text_input", "annotator", "Ana").click("Save to corpus")
    with Store() as store:
        (item,) = store.items()
    assert item.label.accept == ((date(2025, 1, 3), date(2025, 1, 5)),)
    assert item.history[0].annotator == "Ana"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("last year", "Flips on 1 Jan</b>: the answer jumps"),
        ("in 2 months", "Clamps on 31 Jul, 29 Dec, 30 Dec, 31 Dec</b>: the month is too short"),
    ],
)
def test_the_sweep_names_its_dates_and_its_words(session, text, said):
    assert said in session("ambiguity", q=text, ref="2024-06-01").html


def test_a_retail_quarter_is_traced_to_three_conventions(session):
    page = session("ambiguity", q="this quarter", ref="2024-09-10")
    page.set("text_input", "expected-start", "2024-08-04")
    page.set("text_input", "expected-end", "2024-11-02")
    assert "4-5-4 or 5-4-4 with week_start = sunday gives 2024-08-04 to 2024-11-02" in page.html


def test_sampling_shows_the_spread(session, endpoint):
    for n in (3, -3, -3, 3, -3, -3):
        endpoint.say(days(n))
    page = session("ambiguity").tool("Translators").ask("3 days ago")
    assert "first part at step 1" in page.html
    page.click("Sample the model")
    assert "●●●●○ 4</td><td>2024-12-15" in page.html
    assert "●○○○○ 1</td><td>2024-12-21" in page.html
    assert [body["temperature"] for body in endpoint.bodies] == [0] + [0.8] * 5
