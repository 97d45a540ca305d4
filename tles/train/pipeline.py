"""From the base model and the data to a calibrated adapter."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tles.scoring import Case
from tles.train.calibrate import Calibration, Trial, calibrate, run_trial
from tles.train.data import Mixture, whole_words
from tles.train.fit import Plan, fit
from tles.train.validation import held_out
from tles.translate.local import Progress
from tles.translate.local.adapter import Card, read_updates, with_updates, write_adapter
from tles.translate.local.convert import write_gguf
from tles.translate.local.installer import base_folder
from tles.translate.local.notation import current_vocabulary
from tles.translate.local.runtime import Runtime
from tles.translate.local.translator import LocalTranslator, Model
from tles.translate.word_problems import is_word_problem


def train_adapter(
    plan: Plan, cases: Sequence[Case], progress: Progress
) -> tuple[bytes, Calibration]:
    """The adapter's file. `cases` set its thresholds, with the bundled validation texts."""
    base = base_folder(progress)
    updates = fit(
        base,
        Mixture(whole_words(base)),
        plan,
        lambda step, loss: progress(f"Training (loss {loss:.3f})", step / plan.steps),
    )
    card = Card(current_vocabulary(), plan.steps, plan.seed, threshold=0.0)
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        # Calibrate on the 8-bit model that users will run, not on the one that was trained.
        adapter, model = Path(folder, "adapter.safetensors"), Path(folder, "model.gguf")
        write_adapter(adapter, updates, card)
        write_gguf(base, model, partial(with_updates, read_updates(adapter)))
        cases = [*held_out("phrases"), *held_out("problems"), *cases]
        figures = _calibrated(Model(Runtime(model, card.vocabulary), 0.0), cases, progress)
        phrases, problems = (found.threshold for found in figures)
        write_adapter(
            adapter, updates, replace(card, threshold=phrases, problem_threshold=problems)
        )
        return adapter.read_bytes(), figures


def _calibrated(model: Model, cases: Sequence[Case], progress: Progress) -> Calibration:
    translator = LocalTranslator(model=lambda: model)
    phrases: list[Trial] = []
    problems: list[Trial] = []
    for done, case in enumerate(cases, 1):
        (problems if is_word_problem(case.text) else phrases).append(run_trial(case, translator))
        progress("Calibrating", done / len(cases))
    return Calibration(calibrate(phrases), calibrate(problems))
