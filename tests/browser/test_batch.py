import csv
import io
import json
from datetime import date, datetime

from openpyxl import Workbook, load_workbook
from playwright.sync_api import expect

from tests.llm.conftest import new_server  # noqa: F401
from tles import Conventions
from tles.profiles import save_profile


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
    page.reload()
    expect(cell(page, "2023-02-28")).to_be_attached()
    choose(page, "Prefer", "Past")
    expect(page.get_by_role("button", name="Reset to defaults")).to_be_attached()
    _, content = download(page, settle, "Download 3 rows")
    starts = [json.loads(line)["start"] for line in content.splitlines()]
    assert starts == ["2024-02-29", "2023-02-28", "2024-01-02"]
    assert len(model.bodies) == 2


def test_work_outlives_a_page_change_a_reload_and_a_new_file(open_page, start_app, settle):
    server = start_app()
    (server.home / "profiles").mkdir(parents=True, exist_ok=True)
    save_profile(server.home / "profiles" / "april.toml", Conventions(fiscal_start_month=4))
    page = open_page("/batch", server=server, timezone_id="Asia/Tokyo")
    choose(page, "Profile", "april")
    expect(page.get_by_role("button", name="Reset to defaults")).to_be_attached()
    upload(page, "march.csv", b"Reference,Words,Sent\n45001,this fiscal year,2024-03-05\n")
    expect(page.get_by_text("Choose the column that holds the phrases.")).to_be_visible()
    settle(page)
    choose(page, "Text column", "Words")
    expect(page.get_by_text("may hold ids")).to_be_visible()
    settle(page)
    choose(page, "Reference column", "Sent")
    expect(cell(page, "2023-04-01")).to_be_attached()

    page.get_by_role("link", name="Ambiguity").click()
    page.wait_for_url("**/ambiguity?**")
    settle(page)
    page.go_back()
    expect(cell(page, "2023-04-01")).to_be_attached()
    page.reload()
    expect(cell(page, "2023-04-01")).to_be_attached()
    expect(page.get_by_text("From march.csv.")).to_be_visible()

    book = Workbook()
    for row in (["Sent", "Words", "Zip"], [date(2024, 5, 6), "5pm", 2134], [None, "tomorrow"]):
        book.active.append(row)
    book.active["C2"].number_format = "00000"
    book.save(stream := io.BytesIO())
    upload(page, "may.xlsx", stream.getvalue())
    expect(cell(page, "line 3: 'Sent' is empty")).to_be_attached()
    expect(page.get_by_text("march.csv")).to_have_count(0)
    field = page.get_by_role("textbox", name="Reference date")
    field.fill("2020-02-28")
    field.press("Enter")
    expect(cell(page, "2020-02-29")).to_be_attached()
    name, content = download(page, settle, "Download 2 rows as XLSX")
    header, first, _ = load_workbook(io.BytesIO(content)).active
    first = {name.value: each for name, each in zip(header, first, strict=True)}
    assert (name, first["Zip"].value, first["Zip"].number_format) == (
        "may-dates.xlsx",
        2134,
        "00000",
    )
    assert first["start_time"].value == "2024-05-06T17:00:00+09:00"

    page.get_by_role("spinbutton", name="Header row").fill("0")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Choose the column that holds the phrases.")).to_be_visible()
    expect(page.get_by_test_id("stDataFrame")).to_have_count(0)
    page.get_by_role("button", name="Remove").click()
    expect(cell(page, "2021-04-21")).to_be_attached()
