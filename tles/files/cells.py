"""Cells as text, and as text that a spreadsheet will not run."""

import re
from datetime import date, time
from typing import Any

from pydantic_core import to_json

# Apostrophes before a formula sign are guarded too, which is what makes the guard reversible.
_FORMULA = re.compile(r"'*\s*([-=+@＝＋－＠].*)", re.DOTALL)
# These start with such a sign, but call nothing and name no cell.
_HARMLESS = re.compile(
    r"""[-+][0-9]+(?:[.,][0-9]+)*(?:[eE][-+]?[0-9]+|%)?  # -1.5
    | \+[-0-9 ()./\xa0]*+(?:(?:x|ext\.?)[ ]?[0-9]+)?     # +1 (555) 010-9999 x12
    | [-+][0-9][0-9.,]*[ ][\w ]+                         # -3 days
    | -+""",
    re.VERBOSE,
)


def cell_text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    if isinstance(value, (date, time)):
        return value.isoformat()
    if isinstance(value, (dict, list, tuple, bool)):
        return to_json(value, inf_nan_mode="null", bytes_mode="hex").decode()
    if isinstance(value, bytes):
        return value.hex()
    return str(value)


def guarded(text: str) -> str:
    """With an apostrophe in front if a spreadsheet could run it as a formula."""
    signed = _FORMULA.match(text)
    return f"'{text}" if signed and not _HARMLESS.fullmatch(signed[1]) else text


def unguarded(text: str) -> str:
    return text[1:] if text[:1] == "'" and guarded(text[1:]) == text else text
