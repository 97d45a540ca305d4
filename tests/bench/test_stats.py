from itertools import product

import pytest
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.proportion import proportion_confint

from tles.bench.runs import Record
from tles.bench.stats import paired_p_value, wilson
from tles.bench.summary import Comparison, score, seconds_text


@pytest.mark.parametrize("size", [1, 2, 21, 150, 1850])
def test_wilson_agrees_with_statsmodels(size):
    for right in {0, 1, size // 3, size // 2, size - 1, size}:
        expected = proportion_confint(right, size, method="wilson")
        assert wilson(right / size, size) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("gains", "losses"), [(0, 0), (1, 0), (6, 0), (5, 5), (3, 12), (40, 61), (900, 800)]
)
def test_paired_test_is_mcnemars_for_independent_cases(gains, losses):
    expected = mcnemar([[7, gains], [losses, 7]], exact=gains < 500, correction=False).pvalue
    assert paired_p_value([1] * gains + [-1] * losses + [0] * 14) == pytest.approx(expected)


def test_paired_test_with_groups_agrees_with_trying_every_sign():
    gains = [3, -1, 2, 2, 1, 1, -2, 4]
    totals = [sum(signed) for signed in product(*((gain, -gain) for gain in gains))]
    assert paired_p_value(gains) == sum(abs(total) >= sum(gains) for total in totals) / len(totals)


def records(verdicts, copies=1):
    return [
        Record(id=f"{group}-{copy}", group=str(group), verdict=verdict)
        for group, verdict in enumerate(verdicts)
        for copy in range(copies)
    ]


def test_paraphrases_narrow_no_interval():
    many = score(records(["right"] * 15 + ["wrong"] * 5, copies=10))
    assert many.n == 200
    assert many.interval == pytest.approx(proportion_confint(15, 20, method="wilson"))


def test_paraphrases_prove_no_difference():
    pairs = zip(records(["wrong"] * 3, 10), records(["right"] * 3, 10), strict=True)
    comparison = Comparison(list(pairs))
    assert len(comparison.only_second) == 30
    assert comparison.p_value == 2 / 2**3
    assert "may be chance" in str(comparison)


def test_transport_errors_are_in_no_score():
    result = score(records(["right", "wrong", "refused", "right", "error"]))
    assert (result.n, result.share, result.errors) == (4, 0.5, 1)
    assert str(score(records(["error"]))) == "–"


@pytest.mark.parametrize(
    ("seconds", "text"), [(2.34e-5, "23 µs"), (0.0123, "12 ms"), (0.9999, "1 s"), (123, "120 s")]
)
def test_times_are_written_to_two_figures(seconds, text):
    assert seconds_text(seconds) == text
