"""A document's mentions. They are found in the background, and a page shows once it is read."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass
from datetime import date

import streamlit as st

from tles import Conventions, Result, Status
from tles.api import each_mention
from tles.batch.translations import question
from tles.document import Choices
from tles.document.parts import parts
from tles.translate import Span, Translation, Translator
from tles.translate.grammar import GRAMMAR
from tles.ui.batch.memory import Replies
from tles.ui.jobs import Job
from tles.ui.memory import memory
from tles.ui.model_choice import identity

_FOUND = "document-found"


@dataclass(frozen=True, slots=True)
class Request:
    text: str
    reference: date
    conventions: Conventions
    choices: Choices


class _Replies(Replies):
    def translate(self, text: str, conventions: Conventions) -> Translation:
        """Until the model has replied, the grammar's refusal stands."""
        reply = super().translate(text, conventions)
        has_replied = question(text, conventions) in self.known
        return reply if has_replied else Translation(self.name, None, "")


def span_of(mention: Result) -> Span:
    assert mention.span is not None
    return mention.span


def start_of(mention: Result) -> int:
    return span_of(mention)[0]


class Found:
    """`mentions` grows while `job` runs."""

    def __init__(self, request: Request, replies: Replies | None) -> None:
        self.request, self.replies = request, replies
        self.mentions: list[Result] = []
        self.counts: Counter[Status] = Counter()
        self.is_whole = False
        self._headings: list[Span] = []
        self.job: Job[None] = Job("Reading the document", self._read)

    def _read(self, job: Job[None]) -> None:
        asked, text = self.request, self.request.text
        if self.replies:
            self.replies.is_stopped = job.cancelled.is_set
        mentions = each_mention(
            text, asked.reference, asked.conventions, self.replies or GRAMMAR, asked.choices
        )
        self._headings = [(one.start, one.end) for one in parts(text) if one.dates is not None]
        for mention in mentions:
            if mention.span is None:
                raise ValueError(mention.message)
            self.counts[mention.status] += 1
            self.mentions.append(mention)
            job.report(mention.span[1] / len(text), f"{len(self.mentions):,} mentions so far")
        self.is_whole = True

    def index_at(self, offset: int) -> int:
        """That of the first mention that starts there or later."""
        return bisect_left(self.mentions, offset, key=start_of)

    def is_heading(self, mention: Result) -> bool:
        """Whether it stands in a line that says when a message was written."""
        at = bisect_left(self._headings, (start_of(mention) + 1,))
        return at > 0 and start_of(mention) < self._headings[at - 1][1]

    def wait_until(self, offset: int) -> None:
        """It gives way to the user's next click."""
        if self.index_at(offset) < len(self.mentions) or self.job.finished.wait(0.4):
            return
        with st.spinner("Reading the document", show_time=True):
            while self.index_at(offset) == len(self.mentions) and not self.job.finished.wait(0.05):
                # Streamlit can end a run only when the run touches it.
                st.session_state.get("tab")


def _model_key(model: Translator | None) -> tuple[str, str] | None:
    return identity(model) if model else None


def find(request: Request, model: Translator | None) -> Found:
    """It reads again only if something has changed, and calls no model."""
    last: Found | None = memory().get(_FOUND)
    last_model = last.replies.model if last and last.replies else None
    if not last or last.request != request or _model_key(last_model) != _model_key(model):
        read_again(request, model)
    found: Found = memory()[_FOUND]
    return found


def read_again(request: Request, model: Translator | None, asking: bool = False) -> None:
    values, replies = memory(), None
    if _FOUND in values:
        values[_FOUND].job.cancelled.set()
    if model:
        known = values.setdefault(f"document-replies-{_model_key(model)}", {})
        replies = _Replies(model, known, asking, lambda: False)
    values[_FOUND] = Found(request, replies)
