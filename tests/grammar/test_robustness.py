"""Whatever the text, the grammar gives a result, and any program that it writes is valid."""

import json
import random
import subprocess
import sys
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tles import Conventions, find_all, resolve
from tles.languages import LANGUAGE_CODES, load_language
from tles.program.reader import read_program
from tles.translate.grammar.lexicon import Lexicon

NUMERIC = (
    "0 1 3 12 31 32 99 2024 999 3rd 0th 99th 5/12 13.6. 1-5 2024-25 5:30 25pm '24 q3 , - . "
    "03/04/2025 2-4 9.30 0805 1810-2020 21:15:09 -0800 "
    "2025-02-04T21:15Z PT2H 1700000000 2.5"
)


def check(text, conventions):
    found = find_all(text, "2024-02-29", conventions)
    assert all(first.span[1] <= second.span[0] for first, second in pairwise(found)), text
    for result in (resolve(text, "2024-02-29T09:30", conventions, "grammar"), *found):
        json.dumps(result.to_dict())
        if result.program is not None:
            assert read_program(result.program) == result.program, text
            spans = [span for span in (result.span, *result.translation.step_spans) if span]
            assert all(0 <= start < end <= len(text) for start, end in spans), text


@given(st.text(max_size=60))
def test_any_text(text):
    check(f"{text} next Friday {text}", Conventions())


@pytest.mark.parametrize("locale", LANGUAGE_CODES)
def test_salad_of_date_words(locale):
    by_kinds = {}
    for word, meanings in Lexicon(load_language(locale), {}).meanings.items():
        by_kinds.setdefault(tuple(sorted(meanings)), []).append(word)
    pools = [*by_kinds.values(), *[NUMERIC.split()] * 40]
    chance, conventions = random.Random(locale), Conventions(locale=locale)
    for _ in range(1000):
        words = [
            chance.choice(chance.choice(pools))
            for _ in range(chance.choice((2, 3, 4, 5, 6, 7, 20)))
        ]
        check(" ".join(words), conventions)


HOSTILE = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
from tles import evaluate, resolve

for text, cause in [
    ("in 99999999999 business days", "limit of 1,000,000"),
    ("in 999999 business days", "limit of 10,000"),
    ("in 20000 years", "9999"),
    ("tomorrow " * 1_200_000, "limit is 10,000"),
    ("2 days after " * 70 + "today", "limit of 64 steps"),
]:
    result = resolve(text, "2024-12-18", translator="grammar")
    assert result.status == "failed" and cause in result.message, result
for unit in "1 |1-|may |day after |monday to |1 day |the |a|<a|5pm utc in ".split("|"):
    resolve((unit * 10_000)[:9_990] + " today", "2024-12-18", translator="grammar").to_dict()
assert evaluate("[" * 10_000).status == "failed"
"""


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory with setrlimit")
def test_hostile_input_is_refused_under_a_cap_on_memory_and_time():
    done = subprocess.run([sys.executable, "-c", HOSTILE], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("locale", "text"),
    [
        ("en", "halfway between 1 June and 1 July 9.30-10.30"),
        ("en", "the night before a quarter after midnight tomorrow at 3pm at the"),
        ("es", "semanalmente hasta el 25 de marzo tarda de 2 a 3 horas"),
        ("de", "in frühestens im 2. bis 3. Quartal 2024 nächste"),
    ],
)
def test_parts_that_do_not_fit_together_give_no_date(locale, text):
    result = resolve(text, "2025-03-12T10:00", Conventions(locale=locale), "grammar")
    assert result.status in ("failed", "several")
