import os
from urllib.parse import quote, urlsplit

import pytest
from icalendar import Calendar
from playwright.sync_api import expect

from tles.corpus.labels import Phrase
from tles.corpus.store import Store

CARDS = ("answer", "program", "steps", "picture")


def card(page, name):
    return page.locator(f".st-key-card-{name}")


def headline(page):
    return page.locator(".tles-headline")


def ask(page, text):
    page.get_by_role("textbox", name="Phrase").fill(text)
    page.keyboard.press("Enter")


def test_words_json_steps_and_calendar_stay_in_step(open_page, settle):
    page = open_page()
    editor = page.get_by_role("textbox", name="TLES JSON")
    expect(headline(page)).to_have_text("Saturday 24 April 2021")
    expect(card(page, "answer")).to_contain_text("2021-04-24")
    expect(card(page, "program")).to_contain_text("written by the grammar")
    assert '{"op": "nth", "n": 3, "weekday": "wednesday"}' in editor.input_value()
    expect(card(page, "steps").get_by_role("listitem")).to_contain_text(
        ["2024-12-18 → Sat 2021-12-18", "2021-04-30", "→ Wed 2021-04-21", "→ Sat 2021-04-24"]
    )
    expect(card(page, "picture")).to_contain_text("April 2021")
    for name in CARDS:
        expect(card(page, name)).to_be_in_viewport(ratio=1)

    # Step 3 has one colour in the words, the JSON, the steps and the calendar.
    colour = "element => getComputedStyle(element).getPropertyValue('--step')"
    for place in (
        card(page, "answer").locator("mark", has_text="Wednesday"),
        card(page, "program").locator("mark", has_text="wednesday"),
        card(page, "steps").get_by_role("listitem").nth(2),
    ):
        assert place.evaluate(colour) == "#009E73"
    disc = card(page, "picture").locator(".scatterlayer .trace").last.locator("path.point").nth(3)
    expect(disc).to_have_css("fill", "rgb(0, 158, 115)")

    original = editor.input_value()
    editor.fill(original.replace('"n": 3, "unit"', '"n": 10, "unit"'))
    expect(headline(page)).to_have_text("Saturday 1 May 2021")
    expect(card(page, "program")).to_contain_text("edited by you")
    editor.fill(original.replace("april", "avril"))
    expect(card(page, "answer")).to_contain_text("Step 2 (month)")
    page.get_by_role("button", name="Undo my edit").click()
    expect(editor).to_have_value(original)
    expect(headline(page)).to_have_text("Saturday 24 April 2021")

    ask(page, "last month")
    expect(headline(page)).to_contain_text("Saturday 30 November 2024 (30 days)")
    page.get_by_role("tab", name="Paper's form").click()
    expect(card(page, "program").locator("code")).to_contain_text('"START_OR_END": "START"')
    page.get_by_text("B: 2024-11-19 to 2024-12-18").click()
    expect(headline(page)).to_contain_text("Tuesday 19 November 2024")

    examples = page.locator(".st-key-examples")
    examples.get_by_text("Fiscal", exact=True).click()
    expect(page.get_by_role("textbox", name="Phrase")).to_have_value("last quarter")
    settle(page)
    examples.get_by_text("Fiscal", exact=True).click()
    expect(headline(page)).to_contain_text("Tuesday 1 October 2024 to Tuesday 30 September 2025")
    examples.get_by_text("Schedule", exact=True).click()
    expect(card(page, "picture")).to_contain_text("Chen is free")
    expect(card(page, "program")).to_contain_text("stored example")
    assert "fiscal_start_month" not in page.url


def test_a_link_restores_the_question_on_a_phone(open_page, app_server):
    text = "<img src=x> ![a](b) **sales** for last quarter"
    page = open_page(f"/playground?q={quote(text)}&ref=2024-11-19&fiscal_start_month=2")
    page.get_by_role("button", name="Add to corpus").click()
    expect(page.get_by_text("Added.")).to_be_visible()
    with Store(app_server.home / "annotations.sqlite3") as store:
        assert not store.add(
            [Phrase(text=text, reference="2024-11-19", options={"fiscal_start_month": 2})]
        ).new
    page.get_by_role("button", name="Copy as").click()
    page.get_by_role("tab", name="Link").click()
    link = page.get_by_role("tabpanel", name="Link").locator("code").inner_text()

    phone = open_page(f"/?{urlsplit(link).query}", size=(390, 800), color_scheme="dark")
    expect(headline(phone)).to_contain_text("Thursday 1 August 2024 to Thursday 31 October 2024")
    expect(phone.locator(".tles-words")).to_have_text(text)
    for name in CARDS:
        box = card(phone, name).bounding_box()
        assert 0 <= box["x"] < box["x"] + box["width"] <= 390


def test_a_meeting_is_booked_with_the_keyboard_alone(open_page, settle):
    def press(name):
        button = page.get_by_role("button", name=name).locator("visible=true")
        for _ in range(20):
            page.keyboard.press("Tab")
            if button.evaluate("button => button === document.activeElement"):
                return page.keyboard.press("Enter")
        pytest.fail(f"Tab does not reach {name}")

    page = open_page("/?q=&ref=2024-12-18", timezone_id="Europe/Berlin")
    phrase = page.get_by_role("textbox", name="Phrase")
    expect(phrase).to_be_focused()
    page.keyboard.insert_text("tomorrow 2-4pm")
    page.keyboard.press("Enter")
    expect(headline(page)).to_have_text("Thursday 19 December 2024 at 14:00 to 16:00")
    settle(page)
    press("Follow up")
    expect(phrase).to_have_value("")
    expect(phrase).to_be_focused()
    page.keyboard.insert_text("push it back a week")
    page.keyboard.press("Enter")
    expect(headline(page)).to_have_text("Thursday 26 December 2024 at 14:00 to 16:00")
    settle(page)
    with page.expect_download() as download:
        press(".ics")
    (event,) = Calendar.from_ical(download.value.path().read_bytes()).events
    assert (event.start.isoformat(), event.end.hour) == ("2024-12-26T14:00:00+01:00", 16)


def test_a_real_model_writes_the_json(open_page, start_app):
    if not (url := os.environ.get("TLES_TEST_LLAMA_URL")):
        pytest.skip("TLES_TEST_LLAMA_URL names no llama-server")
    # Reading the first prompt takes a busy processor longer than the default time-out.
    page = open_page(server=start_app(TLES_TIMEOUT="150"))
    page.get_by_text("Endpoint", exact=True).click()
    for name, value in (("Address", url), ("Model name", "smol")):
        page.get_by_role("textbox", name=name).fill(value)
        page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Ask endpoint")).to_be_visible()
    ask(page, "10 days ago")
    expect(card(page, "program")).to_contain_text("written by endpoint:smol", timeout=150_000)
    assert '"op"' in page.get_by_role("textbox", name="TLES JSON").input_value()
    page.get_by_text("Prompt and attempts").click()
    expect(page.get_by_role("heading", name="Attempt 1")).to_be_visible()
    assert url not in page.url
