"""Whole jobs, done from page to page as a newcomer would. Annotating is in test_annotate.py."""

import json

from click.testing import CliRunner
from playwright.sync_api import expect

from benchmarks.live_app import PAGES
from tests.llm.conftest import new_server  # noqa: F401
from tles import Conventions
from tles.cli import app
from tles.profiles import load_profile

MARKUP = "<u>a</u> ~~b~~ ![](c.png) [d](e) $f$"
RENDERED = 'u, del, img[src$="c.png"], a[href="e"], .katex'
# Cards that stick out of the window, or whose content sticks out of them.
CLIPPED = """() => [...document.querySelectorAll('[class*="st-key-card-"], [data-testid=stMain]')]
  .filter(card => card.getBoundingClientRect().right > innerWidth + 1
    || card.scrollWidth > card.clientWidth + 1)
  .map(card => card.className)"""


def card(page, name):
    return page.locator(f".st-key-card-{name}")


def headline(page):
    return expect(page.locator(".tles-headline"))


def enter(page, label, text):
    page.get_by_role("textbox", name=label, exact=True).fill(text)
    page.keyboard.press("Enter")


def go_to(page, title):
    page.get_by_role("link", name=title, exact=True).click()
    expect(page.get_by_role("heading", name=title, level=1)).to_be_visible()


def test_the_five_minute_demo(open_page, start_app, settle):
    page = open_page(server=start_app())
    headline(page).to_have_text("Saturday 24 April 2021")
    examples = page.locator(".st-key-examples")
    for kind, answer in {
        "Trap": "No such date or time",
        "Add or subtract": "15 AD",
        "Time zone": "Monday 10 March 2025 at 08:20",
    }.items():
        examples.get_by_text(kind, exact=True).click()
        headline(page).to_contain_text(answer)
        settle(page)
    # The editor is a textarea over a coloured copy. Both must wrap a long step at the same places.
    editor = page.get_by_role("textbox", name="TLES JSON")
    assert editor.evaluate("field => field.scrollHeight <= field.clientHeight + 1")

    # Someone in the room tries their own words.
    enter(page, "Phrase", "in 476 days")
    headline(page).to_have_text("Wednesday 8 April 2026")
    settle(page)
    enter(page, "Phrase", "Ship it next Friday")
    headline(page).to_have_text("Friday 20 December 2024")
    settle(page)
    page.get_by_role("button", name="Add to corpus").click()
    expect(page.get_by_text("Added.")).to_be_visible()
    page.get_by_role("link", name="Compare them").click()
    expect(card(page, "readings")).to_contain_text("Used “next Friday”. Ignored “Ship it”.")
    expect(card(page, "readings").get_by_role("listitem")).to_contain_text(
        ["Friday 20 December 2024 preferred", "Friday 27 December 2024"]
    )
    expect(card(page, "tools")).to_contain_text("Flips on 52 Fridays")
    card(page, "what-if").get_by_role("button", name="Apply").click()
    expect(card(page, "readings")).to_contain_text("Friday 27 December 2024 preferred")

    for title, proof in {
        "Batch": "Download 7 rows",
        "Annotate": "Ship it next Friday",
        "Benchmarks": "other libraries",
        "Playground": "Friday 27 December 2024",
    }.items():
        go_to(page, title)
        if title == "Annotate":
            enter(page, "Name", "Ana")
        expect(page.get_by_test_id("stMain")).to_contain_text(proof)
        settle(page)
        assert not page.evaluate(CLIPPED)


