"""Files that format 1 wrote, and a home that cannot be written to."""

import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from tests.store.exchange import dump, load
from tles.corpus.checks import check
from tles.corpus.entries import read_entries
from tles.corpus.store import Added, Store, teaching_entries
from tles.paths import annotation_store
from tles.translate.llm.annotations import nearest

FORMAT_1 = Path(__file__).with_name("format1")
ITEMS = [
    ("two sleeps", "2024-12-20", "offset", "train", ("slang",), "a child's"),
    ("settled sleeps", "2024-12-21", "unsorted", "train", (), ""),
    ("disputed", "annotators_disagree", "unsorted", "train", (), "ana: surely\nbo: hardly"),
    ("tomorrow at 6", "2024-12-19 06:00", "unsorted", "train", (), ""),
    ("unreviewed sleeps", "2024-12-22", "unsorted", "train", (), ""),
    ("five sleeps", "2024-12-23", "unsorted", "test", (), ""),
    ("five sleeps", "2025-01-06", "unsorted", "test", (), ""),
    ("undone", "unlabelled", "unsorted", "train", (), ""),
    ("junk", "rejected", "unsorted", "train", (), ""),
    ("Q1", "unlabelled", "unsorted", "train", ("new",), "from a call"),
]
TAUGHT = {"two sleeps", "settled sleeps", "tomorrow at 6"}


def write_old_store(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript((FORMAT_1 / "store.sql").read_text(encoding="utf-8"))
        return sql.execute("SELECT * FROM history").fetchall()


def summary(store):
    return [
        (i.phrase.text, i.label.meaning if i.label else i.state, i.kind, i.split, i.tags, i.note)
        for i in store.items()
    ]


def test_a_store_of_format_1_opens_whole_and_stops_leaking():
    history = write_old_store(annotation_store())
    assert {text for text, *_ in nearest(["sleeps"], {}, 20)} == TAUGHT
    with Store() as store:
        assert summary(store) == ITEMS
        assert store.sql.execute("SELECT * FROM history").fetchall() == history
        assert [(one.first, one.second, one.shared) for one in store.agreement()] == [
            ("ana", "bo", 2)
        ]
        assert store.counts()["benchmark_failed"] == 1
        old_export = (FORMAT_1 / "export.csv").read_bytes()
        assert load(store, "export.csv", old_export).added == Added(unchanged=len(ITEMS))
        assert {entry.text for entry in teaching_entries()} == TAUGHT
        assert store.undo("cy")[0].state == "annotators_disagree"


def test_exports_of_format_1_are_read_whole(store):
    assert load(store, "export.csv", (FORMAT_1 / "export.csv").read_bytes()).problems == []
    assert summary(store) == ITEMS
    entries = read_entries(FORMAT_1 / "accepted.jsonl")
    assert [entry.label for entry in entries] == [item.label for item in store.items("accepted")]
    assert check(entries[:-1]) == []


# Root may write anywhere, so it gives that up, once the command's modules are loaded.
EXPORT = """
import os, sys
from tles.cli import app
from tles.corpus.entries import load_corpus
from tles.corpus.store import Store
from tles.translate.llm.annotations import nearest
from click.testing import CliRunner

home, os.environ["TLES_HOME"] = os.environ["TLES_HOME"], sys.argv[1]
CliRunner().invoke(app, ["corpus", "export"]), load_corpus()
os.environ["TLES_HOME"] = home
if os.getuid() == 0:
    os.setuid(65534)
assert len(nearest(["sleeps"], {}, 20)) == 3
print(CliRunner().invoke(app, ["corpus", "export"]).output, end="")
"""


@pytest.mark.skipif(os.name != "posix", reason="uses file modes")
@pytest.mark.parametrize("upgraded", [False, True])
def test_a_read_only_home_can_be_exported(tmp_path, upgraded):
    write_old_store(writable := tmp_path / "writable" / "annotations.sqlite3")
    with Store(writable) as store:
        expected = dump(store, "jsonl")
    with tempfile.TemporaryDirectory() as home:
        path = Path(home, writable.name)
        path.write_bytes(writable.read_bytes()) if upgraded else write_old_store(path)
        path.chmod(0o444)
        path.parent.chmod(0o555)
        command = [sys.executable, "-c", EXPORT, writable.parent]
        done = subprocess.run(command, env=os.environ | {"TLES_HOME": home}, capture_output=True)
    assert (done.stderr, done.stdout) == (b"", expected)
