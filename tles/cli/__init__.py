"""The `tles` command. A sub-command's module is imported only when it runs."""

import gc
import io
import sys
from importlib import import_module
from typing import Any

import click

from tles.cli.commands import Group
from tles.cli.options import clean_errors, fail
from tles.packages import VERSION, MissingPackageError, needs

_INTERRUPTED = 130

# Each is the module of that name in this package, which has a click command called `app`.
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


def load(name: str) -> click.Command:
    command: click.Command = import_module(f"{__name__}.{name}").app
    return command


class _LazyGroup(Group):
    """Lists placeholders in the help, and swaps in the real command for the one that runs."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command, list[str]]:
        name, _, rest = super().resolve_command(ctx, args)
        return name, load(str(name)), rest

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with clean_errors(), needs("this command"):
                return super().invoke(ctx)
        except MissingPackageError as error:
            fail(str(error))
        except KeyboardInterrupt:
            raise click.exceptions.Exit(_INTERRUPTED) from None


@click.group(
    "tles",
    cls=_LazyGroup,
    commands=[click.Command(name, short_help=summary) for name, summary in COMMANDS.items()],
    context_settings={
        "help_option_names": ["--help", "-h"],
        "show_default": True,
        "max_content_width": 100,
    },
)
@click.version_option(VERSION, message="tles %(version)s", help="Print the version.")
def app() -> None:
    """Words become a small JSON program; exact code computes the date."""


def main() -> None:
    # What is imported by now lives to the end. Scanning it would take a fifth of a short run.
    gc.freeze()
    # Pipes and redirections carry UTF-8 whatever the system's code page is.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    app(prog_name="tles")
