import csv
import io
import json
from datetime import date

import pytest
from click.testing import CliRunner
from openpyxl import load_workbook

from tests.store.exchange import TOMORROW, dump, load, run
from tles import Conventions
from tles.cli import app
from tles.corpus.entries import load_corpus, read_entries
from tles.corpus.exporting import COLUMNS, export_entries
from tles.corpus.importing import open_phrases, table_items
from tles.corpus.items import Item
from tles.corpus.labels import Event, Flag, Label, Phrase
from tles.corpus.store import Added, Store
from tles.files import FileError, Upload
from tles.translate.llm.examples import similar_examples

AWKWARD = ["=1+1", "'=quoted", "@home", "-3+A1", "007", 'a, "b";\tc\nd', "été 🌞", "true"]


@pytest.fixture
def varied(store, accept):
    """A store with an item in every state, and text that tables like to mangle."""
    for text in AWKWARD:
        accept(text, 1, tags=(text, "x, y"), note=text, annotator=text)
    accept("disputed", 1)
    accept("disputed", 2, "bo")
    accept("undone", 1, "model", labelled_by="model")
    accept("undone", 2)
    store.undo("ana")
    setting = {"locale": "de-AT", "options": {"fiscal_start_month": 4, "holidays": "AT"}}
    phrase = Phrase(text="seit Q1", reference="2024-12-18T09:30+01:00", split="test", **setting)
    label = Label(status="ambiguous", accept=[["2024-04-01", None], [None, "2024-01-01"]])
    store.record(phrase, Event(action="accept", annotator="ana", label=label))
    store.record(Phrase(text="junk"), Event(action="reject", annotator="ana"))
    flag = Flag(queue="benchmark_failed", source="run", detail="=wrong", program=TOMORROW)
    store.add([Item(Phrase(text="waiting", tags=("new",), note="+from a call"), flags=(flag,))])
    return store


@pytest.mark.parametrize("format", ["jsonl", "csv", "tsv", "xlsx"])
def test_export_then_import_is_lossless_and_a_second_import_adds_nothing(varied, tmp_path, format):
    data, count = dump(varied, format), varied.size()
    with Store(tmp_path / "other.sqlite3") as other:
        first, second = (load(other, f"all.{format}", data) for _ in range(2))
        assert (first.problems, first.unused_columns, first.added) == ([], [], Added(new=count))
        assert second.added == Added(unchanged=count)
        assert dump(other, "jsonl") == dump(varied, "jsonl")
        for copy, original in zip(other.items(), varied.items(), strict=True):
            assert (copy.history, copy.flags) == (original.history, original.flags)
        assert +other.counts("bo") == +varied.counts("bo")
    assert load(varied, f"all.{format}", data).added == Added(unchanged=count)


def test_no_exported_cell_is_a_formula(varied):
    rows = list(csv.reader(io.StringIO(dump(varied, "csv").decode("utf-8-sig"))))
    assert "'=1+1" in rows[1]
    assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]
    sheet = load_workbook(io.BytesIO(dump(varied, "xlsx"))).active
    assert "f" not in {cell.data_type for row in sheet.iter_rows() for cell in row}


def test_an_export_that_was_edited_in_a_spreadsheet_brings_its_edit(store, accept):
    accept("soon", 1, note="unsure")
    edited = dump(store, "csv").replace(b",unsure,", b",certain,")
    assert [load(store, "all.csv", edited).added.updated for _ in range(2)] == [1, 0]
    (item,) = store.items()
    assert (item.note, len(item.history)) == ("certain", 2)


def test_an_older_export_does_not_take_back_a_later_correction(store, accept):
    accept("soon", 1)
    full, accepted = dump(store, "jsonl"), dump(store, "jsonl", accepted_only=True)
    accept("soon", 2)
    for data in (full, accepted):
        assert load(store, "old.jsonl", data).added == Added(unchanged=1)
    assert [item.label.meaning for item in store.items()] == ["2024-12-20"]


