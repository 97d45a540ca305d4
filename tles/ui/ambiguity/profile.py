"""Keep the conventions as a profile, with a customer's own holidays and terms."""

import re
from dataclasses import replace
from datetime import date

import streamlit as st

from tles import Conventions
from tles.profiles import ProfileExistsError, save_profile, to_toml
from tles.ui.editor import drop_edit, program_editor, program_text
from tles.ui.memory import kept, memory, pressed, set_kept
from tles.ui.sidebar import own_conventions, set_conventions, use_profile
from tles.ui.text import notice, plain, sentence
from tles.ui.view import EDITED, View, program_by

_TERM_EDITOR = "term-editor"


def _days_off(text: str) -> frozenset[date]:
    days = set()
    for word in re.findall(r"[^\s,;]+", text):
        try:
            days.add(date.fromisoformat(word))
        except ValueError:
            raise ValueError(
                f"the company holiday “{word[:40]}” is no real day written as 2024-12-24"
            ) from None
    return frozenset(days)


def _with_term(conventions: Conventions, words: str, source: str) -> Conventions:
    if not any(map(str.isalnum, words)):
        raise ValueError("type the words of the term first")
    written = program_by(EDITED, source)
    if (program := written.program) is None:
        raise ValueError(written.message)
    if not program["steps"]:
        raise ValueError(
            f"the term “{words}” needs a program with steps. Type what it means as the phrase "
            "above, such as “the 25th of this month”, or write its JSON"
        )
    return replace(conventions, terms={**conventions.terms, words: program})


def _remove_term() -> None:
    own, term = own_conventions(), st.session_state["term-to-remove"]
    set_conventions(replace(own, terms={k: v for k, v in own.terms.items() if k != term}))


def _apply_days_off() -> None:
    try:
        days = _days_off(st.session_state["days-off"])
    except ValueError:
        return  # The field shows why.
    set_conventions(replace(own_conventions(), company_holidays=days))


def _days_off_field(conventions: Conventions) -> str:
    """Returns what is wrong with its text, if anything."""
    days = ", ".join(sorted(map(str, conventions.company_holidays)))
    if memory().get("days-off-applied") != days:
        memory()["days-off-applied"] = days
        set_kept("days-off", days)
    text = st.text_input(
        "Company holidays",
        placeholder="2024-12-24, 2024-12-31",
        **kept("days-off", days, _apply_days_off),
    )
    try:
        _days_off(text)
    except ValueError as error:
        notice(sentence(str(error)), "error")
        return str(error)
    return ""


def _start_again(report: str) -> None:
    """The sidebar and the answer above were drawn before the change."""
    drop_edit(_TERM_EDITOR)
    st.session_state.update({"term-added": True, "profile-report": report})
    st.rerun()


def _term_fields(view: View) -> tuple[str, str]:
    """The words and the JSON of the term that is being written."""
    if st.session_state.pop("term-added", False):
        set_kept("term-words", "")
    label = "A term of the customer's own"
    words = " ".join(st.text_input(label, placeholder="pay day", **kept("term-words", "")).split())
    source = program_text(view.case.translation.program or {"steps": []})
    source = program_editor(_TERM_EDITOR, source, height=150, label="The term's JSON")
    terms = view.settings.conventions.terms
    with st.container(horizontal=True, gap="xsmall"):
        adding = pressed("Add the term with this program", size="small")
        if terms:
            st.menu_button(
                "Remove a term",
                list(terms),
                format_func=plain,
                key="term-to-remove",
                on_click=_remove_term,
                size="small",
            )
    if adding:
        try:
            set_conventions(_with_term(own_conventions(), words, source))
        except ValueError as error:
            notice(sentence(str(error)), "error")
        else:
            _start_again(f"Added “{words}”. Save the profile to keep it.")
    return words, source


def _save(conventions: Conventions, fault: str, term: tuple[str, str]) -> None:
    """All that the form holds is saved, or nothing is."""
    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        name = st.text_input("Profile name", placeholder="Acme", **kept("profile-name", ""))
        saving = pressed("Save profile", type="primary")
        clash = st.session_state.get("profile-clash") == name
        replacing = clash and pressed("Replace it")
    if report := st.session_state.pop("profile-report", None):
        notice(report, "good")
    if not (saving or replacing):
        if clash:
            notice(f"The profile “{name}” exists, with other conventions.", "warning")
        return
    try:
        if fault:
            raise ValueError(fault)
        conventions = _with_term(conventions, *term) if term[0] else conventions
        saved = save_profile(name, conventions, overwrite=replacing).stem
    except ProfileExistsError:
        st.session_state["profile-clash"] = name
        st.rerun()
    except ValueError as error:
        notice(sentence(str(error)), "error", "Nothing was saved.")
    else:
        st.session_state.pop("profile-clash", None)
        use_profile(saved)
        _start_again(f"Saved the profile “{saved}”. The sidebar now offers it on every page.")


def show_profile(view: View) -> None:
    conventions = view.settings.conventions
    extras, saving = st.columns(2)
    with extras, st.container(gap="xsmall"):
        with st.container(gap="xsmall"):
            fault = _days_off_field(conventions)
        term = _term_fields(view)
    with saving, st.container(gap="xsmall"):
        with st.container(gap="xsmall"):
            _save(conventions, fault, term)
        toml = to_toml(conventions)
        st.code(toml, "toml", wrap_lines=True)
        st.download_button("Download", toml, "profile.toml", "application/toml", size="small")
