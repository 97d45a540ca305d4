"""`tles find`."""

import json
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from tles import api
from tles.cli.options import NO_ANSWER, ReferenceOption, clean_errors, printable, with_conventions
from tles.document.files import MAX_BYTES, document_text
from tles.document.writing import iso_value, record, timeml, with_values
from tles.engine.conventions import Conventions
from tles.result import Result

app = typer.Typer(add_completion=False)
_WIDEST_PHRASE = 48


class Form(StrEnum):
    JSONL = "jsonl"
    TABLE = "table"
    TIMEML = "timeml"
    TEXT = "text"


@app.command("find")
@with_conventions
def find(
    conventions: Conventions,
    file: Annotated[Path, typer.Argument(help="A .txt, .md or .eml file, or - for the input.")],
    form: Annotated[
        Form,
        typer.Option("--format", help="text is the document with each value beside its words."),
    ] = Form.JSONL,
    reference: ReferenceOption = None,
    translator: Annotated[
        str, typer.Option(help="With local or endpoint, a model reads what the grammar refuses.")
    ] = "grammar",
    encoding: Annotated[str, typer.Option(help="That of a text file.")] = "utf-8",
) -> None:
    """Find every date in a document, each counted from when it was written."""
    with clean_errors():
        with sys.stdin.buffer if str(file) == "-" else file.open("rb") as stream:
            text = document_text(stream.read(MAX_BYTES + 1), file.name, encoding)
        results = api.find_all(text, reference, conventions, translator)
    if form is Form.JSONL:
        sys.stdout.writelines(json.dumps(record(one), ensure_ascii=False) + "\n" for one in results)
    elif form is Form.TABLE:
        _print_table(results)
    else:
        sys.stdout.write((timeml if form is Form.TIMEML else with_values)(text, results))
    raise typer.Exit(0 if results else NO_ANSWER)


def _print_table(results: list[Result]) -> None:
    rows = [("at", "words", "status", "value", "counts from")]
    for one in results:
        anchor = f"“{_short(one.anchor)}”" if one.anchor else ""
        at = str(one.span[0]) if one.span else ""
        rows.append((at, _short(one), one.status, iso_value(one) or one.message, anchor))
    widths = [min(max(map(len, column)), _WIDEST_PHRASE) for column in zip(*rows, strict=True)]
    for row in rows:
        print(printable("  ".join(map(str.ljust, row, widths)).rstrip()))


def _short(result: Result) -> str:
    return " ".join(result.phrase.split())[:_WIDEST_PHRASE]
