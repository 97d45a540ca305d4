"""Cells as text, and as text that a spreadsheet will not run."""

import re
from datetime import date, time
from typing import Any

from pydantic_core import to_json

# Apostrophes before a formula sign are guarded too, which is what makes the guard reversible.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[-=+@＝＋－＠])")
_NUMBER = re.compile(r"[-+][0-9]+(?:[.,][0-9]+)*(?:[eE][-+]?[0-9]+)?")


def cell_text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    if isinstance(value, (date, time)):
        return value.isoformat()
    if isinstance(value, (dict, list, tuple, bool)):
        return to_json(value, inf_nan_mode="null").decode()
    return str(value)


def guarded(text: str) -> str:
    """With an apostrophe in front if a spreadsheet would take it for a formula."""
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text[:1] == "'" and guarded(text[1:]) == text else text
