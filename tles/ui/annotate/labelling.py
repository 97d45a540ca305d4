"""The Label view: the queues, one item, and the keys that save it."""

from collections import Counter
from collections.abc import Callable
from html import escape

import streamlit as st

from tles.corpus.entries import cause_of
from tles.corpus.labels import Action, Label
from tles.corpus.store import Scope, Store
from tles.corpus.store.views import STATES
from tles.engine.text import day_words
from tles.program.wording import counted
from tles.translate import Translator
from tles.translate.grammar import GRAMMAR
from tles.ui.annotate.corrections import (
    read_edits,
    show_calendar,
    show_dates,
    show_more,
    show_program,
    show_readings,
    show_remarks,
)
from tles.ui.annotate.desk import Desk
from tles.ui.annotate.disagreement import show_comparison
from tles.ui.annotate.draft import Draft
from tles.ui.annotate.others import show_others
from tles.ui.annotate.wording import QUEUES, meaning_words
from tles.ui.sidebar import Settings
from tles.ui.steps import show_answer, status_html, words_html
from tles.ui.text import badge_html, notice, sentence, shortened


def show_labelling(desk: Desk, store: Store, settings: Settings, translator: Translator) -> None:
    counts = store.queue_lengths(desk.annotator, desk.scope)
    _queues(desk, counts)
    with st.container():
        if translator is GRAMMAR or settings.model is None:
            draft = desk.current(store, translator)
        else:
            with st.spinner("The model is reading the phrase…"):
                draft = desk.current(store, translator)
            desk.read_ahead(store, translator)
        _progress(desk, counts)
    can_undo = store.last_action(desk.annotator) is not None
    with st.container(key="card-item", gap="xsmall"):
        if draft is None:
            _nothing_left(desk, counts, can_undo)
        else:
            problem = _problem(draft)
            with st.container(horizontal=True, key="annotate-item"):
                with st.container(gap="xsmall"):
                    _context(draft)
                    _answer(draft, problem)
                    if len(draft.answers) > 1:
                        show_dates(draft)
                if len(draft.answer.result.readings) > 1:
                    with st.container(gap="xxsmall"):
                        show_readings(draft.answer)
            _actions(desk, draft, problem, can_undo)
    if draft:
        left, right = st.columns((11, 9), gap="xsmall")
        with left, st.container(gap="xsmall"):
            with st.container(key="card-program", gap="xsmall"):
                show_program(desk, draft)
            with st.container(key="card-remarks"):
                show_remarks(draft)
            show_others(draft, desk.annotator)
        with right, st.container(key="card-calendar", gap="xsmall"):
            show_calendar(desk, draft)
    elif desk.queue == "translators_disagree":
        show_comparison(settings)


def _go(desk: Desk, **changes: object) -> None:
    if desk.draft:
        read_edits(desk.draft)
    desk.go(**changes)


def _queues(desk: Desk, counts: Counter[str]) -> None:
    with st.container(horizontal=True, gap="xsmall", key="annotate-queues"):
        for queue, name in QUEUES.items():
            is_current = queue == desk.queue and not desk.opened
            st.button(
                f"{name} **{counts[queue]:,}**",
                f"queue-{queue}",
                on_click=_go,
                args=(desk,),
                kwargs={"queue": queue},
                icon=":material/check:" if is_current else None,
                type="secondary" if is_current else "tertiary",
                size="small",
            )


def scope_filters(desk: Desk, store: Store) -> None:
    """Narrow every queue, and the search, to one kind or language."""
    chosen = vars(desk.scope)

    def narrow() -> None:
        _go(desk, scope=Scope(*(st.session_state[f"scope-{name}"] for name in chosen)))

    for name in ("kind", "language"):
        options = list(dict.fromkeys(filter(None, (*store.scope_values(name), chosen[name]))))
        st.session_state[f"scope-{name}"] = chosen[name]
        st.selectbox(
            name.title(),
            options,
            None,
            key=f"scope-{name}",
            on_change=narrow,
            placeholder=f"Every {name}",
            label_visibility="collapsed",
            width=165,
        )


def _progress(desk: Desk, counts: Counter[str]) -> None:
    total = sum(counts[state] for state in STATES)
    done = counts["accepted"] + counts["rejected"]
    if desk.queue == "model_labelled":
        total, done = counts["reviewed"] + counts["model_labelled"], counts["reviewed"]
    text, tone = desk.message or (f"Every action is saved at once, as {desk.annotator}.", "neutral")
    st.html(
        f'<div class="tles-progress"><progress value="{done}" max="{total or 1}" '
        f'aria-label="Progress"></progress><b>{done:,} of {total:,} done</b>'
        f'<span class="tles-{tone}" role="status">{escape(text)}</span></div>'
    )


