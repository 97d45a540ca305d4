"""A browser freezes while it loads Plotly, so a visit's first figures wait for the page's text."""

from typing import Any

import plotly.graph_objects as go
import streamlit as st

from tles.ui.figure import show_figure
from tles.ui.frame import PHRASE_PAGES
from tles.ui.theme import asset


def _is_first_run() -> bool:
    # Only a browser tells its zone, and only a browser would ask for the second run.
    return bool(st.context.timezone) and not st.session_state.get("painted")


def show_after_text(figure: go.Figure, key: str, alt: str) -> None:
    """It runs the whole page again: a fragment's run can swallow a key press sent with it."""
    if not _is_first_run():
        show_figure(figure, key, alt)
        return
    with st.container(gap=None):
        st.skeleton(height=figure.layout.height)
        signal = st.components.v2.component("tles_painted", js=asset("painted.js"))
        signal(
            key=f"painted-{key}", on_painted_change=lambda: st.session_state.update(painted=True)
        )


def take_message(key: str) -> Any:
    """A message about the link is shown once, and must outlast that second run."""
    waits = _is_first_run() and st.session_state["page"] in PHRASE_PAGES
    return st.session_state.get(key) if waits else st.session_state.pop(key, None)
