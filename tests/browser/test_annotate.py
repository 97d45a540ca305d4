import json
import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tles.corpus.labels import Phrase
from tles.corpus.store import Store

SAID_ON = date(2024, 12, 18)


@pytest.fixture
def store_path(app_server):
    """The shared server's store, which is empty before and after each test."""

    def empty():
        for file in app_server.home.glob("annotations.sqlite3*"):
            file.unlink(missing_ok=True)

    empty()
    yield app_server.home / "annotations.sqlite3"
    empty()


@pytest.fixture
def saved(store_path):
    def items_by_text():
        with Store(store_path) as store:
            return {item.phrase.text: item for item in store.items()}

    return items_by_text


@pytest.fixture
def add(store_path):
    def add_phrases(*texts):
        with Store(store_path) as store:
            store.add(Phrase(text=text, reference=SAID_ON.isoformat()) for text in texts)

    return add_phrases


@pytest.fixture
def press(settle):
    def press_on(page, text, key):
        """Press a key once the page shows that phrase."""
        expect(page.locator(".tles-words")).to_have_text(text)
        settle(page)
        page.keyboard.press(key)

    return press_on


def headline(page):
    return expect(page.locator(".tles-headline"))


def day(offset):
    return (SAID_ON + timedelta(offset)).isoformat()


def test_importing_annotating_and_exporting_30_phrases(saved, open_page, settle, press):
    offsets = {f"{days} days ago": -days for days in range(2, 28)}
    markup = "<b>no</b> ![date](http://127.0.0.1:1/x.png) *here*"
    texts = [*offsets, "Monday", markup, "=cmd|calc", "30 February 2025"]
    page = open_page("/annotate?annotator=ana")
    page.keyboard.press("p")
    page.get_by_role("spinbutton").first.focus()
    page.keyboard.type("20241218")
    page.get_by_label("Phrases", exact=True).focus()
    page.keyboard.insert_text("\n".join(texts))
    page.keyboard.press("Control+Enter")

    press(page, texts[0], "s")
    press(page, texts[1], "x")
    press(page, texts[2], "u")
    for text in texts[1:26]:
        press(page, text, "a")
    press(page, "Monday", "2")
    headline(page).to_have_text("Monday 23 December 2024")
    press(page, "Monday", "Shift+1")
    expect(page.get_by_text("also Monday 16 December 2024")).to_be_visible()
    for text, key in zip([*texts[26:], texts[0]], "anxia", strict=True):
        press(page, text, key)
    expect(page.get_by_text("30 of 30 done")).to_be_visible()
    settle(page)
    page.keyboard.press("e")
    expect(page.get_by_text("annotations.jsonl")).to_be_visible()
    settle(page)
    with page.expect_download() as download:
        page.keyboard.press("1")

    lines = download.value.path().read_text(encoding="utf-8").splitlines()
    rows = {row["text"]: row for row in map(json.loads, lines)}
    assert list(rows) == list(saved()) == texts
    for text, offset in offsets.items():
        assert (rows[text]["accept"], rows[text]["labelled_by"]) == ([[day(offset)] * 2], "person")
    assert rows["Monday"]["accept"] == [[day(5)] * 2, [day(-2)] * 2]
    assert [rows[text].get("status") for text in texts[27:]] == ["no_date", None, "impossible"]
    assert rows["=cmd|calc"]["state"] == "rejected"
    assert [event["action"] for event in rows[texts[1]]["history"]] == ["reject", "undo", "accept"]


def test_two_annotators_at_once_and_a_reload(add, saved, open_page, press):
    add("today", "tomorrow", "yesterday", "in 2 days")
    ana = open_page("/annotate?annotator=ana")
    bo = open_page("/annotate?annotator=bo")
    press(ana, "today", "a")
    expect(ana.locator(".tles-words")).to_have_text("yesterday")
    press(bo, "tomorrow", "a")
    expect(bo.locator(".tles-words")).to_have_text("in 2 days")

    ana.reload()
    expect(ana.get_by_text("2 of 4 done")).to_be_visible()
    press(ana, "yesterday", "u")
    press(ana, "today", "a")
    expect(ana.locator(".tles-words")).to_have_text("yesterday")

    bo.get_by_role("button", name="Second opinion").click()
    expect(bo.locator(".tles-words")).to_have_text("today")
    expect(bo.get_by_text("ana (person)")).to_have_count(0)
    press(bo, "today", "n")
    bo.get_by_role("button", name="Annotators disagree 1").click()
    bo.get_by_role("button", name="Use").first.click()
    headline(bo).to_have_text("Wednesday 18 December 2024")
    press(bo, "today", "a")
    expect(bo.get_by_text("Nothing is left")).to_be_visible()
    bo.get_by_text("Progress", exact=True).click()
    expect(bo.get_by_role("row", name="ana and bo 1 0%")).to_be_visible()

    items = saved()
    history = [f"{event.annotator} {event.action}" for event in items["today"].history]
    assert history == ["ana accept", "ana undo", "ana accept", "bo accept", "bo accept"]
    assert [items[text].label.meaning for text in ("today", "tomorrow")] == [day(0), day(1)]


