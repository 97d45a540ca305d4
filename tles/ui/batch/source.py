"""What to resolve: the file or pasted text, and its columns."""

from dataclasses import dataclass
from datetime import date

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tles.batch import REFERENCE_COLUMNS, TEXT_COLUMNS
from tles.files import SUFFIXES, DateOrder, Table, Upload, open_table
from tles.ui.batch.memory import kept
from tles.ui.file_options import choose_date_order, choose_encoding
from tles.ui.sidebar import Settings
from tles.ui.text import notice

_EXAMPLE = """ticket,text,reference
T-101,Show me last quarter's invoices,2024-11-19
T-102,the 3rd Wednesday of April 3 years ago,2024-12-18
T-103,We spoke on 03/04/2025,2025-06-02
T-104,in 10 business days,2024-12-18
T-105,orders since March,2024-08-09
T-106,30 February 2025,2024-12-18
T-107,Thanks for your help,2024-12-18"""


@dataclass(frozen=True, slots=True)
class Choices:
    text_column: str
    reference_column: str
    reference: date
    date_order: DateOrder | None
    model_reads_all: bool


def choose_table(source: DeltaGenerator) -> Table | None:
    """The uploaded file if there is one, else the pasted text."""
    file = source.file_uploader(
        "File", type=list(SUFFIXES), key="batch-file", label_visibility="collapsed"
    )
    if file is None:
        pasted = source.text_area(
            "Or paste phrases, one a line, or a table with a column named text",
            _EXAMPLE,
            height=134,
            key="batch-pasted",
            persist_state="session",
        )
        if not pasted.strip():
            return None
        upload = Upload("pasted", pasted.encode(errors="replace"))
        return kept("table", pasted, lambda: open_table(upload, TEXT_COLUMNS))
    upload = Upload(file.name, file.getvalue())
    if file.name.lower().endswith(".xlsx"):
        book = kept("book", file.file_id, lambda: open_table(upload, TEXT_COLUMNS))
        sheet = source.selectbox("Sheet", book.sheets, book.sheets.index(book.sheet or ""))
        if sheet == book.sheet:
            return book
        return kept(
            "table", (file.file_id, sheet), lambda: open_table(upload, TEXT_COLUMNS, sheet=sheet)
        )
    with source.container(horizontal=True, vertical_alignment="bottom"):
        encoding = choose_encoding()
        plain = st.checkbox("No header: each line is a phrase", key=f"plain-{file.file_id}")
    return kept(
        "table",
        (file.file_id, encoding, plain),
        lambda: open_table(
            upload, TEXT_COLUMNS, encoding=encoding, format="text" if plain else None
        ),
    )


def choose_columns(table: Table | None, settings: Settings) -> Choices | None:
    if table is None:
        st.caption("Upload a file or paste some phrases.")
        return None

    def column(label: str, usual: tuple[str, ...], placeholder: str) -> str | None:
        # A file with other columns is another widget, which starts from that file's own default.
        key = f"batch-{label}-{hash(tuple(table.columns))}"
        st.session_state.setdefault(key, table.column(*usual))
        return st.selectbox(label, table.columns, None, key=key, placeholder=placeholder)

    left, right = st.columns(2)
    with left:
        text = column("Text column", TEXT_COLUMNS, "Choose one")
    with right:
        reference_column = column("Reference column", REFERENCE_COLUMNS, "None")
    left, right = st.columns(2)
    reference = left.date_input(
        "Reference date",
        settings.now().date(),
        date.min,
        date.max,
        format="YYYY-MM-DD",
        help="Today, for the rows that have no reference of their own.",
    )
    with right:
        order = choose_date_order(disabled=reference_column is None)
    model_reads_all = settings.model is not None and st.toggle(
        "Use the model for every row", help="Otherwise it gets only what the grammar cannot read."
    )
    st.caption("A row's locale and options columns override the sidebar.")
    if text is None:
        notice("Choose the column that holds the phrases.", "warning")
        return None
    return Choices(text, reference_column or "", reference, order, model_reads_all)
