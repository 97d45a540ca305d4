"""Resolve every row of a table, in order and in flat memory. See docs/batch.md."""

from tles.batch.rows import REFERENCE_COLUMNS, TEXT_COLUMNS, Batch, Outcome

__all__ = ["REFERENCE_COLUMNS", "TEXT_COLUMNS", "Batch", "Outcome"]
