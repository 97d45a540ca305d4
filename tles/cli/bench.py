"""`tles bench`."""

import json
import os
import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from tles.bench import batch_files, tables
from tles.bench.data import DATA_SETS, load_data, load_file
from tles.bench.failures import failures, send_to_queue
from tles.bench.runner import DEFAULT_JOBS, RETRIES, Job
from tles.bench.runs import STORED, SUFFIX, Run, find_run, read_runs, run_files, save_run
from tles.bench.summary import Facet, case_row, compare, score, summary_row
from tles.bench.systems import SYSTEMS, choose_system
from tles.bench.task import Split, is_held_out
from tles.cli.options import NO_ANSWER, fail, printable, with_conventions
from tles.engine.conventions import Conventions
from tles.files import replacing, save_table
from tles.limits import MAX_JOBS
from tles.program.schema import Form
from tles.translate.llm import Endpoint

app = typer.Typer(add_completion=False, no_args_is_help=True, help="Run and report benchmarks.")

_INTERRUPTED = 130
_SPLIT_HELP = "A third of the cases is held out, by a hash of their ids. Its texts are never shown."
_DEVELOPED_HELP = "Mark that the system was built with this data."

RunName = Annotated[str, typer.Argument(help="A run's id, from `tles bench list`, or its file.")]
RunNames = Annotated[
    list[str] | None, typer.Argument(help="Ids or files of runs. Default: all.", show_default=False)
]


def _option(panel: str, help_text: str, *names: str, **more: Any) -> Any:
    return typer.Option(*names, help=help_text, rich_help_panel=panel, **more)


@app.command("run")
@with_conventions
def run(
    conventions: Conventions,
    system: Annotated[str, typer.Argument(help=f"One of {', '.join(SYSTEMS)}.")],
    data: Annotated[
        list[str], typer.Argument(help=f"Files of cases, or any of {', '.join(DATA_SETS)}.")
    ],
    sample: Annotated[
        int | None, _option("Data", "Only this many cases, the same for every system.", min=1)
    ] = None,
    split: Annotated[Split, _option("Data", _SPLIT_HELP)] = "all",
    tot_file: Annotated[
        Path | None, _option("Data", "A copy of Test of Time. Default: download it.")
    ] = None,
    tune: Annotated[
        bool,
        _option("Data", "Keep the best prefer, next_weekday and include_today.", "--tune"),
    ] = False,
    model: Annotated[str, _option("Model", "At OPENAI_BASE_URL. Default: TLES_MODEL.")] = "",
    form: Annotated[Form, _option("Model", "How the model writes a program.")] = "steps",
    verify: Annotated[bool, _option("Model", "Check each program, and ask again.")] = True,
    attempts: Annotated[int, _option("Model", "With the verifier.", min=1, max=10)] = 3,
    examples: Annotated[int, _option("Model", "In a few-shot prompt.", min=1, max=32)] = 8,
    max_tokens: Annotated[int | None, _option("Model", "For each reply.", min=1)] = None,
    jobs: Annotated[int, _option("Model", "Calls at a time.", min=1, max=MAX_JOBS)] = DEFAULT_JOBS,
    estimate: Annotated[
        bool, _option("Model", "Print the calls and tokens needed, and stop.", "--estimate")
    ] = False,
    yes: Annotated[bool, _option("Model", "Call the model without asking.", "--yes", "-y")] = False,
    export_requests: Annotated[
        Path | None, _option("Batch API", "Write the requests as JSONL, and call nothing.")
    ] = None,
    import_replies: Annotated[
        Path | None, _option("Batch API", "Take the replies from JSONL, and call nothing.")
    ] = None,
    folder: Annotated[
        Path | None, _option("Record", "Save here, in place of an earlier run of the same name.")
    ] = None,
    texts: Annotated[bool, _option("Record", "Keep texts and answers, not only verdicts.")] = True,
    developed_on: Annotated[bool, _option("Record", _DEVELOPED_HELP, "--developed-on")] = False,
    collection: Annotated[str, _option("Record", "Show these data sets pooled, so named.")] = "",
    note: Annotated[str, _option("Record", "Shown beside the scores.")] = "",
) -> None:
    """Run a system on data sets and store each run. The same command resumes after Ctrl-C."""
    chosen = choose_system(
        system,
        model.strip() or os.environ.get("TLES_MODEL", ""),
        form=form,
        verify=verify,
        attempts=attempts,
        examples=examples,
        max_tokens=max_tokens,
        options=conventions.options(),
        tune=tune,
    )
    by_files = export_requests or import_replies
    if by_files and not (chosen.calls_endpoint and len(data) == 1):
        fail("batch files are for a system that calls a model, on one data set")
    if export_requests and import_replies and export_requests.resolve() == import_replies.resolve():
        fail("the requests would overwrite the replies; name two files")
    endpoint = Endpoint.from_environment(chosen.model) if chosen.calls_endpoint else None
    marks = {"developed_on": developed_on, "collection": collection, "note": note}
    data_sets = [
        load_data(name, tot_file, conventions.locale).part(split).sample(sample) for name in data
    ]
    address = endpoint.address if endpoint else ""
    for job in (Job(chosen, data_set, address) for data_set in data_sets):
        if estimate:
            print(f"{job.data.name}: {len(job.data.cases):,} cases, {job.estimate()}")
            continue
        if endpoint and by_files:
            if not _exchange_files(job, endpoint, import_replies, export_requests):
                continue
        elif endpoint:
            endpoint.retries = RETRIES
            _agree_on_cost(job, endpoint, yes)
        finished = _with_progress(job, None if by_files else endpoint, jobs).model_copy(
            update=marks
        )
        saved = save_run(finished if texts else finished.without_texts(), folder)
        job.tidy(saved)
        _print(tables.scores_table([saved]))
        _say(f"Saved as {saved.id}.")
        if errors := score(saved.records).errors:
            fail(f"{errors} cases got no reply; the same command asks for just those", NO_ANSWER)


