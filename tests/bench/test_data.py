import ast
import json
from datetime import date

import pytest
from click.testing import CliRunner

from tles.bench.data import load_data, load_file
from tles.bench.scorers import also_as_published
from tles.cli import app
from tles.corpus.entries import load_corpus
from tles.files import FileError, Upload, save_table
from tles.scoring import Answer, verdict

GOOD = {"text": "today", "reference": "2024-03-13", "accept": [["2024-03-13", "2024-03-13"]]}


def upload(*rows):
    return Upload("cases.jsonl", "\n".join(map(json.dumps, rows)).encode())


def test_the_two_corpus_sets_are_exactly_the_test_split():
    ids = [case.id for name in ("corpus", "corpus-questions") for case in load_data(name).cases]
    assert sorted(ids) == sorted(entry.id for entry in load_corpus("test"))


def test_a_sample_is_part_of_every_larger_one():
    data = load_data("corpus")
    small, large = ({case.id for case in data.sample(size).cases} for size in (20, 50))
    assert len(small) == 20 and small < large
    assert data.sample(None).hash == data.hash != data.sample(20).hash


def test_a_spreadsheet_gives_the_same_cases_as_jsonl():
    sheet = (
        'My cases\r\n\r\nText;REFERENCE;Accept\r\n today ;13/03/2024;"[[""2024-03-13"",'
        '""2024-03-13""]]"\r\n;;\r\n'
    )
    assert load_file(Upload("cases.csv", sheet.encode("utf-8-sig"))) == load_file(upload(GOOD))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"text": " "}, "text is empty"),
        ({"text": "x" * 10_001}, "limit"),
        ({"reference": None}, "reference is empty"),
        ({"reference": "someday"}, "someday"),
        ({"accept": None}, "accept is empty"),
        ({"accept": "Monday"}, "accept must be JSON"),
        ({"accept": ["2024-03-13", "2024-03-13"]}, "accept"),
        ({"accept": [[0, 0]]}, "accept"),
        ({"accept": [["2024-03-13", "2024-03-01"]]}, "no range"),
        ({"locale": "xx"}, "locale must be"),
        ({"options": {"prefer": "soon"}}, "prefer must be"),
        ({"options": {"terms": 3}}, "terms"),
        ({"answer": {}}, "answer"),
        ({"accept": [["2024-03-13T10:00", "2024-03-13T09:00"]]}, "no range"),
        ({"marked": [[3, 40, "date"]]}, "no stretch"),
        ({"utc": "2024-03-13"}, "utc must be a minute"),
        ({"rrule": "FREQ=OFTEN"}, "RFC 5545"),
        ({"format": 99}, "newer"),
    ],
)
def test_a_bad_row_is_named(change, cause):
    with pytest.raises(FileError, match=f"line 2: .*{cause}.*A row looks like"):
        load_file(upload(GOOD, GOOD | change))


def test_a_case_with_no_id_is_known_by_its_text_and_not_by_its_row():
    other = GOOD | {"text": "now"}
    (first, second), (third, fourth) = (
        load_file(upload(*rows)).cases for rows in ((GOOD, other), (other, GOOD))
    )
    assert (first.id, second.id) == (fourth.id, third.id) and first.id != second.id


def test_the_parts_of_a_set():
    """The SHA-256 of "0" is divisible by three, and those of "3" and "5" are not."""
    data = load_file(upload(*(GOOD | {"id": id} for id in "035")))
    assert [case.id for case in data.part("held-out").cases] == ["0"]
    assert [case.id for case in data.part("development").cases] == ["3", "5"]


def test_repeated_ids_and_empty_sets_are_refused():
    with pytest.raises(ValueError, match="2 cases have the id 'a'"):
        load_file(upload(GOOD | {"id": "a"}, GOOD | {"id": "a"}))
    with pytest.raises(ValueError, match="no cases"):
        load_data("annotations")


