"""Every row of the model-written batches is right, apart from a list of known failures."""

import json
from pathlib import Path

import pytest

from tles import Conventions, resolve

HERE = Path(__file__).parent
KNOWN = dict(line.split() for line in (HERE / "known_failures.txt").read_text().splitlines())


def verdict(row):
    conventions = Conventions(locale=row["locale"]).updated(row.get("options", {}))
    result = resolve(row["text"], row["reference"], conventions, "grammar").to_dict()
    given = [result["start"], result["end"]]
    if given == [None, None]:
        return "refused" if row["accept"] else "right"
    return "right" if given in row["accept"] else "wrong"


@pytest.mark.parametrize("batch", sorted(path.stem for path in (HERE / "batches").iterdir()))
def test_every_row(batch):
    lines = (HERE / "batches" / f"{batch}.jsonl").read_bytes().splitlines()
    verdicts = {row["id"]: verdict(row) for row in map(json.loads, lines)}
    assert verdicts == {name: KNOWN.get(name, "right") for name in verdicts}
