import json
import re
import socket
from pathlib import Path

from playwright.sync_api import expect

HOSTILE = "**Monday** <img src=x> ![a](http://127.0.0.1:9/a.png)"


def choose(page, name, option):
    page.get_by_role("combobox", name=name).click()
    page.keyboard.type(option)
    page.get_by_role("option", name=option, exact=True).click()


def open_tab(page, settle, name):
    page.get_by_role("tab", name=name).click()
    expect(page.get_by_role("tabpanel", name=name)).not_to_have_text("")
    settle(page)


def click_bar(page, chart, row):
    """Plotly picks the bar under the pointer, so it must hover first."""
    bar = page.locator(f'[class*="st-key-{chart}"] .barlayer .trace').first.locator(".point")
    bar.nth(row).hover(force=True)
    expect(page.locator(".hovertext")).to_be_visible()
    page.mouse.down()
    page.mouse.up()


def test_stored_runs_fill_the_page_and_its_report(open_page, settle, tmp_path):
    page = open_page("/benchmarks")
    expect(page.get_by_text(re.compile(r"TLES gets \d+% of date phrases right"))).to_be_visible()
    reported = page.locator('[class*="st-key-card-reported"]')
    expect(reported.locator(".barlayer .trace")).to_have_count(3)
    expect(reported.locator(".errorbar")).to_have_count(0)

    failures = page.locator(".st-key-failures")
    click_bar(page, "measured-headline-0", -1)
    expect(failures).to_contain_text("· metadate")
    open_tab(page, settle, "By language")
    click_bar(page, "language", 0)
    expect(failures).to_contain_text("· de")

    open_tab(page, settle, "Scores")
    choose(page, "Data set", "Outside sets")
    expect(page.get_by_text("Developed on these cases")).to_be_visible()
    expect(failures).to_contain_text("ids and verdicts only")
    for view, proof in {
        "By kind": "recognizers-en",
        "Speed": "Median time for one case",
        "Compare": "paired test",
        "Published": "Fatemi et al.",
    }.items():
        open_tab(page, settle, view)
        expect(page.get_by_role("tabpanel", name=view)).to_contain_text(proof)

    with page.expect_download() as download:
        page.get_by_role("button", name="Scores CSV").click()
    assert "corpus_grammar,TLES grammar" in Path(download.value.path()).read_text("utf-8")
    with page.expect_download() as download:
        page.get_by_role("button", name="Report").click()
    page.goto("about:blank")
    page.set_content(Path(download.value.path()).read_text("utf-8"))
    expect(page.locator(".errorbar").first).to_be_attached()
    expect(page.get_by_role("heading", name="Outside sets")).to_be_visible()


def test_a_run_from_an_upload_to_the_playground_and_the_queue(open_page, start_app, settle):
    server = start_app()
    page = open_page("/benchmarks", server=server)
    open_tab(page, settle, "New run")
    choose(page, "Data to run on", "A file of cases")
    rows = [
        {"text": text, "reference": "2024-03-13", "locale": "en-GB", "accept": [["2024-03-14"] * 2]}
        for text in ("tomorrow", HOSTILE)
    ]
    content = "\n".join(map(json.dumps, rows)).encode()
    page.locator("input[type=file]").set_input_files(
        {"name": "mine.jsonl", "mimeType": "application/jsonl", "buffer": content}
    )
    expect(page.get_by_text("mine.jsonl")).to_be_visible()
    settle(page)
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.get_by_text("Finished: 1 of 2 right")).to_be_visible()
    expect(page.locator(".tles-case > p")).to_have_text(HOSTILE)

    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Open in the playground").click()
    expect(opened.value.get_by_role("textbox", name="Phrase")).to_have_value(HOSTILE)
    assert "locale=en-GB" in opened.value.url and "ref=2024-03-13" in opened.value.url
    opened.value.close()

    page.get_by_role("button", name="Send to the annotation queue").click()
    page.get_by_role("link", name="Open the queue").click()
    expect(page.get_by_text("expected 2024-03-14")).to_be_visible()


def test_a_paid_run_is_quoted_first_and_can_be_cancelled(open_page, settle):
    page = open_page("/benchmarks")
    with socket.create_server(("127.0.0.1", 0)) as silent:
        open_tab(page, settle, "New run")
        page.get_by_text("Endpoint", exact=True).click()
        address = f"http://127.0.0.1:{silent.getsockname()[1]}/v1"
        for name, value in {"Address": address, "Model name": "slow"}.items():
            page.get_by_role("textbox", name=name).fill(value)
            page.keyboard.press("Enter")
            settle(page)
        choose(page, "System", "CoT")
        page.get_by_role("button", name="Estimate the cost").click()
        expect(page.get_by_text("prompt tokens")).to_be_visible()
        page.get_by_role("button", name="Start, and make").click()
        page.get_by_role("button", name="Cancel").click()
        expect(page.get_by_text("stopping after the calls in flight")).to_be_visible()
    expect(page.get_by_text("Cancelled.")).to_be_visible()