def test_test_of_time_as_one_json_array_as_on_the_hub(tmp_path, monkeypatch):
    labels = ["{'date': '02/03/2001'}", '{"H": 1.0}', "{'answer': '1999'}", "{'answer': '7 AD'}"]
    rows = [
        {"question_type": "add_subtract", "question": "When? Reply in JSON.", "label": label}
        for label in labels
    ]
    path = tmp_path / "test.json"
    path.write_text(json.dumps(rows, indent=1))
    crossing = load_data("tot", path).cases[3]
    assert (crossing.published, crossing.answer) == ({"answer": "7 AD"}, {"answer": "8 AD"})
    (full_date,) = load_data("tot-dates", path).cases
    assert (full_date.text, full_date.accept) == ("When?", ((date(2001, 2, 3),) * 2,))
    with pytest.raises(ValueError, match="has 21 cases"):
        load_data("core", path)
    with pytest.raises(FileError, match="one JSON array"):
        load_data("tot", Upload("test.json", b'{"question": 1}'))
    hub = pytest.importorskip("huggingface_hub")
    monkeypatch.setattr(hub, "hf_hub_download", lambda *_, **__: str(path))
    with pytest.raises(ValueError, match=r"has changed .* --tot-file"):
        load_data("tot")


def test_the_download_is_pinned_to_the_published_questions(outside_rows, tmp_path, monkeypatch):
    names = ("question", "question_type", "label")
    rows = [{name: row[name] for name in names} for row in outside_rows("tot-arithmetic")]
    (tmp_path / "tot_arithmetic").mkdir()
    (tmp_path / "tot_arithmetic" / "test.json").write_text(json.dumps(rows))
    hub = pytest.importorskip("huggingface_hub")
    monkeypatch.setattr(hub, "hf_hub_download", lambda _, name, **__: str(tmp_path / name))
    assert len(load_data("core").cases) == 21


def test_files_that_annotate_takes_or_writes(tmp_path):
    sheet = b"Phrase,Reference date,Start,End\ntoday,13/03/2024,13/03/2024,13/03/2024\n"
    (tmp_path / "sheet.csv").write_bytes(sheet + b"some day,13/03/2024,,\n")
    for command in (("import", tmp_path / "sheet.csv"), ("export", tmp_path / "all.xlsx")):
        assert CliRunner().invoke(app, ["corpus", *map(str, command)]).exit_code == 0
    (wanted,) = load_file(upload(GOOD)).cases
    renamed = {"query": "today", "reference_date": "2024-03-13", "accept": GOOD["accept"]}
    for source in (Upload("sheet.csv", sheet), tmp_path / "all.xlsx", upload(renamed)):
        (case,) = load_file(source).cases
        assert (case.text, case.reference, case.accept) == ("today", "2024-03-13", wanted.accept)
    with pytest.raises(FileError, match=r"line 3: its label is empty\. A row looks like"):
        load_file(tmp_path / "sheet.csv")


def test_the_published_sets(outside_cases, outside_rows):
    path, rows = outside_cases / "tot-arithmetic.jsonl", outside_rows("tot-arithmetic")
    core = {f"tot-{row['index']}" for row in rows if "trapstreet_id" in row}
    assert {case.id for case in load_data("core", path).cases} == core
    assert len(load_data("tot-dates", path).cases) == 166
    cases = load_data("tot", path).cases
    perfect = [Answer(keys=ast.literal_eval(r.get("corrected_label", r["label"]))) for r in rows]
    pairs = list(zip(cases, perfect, strict=True))
    assert all(verdict(case, answer) == "right" for case, answer in pairs)
    assert sum(also_as_published(*pair)[0].published == "wrong" for pair in pairs) == 27


def test_the_year_zero_rule_gives_the_corrected_labels(outside_rows, tmp_path):
    rows = outside_rows("tot-arithmetic")[:50]
    save_table(tmp_path / "bare.csv", ["question", "label"], rows)
    assert [case.answer for case in load_data("tot", tmp_path / "bare.csv").cases] == [
        ast.literal_eval(row.get("corrected_label", row["label"])) for row in rows
    ]
