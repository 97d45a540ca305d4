"""Text from users and models stays text. Streamlit reads Markdown in labels, alerts and tables."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from typing import Literal

import streamlit as st

Tone = Literal["neutral", "good", "warning", "error"]

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
# Links, addresses, :shortcodes: and arrows are found after escapes are undone, so they are split.
_FOUND_LATER = re.compile(
    r"(:(?=//|[A-Za-z_+-])|@(?=\w)|[<>~-](?=[=>-])|\bwww(?=\.))", re.IGNORECASE
)
_WORD_JOINER = "\u2060"
_QUOTED = re.compile("“([^“”]*)”")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufefc]")
_VARIABLE = re.compile(r"(?P<aside> \()?\b(?P<name>(?:TLES|OPENAI)_[A-Z_]+)\b(?(aside)\))")
_FIELDS = {"TLES_MODEL": "Model name", "OPENAI_BASE_URL": "Address", "OPENAI_API_KEY": "Key"}


def plain(text: object) -> str:
    """`text` as one line of Markdown that shows it literally."""
    split = _FOUND_LATER.sub(rf"\1{_WORD_JOINER}", isolated(" ".join(str(text).split())))
    return _PUNCTUATION.sub(r"\\\g<0>", split)


def isolated(text: str) -> str:
    """Keeps a quotation in a right-to-left script from reordering the dates and words around it."""
    return _QUOTED.sub(
        lambda quoted: (
            f"“\u2068{quoted[1]}\u2069”" if _RIGHT_TO_LEFT.search(quoted[1]) else quoted[0]
        ),
        text,
    )


def figure_text(text: object, limit: int = 80) -> str:
    """`text` for a plotly label, which reads a subset of HTML and `%{...}` templates."""
    return escape(shortened(str(text), limit), quote=False).replace("%", "&#37;")


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def sentence(text: str) -> str:
    """A message for a page: with a capital, a full stop, and the page's names for settings."""
    text = isolated(_VARIABLE.sub(_page_name, text))
    # An address, a file or a convention keeps its spelling.
    if re.match(r"[^\W\d_]+[,:;]?(\s|$|['’])", text):
        text = text[0].upper() + text[1:]
    return text + ("" if text.endswith((".", "?", "!")) else ".")


def _page_name(found: re.Match[str]) -> str:
    name = found["name"]
    field = _FIELDS.get(name)
    if found["aside"]:
        return " in the sidebar" if field else found[0]
    return f"“{field}” in the sidebar" if field else f"the server's {name}"


def badge_html(text: str, tone: Tone = "neutral") -> str:
    return f'<span class="tles-badge tles-{tone}">{escape(text)}</span>'


def notice(text: str, tone: Tone = "neutral", title: str = "") -> None:
    """An alert whose words are shown literally."""
    lead = f"<strong>{escape(title)}</strong> " if title else ""
    role = "alert" if tone in ("warning", "error") else "status"
    st.html(f'<div class="tles-notice tles-{tone}" role="{role}">{lead}{escape(text)}</div>')


def page_title(title: str, lead: str = "") -> None:
    st.html(f'<div class="tles-title"><h1>{escape(title)}</h1><p>{escape(lead)}</p></div>')


def section(title: str, note: str = "") -> None:
    """The small heading of a panel."""
    st.html(f'<div class="tles-section"><h2>{escape(title)}</h2><span>{escape(note)}</span></div>')


def table_html(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    head = "".join(f"<th>{escape(name)}</th>" for name in header)
    body = "".join(
        "<tr>" + "".join(f"<td>{escape(str(cell))}</td>" for cell in row) + "</tr>" for row in rows
    )
    return f'<table class="tles-table"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A small table of literal text."""
    st.html(table_html(header, rows))
