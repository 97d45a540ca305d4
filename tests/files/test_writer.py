import csv
import io
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from tles.files import FileError, Upload, open_table, save_table, table_bytes

FORMULAS = ["=1+1", "+SUM(A1)", "-2+3", "@A1", "\t=1", " =1", "+A1", "-2+cmd|' /C x'!A0", "@SUM(1)"]
HARMLESS = ["-5", "it's", "-3 days", "+44 20 7946 0958", "+1 (555) 010-9999 x12", "-"]
CELLS = st.lists(
    st.sampled_from([*"'=+-@\t\r\n\",; a1é\x1b\0", "_x000D_", "x005F_", "_x0041", "```"])
).map("".join)


def round_trip(format, cells):
    rows = [{"id": "1", "text": cell} for cell in cells]
    data = table_bytes(format, ["id", "text"], rows)
    return [row.cells for row in open_table(Upload(f"a.{format}", data))], rows


@given(st.sampled_from(["csv", "tsv", "jsonl"]), st.lists(CELLS, min_size=1))
def test_the_reader_gives_back_what_was_written(format, cells):
    read, written = round_trip(format, cells)
    assert read == written


@settings(max_examples=15)
@given(st.lists(CELLS, min_size=10))
def test_the_reader_gives_back_what_was_written_to_xlsx(cells):
    read, written = round_trip("xlsx", cells)
    assert read == written


def test_no_csv_cell_is_a_formula_and_harmless_ones_stay_as_they_are():
    rows = [{"=name": text} for text in [*FORMULAS, *HARMLESS, -1.5]]
    text = table_bytes("csv", ["=name"], rows).decode("utf-8-sig")
    cells = [cell for (cell,) in csv.reader(io.StringIO(text))]
    assert cells == ["'=name", *(f"'{formula}" for formula in FORMULAS), *HARMLESS, "-1.5"]


def test_no_xlsx_cell_is_a_formula_and_types_are_kept():
    values = ["=1+1", "#REF!", 7, date(2024, 3, 4), date(1850, 1, 1), 12345678901234567890, [1]]
    data = table_bytes("xlsx", ["=name"], [{"=name": value} for value in values])
    cells = [cell for (cell,) in load_workbook(io.BytesIO(data)).active]
    assert "".join(cell.data_type for cell in cells) == "sssndsss"
    assert [cell.value for cell in cells[-3:]] == ["1850-01-01", "12345678901234567890", "[1]"]


def test_a_failed_save_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "out.xlsx"
    path.write_text("old")
    with pytest.raises(FileError, match="row 3 has a cell longer than the 32,767"):
        save_table(path, ["text"], [{"text": "fine"}, {"text": "x" * 40_000}])
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


def test_saving_keeps_a_link_and_a_private_mode(tmp_path):
    target, link = tmp_path / "real.jsonl", tmp_path / "link.jsonl"
    target.touch(0o600)
    link.symlink_to(target)
    save_table(link, [], [{"n": float("nan"), "day": date(2024, 3, 4)}])
    assert target.read_text() == '{"n":null,"day":"2024-03-04"}\n'
    assert link.is_symlink()
    assert target.stat().st_mode & 0o777 == 0o600
