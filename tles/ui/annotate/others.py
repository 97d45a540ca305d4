"""What other annotators, translators and benchmark runs made of the item on the screen."""

from collections.abc import Callable
from functools import partial
from html import escape

import streamlit as st

from tles.translate import Translation
from tles.ui.annotate.draft import Draft
from tles.ui.annotate.wording import PAST_TENSE, meaning_words
from tles.ui.text import section, shortened, table

# Who said it, what they said, and how to take it over.
_Offer = tuple[str, str, Callable[[], None] | None]


def _offers(draft: Draft) -> list[_Offer]:
    item, offers = draft.item, list[_Offer]()
    if draft.withheld:
        result = item.phrase.replay(draft.withheld)
        said = result.answer or result.message
        offers.append((draft.withheld.translator, said, partial(draft.fill, draft.withheld)))
    if draft.blind:
        return offers
    for event in item.standing:
        use = partial(draft.fill_from, event.label, event.annotator) if event.label else None
        offers.append((f"{event.annotator} ({event.labelled_by})", meaning_words(event.label), use))
    for flag in item.open_flags[-8:]:
        use = partial(draft.fill, Translation(flag.source, flag.program)) if flag.program else None
        offers.append((flag.source, flag.detail, use))
    return offers


def show_others(draft: Draft, annotator: str) -> None:
    item, offers = draft.item, _offers(draft)
    notes = {} if draft.blind else item.notes
    offers += [
        (f"{name}’s note" if name else "Note", note, None)
        for name, note in notes.items()
        if name != annotator
    ]
    if not offers:
        return
    overrules = item.standing and not draft.blind
    with st.container(key="card-others", gap="xsmall"):
        section("Other answers", "yours will overrule them" if overrules else "")
        for index, (who, said, use) in enumerate(offers):
            with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
                words = escape(shortened(said, 2000 if use is None else 300))
                st.html(f'<p class="tles-said"><b>{escape(who)}</b> {words}</p>')
                if use:
                    st.button("Use", f"use-{draft.token}-{index}", on_click=use, size="small")
        if overrules and item.by_person:
            with st.expander("History"):
                rows = [
                    (
                        f"{event.at:%Y-%m-%d %H:%M}",
                        f"{event.annotator} ({event.labelled_by})",
                        PAST_TENSE[event.action],
                        meaning_words(event.label) if event.label else "",
                    )
                    for event in item.history[-50:]
                ]
                table(("When (UTC)", "Who", "What", "As"), rows)
