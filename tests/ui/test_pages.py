"""The pages' rules, without a browser."""

from datetime import datetime
from threading import Event
from zoneinfo import ZoneInfo

import pytest

from tests.ui.conftest import SERVER_KEY, days
from tles import Conventions
from tles.corpus.entries import load_examples
from tles.corpus.labels import Event as Verdict
from tles.corpus.labels import Label, Phrase
from tles.corpus.store import Store
from tles.translate import Translation, local
from tles.ui.jobs import shared_job

TYPED_KEY = "typed-key-123456"


def test_only_new_words_call_the_model(session, endpoint):
    page = session(q="10 days ago", ref="2024-12-18")
    assert not endpoint.bodies
    assert "written by the grammar" in page.html
    endpoint.say(days(-10)).say(days(3))
    page.click("Ask endpoint")
    assert "written by endpoint:scripted" in page.html
    assert "the grammar agrees" in page.html
    assert 'data-step="1">10 days ago</mark>' in page.html
    page.set("text_input", "reference_day", "2025-01-11")
    page.set("selectbox", "sidebar-locale", "en-GB")
    assert "Wednesday 1 January 2025" in page.html
    assert len(endpoint.bodies) == 1
    page.ask("3 days ago")
    assert len(endpoint.bodies) == 2
    assert "gives 2025-01-14, and the grammar gives 2025-01-08" in page.html


def test_a_failing_endpoint_is_reported_and_can_be_asked_again(session, endpoint):
    endpoint.fail(401, f"bad key {SERVER_KEY}").say(days(1))
    page = session().ask("tomorrow")
    assert "refused the key" in page.html
    assert "Thursday 19 December 2024" in page.html
    assert SERVER_KEY not in page.html
    assert "OPENAI_" not in page.html
    assert "written by endpoint:scripted" in page.click("Ask again").html


def test_a_reply_can_be_asked_again_after_its_correction(session, endpoint):
    endpoint.say(days(1)).say(days(2))
    page = session().ask("when the van comes")
    phrase = Phrase(text="when the van comes", reference="2024-12-18")
    label = Label.of(phrase.run(days(2)))
    with Store() as store:
        store.record(phrase, Verdict(action="accept", annotator="Ana", label=label))
    assert "out of date" in page.run().html
    assert len(endpoint.bodies) == 1
    assert "Friday 20 December 2024" in page.click("Ask again").headline
    assert "out of date" not in page.html


def test_the_servers_key_never_goes_to_a_typed_address(session, endpoint, new_server):
    typed = new_server().say(days(1)).say(days(-1))
    page = session().set("text_input", "endpoint-Address", typed.url).ask("tomorrow")
    page.set("text_input", "endpoint-Key", TYPED_KEY).ask("yesterday")
    assert SERVER_KEY not in str(typed.headers)
    assert typed.headers[1]["authorization"] == f"Bearer {TYPED_KEY}"
    assert set(page.link) == {"q", "ref", "by", "program"}
    endpoint.say(days(1))
    session().ask("tomorrow")
    assert [headers["authorization"] for headers in endpoint.headers] == [f"Bearer {SERVER_KEY}"]


def test_a_shared_server_takes_only_listed_addresses(
    session, server_options, endpoint, monkeypatch
):
    server_options["server.allowedHosts"] = ["tles.example.com"]
    monkeypatch.setenv("TLES_UI_ENDPOINTS", endpoint.url)
    page = session()
    assert "Address" not in [field.label for field in page.app.text_input]
    assert page.app.selectbox(key="endpoint-listed").options == [endpoint.url]
    page.set("text_input", "endpoint-Model name", "a-dearer-model").ask("tomorrow")
    assert "its own model only" in page.html
    assert not endpoint.bodies


def test_word_problems_open_from_their_stored_programs(session, endpoint):
    page = session()
    problems = [entry for entry in load_examples() if entry.is_word_problem]
    assert len({entry.kind for entry in problems}) == 7
    for entry in problems:
        page.ask(entry.text)
        assert "stored example, no model called" in page.html
        assert all(str(value) in page.html for value in entry.answer.values())
    assert not endpoint.bodies


def test_several_dates_have_no_answer_and_each_has_its_own_steps(session):
    page = session(q="We leave tomorrow. The lease ends on 4 July 2031.", ref="2024-12-18")
    assert page.headline == "Several dates"
    page.widget("pills", "Dates in the text").set_value(1)
    assert "→ Fri 2031-07-04" in page.run().html
    assert "→ Fri 2031-07-04" in session("ambiguity", **page.link).html + session(**page.link).html


def test_an_examples_conventions_end_with_it(session):
    page = session().set("pills", "examples-Dates", "Fiscal")
    assert page.app.selectbox(key="sidebar-fiscal_start_month").value == 4
    for each in (page, session(**page.link)):
        assert each.memory.get("conventions", Conventions()) == Conventions()
        assert "Monday 1 January 2024 to Sunday 31 March 2024" in each.ask("Q1 2024").headline


class Unsure:
    name = "local"

    def translate(self, text, conventions):
        return Translation("local", None, "Too unsure.", draft=days(2), confidence=0.4)


def test_a_withheld_draft_is_offered_but_never_the_answer(session, monkeypatch):
    model = Unsure()
    monkeypatch.setattr(local, "is_installed", lambda: True)
    monkeypatch.setattr(local, "local_translator", lambda: model)
    assert session().app.segmented_control(key="model-kind").value == "None"
    page = session().set("segmented_control", "model-kind", "Local").ask("blorp")
    assert page.headline == "No date here"
    assert "withheld its draft" in page.html
    (switch,) = (group for group in page.app.segmented_control if group.label == "Written by")
    switch.set_value("withheld draft")
    assert "Friday 20 December 2024" in page.run().html


def test_a_download_outlives_clicks_and_says_how_it_ended(session, monkeypatch):
    cut_off = Event()

    def install(progress):
        while not cut_off.wait(0.01):
            progress("Downloading", 0.1)
        raise local.LocalModelError("The hub cannot be reached.")

    monkeypatch.setattr(local, "unavailable_reason", lambda: None)
    monkeypatch.setattr(local, "install", install)
    page = session().click("Get the local model").ask("tomorrow")
    assert page.headline == "Thursday 19 December 2024"
    job = shared_job("local-model")
    assert job.running
    session().click("Cancel")
    assert job.finished.wait(60)
    assert "was cancelled" in page.run().html

    cut_off.set()
    page.click("Get the local model")
    assert shared_job("local-model").finished.wait(60)
    assert "The hub cannot be reached." in page.run().html


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_today_follows_the_time_zone(session, zone):
    before = datetime.now(ZoneInfo(zone)).date()
    page = session(timezone=zone).click("Today")
    after = datetime.now(ZoneInfo(zone)).date()
    assert page.app.text_input(key="reference_day").value in (str(before), str(after))


def test_a_step_shows_the_value_before_it_only_if_it_starts_from_it(session):
    page = session(q="3 days after 4 July 2031", ref="2024-12-18")
    assert "<span>Fri 2031-07-04</span> <b>→ Mon 2031-07-07</b>" in page.html
    assert "Wed 2024-12-18" not in page.html


def test_a_repeated_example_click_does_not_replace_typed_words(session):
    page = session()
    page.set("pills", "examples-Word problems", "Time zone")
    page.ask("in 476 days")
    # Typed during that rerun, these words arrive with the browser's old state of the buttons.
    page.app.pills(key="examples-Word problems").set_value("Time zone")
    assert "Saturday 3 May 2025" in page.ask("3 May 2025").html
