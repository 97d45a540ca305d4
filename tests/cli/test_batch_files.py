"""`tles batch` on files as people have them."""

import csv
import io
import json
import zipfile
from datetime import UTC, date, datetime, time
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from dateutil.rrule import rrulestr
from openpyxl import Workbook, load_workbook
from openpyxl.styles import Font, PatternFill
from openpyxl.utils.datetime import CALENDAR_MAC_1904
from openpyxl.worksheet.table import Table

from tests.cli.test_batch import WEDNESDAY, Model, jsonl, rows_of
from tests.files.test_reader import repacked
from tles.batch import Batch, workers
from tles.files import Upload, open_table
from tles.translate.choose import auto_with


def book_of(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


def column(run, name):
    return [row[name] for row in rows_of(run)]


def test_merged_references_fill_down_and_empty_ones_need_a_default(tles):
    book = book_of(
        ["text", "reference"],
        ["tomorrow", date(2024, 2, 28)],
        ["in 2 days"],
        ["tomorrow"],
        ["tomorrow", "=B2+1"],
        ["tomorrow", time()],
    )
    book.active.merge_cells("B2:B3")
    book.save("in.xlsx")
    found = rows_of(tles("batch", "in.xlsx"))
    assert [row["start"] for row in found] == ["2024-02-29", "2024-03-01", None, None, None]
    assert [row["tles_reference"] for row in found] == ["2024-02-28"] * 2 + [None] * 3
    assert "line 5: 'reference' is empty, or a formula" in found[3]["message"]
    used = column(tles("batch", "in.xlsx", *WEDNESDAY), "tles_reference")
    assert used == ["2024-02-28"] * 2 + ["2024-12-18"] * 3


@pytest.mark.parametrize("ticket", ["45001", "T-45001", "1000234"])
def test_ticket_numbers_are_not_taken_for_dates(tles, ticket):
    tickets = f"Reference,Text\n{ticket},tomorrow\n"
    refused = tles("batch", "-", input=tickets)
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert f"such as {ticket}" in refused.stderr
    assert column(tles("batch", "-", *WEDNESDAY, input=tickets), "start") == ["2024-12-19"]


def test_day_numbers_count_from_the_workbooks_own_epoch(tles):
    book = book_of(["text", "reference"], ["today", 44182], ["today", date(2024, 12, 18)])
    book.epoch = CALENDAR_MAC_1904
    book.save("mac.xlsx")
    assert column(tles("batch", "mac.xlsx"), "start") == ["2024-12-18"] * 2
    run = tles("batch", "-", "--reference-column", "reference", input="text,reference\ntoday,45644")
    assert column(run, "start") == ["2024-12-18"]


@pytest.mark.parametrize(
    ("more", "flags", "day"),
    [
        ("", (), "2024-04-03"),
        ("", ("--date-order", "mdy"), "2024-03-04"),
        ("today,12.18.2024", (), "2024-03-04"),
        ("today,12/18/2024", (), "2024-04-03"),
    ],
)
def test_dates_with_dots_follow_the_order_given_or_proven(tles, more, flags, day):
    run = tles("batch", "-", *flags, input=f"text,reference\ntoday,03.04.2024\n{more}")
    assert column(run, "start")[0] == day


def test_a_tickets_own_options_and_locale_do_not_fail_its_rows(tles):
    rows = jsonl(
        {"text": "03/04/2025", "Options": "Gift wrap", "Locale": "en_GB"},
        {"text": "tomorrow", "Options": {"size": "L"}, "Locale": "Store 12"},
        {"text": "tomorrow", "Locale": "ja-JP"},
    )
    run = tles("batch", "-", *WEDNESDAY, input=rows)
    assert column(run, "start") == ["2025-04-03", "2024-12-19", "2024-12-19"]
    assert "no locale 'Store 12'" in column(run, "message")[1]
    assert "not applied: Options." in run.stderr
    run = tles("batch", "-", *WEDNESDAY, "--no-row-conventions", input=rows)
    assert column(run, "start")[0] == "2025-03-04"
    misspelt = jsonl({"text": "on Monday", "options": {"preffer": "past"}})
    assert column(tles("batch", "-", input=misspelt), "status") == ["failed"]


def test_the_header_row_can_be_chosen(tles, tmp_path):
    (tmp_path / "in.csv").write_text("a,b\nwho,words\nann,tomorrow\n")
    run = tles("batch", "in.csv", *WEDNESDAY, "--header-row", "2", "--text-column", "words")
    assert column(run, "start") == ["2024-12-19"]
    run = tles("batch", "in.csv", "--header-row", "0", "--text-column", "column_2")
    assert column(run, "column_1") == ["a", "who", "ann"]
    assert "row 9 holds nothing" in tles("batch", "in.csv", "--header-row", "9").stderr


@pytest.fixture
def customers(tles, tmp_path):
    book = book_of(
        ["Open tickets"],
        [],
        ["Zip", "Text", "Phone", "Twice"],
        [2134, "tomorrow", "+44 20 7946 0958", "=A4*2"],
        [],
        [501, "thanks & <bye>", "n/a", "=A6*2"],
    )
    sheet = book.active
    sheet["A4"].number_format = sheet["A6"].number_format = "00000"
    sheet["B4"].hyperlink = "https://example.com/t/1"
    sheet["D3"].font = Font(bold=True)
    sheet["F4"].fill = sheet["Z4"].fill = PatternFill("solid", fgColor="FFFF00")
    sheet.column_dimensions["B"].width = 44
    sheet.column_dimensions.group("E", "Z", hidden=True)
    sheet.add_table(Table(displayName="Tickets", ref="A3:D6"))
    book.create_sheet("Notes")["A1"] = "Keep me"
    book.epoch = CALENDAR_MAC_1904
    stream = io.BytesIO()
    book.save(stream)

    def calculated(xml):
        return xml.replace(b"<f>A4*2</f><v />", b"<f>A4*2</f><v>4268</v>")

    path = tmp_path / "in.xlsx"
    path.write_bytes(repacked(stream.getvalue(), "xl/worksheets/sheet1.xml", calculated))
    return path


def test_xlsx_output_is_the_users_workbook_with_more_columns(tles, customers):
    assert tles("batch", "in.xlsx", *WEDNESDAY, "-o", "out.xlsx").exit_code == 0
    sheet = load_workbook("out.xlsx").active
    assert [cell.value for cell in sheet[3][3:6]] == ["Twice", "status", "start"]
    assert [cell.value for cell in sheet[4][3:6]] == ["=A4*2", "resolved", datetime(2024, 12, 19)]
    assert load_workbook("out.xlsx", data_only=True).active["D4"].value == 4268
    assert (sheet["E6"].value, sheet["A4"].number_format) == ("no_date", "00000")
    assert sheet["B4"].hyperlink.target == "https://example.com/t/1"
    assert sheet["E3"].font.bold
    assert sheet["Z4"].fill.fgColor.rgb == "00FFFF00"
    assert (sheet.column_dimensions["B"].width, sheet.column_dimensions["E"].hidden) == (44, False)
    header = [cell.value for cell in sheet[3] if cell.value]
    assert sheet.tables["Tickets"].column_names == header
    assert sheet.tables["Tickets"].ref == f"A3:{sheet.cell(6, len(header)).coordinate}"
    with zipfile.ZipFile("in.xlsx") as old, zipfile.ZipFile("out.xlsx") as new:
        changed = {name for name in old.namelist() if old.read(name) != new.read(name)}
    assert changed == {"xl/worksheets/sheet1.xml", "xl/styles.xml", "xl/tables/table1.xml"}


def test_a_selection_and_csv_keep_zeros_links_and_phone_numbers(tles, customers):
    tles("batch", "in.xlsx", *WEDNESDAY, "--status", "resolved", "-o", "some.xlsx")
    _, row = load_workbook("some.xlsx").active
    assert [cell.value for cell in row[:5]] == [
        *("02134", "tomorrow", "+44 20 7946 0958", 4268, "resolved")
    ]
    assert [cell.hyperlink and cell.hyperlink.target for cell in row[:3]] == [
        *(None, "https://example.com/t/1", None)
    ]
    text = tles("batch", "in.xlsx", "--output-format", "csv").stdout
    assert text.splitlines()[1].startswith("02134,tomorrow,+44 20 7946 0958,4268,resolved")


def test_another_workbook_is_replaced_only_with_force(tles, customers):
    before = customers.read_bytes()
    assert "--force" in tles("batch", "-", "-o", "in.xlsx", input="today").stderr
    assert "overwrite the input" in tles("batch", "in.xlsx", "-o", "in.xlsx", "--force").stderr
    assert customers.read_bytes() == before
    assert tles("batch", "-", "-o", "in.xlsx", "--force", input="today").exit_code == 0
    assert tles("batch", "-", "-o", "in.xlsx", input="tomorrow").exit_code == 0
    assert load_workbook(customers).active["A2"].value == "tomorrow"


def test_times_and_several_dates_are_in_the_output(tles):
    lines = "tomorrow at 5pm\nWe met yesterday. The invoice is due on 3 March 2025.\n"
    flags = (*WEDNESDAY, "--timezone", "Europe/Paris")
    timed, several = rows_of(tles("batch", "-", *flags, input=lines))
    assert timed["start_time"] == timed["end_time"] == "2024-12-19T17:00:00+01:00"
    assert [mention["grain"] for mention in several["mentions"]] == ["day", "day"]
    assert timed["grain"] == "hour"
    assert (several["status"], several["start"]) == ("several", None)
    assert [mention["start"] for mention in several["mentions"]] == ["2024-12-17", "2025-03-03"]
    text = tles("batch", "-", *flags, "--output-format", "csv", input=lines).stdout
    timed, several = csv.DictReader(io.StringIO(text))
    assert timed["start_time"] == "2024-12-19T17:00:00+01:00"
    assert several["mentions"].startswith("yesterday: 2024-12-17 | ")


def test_a_series_has_its_rule(tles):
    (rule,) = column(tles("batch", "-", *WEDNESDAY, input="every Friday"), "rrule")
    assert rrulestr(rule)[:2] == [datetime(2024, 12, 20), datetime(2024, 12, 27)]


def test_parquet_keeps_its_types_and_gains_typed_columns(tles):
    source = pa.table(
        {
            "id": pa.array([1, None], pa.int16()),
            "text": ["tomorrow at 5pm", None],
            "reference": pa.array([datetime(2024, 12, 18, 9, tzinfo=UTC)] * 2),
            "price": [Decimal("1.50"), None],
            "tags": [["a"], []],
            "raw": [b"\xff", b""],
            "seen": pa.array([1_734_480_000_000_000_001, 0], pa.timestamp("ns")),
            "team": pa.array(["x", "y"]).dictionary_encode(),
        }
    )
    pq.write_table(source, "in.parquet")
    assert tles("batch", "in.parquet", "--timezone", "UTC", "-o", "out.parquet").exit_code == 0
    written = pq.read_table("out.parquet")
    assert written.select(source.column_names).equals(pq.read_table("in.parquet"))
    assert written["start"].to_pylist() == [date(2024, 12, 19), None]
    assert written["start_time"].to_pylist() == [datetime(2024, 12, 19, 17, tzinfo=UTC), None]
    assert json.loads(written["program"][0].as_py())["steps"]
    for name in ("out.csv", "out.xlsx", "out.jsonl"):
        assert "1 resolved, 1 failed" in tles("batch", "in.parquet", "-o", name).stderr


def test_other_formats_become_parquet_and_a_broken_one_is_refused(tles, tmp_path):
    rows = jsonl({"text": "today", "n": 1, "mixed": 1}, {"text": "today", "n": 2.5, "mixed": "a"})
    tles("batch", "-", "-o", "out.parquet", input=rows)
    written = pq.read_table("out.parquet").to_pydict()
    assert (written["n"], written["mixed"]) == ([1.0, 2.5], ["1", "a"])
    (tmp_path / "cut.parquet").write_bytes((tmp_path / "out.parquet").read_bytes()[:200])
    assert "not a readable Parquet file" in tles("batch", "cut.parquet").stderr


def test_processes_give_the_rows_of_one_and_leave_the_model_to_it(monkeypatch):
    monkeypatch.setattr(workers, "ROWS_BEFORE_PROCESSES", 10)
    texts = ["in {} days", "last month", "plan b", "", "03/04/2025 at 5pm"]
    lines = [f"{n},{texts[n % 5].format(n)},2024-01-{n % 28 + 1:02}" for n in range(2500)]
    table = open_table(Upload("in.csv", "\n".join(["id,text,reference", *lines]).encode()))

    def run(processes):
        model = Model()
        rows = list(Batch(table, translator=auto_with(model)).extended_rows("jsonl", processes))
        assert model.calls == ["plan b"]
        return rows

    spread = run(2)
    assert spread == run(1)
    assert spread[2497][1][:2] == ["resolved", date(2024, 1, 8)]
