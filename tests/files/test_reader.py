import io
import zipfile
from datetime import date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from tles.files import FileError, Upload, open_table
from tles.limits import MAX_UPLOAD_MEGABYTES, MAX_UPLOAD_ROWS

CLEAN = [("1", "next Friday"), ("2", "March 3, 2024")]


def table(content, name="rows.csv", **options):
    data = content.encode() if isinstance(content, str) else content
    return open_table(Upload(name, data), **options)


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def repacked(data, member, change):
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(stream, "w") as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == member else old.read(name))
    return stream.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        'id,text\n1,next Friday\n2,"March 3, 2024"\n',
        '\ufeffid,text\r\n1,next Friday\r\n2,"March 3, 2024"',
        'id,text\r1,next Friday\r2,"March 3, 2024"\r',
        "id;text\n1;next Friday\n2;March 3, 2024\n",
        "id\ttext\n1\tnext Friday\n2\tMarch 3, 2024\n",
        "id|text\n1|next Friday\n2|March 3, 2024\n",
        "sep=;\nid;text\n1;next Friday\n2;March 3, 2024\n",
        'id, text\n1, next Friday\n2, "March 3, 2024"\n',
        ' ID , Text \n1,next Friday\n2,"March 3, 2024"\n',
        'id,text,\n1,next Friday,\n,,\n   \n\n2,"March 3, 2024",\n,,\n',
        'Tickets; all teams\n\nid,text\n1,next Friday\n2,"March 3, 2024"\n',
        'Exported,today\nBy,ops\nQuery,all\n\nid,text\n1,next Friday\n2,"March 3, 2024"\n',
        '```csv\nid,text\n1,next Friday\n2,"March 3, 2024"\n```\n',
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(content):
    rows = list(table(content))
    assert [(row.get("id"), row.get("text")) for row in rows] == CLEAN
    assert not any(row.error for row in rows)
    assert all(len(row.cells) == 2 for row in rows)


def test_a_header_with_no_expected_name_is_found_under_a_title():
    found = table("Report\n\nticket,words\n1,today\n2,text\n3,tomorrow\n")
    assert found.columns == ["ticket", "words"]
    assert [row.line for row in found] == [4, 5, 6]
    with pytest.raises(FileError, match="no column 'text'; its columns are 'ticket', 'words'"):
        found.require("text")


def test_a_cell_that_equals_a_column_name_is_not_the_header():
    found = table("sender,kind,words\nann,call,today\nbob,text,tomorrow\ncy,text,Monday\n")
    assert found.columns == ["sender", "kind", "words"]


def test_a_header_may_lack_a_name_over_the_index():
    assert table(",who,words\n0,ann,today\n1,bob,Monday\n").columns == ["column_1", "who", "words"]


def test_one_column_keeps_its_commas():
    assert [row.cells for row in table('Text\nMarch 3, 2024\n"May 1, 2020"\n')] == [
        {"Text": "March 3, 2024"},
        {"Text": "May 1, 2020"},
    ]


def test_repeated_and_unnamed_columns_are_all_kept():
    (row,) = table(",text,note,note\n0,today,a,b\n")
    assert row.cells == {"column_1": "0", "text": "today", "note": "a", "note_4": "b"}


def test_line_numbers_count_line_breaks_inside_cells():
    rows = list(table('id,text\n1,"two\nlines"\n\n2,today\n'))
    assert [(row.line, row.get("text")) for row in rows] == [(2, "two\nlines"), (5, "today")]


@pytest.mark.parametrize("last", ["today", '"today"'])
def test_a_stray_quote_costs_only_its_own_row(last):
    rows = list(table(f'id,text\n1,"next Friday\n2,tomorrow\n3,{last}\n'))
    assert "quote" in rows[0].error
    assert [(row.line, row.get("text"), row.error) for row in rows[1:]] == [
        (3, "tomorrow", None),
        (4, "today", None),
    ]


def test_tab_separated_text_needs_no_quoting():
    (row,) = table('id\ttext\n1\t"ASAP" means today\n', "rows.tsv")
    assert (row.get("text"), row.error) == ('"ASAP" means today', None)


def test_surplus_cells_are_an_error_and_are_kept():
    good, bad = table("id,text\n1,today\n2,March 3, 2024\n")
    assert good.error is None
    assert "3 cells under a header of 2" in bad.error
    assert bad.cells["text"] == "March 3, 2024"


def test_another_encoding_fails_its_rows_until_it_is_named():
    data = "text\ntoday\nl'été\n".encode("cp1252")
    assert [row.error and row.error[:14] for row in table(data)] == [None, "not UTF-8 text"]
    assert [row.get("text") for row in table(data, encoding="cp1252")] == ["today", "l'été"]


@pytest.mark.parametrize("name", ["rows.csv", "rows.txt", "rows.jsonl"])
def test_utf16_is_refused_as_a_whole(name):
    with pytest.raises(FileError, match="not UTF-8 text"):
        table("text\ntoday\n".encode("utf-16"), name)


def test_plain_text_has_a_phrase_on_every_line():
    found = table('March 3, 2024\n\n"today\ntext\n', "phrases.txt")
    assert [(row.line, row.cells["text"]) for row in found] == [
        (1, "March 3, 2024"),
        (3, '"today'),
        (4, "text"),
    ]


@pytest.mark.parametrize(
    ("content", "format"),
    [('{"text": "today"}', "jsonl"), ("id\ttext\n1\ttoday", "tsv"), ("today", "text")],
)
def test_without_a_suffix_the_content_gives_the_format(content, format):
    found = table(content, "pasted")
    assert (found.format, [row.get("text") for row in found]) == (format, ["today"])


