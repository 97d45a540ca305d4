"""click's commands, with their options listed in sections."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

Callback = Callable[..., None]

PATH = click.Path(path_type=Path)


class SectionOption(click.Option):
    def __init__(self, *names: Any, section: str, **more: Any) -> None:
        super().__init__(*names, **more)
        self.section = section


def section(title: str) -> Callable[..., Callable[[Callback], Callback]]:
    """`click.option`, for the options that the help lists under this title."""
    return partial(click.option, cls=SectionOption, section=title)


class Command(click.Command):
    def sections(self, ctx: click.Context) -> dict[str, list[tuple[str, str]]]:
        """Each option's spelling and help."""
        found: dict[str, list[tuple[str, str]]] = {"Options": []}
        for option in self.get_params(ctx):
            if isinstance(option, click.Option) and (record := option.get_help_record(ctx)):
                title = option.section if isinstance(option, SectionOption) else "Options"
                found.setdefault(title, []).append(record)
        return found

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, records in self.sections(ctx).items():
            with formatter.section(title):
                formatter.write_dl(records)


class Group(click.Group):
    command_class = Command

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)