@pytest.mark.parametrize("format", ["csv", "jsonl"])
def test_the_bundled_corpus_goes_through_the_store_unchanged(store, format):
    entries = [e for number, e in enumerate(load_corpus()) if e.format == 2 or number % 20 == 0]
    stream = io.BytesIO()
    export_entries(stream, entries, format)
    assert load(store, f"corpus.{format}", stream.getvalue()).problems == []
    changes = {"example": False, "phrase": None, "format": 2}
    expected = [
        e.model_copy(update=changes | {"anchor": phrase.anchor, "options": phrase.options})
        for e, phrase in zip(entries, map(Phrase.from_entry, entries), strict=True)
    ]
    assert [e.conventions for e in expected] == [e.conventions for e in entries]
    assert [item.entry().to_dict() for item in store.items()] == [e.to_dict() for e in expected]
    assert load(store, f"all.{format}", dump(store, format)).added == Added(unchanged=len(entries))


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"id": "1"}, "the text is missing"),
        ({"text": ["a"]}, "expected words"),
        ({"text": "x" * 10_001}, "at most 10000 characters"),
        ({"text": "a", "locale": "xx"}, "locale must be"),
        ({"text": "a", "options": {"prefr": 1}}, "unknown convention 'prefr'"),
        ({"text": "a", "options": [1]}, "options: "),
        ({"text": "a", "reference": "2024-02-30"}, "reference: '2024-02-30'"),
        ({"text": "a", "program": {"steps": [{"op": "jump"}]}}, "step 1: op must be"),
        ({"text": "a", "status": "open"}, "found 'open'"),
        ({"text": "a", "start": "2024-12-19"}, "add a reference column"),
        ({"text": "a", "reference": "2024-12-18", "accept": 5}, "accept: "),
        (
            {"text": "a", "reference": "2024-12-18", "start": "2025-01-02", "end": "2025-01-01"},
            "before the start",
        ),
        (
            {"text": "a", "reference": "2024-12-18", "program": TOMORROW, "status": "no_date"},
            "its program gives 2024-12-19",
        ),
        ({"text": "a", "history": [{"action": "accept", "annotator": "x"}]}, "needs a label"),
        ({"text": "a", "history": {}}, "history: expected a JSON list"),
        ({"text": "a", "format": 3}, "format 3 is newer"),
        ({"messages": [{"role": "user", "content": "a"}]}, "messages: expected"),
    ],
)
def test_a_bad_row_is_reported_with_its_line_and_cause(store, row, cause):
    report = load(
        store, "a.jsonl", f'{{"text": "before"}}\n\n{json.dumps(row)}\n{{"text": "after"}}'
    )
    ((line, found),) = report.problems
    assert line == 3
    assert cause in found
    assert [item.phrase.text for item in store.items()] == ["before", "after"]


def test_a_table_as_people_save_it(store):
    table = (
        "Phrases from March\n\nPhrase;Reference date;Start;End;Tags;Owner\n"
        "next week;18/12/2024;23/12/2024;29/12/2024;a, b;me\n;;;;;\ndemain;03/04/2024;;;;\n"
    )
    report = load(store, "sheet.csv", table, conventions=Conventions(locale="fr"))
    assert str(report) == (
        "Added 2 phrases. No model is shown the 1 label that no person has reviewed. "
        "Columns not used: Owner."
    )
    week, tomorrow = store.items()
    assert week.label.accept == ((date(2024, 12, 23), date(2024, 12, 29)),)
    assert (week.tags, week.standing[0].labelled_by) == (("a", "b"), "model")
    assert (tomorrow.phrase.reference, tomorrow.phrase.locale) == ("2024-04-03", "fr-FR")


def test_a_start_alone_is_one_day_and_an_empty_end_is_not_guessed(store):
    load(store, "a.csv", "text,start\nsoon,2024-12-19\n", reference="2024-12-18")
    report = load(store, "b.csv", "text,start,end\nlater,2024-12-19,\n", reference="2024-12-18")
    assert report.problems[0][1].startswith("start or end is empty")
    assert [item.label.meaning for item in store.items()] == ["2024-12-19"]


def test_an_upload_past_the_row_limit_adds_nothing(store, monkeypatch):
    monkeypatch.setattr("tles.files.reader.MAX_UPLOAD_ROWS", 600)
    with pytest.raises(FileError, match="limit of 600 rows"):
        load(store, "long.txt", "\n".join(f"phrase {number}" for number in range(601)))
    assert store.size() == 0


def test_columns_that_only_look_like_labels_can_be_left_out(store):
    report = load(store, "tickets.csv", "text,status\ntomorrow,open\n", phrases_only=True)
    assert (report.added.new, report.unused_columns) == (1, ["status"])
    with pytest.raises(FileError, match="no column 'text'; its columns are 'a', 'b'"):
        load(store, "other.csv", "a,b\n1,2\n")


