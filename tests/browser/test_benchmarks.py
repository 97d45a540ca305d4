import json
import re
from pathlib import Path
from threading import Event
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.bench.conftest import model  # noqa: F401

HOSTILE = "**Monday** <img src=x> ![a](http://127.0.0.1:9/a.png)"


def choose(page, name, option):
    page.get_by_role("combobox", name=name).click()
    page.keyboard.type(option)
    page.get_by_role("option", name=option, exact=True).click()


def open_tab(page, settle, name):
    page.get_by_role("tab", name=name).click()
    expect(page.get_by_role("tabpanel", name=name)).not_to_have_text("")
    settle(page)


def upload(page, settle, texts, day):
    rows = [
        {"text": text, "reference": "2024-03-13", "locale": "en-GB", "accept": [[day, day]]}
        for text in texts
    ]
    content = "\n".join(map(json.dumps, rows)).encode()
    page.locator("input[type=file]").set_input_files(
        {"name": "mine.jsonl", "mimeType": "application/jsonl", "buffer": content}
    )
    expect(page.get_by_role("button", name=re.compile("^Start$|^Estimate"))).to_be_visible()
    settle(page)


def test_stored_runs_fill_the_page_and_its_report(open_page, settle):
    page = open_page("/benchmarks")
    overview = page.locator(".st-key-card-overview")
    expect(overview).to_contain_text(re.compile(r"TLES grammar gets \d+% right and \d+% wrong"))
    bar = overview.get_by_role("button", name="chrono-node, Times")
    bar.focus()
    box = overview.bounding_box()
    assert box["y"] + box["height"] <= 768 and page.get_by_text("capped").count() == 0

    page.keyboard.press("Enter")
    failures = page.get_by_role("tabpanel", name="By kind").locator(".st-key-failures")
    expect(failures).to_contain_text("· chrono-node")
    page.get_by_role("button", name="chrono-node, marked-slurp").click()
    expect(failures).to_contain_text("· marked-slurp")
    expect(failures).to_contain_text("ids and verdicts only")
    for view, proof in {
        "Speed": "Median time for one case",
        "Compare": "paired test",
        "The paper": "Etienne and Runavot, 2024",
    }.items():
        open_tab(page, settle, view)
        expect(page.get_by_role("tabpanel", name=view)).to_contain_text(proof)

    with page.expect_download() as download:
        page.get_by_role("button", name="Scores CSV").click()
    assert "times_grammar,TLES grammar,Times" in Path(download.value.path()).read_text("utf-8")
    with page.expect_download() as download:
        page.get_by_role("button", name="Report").click()
    page.goto("about:blank")
    page.set_content(Path(download.value.path()).read_text("utf-8"))
    expect(page.get_by_role("heading", name="Documents")).to_be_visible()


def test_a_run_from_an_upload_to_the_queue_and_its_deletion(open_page, start_app, settle):
    server = start_app()
    page = open_page("/benchmarks", server=server)
    open_tab(page, settle, "New run")
    choose(page, "Data to run on", "A file of cases")
    upload(page, settle, ("tomorrow", HOSTILE), "2024-03-14")
    page.reload()
    expect(page.get_by_text("Using mine.jsonl")).to_be_visible()
    settle(page)
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.get_by_text("Finished: 1 of 2 right")).to_be_visible()
    expect(page.locator(".tles-case > p")).to_have_text(HOSTILE)

    link = page.get_by_role("link", name="Open in the playground").get_attribute("href")
    query = parse_qs(urlsplit(link).query)
    assert (query["q"], query["locale"], query["ref"]) == ([HOSTILE], ["en-GB"], ["2024-03-13"])
    assert "steps" in json.loads(query["program"][0])
    for said in ("Sent 1 case", "Sent nothing"):
        page.get_by_role("button", name="Send to Annotate").click()
        expect(page.get_by_text(said)).to_be_visible()
        settle(page)
    page.get_by_role("link", name="Open the queue").click()
    page.get_by_role("textbox", name="Your name").first.fill("Ada")
    page.keyboard.press("Enter")
    expect(page.get_by_text("expected 2024-03-14")).to_be_visible()

    visitor = open_page("/benchmarks", server=server)
    expect(visitor.locator(".st-key-failures")).to_contain_text("TLES grammar")
    assert visitor.get_by_text("your run 1").count() == 0
    open_tab(visitor, settle, "Your runs")
    visitor.get_by_role("button", name="Delete").click()
    visitor.get_by_role("button", name="Delete it for everyone").click()
    expect(visitor.get_by_text("Runs made on this server are listed here")).to_be_visible()


def test_a_paid_run_outlives_a_reload_and_is_never_paid_twice(open_page, start_app, settle, model):  # noqa: F811
    release = Event()
    model.fault = lambda days, turn: None if release.wait(300) else 500
    server = start_app(**model.variables, TLES_TIMEOUT="300")
    page = open_page("/benchmarks", server=server)
    open_tab(page, settle, "New run")
    choose(page, "System", "The paper's three conditions")
    settle(page)
    choose(page, "Data to run on", "A file of cases")
    upload(page, settle, [f"in {days} days" for days in range(1, 7)], "2024-03-14")
    page.get_by_role("button", name="Estimate the cost").click()
    page.get_by_role("button", name="Start, and make 18 calls").click()
    expect(page.get_by_role("button", name="Cancel")).to_be_visible()

    page.reload()
    expect(page.get_by_role("button", name="Estimate the cost")).to_be_disabled()
    visitor = open_page("/benchmarks", server=server)
    visitor.get_by_role("button", name="Cancel").click()
    expect(page.get_by_text("stopping")).to_be_visible()
    release.set()
    expect(page.get_by_text("Cancelled. 4 replies are kept")).to_be_visible()
    settle(page)
    page.get_by_role("button", name="Estimate the cost").click()
    page.get_by_role("button", name="Start, and make 14 calls").click()
    expect(page.get_by_text("Finished: 1 of 6 right")).to_have_count(2)
    assert sorted(model.asked) == sorted([1, 2, 3, 4, 5, 6] * 3)
