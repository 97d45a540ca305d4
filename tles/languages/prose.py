"""Words of running prose that no rule reads, but that show when a sentence is set."""

from dataclasses import dataclass

from tles.languages.folding import fold

Words = frozenset[str]


def words(spellings: str) -> Words:
    return frozenset(fold(spellings).split())


@dataclass(frozen=True, slots=True)
class Prose:
    # "Had" looks back from a story's present, and "would" ahead from it.
    had: Words = frozenset()
    would: Words = frozenset()
    # "Which" and "who", after a comma.
    relative: Words = frozenset()
    than: Words = frozenset()
    # "Attack", "crash": what has a date only once it has happened.
    unplanned: Words = frozenset()
    # "Cut", "confirmed": past only between a subject and an object.
    either_tense: Words = frozenset()

    # The rest is for languages that close a clause with its verb.
    # The auxiliaries of the perfect, those of hearsay, and the "to" of an infinitive.
    has: Words = frozenset()
    reportedly: Words = frozenset()
    to: Words = frozenset()
    # Patterns for a whole word: a participle, an infinitive with its "to" inside, a present form.
    participle: str = "(?!)"
    infinitive: str = "(?!)"
    present: str = "(?!)"
