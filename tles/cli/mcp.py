"""`tles mcp`: serve TLES to an agent."""

import click

from tles.cli.commands import Command
from tles.cli.options import with_conventions, with_reference, with_translator
from tles.engine.conventions import Conventions


@click.command("mcp", cls=Command)
@with_reference
@with_translator
@with_conventions
def app(conventions: Conventions, reference: str | None, translator: str) -> None:
    """Serve the Model Context Protocol over stdio. The options are the defaults of every call."""
    import asyncio

    from tles.tool.calls import Defaults
    from tles.tool.server import create_server, serve_stdio

    asyncio.run(serve_stdio(create_server(Defaults(conventions, reference, translator))))
