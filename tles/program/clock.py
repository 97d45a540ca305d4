"""Times of day as steps spell them: "5pm", "17:30", "11:15:20.5pm", and stretches of two."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from tles.program import ProgramError

_CLOCK = re.compile(
    r"\s*([0-9]{1,2})(?::([0-9]{2}))?(?::([0-9]{2})(?:[.,]([0-9]{1,9}))?)?\s*(?:([ap])\.?m\.?)?\s*",
    re.I,
)
_NAMED = {"noon": "12pm", "midnight": "12am"}
SAME_TIME = "same"
HALF_DAY = 43_200


class Clock(NamedTuple):
    seconds: int
    exists: bool
    has_half: bool
    # "5" and "2:30" may be morning or afternoon; "05:00" and "17:30" are on the 24-hour clock.
    half_open: bool
    # So may "10:30" and "12" in speech, though not in a word problem or a timestamp.
    may_be_open: bool
    grain: Literal["hour", "minute", "second"]
    microseconds: int


@lru_cache(maxsize=2048)
def read_clock(text: str) -> Clock:
    match = _CLOCK.fullmatch(_NAMED.get(text.strip().lower(), text))
    if match is None:
        raise ProgramError(f'expected a time such as "5pm" or "17:30", found {text!r}')
    hours, minutes, seconds, fraction, half = match.groups()
    hour, rest = int(hours), int(minutes or 0) * 60 + int(seconds or 0)
    exists = int(minutes or 0) < 60 and int(seconds or 0) < 60
    grain: Literal["hour", "minute", "second"]
    grain = "second" if seconds else "minute" if minutes else "hour"
    micro = int(fraction[:6].ljust(6, "0")) if fraction else 0
    if half:
        afternoon = half in "pP"
        exists = exists and (hour <= 12 or (afternoon and hour < 24))
        return Clock(
            (hour % 12 + 12 * afternoon) * 3600 + rest, exists, True, False, False, grain, micro
        )
    half_open = hours[0] != "0" and (hour < 10 or (hour < 12 and minutes is None))
    may_be_open = half_open or (10 <= hour <= 12 and not seconds)
    exists = exists and (hour < 24 or (hour == 24 and not rest))
    return Clock(hour * 3600 + rest, exists, False, half_open, may_be_open, grain, micro)


def read_stretch(text: str) -> tuple[Clock, Clock]:
    first, dash, second = text.replace("–", "-").partition("-")
    if not dash:
        raise ProgramError(f'expected a stretch such as "9am-10:30", found {text!r}')
    return read_clock(first), read_clock(second)
