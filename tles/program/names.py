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
# The locale says which weekdays these are.
WeekPart = Literal["weekend", "workweek"]
When = Literal["past", "future", "last", "next", "this", "nearest"]
Lean = Literal["past", "future"]
Basis = Literal["calendar", "fiscal"]
Era = Literal["BC", "AD", "reiwa", "heisei", "showa", "taisho", "meiji"]
SeasonName = Literal["spring", "summer", "autumn", "winter"]
Half = Literal["am", "pm"]
DayPartName = Literal[
    "morning",
    "midday",
    "afternoon",
    "evening",
    "night",
    "breakfast",
    "lunch",
    "dinner",
    "daytime",
    "working_hours",
]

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
RepeatUnit = Literal[
    "second",
    "minute",
    "hour",
    "day",
    "business_day",
    "week",
    "weekend",
    "month",
    "quarter",
    "half",
    "year",
]
Grain = Literal["year", "half", "quarter", "month", "week", "day", "hour", "minute", "second"]

MONTHS: tuple[MonthName, ...] = get_args(MonthName)
WEEKDAYS: tuple[WeekdayName, ...] = get_args(WeekdayName)
MONTH_NUMBER: dict[str, int] = {name: number for number, name in enumerate(MONTHS, 1)}
WEEKDAY_NUMBER: dict[str, int] = {name: number for number, name in enumerate(WEEKDAYS)}
