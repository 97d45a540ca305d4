"""`tles bench`."""

import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import get_args

import click

from tles.bench import batch_files, tables
from tles.bench.data import DATA_SETS, load_data, load_file
from tles.bench.failures import failures, send_to_queue
from tles.bench.runner import DEFAULT_JOBS, RETRIES, Estimate, Job
from tles.bench.runs import (
    STORED,
    Run,
    delete_run,
    find_run,
    read_runs,
    run_files,
    runs_in,
    save_run,
    user_runs,
)
from tles.bench.summary import Facet, case_rows, compare, score, summary_row, summary_rows
from tles.bench.systems import PAPER, SYSTEMS, choose_system, choose_systems
from tles.bench.task import Split, is_held_out
from tles.cli.bench_print import print_table, say, with_progress
from tles.cli.commands import PATH, Group, section
from tles.cli.options import NO_ANSWER, fail, printable, with_conventions
from tles.engine.conventions import Conventions
from tles.files import FORCE_HELP, check_output, format_of, write_table, writing_output
from tles.limits import MAX_JOBS
from tles.program.schema import Form
from tles.translate.llm import Endpoint

app = Group("bench", help="Run and report benchmarks.")
_data = section("Data")
_model = section("Model")
_batch_api = section("Batch API")
_record = section("Record")

_MOST_REASONS = 5
_SPLIT_HELP = "A third of the cases is held out, by a hash of their ids. Its texts are never shown."
_DEVELOPED_HELP = "Mark that the system was built with this data."


@app.command("run")
@click.argument(
    "system", help=f"One of {', '.join(SYSTEMS)}; or {PAPER}, for its three conditions."
)
@click.argument(
    "data", nargs=-1, required=True, help=f"Files of cases, or any of {', '.join(DATA_SETS)}."
)
@_data(
    "--sample", type=click.IntRange(min=1), help="Only this many cases, the same for every system."
)
@_data("--split", type=click.Choice(get_args(Split)), default="all", help=_SPLIT_HELP)
@_data("--tot-file", type=PATH, help="A copy of Test of Time. Default: download it.")
@_data("--tune", is_flag=True, help="Keep the best prefer, next_weekday and include_today.")
@_model("--model", default="", show_default=False, help="At OPENAI_BASE_URL. Default: TLES_MODEL.")
@_model(
    "--form",
    type=click.Choice(get_args(Form)),
    default="steps",
    help="How the model writes a program.",
)
@_model("--verify/--no-verify", default=True, help="Check each program, and ask again.")
@_model("--attempts", type=click.IntRange(min=1, max=10), default=3, help="With the verifier.")
@_model("--examples", type=click.IntRange(min=1, max=32), default=8, help="In a few-shot prompt.")
@_model("--max-tokens", type=click.IntRange(min=1), help="For each reply.")
@_model(
    "--effort", default="", show_default=False, help="Of reasoning. Default: TLES_REASONING_EFFORT."
)
@_model(
    "--jobs",
    type=click.IntRange(min=1, max=MAX_JOBS),
    default=DEFAULT_JOBS,
    help="Calls at a time.",
)
@_model("--estimate", is_flag=True, help="Print the calls and tokens needed, and stop.")
@_model("--yes", "-y", is_flag=True, help="Call the model without asking.")
@_batch_api("--export-requests", type=PATH, help="Write the requests as JSONL, and call nothing.")
@_batch_api("--import-replies", type=PATH, help="Take the replies from JSONL, and call nothing.")
@_batch_api("--force", is_flag=True, help=FORCE_HELP)
@_record("--skip-finished", is_flag=True, help="Leave out a run that is stored already.")
@_record("--folder", type=PATH, help="Save here, in place of an earlier run of the same name.")
@_record("--texts/--no-texts", default=True, help="Keep texts and answers, not only verdicts.")
@_record("--developed-on", is_flag=True, help=_DEVELOPED_HELP)
@_record(
    "--collection", default="", show_default=False, help="Show these data sets pooled, so named."
)
@_record("--note", default="", show_default=False, help="Shown beside the scores.")
@with_conventions
def run(
    conventions: Conventions,
    system: str,
    data: tuple[str, ...],
    sample: int | None,
    split: Split,
    tot_file: Path | None,
    tune: bool,
    model: str,
    form: Form,
    verify: bool,
    attempts: int,
    examples: int,
    max_tokens: int | None,
    effort: str,
    jobs: int,
    estimate: bool,
    yes: bool,
    export_requests: Path | None,
    import_replies: Path | None,
    force: bool,
    skip_finished: bool,
    folder: Path | None,
    texts: bool,
    developed_on: bool,
    collection: str,
    note: str,
) -> None:
    """Run a system on data sets and store each run. The same command resumes after Ctrl-C."""
    effort = (effort or os.environ.get("TLES_REASONING_EFFORT", "")).lower()
    chosen = choose_systems(
        system,
        model.strip() or os.environ.get("TLES_MODEL", ""),
        form=form,
        verify=verify,
        attempts=attempts,
        examples=examples,
        max_tokens=max_tokens,
        effort=effort or None,
        options=conventions.options(),
        tune=tune,
    )
    endpoint = None
    if chosen[0].calls_endpoint:
        endpoint = Endpoint.from_environment(chosen[0].model, effort=effort)
        endpoint.retries = RETRIES
    by_files = export_requests or import_replies
    if by_files and not (endpoint and len(chosen) == len(data) == 1):
        fail("batch files are for one system that calls a model, on one data set")
    inputs = [path for path in (import_replies, tot_file, *map(Path, data)) if path]
    if export_requests:
        check_output(export_requests, "bench run", inputs=inputs, force=force)
    data_sets = [load_data(name, tot_file, conventions.locale) for name in data]
    waiting = [
        Job(one, cases.part(split).sample(sample), endpoint)
        for cases in data_sets
        for one in chosen
    ]
    if skip_finished:
        finished, _ = read_runs(runs_in(folder or user_runs()))
        waiting = [job for job in waiting if not any(map(job.is_done_by, finished))]
    if estimate:
        for job in waiting:
            size = f"{len(job.data.cases):,} cases"
            print(f"{job.system.label} on {job.data.name}: {size}, {job.estimate()}")
        return
    if endpoint and waiting and by_files:
        _take_replies(waiting[0], endpoint, import_replies)
        if not _all_answered(waiting[0], endpoint, export_requests, inputs, force):
            return
    elif endpoint and waiting:
        _agree_on_cost(waiting, endpoint, yes)
    marks = {"developed_on": developed_on, "collection": collection, "note": note}
    for job in waiting:
        chat = endpoint.chat if endpoint and not by_files else None
        done = with_progress(job, chat, jobs).model_copy(update=marks)
        saved = save_run(done if texts else done.without_texts(), folder)
        job.tidy(saved)
        print_table(tables.scores_table([saved]))
        say(f"Saved as {saved.id}.")
        if errors := score(saved.records).errors:
            fail(f"{errors} cases got no reply; the same command asks for just those", NO_ANSWER)


