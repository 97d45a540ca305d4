"""`tles batch`."""

import os
import shutil
import signal
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any, Literal, get_args

import click

from tles.batch import TEXT_COLUMNS, Batch, UnclearReferenceError
from tles.batch.translations import DEFAULT_JOBS
from tles.batch.workers import usable_cores
from tles.cli.commands import PATH, Command, section
from tles.cli.options import (
    NO_ANSWER,
    exit_code,
    fail,
    printable,
    with_conventions,
    with_fall_back,
    with_output,
    with_reference,
    with_translator,
)
from tles.engine.conventions import Conventions
from tles.engine.outcome import Status
from tles.files import (
    FORCE_HELP,
    MIME_TYPES,
    DateOrder,
    Format,
    Row,
    check_output,
    format_of,
    open_table,
    writing_output,
)
from tles.limits import MAX_JOBS
from tles.output import Output

_input = section("Input")
_output = section("Output")

_SHOWN_FAILURES = 3
# As many as Python allows on Windows.
_MOST_PROCESSES = 61

_Extended = tuple[Row, list[Any]]


@click.command("batch", cls=Command)
@click.argument(
    "file", type=PATH, help="Text, CSV, TSV, xlsx, JSONL or Parquet; - for standard input."
)
@with_reference
@with_translator
@with_fall_back
@click.option(
    "--jobs",
    type=click.IntRange(min=1, max=MAX_JOBS),
    default=DEFAULT_JOBS,
    help="Model calls at a time.",
)
@click.option(
    "--processes",
    type=click.IntRange(min=1, max=_MOST_PROCESSES),
    help="For a long file. Default: one for each core.",
)
@click.option("--strict", is_flag=True, help="Exit with 1 if any row has no answer.")
@_input("--text-column", metavar="NAME", help="Default: text.")
@_input("--reference-column", metavar="NAME", help="Default: reference. '' for none.")
@_input(
    "--date-order",
    type=click.Choice(get_args(DateOrder)),
    help="How to read 03/04/2024 in the reference column.",
)
@_input(
    "--header-row",
    type=click.IntRange(min=0),
    metavar="N",
    help="The row with the columns' names; 0 for none.",
)
@_input(
    "--row-conventions/--no-row-conventions",
    default=True,
    help="Apply columns named locale and options (default).",
)
@_input("--sheet", metavar="NAME", help="Default: the first with the text column.")
@_input(
    "--encoding",
    default="utf-8",
    show_default=False,
    metavar="NAME",
    help="Such as cp1252. Default: utf-8.",
)
@_input("--input-format", type=click.Choice(get_args(Format)), help="Default: by the file's name.")
@_output(
    "--output",
    "-o",
    type=PATH,
    help="A .csv, .tsv, .xlsx, .jsonl or .parquet file. Default: standard output.",
)
@_output("--force", is_flag=True, help=FORCE_HELP)
@_output(
    "--output-format",
    type=click.Choice(["jsonl", "csv", "tsv", "xlsx", "parquet"]),
    help="Default: by the file's name, or jsonl.",
)
@_output(
    "--status",
    type=click.Choice(get_args(Status)),
    multiple=True,
    metavar="STATUS",
    help="Write only rows with this status. Repeat for more.",
)
@_output("--steps", is_flag=True, help="Add each row's steps.")
@_output("--quiet", "-q", is_flag=True, help="No progress bar and no summary.")
@with_conventions
@with_output
def app(
    conventions: Conventions,
    form: Output,
    file: Path,
    reference: str | None,
    translator: str,
    fall_back: bool,
    jobs: int,
    processes: int | None,
    strict: bool,
    text_column: str | None,
    reference_column: str | None,
    date_order: DateOrder | None,
    header_row: int | None,
    row_conventions: bool,
    sheet: str | None,
    encoding: str,
    input_format: Format | None,
    output: Path | None,
    force: bool,
    output_format: Literal["jsonl", "csv", "tsv", "xlsx", "parquet"] | None,
    status: tuple[Status, ...],
    steps: bool,
    quiet: bool,
) -> None:
    """Resolve every row of a file, in order, keeping its columns.

    A row has a text, and may have its own reference, locale and options.
    """
    output = None if str(output) == "-" else output
    format = output_format or _format_for(output)
    _refuse_to_write_over(file, output)
    if output:
        check_output(output, "batch", force=force)
    elif format in ("xlsx", "parquet") and sys.stdout.isatty():
        fail(f"{format} is not text; name a file with --output")
    with ExitStack() as stack:
        # So that a stopped job removes its partial output.
        usual = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        stack.callback(signal.signal, signal.SIGTERM, usual)
        table = open_table(
            _rereadable(file, stack),
            [text_column] if text_column else TEXT_COLUMNS,
            format=input_format,
            encoding=encoding,
            sheet=sheet,
            header_row=header_row,
            name="standard input" if str(file) == "-" else str(file),
        )
        if text_column is None and table.column(*TEXT_COLUMNS) is None:
            fail(f"{table.missing('text')}. Choose one with --text-column, or another --header-row")
        try:
            job = Batch(
                table,
                text_column=text_column,
                reference_column=reference_column,
                reference=reference,
                conventions=conventions,
                row_conventions=row_conventions,
                translator=translator,
                on_failure="reference" if fall_back else "failed",
                date_order=date_order,
                jobs=jobs,
                steps=steps,
                form=form,
            )
        except UnclearReferenceError as error:
            fail(f"{error}. Name the column of dates with --reference-column, or give --reference")
        processes = processes or min(usable_cores(), _MOST_PROCESSES)
        rows: Iterable[_Extended]
        rows = stack.enter_context(closing(job.extended_rows(format, processes)))
        if not quiet and sys.stderr.isatty() and (output or not sys.stdout.isatty()):
            rows = _with_progress(rows, job, stack)
        tally = _Tally(job)
        chosen = (row for row in rows if tally.add(*row) in (status or tally.counts))
        stream: IO[bytes] = sys.stdout.buffer
        if output:
            stream = stack.enter_context(writing_output(output, "batch", force=force))
        job.write(stream, format, chosen, every_row=not status, bom=bool(output))
        stream.flush()
    if not quiet:
        print(printable("\n".join(tally.summary(output))), file=sys.stderr)
    if strict and any(map(exit_code, tally.counts)):
        raise click.exceptions.Exit(NO_ANSWER)


