"""The phrase and reference date that the Playground and Ambiguity pages share."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from typing import Any, NamedTuple

import streamlit as st

from tles import Conventions, Reading, Result
from tles.api import replay
from tles.diagnose import Case
from tles.limits import MAX_TEXT_CHARS
from tles.program import DEFINITIONS, Program
from tles.translate import Translation
from tles.translate.grammar import GRAMMAR
from tles.ui import clock
from tles.ui.date_field import date_field, set_date
from tles.ui.editor import drop_edit
from tles.ui.memory import kept, memory, set_kept
from tles.ui.sidebar import lend_conventions
from tles.ui.text import notice, shortened
from tles.ui.theme import asset

OPENING_REFERENCE = date(2024, 12, 18)
EDITOR = "program-editor"
_CLOCK_UNITS = ("hour", "minute", "second")


class Turn(NamedTuple):
    """An earlier phrase, its program and its chosen reading. With no program, it is a date."""

    text: str
    program: Program | None = None
    reading: str | None = None


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    reference: date | datetime
    conventions: Conventions
    # The reference follows the clock.
    is_now: bool = False
    # The phrases that this one follows up, the latest last.
    earlier: tuple[Turn, ...] = ()

    @property
    def reference_text(self) -> str:
        if isinstance(self.reference, datetime):
            return f"{self.reference.date()}T{_time_text(self.reference)}"
        return self.reference.isoformat()

    def case(self, translation: Translation) -> Case:
        text = self.text if len(self.text) <= MAX_TEXT_CHARS else shortened(self.text, 200)
        programs = [each.program for each in (translation, *translation.others)]
        programs += [turn.program for turn in self.earlier]
        return Case(text, translation, self.reference, self._zoned(programs), self.previous())

    def previous(self) -> Reading | None:
        reading, conventions = None, self._zoned([turn.program for turn in self.earlier])
        for text, program, answer in self.earlier:
            translation = (
                Translation("program", program) if program else GRAMMAR.translate(text, conventions)
            )
            result = replay(translation, self.reference, conventions, previous=reading)
            reading = reading_of(result, answer)
        return reading

    def _zoned(self, programs: Sequence[Program | None]) -> Conventions:
        """Wherever a time of day is involved, the browser's zone stands in for an unset one."""
        if isinstance(self.reference, datetime):
            needs_a_zone = not _has_own_offset(self.reference)
        else:
            needs_a_zone = any(map(_is_timed, programs))
        if needs_a_zone and not self.conventions.timezone:
            return replace(self.conventions, timezone=clock.browser_zone())
        return self.conventions


def reading_of(result: Result, answer: str | None) -> Reading | None:
    """The reading with that answer, or else the preferred one."""
    readings = result.readings
    return next(
        (one for one in readings if one.answer == answer), readings[0] if readings else None
    )


def _is_timed(program: Program | None) -> bool:
    return program is not None and any(
        DEFINITIONS[step["op"]].group == "clock" or step.get("unit") in _CLOCK_UNITS
        for step in program["steps"]
    )


def _has_own_offset(moment: datetime) -> bool:
    """Only a named zone knows no offset without a date."""
    return moment.timetz().utcoffset() is not None and not hasattr(moment.tzinfo, "key")


def _time_text(moment: datetime) -> str:
    time_of_day = moment.timetz() if _has_own_offset(moment) else moment.time()
    return time_of_day.isoformat("auto" if moment.second else "minutes")


@dataclass(frozen=True, slots=True)
class Choices:
    """What the user, or the sender of a link, chose for the phrase. New words start again."""

    author: str | None = None
    mention: int = 0
    # By its answer, so that another reference date goes back to the preferred reading.
    reading: str | None = None
    from_link: bool = False
    linked: Translation | None = None


def choices() -> Choices:
    chosen: Choices = memory().get("choices", Choices())
    return chosen


def choose(**changes: Any) -> None:
    memory()["choices"] = replace(choices(), **changes)


def earlier_turns() -> tuple[Turn, ...]:
    turns: tuple[Turn, ...] = memory().get("earlier", ())
    return turns


def new_phrase(text: str) -> None:
    """For callbacks, or before the inputs are drawn."""
    set_kept("phrase", text)
    memory()["choices"] = Choices()
    drop_edit(EDITOR)
    lend_conventions({})


def set_question(
    text: str, reference: date | datetime | None, earlier: Sequence[Turn] = ()
) -> None:
    """Like `new_phrase`. With no reference, it follows the clock."""
    new_phrase(text)
    memory().update(follows_clock=reference is None, earlier=tuple(earlier))
    if reference is not None:
        _show_reference(reference)


def mark_asked() -> None:
    """The user has just sent the words, as against finding them in a link or an earlier run."""
    st.session_state["just_asked"] = memory()["own_phrase"] = True


def typed() -> None:
    new_phrase(st.session_state["phrase"])
    mark_asked()


def _show_reference(reference: date | datetime) -> None:
    set_date("reference_day", date.fromordinal(reference.toordinal()))
    set_kept("reference_time", _time_text(reference) if isinstance(reference, datetime) else "")


def open_on(phrase: str) -> None:
    """Until the user asks something, each page shows an example of its own."""
    values = memory()
    if "follows_clock" not in values:
        set_question(phrase, OPENING_REFERENCE)
    elif not values.get("own_phrase") and values.get("opened_on") != phrase:
        new_phrase(phrase)
    values["opened_on"] = phrase


def _read_time(text: str) -> time:
    spelled = text.replace(" ", "").upper()
    for form in ("%H:%M", "%I:%M%p", "%I%p"):
        with suppress(ValueError):
            return datetime.strptime(spelled, form).time()
    return time.fromisoformat(spelled)


def ask(conventions: Conventions) -> Question | None:
    """Draw the inputs. None if the date or the time cannot be read; they say why."""
    values, now = memory(), clock.now(conventions)
    if values["follows_clock"]:
        _show_reference(now)

    def pin() -> None:
        values["follows_clock"] = not st.session_state["reference_day"].strip()

    with st.container(horizontal=True, gap="xsmall", key="question"):
        text = st.text_input(
            "Phrase",
            placeholder="Such as “the last business day of next month”",
            autocomplete="off",
            **kept("phrase", "", typed),
        )
        day = date_field("Reference date", "reference_day", conventions, on_change=pin, width=150)
        typed_time = st.text_input(
            "Time",
            max_chars=30,
            placeholder="HH:MM",
            autocomplete="off",
            width=80,
            **kept("reference_time", "", pin),
        ).strip()
        st.button(
            "Today",
            key="today",
            on_click=values.update,
            kwargs={"follows_clock": True},
            disabled=values["follows_clock"],
        )
    focus = st.components.v2.component("tles_focus", js=asset("focus.js"))
    focus(key="tab-focus", data={"turns": len(earlier_turns())})
    question = Question(text, now, conventions, values["follows_clock"], earlier_turns())
    if question.is_now:
        return question
    if day.day is None:
        notice("There is no answer until the reference date is a real day.", "warning")
        return None
    if not typed_time:
        return replace(question, reference=day.day)
    try:
        at = _read_time(typed_time)
    except ValueError:
        notice(f"“{typed_time}” is no time of day. Type one such as 09:30, or none.", "error")
        return None
    return replace(question, reference=datetime.combine(day.day, at, at.tzinfo or now.tzinfo))
