"""Translators side by side, and the spread of a model's samples."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from html import escape

import streamlit as st

from tles.api import translate
from tles.diagnose import Case, first_difference, outcome, spread
from tles.program import describe
from tles.translate import Translation, Translator
from tles.translate.local import local_translator
from tles.ui.authors import Authors, offer_to_ask
from tles.ui.jobs import Job, wait_for
from tles.ui.memory import memory, pressed
from tles.ui.model_choice import is_paid
from tles.ui.steps import show_steps, status_html
from tles.ui.text import notice, section, sentence, table

_SAMPLES = 5
_TEMPERATURE = 0.8


def show_translators(authors: Authors, model: Translator | None) -> None:
    written = (authors.linked, authors.model, authors.draft, authors.stored, authors.grammar)
    cases = [case for case in written if case]
    programs = [case.translation.program for case in cases if case.translation.program]
    parting = first_difference(programs[0], programs[-1]) if len(programs) > 1 else None
    if parting:
        notice(f"The programs first part at step {parting}.", "warning")
    elif len(programs) > 1:
        notice("The programs are the same.", "good")
    for column, case in zip(st.columns(max(len(cases), 2)), cases, strict=False):
        result = case.run()
        with column, st.container(gap="xsmall"):
            section(result.translator)
            st.html(f"{status_html(result.status)} <b>{escape(result.answer or '')}</b>")
            if result.program:
                show_steps(result, marked=parting)
            else:
                notice(sentence(result.message))
    if model is None:
        st.caption(
            "Choose a model in the sidebar to compare it with the grammar, and to sample it."
        )
    elif authors.grammar.text.strip():
        _sampling(authors, model)


def _sample(model: Translator, case: Case) -> list[Translation]:
    if is_paid(model):
        model = replace(model, recipe=replace(model.recipe, temperature=_TEMPERATURE))
    else:
        model = local_translator(_TEMPERATURE)
    with ThreadPoolExecutor(_SAMPLES) as pool:
        return list(
            pool.map(lambda _: translate(case.text, case.conventions, model), range(_SAMPLES))
        )


def _sampling(authors: Authors, model: Translator) -> None:
    case = authors.grammar
    sampled, job = memory().get("samples", (None, None))
    with st.container(horizontal=True, gap="xsmall"):
        offer_to_ask(authors, model)
        clicked = pressed(
            f"Sample the model {_SAMPLES} times",
            size="small",
            help=f"{_SAMPLES} more calls, at temperature {_TEMPERATURE}.",
        )
    if clicked and not (job and job.running):
        sampled, job = (model.name, case.text), Job("Sampling", lambda _: _sample(model, case))
        memory()["samples"] = sampled, job
    if sampled != (model.name, case.text):
        return
    samples = wait_for(job) or []
    if job.error:
        notice(sentence(job.error), "error")
    # A withheld draft is still a sample of what the model would write.
    results = [
        replace(case, translation=replace(sample, program=sample.program or sample.draft)).run()
        for sample in samples
    ]
    rows = []
    for result, count in spread(results):
        steps = result.program["steps"] if result.program else []
        how = "; ".join(map(describe, steps)) or result.message
        rows.append((f"{'●' * count}{'○' * (_SAMPLES - count)} {count}", outcome(result), how))
    table(("Samples", "Answer", "Program"), rows)
