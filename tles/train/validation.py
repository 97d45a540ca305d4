"""Texts that are never trained on, with their right answers. They set the thresholds."""

import zlib
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from tles.api import Reference, evaluate
from tles.corpus.entries import Entry, load_corpus
from tles.engine.conventions import Conventions
from tles.result import Result
from tles.scoring import Bounds
from tles.train.phrases import program_of

HELD_OUT = Path(__file__).with_name("held_out")
_REFERENCE = datetime(2025, 5, 14, 10)
_ONE_GROUP_IN = 4


@dataclass(frozen=True, slots=True)
class Sample:
    text: str
    reference: Reference
    conventions: Conventions
    # A phrase has the dates that are accepted, and a word problem its right result.
    accept: Collection[Bounds] = ()
    label: Result | None = None


def is_validation(entry: Entry) -> bool:
    """Whole groups are held back, so that no paraphrase of a held-back phrase is trained on."""
    return zlib.crc32(entry.group.encode()) % _ONE_GROUP_IN == 0


def _labelled(name: str) -> list[tuple[str, Result]]:
    rows = []
    for line in (HELD_OUT / f"{name}.tsv").read_text(encoding="utf-8").splitlines()[1:]:
        locale, text, notation = line.split("\t")
        rows.append((text, evaluate(program_of(notation), _REFERENCE, Conventions(locale=locale))))
    return rows


def phrases() -> list[Sample]:
    """From `held_out/`, and those of the corpus whose label is a date, or that there is none."""
    samples = [
        Sample(
            text, _REFERENCE, label.conventions, [(label.start, label.end)] if label.answer else []
        )
        for text, label in _labelled("phrases")
    ]
    return samples + [
        Sample(entry.text, entry.reference, entry.conventions, entry.accept)
        for entry in filter(is_validation, load_corpus("train"))
        if not entry.is_word_problem and entry.kind != "question"
    ]


def problems() -> list[Sample]:
    return [
        Sample(text, _REFERENCE, label.conventions, label=label)
        for text, label in _labelled("problems")
    ]
