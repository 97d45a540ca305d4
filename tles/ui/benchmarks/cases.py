"""Lists of cases: a bar's failures, and the differences between two runs."""

import json
from collections.abc import Iterator, Sequence
from math import ceil
from typing import TypeVar
from urllib.parse import urlencode

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tles.bench.failures import failures, send_to_queue
from tles.bench.runs import Record, Run
from tles.bench.summary import Judge, best_of_each_family, by_facet, compare, judged, score
from tles.bench.tables import marked_label
from tles.scoring import Case
from tles.ui.benchmarks.bars import Pick
from tles.ui.benchmarks.markup import case_html, footnote_html
from tles.ui.frame import page_script
from tles.ui.sidebar import LABELS
from tles.ui.text import notice, section, sentence, table

_NO_TEXTS = (
    "This run holds ids and verdicts only: its cases are held out, or are not ours to ship. Run "
    "the system on your own copy to see texts."
)

Listed = TypeVar("Listed")


def show_failures(run: Run, pick: Pick, judge: Judge) -> None:
    records = judged(pick.records(run), judge)
    failed = failures(records)
    part = f" · {pick.value.replace('_', ' ')}" if pick.value else ""
    section("Failures", f"{len(failed):,} of {len(records):,} · {marked_label(run)}{part}")
    if not failed:
        notice("No case here was wrong or refused.", "good")
        return
    if not any(record.case for record in failed):
        st.html(footnote_html(_NO_TEXTS))
        scores = {kind: score(part) for kind, part in by_facet(failed, "kind").items()}
        rows = ([kind, s.wrong - s.missed, s.missed, s.refused] for kind, s in scores.items())
        table(["kind", "wrong date", "missed", "refused"], rows)
        return
    for place, record in one_page(failed, f"failures-{pick}"):
        with place:
            st.html(case_html({"Answer": record}))
            _actions(run, record, "failure")
    if st.button(f"Send all {len(failed):,} to Annotate", size="small"):
        _send(run, failed)


def show_comparison(runs: Sequence[Run]) -> None:
    if len(runs) < 2:
        notice("There is only one run on this data. Start another under “New run”.")
        return
    by_id = {run.id: run for run in runs}
    # It opens on the best run and its strongest rival.
    best, rival, *_ = dict.fromkeys(run.id for run in (*best_of_each_family(runs), *runs))

    def choose(place: DeltaGenerator, label: str, default: str) -> Run:
        name = place.selectbox(
            label,
            list(by_id),
            list(by_id).index(default),
            format_func=lambda name: marked_label(by_id[name]),
            key=f"compare-{label}-{runs[0].data}",
        )
        return by_id[name]

    left, right = st.columns(2)
    first, second = choose(left, "First run", rival), choose(right, "Second run", best)
    try:
        comparison = compare(first, second)
    except ValueError as error:
        notice(sentence(str(error)), "warning")
        return
    counts = {
        "both right": comparison.both,
        "only the first right": len(comparison.only_first),
        "only the second right": len(comparison.only_second),
        "neither right": comparison.neither,
    }
    tiles = "".join(f"<div><b>{n:,}</b><span>{name}</span></div>" for name, n in counts.items())
    st.html(f'<div class="tles-tiles">{tiles}</div>')
    notice(str(comparison))
    sides = {"first": comparison.only_first, "second": comparison.only_second}
    for column, (side, pairs) in zip(st.columns(2, gap="medium"), sides.items(), strict=True):
        with column, st.container(gap="xsmall"):
            section(f"Only the {side} is right", f"{len(pairs):,}")
            for place, (one, other) in one_page(pairs, f"{side}-{first.id}-{second.id}"):
                with place:
                    st.html(case_html({"First": one, "Second": other}))
                    _actions(*((second, other) if side == "first" else (first, one)), side)


def one_page(
    items: Sequence[Listed], key: str, size: int = 4
) -> Iterator[tuple[DeltaGenerator, Listed]]:
    """The items of the chosen page, each with its place above the pager."""
    above = st.container(gap="xsmall")
    pages = ceil(len(items) / size)
    page = st.pagination(pages, max_visible_pages=5, key=f"{key}-{pages}") if pages > 1 else 1
    for item in items[(page - 1) * size : page * size]:
        yield above.container(gap=None), item


def _link(run: Run, record: Record, case: Case) -> str:
    """To the program that the run wrote, if it wrote one, under the run's conventions."""
    tuned = run.setting if run.system.kind.family != "peer" else {}
    options = {**run.system.options, **tuned, "locale": case.locale, **case.options}
    link = {"q": case.text, "ref": case.reference}
    for name, value in options.items():
        if name == "company_holidays":
            link[name] = " ".join(value)
        else:
            link[name] = str(value) if name in LABELS else json.dumps(value)
    if record.program:
        link |= {"by": run.system.label, "program": json.dumps(record.program)}
    return f"./?{urlencode(link)}"


def _actions(run: Run, record: Record, key: str) -> None:
    if record.case is None:
        return
    with st.container(horizontal=True, vertical_alignment="center", gap="small"):
        # A new tab, so that this list and the session's own conventions stay as they are.
        st.link_button(
            "Open in the playground" if record.program else "Try it in the playground",
            _link(run, record, record.case),
            key=f"open-{key}-{record.id}",
            icon=":material/open_in_new:",
            type="tertiary",
            size="small",
        )
        if st.button(
            "Send to Annotate",
            key=f"send-{key}-{record.id}",
            icon=":material/flag:",
            type="tertiary",
            size="small",
        ):
            _send(run, [record])


def _send(run: Run, records: Sequence[Record]) -> None:
    try:
        sent = send_to_queue(run, records)
    except ValueError as error:
        notice(sentence(str(error)), "error")
        return
    notice(str(sent), "good" if sent.queued else "neutral")
    if sent.queued or sent.waiting:
        queue = {"queue": "benchmark_failed"}
        st.page_link(page_script("annotate"), label="Open the queue", query_params=queue)
