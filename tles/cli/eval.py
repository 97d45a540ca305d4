"""`tles eval`."""

from pathlib import Path

import click

from tles.api import evaluate
from tles.cli.commands import PATH, Command
from tles.cli.options import read_input, with_conventions, with_json, with_output, with_reference
from tles.cli.show import report, reporting_errors
from tles.engine.conventions import Conventions
from tles.limits import MAX_PROGRAM_CHARS
from tles.output import Output


@click.command("eval", cls=Command)
@click.argument("file", type=PATH, help="A JSON program; - for standard input.")
@with_reference
@with_json
@with_conventions
@with_output
def app(
    conventions: Conventions, form: Output, file: Path, reference: str | None, as_json: bool
) -> None:
    """Run a program: a list of steps, or the paper's form."""
    with reporting_errors("program", as_json):
        result = evaluate(read_input(file, MAX_PROGRAM_CHARS), reference, conventions)
        report(result, form, as_json)
