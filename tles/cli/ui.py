"""`tles ui`."""

from importlib import import_module
from threading import Thread

import click

from tles.cli.commands import Command
from tles.paths import BUNDLE


def _warm_up() -> None:
    import_module("tles.ui.playground.page").warm_up()


@click.command("ui", cls=Command)
@click.option(
    "--port", type=click.IntRange(min=1, max=65535), help="Default: 8501, or the next that is free."
)
@click.option("--browser/--no-browser", default=True, help="Open the page in a browser.")
def app(port: int | None, browser: bool) -> None:
    """Serve the playground to this computer only."""
    from streamlit.web.cli import main as streamlit

    from tles.ui.network import disable_address_lookups

    disable_address_lookups()
    # While the browser starts and loads its scripts, the server has nothing else to do.
    Thread(target=_warm_up, daemon=True).start()
    # As flags, these win over any Streamlit settings in the user's environment.
    flags = ["--server.address=127.0.0.1", "--browser.gatherUsageStats=false"]
    if port:
        flags.append(f"--server.port={port}")
    if not browser:
        flags.append("--server.headless=true")
    streamlit(["run", str(BUNDLE / "app.py"), *flags], prog_name="streamlit")
