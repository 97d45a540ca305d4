"""`tles resolve`."""

from typing import Annotated

import typer

from tles import api
from tles.cli.options import (
    FallBackOption,
    JsonOption,
    ReferenceOption,
    TranslatorOption,
    with_conventions,
    with_output,
)
from tles.cli.show import report, reporting_errors
from tles.engine.conventions import Conventions
from tles.output import Output

app = typer.Typer(add_completion=False)


@app.command("resolve")
@with_conventions
@with_output
def resolve(
    conventions: Conventions,
    form: Output,
    text: Annotated[list[str], typer.Argument(help="A phrase, or a sentence that holds one.")],
    reference: ReferenceOption = None,
    translator: TranslatorOption = "auto",
    fall_back: FallBackOption = False,
    as_json: JsonOption = False,
) -> None:
    """Find the date that a phrase names, with its steps and other readings."""
    with reporting_errors(translator, as_json):
        on_failure: api.OnFailure = "reference" if fall_back else "failed"
        result = api.resolve(" ".join(text), reference, conventions, translator, on_failure)
        report(result, form, as_json)
