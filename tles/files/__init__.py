"""Read and write users' tables: text, CSV, TSV, xlsx, JSONL and Parquet, a row at a time."""

from tles.files.atomic import replacing
from tles.files.cells import cell_text
from tles.files.dates import DATE_ORDERS, DateColumn, DateOrder, read_date
from tles.files.extended import write_extended
from tles.files.guard import FORCE_HELP, check_output, writing_output
from tles.files.reader import Table, open_table
from tles.files.rows import SUFFIXES, FileError, Format, Row, Upload, format_of
from tles.files.writer import MIME_TYPES, save_table, table_bytes, write_table

__all__ = [
    "DATE_ORDERS",
    "FORCE_HELP",
    "MIME_TYPES",
    "SUFFIXES",
    "DateColumn",
    "DateOrder",
    "FileError",
    "Format",
    "Row",
    "Table",
    "Upload",
    "cell_text",
    "check_output",
    "format_of",
    "open_table",
    "read_date",
    "replacing",
    "save_table",
    "table_bytes",
    "write_extended",
    "write_table",
    "writing_output",
]
