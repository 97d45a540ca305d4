"""The closed vocabularies of the program language."""

from typing import Literal, get_args

MonthName = Literal[
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
]
WeekdayName = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
When = Literal["past", "future", "last", "next", "this"]
Basis = Literal["calendar", "fiscal"]
Era = Literal["BC", "AD"]

CountUnit = Literal[
    "second",
    "minute",
    "hour",
    "day",
    "business_day",
    "week",
    "month",
    "quarter",
    "half",
    "year",
    "decade",
    "century",
]
PeriodUnit = Literal[
    "day",
    "week",
    "iso_week",
    "workweek",
    "weekend",
    "month",
    "quarter",
    "half",
    "year",
    "decade",
    "century",
]
NthUnit = Literal[
    "day", "business_day", "week", "iso_week", "weekend", "month", "quarter", "half", "year"
]

MONTHS: tuple[MonthName, ...] = get_args(MonthName)
WEEKDAYS: tuple[WeekdayName, ...] = get_args(WeekdayName)
MONTH_NUMBER: dict[str, int] = {name: number for number, name in enumerate(MONTHS, 1)}
WEEKDAY_NUMBER: dict[str, int] = {name: number for number, name in enumerate(WEEKDAYS)}
