"""The settings that decide between the readings of a phrase."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from datetime import date, tzinfo
from typing import Any, Literal, get_args
from zoneinfo import ZoneInfo

from tles.engine.civil import DAY
from tles.engine.countries import checked_country
from tles.engine.locales import LOCALES, Customs, checked_locale, customs
from tles.program import Program
from tles.program.clock import read_stretch
from tles.program.names import WEEKDAYS, WeekdayName

__all__ = ["CHOICES", "DAY_PARTS", "DEFAULTS", "LOCALES", "Conventions"]

Prefer = Literal["current", "past", "future", "nearest"]
NextWeekday = Literal["nearest", "adjacent_week"]
LastPeriod = Literal["calendar", "rolling"]
FiscalCalendar = Literal["months", "4-4-5", "4-5-4", "5-4-4"]

CHOICES: dict[str, tuple[Any, ...]] = {
    "prefer": get_args(Prefer),
    "next_weekday": get_args(NextWeekday),
    "include_today": (True, False),
    "last_period": get_args(LastPeriod),
    "week_start": WEEKDAYS,
    "fiscal_start_month": tuple(range(1, 13)),
    "fiscal_calendar": get_args(FiscalCalendar),
}

DAY_PARTS = {
    "morning": "06:00-12:00",
    "midday": "11:00-14:00",
    "afternoon": "12:00-18:00",
    "evening": "18:00-24:00",
    "night": "20:00-24:00",
    "breakfast": "07:00-10:00",
    "lunch": "12:00-14:00",
    "dinner": "18:00-21:00",
    "daytime": "06:00-18:00",
    "working_hours": "09:00-17:00",
}

_BY_LOCALE: Any = None
_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


@dataclass(frozen=True, slots=True, kw_only=True)
class Conventions:
    """See docs/conventions.md. A value that is not allowed raises `ValueError`."""

    locale: str = "en-US"
    prefer: Prefer = "current"
    next_weekday: NextWeekday = "nearest"
    include_today: bool = True
    last_period: LastPeriod = "calendar"
    week_start: WeekdayName = _BY_LOCALE
    fiscal_start_month: int = 1
    fiscal_calendar: FiscalCalendar = "months"
    holidays: str | None = None
    company_holidays: frozenset[date] = frozenset()
    timezone: str | None = None
    terms: Mapping[str, Program] = field(default_factory=dict, hash=False)
    day_parts: Mapping[str, str] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "locale", checked_locale(self.locale))
        if self.week_start is _BY_LOCALE:
            object.__setattr__(self, "week_start", WEEKDAYS[self.customs.week_start])
        for name, allowed in CHOICES.items():
            value = getattr(self, name)
            if value not in allowed or type(value) is not type(allowed[0]):
                options = ", ".join(str(option).lower() for option in allowed)
                raise ValueError(f"{name} must be one of {options}; found {value!r}")
        object.__setattr__(self, "holidays", _checked_holidays(self.holidays))
        object.__setattr__(self, "company_holidays", _checked_days(self.company_holidays))
        if self.timezone is not None:
            _check_timezone(self.timezone)
        object.__setattr__(self, "terms", _checked_terms(self.terms))
        object.__setattr__(self, "day_parts", _checked_day_parts(self.day_parts))

    def updated(self, options: Mapping[str, Any]) -> "Conventions":
        """A copy with conventions changed by name. Values may be text, as in a link or a CSV."""
        names = [entry.name for entry in fields(self)]
        changes = {}
        for name, value in options.items():
            if name not in names:
                raise ValueError(f"unknown convention {name!r}; there are {', '.join(names)}")
            changes[name] = _from_text(name, value.strip()) if isinstance(value, str) else value
        if "locale" in changes and self._has_locales_week:
            changes.setdefault("week_start", _BY_LOCALE)
        return replace(self, **changes) if changes else self

    def options(self) -> dict[str, Any]:
        """The conventions that differ from the defaults, as JSON data that `updated` reads."""
        changed = {
            entry.name: getattr(self, entry.name)
            for entry in fields(self)
            if getattr(self, entry.name) != getattr(DEFAULTS, entry.name)
        }
        if not self._has_locales_week:
            changed["week_start"] = self.week_start
        if self.company_holidays:
            changed["company_holidays"] = sorted(day.isoformat() for day in self.company_holidays)
        return changed

    @property
    def _has_locales_week(self) -> bool:
        return self.week_start == WEEKDAYS[self.customs.week_start]

    @property
    def customs(self) -> Customs:
        return customs(self.locale)

    @property
    def language(self) -> str:
        return self.locale.partition("-")[0]

    @property
    def country(self) -> str:
        """Whose holiday a name such as Thanksgiving means."""
        return self.holidays.partition("-")[0] if self.holidays else self.region

    @property
    def region(self) -> str:
        return self.locale.rpartition("-")[2]

    @property
    def month_first(self) -> bool:
        own = customs(self.locale)
        return "MD" in own.date_order and not own.day_leads_without_year

    @property
    def has_fiscal_year(self) -> bool:
        return self.fiscal_start_month != 1 or self.fiscal_calendar != "months"

    def day_part(self, part: str) -> tuple[int, int]:
        """Its start since midnight and its length, in seconds."""
        first, last = read_stretch(self.day_parts.get(part, DAY_PARTS[part]))
        return first.seconds % DAY, (last.seconds - first.seconds - 1) % DAY + 1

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
    if name == "day_parts":
        pairs = (entry.partition("=") for entry in text.replace(";", ",").split(",") if entry)
        return {part.strip().lower(): hours.strip() for part, _, hours in pairs}
    if name == "timezone":
        return text or None
    return text.lower() if name in CHOICES else text


def _checked_holidays(code: object) -> str | None:
    if code is None or (isinstance(code, str) and code.lower() in ("", "none")):
        return None
    return checked_country(str(code))


def _checked_terms(terms: Any) -> dict[str, Program]:
    if not isinstance(terms, Mapping) or not all(type(term) is str for term in terms):
        raise ValueError("terms must map each phrase to its program")
    checked = {}
    for term, source in terms.items():
        from tles.program.reader import read_program

        checked[term] = read_program(source)
        if not checked[term]["steps"]:
            raise ValueError(f"the term {term!r} needs a program with at least one step")
    return checked


def _checked_day_parts(parts: Any) -> dict[str, str]:
    if not isinstance(parts, Mapping):
        raise ValueError('day_parts must map parts of the day to hours: morning = "08:00-12:00"')
    for part, hours in parts.items():
        if part not in DAY_PARTS:
            raise ValueError(f"day_parts has {', '.join(DAY_PARTS)}; found {part!r}")
        try:
            clocks = read_stretch(hours if isinstance(hours, str) else "")
        except ValueError:
            clocks = None
        if clocks is None or any(clock.half_open or not clock.exists for clock in clocks):
            raise ValueError(
                f'the hours of {part} are written as "08:00-12:00" or "8am-noon"; found {hours!r}'
            )
    return dict(parts)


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
