from playwright.sync_api import expect

from tles import Conventions
from tles.profiles import load_profile


def test_a_wrong_date_is_traced_to_its_convention_and_saved(open_page, start_app, settle):
    # A server of its own makes this a cold deep link, and keeps the profile from other tests.
    server = start_app()
    page = open_page("/ambiguity?q=Ship+it+next+Friday&ref=2024-12-18", server=server)
    readings = page.locator(".st-key-card-readings")
    expect(readings).to_contain_text("Used “next Friday”. Ignored “Ship it”.")
    expect(readings.get_by_role("listitem")).to_contain_text(
        ["Friday 20 December 2024 preferred", "Friday 27 December 2024"]
    )
    expect(page.locator(".st-key-card-what-if")).to_contain_text("adjacent_week → 2024-12-27")
    expect(page.locator(".st-key-card-tools")).to_contain_text("flips on 52 days (Fridays)")

    expected = page.locator(".st-key-card-expected")
    expected.get_by_role("spinbutton").first.click()
    page.keyboard.type("20241227")
    page.keyboard.press("Tab")
    readings.get_by_role("heading").click()
    expect(expected).to_contain_text("next_weekday = adjacent_week gives 2024-12-27")
    expected.get_by_role("button", name="Apply").click()
    expect(expected).to_contain_text("That is the present answer")

    page.get_by_role("tab", name="Save a profile").click()
    settle(page)
    page.get_by_role("textbox", name="Profile name").fill("Acme")
    page.get_by_role("button", name="Save profile").click()
    expect(page.get_by_text("Saved the profile “Acme”")).to_be_visible()
    saved = load_profile(server.home / "profiles" / "Acme.toml")
    assert saved == Conventions(next_weekday="adjacent_week")

    page.get_by_role("tab", name="Save the case").click()
    page.get_by_role("button", name="Save to corpus").click()
    expect(page.get_by_text("Saved to the corpus.")).to_be_visible()

    page.get_by_role("link", name="Playground").click()
    expect(page.locator(".tles-headline")).to_have_text("Friday 27 December 2024")
    page.wait_for_url("**/?q=Ship+it+next+Friday&ref=2024-12-18&profile=Acme&next_weekday=*")
