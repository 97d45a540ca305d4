"""The batch page: a table goes in, and comes back with a date on every row."""

import streamlit as st

from tles.files import FileError
from tles.ui.batch.results import show_results, watch_the_model
from tles.ui.batch.source import choose_columns, choose_table
from tles.ui.sidebar import Settings, sidebar
from tles.ui.text import notice, page_title, section


def show() -> None:
    settings = sidebar()
    with st.container(gap="xsmall"):
        page_title("Batch", "Resolve a whole file. Its columns come back with dates beside them.")
        _cards(settings)


def _cards(settings: Settings) -> None:
    left, right = st.columns([3, 2], gap="xsmall")
    source = left.container(key="card-source", gap="xsmall", height="stretch")
    columns = right.container(key="card-columns", gap="xsmall", height="stretch")
    with source:
        section("Phrases", "text, CSV, TSV, xlsx, JSONL or Parquet")
    with columns:
        section("Columns")
    with st.container():
        watch_the_model()
    try:
        with source:
            table = choose_table()
        with columns:
            choices = choose_columns(table, settings)
        if table and choices:
            with st.container(key="card-results", gap="xsmall"):
                show_results(table, choices, settings)
    except FileError as error:
        notice(f"{error}.", "error", "This cannot be read.")
