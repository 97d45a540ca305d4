"""Spelled-out numbers, years, and counts of units."""

from fractions import Fraction

from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.building import Amount, NotADateError, Roughly, UnreadableError

# A part of one of these may be a whole number of the other.
_SMALLER = {
    "century": (100, "year"),
    "decade": (10, "year"),
    "year": (12, "month"),
    "week": (7, "day"),
    "day": (24, "hour"),
    "hour": (60, "minute"),
    "minute": (60, "second"),
}


@rule("hundreds", "n:SMALL|A? HUNDRED", "n:SMALL|A? HUNDRED AND? rest:SMALL")
@rule("hundreds", "whole:HUNDREDS", "whole:HUNDREDS AND? rest:SMALL")
def hundreds(n: int | None = None, whole: int = 0, rest: int = 0) -> int:
    return (whole or 100 * (n or 1)) + rest


@rule("big_number", "n:SMALL|A? THOUSAND")
@rule("spelled_year", "n:SMALL|A? THOUSAND AND? rest:SMALL|hundreds")
def thousands(n: int | None = None, rest: int = 0) -> int:
    return 1000 * (n or 1) + rest


@rule(
    "spelled_year",
    "century:CENTURY_WORD DASH? rest:TWO_FIGURES",
    "century:CENTURY_WORD OH rest:SMALL",
    "century:CENTURY_WORD HUNDRED AND? rest:SMALL",
)
def year_in_pairs(century: int, rest: int) -> int:
    return 100 * century + rest


@rule("year_number", "n:YEAR|SHORT_YEAR >!QUANTITY", "n:FAR_YEAR >!NOUN", "n:big_number >!QUANTITY")
@rule(
    "year_number", "<MONTH|FAINT_MONTH|HOLIDAY|SEASON|YEAR_UNIT n:UNROUND_FAR_YEAR >!QUANTITY|NUM"
)
def year_number(n: int) -> int:
    if 100 <= n < 1000 or n > 2999:
        raise NotADateError
    return n


@rule("count", "n:NUM|big_number|hundreds|COUPLE", "n:SMALL|hundreds BRACKET NUM BRACKET")
def count(n: int) -> int:
    return n


@rule("ordinal", "n:ORD", "n:PENULTIMATE")
def ordinal(n: int) -> int:
    return n


@rule("ordinal", "n:ORD DASH? TO? DASH? FINAL", "n:ORD TO THE FINAL")
def nth_from_the_end(n: int) -> int:
    return -n


@rule("ordinal", "FINAL")
def final() -> int:
    return -1


@rule(
    "amount",
    "ABOUT? n:count DASH? BASIS|COMPLETE? unit:ANY_UNIT",
    "<!HOUR_NEXT ABOUT? n:count DASH? BASIS|COMPLETE? unit:CLOCK_UNIT",
    "ABOUT? A COMPLETE? unit:UNIT",
    "<!HOUR_NEXT ABOUT? A COMPLETE? unit:CLOCK_UNIT",
    "ABOUT? A? n:COUPLE OF? unit:UNITS|CLOCK_UNIT",
)
def counted_units(unit: str, n: int = 1) -> Amount:
    if unit == "weekend":
        raise UnreadableError("weekends are no length of time")
    return [(n, "week" if unit == "workweek" else unit)]


@rule("amount", "n:NUM unit:LETTER")
def abbreviated_units(n: int, unit: str) -> Amount:
    """Months are counted in threes and sixes, so "30m" is minutes."""
    return counted_units("minute" if unit == "month" and n % 5 == 0 else unit, n)


@rule("amount", cost=-6)
def hours_and_minutes(hours: int | Fraction, minutes: int = 0) -> Amount:
    """As in "1h30"."""
    return fraction_of_a_unit(hours + Fraction(minutes, 60), "hour")


@rule("amount", "ABOUT? A HALF_YEAR")
def a_half_year() -> Amount:
    return and_a_half("year")


@rule("amount", "ABOUT? A FORTNIGHT", "ABOUT? n:count FORTNIGHT")
def fortnights(n: int = 1) -> Amount:
    return [(2 * n, "week")]