def test_a_wrong_date_is_traced_to_its_convention_and_saved(
    open_page, start_app, settle, monkeypatch
):
    # A customer whose year starts in August has sent a link. It is this server's first request.
    server = start_app()
    page = open_page("/ambiguity?q=sales+last+quarter&ref=2024-11-19", server=server)
    expect(card(page, "readings")).to_contain_text("2024-07-01 to 2024-09-30")
    expected = card(page, "expected")
    enter(page, "This date", "2024-10-31")
    expect(expected).to_contain_text("fiscal_start_month = 2, 5, 8 or 11 gives 2024-08-01 to")
    settle(page)
    expected.get_by_role("button", name="Apply").click()
    page.get_by_role("menuitem", name="fiscal_start_month = 8").click()
    expect(expected).to_contain_text("That is the present answer")

    page.get_by_role("tab", name="Save a profile").click()
    settle(page)
    page.get_by_role("textbox", name="Profile name").fill("Acme")
    page.get_by_role("button", name="Save profile").click()
    expect(page.get_by_text("Saved the profile “Acme”")).to_be_visible()
    page.get_by_role("tab", name="Save the case").click()
    page.get_by_role("textbox", name="Your name").fill("Ana")
    page.get_by_role("button", name="Save to corpus").click()
    page.get_by_role("link", name="Open it to annotate").click()
    expect(card(page, "others")).to_contain_text("2024-08-01 to 2024-10-31")
    go_to(page, "Playground")
    headline(page).to_contain_text("Thursday 1 August 2024 to Thursday 31 October 2024")
    page.wait_for_url("**/?q=sales+last+quarter&ref=2024-11-19&profile=Acme&fiscal_start_month=8")

    monkeypatch.setenv("TLES_HOME", str(server.home))
    assert load_profile("Acme") == Conventions(fiscal_start_month=8)
    command = ["resolve", "FY25", "--profile", "Acme", "--reference", "2024-11-19", "--json"]
    assert json.loads(CliRunner().invoke(app, command).stdout)["start"] == "2024-08-01"


def test_every_page_is_reached_and_fits_on_a_phone(open_page, settle):
    # On a phone, and only there, the menu closes when a page is chosen.
    phone = {"user_agent": "Mozilla/5.0 (Linux; Android 14; Pixel 7) Mobile", "size": (390, 800)}
    page = open_page("/batch", color_scheme="dark", **phone)
    for name in PAGES:
        page.get_by_test_id("stExpandSidebarButton").click()
        go_to(page, name.title())
        settle(page)
        assert not page.evaluate(CLIPPED)


def test_markup_from_people_files_and_models_stays_text(open_page, start_app, settle, new_server):  # noqa: F811
    def shows_text(place):
        expect(place).to_contain_text("~~b~~")
        settle(page)
        expect(page.locator(RENDERED)).to_have_count(0)

    steps = [
        {"op": "year", "year": 2001, "label": MARKUP},
        {"op": "year", "year": 2005, "label": "other"},
        {"op": "pick", "keep": "first"},
    ]
    model = new_server().say({"steps": steps}).say(None, refusal=MARKUP)
    server = start_app(TLES_MODEL=MARKUP, OPENAI_BASE_URL=model.url, TLES_VERIFY="false")
    page = open_page("/?q=", server=server)
    enter(page, "Phrase", f"Which is first, {MARKUP} in 2001 or the other in 2005?")
    page.get_by_text("Prompt and attempts").click()
    for place in (page.locator(".tles-headline"), card(page, "steps"), card(page, "picture")):
        shows_text(place)
    page.get_by_role("button", name="Add to corpus").click()
    expect(page.get_by_text("Added.")).to_be_visible()

    go_to(page, "Ambiguity")
    page.get_by_role("tab", name="Save the case").click()
    shows_text(page.get_by_role("tabpanel", name="Save the case"))
    page.get_by_role("tab", name="Save a profile").click()
    enter(page, "A term of the customer's own", MARKUP)
    enter(page, "Company holidays", "~~b~~")
    shows_text(card(page, "tools").get_by_role("alert"))
    enter(page, "Phrase", f"tomorrow {MARKUP}")
    shows_text(page.get_by_role("alert").filter(has_text="The model gave no program"))

    go_to(page, "Batch")
    table = f"text,{MARKUP}\ntomorrow,{MARKUP}\n".encode()
    file = {"name": "~~b~~ $f$.csv", "mimeType": "text/csv", "buffer": table}
    page.locator("input[type=file]").set_input_files(file)
    shows_text(card(page, "results"))

    go_to(page, "Annotate")
    enter(page, "Name", MARKUP)
    shows_text(card(page, "item"))
    shows_text(page.locator(".tles-progress"))
    for label in ("Tags", "Note"):
        enter(page, label, MARKUP)
    page.get_by_role("button", name="No date").click()
    expect(page.get_by_text("1 of 1 done")).to_be_visible()
    for view, name in {"Progress": "annotators", "Search": "found"}.items():
        page.get_by_text(view, exact=True).click()
        shows_text(card(page, name))
    page.get_by_role("button", name="Edit").click()
    shows_text(card(page, "others"))
