"""The choices for reading a file, worded alike on every page that takes one."""

from typing import Any

import streamlit as st

from tles.files import DateOrder

DEFAULT_ENCODING, DEFAULT_DATE_ORDER = "UTF-8", "As the column shows"
_ENCODINGS = {DEFAULT_ENCODING: "utf-8", "Windows, Western": "cp1252", "UTF-16": "utf-16"}
_DATE_ORDERS: dict[str, DateOrder | None] = {
    DEFAULT_DATE_ORDER: None,
    "Day first": "dmy",
    "Month first": "mdy",
    "Year first": "ymd",
}


def choose_encoding(**widget: Any) -> str:
    return _ENCODINGS[st.selectbox("Encoding", list(_ENCODINGS), **widget)]


def choose_date_order(disabled: bool = False, **widget: Any) -> DateOrder | None:
    about = "How to read 03/04/2024 in a column of dates. A row that could be either fails."
    chosen = st.selectbox("Date order", list(_DATE_ORDERS), help=about, disabled=disabled, **widget)
    return _DATE_ORDERS[chosen]
