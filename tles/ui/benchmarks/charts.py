"""Measured scores as figures. Each bar carries a `Pick`, which says what a click on it means."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass
from math import log10
from typing import Any

import plotly.graph_objects as go

from tles.bench.data import data_title
from tles.bench.runs import Record, Run
from tles.bench.summary import Facet, Judge, Score, by_facet, score, seconds_text
from tles.bench.tables import marked_label
from tles.ui.figure import GRID, Point, Trace, labels, new_figure
from tles.ui.text import figure_text
from tles.ui.theme import BLUE, GREEN, GREY, INK, ORANGE, PINK, SKY, VERMILION, tint

# The paper's three conditions, which keep these colours in measured and in published charts.
CONDITION_COLOURS = {"Model alone": ORANGE, "With TLES": SKY, "With TLES and examples": BLUE}
WRONG = tint(VERMILION, 0.38)
UNANSWERED = tint(GREY, 0.16)
RANKING_LEGEND = {"Wrong": WRONG, "Unanswered": UNANSWERED}

PERCENT_AXIS = {
    "range": [0, 113],
    "tickvals": [0, 25, 50, 75, 100],
    "ticksuffix": "%",
    "gridcolor": GRID,
    "showgrid": True,
    "ticklabeloverflow": "allow",
    "zeroline": False,
    "fixedrange": True,
    "automargin": True,
    "tickfont": {"size": 11, "color": GREY},
}
NAME_AXIS = {
    "type": "category",
    "fixedrange": True,
    "automargin": True,
    "tickfont": {"size": 12, "color": INK},
}
_TRANSLATOR_COLOURS = {"grammar": BLUE, "auto": BLUE, "local": GREEN}
_STEADY = {"selected": {"marker": {"opacity": 1}}, "unselected": {"marker": {"opacity": 1}}}
_CLEAR = "rgba(0,0,0,0)"
_ROW_HEIGHT = 40


@dataclass(frozen=True, slots=True)
class Pick:
    """A run's cases, or those of one kind or language."""

    data: str
    run: str
    facet: Facet | None = None
    value: str = ""

    def records(self, run: Run) -> list[Record]:
        if self.facet is None:
            return list(run.records)
        return by_facet(run.records, self.facet).get(self.value, [])


_Bar = tuple[Pick, str, Score]


def condition_of(run: Run) -> str:
    alone, with_tles, with_examples = CONDITION_COLOURS
    if run.system.kind.family == "model alone":
        return alone
    return with_examples if run.system.name.endswith("+fs") else with_tles


def colour_of(run: Run) -> str:
    if run.system.kind.family == "peer":
        return GREY
    return _TRANSLATOR_COLOURS.get(run.system.name) or CONDITION_COLOURS[condition_of(run)]


def distinct_colours(runs: Sequence[Run]) -> list[str]:
    """Each run's own colour, or a spare one where two would look alike."""
    own = [colour_of(run) for run in runs]
    spare = (colour for colour in (SKY, PINK, GREEN, VERMILION, ORANGE) if colour not in own)
    return [next(spare, GREY) if c in own[:number] else c for number, c in enumerate(own)]


def _hover(name: str, result: Score) -> str:
    errors = f"<br>{result.errors} transport errors, not scored" if result.errors else ""
    return (
        f"<b>{figure_text(name)}</b><br>{result}, n = {result.n:,}<br>{result.right:,} right, "
        f"{result.wrong:,} wrong, {result.refused:,} unanswered{errors}"
    )


def _clickable(bars: Sequence[_Bar]) -> Trace:
    return {
        "customdata": [astuple(pick) for pick, _, _ in bars],
        "hovertext": [_hover(name, result) for _, name, result in bars],
        "hoverinfo": "text",
        **_STEADY,
    }


def _whiskers(scores: Sequence[Score]) -> dict[str, Any]:
    return {
        "array": [100 * (result.interval[1] - result.share) for result in scores],
        "arrayminus": [100 * (result.share - result.interval[0]) for result in scores],
        "color": INK,
        "thickness": 1.2,
        "width": 3,
    }


