"""Colours. Each one reads on the light and on the dark background, so figures need no theme."""

from functools import cache
from pathlib import Path

# Okabe and Ito's palette for colour-blind readers, with a darker yellow.
PALETTE = ("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#C9BC1F")
BLUE, ORANGE, GREEN, PINK, SKY, VERMILION, YELLOW = PALETTE
GREY = "#7D8494"
# For text in figures; style.css lightens it on the dark theme.
INK = "#1C2130"


def step_colour(number: int) -> str:
    """Steps and readings count from 1; 0 is the reference date."""
    return PALETTE[(number - 1) % len(PALETTE)] if number else GREY


def colour_class(number: int) -> str:
    """The CSS class that sets `--step` and `--step-ink` to the same colours."""
    return f"tles-c{(number - 1) % len(PALETTE) + 1 if number else 0}"


def ink_on(colour: str) -> str:
    return "#FFFFFF" if colour in (BLUE, GREY) else "#0B0E14"


def tint(colour: str, opacity: float) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return f"rgba({red},{green},{blue},{opacity})"


def palette_css() -> str:
    return "".join(
        f".tles-c{number}{{--step:{colour};--step-ink:{ink_on(colour)}}}"
        for number, colour in enumerate((GREY, *PALETTE))
    )


@cache
def asset(name: str) -> str:
    return (Path(__file__).with_name("assets") / name).read_text(encoding="utf-8")
