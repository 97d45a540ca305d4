"""The readings, the conventions that would change the answer, and the way to an expected date."""

from collections.abc import Mapping, Sequence
from datetime import date
from html import escape
from math import prod
from string import ascii_uppercase
from typing import Any

import streamlit as st

from tles import Reading, Result
from tles.diagnose import Case, Cause, explain, outcome, what_if
from tles.ui.date_field import date_field
from tles.ui.sidebar import change_conventions
from tles.ui.steps import number_html, show_steps
from tles.ui.text import badge_html, notice, plain, section, sentence
from tles.ui.theme import colour_class

_ONE_LINE = 36


def _setting(name: str, values: Sequence[Any]) -> str:
    """As in a profile or on the command line, which is where the reader will change it."""
    shown = [str(v).lower() if isinstance(v, bool) else str(v or "none") for v in values]
    *others, last = shown
    return f"{name} = {', '.join(others)} or {last}" if others else f"{name} = {last}"


def show_readings(result: Result, chosen: Reading | None) -> None:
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
        if index and reading is chosen:
            preferred = badge_html("chosen")
        answer = reading.in_words if len(reading.in_words) <= _ONE_LINE else reading.answer
        items.append(
            f'<li class="{colour_class(index + 1)}">'
            f"{number_html(index + 1, ascii_uppercase[index % 26])}"
            f"<div><p>{escape(answer)} {preferred}</p>"
            f'<p class="tles-change">{escape(sentence(reading.reason))} {decided}</p></div></li>'
        )
    st.html(f'<ol class="tles-steps tles-readings">{"".join(items)}</ol>')


def _settings(choices: Sequence[Mapping[str, Any]]) -> str:
    """Where any mix of the values will do, all are listed; otherwise the first set is."""
    values = {name: list(dict.fromkeys(choice[name] for choice in choices)) for name in choices[0]}
    if prod(map(len, values.values())) == len(choices):
        return " with ".join(_setting(name, listed) for name, listed in values.items())
    first = " with ".join(_setting(name, [value]) for name, value in choices[0].items())
    return f"{first} (one of {len(choices)} such sets)"


def _apply_button(key: str, choices: Sequence[Mapping[str, Any]]) -> None:
    """Where several values give the same answer, only the user knows which one is true."""
    if len(choices) == 1:
        st.button("Apply", key=key, on_click=change_conventions, args=(choices[0],), size="small")
        return
    by_label = {_settings([choice]): choice for choice in choices}
    st.menu_button(
        "Apply",
        list(by_label),
        format_func=plain,
        key=f"{key}-menu",
        on_click=lambda: change_conventions(by_label[st.session_state[f"{key}-menu"]]),
        size="small",
    )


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
                choices = [{change.convention: value} for value in change.values]
                _apply_button(f"what-if-{index}", choices)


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
        return f"The convention {_settings([cause.options, *cause.alternatives])} gives {answer}."
    letter = ascii_uppercase[[r.answer for r in result.readings].index(answer) % 26]
    return f"Reading {letter} gives {answer}: {cause.reading.reason}."


def show_expected(case: Case, result: Result) -> tuple[date, date] | None:
    """Returns the first and last day that the user expected."""
    section("I expected")
    with st.container(horizontal=True, gap="xsmall", wrap=False):
        first = date_field("This date", "expected-start", case.conventions, width="stretch")
        last = date_field("Until (for a range)", "expected-end", case.conventions, width="stretch")
    if first.day is None or last.error:
        return None
    if last.day is not None and last.day < first.day:
        notice("The range ends before it starts.", "error")
        return None
    _show_causes(case, result, first.day, last.day)
    return first.day, last.day or first.day


def _show_causes(case: Case, result: Result, start: date, end: date | None) -> None:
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
        if choices := [each for c in causes if c.options for each in (c.options, *c.alternatives)]:
            _apply_button("expected-apply", choices)
