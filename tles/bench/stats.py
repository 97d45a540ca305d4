"""Wilson intervals and a paired test, both counting a group of paraphrases once."""

from collections import Counter
from collections.abc import Iterable
from math import comb, sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)
# Up to this many differing cases, the paired test is exact.
_EXACT_LIMIT = 1000


def wilson(share: float, size: float) -> tuple[float, float]:
    """The 95% interval for a share of `size` independent cases."""
    if not size:
        return 0.0, 1.0
    prior = _Z**2 / size
    centre = (share + prior / 2) / (1 + prior)
    margin = _Z * sqrt(share * (1 - share) / size + prior / (4 * size)) / (1 + prior)
    return max(0.0, min(share, centre - margin)), min(1.0, max(share, centre + margin))


def effective_size(group_sizes: Iterable[int]) -> float:
    """Kish's sample size if the cases of a group always agree, which is the cautious view."""
    sizes = list(group_sizes)
    return sum(sizes) ** 2 / sum(size**2 for size in sizes) if sizes else 0.0


def paired_p_value(gains: Iterable[int]) -> float:
    """Two-sided, from each group's net gain in right answers.

    If two systems are equally good, each gain is as likely to have the other sign. With one case a
    group, this is McNemar's exact test.
    """
    nonzero = [gain for gain in gains if gain]
    observed = abs(sum(nonzero))
    if sum(map(abs, nonzero)) > _EXACT_LIMIT:
        return 2 * NormalDist().cdf(-observed / sqrt(sum(gain**2 for gain in nonzero)))
    ways = Counter({0: 1})
    for size, groups in Counter(map(abs, nonzero)).items():
        before, ways = ways, Counter()
        for positive in range(groups + 1):
            net, choices = size * (2 * positive - groups), comb(groups, positive)
            for total, count in before.items():
                ways[total + net] += count * choices
    return sum(count for total, count in ways.items() if abs(total) >= observed) / ways.total()
