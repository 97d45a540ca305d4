"""From texts, each with its reference and conventions, to results in the same order."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple

from tles.api import OnFailure, replay
from tles.batch.translations import Translations
from tles.engine.conventions import DEFAULTS, Conventions
from tles.files import cell_text
from tles.result import Result
from tles.translate import Translation

# How far reading may run ahead of a row that waits for a model.
_WINDOW = 4096


class Task(NamedTuple):
    """Without a reference the row could not be read, and `remark` says why."""

    text: str = ""
    reference: date | None = None
    conventions: Conventions = DEFAULTS
    remark: str = ""
    line: int = 0


def text_of(value: Any, column: str) -> str:
    if value is None:
        raise ValueError(f"{column!r} is empty")
    if isinstance(value, dict | list | bool | bytes):
        raise ValueError(f"{column!r} must be text; found {cell_text(value)[:40]}")
    # A spreadsheet turns a phrase such as 3 March 2024 into a date, and 2024 into a number.
    return cell_text(value).strip()


def failure(task: Task, error: Exception | None = None) -> Result:
    where = f"line {task.line}: " if task.line else ""
    message = f"{where}{error or task.remark}"
    return replay(Translation("", None, message), task.reference or date.min)


def result_of(task: Task, translation: Translation, on_failure: OnFailure) -> Result:
    if task.remark:
        translation = replace(translation, message=f"{translation.message} {task.remark}".strip())
    try:
        return replay(translation, task.reference, task.conventions, task.text, on_failure)
    except (OverflowError, ValueError) as error:
        return failure(task, error)


def results(
    tasks: Iterable[Task], translations: Translations, on_failure: OnFailure
) -> Iterator[tuple[Task, Result]]:
    waiting: deque[tuple[Task, Translation | Future[Translation] | None]] = deque()

    def first() -> tuple[Task, Result]:
        task, pending = waiting.popleft()
        if pending is None:
            return task, failure(task)
        translation = pending.result() if isinstance(pending, Future) else pending
        return task, result_of(task, translation, on_failure)

    for task in tasks:
        pending = translations.get(task.text, task.conventions) if task.reference else None
        waiting.append((task, pending))
        while waiting and (len(waiting) > _WINDOW or not _is_pending(waiting[0][1])):
            yield first()
    while waiting:
        yield first()


def _is_pending(translation: object) -> bool:
    return isinstance(translation, Future) and not translation.done()