def ranking(
    runs: Sequence[Run], judge: Judge = "exact", *, errors: bool = True, height: int | None = None
) -> go.Figure:
    """A bar for each run, the best on top. With `errors`, wrong answers are drawn too."""
    scored = sorted(((run, score(run.records, judge)) for run in runs), key=lambda p: -p[1].share)
    bars = [(Pick(run.data, run.id), marked_label(run), result) for run, result in scored]
    scores = [result for _, result in scored]
    rows = list(range(len(bars)))
    row = {"type": "bar", "orientation": "h", "y": rows, "width": 0.36, **_clickable(bars)}
    right = [100 * result.share for result in scores]
    answered = [100 * (s.right + s.wrong) / (s.n or 1) for s in scores]
    traces = [
        row | {"x": [100] * len(bars), "marker": {"color": UNANSWERED}},
        *[row | {"x": answered, "marker": {"color": WRONG}}] * errors,
        row
        | {
            "x": right,
            "marker": {"color": [colour_of(run) for run, _ in scored]},
            "error_x": _whiskers(scores),
        },
    ]
    # Names stand above their bars, so that a phone has room for both.
    note = {"showarrow": False, "yanchor": "bottom", "font": {"size": 13, "color": INK}}
    names, figures = [], []
    for number, (_, name, result) in enumerate(bars):
        size = f'<span style="font-size:11px;fill:{GREY}">n = {result.n:,}</span>'
        place = note | {"y": number - 0.16}
        names.append(place | {"x": 0, "xanchor": "left", "text": figure_text(name, 48)})
        text = f"{size}  <b>{result.share:.0%}</b>"
        figures.append(place | {"x": 100, "xanchor": "right", "text": text})
    return new_figure(
        traces,
        height or _ROW_HEIGHT * len(bars) + 4,
        barmode="overlay",
        barcornerradius=3,
        annotations=names + figures,
        xaxis=PERCENT_AXIS | {"range": [-0.3, 100.6], "visible": False},
        yaxis={"visible": False, "fixedrange": True, "range": [len(bars) - 0.7, -0.7]},
    )


def _grouped(
    groups: Mapping[str, str],
    series: Sequence[tuple[str, Mapping[str, _Bar]]],
    height: int,
    labelled: bool,
    across: bool = False,
) -> go.Figure:
    """`groups` maps keys to axis labels; a series is a colour and its bar for each key."""
    place, extent = ("y", "x") if across else ("x", "y")
    width = 0.8 / max(len(series), 1)
    traces: list[Trace] = []
    for number, (colour, by_group) in enumerate(series):
        bars = list(by_group.values())
        scores = [result for _, _, result in bars]
        offset = width * (number + 0.5) - 0.4
        places = [list(groups).index(key) + offset for key in by_group]
        bar: Trace = {"type": "bar", "orientation": "h" if across else "v", place: places}
        bar |= {"width": 0.88 * width, **_clickable(bars)}
        traces += [
            # A bar of 0% has no area to click on, so a clear one stands behind each.
            bar | {extent: [100] * len(bars), "marker": {"color": _CLEAR}},
            bar
            | {
                extent: [100 * result.share for result in scores],
                "marker": {"color": colour},
                f"error_{extent}": _whiskers(scores) | {"width": 3 if labelled else 0},
            },
        ]
        if labelled:
            tops = (100 * result.interval[1] + 2 for result in scores)
            texts = (f"<b>{result.share:.0%}</b>" for result in scores)
            traces.append(
                labels(list(zip(places, tops, texts, strict=True)), 13, position="top center")
            )
    ends = [-0.5, len(groups) - 0.5]
    names = {"type": "linear", "tickvals": list(range(len(groups))), "showgrid": False}
    names |= {"ticktext": list(groups.values()), "zeroline": False}
    axes = {
        f"{place}axis": NAME_AXIS | names | {"range": ends[::-1] if across else ends},
        f"{extent}axis": PERCENT_AXIS | ({"side": "top", "range": [0, 104]} if across else {}),
    }
    return new_figure(traces, height, barmode="overlay", barcornerradius=2, **axes)


