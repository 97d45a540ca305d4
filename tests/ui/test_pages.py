"""The pages' rules, without a browser."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from tles import Conventions
from tles.corpus.entries import load_examples
from tles.limits import MAX_TEXT_CHARS
from tles.profiles import load_profile, save_profile
from tles.translate import Translation, local

SERVER_KEY, TYPED_KEY = "server-key-123456", "typed-key-123456"


def days(n):
    return {"steps": [{"op": "shift", "n": n, "unit": "day"}]}


@pytest.fixture
def endpoint(new_server, monkeypatch):
    server = new_server()
    monkeypatch.setenv("TLES_MODEL", "scripted")
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    monkeypatch.setenv("OPENAI_API_KEY", SERVER_KEY)
    return server


def test_only_new_words_call_the_model(session, endpoint):
    page = session(q="10 days ago", ref="2024-12-18")
    assert not endpoint.bodies
    assert "written by the grammar" in page.html
    endpoint.say(days(-10)).say(days(3))
    page.click("Ask endpoint")
    assert "written by endpoint:scripted" in page.html
    assert "the grammar agrees" in page.html
    assert 'data-step="1">10 days ago</mark>' in page.html
    page.set("date_input", "reference_day", date(2025, 1, 11))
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
    assert "written by endpoint:scripted" in page.click("Ask endpoint").html


def test_the_servers_key_never_goes_to_a_typed_address(session, endpoint, new_server):
    typed = new_server().say(days(1)).say(days(-1))
    page = session().set("text_input", "endpoint-Address", typed.url).ask("tomorrow")
    page.set("text_input", "endpoint-Key", TYPED_KEY).ask("yesterday")
    assert SERVER_KEY not in str(typed.headers)
    assert typed.headers[1]["authorization"] == f"Bearer {TYPED_KEY}"
    assert set(page.app.query_params) == {"q", "ref"}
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


def test_another_date_in_the_text_brings_its_own_words_and_program(session):
    page = session(q="tomorrow or 4 July 2031", ref="2024-12-18")
    (readings,) = (group for group in page.app.pills if group.label == "Readings")
    readings.set_value(1)
    assert "Friday 4 July 2031" in page.run().html
    assert '<span class="tles-ignored">tomorrow or </span>' in page.html
    assert "2031-07-04" in page.app.code[0].value


class Unsure:
    name = "local"

    def translate(self, text, conventions):
        return Translation("local", None, "Too unsure.", draft=days(2), confidence=0.4)


def test_a_withheld_draft_is_offered_but_never_the_answer(session, monkeypatch):
    model = Unsure()
    monkeypatch.setattr(local, "is_installed", lambda: True)
    monkeypatch.setattr(local, "local_translator", lambda: model)
    page = session(q="blorp", ref="2024-12-18")
    assert "Not understood" in page.html
    assert "a withheld draft, not run" in page.html
    (switch,) = (group for group in page.app.segmented_control if group.label == "Written by")
    switch.set_value("withheld draft")
    assert "Friday 20 December 2024" in page.run().html


def test_a_failed_download_says_why(session, monkeypatch):
    def offline(progress):
        progress("Downloading", 0.1)
        raise local.LocalModelError("The hub cannot be reached.")

    monkeypatch.setattr(local, "unavailable_reason", lambda: None)
    monkeypatch.setattr(local, "install", offline)
    page = session().click("Get the local model (271 MB)")
    assert "The hub cannot be reached." in page.html
    assert "Saturday 24 April 2021" in page.html


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_today_follows_the_time_zone(session, zone):
    before = datetime.now(ZoneInfo(zone)).date()
    page = session(timezone=zone).click("Today")
    after = datetime.now(ZoneInfo(zone)).date()
    assert page.app.date_input(key="reference_day").value in (before, after)


@pytest.mark.parametrize("name", ["playground", "ambiguity"])
@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ({"q": "today", "ref": "2024-02-30"}, "must be a real date"),
        ({"q": "today", "ref": "0001-01-01"}, "starts at 1000-01-01"),
        ({"prefer": "sideways"}, "must be one of current"),
        ({"profile": "nobody"}, "no profile"),
        ({"q": "x" * (MAX_TEXT_CHARS + 1)}, "the limit is 10,000"),
        ({"q": "tomorrow", "ref": "9999-12-31"}, "outside the years"),
        ({"q": ""}, "names no date"),
    ],
)
def test_a_bad_link_names_its_cause(session, name, link, cause):
    assert cause in session(name, **link).html


def test_a_link_can_undo_part_of_its_profile(session):
    save_profile("Acme", Conventions(fiscal_start_month=4, prefer="past"))
    page = session(q="on Friday", ref="2024-12-18", profile="Acme")
    assert "Friday 13 December 2024" in page.html
    page.set("selectbox", "sidebar-prefer", "current")
    page = session("ambiguity", **page.app.query_params).set("text_input", "days-off", "2025-01-02")
    assert session(**page.app.query_params).memory["conventions"] == Conventions(
        fiscal_start_month=4, company_holidays=["2025-01-02"]
    )


def test_a_profile_is_replaced_only_on_request(session):
    save_profile("Acme", Conventions(prefer="past"))
    page = session("ambiguity", q="the last 5 days")
    page.set("text_input", "days-off", "2024-12-24, 2024-12-31")
    page.set("text_input", "term-words", "close week").click("Add the term")
    page.set("text_input", "profile-name", "Acme").click("Save profile")
    assert load_profile("Acme") == Conventions(prefer="past")
    page.click("Replace it")
    assert load_profile("Acme") == Conventions(
        company_holidays=["2024-12-24", "2024-12-31"],
        terms={"close week": {"steps": [{"op": "window", "n": -5, "unit": "day"}]}},
    )


def test_sampling_shows_the_spread(session, endpoint):
    for n in (3, -3, -3, 3, -3, -3):
        endpoint.say(days(n))
    page = session("ambiguity").ask("3 days ago")
    assert "first part at step 1" in page.html
    page.click("Sample the model")
    assert "●●●●○ 4</td><td>2024-12-15" in page.html
    assert "●○○○○ 1</td><td>2024-12-21" in page.html
    assert [body["temperature"] for body in endpoint.bodies] == [0] + [0.8] * 5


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
