"""Rank examples by the wording that they share with a text."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from tles.translate.llm.words import folded

_TOKEN = re.compile(r"[^\W\d_]+|\d+|[/:+-]")
_STEM_LETTERS = 6

Vector = dict[str, float]


def features(text: str) -> set[str]:
    """Word stems and their pairs. Of a number, only whether it looks like a year is kept."""
    tokens = [
        ("####" if len(token) == 4 else "#") if token.isdigit() else token[:_STEM_LETTERS]
        for token in _TOKEN.findall(folded(text))
    ]
    return {*tokens, *map(" ".join, pairwise(tokens))}


class Index:
    """Cosine similarity. A feature weighs more the rarer it is, and the more its texts agree on
    their program's parts, so that date words count for more than the sentence around them."""

    def __init__(self, texts: Sequence[str], parts: Sequence[set[str]]) -> None:
        found = [features(text) for text in texts]
        holders: dict[str, list[int]] = defaultdict(list)
        for number, own in enumerate(found):
            for feature in own:
                holders[feature].append(number)
        share = {part: n / len(texts) for part, n in _counted(parts).items()}
        self._weights = {
            feature: math.log(1 + len(texts) / len(numbers))
            * _agreement([parts[number] for number in numbers], share)
            for feature, numbers in holders.items()
        }
        self._postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for number, own in enumerate(found):
            for feature, weight in self._normalised(own).items():
                self._postings[feature].append((number, weight))

    def weight(self, feature: str) -> float:
        """A feature never seen before may be the user's own term, so it is not ignored."""
        return self._weights.get(feature, 1.0)

    def vector(self, text: str) -> Vector:
        return self._normalised(features(text))

    def _normalised(self, own: set[str]) -> Vector:
        # Sorted, so that sums and with them the order of near ties are the same in every process.
        weights = {feature: self.weight(feature) for feature in sorted(own)}
        length = math.hypot(*weights.values())
        return {feature: weight / length for feature, weight in weights.items()}

    def scores(self, query: Vector) -> dict[int, float]:
        """For each indexed text that shares a feature with the query."""
        scores: dict[int, float] = defaultdict(float)
        for feature, weight in query.items():
            for number, other in self._postings.get(feature, ()):
                scores[number] += weight * other
        return scores

    def score(self, query: Vector, text: str) -> float:
        """For a text outside the index."""
        return sum(query.get(feature, 0) * weight for feature, weight in self.vector(text).items())


def _counted(parts: Iterable[set[str]]) -> Counter[str]:
    return Counter(part for own in parts for part in own)


def _agreement(parts: Sequence[set[str]], share: dict[str, float]) -> float:
    """By how much these programs agree on some part, beyond chance; little if they are few."""
    excess = (n / (len(parts) + 2) - share[part] for part, n in _counted(parts).items())
    return max(0.05, max(excess, default=0))