def test_jsonl_rows_fail_one_by_one():
    lines = ['{"Text": "today", "n": [1]}', "{oops", "[1]", "", "[" * 5000, '{"text": "x", "y": 1}']
    found = table("\n".join(lines), "rows.jsonl")
    rows = list(found)
    assert [row.line for row in rows if row.error] == [2, 3, 5]
    assert [rows[0].get("text"), rows[1].get("text")] == ["today", "{oops"]
    assert found.columns == ["Text", "n", "text", "y"]


def test_an_endless_line_costs_only_its_own_row():
    rows = list(table("a" * 3_000_000 + "\ntoday\n", "phrases.txt"))
    assert "limit of 1,000,000 characters" in rows[0].error
    assert (rows[1].line, rows[1].get("text")) == (2, "today")


def test_a_workbook_gives_the_sheet_with_the_column_and_typed_cells():
    data = workbook(
        Notes=[["Read me"], ["first"]],
        Data=[["Title"], [], [None, "TEXT", "when"], [None, "today", datetime(2024, 3, 4), 7]],
    )
    found = table(data, "rows.xlsx")
    (row,) = found
    assert (found.sheet, row.line) == ("Data", 4)
    assert row.cells == {"column_1": "", "TEXT": "today", "when": date(2024, 3, 4), "column_4": 7}
    assert table(data, "rows.xlsx", sheet="notes").columns == ["Read me"]
    with pytest.raises(FileError, match="no sheet 'Q3'; there are Notes, Data"):
        table(data, "rows.xlsx", sheet="Q3")


def test_a_workbook_that_misstates_its_size_loses_no_rows():
    data = workbook(Data=[["text"], ["today"], ["tomorrow"]])
    data = repacked(data, "xl/worksheets/sheet1.xml", lambda xml: xml.replace(b"A1:A3", b"A1:A1"))
    assert [row.get("text") for row in table(data, "rows.xlsx")] == ["today", "tomorrow"]


def test_a_workbook_that_inflates_hugely_is_refused_unread():
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr("xl/sharedStrings.xml", "")
        archive.getinfo("xl/sharedStrings.xml").file_size = 2**30
    with pytest.raises(FileError, match="unpacks to 1,024 MB"):
        table(stream.getvalue(), "rows.xlsx")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "", "a.csv: the file is empty"),
        ("a.csv", ",,\n,,\n", "a.csv: the file is empty"),
        ("a.xlsx", "text\ntoday", "not a readable xlsx workbook"),
        ("a.xls", "x", ".xls files cannot be read"),
        ("a.json", '[\n{"text": "today"}\n]', "one whole object a line"),
        ("a.csv", "text" + ",x" * 2000, "the limit is 1,000"),
    ],
)
def test_an_unusable_file_is_refused_with_its_cause(name, content, cause):
    with pytest.raises(FileError, match=cause):
        table(content, name)


def test_uploads_have_limits_and_paths_do_not(tmp_path):
    with pytest.raises(FileError, match=f"limit of {MAX_UPLOAD_MEGABYTES} MB"):
        table(bytes(MAX_UPLOAD_MEGABYTES * 2**20 + 1))
    path = tmp_path / "many.txt"
    path.write_text("x\n" * (MAX_UPLOAD_ROWS + 1))
    assert sum(1 for _ in open_table(path)) == MAX_UPLOAD_ROWS + 1
    with pytest.raises(FileError, match="rows for an upload"):
        sum(1 for _ in table(path.read_bytes(), "many.txt"))


PIECES = [b"text", b",", b";", b"\t", b'"', b"\n", b"\r", b"{", b"}", b"\xff", b"\0", b" ", b"1"]


@given(st.lists(st.sampled_from(PIECES)), st.sampled_from(["a.csv", "a.tsv", "a.jsonl", "a"]))
def test_any_bytes_give_rows_in_order_or_a_refusal(pieces, name):
    try:
        lines = [row.line for row in table(b"".join(pieces), name)]
    except FileError as error:
        assert str(error).startswith(f"{name}: ")
    else:
        assert lines == sorted(set(lines))


@pytest.mark.parametrize(
    ("content", "columns"),
    [
        ("Ticket,,Request\nT-1,high,today\nT-2,low,Monday\n", ["Ticket", "column_2", "Request"]),
        ("Ticket,Request,\nT-1,today,high\n", ["Ticket", "Request", "column_3"]),
        ("Request,\ntoday,2024-12-18\nMonday,2024-12-19\n", ["Request", "column_2"]),
        ("Who,,Words\nann,call,today\nbob,call,Monday\n", ["Who", "column_2", "Words"]),
        ("Report,Open\nOn,2024-12-18\n\nWords,Sent\ntoday,2024-12-18\n", ["Words", "Sent"]),
        ("Report:,Open\nOwner:,Ann\nWords,Sent\ntoday,2024-12-18\n", ["Words", "Sent"]),
        ("Query,all\nId,Words,Sent\n1,today,2024-12-18\n", ["Id", "Words", "Sent"]),
        ("Report,Q4\n\nId,,Words\n1,a,today\n2,b,Monday\n", ["Id", "column_2", "Words"]),
        ("Sales\nWords,2023,2024\ntoday,1,2\nMonday,3,4\n", ["Words", "2023", "2024"]),
        ("Words,Sent\ntoday,2024-12-18\n\nMonday,2024-12-18\n", ["Words", "Sent"]),
        ("text,sent\ntoday,2024-12-18\n\nMonday,n/a\ntoday,2024-12-18\n", ["text", "sent"]),
    ],
)
def test_the_header_is_found_despite_unnamed_columns_and_title_blocks(content, columns):
    assert table(content, expected=("text", "query")).columns == columns
    data = workbook(Data=[line.split(",") for line in content.splitlines()])
    assert table(data, "rows.xlsx", expected=("text", "query")).columns == columns
