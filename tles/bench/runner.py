"""Put a data set to a system: estimate, run concurrently, resume, and score."""

import json
import platform
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from threading import Event

from tles.bench.cases import Case, DataSet, digest
from tles.bench.replies import Journal
from tles.bench.runs import FORMAT, Record, Run, slug, user_runs
from tles.bench.scoring import Answer, passes_matchers, verdict
from tles.bench.systems import Answerer, System
from tles.bench.versions import versions
from tles.translate.llm import Chat, ChatError, Reply, Request

DEFAULT_JOBS = 4
# With the endpoint's back-off, a request outlasts about 15 s of refusals.
RETRIES = 5

_FAILURES_IN_A_ROW = 8
_CHARS_PER_TOKEN = 3.5

Progress = Callable[[int], None]


class CancelledError(Exception):
    """The run was stopped. Its replies are kept for the next one."""


class _UnaskedError(Exception):
    """Carries a request that has no reply yet out of the attempt loop."""

    def __init__(self, request: Request) -> None:
        self.request = request


def _unasked(request: Request) -> Reply:
    raise _UnaskedError(request)


@dataclass(frozen=True, slots=True)
class Estimate:
    """What is still to be paid for, if each first reply is accepted."""

    calls: int
    most_calls: int
    prompt_tokens: int
    most_completion_tokens: int

    def __str__(self) -> str:
        retries = f" (up to {self.most_calls:,} with retries)" * (self.most_calls > self.calls)
        return (
            f"{self.calls:,} calls{retries}: about {self.prompt_tokens:,} prompt tokens and at "
            f"most {self.most_completion_tokens:,} completion tokens, before any retry."
        )


@dataclass(frozen=True, slots=True)
class _Outcome:
    case: Case
    answers: list[tuple[Answer, float]]
    replies: list[Reply]
    failure: ChatError | None


class Job:
    """One system on one data set. A new job for the same two resumes an unfinished one."""

    def __init__(self, system: System, data: DataSet) -> None:
        self.system, self.data = system, data
        self.cancelled = Event()
        self._answerer = Answerer(system)
        name = slug(data.name, system.model, system.name, digest(system.model_dump())[:8])
        self.journal = Journal(user_runs() / "unfinished" / f"{name}.jsonl", system.model)

    def pending(self) -> dict[str, Request]:
        """The next request of each case that still needs one, by its key. Nothing is sent."""
        requests = {}
        for case in self.data.cases if self.system.calls_endpoint else ():
            try:
                self._put(case, _unasked)
            except _UnaskedError as unasked:
                requests[self.journal.key(unasked.request)] = unasked.request
        return requests

    def estimate(self) -> Estimate:
        requests = self.pending().values()
        system = self.system
        attempts = system.attempts if system.verify and system.family != "model alone" else 1
        # Hosted models bill for the schema too.
        chars = sum(len(json.dumps([one.messages, one.schema])) for one in requests)
        return Estimate(
            len(requests),
            len(requests) * attempts,
            round(chars / _CHARS_PER_TOKEN),
            sum(request.max_tokens for request in requests),
        )

    def run(
        self, chat: Chat | None = None, jobs: int = DEFAULT_JOBS, progress: Progress | None = None
    ) -> Run:
        """Raises `CancelledError`, or `ValueError` if the server keeps failing."""
        done: dict[str, _Outcome] = {}
        failures = 0
        with closing(self._outcomes(chat or _unasked, jobs)) as outcomes:
            for outcome in outcomes:
                if self.cancelled.is_set():
                    raise CancelledError
                done[outcome.case.id] = outcome
                failures = failures + 1 if outcome.failure else 0
                if failures >= min(_FAILURES_IN_A_ROW, len(self.data.cases)):
                    raise ValueError(f"{outcome.failure} The same run resumes where this stopped.")
                if progress:
                    progress(len(done))
        return self._scored([done[case.id] for case in self.data.cases], jobs)

    def tidy(self, saved: Run) -> None:
        """Forget the replies once a run holds them all. After errors, a rerun needs them."""
        if all(record.verdict != "error" for record in saved.records):
            self.journal.discard()

    def _outcomes(self, chat: Chat, jobs: int) -> Generator[_Outcome, None, None]:
        cases = self.data.cases
        if not self.system.calls_endpoint:
            # A first call in each language loads tables, which is no part of the latency.
            for case in {case.locale: case for case in cases}.values():
                self._put(case, chat)
            yield from (self._put(case, chat) for case in cases)
            return

        over = Event()

        def unless_cancelled(request: Request) -> Reply:
            if over.is_set() or self.cancelled.is_set():
                raise CancelledError
            return chat(request)

        pool = ThreadPoolExecutor(jobs)
        try:
            futures = [pool.submit(self._put, case, unless_cancelled) for case in cases]
            yield from (future.result() for future in as_completed(futures))
        finally:
            # Calls in flight are paid for already, so they are waited for and written down.
            over.set()
            pool.shutdown(cancel_futures=True)

    def _put(self, case: Case, chat: Chat) -> _Outcome:
        replies: list[Reply] = []
        failures: list[ChatError] = []

        def recorded(request: Request) -> Reply:
            try:
                replies.append(self.journal.ask(request, chat))
            except ChatError as error:
                failures.append(error)
                raise
            return replies[-1]

        answers = []
        with suppress(ChatError):
            answers = self._answerer.answers(case, recorded)
        return _Outcome(case, answers, replies, failures[0] if failures else None)

    def _scored(self, outcomes: list[_Outcome], jobs: int) -> Run:
        settings = self._answerer.settings

        def merit(number: int) -> tuple[int, int]:
            verdicts = [verdict(o.case, o.answers[number][0]) for o in outcomes if not o.failure]
            return verdicts.count("right"), -verdicts.count("wrong")

        best = max(range(len(settings)), key=merit)
        return Run(
            format=FORMAT,
            system=self.system,
            setting=dict(settings[best]),
            data=self.data.name,
            data_hash=self.data.hash,
            finished=datetime.now(UTC).replace(microsecond=0),
            versions=versions(self.system),
            machine=f"{platform.system()} {platform.machine()}",
            jobs=jobs if self.system.calls_endpoint else 1,
            records=tuple(_record(outcome, best) for outcome in outcomes),
        )


def _record(outcome: _Outcome, setting: int) -> Record:
    case, replies = outcome.case, outcome.replies
    record = partial(
        Record,
        id=case.id,
        group=case.group,
        kind=case.kind,
        language=case.locale[:2],
        case=case,
        calls=len(replies),
        truncated=bool(replies) and replies[-1].truncated,
        prompt_tokens=sum(reply.prompt_tokens for reply in replies),
        completion_tokens=sum(reply.completion_tokens for reply in replies),
        replies=tuple(reply.text for reply in replies),
    )
    if outcome.failure:
        return record(verdict="error", message=str(outcome.failure))
    answer, seconds = outcome.answers[setting]
    if replies:
        seconds = sum(reply.seconds for reply in replies)
    return record(
        verdict=verdict(case, answer),
        published=verdict(case, answer, case.published) if case.published else None,
        matched=passes_matchers(case.published, answer) if case.published else None,
        seconds=float(f"{seconds:.3g}") or None,
        answer=answer.text(case),
        message=answer.message,
        program=answer.program,
    )
