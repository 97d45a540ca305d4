"""The rules that all languages share. Importing this package registers them."""

from tles.translate.grammar.rules import (  # noqa: F401
    ages,
    asides,
    dates,
    numbers,
    other_orders,
    parts,
    periods,
    ranges,
    relative,
    times,
    to_date,
    windows,
)
