"""One-click examples by kind."""

import streamlit as st

from tles.api import read_reference
from tles.corpus.entries import Entry
from tles.ui.authors import examples
from tles.ui.question import set_question
from tles.ui.sidebar import change_conventions, current_conventions

# Each row's buttons, and the kinds of corpus entry behind each.
_ROWS: dict[str, dict[str, tuple[str, ...]]] = {
    "Examples": {
        "Compound": ("compound",),
        "Relative": ("relative_day", "offset"),
        "Weekday": ("weekday",),
        "Date": ("numeric_date", "calendar_date"),
        "Period": ("period", "named_period", "period_edge", "nth"),
        "Range": ("range", "window", "to_date"),
        "Open range": ("open_range",),
        "Fiscal": ("fiscal",),
        "Business day": ("business_day",),
        "Holiday": ("holiday",),
        "Time": ("time", "question"),
        "Trap": ("impossible", "no_date"),
    },
    "Word problems": {
        "Add or subtract": ("add_subtract",),
        "Compare": ("compare",),
        "Duration": ("duration",),
        "Multi-step": ("multi_op",),
        "Schedule": ("schedule",),
        "Time zone": ("timezone",),
        "Trick": ("trick",),
    },
}


def _open(entry: Entry) -> None:
    """An example's conventions last until the next example, unless the user changes them."""
    lent = st.session_state.get("example-conventions", {})
    now = current_conventions()
    change_conventions({name: own for name, (own, to) in lent.items() if getattr(now, name) == to})
    now, needed = current_conventions(), entry.conventions.options()
    st.session_state["example-conventions"] = {n: (getattr(now, n), v) for n, v in needed.items()}
    change_conventions(needed)
    set_question(entry.text, read_reference(entry.reference))


def _clicked(row: str, selected: str | None, text: str) -> None:
    # A click on the selected button clears the widget; it means "the next of this kind".
    state = st.session_state
    label = state[f"examples-{row}"] or selected
    # With words typed during a rerun, the browser may send the last click again. The words win.
    if label is None or (state["phrase"] != text and label == state.get("example-clicked")):
        return
    state["example-clicked"] = label
    kinds = _ROWS[row][label]
    texts = [e.text for kind in kinds for e in examples().values() if e.kind == kind]
    following = (texts.index(text) + 1) % len(texts) if text in texts else 0
    _open(examples()[texts[following]])


def show_examples(text: str) -> None:
    kind = entry.kind if (entry := examples().get(text)) else None
    with st.container(key="examples", gap="xxsmall"):
        for row, buttons in _ROWS.items():
            selected = next((label for label, kinds in buttons.items() if kind in kinds), None)
            st.session_state[f"examples-{row}"] = selected
            st.pills(
                row,
                list(buttons),
                key=f"examples-{row}",
                on_change=_clicked,
                args=(row, selected, text),
                size="small",
                wrap=False,
                width="stretch",
            )
