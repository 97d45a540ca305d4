"""Dates that spread over more than their words name: margins, and runs of parts or weekdays."""

from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.building import (
    Amount,
    NotADateError,
    Steps,
    edge_of,
    listed,
    pair_of,
    period_step,
    shifts,
    spanning,
    then,
    today,
    within_limit,
)
from tles.translate.grammar.rules.dates import weekday_after_next
from tles.translate.grammar.rules.lists import Listed
from tles.translate.grammar.rules.occasions import named_season
from tles.translate.grammar.rules.parts import early_mid_or_late, nth_weekday
from tles.translate.grammar.rules.periods import named_year, numbered_part
from tles.translate.grammar.rules.ranges import date_range
from tles.translate.grammar.rules.relative import weekday_beside, weekdays_away

_LETTER = "HALF_LETTER_AFTER|PART_LETTER_AFTER"
_WHICH = "THIS|NEXT|LAST"
_CYCLE = "unit:WEEK_UNIT|WEEKEND_UNIT|MONTH_UNIT|QUARTER_UNIT|YEAR_UNIT"
_NAMED = "WEEKDAY|MONTH|FAINT_MONTH|SEASON|HOLIDAY|DAYPART|BASIS|STOP|COMPLETE|VAGUE|COUPLE"
_THIRDS = {1: "early", 2: "mid", None: "mid", 3: "late", -1: "late"}
_PERIOD = "x:period|any_month|any_year|season|bare_unit"


def _between(x: Steps, first: Steps, last: Steps) -> Steps:
    """From one result of `x` to another."""
    last[0]["of"] = len(x)
    steps = [*x, *first, *last]
    return spanning(steps, len(x) + len(first), len(steps))


@rule(
    "stretch",
    "x:point|time , GIVE_OR_TAKE amount:amount BRACKET?",
    "WITHIN? amount:amount EITHER_SIDE _ x:point|time",
    cost=0,
)
def with_a_margin(x: Steps, amount: Amount) -> Steps:
    before, after = ([*edge_of(x, sign)[len(x) :], *shifts(amount, sign)] for sign in (-1, 1))
    return _between(x, before, after)


@rule("period", f"first:EARLY|MID DASH? TO|DASH|SLASH DASH? last:MID|LATE DASH? _ {_PERIOD}")
@rule(
    "period",
    f"first:EARLY DASH? OR|AND last:MID DASH? _ {_PERIOD}",
    f"first:MID DASH? OR|AND last:LATE DASH? _ {_PERIOD}",
    name="parts_that_touch",
)
def two_parts(first: str, last: str, x: Steps) -> Steps:
    return _between(x, early_mid_or_late(first, []), early_mid_or_late(last, []))


@rule("period", f"HALFWAY UNTIL|WAY_INTO _ {_PERIOD}", cost=0)
def halfway_through(x: Steps) -> Steps:
    return early_mid_or_late("mid", x)


@rule("stretch", "first:SEASON SLASH|DASH last:SEASON OF? year:year_number")
def two_seasons(first: str, last: str, year: int) -> Steps:
    return date_range([*named_year(year), *named_season(first)], named_season(last))


@rule("stretch", "FISCAL_YEAR years:DAYS", cost=2)
def fiscal_years(years: tuple[int, int]) -> Steps:
    """ "FY23-25"."""
    if years[1] <= years[0] + 1:
        raise NotADateError
    return date_range(*(named_year(year, "fiscal") for year in years))


@rule("stretch", f"first:TWELVE unit:{_LETTER} DASH|TO last:TWELVE {_LETTER} year:any_year")
def lettered_parts(first: int, unit: str, last: int, year: Steps) -> Steps:
    """ "1Q-3Q 2024"."""
    return _between(year, numbered_part(first, unit), numbered_part(last, unit))


@rule("listing", "THIS name:weekday COMMA? AND THE? NEXT >!NOUN|WEEKDAY", cost=0)
@rule("listing", "THIS name:weekday COMMA? either:OR THE? NEXT >!NOUN|WEEKDAY", cost=0)
def this_one_and_the_next(name: str, **either: None) -> Steps:
    steps = [{"op": "weekday", "weekday": name, "when": "future"}, *shifts([(1, "week")], 1)]
    return pair_of(steps, bool(either))


@rule(
    "when",
    f"first:{_WHICH} AND|SLASH THE? last:{_WHICH} {_CYCLE}",
    f"first:{_WHICH} either:OR THE? last:{_WHICH} {_CYCLE}",
    f"first:{_WHICH} {_CYCLE} AND THE? last:{_WHICH} >!NOUN|{_NAMED}",
    f"first:{_WHICH} {_CYCLE} either:OR THE? last:{_WHICH} >!NOUN|{_NAMED}",
    cost=0,
)
def two_periods(first: int, last: int, unit: str, **either: None) -> Steps:
    """ "This week and next"."""
    steps = [period_step(unit, min(first, last)), period_step(unit, max(first, last)) | {"of": 0}]
    if unit == "weekend":
        # "Next weekend" alone may be this one.
        steps[1:] = shifts([(abs(first - last), "week")], 1)
    if either or abs(first - last) != 1 or unit == "weekend":
        return pair_of(steps, bool(either))
    return spanning(steps, 1, 2)


@rule("when", "which:NEXT|COMING|LAST|PAST n:count name:WEEKDAYS >!OF|IN|BEFORE|AFTER")
def next_or_last_weekdays(which: int | str, n: int, name: str) -> Steps:
    """ "The next three Mondays"."""
    if n < 1:
        raise NotADateError
    first = weekday_beside(name, 1, today()) if which in (1, "coming") else weekdays_away(n, name)
    return [*first, {"op": "repeat", "unit": "week", "weekdays": [name], "count": within_limit(n)}]


@rule("listing", "places:ordinals name:weekday|WEEKDAYS OF|IN THE? scope:period|any_month")
def nth_weekdays_of(places: Listed, name: str, scope: Steps) -> Steps:
    """ "The first and third Monday of April"."""
    return listed([nth_weekday(n, name) for n in places.items], places.how, scope)


@rule("period", cost=-2)
def a_third_of(x: Steps, n: int | None = None) -> Steps:
    if n not in _THIRDS:
        raise NotADateError
    return early_mid_or_late(_THIRDS[n], x)


rule("day", "n:NEXT|LAST name:weekday BUT_ONE", name="weekday_but_one")(weekday_after_next)


@rule("day", "n:ORD ANNIVERSARY OF _ x:full_date")
def anniversary(n: int, x: Steps) -> Steps:
    return [*x, *shifts([(n, "year")], 1)]


@rule("day", cost=-1)
def this_day_then(scope: Steps) -> Steps:
    return [*then(today(), scope), {"op": "carry", "item": 1}]
