"""`tles corpus`: the bundled corpus, the question generator and the annotation store."""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Literal, get_args

import click
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from tles.api import read_reference
from tles.cli.commands import PATH, Group
from tles.cli.options import NO_ANSWER, printable, with_conventions
from tles.corpus import checks, generator
from tles.corpus.compare import compare as compare_translators
from tles.corpus.entries import Entry, load_corpus, read_entries
from tles.corpus.exporting import ExportFormat, export_entries, export_store
from tles.corpus.importing import Settings, import_table, open_phrases
from tles.corpus.store import Store, accepted_entries
from tles.engine.conventions import Conventions
from tles.files import FORCE_HELP, DateOrder, format_of, writing_output
from tles.paths import annotation_store
from tles.program.wording import counted
from tles.translate.choose import get_translator

app = Group("corpus", help="Check, generate, import and export labelled phrases.")

OUTPUT_HELP = "The file to write. Default: standard output."
_with_files = click.argument(
    "files",
    type=PATH,
    nargs=-1,
    help="Corpus files (JSONL). Default: the corpus that ships with TLES.",
)
_with_store = click.option("--store", is_flag=True, help="Take your own accepted entries.")
_with_format = click.option(
    "--format",
    type=click.Choice(get_args(ExportFormat)),
    help="Default: as the file's name ends. openai is OpenAI's chat fine-tuning format, "
    "with only reviewed entries that are not held out.",
)


@app.command()
@click.option("--count", "-n", type=int, default=100, help="How many questions.")
@click.option("--seed", type=int, default=0, help="The same seed gives the same questions.")
@click.option(
    "--split",
    type=click.Choice(["train", "test", "both"]),
    default="train",
    help="Which phrases to draw on.",
)
@click.option("--locale", help="Keep one language: fr or fr-FR.")
@click.option("--output", "-o", type=PATH, help=OUTPUT_HELP)
@_with_format
@click.option("--force", is_flag=True, help=FORCE_HELP)
def generate(
    count: int,
    seed: int,
    split: Literal["train", "test", "both"],
    locale: str | None,
    output: Path | None,
    format: ExportFormat | None,
    force: bool,
) -> None:
    """Set the corpus's phrases inside API-style questions."""
    format = _format(output, format)
    entries = generator.generate(count, seed, None if split == "both" else split, locale)
    with _opened(output, "generate", force) as stream:
        _report_rows(export_entries(stream, entries, format), output)


@app.command()
@_with_files
@_with_store
def check(files: tuple[Path, ...], store: bool) -> None:
    """Check that each program gives its expected dates, and that no group is in both splits."""
    entries = _entries(files, store)
    problems = checks.check(entries)
    for problem in problems:
        print(printable(str(problem)))
    print(f"Checked {len(entries)} entries: {counted(len(problems), 'problem')}.")
    raise click.exceptions.Exit(NO_ANSWER if problems else 0)


@app.command()
@_with_files
@_with_store
def stats(files: tuple[Path, ...], store: bool) -> None:
    """Count entries by kind, language, status and who labelled them."""
    entries = _entries(files, store)
    for title, rows in checks.stats(entries).items():
        numbers = (Column(name, justify="right") for name in ("train", "test", "all"))
        table = Table(Column(title.replace("_", " "), min_width=14), *numbers, box=None)
        for name, counts in rows.items():
            cells = (counts["train"], counts["test"], counts.total())
            table.add_row(Text(printable(name)), *map(str, cells))
        Console().print(table, "")
    print(f"{len(entries)} entries.")
    if store:
        with Store() as opened:
            counts = opened.counts()
        others = ("unlabelled", "rejected", "annotators_disagree")
        print("Not counted:", ", ".join(f"{counts[s]} {s.replace('_', ' ')}" for s in others) + ".")


