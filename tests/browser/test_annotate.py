import json
import re
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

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
    page.get_by_role("radio", name="Add").click()
    page.get_by_role("textbox", name="Said on").fill("18 Dec 2024")
    page.get_by_label("Phrases", exact=True).focus()
    page.keyboard.insert_text("\n".join(texts))
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")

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
    # With no wait between the taps.
    for number in (10, 12):
        page.get_by_role("button", name=f"{number} December 2024").click()
    expect(page.locator('.tles-days [aria-pressed="true"]')).to_have_text(["10", "11", "12"])
    headline(page).to_have_text("2024-12-10 to 2024-12-12")
    expect(page.get_by_role("textbox", name="End", exact=True)).to_have_value("2024-12-12")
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
    expect(page.get_by_role("button", name="Add this file")).to_be_enabled()
    page.reload()
    expect(page.get_by_text("Chosen earlier: phrases.csv")).to_be_visible()
    page.get_by_role("button", name="Add this file").click()
    expect(page.get_by_role("row", name=re.compile("3 Reference: 'someday'"))).to_be_visible()
    assert [item.phrase.reference for item in saved().values()] == ["2024-12-18"]


def test_a_newcomer_is_asked_their_name_and_reviews_a_bundled_entry(saved, open_page, settle):
    page = open_page("/annotate")
    page.get_by_role("textbox", name="Name", exact=True).fill("Zoë")
    page.keyboard.press("Enter")
    expect(page.get_by_text("corpus (model)")).to_be_visible()
    text = page.locator(".tles-words").inner_text()
    page.get_by_role("link", name="Batch").click()
    expect(page.get_by_role("heading", name="Batch")).to_be_visible()
    page.reload()
    page.get_by_role("link", name="Annotate").click()
    expect(page.locator(".tles-words")).to_have_text(text)
    settle(page)
    page.keyboard.press("a")
    expect(page.get_by_text(re.compile(r"^1 of 2,\d+ done"))).to_be_visible()
    assert [(t, i.standing[0].annotator) for t, i in saved().items()] == [(text, "Zoë")]
    assert "Zo" not in page.url

    page.get_by_role("radio", name="Progress").click()
    expect(page).to_have_url(re.compile("view=progress"))
    page.go_back()
    expect(page.locator(".tles-words")).to_be_visible()


def test_typed_times_and_unsaved_work_survive_a_reload_a_skip_and_a_new_day(
    add, saved, open_page, settle, press
):
    add("the night shift", "today")
    page = open_page("/annotate?annotator=ana")
    page.get_by_text("Pick dates", exact=True).click()
    page.get_by_role("textbox", name="Start", exact=True).click()
    for typed in ("2024-12-21", "2024-12-22", "23:00", "3:00"):
        # The page follows each field while the next one is being typed in.
        page.keyboard.press("Control+a")
        page.keyboard.type(typed, delay=40)
        page.keyboard.press("Tab")
    shift = "2024-12-21 23:00 to 2024-12-22 03:00"
    headline(page).to_have_text(shift)
    page.get_by_label("Tags").fill("rota")
    page.get_by_label("Note").fill("ask Bo")
    page.keyboard.press("Enter")
    page.get_by_text("Steps", exact=True).click()
    expect(page.get_by_role("textbox", name="Start time")).to_have_count(0)

    page.reload()
    headline(page).to_have_text(shift)
    press(page, "the night shift", "s")
    expect(page.locator(".tles-words")).to_have_text("today")
    page.get_by_role("button", name="More").click()
    page.get_by_role("textbox", name="Said on").fill("1999-12-31")
    page.keyboard.press("Enter")
    headline(page).to_have_text("Friday 31 December 1999")
    page.get_by_role("button", name="Delete this phrase").click()
    headline(page).to_have_text(shift)
    # Until the run ends, the deleted phrase's fields are still on the page.
    settle(page)
    expect(page.get_by_label("Note")).to_have_value("ask Bo")
    page.get_by_role("button", name="Accept").click()
    expect(page.get_by_text("1 of 1 done")).to_be_visible()
    (item,) = saved().values()
    assert (item.label.meaning, item.tags, item.note) == (shift, ("rota",), "ask Bo")


def test_said_on_is_the_browsers_day_or_any_real_one_and_stays(saved, open_page, settle):
    # At any hour, one of these is on another day than the server.
    zones = [ZoneInfo(name) for name in ("Pacific/Kiritimati", "Pacific/Pago_Pago")]
    zone = next(zone for zone in zones if datetime.now(zone).date() != date.today())
    page = open_page("/annotate?annotator=ana&view=add", timezone_id=zone.key)

    def paste(text):
        page.get_by_label("Phrases", exact=True).fill(text)
        page.get_by_role("button", name="Add these phrases").click()

    before = datetime.now(zone).date().isoformat()
    paste("first")
    expect(page.locator(".tles-words")).to_have_text("first")
    assert saved()["first"].phrase.reference in (before, datetime.now(zone).date().isoformat())
    page.get_by_role("radio", name="Add").click()
    said_on = page.get_by_role("textbox", name="Said on")
    said_on.fill("1987-02-30")
    paste("second")
    expect(page.get_by_text("Nothing was added")).to_be_visible()
    said_on.fill("1987-02-28")
    paste("second")
    expect(page.get_by_text("0 of 2 done")).to_be_visible()
    assert saved()["second"].phrase.reference == "1987-02-28"
    page.get_by_role("radio", name="Add").click()
    expect(said_on).to_have_value("1987-02-28")
    expect(page.get_by_label("Phrases", exact=True)).to_have_value("")