@rule("amount", "ABOUT? A? HALF_UNIT A|DASH? unit:UNIT|CLOCK_UNIT")
@rule("amount", "n:count AND A? HALF_UNIT unit:ANY_UNIT|CLOCK_UNIT")
@rule("amount", "<!HOUR_NEXT n:count|A unit:ANY_UNIT|CLOCK_UNIT AND A? HALF_UNIT")
def and_a_half(unit: str, n: int | None = 0) -> Amount:
    return fraction_of_a_unit(Fraction(1, 2) + (1 if n is None else n), unit)


@rule("amount", "ABOUT? n:FRACTION DASH? unit:ANY_UNIT|CLOCK_UNIT")
def fraction_of_a_unit(n: Fraction, unit: str) -> Amount:
    times, smaller = _SMALLER.get(unit, (1, unit)) if n.denominator > 1 else (1, unit)
    if (n * times).denominator > 1:
        raise UnreadableError(f"{float(n):g} of a {unit} is no whole number of {smaller}s")
    return counted_units(smaller, int(n * times))


@rule(
    "amount",
    "ABOUT? whole:count AND? part:COMMON_FRACTION unit:ANY_UNIT|CLOCK_UNIT",
    "<INTO|FOR ABOUT? part:COMMON_FRACTION OF? A? unit:ANY_UNIT|CLOCK_UNIT",
    "part:COMMON_FRACTION OF? A? unit:CLOCK_UNIT",
    cost=0,
)
def written_fraction(part: str, unit: str, whole: int = 0) -> Amount:
    return fraction_of_a_unit(whole + Fraction(part), unit)


@rule("amount", "ABOUT? n:count|A? minutes:HOUR_PART")
@rule("amount", "hours:count|A HOUR_CLOCK_UNIT AND? A? minutes:HOUR_PART")
def parts_of_an_hour(minutes: int, n: int | None = 1, hours: int | None = 0) -> Amount:
    return [(60 * (1 if hours is None else hours) + (n or 1) * minutes, "minute")]


@rule("amount", "ABOUT? A? n:VAGUE OF? unit:ANY_UNIT|CLOCK_UNIT")
def a_few_units(n: int | None, unit: str) -> Amount:
    if n is None:
        raise UnreadableError("it does not say how many")
    return counted_units(unit, Roughly(n))


@rule(
    "amount",
    "first:amount COMMA? AND? n:count unit:ANY_UNIT|CLOCK_UNIT",
    # With no joint, "3 days a week" is a rate.
    "first:amount COMMA? AND|COMMA n:A unit:ANY_UNIT|CLOCK_UNIT",
    cost=2,
)
def several_units(first: Amount, n: int | None, unit: str) -> Amount:
    # Where one word is both a date's sign and a unit, "2025年, 3天" and "15日, 3天" are no sums.
    if unit in (first[-1][1], "half") or (first[0][1] == "year" and first[0][0] >= 1000):
        raise NotADateError
    if unit == "quarter" and first[-1][1] != "year":
        # "An hour and a quarter".
        *larger, (whole, its_unit) = first
        return larger + fraction_of_a_unit(whole + Fraction(n or 1, 4), its_unit)
    if (first[-1][1], unit) == ("week", "day") and n is not None and n > 6:
        raise UnreadableError("it may mean either length")
    return first + counted_units(unit, 1 if n is None else n)


@rule("amount", "first:amount COMMA? n:NUM unit:LETTER")
def several_lettered_units(first: Amount, n: int, unit: str) -> Amount:
    """The "m" of "1y 2m" is months, and that of "1d 2m" minutes."""
    return several_units(first, n, "minute" if unit == "month" and first[-1][1] != "year" else unit)


@rule("amount")
def lettered_hours_too(first: Amount, n: int) -> Amount:
    return several_units(first, n, "hour")


rule("hours_long", "n:count unit:HOUR_CLOCK_UNIT", name="hours_long")(counted_units)
rule("months", "n:count unit:MONTH_UNITS|WEEK_UNITS", name="months")(counted_units)
