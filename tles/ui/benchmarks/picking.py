"""Bars that a pointer or the keyboard can pick, and the tab's memory of the pick."""

from contextlib import suppress

import streamlit as st
from pydantic import TypeAdapter, ValidationError

from tles.ui.benchmarks.bars import Pick
from tles.ui.memory import memory, set_kept
from tles.ui.theme import asset

_PICK = TypeAdapter(Pick)


def picked() -> Pick | None:
    pick: Pick | None = memory().get("bench-pick")
    return pick


def open_run(pick: Pick, view: str = "") -> None:
    """For callbacks, or before the tabs are drawn."""
    memory()["bench-pick"] = pick
    set_kept("bench-data", pick.data)
    if view:
        set_kept("bench-view", view)


def show_bars(html: str, key: str, view: str = "") -> None:
    """A pick opens that `view`, or stays in this one."""

    def chosen() -> None:
        with suppress(ValidationError):
            open_run(_PICK.validate_python(st.session_state[key]["pick"]), view)

    bars = st.components.v2.component("tles_bars", js=asset("bars.js"), isolate_styles=False)
    reveal = (".st-key-card-explore", "start") if view else (".st-key-failures", "nearest")
    data = {"html": html, "picked": picked(), "reveal": reveal[0], "block": reveal[1]}
    bars(key=key, data=data, on_pick_change=chosen)
