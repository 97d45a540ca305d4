"""`tles mcp`: serve TLES to an agent."""

import typer

from tles.cli.options import ReferenceOption, TranslatorOption, with_conventions
from tles.engine.conventions import Conventions

app = typer.Typer(add_completion=False)


@app.command()
@with_conventions
def mcp(
    conventions: Conventions,
    reference: ReferenceOption = None,
    translator: TranslatorOption = "auto",
) -> None:
    """Serve the Model Context Protocol over stdio. The options are the defaults of every call."""
    import asyncio

    from tles.tool.calls import Defaults
    from tles.tool.server import create_server, serve_stdio

    asyncio.run(serve_stdio(create_server(Defaults(conventions, reference, translator))))
