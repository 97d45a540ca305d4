"""Arabic prefixes: "and", "so", "in" and "for" are written as a part of the next word."""

from collections.abc import Container, Iterable

from tles.languages.folding import fold
from tles.languages.language import Segmenter

# In order. "لل" is "for the", whose article has lost its first letter.
_PREFIXES = [
    (*conjunction, *preposition)
    for conjunction in ((), ("و",), ("ف",))
    for preposition in ((), ("ب",), ("ل",), ("لل",), ("هال",), ("عال",))
][1:]


def definite(words: str) -> str:
    """Each word with the article."""
    return ", ".join(f"ال{word}" for word in words.split(", "))


def either(words: str) -> str:
    """Each word with and without the article."""
    return f"{words}, {definite(words)}"


def cutter(phrases: Iterable[str], listed: Iterable[str]) -> Segmenter:
    """Cuts prefixes off the first word of any of the phrases. `listed` phrases stay whole."""
    stems = {phrase.partition(" ")[0] for phrase in fold(", ".join(phrases)).split(", ")}
    whole = set(fold(" ".join(listed)).replace(",", " ").split())

    def segment(word: str, known: Container[str]) -> list[str]:
        for prefixes in _PREFIXES if word not in whole else ():
            rest = word.removeprefix(stuck := "".join(prefixes))
            # Two letters end too many other words: "بعد", "لحد".
            is_a_stem = rest in stems and (len(rest) > 2 or stuck == "و")
            if rest != word and (is_a_stem or rest[:1].isdecimal()):
                return [*prefixes, rest]
        if word.startswith("ال") and word[2:3].isdecimal():
            return [word[:2], word[2:]]
        return [word]

    return segment
