"""Parquet, read and written a group of rows at a time."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date, datetime
from itertools import islice
from typing import IO, Any

from tles.files.cells import cell_text
from tles.files.rows import FileError, Row, unique_names
from tles.packages import needs

with needs("Parquet"):
    import pyarrow as pa
    import pyarrow.parquet as pq

_ROWS_READ = 2_048
_ROWS_WRITTEN = 16_384
_TEXT = pa.string()
# A column has one zone, and the rows may have many.
_INSTANT = pa.timestamp("us", "UTC")
_TYPES: dict[frozenset[object], Any] = {
    frozenset({bool}): pa.bool_(),
    frozenset({int}): pa.int64(),
    frozenset({float}): pa.float64(),
    frozenset({int, float}): pa.float64(),
    frozenset({date}): pa.date32(),
    frozenset({datetime}): pa.timestamp("us"),
    frozenset({date, datetime}): pa.timestamp("us"),
}


@contextmanager
def _opened(stream: IO[bytes]) -> Iterator[Any]:
    try:
        yield pq.ParquetFile(stream)
    except (pa.ArrowException, OSError, OverflowError) as error:
        raise FileError(f"not a readable Parquet file ({str(error)[:100]})") from None


def read_schema(stream: IO[bytes]) -> Any:
    with _opened(stream) as file:
        schema = file.schema_arrow
    fields = zip(schema, unique_names(schema.names), strict=True)
    return pa.schema([field.with_name(name) for field, name in fields], schema.metadata)


def unpacked_size(stream: IO[bytes]) -> int:
    with _opened(stream) as file:
        groups = map(file.metadata.row_group, range(file.metadata.num_row_groups))
        return sum(group.total_byte_size for group in groups)


def parquet_rows(stream: IO[bytes], columns: Sequence[str]) -> Iterator[Row]:
    number = 0
    with _opened(stream) as file:
        for batch in file.iter_batches(_ROWS_READ, use_threads=False):
            for values in zip(*(column.to_pylist() for column in batch.columns), strict=True):
                number += 1
                yield Row(number, dict(zip(columns, values, strict=True)))


def schema_that_holds(columns: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> Any:
    """A column of mixed or nested values is text."""
    kinds: dict[str, set[object]] = defaultdict(set)
    for row in rows:
        for name, value in row.items():
            if value is not None and value != "":
                is_exact = type(value) is not int or abs(value) <= 2**53
                is_plain = is_exact and getattr(value, "tzinfo", None) is None
                kinds[name].add(type(value) if is_plain else str)
    return pa.schema([(name, _TYPES.get(frozenset(kinds[name]), _TEXT)) for name in columns])


def with_columns(schema: Any, columns: Mapping[str, type]) -> Any:
    """Each is `str`, `date` or `datetime`, which is zone-aware."""
    for name, kind in columns.items():
        own = _INSTANT if kind is datetime else pa.date32() if kind is date else _TEXT
        schema = schema.append(pa.field(name, own))
    return schema


def write_parquet(stream: IO[bytes], schema: Any, rows: Iterable[Mapping[str, Any]]) -> None:
    rows = iter(rows)
    with pq.ParquetWriter(stream, schema) as writer:
        while group := list(islice(rows, _ROWS_WRITTEN)):
            arrays = [
                _array([row.get(field.name) for row in group], field.type) for field in schema
            ]
            writer.write_batch(pa.record_batch(arrays, schema=schema))


def _array(values: list[Any], kind: Any) -> Any:
    if kind == _TEXT:
        values = [value if value is None else cell_text(value) for value in values]
    elif pa.types.is_timestamp(kind):
        values = [
            datetime(v.year, v.month, v.day) if type(v) is date else v or None for v in values
        ]
    elif pa.types.is_primitive(kind):
        # A sheet's empty cell.
        values = [None if value == "" else value for value in values]
    return pa.array(values, kind)
