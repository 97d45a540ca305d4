"""The resolved rows: counts by status, the table and its download."""

import io
from collections.abc import Callable, Collection
from pathlib import PurePath
from typing import get_args

import pandas as pd
import streamlit as st

from tles import Status
from tles.batch import Batch
from tles.batch.translations import Question
from tles.files import MIME_TYPES, Format, Table
from tles.translate import Translation, Translator
from tles.translate.choose import auto_with
from tles.ui.batch.memory import Replies
from tles.ui.batch.resolving import SHOWN_ROWS, Resolved, resolve_table, status_name
from tles.ui.batch.source import PASTED, Choices
from tles.ui.clock import browser_zone
from tles.ui.jobs import Job, watch
from tles.ui.memory import kept, memory, set_kept
from tles.ui.model_choice import identity
from tles.ui.sidebar import Settings
from tles.ui.steps import STATUS_TONES
from tles.ui.text import notice, plain, section, sentence
from tles.ui.theme import GREEN, GREY, ORANGE, VERMILION, tint

_RESOLVING, _ASKING = "batch-resolving", "batch-asking"
# Work that ends within this time shows no progress bar.
_BRIEF_SECONDS = 1.5
_ROW_PIXELS = 30
_COLOURS = {"good": GREEN, "warning": ORANGE, "error": VERMILION, "neutral": GREY}


def watch_the_model() -> None:
    """Calls that cost money stay in sight, whatever file or choices the page has come to."""
    if (asking := memory().get(_ASKING)) and asking.running:
        watch(asking, _ASKING)


def show_results(table: Table, choices: Choices, settings: Settings) -> None:
    model, now, zone = settings.model, settings.now(), browser_zone()
    known = _known_replies(model) if model else {}

    def start(title: str, asking: bool) -> Job[Resolved]:
        def work(job: Job[Resolved]) -> Resolved:
            replies = Replies(model, known, asking, job.cancelled.is_set) if model else None
            translator: Translator = auto_with(replies, "Choose a model in the sidebar to try it.")
            batch = Batch(
                table,
                text_column=choices.text_column,
                reference_column=choices.reference_column,
                reference=choices.reference or (None if choices.reference_column else now),
                conventions=settings.conventions,
                row_conventions=choices.row_conventions,
                local_zone=zone,
                translator=replies if replies and choices.model_reads_all else translator,
                date_order=choices.date_order,
            )
            return resolve_table(job, batch, replies)

        return Job(title, work)

    asking: Job[Resolved] | None = memory().get(_ASKING)
    is_asking = asking is not None and asking.running
    replies_so_far = model and (identity(model), None if is_asking else len(known))
    inputs = table, choices, settings.conventions, now.date(), zone, replies_so_far
    job = _job_for(inputs, lambda: start(f"Resolving {_source(table)}", asking=False))
    job.finished.wait(0 if job.fraction else _BRIEF_SECONDS)
    if job.running or job.result is None:
        _show_unfinished(job)
        return
    resolved = job.result
    section("Results", " ".join([f"From {_source(table)}.", *resolved.batch.notes()]))
    with st.container():
        if model and resolved.replies and resolved.replies.unasked and not is_asking:
            _offer_model(resolved.replies, asking, lambda: start(f"Asking {model.name}", True))
    _show_resolved(resolved)


def _source(table: Table) -> str:
    return "the pasted text" if table.name == PASTED else table.name


def _known_replies(model: Translator) -> dict[Question, Translation]:
    known: dict[Question, Translation] = memory().setdefault(f"batch-{identity(model)}", {})
    return known


def _job_for(inputs: object, start: Callable[[], Job[Resolved]]) -> Job[Resolved]:
    """Results are only ever shown for the inputs that they came from."""
    job: Job[Resolved] | None
    last, job = memory().get(_RESOLVING, (None, None))
    if job is None or last != inputs:
        if job and job.running:
            job.cancelled.set()
        job = start()
        memory()[_RESOLVING] = inputs, job
    return job


