"""Fill the queue of phrases on which the grammar and the model disagree."""

from contextlib import closing

import streamlit as st

from tles.corpus.compare import ComparisonError, compare
from tles.corpus.store import Store
from tles.program.wording import counted
from tles.translate.grammar import GRAMMAR
from tles.ui.sidebar import Settings
from tles.ui.text import notice, section, sentence

_PHRASES_AT_A_TIME = 100


def show_comparison(store: Store, settings: Settings) -> None:
    with st.container(key="card-compare", gap="xsmall"):
        section("Find disagreements")
        if settings.model is None:
            notice("Choose a model in the sidebar, to compare it with the grammar.")
            return
        st.caption(
            f"The grammar and the model each read up to {_PHRASES_AT_A_TIME} unlabelled phrases "
            "that they have not read yet. The model is asked about every one."
        )
        if not st.button("Compare them", type="primary"):
            return
        bar, differ = st.progress(0.0), []
        try:
            with closing(compare(store, GRAMMAR, settings.model, _PHRASES_AT_A_TIME)) as outcomes:
                for outcome in outcomes:
                    differ.append(outcome)
                    bar.progress(len(differ) / _PHRASES_AT_A_TIME, f"{len(differ)} compared")
        except ComparisonError as error:
            notice(sentence(str(error)), "error")
            return
        if any(differ):
            st.rerun()
        bar.empty()
        notice(f"{counted(len(differ), 'phrase')} compared, with no disagreement.", "good")
