"""Which earlier date a mention counts from. The program says that it needs one, never which."""

import re
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple, cast

from tles.engine.civil import fields
from tles.engine.context import is_fine_enough
from tles.engine.reference import Anchor, Now
from tles.engine.values import Days, Moment, Times, Value
from tles.program import Program
from tles.translate import Span, Translation
from tles.translate.grammar.rules.building import Steps, copied, then

_SENTENCE_END = re.compile(r"[.?!]\s+[^a-z0-9]|[。？！]|\n\s*\n")
_PARAGRAPH_END = re.compile(r"\n\s*\n")
_CLOCK_OPS = ("time", "times", "daypart")
_NAMING = ("date", "month", "season", "holiday", "weekday", "nth")
# How many earlier dates are kept, and how many mentions on each side show what kind of text it is.
_REMEMBERED = 8
_WINDOW = 20
# A text with this many distant years, and few dates that count from its writing, is a history.
_HISTORY = 4
# Outside a history, a date further back than this many characters is no anchor for a bare one.
_NEAR = 300


class _Earlier(NamedTuple):
    anchor: Anchor
    span: Span
    # Whether its year was stated, by it or by what it counts from.
    dated: bool


class Thread:
    """The mentions of one message, each placed among those before it."""

    def __init__(self, text: str, now: Now) -> None:
        self._text, self._now, self._placed = text, now, 0
        self._earlier: deque[_Earlier] = deque(maxlen=_REMEMBERED)
        self._dated = self._aside = False
        # Running totals, mention by mention.
        self._distant, self._current = [0], [0]

    def look_ahead(self, translations: Sequence[Translation]) -> None:
        """Take in the mentions that will be placed next, which show what kind of text it is."""
        year = fields(self._now.day)[0]
        for step in map(_first_step, translations):
            distant = abs(step.get("year", year) - year) > 1 and step["year"] > 99
            self._distant.append(self._distant[-1] + distant)
            self._current.append(self._current[-1] + (step.get("op") in _FROM_WRITING))

    def place(self, translation: Translation) -> tuple[Translation, Now]:
        """Call it for each mention in order, and `remember` after each that has a value."""
        self._placed += 1
        first = _first_step(translation)
        self._dated, self._aside = "year" in first, _looks_back(translation)
        if not self._earlier or self._dated or translation.span is None:
            return translation, self._now
        if first.get("op") == "anchor":
            earlier = self._likeliest(first.get("unit"))
            if first.get("optional") and not self._is_a_history():
                earlier = self._under_discussion(translation, earlier)
        elif earlier := self._implied(first, translation.span):
            translation = counted_from_an_anchor(translation)
        if not earlier:
            return translation, self._now
        self._dated = earlier[0].dated
        return translation, replace(self._now, anchors=[one.anchor for one in earlier])

    def remember(self, span: Span, value: Value, source: object) -> None:
        if self._aside:
            return
        reason = f"counted from “{self._text[slice(*span)]}”"
        self._earlier.appendleft(_Earlier(Anchor(value, reason, source), span, self._dated))

    def _likeliest(self, unit: str | None) -> list[_Earlier]:
        """The last date that is exact enough, and another from the same sentence as a reading."""
        fitting = [one for one in self._earlier if is_fine_enough(one.anchor.value, unit)][:2]
        if len(fitting) == 2 and self._apart(_SENTENCE_END, fitting[1].span, fitting[0].span):
            fitting.pop()
        return fitting

    def _under_discussion(self, one: Translation, likeliest: list[_Earlier]) -> list[_Earlier]:
        """ "The quarter" is the last quarter that was named, whatever days came since."""
        assert one.program is not None and one.span is not None
        anchor, *rest = cast("Steps", one.program["steps"])
        if rest[-1:] != [{"op": "period", "unit": anchor.get("unit")}] or len(rest) > 2:
            return likeliest
        if anchor["unit"] == "year":
            return [e for e in likeliest if not self._apart(_PARAGRAPH_END, e.span, one.span)]
        named = (e for e in self._earlier if getattr(e.anchor.value, "unit", "") == anchor["unit"])
        return list(islice(named, 1)) or likeliest

    def _implied(self, step: dict[str, Any], span: Span) -> list[_Earlier]:
        """The anchor of a time with no day, or of a day with no year in a narrative."""
        last, history = self._earlier[0], self._is_a_history()
        near = span[0] - last.span[1] < _NEAR and not self._apart(_PARAGRAPH_END, last.span, span)
        if step.get("op") in _CLOCK_OPS:
            same_day = is_fine_enough(last.anchor.value, "day")
            if not same_day or not (near or history):
                return []
            today = Anchor(Days(self._now.day, self._now.day), "on the day that it was written")
            return [last] if history else [last, _Earlier(today, span, False)]
        if step.get("op") not in _NAMING or step.get("when") not in (None, "past", "future"):
            return []
        dated = [one for one in self._earlier if one.dated and _bounds(one, _scope(step))]
        if not dated:
            return []
        if history:
            return self._in_focus(dated, span)
        tense = step.get("when") or step.get("lean")
        behind = _bounds(dated[0], "year")[0] <= self._now.day
        agrees = tense == ("past" if behind else "future") or (tense is None and not behind)
        one_sentence = not self._apart(_SENTENCE_END, last.span, span)
        if dated[0] is not last or not near or not (agrees or (tense is None and one_sentence)):
            return []
        # Among "yesterday" and "on Monday", another sentence's year is only background.
        is_news = self._count(self._current) > self._count(self._distant)
        return [] if is_news and not (one_sentence and step["op"] != "weekday") else [last]

    def _in_focus(self, dated: list[_Earlier], span: Span) -> list[_Earlier]:
        """A glance back at an earlier year, in another sentence, does not move the story there."""
        last = dated[0]
        start, end = _bounds(last, "year")
        glances_back = len(dated) > 1 and end < _bounds(dated[1], "year")[0] and end - start > 300
        if not glances_back:
            return [last]
        moved = not self._apart(_SENTENCE_END, last.span, span) or self._apart(
            _PARAGRAPH_END, dated[1].span, last.span
        )
        return dated[:2] if moved else dated[1::-1]

    def _is_a_history(self) -> bool:
        """The whole text decides, or the part around the mention."""
        whole = self._distant[-1], self._current[-1]
        around = self._count(self._distant), self._count(self._current)
        return any(years >= _HISTORY and years > 2 * others for years, others in (whole, around))

    def _count(self, totals: list[int]) -> int:
        at = self._placed
        return totals[min(at + _WINDOW, len(totals) - 1)] - totals[max(at - _WINDOW, 0)]

    def _apart(self, mark: re.Pattern[str], first: Span, second: Span) -> bool:
        return mark.search(self._text, first[1], second[0] + 1) is not None


