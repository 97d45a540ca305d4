"""The sidebar: conventions, profile and model. Its choices outlive a reload."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any

import streamlit as st
from babel.core import Locale, parse_locale
from babel.localedata import locale_identifiers

from tles import Conventions
from tles.engine.conventions import CHOICES, DAY_PARTS, DEFAULTS, LOCALES
from tles.profiles import ProfileError, list_profiles, load_profile
from tles.program.names import MONTHS
from tles.program.wording import counted
from tles.translate import Translator
from tles.translate.choose import auto_with
from tles.translate.grammar import GRAMMAR
from tles.ui.clock import now, zone_names
from tles.ui.first_paint import take_message
from tles.ui.memory import memory, showing
from tles.ui.model_choice import choose_model
from tles.ui.text import notice, section, sentence

CHOOSE_A_MODEL = "A model may read it: choose one in the sidebar."
_HELP = {
    "locale": "The language, and the order of day and month in 03/04.",
    "prefer": "Which Monday or April is meant when the words do not say.",
    "next_weekday": "Whether “next Friday” is the closest one or the one in next week.",
    "last_period": "Whether “last month” is the calendar month or the month up to today.",
    "include_today": "Whether “the last 30 days” end today or yesterday.",
    "holidays": "A country, with a subdivision if you wish. Business days skip its holidays.",
    "timezone": "Decides what today is, and where a time of day is.",
    "day_parts": f"Hours of your own for any of {', '.join(DAY_PARTS)}.",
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
    "day_parts": "Parts of the day",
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
        return auto_with(self.model, CHOOSE_A_MODEL)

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


def own_conventions() -> Conventions:
    conventions: Conventions = memory().get("conventions", DEFAULTS)
    return conventions


def set_conventions(conventions: Conventions) -> None:
    """For callbacks, or before the sidebar is drawn."""
    memory()["conventions"] = conventions


def lend_conventions(options: Mapping[str, Any]) -> None:
    """What an example needs. It lies over the user's own conventions, and never changes them."""
    memory()["lent"] = options


def change_conventions(options: Mapping[str, Any]) -> None:
    """For callbacks, or before the sidebar is drawn. A refused value is reported there."""
    lend_conventions({n: v for n, v in memory().get("lent", {}).items() if n not in options})
    for name, value in options.items():
        try:
            set_conventions(own_conventions().updated({name: value}))
        except (TypeError, ValueError) as error:
            st.session_state["sidebar-error"] = str(error)


def use_profile(name: str | None) -> None:
    """For callbacks, or before the sidebar is drawn. None is the defaults."""
    try:
        conventions = load_profile(name) if name else DEFAULTS
    except ProfileError as error:
        st.session_state["sidebar-error"] = str(error)
    else:
        memory().update(profile=name, conventions=conventions, as_saved=conventions, lent={})


def start_from_profile(name: str | None) -> None:
    """For a link. The conventions that it displaces can be had back with one click."""
    values = memory()
    if own_conventions() != DEFAULTS:
        own = {key: values[key] for key in ("profile", "conventions", "as_saved") if key in values}
        values.setdefault("displaced", own)
    use_profile(None)
    use_profile(name)


def _take_back() -> None:
    use_profile(None)
    memory().update(memory().pop("displaced", {}))


def convention_text(value: Any) -> str:
    """As `Conventions.updated` reads it."""
    if isinstance(value, Mapping):
        return ", ".join(f"{part}={hours}" for part, hours in value.items())
    return "" if value is None else str(value)


@cache
def _locales() -> dict[str, str]:
    """Every locale that CLDR has for a region, with its name; the usual ones first."""
    english, names = Locale("en"), {}
    for tag in (*LOCALES, *sorted(name.replace("_", "-") for name in locale_identifiers())):
        language, region, script, variant = parse_locale(tag, sep="-")[:4]
        if region and not variant and language in english.languages:
            details = filter(None, (english.scripts.get(script), english.territories[region]))
            names[tag] = f"{tag} · {english.languages[language]} ({', '.join(details)})"
    return names


def _option_name(convention: str, value: Any) -> str:
    if convention == "locale":
        return _locales().get(value, value)
    if convention == "fiscal_start_month":
        return MONTHS[int(value) - 1].title()
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if value is None:
        return "The browser's" if convention == "timezone" else "None"
    return str(value).replace("_", " ").capitalize() if convention in CHOICES else str(value)


def _bound(name: str, value: Any) -> Any:
    widget = showing(f"sidebar-{name}", value, lambda chosen: change_conventions({name: chosen}))
    return widget | {"label": LABELS[name], "help": _HELP.get(name)}


def _conventions(conventions: Conventions) -> None:
    def select(name: str, options: Sequence[Any], **extra: Any) -> None:
        value = getattr(conventions, name)
        st.selectbox(
            options=options if value is None or value in options else [*options, value],
            format_func=lambda option: _option_name(name, option),
            **_bound(name, value),
            **extra,
        )

    select("locale", list(_locales()))
    for name in ("prefer", "next_weekday", "last_period", "fiscal_start_month", "week_start"):
        select(name, CHOICES[name])
    st.toggle(**_bound("include_today", conventions.include_today))
    select("fiscal_calendar", CHOICES["fiscal_calendar"])
    st.text_input(placeholder="US, GB, DE-BY …", **_bound("holidays", conventions.holidays or ""))
    select("timezone", zone_names(), index=None, placeholder=_option_name("timezone", None))
    parts = _bound("day_parts", convention_text(conventions.day_parts))
    st.text_input(placeholder="morning=8am-noon", **parts)
    if conventions.terms or conventions.company_holidays:
        terms, days = len(conventions.terms), len(conventions.company_holidays)
        st.caption(f"Also {counted(terms, 'term')} and {counted(days, 'company holiday')}.")
    if conventions != DEFAULTS:
        st.button("Reset to defaults", on_click=use_profile, args=(None,), type="tertiary")


def _notes(conventions: Conventions, lent: Mapping[str, Any]) -> None:
    if error := take_message("sidebar-error"):
        notice(sentence(error), "error")
    if names := [LABELS.get(name, name) for name in lent]:
        st.caption(f"Set for this example only: {', '.join(names)}.")
    if memory().get("displaced", {}).get("conventions", conventions) == conventions:
        memory().pop("displaced", None)
    else:
        st.button("Back to my conventions", on_click=_take_back, size="small", width="stretch")


def sidebar(with_example: bool = False) -> Settings:
    """Only the pages that show the example's phrase take its conventions."""
    lent = memory().get("lent", {}) if with_example else {}
    conventions = own_conventions().updated(lent)
    with st.sidebar, st.container(gap="xsmall"):
        model = choose_model()
        st.space("xsmall")
        section("Conventions")
        with st.container(gap="xsmall"):
            _notes(conventions, lent)
        profiles = list_profiles()
        profile = memory().get("profile")
        profile = profile if profile in profiles else None
        with st.container():
            if profiles:
                widget = showing("sidebar-profile", profile, use_profile)
                st.selectbox("Profile", profiles, index=None, placeholder="None", **widget)
        _conventions(conventions)
    as_saved = memory()["as_saved"] if profile else DEFAULTS
    return Settings(conventions, profile, as_saved, model)
