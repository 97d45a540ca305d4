"""The run in progress, which belongs to the server, and the runs that its users have made."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

import streamlit as st

from tles.bench.data import data_title
from tles.bench.runner import CancelledError, Job
from tles.bench.runs import Run, delete_run, save_run
from tles.bench.summary import score
from tles.bench.tables import marked_label
from tles.ui import jobs
from tles.ui.benchmarks.bars import Pick
from tles.ui.benchmarks.cases import one_page
from tles.ui.benchmarks.picking import open_run
from tles.ui.memory import memory, set_kept
from tles.ui.text import notice, plain, sentence

_KEY = "benchmark"


@dataclass(slots=True)
class _Ending:
    saved: list[Run] = field(default_factory=list)
    # Of a cancelled run.
    replies_kept: int = 0


def is_running() -> bool:
    job = jobs.shared_job(_KEY)
    return job is not None and job.running


def start(waiting: Sequence[Job]) -> None:
    """One run at a time, so that a second Start, from any visitor, cannot pay again."""
    first = waiting[0]
    who = first.system.label if len(waiting) == 1 else first.system.model
    title = f"{who} on {data_title(first.data.name)}"
    memory()["bench-watched"] = jobs.start_shared(_KEY, title, partial(_work, waiting))
    st.rerun()


def _work(waiting: Sequence[Job], shown: jobs.Job[_Ending]) -> _Ending:
    ending, size = _Ending(), len(waiting[0].data.cases)
    total = size * len(waiting)

    def count(done: int) -> None:
        done += size * len(ending.saved)
        shown.fraction, shown.note = done / total, f"{done:,} of {total:,}"

    for job in waiting:
        job.cancelled, chat = shown.cancelled, job.endpoint.chat if job.endpoint else None
        try:
            ending.saved.append(save_run(job.run(chat, progress=count)))
        except CancelledError:
            ending.replies_kept = sum(len(one.journal) for one in waiting)
            return ending
    # Only now, so that conditions that had finished before a Cancel are not paid for again.
    for job, saved in zip(waiting, ending.saved, strict=True):
        job.tidy(saved)
    return ending


def show_progress() -> None:
    """Call before the runs are read: one that has just ended becomes the one in view."""
    job = jobs.shared_job(_KEY)
    if job is not None and job.running:
        memory()["bench-watched"] = job
        jobs.watch(job, _KEY)
    elif ended := memory().pop("bench-watched", None):
        _show_ending(ended)


def _show_ending(job: jobs.Job[_Ending]) -> None:
    if job.result is None:
        notice(sentence(job.error), "error")
        return
    for run in job.result.saved:
        result = score(run.records)
        said = f"Finished: {result.right:,} of {len(run.records):,} right"
        if result.errors:
            said += f"; {result.errors:,} got no reply, and the same run again asks for just those"
        notice(f"{said}.", "warning" if result.errors else "good", f"{run.system.label}.")
        _open(run)
    if job.cancelled.is_set():
        kept = job.result.replies_kept
        notice("Cancelled." + f" {kept:,} replies are kept for the same run." * bool(kept))


def _open(run: Run) -> None:
    set_kept("bench-own", True)
    open_run(Pick(run.collection or run.data, run.id), "Scores")


def _delete(run: Run) -> None:
    try:
        delete_run(run.id)
    except (OSError, ValueError) as error:
        st.session_state["bench-not-deleted"] = str(error)


def show_own_runs(runs: Sequence[Run]) -> None:
    if error := st.session_state.pop("bench-not-deleted", None):
        notice(sentence(error), "error")
    if not runs:
        notice("Runs made on this server are listed here. Start one under “New run”.")
    newest_first = sorted(runs, key=lambda run: run.finished, reverse=True)
    for place, run in one_page(newest_first, "own-runs", size=8):
        with place.container(horizontal=True, vertical_alignment="center", gap="small"):
            right = f"{score(run.records).right:,} of {len(run.records):,} right"
            st.markdown(
                f"**{plain(marked_label(run))}** on {plain(data_title(run.data))}: {right} · "
                f"{run.finished:%d %b %Y, %H:%M} UTC",
                width="stretch",
            )
            st.button("Open", key=f"open-{run.id}", on_click=_open, args=(run,), size="small")
            with st.popover("Delete", key=f"ask-{run.id}", size="small"):
                st.button(
                    "Delete it for everyone", key=f"delete-{run.id}", on_click=_delete, args=(run,)
                )
