"""Morning or afternoon: what a clock with neither am nor pm can mean, the likeliest first."""

from tles.engine.civil import DAY
from tles.engine.errors import ImpossibleError
from tles.program.clock import HALF_DAY, Clock, read_stretch

HOUR = 3600
# Start, and length or None for a point, in seconds from the day's midnight.
Stretch = tuple[int, int | None]

# With nothing else to go by, a time is the one from this hour up to twelve hours later.
_USUAL_START = 7 * HOUR
# The same for each part of the day. Those of the evening reach into the next day.
_PART_STARTS = {
    "morning": 0,
    "breakfast": 1 * HOUR,
    "midday": 10 * HOUR,
    "lunch": 10 * HOUR,
    "afternoon": 11 * HOUR,
    "dinner": 12 * HOUR,
    "evening": 15 * HOUR,
    "night": 17 * HOUR,
}
_LATE_PARTS = ("dinner", "evening", "night")
SMALL_HOURS_END = 7 * HOUR


def existing(clock: Clock, text: str) -> Clock:
    if not clock.exists:
        raise ImpossibleError(f"there is no such time as {text}")
    return clock


def _from(earliest: int, seconds: int) -> int:
    return earliest + (seconds - earliest) % HALF_DAY


def _starts(clock: Clock, is_open: bool, part: str, earliest: int | None) -> list[int]:
    seconds = clock.seconds
    if part and not clock.has_half and HOUR <= seconds < HALF_DAY + HOUR:
        return [_from(_PART_STARTS.get(part, _USUAL_START), seconds)]
    if not is_open:
        return [seconds + DAY * (part in _LATE_PARTS and seconds < SMALL_HOURS_END)]
    first = _from(_USUAL_START if earliest is None else earliest, seconds) % DAY
    return [first, (first + HALF_DAY) % DAY]


def point_readings(clock: Clock, part: str, earliest: int | None, exact: bool) -> list[Stretch]:
    """`earliest` starts the twelve hours that are likelier. With `exact`, 10:30 is before noon."""
    is_open = clock.half_open or (clock.may_be_open and not exact)
    return [(start, None) for start in _starts(clock, is_open, part, earliest)]


def range_readings(text: str, part: str, earliest: int | None) -> list[Stretch]:
    """A range ends at the first such time after its start, and shares a lone am or pm."""
    first, second = (existing(clock, text) for clock in read_stretch(text))
    if first.may_be_open and second.has_half:
        start = (second.seconds - 1 - (second.seconds - 1 - first.seconds) % HALF_DAY) % DAY
        first = first._replace(seconds=start, has_half=True)
    both_open = first.may_be_open and second.may_be_open and not first.has_half
    cycle = HALF_DAY if second.may_be_open else DAY
    readings = [
        (start, (second.seconds - start - 1) % cycle + 1)
        for start in _starts(first, both_open, part, earliest)
    ]
    if earliest is None:
        readings.sort(key=lambda reading: sum(reading) > DAY)
    return list(readings)


def stretch_seconds(text: str) -> tuple[int, int]:
    """Start and end since midnight. Hours with neither am nor pm are read as a working day's."""
    first, second = (existing(clock, text) for clock in read_stretch(text))
    start, end = first.seconds, second.seconds or DAY
    ending = text.lower().rstrip(" .m")[-1]
    if first.half_open and ending == "p":  # "7-9pm", but "9-5pm"
        start += HALF_DAY * (start + HALF_DAY < end)
    elif first.half_open and (end == DAY or (end < HALF_DAY and ending != "a")):
        start += HALF_DAY * (start < _USUAL_START)
    if end <= start and end < HALF_DAY and ending != "a":
        end += HALF_DAY
    if end <= start:
        raise ImpossibleError(f"the stretch {text} ends before it starts")
    return start, end