def _problem(draft: Draft) -> str:
    """Why the draft cannot be accepted as it is, if it cannot."""
    try:
        draft.label()
    except ValueError as error:
        return sentence(cause_of(error))
    return ""


def _context(draft: Draft) -> None:
    phrase, result = draft.item.phrase, draft.answer.result
    said = day_words(result.reference.toordinal()) + phrase.reference[10:].replace("T", " at ")
    options = [
        f"{name} {value}" if isinstance(value, str | int) else name
        for name, value in phrase.options.items()
    ]
    after = [f"counts from {phrase.anchor}"] if phrase.anchor else []
    facts = [f"Said on {said}", *after, phrase.locale, *options, f"program by {result.translator}"]
    badges = [badge_html("held out")] if draft.held_out else []
    if any(event.action == "skip" for event in draft.item.in_force):
        badges.append(badge_html("skipped before", "warning"))
    if draft.item.state == "deleted":
        badges.append(badge_html("deleted: any action brings it back", "error"))
    st.html(f'<p class="tles-facts tles-context">{escape(" · ".join(facts))} {"".join(badges)}</p>')


def _answer(draft: Draft, problem: str) -> None:
    result, readings = draft.answer.result, draft.answer.readings
    if problem:
        headline, facts = "No answer yet", f"{status_html('failed')} {escape(problem)}"
    elif len(draft.answers) > 1:
        headline = draft.label().meaning
        facts = f"{badge_html('several', 'good')} {len(draft.answers)} separate dates"
    elif draft.answer.given:
        label = draft.label()
        headline = meaning_words(label)
        use = "" if label.program else "With no program it serves benchmarks, not as an example."
        from_run = any(flag.expected == label for flag in draft.item.open_flags)
        source = "the benchmark’s label" if from_run else "given by hand"
        facts = f"{badge_html(source, 'good')} {use}"
    else:
        others = [f"also {reading.in_words}" for reading in readings[1:]]
        show_answer(result, next(iter(readings), None), " · ".join(others))
        return
    st.html(
        f'<div class="tles-answer">{words_html(result.text, result.translation)}'
        f'<p class="tles-headline">{escape(shortened(headline, 160))}</p>'
        f'<p class="tles-facts">{facts}</p></div>'
    )


def _actions(desk: Desk, draft: Draft, problem: str, can_undo: bool) -> None:
    def save(action: Action, label: Callable[[], Label] | None) -> None:
        read_edits(draft)
        desk.save(draft, action, label)

    actions = (
        ("Accept", "A", "accept", draft.label),
        ("Reject", "X", "reject", None),
        ("Skip", "S", "skip", None),
        ("No date", "N", "accept", draft.no_date),
        ("Impossible", "I", "accept", draft.impossible),
    )
    with st.container(horizontal=True, gap="xsmall", key="annotate-actions"):
        for name, key, action, label in actions:
            st.button(
                name,
                f"{key}-{draft.token}",
                on_click=save,
                args=(action, label),
                type="primary" if name == "Accept" else "secondary",
                disabled=name == "Accept" and bool(problem),
                shortcut=key,
            )
        _undo_button(desk, can_undo)
        show_more(desk, draft)
        if desk.opened:
            st.button("Close", on_click=desk.close, type="tertiary")


def _undo_button(desk: Desk, can_undo: bool) -> None:
    st.button("Undo", "undo", on_click=desk.undo, disabled=not can_undo, shortcut="U")


def _nothing_left(desk: Desk, counts: Counter[str], can_undo: bool) -> None:
    def switch(view: str) -> None:
        desk.view = view

    stored = sum(counts[state] for state in STATES)
    if not stored:
        narrowed = desk.scope != Scope()
        text = "None of this kind and language." if narrowed else "Paste some, or upload a file."
        notice(text, title="No phrases of your own yet.")
    else:
        text = f"{counted(counts['accepted'], 'accepted phrase')} can be exported."
        if desk.queue == "benchmark_failed":
            text = "The Benchmarks page sends a run's failures here."
        notice(text, "good", f"Nothing is left in “{QUEUES[desk.queue]}”.")
    with st.container(horizontal=True, gap="xsmall"):
        st.button("Add phrases", on_click=switch, args=("Add",), type="primary", shortcut="P")
        if waiting := counts["model_labelled"]:
            label, queue = f"Review {waiting:,} model-labelled", {"queue": "model_labelled"}
            st.button(label, on_click=desk.go, kwargs=queue, shortcut="M")
        if stored:
            st.button("Go to export", on_click=switch, args=("Export",), shortcut="E")
        _undo_button(desk, can_undo)
