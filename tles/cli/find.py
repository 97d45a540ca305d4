"""`tles find`."""

import json
import sys
from pathlib import Path

import click

from tles import api
from tles.cli.commands import PATH, Command
from tles.cli.options import NO_ANSWER, clean_errors, printable, with_conventions, with_reference
from tles.document.files import MAX_BYTES, document_text
from tles.document.writing import iso_value, record, timeml, with_values
from tles.engine.conventions import Conventions
from tles.result import Result

_WIDEST_PHRASE = 48


@click.command("find", cls=Command)
@click.argument("file", type=PATH, help="A .txt, .md or .eml file, or - for the input.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["jsonl", "table", "timeml", "text"]),
    default="jsonl",
    help="text is the document with each value beside its words.",
)
@with_reference
@click.option(
    "--translator",
    default="grammar",
    help="With local or endpoint, a model reads what the grammar refuses.",
)
@click.option("--encoding", default="utf-8", help="That of a text file.")
@with_conventions
def app(
    conventions: Conventions,
    file: Path,
    form: str,
    reference: str | None,
    translator: str,
    encoding: str,
) -> None:
    """Find every date in a document, each counted from when it was written."""
    with clean_errors():
        with sys.stdin.buffer if str(file) == "-" else file.open("rb") as stream:
            text = document_text(stream.read(MAX_BYTES + 1), file.name, encoding)
        results = api.find_all(text, reference, conventions, translator)
    if form == "jsonl":
        sys.stdout.writelines(json.dumps(record(one), ensure_ascii=False) + "\n" for one in results)
    elif form == "table":
        _print_table(results)
    else:
        sys.stdout.write((timeml if form == "timeml" else with_values)(text, results))
    raise click.exceptions.Exit(0 if results else NO_ANSWER)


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
