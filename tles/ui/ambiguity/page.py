"""The page's layout."""

from html import escape
from itertools import pairwise

import streamlit as st

from tles import Result
from tles.diagnose import Case, sweep
from tles.ui.ambiguity.causes import show_expected, show_readings, show_what_if
from tles.ui.ambiguity.saving import show_profile, show_save_case
from tles.ui.ambiguity.sweep_chart import summary, sweep_figure
from tles.ui.ambiguity.translators import show_translators
from tles.ui.authors import chosen_case, consult, offer_authors
from tles.ui.calendar import calendar_figure, reading_marks
from tles.ui.figure import show_figure
from tles.ui.model_report import cross_check
from tles.ui.question import ask, restore
from tles.ui.sidebar import sidebar
from tles.ui.steps import status_html, words_html
from tles.ui.text import page_title, section, shortened

_OPENING = "Move the review to next Friday, please"


def show() -> None:
    restore(_OPENING)
    settings = sidebar()
    with st.container(gap="xsmall"):
        page_title("Ambiguity", "Trace a wrong date to the convention that chose it.")
        question = ask(settings)
        with st.container(gap="xsmall"):
            authors = consult(question, settings)
            cross_check(authors)
        case = chosen_case(authors)
        result = case.run()
        readings, calendar, causes = st.columns((32, 34, 34), gap="xsmall")
        with readings.container(key="card-readings", gap="xsmall", height="stretch"):
            section("Readings", f"by {result.translator}")
            offer_authors(authors)
            _words(result)
            show_readings(result)
        with calendar.container(key="card-calendar", gap="xsmall", height="stretch"):
            section("Calendar", "every reading")
            marks = reading_marks(result.readings)
            figure = calendar_figure(marks, result.reference, case.conventions.week_start)
            show_figure(figure, "readings", "Calendar of the readings")
        with causes.container(gap="xsmall", height="stretch"):
            with st.container(key="card-expected", gap="xsmall"):
                show_expected(case, result)
            with st.container(key="card-what-if", gap="xsmall", height="stretch"):
                show_what_if(case)
        with st.container(key="card-tools"):
            titles = ["Sweep a year", "Translators", "Save a profile", "Save the case"]
            year, translators, profile, corpus = st.tabs(titles, key="tools", on_change="rerun")
            with year, st.container(gap="xxsmall"):
                if year.open:
                    _sweep(case)
            with translators, st.container(gap="xsmall"):
                show_translators(authors, settings)
            with profile:
                show_profile(case, settings)
            with corpus, st.container(gap="xsmall"):
                show_save_case(case, result)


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
    st.html(
        f'<div class="tles-answer">{words_html(result.text, result.translation, by_step=False)}'
        f'<p class="tles-facts">{status_html(result.status)} {escape(facts)}</p></div>'
    )


def _sweep(case: Case) -> None:
    if not (case.translation.program and case.translation.program["steps"]):
        st.caption("There is no program to sweep.")
        return
    year = case.reference.year
    days = sweep(case, year)
    last = days[-1].reference
    span = f"of {year}" if (last.month, last.day) == (12, 31) else f"up to {last} (a slow program)"
    section(f"Every reference date {span}", summary(days))
    show_figure(sweep_figure(days), "sweep", f"The answer on each reference date of {year}")
