"""The reference: when the words were said, and the dates that were mentioned before them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta, tzinfo
from typing import Any

from tles.engine.civil import DAY
from tles.engine.conventions import Conventions
from tles.engine.values import Moment, Value
from tles.engine.zones import zone_meanings


@dataclass(frozen=True, slots=True)
class Anchor:
    """A value that an `anchor` step may count from. `source` is handed back to the caller."""

    value: Value
    reason: str
    source: Any = None


@dataclass(slots=True)
class Now:
    """A day, and the time if it is known. `zone` is one that the caller's reference carried."""

    day: int
    moment: Moment | None = None
    zone: tzinfo | None = None
    # The likeliest first.
    anchors: Sequence[Anchor] = ()


def read_reference(text: str) -> date | datetime:
    """An ISO date, an ISO date and time, or the date of an e-mail."""
    text = text.strip()
    try:
        return date.fromisoformat(text) if len(text) <= 10 else datetime.fromisoformat(text)
    except ValueError:
        pass
    try:
        return _email_date(text)
    except (ValueError, OverflowError):
        raise ValueError(
            f"the reference must be a real date written as 2024-12-18, 2024-12-18T09:30 or "
            f"Wed, 18 Dec 2024 09:30:00 +0100; found {text[:40]!r}"
        ) from None


def _email_date(text: str) -> datetime:
    from email.utils import parsedate_to_datetime

    sent = parsedate_to_datetime(text)
    last = text.partition("(")[0].split()[-1]
    if {"am", "pm"} & set(text.lower().split()):
        raise ValueError("the standard library would drop the half of the day")
    if sent.tzinfo is not None or not (last.isalpha() or last == "-0000"):
        return sent
    # It also drops -0000 and the names of zones outside North America.
    if not (meanings := ((UTC, ""),) if last == "-0000" else zone_meanings(last)):
        raise ValueError("unknown zone")
    return sent.replace(tzinfo=meanings[0][0])


def now_at(reference: date, conventions: Conventions) -> Now:
    """A reference that carries a zone supplies the zone, unless `timezone` is set."""
    if not isinstance(reference, datetime):
        return Now(reference.toordinal())
    if conventions.timezone:
        zone = conventions.zone()
        try:
            reference = (
                reference.astimezone(zone) if reference.tzinfo else reference.replace(tzinfo=zone)
            )
        except OverflowError:
            raise ValueError(f"the reference {reference} is out of range in {zone}") from None
    day = reference.toordinal()
    wall = day * DAY + reference.hour * 3600 + reference.minute * 60 + reference.second
    offset, own = reference.utcoffset(), reference.tzinfo
    if offset is None:
        return Now(day, Moment(wall, day))
    return Now(day, Moment(wall, day, own, offset // timedelta(seconds=1), zone_label(own)), own)


def zone_label(zone: tzinfo | None) -> str:
    """Zones from other libraries print as constructor calls, which say nothing to a reader."""
    name = str(zone)
    return name if "(" not in name else ""
