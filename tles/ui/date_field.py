"""A date field that reads what is typed. Streamlit's own ignores Enter and mends 30 February."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from html import escape
from typing import Literal

import streamlit as st

from tles import Conventions, resolve
from tles.ui.clock import today
from tles.ui.memory import kept, memory, set_kept
from tles.ui.text import sentence
from tles.ui.theme import asset


@dataclass(frozen=True, slots=True)
class TypedDate:
    """An empty field has neither a day nor an error."""

    day: date | None = None
    error: str = ""


def read_date(text: str, conventions: Conventions) -> TypedDate:
    """ISO, or words for exactly one day, such as "18 Dec 2024" and "yesterday"."""
    if not (text := text.strip()):
        return TypedDate()
    with suppress(ValueError):
        if str(day := date.fromisoformat(text)) == text:
            return TypedDate(day)
    result = resolve(text, today(conventions), conventions, translator="grammar")
    if result.status == "ambiguous":
        answers = " or ".join(reading.answer for reading in result.readings[:2])
        return TypedDate(error=f"This could be {answers}.")
    if result.status == "impossible":
        return TypedDate(error=sentence(result.message))
    left_over = any(map(str.isalnum, text.replace(result.phrase, "", 1)))
    if left_over or result.start is None or result.start != result.end:
        return TypedDate(error="Type one day, such as 2024-12-18.")
    return TypedDate(result.start)


def set_date(key: str, day: date | None) -> None:
    """For callbacks, or before the field is drawn."""
    set_kept(key, day.isoformat() if day else "")


def typed_date(key: str, conventions: Conventions) -> TypedDate:
    """What the field holds. For callbacks, or before it is drawn."""
    return read_date(st.session_state.get(key, memory().get(key, "")), conventions)


def date_field(
    label: str,
    key: str,
    conventions: Conventions,
    default: date | None = None,
    *,
    on_change: Callable[[], None] | None = None,
    placeholder: str = "YYYY-MM-DD",
    help: str | None = None,
    width: int | Literal["stretch"] = 160,
) -> TypedDate:
    """It outlives reloads, and shows its own error. It cannot stand in an `st.form`."""

    def entered() -> None:
        # "Yesterday" must not move overnight.
        if day := typed_date(key, conventions).day:
            set_date(key, day)
        if on_change:
            on_change()

    def picked() -> None:
        set_kept(key, str(st.session_state[f"picker-{key}"].get("day") or ""))
        entered()

    with st.container(key=f"date-field-{key}", width=width, gap=None):
        text = st.text_input(
            label,
            max_chars=80,
            placeholder=placeholder,
            help=help,
            autocomplete="off",
            **kept(key, default.isoformat() if default else "", entered),
        )
        typed = read_date(text, conventions)
        picker = st.components.v2.component(
            "tles_picker", js=asset("picker.js"), isolate_styles=False
        )
        picker(key=f"picker-{key}", data={"day": str(typed.day or "")}, on_day_change=picked)
        if typed.error:
            st.html(f'<p class="tles-field-error" role="alert">{escape(typed.error)}</p>')
    return typed
