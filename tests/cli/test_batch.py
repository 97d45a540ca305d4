import csv
import io
import json
import subprocess
import sys
import threading
import tracemalloc
from collections import Counter
from datetime import datetime

import pytest
from openpyxl import load_workbook

from tles.batch import Batch
from tles.batch.translations import GIVE_UP_AFTER
from tles.files import Upload, open_table
from tles.translate import Attempt, Translation
from tles.translate.choose import Auto

WEDNESDAY = ("--reference", "2024-12-18")


def jsonl(*rows):
    return "".join((row if isinstance(row, str) else json.dumps(row)) + "\n" for row in rows)


def rows_of(run):
    assert run.exit_code == 0, run.stderr
    return [json.loads(line) for line in run.stdout.splitlines()]


def test_a_row_overrides_the_flags_and_keeps_its_fields(tles):
    rows = jsonl(
        {"id": 1, "text": "on Monday", "tags": {"a": [1]}},
        {"id": 2, "text": "tomorrow", "reference": "2020-02-28"},
        {"id": 3, "text": "03/04/2025", "locale": "en-GB"},
        {"id": 4, "Text": "on Monday", "options": {"prefer": "past", "locale": None}},
        {"id": 5, "text": "last year", "options": {"fiscal_start_month": 4.0}},
    )
    found = rows_of(tles("batch", "-", *WEDNESDAY, "--prefer", "future", input=rows))
    assert [(row["id"], row["start"]) for row in found] == [
        (1, "2024-12-23"),
        (2, "2020-02-29"),
        (3, "2025-04-03"),
        (4, "2024-12-16"),
        (5, "2023-04-01"),
    ]
    assert found[0]["tags"] == {"a": [1]}
    assert [reading["start"] for reading in found[0]["readings"]] == ["2024-12-23", "2024-12-16"]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("{oops", "not valid JSON"),
        ({"id": 2}, "'text' is empty"),
        ({"text": ["today"]}, "must be text"),
        ({"text": "today", "reference": "2024-02-30"}, "reference: '2024-02-30'"),
        ({"text": "today", "reference": "03/04/2024"}, "could be 2024-03-04 or 2024-04-03"),
        ({"text": "today", "options": "past"}, "options must be"),
        ({"text": "today", "options": {"preffer": "past"}}, "unknown convention"),
        ({"text": "today", "options": {"terms": 3}}, "terms"),
        (
            {"text": "today", "reference": "0001-01-01T00:00Z", "options": {"timezone": "EST"}},
            "out of range",
        ),
    ],
)
def test_a_bad_row_gets_its_own_error_and_never_falls_back(tles, bad, cause):
    rows = jsonl({"text": "today", "options": {"prefer": "past"}}, bad, {"text": "tomorrow"})
    run = tles("batch", "-", *WEDNESDAY, "--fall-back", input=rows)
    found = rows_of(run)
    assert [row["start"] for row in found] == ["2024-12-18", None, "2024-12-19"]
    assert found[1]["status"] == "failed"
    assert found[1]["message"].startswith("line 2: ")
    assert cause in found[1]["message"]
    assert "2 resolved, 1 failed" in run.stderr


