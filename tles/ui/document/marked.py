"""A page's text, with each mention as a button."""

import streamlit as st

from tles import Result
from tles.ui.document.reading import span_of, start_of
from tles.ui.document.sheet import Sheet, brief
from tles.ui.document.source import bundled
from tles.ui.document.work import pick

_KEY = "document-text"


def _mark(mention: Result, sheet: Sheet) -> dict[str, object]:
    kinds = {
        "refused": mention.value is None,
        "doubtful": mention.status == "ambiguous",
        "moved": sheet.work.earlier(mention),
        "anchor": sheet.picked and sheet.picked.anchor is mention,
    }
    return {
        "start": start_of(mention),
        "words": mention.phrase,
        "value": brief(mention),
        "colour": sheet.colours[mention],
        "classes": " ".join(f"tles-{kind}" for kind, holds in kinds.items() if holds),
    }


def _picked() -> None:
    if (start := st.session_state[_KEY].get("pick")) is not None:
        pick(int(start))


def show_text(sheet: Sheet) -> None:
    text, done = sheet.work.text, sheet.start
    pieces: list[object] = []
    for mention in sheet.mentions:
        start, end = span_of(mention)
        if start >= done:
            pieces += [text[done:start], _mark(mention, sheet)]
            done = end
    data = {
        "pieces": [*pieces, text[done : sheet.end].rstrip()],
        "page": sheet.work.page,
        "picked": sheet.picked and start_of(sheet.picked),
    }
    marked = st.components.v2.component(
        "tles_marked", js=bundled("marked.js"), isolate_styles=False
    )
    marked(key=_KEY, data=data, on_pick_change=_picked)
