"""The page's layout."""

from dataclasses import replace
from itertools import chain

import streamlit as st

from tles.program.wording import counted
from tles.translate import Translator
from tles.ui.clock import browser_zone, today
from tles.ui.date_field import date_field
from tles.ui.document.chart import plotted, show_timeline
from tles.ui.document.detail import show_mention
from tles.ui.document.marked import show_text
from tles.ui.document.reading import Found, Request, find, read_again, start_of
from tles.ui.document.saving import offer_downloads
from tles.ui.document.sheet import Sheet, sheet_of
from tles.ui.document.source import bundled, offer_source, source
from tles.ui.document.work import pick, turn_to, undo_choices, work_on
from tles.ui.jobs import watch
from tles.ui.memory import memory, showing
from tles.ui.sidebar import Settings, sidebar
from tles.ui.text import badge_html, notice, page_title, section, sentence, shortened

_EDITING = "document-editing"
_LEGEND = (
    "An arrow points at the date that a mention counts from, and they share a colour. "
    "A diamond is when a message was written."
)


def show() -> None:
    settings = sidebar()
    st.html(f"<style>{bundled('style.css')}</style>")
    with st.container(gap="xsmall"):
        page_title("Document", "Every date in a text, counted from its own context.")
        _cards(settings)


def _cards(settings: Settings) -> None:
    zone = settings.conventions.timezone or browser_zone()
    conventions = replace(settings.conventions, timezone=zone)
    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        _offer_editing()
        about = "For the parts of the text that do not say when they were written."
        written = date_field(
            "Written on", "document-written", conventions, placeholder="Today", help=about
        )
        actions = st.container(horizontal=True, vertical_alignment="center", gap="xsmall")
    with st.container():
        if memory().get(_EDITING):
            with st.container(key="card-source", gap="xsmall"):
                offer_source()
                st.button("Read it", type="primary", on_click=_edit, args=(False,))
    status, document = st.container(gap="xsmall"), source()
    if document.error:
        notice(sentence(document.error), "error", "This cannot be read.")
        return
    if written.error:
        notice("There are no answers until “Written on” is a real day, or empty.", "warning")
        return
    if not document.text or document.text.isspace():
        notice("There is no text. Paste one, or upload a file.")
        return
    work = work_on(document.text, written.day or today(conventions), conventions)
    found = find(Request(work.text, work.reference, conventions, work.choices), settings.model)
    with status:
        sheet = sheet_of(work, found)
        _show_progress(found, settings.model)
    if found.job.error:
        return
    with actions:
        offer_downloads(found, document.name)
        _offer_actions(sheet, settings.model)
    text, timeline = st.columns((54, 46), gap="xsmall")
    with text.container(key="card-text", gap="xsmall", height="stretch"):
        _text_card(sheet, document.name)
    with timeline.container(key="card-timeline", gap="xsmall", height="stretch"):
        _timeline_card(sheet)
    if sheet.picked:
        show_mention(sheet, sheet.picked)


def _edit(editing: bool) -> None:
    memory()[_EDITING] = editing


def _offer_editing() -> None:
    editing = memory().get(_EDITING, False)
    st.button(
        "Paste or upload",
        key="document-edit",
        icon=":material/expand_less:" if editing else ":material/upload_file:",
        type="secondary" if editing else "primary",
        on_click=_edit,
        args=(not editing,),
    )


def _show_progress(found: Found, model: Translator | None) -> None:
    if found.job.running:
        watch(found.job, "document")
    elif found.job.error:
        notice(sentence(found.job.error), "error", "This cannot be read.")
    elif not found.is_whole:
        notice(f"Reading stopped after {counted(len(found.mentions), 'mention')}.", "warning")
        st.button("Read all of it", on_click=read_again, args=(found.request, model))
    elif found.replies and found.replies.error:
        notice(sentence(found.replies.error), "error", "The model did not reply.")


def _offer_actions(sheet: Sheet, model: Translator | None) -> None:
    found = sheet.found
    at = found.index_at(start_of(sheet.picked) + 1 if sheet.picked else sheet.start)
    onward = chain(found.mentions[at:], found.mentions[:at])
    if refused := next((one for one in onward if one.value is None), None):
        st.button("Next refused", icon=":material/error:", on_click=pick, args=(start_of(refused),))
    replies = found.replies
    if model and replies and found.is_whole and (replies.unasked or replies.error):
        count = (
            f" about {counted(len(replies.unasked), 'sentence')}" if replies.unasked else " again"
        )
        st.button(
            f"Ask the model{count}",
            help="Sends only the sentences with words that the grammar cannot read.",
            on_click=read_again,
            args=(found.request, model, True),
        )
    if sheet.work.choices:
        label = f"Undo {counted(len(sheet.work.choices), 'choice')}"
        st.button(label, icon=":material/undo:", on_click=undo_choices)


def _text_card(sheet: Sheet, name: str) -> None:
    work, counts = sheet.work, sheet.found.counts.copy()
    refused = counts.total() - counts["resolved"] - counts["ambiguous"]
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        section("Text", shortened(name, 60))
        if counts:
            st.html(
                badge_html(f"{counts['resolved']:,} resolved", "good")
                + badge_html(f"{counts['ambiguous']:,} ambiguous", "warning")
                * ("ambiguous" in counts)
                + badge_html(f"{refused:,} refused", "error") * (refused > 0),
                width="content",
            )
    show_text(sheet)
    if work.pages > 1:
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            st.number_input(
                "Page",
                1,
                work.pages,
                width=140,
                label_visibility="collapsed",
                **showing(f"document-page-{work.pages}", work.page + 1, lambda n: turn_to(n - 1)),
            )
            st.caption(f"Page {work.page + 1:,} of {work.pages:,}. Downloads hold every page.")


def _timeline_card(sheet: Sheet) -> None:
    found, rows = sheet.found, plotted(sheet)
    if not rows:
        section("Timeline")
        is_read = found.is_whole or found.index_at(sheet.end) < len(found.mentions)
        st.caption("There is no date on this page." if is_read else "This page is not read yet.")
        return
    first, total = found.index_at(start_of(rows[0])), len(found.mentions)
    last = first + len(rows)
    with st.container(horizontal=True, vertical_alignment="center", gap="xxsmall"):
        if len(rows) == total:
            section("Timeline", "click a row, or a date in the text")
        else:
            section("Timeline", f"mentions {first + 1:,} to {last:,} of {total:,}")
            for label, at in (("Previous", first - 1), ("Next", last)):
                exists = 0 <= at < total
                start = start_of(found.mentions[at]) if exists else 0
                st.button(label, on_click=pick, args=(start,), disabled=not exists, size="small")
    show_timeline(sheet)
    moved = " A ring is where it stood before your choice." * any(map(sheet.work.earlier, rows))
    st.html(f'<p class="tles-caption">{_LEGEND}{moved}</p>')
