"""HTML that the page and the report share. All text in it is escaped."""

from collections.abc import Mapping, Sequence
from functools import cache
from html import escape
from pathlib import Path

from tles.bench.data import data_title
from tles.bench.published import Published
from tles.bench.runs import Record, Run
from tles.bench.tables import TextTable
from tles.ui.benchmarks.bars import published_html
from tles.ui.text import badge_html, shortened, table_html

LEAD = "How often each system is right, wrong, or says that it cannot tell."

_SHOWN_CHARS = 3000


@cache
def style() -> str:
    return Path(__file__).with_name("style.css").read_text(encoding="utf-8")


def claim_html(claim: str) -> str:
    return f'<p class="tles-claim">{escape(claim)}</p>'


def _heading_html(title: str, origin: str) -> str:
    return f'<div class="tles-section"><h2>{escape(title)}</h2>{badge_html(origin)}</div>'


def experiment_heading_html(runs: Sequence[Run]) -> str:
    first = runs[0]
    title = f"The paper's experiment: {data_title(first.data)}, {len(first.records):,} cases"
    if any(run.is_capped for run in runs):
        return _heading_html(title, "replies were cut off: no fair comparison")
    return _heading_html(title, "measured")


def published_panel_html(published: Published) -> str:
    heading = _heading_html(published.title, "as reported")
    figures = published_html(published) + footnote_html(published.source)
    return f'<div class="tles-reported">{heading}{figures}</div>'


def footnote_html(*texts: str) -> str:
    return f'<p class="tles-footnote">{escape(" ".join(texts))}</p>'


def scores_html(table: TextTable) -> str:
    grid = table_html(table.header, table.rows)
    return f'<div class="tles-scroll">{grid}</div>{footnote_html(*table.notes)}'


def _verdict_html(record: Record) -> str:
    part = "missed" if record.missed else record.verdict
    return f'<span class="tles-verdict"><i class="tles-is-{part}"></i>{part}</span>'


def case_html(answers: Mapping[str, Record]) -> str:
    """One case, and what each of the named runs made of it."""
    records = list(answers.values())
    case = next((record.case for record in records if record.case), None)
    facts = {}
    if case:
        setting = {"locale": case.locale, **case.options}
        context = [f"{name} {value}" for name, value in setting.items()]
        facts["Today"] = escape(" · ".join([case.reference, *context]))
        facts["Expected"] = escape(case.expected)
    for name, record in answers.items():
        said = escape(shortened(record.answer or record.message, 300))
        facts[name] = f"{_verdict_html(record)} {said}"
    rows = "".join(f"<dt>{escape(name)}</dt><dd>{fact}</dd>" for name, fact in facts.items())
    replies = "".join(
        f"<code>{escape(shortened(reply, _SHOWN_CHARS))}</code>"
        for record in records
        for reply in record.replies
    )
    raw = f"<details><summary>What the model wrote</summary>{replies}</details>" if replies else ""
    text = escape(shortened(case.text if case else records[0].id, _SHOWN_CHARS))
    return f'<div class="tles-case"><p>{text}</p><dl>{rows}</dl>{raw}</div>'
