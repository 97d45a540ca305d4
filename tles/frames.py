"""Resolve a pandas column. Each row is read alone, so Dask's partitions give the same result."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from datetime import date, datetime
from functools import lru_cache, partial
from itertools import repeat
from typing import Any, get_args

from tles.api import OnFailure, read_reference
from tles.batch.fields import Fields
from tles.batch.resolver import Task, text_of
from tles.batch.translations import DEFAULT_JOBS, Translations, batch_translator
from tles.batch.workers import field_values
from tles.engine.conventions import DEFAULTS, Conventions
from tles.engine.outcome import Status
from tles.files import DateOrder, cell_text, read_date
from tles.packages import needs
from tles.program.names import Grain
from tles.translate import Translator

with needs("Resolving a data frame's column"):
    import pandas as pd

_FIELDS = Fields()
_CATEGORIES = {"status": get_args(Status), "grain": get_args(Grain)}


def resolve_column(
    texts: pd.Series,
    reference: pd.Series | date | str,
    conventions: Conventions | None = None,
    translator: str | Translator = "auto",
    on_failure: OnFailure = "failed",
    *,
    default_reference: date | str | None = None,
    date_order: DateOrder | None = None,
    jobs: int = DEFAULT_JOBS,
) -> pd.DataFrame:
    """The result's columns, on the index of `texts`. A row that cannot be read is `failed`.

    `reference` is one date, or a column with the same index. It has no default, as each machine
    would have its own now.
    """
    if not isinstance(texts, pd.Series):
        raise TypeError(f"texts must be a pandas Series; found {type(texts).__name__}")
    conventions = conventions or DEFAULTS
    cells: Iterable[Any]
    if isinstance(reference, pd.Series):
        if not reference.index.equals(texts.index):
            raise ValueError("the texts and the references must have the same index")
        cells = _cells(reference)
    else:
        cells, default_reference = repeat(None), _one_reference(reference)
    default = None if default_reference is None else _one_reference(default_reference)
    read = lru_cache(maxsize=4096)(partial(read_date, order=date_order))

    def task(text: Any, cell: Any) -> Task:
        try:
            if cell is None and default is None:
                raise ValueError("the reference is empty; fill it in, or give default_reference")
            day = default if cell is None else read(cell_text(cell))
            return Task(text_of(text, "text"), day, conventions)
        except ValueError as error:
            return Task(remark=str(error))

    with closing(Translations(batch_translator(translator), jobs)) as translations:
        rows = list(
            field_values(map(task, _cells(texts), cells), translations, on_failure, _FIELDS)
        )
    return _frame(rows, conventions).set_axis(texts.index)


def result_meta(conventions: Conventions | None = None) -> pd.DataFrame:
    """The columns and types of `resolve_column`, with no rows: Dask's `meta`."""
    return _frame([], conventions or DEFAULTS)


def _one_reference(reference: object) -> date:
    if isinstance(reference, date) and reference is not pd.NaT:
        return read_reference(reference.isoformat())
    if isinstance(reference, str):
        return read_reference(reference)
    raise TypeError(f"the reference must be a date or a column of dates; found {reference!r:.40}")


def _cells(column: pd.Series) -> Iterator[Any]:
    for value, is_missing in zip(column.tolist(), column.isna().tolist(), strict=True):
        yield None if is_missing or (isinstance(value, str) and not value.strip()) else value


def _frame(rows: list[list[Any]], conventions: Conventions) -> pd.DataFrame:
    columns = {}
    for index, (name, kind) in enumerate(_FIELDS.types.items()):
        values = [row[index] or None for row in rows]
        if name in _CATEGORIES:
            columns[name] = pd.Series(pd.Categorical(values, _CATEGORIES[name]))
        elif kind is date:
            # Nanoseconds, pandas 2's usual unit, reach only the years 1677 to 2262.
            columns[name] = pd.Series(values, dtype="datetime64[s]")
        elif kind is datetime:
            instants = pd.Series(values, dtype="datetime64[us, UTC]")
            columns[name] = instants.dt.tz_convert(conventions.timezone or "UTC")
        else:
            columns[name] = pd.Series(values, dtype="string")
    return pd.DataFrame(columns)
