"""Tie the words of a follow-up to the answer before it."""

from tles.anchoring.earlier import steps_of
from tles.anchoring.programs import CLOCK_OPS, ONWARD, with_steps
from tles.engine.moments import hours_of
from tles.engine.values import Moment, Series, Times, Value
from tles.program.clock import SAME_TIME
from tles.translate import Translation
from tles.translate.grammar.rules.anchors import optional_anchor
from tles.translate.grammar.rules.building import (
    Steps,
    beside,
    copied,
    grain,
    is_open,
    spanning,
    then,
)

_NO_ONE_DATE = "The answer before has several dates, so say the new ones in full."


def as_a_follow_up(translation: Translation, previous: Value) -> Translation:
    if translation.others or not (steps := copied(steps_of(translation))):
        return translation
    if isinstance(previous, Series) and _needs_one_date(steps):
        return Translation(translation.translator, None, _NO_ONE_DATE, span=translation.span)
    tied = _tied(steps, previous)
    return with_steps(translation, tied) if tied else translation


def _needs_one_date(steps: Steps) -> bool:
    """ "Make it Friday", "make it weekly", "same time on Monday", "until 5"."""
    first, last = steps[0], steps[-1]
    if first["op"] == "anchor" and len(steps) > 1:
        return last["op"] == "repeat" or (last["op"] == "carry" and grain(steps[:-1]) == "day")
    return last.get("at") == SAME_TIME or (first["op"] == "time" and last.get("side") == "until")


def _tied(steps: Steps, previous: Value) -> Steps:
    """The new steps, or none if the words stand by themselves."""
    first, last = steps[0], steps[-1]
    if first["op"] in CLOCK_OPS:
        if len(steps) == 2 and last.get("side") == "until" and isinstance(previous, Moment | Times):
            # "Until 5" keeps the start.
            return spanning([*optional_anchor(), first], 1, 2)
        # "4pm" is on that answer's day, or on each of its days.
        return then(optional_anchor(None if isinstance(previous, Series) else "day"), steps)
    if first["op"] == "anchor":
        if len(steps) > 1 and steps[1]["op"] == "shift" and "unit" in first:
            # "An hour later" moves that answer or nothing; today cannot stand in for it.
            first.pop("unit" if isinstance(previous, Series) else "optional", None)
            return steps
        return []
    if last.get("at") != SAME_TIME or hours_of(previous) is None:
        return []
    if is_open(first):
        first |= ONWARD
    # "Same time next week" counts from that answer, and "same time tomorrow" from today.
    moves = "when" in first or (first["op"] == "shift" and first["unit"] != "day")
    return (then if moves else beside)(optional_anchor(), steps)
