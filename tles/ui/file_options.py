"""The choices for reading a file, worded alike on every page that takes one."""

import streamlit as st

from tles.files import DateOrder

_ENCODINGS = {"UTF-8": "utf-8", "Windows, Western": "cp1252", "UTF-16": "utf-16"}
_DATE_ORDERS: dict[str, DateOrder | None] = {
    "As the column shows": None,
    "Day first": "dmy",
    "Month first": "mdy",
    "Year first": "ymd",
}


def choose_encoding() -> str:
    return _ENCODINGS[st.selectbox("Encoding", list(_ENCODINGS))]


def choose_date_order(disabled: bool = False) -> DateOrder | None:
    about = "How to read 03/04/2024 in a column of dates. A row that could be either fails."
    chosen = st.selectbox("Date order", list(_DATE_ORDERS), help=about, disabled=disabled)
    return _DATE_ORDERS[chosen]