@app.command("import")
@click.argument(
    "file", type=PATH, help="Text, CSV, TSV, xlsx or JSONL, or an OpenAI fine-tuning file."
)
@click.option("--reference", "-r", metavar="DATE", help="For rows that have none. Default: today.")
@click.option("--column", help="The column that holds the text.")
@click.option("--sheet", help="The sheet of a workbook.")
@click.option("--encoding", default="utf-8", help="Of a file that is not UTF-8.")
@click.option(
    "--date-order",
    type=click.Choice(get_args(DateOrder)),
    help="How to read cells such as 03/04/2024.",
)
@click.option("--phrases-only", is_flag=True, help="Read no labels from the file.")
@click.option(
    "--use-as-examples",
    "as_examples",
    is_flag=True,
    help="Let labels that no person gave go into prompts and training data.",
)
@with_conventions
def import_(
    conventions: Conventions,
    file: Path,
    reference: str | None,
    column: str | None,
    sheet: str | None,
    encoding: str,
    date_order: DateOrder | None,
    phrases_only: bool,
    as_examples: bool,
) -> None:
    """Add a file's phrases and labels to your store. What is there already is not added again."""
    default_reference = read_reference(reference).isoformat() if reference else ""
    settings = Settings(
        default_reference, conventions, column, date_order, phrases_only, as_examples
    )
    table = open_phrases(file, column, sheet=sheet, encoding=encoding)
    with Store() as store:
        report = import_table(store, table, settings)
    for line, cause in report.problems:
        print(printable(f"{file.name}, line {line}: {cause}"), file=sys.stderr)
    print(printable(str(report)))
    raise click.exceptions.Exit(NO_ANSWER if report.problems else 0)


@app.command()
@click.argument("file", type=PATH, required=False, help=OUTPUT_HELP)
@_with_format
@click.option("--accepted", is_flag=True, help="Only accepted items, as corpus entries.")
@click.option("--bundled", is_flag=True, help="The corpus that ships with TLES instead.")
@click.option("--force", is_flag=True, help=FORCE_HELP)
def export(
    file: Path | None, format: ExportFormat | None, accepted: bool, bundled: bool, force: bool
) -> None:
    """Write your store with its whole history, so that `import` restores it."""
    format = _format(file, format)
    # A smaller export must not replace a backup unasked, so each kind has a receipt of its own.
    kind = "--bundled" if bundled else "--accepted" if accepted else ""
    command = " ".join(filter(None, ("export", kind, "--format openai" * (format == "openai"))))
    with _opened(file, command, force) as stream:
        if bundled:
            written = export_entries(stream, load_corpus(), format)
        else:
            with Store() as store:
                written = export_store(stream, store, format, accepted)
        if not written:
            # Raised here so that an earlier export under that name is not replaced by nothing.
            raise ValueError(f"there is nothing of that kind to export in {annotation_store()}")
    _report_rows(written, file)


@app.command()
@click.argument("first", help="A translator: grammar, local or endpoint.")
@click.argument("second", help="Another one.")
@click.option("--limit", type=click.IntRange(min=1), default=1000, help="The most phrases to read.")
def compare(first: str, second: str, limit: int) -> None:
    """Queue the unlabelled phrases on which two translators disagree."""
    translators = get_translator(first), get_translator(second)
    with Store() as store:
        differ = Counter(compare_translators(store, *translators, limit))
    print(f"Compared {counted(differ.total(), 'phrase')}; they disagree on {differ[True]}.")


def _entries(files: tuple[Path, ...], store: bool) -> list[Entry]:
    if not files and not store:
        return load_corpus()
    own = accepted_entries() if store else []
    return own + [entry for path in files for entry in read_entries(path)]


def _format(file: Path | None, given: ExportFormat | None) -> ExportFormat:
    if given or file is None:
        return given or "jsonl"
    named = format_of(file)
    if named is None or named == "text" or named == "parquet":
        raise ValueError(f"{file}: end the name in .jsonl, .csv, .tsv or .xlsx, or give --format")
    return named


@contextmanager
def _opened(file: Path | None, command: str, force: bool) -> Iterator[IO[bytes]]:
    if file is None:
        yield sys.stdout.buffer
        return
    if file.resolve() == annotation_store().resolve():
        raise ValueError(f"{file} is the annotation store itself; choose another name")
    with writing_output(file, f"corpus {command}", force=force) as stream:
        yield stream


def _report_rows(count: int, file: Path | None) -> None:
    if file:
        print(printable(f"Wrote {counted(count, 'row')} to {file}."), file=sys.stderr)