@app.command("score")
def score_files(
    system: Annotated[str, typer.Argument(help="A translator or a peer; no endpoint is called.")],
    files: Annotated[list[Path], typer.Argument(help="Files of cases.", exists=True)],
    split: Annotated[Split, typer.Option(help=_SPLIT_HELP)] = "development",
    failed: Annotated[
        bool, typer.Option("--failures", help="List what was not right, if it is not held out.")
    ] = False,
    folder: Annotated[Path | None, typer.Option(help="Store the runs here, without texts.")] = None,
    collection: Annotated[str, typer.Option(help="Show stored runs pooled, so named.")] = "",
    developed_on: Annotated[bool, typer.Option("--developed-on", help=_DEVELOPED_HELP)] = False,
) -> None:
    """Print one table for many files. One that states no options gets its best setting."""
    runs = []
    for path in files:
        try:
            data = load_file(path).part(split)
        except ValueError as error:
            if len(files) == 1 or folder:
                raise
            _say(f"Skipped: {error}")
            continue
        job = Job(choose_system(system, tune=not data.states_conventions), data)
        marks = {"collection": collection, "developed_on": developed_on}
        runs.append(finished := _with_progress(job, None, 1).model_copy(update=marks))
        if folder:
            save_run(finished.without_texts(), folder)
        readable = {case.id for case in data.cases if not is_held_out(case.id)}
        for record in failures(finished.records) if failed else ():
            # A mention of a document has the document as its group.
            if record.case and (record.group if record.case.mentions else record.id) in readable:
                print(printable(f"{data.name}: {tables.failure_line(record)}"))
    _print(tables.shares_table(runs or fail("none of the files holds cases")))


def _exchange_files(
    job: Job, endpoint: Endpoint, replies: Path | None, requests: Path | None
) -> bool:
    """Whether every case now has its replies."""
    if replies:
        taken = batch_files.import_replies(job, replies)
        _say(f"Took {taken.replies:,} replies; {taken.failed:,} failed, {taken.unknown:,} unasked.")
    if requests and (count := batch_files.export_requests(job, endpoint, requests)):
        _say(f"Wrote {count:,} requests to {requests}: {job.estimate()}")
        return False
    if waiting := len(job.pending()):
        fail(
            f"{waiting:,} requests, failed or retried by the verifier, still need a reply. Write "
            "them with --export-requests, or run with neither option to call the model",
            NO_ANSWER,
        )
    return True


def _agree_on_cost(job: Job, endpoint: Endpoint, agreed: bool) -> None:
    cost = job.estimate()
    if job.journal:
        _say(f"Resuming: {len(job.journal):,} replies are kept from before.")
    _say(f"{endpoint.model} at {endpoint.address}: {cost}")
    if cost.calls and not agreed:
        if not sys.stdin.isatty():
            fail("calls to a model may cost money; add --yes to make them")
        typer.confirm("Start?", abort=True, err=True)


