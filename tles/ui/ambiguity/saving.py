"""Keep what was found: the conventions as a profile, and the case in the corpus."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import streamlit as st

from tles import Result
from tles.diagnose import Case
from tles.profiles import ProfileExistsError, save_profile, to_toml
from tles.ui.editor import program_editor, program_text
from tles.ui.frame import page_script
from tles.ui.save_case import save_labelled
from tles.ui.sidebar import Settings, current_conventions, set_conventions, use_profile
from tles.ui.text import notice, plain, section, sentence

_TERM_EDITOR = "term-editor"


def _attempt(place: str, action: Callable[[], str | None]) -> Callable[[], None]:
    """A callback whose outcome `_report` shows at `place`."""

    def run() -> None:
        try:
            if message := action():
                st.session_state[f"report-{place}"] = (message, "good")
        except ValueError as error:
            st.session_state[f"report-{place}"] = (sentence(str(error)), "error")

    return run


def _report(place: str) -> None:
    with st.container():
        if report := st.session_state.pop(f"report-{place}", None):
            notice(*report)


def _save(overwrite: bool) -> str | None:
    name = st.session_state["profile-name"]
    try:
        saved = save_profile(name, current_conventions(), overwrite=overwrite).stem
    except ProfileExistsError:
        st.session_state["profile-clash"] = name
        raise
    use_profile(saved)
    return f"Saved the profile “{saved}”. Use it with --profile, load_profile or the MCP server."


def _change(**fields: Any) -> None:
    set_conventions(replace(current_conventions(), **fields))


def _set_days_off() -> None:
    _change(company_holidays=re.findall(r"[^\s,;]+", st.session_state["days-off"]))


def _add_term(program: str) -> str:
    term = " ".join(st.session_state["term-words"].split())
    if not any(map(str.isalnum, term)):
        raise ValueError("type the words of the term first")
    _change(terms={**current_conventions().terms, term: program})
    return f"Added “{term}”. Save the profile to keep it."


def _remove_term() -> None:
    term = st.session_state["term-to-remove"]
    _change(terms={k: v for k, v in current_conventions().terms.items() if k != term})


def show_profile(case: Case, settings: Settings) -> None:
    conventions = settings.conventions
    saving, extras = st.columns(2)
    with saving, st.container(gap="xsmall"):
        with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
            name = st.text_input("Profile name", key="profile-name", placeholder="Acme")
            st.button(
                "Save profile", type="primary", on_click=_attempt("profile", lambda: _save(False))
            )
            if st.session_state.pop("profile-clash", None) == name:
                st.button("Replace it", on_click=_attempt("profile", lambda: _save(True)))
        _report("profile")
        toml = to_toml(conventions)
        st.code(toml, "toml", wrap_lines=True)
        st.download_button("Download", toml, "profile.toml", "application/toml", size="small")
    with extras, st.container(gap="xsmall"):
        days = ", ".join(sorted(map(str, conventions.company_holidays)))
        if st.session_state.get("days-off-shown") != days or "days-off" not in st.session_state:
            st.session_state["days-off"] = st.session_state["days-off-shown"] = days
        st.text_input(
            "Company holidays",
            key="days-off",
            placeholder="2024-12-24, 2024-12-31",
            on_change=_attempt("days-off", _set_days_off),
        )
        _report("days-off")
        st.text_input("A term of the customer's own", key="term-words", placeholder="close week")
        source = program_text(case.translation.program or {"steps": []})
        program = program_editor(_TERM_EDITOR, source, height=150)
        with st.container(horizontal=True, gap="xsmall"):
            st.button(
                "Add the term with this program",
                on_click=_attempt("term", lambda: _add_term(program)),
                size="small",
            )
            if conventions.terms:
                st.menu_button(
                    "Remove a term",
                    list(conventions.terms),
                    format_func=plain,
                    key="term-to-remove",
                    on_click=_remove_term,
                    size="small",
                )
        _report("term")


def show_save_case(case: Case, result: Result) -> None:
    if result.status == "failed":
        st.caption("There is no answer to save. The Playground can queue the phrase for labelling.")
        return
    section("Save this case", "as a labelled example and a regression case")
    readings = result.readings
    right = []
    if readings:
        right = st.pills(
            "The readings that are right",
            range(len(readings)),
            selection_mode="multi",
            default=[0],
            format_func=[plain(reading.answer) for reading in readings].__getitem__,
            key=f"right-{hash(tuple(reading.answer for reading in readings))}",
        )
    note = st.text_input("Note", placeholder="What went wrong, and for whom", max_chars=2000)
    if st.button("Save to corpus", type="primary", disabled=bool(readings) and not right):
        try:
            item = save_labelled(case, [readings[index] for index in right] or None, note)
        except ValueError as error:
            notice(sentence(str(error)), "error")
        else:
            notice("Saved to the corpus.", "good")
            st.page_link(
                page_script("annotate"), label="Open it to annotate", query_params={"item": item}
            )
