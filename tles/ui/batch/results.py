"""The resolved rows: counts by status, the table and its download."""

import time
from collections import Counter
from collections.abc import Callable, Collection
from contextlib import closing
from dataclasses import dataclass
from pathlib import PurePath

import pandas as pd
import streamlit as st

from tles import Status
from tles.batch import Batch
from tles.batch.translations import Question
from tles.files import MIME_TYPES, Format, Table, cell_text, table_bytes
from tles.files.rows import unique_names
from tles.files.workbook import MAX_CELL_CHARS
from tles.translate import Translation, Translator
from tles.translate.choose import Auto
from tles.translate.grammar import GRAMMAR
from tles.ui.batch.memory import Replies, kept
from tles.ui.batch.source import Choices
from tles.ui.sidebar import Settings
from tles.ui.steps import STATUS_TONES
from tles.ui.text import notice, plain, section, shortened
from tles.ui.theme import GREEN, GREY, ORANGE, VERMILION, tint

_OWN_COLUMNS = ("Answer", "Status", "Remark", "Line", "Read by")
_SHOWN_ROWS = 2_000
_SHOWN_COLUMNS = 12
_SHOWN_CHARS = 300
_ROW_PIXELS = 30
_COLOURS = {"good": GREEN, "warning": ORANGE, "error": VERMILION, "neutral": GREY}


@dataclass(frozen=True, slots=True)
class Resolved:
    """Only what the page shows. A download resolves the rows again, with no model call."""

    counts: Counter[Status]
    # The first rows of each status, so that any filter has its first rows.
    preview: pd.DataFrame
    fits_xlsx: bool


def show_results(table: Table, choices: Choices, settings: Settings) -> None:
    heading = st.container()
    model = settings.model
    known: dict[Question, Translation] = kept("replies", model, dict) if model else {}

    def batch_with(replies: Replies | None) -> Batch:
        translator: Translator = replies or GRAMMAR
        if replies and not choices.model_reads_all:
            translator = Auto(lambda: replies)
        return Batch(
            table,
            text_column=choices.text_column,
            reference_column=choices.reference_column,
            reference=choices.reference,
            date_order=choices.date_order,
            conventions=settings.conventions,
            translator=translator,
        )

    def resolve() -> tuple[Resolved, int]:
        replies = Replies(model, known) if model else None
        return _resolve(batch_with(replies)), len(replies.unasked) if replies else 0

    with st.container():
        # Only the run that follows a press calls the model, not one that interrupts it.
        if st.session_state.pop("batch-ask", False) and model:
            asking = Replies(model, known, asking=True)
            _resolve(batch_with(asking))
            if asking.error:
                notice(asking.error, "error", "The model did not answer.")
        inputs = table, choices, settings.conventions, model, len(known)
        resolved, unasked = kept("results", inputs, resolve)
    batch = batch_with(Replies(model, known) if model else None)
    with heading:
        section("Results", " ".join(batch.notes()))
    if not resolved.counts:
        notice("There are no rows under the header.", "warning")
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        present = [status for status in STATUS_TONES if status in resolved.counts]
        chosen = st.pills(
            "Show only",
            present,
            selection_mode="multi",
            wrap=True,
            format_func=lambda status: f"{_name(status)} · {resolved.counts[status]:,}",
            label_visibility="collapsed",
        )
        statuses = chosen or present
        count = sum(resolved.counts[status] for status in statuses)
        st.space("stretch")
        _offer_download(batch, statuses, count, resolved.fits_xlsx)
    with st.container():
        if model and unasked:
            st.button(
                plain(f"Ask {model.name} about {_counted(unasked, 'phrase')}"),
                icon=":material/neurology:",
                help="Each distinct phrase is sent once. Until then, the grammar answers.",
                on_click=lambda: st.session_state.update({"batch-ask": True}),
                size="small",
            )
    _show_rows(resolved.preview, statuses, count)


def _name(status: str) -> str:
    return status.replace("_", " ")


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _resolve(batch: Batch) -> Resolved:
    # Counting first also refuses a file with too many rows before any work is done.
    total = sum(1 for _ in batch.table)
    columns = dict.fromkeys([batch.reference_column, *batch.table.columns])
    others = [name for name in columns if name and name != batch.text_column][:_SHOWN_COLUMNS]
    counts: Counter[Status] = Counter()
    rows, longest = [], 0
    place, shown_at = st.empty(), time.monotonic()
    with closing(iter(batch)) as outcomes:
        for done, outcome in enumerate(outcomes, 1):
            row, result = outcome.row, outcome.result
            counts[result.status] += 1
            longest = max(longest, 0, *map(len, map(cell_text, row.cells.values())))
            if counts[result.status] <= _SHOWN_ROWS:
                remark = result.message
                if result.status == "ambiguous":
                    remark = "or " + "; or ".join(
                        f"{other.answer} ({other.reason})" for other in result.readings[1:]
                    )
                own = result.answer, _name(result.status), remark, row.line, result.translator
                cells = *own, *map(row.get, (batch.text_column, *others))
                rows.append([shortened(cell_text(cell), _SHOWN_CHARS) for cell in cells])
            if time.monotonic() - shown_at > 0.25:
                shown_at = time.monotonic()
                place.progress(done / total, f"{done:,} of {total:,} rows")
    place.empty()
    names = unique_names([*_OWN_COLUMNS, batch.text_column, *others])
    text, *rest = names[len(_OWN_COLUMNS) :]
    preview = pd.DataFrame(rows, columns=names).astype({"Line": int})
    return Resolved(counts, preview[[text, *_OWN_COLUMNS, *rest]], longest <= MAX_CELL_CHARS)


def _show_rows(preview: pd.DataFrame, statuses: Collection[Status], count: int) -> None:
    rows = preview[preview["Status"].isin(map(_name, statuses))].head(_SHOWN_ROWS)
    badges = st.column_config.MultiselectColumn(
        options=list(map(_name, STATUS_TONES)),
        color=[tint(_COLOURS[tone], 0.35) for tone in STATUS_TONES.values()],
    )
    st.dataframe(
        rows,
        hide_index=True,
        row_height=_ROW_PIXELS,
        height=min(len(rows), 9) * _ROW_PIXELS + 37,
        column_config={"Status": badges, "Remark": st.column_config.TextColumn(width=305)},
        alt="Each row with its status and answer",
    )
    if count > len(rows):
        st.caption(f"These are the first {len(rows):,}. The download has all {count:,}.")


def _offer_download(
    batch: Batch, statuses: Collection[Status], count: int, fits_xlsx: bool
) -> None:
    table = batch.table
    formats = [format for format in MIME_TYPES if fits_xlsx or format != "xlsx"]
    format = st.selectbox(
        "Download as",
        formats,
        formats.index(table.format) if table.format in formats else 0,
        format_func=str.upper,
        label_visibility="collapsed",
        width=100,
    )
    st.download_button(
        f"Download {_counted(count, 'row')} as {format.upper()}",
        _content(batch, format, statuses),
        f"{PurePath(table.name).stem}-dates.{format}",
        MIME_TYPES[format],
        on_click="ignore",
        type="primary",
        icon=":material/download:",
    )


def _content(batch: Batch, format: Format, statuses: Collection[Status]) -> Callable[[], bytes]:
    def build() -> bytes:
        rows = (
            batch.output_row(outcome, flat=format != "jsonl")
            for outcome in batch
            if outcome.result.status in statuses
        )
        return table_bytes(format, batch.columns, rows, separator=batch.table.separator)

    return build
