"""Scores as HTML bars, for the page and the report. A colour only ever stands for a verdict."""

import json
from collections.abc import Iterable, Sequence
from html import escape
from math import log10
from typing import NamedTuple

from tles.bench.published import Published
from tles.bench.runs import Record, Run
from tles.bench.summary import Facet, Judge, Score, by_facet, score, seconds_text
from tles.bench.tables import DEVELOPED_ON, caveats
from tles.bench.topics import TOPICS, Standing
from tles.ui.text import badge_html

_PARTS = {
    "right": "Right",
    "wrong": "Wrong date",
    "missed": "Wrong: date missed",
    "refused": "Refused",
}
# The axis of times runs from a microsecond to a hundred seconds.
_POWERS = range(-6, 3)


class Pick(NamedTuple):
    """A run's cases, or those of one kind or language."""

    data: str
    run: str
    facet: Facet | None = None
    value: str = ""

    def records(self, run: Run) -> list[Record]:
        if self.facet is None:
            return list(run.records)
        return by_facet(run.records, self.facet).get(self.value, [])


def legend_html() -> str:
    keys = "".join(f'<span><i class="tles-is-{k}"></i>{name}</span>' for k, name in _PARTS.items())
    interval = '<span><i class="tles-interval"></i>95% interval of the share right</span>'
    return f'<div class="tles-legend">{keys}{interval}</div>'


def _width(share: float) -> str:
    return f"{100 * share:.2f}%"


def _bar(result: Score, pick: Pick, name: str, lead: str = "") -> str:
    """A button. Its whole width is every case, so those that got no reply leave a gap."""
    total = result.n + result.errors or 1
    counts = (result.right, result.wrong - result.missed, result.missed, result.refused)
    parts = "".join(
        f'<i class="tles-is-{part}" style="width:{_width(count / total)}"></i>'
        for part, count in zip(_PARTS, counts, strict=True)
    )
    low, high = (bound * result.n / total for bound in result.interval)
    interval = (
        f'<i class="tles-interval" style="left:{_width(low)};width:{_width(high - low)}"></i>'
    )
    spoken = escape(
        f"{name}: {result.right:,} right, {result.wrong:,} wrong (of them {result.missed:,} "
        f"missed) and {result.refused:,} refused, of {total:,}. Right: {result}."
    )
    refused = f"<span>{result.refused / total:.0%} refused</span>" * bool(result.refused)
    return (
        f'<button type="button" class="tles-bar" data-pick="{escape(json.dumps(pick))}" '
        f'aria-label="{spoken}" title="{spoken}">{lead}<span class="tles-shares">'
        f'<span><b>{result.right / total:.0%}</b> right</span><span class="tles-says-wrong">'
        f"<b>{result.wrong / total:.0%}</b> wrong</span>{refused}</span>"
        f'<span class="tles-track">{parts}{interval}</span></button>'
    )


def _name(run: Run, with_line: bool = True) -> str:
    kind, mark = run.system.kind, f" {DEVELOPED_ON}" * run.developed_on
    model = f" <span>{escape(run.system.model)}</span>" * bool(run.system.model)
    badges = "".join(badge_html(caveat) for caveat in caveats(run))
    line = f"<small>{escape(kind.line)}</small>" * with_line
    return f'<div class="tles-system"><b>{escape(kind.title)}{mark}</b>{model} {badges}{line}</div>'


def _grid(rows: Iterable[str], columns: int = 1) -> str:
    body = "".join(f'<div class="tles-row">{row}</div>' for row in rows)
    return f'<div class="tles-rows" style="--columns:{columns}">{body}</div>'


