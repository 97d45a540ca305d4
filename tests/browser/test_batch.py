import csv
import io
import json
from datetime import datetime

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.llm.conftest import new_server  # noqa: F401


def upload(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.locator('input[type="file"]').set_input_files(file)


def choose(page, label, option):
    page.get_by_role("combobox", name=label).click()
    page.get_by_role("option", name=option, exact=True).click()


def cell(page, text):
    return page.get_by_test_id("stDataFrame").locator("td", has_text=text).first


def download(page, settle, label):
    button = page.get_by_role("button", name=label)
    expect(button).to_be_visible()
    settle(page)
    with page.expect_download() as started:
        button.click()
    return started.value.suggested_filename, started.value.path().read_bytes()


def test_upload_choose_columns_filter_and_download(open_page, settle):
    page = open_page("/batch")
    expect(cell(page, "2021-04-21")).to_be_attached()
    expect(page.locator('button[aria-label^="Download as CSV"]')).to_have_css("display", "none")

    lines = [
        "Ticket export",
        "",
        "Status;Words;Sent;![x](http://127.0.0.1:1/x.png)",
        "open;tomorrow;03/04/2024;=1+1",
        "shut;in 2 weeks;18/12/2024;<b>x</b>",
        "open;today;never;",
    ]
    upload(page, "tickets.csv", "\r\n".join(lines).encode())
    expect(page.get_by_text("Choose the column that holds the phrases.")).to_be_visible()
    choose(page, "Text column", "Words")
    expect(page.get_by_text("No reference column")).to_be_visible()
    choose(page, "Reference column", "Sent")
    expect(cell(page, "line 6: Sent: 'never' is not a whole date")).to_be_attached()

    page.get_by_text("resolved · 2").click()
    name, content = download(page, settle, "Download 2 rows")
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=";"))
    assert name == "tickets-dates.csv"
    assert [row[:6] for row in rows] == [
        [*lines[2].split(";"), "tles_status", "start"],
        ["open", "tomorrow", "03/04/2024", "'=1+1", "resolved", "2024-04-04"],
        ["shut", "in 2 weeks", "18/12/2024", "<b>x</b>", "resolved", "2025-01-01"],
    ]

    choose(page, "Download as", "XLSX")
    _, content = download(page, settle, "Download 2 rows as XLSX")
    assert load_workbook(io.BytesIO(content)).active["F2"].value == datetime(2024, 4, 4)

    upload(page, "broken.xlsx", b"not a workbook")
    expect(page.get_by_role("alert").filter(has_text="not a readable xlsx")).to_be_visible()


def test_a_model_is_asked_only_on_request_and_once(open_page, start_app, settle, new_server):  # noqa: F811
    model = (
        new_server()
        .fail(401, "No such key.")
        .say({"steps": [{"op": "period", "unit": "month"}, {"op": "edge", "edge": "end"}]})
    )
    page = open_page("/batch", server=start_app(TLES_MODEL="m", OPENAI_BASE_URL=model.url))
    rows = [("when the books shut", "2024-02-10"), ("when the books shut", "2023-02-10")]
    rows.append(("tomorrow", "2024-01-01"))
    lines = [json.dumps({"text": text, "reference": reference}) for text, reference in rows]
    upload(page, "in.jsonl", "\n".join(lines).encode())
    expect(cell(page, "2024-01-02")).to_be_attached()
    assert not model.bodies

    page.get_by_role("button", name="about 1 phrase").click()
    expect(page.get_by_text("The model did not answer.")).to_be_visible()
    settle(page)
    page.get_by_role("button", name="about 1 phrase").click()
    expect(cell(page, "2023-02-28")).to_be_attached()
    choose(page, "Prefer", "Past")
    expect(page.get_by_role("button", name="Reset to defaults")).to_be_attached()
    _, content = download(page, settle, "Download 3 rows")
    starts = [json.loads(line)["start"] for line in content.splitlines()]
    assert starts == ["2024-02-29", "2023-02-28", "2024-01-02"]
    assert len(model.bodies) == 2
