"""The page's layout."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import plotly.graph_objects as go
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tles.bench import tables
from tles.bench.data import data_title
from tles.bench.published import PUBLISHED
from tles.bench.runs import Run, read_runs, run_files
from tles.bench.summary import (
    Facet,
    Judge,
    best_of_each_family,
    by_data,
    case_row,
    on_shared_cases,
    summary_row,
)
from tles.files import MIME_TYPES, table_bytes
from tles.ui.benchmarks import charts
from tles.ui.benchmarks.cases import show_comparison, show_failures
from tles.ui.benchmarks.charts import Pick
from tles.ui.benchmarks.headline import Panel, headline, reported_panel
from tles.ui.benchmarks.markup import footnote_html, legend_html, scores_html, style
from tles.ui.benchmarks.new_run import show_form, show_progress
from tles.ui.benchmarks.report import LEAD, html_report
from tles.ui.figure import show_figure
from tles.ui.text import notice, page_title, plain, section, sentence

_VIEWS = ("Scores", "By kind", "By language", "Speed", "Compare", "Published", "New run")
_JUDGES: dict[Judge, str] = {
    "exact": "Corrected labels",
    "published": "Published labels",
    "matchers": "The task's matchers",
}
_MOST_SERIES = 6


@dataclass(frozen=True, slots=True)
class _Library:
    runs: list[Run]
    problems: list[str]
    by_data: dict[str, list[Run]]
    panels: list[Panel]


@st.cache_resource(max_entries=1, show_spinner=False)
def _library(files: tuple[tuple[str, float], ...]) -> _Library:
    runs, problems = read_runs(Path(name) for name, _ in files)
    grouped = by_data(runs)
    return _Library(runs, problems, grouped, headline(grouped))


def show() -> None:
    st.html(f"<style>{style()}</style>")
    with st.container(gap="xsmall"):
        top, panels = st.container(), st.container()
        with st.container():
            show_progress()
        library = _library(tuple((str(path), path.stat().st_mtime) for path in run_files()))
        with top:
            with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
                page_title("Benchmarks", LEAD)
                _downloads(library.runs)
            for problem in library.problems:
                notice(sentence(problem), "warning", "A run was skipped.")
        _show_panels(library.panels, "headline", panels.columns(len(library.panels), gap="xsmall"))
        with st.container(key="card-explore"):
            _explore(library.by_data)


def _downloads(runs: Sequence[Run]) -> None:
    def scores() -> bytes:
        rows = [summary_row(run) for run in runs]
        return table_bytes("csv", list(rows[0]), rows)

    def cases() -> bytes:
        rows = [case_row(run, record) for run in runs for record in run.records]
        return table_bytes("csv", list(rows[0]), rows)

    for label, build, name, mime in (
        ("Report", lambda: html_report(runs), "tles-benchmarks.html", "text/html"),
        ("Scores CSV", scores, "tles-scores.csv", MIME_TYPES["csv"]),
        ("Cases CSV", cases, "tles-cases.csv", MIME_TYPES["csv"]),
    ):
        st.download_button(
            label,
            build,
            name,
            mime,
            on_click="ignore",
            icon=":material/download:",
            size="small",
            disabled=not runs,
        )


def _show_panels(panels: Sequence[Panel], key: str, places: Sequence[DeltaGenerator]) -> None:
    for number, (panel, place) in enumerate(zip(panels, places, strict=True)):
        name = f"{'reported' if panel.is_reported else 'measured'}-{key}-{number}"
        with place.container(key=f"card-{name}", gap="xxsmall", height="stretch"):
            st.html(panel.heading_html)
            draw = show_figure if panel.is_reported else _clickable
            draw(panel.figure, name, panel.claim or panel.title)
            st.html(panel.footer_html)


def _clickable(figure: go.Figure, key: str, alt: str) -> None:
    state = st.session_state
    # A new key after each click clears the chart's selection, so any bar can be clicked again.
    widget = f"{key}-{state.get(f'{key}-clicks', 0)}"

    def picked() -> None:
        for point in state[widget].selection.points[:1]:
            pick = Pick(*(point["customdata"][part] for part in range(4)))
            state.update({"bench-pick": pick, "bench-data": pick.data})
            state[f"{key}-clicks"] = state.get(f"{key}-clicks", 0) + 1
            if "headline" in key:
                state["bench-view"] = "Scores"

    st.plotly_chart(
        figure,
        key=widget,
        on_select=picked,
        selection_mode="points",
        config={"displayModeBar": False},
        alt=alt,
    )


def _explore(grouped: dict[str, list[Run]]) -> None:
    # The headline above has shown the plain scores already.
    st.session_state.setdefault("bench-view", "By kind")
    tabs = st.tabs(_VIEWS, key="bench-view", on_change="rerun")
    view, tab = next((view, tab) for view, tab in zip(_VIEWS, tabs, strict=True) if tab.open)
    with tab, st.container(gap="xsmall"):
        if view == "New run":
            show_form()
        elif view == "Published":
            panels = [reported_panel(published) for published in PUBLISHED]
            _show_panels(panels, "all", [*st.columns(2, gap="xsmall"), st.container()])
        elif not grouped:
            notice("There are no runs yet. Start one under “New run”.")
        else:
            runs, judge = _choose_runs(grouped, for_chart=view != "Compare")
            if view == "Compare":
                show_comparison(runs)
            else:
                _chart_and_failures(view, runs, judge)


def _choose_runs(grouped: dict[str, list[Run]], for_chart: bool) -> tuple[list[Run], Judge]:
    judge: Judge = "exact"
    with st.container(horizontal=True, vertical_alignment="center"):
        data = st.selectbox(
            "Data set",
            list(grouped),
            format_func=data_title,
            key="bench-data",
            label_visibility="collapsed",
            width=260,
            persist_state="session",
        )
        runs = grouped[data]
        if not for_chart:
            return runs, judge
        if any(run.records[0].published for run in runs):
            judge = st.segmented_control(
                "Scored by",
                list(_JUDGES)[: 3 if data == "core" else 2],
                default=judge,
                required=True,
                format_func=_JUDGES.__getitem__,
                label_visibility="collapsed",
            )
        differ = len({run.data_hash for run in runs}) > 1
        if differ and st.toggle(
            "Only the cases that every run has", key="bench-shared", persist_state="session"
        ):
            shared = on_shared_cases(runs)
            if shared[0].records:
                return shared, judge
            notice("These runs have no case in common.", "warning")
    return runs, judge


def _chart_and_failures(view: str, runs: list[Run], judge: Judge) -> None:
    by_id = {run.id: run for run in runs}
    pick = st.session_state.get("bench-pick")
    if pick is None or pick.run not in by_id:
        pick = Pick(runs[0].data, runs[0].id)
    chart, cases = st.columns((56, 44), gap="medium")
    with chart, st.container(gap="xsmall"):
        section("Share right", "Click a bar or a point to list its failures.")
        if view == "Scores":
            _scores(runs, by_id[pick.run], judge)
        elif view == "Speed":
            _clickable(charts.against_latency(runs, judge), "speed", "Accuracy against latency")
            st.html(footnote_html(*tables.notes(runs)))
        else:
            _breakdown(runs, "kind" if view == "By kind" else "language", judge)
    with cases, st.container(gap="xsmall", key="failures"):
        show_failures(by_id[pick.run], pick, judge)


def _scores(runs: list[Run], picked: Run, judge: Judge) -> None:
    _clickable(charts.ranking(runs, judge), "scores", "The score of each run")
    st.html(legend_html(charts.RANKING_LEGEND))
    st.html(scores_html(tables.scores_table(runs)))
    with st.expander(plain(f"How “{tables.marked_label(picked)}” was run")):
        st.html(scores_html(tables.details_table(picked)))


def _breakdown(runs: list[Run], facet: Facet, judge: Judge) -> None:
    by_label = {tables.marked_label(run): run for run in runs}
    labels = st.multiselect(
        "Runs",
        list(by_label),
        [tables.marked_label(run) for run in best_of_each_family(runs)[:3]],
        key=f"bench-series-{runs[0].data}-{len(runs)}",
        max_selections=_MOST_SERIES,
        label_visibility="collapsed",
        persist_state="session",
    )
    if chosen := [by_label[label] for label in labels]:
        st.html(legend_html(dict(zip(labels, charts.distinct_colours(chosen), strict=True))))
        _clickable(charts.breakdown(chosen, facet, judge), facet, f"Scores by {facet}")
        st.html(footnote_html(*tables.notes(chosen)))
