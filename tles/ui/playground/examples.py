"""One-click examples by kind."""

from collections import defaultdict
from functools import cache

import streamlit as st

from tles.api import read_reference
from tles.ui.examples import Example, examples
from tles.ui.question import Turn, mark_asked, set_question
from tles.ui.sidebar import lend_conventions

_FOREIGN = "not in English"
# Each row's buttons, and the kinds of corpus entry behind each.
_ROWS: dict[str, dict[str, tuple[str, ...]]] = {
    "Dates": {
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
        "Question": ("question",),
        "Trap": ("impossible", "no_date"),
    },
    "Diary and chat": {
        "Time": ("time",),
        "Clock range": ("time_range",),
        "Series": ("series",),
        "List": ("list",),
        "Several dates": ("several",),
        "Follow-up": ("follow_up",),
        "Languages": (_FOREIGN,),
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


@cache
def kinds_of_example() -> dict[str, list[str]]:
    """The texts behind each button."""
    by_kind = defaultdict(list)
    for each in examples().values():
        by_kind[each.kind if each.locale.startswith("en") else _FOREIGN].append(each.text)
    return {
        label: [text for kind in kinds for text in by_kind[kind]]
        for buttons in _ROWS.values()
        for label, kinds in buttons.items()
    }


def _open(entry: Example) -> None:
    earlier = [Turn(entry.anchor)] if entry.anchor else []
    set_question(entry.text, read_reference(entry.reference), earlier)
    lend_conventions(entry.needs)
    mark_asked()


def _clicked(row: str, selected: str | None, text: str) -> None:
    # A click on the selected button clears the widget; it means "the next of this kind".
    state = st.session_state
    label = state[f"examples-{row}"] or selected
    # With words typed during a rerun, the browser may send the last click again. The words win.
    if label is None or (state["phrase"] != text and label == state.get("example-clicked")):
        return
    state["example-clicked"] = label
    texts = kinds_of_example()[label]
    following = (texts.index(text) + 1) % len(texts) if text in texts else 0
    _open(examples()[texts[following]])


def show_examples(text: str) -> None:
    with st.container(key="examples", gap="xxsmall"):
        for row, buttons in _ROWS.items():
            selected = next((label for label in buttons if text in kinds_of_example()[label]), None)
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
