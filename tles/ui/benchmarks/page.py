"""The page's layout."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import streamlit as st

from tles.bench import tables
from tles.bench.data import data_title, pass_mark
from tles.bench.published import PUBLISHED
from tles.bench.runs import Run, read_runs, run_files
from tles.bench.summary import (
    Facet,
    Judge,
    best_of_each_family,
    by_data,
    case_rows,
    on_shared_cases,
    summary_rows,
)
from tles.bench.topics import METHOD, TOPICS, claim, paper_experiments, standings
from tles.files import MIME_TYPES, table_bytes
from tles.ui.benchmarks import bars
from tles.ui.benchmarks.bars import Pick
from tles.ui.benchmarks.cases import show_comparison, show_failures
from tles.ui.benchmarks.markup import (
    LEAD,
    claim_html,
    experiment_heading_html,
    footnote_html,
    published_panel_html,
    scores_html,
    style,
)
from tles.ui.benchmarks.new_run import show_form
from tles.ui.benchmarks.own_runs import show_own_runs, show_progress
from tles.ui.benchmarks.picking import picked, show_bars
from tles.ui.benchmarks.report import html_report
from tles.ui.memory import kept, memory, set_kept
from tles.ui.text import notice, page_title, plain, section, sentence

_VIEWS = (
    "Scores",
    "By kind",
    "By language",
    "Speed",
    "Compare",
    "The paper",
    "Your runs",
    "New run",
)
_JUDGES: dict[Judge, str] = {
    "exact": "Corrected labels",
    "published": "Published labels",
    "matchers": "The task's matchers",
}
_MOST_COLUMNS = 3


@dataclass(frozen=True, slots=True)
class _Library:
    runs: list[Run]
    problems: list[str]
    by_data: dict[str, list[Run]]
    claim: str
    overview: str
    experiments: list[list[Run]]


@st.cache_resource(max_entries=1, show_spinner=False)
def _library(files: tuple[tuple[str, float], ...]) -> _Library:
    runs, problems = read_runs(Path(name) for name, _ in files)
    grouped, rows = by_data(runs), standings(runs)
    ordered = {topic: grouped[topic] for topic in TOPICS if topic in grouped} | grouped
    overview = bars.overview_html(rows)
    return _Library(runs, problems, ordered, claim(rows), overview, paper_experiments(runs))


def show() -> None:
    st.html(f"<style>{style()}</style>")
    with st.container(gap="xsmall"):
        top = st.container(gap="xsmall")
        with st.container():
            show_progress()
        library = _library(tuple((str(path), path.stat().st_mtime) for path in run_files()))
        with top:
            with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
                page_title("Benchmarks", LEAD)
                _downloads(library.runs)
            for problem in library.problems:
                notice(sentence(problem), "warning", "A run was skipped.")
        with st.container(key="card-overview", gap="xsmall"):
            st.html(claim_html(library.claim))
            show_bars(library.overview, "bench-overview", "By kind")
            st.html(bars.legend_html() + footnote_html(METHOD))
        for number, runs in enumerate(library.experiments):
            if not any(run.is_capped for run in runs):
                with st.container(key=f"card-paper-{number}", gap="xsmall"):
                    _experiment(runs, f"opening-{number}")
        with st.container(key="card-explore"):
            _explore(library)


def _downloads(runs: Sequence[Run]) -> None:
    def csv(rows: list[dict[str, object]]) -> bytes:
        return table_bytes("csv", list(rows[0]), rows)

    for label, build, name, mime in (
        ("Report", lambda: html_report(runs), "tles-benchmarks.html", "text/html"),
        ("Scores CSV", lambda: csv(summary_rows(runs)), "tles-scores.csv", MIME_TYPES["csv"]),
        ("Cases CSV", lambda: csv(case_rows(runs)), "tles-cases.csv", MIME_TYPES["csv"]),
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


def _experiment(runs: Sequence[Run], key: str) -> None:
    st.html(experiment_heading_html(runs))
    show_bars(bars.ranking_html(runs, ranked=False), f"bench-paper-{key}", "Scores")
    st.html(footnote_html(*tables.notes(runs)))


def _explore(library: _Library) -> None:
    lasting = kept("bench-view", _VIEWS[0])
    tabs = st.tabs(_VIEWS, key=lasting["key"], on_change=lasting["on_change"])
    view, tab = next((view, tab) for view, tab in zip(_VIEWS, tabs, strict=True) if tab.open)
    with tab, st.container(gap="xsmall"):
        if view == "New run":
            show_form()
        elif view == "Your runs":
            show_own_runs([run for run in library.runs if run.number])
        elif view == "The paper":
            st.html("".join(map(published_panel_html, PUBLISHED)))
            for number, runs in enumerate(library.experiments):
                _experiment(runs, str(number))
        elif not library.by_data:
            notice("There are no runs yet. Start one under “New run”.")
        else:
            runs, judge = _choose_runs(library.by_data, for_chart=view != "Compare")
            if view == "Compare":
                show_comparison(runs)
            else:
                _chart_and_failures(view, runs, judge)


def _choose_runs(grouped: dict[str, list[Run]], for_chart: bool) -> tuple[list[Run], Judge]:
    judge: Judge = "exact"
    if memory().get("bench-data") not in grouped:
        set_kept("bench-data", next(iter(grouped)))
    with st.container(horizontal=True, vertical_alignment="center"):
        data: str = st.selectbox(
            "Data set",
            list(grouped),
            format_func=data_title,
            label_visibility="collapsed",
            width=260,
            **kept("bench-data"),
        )
        runs = grouped[data]
        stored = [run for run in runs if not run.number]
        if (
            stored
            and stored != runs
            and not st.toggle("With your runs", **kept("bench-own", False))
        ):
            runs = stored
        if not for_chart:
            return runs, judge
        if any(run.records[0].published for run in runs):
            judge = st.segmented_control(
                "Scored by",
                list(_JUDGES)[: 3 if pass_mark(data) else 2],
                default=judge,
                required=True,
                format_func=_JUDGES.__getitem__,
                label_visibility="collapsed",
            )
        differ = len({frozenset(record.id for record in run.records) for run in runs}) > 1
        if differ and st.toggle("Only the cases that every run has", **kept("bench-shared", False)):
            shared = on_shared_cases(runs)
            if shared[0].records:
                return shared, judge
            notice("These runs have no case in common.", "warning")
    return runs, judge


def _chart_and_failures(view: str, runs: list[Run], judge: Judge) -> None:
    by_id = {run.id: run for run in runs}
    pick = picked()
    if pick is None or pick.run not in by_id:
        pick = Pick(runs[0].data, runs[0].id)
    run = by_id[pick.run]
    chart, cases = st.columns((64, 36), gap="medium")
    with chart, st.container(gap="xsmall"):
        if view == "Speed":
            section("Median time for one case", "Each line marks ten times as long.")
            st.html(bars.speed_html(runs))
        elif view == "Scores":
            section("Scores", "Pick a bar to list its failures.")
            show_bars(bars.ranking_html(runs, judge), "bench-scores")
            st.html(bars.legend_html() + footnote_html(*tables.notes(runs)))
            with st.expander("As a table"):
                st.html(scores_html(tables.scores_table(runs)))
            with st.expander(plain(f"How “{tables.marked_label(run)}” was run")):
                st.html(scores_html(tables.details_table(run)))
        else:
            _breakdown(runs, run, "kind" if view == "By kind" else "language", judge)
    with cases, st.container(gap="xsmall", key="failures"):
        show_failures(run, pick, judge)


def _breakdown(runs: list[Run], in_view: Run, facet: Facet, judge: Judge) -> None:
    by_id = {run.id: run for run in runs}
    rivals = (run.id for run in best_of_each_family(runs) if not run.is_capped)
    first = list(dict.fromkeys([*list(rivals)[: _MOST_COLUMNS - 1], in_view.id]))
    names = st.multiselect(
        "Runs",
        list(by_id),
        first,
        format_func=lambda name: tables.marked_label(by_id[name]),
        key=f"bench-series-{first}-{len(runs)}",
        max_selections=_MOST_COLUMNS,
        label_visibility="collapsed",
        persist_state="session",
    )
    if chosen := [by_id[name] for name in names if name in by_id]:
        show_bars(bars.breakdown_html(chosen, facet, judge), f"bench-{facet}")
        st.html(bars.legend_html() + footnote_html(*tables.notes(chosen)))
