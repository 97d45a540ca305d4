"""The answer's card: its readings, and what can be done with it."""

import json
from dataclasses import replace

import streamlit as st

from tles.engine.text import day_words
from tles.ics import MAX_EVENTS, to_ics
from tles.ui.authors import offer_to_ask
from tles.ui.follow_up import offer_follow_up
from tles.ui.frame import page_script
from tles.ui.link import link_to
from tles.ui.memory import pressed
from tles.ui.playground.snippets import Snippets
from tles.ui.question import choose
from tles.ui.readings import offer_readings
from tles.ui.steps import show_answer
from tles.ui.text import plain, sentence
from tles.ui.view import View, offer_mentions


def answer_card(view: View) -> None:
    with st.container(key="card-answer", gap="xsmall"):
        words, actions = st.columns((62, 38), gap="xsmall")
        with words:
            if view.whole.status == "several" and view.edit is None:
                show_answer(view.whole, details="Pick one to see its steps.")
            else:
                show_answer(view.result, view.reading, _details(view))
        with actions.container(
            key="actions", gap="xxsmall", horizontal=True, horizontal_alignment="right"
        ):
            _copy_as(view)
            _download(view)
            offer_follow_up(view)
            _add_to_corpus(view)
            offer_to_ask(view.authors, view.settings.model)
        offer_mentions(view)
        _offer_readings(view)


def _details(view: View) -> str:
    result, reading = view.result, view.reading
    if result.program and "answer" in result.program:
        from tles.ask import answer_of

        asked = {key: value for key, value in answer_of(result).items() if key != "explanation"}
        return f"As asked: {json.dumps(asked, ensure_ascii=False)}"
    if reading is None:
        unread = result.status in ("failed", "no_date") and result.translator == "grammar"
        advise = unread and result.text.strip() and view.settings.model is None
        return "For a second opinion, choose a model in the sidebar." if advise else ""
    count = "1 day · " if reading.start and reading.answer == str(reading.start) else ""
    return f"{count}reference date {day_words(result.reference.toordinal())}"


def _offer_readings(view: View) -> None:
    readings = view.result.readings
    if view.reading is None or len(readings) < 2:
        return
    answers = [reading.answer for reading in readings]
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        offer_readings(
            readings,
            answers.index(view.reading.answer),
            lambda index: choose(reading=answers[index] if index else None),
        )
        st.page_link(page_script("ambiguity"), label="Compare them", icon=":material/alt_route:")


def _copy_as(view: View) -> None:
    popover = st.popover(
        "Copy as", icon=":material/content_copy:", size="small", key="copy-as", on_change="rerun"
    )
    if not popover.open:
        return
    whole = view.case if view.edit is not None else view.authors.chosen
    settings = replace(view.settings, conventions=whole.conventions)
    snippets = Snippets(view.question, settings, whole.translation)
    with popover, st.container(width=520):
        python, command, tool, address = st.tabs(["Python", "CLI", "Tool call", "Link"])
        python.code(snippets.python(), "python", wrap_lines=True)
        if line := snippets.command():
            command.code(line, "bash", wrap_lines=True)
        else:
            command.caption(
                "The command takes no follow-up, and parts of the day only in a profile."
            )
        if call := replace(snippets, translation=view.case.translation).tool_call():
            tool.code(call, "json", wrap_lines=True)
        else:
            tool.caption("There is no program that the tool could run by itself.")
        if link := link_to(view):
            address.code(link, None, wrap_lines=True)
            address.caption("It opens on this answer. It holds no key and calls no model.")
        else:
            address.caption("The phrase and its program are too long for a link.")


def _download(view: View) -> None:
    """Only what a calendar can hold: something with a first day and a last."""
    several = view.whole.status == "several" and view.edit is None
    result, reading = (view.whole, None) if several else (view.result, view.reading)
    firsts = [one.occurrences(1) for one in ([reading] if reading else result.mentions)]
    if not (firsts and all(first and first[0].start and first[0].end for first in firsts)):
        return
    refusal = ""
    if reading and reading.end and len(reading.occurrences(MAX_EVENTS + 1)) > MAX_EVENTS:
        # Only so long a series can be refused, and a download has no way to say why.
        try:
            to_ics(result, reading)
        except ValueError as error:
            refusal = plain(sentence(str(error)))
    st.download_button(
        ".ics",
        lambda: to_ics(result, reading),
        "event.ics",
        "text/calendar",
        help=refusal or "Download it for your calendar.",
        disabled=bool(refusal),
        on_click="ignore",
        icon=":material/calendar_add_on:",
        size="small",
    )


def _add_to_corpus(view: View) -> None:
    if pressed("Add to corpus", icon=":material/playlist_add:", size="small"):
        from tles.ui.save_case import add_phrase

        try:
            new = add_phrase(view.case)
        except ValueError as error:
            st.toast(plain(sentence(str(error))), icon=":material/error:")
        else:
            st.toast("Added. Label it on the Annotate page." if new else "It is there already.")
