"""Values as text: exact for programs to read, and in plain words for people."""

from fractions import Fraction

from tles.engine.civil import DAY, fields, weekday, year_and_era
from tles.engine.values import (
    Amount,
    Days,
    Length,
    Moment,
    Names,
    OpenDays,
    Rule,
    Series,
    Times,
    Value,
)
from tles.engine.zones import offset_name
from tles.program.names import MONTHS, WEEKDAYS
from tles.program.wording import counted, listed

# Earlier years than this are shown with their era.
_PLAINLY_AD = 1000
_LONGEST_LIST = 64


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
    if isinstance(value, Times):
        return _times_text(value, in_words)
    if isinstance(value, Series):
        return _series_text(value, in_words)
    if isinstance(value, Length):
        return _length_text(value)
    if isinstance(value, Amount):
        return counted(value.number, value.unit)
    if isinstance(value, Names):
        return ", ".join(map(str, value.names)) or "none"
    starts = ", ".join(map(clock_text, value.starts))
    return counted(len(value.starts), "slot") + (f": {starts}" if starts else "")


def _wall_text(wall: int, in_words: bool, microseconds: int = 0) -> str:
    clock = clock_text(wall)
    if microseconds:
        clock = f"{clock[:5]}:{wall % 60:02}.{microseconds:06}".rstrip("0")
    return (
        f"{day_words(wall // DAY)} at {clock}" if in_words else f"{day_text(wall // DAY)} {clock}"
    )


def _zone_text(moment: Moment) -> str:
    if moment.offset is None:
        return ""
    offset = offset_name(moment.offset)
    named = moment.zone_name and not moment.zone_name.startswith("UTC")
    return f" {moment.zone_name} ({offset})" if named else f" {offset}"


def _moment_text(moment: Moment, in_words: bool) -> str:
    text = _wall_text(moment.wall, in_words, moment.microseconds)
    if moment.spread:
        text = f"sometime between {text} and {_wall_text(moment.wall + moment.spread, in_words)}"
    return text + _zone_text(moment)


def _times_text(times: Times, in_words: bool) -> str:
    opens, closes = times.opens, times.closes
    if opens is None or closes is None:
        bound = opens or closes
        assert bound is not None
        text = _moment_text(bound, in_words)
        return f"from {text} on" if opens else f"up to {text}"
    if _zone_text(opens) != _zone_text(closes) or opens.microseconds or closes.microseconds:
        return f"{_moment_text(opens, in_words)} to {_moment_text(closes, in_words)}"
    end = _wall_text(closes.wall, in_words)
    if times.start == times.end:
        end = "24:00" if closes.start > opens.start else clock_text(closes.wall)
    return f"{_wall_text(opens.wall, in_words)} to {end}{_zone_text(closes)}"


def _rule_text(rule: Rule) -> str:
    text, hours = rule.words, rule.hours
    if hours and hours.length is None:
        text += f" at {clock_text(hours.start)}" + " the next day" * (hours.start >= DAY)
    elif hours and hours.length:
        end = hours.start + hours.length
        text += f", {clock_text(hours.start)} to {'24:00' if end == DAY else clock_text(end)}"
    return text


def _series_text(series: Series, in_words: bool) -> str:
    if series.how == "split":
        return f"{value_text(series.first, in_words)}, {series.words}"
    texts = [
        _rule_text(part) if isinstance(part, Rule) else value_text(part, in_words)
        for part in series.parts[:_LONGEST_LIST]
    ]
    if len(series.parts) > _LONGEST_LIST:
        texts.append(f"{len(series.parts) - _LONGEST_LIST:,} more")
    text = listed(texts, series.how if series.how in ("or", "versus") else "and")
    if not any(isinstance(part, Rule) for part in series.parts):
        return text
    last = f", last {value_text(series.last, in_words)}" if series.last else ""
    return f"{text}; first {value_text(series.first, in_words)}{last}"
