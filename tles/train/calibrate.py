"""Choose the confidence below which the model's answer is withheld."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tles.api import resolve
from tles.scoring import Case, Verdict, answer_from, verdict
from tles.translate import Translator

# A wrong answer costs as much as this many right ones gain. A cap on the share of wrong answers
# would not do: a few labels in a hundred are themselves wrong, at any confidence.
_COST_OF_A_WRONG_ANSWER = 4
# Below one half, another reply may be likelier than the one given.
_LOWEST_PERCENT = 50


@dataclass(frozen=True, slots=True)
class Trial:
    confidence: float
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class Figures:
    """Shares of the validation texts, at one threshold."""

    threshold: float
    right: float
    wrong: float


class Calibration(NamedTuple):
    phrases: Figures
    problems: Figures


def run_trial(case: Case, model: Translator) -> Trial:
    result = resolve(case.text, case.reference, case.conventions, model)
    return Trial(result.translation.confidence or 0.0, verdict(case, answer_from(result, case)))


def figures(trials: Sequence[Trial], threshold: float) -> Figures:
    kept = [trial.verdict for trial in trials if trial.confidence >= threshold]
    return Figures(threshold, kept.count("right") / len(trials), kept.count("wrong") / len(trials))


def calibrate(trials: Sequence[Trial]) -> Figures:
    """The lowest threshold at which the answers kept are worth most."""
    candidates = (figures(trials, percent / 100) for percent in range(_LOWEST_PERCENT, 100))
    return max(candidates, key=lambda found: found.right - _COST_OF_A_WRONG_ANSWER * found.wrong)
