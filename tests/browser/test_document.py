"""The Document page. Expected dates are worked out from the calendar of 2025."""

import csv
import json
from xml.etree import ElementTree

from playwright.sync_api import expect

from benchmarks.live_app import Session
from tests.browser.test_jobs import CLIPPED, MARKUP, RENDERED, card, enter, go_to, headline
from tests.llm.conftest import new_server  # noqa: F401


def mark(page, words):
    return page.locator(".tles-document mark", has_text=words).first


def value(page, words):
    return lambda text: expect(mark(page, words)).to_have_attribute("data-value", text)


def press(page, name):
    page.get_by_role("button", name=name).click()


def downloaded(page, label):
    with page.expect_download() as download:
        press(page, label)
    return download.value.path().read_text(encoding="utf-8-sig")


def test_a_choice_moves_what_depends_on_it_and_is_kept_and_saved(open_page, settle):
    page = open_page("/document", size=(1366, 1100), timezone_id="America/Los_Angeles")
    value(page, "tomorrow")("2025-03-05")
    value(page, "18 April")("2025-04-01 to 2025-04-18")
    value(page, "31 April")("impossible")
    value(page, "three days later")("2025-03-17")
    page.get_by_text("B: 2025-03-21").click()
    value(page, "three days later")("2025-03-24")
    value(page, "the following Thursday")("2025-03-27")
    expect(card(page, "answer")).to_contain_text("moved 3 mentions")

    mark(page, "tomorrow").click()
    page.keyboard.press("ArrowRight")
    headline(page).to_have_text("Wednesday 12 March 2025")
    expect(card(page, "program")).to_contain_text('"anchor"')
    settle(page)
    page.get_by_role("combobox", name="Counts from").click()
    page.get_by_role("option", name="next Friday").click()
    headline(page).to_have_text("Friday 28 March 2025")

    go_to(page, "Batch")
    page.go_back()
    headline(page).to_have_text("Friday 28 March 2025")
    page.reload()
    headline(page).to_have_text("Friday 28 March 2025")
    settle(page)
    press(page, "Download")
    assert "a week later [2025-03-28]" in downloaded(page, "Text with its dates")
    assert json.loads(downloaded(page, "JSON lines").splitlines()[2])["value"] == "2025-03-24"
    rows = list(csv.DictReader(downloaded(page, "Table").splitlines()))
    assert (rows[2]["value"], rows[2]["counts_from"]) == ("2025-03-24", "next Friday")
    tags = list(ElementTree.fromstring(downloaded(page, "TimeML")).iter("TIMEX3"))
    assert tags[2].get("anchorTimeID") == tags[1].get("tid")
    page.keyboard.press("Escape")

    card(page, "timeline").locator(".bars .point").nth(3).click(force=True)
    headline(page).to_have_text("Thursday 27 March 2025")
    settle(page)
    press(page, "Undo 2 choices")
    headline(page).to_have_text("Thursday 20 March 2025")
    settle(page)
    press(page, "Add to corpus")
    page.get_by_role("button", name="Add", exact=True).click()
    page.get_by_role("link", name="Review it").click()
    expect(page.get_by_role("heading", name="Annotate", level=1)).to_be_visible()
    enter(page, "Name", "Reviewer")
    expect(card(page, "item")).to_contain_text("the doors open the following Thursday")
    expect(card(page, "item")).to_contain_text("20 March 2025")


def test_own_documents_stay_text_and_a_long_one_is_paged(open_page, settle):
    page = open_page("/document", size=(390, 900), timezone_id="Asia/Tokyo")
    enter(page, "Written on", "2025-06-02")
    settle(page)
    press(page, "Paste or upload")
    page.get_by_role("textbox", name="Or paste").fill(f"🙂 {MARKUP} We met yesterday at 3pm.")
    page.keyboard.press("Control+Enter")
    headline(page).to_contain_text("Sunday 1 June 2025 at 15:00")
    expect(card(page, "answer")).to_contain_text("UTC+09:00")
    expect(mark(page, "yesterday")).to_have_text("yesterday at 3pm")
    expect(card(page, "text")).to_contain_text(MARKUP)

    def upload(name, data):
        settle(page)
        file = {"name": name, "mimeType": "text/plain", "buffer": data}
        page.locator("input[type=file]").set_input_files(file)

    upload("notes.txt", "Café tomorrow".encode("cp1252"))
    expect(page.get_by_role("alert")).to_contain_text("notes.txt is not UTF-8 text")
    body = "I wrote to the printer yesterday.\n\n" * 1000 + "It is due on 30 February 2025."
    upload("<u>long.eml", f"From: Bo\nDate: Tue, 4 Mar 2025 10:00 +0000\n\n{body}".encode())
    expect(card(page, "timeline")).to_contain_text("mentions 1 to 16 of 1,002")
    value(page, "yesterday")("2025-03-03")
    settle(page)
    press(page, "Next refused")
    headline(page).to_have_text("No such date or time")
    page.reload()
    expect(card(page, "text")).to_contain_text("Page 6 of 6")
    headline(page).to_have_text("No such date or time")
    settle(page)
    assert not page.locator(RENDERED).count()
    assert not page.evaluate(CLIPPED)


def test_a_model_gets_only_refused_sentences_and_only_when_asked(start_app, new_server):  # noqa: F811
    model = new_server().say({"steps": [{"op": "date", "year": 2025, "month": "june", "day": 9}]})
    server = start_app(TLES_MODEL="scripted", OPENAI_BASE_URL=model.url, TLES_VERIFY="false")
    with Session(server, "document") as visitor:
        assert "2 refused" in visitor.html and not model.bodies
        visitor.click("Next refused").click("Next refused")
        assert "Not understood" in visitor.html
        assert "Monday 9 June 2025" in visitor.click("Ask the model about 1 sentence").html
        assert "1 refused" in visitor.type("Written on", "2025-01-01").html
    (sent,) = model.bodies
    assert "the regatta" in str(sent) and "Bergen" not in str(sent)
