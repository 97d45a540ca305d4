"""A series as the DTSTART, RRULE and EXDATE lines of RFC 5545, where those can say the same."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta, tzinfo
from itertools import islice

from tles.engine.civil import DAY, to_date, weekday
from tles.engine.errors import LimitError
from tles.engine.moments import as_datetime
from tles.engine.periods import DAYS_IN, MONTHS_IN, SECONDS_IN
from tles.engine.recurrence import beats, clock_starts, last_value, rule_days
from tles.engine.values import Dated, Moment, Rule, Series, Skip, Times
from tles.limits import MAX_OCCURRENCES
from tles.program.names import WEEKDAY_NUMBER

# A rule's parts by name. Lists are sets of values that a part allows.
Parts = dict[str, list[str]]

_DAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_FREQUENCIES = {"hour": "HOURLY", "minute": "MINUTELY", "second": "SECONDLY"}
_JOINABLE = ("BYDAY", "BYMONTHDAY", "BYMONTH", "BYHOUR", "BYMINUTE")
# A TZID must be a name. These zones keep offsets, in minutes, that Etc/GMT has none for.
_FIXED_ZONES = {
    210: "Asia/Tehran",
    270: "Asia/Kabul",
    330: "Asia/Kolkata",
    345: "Asia/Kathmandu",
    390: "Asia/Yangon",
    570: "Australia/Darwin",
}


class _InexpressibleError(Exception):
    pass


def _require(condition: object) -> None:
    if not condition:
        raise _InexpressibleError


def rrule_text(series: Series, home: tzinfo) -> str | None:
    rules = [part for part in series.parts if isinstance(part, Rule)]
    if len(rules) < len(series.parts) or series.how in ("or", "versus"):
        return None
    try:
        if rules[0].is_elapsed:
            _require(len(rules) == 1)
            return _elapsed(rules[0], home)
        return "\n".join(_lines(rules, series.first, home))
    except (_InexpressibleError, LimitError):
        return None


def _stamp(moment: datetime) -> str:
    return f"{moment.year:04}{moment:%m%dT%H%M%S}"


def _day_stamp(day: int | None) -> str:
    return str(to_date(day)).replace("-", "")


def _opening(value: Dated) -> Moment:
    moment = value.opens if isinstance(value, Times) else value
    assert isinstance(moment, Moment)
    return moment


def _utc(value: Dated, home: tzinfo) -> str:
    local = as_datetime(_opening(value), home)
    assert local is not None
    return _stamp(local.astimezone(UTC)) + "Z"


def _elapsed(rule: Rule, home: tzinfo) -> str:
    """In UTC, since readers step through the wall clock of any other zone."""
    assert rule.since is not None
    unit = next(unit for unit in _FREQUENCIES if rule.step % SECONDS_IN[unit] == 0)
    parts = {"FREQ": [_FREQUENCIES[unit]]}
    if (n := rule.step // SECONDS_IN[unit]) > 1:
        parts["INTERVAL"] = [str(n)]
    if total := beats(rule):
        parts["COUNT"] = [str(total)]
    return f"DTSTART:{_utc(rule.since, home)}\n{_line(parts)}"


def _line(parts: Parts) -> str:
    return "RRULE:" + ";".join(f"{name}={','.join(values)}" for name, values in parts.items())


def _local_form(zone: tzinfo) -> str:
    """How times in the zone follow a property's name, with {} for them."""
    offset = zone.utcoffset(None)
    name = getattr(zone, "key", None) or getattr(zone, "zone", None)
    if offset == timedelta():
        return ":{}Z"
    if name is None and offset is not None:
        hours, minutes = divmod(offset // timedelta(minutes=1), 60)
        name = _FIXED_ZONES.get(60 * hours + minutes) if minutes else f"Etc/GMT{-hours:+}"
    _require(name)
    # The machine's zone may have no name, and a floating time is in just that zone.
    return ":{}" if name == "local" else f";TZID={name}:{{}}"


def _lines(rules: list[Rule], first: Dated, home: tzinfo) -> list[str]:
    rule, hours = rules[0], rules[0].hours
    alone = len(rules) == 1
    _require(alone or all(_share_a_start(rule, other) for other in rules))
    form = _local_form(hours.zone or home) if hours else ";VALUE=DATE:{}"

    def stamp(day: int, seconds: int) -> str:
        wall = datetime.min + timedelta(days=day - 1, seconds=seconds)
        return form.format(_stamp(wall) if hours else _day_stamp(day))

    found: list[Parts] = []
    left_out: list[str] = []
    for one in rules:
        last = last_value(one)
        plain, days = _without_exceptions(one, last)
        _require(alone or not days)
        starts = clock_starts(one, one.hours) if one.hours else range(1)
        _require(
            len(days) * len(starts) <= MAX_OCCURRENCES and starts[-1] // DAY == starts[0] // DAY
        )
        left_out += [f"EXDATE{stamp(day, start)}" for day in days for start in starts]
        day_parts = _day_parts(plain, starts[0] // DAY)
        clocks = _clock_parts(starts) if one.step or (hours and not alone) else [{}]
        _require("BYSETPOS" not in day_parts or len(starts) == 1)
        ending: Parts = {}
        if one.count and one.last is None and alone and not days and len(clocks) == 1:
            ending = {"COUNT": [str(one.count)]}
        elif last is not None:
            _require(form != ":{}")
            ending = {"UNTIL": [_utc(last, home) if hours else _day_stamp(last.start)]}
        found += [day_parts | clock | ending for clock in clocks]
    assert first.start is not None
    seconds = _opening(first).wall % DAY if hours else 0
    if hours and alone and not rule.step:
        # The first may be a time that the clocks skip, and so be later than all the others.
        seconds = hours.start % DAY
    return [f"DTSTART{stamp(first.start, seconds)}", *map(_line, _joined(found)), *left_out]


def _share_a_start(rule: Rule, other: Rule) -> bool:
    """Whether one DTSTART, the first occurrence of either, suits both."""
    zones = [one.hours and (one.hours.zone,) for one in (rule, other)]
    in_step = other.n == rule.n == 1 or (other.unit, other.n) == (rule.unit, rule.n)
    plain = other.unit not in ("quarter", "half") and not (
        other.fiscal or other.is_elapsed or other.moves
    )
    same = (other.first, other.since) == (rule.first, rule.since) and zones[0] == zones[1]
    return (
        same
        and in_step
        and plain
        and not (other.n > 1 and other.hours and other.hours.start >= DAY)
    )


def _without_exceptions(rule: Rule, last: Dated | None) -> tuple[Rule, list[int]]:
    """A rule that has only a pattern, and the days that it has too many."""
    skip, pattern, conventions = rule.skip, rule.pattern, rule.conventions
    _require(rule.unit != "business_day" or rule.n == 1)
    _require(not (rule.moves and any(skip)))
    has_holidays = bool(conventions.holidays or conventions.company_holidays)
    on_holidays = has_holidays and (rule.business or skip.non_business)
    _require(not (rule.business and (rule.nth or rule.moves) and has_holidays))
    week = conventions.customs
    working = {(week.work_start + k) % 7 for k in range(week.working_days)}
    weekdays, months = set(pattern.weekdays or range(7)), set(pattern.months or range(1, 13))
    if rule.business and not has_holidays:
        weekdays &= working
    # A pattern is applied before nth, and an exception after it.
    irregular = on_holidays or bool(skip.rules or skip.feasts)
    if not rule.nth:
        weekdays -= skip.weekdays
        weekdays &= working if skip.non_business and not has_holidays else weekdays
    elif weekdays & skip.weekdays or (skip.non_business and weekdays - working):
        irregular = True
    one_month = rule.span == (1, "day") or rule.is_months
    if one_month and (not rule.nth or (rule.unit == "month" and not rule.fiscal)):
        months -= skip.months
    elif skip.months:
        irregular = True
    days: list[int] = []
    high = last.start if last else max((end for _, end in skip.days), default=0)
    if irregular or skip.days:
        _require((last or not irregular) and high and high - rule.first <= MAX_OCCURRENCES)
        days = list(rule_days(rule, high=high or 0))
        if on_holidays and not rule.nth:
            weekdays = set(map(weekday, days))
    pattern = pattern._replace(
        weekdays=tuple(sorted(weekdays)) if len(weekdays) < 7 or pattern.weekdays else (),
        months=tuple(sorted(months)) if len(months) < 12 or pattern.months else (),
    )
    unit = "day" if rule.unit == "business_day" else rule.unit
    plain = replace(rule, unit=unit, pattern=pattern, business=False, skip=Skip())
    if not days:
        return plain, []
    all_days = islice(rule_days(plain, days[0], high or 0), MAX_OCCURRENCES + 1)
    return plain, sorted(set(all_days) - set(days))


def _day_parts(rule: Rule, days_on: int) -> Parts:
    """`days_on` is 1 where the time is in the small hours after the rule's days."""
    unit, n, nth = rule.unit, rule.n, rule.nth
    weekdays, days, year_days, months = rule.pattern
    _require(all(by in DAYS_IN for _, by in rule.moves))
    if unit == "week" and nth:
        _require(not (days or months))
        week = [(WEEKDAY_NUMBER[rule.conventions.week_start] + k) % 7 for k in range(7)]
        week = [day for day in week if day in weekdays or not weekdays]
        weekdays = tuple(sorted({week[k - (k > 0)] for k in nth if abs(k) <= len(week)}))
        nth = ()
    week_start = WEEKDAY_NUMBER[rule.conventions.week_start]
    if moved := days_on + sum(count * DAYS_IN[by] for count, by in rule.moves):
        _require(unit in DAYS_IN and not (days or months))
        weekdays = tuple(sorted((day + moved) % 7 for day in weekdays))
        week_start = (week_start + moved) % 7
    if unit == "week" and days:
        _require(n == 1)
        unit = "day"
    if unit in ("quarter", "half") or rule.fiscal:
        unit, n = _as_months(rule)
    frequency = {"day": "DAILY", "week": "WEEKLY", "month": "MONTHLY", "year": "YEARLY"}[unit]
    if not weekdays and not days and not year_days and unit != "day":
        # With no day named, a reader would take DTSTART's.
        if nth and unit == "month":
            days, nth = nth, ()
        elif nth and not months:
            year_days, nth = nth, ()
        else:
            weekdays = tuple(range(7))
    by_day = [_DAYS[day] for day in weekdays]
    in_one_month = unit == "month" or (unit == "year" and len(months) == 1)
    if len(by_day) == 1 and nth and in_one_month and not days and max(map(abs, nth)) <= 5:
        by_day, nth = [f"{place}{by_day[0]}" for place in nth], ()
    parts = {
        "FREQ": [frequency],
        "INTERVAL": [str(n)] * (n > 1),
        "BYMONTH": list(map(str, months)),
        "BYMONTHDAY": list(map(str, days)),
        "BYYEARDAY": list(map(str, year_days)),
        "BYDAY": by_day,
        "BYSETPOS": list(map(str, nth)),
        "WKST": [_DAYS[week_start]] * (unit == "week" and n > 1),
    }
    return {name: values for name, values in parts.items() if values}


def _as_months(rule: Rule) -> tuple[str, int]:
    """A quarter's first or last few days are those of its first or last month."""
    if not rule.nth:
        _require(rule.n == 1)
        return "month", 1
    weekdays, days, year_days, months = rule.pattern
    _require(not (days or year_days or months))
    _require(not rule.fiscal or rule.conventions.fiscal_calendar == "months")
    fewest = 4 * (len(weekdays) or 7)
    _require(all(0 < k <= fewest for k in rule.nth) or all(0 < -k <= fewest for k in rule.nth))
    return "month", rule.n * MONTHS_IN[rule.unit]


def _clock_parts(starts: range) -> list[Parts]:
    """One rule allows every pairing of its hours, minutes and seconds, so some need several."""
    seconds: dict[tuple[int, int], list[str]] = {}
    for start in starts:
        seconds.setdefault((start // 3600 % 24, start // 60 % 60), []).append(str(start % 60))
    minutes: dict[tuple[int, tuple[str, ...]], list[str]] = {}
    for (hour, minute), own in seconds.items():
        minutes.setdefault((hour, tuple(own)), []).append(str(minute))
    hours: dict[tuple[tuple[str, ...], tuple[str, ...]], list[str]] = {}
    for (hour, shared), own in minutes.items():
        hours.setdefault((tuple(own), shared), []).append(str(hour))
    return [
        {"BYHOUR": own, "BYMINUTE": list(at_minutes), "BYSECOND": list(at_seconds)}
        for (at_minutes, at_seconds), own in hours.items()
    ]


def _joined(rules: list[Parts]) -> list[Parts]:
    """Rules that differ in one part become one, since many calendars take only one."""
    joined: list[Parts] = []
    for rule in rules:
        for other in joined:
            differing = [name for name in rule if rule[name] != other.get(name)]
            if rule.keys() == other.keys() and len(differing) == 1 and "BYSETPOS" not in rule:
                name = differing[0]
                # dateutil takes MO,1FR for days that are both.
                if (
                    name in _JOINABLE
                    and len({v[0].isalpha() for v in rule[name] + other[name]}) == 1
                ):
                    other[name] = list(dict.fromkeys(other[name] + rule[name]))
                    break
        else:
            joined.append(rule)
    return joined
