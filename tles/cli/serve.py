"""`tles serve`: TLES over HTTP."""

import click

from tles.cli.commands import Command
from tles.cli.options import with_conventions, with_reference, with_translator
from tles.engine.conventions import Conventions
from tles.service.limits import DEFAULT_RATE


@click.command("serve", cls=Command)
@click.option(
    "--port", type=click.IntRange(min=0, max=65535), default=8000, help="0 takes any that is free."
)
@click.option(
    "--host", default="127.0.0.1", metavar="ADDRESS", help="Any address but loopback needs a token."
)
@click.option(
    "--token",
    envvar="TLES_TOKEN",
    metavar="SECRET",
    help="What clients must send. Prefer TLES_TOKEN, which other users cannot list.",
)
@click.option(
    "--rate-limit",
    type=click.IntRange(min=1),
    default=DEFAULT_RATE,
    help="Requests a second from one address.",
)
@with_reference
@with_translator
@with_conventions
def app(
    conventions: Conventions,
    port: int,
    host: str,
    token: str | None,
    rate_limit: int,
    reference: str | None,
    translator: str,
) -> None:
    """Serve a JSON API, MCP and Duckling's API. The conventions are the defaults of every call."""
    from tles.service.listen import listen
    from tles.tool.calls import Defaults

    listen(Defaults(conventions, reference, translator), host, port, token, rate_limit)
