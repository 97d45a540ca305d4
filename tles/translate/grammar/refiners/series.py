"""Give a series its days, bounds, count and exceptions, and a period its parts."""

from dataclasses import dataclass, field

from tles.translate.grammar.mentions import Mention
from tles.translate.grammar.refiners.nearby import (
    follows_ending,
    gap,
    in_one_sentence,
    live,
    neighbours,
    only,
    pairs,
    says_how_long,
)
from tles.translate.grammar.rules.building import (
    CLOCK_UNITS,
    Step,
    Steps,
    beside,
    copied,
    grain,
    has_clock,
    is_open,
    is_today,
    renumbered,
    size,
    then,
    today,
    without_time,
)
from tles.translate.grammar.rules.lists import listed_weekday_names
from tles.translate.grammar.rules.ranges import date_range, open_range
from tles.translate.grammar.rules.windows import in_one_unit, window_step
from tles.translate.grammar.tokens import Tokens
from tles.translate.grammar.tree import lower

_NAME = "join_series"
_LISTS = frozenset({"AND", "COMMA"})
_ENDS = ("until", "before")
# How many words may stand between a series and one of its parts.
_REACH = 8
_SHORTEST_MONTH, _LONGEST_MONTH = 28, 31


@dataclass(slots=True)
class _Parts:
    repeat: Step
    time: Steps
    start: Steps = field(default_factory=list)
    end: Steps = field(default_factory=list)
    length: Step | None = None

    def add(self, tokens: Tokens, one: Mention) -> bool:
        if one.role == "limit":
            return bool(self.repeat.setdefault("count", one.value) == one.value)
        if one.role == "amount":
            amount = in_one_unit(one.value)
            fine = amount[0][1] in CLOCK_UNITS and self.repeat["unit"] not in CLOCK_UNITS
            if fine or len(amount) > 1 or not amount[0][0] or self.length or self.end:
                return False
            self.length = window_step(amount, 1) if says_how_long(tokens, one) else None
            return self.length is not None
        if one.role != "when":
            return False
        if (sides := _day_and_end(tokens, one)) and not self.end and not self.length:
            day, time = without_time(sides[0])
            if not (time and self.time) and self._narrow(day):
                self.time, self.end = self.time or time, open_range("until", sides[1])
                return True
        steps, time = self._without_time(copied(one.value))
        if (time and self.time) or not (self._narrow(steps) or self._bound(tokens, one, steps)):
            return False
        self.time = self.time or time
        return True

    def _without_time(self, steps: Steps) -> tuple[Steps, Steps]:
        """A series within the day starts at a time; any other has it on each occurrence."""
        tail = steps[-1:] if steps[-1]["op"] in ("open", "range") else []
        day, time = without_time(steps[: len(steps) - len(tail)])
        if not day or (self.repeat["unit"] in CLOCK_UNITS and day[0]["op"] != "repeat"):
            return steps, []
        if steps[-1]["op"] == "range":
            # "Daily from Monday to Friday at 7:30".
            if has_clock(day) or steps[-1]["start"] > len(day) or not time:
                return steps, []
            tail = [steps[-1] | {"end": len(day)}]
        return [*day, *tail], time

    def _narrow(self, steps: Steps) -> bool:
        """ "A weekly meeting on Mondays", "the rent is due on the 5th every month"."""
        first, unit = steps[0], self.repeat["unit"]
        fields: Step = {}
        if len(steps) == 1 and first["op"] == "repeat" and first["unit"] in ("week", unit):
            fields = {name: value for name, value in first.items() if name not in ("op", "unit")}
        elif names := listed_weekday_names(steps):
            fields = {"weekdays": names}
        elif len(steps) == 1 and unit == "month" and first.keys() == {"op", "day"}:
            fields = {"days": [first["day"]]}
        elif len(steps) == 1 and unit == "year" and first.keys() == {"op", "month", "day"}:
            fields = {"days": [first["day"]], "months": [first["month"]]}
        if not 0 < first.get("day", 1) <= _LONGEST_MONTH:
            return False
        if "nth" in fields and unit != first["unit"]:
            return False
        if not fields or not self.repeat.keys().isdisjoint(fields):
            return False
        self.repeat.update(fields)
        return True

    def _bound(self, tokens: Tokens, one: Mention, steps: Steps) -> bool:
        # A feast may move, so it cannot stand for its day in each year.
        if grain(steps) == "series" or (steps[-1]["op"], grain(steps)) == ("holiday", "day"):
            return False
        since = steps[-1].get("side") == "since" and steps[0].get("when") == "past"
        if since and tokens.language.since_may_be_from:
            # "Ogni lunedì dal 7 aprile".
            steps[0]["when"], steps[-1]["side"] = "nearest", "from"
        if follows_ending(tokens, one):
            steps.append({"op": "open", "side": "until"})
        elif grain(steps) not in ("day", "range") and _follows_from(tokens, one):
            steps.append({"op": "open", "side": "from"})
        elif "OF" in tokens.kinds(one.stop) or self._counts_from_each_end(steps):
            return False
        if steps[-1].get("side") in _ENDS:
            taken, self.end = not self.end and not self.length, self.end or steps
        else:
            taken, self.start = not self.start, self.start or steps
        return taken

    def _counts_from_each_end(self, steps: Steps) -> bool:
        """ "The last two days of every month" is no start, and falls on other days in each."""
        last = steps[-1]
        if last.get("n", 0) >= 0:
            return False
        if last["op"] == "window" and last["unit"] in ("day", "business_day"):
            return -last["n"] < _SHORTEST_MONTH and size(self.repeat["unit"]) >= size("month")
        return len(steps) > 1 and steps[-2].get("edge") == "end"

    def steps(self) -> Steps:
        start, end = self.start, self.end
        for bound in (start, end):
            if bound and is_open(bound[0]) and self.repeat["unit"] not in CLOCK_UNITS:
                bound[0].setdefault("lean", "future")
        if start and start[-1].get("side") == "from":
            start = start[:-1]
            if not end and not self.length and grain(start) != "day":
                start.append({"op": "edge", "edge": "start"})
        if start and end and start[-1]["op"] != "open":
            end[0].pop("lean", None)
            day_before = [{"op": "edge", "edge": "start"}, {"op": "shift", "n": -1, "unit": "day"}]
            bounds = date_range(start, end[:-1] + day_before * (end[-1]["side"] == "before"))
        elif self.length:
            from_now = self.length["unit"] in CLOCK_UNITS
            bounds = [*(start or ([] if from_now else today())), self.length]
        else:
            bounds = end or start
        bounds = (
            [] if bounds and is_today(bounds) and self.repeat["unit"] not in CLOCK_UNITS else bounds
        )
        if self.repeat["unit"] in CLOCK_UNITS and self.time:
            if days := self.repeat.pop("weekdays", None):
                bounds = [*bounds, {"op": "repeat", "unit": "week", "weekdays": days}]
            return [*then(bounds, self.time), self.repeat]
        return then([*bounds, self.repeat], self.time)


