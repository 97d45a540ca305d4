"""What the adapter learns from."""

import re
from collections.abc import Iterable
from pathlib import Path
from random import Random

from tles.corpus.entries import Entry, load_corpus
from tles.corpus.generator import generate
from tles.corpus.store import teachable, teaching_entries
from tles.train.phrases import (
    Example,
    composed_problem,
    date_phrase,
    with_any_words,
    word_problem,
    wordings,
)
from tles.translate.local import LANGUAGES
from tles.translate.local.notation import write_notation

# Examples of each source in one round of training.
_ENGLISH, _EACH_OTHER_LANGUAGE, _WORD_PROBLEMS, _COMPOSED_PROBLEMS = 800, 45, 200, 200
_CORPUS, _GENERATED, _MOST_ANNOTATIONS = 15, 40, 150


def whole_words(base: Path) -> list[str]:
    """The words that the base model has a token for. Its tokenizer writes a space as Ġ."""
    return re.findall(r'"Ġ([A-Za-z]{4,})": ?\d', (base / "tokenizer.json").read_text("utf-8"))


def _examples(entries: Iterable[Entry]) -> list[Example]:
    return [
        Example(entry.text, write_notation(entry.program)) for entry in entries if entry.program
    ]


class Mixture:
    """Called with a source of randomness, it gives one round of examples. `words` may stand
    wherever a sentence has room for any noun or name."""

    def __init__(self, words: Iterable[str] = ()) -> None:
        self.annotations = _examples(teaching_entries())
        self._corrected = {example.text for example in self.annotations}
        self._corpus = self._usable(load_corpus("train"))
        self._english = with_any_words(wordings("en"), words)

    def _usable(self, entries: Iterable[Entry]) -> list[Example]:
        return _examples(entry for entry in teachable(entries) if entry.text not in self._corrected)

    def __call__(self, random: Random) -> list[Example]:
        others = [wordings(language) for language in LANGUAGES[1:]] * _EACH_OTHER_LANGUAGE
        return [
            *(date_phrase(random, sections) for sections in [self._english] * _ENGLISH + others),
            *(word_problem(random, self._english) for _ in range(_WORD_PROBLEMS)),
            *(composed_problem(random, self._english) for _ in range(_COMPOSED_PROBLEMS)),
            *random.choices(self._corpus, k=_CORPUS),
            *self._usable(generate(_GENERATED, seed=random.getrandbits(32))),
            *random.sample(self.annotations, min(len(self.annotations), _MOST_ANNOTATIONS)),
        ]