_FROM_WRITING = frozenset({"shift", "period", "window", "to_date", "weekday"})


def _first_step(translation: Translation) -> dict[str, Any]:
    steps = translation.program["steps"] if translation.program else ()
    return cast("dict[str, Any]", steps[0]) if steps else {}


def _looks_back(translation: Translation) -> bool:
    """ "Up from a year earlier" is an aside: what follows does not count from it."""
    steps = cast("Steps", translation.program["steps"] if translation.program else [])
    back = len(steps) > 1 and steps[1].get("n", 0) < 0 and steps[1].get("unit") == "year"
    return back and steps[0]["op"] == "anchor"


def _scope(step: dict[str, Any]) -> str:
    """How exact an anchor must be to say which Monday, which 5th or which April."""
    if step["op"] == "weekday":
        return "week"
    return "month" if step["op"] == "date" and step.keys().isdisjoint(("month", "pair")) else "year"


def _bounds(one: _Earlier, unit: str) -> tuple[int, ...]:
    """Its first and last day, or nothing if it is less exact than the unit."""
    value = one.anchor.value
    if not isinstance(value, Days | Moment | Times) or not is_fine_enough(value, unit):
        return ()
    return cast("tuple[int, int]", (value.start, value.end))


def is_a_time_alone(translation: Translation) -> bool:
    return not translation.others and _first_step(translation).get("op") in _CLOCK_OPS


def counted_from_an_anchor(translation: Translation) -> Translation:
    """The same mention, with a program that starts from an earlier date if there is one."""
    assert translation.program is not None
    steps: Steps = copied(cast("Steps", translation.program["steps"]))
    anchor: dict[str, Any] = {"op": "anchor", "optional": True}
    if steps[0]["op"] in _CLOCK_OPS:
        anchor["unit"] = "day"
    else:
        # A story moves forward, though it may step back a little.
        steps[0] |= {"when": "nearest", "lean": "future"}
    program = cast("Program", {"steps": then([anchor], steps)})
    spans = [None, *translation.step_spans] if isinstance(translation.step_spans, list) else ()
    return replace(translation, program=program, step_spans=spans, written=None)
