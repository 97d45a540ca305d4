"""Clock times as people write and say them. The value is a step's `at`, such as "5:30pm"."""

from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.building import NotADateError, same

NO_COUNT = ">!NOUN|MONTH|FAINT_MONTH|SHORT_MONTH"
_HALF_OF = {"morning": "am", "afternoon": "pm", "evening": "pm"}
_LATEST_MIDDAY_HOUR = 4


@rule(
    "clock",
    "at:CLOCK|NOON OCLOCK?",
    "at:CLOCK|DOT_CLOCK|HOUR|PLAIN_CLOCK OCLOCK|ISH? half:AMPM",
    "at:HOUR|DOT_CLOCK|FOUR_CLOCK OCLOCK",
    "at:CLOCK|TWELVE half:AMPM_LETTER >!NOUN|A|COUPLE|VAGUE",
    "at:CLOCK|TWELVE half:STUCK_LETTER",
    "at:HOUR|DOT_CLOCK ISH|SHARP",
    "at:HOUR OCLOCK minute:YY|TWO_FIGURES half:AMPM? >!QUANTITY|MONTH|FAINT_MONTH",
    "at:TWELVE DASH? minute:TWO_FIGURES half:AMPM",
    "at:TWELVE OH minute:SMALL half:AMPM",
    "at:HOUR minute:YY half:AMPM",
)
@rule(
    "clock",
    f"<AT <!PLAIN_AT ABOUT? at:HOUR|DOT_CLOCK|FOUR_CLOCK {NO_COUNT}",
    f"<AT <!PLAIN_AT at:TWELVE DASH? minute:TWO_FIGURES|YY {NO_COUNT}",
    "<AT <!PLAIN_AT at:HOUR minute:TWO_FIGURES >!QUANTITY|UNIT|MONTH|SHORT_MONTH|ORD",
    f"<AT <!PLAIN_AT at:TWELVE OH minute:SMALL {NO_COUNT}",
    cost=3,
)
@rule("clock", f"<AT|CLOCK_CUE <!PLAIN_AT at:QUARTER_CLOCK {NO_COUNT}", cost=-6, name="round_clock")
@rule("hour_and_minutes", "at:TWELVE DASH? minute:ROUND_MINUTES", name="hour_and_minutes")
@rule(
    "any_clock",
    # "Pour 4 à 20h" is no range.
    "at:HOUR|DOT_CLOCK >!HOUR_NEXT",
    "at:TWELVE minute:TWO_FIGURES|YY >!HOUR_NEXT",
    "at:TWELVE OH minute:SMALL",
    cost=2,
    name="bare_hour",
)
def clock(at: int | str, half: str = "", minute: int | None = None) -> str:
    if minute is not None and minute > 59 and not half:
        raise NotADateError
    return f"{at}{'' if minute is None else f':{minute:02}'}{half}"


_IN_HUNDREDS = ("oh:OH? n:hundreds", "thousands:TWELVE THOUSAND n:SMALL|hundreds?")


@rule("clock", *(f"{number} half:AMPM" for number in _IN_HUNDREDS))
@rule("hundreds_clock", *(f"{number} HOUR_CLOCK_UNIT?" for number in _IN_HUNDREDS), cost=-3)
def clock_in_hundreds(n: int = 0, thousands: int = 0, half: str = "", **oh: None) -> str:
    """ "Oh six hundred", and "four hundred pm", as dictation writes 4:00."""
    hour, minute = divmod(1000 * thousands + n, 100)
    if hour > 23 or minute > 59:
        raise NotADateError
    at = clock(hour, half, minute)
    return on_the_24_hour_clock(at) if oh else at


# "1800 to 8pm" is a range, but "2025 a las 18:05" is none.
rule("opening_digits", "x:FOUR_CLOCK >!HOUR_NEXT", cost=0, name="opening_digits")(same)
rule("clock", "x:clock ISH|SHARP", "TWELVE|HOUR OCLOCK? x:NOON", cost=0, name="about_then")(same)


@rule("clock", "minute:HALF_PAST at:TWELVE|NOON OCLOCK? half:AMPM?")
@rule(
    "clock",
    f"minute:MINUTES MINUTE_CLOCK_UNIT? PAST at:TWELVE|NOON OCLOCK? half:AMPM? {NO_COUNT}",
    name="minutes_past",
)
def half_past(minute: int, at: int | str, half: str | None = None) -> str:
    if isinstance(at, str):
        half, at = "am" if at == "midnight" else at[-2:], 12
    if minute < 0:
        other = {"am": "pm", "pm": "am"}.get(half or "")
        at, minute, half = at - 1 or (12 if at else 23), 60 + minute, half if at != 12 else other
    return clock(at % 24, half or "", minute)


@rule(
    "clock",
    f"minute:MINUTES MINUTE_CLOCK_UNIT TO|UNTIL at:TWELVE|NOON OCLOCK? half:AMPM? {NO_COUNT}",
    cost=0,
)
@rule(
    "clock", f"<!FROM|BETWEEN minute:TICK TO at:TWELVE|NOON OCLOCK? half:AMPM? {NO_COUNT}", cost=-1
)
def minutes_to(minute: int, at: int | str, half: str | None = None) -> str:
    return half_past(-minute, at, half)


@rule("clock")
def half_past_an_hour(at: int, half: str | None = None) -> str:
    """British "half six"."""
    return half_past(30, at, half)


@rule("clock")
def quarter_past(at: int, half: str | None = None) -> str:
    return half_past(15, at, half)


@rule("clock")
def quarter_to(at: int | str, half: str | None = None) -> str:
    return half_past(-15, at, half)


@rule("clock")
def minutes_from_half_past(minute: int, sign: int, half: int, at: int) -> str:
    """As in "fünf vor halb drei"."""
    return half_past(half + sign * minute, at)


def in_daypart(at: str, part: str) -> str:
    """The time with the am or pm that a part of the day gives it. A night's is left open."""
    hour = int(at.partition(":")[0]) if at[-1].isdecimal() else 0
    if part == "midday" and 0 < hour <= 12:
        return at + ("pm" if hour <= _LATEST_MIDDAY_HOUR or hour == 12 else "am")
    return at + _HALF_OF.get(part, "") if 0 < hour < 12 + (part != "evening") else at


def on_the_24_hour_clock(at: str) -> str:
    """So that "10:30" has one reading."""
    hour = int(at.partition(":")[0]) if at[-1].isdecimal() else 0
    if not 0 < hour <= 12:
        return at
    return f"0{at.lstrip('0')}" if hour < 10 else at + ("pm" if hour == 12 else "am")
