import csv
import gzip
import json
import os
import signal
import subprocess
import sys
from datetime import date
from threading import Event

import pytest

from tles.bench.data import load_data
from tles.bench.runner import CancelledError, Job
from tles.bench.runs import find_run, user_runs
from tles.bench.summary import score
from tles.bench.systems import choose_system
from tles.corpus.store import Store
from tles.paths import BUNDLE
from tles.translate.llm import Endpoint

EVERY_CASE = list(range(1, 13))
RUN = "days_scripted_tles_1"
UNGROUNDED = '{"steps": [{"op": "shift", "n": 99, "unit": "day"}]}'


def test_a_run_records_what_made_it(bench, model, cases_file):
    assert bench("run", "tles", cases_file, "--yes").exit_code == 0
    summary = json.loads(bench("show", RUN, "--json").stdout)
    assert (summary["right"], summary["calls"], summary["prompt_tokens"]) == (12, 12, 1200)
    assert summary["settings"]["model"] == "scripted" and "openai" in summary["versions"]
    assert summary["data_hash"] == load_data(str(cases_file)).hash
    assert summary["median_seconds"] > 0
    assert '"n": 1,' in find_run(RUN).records[0].replies[0]
    (file,) = (path for path in user_runs().rglob("*") if path.is_file())
    assert b"sk-never" not in gzip.decompress(file.read_bytes())


def test_nothing_is_paid_for_without_consent(bench, model, cases_file):
    estimate = bench("run", "tles", cases_file, "--estimate")
    assert "12 calls (up to 36 with retries)" in estimate.stdout
    refused = bench("run", "tles", cases_file)
    assert refused.exit_code == 2 and "--yes" in refused.stderr
    assert model.asked == []


@pytest.mark.parametrize(("flag", "counts"), [("--verify", (12, 0)), ("--no-verify", (11, 1))])
def test_the_verifier_asks_again(flag, counts, bench, model, cases_file):
    model.fault = lambda days, turn: UNGROUNDED if (days, turn) == (5, 1) else None
    bench("run", "tles", cases_file, "--yes", flag)
    result = score(find_run(RUN).records)
    assert (result.right, result.wrong) == counts


def test_transport_errors_are_retried_then_counted_apart_then_asked_alone(bench, model, cases_file):
    model.fault = lambda days, turn: 429 if days == 3 or turn < 3 else None
    assert bench("run", "tles", cases_file, "--yes").exit_code == 1
    result = score(find_run(RUN).records)
    assert (result.right, result.n, result.errors) == (11, 11, 1)
    model.asked, model.fault = [], lambda days, turn: None
    assert bench("run", "tles", cases_file, "--yes").exit_code == 0
    assert model.asked == [3]
    assert score(find_run("days_scripted_tles_2").records).right == 12


def test_a_model_gets_no_credit_for_mentions_that_the_grammar_finds(bench, model, cases_file):
    cases_file.write_text(
        '{"text": "today", "reference": "2024-03-01", "marked": [[0, 5, "date"]]}'
    )
    assert "wants several" in bench("run", "tles", cases_file, "--yes").stderr
    assert bench("run", "auto", cases_file, "--yes").exit_code == 0 and model.asked == []


def test_a_refused_key_stops_the_run(bench, model, cases_file):
    model.fault = lambda days, turn: 401
    result = bench("run", "cot", cases_file, "--yes")
    assert result.exit_code == 2 and "refused the key" in result.stderr
    assert not list(user_runs().glob("*.gz"))


