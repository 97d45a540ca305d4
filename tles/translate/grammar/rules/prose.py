"""Dates as reports and histories word them. Several are dates only where a sentence looks back."""

from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.anchors import anchor_step, optional_anchor, that_period
from tles.translate.grammar.rules.building import NotADateError, Steps, period_step, shifts, then
from tles.translate.grammar.rules.occasions import named_season
from tles.translate.grammar.rules.parts import first_or_last_units
from tles.translate.grammar.rules.periods import named_month, named_year, numbered_part
from tles.translate.grammar.rules.ranges import date_range
from tles.translate.grammar.rules.times import clock_range

# "Their August peak"; "the treaty of 1812"; "im Sommer stockte es".
rule("when", cost=2, name="month_as_an_adjective")(named_month)
rule("yearlike", cost=3, name="far_year")(named_year)
rule("yearlike", "<IN|SINCE|EDGE year:FAR_YEAR >WORD", cost=3, name="year_before_a_word")(
    named_year
)
rule("period", cost=3, name="season_in_prose")(named_season)


@rule("monthlike", "name:month OF year:UNROUND_FAR_YEAR >WORD|TOPIC|EVENT")
def month_of_a_far_year(name: str, year: int) -> Steps:
    return [*named_year(year), *named_month(name)]


@rule("when", cost=0)
def the_period_a_year_earlier() -> Steps:
    return [*anchor_step(), *shifts([(1, "year")], -1)]


@rule("when", "THE n:ORD count:count MONTH_UNITS >!OF|AFTER|BEFORE|IN", cost=3)
def months_of_the_year(count: int, n: int = 1) -> Steps:
    if n != 1 or count not in range(2, 12):
        raise NotADateError
    return first_or_last_units(1, count, "month", that_period("year"))


@rule("when", "<IN|FOR THE n:ORD HALF_UNIT >!NOUN|DASH", cost=3)
def half_of_the_year(n: int) -> Steps:
    if n > 2:
        raise NotADateError
    return then(that_period("year"), numbered_part(n, "half"))


@rule("when", "LATER|EARLIER|LATE|EARLY IN THE DAY_UNIT >!OF|BEFORE|AFTER", cost=2)
def in_the_same_day() -> Steps:
    return [*optional_anchor("day"), period_step("day")]


@rule("soft", cost=0)
def period_before_the_anchor(unit: str) -> Steps:
    return [period_step(unit, -1)]


@rule("moment", cost=-3)
def night_into_a_day(day: Steps) -> Steps:
    """ "In der Nacht zum Dienstag"."""
    return [*day, *clock_range("12am", "6am")]


@rule("period", "n:ORD CENTURY_UNIT era:ERA")
def century_of_an_era(n: int, era: str) -> Steps:
    if not 0 < n < 100:
        raise NotADateError
    years = (100 * n, 100 * n - 99) if era == "BC" else (max(100 * n - 100, 1), 100 * n - 1)
    return date_range(*(named_year(year, era=era) for year in years))
