"""Which earlier date a mention counts from. The program says that it needs one, never which."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from tles.anchoring import story
from tles.anchoring.earlier import Earlier, first_step, steps_of
from tles.anchoring.genre import FROM_WRITING, Genre
from tles.anchoring.marks import CLAUSE_END, PARAGRAPH_END, SENTENCE_END
from tles.anchoring.programs import (
    CLOCK_OPS,
    counted_from_an_anchor,
    moved_to_an_anchor,
    with_steps,
)
from tles.anchoring.report import reported
from tles.engine.reference import Anchor, Now
from tles.engine.values import Days, Times, Value
from tles.translate import Span, Translation
from tles.translate.grammar.clause import Clause, clause_of
from tles.translate.grammar.rules.building import (
    CLOCK_UNITS,
    NAMING,
    Step,
    Steps,
    copied,
    period_step,
    renumbered,
    then,
)

__all__ = ["Thread", "counted_from_an_anchor"]

_REMEMBERED = 12
# Outside a history, a date further back than this many characters is no anchor for a bare one.
_NEAR = 300
_SIDE = ("when", "lean")

# A program, and what it may count from, the likeliest first.
_Placed = tuple[Translation, Sequence[Earlier]]


class Thread:
    """The mentions of one message, each placed among those before it."""

    def __init__(self, text: str, now: Now) -> None:
        self._text, self.now, self._genre = text, now, Genre(now.day)
        self._earlier: deque[Earlier] = deque(maxlen=_REMEMBERED)
        self.look_ahead = self._genre.look_ahead
        # The mention that is being placed, and what it counts from.
        self._own = Translation("", None)
        self._source: Earlier | None = None
        self._or_today = False

    def place(self, translation: Translation) -> tuple[Translation, Now]:
        """Call it for each mention in order, and `remember` after each that has a value."""
        self._genre.at += 1
        self._own, self._source, self._or_today = translation, None, False
        first, span = first_step(translation), translation.span
        if not first or "year" in first or span is None:
            return translation, self.now
        if self._earlier and self._genre.is_a_history():
            translation, earlier = self._in_a_history(translation, first, span)
        else:
            translation, earlier = self._in_other_text(translation, first, span)
        if not earlier:
            # An answer before the whole text is no anchor for what the text has left behind.
            alone = translation is not self._own and self.now.anchors
            return translation, replace(self.now, anchors=()) if alone else self.now
        self._source, day = earlier[0], self.now.day
        anchors = [one.anchor for one in earlier]
        if self._or_today:
            anchors.append(Anchor(Days(day, day), "counted from the day that it was written"))
        return translation, replace(self.now, anchors=anchors)

    def remember(self, span: Span, value: Value, source: object) -> None:
        steps, anchor = steps_of(self._own), self._source
        stated = bool(steps) and "year" in steps[0]
        dated = stated or (anchor is not None and anchor.dated)
        new = Earlier(self._text, self._own, span, value, source, dated)
        if anchor is not None:
            # "Up from a year earlier" is an aside too: what follows does not count from it.
            new.aside = anchor.aside or _looks_back(steps) or new.clause.is_the_one_before
        elif stated and self._earlier and self._genre.is_a_history() and new.fits("year"):
            scenes = (one for one in self._earlier if one.dated and not one.aside)
            focus = next((one for one in scenes if one.fits("year")), None)
            new.aside = focus is not None and story.is_a_glance(new, focus, self._genre.following())
        self._earlier.appendleft(new)

    def _in_a_history(self, one: Translation, first: Step, span: Span) -> _Placed:
        """Only "today" and its like count from the writing; the rest has an anchor or no date."""
        steps, op, clause = steps_of(one), first["op"], clause_of(one)
        if op in NAMING and first.get("when") in (None, "past", "future"):
            return self._named_in_a_history(one, first, span, clause)
        if op in CLOCK_OPS:
            return with_steps(one, moved_to_an_anchor(steps, "day")), self._scene("day", span)
        needed = op == "anchor" and not first.get("optional")
        if not needed and (op not in _RELATIVE or clause.counts_from_today):
            return self._in_other_text(one, first, span)
        if op != "anchor" and clause.tense == "future" and self._genre.opens_today:
            return one, ()
        unit = first.get("unit") if op == "anchor" else _unit_needed(first)
        steps = moved_to_an_anchor(steps, unit)
        if clause.is_under_discussion and steps[1]["op"] == "period" and not needed:
            steps[1].pop("n", None)
        return self._from_the_end(one, steps, span) or (
            with_steps(one, steps),
            self._scene(unit, span),
        )

    def _scene(self, unit: str | None, span: Span) -> list[Earlier]:
        return story.counted_from(self._earlier, unit, span)

    def _from_the_end(self, one: Translation, steps: Steps, span: Span) -> _Placed | None:
        """ "It lasted from 9 to 19 May. Two days later"."""
        last = self._earlier[0]
        if last.unit != "range" or steps[0].get("unit") != "day" or not last.fits("quarter"):
            return None
        if steps[1]["op"] != "shift" or steps_of(last.translation)[-1]["op"] != "range":
            return None
        edge = {"op": "edge", "edge": "end" if steps[1]["n"] > 0 else "start"}
        rest = then([edge], copied(steps[1:]))
        return with_steps(one, [{"op": "anchor"}, *rest]), [last]

    def _named_in_a_history(
        self, one: Translation, first: Step, span: Span, clause: Clause
    ) -> _Placed:
        scope, following = _scope(first), self._genre.following()
        if self._genre.opens_today and (scope == "week" or clause.tense == "future"):
            return self._in_other_text(one, first, span)
        if scope != "year":
            earlier = self._scene(scope, span)[:1]
            one = counted_from_an_anchor(one)
            return with_steps(one, moved_to_an_anchor(steps_of(one), scope)), earlier
        dated = [other for other in self._earlier if other.dated and other.fits("year")]
        if not dated:
            return one, ()
        earlier = story.in_focus(dated, span, following)
        since = steps_of(one)[-1].get("side") == "since"
        side = _PAST if since else story.side_of(earlier[0], first, clause, following)
        return counted_from_an_anchor(one, side), earlier

    def _in_other_text(self, one: Translation, first: Step, span: Span) -> _Placed:
        op = first["op"]
        if op == "anchor":
            return self._anchored(one, first, span)
        if not self._earlier:
            return one, ()
        if op in CLOCK_OPS:
            last = self._earlier[0]
            if not last.fits("day") or not _is_near(last, span):
                return one, ()
            self._or_today = True
            # Unlike "make it 4pm", another time in a story does not last as long as the one before.
            day = [period_step("day")] if isinstance(last.value, Times) else []
            steps = steps_of(counted_from_an_anchor(one))
            return with_steps(one, [steps[0], *day, *renumbered(steps[1:], len(day))]), [last]
        if op in NAMING and first.get("when") in (None, "past", "future"):
            earlier = self._dated_nearby(one, first, span) or self._said_before(one, first)
            return (counted_from_an_anchor(one) if earlier else one), earlier
        if op in FROM_WRITING and (earlier := self._not_from_today(one, first, span)):
            steps = moved_to_an_anchor(steps_of(one), None)
            return with_steps(one, steps), earlier
        return one, ()

    def _anchored(self, one: Translation, first: Step, span: Span) -> _Placed:
        steps, unit, today = steps_of(one), first.get("unit"), self.now.day
        rest, clause = steps[1:], clause_of(one)
        discussed = unit != "day" and rest[-1:] == [{"op": "period", "unit": unit}] and not rest[2:]
        if first.get("optional") and discussed:
            # "The quarter" is the one that is reported on, whatever days came since.
            if clause.tense == "past" or rest[1:]:
                earlier = reported(self._earlier, span, today, unit or "")
                if not earlier and unit == "quarter" and clause.tense == "past":
                    return with_steps(one, [*copied(rest[:-1]), rest[-1] | {"n": -1}]), ()
                return one, earlier
            named = [other for other in self._earlier if other.unit == unit and not other.aside]
            if unit == "year":
                named = [other for other in named if other.days[1] >= today]
                named = [other for other in named if not other.is_beyond(PARAGRAPH_END, span)]
            return one, named[:1]
        if _looks_back(steps) and (unit is None or clause.compares):
            if earlier := reported(self._earlier, span, today):
                return one, earlier
            if clause.names_a_period:
                return one, [e for e in self._earlier if e.unit not in ("", "day")][:1]
        elif clause.is_a_part_of_the_year:
            return one, reported(self._earlier, span, today)
        elif rest[:1] == [{"op": "period", "unit": unit, "n": -1}]:
            earlier = reported(self._earlier, span, today, unit or "") if clause.compares else []
            if earlier:
                return one, earlier
        if self._earlier and (placed := self._from_the_end(one, steps, span)):
            return placed
        # The last date that is exact enough, and another from the same sentence as a reading.
        fitting = [other for other in self._earlier if other.fits(unit) and not other.aside][:2]
        if len(fitting) == 2 and fitting[1].is_beyond(SENTENCE_END, fitting[0].span):
            fitting.pop()
        return one, fitting

    def _dated_nearby(self, one: Translation, step: Step, span: Span) -> list[Earlier]:
        """The anchor of a day with no year in a short narrative."""
        last = self._earlier[0]
        if not last.dated or not last.fits(_scope(step)):
            return []
        told_on = step.get("when") == "past" and last.fits("month") and not self._genre.has_today
        if not told_on and not _is_near(last, span):
            return []
        tense = step.get("when") or step.get("lean")
        behind = last.days[0] <= self.now.day
        agrees = tense == ("past" if behind else "future") or (tense is None and not behind)
        one_sentence = not last.is_beyond(SENTENCE_END, span)
        if not (agrees or (tense is None and one_sentence)):
            return []
        stated = "year" in first_step(last.translation)
        if last.aside or (stated and last.clause.is_aside and last.is_beyond(CLAUSE_END, span)):
            return []
        if stated and step["op"] == "weekday" and last.clause.describes:
            # "A monument to the fire of 7 March 1931. It was approved on Tuesday."
            return []
        if not self._genre.is_news(last.unit == "year"):
            return [last]
        # Among "yesterday" and "on Monday", a year is only background, unless it sets the scene.
        sets_the_scene = last.unit != "year" or last.clause.opens
        return [last] if one_sentence and sets_the_scene and step["op"] != "weekday" else []

    def _said_before(self, one: Translation, step: Step) -> list[Earlier]:
        """ "The Friday killings" are on the Friday that was named, whatever the verb."""
        if "when" in step or len(steps_of(one)) > 1:
            return []
        name = {key: step[key] for key in step if key not in _SIDE}
        for other in self._earlier:
            named = first_step(other.translation)
            if name.items() <= named.items() and named.keys() - name.keys() == {"when"}:
                exact = step["op"] == "date" or clause_of(one).describes
                return [other] if exact and other.fits("half") and not other.aside else []
        return []

    def _not_from_today(self, one: Translation, step: Step, span: Span) -> list[Earlier]:
        """ "Down from a year ago", "im Vormonat", "over the next two weeks they left"."""
        n, unit, today = step.get("n", 0), step.get("unit", ""), self.now.day
        if n > 0:
            last = self._earlier[0]
            if not last.fits(_unit_needed(step)) or last.days[1] >= today or last.aside:
                return []
            if not _is_near(last, span):
                return []
            clause = clause_of(one)
            told = clause.is_surely_past and not clause.counts_from_today
            return [last] if told and today - last.days[1] > _days_in(n, unit) else []
        if unit not in ("month", "quarter", "year"):
            return []
        clause = clause_of(one)
        if clause.is_the_same_period and (unit := steps_of(one)[-1].get("unit", "")) != "year":
            earlier = reported(self._earlier, span, today, unit)[:1]
            self._or_today = bool(earlier)
            return earlier
        if len(steps_of(one)) > 1:
            # "Late in the quarter".
            named = unit == "quarter" and not n and clause.is_under_discussion
            return (
                reported(self._earlier, span, today, unit)
                if named and clause.tense == "past"
                else []
            )
        if step["op"] == "shift" and unit == "year" and clause.compares:
            earlier = reported(self._earlier, span, today)[:1]
            earlier = [other for other in earlier if other.unit != "year" and not other.dated]
        elif step["op"] == "period" and n == -1 and clause.is_the_one_before:
            earlier = reported(self._earlier, span, today, unit)[:1]
            if unit == "year":
                earlier = [other for other in earlier if not other.is_beyond(SENTENCE_END, span)]
        else:
            return []
        self._or_today = bool(earlier)
        return earlier


_PAST = {"when": "nearest", "lean": "past"}
_RELATIVE = FROM_WRITING | NAMING | {"anchor"}


def _days_in(n: int, unit: str) -> int:
    return n * {"week": 7, "month": 30, "quarter": 91, "year": 365}.get(unit, 1)


def _is_near(last: Earlier, span: Span) -> bool:
    return span[0] - last.span[1] < _NEAR and not last.is_beyond(PARAGRAPH_END, span)


def _looks_back(steps: Steps) -> bool:
    """ "A year earlier"."""
    step = steps[steps[0]["op"] == "anchor"] if len(steps) > 1 else steps[0]
    return bool(step.get("n", 0) < 0 and step.get("unit") == "year")


def _scope(step: Step) -> str:
    """How exact an anchor must be to say which Monday, which 5th or which April."""
    if step["op"] == "weekday":
        return "week"
    return "month" if step["op"] == "date" and step.keys().isdisjoint(("month", "pair")) else "year"


def _unit_needed(step: Step) -> str:
    if step["op"] in NAMING:
        return _scope(step)
    unit: str = step.get("unit", "day")
    return "day" if unit in CLOCK_UNITS or unit == "business_day" else unit
