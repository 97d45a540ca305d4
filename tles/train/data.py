"""What the adapter learns from, and what is held back to calibrate it."""

from random import Random

from tles.corpus.entries import Entry, load_corpus
from tles.corpus.generator import generate
from tles.corpus.store import accepted_entries
from tles.train.phrases import LANGUAGES, Example, date_phrase, word_problem
from tles.train.validation import is_validation

# Examples of each source in one round of training.
_ENGLISH, _EACH_OTHER_LANGUAGE, _WORD_PROBLEMS = 600, 60, 280
_CORPUS, _GENERATED, _MOST_ANNOTATIONS = 90, 180, 150


class Mixture:
    """Called with a source of randomness, it gives one round of examples."""

    def __init__(self) -> None:
        self.annotations = [
            Example(entry.text, entry.program)
            for entry in accepted_entries()
            if entry.split == "train" and entry.program is not None
        ]
        self._corrected = {example.text for example in self.annotations}
        self._corpus = self._usable(load_corpus("train"))

    def _usable(self, entries: list[Entry]) -> list[Example]:
        return [
            Example(entry.text, entry.program)
            for entry in entries
            if entry.program and not is_validation(entry) and entry.text not in self._corrected
        ]

    def __call__(self, random: Random) -> list[Example]:
        languages = ["en"] * _ENGLISH + list(LANGUAGES[1:]) * _EACH_OTHER_LANGUAGE
        return [
            *(date_phrase(random, language) for language in languages),
            *(word_problem(random) for _ in range(_WORD_PROBLEMS)),
            *random.choices(self._corpus, k=_CORPUS),
            *self._usable(list(generate(_GENERATED, seed=random.getrandbits(32)))),
            *random.sample(self.annotations, min(len(self.annotations), _MOST_ANNOTATIONS)),
        ]
