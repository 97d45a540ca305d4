"""Resolve every row of a table, in order and in flat memory. See docs/batch.md."""

from tles.batch.rows import TEXT_COLUMNS, Batch, Outcome, UnclearReferenceError, reference_columns

__all__ = ["TEXT_COLUMNS", "Batch", "Outcome", "UnclearReferenceError", "reference_columns"]
