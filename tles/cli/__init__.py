"""The `tles` command. A sub-command's module is imported only when it runs."""

import gc
import io
import sys
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from tles.cli.options import clean_errors, fail
from tles.packages import VERSION, MissingPackageError, needs

# Each is the module of that name in this package, which has a `typer.Typer` called `app`.
COMMANDS = {
    "resolve": "Find the date that a phrase names.",
    "explain": "Show how the grammar reads a text.",
    "find": "Find every date in a document.",
    "eval": "Run a program, in either form.",
    "batch": "Resolve every row of a text, CSV, TSV, xlsx, JSONL or Parquet file.",
    "ask": "Answer a word problem about time.",
    "ui": "Open the playground in a browser.",
    "profile": "Save, list and show named conventions.",
    "mcp": "Serve TLES to an agent over stdio.",
    "serve": "Serve a JSON API, MCP and Duckling's API over HTTP.",
    "corpus": "Check, import and export labelled phrases.",
    "bench": "Run and report benchmarks.",
    "train": "Fine-tune the local model.",
}


class _LazyGroup(TyperGroup):
    """Lists placeholders in the help, and swaps in the real command for the one that runs."""

    def resolve_command(self, ctx: Any, args: list[str]) -> tuple[str | None, Any, list[str]]:
        name, _, rest = super().resolve_command(ctx, args)
        return name, typer.main.get_command(import_module(f"{__name__}.{name}").app), rest

    def invoke(self, ctx: Any) -> Any:
        try:
            with clean_errors(), needs("this command"):
                return super().invoke(ctx)
        except MissingPackageError as error:
            fail(str(error))


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"tles {VERSION}")
        raise typer.Exit


app = typer.Typer(
    cls=_LazyGroup,
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)
for _name, _summary in COMMANDS.items():
    app.command(_name, help=_summary)(lambda: None)


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Words become a small JSON program; exact code computes the date."""


def main() -> None:
    # What is imported by now lives to the end. Scanning it would take a fifth of a short run.
    gc.freeze()
    # Pipes and redirections carry UTF-8 whatever the system's code page is.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    app(prog_name="tles")
