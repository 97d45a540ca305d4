"""Small pieces of English that step descriptions and messages share."""

from collections.abc import Sequence


def unit_name(unit: str) -> str:
    return {"half": "half year", "iso_week": "ISO week", "workweek": "working week"}.get(
        unit, unit.replace("_", " ")
    )


def counted(number: float, unit: str) -> str:
    """'1 day', '3 business days', '2 centuries'."""
    name = unit_name(unit)
    if abs(number) != 1:
        name = "centuries" if unit == "century" else name + "s"
    return f"{number:.10g} {name}"


def ordinal(number: int) -> str:
    """'3rd'; a negative number counts from the end: 'last', '2nd to last'."""
    if number < 0:
        return "last" if number == -1 else f"{ordinal(-number)} to last"
    suffix = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def listed(words: Sequence[str], joint: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def result_name(index: int) -> str:
    return f"step {index}" if index else "the reference date"