@app.command("score")
@click.argument("system", help="A translator or a peer; no endpoint is called.")
@click.argument(
    "files",
    type=click.Path(exists=True, path_type=Path),
    nargs=-1,
    required=True,
    help="Files of cases.",
)
@click.option(
    "--split", type=click.Choice(get_args(Split)), default="development", help=_SPLIT_HELP
)
@click.option(
    "--failures", "failed", is_flag=True, help="List what was not right, if it is not held out."
)
@click.option("--folder", type=PATH, help="Store the runs here, without texts.")
@click.option(
    "--collection", default="", show_default=False, help="Show stored runs pooled, so named."
)
@click.option("--developed-on", is_flag=True, help=_DEVELOPED_HELP)
def score_files(
    system: str,
    files: tuple[Path, ...],
    split: Split,
    failed: bool,
    folder: Path | None,
    collection: str,
    developed_on: bool,
) -> None:
    """Print one table for many files. One that states no options gets its best setting."""
    choose_system(system)
    runs = []
    for path in files:
        try:
            data = load_file(path).part(split)
            job = Job(choose_system(system, tune=not data.states_conventions), data)
        except ValueError as error:
            if len(files) == 1 or folder:
                raise
            say(f"Skipped: {error}")
            continue
        marks = {"collection": collection, "developed_on": developed_on}
        runs.append(finished := with_progress(job).model_copy(update=marks))
        if folder:
            save_run(finished.without_texts(), folder)
        readable = {case.id for case in data.cases if not is_held_out(case.id)}
        for record in failures(finished.records) if failed else ():
            # A mention of a document has the document as its group.
            if record.case and (record.group if record.case.mentions else record.id) in readable:
                print(printable(f"{data.name}: {tables.failure_line(record)}"))
    print_table(tables.shares_table(runs or fail("none of the files holds cases")))


def _take_replies(job: Job, endpoint: Endpoint, replies: Path | None) -> None:
    if replies is None:
        return
    taken = batch_files.import_replies(job, endpoint, replies)
    failed = taken.reasons.total()
    say(f"Took {taken.replies:,} replies; {failed:,} failed, {taken.unknown:,} unasked.")
    for reason, count in taken.reasons.most_common(_MOST_REASONS):
        say(f"{count:,} failed: {reason}")
    if taken.adapted:
        say("The next requests leave out what the server refused.")
    if taken.stuck:
        fail("the same requests would fail again; fix the cause, then export them", NO_ANSWER)


def _all_answered(
    job: Job, endpoint: Endpoint, requests: Path | None, inputs: list[Path], force: bool
) -> bool:
    if requests and (count := batch_files.export_requests(job, endpoint, requests, inputs, force)):
        say(f"Wrote {count:,} requests to {requests}: {job.estimate()}")
        return False
    if waiting := len(job.pending()):
        fail(
            f"{waiting:,} requests, failed or retried by the verifier, still need a reply. Write "
            "them with --export-requests, or run with neither option to call the model",
            NO_ANSWER,
        )
    return True


