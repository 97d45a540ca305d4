"""This package's version, and what to install for a feature that the small install leaves out."""

from collections.abc import Iterator
from contextlib import contextmanager

VERSION = "0.1.0"

# Those of the full install that the small one lacks, with the ranges of pyproject.toml.
REQUIREMENTS = {
    "fastapi": "fastapi>=0.170,<1",
    "fastapi_offline": "fastapi-offline>=1.7,<2",
    "httptools": "httptools>=0.7,<1",
    "httpx2": "httpx2>=2,<3",
    "icalendar": "icalendar>=7,<8",
    "mcp": "mcp>=2.4,<3",
    "openai": "openai>=3.70,<4",
    "openpyxl": "openpyxl>=3.1,<4",
    "pandas": "pandas>=2.2,<4",
    "plotly": "plotly>=7,<8",
    "pyarrow": "pyarrow>=21,<28",
    "rich": "rich>=14,<16",
    "streamlit": "streamlit>=1.69,<2",
    "uvicorn": "uvicorn>=0.50,<1",
}
_SERVICE = ("fastapi", "fastapi_offline", "httptools", "uvicorn")


class MissingPackageError(ModuleNotFoundError):
    """Its message holds the install command."""


@contextmanager
def needs(feature: str) -> Iterator[None]:
    """Around an import: `with needs("Reading a workbook"): import openpyxl`."""
    try:
        yield
    except MissingPackageError:
        raise
    except ModuleNotFoundError as error:
        missing = (error.name or "").partition(".")[0]
        if missing not in REQUIREMENTS:
            raise
        raise MissingPackageError(
            f"{feature} needs the package {missing}. Install it with: {_install_command(missing)}",
            name=missing,
        ) from None


def _install_command(missing: str) -> str:
    """With what the feature would import next, so that one command is enough."""
    names = [missing]
    if missing == "streamlit":
        names = list(REQUIREMENTS)
    elif missing in _SERVICE:
        names = [*_SERVICE, "mcp"]
    elif missing == "httpx2":
        names = ["openai"]
    return "pip install " + " ".join(f'"{REQUIREMENTS[name]}"' for name in names)
