"""Start a run, watch it and cancel it. It works in a thread, so the page stays usable."""

from dataclasses import dataclass
from threading import Thread

import streamlit as st

from tles.bench.data import DATA_SETS, load_data, load_file
from tles.bench.runner import CancelledError, Job
from tles.bench.runs import Run, save_run
from tles.bench.summary import score
from tles.bench.systems import SYSTEMS, choose_system
from tles.files import SUFFIXES, Upload
from tles.translate import local
from tles.translate.llm import Endpoint, EndpointTranslator
from tles.ui.benchmarks.charts import Pick
from tles.ui.model_choice import choose_model
from tles.ui.text import Tone, notice, plain, section, sentence

_FILE = "file"
CONDITIONS = [name for name, kind in SYSTEMS.items() if kind.is_condition]
TOT_SETS = [name for name, data in DATA_SETS.items() if data.takes_a_copy]
_FORMS = {"steps": "Steps", "paper": "The paper's"}


@dataclass(slots=True)
class _Running:
    job: Job
    endpoint: Endpoint | None
    done: int = 0
    saved: Run | None = None
    ending: tuple[str, Tone] | None = None

    def work(self) -> None:
        ending: tuple[str, Tone] = ("The run failed; the server's log says why.", "error")
        try:
            run = self.job.run(self.endpoint.chat if self.endpoint else None, progress=self._count)
            self.saved = save_run(run)
            self.job.tidy(self.saved)
            result = score(run.records)
            ending = f"Finished: {result.right:,} of {result.n:,} right, {result}.", "good"
            if result.errors:
                advice = f"{result.errors} got no reply; the same run again asks for just those."
                ending = f"{ending[0]} {advice}", "warning"
        except CancelledError:
            kept = f" {len(self.job.journal):,} replies are kept; the same run resumes from them."
            ending = f"Cancelled.{kept if self.endpoint else ''}", "neutral"
        except (OSError, ValueError) as error:
            ending = sentence(str(error)), "error"
        finally:
            self.ending = ending

    def _count(self, done: int) -> None:
        self.done = done


def show_progress() -> None:
    """Call before the runs are read: one that has just ended becomes the one in view."""
    running: _Running | None = st.session_state.get("bench-running")
    if running is None:
        return
    if running.ending is None:
        _progress(running)
        return
    del st.session_state["bench-running"]
    notice(*running.ending)
    if run := running.saved:
        st.session_state.update(
            {"bench-data": run.data, "bench-pick": Pick(run.data, run.id), "bench-view": "Scores"}
        )


@st.fragment(run_every=0.5)
def _progress(running: _Running) -> None:
    if running.ending:
        st.rerun()
    job = running.job
    total, stopping = len(job.data.cases), job.cancelled.is_set()
    state = "stopping after the calls in flight" if stopping else f"{running.done:,} of {total:,}"
    with st.container(horizontal=True, vertical_alignment="center", key="card-progress"):
        st.progress(running.done / total, plain(f"{job.system.label} on {job.data.name}: {state}"))
        st.button("Cancel", on_click=job.cancelled.set, disabled=stopping)


def show_form() -> None:
    model_column, system_column, data_column = st.columns(3, gap="medium")
    with model_column, st.container(gap="xsmall"):
        model = choose_model()
        st.caption("An endpoint serves the paper's conditions, and TLES auto.")
    endpoint = model.endpoint if isinstance(model, EndpointTranslator) else None
    with system_column, st.container(gap="xsmall"):
        section("System")
        offered = [name for name in SYSTEMS if name != "local" or local.is_installed()]
        name = st.selectbox(
            "System",
            offered,
            offered.index("grammar"),
            format_func=lambda name: SYSTEMS[name].title,
            key="run-system",
            label_visibility="collapsed",
            persist_state="session",
        )
        settings = {}
        if name in CONDITIONS and "tles" in name:
            form = st.segmented_control(
                "Form", list(_FORMS), default="steps", required=True, format_func=_FORMS.__getitem__
            )
            settings = {"form": form, "verify": st.toggle("Verify, and ask again", True)}
    with data_column, st.container(gap="xsmall"):
        section("Data")
        titles = {name: data.title for name, data in DATA_SETS.items()} | {_FILE: "A file of cases"}
        data = st.selectbox(
            "Data to run on",
            list(titles),
            format_func=titles.__getitem__,
            key="run-data",
            label_visibility="collapsed",
            persist_state="session",
        )
        upload = _upload(data)
        size = st.number_input("Cases, at most", 1, None, None, 50, placeholder="All")
    if name in CONDITIONS and endpoint is None:
        notice("This condition needs a model. Choose Endpoint, and name one.")
        return
    if data == _FILE and upload is None:
        return
    paid = endpoint if name in CONDITIONS or name == "auto" else None
    choice = (name, settings, data, upload, size, paid)
    busy = "bench-running" in st.session_state
    if st.button("Estimate the cost" if paid else "Start", type="primary", disabled=busy):
        try:
            system = choose_system(name, paid.model if paid else "", **settings)
            cases = load_file(upload) if upload and data == _FILE else load_data(data, upload)
            job = Job(system, cases.sample(size))
            if paid is None:
                _start(job, None)
            st.session_state["bench-quote"] = choice, job, job.estimate()
        except ValueError as error:
            notice(sentence(str(error)), "error")
    quoted, job, estimate = st.session_state.get("bench-quote", (None, None, None))
    if paid and quoted == choice:
        notice(str(estimate), title=f"{paid.model} at {paid.address}:")
        if st.button(f"Start, and make {estimate.calls:,} calls", type="primary", disabled=busy):
            del st.session_state["bench-quote"]
            _start(job, paid)


def _upload(data: str) -> Upload | None:
    if data != _FILE and data not in TOT_SETS:
        return None
    label = "With text, reference and accept"
    if data in TOT_SETS:
        label = "Your copy. Without one, it is downloaded from huggingface.co"
    file = st.file_uploader(label, list(SUFFIXES), key=f"run-upload-{data in TOT_SETS}")
    return Upload(file.name, file.getvalue()) if file else None


def _start(job: Job, endpoint: Endpoint | None) -> None:
    running = st.session_state["bench-running"] = _Running(job, endpoint)
    Thread(target=running.work, daemon=True).start()
    st.rerun()
