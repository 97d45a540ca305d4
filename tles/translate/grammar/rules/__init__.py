"""The rules that all languages share. Importing this package registers them."""

from tles.translate.grammar.rules import (  # noqa: F401
    ages,
    anchors,
    asides,
    clocks,
    dates,
    declined,
    lists,
    numbers,
    occasions,
    other_orders,
    parts,
    periods,
    questions,
    ranges,
    relative,
    series,
    times,
    timestamps,
    to_date,
    windows,
)
