"""What a run of digits and separators can mean: "14", "2024-03-05", "13.6.", "19-20", "5:30"."""

import re
from fractions import Fraction
from typing import Any

from tles.limits import MAX_YEAR
from tles.program.names import MONTHS
from tles.translate.grammar.words import Meanings

_SEPARATOR = re.compile(r"[-./]")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}([,.])[0-9]{3}(?:\1[0-9]{3})*")
_DECIMAL_COMMA = re.compile(r"[0-9]{1,3},[0-9]{1,2}")
_LONG_FRACTION = re.compile(r"[1-9][0-9]{8,9}\.[0-9]{1,9}")
_PLAIN_CLOCK = re.compile(r"(2[0-3]|[01]?[0-9])([0-5][0-9])")
_CLOCK = re.compile(r"[0-2]?[0-9](:[0-9][0-9]){1,2}")
# Longer numbers are ids; this bound still lets an absurd count be refused by name.
_MAX_DIGITS = 15


def number_meanings(number: int, spelled: bool = False) -> Meanings:
    kinds = ["NUM"]
    if 0 < number < 32:
        kinds.append("DAYWORD" if spelled else "DAY")
    if 0 < number < 13:
        kinds.append("TWELVE")
    if number < 25:
        kinds.append("HOUR")
    if 0 < number < 60:
        kinds += ["MINUTES", "TICK"] if spelled and number in (5, 10, 20, 25) else ["MINUTES"]
    if number in (15, 30, 40, 45, 50):
        kinds.append("ROUND_MINUTES")
    if spelled and number < 100:
        kinds += ["SMALL", "TWO_FIGURES"] if number > 9 else ["SMALL"]
    if spelled and number in (19, 20):
        kinds.append("CENTURY_WORD")
    if 1900 <= number < 2100:
        kinds += ["YEAR", "RECENT_YEAR"] if 2005 <= number <= 2040 else ["YEAR"]
        if number % 50 and number < 2005:
            kinds.append("UNROUND_YEAR")
    elif 1000 <= number < 2400:
        kinds += ["FAR_YEAR", "UNROUND_FAR_YEAR"] if number % 50 else ["FAR_YEAR"]
    elif 100 <= number <= MAX_YEAR:
        kinds.append("DISTANT_YEAR")
    return dict.fromkeys(kinds, number)


def date_step(year: int | None, month: int, day: int) -> dict[str, Any]:
    step: dict[str, Any] = {"op": "date"} if year is None else {"op": "date", "year": year}
    if 0 < month < 13:
        step["month"], step["day"] = MONTHS[month - 1], day
    else:
        # The engine reports the missing month; the day is the same so that it cannot be swapped in.
        step["pair"] = [month, month]
    return step


def pair_step(year: int | None, first: int, second: int) -> dict[str, Any]:
    step: dict[str, Any] = {"op": "date"} if year is None else {"op": "date", "year": year}
    step["pair"] = [first, second]
    return step


def _could_be_day_and_month(first: int, second: int) -> bool:
    return 0 < min(first, second) < 13 and max(first, second) < 32


def _is_year(part: str) -> bool:
    return len(part) == 4 and "1800" <= part < "2200"


def digit_meanings(run: str, decimal_point: bool) -> Meanings:
    """Empty for a run that cannot be part of a date, such as an amount or an id."""
    if run.isdecimal():
        return _integer(run)
    if _CLOCK.fullmatch(run):
        return {"CLOCK": run}
    if (match := _THOUSANDS.fullmatch(run)) and (match[1] == ",") == decimal_point:
        return {"NUM": int(run.replace(match[1], ""))} if len(run) <= _MAX_DIGITS else {}
    if _LONG_FRACTION.fullmatch(run):
        return {"LONG_NUMBER": float(run)}
    parts = _SEPARATOR.split(run)
    if not all(part.isdecimal() and len(part) < 7 for part in parts):
        return _fraction(run.replace(",", ".")) if _DECIMAL_COMMA.fullmatch(run) else {}
    separator = run[len(parts[0])]
    if len(parts) == 2:
        meanings = _two_parts(parts[0], separator, parts[1], decimal_point)
        clocks = [_plain_clock(part).get("FOUR_CLOCK") for part in parts]
        return meanings | {"FOUR_CLOCKS": clocks} if separator == "-" and all(clocks) else meanings
    if len(parts) == 3 and run.count(separator) == 2:
        return _three_parts(parts, separator)
    return {}


def _fraction(digits: str) -> Meanings:
    return {"FRACTION": Fraction(digits)}


def _plain_clock(run: str) -> Meanings:
    """ "615" and "1815" may be times of day."""
    clock = _PLAIN_CLOCK.fullmatch(run)
    if clock is None:
        return {}
    kinds: tuple[str, ...] = ("PLAIN_CLOCK", "FOUR_CLOCK") if len(run) == 4 else ("PLAIN_CLOCK",)
    if len(run) == 4 and not "1900" <= run < "2100" and (run[0] == "0" or run[-1] in "05"):
        kinds += ("TIMETABLE_CLOCK",)
    if clock[2] in ("15", "30", "45") or run == "1900":
        kinds += ("QUARTER_CLOCK",)
    return dict.fromkeys(kinds, f"{clock[1]}:{clock[2]}")