def test_correcting_in_the_builder_as_json_and_on_the_calendar(
    add, saved, open_page, settle, press
):
    add("in 3 days", "in 4 days", "in 5 days")
    page = open_page("/annotate?annotator=ana")
    page.get_by_text("Builder", exact=True).click()
    page.get_by_label("n", exact=True).fill("many")
    expect(page.get_by_text(re.compile(r"Step 1 \(shift\): n: .*integer"))).to_be_visible()
    page.get_by_label("n", exact=True).fill("30")
    headline(page).to_have_text("Friday 17 January 2025")
    page.get_by_label("Tags").fill("odd, slang")
    page.get_by_label("Note").fill("on purpose")
    page.get_by_role("button", name="Accept").click()

    expect(page.locator(".tles-words")).to_have_text("in 4 days")
    page.get_by_text("JSON", exact=True).click()
    page.get_by_label("TLES JSON").fill('{"steps": [')
    expect(page.get_by_text("not valid JSON")).to_be_visible()
    expect(page.get_by_role("button", name="Accept")).to_be_disabled()
    page.get_by_label("TLES JSON").fill('{"steps": [{"op": "period", "unit": "month"}]}')
    expect(page.get_by_text("2024-12-01 to 2024-12-31")).to_be_visible()
    page.get_by_role("button", name="Accept").click()

    expect(page.locator(".tles-words")).to_have_text("in 5 days")
    page.get_by_text("Pick dates", exact=True).click()
    expect(page.get_by_role("button", name="Later")).to_be_visible()
    for number, shown in ((10, "2024-12-10"), (12, "2024-12-10 to 2024-12-12")):
        settle(page)
        cell = page.locator(".scatterlayer .trace").last.locator(".point").nth(number - 1)
        cell.hover(force=True)
        expect(page.locator(".hovertext")).to_contain_text(f"{number} December")
        cell.click(force=True)
        headline(page).to_have_text(shown)
    press(page, "in 5 days", "a")

    expect(page.get_by_text("3 of 3 done")).to_be_visible()
    built, typed, picked = saved().values()
    assert (built.label.meaning, built.tags, built.note) == (
        day(30),
        ("odd", "slang"),
        "on purpose",
    )
    assert typed.label.program == {"steps": [{"op": "period", "unit": "month"}]}
    assert (picked.label.meaning, picked.label.program) == ("2024-12-10 to 2024-12-12", None)

    page.get_by_text("Search", exact=True).click()
    page.get_by_role("textbox", name="Search").fill("SLANG")
    expect(page.get_by_role("button", name="Edit")).to_have_count(1)
    page.get_by_role("button", name="Edit").click()
    expect(page).to_have_url(re.compile(f"item={built.id}"))
    page.reload()
    expect(page.get_by_label("Note")).to_have_value("on purpose")
    press(page, "in 3 days", "x")
    expect(page.get_by_text("Rejected “in 3 days”")).to_be_visible()
    assert saved()["in 3 days"].state == "rejected"


def test_an_upload_reports_its_bad_rows_and_keeps_the_rest(saved, open_page):
    page = open_page("/annotate?view=add")
    table = b"Text;Reference\ntomorrow;18.12.2024\nsoon;someday\n"
    file = {"name": "phrases.csv", "mimeType": "text/csv", "buffer": table}
    page.locator("input[type=file]").set_input_files(file)
    page.get_by_role("button", name="Add this file").click()
    expect(page.get_by_role("row", name=re.compile("3 Reference: 'someday'"))).to_be_visible()
    assert [item.phrase.reference for item in saved().values()] == ["2024-12-18"]
