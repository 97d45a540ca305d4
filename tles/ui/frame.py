"""What every page starts with: the navigation and the style."""

from functools import cache

import streamlit as st

from tles.paths import BUNDLE
from tles.ui.theme import asset, palette_css

_PAGES = {
    "playground": ":material/calendar_month:",
    "ambiguity": ":material/alt_route:",
    "batch": ":material/table_rows:",
    "annotate": ":material/edit_note:",
    "benchmarks": ":material/bar_chart:",
}


def page_script(name: str) -> str:
    """For `st.page_link` and `st.switch_page`."""
    return str(BUNDLE / "pages" / f"{name}.py")


def navigation() -> st.Page:
    pages = [
        st.Page(page_script(name), title=name.title(), icon=icon, default=name == "playground")
        for name, icon in _PAGES.items()
        if (BUNDLE / "pages" / f"{name}.py").is_file()
    ]
    return st.navigation(pages, position="top")


def frame() -> None:
    """Call this first on every page: a cold deep link runs the page without app.py."""
    page = navigation()
    # A Material icon would be fetched from Google when used as the favicon.
    st.set_page_config(f"{page.title} · TLES", asset("icon.svg"), "wide", initial_sidebar_state=250)
    st.logo(asset("logo.svg"), icon_image=asset("icon.svg"))
    st.html(_style())


@cache
def _style() -> str:
    return f"<style>{palette_css()}{asset('style.css')}</style>"
