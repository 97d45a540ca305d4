"""The page's layout."""

import json
from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase

import streamlit as st

from tles import Reading, Result
from tles.ask import answer_of
from tles.diagnose import Case
from tles.engine.text import day_words
from tles.program import ProgramError
from tles.program.reader import read_program
from tles.program.to_paper import to_paper
from tles.translate import Translation, local
from tles.ui.authors import STORED, Authors, chosen_case, consult, offer_authors, offer_to_ask
from tles.ui.editor import edited_text, program_editor, program_text
from tles.ui.figure import show_figure
from tles.ui.frame import page_script
from tles.ui.model_choice import offer_download
from tles.ui.model_report import cross_check, show_exchange
from tles.ui.pictures import picture_of
from tles.ui.playground.examples import show_examples
from tles.ui.playground.snippets import Snippets
from tles.ui.question import ask, link_to, restore
from tles.ui.save_case import add_phrase
from tles.ui.sidebar import Settings, sidebar
from tles.ui.steps import show_answer, show_steps
from tles.ui.text import notice, page_title, plain, section, sentence, shortened

_OPENING = "3 days after the 3rd Wednesday of April 3 years ago"
_EDITOR = "program-editor"
_EDITED = "you"
_BYLINES = {
    "grammar": "written by the grammar",
    "local": "written by the local model",
    STORED: "stored example, no model called",
    "withheld draft": "the model's withheld draft",
    _EDITED: "edited by you",
}


def show() -> None:
    restore(_OPENING)
    settings = sidebar()
    with st.container(gap="xsmall"):
        page_title("Playground", "Words become a small JSON program. Exact code computes the date.")
        question = ask(settings)
        if question.just_asked:
            _undo_edit()
        show_examples(question.text)
        with st.container(gap="xsmall"):
            authors = consult(question, settings)
            verdict = cross_check(authors)
        whole = chosen_case(authors)
        written = _date_in_view(whole)
        case = _with_edit(written)
        result = case.run()
        readings = (whole.run() if case is written else result).readings
        reading = _chosen_reading(readings)
        with st.container(key="card-answer", gap="xsmall"):
            words, actions = st.columns((4, 1), gap="xsmall")
            with words:
                show_answer(result, reading, _details(result, reading, settings))
            with actions.container(gap="xxsmall", horizontal=True, horizontal_alignment="right"):
                snippets = Snippets(question, settings, case.translation)
                _copy_as(snippets, link_to(question, settings))
                _add_to_corpus(case)
                offer_to_ask(authors, settings)
            _offer_readings(readings)
        program, steps, drawing = st.columns((37, 27, 36), gap="xsmall")
        with program.container(key="card-program", gap="xsmall", height="stretch"):
            _program(written, case, authors, verdict)
            offer = st.container(gap="xxsmall")
        with steps.container(key="card-steps", gap="xsmall", height="stretch"):
            section("Steps", "computed by exact code")
            show_steps(result, reading)
        with drawing.container(key="card-picture", gap="xsmall", height="stretch"):
            title, figure = picture_of(result, reading)
            section(title)
            show_figure(figure, "picture", f"{title} of the steps")
        if authors.model:
            show_exchange(authors.model.translation)
    # Last, so that the rest of the page is there during a download.
    if settings.model is None and not local.is_installed():
        with offer:
            st.caption("A small model can write this JSON, with no key.")
            offer_download("playground-download")


def _source(translation: Translation) -> str:
    """The JSON in the form that its author wrote."""
    if translation.program is None:
        return program_text(translation.draft or {"steps": []})
    return program_text(translation.written or translation.program)


def _version(case: Case) -> str:
    return f"{st.session_state.get('undone-edits', 0)}:{case.translation.translator}:{case.text}"


def _with_edit(case: Case) -> Case:
    edited = edited_text(_EDITOR, _source(case.translation), _version(case))
    if edited is None:
        return case
    try:
        return replace(case, translation=Translation(_EDITED, read_program(edited)))
    except ProgramError as error:
        return replace(case, translation=Translation(_EDITED, None, str(error)))


