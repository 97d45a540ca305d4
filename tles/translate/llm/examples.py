"""Few-shot examples: the corpus's train split, the user's annotations and a profile's terms."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from tles.engine.conventions import Conventions
from tles.paths import SAMPLE_QUERIES
from tles.program import DEFINITIONS, Program
from tles.program.schema import WORD_PROBLEM_FIELDS, Form
from tles.program.to_paper import to_paper
from tles.translate.llm.annotations import ExampleError, nearest, text_key, withheld
from tles.translate.llm.similarity import Index, features
from tles.translate.llm.words import folded
from tles.translate.word_problems import split_instructions

__all__ = ["Example", "ExampleError", "similar_examples", "term_examples"]

_SEARCH_WORDS = 6
_CANDIDATES = 100
_SAME_LANGUAGE = 0.05
# Shown only programs that count from today, a small model leaves out the paper's reference_date.
_ALSO_DATED = 0.15
_YEAR = re.compile(r"(?<!\d)(?:1\d|20)\d\d(?!\d)")
# An example this close decides by itself that the text is a word problem.
_NEAR = 0.8
_MOST_OF_ONE_PROGRAM = 2
_CLOSED_FIELDS = ("unit", "when", "edge", "side", "part", "basis", "keep", "how", "field")


@dataclass(frozen=True, slots=True)
class Example:
    text: str
    locale: str
    program: Program
    # From the user's annotations or profile, not from the corpus.
    own: bool = False

    @property
    def arithmetic(self) -> bool:
        """Whether the date schema is too small for it."""
        return len(self.program) > 1 or any(
            DEFINITIONS[step["op"]].arithmetic or not step.keys().isdisjoint(WORD_PROBLEM_FIELDS)
            for step in self.program["steps"]
        )

    @property
    def dated(self) -> bool:
        return any("year" in step for step in self.program["steps"])

    def without_shape(self) -> "Example":
        """For the paper's form, which can give a date but not the keys that are asked for."""
        if "answer" not in self.program:
            return self
        text = split_instructions(self.text)[0]
        return replace(self, text=text, program={"steps": self.program["steps"]})

    @property
    def paper(self) -> dict[str, Any] | None:
        """What a model writes for it in the paper's form, if that can express it."""
        if not self.program["steps"]:
            return {"start_date": None, "end_date": None}
        form = to_paper(self.program)
        if form is None or "start_date" in form:
            return form
        return {"start_date": form, "end_date": None}


def similar_examples(
    text: str,
    language: str,
    count: int,
    *,
    form: Form = "steps",
    arithmetic: bool | None = None,
    annotations: bool = True,
) -> list[Example]:
    """Up to `count` examples, the most similar last, which is where a model heeds it most.

    An annotation replaces a bundled example of the same text. With `arithmetic` None, word problems
    are shown only if the text is very like one.
    """
    if not count:
        return []
    ranked = _ranked(text, language, annotations)
    if form == "paper" and _YEAR.search(text):
        ranked.sort(key=lambda pair: -pair[0] - _ALSO_DATED * pair[1].dated)
    if arithmetic is None:
        arithmetic = bool(ranked) and ranked[0][0] >= _NEAR and ranked[0][1].arithmetic
    chosen: list[Example] = []
    programs: Counter[str] = Counter()
    for _, found in ranked:
        example = found.without_shape() if form == "paper" else found
        if example.paper is None if form == "paper" else example.arithmetic and not arithmetic:
            continue
        programs[key := str(example.program)] += 1
        if programs[key] <= _MOST_OF_ONE_PROGRAM:
            chosen.append(example)
        if len(chosen) == count:
            break
    return chosen[::-1]


def term_examples(text: str, conventions: Conventions) -> list[Example]:
    """The customer's own terms that the text uses."""
    return [
        Example(term, conventions.locale, program, own=True)
        for term, program in conventions.terms.items()
        if folded(term) in folded(text)
    ]


def _ranked(text: str, language: str, annotations: bool) -> list[tuple[float, Example]]:
    bundled, index = _bundled()
    query = index.vector(text)
    scores = index.scores(query)
    # Examples that share no word still show the form, so they fill any places left.
    barred = _barred(annotations)
    scored = [(scores.get(n, 0.0), example) for n, example in enumerate(bundled) if n not in barred]
    scored.sort(key=lambda pair: -pair[0])
    closest = [example.text for _, example in scored[:_CANDIDATES]]
    if annotations and (own := _annotated(text, closest, index)):
        corrected = {folded(example.text) for example in own}
        scored = [
            # The text itself comes first, even beside one that differs only in a number.
            *((index.score(query, e.text) + (folded(e.text) == folded(text)), e) for e in own),
            *(pair for pair in scored[:_CANDIDATES] if folded(pair[1].text) not in corrected),
            *scored[_CANDIDATES:],
        ]
    return sorted(
        scored, key=lambda pair: -pair[0] - _SAME_LANGUAGE * pair[1].locale.startswith(language)
    )


@cache
def _train_entries() -> list[dict[str, Any]]:
    entries = (
        json.loads(line)
        for path in sorted(SAMPLE_QUERIES.glob("*.jsonl"))
        for line in path.read_bytes().splitlines()
        if line.strip()
    )
    return [entry for entry in entries if entry["split"] == "train" and entry["program"]]


@cache
def _keys() -> tuple[list[tuple[str, str]], str, str]:
    """Each bundled example's text key and group, then all the keys and all the groups as JSON."""
    keys = [(text_key(entry["text"]), entry["group"]) for entry in _train_entries()]
    texts, groups = (json.dumps(sorted(set(column))) for column in zip(*keys, strict=True))
    return keys, texts, groups


def _barred(annotations: bool) -> set[int]:
    """The bundled examples whose text or group the user has held out, or rejected."""
    keys, *lists = _keys()
    try:
        texts, groups = withheld(*lists)
    except ExampleError:
        # Turning the annotations off is the way past a store that cannot be read.
        if annotations:
            raise
        return set()
    return {n for n, (text, group) in enumerate(keys) if text in texts or group in groups}


@cache
def _bundled() -> tuple[list[Example], Index]:
    examples = [Example(e["text"], e["locale"], e["program"]) for e in _train_entries()]
    return examples, Index([e.text for e in examples], [_parts(e.program) for e in examples])


def _parts(program: Program) -> set[str]:
    """What similar programs share: their steps, fields and closed choices."""
    return {
        f"{step['op']} {name} {value if name in _CLOSED_FIELDS else ''}"
        for step in program["steps"]
        for name, value in step.items()
    } or {"no date"}


def _annotated(text: str, bundled_texts: Sequence[str], index: Index) -> list[Example]:
    """Annotations of the text or of those bundled texts, and those that share its weightiest words.

    One scan at each call, with nothing cached, so that a correction counts at once.
    """
    weights = {
        word: sum(map(index.weight, features(word)))
        for word in re.findall(r"[^\W\d_]{2,}", text.lower())
    }
    words = sorted(weights, key=lambda word: -weights[word])[:_SEARCH_WORDS]
    rows = nearest([text, *bundled_texts], {word: weights[word] for word in words}, 2 * _CANDIDATES)
    return [Example(found, locale, json.loads(program), True) for found, locale, program in rows]
