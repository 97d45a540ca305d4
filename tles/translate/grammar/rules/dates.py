"""Days by name: calendar dates and weekdays."""

from tles.translate.grammar.digits import pair_step
from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.building import (
    NotADateError,
    Step,
    Steps,
    is_open,
    same,
    then,
    today,
    without_time,
)

# After one of these, a number belongs to it.
_NUMBERED = "ID|NUMBER_SIGN|PART_LETTER|WEEK_UNIT|WEEK_SIGN|QUARTER_UNIT|FISCAL_YEAR"
_FAR_YEAR_BEFORE_A_WORD = "UNROUND_FAR_YEAR >WORD|TOPIC|EVENT|RANKED|ID"

rule("month", "x:MONTH|FAINT_MONTH|SHORT_MONTH", "x:SHORT_MONTH DOT", name="month")(same)
rule("weekday", "x:WEEKDAY|FAINT_WEEKDAY|SHORT_WEEKDAY", "x:SHORT_WEEKDAY DOT", name="weekday")(
    same
)
rule("day_number", "x:DAY|DAYWORD|ORD", "x:ORD DAY_UNIT", name="day_number")(same)
rule("which", "x:NEXT|LAST|THIS|CURRENT|COMING|PAST", "THIS x:COMING|PAST|NEXT|LAST", name="which")(
    same
)


@rule("near_day", "n:NEAR_DAY")
def near_day(n: int) -> Steps:
    return [{"op": "shift", "n": n, "unit": "day"}]


@rule("near_day", "<EDGE NOW >EDGE|DOT")
@rule("now", "NOW", "<TO|UNTIL|AND|DASH|THE PRESENT >!TO|NOUN")
def this_very_day() -> Steps:
    return today()


@rule(
    "month_day",
    "<!ID day:day_number OF? month:month >!VERB|STREET|DAY",
    "<!ID day:ORD _ month:month >!VERB|STREET|DAY",
    "<!ID day:day_number OF? month:MONTH|SHORT_MONTH >!STREET|DAY",
    "day:DAY DOT month:month >!DAY",
    "<!ID day:day_number DASH|SLASH|COMMA month:MONTH|SHORT_MONTH >!DAY",
    "day:day_number DASH|SLASH month:SHORT_MONTH DOT",
    "<!ID day:day_number DASH|SLASH month:FAINT_MONTH >!DAY",
    "<!IN|DAY month:month day:day_number >!QUANTITY|UNIT",
    "<DAY month:month day:DAY|DIGIT_ORD >!QUANTITY|UNIT|WORD",
    "month:month THE? day:day_number >!QUANTITY|UNIT|WORD|TOPIC",
    "month:month THE? day:DIGIT_ORD >!QUANTITY|UNIT",
    "month:month DASH|SLASH day:DAY >!QUANTITY|UNIT",
    "month:month COMMA day:DIGIT_ORD >!NOUN",
)
# Between two numbers: "11 July 20 stalls", but "a table for 5 October 23 outside".
@rule(
    "month_day", "<!ID|FOR day:day_number OF? month:month >DAY", "day:DAY DOT month:month", cost=4
)
@rule("month_day", "<DAY month:month day:DAY|DIGIT_ORD >WORD", cost=6)
@rule("month_day", "<FOR day:day_number OF? month:month >DAY", cost=8)
@rule(
    "firm_date",
    f"<!{_NUMBERED} day:DAY|DIGIT_ORD OF? month:month COMMA|OF? year:YEAR >!QUANTITY",
    "month:month day:DAY|DIGIT_ORD COMMA? year:YEAR >!QUANTITY",
)
@rule("full_date", "year:YEAR COMMA|DASH|SLASH? month:month , day:DAY|DIGIT_ORD >!QUANTITY", cost=2)
@rule("full_date", f"month:month day:DAY|DIGIT_ORD COMMA year:{_FAR_YEAR_BEFORE_A_WORD}")
@rule("full_date", "year:YEAR SLASH|DASH day:DAY SLASH|DASH month:month")
@rule("full_date", "day:DAY SLASH|DASH year:YEAR SLASH|DASH month:month")
@rule("full_date", "month:month SLASH|DASH year:YEAR SLASH|DASH day:DAY")
@rule("full_date", "day:DAY DASH|SLASH|DOT month:month DASH|SLASH|DOT year:YY")
@rule(
    "full_date",
    "<!FOR|ID day:DAY month:month year:YY >!NOUN",
    "<!ID day:DAY month:SHORT_MONTH year:YY >!QUANTITY|UNIT",
    cost=2,
)
@rule(
    "full_date",
    "<!FOR|ID day:day_number OF? month:month OF? year:YY >EDGE|DOT|COMMA|DASH|TO|STOP",
    cost=2,
)
def day_and_month(month: str, day: int, year: int | None = None) -> Steps:
    if day > 99:
        raise NotADateError
    if year is None:
        return [{"op": "date", "month": month, "day": day}]
    return [{"op": "date", "year": year, "month": month, "day": day}]


