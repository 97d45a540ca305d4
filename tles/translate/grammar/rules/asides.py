"""Date words that name no date, and dates that the grammar knows it cannot pin down."""

from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.building import Amount, Steps, shifts


@rule(
    "aside",
    "amount OLD",
    "n:count DASH ANY_UNIT|CLOCK_UNIT|NIGHTS",
    "count|A NIGHTS",
    "FRACTION|NUMBERS|VAGUE ANY_UNIT|CLOCK_UNIT|NIGHTS",
    "count TO|OR|DASH amount",
    "EVERY ANY_UNIT|DAYPART",
    "EVERY amount",
    "A QUARTER_UNIT|HALF_UNIT OF",
    "HOW_MANY ANY_UNIT|CLOCK_UNIT",
    "HOW_MANY ANY_UNIT|CLOCK_UNIT IS_IT? IN A UNIT|CLOCK_UNIT",
    "WHAT_DAY|WHAT_FIELD|WHAT_TIME",
    "FROM|BETWEEN? time|HOUR TO|UNTIL|DASH|AND time",
    "NUMBERS|DAYS AMPM|OCLOCK",
    "ORD DAY_UNIT >!OF|IN",
    "ANY_UNIT AFTER|TO|BY|ON|OVER ANY_UNIT",
    "NUM|FRACTION|PAIR|FAINT_PAIR|DOT_PAIR TO|DASH NUM|FRACTION|PAIR|FAINT_PAIR >MEASURE",
    "INTO amount >OF",
)
def no_date(**_: object) -> None:
    return None


@rule(
    "unreadable",
    "which|EARLY|LATE|MID _ SEASON",
    "SEASON , year_number|yearlike",
    "IN THE? SEASON >!WORD",
    "EVERY weekday|day_of_month|month|period",
    "EVERY VAGUE|ordinal weekday",
    "A? VAGUE OF? ANY_UNIT AGO|HENCE",
    "A? VAGUE OF? ANY_UNIT BEFORE|AFTER|FROM _ point|now",
    "AGO_FIRST|INTO|WITHIN|which A? VAGUE OF? ANY_UNIT",
    "NEXT|LAST|PAST|COMING UNITS >!OF",
    "FRACTION|NUMBERS ANY_UNIT AGO|HENCE",
    "FRACTION|NUMBERS ANY_UNIT BEFORE|AFTER|FROM _ point|now",
    "AGO_FIRST|INTO|WITHIN|which FRACTION|NUMBERS ANY_UNIT",
    "count TO|OR amount AGO|HENCE",
    "AGO_FIRST|INTO|WITHIN|which count TO|OR amount",
    "SAME PERIOD , period|offset",
    "range_day OR _ calendar_date",
    "calendar_date OR range_day >!NOUN",
    cost=5,
)
def no_single_date() -> None:
    return None


@rule(
    "unanchored",
    "<THE DAY_UNIT|WEEK_UNIT|weekday BEFORE|AFTER >!EDGE|DOT|COMMA",
    "WITHIN amount OF|AFTER|FROM",
)
def part_of_an_event() -> Steps:
    return []


@rule("unanchored", "amount:amount sign:BEFORE|AFTER")
def counted_from_an_event(amount: Amount, sign: int) -> Steps:
    return shifts(amount, sign)


@rule("unanchored", "n:count unit:DAY_UNITS|BUSINESS_DAY_UNITS FROM THE >ID|TOPIC|PRESENT")
def counted_from_a_document(n: int, unit: str) -> Steps:
    """ "30 days from the invoice date"."""
    return shifts([(n, unit)], 1)
