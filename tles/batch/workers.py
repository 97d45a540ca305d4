"""Spread a long batch over processes. They run the grammar; only this one calls a model."""

import os
import signal
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future
from itertools import islice
from threading import Thread
from typing import Any

from tles.api import OnFailure
from tles.batch.fields import Fields
from tles.batch.resolver import Task, failure, result_of, results
from tles.batch.translations import Translations, in_line
from tles.translate.choose import needs_a_model

# Fewer rows than this are done before another process would have started.
ROWS_BEFORE_PROCESSES = 10_000
_CHUNK_ROWS = 1_000

# None stands for a row that is left to the model.
_Chunk = list[list[Any] | None]


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def field_values(
    tasks: Iterable[Task],
    translations: Translations,
    on_failure: OnFailure,
    fields: Fields,
    processes: int = 1,
) -> Generator[list[Any], None, None]:
    """For each task, in order. The values do not depend on the number of processes."""

    def here(some: Iterable[Task]) -> Iterator[list[Any]]:
        return (fields.values(*done) for done in results(some, translations, on_failure))

    tasks = iter(tasks)
    if processes == 1 or translations.in_line_name is None:
        yield from here(tasks)
        return
    yield from here(islice(tasks, ROWS_BEFORE_PROCESSES))
    settings = translations.in_line_name, translations.calls_a_model, on_failure, fields
    for chunk, done in _in_processes(tasks, processes, settings):
        by_model = here(task for task, values in zip(chunk, done, strict=True) if values is None)
        yield from (values or next(by_model) for values in done)


def _in_processes(
    tasks: Iterator[Task], processes: int, settings: tuple[str, bool, OnFailure, Fields]
) -> Iterator[tuple[list[Task], _Chunk]]:
    if not (chunk := list(islice(tasks, _CHUNK_ROWS))):
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Forking is unsafe beside the threads of a progress bar, a model or pyarrow.
    pool = ProcessPoolExecutor(processes, get_context("spawn"), _start_worker)
    sent: deque[tuple[list[Task], Future[_Chunk]]] = deque()
    try:
        while chunk or sent:
            if chunk:
                sent.append((chunk, pool.submit(_resolve_chunk, chunk, *settings)))
                chunk = list(islice(tasks, _CHUNK_ROWS))
            if not chunk or len(sent) > 2 * processes:
                oldest, future = sent.popleft()
                yield oldest, future.result()
    except BrokenExecutor:
        raise OSError("a worker process was stopped; try again with --processes 1") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    from multiprocessing import parent_process

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    # Ctrl-C reaches every process, and the parent does the stopping.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with_parent, daemon=True).start()


def _resolve_chunk(
    tasks: list[Task], translator: str, has_model: bool, on_failure: OnFailure, fields: Fields
) -> _Chunk:
    translate = in_line(translator)

    def values(task: Task) -> list[Any] | None:
        if task.reference is None:
            return fields.values(task, failure(task))
        translation = translate(task.text, task.conventions)
        if has_model and needs_a_model(task.text, translation):
            return None
        return fields.values(task, result_of(task, translation, on_failure))

    return list(map(values, tasks))
