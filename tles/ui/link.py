"""The address bar as a link to the answer in view. It never holds a model's address or key."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from tles import Conventions
from tles.api import read_reference
from tles.ui.clock import browser_zone
from tles.ui.examples import examples
from tles.ui.first_paint import take_message
from tles.ui.memory import memory
from tles.ui.question import OPENING_REFERENCE, Turn, choose, open_on, set_question
from tles.ui.sidebar import (
    change_conventions,
    convention_text,
    lend_conventions,
    own_conventions,
    start_from_profile,
)
from tles.ui.text import notice, sentence, shortened
from tles.ui.theme import asset
from tles.ui.view import EDITED, LINKED, View, program_by

# The server refuses a request whose head is much longer, and with it a reload.
_MAX_LINK_CHARS = 32_000
_CONVENTIONS = [field.name for field in fields(Conventions)]
_PARAMETERS = {"q", "ref", "profile", "program", *_CONVENTIONS}


def follow_link(opening_phrase: str) -> None:
    """Before the sidebar: take up the address if the user came by it, or open on an example.

    At any other time it may be out of date: a click can overtake the last change to it.
    """
    link = st.query_params.to_dict()
    went_back = link.pop("back", None) is not None
    came_by_it = st.session_state["arrived"] and link.keys() & _PARAMETERS
    if (went_back or came_by_it) and link != memory().get("link"):
        _open(link, opening_phrase)
        memory()["link"] = link
    open_on(opening_phrase)
    if st.session_state["arrived"]:
        st.session_state.update({"arrived": False, "arrived-bare": not link, "skips-bare": False})
    # New data runs its script anew.
    _history(key="tab-history", data={"page": st.session_state["page"]})


def _history(key: str, data: Mapping[str, object]) -> None:
    st.components.v2.component("tles_history", js=asset("history.js"))(key=key, data=data)


def _open(link: Mapping[str, str], opening_phrase: str) -> None:
    text, reference = link.get("q", opening_phrase), None if "q" in link else OPENING_REFERENCE
    if "ref" in link:
        try:
            reference = read_reference(link["ref"])
        except ValueError as error:
            st.session_state["link-error"] = str(error)
    set_question(text, reference, _earlier(link.get("after", "[]")))
    memory()["own_phrase"] = "q" in link
    _take_conventions(link, text)
    author, mention = link.get("by"), link.get("mention", "")
    choose(from_link=True, author=author, reading=link.get("reading"))
    if mention.isdecimal() and len(mention) < 5:
        choose(mention=max(int(mention) - 1, 0))
    if "program" in link:
        credited = f"{LINKED}:{shortened(author or '', 60)}"
        choose(author=None, linked=program_by(credited, link["program"]))


def _earlier(data: str) -> list[Turn]:
    try:
        return [
            Turn(
                str(text),
                program and program_by(LINKED, _json(program)).program,
                reading and str(reading),
            )
            for text, program, reading in json.loads(data)
        ]
    except (TypeError, ValueError, RecursionError):
        st.session_state["link-error"] = "the phrases that it follows up cannot be read"
        return []


def _uses(text: str, term: str) -> bool:
    """Loosely, since a term may be inflected: a link is better too long than wrong."""
    return any(word[:3] in text.casefold() for word in term.casefold().split())


def _take_conventions(link: Mapping[str, str], text: str) -> None:
    """Only the link's count. The user's own terms stay if the text does not use them."""
    terms = {term: p for term, p in own_conventions().terms.items() if not _uses(text, term)}
    start_from_profile(link.get("profile"))
    options: dict[str, Any] = {name: link[name] for name in _CONVENTIONS if name in link}
    if "company_holidays" in options:
        options["company_holidays"] = options["company_holidays"].split()
    with suppress(KeyError, ValueError, RecursionError):
        options["terms"] = json.loads(options["terms"])
    if options.get("timezone") == browser_zone() and not own_conventions().timezone:
        options.pop("timezone", None)
    if isinstance(linked := options.get("terms", {}), dict):
        options["terms"] = {**terms, **own_conventions().terms, **linked}
    lent = entry.needs if (entry := examples().get(text)) else {}
    lent = {name: value for name, value in lent.items() if link.get(name) == str(value)}
    change_conventions({name: value for name, value in options.items() if name not in lent})
    lend_conventions(lent)


def _conventions(view: View) -> dict[str, str]:
    """A profile's own values are spelled out too, for a reader who does not have it."""
    conventions, saved = view.case.conventions, view.settings.as_saved
    undone = {name: getattr(conventions, name) for name in saved.options()}
    options = undone | conventions.options()
    terms = options.pop("terms", {})
    if used := {term: p for term, p in terms.items() if _uses(view.question.text, term)}:
        options["terms"] = used
    link = {"profile": view.settings.profile} if view.settings.profile else {}
    for name, value in options.items():
        if name == "company_holidays":
            link[name] = " ".join(value)
        else:
            link[name] = _json(value) if name == "terms" else convention_text(value)
    return link


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _choices(view: View) -> dict[str, str]:
    translation, authors = view.case.translation, view.authors
    author = translation.translator.removeprefix(f"{LINKED}:")
    link = {}
    if translation.translator in (authors.own.translation.translator, "grammar"):
        if translation.translator != authors.own.translation.translator:
            link["by"] = author
        if view.mention:
            link["mention"] = str(view.mention + 1)
    elif translation.program is not None:
        link = {"by": author, "program": _json(translation.written or translation.program)}
    elif view.edit is not None:
        link = {"by": EDITED, "program": view.edit}
    if view.reading and view.reading is not view.result.readings[0]:
        link["reading"] = view.reading.answer
    return link


def _parameters(view: View) -> dict[str, str] | None:
    link = {"q": view.question.text, "ref": view.question.reference_text}
    link |= _conventions(view) | _choices(view)
    if view.question.earlier:
        link["after"] = _json(view.question.earlier)
    return link if len(urlencode(link)) <= _MAX_LINK_CHARS else None


def link_to(view: View) -> str | None:
    """None if it would be too long to open."""
    link = _parameters(view)
    return f"{st.context.url or ''}?{urlencode(link)}" if link else None


def keep_address(view: View) -> None:
    link = _parameters(view) or {}
    # An untouched page keeps its bare address.
    if not memory().get("own_phrase") and list(link.values())[1:] == [str(OPENING_REFERENCE)]:
        link = {}
    memory()["link"] = link
    if st.query_params.to_dict() != link:
        st.query_params.from_dict(link)
    # On arrival that adds a second entry to the tab's history, and Back must pass over the first.
    if st.session_state.pop("arrived-bare", False) and link:
        st.session_state["skips-bare"] = True
    if st.session_state.get("skips-bare"):
        _history(key="tab-skip", data={"skipsBare": True})
    if error := take_message("link-error"):
        notice(sentence(error), "error", "Part of the link was not used.")
