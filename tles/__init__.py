"""TLES: a translator turns words into a small JSON program, and exact code computes the date."""

from tles.api import evaluate, find_all, replay, resolve, resolve_async, rewrite
from tles.engine.conventions import Conventions
from tles.engine.outcome import Reading, Status
from tles.result import Result

__all__ = [
    "Conventions",
    "Reading",
    "Result",
    "Status",
    "evaluate",
    "find_all",
    "replay",
    "resolve",
    "resolve_async",
    "rewrite",
]
