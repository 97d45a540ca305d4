"""Values as text: exact for programs to read, and in plain words for people."""

from fractions import Fraction

from tles.engine.civil import DAY, fields, weekday, year_and_era
from tles.engine.values import Amount, Days, Length, Moment, Names, OpenDays, Value
from tles.engine.zones import offset_name
from tles.program.names import MONTHS, WEEKDAYS
from tles.program.wording import counted

# Earlier years than this are shown with their era.
_PLAINLY_AD = 1000


def year_text(year: int) -> str:
    return str(year) if year >= _PLAINLY_AD else "{} {}".format(*year_and_era(year))


def day_text(day: int) -> str:
    year, month, day_of_month = fields(day)
    number, era = year_and_era(year)
    return f"{number:04}-{month:02}-{day_of_month:02}" + (" BC" if era == "BC" else "")


def day_words(day: int) -> str:
    year, month, day_of_month = fields(day)
    name = WEEKDAYS[weekday(day)].title()
    return f"{name} {day_of_month} {MONTHS[month - 1].title()} {year_text(year)}"


def clock_text(seconds: int) -> str:
    minutes, second = divmod(seconds % DAY, 60)
    return f"{minutes // 60:02}:{minutes % 60:02}" + (f":{second:02}" if second else "")


def plain_number(number: Fraction) -> int | float:
    return int(number) if number.denominator == 1 else round(float(number), 6)


def _length_text(length: Length) -> str:
    years, months = divmod(abs(length.months), 12)
    days, rest = divmod(abs(length.seconds), DAY)
    hours, rest = divmod(rest, 3600)
    minutes, seconds = divmod(rest, 60)
    parts = zip(
        (years, months, days, hours, minutes, plain_number(seconds)),
        ("year", "month", "day", "hour", "minute", "second"),
        strict=True,
    )
    text = " ".join(counted(number, unit) for number, unit in parts if number)
    sign = "minus " if length.months < 0 or length.seconds < 0 else ""
    return sign + (text or ("0 days" if length.in_days else "0 seconds"))


def value_text(value: Value, in_words: bool = False) -> str:
    """ISO dates, or with `in_words` weekdays, month names and the count of days."""
    show = day_words if in_words else day_text
    if isinstance(value, Days):
        year = fields(value.start)[0]
        if value.unit == "year" and not value.fiscal and year < _PLAINLY_AD:
            return year_text(year)
        if value.start == value.end:
            return show(value.start)
        count = f" ({value.end - value.start + 1:,} days)" if in_words else ""
        return f"{show(value.start)} to {show(value.end)}{count}"
    if isinstance(value, OpenDays):
        if value.start is not None:
            return f"from {show(value.start)} on"
        return f"up to {show(value.end or 0)}"
    if isinstance(value, Moment):
        return _moment_text(value, in_words)
    if isinstance(value, Length):
        return _length_text(value)
    if isinstance(value, Amount):
        return counted(value.number, value.unit)
    if isinstance(value, Names):
        return ", ".join(map(str, value.names)) or "none"
    starts = ", ".join(map(clock_text, value.starts))
    return counted(len(value.starts), "slot") + (f": {starts}" if starts else "")


def _moment_text(moment: Moment, in_words: bool) -> str:
    def show(wall: int) -> str:
        if in_words:
            return f"{day_words(wall // DAY)} at {clock_text(wall)}"
        return f"{day_text(wall // DAY)} {clock_text(wall)}"

    text = show(moment.wall)
    if moment.spread:
        text = f"sometime between {text} and {show(moment.wall + moment.spread)}"
    if moment.offset is None:
        return text
    offset = offset_name(moment.offset)
    named = moment.zone_name and not moment.zone_name.startswith("UTC")
    return f"{text} {moment.zone_name} ({offset})" if named else f"{text} {offset}"
