"""One HTML file with every chart and table. It has no script, and loads nothing."""

from collections.abc import Iterator, Sequence
from html import escape

from tles.bench import tables
from tles.bench.published import PUBLISHED
from tles.bench.runs import Run
from tles.bench.summary import by_data
from tles.bench.topics import METHOD, claim, standings
from tles.ui.benchmarks import bars
from tles.ui.benchmarks.markup import (
    LEAD,
    claim_html,
    footnote_html,
    published_panel_html,
    scores_html,
    style,
)
from tles.ui.theme import asset

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_STYLE = """
:root { color-scheme: light dark; }
body {
  font: 15px/1.5 "Source Sans", system-ui, sans-serif; max-width: 1300px; margin: 0 auto;
  padding: 1.5rem 1rem;
  color: light-dark(#1c2130, #e7e9ee); background: light-dark(#fbfaf7, #12151c);
}
main, section { display: grid; gap: 0.6rem; grid-template-columns: minmax(0, 1fr); }
section { align-content: start; break-inside: avoid; }
summary { color: var(--tles-muted); cursor: pointer; }
button.tles-bar { cursor: default; }
"""


def html_report(runs: Sequence[Run]) -> str:
    cards = ["".join(_data_set(same)) for same in by_data(runs).values()]
    if rows := standings(runs):
        overview = bars.overview_html(rows) + bars.legend_html() + footnote_html(METHOD)
        cards.insert(0, claim_html(claim(rows)) + overview)
    cards.append("".join(map(published_panel_html, PUBLISHED)))
    body = "".join(f'<section class="st-key-card-report">{card}</section>' for card in cards)
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        '<meta name="viewport" content="width=device-width"><title>TLES benchmarks</title>'
        f"<style>{asset('style.css')}{style()}{_STYLE}</style><main>"
        f'<div class="tles-title"><h1>TLES benchmarks</h1><p>{LEAD}</p></div>{body}</main></html>'
    )


def _data_set(runs: Sequence[Run]) -> Iterator[str]:
    scores = tables.scores_table(runs)
    yield f'<div class="tles-section"><h2>{escape(scores.title)}</h2></div>'
    yield bars.ranking_html(runs) + bars.legend_html() + scores_html(scores)
    for run in runs:
        parts = (
            tables.details_table(run),
            tables.facet_table(run, "kind"),
            tables.facet_table(run, "language"),
        )
        label = escape(tables.marked_label(run))
        yield f"<details><summary>{label}</summary>{''.join(map(scores_html, parts))}</details>"
