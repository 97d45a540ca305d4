"""The sidebar: conventions, profile and model. Its choices outlive a reload."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import streamlit as st

from tles import Conventions
from tles.engine.conventions import CHOICES, DEFAULTS, LOCALES
from tles.profiles import ProfileError, list_profiles, load_profile
from tles.program.names import MONTHS
from tles.program.wording import counted
from tles.translate import Translator
from tles.translate.choose import Auto
from tles.translate.grammar import GRAMMAR
from tles.ui.clock import now, zone_names
from tles.ui.memory import memory
from tles.ui.model_choice import choose_model
from tles.ui.text import notice, section, sentence

_HELP = {
    "locale": "The language, and the order of day and month in 03/04.",
    "prefer": "Which Monday or April is meant when the words do not say.",
    "next_weekday": "Whether “next Friday” is the closest one or the one in next week.",
    "last_period": "Whether “last month” is the calendar month or the month up to today.",
    "include_today": "Whether “the last 30 days” end today or yesterday.",
    "holidays": "A country, with a subdivision if you wish. Business days skip its holidays.",
    "timezone": "Decides what today is.",
}
LABELS = {
    "locale": "Locale",
    "prefer": "Prefer",
    "next_weekday": "“Next Friday” is",
    "last_period": "“Last month” is",
    "week_start": "Week starts on",
    "fiscal_start_month": "Fiscal year starts in",
    "include_today": "Windows include today",
    "fiscal_calendar": "Fiscal calendar",
    "holidays": "Public holidays",
    "timezone": "Time zone",
}


@dataclass(frozen=True, slots=True)
class Settings:
    conventions: Conventions
    # The profile that the conventions started from, and what it holds.
    profile: str | None
    as_saved: Conventions
    model: Translator | None

    @property
    def translator(self) -> Translator:
        """The grammar, then the chosen model where that fails."""
        return Auto(lambda: self.model)

    @property
    def translators(self) -> dict[str, Translator]:
        """Those that this session may use, by name."""
        if self.model is None:
            return {GRAMMAR.name: GRAMMAR}
        return {each.name: each for each in (self.translator, GRAMMAR, self.model)}

    @property
    def changes(self) -> dict[str, Any]:
        """The sidebar's conventions that differ from the profile's, or from the defaults."""
        chosen = {name: getattr(self.conventions, name) for name in LABELS}
        return {name: v for name, v in chosen.items() if v != getattr(self.as_saved, name)}

    def now(self) -> datetime:
        return now(self.conventions)


def current_conventions() -> Conventions:
    conventions: Conventions = memory().get("conventions", DEFAULTS)
    return conventions


def set_conventions(conventions: Conventions) -> None:
    """For callbacks, or before the sidebar is drawn."""
    memory()["conventions"] = conventions


def change_conventions(options: Mapping[str, Any]) -> None:
    """For callbacks, or before the sidebar is drawn. A refused value is reported there."""
    for name, value in options.items():
        try:
            set_conventions(current_conventions().updated({name: value}))
        except ValueError as error:
            st.session_state["sidebar-error"] = str(error)


def use_profile(name: str | None) -> None:
    """For callbacks, or before the sidebar is drawn. None is the defaults."""
    try:
        conventions = load_profile(name) if name else DEFAULTS
    except ProfileError as error:
        st.session_state["sidebar-error"] = str(error)
    else:
        memory().update(profile=name, conventions=conventions, as_saved=conventions)


def _option_name(convention: str, value: Any) -> str:
    if convention == "fiscal_start_month":
        return MONTHS[int(value) - 1].title()
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if value is None:
        return "The browser's" if convention == "timezone" else "None"
    return str(value).replace("_", " ").capitalize() if convention in CHOICES else str(value)


def _synced(name: str, value: Any, apply: Callable[[Any], None]) -> dict[str, Any]:
    """The arguments of a widget that shows `value`, whoever changed it last."""
    key = f"sidebar-{name}"
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
    return {"key": key, "on_change": lambda: apply(st.session_state[key])}


def _bound(name: str, value: Any) -> dict[str, Any]:
    widget = _synced(name, value, lambda chosen: change_conventions({name: chosen}))
    return widget | {"label": LABELS[name], "help": _HELP.get(name)}


def _select(name: str, options: Sequence[Any], **extra: Any) -> None:
    value = getattr(current_conventions(), name)
    st.selectbox(
        options=options if value is None or value in options else [*options, value],
        format_func=lambda option: _option_name(name, option),
        **_bound(name, value),
        **extra,
    )


def _conventions() -> None:
    conventions = current_conventions()
    _select("locale", LOCALES, accept_new_options=True)
    for name in ("prefer", "next_weekday", "last_period", "fiscal_start_month", "week_start"):
        _select(name, CHOICES[name])
    st.toggle(**_bound("include_today", conventions.include_today))
    _select("fiscal_calendar", CHOICES["fiscal_calendar"])
    st.text_input(placeholder="US, GB, DE-BY …", **_bound("holidays", conventions.holidays or ""))
    _select("timezone", zone_names(), index=None, placeholder=_option_name("timezone", None))
    if conventions.terms or conventions.company_holidays:
        terms, days = len(conventions.terms), len(conventions.company_holidays)
        st.caption(f"Also {counted(terms, 'term')} and {counted(days, 'company holiday')}.")
    if conventions != DEFAULTS:
        st.button("Reset to defaults", on_click=use_profile, args=(None,), type="tertiary")


def sidebar() -> Settings:
    with st.sidebar, st.container(gap="xsmall"):
        model = choose_model()
        st.space("xsmall")
        section("Conventions")
        with st.container():
            if error := st.session_state.pop("sidebar-error", None):
                notice(sentence(error), "error")
        profiles = list_profiles()
        profile = memory().get("profile")
        profile = profile if profile in profiles else None
        with st.container():
            if profiles:
                widget = _synced("profile", profile, use_profile)
                st.selectbox("Profile", profiles, index=None, placeholder="None", **widget)
        _conventions()
    as_saved = memory()["as_saved"] if profile else DEFAULTS
    return Settings(current_conventions(), profile, as_saved, model)
