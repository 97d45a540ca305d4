"""What the sub-commands of `tles bench` print."""

import sys

from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from tles.bench.runner import Job
from tles.bench.runs import Run
from tles.bench.tables import TextTable
from tles.cli.options import fail, printable
from tles.translate.llm import Chat

_INTERRUPTED = 130


def say(message: str) -> None:
    print(printable(message), file=sys.stderr)


def print_table(found: TextTable) -> None:
    grid = Table(title=Text(printable(found.title)), title_justify="left", box=box.SIMPLE_HEAD)
    for name in found.header:
        grid.add_column(Text(printable(name)), overflow="fold")
    for row in found.rows:
        grid.add_row(*(Text(printable(cell)) for cell in row))
    # In a pipe, a row stays on one line.
    Console(width=None if sys.stdout.isatty() else 1000).print(grid)
    for note in found.notes:
        print(printable(note))


def with_progress(job: Job, chat: Chat | None = None, jobs: int = 1) -> Run:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    try:
        with Progress(
            *columns, console=console, transient=True, disable=not console.is_terminal
        ) as progress:
            task = progress.add_task("Running", total=len(job.data.cases))
            return job.run(chat, jobs, lambda done: progress.update(task, completed=done))
    except KeyboardInterrupt:
        kept = f" {len(job.journal):,} replies are kept; the same command resumes."
        fail(f"stopped.{kept if chat else ''}", _INTERRUPTED)