def test_chosen_columns_and_clashing_names_come_back_in_csv(tles, tmp_path):
    (tmp_path / "in.csv").write_text(
        "Status;Words;Sent;Note\nopen;tomorrow;03/04/2024;=1+1\nshut;last month;18/12/2024;\n"
    )
    run = tles(
        "batch", "in.csv", "--text-column", "words", "--reference-column", "SENT", "-o", "out.csv"
    )
    assert "tles_status" in run.stderr
    text = (tmp_path / "out.csv").read_text(encoding="utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text), delimiter=";"))
    assert [list(row.values())[:7] for row in rows] == [
        ["open", "tomorrow", "03/04/2024", "'=1+1", "resolved", "2024-04-04", "2024-04-04"],
        ["shut", "last month", "18/12/2024", "", "ambiguous", "2024-11-01", "2024-11-30"],
    ]
    assert list(rows[0])[:6] == ["Status", "Words", "Sent", "Note", "tles_status", "start"]


def test_xlsx_output_has_real_dates_and_can_be_resolved_again(tles, tmp_path):
    tles("batch", "-", *WEDNESDAY, "-o", "out.xlsx", input="tomorrow\n")
    assert load_workbook(tmp_path / "out.xlsx").active["C2"].value == datetime(2024, 12, 19)
    (again,) = rows_of(tles("batch", "out.xlsx"))
    assert again["start"] == again["tles_start"] == "2024-12-19"


def test_status_filters_and_strict_sets_the_exit_code(tles):
    lines = "today\nthank you\n30 February 2025\n"
    found = rows_of(
        tles("batch", "-", "--status", "no_date", "--status", "impossible", input=lines)
    )
    assert [row["text"] for row in found] == ["thank you", "30 February 2025"]
    assert tles("batch", "-", "--strict", input=lines).exit_code == 1
    assert tles("batch", "-", "--strict", input="today").exit_code == 0


def test_output_forms_and_steps(tles):
    lines = jsonl({"text": "last month"}, {"text": "today", "reference": "9999-12-31"})
    month, last = rows_of(tles("batch", "-", *WEDNESDAY, "--exclusive-end", "--steps", input=lines))
    assert month["end"] == month["readings"][0]["end"] == "2024-12-01"
    assert month["steps"][-1]["after"] == "2024-11-01 to 2024-11-30"
    assert last["status"] == "failed"


def test_a_missing_column_is_refused_before_any_output(tles, tmp_path):
    (tmp_path / "in.csv").write_text("id,words\n1,today\n")
    run = tles("batch", "in.csv", "-o", "out.csv")
    assert run.exit_code == 2
    assert "'id', 'words'. Choose one with --text-column" in run.stderr
    assert tles("batch", "in.csv", "--text-column", "words", "--reference-column", "x").exit_code
    assert [path.name for path in tmp_path.iterdir()] == ["in.csv"]


def test_the_input_is_never_overwritten(tles, tmp_path):
    source = tmp_path / "in.jsonl"
    source.write_text('{"text": "today"}\n')
    (tmp_path / "link.jsonl").symlink_to(source)
    for name in ("in.jsonl", "link.jsonl"):
        assert "would overwrite the input" in tles("batch", "in.jsonl", "-o", name).stderr
    with source.open("a") as appended:
        command = [sys.executable, "-m", "tles.cli", "batch", source]
        assert subprocess.run(command, stdout=appended, stderr=subprocess.PIPE).returncode == 2
    assert source.read_text() == '{"text": "today"}\n'


def test_a_run_that_stops_midway_leaves_the_old_output(tles, tmp_path):
    (tmp_path / "out.xlsx").write_text("old")
    rows = jsonl({"text": "today"}, {"text": "today", "note": "x" * 40_000})
    assert "32,767" in tles("batch", "-", "-o", "out.xlsx", "--force", input=rows).stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_memory_does_not_grow_with_the_rows(tmp_path):
    def peak(count):
        path = tmp_path / f"{count}.csv"
        path.write_text("text,note\n" + f"tomorrow,{'x' * 1000}\n" * count)
        tracemalloc.start()
        try:
            assert sum(1 for _ in Batch(open_table(path), translator="grammar")) == count
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(5000) < peak(500) + 500_000


class Model:
    """Reads "plan a" as one day ahead, "plan b" as two, and so on."""

    name = "counting"

    def __init__(self, together=1, error=None):
        self.calls = []
        self._barrier = threading.Barrier(together, timeout=60)
        self._error = error

    def translate(self, text, conventions):
        self.calls.append(text)
        self._barrier.wait()
        if self._error:
            attempt = Attempt("", self._error, 0, 0, 0.0, transport_error=True)
            return Translation(self.name, None, self._error, attempts=[attempt])
        step = {"op": "shift", "n": ord(text[-1]) - ord("a") + 1, "unit": "day"}
        return Translation(self.name, {"steps": [step]})


def resolved(lines, **options):
    table = open_table(Upload("in.txt", "\n".join(lines).encode()))
    return [outcome.result for outcome in Batch(table, reference="2024-01-01", **options)]


def test_a_model_gets_each_unread_text_once_and_several_at_a_time():
    model = Model(together=4)
    lines = ["plan d", "today", "plan c", "plan d", "plan b", "plan a", "plan c"]
    results = resolved(lines, translator=Auto(lambda: model), jobs=4)
    assert [result.start.day for result in results] == [5, 1, 4, 5, 3, 2, 4]
    assert Counter(model.calls) == {"plan a": 1, "plan b": 1, "plan c": 1, "plan d": 1}


def test_a_dead_server_is_not_called_for_every_row():
    model = Model(error="The server refused the key.")
    results = resolved([f"plan {number}" for number in range(100)], translator=model, jobs=1)
    assert len(model.calls) == GIVE_UP_AFTER
    assert len(results) == 100
    assert all("refused the key" in result.message for result in results)


def test_a_column_named_like_a_convention_is_said_to_be_unused():
    batch = Batch(open_table(Upload("a.csv", b"text,Time Zone,locale\ntoday,Asia/Tokyo,fr\n")))
    assert any("not applied: Time Zone. " in note for note in batch.notes())
