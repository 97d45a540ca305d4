"""What leaves the page: the downloads, and a mention for the corpus."""

import json
import re
from collections.abc import Callable, Sequence
from datetime import date, datetime, timedelta
from functools import partial
from pathlib import PurePath

import streamlit as st

from tles import Result
from tles.anchoring.marks import SENTENCE_END
from tles.corpus.mentions import add_mention
from tles.document.writing import iso_value, record, timeml, with_values
from tles.engine.civil import DAY
from tles.files.writer import table_bytes
from tles.ui.document.reading import Found, span_of
from tles.ui.frame import page_script
from tles.ui.text import notice, sentence

_COLUMNS = ("start", "end", "words", "status", "value", "written", "counts_from", "message")
_LINE_BREAK = re.compile(r"(?:^|\s*\n)[\s>]*")
# How many characters of its sentence go with a mention, on each side.
_REACH = 200


def _jsonl(_: str, mentions: Sequence[Result]) -> str:
    return "".join(json.dumps(record(one), ensure_ascii=False) + "\n" for one in mentions)


def _table(_: str, mentions: Sequence[Result]) -> bytes:
    def row(one: Result) -> dict[str, object]:
        anchor = one.anchor and one.anchor.phrase
        cells = one.phrase, one.status, iso_value(one), one.reference, anchor, one.message
        return dict(zip(_COLUMNS, (*span_of(one), *cells), strict=True))

    return table_bytes("csv", _COLUMNS, map(row, mentions))


_DOWNLOADS: dict[str, tuple[str, str, Callable[[str, Sequence[Result]], str | bytes]]] = {
    "Table (CSV)": ("csv", "text/csv", _table),
    "JSON lines": ("jsonl", "application/jsonl", _jsonl),
    "TimeML": ("tml", "application/xml", timeml),
    "Text with its dates": ("txt", "text/plain", with_values),
}


def offer_downloads(found: Found, name: str) -> None:
    stem = PurePath(name).stem if PurePath(name).suffix else "document"
    with st.popover("Download", icon=":material/download:", disabled=not found.is_whole):
        st.caption("The whole document, with your choices.")
        for label, (suffix, kind, write) in _DOWNLOADS.items():
            st.download_button(
                label,
                partial(write, found.request.text, found.mentions),
                f"{stem}-dates.{suffix}",
                kind,
                on_click="ignore",
                width="stretch",
            )


def _clause(found: Found, mention: Result) -> str:
    """Its sentence, short of any other mention: a label must answer all of its text."""
    text, (start, end) = mention.text, span_of(mention)
    at, mentions = found.index_at(start), found.mentions
    first = max(span_of(mentions[at - 1])[1] if at else 0, start - _REACH)
    last = min(span_of(mentions[at + 1])[0] if at + 1 < len(mentions) else len(text), end + _REACH)
    before = SENTENCE_END.split(text[first : start + 1])[-1][:-1]
    after = SENTENCE_END.split(text[end:last])[0]
    return _LINE_BREAK.sub(" ", before + mention.phrase + after).strip(" ,;\r")


def _written(mention: Result) -> date:
    """With the time and zone of its message's heading, where that gave them."""
    now = mention.readings[0].run.now if mention.readings else None
    if now is None or now.moment is None:
        return mention.reference
    return datetime(1, 1, 1, tzinfo=now.zone) + timedelta(seconds=now.moment.wall - DAY)


def offer_corpus(found: Found, mention: Result) -> None:
    start, clause = span_of(mention)[0], _clause(found, mention)
    with st.popover("Add to corpus", icon=":material/playlist_add:"), st.container(width=340):
        words = st.text_area("Its words", clause, key=f"document-clause-{hash(clause)}")
        st.caption("They are stored for review, with when they were written and their anchor.")
        if not st.button("Add", type="primary"):
            return
        if _LINE_BREAK.sub(" ", mention.phrase).strip() not in words:
            notice("Keep the mention's own words in the text.", "error")
            return
        choice = found.request.choices.get(start)
        reading = mention.readings[0] if choice and choice.reading and mention.readings else None
        try:
            item = add_mention(mention, words, _written(mention), reading=reading)
        except (OSError, ValueError) as error:
            notice(sentence(str(error)), "error")
            return
        st.page_link(
            page_script("annotate"),
            label="Added. Review it on the Annotate page",
            icon=":material/check:",
            query_params={"item": item.id},
        )