def _reading_key(readings: Sequence[Reading]) -> str:
    """Other readings, or the same ones in another order, start again from the preferred."""
    return f"reading-{hash(tuple(reading.answer for reading in readings))}"


def _chosen_reading(readings: Sequence[Reading]) -> Reading | None:
    index: int = st.session_state.get(_reading_key(readings), 0)
    return readings[index] if readings else None


def _date_in_view(case: Case) -> Case:
    """Where a text holds several dates, the one that the chosen reading belongs to."""
    if case.translation.others and (reading := _chosen_reading(case.run().readings)):
        for other in case.translation.others:
            if other.program and other.program["steps"] is reading.run.steps:
                return replace(case, translation=other)
    return case


def _offer_readings(readings: Sequence[Reading]) -> None:
    if len(readings) < 2:
        return
    labels = [
        plain(f"{letter}: {shortened(each.answer, 50)} · {shortened(each.reason, 60)}")
        for letter, each in zip(ascii_uppercase, readings, strict=False)
    ]
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.pills(
            "Readings",
            range(len(labels)),
            default=0,
            required=True,
            format_func=labels.__getitem__,
            key=_reading_key(readings),
            wrap=True,
            label_visibility="collapsed",
            size="small",
            persist_state="page",
        )
        st.page_link(page_script("ambiguity"), label="Compare them", icon=":material/alt_route:")


def _details(result: Result, reading: Reading | None, settings: Settings) -> str:
    if result.program and "answer" in result.program:
        asked = {key: value for key, value in answer_of(result).items() if key != "explanation"}
        return f"As asked: {json.dumps(asked, ensure_ascii=False)}"
    if reading is None:
        no_model = result.status in ("failed", "no_date") and settings.model is None
        advice = no_model and result.text.strip() and result.translator != _EDITED
        return "For a second opinion, choose a model in the sidebar." if advice else ""
    count = "1 day · " if reading.start and reading.answer == str(reading.start) else ""
    return f"{count}reference date {day_words(result.reference.toordinal())}"


def _copy_as(snippets: Snippets, link: str) -> None:
    popover = st.popover(
        "Copy as", icon=":material/content_copy:", size="small", key="copy-as", on_change="rerun"
    )
    if not popover.open:
        return
    with popover, st.container(width=520):
        python, command, tool, address = st.tabs(["Python", "CLI", "Tool call", "Link"])
        python.code(snippets.python(), "python", wrap_lines=True)
        command.code(snippets.command(), "bash", wrap_lines=True)
        if call := snippets.tool_call():
            tool.code(call, "json", wrap_lines=True)
        else:
            tool.caption("There is no program to call the tool with.")
        address.code(link, None, wrap_lines=True)
        address.caption("No key and no model. Terms travel only in a saved profile.")


def _add_to_corpus(case: Case) -> None:
    if st.button("Add to corpus", icon=":material/playlist_add:", size="small"):
        try:
            new = add_phrase(case)
        except ValueError as error:
            st.toast(plain(sentence(str(error))), icon=":material/error:")
        else:
            st.toast("Added. Label it on the Annotate page." if new else "It is there already.")


def _undo_edit() -> None:
    st.session_state["undone-edits"] = st.session_state.get("undone-edits", 0) + 1


def _program(written: Case, case: Case, authors: Authors, verdict: str) -> None:
    translation = case.translation
    author = translation.translator
    byline = _BYLINES.get(author, f"written by {author}")
    if translation.program is None and author != _EDITED:
        byline = "a withheld draft, not run" if translation.draft else "none was written"
    section("TLES JSON", byline)
    steps, paper = st.tabs(["Editable", "Paper's form"])
    with steps:
        program_editor(_EDITOR, _source(written.translation), _version(written), height=235)
    with paper:
        program = translation.program
        if form := program and to_paper(program, case.conventions.options()):
            st.code(program_text(form), "json", wrap_lines=True, height=235)
        else:
            notice("The paper's four fixed parts cannot express this exactly.")
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        offer_authors(authors)
        if author == _EDITED:
            st.button("Undo my edit", on_click=_undo_edit, icon=":material/undo:", size="small")
        elif verdict and case is authors.model:
            st.html(verdict, width="content")