def _integer(run: str) -> Meanings:
    if len(run) > _MAX_DIGITS:
        return {}
    number = int(run)
    if len(run) > 8 and run[0] != "0":
        return {"NUM": number, "LONG_NUMBER": number}
    if len(run) == 8:
        month, day = int(run[4:6]), int(run[6:])
        if "1950" < run < "2100" and 0 < month < 13 and 0 < day < 32:
            return {"NUM": number, "COMPACT_DATE": date_step(int(run[:4]), month, day)}
        first, second = int(run[:2]), int(run[2:4])
        if "1950" < run[4:] < "2100" and _could_be_day_and_month(first, second):
            return {"NUM": number, "COMPACT_DATE": pair_step(int(run[4:]), first, second)}
    if len(run) > 2 and run[0] == "0":
        return _plain_clock(run)
    meanings = number_meanings(number) | _plain_clock(run)
    if len(run) == 2:
        meanings["YY"] = number
    return meanings


def _two_parts(left: str, separator: str, right: str, decimal_point: bool) -> Meanings:
    first, second = int(left), int(right)
    if _is_year(left):
        meanings: Meanings = {}
        last = second if len(right) == 4 else first - first % 100 + second
        last += 100 if len(right) == 2 and last < first - 90 else 0
        if separator != "." and len(right) in (2, 4) and first < last < min(first + 100, 2200):
            meanings["FISCAL_YEARS"] = (first, last)
            if len(right) == 4 or second > 12:
                meanings["YEARS"] = (first, last)
        if len(right) == 3 and separator == "-" and 0 < second < 367:
            meanings["DAY_OF_YEAR"] = (first, second)
        if len(right) < 3 and 0 < second < 13 and (separator != "." or len(right) == 2):
            meanings["YEAR_MONTH"] = (first, second)
        return meanings
    if _is_year(right) and len(left) < 3 and 0 < first < 13:
        return {"YEAR_MONTH": (second, first), "YEAR_WEEK": (second, first)}
    if _is_year(right) and separator == "/" and 31 < first < 54:
        return {"YEAR_WEEK": (second, first)}
    if len(left) > 2 or len(right) > 2:
        return _fraction(f"{left}.{right}") if separator == "." else {}
    meanings = _fraction(f"{left}.{right}") if separator == "." else {"NUMBERS": (first, second)}
    if separator == "-" and first < 24 and second < 25 and first != second:
        meanings["HOURS"] = (left, right)
        if max(first, second) < 13 and "0" not in (left[0], right[0]):
            meanings["SPOKEN_HOURS"] = (left, right)
            if first > second:
                meanings["HOURS_OVER_NOON"] = (left, right)
    if len(left) == len(right) == 2 and second == first + 1 and separator != ".":
        meanings["FISCAL_YEARS"] = (first, second)
    if separator != "." and 0 < first < 32 and 0 < second < 32:
        meanings["DAYS" if separator == "-" or second == first + 1 else "NUMBERS"] = (first, second)
    if separator == "." and first < 25 and len(right) == 2 and second < 60:
        meanings["DOT_CLOCK"] = f"{left}:{right}"
    if not _could_be_day_and_month(first, second):
        if separator == "/" and len(left) == len(right) == 2 and 0 < first < 13:
            meanings["SHORT_YEAR_MONTH"] = (second, first)
        return meanings
    if separator == "/":
        if f"{left}/{right}" in ("1/2", "1/4", "3/4"):
            meanings["COMMON_FRACTION"] = f"{left}/{right}"
        fraction = first < second <= 10 and left[0] != "0" and right[0] != "0"
        meanings["FAINT_PAIR" if fraction or first == second < 6 else "PAIR"] = (first, second)
    elif separator == "." and not decimal_point and second < 13:
        meanings["PAIR" if len(right) == 2 else "FAINT_PAIR"] = (first, second)
    elif separator == "-" or len(right) == 2 or second < 13:
        meanings["DASH_PAIR" if separator == "-" else "DOT_PAIR"] = (first, second)
        if separator == "." and len(right) == 2 and second < 13:
            meanings["DAY_DOT_MONTH"] = (first, second)
    return meanings


def _three_parts(parts: list[str], separator: str) -> Meanings:
    first, second, third = map(int, parts)
    sizes = [len(part) for part in parts]
    if sizes[0] == 4 and max(sizes[1:]) < 3 and (1000 <= first < 3000 or sizes[1:] == [2, 2]):
        plausible = (
            (second < 32 and third < 40)
            if 1000 <= first < 3000
            else (0 < second < 13 and 0 < third < 32)
        )
        step = date_step(first, second, third) | ({"era": "AD"} if first < 100 else {})
        versionlike = separator == "." and sizes[1:] != [2, 2]
        meanings = {"SHORT_DATE" if versionlike else "DATE": step, "YEAR_FIRST": None}
        return meanings if plausible else {}
    if max(sizes[:2]) > 2:
        return {}
    if sizes[2] == 4 and 1000 <= third < 3000 and max(first, second) < 40:
        return {"DATE": pair_step(third, first, second)}
    if sizes[2] in (1, 3) and _could_be_day_and_month(first, second):
        return {"ANCIENT_DATE": pair_step(third, first, second)}
    if sizes[2] == 4 and third >= 3000 and _could_be_day_and_month(first, second):
        return {"SHORT_DATE": pair_step(third, first, second)}
    if sizes[2] == 2 and _could_be_day_and_month(first, second):
        # With dots or dashes, this is also how versions and account numbers look.
        return {"DATE" if separator == "/" else "SHORT_DATE": pair_step(third, first, second)}
    return {}