@pytest.mark.skipif(os.name == "nt", reason="needs SIGINT")
def test_after_ctrl_c_no_call_is_paid_for_twice(bench, model, cases_file):
    in_flight, release = Event(), Event()

    def hold(days, turn):
        if days >= 5:
            in_flight.set()
            release.wait(60)

    model.fault = hold
    command = [sys.executable, "-m", "tles.cli", "bench", "run", "tles", cases_file, "--yes"]
    with subprocess.Popen(
        command,
        cwd=BUNDLE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert in_flight.wait(60)
        process.send_signal(signal.SIGINT)
        release.set()
        assert "the same command resumes" in process.communicate()[1]
    assert process.returncode == 130
    (journal,) = (user_runs() / "unfinished").iterdir()
    with journal.open("a") as stream:
        stream.write('\n{"format": 1, "key": "cut off by a cra')
    assert bench("run", "tles", cases_file, "--yes").exit_code == 0
    assert sorted(model.asked) == EVERY_CASE


def test_cancelling_keeps_the_replies(model, cases_file):
    system, data = choose_system("tles", "scripted"), load_data(str(cases_file))
    here, elsewhere = Endpoint.from_environment(), Endpoint("scripted", "http://127.0.0.1:1/v1")
    job = Job(system, data, here)
    model.fault = lambda days, turn: job.cancelled.set() if days == 4 else None
    with pytest.raises(CancelledError):
        job.run(here.chat, jobs=1)
    assert model.asked == [1, 2, 3, 4]
    assert Job(system, data, here).estimate().calls == 8
    assert Job(system, data, elsewhere).estimate().calls == 12


def test_equal_requests_share_one_call(bench, model, cases_file):
    cases_file.write_text(cases_file.read_text() * 3)
    bench("run", "tles", cases_file, "--yes", "--jobs", 36)
    assert sorted(model.asked) == EVERY_CASE
    assert score(find_run(RUN).records).right == 36


def test_auto_calls_the_model_only_where_the_grammar_fails(bench, model, cases_file):
    row = {"text": "zzz 40 frobs", "reference": "2024-03-01", "accept": [["2024-04-10"] * 2]}
    cases_file.write_text(cases_file.read_text() + json.dumps(row))
    bench("run", "auto", cases_file, "--yes")
    assert model.asked == [40]
    assert score(find_run("days_scripted_auto_1").records).right == 13


@pytest.fixture
def mondays(tmp_path):
    """On a Wednesday, "Monday" is labelled as the one to come."""
    path = tmp_path / "mondays.jsonl"
    rows = [
        {"text": text, "kind": text, "reference": "2024-03-13", "accept": [["2024-03-18"] * 2]}
        for text in ("Monday", "=1+1 <img src=x onerror=alert(1)> Monday", "2024-03-18")
    ]
    path.write_text("\n".join(map(json.dumps, rows)))
    return path


def test_tuning_and_comparing(bench, mondays):
    bench("run", "grammar", mondays)
    bench("run", "grammar", mondays, "--tune")
    assert find_run("mondays_grammar_2").setting["prefer"] == "future"
    compared = bench("compare", "mondays_grammar_1", "mondays_grammar_2").stdout
    assert "wrong: 2024-03-11" in compared and "higher on 3 shared cases" in compared
    assert "in common" in bench("compare", "mondays_grammar_1", "corpus_grammar").stderr


def test_flags_fill_in_what_a_row_leaves_out(bench, tmp_path):
    row = {"text": "03/04/2025", "reference": "2024-03-13", "accept": [["2025-04-03"] * 2]}
    (tmp_path / "order.jsonl").write_text(
        f"{json.dumps(row)}\n{json.dumps(row | {'locale': 'en-US'})}"
    )
    bench("run", "grammar", tmp_path / "order.jsonl", "--locale", "en-GB")
    assert [record.verdict for record in find_run("order_grammar_1").records] == ["right", "wrong"]


def test_failures_go_to_the_queue_once_and_never_become_examples(bench, mondays):
    bench("run", "grammar", mondays)
    assert "Sent 2 cases" in bench("queue", "mondays_grammar_1").stdout
    again = bench("queue", "mondays_grammar_1").stdout
    assert "Sent nothing" in again and "Already there: 2" in again
    with Store() as store:
        items = list(store.items())
    assert [item.phrase.split for item in items] == ["test", "test"]
    assert [flag.detail for flag in items[0].flags] == ["expected 2024-03-18, got 2024-03-11"]
    assert items[0].flags[0].expected.accept == ((date(2024, 3, 18),) * 2,)


def test_text_stays_text_in_reports(bench, mondays, tmp_path):
    bench("run", "grammar", mondays, "--note", "<script>alert(2)</script>")
    bench("report", tmp_path / "cases.csv", "mondays_grammar_1", "--cases")
    with (tmp_path / "cases.csv").open(encoding="utf-8-sig") as stream:
        assert list(csv.DictReader(stream))[1]["text"].startswith("'=1+1")
    bench("report", tmp_path / "report.html", "mondays_grammar_1")
    report = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "&lt;img src=x" in report and "&lt;script&gt;alert(2)" in report
    assert "<img src=x" not in report and "<script>alert(2)" not in report


@pytest.mark.parametrize(
    ("content", "cause"),
    [(gzip.compress(b'{"format": 99}'), "newer"), (b"junk", "damaged")],
    # Gzip stamps the time, and test workers must agree on each test's name.
    ids=["newer", "damaged"],
)
def test_an_unreadable_run_is_named_and_skipped(content, cause, bench):
    user_runs().mkdir(parents=True)
    (user_runs() / "odd.json.gz").write_bytes(content)
    listed = bench("list")
    assert cause in listed.stderr and "corpus_grammar" in listed.stdout
    assert bench("show", "odd").exit_code == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("magic", "corpus"), "must be one of"),
        (("cot", "corpus"), "needs a model"),
        (("grammar", "nowhere.jsonl"), "must be a file"),
        (("grammar", "corpus", "--export-requests", "x.jsonl"), "calls a model"),
    ],
)
def test_bad_arguments(arguments, cause, bench):
    result = bench("run", *arguments)
    assert result.exit_code == 2 and cause in result.stderr


