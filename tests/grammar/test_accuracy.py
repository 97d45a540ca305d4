"""Every row of the model-written batches is right, apart from the lists of known failures.

`python tests/grammar/test_accuracy.py de` writes a list anew; read its diff before you commit it.
"""

import json
import sys
from pathlib import Path

import pytest

from tles import Conventions, resolve

HERE = Path(__file__).parent
GROUPS = sorted({path.stem.partition("-")[0] for path in (HERE / "batches").iterdir()})


def verdict(row):
    conventions = Conventions(locale=row["locale"]).updated(row.get("options", {}))
    result = resolve(row["text"], row["reference"], conventions, "grammar")
    given = [day and day.isoformat() for day in (result.start, result.end)]
    if given == [None, None]:
        return "refused" if row["accept"] else "right"
    return "right" if given in row["accept"] else "wrong"


def failures(group):
    files = sorted((HERE / "batches").glob(f"{group}-*.jsonl"))
    rows = [json.loads(line) for file in files for line in file.read_bytes().splitlines()]
    return [f"{row['id']} {found}" for row in rows if (found := verdict(row)) != "right"]


@pytest.mark.parametrize("group", GROUPS)
def test_every_row(group):
    assert failures(group) == (HERE / "known_failures" / f"{group}.txt").read_text().splitlines()


if __name__ == "__main__":
    for name in sys.argv[1:]:
        lines = "".join(f"{line}\n" for line in failures(name))
        (HERE / "known_failures" / f"{name}.txt").write_text(lines)
