"""`tles resolve`."""

import click

from tles import api
from tles.cli.commands import Command
from tles.cli.options import (
    with_conventions,
    with_fall_back,
    with_json,
    with_output,
    with_reference,
    with_translator,
)
from tles.cli.show import report, reporting_errors
from tles.engine.conventions import Conventions
from tles.output import Output


@click.command("resolve", cls=Command)
@click.argument("text", nargs=-1, required=True, help="A phrase, or a sentence that holds one.")
@with_reference
@with_translator
@with_fall_back
@with_json
@with_conventions
@with_output
def app(
    conventions: Conventions,
    form: Output,
    text: tuple[str, ...],
    reference: str | None,
    translator: str,
    fall_back: bool,
    as_json: bool,
) -> None:
    """Find the date that a phrase names, with its steps and other readings."""
    with reporting_errors(translator, as_json):
        on_failure: api.OnFailure = "reference" if fall_back else "failed"
        result = api.resolve(" ".join(text), reference, conventions, translator, on_failure)
        report(result, form, as_json)
