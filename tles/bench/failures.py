"""Hand a run's failures to annotators."""

from collections.abc import Iterable
from dataclasses import dataclass

from tles.bench.runs import Record, Run
from tles.corpus.expected import Label
from tles.corpus.items import Item
from tles.corpus.labels import Flag, Phrase
from tles.corpus.store import Store
from tles.program.wording import counted
from tles.scoring import Case

_MAX_DETAIL = 2000


@dataclass(frozen=True, slots=True)
class Sent:
    queued: int = 0
    # In the queue from before.
    waiting: int = 0
    # A person has answered this very failure, or deleted its phrase.
    settled: int = 0

    def __str__(self) -> str:
        sent = counted(self.queued, "case") if self.queued else "nothing"
        said = [f"Sent {sent} to the annotation queue."]
        if self.waiting:
            said.append(f"Already there: {self.waiting:,}.")
        if self.settled:
            said.append(f"Already reviewed: {self.settled:,}.")
        return " ".join(said)


def failures(records: Iterable[Record]) -> list[Record]:
    """The wrong answers, then the refusals."""
    failed = (record for record in records if record.verdict in ("wrong", "refused"))
    return sorted(failed, key=lambda record: record.verdict != "wrong")


def send_to_queue(run: Run, records: Iterable[Record]) -> Sent:
    """They go to the test split, so none becomes an example for a model."""
    items = [_item(run, record, record.case) for record in records if record.case]
    if not items:
        return Sent()
    phrases = {item.phrase.model_dump_json(): item.phrase for item in items}.values()
    with Store() as store:
        before = sum(_is_queued(store.known(phrase)) for phrase in phrases)
        store.add(items)
        after = sum(_is_queued(store.known(phrase)) for phrase in phrases)
    return Sent(after - before, before, len(phrases) - after)


def _is_queued(item: Item | None) -> bool:
    return item is not None and ("benchmark_failed", "") in item.listings()


def _item(run: Run, record: Record, case: Case) -> Item:
    stated = case.model_dump(include={"text", "locale", "reference", "options", "anchor"})
    flag = Flag(
        queue="benchmark_failed",
        source=run.id[-100:],
        detail=f"expected {case.expected}, got {record.answer or 'no answer'}"[:_MAX_DETAIL],
        program=record.program,
        expected=Label.of_case(case),
    )
    return Item(Phrase(**stated, kind=case.kind or "unsorted", split="test"), flags=(flag,))
