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
from typing import IO, Annotated, Any, Literal

import typer

from tles.batch import TEXT_COLUMNS, Batch, UnclearReferenceError
from tles.batch.translations import DEFAULT_JOBS
from tles.batch.workers import usable_cores
from tles.cli.options import (
    NO_ANSWER,
    FallBackOption,
    ReferenceOption,
    TranslatorOption,
    exit_code,
    fail,
    printable,
    with_conventions,
    with_output,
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

app = typer.Typer(add_completion=False)

_SHOWN_FAILURES = 3
# As many as Python allows on Windows.
_MOST_PROCESSES = 61

_Extended = tuple[Row, list[Any]]


def _input(help_text: str, **more: Any) -> Any:
    return typer.Option(help=help_text, rich_help_panel="Input", show_default=False, **more)


def _output(help_text: str, *names: str, **more: Any) -> Any:
    return typer.Option(
        *names, help=help_text, rich_help_panel="Output", show_default=False, **more
    )


@app.command("batch")
@with_conventions
@with_output
def batch(
    conventions: Conventions,
    form: Output,
    file: Annotated[
        Path, typer.Argument(help="Text, CSV, TSV, xlsx, JSONL or Parquet; - for standard input.")
    ],
    reference: ReferenceOption = None,
    translator: TranslatorOption = "auto",
    fall_back: FallBackOption = False,
    jobs: Annotated[
        int, typer.Option(min=1, max=MAX_JOBS, help="Model calls at a time.")
    ] = DEFAULT_JOBS,
    processes: Annotated[
        int | None,
        typer.Option(
            min=1, max=_MOST_PROCESSES, help="For a long file. Default: one for each core."
        ),
    ] = None,
    strict: Annotated[
        bool, typer.Option("--strict", help="Exit with 1 if any row has no answer.")
    ] = False,
    text_column: Annotated[str | None, _input("Default: text.", metavar="NAME")] = None,
    reference_column: Annotated[
        str | None, _input("Default: reference. '' for none.", metavar="NAME")
    ] = None,
    date_order: Annotated[
        DateOrder | None, _input("How to read 03/04/2024 in the reference column.")
    ] = None,
    header_row: Annotated[
        int | None, _input("The row with the columns' names; 0 for none.", metavar="N", min=0)
    ] = None,
    row_conventions: Annotated[
        bool, _input("Apply columns named locale and options (default).")
    ] = True,
    sheet: Annotated[
        str | None, _input("Default: the first with the text column.", metavar="NAME")
    ] = None,
    encoding: Annotated[str, _input("Such as cp1252. Default: utf-8.", metavar="NAME")] = "utf-8",
    input_format: Annotated[Format | None, _input("Default: by the file's name.")] = None,
    output: Annotated[
        Path | None,
        _output(
            "A .csv, .tsv, .xlsx, .jsonl or .parquet file. Default: standard output.",
            "--output",
            "-o",
        ),
    ] = None,
    force: Annotated[bool, _output(FORCE_HELP, "--force")] = False,
    output_format: Annotated[
        Literal["jsonl", "csv", "tsv", "xlsx", "parquet"] | None,
        _output("Default: by the file's name, or jsonl."),
    ] = None,
    status: Annotated[
        list[Status] | None,
        _output("Write only rows with this status. Repeat for more.", metavar="STATUS"),
    ] = None,
    steps: Annotated[bool, _output("Add each row's steps.", "--steps")] = False,
    quiet: Annotated[bool, _output("No progress bar and no summary.", "--quiet", "-q")] = False,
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
        raise typer.Exit(NO_ANSWER)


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
