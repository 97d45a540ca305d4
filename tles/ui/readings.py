"""The buttons that pick one of a result's readings, or one of its dates."""

from collections.abc import Callable, Sequence
from string import ascii_uppercase

import streamlit as st

from tles import Reading
from tles.ui.memory import showing
from tles.ui.text import plain, shortened


def offer_readings(
    readings: Sequence[Reading], chosen: int, apply: Callable[[int], None], owner: object = None
) -> None:
    """`owner` tells apart two results with the same readings."""
    labels = [
        plain(f"{letter}: {shortened(each.answer, 50)} · {shortened(each.reason, 60)}")
        for letter, each in zip(ascii_uppercase, readings, strict=False)
    ]
    offer_one_of("Readings", labels, f"reading-{hash((owner, *labels))}", chosen, apply)


def offer_one_of(
    title: str, labels: Sequence[str], key: str, chosen: int, apply: Callable[[int], None]
) -> None:
    st.pills(
        title,
        range(len(labels)),
        required=True,
        format_func=labels.__getitem__,
        wrap=True,
        label_visibility="collapsed",
        size="small",
        **showing(key, chosen, apply),
    )
