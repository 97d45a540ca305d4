"""Scores of a run, and the comparison of two."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Any, Literal

from tles.bench.data import DATA_SETS
from tles.bench.runs import Record, Run, slug
from tles.bench.stats import effective_size, paired_p_value, wilson
from tles.bench.systems import SYSTEMS
from tles.bench.task import digest

Facet = Literal["kind", "language"]
# Exact against the corrected or the published labels, or by core-date-arithmetic's matchers.
Judge = Literal["exact", "published", "matchers"]


@dataclass(frozen=True, slots=True)
class Score:
    right: int
    wrong: int
    refused: int
    # Those of the wrong that are no date at all.
    missed: int
    errors: int
    effective_size: float
    median_seconds: float | None

    @property
    def n(self) -> int:
        return self.right + self.wrong + self.refused

    @property
    def share(self) -> float:
        return self.right / self.n if self.n else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.share, self.effective_size)

    @property
    def rank(self) -> tuple[bool, float]:
        """For sorting, the best first. The cases that got no reply may well be the hard ones, so a
        run that has any comes after all that are whole."""
        return bool(self.errors), -self.right / (self.n + self.errors or 1)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.share:.1%} ({100 * low:.1f}–{100 * high:.1f})" if self.n else "–"


def score(records: Iterable[Record], judge: Judge = "exact") -> Score:
    records = list(records)
    verdicts = Counter(_verdict(record, judge) for record in records)
    scored = [record for record in records if record.verdict != "error"]
    seconds = [record.seconds for record in scored if record.seconds]
    return Score(
        verdicts["right"],
        verdicts["wrong"],
        verdicts["refused"],
        sum(record.missed for record in records),
        verdicts["error"],
        effective_size(Counter(map(_group, scored)).values()),
        median(seconds) if seconds else None,
    )


def judged(records: Iterable[Record], judge: Judge) -> list[Record]:
    """The records, each with that judge's verdict as its own."""
    if judge == "exact":
        return list(records)
    return [record.model_copy(update={"verdict": _verdict(record, judge)}) for record in records]


def _verdict(record: Record, judge: Judge) -> str:
    if judge == "published":
        return record.published or record.verdict
    if judge == "matchers" and record.verdict in ("right", "wrong"):
        return "right" if record.matched else "wrong"
    return record.verdict


def _group(record: Record) -> tuple[str, str]:
    return ("group", record.group) if record.group else ("case", record.id)


def by_facet(records: Iterable[Record], facet: Facet) -> dict[str, list[Record]]:
    parts = defaultdict(list)
    for record in records:
        parts[getattr(record, facet) or "unsorted"].append(record)
    return dict(sorted(parts.items()))


def pooled(runs: Sequence[Run]) -> Run:
    """One system's runs on a collection, as one run whose kinds are the data sets."""
    records = tuple(
        record.model_copy(update={"id": f"{run.data}/{record.id}", "kind": run.data})
        for run in runs
        for record in run.records
    )
    first = runs[0]
    changes = {
        "id": slug(first.collection, first.system.model, first.system.name, first.number),
        "data": first.collection,
        "data_hash": digest([run.data_hash for run in runs]),
        "setting": {},
        "developed_on": any(run.developed_on for run in runs),
    }
    return first.model_copy(update={**changes, "records": records})


def by_data(runs: Iterable[Run]) -> dict[str, list[Run]]:
    """The runs on each data set or collection, in the order of `DATA_SETS` and `SYSTEMS`."""
    together: defaultdict[object, list[Run]] = defaultdict(list)
    for position, run in enumerate(runs):
        pool = (run.collection, run.system.label, run.number)
        together[pool if run.collection else position].append(run)
    merged = [pooled(same) if same[0].collection else same[0] for same in together.values()]
    merged.sort(key=lambda run: (_place(run.data, DATA_SETS), _place(run.system.name, SYSTEMS)))
    groups = defaultdict(list)
    for run in merged:
        groups[run.data].append(run)
    return dict(groups)


def _place(name: str, names: Iterable[str]) -> tuple[int, str]:
    return [*names, name].index(name), name


def best_of_each_family(runs: Iterable[Run]) -> list[Run]:
    """The best first."""
    best: dict[str, Run] = {}
    for run in sorted(runs, key=lambda run: score(run.records).rank):
        best.setdefault(run.system.kind.family, run)
    return list(best.values())


def on_shared_cases(runs: Sequence[Run]) -> list[Run]:
    """Each run, cut down to the cases that all of them have."""
    shared = set.intersection(*({record.id for record in run.records} for run in runs))
    return [run.only(shared) for run in runs]


