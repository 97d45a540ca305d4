"""One HTML file with every chart and table. It loads nothing from anywhere."""

from collections.abc import Iterator, Sequence
from html import escape

import plotly.graph_objects as go
from plotly.offline import get_plotlyjs

from tles.bench import tables
from tles.bench.published import PUBLISHED
from tles.bench.runs import Run
from tles.bench.summary import by_data
from tles.ui.benchmarks import charts
from tles.ui.benchmarks.headline import Panel, headline, reported_panel
from tles.ui.benchmarks.markup import legend_html, scores_html, style
from tles.ui.theme import asset

LEAD = "Scored exactly. Whiskers are 95% Wilson intervals."

_POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:"
_CONFIG = {"displayModeBar": False, "showSendToCloud": False, "responsive": True}
_STYLE = """
:root { color-scheme: light dark; }
body {
  font: 15px/1.5 "Source Sans", system-ui, sans-serif; max-width: 1300px; margin: 0 auto;
  padding: 1.5rem 1rem;
  color: light-dark(#1c2130, #e7e9ee); background: light-dark(#fbfaf7, #12151c);
}
main, section { display: grid; gap: 0.6rem; grid-template-columns: minmax(0, 1fr); }
section { align-content: start; break-inside: avoid; }
.row { display: flex; flex-wrap: wrap; gap: 0.6rem; }
.row > * { flex: 1 1 20rem; min-width: 0; }
summary { color: var(--tles-muted); cursor: pointer; }
"""


def html_report(runs: Sequence[Run]) -> str:
    grouped = by_data(runs)
    *paper, others = (_panel(reported_panel(published)) for published in PUBLISHED)
    body = "".join(
        [
            f'<div class="tles-title"><h1>TLES benchmarks</h1><p>{LEAD}</p></div>',
            _row(*map(_panel, headline(grouped))),
            *(_card("".join(_data_set(same)), "measured") for same in grouped.values()),
            _row(*paper),
            others,
        ]
    )
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        '<meta name="viewport" content="width=device-width"><title>TLES benchmarks</title>'
        f"<style>{asset('style.css')}{style()}{_STYLE}</style><script>{get_plotlyjs()}</script>"
        f"<main>{body}</main>"
        # Each chart was sized before its neighbours were laid out.
        '<script>dispatchEvent(new Event("resize"))</script></html>'
    )


def _row(*parts: str) -> str:
    return f'<div class="row">{"".join(parts)}</div>'


def _card(content: str, origin: str) -> str:
    return f'<section class="st-key-card-{origin}">{content}</section>'


def _figure(figure: go.Figure) -> str:
    plain = go.Figure(figure).update_layout(template="none", font_family="system-ui, sans-serif")
    return str(plain.to_html(config=_CONFIG, include_plotlyjs=False, full_html=False))


def _panel(panel: Panel) -> str:
    content = (
        f"<div>{panel.heading_html}</div>{_figure(panel.figure)}<div>{panel.footer_html}</div>"
    )
    return _card(content, "reported" if panel.is_reported else "measured")


def _data_set(runs: Sequence[Run]) -> Iterator[str]:
    scores = tables.scores_table(runs)
    yield f'<div class="tles-section"><h2>{escape(scores.title)}</h2></div>'
    ranking = f"<div>{_figure(charts.ranking(runs))}{legend_html(charts.RANKING_LEGEND)}</div>"
    yield _row(ranking, _figure(charts.against_latency(runs))) if len(runs) > 1 else ranking
    yield scores_html(scores)
    for run in runs:
        parts = (
            tables.details_table(run),
            tables.facet_table(run, "kind"),
            tables.facet_table(run, "language"),
        )
        label = escape(tables.marked_label(run))
        yield f"<details><summary>{label}</summary>{''.join(map(scores_html, parts))}</details>"
