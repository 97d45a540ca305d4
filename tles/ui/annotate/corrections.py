"""The ways to correct an item: readings, dates, the program, and remarks."""

import streamlit as st

from tles.corpus.entries import DATE_KINDS, WORD_PROBLEM_KINDS
from tles.corpus.expected import MAX_SEPARATE_DATES, bounds_text
from tles.corpus.labels import MAX_NOTE_CHARS, UNSORTED
from tles.scoring import Bounds
from tles.translate import Translation
from tles.ui.annotate import by_hand
from tles.ui.annotate.answer import Answer
from tles.ui.annotate.builder import read_builder, show_builder
from tles.ui.annotate.desk import Desk
from tles.ui.annotate.draft import Draft
from tles.ui.calendar import Mark, calendar_figure
from tles.ui.date_field import date_field, set_date, typed_date
from tles.ui.editor import edited_text, program_editor, program_text
from tles.ui.figure import show_figure
from tles.ui.pictures import picture_of
from tles.ui.steps import show_steps
from tles.ui.text import plain, section, shortened

TOOLS = ("Steps", "Builder", "JSON", "Pick dates")
_EDITOR = "annotate-json"
_SAID_ON = "annotate-said-on"


def read_edits(draft: Draft) -> None:
    """Bring the draft up to date with the widgets, before it is saved, drawn or put down."""
    state, token = st.session_state, draft.token
    if (note := state.get(f"note-{token}")) is not None and note.split() != draft.note.split():
        draft.note = note
    draft.kind = state.get(f"kind-{token}", draft.kind)
    draft.held_out = state.get(f"held-out-{token}", draft.held_out)
    if (tags := state.get(f"tags-{token}")) is not None and tags != ", ".join(draft.tags):
        draft.tags = tuple(filter(None, map(str.strip, tags.split(","))))
    if not draft.answers:
        return
    answer = draft.answer
    by_hand.read_fields(answer)
    by_hand.read_taps(answer)
    if not answer.json_base:
        read_builder(answer)
        return
    edited = edited_text(_EDITOR, answer.json_base, answer.version)
    if (text := answer.json_base if edited is None else edited) != answer.json_text:
        answer.json_text = text
        answer.edit(text)


def show_readings(answer: Answer) -> None:
    section("Readings", "pick the likeliest")
    for index, reading in enumerate(answer.result.readings):
        accepted = index in answer.chosen and not answer.given
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            st.button(
                plain(shortened(reading.in_words, 70)),
                f"reading-{answer.version}-{index}",
                on_click=answer.choose,
                args=(index,),
                icon=f":material/{'check_circle' if accepted else 'radio_button_unchecked'}:",
                shortcut=str(index + 1),
                size="small",
            )
            st.caption(plain(reading.reason), width="stretch")
            st.button(
                "Drop" if accepted else "Also",
                f"also-{answer.version}-{index}",
                on_click=answer.toggle,
                args=(index,),
                type="tertiary",
                disabled=accepted and len(answer.chosen) == 1,
                shortcut=f"Shift+{index + 1}",
                size="small",
            )


def _leave_editor(answer: Answer) -> None:
    if answer.json_text not in ("", program_text(answer.program)) and not answer.result.program:
        # Text that is no program cannot be shown as steps; go back to the last one that was.
        answer.edit(answer.program)
    answer.redraw()


def _use_tool(desk: Desk) -> None:
    if desk.draft:
        read_edits(desk.draft)
        _leave_editor(desk.draft.answer)
    desk.tool = st.session_state["annotate-tool"]


def show_dates(draft: Draft) -> None:
    """Choose which of the text's separate dates the readings and tools work on."""

    def turn_to(place: int) -> None:
        read_edits(draft)
        _leave_editor(draft.answer)
        draft.place = place

    with st.container(horizontal=True, gap="xsmall", key="annotate-dates"):
        for place, answer in enumerate(draft.answers):
            words = answer.result.phrase if answer.result.span else ""
            st.button(
                plain(f"Date {place + 1}{f': {shortened(words, 28)}' if words else ''}"),
                f"date-{draft.token}-{place}",
                on_click=turn_to,
                args=(place,),
                icon=":material/edit:" if place == draft.place else None,
                type="secondary" if place == draft.place else "tertiary",
                size="small",
            )
        key = f"remove-{draft.answer.version}"
        st.button("Remove this date", key, None, draft.remove_answer, type="tertiary", size="small")


