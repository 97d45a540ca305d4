"""Texts that are never trained on, with their right answers."""

from pathlib import Path

from tles.api import evaluate
from tles.engine.conventions import Conventions
from tles.scoring import Case, labelled_by
from tles.train.marks import program_of

HELD_OUT = Path(__file__).with_name("held_out")
_REFERENCE = "2025-05-14T10:00"


def held_out(name: str) -> list[Case]:
    """`phrases` and `problems` set the threshold; `fresh_problems` is only for measuring."""
    cases = []
    lines = (HELD_OUT / f"{name}.tsv").read_text(encoding="utf-8").splitlines()[1:]
    for number, line in enumerate(lines, 1):
        locale, text, notation = line.split("\t")
        label = evaluate(program_of(notation), _REFERENCE, Conventions(locale=locale))
        cases.append(labelled_by(label, f"{name}-{number}", text, _REFERENCE))
    return cases
