"""The readings, the conventions that would change the answer, and the way to an expected date."""

from collections.abc import Mapping, Sequence
from datetime import date
from html import escape
from string import ascii_uppercase
from typing import Any

import streamlit as st

from tles import Result
from tles.diagnose import Case, Cause, explain, outcome, what_if
from tles.ui.question import FIRST_DATE
from tles.ui.sidebar import change_conventions
from tles.ui.steps import number_html, show_steps
from tles.ui.text import badge_html, notice, section, sentence
from tles.ui.theme import colour_class

_ONE_LINE = 36


def _setting(name: str, values: Sequence[Any]) -> str:
    """As in a profile or on the command line, which is where the reader will change it."""
    shown = [str(v).lower() if isinstance(v, bool) else str(v or "none") for v in values]
    return f"{name} = {', '.join(shown)}"


def show_readings(result: Result) -> None:
    if not result.readings:
        notice(sentence(result.message), "error" if result.status != "no_date" else "neutral")
        show_steps(result)
        return
    items = []
    for index, reading in enumerate(result.readings):
        if reading.decided_by:
            decided = f"Decided by <code>{', '.join(reading.decided_by)}</code>."
        else:
            decided = "No convention decides it." if len(result.readings) > 1 else ""
        preferred = badge_html("preferred", "good") if index == 0 and decided else ""
        answer = reading.in_words if len(reading.in_words) <= _ONE_LINE else reading.answer
        items.append(
            f'<li class="{colour_class(index + 1)}">'
            f"{number_html(index + 1, ascii_uppercase[index % 26])}"
            f"<div><p>{escape(answer)} {preferred}</p>"
            f'<p class="tles-change">{escape(sentence(reading.reason))} {decided}</p></div></li>'
        )
    st.html(f'<ol class="tles-steps tles-readings">{"".join(items)}</ol>')


def _apply_button(key: str, options: Mapping[str, Any]) -> None:
    st.button("Apply", key=key, on_click=change_conventions, args=(options,), size="small")


def show_what_if(case: Case) -> None:
    changes = what_if(case)
    section("What if", "conventions that change the answer")
    if not changes:
        st.caption("No convention changes this answer.")
    with st.container(gap="xxsmall", key="what-if"):
        for index, change in enumerate(changes):
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                setting = escape(_setting(change.convention, change.values))
                answer = escape(outcome(change.result))
                st.html(f'<p class="tles-what-if"><code>{setting}</code> <b>→ {answer}</b></p>')
                _apply_button(f"what-if-{index}", {change.convention: change.values[0]})


def _cause_text(cause: Cause, result: Result) -> str:
    answer = cause.reading.answer
    if cause.preferred:
        return f"That is the present answer: {answer}."
    if cause.reference:
        return (
            f"No reading or convention gives it, but a reference date of {cause.reference} gives "
            f"{answer}. Check the time zone that decides what today is."
        )
    if cause.options:
        settings = " with ".join(_setting(name, [value]) for name, value in cause.options.items())
        return f"The convention {settings} gives {answer}."
    letter = ascii_uppercase[[r.answer for r in result.readings].index(answer) % 26]
    return f"Reading {letter} gives {answer}: {cause.reading.reason}."


def _expected_day(label: str, key: str) -> date | None:
    return st.date_input(label, None, FIRST_DATE, date.max, key=key, format="YYYY-MM-DD")


def show_expected(case: Case, result: Result) -> None:
    section("I expected")
    with st.container(horizontal=True, gap="xsmall", wrap=False):
        start = _expected_day("This date", "expected-start")
        end = _expected_day("Until (for a range)", "expected-end")
    if start is None:
        return
    if end is not None and end < start:
        notice("The range ends before it starts.", "error")
        return
    causes = explain(case, start, end)
    if not causes:
        notice(
            "Check the words that were ignored, and the program on the Playground page.",
            "warning",
            "No reading or convention gives that.",
        )
        return
    with st.container(horizontal=True, vertical_alignment="center", wrap=False, gap="xsmall"):
        text = " ".join(_cause_text(cause, result) for cause in causes[:4])
        notice(text, "warning" if causes[0].reference else "good")
        if options := next((cause.options for cause in causes if cause.options), None):
            _apply_button("expected-apply", options)
