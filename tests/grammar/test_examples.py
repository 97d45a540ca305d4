"""Each language's `examples.txt`, read on Wednesday 12 March 2025 at 10:00.

A line is an outcome, " <- ", and texts separated by " | ". The outcome is an answer, a status, the
answers of several mentions joined by " ; ", or "=" and a series' first three occurrences. A line
such as "[prefer=future]" sets conventions for those below it.
"""

from pathlib import Path

import pytest

import tles.languages
from tles import Conventions, resolve

NOW = "2025-03-12T10:00"


def examples():
    for path in sorted(Path(tles.languages.__file__).parent.glob("*/examples.txt")):
        options = {}
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("["):
                options = dict(pair.split("=") for pair in line.strip("[]").split())
            elif line and not line.startswith("#"):
                expected, texts = line.split(" <- ")
                locale = {"locale": path.parent.name}
                for text in texts.split(" | "):
                    yield pytest.param(
                        text, expected, locale | options, id=f"{path.parent.name}: {text}"
                    )


def outcome(result):
    if result.status == "several":
        return " ; ".join(map(outcome, result.mentions))
    if result.is_series:
        return "= " + ", ".join(one.answer for one in result.occurrences(limit=3))
    return result.answer or result.status


@pytest.mark.parametrize(("text", "expected", "options"), list(examples()))
def test_example(text, expected, options):
    conventions = Conventions().updated(options)
    assert outcome(resolve(text.replace("\\n", "\n"), NOW, conventions, "grammar")) == expected
