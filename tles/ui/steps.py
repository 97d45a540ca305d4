"""A result as HTML: its words, its answer and its steps, with one colour for each step."""

import re
from collections.abc import Mapping
from html import escape
from itertools import groupby
from typing import Any

import streamlit as st

from tles import Reading, Result, Status
from tles.engine.outcome import TraceStep
from tles.engine.text import value_text
from tles.engine.values import Days, Series, Value
from tles.program import describe
from tles.translate import Translation
from tles.ui.text import Tone, badge_html, section, sentence, shortened
from tles.ui.theme import colour_class

STATUS_TONES: dict[Status, Tone] = {
    "resolved": "good",
    "ambiguous": "warning",
    "several": "warning",
    "no_date": "neutral",
    "impossible": "error",
    "unanswerable": "warning",
    "failed": "error",
    "fallback": "warning",
}
_OCCURRENCES = 3
_ZONE = re.compile(r" [A-Z][\w/+-]* \((UTC[^)]*)\)")
_STAND_ALONE = (
    "anchor",
    "epoch",
    "list",
    "midpoint",
    "duration",
    "total",
    "diff",
    "slots",
    "range",
    "year",
)
_HEADLINES = {
    "several": "Several dates",
    "no_date": "No date here",
    "impossible": "No such date or time",
    "unanswerable": "This cannot be answered",
    "failed": "Not understood",
}


def number_html(number: int, label: str = "") -> str:
    return f'<span class="tles-number {colour_class(number)}">{escape(label) or number}</span>'


def status_html(status: Status) -> str:
    return badge_html(status.replace("_", " "), STATUS_TONES[status])


def words_html(text: str, translation: Translation, by_step: bool = True) -> str:
    """The words behind each step in its colour, and those outside the expression greyed.

    Words that could not be read are marked as such.
    """
    unread, ignored, used = -2, -1, 0
    owners = [used if translation.span is None else ignored] * len(text)
    spans = [(used, each.span) for each in (translation, *translation.others)]
    by_step = by_step and not translation.others
    spans += enumerate(translation.step_spans if by_step else (), 1)
    # Widest first, so that a step inside another's words keeps its own colour.
    for owner, (start, end) in sorted(
        ((owner, span) for owner, span in spans if span),
        key=lambda item: (item[1][0] - item[1][1], item[0] > 0, -item[0]),
    ):
        owners[start:end] = [owner] * (end - start)
    for each in (translation, *translation.others):
        for start, end in each.unread:
            owners[start:end] = [unread] * (end - start)
    pieces = []
    for owner, letters in groupby(zip(owners, text, strict=False), key=lambda pair: pair[0]):
        words = escape("".join(letter for _, letter in letters))
        if owner == ignored:
            pieces.append(f'<span class="tles-ignored">{words}</span>')
        elif owner == unread:
            pieces.append(f'<mark class="tles-unread" title="Not read">{words}</mark>')
        elif owner == used:
            pieces.append(words if by_step or not translation.span else f"<b>{words}</b>")
        else:
            pieces.append(
                f'<mark dir="auto" class="{colour_class(owner)}" data-step="{owner}">{words}</mark>'
            )
    return f'<p class="tles-words" dir="auto">{"".join(pieces)}</p>'


def show_answer(result: Result, reading: Reading | None = None, details: str = "") -> None:
    """The words, and the answer in plain words. `reading` defaults to the preferred one."""
    reading = reading or next(iter(result.readings), None)
    if reading is None:
        headline, facts = _HEADLINES[result.status], f"{sentence(result.message)} {details}"
    else:
        headline = reading.in_words
        exact = "" if reading.answer == headline else reading.answer
        if not any("zone" in step for step in reading.run.steps):
            # The reader's own zone is named in the line below.
            headline = _ZONE.sub("", headline)
        if isinstance(reading.value, Series):
            headline, exact = headline.partition("; ")[0], reading.answer.partition("; ")[2]
            headline = headline[0].upper() + headline[1:]
        facts = " · ".join(filter(None, (exact, details)))
    words = words_html(result.text, result.translation) if result.text else ""
    long = " tles-long" if len(headline) > 44 else ""
    st.html(
        f'<div class="tles-answer">{words}'
        f'<p class="tles-headline{long}" aria-live="polite">{escape(headline)}</p>'
        f'<p class="tles-facts">{status_html(result.status)} {escape(facts)}</p></div>'
    )


def _brief(value: Value) -> str:
    """Exact, with the weekday of a single day, and the offset in place of a zone's name."""
    text = _ZONE.sub(r" \1", value_text(value))
    if isinstance(value, Days) and value.start == value.end:
        return f"{value_text(value, in_words=True)[:3]} {text}"
    return shortened(text.partition("; first ")[0], 120)


def _ignores_value_before(step: Mapping[str, Any]) -> bool:
    if step["op"] == "date":
        return "year" in step and ("month" in step or "pair" in step)
    if step["op"] == "pick":
        return step["keep"] not in ("before", "after")
    return step["op"] in _STAND_ALONE


def _change(step: TraceStep) -> str:
    after = f"<b>→ {escape(_brief(step.value_after))}</b>"
    # A series is long to say, and was said on the line above.
    if _ignores_value_before(step.step) or isinstance(step.value_before, Series):
        return after
    return f"<span>{escape(_brief(step.value_before))}</span> {after}"


def show_steps(result: Result, reading: Reading | None = None, marked: int | None = None) -> None:
    """Each step with the value before and after it. Step number `marked` is framed."""
    steps = reading.steps if reading else result.steps
    rows = [(step.description, _change(step)) for step in steps]
    if result.program and not result.readings:
        refusal = f'<span class="tles-refusal">{escape(sentence(result.message))}</span>'
        for index, step in enumerate(result.program["steps"][len(steps) :]):
            rows.append((describe(step), "Not reached" if index else refusal))
    items = "".join(
        f'<li class="{colour_class(number)}{" tles-marked" if number == marked else ""}">'
        f"{number_html(number)}<div><p>{escape(description)}</p>"
        f'<p class="tles-change">{change}</p></div></li>'
        for number, (description, change) in enumerate(rows, 1)
    )
    if items:
        st.html(f'<ol class="tles-steps">{items}</ol>')
    else:
        st.caption("There are no steps to run.")


def _with_weekday(occurrence: Reading) -> str:
    start = occurrence.start_time
    return (f"{start:%a} " if start else "") + _brief(occurrence.value)


def show_occurrences(reading: Reading | None) -> None:
    """The start of a series, and its rule as calendars write it."""
    if reading is None or not isinstance(reading.value, Series):
        return
    found = reading.occurrences(_OCCURRENCES + 1)
    items = [f"<li>{escape(_with_weekday(one))}</li>" for one in found[:_OCCURRENCES]]
    rule = f"<code>{escape(shortened(reading.rrule, 160))}</code>" if reading.rrule else ""
    section("Occurrences", f"the first {_OCCURRENCES}" if len(found) > _OCCURRENCES else "")
    st.html(f'<div class="tles-occurrences"><ul>{"".join(items)}</ul>{rule}</div>')
