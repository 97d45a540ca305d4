"""The Add and Export views."""

import io
from dataclasses import replace
from functools import partial

import streamlit as st

from tles import Conventions
from tles.corpus.exporting import ExportFormat, export_store
from tles.corpus.importing import Report, Settings, import_table, open_phrases
from tles.corpus.store import Scope, Store
from tles.files import MIME_TYPES, SUFFIXES, FileError, Table, Upload, table_bytes
from tles.limits import MAX_UPLOAD_MEGABYTES, MAX_UPLOAD_ROWS
from tles.ui.annotate.desk import Desk
from tles.ui.clock import today
from tles.ui.date_field import date_field
from tles.ui.file_options import (
    DEFAULT_DATE_ORDER,
    DEFAULT_ENCODING,
    choose_date_order,
    choose_encoding,
)
from tles.ui.memory import kept, memory
from tles.ui.text import notice, section, sentence, table

_PROBLEMS_SHOWN = 20
_PASTED, _UPLOAD = "annotate-pasted", "annotate-upload"


def show_adding(desk: Desk, store: Store, conventions: Conventions) -> None:
    day = today(conventions)
    with st.container(horizontal=True, vertical_alignment="center"):
        said_on = date_field("Said on", "annotate-add-day", conventions, placeholder=str(day))
        st.caption(
            f"Today if left empty. New phrases take the sidebar's locale ({conventions.locale}) "
            "and conventions. A file's own columns come first."
        )
    settings = Settings(said_on.day.isoformat() if said_on.day else "", conventions, today=day)
    outcome = st.container()
    left, right = st.columns(2, gap="xsmall")
    try:
        with left, st.container(key="card-paste", gap="xsmall", height="stretch"):
            pasted = _pasted()
        with right, st.container(key="card-upload", gap="xsmall", height="stretch"):
            uploaded = _uploaded(settings)
        source, settings = uploaded or (pasted, settings)
        if source is not None and said_on.error:
            raise FileError("nothing was added: correct “Said on” first")
        if source is not None:
            with outcome, st.spinner("Adding…"):
                _add(desk, store, source, settings)
    except FileError as error:
        with outcome:
            notice(sentence(str(error)), "error")
        return
    if desk.view != "Add":
        if not uploaded:
            st.session_state.pop(_PASTED)
            memory()[_PASTED] = ""
        st.rerun()
    if desk.report:
        with outcome:
            _show_report(desk.report)


def _add(desk: Desk, store: Store, source: Table, settings: Settings) -> None:
    """It calls nothing of Streamlit's, so a click in the meantime cannot lose the report."""
    desk.report = report = import_table(store, source, settings)
    if report.added.new and not report.problems:
        queue = "model_labelled" if report.unreviewed else "unlabelled"
        queue = queue if store.counts()[queue] else "second_opinion"
        desk.go(
            view="Label", queue=queue, scope=Scope(), message=(str(report), "good"), report=None
        )


def _pasted() -> Table | None:
    section("Paste", "one phrase a line")
    text = st.text_area(
        "Phrases",
        placeholder="the day after tomorrow\nFriday 2-4pm\nevery other Saturday",
        height=210,
        label_visibility="collapsed",
        **kept(_PASTED, ""),
    )
    submitted = st.button("Add these phrases", type="primary")
    if submitted and not text.strip():
        notice("Paste or type at least one phrase first.", "warning")
    elif submitted:
        return open_phrases(Upload("The pasted text", text.encode(errors="replace")), format="text")
    return None


def _keep_upload() -> None:
    file = st.session_state["annotate-file"]
    memory()[_UPLOAD] = file and Upload(file.name, file.getvalue())


def _uploaded(settings: Settings) -> tuple[Table, Settings] | None:
    section("Upload", f"up to {MAX_UPLOAD_ROWS:,} rows")
    is_shown = st.file_uploader(
        "File",
        list(SUFFIXES),
        key="annotate-file",
        on_change=_keep_upload,
        max_upload_size=MAX_UPLOAD_MEGABYTES,
        label_visibility="collapsed",
    )
    file: Upload | None = memory().get(_UPLOAD)
    if file and not is_shown:
        notice(file.name, title="Chosen earlier:")
    st.caption(
        "A table needs a column `text`, and may have `reference`, `locale`, `kind`, `tags`, `note` "
        "and a label: `program`, or `start` and `end`. An export is read with its whole history."
    )
    with st.expander("How to read it"):
        left, right = st.columns(2)
        with left:
            column = st.text_input("Text column", placeholder="text", **kept("annotate-column", ""))
            order = choose_date_order(**kept("annotate-order", DEFAULT_DATE_ORDER))
        with right:
            sheet = st.text_input("Sheet", **kept("annotate-sheet", ""))
            encoding = choose_encoding(**kept("annotate-encoding", DEFAULT_ENCODING))
        phrases_only = st.checkbox("Phrases only, no labels", **kept("annotate-no-labels", False))
        as_examples = st.checkbox("Show its labels to models, though no person has reviewed them")
    if not st.button("Add this file", type="primary", disabled=file is None) or file is None:
        return None
    column = column.strip() or None
    opened = open_phrases(file, column, sheet=sheet.strip() or None, encoding=encoding)
    settings = replace(settings, column=column, date_order=order, phrases_only=phrases_only)
    return opened, replace(settings, as_examples=as_examples)


def _show_report(report: Report) -> None:
    notice(str(report), "warning" if report.problems else "good")
    if report.problems:
        table(("Line", "Why it was left out"), report.problems[:_PROBLEMS_SHOWN])
    if len(report.problems) > _PROBLEMS_SHOWN:
        rows = [{"line": line, "cause": cause} for line, cause in report.problems]
        data = table_bytes("csv", ("line", "cause"), rows)
        label = f"Download all {len(rows):,} causes"
        st.download_button(label, data, "bad-rows.csv", MIME_TYPES["csv"], on_click="ignore")


def _exported(format: ExportFormat, accepted_only: bool) -> bytes:
    stream = io.BytesIO()
    with Store() as store:
        export_store(stream, store, format, accepted_only)
    return stream.getvalue()


def show_export(store: Store) -> None:
    counts = store.counts()
    offers: tuple[tuple[str, str, str, int, dict[ExportFormat, str]], ...] = (
        (
            "annotations",
            "Everything",
            "Every phrase with its whole history. Importing it restores or merges the store.",
            store.size(),
            {"jsonl": "1", "csv": "2"},
        ),
        (
            "accepted",
            "Accepted entries",
            "In the corpus's own form, ready to use as a benchmark set.",
            counts["accepted"],
            {"jsonl": "3", "csv": "4"},
        ),
        (
            "fine-tuning",
            "Fine-tuning examples",
            "OpenAI's chat format. Only reviewed entries that have a program and are not held out.",
            store.example_count(),
            {"openai": "5"},
        ),
    )
    for column, (stem, title, about, rows, formats) in zip(
        st.columns(3, gap="xsmall"), offers, strict=True
    ):
        with column, st.container(key=f"card-export-{stem}", gap="xsmall", height="stretch"):
            section(title, f"{rows:,}")
            st.caption(about)
            for format, key in formats.items():
                suffix = "jsonl" if format == "openai" else format
                # The file is only built when the button is pressed.
                st.download_button(
                    f"{stem}.{suffix}",
                    partial(_exported, format, stem != "annotations"),
                    f"{stem}.{suffix}",
                    MIME_TYPES[suffix],
                    on_click="ignore",
                    icon=":material/download:",
                    disabled=not rows,
                    shortcut=key,
                )
