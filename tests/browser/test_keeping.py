"""What a visitor gives the Playground and Ambiguity pages stays theirs, and stays."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.test_jobs import card, enter, go_to, headline


def field(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def test_work_outlives_page_changes_reloads_and_back(open_page, settle):
    page = open_page("/?q=next+Friday&ref=2024-12-18")
    page.get_by_text("Endpoint", exact=True).click()
    enter(page, "Address", "http://127.0.0.1:9/v1")
    settle(page)
    editor = field(page, "TLES JSON")
    editor.fill(editor.input_value().replace("friday", "thursday"))
    page.get_by_text("B: 2024-12-26").click()
    headline(page).to_have_text("Thursday 26 December 2024")
    page.get_by_role("link", name="Compare them").click()
    expect(card(page, "readings").get_by_role("listitem")).to_contain_text(
        ["Thursday 19 December 2024 preferred", "Thursday 26 December 2024 chosen"]
    )
    enter(page, "This date", "26 Dec 2024")
    expect(card(page, "expected")).to_contain_text("Reading B gives 2024-12-26")

    page.reload()
    expect(card(page, "expected")).to_contain_text("Reading B gives 2024-12-26")
    expect(field(page, "Address")).to_have_value("http://127.0.0.1:9/v1")
    go_to(page, "Playground")
    headline(page).to_have_text("Thursday 26 December 2024")
    expect(card(page, "program")).to_contain_text("edited by you")
    page.wait_for_url("**reading=2024-12-26")
    link = page.url

    enter(page, "Phrase", "yesterday")
    headline(page).to_have_text("Tuesday 17 December 2024")
    settle(page)
    page.go_back()
    headline(page).to_have_text("Thursday 26 December 2024")

    # Another visitor gets the answer from the link, and nothing else.
    other = open_page(f"/ambiguity?{urlsplit(link).query}")
    expect(card(other, "readings")).to_contain_text("Thursday 26 December 2024 chosen")
    expect(field(other, "This date")).to_have_value("")
    expect(field(other, "Address")).to_have_count(0)


def test_dates_and_times_are_read_as_typed_in_the_browsers_zone(open_page, settle):
    page = open_page("/?q=tomorrow&ref=2024-12-18", timezone_id="America/Los_Angeles")
    enter(page, "Reference date", "2025-02-30")
    expect(page.get_by_text("February 2025 has 28 days")).to_be_visible()
    headline(page).to_have_count(0)
    enter(page, "Reference date", "2025-03-12")
    headline(page).to_have_text("Thursday 13 March 2025")
    settle(page)
    enter(page, "Time", "08:08")
    enter(page, "Phrase", "what time is it in Tokyo")
    # Los Angeles is on summer time, 16 hours behind.
    headline(page).to_contain_text("Thursday 13 March 2025 at 00:08")
    page.wait_for_url("**Tokyo*timezone=America*")

    reader = open_page(f"/?{urlsplit(page.url).query}", timezone_id="Europe/Berlin")
    headline(reader).to_contain_text("Thursday 13 March 2025 at 00:08")