def overview_html(rows: Sequence[Standing]) -> str:
    """A line for each system, and a column for each topic."""
    sizes = {topic: len(run.records) for row in rows for topic, run in row.runs.items()}
    topics = [topic for topic in TOPICS if topic in sizes]
    head = "<div></div>" + "".join(
        f'<div class="tles-topic"><b>{topic}</b> <span>{sizes[topic]:,} cases</span>'
        f"<small>{TOPICS[topic]}</small></div>"
        for topic in topics
    )

    def cell(row: Standing, topic: str) -> str:
        lead = f'<span class="tles-on-phone">{topic}</span>'
        if run := row.runs.get(topic):
            return _bar(
                score(run.records), Pick(topic, run.id), f"{row.system.label}, {topic}", lead
            )
        return f"<small>{lead}not run</small>"

    lines = (
        _name(next(iter(row.runs.values()))) + "".join(cell(row, topic) for topic in topics)
        for row in rows
    )
    return f'<div class="tles-overview">{_grid([head, *lines], len(topics))}</div>'


def ranking_html(runs: Sequence[Run], judge: Judge = "exact", ranked: bool = True) -> str:
    scored = [(run, score(run.records, judge)) for run in runs]
    return _grid(
        _name(run) + _bar(result, Pick(run.data, run.id), run.system.label)
        for run, result in (sorted(scored, key=lambda pair: pair[1].rank) if ranked else scored)
    )


def breakdown_html(runs: Sequence[Run], facet: Facet, judge: Judge = "exact") -> str:
    """A line for each kind or language, and a column for each run."""
    parts = [by_facet(run.records, facet) for run in runs]
    sizes = {value: len(records) for part in reversed(parts) for value, records in part.items()}

    def cell(run: Run, records: list[Record] | None, value: str) -> str:
        lead = f'<span class="tles-on-phone">{escape(run.system.label)}</span>'
        if not records:
            return f"<small>{lead}not run</small>"
        pick = Pick(run.data, run.id, facet, value)
        return _bar(score(records, judge), pick, f"{run.system.label}, {value}", lead)

    head = "<div></div>" + "".join(_name(run, with_line=False) for run in runs)
    lines = (
        f'<div class="tles-system"><b>{escape(value.replace("_", " "))}</b>'
        f"<small>{sizes[value]:,} cases</small></div>"
        + "".join(cell(run, part.get(value), value) for run, part in zip(runs, parts, strict=True))
        for value in sorted(sizes, key=lambda value: -sizes[value])
    )
    return f'<div class="tles-breakdown">{_grid([head, *lines], len(runs))}</div>'


def speed_html(runs: Sequence[Run]) -> str:
    """Runs from batch files have no times, and are left out."""
    timed = ((score(run.records).median_seconds, run) for run in runs)

    def line(seconds: float, run: Run) -> str:
        along = (log10(seconds) - _POWERS[0]) / (_POWERS[-1] - _POWERS[0])
        return (
            f'{_name(run, with_line=False)}<div class="tles-times"><span style="left:'
            f'{_width(min(max(along, 0), 1))}">{seconds_text(seconds)}</span></div>'
        )

    ordered = sorted(
        ((seconds, run) for seconds, run in timed if seconds), key=lambda pair: pair[0]
    )
    return _grid(line(*pair) for pair in ordered)


def published_html(published: Published) -> str:
    """Hatched and with no interval, so that none passes for ours."""
    series = list(dict.fromkeys(name for row in published.figures.values() for name in row))

    def cell(name: str, percent: float | None) -> str:
        lead = f'<span class="tles-on-phone">{escape(name)}</span>'
        if percent is None:
            return f"<small>{lead}not reported</small>"
        return (
            f'<div class="tles-bar">{lead}<span class="tles-shares"><span><b>{percent:.0f}%</b> '
            f'right</span></span><span class="tles-track"><i class="tles-is-reported" '
            f'style="width:{percent}%"></i></span></div>'
        )

    head = "<div></div>" + "".join(f'<div class="tles-system"><b>{n}</b></div>' for n in series)
    lines = (
        f'<div class="tles-system"><b>{escape(group.replace("_", " "))}</b></div>'
        + "".join(cell(name, row.get(name)) for name in series)
        for group, row in published.figures.items()
    )
    return f'<div class="tles-breakdown">{_grid([head, *lines], len(series))}</div>'
