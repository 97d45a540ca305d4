"""Plotly figures in the app's style."""

from collections.abc import Iterable, Sequence
from typing import Any

import plotly.graph_objects as go
import streamlit as st

from tles.ui.frame import DRAWING
from tles.ui.theme import GREY, INK, ink_on, step_colour, tint

Trace = dict[str, Any]
Point = tuple[float, float]
# Left, top, right and bottom.
Box = tuple[float, float, float, float]

HIDDEN_AXIS = {"visible": False, "fixedrange": True}
GRID = tint(GREY, 0.18)


def new_figure(traces: Sequence[Trace], height: int, caption: str = "", **layout: Any) -> go.Figure:
    """A transparent figure whose text takes the theme's colour. The caption is HTML."""
    base = {
        "height": height,
        "meta": caption,
        "margin": {"l": 0, "r": 0, "t": 0, "b": 0},
        "paper_bgcolor": "rgba(0,0,0,0)",
        "plot_bgcolor": "rgba(0,0,0,0)",
        "showlegend": False,
        "dragmode": False,
        "hovermode": "closest",
    }
    with DRAWING:
        return go.Figure({"data": traces, "layout": base | layout})


def show_figure(figure: go.Figure, key: str, alt: str | None = None) -> None:
    with st.container(gap=None):
        with DRAWING:
            st.plotly_chart(figure, key=key, alt=alt, config={"displayModeBar": False})
        # Below the figure, since text inside one cannot wrap.
        if figure.layout.meta:
            st.html(f'<p class="tles-caption">{figure.layout.meta}</p>')


def _scatter(points: Iterable[Point | tuple[None, None]], mode: str, **style: Any) -> Trace:
    listed = list(points)
    x, y = [point[0] for point in listed], [point[1] for point in listed]
    return {"type": "scatter", "mode": mode, "x": x, "y": y, "hoverinfo": "skip"} | style


def boxes(areas: Iterable[Box], fill: str, outline: str | None = None) -> Trace:
    """Many rectangles as one trace, which is far quicker than a shape for each."""
    corners: list[Point | tuple[None, None]] = []
    for left, top, right, bottom in areas:
        corners += [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
        corners.append((None, None))
    edge = {"width": 1.5, "color": outline} if outline else {"width": 0}
    return _scatter(corners, "lines", fill="toself", fillcolor=fill, line=edge)


def labels(
    texts: Sequence[tuple[float, float, str]],
    size: int = 12,
    colour: str = INK,
    position: str = "middle center",
) -> Trace:
    return _scatter(
        (text[:2] for text in texts),
        "text",
        text=[text[2] for text in texts],
        textfont={"size": size, "color": colour},
        textposition=position,
        cliponaxis=False,
    )


def line(points: Sequence[Point], colour: str, dash: str = "solid", arrow: bool = False) -> Trace:
    head = {
        "symbol": "arrow",
        "angleref": "previous",
        "color": colour,
        "opacity": 1,
        "line": {"width": 0},
        "size": [0] * (len(points) - 1) + [11],
    }
    style = {"color": colour, "width": 2 if arrow else 1.5, "dash": dash}
    return _scatter(points, "lines+markers" if arrow else "lines", line=style, marker=head)


def badges(items: Sequence[tuple[float, float, int, str, str]], size: int = 16) -> Trace:
    """Discs in the steps' colours, each from its x, y, step number, label and hover text."""
    colours = [step_colour(item[2]) for item in items]
    return _scatter(
        (item[:2] for item in items),
        "markers+text",
        marker={"size": size, "color": colours, "line": {"width": 1, "color": "#FFFFFF"}},
        text=[f"<b>{item[3]}</b>" for item in items],
        textfont={"size": size - 5, "color": [ink_on(colour) for colour in colours]},
        hovertext=[item[4] for item in items],
        hoverinfo="text",
        cliponaxis=False,
    )
