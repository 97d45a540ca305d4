"""Giving an answer by hand: typed dates and times, and a calendar to tap."""

import re
from datetime import date, datetime

import streamlit as st

from tles.corpus.entries import cause_of
from tles.corpus.expected import Label, bounds_of, clock_label
from tles.program.names import WEEKDAY_NUMBER
from tles.scoring import Bounds
from tles.ui.annotate.answer import Answer, new_token
from tles.ui.date_field import date_field, set_date, typed_date
from tles.ui.theme import asset

_DAYS = ("annotate-start", "annotate-end")
_TIMES = ("annotate-start-time", "annotate-end-time")
# The answer's stamp when the fields were filled in, and what they held when last read.
_SHOWN = "annotate-typed"
_PICKER = "annotate-days"
_CLOCK = re.compile(r"(?<= )\d\d:\d\d(?::\d\d)?")


def accepted_bounds(answer: Answer) -> list[Bounds]:
    given = [bounds for label in answer.given for bounds in label.accept]
    return list(dict.fromkeys(given or filter(None, map(bounds_of, answer.readings))))


def _typed() -> tuple[str, ...]:
    return tuple(st.session_state.get(key, "").strip() for key in (*_DAYS, *_TIMES))


def read_fields(answer: Answer) -> None:
    """Take over what has been typed since the fields were filled in for this answer."""
    stamp, before = st.session_state.get(_SHOWN, ("", ()))
    if stamp != answer.stamp or _TIMES[0] not in st.session_state or _typed() == before:
        return
    st.session_state[_SHOWN] = stamp, _typed()
    try:
        answer.give(_typed_label(answer))
    except ValueError as error:
        answer.problem = cause_of(error)


def _typed_label(answer: Answer) -> Label:
    start, end = (typed_date(key, answer.result.conventions) for key in _DAYS)
    if error := start.error or end.error:
        raise ValueError(error)
    if not (start.day or end.day):
        raise ValueError("type a start or an end, or pick a day on the calendar")
    opens, closes = _typed()[2:]
    if not (opens or closes):
        return Label(status="resolved", accept=((start.day, end.day),))
    # One day with one time is that moment.
    if start.day == end.day and not closes:
        closes = opens
    return clock_label(_at(start.day, opens, "start"), _at(end.day, closes, "end"))


def _at(day: date | None, clock: str, side: str) -> datetime | None:
    if day is None and not clock:
        return None
    if day is None or not clock:
        raise ValueError(f"the {side} needs both a day and a time, or neither")
    if clock == "24:00" and day < date.max:
        return datetime.fromordinal(day.toordinal() + 1)
    if not re.fullmatch(r"([01]?\d|2[0-3])(:[0-5]\d){1,2}", clock):
        raise ValueError(f"write the {side} time on the 24-hour clock, such as 06:00 or 17:30")
    return datetime.fromisoformat(f"{day} {clock if clock[2] == ':' else f'0{clock}'}")


def _fill_fields(answer: Answer) -> None:
    shown = answer.given[-1:] or [Label.of(answer.result, [one]) for one in answer.readings[:1]]
    label = shown[0] if shown and not answer.adding and shown[0].accept else None
    start, end = label.accept[0] if label else (None, None)
    set_date(_DAYS[0], start)
    set_date(_DAYS[1], end)
    # A list or a series has no one time to show.
    value = (label.value or "") if label and ";" not in (label.value or "") else ""
    clocks = [""] * (start is None) + _CLOCK.findall(value)
    st.session_state.update(zip(_TIMES, [*clocks, "", ""], strict=False))
    st.session_state[_SHOWN] = answer.stamp, _typed()


def show_fields(answer: Answer) -> None:
    """Their keys never change, so the focus stays where it is while the page follows the typing."""
    if st.session_state.get(_SHOWN, ("",))[0] != answer.stamp or _TIMES[0] not in st.session_state:
        _fill_fields(answer)
    st.caption(
        "Tap a day on the calendar, and a second one for a range; or type them. An empty day is an "
        "open side. For a list or a series, use the builder."
    )
    for labels, keys in ((("Start", "End"), _DAYS), (("Start time", "End time"), _TIMES)):
        with st.container(horizontal=True, gap="xsmall"):
            for label, key in zip(labels, keys, strict=True):
                if keys is _DAYS:
                    date_field(label, key, answer.result.conventions, width=150)
                else:
                    st.text_input(label, max_chars=8, key=key, placeholder="HH:MM", width=150)
    with st.container(horizontal=True, gap="xsmall"):
        st.button("Add another reading", on_click=answer.add_dates, icon=":material/add:")
        given = answer.given or answer.problem
        st.button("Clear", on_click=answer.clear_dates, type="tertiary", disabled=not given)


def read_taps(answer: Answer) -> None:
    """The calendar sends the whole range each time, so a tap that is overtaken loses nothing."""
    picked = (st.session_state.get(_PICKER) or {}).get("picked")
    if picked and picked != st.session_state.get("annotate-tapped"):
        st.session_state["annotate-tapped"] = picked
        if picked["version"] == answer.version:
            answer.give(Label(status="resolved", accept=(picked["days"],)))
            answer.stamp = new_token()


def show_days(answer: Answer) -> None:
    """The browser draws it and marks a tap at once, without waiting for the server."""
    result = answer.result
    days = st.components.v2.component("tles_days", js=asset("days.js"), isolate_styles=False)
    data = {
        "version": answer.version,
        "marks": [[day and day.isoformat() for day in one] for one in accepted_bounds(answer)],
        "adding": answer.adding or len(answer.given) > 1,
        "tapped": (st.session_state.get("annotate-tapped") or {}).get("at", 0),
        "reference": result.reference.isoformat(),
        "weekStart": WEEKDAY_NUMBER[result.conventions.week_start],
    }
    days(key=_PICKER, data=data, on_picked_change=lambda: None)