@dataclass(frozen=True, slots=True)
class Comparison:
    """Over the cases that both runs scored."""

    pairs: list[tuple[Record, Record]]

    @property
    def only_first(self) -> list[tuple[Record, Record]]:
        return [(a, b) for a, b in self.pairs if a.verdict == "right" != b.verdict]

    @property
    def only_second(self) -> list[tuple[Record, Record]]:
        return [(a, b) for a, b in self.pairs if a.verdict != "right" == b.verdict]

    @property
    def both(self) -> int:
        return sum(a.verdict == b.verdict == "right" for a, b in self.pairs)

    @property
    def neither(self) -> int:
        return sum("right" not in (a.verdict, b.verdict) for a, b in self.pairs)

    @property
    def p_value(self) -> float:
        gains: Counter[tuple[str, str]] = Counter()
        for first, second in self.pairs:
            gains[_group(first)] += (second.verdict == "right") - (first.verdict == "right")
        return paired_p_value(gains.values())

    def __str__(self) -> str:
        gain = 100 * (len(self.only_second) - len(self.only_first)) / len(self.pairs)
        p_value = self.p_value
        chance = "p < 0.001" if p_value < 0.001 else f"p = {p_value:.3f}"
        meaning = "unlikely to be chance" if p_value < 0.05 else "which may be chance"
        return (
            f"The second run scores {abs(gain):.1f} points {'lower' if gain < 0 else 'higher'} "
            f"on {len(self.pairs):,} shared cases, {meaning} (paired test, {chance})."
        )


def compare(first: Run, second: Run) -> Comparison:
    """Raises `ValueError` if they scored no case in common."""
    others = {record.id: record for record in second.records if record.verdict != "error"}
    pairs = [
        (record, others[record.id])
        for record in first.records
        if record.verdict != "error" and record.id in others
    ]
    # An id that now stands for another text or label is not the same case.
    pairs = [
        (a, b)
        for a, b in pairs
        if (a.case == b.case if a.case and b.case else first.data == second.data)
    ]
    if not pairs:
        raise ValueError(f"{first.id} and {second.id} have no scored case in common")
    return Comparison(pairs)


def summary_row(run: Run) -> dict[str, Any]:
    result = score(run.records)
    low, high = result.interval
    has_published = any(record.published for record in run.records)
    return {
        "run": run.id,
        "system": run.system.label,
        "data": run.data,
        "collection": run.collection,
        "split": run.split,
        "n": result.n,
        "effective_n": round(result.effective_size, 1),
        "right": result.right,
        "wrong": result.wrong,
        "missed": result.missed,
        "refused": result.refused,
        "transport_errors": result.errors,
        "accuracy": round(result.share, 4),
        "low": round(low, 4),
        "high": round(high, 4),
        "right_by_published_labels": score(run.records, "published").right
        if has_published
        else None,
        "right_by_matchers": score(run.records, "matchers").right if has_published else None,
        "median_seconds": result.median_seconds,
        "calls": sum(record.calls for record in run.records),
        "cut_off": sum(record.truncated for record in run.records),
        "prompt_tokens": sum(record.prompt_tokens for record in run.records),
        "completion_tokens": sum(record.completion_tokens for record in run.records),
        "capped": run.is_capped,
        "developed_on": run.developed_on,
        "settings": run.system.model_dump(exclude_defaults=True) | run.setting,
        "data_hash": run.data_hash,
        "finished": run.finished.isoformat(),
        "versions": run.versions,
    }


def summary_rows(runs: Sequence[Run]) -> list[dict[str, Any]]:
    """A row for each run, then one for each system's pooled runs on a collection."""
    pools = [run for same in by_data(runs).values() for run in same if run.collection]
    return [summary_row(run) | {"pooled": False} for run in runs] + [
        summary_row(run) | {"pooled": True} for run in pools
    ]


def case_rows(runs: Iterable[Run]) -> list[dict[str, Any]]:
    return [_case_row(run, record) for run in runs for record in run.records]


def _case_row(run: Run, record: Record) -> dict[str, Any]:
    case = record.case
    return {
        "run": run.id,
        **record.model_dump(include={"id", "verdict", "kind", "language"}),
        "text": case and case.text,
        "reference": case and case.reference,
        "expected": case and case.expected,
        **record.model_dump(exclude={"id", "verdict", "kind", "language", "case"}),
    }


def seconds_text(seconds: float | None) -> str:
    if seconds is None:
        return "–"
    for unit, size in (("µs", 1e-6), ("ms", 1e-3)):
        if seconds < 999.5 * size:
            return f"{float(f'{seconds / size:.2g}'):g} {unit}"
    return f"{float(f'{seconds:.2g}'):g} s"
