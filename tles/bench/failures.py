"""Hand a run's failures to annotators."""

from collections.abc import Iterable

from tles.bench.runs import Record, Run
from tles.corpus.items import Item
from tles.corpus.labels import Flag, Phrase
from tles.corpus.store import Store

_MAX_DETAIL = 2000


def failures(records: Iterable[Record]) -> list[Record]:
    """The wrong answers, then the refusals."""
    failed = (record for record in records if record.verdict in ("wrong", "refused"))
    return sorted(failed, key=lambda record: record.verdict != "wrong")


def send_to_queue(run: Run, records: Iterable[Record]) -> int:
    """Count those sent. They go to the test split, so none becomes an example for a model."""
    items = []
    for record in records:
        if case := record.case:
            stated = case.model_dump(include={"text", "locale", "reference", "options"})
            phrase = Phrase(**stated, kind=case.kind or "unsorted", split="test")
            detail = f"expected {case.expected}, got {record.answer or 'no answer'}"
            flag = Flag(
                queue="benchmark_failed",
                source=run.id[-100:],
                detail=detail[:_MAX_DETAIL],
                program=record.program,
            )
            items.append(Item(phrase, flags=(flag,)))
    if not items:
        return 0
    with Store() as store:
        store.add(items)
    return len(items)