def show_program(desk: Desk, draft: Draft) -> None:
    answer = draft.answer
    st.session_state["annotate-tool"] = desk.tool
    st.segmented_control(
        "Correct with",
        TOOLS,
        required=True,
        key="annotate-tool",
        on_change=_use_tool,
        args=(desk,),
        label_visibility="collapsed",
        size="small",
    )
    if desk.tool == "Builder":
        show_builder(answer)
    elif desk.tool == "JSON":
        if not answer.json_base:
            answer.json_base = answer.json_text = program_text(answer.program)
        program_editor(_EDITOR, answer.json_base, answer.version, height=170)
    elif desk.tool == "Pick dates":
        by_hand.show_fields(answer)
    else:
        show_steps(answer.result, next(iter(answer.readings), None))


def show_calendar(desk: Desk, draft: Draft) -> None:
    answer = draft.answer
    result = answer.result
    if desk.tool == "Pick dates":
        section("Calendar", "tap a day")
        by_hand.show_days(answer)
        return
    accepted = [bounds for one in draft.answers for bounds in by_hand.accepted_bounds(one)]
    if answer.given or len(accepted) > 1:
        marks = [_mark(number, bounds) for number, bounds in enumerate(accepted, 1)]
        week_start = result.conventions.week_start
        title, figure = "Calendar", calendar_figure(marks, result.reference, week_start)
    else:
        title, figure = picture_of(result, next(iter(answer.readings), None))
    section(title)
    show_figure(figure, "annotate-picture", f"{title} of the answer")


def _mark(number: int, bounds: Bounds) -> Mark:
    start, end = (day.toordinal() if day else None for day in bounds)
    return Mark(number, start, end, hover=bounds_text(bounds))


def show_remarks(draft: Draft) -> None:
    token = draft.token
    own = () if draft.blind else (draft.item.kind,)
    kinds = list(dict.fromkeys((UNSORTED, *DATE_KINDS, *WORD_PROBLEM_KINDS, *own, draft.kind)))
    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        st.selectbox("Kind", kinds, kinds.index(draft.kind), key=f"kind-{token}", width=140)
        tags = ", ".join(draft.tags)
        st.text_input("Tags", tags, key=f"tags-{token}", placeholder="slang, typo", width=140)
        st.text_input("Note", " ".join(draft.note.split()), MAX_NOTE_CHARS, f"note-{token}")
        st.toggle(
            "Hold out",
            draft.held_out,
            f"held-out-{token}",
            "Another phrase with this text or group is held out, and so this one is."
            if draft.must_stay_held_out
            else "Keep it for testing: no model is then shown this text or its group.",
            disabled=draft.must_stay_held_out,
        )


def show_more(desk: Desk, draft: Draft) -> None:
    """What is seldom needed: another reference date, a further date in the text, and Delete."""
    result = draft.answer.result

    def redate() -> None:
        read_edits(draft)
        if day := typed_date(_SAID_ON, result.conventions).day:
            desk.redate(draft, day)

    def add_date() -> None:
        read_edits(draft)
        draft.add_answer(Translation("you", None, "Give this date with the tools below."))

    if st.session_state.get("annotate-said-for") != draft.token:
        st.session_state["annotate-said-for"] = draft.token
        set_date(_SAID_ON, result.reference)
    with st.popover("More", type="tertiary"):
        date_field("Said on", _SAID_ON, result.conventions, on_change=redate, width="stretch")
        full = len(draft.answers) >= MAX_SEPARATE_DATES
        key, icon = f"add-date-{draft.token}", ":material/add:"
        st.button("The text has another date", key, None, add_date, icon=icon, disabled=full)
        key, icon = f"delete-{draft.token}", ":material/delete:"
        st.button("Delete this phrase", key, None, desk.save, (draft, "delete"), icon=icon)
