"""`tles corpus`: the bundled corpus, the question generator and the annotation store."""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Annotated, Literal

import typer
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from tles.api import read_reference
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

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    help="Check, generate, import and export labelled phrases.",
)

Files = Annotated[
    list[Path] | None,
    typer.Argument(help="Corpus files (JSONL). Default: the corpus that ships with TLES."),
]
FromStore = Annotated[bool, typer.Option("--store", help="Take your own accepted entries.")]
FormatOption = Annotated[
    ExportFormat | None,
    typer.Option(
        help="Default: as the file's name ends. openai is OpenAI's chat fine-tuning format, "
        "with only reviewed entries that are not held out."
    ),
]
Force = Annotated[bool, typer.Option("--force", help=FORCE_HELP)]
OUTPUT_HELP = "The file to write. Default: standard output."


@app.command()
def generate(
    count: Annotated[int, typer.Option("--count", "-n", help="How many questions.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same questions.")] = 0,
    split: Annotated[
        Literal["train", "test", "both"], typer.Option(help="Which phrases to draw on.")
    ] = "train",
    locale: Annotated[str | None, typer.Option(help="Keep one language: fr or fr-FR.")] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help=OUTPUT_HELP)] = None,
    format: FormatOption = None,
    force: Force = False,
) -> None:
    """Set the corpus's phrases inside API-style questions."""
    format = _format(output, format)
    entries = generator.generate(count, seed, None if split == "both" else split, locale)
    with _opened(output, "generate", force) as stream:
        _report_rows(export_entries(stream, entries, format), output)


@app.command()
def check(files: Files = None, store: FromStore = False) -> None:
    """Check that each program gives its expected dates, and that no group is in both splits."""
    entries = _entries(files, store)
    problems = checks.check(entries)
    for problem in problems:
        print(printable(str(problem)))
    print(f"Checked {len(entries)} entries: {counted(len(problems), 'problem')}.")
    raise typer.Exit(NO_ANSWER if problems else 0)


@app.command()
def stats(files: Files = None, store: FromStore = False) -> None:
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
@with_conventions
def import_(
    conventions: Conventions,
    file: Annotated[
        Path, typer.Argument(help="Text, CSV, TSV, xlsx or JSONL, or an OpenAI fine-tuning file.")
    ],
    reference: Annotated[
        str | None,
        typer.Option(
            "--reference", "-r", metavar="DATE", help="For rows that have none. Default: today."
        ),
    ] = None,
    column: Annotated[str | None, typer.Option(help="The column that holds the text.")] = None,
    sheet: Annotated[str | None, typer.Option(help="The sheet of a workbook.")] = None,
    encoding: Annotated[str, typer.Option(help="Of a file that is not UTF-8.")] = "utf-8",
    date_order: Annotated[
        DateOrder | None, typer.Option(help="How to read cells such as 03/04/2024.")
    ] = None,
    phrases_only: Annotated[
        bool, typer.Option("--phrases-only", help="Read no labels from the file.")
    ] = False,
    as_examples: Annotated[
        bool,
        typer.Option(
            "--use-as-examples",
            help="Let labels that no person gave go into prompts and training data.",
        ),
    ] = False,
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
    raise typer.Exit(NO_ANSWER if report.problems else 0)


@app.command()
def export(
    file: Annotated[Path | None, typer.Argument(help=OUTPUT_HELP)] = None,
    format: FormatOption = None,
    accepted: Annotated[
        bool, typer.Option("--accepted", help="Only accepted items, as corpus entries.")
    ] = False,
    bundled: Annotated[
        bool, typer.Option("--bundled", help="The corpus that ships with TLES instead.")
    ] = False,
    force: Force = False,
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
def compare(
    first: Annotated[str, typer.Argument(help="A translator: grammar, local or endpoint.")],
    second: Annotated[str, typer.Argument(help="Another one.")],
    limit: Annotated[int, typer.Option(min=1, help="The most phrases to read.")] = 1000,
) -> None:
    """Queue the unlabelled phrases on which two translators disagree."""
    translators = get_translator(first), get_translator(second)
    with Store() as store:
        differ = Counter(compare_translators(store, *translators, limit))
    print(f"Compared {counted(differ.total(), 'phrase')}; they disagree on {differ[True]}.")


def _entries(files: list[Path] | None, store: bool) -> list[Entry]:
    if not files and not store:
        return load_corpus()
    own = accepted_entries() if store else []
    return own + [entry for path in files or () for entry in read_entries(path)]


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
