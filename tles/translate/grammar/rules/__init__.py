"""The rules that all languages share. Importing this package registers them."""

from tles.translate.grammar.rules import (  # noqa: F401
    ages,
    asides,
    dates,
    numbers,
    other_orders,
    periods,
    ranges,
    relative,
    times,
)