def conditions(runs: Sequence[Run], height: int) -> go.Figure:
    """A group for each model and data set, and in it a bar for each of the paper's conditions."""
    several = len({run.system.model for run in runs}) > 1
    groups: dict[str, str] = {}
    series: dict[str, dict[str, _Bar]] = {name: {} for name in CONDITION_COLOURS}
    for run in runs:
        key, result = f"{run.system.model}\n{run.data}", score(run.records)
        title = figure_text(run.system.model if several else data_title(run.data), 30)
        groups[key] = f"{title}<br>n = {result.n:,}"
        series[condition_of(run)][key] = (Pick(run.data, run.id), marked_label(run), result)
    coloured = [(CONDITION_COLOURS[name], bars) for name, bars in series.items()]
    return _grouped(groups, coloured, height, labelled=True)


def breakdown(runs: Sequence[Run], facet: Facet, judge: Judge = "exact") -> go.Figure:
    """A group for each kind or language, and in it a bar for each run."""
    sizes: dict[str, set[int]] = {}
    series = []
    for run, colour in zip(runs, distinct_colours(runs), strict=True):
        bars = {}
        for value, records in by_facet(run.records, facet).items():
            result = score(records, judge)
            sizes.setdefault(value, set()).add(result.n)
            name = f"{marked_label(run)}: {value}"
            bars[value] = (Pick(run.data, run.id, facet, value), name, result)
        series.append((colour, bars))
    groups = {
        value: f"{figure_text(value.replace('_', ' '), 24)} · n = "
        + "–".join(map(str, sorted({min(counts), max(counts)})))
        + " "
        for value, counts in sorted(sizes.items(), key=lambda item: -max(item[1]))
    }
    height = 30 + len(groups) * max(26, 10 * len(runs) + 8)
    return _grouped(groups, series, height, labelled=False, across=True)


def _label_positions(points: Sequence[Point], reach: float) -> list[str]:
    """To the right of each point, and away from the nearest neighbour if that is close."""
    positions = []
    for number, (x, y) in enumerate(points):
        close = [
            (abs(y - other_y), (y, number) > (other_y, other))
            for other, (other_x, other_y) in enumerate(points)
            if other != number and abs(x - other_x) < reach and abs(y - other_y) < 4
        ]
        height = ("top" if min(close)[1] else "bottom") if close else "middle"
        positions.append(f"{height} right")
    return positions


def against_latency(runs: Sequence[Run], judge: Judge = "exact") -> go.Figure:
    """Runs from batch files have no times, and are left out."""
    timed = [(run, score(run.records, judge)) for run in runs]
    timed = [(run, result) for run, result in timed if result.median_seconds]
    scores = [result for _, result in timed]
    powers = [log10(result.median_seconds or 1) for result in scores]
    shares = [100 * result.share for result in scores]
    ticks = range(int(min(powers, default=0) // 1), int(max(powers, default=0) // 1) + 2)
    # About the width of a label.
    reach = len(ticks) / 6
    # Where there is one model, the axis names it and its points need not.
    models = {run.system.model for run, _ in timed if run.system.kind.is_condition}
    model = models.pop() if len(models) == 1 else ""
    prefix, title = f"{model} · ", "Median time for one case"
    points = {
        "type": "scatter",
        "mode": "markers+text",
        "x": powers,
        "y": shares,
        "error_y": _whiskers(scores) | {"color": GREY, "width": 0},
        "marker": {"size": 13, "color": [colour_of(run) for run, _ in timed]},
        "text": [
            f" {figure_text(marked_label(run).removeprefix(prefix), 40)} " for run, _ in timed
        ],
        "textposition": _label_positions(list(zip(powers, shares, strict=True)), reach),
        "textfont": {"size": 12, "color": INK},
        "cliponaxis": False,
        **_clickable([(Pick(r.data, r.id), marked_label(r), result) for r, result in timed]),
    }
    time_axis = PERCENT_AXIS | {
        "range": [ticks[0] - 0.1, ticks[-1] + reach],
        "tickvals": list(ticks),
        "ticktext": [seconds_text(10.0**tick) for tick in ticks],
        "ticksuffix": "",
        "title": {
            "text": f"{title}<br>The model is {figure_text(model)}" if model else title,
            "standoff": 12,
            "font": {"size": 12, "color": GREY},
        },
    }
    return new_figure([points], 460, xaxis=time_axis, yaxis=PERCENT_AXIS | {"range": [-7, 107]})
