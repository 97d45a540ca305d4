"""Make a mention's program start from an earlier date."""

from dataclasses import replace
from typing import cast

from tles.anchoring.earlier import steps_of
from tles.program import Program
from tles.translate import Translation
from tles.translate.grammar.rules.anchors import anchor_step, optional_anchor
from tles.translate.grammar.rules.building import Step, Steps, copied, then

CLOCK_OPS = ("time", "times", "daypart")
# A story moves forward, though it may step back a little.
ONWARD = {"when": "nearest", "lean": "future"}


def counted_from_an_anchor(translation: Translation, side: Step = ONWARD) -> Translation:
    """The same mention, with a program that starts from an earlier date if there is one."""
    steps = copied(steps_of(translation))
    if steps[0]["op"] in CLOCK_OPS:
        return with_steps(translation, then(optional_anchor("day"), steps))
    steps[0].pop("lean", None)
    steps[0] |= side
    return with_steps(translation, then(optional_anchor(), steps))


def moved_to_an_anchor(steps: Steps, unit: str | None) -> Steps:
    """Whatever counted from today counts from the anchor, which today cannot stand in for."""
    if steps[0]["op"] == "anchor":
        return [*anchor_step(unit), *copied(steps[1:])]
    moved = then(anchor_step(unit), copied(steps))
    for step in moved:
        step.update({name: 1 for name in ("of", "start", "end") if step.get(name) == 0})
    return moved


def with_steps(translation: Translation, steps: Steps) -> Translation:
    """New steps stand before the old, and have no words of their own."""
    spans, added = translation.step_spans, len(steps) - len(steps_of(translation))
    spans = [*[None] * added, *spans] if isinstance(spans, list) and spans else ()
    program = cast("Program", {"steps": steps})
    return replace(translation, program=program, step_spans=spans, written=None)
