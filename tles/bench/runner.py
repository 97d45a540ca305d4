"""Put a data set to a system: estimate, run concurrently, resume, and score."""

import json
import platform
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from dataclasses import astuple, dataclass, replace
from datetime import UTC, datetime
from threading import Event
from typing import Any

from tles.bench.replies import Journal
from tles.bench.runs import FORMAT, Record, Run, slug, user_runs
from tles.bench.systems import System
from tles.bench.task import DataSet, Scored, Timed, digest
from tles.bench.versions import installed, own_versions
from tles.scoring import Answer, Case
from tles.translate.llm import Chat, ChatError, Endpoint, Reply, Request
from tles.translate.llm.room import estimated_tokens

DEFAULT_JOBS = 4
# More than usual, since a run meets rate limits that a single phrase does not.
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

    @classmethod
    def total(cls, jobs: Iterable["Job"]) -> "Estimate":
        return cls(*map(sum, zip(*(astuple(job.estimate()) for job in jobs), strict=True)))

    def __str__(self) -> str:
        retries = f" (up to {self.most_calls:,} with retries)" * (self.most_calls > self.calls)
        return (
            f"{self.calls:,} calls{retries}: about {self.prompt_tokens:,} prompt tokens and at "
            f"most {self.most_completion_tokens:,} completion tokens, before any retry."
        )


@dataclass(frozen=True, slots=True)
class _Outcome:
    case: Case
    answers: Sequence[Timed]
    replies: list[Reply]
    failure: ChatError | None


class Job:
    """One system on one data set. A new job for the same two, at the same `endpoint`, resumes
    an unfinished one."""

    def __init__(self, system: System, data: DataSet, endpoint: Endpoint | None = None) -> None:
        self.system, self.data = system, data
        self.endpoint = endpoint if system.calls_endpoint else None
        address = self.endpoint.address if self.endpoint else ""
        self.cancelled = Event()
        self._solver = system.solver()
        if untaken := next((case for case in data.cases if not self._solver.takes(case)), None):
            raise ValueError(
                f"{system.label} gives one answer for a text, and the case {untaken.id[:60]} of "
                f"{data.name} wants several"
            )
        settings = digest([system.model_dump(), address])[:8]
        name = slug(data.name, system.model, system.name, settings)
        path = user_runs() / "unfinished" / f"{name}.jsonl"
        self.journal = Journal(path, system.model, address)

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
        attempts = system.attempts if system.verify and system.kind.family != "model alone" else 1
        # Hosted models bill for the schema too.
        schemas = sum(len(json.dumps(one.schema)) for one in requests) / _CHARS_PER_TOKEN
        endpoint = self.endpoint
        return Estimate(
            len(requests),
            len(requests) * attempts,
            round(schemas) + sum(estimated_tokens(one.messages) for one in requests),
            sum(endpoint.allowance(one) if endpoint else one.max_tokens for one in requests),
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

    def is_done_by(self, run: Run) -> bool:
        same = (run.system, run.data_hash) == (self.system, self.data.hash)
        return same and all(record.verdict != "error" for record in run.records)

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
            capped = replace(request, max_tokens=self.system.max_tokens or request.max_tokens)
            try:
                reply = self.journal.ask(capped, chat)
            except ChatError as error:
                failures.append(error)
                raise
            # A document is read once for each setting, but paid for once.
            if not any(reply is earlier for earlier in replies):
                replies.append(reply)
            return reply

        answers: Sequence[Timed] = ()
        try:
            answers = self._solver.answers(case, recorded)
        except ChatError:
            pass
        except Exception as error:
            if self.system.calls_endpoint:
                raise
            # One case that crashes a translator must not hide how it does on the others.
            crash = Answer(broken=True, message=f"raised {error!r}")
            answers = [Timed(crash, 0)] * len(self._solver.settings)
        return _Outcome(case, answers, replies, failures[0] if failures else None)

    def _scored(self, outcomes: list[_Outcome], jobs: int) -> Run:
        settings = self._solver.settings

        def scored(outcome: _Outcome, number: int) -> Sequence[Scored]:
            answer = Answer() if outcome.failure else outcome.answers[number].answer
            return self.data.scorer(outcome.case, answer)

        def merit(number: int) -> tuple[int, int]:
            replied = (outcome for outcome in outcomes if not outcome.failure)
            verdicts = [part.verdict for outcome in replied for part in scored(outcome, number)]
            return verdicts.count("right"), -verdicts.count("wrong")

        best = max(range(len(settings)), key=merit) if len(settings) > 1 else 0
        records = [
            record
            for outcome in outcomes
            for record in _records(outcome, scored(outcome, best), best)
        ]
        if not records:
            raise ValueError(f"{self.data.name} has no mention with a value to score")
        clients = installed("openai") if self.system.calls_endpoint else {}
        run = Run(
            format=FORMAT,
            system=self.system,
            setting=dict(settings[best]),
            data=self.data.name,
            data_hash=self.data.hash,
            split=self.data.split,
            finished=datetime.now(UTC).replace(microsecond=0),
            versions=own_versions() | self._solver.versions() | clients,
            machine=f"{platform.system()} {platform.machine()}",
            jobs=jobs if self.system.calls_endpoint else 1,
            records=tuple(records),
        )
        # Whoever reads a held-out text can no longer be measured on it.
        return run.without_texts() if self.data.split == "held-out" else run


def _records(outcome: _Outcome, parts: Sequence[Scored], setting: int) -> Iterator[Record]:
    replies = outcome.replies
    # The first mention of a document bears the cost of all.
    cost: dict[str, Any] = {
        "calls": len(replies),
        "truncated": bool(replies) and replies[-1].truncated,
        "prompt_tokens": sum(reply.prompt_tokens for reply in replies),
        "completion_tokens": sum(reply.completion_tokens for reply in replies),
        "replies": tuple(reply.text for reply in replies),
    }
    for part in parts:
        case, answer = part.case, part.answer
        known: dict[str, Any] = {
            "id": case.id,
            "group": case.group,
            "kind": case.kind,
            "language": case.language,
        }
        if outcome.failure:
            yield Record(**known, **cost, case=case, verdict="error", message=str(outcome.failure))
        else:
            seconds = (
                sum(r.seconds for r in replies) if replies else outcome.answers[setting].seconds
            )
            yield Record(
                **known,
                **cost,
                case=case,
                verdict=part.verdict,
                missed=part.verdict == "wrong" and not (answer.is_given or answer.mentions),
                published=part.published,
                matched=part.matched,
                seconds=float(f"{seconds / len(parts):.3g}") or None,
                answer=answer.text(case),
                message=answer.message,
                program=answer.program,
            )
        cost = {}
