"""Date words that name no date, and dates that the grammar knows it cannot pin down."""

from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.building import Amount, Steps, UnreadableError, shifts


def _aside(name: str, reason: str, *patterns: str) -> None:
    rule("aside", *patterns, name=name)(lambda: reason)


_aside("age", "an age", "amount OLD")
_aside(
    "vague_length",
    "a length of time",
    "A DASH? NIGHTS",
    "FRACTION|NUMBERS|VAGUE ANY_UNIT|CLOCK_UNIT|NIGHTS",
    "<!MONTH|FAINT_MONTH|SHORT_MONTH count TO|OR|DASH amount",
    "INTO amount >OF",
)
_aside(
    "rate",
    "a rate",
    "ANY_UNIT AFTER|TO|BY|ON|OVER ANY_UNIT",
    "count TIMES A|PER UNIT|CLOCK_UNIT",
    "amount A|PER UNIT",
    "count NIGHTS A|PER UNIT",
    "<MEASURE|NUM A UNIT|CLOCK_UNIT|NIGHTS >!AGO|EARLIER|LATER|BEFORE|AFTER|FROM|AND",
)
_aside("share", "a share", "A QUARTER_UNIT|HALF_UNIT OF")
_aside(
    "open_question",
    "what is asked for",
    "HOW_MANY ANY_UNIT|CLOCK_UNIT",
    "HOW_MANY ANY_UNIT|CLOCK_UNIT IS_IT? IN A UNIT|CLOCK_UNIT",
    "WHAT_DAY|WHAT_FIELD|WHAT_TIME",
)
_aside("rank", "a rank", "ORD DAY_UNIT >!OF|IN")
_aside(
    "range_of_amounts",
    "a range of amounts",
    "<!MONTH|FAINT_MONTH|SHORT_MONTH|DASH NUM|FRACTION|FAINT_PAIR|DOT_PAIR TO|DASH "
    "NUM|FRACTION|PAIR|FAINT_PAIR >MEASURE",
)
_aside("no_date", "an idiom or an address")
# Cheap enough that a date and this word cost less than one date that takes the word in.
rule("aside", cost=-215, name="everyday_word")(lambda: "an everyday word")


@rule(
    "unreadable",
    "which|EARLY|LATE|MID _ SEASON_WORD",
    "SEASON_WORD , year_number|yearlike",
    "EVERY holiday|season|VAGUE",
    "NEXT|LAST|PAST|COMING UNITS >!OF",
    "NUMBERS ANY_UNIT|CLOCK_UNIT AGO|HENCE",
    "NUMBERS ANY_UNIT BEFORE|AFTER|FROM _ point|now",
    "AGO_FIRST|INTO|WITHIN|which ABOUT? NUMBERS ANY_UNIT|CLOCK_UNIT",
    "count TO|OR amount AGO|HENCE",
    "AGO_FIRST|INTO|WITHIN|which count TO|OR amount",
    "UNITS AGO",
    "INTO amount OR count >!NOUN",
    cost=5,
)
def no_single_date() -> None:
    raise UnreadableError("it names no single date or range that the grammar knows")


@rule(
    "unreadable",
    "count NIGHTS|UNITS|CLOCK_UNIT|TIMES A|PER UNIT , STARTING|STARTING_ON _ point",
    cost=-5,
)
def rate_with_a_start() -> None:
    raise UnreadableError("it says how often, but not on which days")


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