def _follows_from(tokens: Tokens, one: Mention) -> bool:
    return "FROM" in tokens.kinds(one.first - 1) and one.value[-1]["op"] != "open"


def _day_and_end(tokens: Tokens, one: Mention) -> tuple[Steps, Steps] | None:
    """In a series, "on Friday until June" is no range, but its day and its end."""
    if (
        one.rule != "date_range"
        or one.tree is None
        or not tokens.has("ON", one.start - 2, one.start)
    ):
        return None
    if not tokens.has("UNTIL", one.start, one.end) or listed_weekday_names(one.value):
        return None
    first, last = (lower(side, tokens, one.base) for side in one.tree.children)
    return first, last


def join_series(tokens: Tokens, mentions: list[Mention]) -> None:
    for first, second in pairs(tokens, mentions):
        _repeat_too(tokens, first, second)
    for one in mentions:
        if one.role == "when" and one.value[0]["op"] == "repeat":
            _gather(tokens, live(mentions), one)
    for at, one in enumerate(mentions):
        if one.role == "exception" or one.role == "breakdown":
            _apply(tokens, one, neighbours(mentions, at, ("when",)))


def _repeat_too(tokens: Tokens, series: Mention, one: Mention) -> None:
    """The Friday of "every Monday at 9 and Friday at 3"."""
    repeat, day = series.value[0], one.value[0]
    if repeat["op"] != "repeat" or "weekdays" not in repeat or len(series.value) == 1:
        return
    listed = len(gap(series, one)) > 0 and only(tokens, gap(series, one), _LISTS)
    if listed and day.keys() == {"op", "weekday"} and len(without_time(one.value)[0]) == 1:
        one.value[0] = repeat | {"weekdays": [day["weekday"]]}
        one.note(_NAME, "it repeats as the day before it does")


