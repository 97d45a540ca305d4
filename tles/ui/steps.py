"""A result as HTML: its words, its answer and its steps, with one colour for each step."""

from collections.abc import Sequence
from html import escape
from itertools import groupby

import streamlit as st

from tles import Reading, Result, Status
from tles.engine.outcome import TraceStep
from tles.engine.text import value_text
from tles.engine.values import Days, Value
from tles.program import Step, describe
from tles.translate import Translation
from tles.ui.text import Tone, badge_html, sentence
from tles.ui.theme import colour_class

STATUS_TONES: dict[Status, Tone] = {
    "resolved": "good",
    "ambiguous": "warning",
    "no_date": "neutral",
    "impossible": "error",
    "unanswerable": "warning",
    "failed": "error",
    "fallback": "warning",
}
_HEADLINES = {
    "no_date": "No date here",
    "impossible": "No such date or time",
    "unanswerable": "This cannot be answered",
    "failed": "Not understood",
}


def number_html(number: int, label: str = "") -> str:
    return f'<span class="tles-number {colour_class(number)}">{escape(label) or number}</span>'


def status_html(status: Status) -> str:
    return badge_html(status.replace("_", " "), STATUS_TONES[status])


def words_html(text: str, translation: Translation) -> str:
    """The words behind each step in its colour, and those outside the expression greyed."""
    ignored, used = -1, 0
    owners = [used if translation.span is None else ignored] * len(text)
    spans = [(used, translation.span), *enumerate(translation.step_spans, 1)]
    # Widest first, so that a step inside another's words keeps its own colour.
    for owner, (start, end) in sorted(
        ((owner, span) for owner, span in spans if span),
        key=lambda item: (item[1][0] - item[1][1], item[0] > 0, -item[0]),
    ):
        owners[start:end] = [owner] * (end - start)
    pieces = []
    for owner, letters in groupby(zip(owners, text, strict=False), key=lambda pair: pair[0]):
        words = escape("".join(letter for _, letter in letters))
        if owner == ignored:
            pieces.append(f'<span class="tles-ignored">{words}</span>')
        elif owner == used:
            pieces.append(words)
        else:
            pieces.append(f'<mark class="{colour_class(owner)}" data-step="{owner}">{words}</mark>')
    return f'<p class="tles-words">{"".join(pieces)}</p>'


def show_answer(result: Result, reading: Reading | None = None, details: str = "") -> None:
    """The words, and the answer in plain words. `reading` defaults to the preferred one."""
    reading = reading or next(iter(result.readings), None)
    if reading is None:
        headline, facts = _HEADLINES[result.status], [sentence(result.message)]
    else:
        headline = reading.in_words[:1].upper() + reading.in_words[1:]
        facts = [details] if details else []
        if reading.answer != reading.in_words:
            facts.insert(0, reading.answer)
    words = words_html(result.text, result.translation) if result.text else ""
    long = " tles-long" if len(headline) > 44 else ""
    st.html(
        f'<div class="tles-answer">{words}'
        f'<p class="tles-headline{long}" aria-live="polite">{escape(headline)}</p>'
        f'<p class="tles-facts">{status_html(result.status)} {escape(" · ".join(facts))}</p></div>'
    )


def _brief(value: Value) -> str:
    text = value_text(value)
    if isinstance(value, Days) and value.start == value.end:
        return f"{value_text(value, in_words=True)[:3]} {text}"
    return text


def _item(number: int, description: str, change: str, extra: str = "") -> str:
    return (
        f'<li class="{colour_class(number)}{extra}">{number_html(number)}'
        f'<div><p>{escape(description)}</p><p class="tles-change">{change}</p></div></li>'
    )


def steps_html(steps: Sequence[TraceStep], not_run: Sequence[Step] = (), why: str = "") -> str:
    items = [
        _item(
            step.number,
            step.description,
            f"<span>{escape(_brief(step.value_before))}</span> "
            f"<b>→ {escape(_brief(step.value_after))}</b>",
        )
        for step in steps
    ]
    for number, step in enumerate(not_run, len(steps) + 1):
        refused = number == len(steps) + 1
        change = escape(sentence(why)) if refused else "Not reached"
        items.append(_item(number, describe(step), change, " tles-refused" if refused else ""))
    return f'<ol class="tles-steps">{"".join(items)}</ol>'


def show_steps(result: Result, reading: Reading | None = None) -> None:
    """Each step with the value before and after it, up to the one that was refused."""
    steps = reading.steps if reading else result.steps
    not_run = (
        result.program["steps"][len(steps) :] if result.program and not result.readings else []
    )
    if steps or not_run:
        st.html(steps_html(steps, not_run, result.message))
    else:
        st.caption("There are no steps to run.")
