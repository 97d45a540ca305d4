"""The form that starts a run."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from tles.bench.case_files import SAMPLE_ROW
from tles.bench.data import DATA_SETS, load_data, load_file
from tles.bench.runner import Estimate, Job
from tles.bench.systems import LOCAL, PAPER, PAPER_CONDITIONS, SYSTEMS, Kind, choose_systems
from tles.files import SUFFIXES, Upload
from tles.translate import Translator, local
from tles.translate.llm import EndpointTranslator
from tles.ui.benchmarks.own_runs import is_running, start
from tles.ui.memory import kept, memory
from tles.ui.model_choice import choose_model
from tles.ui.text import notice, plain, section, sentence

_FILE = "file"
_FORMS = {"steps": "Steps", "paper": "The paper's"}
_TITLES = {name: kind.title for name, kind in SYSTEMS.items()}
_TITLES[PAPER] = "The paper's three conditions"


def show_form() -> None:
    model_column, system_column, data_column = st.columns(3, gap="medium")
    with model_column, st.container(gap="xsmall"):
        model = choose_model()
        st.caption("An endpoint serves the paper's conditions. TLES auto takes either model.")
    with system_column, st.container(gap="xsmall"):
        name, kind, settings = _choose_system()
    with data_column, st.container(gap="xsmall"):
        data, upload, size = _choose_data()
    uses_model = kind.is_condition or kind.falls_back
    paid = model.endpoint if uses_model and isinstance(model, EndpointTranslator) else None
    if kind.is_condition and paid is None:
        notice("This needs a model. Choose Endpoint, and name one.")
        return
    if data == _FILE and upload is None:
        return

    def new_jobs() -> list[Job]:
        systems = choose_systems(name, _name_of(model), effort=paid and paid.effort, **settings)
        cases = load_file(upload) if upload and data == _FILE else load_data(data, upload)
        return [Job(system, cases.sample(size), paid) for system in systems]

    try:
        if paid:
            _quote_then_start(
                new_jobs,
                (name, settings, data, upload, size, paid),
                f"{paid.model} at {paid.address}",
            )
        elif st.button("Start", type="primary", disabled=is_running()):
            start(new_jobs())
    except ValueError as error:
        notice(sentence(str(error)), "error")


def _name_of(model: Translator | None) -> str:
    if isinstance(model, EndpointTranslator):
        return model.endpoint.model
    return LOCAL if model else ""


def _choose_system() -> tuple[str, Kind, dict[str, Any]]:
    section("System")
    offered = [name for name in _TITLES if name != LOCAL or local.is_installed()]
    name: str = st.selectbox(
        "System",
        offered,
        format_func=_TITLES.__getitem__,
        label_visibility="collapsed",
        **kept("run-system", "grammar"),
    )
    kinds = [SYSTEMS[one] for one in (PAPER_CONDITIONS if name == PAPER else (name,))]
    for kind in kinds:
        st.caption(plain(f"{kind.title}: {kind.line}"))
    settings = {}
    if kinds[-1].family == "model with TLES":
        settings["form"] = st.segmented_control(
            "Form",
            list(_FORMS),
            required=True,
            format_func=_FORMS.__getitem__,
            **kept("run-form", "steps"),
        )
        settings["verify"] = st.toggle("Verify, and ask again", **kept("run-verify", True))
    return name, kinds[-1], settings


def _choose_data() -> tuple[str, Upload | None, int | None]:
    section("Data")
    titles = {name: data.title for name, data in DATA_SETS.items()} | {_FILE: "A file of cases"}
    data: str = st.selectbox(
        "Data to run on",
        list(titles),
        format_func=titles.__getitem__,
        label_visibility="collapsed",
        **kept("run-data", "corpus"),
    )
    upload = None
    if data == _FILE:
        upload = _upload("run-cases", "Labelled cases, in any form that Annotate imports", [])
        if upload is None:
            st.code(SAMPLE_ROW, "json", wrap_lines=True)
    elif DATA_SETS[data].takes_a_copy:
        label = "Your copy. Without one, it is downloaded from huggingface.co"
        upload = _upload("run-copy", label, [".json"])
    size = st.number_input(
        "Cases, at most", 1, step=50, value=None, placeholder="All", **kept("run-size")
    )
    return data, upload, size


def _upload(key: str, label: str, more_suffixes: list[str]) -> Upload | None:
    """The file outlives the widget, which a reload or another tab empties."""

    def take() -> None:
        file = st.session_state[f"{key}-widget"]
        memory()[key] = Upload(file.name, file.getvalue()) if file else None

    file = st.file_uploader(label, [*SUFFIXES, *more_suffixes], key=f"{key}-widget", on_change=take)
    upload: Upload | None = memory().get(key)
    if upload and not file:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption(plain(f"Using {upload.name}"), width="content")
            st.button(
                "Remove", key=f"{key}-remove", on_click=memory().pop, args=(key,), type="tertiary"
            )
    return upload


def _quote_then_start(new_jobs: Callable[[], list[Job]], choice: object, server: str) -> None:
    """The data is read anew at Start, and must still be what was quoted."""

    def quote(jobs: list[Job]) -> tuple[object, str, Estimate]:
        return choice, jobs[0].data.hash, Estimate.total(jobs)

    state = st.session_state
    if st.button("Estimate the cost", type="primary", disabled=is_running()):
        state["bench-quote"] = quote(new_jobs())
    quoted = state.get("bench-quote")
    if quoted is None or quoted[0] != choice:
        return
    if state.pop("bench-requoted", False):
        notice("The data or the saved replies have changed. This is the new estimate.", "warning")
    notice(str(quoted[2]), title=f"{server}:")
    label = f"Start, and make {quoted[2].calls:,} calls"
    if st.button(label, type="primary", disabled=is_running()):
        jobs = new_jobs()
        if quote(jobs) == quoted:
            del state["bench-quote"]
            start(jobs)
        state.update({"bench-quote": quote(jobs), "bench-requoted": True})
        st.rerun()
