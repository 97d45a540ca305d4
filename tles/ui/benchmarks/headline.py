"""The three charts that open the page and the report, each under a sentence made from its data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from statistics import mean

import plotly.graph_objects as go

from tles.bench.published import PUBLISHED, Published
from tles.bench.runs import Run
from tles.bench.summary import score
from tles.bench.tables import DEVELOPED_ON
from tles.ui.benchmarks import charts
from tles.ui.benchmarks.markup import footnote_html, legend_html
from tles.ui.benchmarks.reported import reported_colours, reported_figure
from tles.ui.text import badge_html

_HEIGHT = 266


@dataclass(frozen=True, slots=True)
class Panel:
    title: str
    claim: str
    figure: go.Figure
    legend: Mapping[str, str]
    footnote: str
    is_reported: bool = False

    @property
    def heading_html(self) -> str:
        origin = "reported" if self.is_reported else "measured"
        claim = f'<p class="tles-claim">{escape(self.claim)}</p>' if self.claim else ""
        return (
            f'<div class="tles-section tles-origin"><h2>{escape(self.title)}</h2>'
            f"{badge_html(origin, 'neutral' if self.is_reported else 'good')}</div>{claim}"
        )

    @property
    def footer_html(self) -> str:
        return legend_html(self.legend, self.is_reported) + footnote_html(self.footnote)


def reported_panel(published: Published, title: str = "", claim: str = "") -> Panel:
    figure, legend = reported_figure(published, _HEIGHT - 22), reported_colours(published)
    footnote = f"{published.title}. {published.source}" if title else published.source
    return Panel(title or published.title, claim, figure, legend, footnote, is_reported=True)


def headline(by_data: Mapping[str, Sequence[Run]]) -> list[Panel]:
    """From the runs that ship with TLES, so that a user's experiments do not move it."""
    stored = [run for runs in by_data.values() for run in runs if not run.number]
    on_corpus = [run for run in stored if run.data == "corpus"]
    by_model = [run for run in stored if run.system.kind.is_condition]
    paper = PUBLISHED[0]
    model, figures = next(iter(paper.figures.items()))
    alone, with_tles = figures.values()
    panels = (
        _against_peers([run for run in on_corpus if not run.system.kind.is_condition]),
        _with_and_without(
            [run for run in by_model if run.system.model == by_model[0].system.model]
        ),
        reported_panel(
            paper,
            "In the paper",
            f"TLES took {model} from {alone}% to {with_tles}%, say its authors.",
        ),
    )
    return [panel for panel in panels if panel]


def _share(run: Run, language: str = "") -> float:
    return score(record for record in run.records if language in ("", record.language)).share


def _against_peers(runs: Sequence[Run]) -> Panel | None:
    grammar = next((run for run in runs if run.system.name == "grammar"), None)
    peers = [run for run in runs if run.system.kind.family == "peer"]
    if not (grammar and peers):
        return None
    return Panel(
        "Against other libraries",
        f"TLES gets {_share(grammar):.0%}{DEVELOPED_ON * grammar.developed_on} of date phrases "
        f"right; the best of {len(peers)} others, {max(map(_share, peers)):.0%}.",
        charts.ranking(runs, errors=False, height=_HEIGHT),
        {},
        "Our own corpus's test split, model-labelled under TLES's conventions, in seven languages. "
        f"On English alone: {_share(grammar, 'en'):.0%} and "
        f"{max(_share(peer, 'en') for peer in peers):.0%}.",
    )


def _with_and_without(runs: Sequence[Run]) -> Panel | None:
    shares = {charts.condition_of(run): _share(run) for run in runs if run.data == "corpus"}
    alone, _, with_examples = (shares.get(name) for name in charts.CONDITION_COLOURS)
    if alone is None or with_examples is None:
        return None
    cut_off = mean(record.truncated for run in runs for record in run.records)
    return Panel(
        "One tiny model, three ways",
        f"Date phrases: {alone:.0%} right alone, {with_examples:.0%} with TLES and examples.",
        charts.conditions(runs, _HEIGHT - 22),
        charts.CONDITION_COLOURS,
        f"The paper's experiment on {runs[0].system.model}. Replies cut off at the token limit, "
        f"{cut_off:.0%} of all, count as unanswered.",
    )
