"""A link opens on its sender's answer, whatever the reader has set, and calls no model."""

import json

import pytest

from tests.ui.conftest import days
from tles import Conventions
from tles.limits import MAX_TEXT_CHARS
from tles.profiles import save_profile
from tles.translate import local


def test_a_link_keeps_the_models_program_and_the_chosen_reading(session, endpoint, monkeypatch):
    endpoint.say({"steps": [{"op": "weekday", "weekday": "friday", "when": "next"}]})
    sender = session().ask("next Friday")
    sender.widget("pills", "Readings").set_value(1)
    assert "Friday 27 December 2024" in sender.run().headline

    monkeypatch.setenv("TLES_AUTO_MODEL", "local")
    monkeypatch.setattr(local, "is_installed", lambda: True)
    monkeypatch.setattr(local, "local_translator", Unused)
    reader = session(**sender.link)
    assert "Friday 27 December 2024" in reader.headline
    assert "from the link, which credits endpoint:scripted" in reader.html
    assert reader.link == sender.link
    assert len(endpoint.bodies) == 1


class Unused:
    name = "local"

    def translate(self, text, conventions):
        pytest.fail("a link called the model")


def test_a_links_program_is_checked_against_its_words(session):
    page = session(q="tomorrow", ref="2024-12-18", program=json.dumps(days(5)), by="grammar")
    assert "gives 2024-12-23, and the grammar gives 2024-12-19" in page.html
    assert "written by the grammar" not in page.html


def test_a_link_carries_only_the_terms_that_its_phrase_uses(session):
    save_profile("Acme", Conventions(terms={"settlement": days(2), "bonus": days(40)}))
    link = session(q="on settlement", ref="2024-12-18", profile="Acme").link
    del link["profile"]
    assert "bonus" not in str(link)
    assert "Friday 20 December 2024" in session(**link).headline


def test_a_link_can_undo_part_of_its_profile(session):
    save_profile("Acme", Conventions(fiscal_start_month=4, prefer="past"))
    page = session(q="on Friday", ref="2024-12-18", profile="Acme")
    assert "Friday 13 December 2024" in page.html
    page.set("selectbox", "sidebar-prefer", "current")
    page = session("ambiguity", **page.link).tool("Save a profile")
    page.set("text_input", "days-off", "2025-01-02")
    assert session(**page.link).memory["conventions"] == Conventions(
        fiscal_start_month=4, company_holidays=["2025-01-02"]
    )


def test_a_reference_keeps_its_offset(session):
    page = session(q="what time is it in Tokyo", ref="2025-03-12T08:08+05:30")
    assert "11:38" in page.headline
    assert page.link["ref"] == "2025-03-12T08:08+05:30"


@pytest.mark.parametrize("name", ["playground", "ambiguity"])
@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ({"q": "today", "ref": "2024-02-30"}, "must be a real date"),
        ({"q": "today", "ref": "0001-01-01"}, "Monday 1 January"),
        ({"prefer": "sideways"}, "must be one of current"),
        ({"profile": "nobody"}, "no profile"),
        ({"q": "x" * (MAX_TEXT_CHARS + 1)}, "the limit is 10,000"),
        ({"q": "tomorrow", "ref": "9999-12-31"}, "outside the years"),
        ({"q": "today", "program": "{", "mention": "9", "terms": "[1]"}, "JSON"),
        ({"q": ""}, "names no date"),
    ],
)
def test_an_odd_link_opens_or_names_its_fault(session, name, link, cause):
    assert cause in session(name, **link).html
