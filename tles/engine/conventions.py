"""The settings that decide between the readings of a phrase."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from datetime import date, tzinfo
from typing import Any, Literal, get_args
from zoneinfo import ZoneInfo

from tles.program import Program
from tles.program.names import WEEKDAYS, WeekdayName

Prefer = Literal["current", "past", "future", "nearest"]
NextWeekday = Literal["nearest", "adjacent_week"]
LastPeriod = Literal["calendar", "rolling"]
FiscalCalendar = Literal["months", "4-4-5", "4-5-4", "5-4-4"]

LOCALES = ("en-US", "en-GB", "fr-FR", "de-DE", "es-ES", "it-IT", "pt-BR", "nl-NL")
CHOICES: dict[str, tuple[Any, ...]] = {
    "prefer": get_args(Prefer),
    "next_weekday": get_args(NextWeekday),
    "include_today": (True, False),
    "last_period": get_args(LastPeriod),
    "week_start": WEEKDAYS,
    "fiscal_start_month": tuple(range(1, 13)),
    "fiscal_calendar": get_args(FiscalCalendar),
}

_HOME_REGION = {locale[:2]: locale[3:] for locale in reversed(LOCALES)}
_MONTH_FIRST = {"en-US", "en-CA", "en-PH", "en-PR"}
_LOCALE = re.compile(r"([A-Za-z]{2})(?:[-_]([A-Za-z]{2}|[0-9]{3}))?")
_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


@dataclass(frozen=True, slots=True, kw_only=True)
class Conventions:
    """See docs/conventions.md. A value that is not allowed raises `ValueError`."""

    locale: str = "en-US"
    prefer: Prefer = "current"
    next_weekday: NextWeekday = "nearest"
    include_today: bool = True
    last_period: LastPeriod = "calendar"
    week_start: WeekdayName = "monday"
    fiscal_start_month: int = 1
    fiscal_calendar: FiscalCalendar = "months"
    holidays: str | None = None
    company_holidays: frozenset[date] = frozenset()
    timezone: str | None = None
    terms: Mapping[str, Program] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        for name, allowed in CHOICES.items():
            value = getattr(self, name)
            if value not in allowed or type(value) is not type(allowed[0]):
                options = ", ".join(str(option).lower() for option in allowed)
                raise ValueError(f"{name} must be one of {options}; found {value!r}")
        object.__setattr__(self, "locale", _checked_locale(self.locale))
        object.__setattr__(self, "holidays", _checked_holidays(self.holidays))
        object.__setattr__(self, "company_holidays", _checked_days(self.company_holidays))
        if self.timezone is not None:
            _check_timezone(self.timezone)
        if not isinstance(self.terms, Mapping) or not all(type(t) is str for t in self.terms):
            raise ValueError("terms must map each phrase to its program")
        if self.terms:
            from tles.program.reader import read_program

            terms = {term: read_program(program) for term, program in self.terms.items()}
            object.__setattr__(self, "terms", terms)

    def updated(self, options: Mapping[str, Any]) -> "Conventions":
        """A copy with conventions changed by name. Values may be text, as in a link or a CSV."""
        names = [entry.name for entry in fields(self)]
        changes = {}
        for name, value in options.items():
            if name not in names:
                raise ValueError(f"unknown convention {name!r}; there are {', '.join(names)}")
            changes[name] = _from_text(name, value.strip()) if isinstance(value, str) else value
        return replace(self, **changes) if changes else self

    def options(self) -> dict[str, Any]:
        """The conventions that differ from the defaults, as JSON data that `updated` reads."""
        changed = {
            entry.name: getattr(self, entry.name)
            for entry in fields(self)
            if getattr(self, entry.name) != getattr(DEFAULTS, entry.name)
        }
        if self.company_holidays:
            changed["company_holidays"] = sorted(day.isoformat() for day in self.company_holidays)
        return changed

    @property
    def language(self) -> str:
        return self.locale[:2]

    @property
    def country(self) -> str:
        """Whose holiday a name such as Thanksgiving means."""
        return self.holidays.partition("-")[0] if self.holidays else self.locale[3:]

    @property
    def month_first(self) -> bool:
        return self.locale in _MONTH_FIRST

    @property
    def has_fiscal_year(self) -> bool:
        return self.fiscal_start_month != 1 or self.fiscal_calendar != "months"

    def zone(self) -> tzinfo:
        if self.timezone:
            return ZoneInfo(self.timezone)
        from tzlocal import get_localzone

        return get_localzone()


def _from_text(name: str, text: str) -> Any:
    if name == "include_today":
        return _FLAGS.get(text.lower(), text)
    if name == "fiscal_start_month":
        return int(text) if text.isdecimal() and len(text) < 3 else text
    if name == "timezone":
        return text or None
    return text.lower() if name in CHOICES else text


def _checked_locale(locale: object) -> str:
    match = _LOCALE.fullmatch(locale) if isinstance(locale, str) else None
    if match is None or match[1].lower() not in _HOME_REGION:
        raise ValueError(
            f"locale must be one of {', '.join(LOCALES)}, or another region of these languages; "
            f"found {locale!r}"
        )
    language = match[1].lower()
    return f"{language}-{(match[2] or _HOME_REGION[language]).upper()}"


def _checked_holidays(code: object) -> str | None:
    if code is None or (isinstance(code, str) and code.lower() in ("", "none")):
        return None
    from tles.engine.business import public_calendar

    spelled = str(code).upper().replace("_", "-")
    public_calendar(spelled, 2000)
    return spelled


def _checked_days(days: Any) -> frozenset[date]:
    try:
        return frozenset(day if isinstance(day, date) else date.fromisoformat(day) for day in days)
    except (TypeError, ValueError) as error:
        raise ValueError(f"company_holidays must be a list of YYYY-MM-DD dates: {error}") from None


def _check_timezone(name: str) -> None:
    try:
        ZoneInfo(name)
    except (KeyError, OSError, TypeError, ValueError):
        raise ValueError(
            f"timezone must be an IANA name such as Europe/Paris; found {name!r}"
        ) from None


DEFAULTS = Conventions()
