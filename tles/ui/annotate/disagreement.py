"""Fill the queue of phrases on which the grammar and the model disagree."""

from contextlib import closing
from functools import partial

import streamlit as st

from tles.corpus.compare import compare
from tles.corpus.store import Store
from tles.program.wording import counted
from tles.translate import Translator
from tles.translate.grammar import GRAMMAR
from tles.ui.jobs import Job, shared_job, start_shared, watch
from tles.ui.sidebar import Settings
from tles.ui.text import notice, section, sentence

_PHRASES_AT_A_TIME = 100
# One for the whole server, so that two visitors never pay for the same phrases.
_JOB = "annotate-compare"


def _compare(model: Translator, job: Job[str]) -> str:
    differ: list[bool] = []
    with Store() as store, closing(compare(store, GRAMMAR, model, _PHRASES_AT_A_TIME)) as outcomes:
        for outcome in outcomes:
            differ.append(outcome)
            job.report(len(differ) / _PHRASES_AT_A_TIME, f"{len(differ)} compared")
    return f"{counted(len(differ), 'phrase')} compared; they disagree on {sum(differ)}."


def show_running() -> None:
    """In every view, so that a paid comparison can always be cancelled."""
    if (job := shared_job(_JOB)) and job.running:
        watch(job, _JOB)


def show_comparison(settings: Settings) -> None:
    job = shared_job(_JOB)
    with st.container(key="card-compare", gap="xsmall"):
        section("Find disagreements")
        if settings.model is None:
            notice("Choose a model in the sidebar, to compare it with the grammar.")
            return
        st.caption(
            f"The grammar and the model each read up to {_PHRASES_AT_A_TIME} unlabelled phrases "
            "that they have not read yet. The model is asked about every one."
        )
        if st.button("Compare them", type="primary", disabled=bool(job and job.running)):
            start_shared(_JOB, "Comparing", partial(_compare, settings.model))
            st.rerun()
        if job and job.error:
            notice(sentence(job.error), "error")
        elif job and job.result:
            notice(job.result, "good")
