"""The one shape of a labelled case, and the one verdict on an answer to it."""

from tles.scoring.anchor import anchor_text, previous_of, read_anchor
from tles.scoring.answer import (
    Answer,
    Mention,
    answer_from,
    answer_from_all,
    exact_text,
    labelled_by,
)
from tles.scoring.case import Accepted, Bounds, Case, Keys, bounds_text
from tles.scoring.verdicts import Verdict, verdict

__all__ = [
    "Accepted",
    "Answer",
    "Bounds",
    "Case",
    "Keys",
    "Mention",
    "Verdict",
    "anchor_text",
    "answer_from",
    "answer_from_all",
    "bounds_text",
    "exact_text",
    "labelled_by",
    "previous_of",
    "read_anchor",
    "verdict",
]