def _format_for(output: Path | None) -> Format:
    if output is None or not output.suffix:
        return "jsonl"
    format = format_of(output)
    if format is None or format not in MIME_TYPES:
        fail(f"{output}: end the name in .{', .'.join(MIME_TYPES)}, or give --output-format")
    return format


def _refuse_to_write_over(file: Path, output: Path | None) -> None:
    """Also through a link, or a redirection such as `>> input.jsonl`."""

    def identity(path: Path | None, stream: IO[str]) -> os.stat_result:
        return path.stat() if path and str(path) != "-" else os.fstat(stream.fileno())

    with suppress(OSError):
        source = identity(file, sys.stdin)
        if source.st_size and os.path.samestat(source, identity(output, sys.stdout)):
            fail("the output would overwrite the input; give it another name")


def _rereadable(file: Path, stack: ExitStack) -> Path:
    """A pipe is copied to disk first, since the columns must be known before the first row."""
    if file.is_file() and str(file) != "-":
        return file
    source = sys.stdin.buffer if str(file) == "-" else stack.enter_context(file.open("rb"))
    copy = Path(stack.enter_context(TemporaryDirectory(prefix="tles-"))) / "input"
    with copy.open("wb") as stream:
        shutil.copyfileobj(source, stream)
    return copy


def _with_progress(rows: Iterable[_Extended], job: Batch, stack: ExitStack) -> Iterable[_Extended]:
    try:
        from rich.console import Console
        from rich.progress import MofNCompleteColumn, Progress
    except ModuleNotFoundError:
        return rows
    total = sum(1 for _ in job.table)
    progress = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        transient=True,
        refresh_per_second=4,
        redirect_stdout=False,
    )
    return stack.enter_context(progress).track(rows, total, description="Resolving")


class _Tally:
    def __init__(self, job: Batch) -> None:
        self._job, self._message = job, list(job.names).index("message")
        self.counts: Counter[Status] = Counter()
        self._failures: list[str] = []
        self._started = time.perf_counter()

    def add(self, row: Row, values: list[Any]) -> Status:
        status: Status = values[0]
        self.counts[status] += 1
        if status == "failed" and len(self._failures) < _SHOWN_FAILURES:
            where = f"line {row.line}: "
            self._failures.append(where + values[self._message].removeprefix(where))
        return status

    def summary(self, output: Path | None) -> Iterator[str]:
        seconds = time.perf_counter() - self._started
        counts = ", ".join(f"{count:,} {status}" for status, count in self.counts.most_common())
        total = self.counts.total()
        yield f"{total:,} row{'s' * (total != 1)} in {seconds:.1f} s: {counts or 'none'}."
        yield from (f"  {failure[:300]}" for failure in self._failures)
        yield from self._job.notes()
        if output:
            yield f"Wrote {output}."
