"""What a browser tab keeps through page changes and reloads. It stays in the server's memory.

A reload starts a new Streamlit session. The tab in use names its session in a cookie, and a new
session starts from a copy of that one's memory. The name is never in an address, so a link that is
sent on opens nothing of the sender's.
"""

import secrets
import time
from collections.abc import Callable
from threading import Lock
from typing import Any

import streamlit as st

from tles.ui.theme import asset

_COOKIE = "tles-tab"
_MOST_TABS = 200
_IDLE_SECONDS = 8 * 3600

# By name: when it was last used, and its memory. The longest idle comes first.
_tabs: dict[str, tuple[float, dict[str, Any]]] = {}
_lock = Lock()


def _forget_idle() -> None:
    oldest = time.monotonic() - _IDLE_SECONDS
    for name, (used, _) in list(_tabs.items()):
        if used > oldest and len(_tabs) <= _MOST_TABS:
            return
        del _tabs[name]


def _inherited() -> dict[str, Any]:
    # Servers on other ports of this host have cookies here too.
    names = [name for cookie, name in st.context.cookies.items() if cookie.startswith(_COOKIE)]
    with _lock:
        _forget_idle()
        return next((dict(_tabs[name][1]) for name in names if name in _tabs), {})


def _tab() -> tuple[str, dict[str, Any]]:
    if "tab" not in st.session_state:
        st.session_state["tab"] = secrets.token_urlsafe(24), _inherited()
    tab: tuple[str, dict[str, Any]] = st.session_state["tab"]
    return tab


def memory() -> dict[str, Any]:
    """This tab's values. A new tab copies the dict but shares its values: replace, don't mutate."""
    return _tab()[1]


def keep_tab() -> None:
    """Let the next session in this browser start from this one."""
    name, values = _tab()
    with _lock:
        _tabs.pop(name, None)
        _tabs[name] = time.monotonic(), values
    tab = st.components.v2.component("tles_tab", js=asset("tab.js"))
    tab(key="tab-cookie", data={"cookie": _COOKIE, "name": name})


def kept(key: str, default: Any = None, on_change: Callable[[], None] | None = None) -> Any:
    """The arguments of a widget whose value is `memory()[key]`: `st.toggle("A", **kept("a"))`."""
    values, state = memory(), st.session_state
    if key not in state:
        state[key] = values.get(key, default)
    values[key] = state[key]

    def changed() -> None:
        values[key] = state[key]
        if on_change:
            on_change()

    return {"key": key, "on_change": changed, "persist_state": "session"}


def set_kept(key: str, value: Any) -> None:
    """For callbacks, or before the widget is drawn."""
    memory()[key] = value
    # Setting it again would reach the browser, and undo what has been typed since.
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value


def showing(key: str, value: Any, apply: Callable[[Any], None]) -> Any:
    """The arguments of a widget for a `value` that is kept elsewhere, whoever changed it last."""
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
    # Without `persist_state`, a widget that misses the run that set it starts on its default.
    return {
        "key": key,
        "on_change": lambda: apply(st.session_state[key]),
        "persist_state": "session",
    }


def pressed(label: str, **options: Any) -> bool:
    """A button whose press waits for a run that gets this far, and so has the newest values."""
    key = f"pressed-{label}"
    st.button(label, on_click=st.session_state.update, args=({key: True},), **options)
    return bool(st.session_state.pop(key, False))
