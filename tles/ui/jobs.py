"""Long work that belongs to the server: no click, page change or reload stops it or repeats it."""

import logging
from collections.abc import Callable
from threading import Event, Lock, Thread
from typing import Any, Generic, TypeVar

import streamlit as st
from streamlit import runtime

from tles.ui.text import plain

T = TypeVar("T")

_POLL_SECONDS = 0.5
_STOPPING = (runtime.RuntimeState.STOPPING, runtime.RuntimeState.STOPPED)


class _CancelledError(BaseException):
    """Not an `Exception`, so that the work's own handlers let it through."""


class Job(Generic[T]):
    """It starts when it is made. `work` runs in a thread and must not call Streamlit.

    Keep it in `memory()` for one visitor, or start it with `start_shared` for all of them.
    """

    def __init__(self, title: str, work: Callable[["Job[T]"], T]) -> None:
        self.title = title
        self.fraction = 0.0
        self.note = ""
        self.result: T | None = None
        self.error = ""
        # Set by Cancel, and when the server stops.
        self.cancelled = Event()
        self.finished = Event()
        Thread(target=self._run, args=(work,), daemon=True).start()
        Thread(target=self._stop_with_server, daemon=True).start()

    @property
    def running(self) -> bool:
        return not self.finished.is_set()

    def report(self, fraction: float, note: str = "") -> None:
        """For the work to call. Once the job is cancelled, this call ends the work."""
        self.fraction, self.note = min(max(fraction, 0.0), 1.0), note
        if self.cancelled.is_set():
            raise _CancelledError

    def _run(self, work: Callable[["Job[T]"], T]) -> None:
        try:
            self.result = work(self)
        except _CancelledError:
            pass
        except (OSError, ValueError) as error:
            self.error = str(error)
        except Exception:
            logging.getLogger(__name__).exception("A background job failed")
            self.error = "it failed; the server's log says why"
        finally:
            self.finished.set()

    def _stop_with_server(self) -> None:
        # Python waits for thread pools before its exit handlers, so those would come too late.
        while not self.finished.wait(0.1):
            if runtime.exists() and runtime.get_instance().state in _STOPPING:
                self.cancelled.set()


_shared: dict[str, Job[Any]] = {}
_lock = Lock()


def start_shared(key: str, title: str, work: Callable[[Job[T]], T]) -> Job[T]:
    """A job that every visitor sees. While one runs under `key`, that one is returned."""
    with _lock:
        if key not in _shared or not _shared[key].running:
            _shared[key] = Job(title, work)
        return _shared[key]


def shared_job(key: str) -> Job[Any] | None:
    """The last one started under `key`, running or not."""
    return _shared.get(key)


@st.fragment(run_every=_POLL_SECONDS)
def watch(job: Job[Any], key: str) -> None:
    """A running job's progress and Cancel. The whole page runs again when the job ends."""
    if not job.running:
        st.rerun()
    stopping = job.cancelled.is_set()
    state = "stopping" if stopping else job.note or f"{job.fraction:.0%}"
    with st.container(horizontal=True, vertical_alignment="center", key=f"card-progress-{key}"):
        st.progress(job.fraction, plain(f"{job.title}: {state}"))
        st.button("Cancel", key=f"cancel-{key}", on_click=job.cancelled.set, disabled=stopping)


def wait_for(job: Job[T]) -> T | None:
    """For a short job: the page waits for its result, but gives way to the user's next click."""
    if job.running:
        with st.spinner(plain(job.title), show_time=True):
            while not job.finished.wait(0.05):
                # Streamlit can end a run only when the run touches it.
                st.session_state.get("tab")
    return job.result
