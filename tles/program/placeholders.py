"""The placeholders that an answer's `format` may hold."""

import re

PLACEHOLDERS = {
    "value": "the result itself: a number, a name, an ISO date",
    "list": "the results as a JSON list",
    "YYYY": "year",
    "YY": "year, two digits",
    "era": "BC or AD",
    "MM": "month, two digits",
    "M": "month number",
    "Month": "month name",
    "Mon": "month name, three letters",
    "DD": "day, two digits",
    "D": "day number",
    "Weekday": "weekday name",
    "HH": "hour, 00 to 23",
    "h": "hour, 1 to 12",
    "ampm": "AM or PM",
    "mm": "minute, two digits",
    "ss": "second, two digits",
    "day_offset": "same_day, +1, -1 and so on, against the first time in the chain",
    "days": "whole days of a duration",
    "hours": "hours of a duration, left after any larger unit in the answer",
    "minutes": "minutes of a duration, likewise",
    "seconds": "seconds of a duration, likewise",
}

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
