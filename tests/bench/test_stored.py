"""The runs that ship, the figures made from them, and runs of earlier formats."""

from datetime import date
from pathlib import Path

import pytest

from tles.bench.data import load_file
from tles.bench.runner import Job
from tles.bench.runs import STORED, read_run, runs_in
from tles.bench.summary import compare, score
from tles.bench.systems import choose_system
from tles.bench.tables import all_tables, marked_label
from tles.bench.task import is_held_out
from tles.bench.topics import TOPICS, paper_experiments, standings
from tles.files import Upload
from tles.paths import BUNDLE

FORMAT_1 = Path(__file__).with_name("format_1")


@pytest.fixture(scope="module")
def stored():
    return [read_run(path) for path in runs_in(STORED)]


def test_stored_runs_hold_no_outside_text(stored):
    for run in stored:
        assert run.data.startswith("corpus") or run == run.without_texts(), run.id
    assert sum(path.stat().st_size for path in STORED.iterdir()) < 1_500_000


def test_the_overview_has_the_same_unread_cases_for_every_system(stored):
    rows = {row.system.name: row.runs for row in standings(stored)}
    assert next(iter(rows)) == "grammar"
    for topic in TOPICS:
        ids = {
            name: [r.id for r in runs[topic].records]
            for name, runs in rows.items()
            if topic in runs
        }
        ours = ids["grammar"]
        assert {"recognizers-js", "chrono"} <= set(ids)
        assert all(theirs == ours for theirs in ids.values())
        assert all(is_held_out(id.partition("/")[2].partition("#")[0]) for id in ours)


def test_a_users_run_does_not_move_the_overview(stored):
    own = [run.model_copy(update={"id": f"{run.id}_1"}) for run in stored]
    assert standings([*own, *stored]) == standings(stored)


def test_the_docs_give_the_stored_figures_and_no_others(stored):
    page = (BUNDLE / "docs" / "benchmarks.md").read_text(encoding="utf-8")
    figures = page.partition("<!-- tables -->")[2].partition("<!-- end of tables -->")[0]
    wanted = "\n\n".join(table.markdown() for table in all_tables(stored))
    assert figures.strip() == wanted, "run the part `docs` of benchmarks/stored_runs.sh"


def test_the_papers_conditions_share_their_cases_and_own_up_to_a_cap(stored):
    experiments = paper_experiments(stored)
    assert experiments
    for runs in experiments:
        assert len({tuple(record.id for record in run.records) for run in runs}) == 1
        for run in runs:
            cut_off = run.system.max_tokens == 200 and any(r.truncated for r in run.records)
            assert ("capped at" in marked_label(run)) == cut_off


def test_a_run_of_format_1_opens_whole():
    """Release 0.1.0 ran its grammar on cases.jsonl, and on a sample of its corpus."""
    old = read_run(FORMAT_1 / "cases_grammar.json.gz")
    assert [record.verdict for record in old.records] == ["right", "wrong", "refused", "right"]
    assert [record.case.expected for record in old.records] == [
        "2024-03-14",
        "2024-03-18",
        "2024-03-01 to …",
        "2024-03-14 17:00",
    ]
    assert old.records[3].case.accept == ((date(2024, 3, 14),) * 2,)
    rows = (FORMAT_1 / "cases.jsonl").read_bytes().splitlines()
    moved = load_file(Upload("cases.jsonl", b"\n".join(reversed(rows))))
    new = Job(choose_system("grammar"), moved).run()
    assert len(compare(old, new).pairs) == 4
    assert score(read_run(FORMAT_1 / "corpus-questions_grammar.json.gz").records).n == 8
