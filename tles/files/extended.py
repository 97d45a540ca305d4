"""Write a user's table again with more columns, keeping all that the format can."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import IO, Any

from tles.files.reader import Table
from tles.files.rows import Format, Row
from tles.files.writer import write_table

# A row of the table, and its values for the added columns.
Extended = tuple[Row, Sequence[Any]]


def write_extended(
    stream: IO[bytes],
    format: Format,
    table: Table,
    added: Mapping[str, type],
    rows: Iterable[Extended],
    *,
    every_row: bool = True,
    bom: bool = True,
) -> None:
    """`added` gives each new column's type: `str`, `date` or `datetime`.

    From xlsx to xlsx, `every_row` gives a copy of the workbook. Rows cannot be taken out of that
    without breaking its formulas, so a selection is a new one, with the number formats and links.
    """
    if format == table.format == "xlsx":
        _write_workbook(stream, table, list(added), rows, every_row)
        return
    merged = (row.cells | dict(zip(added, values, strict=True)) for row, values in rows)
    if format == "parquet":
        from tles.files.parquet import schema_that_holds, with_columns, write_parquet

        typed_rows = (row.cells for row in table) if table.format in ("xlsx", "jsonl") else ()
        schema = table.schema or schema_that_holds(table.columns, typed_rows)
        write_parquet(stream, with_columns(schema, added), merged)
    else:
        columns = [*table.columns, *added]
        write_table(stream, format, columns, merged, separator=table.separator, bom=bom)


def _write_workbook(
    stream: IO[bytes], table: Table, names: list[str], rows: Iterable[Extended], every_row: bool
) -> None:
    from tles.files.new_workbook import Formatted, write_sheet
    from tles.files.workbook import load
    from tles.files.workbook_copy import can_be_copied, copy_with_columns

    book, name = table.book, table.sheet
    assert book is not None and name is not None
    if every_row and table.header_line and can_be_copied(book):
        lines = ((row.line, new) for row, new in rows)
        copy_with_columns(book, name, stream, table.header_line, names, lines)
        return
    sheet = load(book.data, read_only=False)[name]

    def formatted(row: Row) -> Iterator[Formatted]:
        for column, value in enumerate(row.cells.values(), 1):
            cell = sheet.cell(row.line, column)
            link = cell.hyperlink.target if cell.hyperlink else None
            yield Formatted(None if value == "" else value, cell.number_format, link)

    write_sheet(stream, [*table.columns, *names], ([*formatted(row), *new] for row, new in rows))