@rule("full_date", "day:YY month:MONTH|FAINT_MONTH year:YEAR", cost=3)
@rule("full_date", "month:MONTH|FAINT_MONTH day:YY COMMA year:YEAR", cost=3)
@rule("month_day", "<DATE_CUE|EDGE|THE day:YY month:MONTH|FAINT_MONTH >!NOUN|VERB|DAY", cost=3)
def day_that_no_month_has(month: str, day: int, year: int | None = None) -> Steps:
    return day_and_month(month, day, year)


@rule("full_date", "pair:YEARS|YEAR_MONTH SLASH|DASH month:month")
@rule("full_date", "month:month SLASH|DASH pair:YEARS|YEAR_MONTH")
def year_day_and_month(pair: tuple[int, int], month: str) -> Steps:
    return day_and_month(month, pair[1] % 100, pair[0])


@rule("full_date", "month:month DASH|SLASH days:DAYS|NUMBERS|DASH_PAIR", cost=3)
def month_day_and_short_year(month: str, days: tuple[int, int]) -> Steps:
    return day_and_month(month, *days)


@rule("full_date", "date:month_day|any_pair , year:year_number", "date:month_day DOT year:YEAR")
@rule("full_date", f"date:month_day OF? year:{_FAR_YEAR_BEFORE_A_WORD}")
@rule(
    "full_date",
    "date:month_day COMMA|OF? year:DISTANT_YEAR >EDGE|DOT|COMMA",
    name="date_with_distant_year",
)
def date_with_year(date: Steps, year: int) -> Steps:
    date[0] = {"op": "date", "year": year} | date[0]
    return date


@rule("full_date", "date:month_day , year:NUM era:ERA", "date:month_day , era:ERA year:NUM")
def date_with_era(date: Steps, year: int, era: str) -> Steps:
    date_with_year(date, year)[0]["era"] = era
    return date


@rule("full_date", "step:DATE", "<!ID step:SHORT_DATE|COMPACT_DATE >!MEASURE")
@rule("full_date", "step:DATE|SHORT_DATE|ANCIENT_DATE era:ERA", name="numeric_date_with_era")
def numeric_date(step: Step, era: str | None = None) -> Steps:
    return [step | {"era": era} if era else dict(step)]


@rule(
    "month_day",
    "<!ID|WORTH|A pair:PAIR >!QUANTITY|OF",
    "<!ID pair:PAIR DOT >!QUANTITY|OF",
    "<!ID|WORTH|A|AT|ABOUT pair:PAIR >CLOCK_CUE|AMPM",
    "<EDGE pair:DAY_DOT_MONTH >EARLY|LATE|DAYPART|AT|ABOUT",
    "<ON|BY|UNTIL|SINCE|CUE|STARTING|STARTING_ON|AS_OF|BEFORE|AFTER "
    "pair:FAINT_PAIR >!QUANTITY|OF|UNIT",
    "<FOR|FROM|EDGE pair:FAINT_PAIR >!NOUN",
    "<ON pair:DOT_PAIR|DASH_PAIR >!NOUN",
    "<EDGE pair:DOT_PAIR >EDGE|DOT",
    "<!ID|WORTH pair:DOT_PAIR DOT >DAYPART|AT|CLOCK|COMMA",
)
@rule(
    "dotted_pair",
    "pair:DOT_PAIR DOT >TO|UNTIL|DASH",
    "<FROM pair:DAY_DOT_MONTH >TO|UNTIL|DASH",
    name="dotted_pair",
)
@rule("slashed_pair", "pair:PAIR|FAINT_PAIR >TO|UNTIL|DASH", name="slashed_pair")
@rule("any_pair", "pair:PAIR|FAINT_PAIR|DOT_PAIR|DASH_PAIR DOT? >!QUANTITY", name="any_pair")
def numeric_day_and_month(pair: tuple[int, int]) -> Steps:
    return [pair_step(None, *pair)]


