"""`tles serve`: TLES over HTTP."""

from typing import Annotated

import typer

from tles.cli.options import ReferenceOption, TranslatorOption, with_conventions
from tles.engine.conventions import Conventions
from tles.service.limits import DEFAULT_RATE

app = typer.Typer(add_completion=False)


@app.command()
@with_conventions
def serve(
    conventions: Conventions,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any that is free.")] = 8000,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Any address but loopback needs a token.")
    ] = "127.0.0.1",
    token: Annotated[
        str | None,
        typer.Option(
            envvar="TLES_TOKEN",
            metavar="SECRET",
            help="What clients must send. Prefer TLES_TOKEN, which other users cannot list.",
        ),
    ] = None,
    rate_limit: Annotated[
        int, typer.Option(min=1, help="Requests a second from one address.")
    ] = DEFAULT_RATE,
    reference: ReferenceOption = None,
    translator: TranslatorOption = "auto",
) -> None:
    """Serve a JSON API, MCP and Duckling's API. The conventions are the defaults of every call."""
    from tles.service.listen import listen
    from tles.tool.calls import Defaults

    listen(Defaults(conventions, reference, translator), host, port, token, rate_limit)
