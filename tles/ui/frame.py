"""What every page starts with: the navigation and the style."""

from functools import cache
from importlib import import_module
from threading import RLock

import streamlit as st

from tles.paths import BUNDLE
from tles.ui.memory import keep_tab
from tles.ui.theme import asset, palette_css

# They have no icons: Streamlit would fetch a page's Material icon from Google for the favicon.
_PAGES = ("playground", "ambiguity", "document", "batch", "annotate", "benchmarks")
# These two need no pandas.
PHRASE_PAGES = ("Playground", "Ambiguity")
# Plotly uses pandas if it is in sys.modules, even while another session is halfway through
# importing it. So pages without pandas draw under this lock, and the others import under it.
DRAWING = RLock()


def page_script(name: str) -> str:
    """For `st.page_link` and `st.switch_page`."""
    return str(BUNDLE / "pages" / f"{name}.py")


def navigation() -> st.Page:
    first, *others = _PAGES
    pages = [
        st.Page(page_script(first), title=first.title(), url_path="home", default=True),
        *(st.Page(page_script(name), title=name.title()) for name in others),
        # The default page lives at the root; this lets its own name work as an address too.
        st.Page(page_script(first), title=first.title(), visibility="hidden"),
    ]
    return st.navigation(pages, position="top")


def frame() -> None:
    """Call this first on every page: a cold deep link runs the page without app.py."""
    page = navigation()
    st.set_page_config(f"{page.title} · TLES", asset("icon.svg"), "wide", initial_sidebar_state=250)
    st.logo(asset("logo.svg"), icon_image=asset("icon.svg"))
    st.html(_style())
    keep_tab()
    if page.title not in PHRASE_PAGES:
        with DRAWING:
            import_module("pandas")
    if st.session_state.get("page") != page.title:
        st.session_state.update(arrived=True, page=page.title)


@cache
def _style() -> str:
    return f"<style>{palette_css()}{asset('style.css')}</style>"
