"""Write rows as CSV, TSV, xlsx, JSONL or Parquet. No cell becomes a formula."""

import codecs
import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import IO, Any

from pydantic_core import to_json

from tles.files.atomic import replacing
from tles.files.cells import cell_text, guarded
from tles.files.rows import FileError, Format, format_of

MIME_TYPES: dict[Format, str] = {
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "jsonl": "application/jsonl",
    "parquet": "application/vnd.apache.parquet",
}

Rows = Iterable[Mapping[str, Any]]


def write_table(
    stream: IO[bytes],
    format: Format,
    columns: Sequence[str],
    rows: Rows,
    *,
    separator: str | None = None,
    bom: bool = True,
) -> None:
    """JSONL keeps each row's own keys and ignores `columns`.

    CSV is separated by commas, or by semicolons if that is the input's `separator`, as it is where
    the comma is the decimal sign. Excel needs the `bom` to read CSV as UTF-8; a pipe does not.
    """
    if format not in MIME_TYPES:
        raise FileError(f"the output format must be one of {', '.join(MIME_TYPES)}")
    if format == "jsonl":
        for row in rows:
            stream.write(to_json(row, inf_nan_mode="null", bytes_mode="hex") + b"\n")
    elif format == "parquet":
        from tles.files.parquet import schema_that_holds, write_parquet

        rows = list(rows)
        write_parquet(stream, schema_that_holds(columns, rows), rows)
    elif format == "xlsx":
        from tles.files.new_workbook import write_sheet

        write_sheet(stream, columns, ([row.get(column) for column in columns] for row in rows))
    else:
        text = codecs.getwriter("utf-8-sig" if bom else "utf-8")(stream)
        delimiter = "\t" if format == "tsv" else ";" if separator == ";" else ","
        writer = csv.writer(text, delimiter=delimiter)
        writer.writerow(map(guarded, columns))
        writer.writerows([guarded(cell_text(row.get(name))) for name in columns] for row in rows)


def table_bytes(
    format: Format, columns: Sequence[str], rows: Rows, *, separator: str | None = None
) -> bytes:
    """For a download."""
    stream = io.BytesIO()
    write_table(stream, format, columns, rows, separator=separator)
    return stream.getvalue()


def save_table(
    path: Path, columns: Sequence[str], rows: Rows, format: Format | None = None
) -> None:
    """Write the whole file or leave the old one. The format defaults to the suffix's."""
    format = format or format_of(path)
    if format is None or format not in MIME_TYPES:
        raise FileError(f"{path}: the name must end in .{', .'.join(MIME_TYPES)}")
    with replacing(path) as stream:
        write_table(stream, format, columns, rows)
