"""The grammar keeps its targets on whole sets of sentences."""

import json
from collections import Counter
from pathlib import Path

import pytest

from tles import Conventions, resolve

BATCHES = Path(__file__).parent / "batches"
TARGETS = {"english": (0.93, 0.04), "business": (0.90, 0.03)}
TARGETS |= dict.fromkeys(("fr", "de", "es", "it", "pt", "nl"), (0.88, 0.05))


def shares(rows, **options):
    verdicts = Counter()
    for row in rows:
        conventions = Conventions(locale=row["locale"], **options).updated(row.get("options", {}))
        result = resolve(row["text"], row["reference"], conventions, "grammar").to_dict()
        given = [result["start"], result["end"]]
        if given == [None, None]:
            verdicts["unanswered" if row["accept"] else "right"] += 1
        else:
            verdicts["right" if given in row["accept"] else "wrong"] += 1
    return verdicts["right"] / len(rows), verdicts["wrong"] / len(rows)


@pytest.mark.parametrize("name", TARGETS)
def test_model_written_batches(name):
    files = BATCHES.glob(f"{name}-*.jsonl")
    right, wrong = shares([json.loads(line) for f in files for line in f.read_bytes().splitlines()])
    assert right >= TARGETS[name][0]
    assert wrong <= TARGETS[name][1]


@pytest.mark.parametrize(("name", "options"), [("sgd", {"prefer": "future"}), ("business", {})])
def test_outside_sets(outside_rows, name, options):
    right, wrong = shares(outside_rows(name), **options)
    assert right >= 0.90
    assert wrong <= 0.03