def _gather(tokens: Tokens, mentions: list[Mention], series: Mention) -> None:
    parts, at, grown = (
        _Parts(series.value[0], renumbered(copied(series.value[1:]), -1)),
        mentions.index(series),
        False,
    )
    for side in (mentions[at + 1 :], mentions[:at][::-1]):
        last = series
        for one in side:
            between = gap(last, one)
            if len(between) > _REACH or not in_one_sentence(tokens, last, one):
                break
            if tokens.has("PAST_TENSE", between.start, between.stop):
                break
            if one.role == "limit" and one.end == series.start:
                _count_in_each_cycle(series, one)
                continue
            listed = one.role == "when" and any(
                tokens.has(kind, between.start, between.stop) for kind in ("AND", "OR", "YET")
            )
            if (
                not listed or one.value[-1]["op"] == "open" or follows_ending(tokens, one)
            ) and parts.add(tokens, one):
                series.take(
                    one, series.value, _NAME, f"“{tokens.written(one.start, one.end)}” joins it"
                )
                grown = True
            elif one.role == "when":
                break
            last = one
    if grown or parts.repeat["unit"] in CLOCK_UNITS:
        series.value = parts.steps()
    lasts_hours = parts.length is not None and parts.length["unit"] in CLOCK_UNITS
    if lasts_hours and parts.start and not has_clock(parts.start):
        series.fail(_NAME, "it does not say at what time it starts")


def _count_in_each_cycle(series: Mention, count: Mention) -> None:
    """ "Once every fortnight" is not once in all."""
    series.take(count, series.value, _NAME, "the count is that of each cycle")
    if count.value != 1:
        series.fail(_NAME, "it does not say when in each cycle", (count.start, count.end))


def _apply(tokens: Tokens, part: Mention, near: list[Mention]) -> None:
    for one in near:
        steps: Steps = one.value
        if not in_one_sentence(tokens, part, one) or grain(steps) == "day":
            continue
        *dates, last = part.value
        if part.role == "breakdown":
            fits = grain(steps) == "range" or size(grain(steps)) > size(last["unit"])
            if fits and steps[-1].get("side") in (None, "since"):
                one.take(part, [*steps, last], _NAME, "the period is split into parts")
                return
        elif _is_its_own_last(tokens, part):
            one.fail(_NAME, "it is not clear which days are left out", (part.start, part.end))
            part.role = "joined"
            return
        elif dates:
            last = last | {"of": len(steps), "items": [len(steps) + len(dates)]}
            whole = [*beside(steps, dates), last]
            months = [at for at, step in enumerate(steps, 1) if grain([step]) == "month"]
            if months and dates[0].keys() == {"op", "day", "of"}:
                # "Every Tuesday in May except the 13th".
                dates[0]["of"] = months[0]
            one.take(part, whole, _NAME, "some dates are left out")
            return
        else:
            one.take(part, [*steps, last], _NAME, "some days are left out")
            return


def _is_its_own_last(tokens: Tokens, exception: Mention) -> bool:
    """ "Q3 except the last week" may not mean the week just gone."""
    return "THE" in tokens.kinds(exception.end - 3) and "FINAL" in tokens.kinds(exception.end - 2)
