"""`tles eval`."""

from pathlib import Path
from typing import Annotated

import typer

from tles.api import evaluate
from tles.cli.options import JsonOption, ReferenceOption, read_input, with_conventions, with_output
from tles.cli.show import report, reporting_errors
from tles.engine.conventions import Conventions
from tles.limits import MAX_PROGRAM_CHARS
from tles.output import Output

app = typer.Typer(add_completion=False)


@app.command("eval")
@with_conventions
@with_output
def run_program(
    conventions: Conventions,
    form: Output,
    file: Annotated[Path, typer.Argument(help="A JSON program; - for standard input.")],
    reference: ReferenceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Run a program: a list of steps, or the paper's form."""
    with reporting_errors("program", as_json):
        result = evaluate(read_input(file, MAX_PROGRAM_CHARS), reference, conventions)
        report(result, form, as_json)
