"""HTML that the page and the report share. All text in it is escaped."""

from collections.abc import Mapping
from functools import cache
from html import escape
from pathlib import Path

from tles.bench.runs import Record
from tles.bench.tables import TextTable
from tles.ui.text import Tone, badge_html, shortened, table_html

_TONES: dict[str, Tone] = {"right": "good", "wrong": "error", "error": "warning"}
_SHOWN_CHARS = 3000


@cache
def style() -> str:
    return Path(__file__).with_name("style.css").read_text(encoding="utf-8")


def legend_html(colours: Mapping[str, str], hatched: bool = False) -> str:
    keys = "".join(
        f'<span><i style="--swatch:{colour}"></i>{escape(name)}</span>'
        for name, colour in colours.items()
    )
    return f'<div class="tles-legend{" tles-hatched" * hatched}">{keys}</div>' if keys else ""


def footnote_html(*texts: str) -> str:
    return f'<p class="tles-footnote">{escape(" ".join(texts))}</p>'


def scores_html(table: TextTable) -> str:
    grid = table_html(table.header, table.rows)
    return f'<div class="tles-scroll">{grid}</div>{footnote_html(*table.notes)}'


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
        facts[name] = f"{badge_html(record.verdict, _TONES.get(record.verdict, 'neutral'))} {said}"
    rows = "".join(f"<dt>{escape(name)}</dt><dd>{fact}</dd>" for name, fact in facts.items())
    replies = "".join(
        f"<code>{escape(shortened(reply, _SHOWN_CHARS))}</code>"
        for record in records
        for reply in record.replies
    )
    raw = f"<details><summary>What the model wrote</summary>{replies}</details>" if replies else ""
    text = escape(shortened(case.text if case else records[0].id, _SHOWN_CHARS))
    return f'<div class="tles-case"><p>{text}</p><dl>{rows}</dl>{raw}</div>'