def test_a_program_without_a_reference_is_run_on_the_stored_phrases_own(store):
    store.add([Phrase(text="soon", reference="2020-02-28")])
    load(store, "a.jsonl", json.dumps({"text": "soon", "program": TOMORROW}))
    assert [item.label.meaning for item in store.items()] == ["2020-02-29"]


def test_the_fine_tuning_file_holds_the_train_split_and_can_be_read_back(store, accept, tmp_path):
    accept("one sleep", 1)
    accept("held out", 1, split="test")
    data = dump(store, "openai")
    (row,) = map(json.loads, data.splitlines())
    assert list(row) == ["messages"]
    system, user, assistant = row["messages"]
    assert (system["role"], user) == ("system", {"role": "user", "content": "one sleep"})
    assert (assistant["role"], json.loads(assistant["content"])) == ("assistant", TOMORROW)
    with Store(tmp_path / "other.sqlite3") as other:
        assert [load(other, "tune.jsonl", data).added.new for _ in range(2)] == [1, 0]
        assert [item.label.program for item in other.items()] == [TOMORROW]


def test_a_correction_changes_what_the_model_is_shown_next(accept):
    for days in (3, 2):
        accept("two sleeps from now", days)
        shown = {one.text: one.program for one in similar_examples("just two sleeps", "en", 8)}
        assert shown["two sleeps from now"]["steps"][0]["n"] == days


def test_the_command_imports_reports_and_exports(tmp_path):
    source, target = tmp_path / "in.csv", tmp_path / "out.jsonl"
    source.write_text("text,locale,start,end\nMonday,,2024-12-23,2024-12-23\nsoon,xx,,\nlater,,,\n")
    imported = run("import", source, "--reference", "2024-12-18")
    assert imported.exit_code == 1
    assert imported.stdout.startswith("Added 2 phrases; 1 bad row left out.")
    assert imported.stderr.startswith("in.csv, line 3: locale must be")
    assert len(run("export").stdout.splitlines()) == 2
    assert run("export", target, "--accepted").exit_code == 0
    assert [entry.accept for entry in read_entries(target)] == [((date(2024, 12, 23),) * 2,)]
    assert "1 unlabelled" in run("stats", "--store").stdout
    assert run("check", "--store").exit_code == 0


def test_an_empty_export_does_not_replace_an_earlier_one(tmp_path):
    target = tmp_path / "backup.jsonl"
    target.write_text("precious")
    result = run("export", target, "--force")
    assert (result.exit_code, target.read_text()) == (2, "precious")
    assert "nothing" in result.stderr


def test_generated_questions_pass_the_check_and_a_wrong_date_does_not(tmp_path):
    path = tmp_path / "questions.jsonl"
    assert run("generate", "-n", 20, "--seed", 7, "-o", path).exit_code == 0
    assert path.read_text(encoding="utf-8") == run("generate", "-n", 20, "--seed", 7).stdout
    assert run("check", path).stdout == "Checked 20 entries: 0 problems.\n"
    wrong = read_entries(path)[0].to_dict() | {"status": "resolved", "accept": [["1999-01-01"] * 2]}
    path.write_text(json.dumps(wrong))
    assert run("check", path).exit_code == 1


def test_no_value_in_any_column_stops_an_import_or_the_export_after_it(store):
    odd = [None, True, -1, 1e300, "", "x", "[", "0001-01-01", "9999-12-31T23:59-23:00", [], [[]]]
    odd += [[None], [[None, None]], {}, {"x": []}, {"steps": []}, [{}], ["x"]]
    options = ("locale", "prefer", "holidays", "company_holidays", "timezone")
    odd += [{name: value} for name in options for value in (5, [1], "x")]
    base = {"reference": "2024-12-18", "program": TOMORROW}
    rows = [
        {"text": f"{column} {number} {len(given)}", **given, column: value}
        for column in (*COLUMNS, "start", "end", "annotator", "messages")
        for number, value in enumerate(odd)
        for given in ({}, base)
    ]
    report = load(store, "odd.jsonl", "\n".join(map(json.dumps, rows)))
    assert len(report.problems) + sum(vars(report.added).values()) == len(rows)
    assert load(store, "all.csv", dump(store, "csv")).added == Added(unchanged=store.size())


