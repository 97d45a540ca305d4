import csv
import gzip
import json
import os
import signal
import subprocess
import sys
from threading import Event

import pytest

from tles.bench.data import load_data
from tles.bench.runner import CancelledError, Job
from tles.bench.runs import STORED, find_run, read_run, user_runs
from tles.bench.summary import score
from tles.bench.systems import choose_system
from tles.bench.tables import all_tables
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
    job = Job(system, data, "here")
    model.fault = lambda days, turn: job.cancelled.set() if days == 4 else None
    with pytest.raises(CancelledError):
        job.run(Endpoint.from_environment().chat, jobs=1)
    assert model.asked == [1, 2, 3, 4]
    assert Job(system, data, "here").estimate().calls == 8
    assert Job(system, data, "another server").estimate().calls == 12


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


def test_batch_files_in_rounds(bench, model, cases_file, tmp_path):
    requests, replies = tmp_path / "requests.jsonl", tmp_path / "replies.jsonl"

    def serve_batch():
        lines = []
        for request in map(json.loads, reversed(requests.read_text().splitlines())):
            assert (request["method"], request["url"]) == ("POST", "/v1/chat/completions")
            status, body = model.complete(request["body"])
            response = {"status_code": status, "body": body}
            lines.append({"custom_id": request["custom_id"], "response": response, "error": None})
        replies.write_text("\n".join(map(json.dumps, lines)))
        return len(lines)

    model.fault = lambda days, turn: {2: 500, 7: UNGROUNDED}.get(days) if turn == 1 else None
    run = ("run", "tles", cases_file)
    bench(*run, "--export-requests", requests)
    assert serve_batch() == 12
    assert "none of this run" in bench(*run, "--form", "paper", "--import-replies", replies).stderr
    assert "line 1: a reply has" in bench(*run, "--import-replies", requests).stderr
    assert "still need a reply" in bench(*run, "--import-replies", replies).stderr
    bench(*run, "--export-requests", requests)
    assert serve_batch() == 2
    assert bench(*run, "--import-replies", replies).exit_code == 0
    result = score(find_run(RUN).records)
    assert (result.right, result.median_seconds, len(model.asked)) == (12, None, 14)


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
    for _ in range(2):
        assert "Sent 2 cases" in bench("queue", "mondays_grammar_1").stdout
    with Store() as store:
        items = list(store.items())
    assert [item.phrase.split for item in items] == ["test", "test"]
    assert [flag.detail for flag in items[0].flags] == ["expected 2024-03-18, got 2024-03-11"]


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
    ("content", "cause"), [(gzip.compress(b'{"format": 99}'), "newer"), (b"junk", "damaged")]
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


@pytest.fixture
def stored():
    return [read_run(path) for path in sorted(STORED.iterdir())]


def test_stored_runs_hold_no_outside_text_and_own_up_to_development(stored):
    for run in stored:
        is_ours = run.data.startswith("corpus")
        assert is_ours or run == run.without_texts(), run.id
        informed_the_model = run.data in ("business", "core", "tot", "tot-dates")
        developed_on = {"grammar": not is_ours, "auto": not is_ours, "local": informed_the_model}
        assert run.developed_on == developed_on.get(run.system.name, False), run.id
    assert sum(path.stat().st_size for path in STORED.iterdir()) < 1_000_000


def test_the_docs_give_the_stored_figures(stored):
    page = (BUNDLE / "docs" / "benchmarks.md").read_text(encoding="utf-8")
    for table in all_tables(stored):
        assert table.markdown() in page, "run the part `docs` of benchmarks/stored_runs.sh"


@pytest.mark.parametrize(("data", "size"), [("corpus", 150), ("tot-dates", 100)])
def test_the_papers_conditions_are_stored_on_the_same_cases(data, size, stored):
    runs = [run for run in stored if run.data == data and run.system.model.startswith("SmolLM2")]
    assert {run.system.name for run in runs} == {"cot", "cot+tles", "cot+tles+fs"}
    assert {(run.data_hash, score(run.records).n) for run in runs} == {(runs[0].data_hash, size)}
