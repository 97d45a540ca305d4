"""Set the corpus's date expressions inside questions, as users put them to an API."""

import tomllib
from collections.abc import Iterator
from datetime import date
from functools import cache
from importlib.resources import files
from random import Random

from tles.corpus.entries import Entry, Split, load_corpus
from tles.engine.conventions import Conventions

MAX_GENERATED = 200_000

_COMES_ROUND = frozenset({"month", "weekday", "date", "holiday", "nth"})
_SHARE_WITH_TONE = 0.5
_ENDS = ".?؟"


def generate(
    count: int, seed: int = 0, split: Split | None = "train", locale: str | None = None
) -> Iterator[Entry]:
    """`count` distinct questions, the same ones for the same seed.

    Each keeps the program, expected dates, group and split of the entry that gave its expression.
    `split=None` draws on both splits, and `locale` keeps one language.
    """
    if not 0 <= count <= MAX_GENERATED:
        raise ValueError(f"count must be from 0 to {MAX_GENERATED:,}; found {count}")
    if split not in ("train", "test", None):
        raise ValueError(f"split must be train or test; found {split!r}")
    language = Conventions(locale=locale).language if locale else None
    sources = [
        entry for entry in load_corpus(split) if entry.phrase and language in (None, entry.language)
    ]
    return _questions(sources, count, seed)


def _questions(sources: list[Entry], count: int, seed: int) -> Iterator[Entry]:
    random = Random(seed)
    taken = {entry.text.casefold() for entry in load_corpus()}
    for number in range(1, count + 1):
        source = random.choice(sources)
        while (text := _question(source, random)).casefold() in taken:
            pass
        taken.add(text.casefold())
        name = f"{source.id}-{seed}-{number}"
        yield source.model_copy(update={"id": name, "text": text, "example": False})


def _question(source: Entry, random: Random) -> str:
    wording = _wording()[source.language]
    frame = random.choice([frame for tense in _tenses(source) for frame in wording[tense]])
    slots = {
        "when": source.phrase,
        "things": random.choice(wording["things"]),
        "count": random.randint(2, 50),
        "code": random.randint(100, 99_999),
    }
    question = frame.format_map(slots)
    if question[-1] in _ENDS:
        question = question[0].upper() + question[1:]
    if random.random() < _SHARE_WITH_TONE:
        closed = question if question[-1] in _ENDS else f"{question}."
        return random.choice(wording["tones"]).format(question=closed, **slots)
    return question


def _tenses(source: Entry) -> tuple[str, ...]:
    """The tenses that leave the program right: "on Monday" changes its meaning with the verb."""
    assert source.program is not None
    first = source.program["steps"][0]
    when = first.get("when")
    if when in ("past", "future"):
        return (str(when),)
    if when is None and first["op"] in _COMES_ROUND and "year" not in first:
        return ("neutral",)
    today = date.fromisoformat(source.reference[:10])
    start, end = source.accept[0] if source.accept else (None, None)
    if start and end and start < today and end <= today:
        return ("past", "neutral")
    if start and end and start >= today and end > today:
        return ("future", "neutral")
    return ("neutral",)


@cache
def _wording() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads((files("tles.corpus") / "questions.toml").read_text(encoding="utf-8"))
