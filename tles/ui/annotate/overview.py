"""The Search and Progress views, and the guidelines."""

from functools import partial
from html import escape
from typing import Literal

import streamlit as st

from tles.corpus.items import Item, State
from tles.corpus.store import Store
from tles.corpus.store.views import STATES
from tles.ui.annotate.desk import Desk
from tles.ui.annotate.wording import meaning_words
from tles.ui.memory import kept
from tles.ui.text import Tone, badge_html, notice, section, shortened, table

GUIDELINES = """\
**Label what the speaker meant**, on the day and in the locale shown.

- **Accept** when the dates are right and the steps follow the words. A program that copies the
  finished date teaches a model nothing.
- If the words allow several readings, press the number of the likeliest. Add another with
  **Shift** and its number only if a careful reader could mean it too.
- Both ends of a range count. “Since” runs through today; “before” and “after” leave out the
  period that they name.
- A list or a recurrence is one answer. Dates that have nothing to do with each other are several.
- **No date**: “may I”, “order 2024”. **Impossible**: “30 February”.
- **Reject** what does not belong in the corpus: nonsense, another language. **More** has
  **Delete**, which also keeps it out of exports, and **Said on**, to change its day.
- **Skip** when unsure; it comes back last. **Undo** goes back as far as you like.

The keys work whenever the cursor is not in a field.
"""

_PAGE = 15
_TONES: dict[State, Tone] = {
    "unlabelled": "neutral",
    "accepted": "good",
    "rejected": "error",
    "annotators_disagree": "warning",
    "deleted": "neutral",
}


def _state_name(state: str) -> str:
    return state.replace("_", " ").capitalize()


def _turn_to(page: int) -> None:
    st.session_state["search-page"] = page


def show_search(desk: Desk, store: Store) -> None:
    with st.container(horizontal=True, gap="xsmall"):
        query = st.text_input(
            "Search",
            placeholder="Text, tag, note or name",
            label_visibility="collapsed",
            icon=":material/search:",
            live=True,
            **kept("search-words", "", partial(_turn_to, 0)),
        )
        state = st.selectbox(
            "State",
            list(_TONES),
            None,
            _state_name,
            placeholder="Every state",
            label_visibility="collapsed",
            width=210,
            **kept("search-state", None, partial(_turn_to, 0)),
        )
    page = st.session_state.get("search-page", 0)
    found = store.search(query, state, desk.scope, _PAGE + 1, page * _PAGE)
    if page and not found:
        _turn_to(0)
        st.rerun()
    if desk.message:
        notice(*desk.message)
    if not found:
        notice("No entry matches.")
        return
    with st.container(key="card-found", gap="xxsmall"):
        for index, item in enumerate(found[:_PAGE]):
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                st.html(_found_html(item))
                key = f"edit-{index}-{item.id}"
                st.button("Edit", key, on_click=desk.open, args=(item.id,), size="small")
    if not page and len(found) <= _PAGE:
        return
    with st.container(horizontal=True, gap="xsmall"):
        st.button("Newer", on_click=_turn_to, args=(page - 1,), disabled=not page)
        st.button("Older", on_click=_turn_to, args=(page + 1,), disabled=len(found) <= _PAGE)


def _found_html(item: Item) -> str:
    facts = [
        meaning_words(item.label) if item.label else "",
        f"said on {item.phrase.reference[:10]}",
        item.phrase.locale,
        *(event.annotator for event in item.standing),
        *(f"#{tag}" for tag in item.tags),
        *item.note.splitlines(),
    ]
    return (
        f'<p class="tles-said">{badge_html(_state_name(item.state), _TONES[item.state])} '
        f"<b>{escape(shortened(item.phrase.text, 140))}</b> "
        f"<span>{escape(shortened(' · '.join(filter(None, facts)), 160))}</span></p>"
    )


def show_progress(store: Store) -> None:
    counts, accepted_by = store.counts(), store.details("accepted_by")
    with st.container(key="card-totals", horizontal=True):
        for state in STATES:
            st.metric(_state_name(state), f"{counts[state]:,}")
        st.metric("Model-labelled only", f"{accepted_by['model']:,}")
        st.metric("Few-shot examples", f"{store.example_count():,}")
    left, right = st.columns(2, gap="xsmall")
    with left, st.container(gap="xsmall"):
        _agreement(store)
        with st.container(key="card-annotators", gap="xsmall"):
            section("Annotators")
            table(("Name", "Phrases"), store.details("annotated_by").most_common(50))
    with right, st.container(gap="xsmall"):
        _breakdown(store, "language")
        _breakdown(store, "kind")


def _agreement(store: Store) -> None:
    with st.container(key="card-agreement", gap="xsmall"):
        section("Agreement", "on phrases that two people labelled independently")
        rows = [
            (
                f"{pair.first} and {pair.second}",
                f"{pair.shared:,}",
                f"{pair.same / pair.shared:.0%}",
                "–" if pair.kappa is None else f"{pair.kappa:.2f}",
            )
            for pair in store.agreement()
        ]
        if rows:
            table(("Annotators", "Phrases", "Same answer", "Cohen's κ"), rows)
        else:
            st.caption("None yet. The queue “Second opinion” offers the others' phrases, blind.")


def _breakdown(store: Store, column: Literal["kind", "language"]) -> None:
    with st.container(key=f"card-by-{column}", gap="xsmall"):
        section(f"By {column}")
        rows = [
            (name, *(f"{counts[state]:,}" for state in STATES))
            for name, counts in store.states_by(column).items()
        ]
        table((column.title(), "Unlabelled", "Accepted", "Rejected", "Disputed"), rows[:60])
