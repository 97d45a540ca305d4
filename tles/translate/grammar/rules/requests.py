"""Lengths and "now", which are dates only in a request for the weather, an alarm or a booking."""

from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.anchors import optional_anchor
from tles.translate.grammar.rules.building import (
    CLOCK_UNITS,
    Amount,
    NotADateError,
    Steps,
    UnreadableError,
    shifts,
    today,
)
from tles.translate.grammar.rules.relative import ahead
from tles.translate.grammar.rules.windows import last_or_next_units

# "Şu an hava nasıl"; "dokuz haftada bir masa bul". A refiner drops them from any other sentence.
rule("when", cost=9, name="at_present")(today)
rule("when", cost=3, name="ahead_in_a_request")(ahead)


@rule("unreadable", cost=-20)
def ahead_of_an_event() -> None:
    """ "10 dakika önce hatırlat" asks for no reminder ten minutes ago."""
    raise UnreadableError("it counts from an event whose date is not given")


@rule("when", cost=-2)
def forecast_for(amount: Amount | None = None, unit: str = "") -> Steps:
    """As in "прогноз на 5 дней"."""
    return last_or_next_units(1, amount or [(1, unit)])


@rule("when", cost=-3)
def rings_after(amount: Amount) -> Steps:
    """ "30分钟的闹钟", an alarm of half an hour."""
    if amount[0][1] not in CLOCK_UNITS:
        raise NotADateError
    return shifts(amount, 1)


@rule("when", cost=-3)
def snoozed(amount: Amount) -> Steps:
    """It counts from the alarm's time if that was named, and else from now."""
    return [*optional_anchor("day"), *rings_after(amount)]
