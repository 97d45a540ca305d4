"""The page's layout."""

from collections.abc import Callable
from datetime import date
from html import escape
from itertools import pairwise

import streamlit as st

from tles import Result
from tles.diagnose import Case, sweep
from tles.program.wording import counted
from tles.ui.ambiguity.causes import show_expected, show_readings, show_what_if
from tles.ui.ambiguity.how_read import show_how_read
from tles.ui.ambiguity.profile import show_profile
from tles.ui.ambiguity.sweep_chart import events_html, sweep_figure
from tles.ui.ambiguity.translators import show_translators
from tles.ui.authors import offer_authors
from tles.ui.calendar import calendar_figure, reading_marks
from tles.ui.first_paint import show_after_text
from tles.ui.follow_up import show_earlier
from tles.ui.link import follow_link, keep_address
from tles.ui.memory import memory
from tles.ui.model_report import cross_check
from tles.ui.question import ask
from tles.ui.sidebar import sidebar
from tles.ui.steps import status_html, words_html
from tles.ui.text import isolated, page_title, section, shortened
from tles.ui.view import View, offer_mentions, offer_undo, view_of

_OPENING = "Move the review to next Friday, please"


def show() -> None:
    follow_link(_OPENING)
    settings = sidebar(with_example=True)
    with st.container(gap="xsmall"):
        page_title("Ambiguity", "Trace a wrong date to the convention that chose it.")
        with st.container(gap="xsmall"):
            question = ask(settings.conventions)
            if question is None or not show_earlier(question):
                return
        with st.container(gap="xsmall"):
            view = view_of(question, settings)
            keep_address(view)
            cross_check(view.authors)
        case, result = view.case, view.result
        readings, calendar, causes = st.columns((32, 34, 34), gap="xsmall")
        with readings.container(key="card-readings", gap="xsmall", height="stretch"):
            section("Readings", view.byline)
            offer_authors(view.authors)
            offer_undo(view)
            _words(view.whole if view.edit is None else result)
            offer_mentions(view)
            show_readings(result, view.reading)
        with calendar.container(key="card-calendar", gap="xsmall", height="stretch"):
            section("Calendar", "every reading")
            marks = reading_marks(result.readings)
            figure = calendar_figure(marks, result.reference, case.conventions.week_start)
            show_after_text(figure, "readings", "Calendar of the readings")
        with causes.container(gap="xsmall", height="stretch"):
            with st.container(key="card-expected", gap="xsmall"):
                expected = show_expected(case, result)
            with st.container(key="card-what-if", gap="xsmall", height="stretch"):
                show_what_if(case)
        with st.container(key="card-tools"):
            _tools(view, expected)


def _tools(view: View, expected: tuple[date, date] | None) -> None:
    def save_case() -> None:
        # The store's models are slow to load, and most visits save nothing.
        from tles.ui.ambiguity.saving import show_save_case

        show_save_case(view, expected)

    tools: dict[str, Callable[[], None]] = {
        "Sweep a year": lambda: _sweep(view.case),
        "How it was read": lambda: show_how_read(view),
        "Translators": lambda: show_translators(view.authors, view.settings.model),
        "Save a profile": lambda: show_profile(view),
        "Save the case": save_case,
    }
    st.session_state.setdefault("tools", memory().get("tool", next(iter(tools))))
    tabs = st.tabs(list(tools), key="tools", on_change="rerun")
    for tab, (title, draw) in zip(tabs, tools.items(), strict=True):
        if tab.open:
            memory()["tool"] = title
            with tab, st.container(gap="xsmall"):
                draw()


def _words(result: Result) -> None:
    if result.span is None:
        facts = "This translator does not say which words it used." if result.readings else ""
    else:
        spans = sorted(filter(None, [result.span, *(o.span for o in result.translation.others)]))
        edges = [0, *(edge for span in spans for edge in span), len(result.text)]
        pieces = [result.text[a:b].strip(" ,.?!") for a, b in pairwise(edges)]
        used, ignored = (
            ", ".join(f"“{shortened(piece, 60)}”" for piece in part if piece) or "nothing"
            for part in (pieces[1::2], pieces[::2])
        )
        facts = f"Used {used}. Ignored {ignored}."
        if result.unread:
            facts = "The marked words were not read."
    st.html(
        f'<div class="tles-answer">{words_html(result.text, result.translation, by_step=False)}'
        f'<p class="tles-facts">{status_html(result.status)} {escape(isolated(facts))}</p></div>'
    )


def _sweep(case: Case) -> None:
    if not (case.translation.program and case.translation.program["steps"]):
        st.caption("There is no program to sweep.")
        return
    year = case.reference.year
    days = sweep(case, year)
    last = days[-1].reference
    answers = {day.result.answer for day in days}
    span = f"of {year}" if (last.month, last.day) == (12, 31) else f"up to {last} (a slow program)"
    section(f"Every reference date {span}", counted(len(answers - {None}), "answer"))
    st.html(events_html(days))
    show_after_text(sweep_figure(days), "sweep", f"The answer on each reference date of {year}")