def _with_progress(job: Job, endpoint: Endpoint | None, jobs: int) -> Run:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    try:
        with Progress(
            *columns, console=console, transient=True, disable=not console.is_terminal
        ) as progress:
            task = progress.add_task("Running", total=len(job.data.cases))
            return job.run(
                endpoint.chat if endpoint else None,
                jobs,
                lambda done: progress.update(task, completed=done),
            )
    except KeyboardInterrupt:
        kept = f" {len(job.journal):,} replies are kept; the same command resumes."
        fail(f"stopped.{kept if endpoint else ''}", _INTERRUPTED)


@app.command("list")
def list_runs() -> None:
    """List the runs that ship with TLES, and yours."""
    scores = [(found, score(found.records)) for found in _runs(None)]
    rows = [
        [found.id, f"{result.n:,}", f"{result} {tables.DEVELOPED_ON * found.developed_on}"]
        for found, result in scores
    ]
    header = ["run", "n", "% right (95% interval)"]
    _print(tables.TextTable("", header, rows, [tables.DEVELOPED_ON_NOTE]))


@app.command()
def show(
    name: RunName,
    by: Annotated[Facet | None, typer.Option(help="Break the score down.")] = None,
    failed: Annotated[bool, typer.Option("--failures", help="List what was not right.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the summary as JSON.")] = False,
) -> None:
    """Show a run's scores, and what made it."""
    found = find_run(name)
    summary = summary_row(found)
    if as_json:
        print(json.dumps(summary, ensure_ascii=False))
        return
    _print(tables.scores_table([found]))
    _print(tables.details_table(found))
    if by:
        _print(tables.facet_table(found, by))
    if failed:
        _print(tables.failures_table(failures(found.records)))


@app.command("compare")
def compare_runs(first: RunName, second: RunName) -> None:
    """Test whether two runs differ, and list the cases where they do."""
    comparison = compare(find_run(first), find_run(second))
    _print(tables.differences_table(comparison))
    print(comparison)


@app.command()
def table(
    names: RunNames = None,
    stored: Annotated[bool, typer.Option("--stored", help="Only those that ship.")] = False,
) -> None:
    """Print the scores as Markdown tables."""
    runs = _runs([*(names or ()), *map(str, sorted(STORED.glob(f"*{SUFFIX}")) if stored else ())])
    print(printable("\n\n".join(found.markdown() for found in tables.all_tables(runs))))


@app.command()
def report(
    output: Annotated[Path, typer.Argument(help="An .html, .csv, .tsv, .xlsx or .jsonl file.")],
    names: RunNames = None,
    cases: Annotated[
        bool, typer.Option("--cases", help="In a table, a row for each case, not each run.")
    ] = False,
) -> None:
    """Write one self-contained HTML report, or a table."""
    runs = _runs(names)
    if output.suffix.lower() in (".html", ".htm"):
        from tles.ui.benchmarks.report import html_report

        with replacing(output) as stream:
            stream.write(html_report(runs).encode())
    elif cases:
        rows = [case_row(found, record) for found in runs for record in found.records]
        save_table(output, list(rows[0]), rows)
    else:
        rows = [summary_row(found) for found in runs]
        save_table(output, list(rows[0]), rows)
    _say(f"Wrote {output}.")


@app.command()
def queue(name: RunName) -> None:
    """Send a run's failures to the annotation queue."""
    found = find_run(name)
    failed = failures(found.records)
    if failed and not any(record.case for record in failed):
        fail(f"{found.id} holds verdicts but no texts; run it again on your copy of the data")
    print(f"Sent {send_to_queue(found, failed):,} cases to the annotation queue.")


def _runs(names: list[str] | None) -> list[Run]:
    if names:
        return [find_run(name) for name in names]
    runs, problems = read_runs(run_files())
    for problem in problems:
        _say(f"Skipped: {problem}")
    return runs or fail("there are no runs; start one with `tles bench run`")


def _say(message: str) -> None:
    print(printable(message), file=sys.stderr)


def _print(found: tables.TextTable) -> None:
    grid = Table(title=Text(printable(found.title)), title_justify="left", box=box.SIMPLE_HEAD)
    for name in found.header:
        grid.add_column(Text(printable(name)), overflow="fold")
    for row in found.rows:
        grid.add_row(*(Text(printable(cell)) for cell in row))
    # In a pipe, a row stays on one line.
    Console(width=None if sys.stdout.isatty() else 1000).print(grid)
    for note in found.notes:
        print(printable(note))
