"""Rules that only some languages have word orders for."""

from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.building import (
    Amount,
    NotADateError,
    Steps,
    is_today,
    period_step,
    same,
    shifts,
)
from tles.translate.grammar.rules.clocks import clock
from tles.translate.grammar.rules.dates import inside_a_year, named_weekday
from tles.translate.grammar.rules.parts import early_mid_or_late, nth_unit, start_or_end
from tles.translate.grammar.rules.periods import (
    month_and_short_year,
    named_month,
    named_year,
    numbered_part,
    this_unit,
)
from tles.translate.grammar.rules.ranges import since
from tles.translate.grammar.rules.relative import (
    ago,
    ahead,
    offset_from,
    period_beside,
)
from tles.translate.grammar.rules.series import every_unit
from tles.translate.grammar.rules.times import open_time
from tles.translate.grammar.rules.windows import length_from

rule("yearlike", name="fiscal_or_calendar_year")(named_year)
rule("yearlike", name="year_with_no_cue")(named_year)
rule("offset", cost=0, name="ahead_whatever_follows")(ahead)
rule("weekday_name", name="short_weekday_and_time")(named_weekday)
rule("day", cost=2, name="the_day_itself")(same)
rule(
    "near_day",
    "x:near_day BRACKET? WEEKDAY BRACKET? >!DAY|DIGIT_ORD|MONTH|FAINT_MONTH|THE|PAIR|DATE|S",
    "<!TO|UNTIL|FROM|NEXT|LAST|EVERY WEEKDAY BRACKET x:near_day BRACKET",
    name="near_day_and_its_weekday",
)(same)
rule("monthlike", cost=0, name="month_slash_year")(month_and_short_year)
rule("monthlike", cost=3, name="year_then_month")(inside_a_year)
rule("day", cost=3, name="year_then_date")(inside_a_year)
rule("offset", cost=-1, name="term_counted_from")(offset_from)
rule("stretch", cost=0, name="length_and_its_dates")(same)
rule("weeklike", cost=3, name="period_before")(period_beside)
rule("clock", cost=-3, name="dotted_clock")(clock)
# "Am Dienstag nach Angaben der Polizei": the preposition begins a phrase of its own.
rule("when", cost=0, name="weekday_then_a_phrase")(same)
# "Fridays meeting", without its apostrophe.
rule("weekday_name", name="weekday_as_an_owner")(named_weekday)
rule("period", name="in_the_course_of")(this_unit)
rule("when", cost=3, name="the_period")(this_unit)
# "All week"; "my agenda for the day", "la météo de la semaine".
rule("when", "WHOLE THE? unit:WEEK_UNIT|WEEKEND_UNIT|MONTH_UNIT >!NOUN", cost=4, name="all_of_it")(
    this_unit
)
rule(
    "when",
    "<FOR|OF THE unit:DAY_UNIT|WEEK_UNIT >EDGE|DOT|COMMA|STOP|IN|FOR|AND",
    cost=5,
    name="of_an_agenda",
)(this_unit)
# "Zwei Stunden lang"; Dutch "om de week", which is every second one.
rule("amount", cost=0, name="so_long")(same)
rule("cycle", cost=0, name="every_other")(every_unit)
rule("hours", cost=-1, name="at_the_latest")(open_time)


@rule("when")
def since_an_amount_ago(amount: Amount) -> Steps:
    """As in "seit drei Tagen"."""
    return since(ago(amount))


@rule("day")
def days_away_from(n: int, x: Steps) -> Steps:
    """As in "le lendemain de Noël"."""
    return offset_from([(abs(n), "day")], x, 1 if n > 0 else -1)


@rule("soft")
def days_away(n: int) -> Steps:
    return shifts([(n, "day")], 1)


@rule("yearlike")
@rule("bare_unit", name="bare_fiscal_year")
def this_fiscal_year(basis: str, which: int | str = 0) -> Steps:
    return this_unit("year", which, basis)


@rule("year_part")
def half_or_week(n: int) -> Steps:
    """S1 is a semester, but S12 is a week."""
    return numbered_part(n, "half" if n < 3 else "week")


@rule("stretch")
def half_of_a_month(n: int, scope: Steps) -> Steps:
    """As in "la primera quincena de mayo": the 1st to the 15th, or the 16th to the end."""
    if n not in (1, 2, -1):
        raise NotADateError
    if n == 1:
        return [*scope, {"op": "nth", "n": 1, "unit": "day", "count": 15}]
    month = len(scope)
    return [
        *scope,
        {"op": "date", "day": 16},
        {"op": "edge", "edge": "end", "of": month},
        {"op": "range", "start": month + 1, "end": month + 2},
    ]


@rule("period")
def a_year_earlier(unit: str) -> Steps:
    """As in "Vorjahresmonat"."""
    return [*shifts([(1, "year")], -1), *this_unit(unit)]


@rule("when", cost=-1)
def since_the_last_end(unit: str) -> Steps:
    """ "Since month end", where "since" cannot mean "from"."""
    return since([period_step(unit, -1), {"op": "edge", "edge": "end"}])


@rule("holiday")
def holy_week() -> Steps:
    """From Palm Sunday to Easter Sunday."""
    return [{"op": "holiday", "name": "easter"}, {"op": "window", "n": -8, "unit": "day"}]


@rule("closed", cost=-1)
def counted_from_a_near_day(amount: Amount, anchor: Steps) -> Steps:
    """As in "tres días a partir de hoy", which is a day; from another day it is a stay."""
    return offset_from(amount, anchor) if is_today(anchor) else length_from(amount, anchor)


@rule("spelled_year")
def round_year_and_more(whole: int, rest: int) -> int:
    """As in "tweeduizend en tien"."""
    return whole + rest


@rule("year_part")
def first_part(unit: str) -> Steps:
    """As in "I semestre", whose Roman numeral is also an article."""
    return numbered_part(1, unit)


@rule("day")
def month_end_terms(amount: Amount) -> Steps:
    """As in "30 jours fin de mois": the end of the month in which the term runs out."""
    return start_or_end("end", [*shifts(amount, 1), *this_unit("month")])


@rule("period")
def middle_in_one_word(unit: str, scope: Steps | None = None) -> Steps:
    return early_mid_or_late("mid", scope or this_unit(unit))


@rule("year_part")
def part_of_a_named_month(n: int, part: str) -> Steps:
    """As in "die dritte Aprilwoche"."""
    month, unit = part.split()
    return nth_unit(n, unit, named_month(month))
