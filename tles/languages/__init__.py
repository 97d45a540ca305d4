"""The languages that the grammar reads in full. Each is a folder of data with a `LANGUAGE`."""

from functools import cache
from importlib import import_module
from pathlib import Path

from tles.languages.language import Language

LANGUAGE_CODES = tuple(
    sorted(
        path.parent.name
        for path in Path(__file__).parent.glob("*/__init__.py")
        if len(path.parent.name) < 4
    )
)


@cache
def load_language(code: str) -> Language:
    found: Language = import_module(f"{__name__}.{code}").LANGUAGE
    return found
