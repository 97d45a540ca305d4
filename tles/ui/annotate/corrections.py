"""The ways to correct an item: readings, dates, the program, and remarks."""

from datetime import date

import streamlit as st
from dateutil.relativedelta import relativedelta

from tles.corpus.entries import DATE_KINDS, WORD_PROBLEM_KINDS, Bounds
from tles.corpus.labels import MAX_NOTE_CHARS, UNSORTED, bounds_text
from tles.ui.annotate.builder import read_builder, show_builder
from tles.ui.annotate.desk import Desk
from tles.ui.annotate.draft import Draft
from tles.ui.calendar import Mark, calendar_figure, day_picker
from tles.ui.editor import edited_text, program_editor, program_text
from tles.ui.figure import show_figure
from tles.ui.pictures import picture_of
from tles.ui.steps import show_steps
from tles.ui.text import plain, section

TOOLS = ("Steps", "Builder", "JSON", "Pick dates")
_EDITOR = "annotate-json"
_FIRST_MONTH, _LAST_MONTH = date(1, 2, 1), date(9999, 10, 1)


def read_edits(draft: Draft) -> None:
    """Bring the draft up to date with the widgets, before it is saved or drawn."""
    state, token = st.session_state, draft.token
    draft.note = state.get(f"note-{token}", draft.note)
    draft.kind = state.get(f"kind-{token}", draft.kind)
    draft.held_out = state.get(f"held-out-{token}", draft.held_out)
    if (tags := state.get(f"tags-{token}")) is not None and tags != ", ".join(draft.tags):
        draft.tags = tuple(filter(None, map(str.strip, tags.split(","))))
    if not draft.json_base:
        read_builder(draft)
    elif (text := _json_text(draft)) != draft.json_text:
        draft.json_text = text
        draft.edit(text)


def _json_text(draft: Draft) -> str:
    edited = edited_text(_EDITOR, draft.json_base, draft.version)
    return draft.json_base if edited is None else edited


def show_readings(draft: Draft) -> None:
    section("Readings", "pick the likeliest")
    for index, reading in enumerate(draft.result.readings):
        accepted = index in draft.chosen and not draft.dates
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            st.button(
                plain(reading.in_words),
                f"reading-{draft.token}-{index}",
                on_click=draft.choose,
                args=(index,),
                icon=f":material/{'check_circle' if accepted else 'radio_button_unchecked'}:",
                shortcut=str(index + 1),
                size="small",
            )
            st.caption(plain(reading.reason), width="stretch")
            st.button(
                "Drop" if accepted else "Also",
                f"also-{draft.token}-{index}",
                on_click=draft.toggle,
                args=(index,),
                type="tertiary",
                disabled=accepted and len(draft.chosen) == 1,
                shortcut=f"Shift+{index + 1}",
                size="small",
            )


def _use_tool(desk: Desk) -> None:
    if draft := desk.draft:
        read_edits(draft)
        if draft.json_text != draft.json_base and draft.result.program is None:
            # Text that is no program cannot be shown as steps; go back to the last one that was.
            draft.edit(draft.program)
        draft.redraw()
    desk.tool = st.session_state["annotate-tool"]


def show_program(desk: Desk, draft: Draft) -> None:
    st.segmented_control(
        "Correct with",
        TOOLS,
        default=desk.tool,
        required=True,
        key="annotate-tool",
        on_change=_use_tool,
        args=(desk,),
        label_visibility="collapsed",
        size="small",
    )
    if desk.tool == "Builder":
        show_builder(draft)
    elif desk.tool == "JSON":
        if not draft.json_base:
            draft.json_base = draft.json_text = program_text(draft.program)
        program_editor(_EDITOR, draft.json_base, draft.version, height=170)
    elif desk.tool == "Pick dates":
        _date_fields(draft)
    else:
        show_steps(draft.result, next(iter(draft.readings), None))


def _date_fields(draft: Draft) -> None:
    st.caption(
        "Click a day on the calendar, and a second one for a range. Or type the dates, and leave "
        "one empty for an open side."
    )
    shown = _accepted_bounds(draft)
    bounds = draft.dates[-1] if draft.dates else shown[0] if shown else (None, None)
    keys = [f"{side}-{draft.token}-{len(draft.dates)}-{bounds}" for side in ("start", "end")]

    def typed() -> None:
        start, end = (st.session_state[key] for key in keys)
        draft.set_dates(start, end)
        draft.anchor, draft.month = None, start or end or draft.month

    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        for label, key, day in zip(("Start", "End"), keys, bounds, strict=True):
            # With a default of None the field can be emptied.
            st.session_state.setdefault(key, day)
            limits = (date.min, date.max)
            st.date_input(label, None, *limits, key, on_change=typed, format="YYYY-MM-DD")
    with st.container(horizontal=True, gap="xsmall"):
        st.button("Add another reading", on_click=draft.add_dates, icon=":material/add:")
        st.button("Clear", on_click=draft.clear_dates, type="tertiary", disabled=not draft.dates)


def _accepted_bounds(draft: Draft) -> list[Bounds]:
    dated = [(one.start, one.end) for one in draft.readings if one.start or one.end]
    return draft.picked or dated


def _turn(draft: Draft, months: int) -> None:
    month = min(max(draft.month, _FIRST_MONTH), _LAST_MONTH)
    draft.month = month + relativedelta(months=months)


def show_calendar(desk: Desk, draft: Draft) -> None:
    result = draft.result
    week_start = result.conventions.week_start
    marks = [
        Mark(number, *_ordinals(bounds), hover=bounds_text(bounds))
        for number, bounds in enumerate(_accepted_bounds(draft), 1)
    ]
    if desk.tool == "Pick dates":
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            section("Calendar", "click a day")
            for label, months, key in (("Earlier", -1, "Left"), ("Later", 1, "Right")):
                st.button(label, on_click=_turn, args=(draft, months), shortcut=key, size="small")
        month = min(draft.month, _LAST_MONTH)
        day_picker("annotate-picker", draft.pick, marks, result.reference, month, week_start)
        return
    if draft.dates or len(marks) > 1:
        title, figure = "Calendar", calendar_figure(marks, result.reference, week_start)
    else:
        title, figure = picture_of(result, next(iter(draft.readings), None))
    section(title)
    show_figure(figure, "annotate-picture", f"{title} of the answer")


def _ordinals(bounds: Bounds) -> tuple[int | None, int | None]:
    start, end = (day.toordinal() if day else None for day in bounds)
    return start, end


def show_remarks(draft: Draft) -> None:
    token = draft.token
    kinds = list(dict.fromkeys((UNSORTED, *DATE_KINDS, *WORD_PROBLEM_KINDS, draft.item.kind)))
    kinds += [] if draft.kind in kinds else [draft.kind]
    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        st.selectbox("Kind", kinds, kinds.index(draft.kind), key=f"kind-{token}", width=140)
        tags = ", ".join(draft.tags)
        st.text_input("Tags", tags, key=f"tags-{token}", placeholder="slang, typo", width=140)
        st.text_input("Note", draft.note, MAX_NOTE_CHARS, f"note-{token}")
        st.toggle(
            "Hold out",
            draft.held_out,
            f"held-out-{token}",
            "Keep it for testing: it is then never shown to a model as an example.",
        )