@rule("full_date", "first:DAY second:DAY year:YEAR", "first:DAY OF second:TWELVE OF year:YEAR")
@rule("full_date", "first:DAY DOT second:TWELVE DOT year:YEAR")
@rule("month_day", name="spaced_day_and_month")
def spaced_date(first: int, second: int, year: int | None = None) -> Steps:
    if min(first, second) > 12:
        raise NotADateError
    return [pair_step(year, first, second)]


@rule(
    "day_of_month",
    "THE day:DIGIT_ORD|LATE_ORD >!NOUN|MONTH|FAINT_MONTH|SHORT_MONTH|HALF_YEAR|BEFORE|AFTER",
    "<ON|FOR|BY|UNTIL|FROM|SINCE|BEFORE|AFTER THE day:EARLY_ORD >!NOUN",
    "<ON|BY|UNTIL THE day:DIGIT_ORD >WORD|NUM|BEFORE|AFTER",
    "<EDGE|CUE|STOP THE day:EARLY_ORD >AT",
    "<RESCHEDULED|MOVED TO THE day:DIGIT_ORD >WORD",
    "<ON|FOR|BY|UNTIL|FROM|SINCE|EDGE day:DIGIT_ORD >!NOUN",
    "<ON day:LATE_ORD >!NOUN",
    "<ON|TO|FOR THE day:DAY >EDGE|AT",
    "day:day_number OF THE? MONTH_UNIT >!OF",
)
def day_of_month(day: int) -> Steps:
    if day > 31:
        raise NotADateError
    return [{"op": "date", "day": day}]


@rule("day", "day:day_number OF THE? scope:monthlike", "day:ORD IN? THE? scope:monthlike", cost=3)
@rule("day", "<THE|ON day:day_number IN? THE? scope:monthlike", cost=3)
@rule(
    "day",
    "scope:monthlike , THE day:DIGIT_ORD|LATE_ORD >!NOUN",
    "scope:monthlike COMMA? ON THE day:ORD >!NOUN",
    "scope:monthlike ON THE day:DIGIT_ORD >WORD",
    cost=3,
)
def day_of_a_month(day: int, scope: Steps) -> Steps:
    if day > 99:
        raise NotADateError
    return [*scope, {"op": "date", "day": day}]


@rule(
    "weekday_name",
    "name:WEEKDAY",
    "<DATE_CUE|TO|DAYPART|AMPM|OCLOCK name:FAINT_WEEKDAY|SHORT_WEEKDAY >!WORD|OF|ID|ROAD",
    "<ON|BY|UNTIL name:FAINT_WEEKDAY|SHORT_WEEKDAY",
    "<EDGE name:FAINT_WEEKDAY|SHORT_WEEKDAY >EDGE|DOT",
    "<FUTURE_TENSE name:SHORT_WEEKDAY >EDGE|DOT|COMMA",
    "name:FAINT_WEEKDAY|SHORT_WEEKDAY >DAYPART|CLOCK|AMPM",
    "<EDGE name:SHORT_WEEKDAY AT >HOUR|CLOCK|DOT_CLOCK|NOON",
)
@rule("any_weekday", "name:weekday", name="any_weekday")
def named_weekday(name: str) -> Steps:
    return [{"op": "weekday", "weekday": name}]


WHEN = {1: "next", -1: "last", 0: "this", "coming": "next", "past": "last"}


@rule("day", "which:which name:weekday")
def next_or_last_weekday(which: int | str, name: str) -> Steps:
    if isinstance(which, str):
        # Unlike "next Friday", "the coming Friday" is always the closest.
        nudge = {"op": "shift", "n": 0, "unit": "day"}
        return [nudge, {"op": "weekday", "weekday": name, "when": WHEN[which]}]
    return [{"op": "weekday", "weekday": name, "when": WHEN[which]}]


@rule("day", "PREVIOUS name:weekday", cost=0)
def the_preceding_weekday(name: str) -> Steps:
    """ "Preceding" also means "before", which would make an open range."""
    return next_or_last_weekday(-1, name)


