"""The rules that all languages share. Importing this package registers them."""

from tles.translate.grammar.rules import (  # noqa: F401
    ages,
    anchors,
    asides,
    clocks,
    dates,
    lists,
    numbers,
    other_orders,
    parts,
    periods,
    questions,
    ranges,
    relative,
    series,
    times,
    to_date,
    windows,
)
