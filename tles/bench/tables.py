"""Runs as tables of text, for a terminal, a report or the docs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from tles.bench.data import data_title, pass_mark
from tles.bench.runs import Record, Run
from tles.bench.summary import (
    Comparison,
    Facet,
    Score,
    by_data,
    by_facet,
    score,
    seconds_text,
    summary_row,
)
from tles.bench.task import PassMark
from tles.bench.topics import TOPICS, Standing, claim, standings

DEVELOPED_ON = "†"
DEVELOPED_ON_NOTE = f"{DEVELOPED_ON} Developed on these cases, so expect less on new text."

PARTS = {
    "development": "the development part",
    "held-out": "the held-out third",
    "all": "all cases",
}

_SCORE_COLUMNS = ("n", "right", "wrong", "refused", "% right (95% interval)")


@dataclass(frozen=True, slots=True)
class TextTable:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    notes: Sequence[str] = ()

    def markdown(self) -> str:
        lines = [self.header, ["---"] * len(self.header), *self.rows]
        grid = "\n".join(f"| {' | '.join(c.replace('|', '∣') for c in line)} |" for line in lines)
        return "\n\n".join([f"### {self.title}", grid, *self.notes])


def marked_label(run: Run) -> str:
    label = f"{run.system.label} {DEVELOPED_ON}" if run.developed_on else run.system.label
    return f"{label} ({'; '.join(marks)})" if (marks := caveats(run)) else label


def caveats(run: Run) -> list[str]:
    """What a reader must know before comparing its score."""
    errors = sum(record.verdict == "error" for record in run.records)
    marks = {
        f"your run {run.number}": bool(run.number),
        f"incomplete: {errors:,} of {len(run.records):,} got no reply": bool(errors),
        f"capped at {run.system.max_tokens} tokens": run.is_capped,
    }
    return [mark for mark, holds in marks.items() if holds]


def _score_cells(result: Score) -> list[str]:
    counts = (result.n, result.right, result.wrong, result.refused)
    return [*(f"{count:,}" for count in counts), str(result)]


def scores_table(runs: Sequence[Run]) -> TextTable:
    """Runs on one data set, the best first."""
    runs = sorted(runs, key=lambda run: score(run.records).rank)
    data = runs[0].data
    scores = [score(run.records) for run in runs]
    header = ["system", *_SCORE_COLUMNS, "median time"]
    rows = [
        [marked_label(run), *_score_cells(result), seconds_text(result.median_seconds)]
        for run, result in zip(runs, scores, strict=True)
    ]

    def add(name: str, cells: Sequence[object]) -> None:
        header.append(name)
        for row, cell in zip(rows, cells, strict=True):
            row.append(str(cell))

    if any(record.published for run in runs for record in run.records):
        add("by published labels", [score(run.records, "published") for run in runs])
    if mark := pass_mark(data):
        add("by the task's matchers", [_pass_or_fail(run, mark) for run in runs])
    if any(cut_off := [sum(record.truncated for record in run.records) for run in runs]):
        add("cut off", cut_off)
    if any(errors := [result.errors for result in scores]):
        add("transport errors", errors)
    return TextTable(data_title(data), header, rows, list(notes(runs)))


def _pass_or_fail(run: Run, mark: PassMark) -> str:
    result = score(run.records, "matchers")
    complete = not result.errors and len(run.records) == mark.cases
    outcome = ("pass" if result.share >= mark.share else "fail") if complete else "incomplete"
    return f"{result.right} of {result.n}: {outcome}"


def facet_table(run: Run, facet: Facet) -> TextTable:
    rows = [
        [name, *_score_cells(score(records))]
        for name, records in by_facet(run.records, facet).items()
    ]
    return TextTable(f"By {facet}", [facet, *_SCORE_COLUMNS], rows)


def shares_table(runs: Sequence[Run]) -> TextTable:
    """One system on many data sets: right, wrong and refused together."""

    def row(name: str, records: Sequence[Record], setting: Mapping[str, object]) -> list[str]:
        result = score(records)
        counts = (result.right, result.wrong, result.missed, result.refused)
        shares = (f"{count / (result.n or 1):.1%}" for count in counts)
        return [name, f"{result.n:,}", *shares, " ".join(map(str, setting.values()))]

    rows = [row(data_title(run.data), run.records, run.setting) for run in runs]
    if len(runs) > 1:
        rows.append(row("together", [record for run in runs for record in run.records], {}))
    header = ["data", "n", "right", "wrong", "missed (part of wrong)", "refused", "best setting"]
    return TextTable(f"{runs[0].system.label}, on {PARTS[runs[0].split]}", header, rows)


def _sets_table(runs: Sequence[Run]) -> TextTable:
    parts = [by_facet(run.records, "kind") for run in runs]
    sizes = {name: len(records) for part in parts for name, records in part.items()}
    rows = [
        [name, f"{size:,}", *(_three_shares(part.get(name, ())) for part in parts)]
        for name, size in sorted(sizes.items())
    ]
    title = f"{runs[0].data}, by set: % right / wrong / refused"
    return TextTable(title, ["set", "n", *map(marked_label, runs)], rows, list(notes(runs)))


def _three_shares(records: Sequence[Record]) -> str:
    result = score(records)
    counts = (result.right, result.wrong, result.refused)
    return " / ".join(f"{100 * count / result.n:.0f}" for count in counts) if result.n else "–"


def overview_table(rows: Sequence[Standing]) -> TextTable:
    sizes = {topic: len(run.records) for row in rows for topic, run in row.runs.items()}
    topics = [topic for topic in TOPICS if topic in sizes]
    cells = [
        [
            row.system.label,
            *(_three_shares(row.runs[t].records if t in row.runs else ()) for t in topics),
        ]
        for row in rows
    ]
    header = ["system", *(f"{topic} (n = {sizes[topic]:,})" for topic in topics)]
    title = "Text that people wrote, held-out third: % right / wrong / refused"
    return TextTable(title, header, cells, list(filter(None, [claim(rows)])))


def notes(runs: Sequence[Run]) -> Iterator[str]:
    if any(run.developed_on for run in runs):
        yield DEVELOPED_ON_NOTE
    if any(run.system.kind.is_condition for run in runs):
        yield "CoT is chain of thought, and FS is few-shot examples."
    if any(run.is_capped for run in runs):
        yield "A capped run had replies cut off by a low limit, so it understates the model."
    if any(run.format == 1 and "refused" in {r.verdict for r in run.records} for run in runs):
        yield "Runs of format 1 count a missed date as refused, not as wrong."
    if mark := pass_mark(runs[0].data):
        yield f"The pass mark is {mark.share:.0%} by the matchers, which pass some errors."
    yield from dict.fromkeys(run.note for run in runs if run.note)


def all_tables(runs: Sequence[Run]) -> Iterator[TextTable]:
    if rows := standings(runs):
        yield overview_table(rows)
    for same_data in by_data(runs).values():
        yield _sets_table(same_data) if same_data[0].collection else scores_table(same_data)


def details_table(run: Run) -> TextTable:
    summary = summary_row(run)

    def listed(values: Mapping[str, object]) -> str:
        return ", ".join(f"{name} {value}" for name, value in values.items())

    rows = [
        ("settings", listed(summary["settings"])),
        ("data", f"{run.data}, {PARTS[run.split]}, SHA-256 {run.data_hash[:16]}"),
        ("independent cases", f"{summary['effective_n']:g} of {summary['n']}"),
        ("finished", f"{run.finished:%Y-%m-%d %H:%M} UTC, on {run.machine}"),
        ("versions", listed(run.versions)),
    ]
    if summary["calls"]:
        tokens = f"{summary['prompt_tokens']:,} in, {summary['completion_tokens']:,} out"
        rows += [("calls", f"{summary['calls']:,}, {run.jobs} at a time"), ("tokens", tokens)]
    return TextTable("", ["run", run.id], rows)


def _text_and_label(record: Record) -> list[str]:
    return [record.case.text, record.case.expected] if record.case else [record.id, ""]


def _said(record: Record) -> str:
    return f"{record.verdict}: {record.answer}" if record.answer else record.verdict


def failure_line(record: Record) -> str:
    """All that it takes to try the case again, on one line."""
    assert record.case
    case = record.case
    options = "".join(f" {name}={value}" for name, value in case.options.items())
    said = record.answer or record.message or "nothing"
    return (
        f"{record.verdict:7} {case.text!r} [{case.reference} {case.locale}{options}] "
        f"expected {case.expected} | got {said}"
    ).replace("\n", " ")


def failures_table(records: Sequence[Record]) -> TextTable:
    rows = [[*_text_and_label(record), _said(record)] for record in records]
    return TextTable("Failures", ["case", "expected", "answer"], rows)


def differences_table(comparison: Comparison) -> TextTable:
    rows = [
        [*_text_and_label(first if first.case else second), _said(first), _said(second)]
        for first, second in (*comparison.only_first, *comparison.only_second)
    ]
    return TextTable("Where one run is right", ["case", "expected", "first", "second"], rows)
