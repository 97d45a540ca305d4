"""The page's layout."""

import streamlit as st

from tles import resolve
from tles.program.to_paper import to_paper
from tles.translate import local
from tles.ui.authors import offer_authors
from tles.ui.editor import program_editor, program_text
from tles.ui.first_paint import show_after_text
from tles.ui.follow_up import clear_kept_phrase, show_earlier
from tles.ui.link import follow_link, keep_address
from tles.ui.memory import kept
from tles.ui.model_choice import offer_download
from tles.ui.model_report import cross_check, show_exchange
from tles.ui.pictures import picture_of, pictures_of
from tles.ui.playground.answer import answer_card
from tles.ui.playground.examples import show_examples
from tles.ui.question import EDITOR, OPENING_REFERENCE, ask
from tles.ui.sidebar import sidebar
from tles.ui.steps import show_occurrences, show_steps
from tles.ui.text import notice, page_title, section
from tles.ui.view import View, offer_undo, view_of

OPENING = "3 days after the 3rd Wednesday of April 3 years ago"


def warm_up() -> None:
    """Load what the first visit needs: the grammar and Plotly's classes."""
    picture_of(resolve(OPENING, OPENING_REFERENCE, translator="grammar"))


def show() -> None:
    follow_link(OPENING)
    clear_kept_phrase()
    settings = sidebar(with_example=True)
    with st.container(gap="xsmall"):
        page_title("Playground", "Words become a small JSON program. Exact code computes the date.")
        with st.container(gap="xsmall"):
            question = ask(settings.conventions)
        show_examples(st.session_state["phrase"])
        with st.container(gap="xsmall"):
            if question is None or not show_earlier(question):
                return
        with st.container(gap="xsmall"):
            view = view_of(question, settings)
            keep_address(view)
            verdict = cross_check(view.authors)
        answer_card(view)
        program, steps, drawing = st.columns((37, 27, 36), gap="xsmall")
        with program.container(key="card-program", gap="xsmall", height="stretch"):
            _program(view, verdict)
        with steps.container(key="card-steps", gap="xsmall", height="stretch"):
            section("Steps", "computed by exact code")
            show_steps(view.result, view.reading)
            show_occurrences(view.reading)
        with drawing.container(key="card-picture", gap="xsmall", height="stretch"):
            _picture(view)
        if view.authors.model:
            show_exchange(view.authors.model.translation)


def _program(view: View, verdict: str) -> None:
    section("TLES JSON", view.byline)
    steps, paper = st.tabs(["Editable", "Paper's form"], key="form", on_change="rerun")
    with steps:
        program_editor(EDITOR, view.source, view.version, height=235)
    with paper:
        if paper.open:
            _paper_form(view)
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        offer_authors(view.authors)
        offer_undo(view)
        author = view.case.translation.translator
        checked = view.authors.linked or view.authors.model
        if verdict and checked and author == checked.translation.translator:
            st.html(verdict, width="content")
    if view.settings.model is None and not local.is_installed():
        with st.container(gap="xxsmall"):
            st.caption("A small model can write this JSON, with no key.")
            offer_download("playground-download")


def _picture(view: View) -> None:
    pictures = pictures_of(view.result, view.reading)
    title = next(iter(pictures))
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        if len(pictures) == 1:
            section(title)
        else:
            title = (
                st.segmented_control(
                    "Picture",
                    list(pictures),
                    required=True,
                    label_visibility="collapsed",
                    size="small",
                    **kept(f"view-{'-'.join(pictures)}", title),
                )
                or title
            )
    show_after_text(pictures[title](), "picture", f"{title} of the steps")


def _paper_form(view: View) -> None:
    program = view.case.translation.program
    if form := program and to_paper(program, view.settings.conventions.options()):
        st.code(program_text(form), "json", wrap_lines=True, height=235)
    else:
        notice("The paper's four fixed parts cannot express this exactly.")