def _show_unfinished(job: Job[Resolved]) -> None:
    section("Results")
    if job.error:
        notice(sentence(job.error), "error", "This cannot be read.")
    elif job.cancelled.is_set():
        notice("Stopped before the last row.")
        st.button("Resolve again", on_click=lambda: memory().pop(_RESOLVING, None))
    else:
        watch(job, _RESOLVING)


def _offer_model(
    replies: Replies, last: Job[Resolved] | None, start: Callable[[], Job[Resolved]]
) -> None:
    def ask() -> None:
        # A second click may arrive before the button has gone.
        if memory().get(_ASKING) is last:
            memory()[_ASKING] = start()

    asked = last and last.result and last.result.replies
    if error := (last and last.error) or (asked and asked.known is replies.known and asked.error):
        notice(error, "error", "The model did not answer.")
    st.button(
        plain(f"Ask {replies.name} about {_counted(len(replies.unasked), 'phrase')}"),
        icon=":material/neurology:",
        help="Each distinct phrase is sent once. Until then, the grammar answers.",
        on_click=ask,
        size="small",
    )


def _show_resolved(resolved: Resolved) -> None:
    counts = resolved.counts
    if not counts:
        notice("There are no rows under the header.", "warning")
        return
    present = [status for status in get_args(Status) if status in counts]
    # A filter is for one file's results, and only for the statuses that they have.
    is_same = memory().get("batch-filtered") == id(resolved.batch.table)
    memory()["batch-filtered"] = id(resolved.batch.table)
    last = memory().get("batch-statuses", ()) if is_same else ()
    set_kept("batch-statuses", [status for status in last if status in counts])
    with st.container(horizontal=True, vertical_alignment="center"):
        chosen = st.pills(
            "Show only",
            present,
            selection_mode="multi",
            wrap=True,
            format_func=lambda status: f"{status_name(status)} · {counts[status]:,}",
            label_visibility="collapsed",
            **kept("batch-statuses"),
        )
        statuses = chosen or present
        count = sum(counts[status] for status in statuses)
        st.space("stretch")
        _offer_download(resolved, statuses, count)
    _show_rows(resolved.preview, statuses, count)


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _show_rows(preview: pd.DataFrame, statuses: Collection[Status], count: int) -> None:
    rows = preview[preview["Status"].isin(map(status_name, statuses))].head(SHOWN_ROWS)
    badges = st.column_config.MultiselectColumn(
        options=list(map(status_name, STATUS_TONES)),
        color=[tint(_COLOURS[tone], 0.35) for tone in STATUS_TONES.values()],
    )
    # A long phrase must not push its answer out of sight.
    pixels = {rows.columns[0]: 230, "Answer": 190, "Remark": 305}
    widths = {name: st.column_config.TextColumn(width=width) for name, width in pixels.items()}
    st.dataframe(
        rows,
        hide_index=True,
        row_height=_ROW_PIXELS,
        height=min(len(rows), 9) * _ROW_PIXELS + 37,
        column_config={"Status": badges, **widths},
        alt="Each row with its status and answer",
    )
    if count > len(rows):
        st.caption(f"These are the first {len(rows):,}. The download has all {count:,}.")


def _offer_download(resolved: Resolved, statuses: Collection[Status], count: int) -> None:
    batch, table = resolved.batch, resolved.batch.table
    formats = [format for format in MIME_TYPES if resolved.fits_xlsx or format != "xlsx"]
    usual = table.format if table.format in formats else formats[0]
    format: Format = st.selectbox(
        "Download as",
        formats,
        format_func=str.upper,
        label_visibility="collapsed",
        width=120,
        **kept(f"batch-format-{usual}-{resolved.fits_xlsx}", usual),
    )

    def content() -> bytes:
        stream = io.BytesIO()
        rows = (row for row in batch.extended_rows(format) if row[1][0] in statuses)
        batch.write(stream, format, rows, every_row=count == resolved.counts.total())
        return stream.getvalue()

    st.download_button(
        f"Download {_counted(count, 'row')} as {format.upper()}",
        content,
        f"{PurePath(table.name).stem}-dates.{format}",
        MIME_TYPES[format],
        on_click="ignore",
        type="primary",
        icon=":material/download:",
    )
