"""The picked mention: its answer, what it counts from, and its JSON, steps and calendar."""

from copy import copy
from dataclasses import replace
from html import escape

import streamlit as st

from tles import Result
from tles.document import WRITING, Choice
from tles.engine.text import day_words
from tles.program.wording import counted
from tles.translate import Span
from tles.ui.document.reading import span_of, start_of
from tles.ui.document.saving import offer_corpus
from tles.ui.document.sheet import Sheet, brief, words_of
from tles.ui.document.work import choose
from tles.ui.editor import program_text
from tles.ui.figure import show_figure
from tles.ui.memory import showing
from tles.ui.pictures import picture_of
from tles.ui.readings import offer_readings
from tles.ui.steps import show_answer, show_occurrences, show_steps
from tles.ui.text import isolated, section

_MOST_ANCHORS = 40
_MOST_MOVED = 4
_AS_WRITTEN = -2


def show_mention(sheet: Sheet, mention: Result) -> None:
    choice = sheet.work.choices.get(start_of(mention), Choice())
    is_heading = sheet.found.is_heading(mention)
    with st.container(key="card-answer", gap="xsmall"):
        words, actions = st.columns((58, 42), gap="small")
        with words:
            show_answer(_alone(mention), details=_context(mention, is_heading))
        with actions.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
            _offer_anchors(sheet, mention, choice, disabled=is_heading or not mention.program)
            offer_corpus(sheet.found, mention)
        if not is_heading:
            _offer_readings(sheet, mention, choice)
        _show_moved(sheet)
    program, steps, drawing = st.columns((37, 27, 36), gap="xsmall")
    with program.container(key="card-program", gap="xsmall", height="stretch"):
        if mention.program:
            section(
                "TLES JSON", f"written by {mention.translator.replace('grammar', 'the grammar')}"
            )
            st.code(program_text(mention.program), "json", wrap_lines=True)
        else:
            section("TLES JSON")
            st.caption("None was written.")
    with steps.container(key="card-steps", gap="xsmall", height="stretch"):
        section("Steps", "computed by exact code")
        show_steps(mention)
        show_occurrences(next(iter(mention.readings), None))
    with drawing.container(key="card-picture", gap="xsmall", height="stretch"):
        title, figure = picture_of(mention)
        section(title)
        show_figure(figure, "picture", f"{title} of the steps")


def _alone(mention: Result) -> Result:
    """The same answer, with its own words as all of the text."""
    (start, end), translation = span_of(mention), mention.translation

    def moved(span: Span) -> Span:
        first, last = (min(max(at, start), end) - start for at in span)
        return first, last

    alone = copy(mention)
    alone.text = mention.phrase
    alone.translation = replace(
        translation,
        span=(0, end - start),
        step_spans=[span and moved(span) for span in translation.step_spans],
        unread=tuple(map(moved, translation.unread)),
    )
    return alone


def _context(mention: Result, is_heading: bool) -> str:
    if mention.value is None:
        return ""
    if is_heading:
        return "in a heading that says when its message was written"
    written = f"written on {day_words(mention.reference.toordinal())}"
    anchor = mention.anchor
    return isolated(f"counts from “{words_of(anchor)}” · {written}") if anchor else written


def _offer_anchors(sheet: Sheet, mention: Result, choice: Choice, disabled: bool) -> None:
    found = sheet.found
    at = found.index_at(start_of(mention))
    names = {_AS_WRITTEN: "What the text suggests", WRITING: "The day that it was written"}
    for one in reversed(found.mentions[max(at - _MOST_ANCHORS, 0) : at]):
        if start_of(one) == choice.anchor or (one.value and not found.is_heading(one)):
            name = isolated(f"“{words_of(one, 30)}” · {brief(one)}")
            # The widget tells its options apart by their names.
            twins = sum(other.startswith(name) for other in names.values())
            names[start_of(one)] = f"{name} ({twins + 1})" if twins else name

    def apply(anchor: int) -> None:
        choose(mention, Choice(None if anchor == _AS_WRITTEN else anchor), sheet.mentions)

    st.selectbox(
        "Counts from",
        names,
        format_func=names.__getitem__,
        disabled=disabled,
        **showing(
            f"document-anchor-{start_of(mention)}-{hash(tuple(names.values()))}",
            choice.anchor if choice.anchor in names else _AS_WRITTEN,
            apply,
        ),
    )


def _offer_readings(sheet: Sheet, mention: Result, choice: Choice) -> None:
    if len(mention.readings) < 2:
        return
    # The chosen one comes first in the result, and keeps its own letter here.
    chosen, *readings = mention.readings
    at = choice.reading if choice.reading <= len(readings) else 0
    readings.insert(at, chosen)

    def apply(index: int) -> None:
        choose(mention, replace(choice, reading=index), sheet.mentions)

    offer_readings(readings, at, apply, start_of(mention))


def _show_moved(sheet: Sheet) -> None:
    if not sheet.mentions or start_of(sheet.mentions[0]) not in sheet.work.before:
        return
    moves = [
        escape(isolated(f"“{words_of(one)}” {brief(was)} → ")) + f"<b>{escape(brief(one))}</b>"
        for one in sheet.mentions
        if (was := sheet.work.earlier(one))
    ]
    where = " on this page" if sheet.work.pages > 1 else ""
    listed = "; ".join(moves[:_MOST_MOVED]) + "; …" * (len(moves) > _MOST_MOVED)
    said = f"{counted(len(moves), 'mention')}{where}: {listed}" if moves else f"nothing{where}."
    st.html(f'<p class="tles-caption tles-moves" role="status">Your last choice moved {said}</p>')