def _agree_on_cost(jobs: list[Job], endpoint: Endpoint, agreed: bool) -> None:
    cost = Estimate.total(jobs)
    if kept := sum(len(job.journal) for job in jobs):
        say(f"Resuming: {kept:,} replies are kept from before.")
    say(f"{endpoint.model} at {endpoint.address}: {cost}")
    if cost.calls and not agreed:
        if not sys.stdin.isatty():
            fail("calls to a model may cost money; add --yes to make them")
        click.confirm("Start?", abort=True, err=True)


@app.command("list")
def list_runs() -> None:
    """List the runs that ship with TLES, and yours."""
    scores = [(found, score(found.records)) for found in _runs(())]
    rows = [
        [found.id, f"{result.n:,}", f"{result} {tables.DEVELOPED_ON * found.developed_on}"]
        for found, result in scores
    ]
    header = ["run", "n", "% right (95% interval)"]
    print_table(tables.TextTable("", header, rows, [tables.DEVELOPED_ON_NOTE]))


@app.command()
@click.argument("name", help="A run's id, from `tles bench list`, or its file.")
@click.option("--by", type=click.Choice(get_args(Facet)), help="Break the score down.")
@click.option("--failures", "failed", is_flag=True, help="List what was not right.")
@click.option("--json", "as_json", is_flag=True, help="Print the summary as JSON.")
def show(name: str, by: Facet | None, failed: bool, as_json: bool) -> None:
    """Show a run's scores, and what made it."""
    found = find_run(name)
    summary = summary_row(found)
    if as_json:
        print(json.dumps(summary, ensure_ascii=False))
        return
    print_table(tables.scores_table([found]))
    print_table(tables.details_table(found))
    if by:
        print_table(tables.facet_table(found, by))
    if failed:
        print_table(tables.failures_table(failures(found.records)))


@app.command("compare")
@click.argument("first", help="A run's id, from `tles bench list`, or its file.")
@click.argument("second", help="A run's id, from `tles bench list`, or its file.")
def compare_runs(first: str, second: str) -> None:
    """Test whether two runs differ, and list the cases where they do."""
    comparison = compare(find_run(first), find_run(second))
    print_table(tables.differences_table(comparison))
    print(comparison)


@app.command()
@click.argument("names", nargs=-1, help="Ids or files of runs. Default: all.")
@click.option("--stored", is_flag=True, help="Only those that ship.")
def table(names: tuple[str, ...], stored: bool) -> None:
    """Print the scores as Markdown tables."""
    runs = _runs([*names, *map(str, runs_in(STORED) if stored else ())])
    print(printable("\n\n".join(found.markdown() for found in tables.all_tables(runs))))


@app.command()
@click.argument("output", type=PATH, help="An .html, .csv, .tsv, .xlsx or .jsonl file.")
@click.argument("names", nargs=-1, help="Ids or files of runs. Default: all.")
@click.option("--cases", is_flag=True, help="In a table, a row for each case, not each run.")
@click.option("--force", is_flag=True, help=FORCE_HELP)
def report(output: Path, names: tuple[str, ...], cases: bool, force: bool) -> None:
    """Write one self-contained HTML report, or a table."""
    is_page, format = output.suffix.lower() in (".html", ".htm"), format_of(output)
    if not is_page and format in (None, "text"):
        fail(f"{output.name}: a report is an .html, .csv, .tsv, .xlsx or .jsonl file")
    runs = _runs(names)
    inputs = map(Path, names)
    with writing_output(output, "bench report", inputs=inputs, force=force) as stream:
        if format is None:
            from tles.ui.benchmarks.report import html_report

            stream.write(html_report(runs).encode())
        else:
            rows = case_rows(runs) if cases else summary_rows(runs)
            write_table(stream, format, list(rows[0]), rows)
    say(f"Wrote {output}.")


@app.command()
@click.argument("name", help="A run's id, from `tles bench list`, or its file.")
def queue(name: str) -> None:
    """Send a run's failures to the annotation queue."""
    found = find_run(name)
    failed = failures(found.records)
    if failed and not any(record.case for record in failed):
        fail(f"{found.id} holds verdicts but no texts; run it again on your copy of the data")
    print(send_to_queue(found, failed))


@app.command()
@click.argument("names", nargs=-1, required=True, help="Ids of your runs.")
def delete(names: tuple[str, ...]) -> None:
    """Delete runs of yours."""
    for name in names:
        delete_run(name)
        say(f"Deleted {name}.")


def _runs(names: Sequence[str]) -> list[Run]:
    if names:
        return [find_run(name) for name in names]
    runs, problems = read_runs(run_files())
    for problem in problems:
        say(f"Skipped: {problem}")
    return runs or fail("there are no runs; start one with `tles bench run`")
