"""Resolve a table in the background, and keep what the page shows of it."""

from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

import pandas as pd

from tles import Result, Status
from tles.batch import Batch
from tles.batch.fields import described, each_mention
from tles.files import cell_text
from tles.files.rows import MAX_CELL_CHARS, unique_names
from tles.ui.batch.memory import Replies
from tles.ui.jobs import Job
from tles.ui.text import shortened

SHOWN_ROWS = 2_000
_OWN_COLUMNS = ("Answer", "Status", "Counted from", "Remark", "Line", "Read by")
_SHOWN_COLUMNS = 12
_SHOWN_CHARS = 300


@dataclass(frozen=True, slots=True)
class Resolved:
    """Only what the page shows. A download resolves `batch` again, with no model call."""

    batch: Batch
    replies: Replies | None
    counts: Counter[Status]
    # The first rows of each status, so that any filter has its first rows.
    preview: pd.DataFrame
    fits_xlsx: bool


def status_name(status: str) -> str:
    return status.replace("_", " ")


def resolve_table(job: Job[Any], batch: Batch, replies: Replies | None) -> Resolved:
    # Counting first also refuses a file with too many rows before any work is done.
    total = sum(1 for _ in batch.table)
    others = [name for name in batch.table.columns if name != batch.text_column][:_SHOWN_COLUMNS]
    counts: Counter[Status] = Counter()
    rows, longest = [], 0
    with closing(iter(batch)) as outcomes:
        for done, outcome in enumerate(outcomes, 1):
            row, result = outcome.row, outcome.result
            counts[result.status] += 1
            longest = max(longest, 0, *map(len, map(cell_text, row.cells.values())))
            if counts[result.status] <= SHOWN_ROWS:
                cells = (
                    each_mention(result.mentions) if result.status == "several" else result.answer,
                    status_name(result.status),
                    _moment(outcome.reference),
                    _remark(result),
                    row.line,
                    result.translator,
                    *map(row.get, (batch.text_column, *others)),
                )
                rows.append([shortened(cell_text(cell), _SHOWN_CHARS) for cell in cells])
            job.report(done / total, f"{done:,} of {total:,} rows")
    names = unique_names([*_OWN_COLUMNS, batch.text_column, *others])
    text, *rest = names[len(_OWN_COLUMNS) :]
    preview = pd.DataFrame(rows, columns=names).astype({"Line": int})[[text, *_OWN_COLUMNS, *rest]]
    return Resolved(batch, replies, counts, preview, longest <= MAX_CELL_CHARS)


def _moment(reference: date | None) -> str:
    if isinstance(reference, datetime):
        return reference.replace(tzinfo=None).isoformat(" ", "minutes")
    return cell_text(reference)


def _remark(result: Result) -> str:
    if result.status != "ambiguous":
        return result.message
    return f"or {described(result.readings[1:], '; or ')} {result.translation.message}".strip()
