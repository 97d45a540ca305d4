"""Where the user is in the document, and what they have settled. A new text starts again."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from tles import Conventions, Result
from tles.document import Choice, Choices
from tles.ui.document.reading import start_of
from tles.ui.memory import memory

PAGE_CHARS = 6_000
_WORK = "document-work"


@dataclass(frozen=True, slots=True)
class Work:
    text: str
    reference: date
    conventions: Conventions
    page: int = 0
    # Here and below, a mention goes by where it starts.
    picked: int | None = None
    choices: Choices = field(default_factory=dict)
    # The page's mentions as they were before the last choice.
    before: Mapping[int, Result] = field(default_factory=dict)

    @property
    def pages(self) -> int:
        return max(-(-len(self.text) // PAGE_CHARS), 1)

    def page_start(self, page: int) -> int:
        """At the start of a line or, failing that, of a word."""
        at = page * PAGE_CHARS
        if not 0 < at < len(self.text):
            return min(at, len(self.text))
        breaks = (self.text.rfind(mark, at - PAGE_CHARS // 6, at) + 1 for mark in "\n ")
        return next(filter(None, breaks), at)

    def earlier(self, mention: Result) -> Result | None:
        """What it was, if the last choice moved it."""
        was = self.before.get(start_of(mention))
        return was if was and was.answer != mention.answer else None


def work_on(text: str, reference: date, conventions: Conventions) -> Work:
    work: Work | None = memory().get(_WORK)
    if work is None or work.text != text:
        work = Work(text, reference, conventions)
    elif (work.reference, work.conventions) != (reference, conventions):
        # The readings may now come in another order.
        anchors = {at: Choice(one.anchor) for at, one in work.choices.items()}
        work = Work(text, reference, conventions, work.page, work.picked, _settled(anchors))
    memory()[_WORK] = work
    return work


def _settled(choices: Choices) -> Choices:
    return {start: choice for start, choice in choices.items() if choice != Choice()}


def _change(**changes: Any) -> None:
    memory()[_WORK] = replace(memory()[_WORK], **changes)


def turn_to(page: int) -> None:
    _change(page=page, picked=None)


def pick(start: int) -> None:
    work: Work = memory()[_WORK]
    page = start // PAGE_CHARS
    _change(picked=start, page=min(page + (start >= work.page_start(page + 1)), work.pages - 1))


def choose(mention: Result, choice: Choice, in_view: Iterable[Result]) -> None:
    choices = _settled({**memory()[_WORK].choices, start_of(mention): choice})
    before = {start_of(one): one for one in in_view}
    _change(picked=start_of(mention), choices=choices, before=before)


def undo_choices() -> None:
    _change(choices={}, before={})
