"""The phrase and reference date that the Playground and Ambiguity pages share, and their link."""

from dataclasses import dataclass
from datetime import date, datetime
from urllib.parse import urlencode

import streamlit as st

from tles.api import read_reference
from tles.limits import MAX_TEXT_CHARS
from tles.ui.sidebar import LABELS, Settings, change_conventions, use_profile
from tles.ui.text import notice, sentence

# The date picker cannot take years of fewer than four digits.
FIRST_DATE = date(1000, 1, 1)
_OPENING_REFERENCE = date(2024, 12, 18)


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    reference: date | datetime
    # The reference follows the clock.
    is_now: bool
    # The user has just sent these words, as against finding them in a link or an earlier run.
    just_asked: bool

    @property
    def reference_text(self) -> str:
        if isinstance(self.reference, datetime):
            return self.reference.replace(tzinfo=None).isoformat(timespec="minutes")
        return self.reference.isoformat()


def set_question(text: str, reference: date | datetime) -> None:
    """For callbacks: ask this as if the user had typed it."""
    st.session_state["phrase"] = text
    _set_reference(reference)
    _asked()


def _asked() -> None:
    st.session_state.update(just_asked=True, own_phrase=True)


def _set_reference(reference: date | datetime) -> None:
    day = date.fromordinal(reference.toordinal())
    if day < FIRST_DATE:
        raise ValueError(f"on this page the reference starts at {FIRST_DATE}; found {day}")
    if isinstance(reference, datetime) and reference.tzinfo:
        raise ValueError("on this page the reference takes no UTC offset; give a timezone instead")
    time = reference.time() if isinstance(reference, datetime) else None
    st.session_state.update(reference_day=day, reference_time=time, follows_clock=False)


def restore(opening_phrase: str) -> None:
    """Before the sidebar: read the link at the start of a session, or open on an example."""
    state, link = st.session_state, st.query_params
    if "follows_clock" not in state:
        _set_reference(_OPENING_REFERENCE)
        if "profile" in link:
            use_profile(link["profile"])
        change_conventions({name: link[name] for name in LABELS if name in link})
        if "company_holidays" in link:
            change_conventions({"company_holidays": link["company_holidays"].split()})
        if "q" in link:
            state.update(phrase=link["q"], own_phrase=True, follows_clock=True)
        if "ref" in link:
            try:
                _set_reference(read_reference(link["ref"]))
            except ValueError as error:
                state["link-error"] = str(error)
    if not state.get("own_phrase") and state.get("opened_on") != opening_phrase:
        state["phrase"] = state["opened_on"] = opening_phrase


def ask(settings: Settings) -> Question:
    """Draw the inputs, and keep the address bar a link to what they hold."""
    state, now = st.session_state, settings.now()
    if state["follows_clock"]:
        state.update(reference_day=now.date(), reference_time=now.time())

    def pin() -> None:
        state["follows_clock"] = state["reference_day"] is None

    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall", key="question"):
        text = st.text_input(
            "Phrase",
            key="phrase",
            on_change=_asked,
            placeholder="Type a phrase, such as “the last business day of next month”",
            autocomplete="off",
            persist_state="session",
        )
        day = st.date_input(
            "Reference date",
            None,
            FIRST_DATE,
            date.max,
            key="reference_day",
            on_change=pin,
            format="YYYY-MM-DD",
            width=160,
            persist_state="session",
        )
        time = st.time_input(
            "Time", None, key="reference_time", on_change=pin, width=105, persist_state="session"
        )
        st.button(
            "Today",
            on_click=state.update,
            kwargs={"follows_clock": True},
            disabled=state["follows_clock"],
        )
    if error := state.pop("link-error", None):
        notice(sentence(error), "error", "The link's date was not used.")
    reference: date | datetime = now
    if day and not state["follows_clock"]:
        reference = day if time is None else datetime.combine(day, time)
    question = Question(text, reference, state["follows_clock"], state.pop("just_asked", False))
    link = link_parameters(question, settings)
    # An untouched page keeps its bare address.
    untouched = not state.get("own_phrase") and list(link.values())[1:] == [str(_OPENING_REFERENCE)]
    if st.query_params.to_dict() != (shown := {} if untouched else link):
        st.query_params.from_dict(shown)
    return question


def link_parameters(question: Question, settings: Settings) -> dict[str, str]:
    """Never the model, its address or its key."""
    link = {"q": question.text} if len(question.text) <= MAX_TEXT_CHARS else {}
    link["ref"] = question.reference_text
    if settings.profile:
        link["profile"] = settings.profile
    # The profile's own values are spelled out too, for a reader who does not have it.
    for name, value in (settings.conventions.options() | settings.changes).items():
        if name in LABELS:
            link[name] = "" if value is None else str(value)
    if (days_off := settings.conventions.company_holidays) != settings.as_saved.company_holidays:
        link["company_holidays"] = " ".join(sorted(map(str, days_off)))
    return link


def link_to(question: Question, settings: Settings) -> str:
    return f"{st.context.url or ''}?{urlencode(link_parameters(question, settings))}"