def test_a_run_with_requests_that_got_no_reply_is_marked_and_ranks_last(bench, model, cases_file):
    model.fault = lambda days, turn: 400 if days % 3 == 0 else None
    bench("run", "tles", cases_file, "--yes")
    model.fault = lambda days, turn: UNGROUNDED if days > 2 else None
    bench("run", "tles", cases_file, "--yes", "--no-verify")
    table = bench("table", RUN, "days_scripted_tles_2").stdout
    assert table.index("your run 2") < table.index("incomplete: 4 of 12 got no reply")


def test_the_papers_three_conditions_are_one_command_that_resumes(
    bench, model, cases_file, tmp_path
):
    command = (
        "run",
        "paper",
        cases_file,
        "--yes",
        "--skip-finished",
        "--folder",
        tmp_path / "kept",
    )
    model.fault = lambda days, turn: 401 if turn > 1 else None
    assert bench(*command, "--max-tokens", 77).exit_code == 2
    model.asked, model.fault = [], lambda days, turn: None
    assert bench(*command, "--max-tokens", 77).exit_code == 0
    assert sorted(model.asked) == sorted(EVERY_CASE * 2) and model.limits == {77}
    assert len(list((tmp_path / "kept").iterdir())) == 3


def test_the_estimate_counts_hidden_reasoning(bench, model, cases_file):
    def most(*flags):
        said = bench("run", "direct", cases_file, "--estimate", *flags).stdout
        return said.split("at most ")[1].split()[0]

    assert (most(), most("--effort", "low")) == (f"{12 * 200:,}", f"{12 * 4296:,}")


def test_a_report_never_replaces_a_file_of_the_users(bench, mondays):
    bench("run", "grammar", mondays)
    before = mondays.read_bytes()
    refused = bench("report", mondays, "mondays_grammar_1")
    assert refused.exit_code == 2 and "--force" in refused.stderr and mondays.read_bytes() == before
    for flags in (["--force"], []):
        assert bench("report", mondays, "mondays_grammar_1", *flags).exit_code == 0


def test_pooled_rows_are_in_the_table_of_scores(bench, mondays, cases_file, tmp_path):
    bench("run", "grammar", mondays, cases_file, "--collection", "Both")
    bench("report", tmp_path / "scores.jsonl", "mondays_grammar_1", "days_grammar_1")
    rows = map(json.loads, (tmp_path / "scores.jsonl").read_text().splitlines())
    assert [(row["data"], row["n"]) for row in rows if row["pooled"]] == [("Both", 15)]


def test_only_the_users_runs_can_be_deleted(bench, mondays):
    bench("run", "grammar", mondays)
    assert bench("delete", "mondays_grammar_1").exit_code == 0
    assert not list(user_runs().glob("*.gz"))
    assert "cannot be deleted" in bench("delete", "corpus_grammar").stderr


def test_held_out_texts_are_never_listed_or_stored(bench, tmp_path):
    """The id "0" is held out, and "3" is not."""
    label = {"reference": "2024-03-13", "accept": [["2024-03-14"] * 2]}
    rows = [{"id": "0", "text": "unseen today"}, {"id": "3", "text": "visible today"}]
    path = tmp_path / "parts.jsonl"
    path.write_text("\n".join(json.dumps(row | label) for row in rows))
    said = bench("score", "grammar", path, "--split", "all", "--failures").stdout
    assert "visible today" in said and "unseen" not in said
    bench("run", "grammar", path, "--split", "held-out")
    (record,) = find_run("parts_grammar_1").records
    assert (record.id, record.verdict, record.case) == ("0", "wrong", None)


def test_a_set_that_states_no_conventions_gets_its_best(bench, mondays):
    assert "100.0%" in bench("score", "grammar", mondays, "--split", "all").stdout
    mondays.write_text(mondays.read_text().replace('"kind"', '"options": {}, "kind"'))
    assert "33.3%" in bench("score", "grammar", mondays, "--split", "all").stdout
