"""What to resolve: the file or pasted text, and its columns."""

from dataclasses import dataclass
from datetime import date
from typing import Any

import streamlit as st

from tles.batch import TEXT_COLUMNS, reference_columns
from tles.files import SUFFIXES, DateOrder, Table, Upload, open_table
from tles.ui.batch.memory import remembered
from tles.ui.clock import today
from tles.ui.date_field import date_field
from tles.ui.file_options import (
    DEFAULT_DATE_ORDER,
    DEFAULT_ENCODING,
    choose_date_order,
    choose_encoding,
)
from tles.ui.memory import kept, memory
from tles.ui.sidebar import Settings
from tles.ui.text import notice, plain, shortened

_EXAMPLE = """ticket,text,reference
T-101,Show me last quarter's invoices,2024-11-19
T-102,the 3rd Wednesday of April 3 years ago,2024-12-18
T-103,We spoke on 03/04/2025,2025-06-02
T-104,in 10 business days,2024-12-18
T-105,orders since March,2024-08-09
T-106,30 February 2025,2024-12-18
T-107,Thanks for your help,2024-12-18"""
PASTED = "pasted"
_UPLOAD = "batch-upload"


@dataclass(frozen=True, slots=True)
class Choices:
    text_column: str
    reference_column: str
    reference: date | None
    date_order: DateOrder | None
    row_conventions: bool
    model_reads_all: bool


def choose_table() -> Table | None:
    """The uploaded file if there is one, else the pasted text."""
    upload = _choose_upload()
    if upload is None:
        pasted = st.text_area(
            "Or paste phrases, one a line, or a table with a column named text",
            height=134,
            **kept("batch-pasted", _EXAMPLE),
        )
        upload = Upload(PASTED, pasted.encode(errors="replace"))
        return _opened("table", upload) if pasted.strip() else None
    suffix = upload.name.lower().rpartition(".")[2]
    if suffix == "parquet":
        return _opened("table", upload)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        if suffix == "xlsx":
            book = _opened("book", upload)
            last = _last_choice("Sheet")
            sheet = _choose_name("Sheet", book.sheets, last if last in book.sheets else book.sheet)
            header_row = _choose_header_row(upload)
            if sheet == book.sheet and header_row is None:
                return book
            return _opened("table", upload, sheet=sheet, header_row=header_row)
        encoding = choose_encoding(**kept("batch-encoding", DEFAULT_ENCODING))
        if SUFFIXES.get(f".{suffix}") == "jsonl":
            return _opened("table", upload, encoding=encoding)
        header_row = _choose_header_row(upload)
    if st.checkbox(
        "No columns: each line is a phrase", **kept(f"batch-plain-{upload.name}", False)
    ):
        return _opened("table", upload, encoding=encoding, format="text")
    return _opened("table", upload, encoding=encoding, header_row=header_row)


def _opened(name: str, upload: Upload, **options: Any) -> Table:
    return remembered(name, (upload, options), lambda: open_table(upload, TEXT_COLUMNS, **options))


def _choose_upload() -> Upload | None:
    """The uploader hands its file over and empties, so the name shown is that of the results."""
    turn = st.session_state.get("batch-uploads", 0)
    key = f"batch-file-{turn}"

    def take() -> None:
        if file := st.session_state.get(key):
            memory()[_UPLOAD] = Upload(file.name, file.getvalue())
            st.session_state["batch-uploads"] = turn + 1

    def remove() -> None:
        for name in (_UPLOAD, "batch-book", "batch-table"):
            memory().pop(name, None)

    st.file_uploader("File", list(SUFFIXES), key=key, on_change=take, label_visibility="collapsed")
    upload: Upload | None = memory().get(_UPLOAD)
    if upload:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown(f":material/description: **{plain(shortened(upload.name, 60))}**")
            st.button("Remove", icon=":material/close:", on_click=remove, type="tertiary")
    return upload


def _choose_header_row(upload: Upload) -> int | None:
    row: int | None = st.number_input(
        "Header row",
        0,
        value=None,
        placeholder="Automatic",
        help="The row that names the columns; 0 if none does.",
        **kept(f"batch-header-{upload.name}"),
    )
    return row


def _last_choice(label: str) -> str | None:
    name: str | None = memory().get(f"batch-last-{label}")
    return name


def _choose_name(label: str, names: list[str], usual: str | None, **more: Any) -> str | None:
    """A file with other names gets another widget, which starts from `usual`."""
    key = f"batch-{label}-{hash((*names, usual is None))}"

    def chosen() -> None:
        memory()[f"batch-last-{label}"] = memory()[key]

    index = None if "placeholder" in more else 0
    name: str | None = st.selectbox(label, names, index, **more, **kept(key, usual, chosen))
    return name


def _usual_reference(table: Table) -> tuple[str | None, str | None]:
    """The column last chosen, or that of the usual name; and one of that name that holds ids."""
    dates, ids = reference_columns(table)
    last = table.column(_last_choice("Reference column") or "")
    return (last if last and not table.holds_ids(last) else dates), ids


def choose_columns(table: Table | None, settings: Settings) -> Choices | None:
    if table is None:
        st.caption("Upload a file or paste some phrases.")
        return None
    usual_text = table.column(*filter(None, [_last_choice("Text column"), *TEXT_COLUMNS]))
    usual_reference, ids = remembered("reference", table, lambda: _usual_reference(table))
    left, right = st.columns(2)
    with left:
        text = _choose_name("Text column", table.columns, usual_text, placeholder="Choose one")
    with right:
        column = _choose_name(
            "Reference column", table.columns, usual_reference, placeholder="None"
        )
    left, right = st.columns(2)
    with left:
        typed = date_field(
            "Reference date",
            "batch-reference-date",
            settings.conventions,
            placeholder="For empty cells" if column else "Today",
            help="What a row counts from if it has no reference of its own. Without this date, a "
            "row with an empty reference cell fails.",
            width="stretch",
        )
    with right:
        order = choose_date_order(column is None, **kept("batch-date-order", DEFAULT_DATE_ORDER))
    own = table.column("locale", "options") is None or not st.toggle(
        "Ignore the rows' locale and options",
        help="Otherwise they override the sidebar, where these columns hold conventions.",
        **kept("batch-no-row-conventions", False),
    )
    model_reads_all = settings.model is not None and st.toggle(
        "Use the model for every row",
        help="Otherwise it gets only what the grammar cannot read.",
        **kept("batch-model-reads-all", False),
    )
    if text is None:
        notice("Choose the column that holds the phrases.", "warning")
        return None
    if ids and not column and not typed.day:
        notice(
            f"The column {ids} may hold ids or a spreadsheet's day numbers. Choose the column of "
            f"dates, or type a reference date, such as {today(settings.conventions)}.",
            "warning",
        )
        return None
    return (
        None if typed.error else Choices(text, column or "", typed.day, order, own, model_reads_all)
    )
