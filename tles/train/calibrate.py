"""Choose the confidence below which the model's answer is withheld."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from tles.api import resolve
from tles.ask import answer_of
from tles.result import Result
from tles.train.validation import Sample
from tles.translate import Translator
from tles.translate.choose import SURE_OF_A_PROBLEM
from tles.translate.llm.word_problems import is_word_problem, requested_keys

MOST_WRONG_AMONG_KEPT = 0.04
MOST_WRONG_ADDED_TO_AUTO = 0.01
# The validation texts are tidier than other people's, so on their own they would allow a threshold
# that keeps too many wrong answers.
_LOWEST_PERCENT = 80

Verdict = Literal["right", "wrong", "unanswered"]


@dataclass(frozen=True, slots=True)
class Trial:
    """The model's and the grammar's result for one validation text."""

    confidence: float
    model: Verdict
    grammar: Verdict
    # Whether `auto` would take the model's answer.
    passed_on: bool


@dataclass(frozen=True, slots=True)
class Figures:
    """Shares of the validation texts, at one threshold."""

    threshold: float
    right: float
    wrong_among_kept: float
    right_added_to_auto: float
    wrong_added_to_auto: float


def run_trial(sample: Sample, model: Translator) -> Trial:
    ours, grammar = (
        resolve(sample.text, sample.reference, sample.conventions, translator)
        for translator in (model, "grammar")
    )
    confidence = ours.translation.confidence or 0.0
    doubted = is_word_problem(sample.text) and confidence < SURE_OF_A_PROBLEM
    return Trial(
        confidence,
        verdict(sample, ours),
        verdict(sample, grammar),
        passed_on=grammar.status in ("failed", "no_date") and not doubted,
    )


def verdict(sample: Sample, result: Result) -> Verdict:
    label = sample.label
    if result.status == "failed" or (label and result.status == "no_date"):
        return "unanswered"
    if label:
        # Where no shape is asked for, the same value in any shape is right.
        free = not requested_keys(sample.text) and result.answer == label.answer
        return "right" if free or answer_values(result) == answer_values(label) else "wrong"
    if result.answer is None:
        return "unanswered" if sample.accept else "right"
    return "right" if (result.start, result.end) in sample.accept else "wrong"


def answer_values(result: Result) -> list[Any]:
    return [value for key, value in answer_of(result).items() if key != "explanation"]


def figures(trials: Sequence[Trial], threshold: float) -> Figures:
    kept = [t for t in trials if t.confidence >= threshold and t.model != "unanswered"]
    consulted = [trial for trial in kept if trial.passed_on]

    def added(verdict: Verdict) -> float:
        return sum((t.model == verdict) - (t.grammar == verdict) for t in consulted) / len(trials)

    right = sum(trial.model == "right" for trial in kept)
    wrong_among_kept = (len(kept) - right) / max(len(kept), 1)
    return Figures(threshold, right / len(trials), wrong_among_kept, added("right"), added("wrong"))


def calibrate(trials: Sequence[Trial]) -> Figures:
    """The lowest threshold that meets both limits; at 1, nothing is kept."""
    for percent in range(_LOWEST_PERCENT, 100):
        found = figures(trials, percent / 100)
        if (
            found.wrong_among_kept <= MOST_WRONG_AMONG_KEPT
            and found.wrong_added_to_auto <= MOST_WRONG_ADDED_TO_AUTO
        ):
            return found
    return figures(trials, 1.0)
