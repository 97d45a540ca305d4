"""Published figures. They are hatched and have no whiskers, so that none passes for ours."""

import plotly.graph_objects as go

from tles.bench.published import Published
from tles.ui.benchmarks.charts import CONDITION_COLOURS, NAME_AXIS, PERCENT_AXIS
from tles.ui.figure import new_figure
from tles.ui.theme import GREEN, INK, PINK, YELLOW, tint


def reported_colours(published: Published) -> dict[str, str]:
    names = list(dict.fromkeys(name for row in published.figures.values() for name in row))
    if set(names) <= set(CONDITION_COLOURS):
        return CONDITION_COLOURS
    return dict(zip(names, (PINK, GREEN, YELLOW), strict=True))


def reported_figure(published: Published, height: int) -> go.Figure:
    groups = [name.replace(" (", "<br>(").replace("_", " ") for name in published.figures]
    traces = []
    for name, colour in reported_colours(published).items():
        values = [row.get(name) for row in published.figures.values()]
        hatching = {"shape": "/", "fgcolor": colour, "bgcolor": tint(colour, 0.08), "size": 6}
        traces.append(
            {
                "type": "bar",
                "x": groups,
                "y": values,
                "marker": {"pattern": hatching, "line": {"color": colour, "width": 1.2}},
                "text": [None if value is None else f"{value:.0f}" for value in values],
                "textposition": "outside",
                "textfont": {"size": 13, "color": INK},
                "cliponaxis": False,
                "hovertext": [f"{name}: {value}%, as reported" for value in values],
                "hoverinfo": "text",
            }
        )
    return new_figure(
        traces, height, bargap=0.2, bargroupgap=0.12, xaxis=NAME_AXIS, yaxis=PERCENT_AXIS
    )