@rule("day", "which:which x:month_day|holiday|any_pair", cost=3, name="next_or_last_holiday")
@rule("monthlike", "which:which x:any_month >!VERB|OR", name="next_or_last_month")
@rule("period", "which:which x:year_part", cost=2)
@rule(
    "period", "which:which x:season >!WORD", "which:NEXT|LAST x:season", name="next_or_last_season"
)
def next_or_last_named(which: int | str, x: Steps) -> Steps:
    if which != 0 or x[0]["op"] in ("month", "season"):
        x[0]["when"] = WHEN[which]
    return x


@rule("day", "name:weekday AFTER n:NEXT >!UNIT|WORD", "name:weekday BEFORE n:LAST >!UNIT|WORD")
def weekday_after_next(name: str, n: int) -> Steps:
    return [
        *next_or_last_weekday("coming" if n > 0 else "past", name),
        {"op": "shift", "n": n, "unit": "week"},
    ]


@rule(
    "calendar_date",
    "which:which? name:weekday , date:month_day|full_date",
    "which:which? name:weekday , date:any_pair",
    "date:month_day|full_date COMMA|BRACKET? ON name:weekday >!DAY|DIGIT_ORD|MONTH|FAINT_MONTH|THE",
    "date:month_day|full_date COMMA|BRACKET name:weekday >!DAY|DIGIT_ORD|MONTH|FAINT_MONTH",
    "date:month_day|full_date|any_pair name:weekday >!DAY|DIGIT_ORD|MONTH|FAINT_MONTH|PAIR|DATE",
    cost=0,
)
def weekday_and_date(name: str, date: Steps, which: int | str | None = None) -> Steps:
    date[0]["weekday"] = name
    if which and is_open(date[0]):
        date[0]["when"] = "future" if which in (1, "coming") else "past"
    return date


@rule(
    "day_of_month",
    "which:which? name:weekday COMMA? THE? day:DIGIT_ORD >!NOUN|COLON",
    "which:which? name:weekday COMMA? THE day:ORD >!NOUN",
    "which:which? name:weekday THE day:DIGIT_ORD",
    cost=2,
)
@rule("day_of_month", "which:which? name:weekday COMMA? THE? day:DAY >!NOUN|COLON", cost=6)
def weekday_and_day(name: str, day: int, which: int | str | None = None) -> Steps:
    return weekday_and_date(name, day_of_month(day), which)


@rule("calendar_date", "near_day , x:calendar_date|any_pair", cost=4)
@rule("calendar_date", "week_number|holiday , x:calendar_date", cost=4)
@rule("calendar_date", "x:calendar_date BRACKET near_day BRACKET?")
def date_said_twice(x: Steps) -> Steps:
    return x


@rule("day", "name:weekday , scope:weeklike >!S", "scope:weeklike S? , name:weekday", cost=2)
@rule(
    "day",
    "name:weekday COMMA? scope:offset",
    "scope:offset COMMA? ON name:weekday",
    "scope:offset COMMA name:weekday >EDGE|DOT",
    cost=2,
)
def weekday_of_a_week(name: str, scope: Steps) -> Steps:
    day, time = without_time(scope)
    return [*day, *named_weekday(name), *time]


@rule("day", "x:month_day|holiday , scope:yearlike|year_offset >!S", cost=3)
@rule("day", "scope:yearlike|year_offset COMMA? ON|AT|S x:month_day|holiday", cost=3)
@rule("day", "x:holiday _ scope:any_year", "scope:any_year x:holiday")
@rule(
    "period", "x:season , scope:yearlike|any_year|short_year", "scope:yearlike|any_year S? x:season"
)
@rule("monthlike", "x:any_month , scope:yearlike|year_offset >!S", cost=2)
@rule(
    "monthlike", "x:any_month , scope:any_year", "scope:any_year DASH|SLASH? x:any_month >!STREET"
)
@rule(
    "monthlike",
    "scope:yearlike|year_offset COMMA? IN x:any_month",
    "scope:yearlike S x:any_month",
    cost=2,
)
@rule("period", "x:year_part , scope:yearlike|any_year|year_offset", "x:year_part scope:short_year")
@rule("period", "scope:yearlike|any_year S? , x:year_part", cost=2)
@rule("weeklike", "x:week_number , scope:yearlike|any_year", "scope:any_year DASH? x:week_number")
def inside_a_year(x: Steps, scope: Steps) -> Steps:
    if x[0].get("basis") and scope[-1]["op"] in ("year", "period"):
        scope[-1].setdefault("basis", x[0].pop("basis"))
    return then(scope, x)
