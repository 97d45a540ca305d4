"""Write the store, or any entries, as a table or as a fine-tuning file."""

from collections.abc import Iterable
from typing import IO, Any, Literal

from tles.corpus.entries import FIELDS, FORMAT, Entry
from tles.corpus.fine_tuning import chat_rows
from tles.corpus.items import Item
from tles.corpus.labels import Label, Phrase
from tles.corpus.store import Store, teachable
from tles.files import write_table

ExportFormat = Literal["jsonl", "csv", "tsv", "xlsx", "openai"]

COLUMNS = (
    "format",
    *Phrase.model_fields,
    "state",
    *Label.model_fields,
    "value",
    "labelled_by",
    "first_tags",
    "first_note",
    "history",
    "flags",
)


def export_store(
    stream: IO[bytes], store: Store, format: ExportFormat, accepted_only: bool = False
) -> int:
    """Everything, so that an import restores it, or the accepted items as corpus entries.

    Returns the number of rows.
    """
    if format == "openai":
        return _write(stream, format, (), chat_rows(store.teaching()))
    if accepted_only:
        return export_entries(stream, (item.entry() for item in store.items("accepted")), format)
    return _write(stream, format, COLUMNS, map(_row, store.items()))


def export_entries(stream: IO[bytes], entries: Iterable[Entry], format: ExportFormat) -> int:
    rows = chat_rows(teachable(entries)) if format == "openai" else map(Entry.to_dict, entries)
    return _write(stream, format, FIELDS, rows)


def _write(
    stream: IO[bytes],
    format: ExportFormat,
    columns: tuple[str, ...],
    rows: Iterable[dict[str, Any]],
) -> int:
    written = 0

    def counted() -> Iterable[dict[str, Any]]:
        nonlocal written
        for row in rows:
            written += 1
            yield row

    write_table(stream, "jsonl" if format == "openai" else format, columns, counted())
    return written


def _row(item: Item) -> dict[str, Any]:
    row = {"format": FORMAT, **item.phrase.model_dump(mode="json")}
    row |= {"kind": item.kind, "split": item.split, "tags": item.tags, "note": item.note}
    row["state"] = item.state
    if item.label:
        row |= {"accept": [], **item.label.to_dict()}
    if item.standing:
        row["labelled_by"] = item.standing[-1].labelled_by
    if item.history:
        row |= {"first_tags": item.phrase.tags, "first_note": item.phrase.note}
    row["history"] = [event.model_dump(mode="json", exclude_none=True) for event in item.history]
    row["flags"] = [flag.model_dump(mode="json", exclude_none=True) for flag in item.flags]
    return row