def test_a_batchs_output_imports_with_all_its_readings(store, tmp_path):
    source, output = tmp_path / "in.csv", tmp_path / "out.csv"
    source.write_text("text,reference,status,start\nnext Friday,2024-12-18,open,2020-01-01\n")
    assert CliRunner().invoke(app, ["batch", str(source), "-o", str(output)]).exit_code == 0
    assert load(store, "out.csv", output.read_bytes()).problems == []
    (item,) = store.items()
    assert [start.day for start, _ in item.label.accept] == [20, 27]


def test_no_export_replaces_a_file_that_is_not_its_own_without_force(accept, tmp_path):
    accept("soon", 1)
    notes, backup = tmp_path / "notes.csv", tmp_path / "backup.csv"
    notes.write_text("precious")
    for command in (("export", notes), ("generate", "-o", notes)):
        assert "--force" in run(*command).stderr
    assert notes.read_text() == "precious"
    assert run("export", notes, "--force").exit_code == 0
    assert [run("export", backup).exit_code for _ in range(2)] == [0, 0]
    assert "--force" in run("export", backup, "--accepted").stderr


def test_a_settlement_overrules_only_what_its_author_saw_also_after_a_merge(
    store, accept, tmp_path
):
    seen = accept("soon", 1)
    with Store(tmp_path / "laptop.sqlite3") as laptop:
        load(laptop, "all.jsonl", dump(store, "jsonl"))
        accept("soon", 2, "bo", saw=seen.in_sight)
        laptop.record(seen.phrase, Event(action="reject", annotator="cy", saw=seen.in_sight))
        load(store, "all.jsonl", dump(laptop, "jsonl"))
    (item,) = store.items()
    assert [event.annotator for event in item.standing] == ["bo", "cy"]
    assert item.state == "annotators_disagree"


@pytest.mark.parametrize("format", ["jsonl", "csv"])
def test_long_notes_and_many_tags_of_two_people_stay_apart(store, accept, tmp_path, format):
    for name in ("ana", "bo"):
        item = accept("soon", 1, name, note=name[0] * 2000, tags=[f"{name}{n}" for n in range(20)])
    assert item.note == f"ana: {'a' * 2000}\nbo: {'b' * 2000}"
    with Store(tmp_path / "other.sqlite3") as other:
        assert load(other, f"all.{format}", dump(store, format)).problems == []
        assert list(other.items()) == [item]


def test_a_deleted_phrase_stays_deleted_in_a_merge_and_returns_when_it_is_added(store, accept):
    item = accept("soon", 1)
    earlier = dump(store, "jsonl")
    store.record(item.phrase, Event(action="delete", annotator="ana"))
    load(store, "all.jsonl", earlier)
    assert dump(store, "jsonl") == b""
    assert store.add([item.phrase]) == Added(new=1)
    assert store.get(item.id).state == "accepted"


def test_times_in_start_and_end_are_kept(store):
    rows = "text,start,end\nat six,2024-12-19 06:00,2024-12-19 06:00\n"
    rows += "late,2024-12-19 23:00,2024-12-20 03:00\n"
    assert load(store, "a.csv", rows, reference="2024-12-18").problems == []
    meanings = [item.label.meaning for item in store.items()]
    assert meanings == ["2024-12-19 06:00", "2024-12-19 23:00 to 2024-12-20 03:00"]


def test_a_benchmarks_case_file_is_read_with_no_store_and_gives_its_labels_back():
    rows = [{"accept": []}, {"accept": [["2024-12-19T09:30"] * 2]}, {"accept": 5}]
    lines = [json.dumps({"text": "a", "reference": "2024-12-18", **row}) for row in rows]
    upload = Upload("cases.jsonl", "\n".join(lines).encode())
    *items, cause = dict(table_items(open_phrases(upload))).values()
    assert [item.label.meaning for item in items] == ["no_date", "2024-12-19 09:30"]
    assert [Label.of_case(item.entry()) for item in items] == [item.label for item in items]
    assert cause.startswith("accept: ")


def test_ticket_numbers_are_no_reference_dates(store):
    report = load(
        store, "a.csv", "Reference,text\n45001,soon\n45002,later\n", reference="2024-12-18"
    )
    assert report.unused_columns == ["Reference"]
    assert {item.phrase.reference for item in store.items()} == {"2024-12-18"}
