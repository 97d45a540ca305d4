"""The document: an uploaded file if there is one, else the pasted text."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import streamlit as st

from tles.document.files import document_text
from tles.limits import MAX_DOCUMENT_CHARS
from tles.ui.file_options import DEFAULT_ENCODING, choose_encoding
from tles.ui.memory import kept, memory
from tles.ui.text import plain, shortened

_PASTED, _FILE, _DECODED = "document-pasted", "document-file", "document-decoded"


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    text: str = ""
    error: str = ""


@cache
def bundled(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def source() -> Source:
    uploaded: Source | None = memory().get(_DECODED)
    example = bundled("example.txt")
    text = memory().get(_PASTED, example)
    return uploaded or Source("an example thread" if text == example else "pasted text", text)


def _decoded(name: str, data: bytes, encoding: str) -> Source:
    try:
        return Source(name, document_text(data, name, encoding))
    except ValueError as error:
        return Source(name, error=str(error))


def offer_source() -> None:
    """The uploader hands its file over and empties, so that the file outlives a reload."""
    values, turn = memory(), st.session_state.get("document-uploads", 0)
    key = f"document-upload-{turn}"

    def take() -> None:
        if file := st.session_state.get(key):
            values[_FILE] = file.name, file.getvalue()
            st.session_state["document-uploads"] = turn + 1

    def remove() -> None:
        del values[_FILE], values[_DECODED]

    st.file_uploader(
        "File",
        ["txt", "md", "eml"],
        key=key,
        on_change=take,
        # A character takes up to four bytes.
        max_upload_size=4 * MAX_DOCUMENT_CHARS // 2**20,
        label_visibility="collapsed",
    )
    if _FILE not in values:
        st.text_area(
            f"Or paste a text of up to {MAX_DOCUMENT_CHARS:,} characters",
            height=190,
            **kept(_PASTED, bundled("example.txt")),
        )
        return
    name, data = values[_FILE]
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(f":material/description: **{plain(shortened(name, 60))}**")
        st.button("Remove", icon=":material/close:", on_click=remove, type="tertiary")
    # An e-mail names its own.
    is_mail = name.lower().endswith(".eml")
    encoding = choose_encoding(
        disabled=is_mail, width=220, **kept("document-encoding", DEFAULT_ENCODING)
    )
    values[_DECODED] = _decoded(name, data, encoding)
