"""The visitor's time zone and day, which may not be the server's."""

from datetime import date, datetime, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

import streamlit as st

from tles import Conventions


@cache
def zone_names() -> tuple[str, ...]:
    return tuple(sorted(available_timezones()))


def browser_zone() -> str | None:
    own = st.context.timezone
    return own if own in zone_names() else None


def zone(conventions: Conventions) -> tzinfo:
    """The conventions' time zone, or else the browser's."""
    own = None if conventions.timezone else browser_zone()
    return ZoneInfo(own) if own else conventions.zone()


def now(conventions: Conventions) -> datetime:
    return datetime.now(zone(conventions)).replace(second=0, microsecond=0)


def today(conventions: Conventions) -> date:
    return now(conventions).date()
