"""Write the reference at the end of docs/cli.md from the commands themselves."""

from collections.abc import Iterator
from inspect import cleandoc
from pathlib import Path

import click

from tles.cli import COMMANDS, load
from tles.cli.commands import Command

PAGE = Path(__file__).resolve().parents[1] / "docs" / "cli.md"
HEADING = "## Reference\n"
# Listed once, since many commands take them.
_SHARED = ("Conventions", "Output form")


def reference() -> str:
    lines = [HEADING, "`python scripts/cli_reference.py` writes this from the commands' own help."]
    shared: dict[str, list[tuple[str, str]]] = {}
    for name in COMMANDS:
        for context in _leaves(load(name), f"tles {name}"):
            lines += _command(context, shared)
    for title, rows in shared.items():
        lines += ["", f"### {title}", *_table(rows)]
    return "\n".join(lines) + "\n"


def _leaves(command: click.Command, name: str) -> Iterator[click.Context]:
    if isinstance(command, click.Group):
        for own, child in command.commands.items():
            yield from _leaves(child, f"{name} {own}")
    else:
        yield click.Context(command, info_name=name, help_option_names=[], show_default=True)


def _command(context: click.Context, shared: dict[str, list[tuple[str, str]]]) -> list[str]:
    command = context.command
    assert isinstance(command, Command)
    sections = command.sections(context)
    taken = {title: sections.pop(title) for title in _SHARED if title in sections}
    shared |= taken
    links = [f"[{title.lower()}](#{title.lower().replace(' ', '-')})" for title in taken]
    about = cleandoc(command.help or "") + f"\nIt also takes the {' and '.join(links)}." * any(
        links
    )
    arguments = [
        (argument.make_metavar(context), argument.help or "")
        for argument in command.params
        if isinstance(argument, click.Argument)
    ]
    rows = [*arguments, *(row for own in sections.values() for row in own)]
    return ["", f"### {context.info_name}", "", about, *_table(rows)]


def _table(rows: list[tuple[str, str]]) -> list[str]:
    cells = [(f"`{name}`", " ".join(meaning.split())) for name, meaning in rows]
    lines = ["| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in cells]
    return ["", "| | |", "|---|---|", *lines] if rows else []


if __name__ == "__main__":
    guide = PAGE.read_text(encoding="utf-8").partition(HEADING)[0]
    PAGE.write_text(guide + reference(), encoding="utf-8")
