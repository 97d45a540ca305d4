"""Lists of cases: a bar's failures, and the differences between two runs."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import TypeVar
from urllib.parse import urlencode

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tles.bench.failures import failures, send_to_queue
from tles.bench.runs import Record, Run
from tles.bench.summary import Judge, best_of_each_family, compare, judged
from tles.bench.tables import marked_label
from tles.engine.conventions import DEFAULTS
from tles.ui.benchmarks.charts import Pick
from tles.ui.benchmarks.markup import case_html, footnote_html
from tles.ui.frame import page_script
from tles.ui.sidebar import LABELS
from tles.ui.text import notice, section, sentence

_PAGE_SIZE = 4
_NO_TEXTS = (
    "This data is not ours to ship, so the run holds ids and verdicts only. Run it on your own "
    "copy to see the texts."
)

Listed = TypeVar("Listed")


def show_failures(run: Run, pick: Pick, judge: Judge) -> None:
    records = judged(pick.records(run), judge)
    failed = failures(records)
    part = f" · {pick.value.replace('_', ' ')}" if pick.value else ""
    section("Failures", f"{len(failed):,} of {len(records):,} · {marked_label(run)}{part}")
    if not failed:
        notice("No case here was wrong or unanswered.", "good")
        return
    has_texts = any(record.case for record in failed)
    if not has_texts:
        st.html(footnote_html(_NO_TEXTS))
    for place, record in _one_page(failed, f"failures-{pick}"):
        with place:
            st.html(case_html({"Answer": record}))
            _actions(run, record, "failure")
    if has_texts and st.button(f"Send all {len(failed):,} to the annotation queue", size="small"):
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
            for place, (one, other) in _one_page(pairs, f"{side}-{first.id}-{second.id}"):
                with place:
                    st.html(case_html({"First": one, "Second": other}))
                    _actions(*((second, other) if side == "first" else (first, one)), side)


def _one_page(items: Sequence[Listed], key: str) -> Iterator[tuple[DeltaGenerator, Listed]]:
    """The items of the chosen page, each with its place above the pager."""
    above = st.container(gap="xsmall")
    pages = ceil(len(items) / _PAGE_SIZE)
    page = st.pagination(pages, max_visible_pages=5, key=f"{key}-{pages}") if pages > 1 else 1
    for item in items[(page - 1) * _PAGE_SIZE : page * _PAGE_SIZE]:
        yield above.container(gap=None), item


def _actions(run: Run, record: Record, key: str) -> None:
    if record.case is None:
        return
    tuned = run.setting if run.system.kind.family != "peer" else {}
    conventions = record.case.conventions_over(DEFAULTS.updated(run.system.options | tuned))
    link = {"q": record.case.text, "ref": record.case.reference}
    link |= {name: str(value) for name, value in conventions.options().items() if name in LABELS}
    if conventions.company_holidays:
        link["company_holidays"] = " ".join(sorted(map(str, conventions.company_holidays)))
    with st.container(horizontal=True, vertical_alignment="center", gap="small"):
        # A new tab, so that this list and the session's own conventions stay as they are.
        st.link_button(
            "Open in the playground",
            f"./?{urlencode(link)}",
            key=f"open-{key}-{record.id}",
            icon=":material/open_in_new:",
            type="tertiary",
            size="small",
        )
        if st.button(
            "Send to the annotation queue",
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
    else:
        st.page_link(
            page_script("annotate"),
            label=f"Sent {sent:,}. Open the queue",
            query_params={"queue": "benchmark_failed"},
        )
