"""What the grammar remembers never changes what it reads."""

import json
import random
import re
from pathlib import Path

import pytest

from tles.languages import load_language
from tles.translate import word_problems
from tles.translate.grammar import layout
from tles.translate.grammar.lexer import split, tokenize
from tles.translate.grammar.parser import parse_run
from tles.translate.grammar.reader import Reader
from tles.translate.grammar.stretches import Stretches
from tles.translate.grammar.words import ISLAND

BATCHES = Path(__file__).parent / "batches"


def plainly_parsed(automaton, shape):
    """Each whole run by itself, with nothing trimmed and nothing known from another."""
    for run in ISLAND.finditer("".join(shape)):
        base = run.start() - 1
        for match in parse_run(Stretches(automaton), shape[base : run.end() + 1]).matches:
            yield base + match.start, match.role, match.tree.rule.name if match.tree else ""


@pytest.mark.parametrize("batch", ["english-1", "business-1", "fr-6", "es-6"])
def test_a_reader_with_a_past_agrees_with_a_plain_parse(batch):
    rows = list(map(json.loads, (BATCHES / f"{batch}.jsonl").read_bytes().splitlines()))
    reader = Reader(load_language(rows[0]["locale"][:2]), {})
    automaton = reader._stretches.automaton
    for row in rows * 2:
        tokens = tokenize(split(row["text"]), reader.lexicon)
        found = [(one.start, one.role, one.rule) for one in reader.find(tokens)]
        plain = list(plainly_parsed(automaton, tokens.shape))
        if [role for _, role, _ in found].count("unreadable") == 0:
            assert found == plain, row["text"]


def test_the_quick_look_for_layout_misses_none(monkeypatch):
    pieces = "< > b / _ @ \t \x1b[1m &amp; & \n \n - • # 1. 2. 3) : // http www . .. com io a 5"
    pick = random.Random(0).choices
    texts = ["".join(pick([*pieces.split(" "), " ", " "], k=6)) for _ in range(20_000)]
    quick = list(map(layout.plain, texts))
    monkeypatch.setattr(layout, "_MAY_HAVE_LAYOUT", re.compile(""))
    assert quick == list(map(layout.plain, texts))


def test_the_quick_look_for_a_demand_misses_none():
    quick = word_problems._DEMAND
    plain = re.compile(quick.pattern.replace(word_problems._OPENING, ""))
    root = Path(__file__).parents[2]
    files = [
        *(root / "sample_queries").glob("*.jsonl"),
        *(root / "tles/train").rglob("*.t[sx][vt]"),
    ]
    text = "\n".join(file.read_text(encoding="utf-8") for file in files).lower()
    assert quick.findall(text) == plain.findall(text) != []
