"""Check that a model's program accounts for each temporal fact of its text."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from tles.engine.conventions import Conventions
from tles.program import DEFINITIONS, REFERENCE_FIELDS, Program, ProgramError
from tles.program.clock import HALF_DAY, SAME_TIME, Clock, read_clock, read_stretch
from tles.program.names import MONTH_NUMBER, WEEKDAY_NUMBER
from tles.translate import Span
from tles.translate.llm import cues
from tles.translate.llm.stated import Stated, full_names, stated_in
from tles.translate.llm.words import LANGUAGES, aligned, any_word, numbers_in
from tles.translate.word_problems import UNITS, is_word_problem

_REFERENCES = (*REFERENCE_FIELDS, "items")
_WORD = re.compile(r"[^\W\d_]+")
_CLOCK = re.compile(
    r"(?<![\d:.+])(?<!\d[t ]\d\d:\d\d-)(?<!:\d\d:\d\d-)(?<!:\d\d -)(?P<hour>[012]?\d)"
    r"(?:(?:[:.](?P<dotted>[0-5]\d)(?::\d\d)?)? ?(?:(?P<half>[ap])\.?m\b|(?:o'?clock|uhr)\b)"
    r"|[:h](?P<minute>[0-5]\d)(?::\d\d)?(?!\d))"
)
_LEADS_TO_A_TIME = re.compile(r"(?:\b(?:at|from|by|um|om|a|as|alle|las?)|day,?|morrow,?|\dt?) ?$")
_ZONE = re.compile(
    r"(?::\d\d|[ap]m)(?:\.\d+)? ?\(?(z\b|utc|gmt|[ecmp][sd]t|ces?t|\+\d\d:?\d\d|-\d{4})(?![a-z])"
)
_BARE_HOUR = re.compile(
    r"\b(?:at|um|om|alle|a las?) (?P<hour>[012]?\d)(?![\d:]|[.,/-]\d| ?[ap]\.?m)\b"
)
_COUNTED = re.compile(
    rf"(?<![\w.,/:])(?P<count>\d+|[a-z]+)[ -]?(?:business |working |calendar )?"
    rf"(?!second\b)(?:{UNITS}|quarters?)\b"
)
_YEAR = re.compile(r"(?<![\d.,:+-])(?:19|20)\d\d(?!\d|[.,]\d)")
_DAY_BEFORE = re.compile(r"(?<![\d:./-])(\d\d?)(?:st|nd|rd|th|er|\.)? (?:of |de )?$")
_DAY_AFTER = re.compile(r" (\d\d?)(?:st|nd|rd|th)?\b(?![:.,]?\d)")
# Words that take back or deny what is near them.
_RETRACTION = any_word(
    r"not, no, \w+n't, instead, rather, actually, sorry, meant?, pas, non, plutot, nicht, nein, "
    r"statt, sondern, sino, invece, nao, niet, nee"
)
_NEAR_DAYS = any_word(
    r"to(?:day|night|morrow), yesterday, aujourd'hui, demain, hier, heute, morgen, gestern, hoy, "
    r"manana, ayer, oggi, domani, ieri, hoje, amanha, ontem, vandaag, gisteren"
)


class UnreadError(ProgramError):
    def __init__(self, text: str, spans: Sequence[Span]) -> None:
        words = ", ".join(f"“{text[start:end]}”" for start, end in spans[:6])
        super().__init__(f"no step accounts for {words}")
        self.spans = spans


def check_all_is_read(
    program: Program, text: str, terms: Mapping[str, Program], conventions: Conventions
) -> None:
    """Raises `UnreadError`. A word problem may hold facts that its question does not need."""
    steps: list[Any] = list(program["steps"])
    if any(DEFINITIONS[step["op"]].arithmetic for step in steps) or is_word_problem(text):
        return
    if spans := sorted(set(_Account(steps, text, terms, conventions).unread())):
        apart = [s for n, s in enumerate(spans) if all(s[0] >= end for _, end in spans[:n][-8:])]
        raise UnreadError(text, apart)


class _Account:
    """A fact counts if it lies in one of the grammar's mentions, or is temporal beyond doubt."""

    def __init__(
        self, steps: list[Any], text: str, terms: Mapping[str, Program], conventions: Conventions
    ) -> None:
        self.steps, self.ops = steps, {step["op"] for step in steps}
        stated = stated_in(text, conventions)
        self.mentions, self.is_foreign = stated.mentions, stated.is_foreign
        self.text = aligned(text)
        # The user has said what these words mean.
        for term in terms:
            self.text = self.text.replace(aligned(term), " " * len(term))
        self._trusts_plain_facts = bool(steps) and not _RETRACTION.search(self.text)

    def unread(self) -> Iterator[Span]:
        yield from self._times()
        yield from self._years()
        if self.is_foreign:
            return
        yield from self._names()
        yield from self._counts()
        yield from self._series()
        yield from self._exceptions()
        yield from self._other_mentions()

    def _counts_as_temporal(self, fact: re.Match[str], plain: bool = False) -> bool:
        if plain and self._trusts_plain_facts:
            return True
        spans = (mention.span for mention in self.mentions if mention.span)
        return any(start < fact.end() and fact.start() < end for start, end in spans)

    @cached_property
    def _values(self) -> set[Any]:
        """Every number and name that a step holds. Numbers have no sign."""
        return {
            abs(one) if isinstance(one, int | float) else one
            for step in self.steps
            for name, value in step.items()
            if name not in _REFERENCES and not isinstance(value, bool)
            for one in (value if isinstance(value, list) else [value])
        }

    @cached_property
    def _clocks(self) -> list[Clock]:
        points = [step["at"] for step in self.steps if step.get("at", SAME_TIME) != SAME_TIME]
        ranges = [read_stretch(step["within"]) for step in self.steps if "within" in step]
        return [*map(read_clock, points), *(clock for pair in ranges for clock in pair)]

    def _has_clock(self, seconds: int, half: str | None) -> bool:
        return any(
            (clock.seconds - seconds) % HALF_DAY < 60
            and (not half or clock.half_open or (clock.seconds // HALF_DAY == 1) == (half == "p"))
            for clock in self._clocks
        )

    def _is_spoken(self, hour: int, fact: re.Match[str]) -> bool:
        """As in "half past 9 pm", where the minutes stand apart from their hour."""
        near = Stated(self.text[max(fact.start() - 30, 0) : fact.end() + 16])
        return any(
            clock.seconds % 3600
            and (hour - clock.seconds // 3600) % 12 in (0, 1)
            and near.has_time(clock.seconds)
            for clock in self._clocks
        )

    def _times(self) -> Iterator[Span]:
        offsets = " ".join(step.get("zone", "") for step in self.steps).replace(":", "")
        for fact in _CLOCK.finditer(self.text):
            hour, minute = int(fact["hour"]), int(fact["dotted"] or fact["minute"] or 0)
            if self._has_clock(hour * 3600 + minute * 60, fact["half"]):
                continue
            if not minute and self._is_spoken(hour, fact):
                continue
            if fact["minute"] and (
                f"{hour}{minute:02}" in offsets or {hour, minute} <= self._values
            ):
                continue
            # 3:16 may be a verse, a score or a ratio, unless a preposition or a day leads to it.
            led = bool(_LEADS_TO_A_TIME.search(self.text, max(fact.start() - 12, 0), fact.start()))
            if self._counts_as_temporal(fact, plain=not fact["minute"] or led):
                yield fact.span()
        if self._clocks:
            yield from (fact.span(1) for fact in _ZONE.finditer(self.text) if not offsets.strip())
            return
        for fact in any_word(cues.NOON_OR_MIDNIGHT).finditer(self.text):
            if "midday" not in self._values and self._counts_as_temporal(fact, plain=True):
                yield fact.span()
        for fact in _BARE_HOUR.finditer(self.text):
            if int(fact["hour"]) not in self._values and self._counts_as_temporal(fact):
                yield fact.span()
        if self.ops.isdisjoint({"daypart", "holiday", "window", "time"}):
            for fact in any_word(cues.DAY_PARTS).finditer(self.text):
                if not fact[0].startswith("nights") and self._counts_as_temporal(fact):
                    yield fact.span()

    def _years(self) -> Iterator[Span]:
        clocks = {clock.seconds // 3600 * 100 + clock.seconds // 60 % 60 for clock in self._clocks}
        for fact in _YEAR.finditer(self.text):
            year = int(fact[0])
            used = year in clocks or not self._values.isdisjoint({year, year % 100})
            if not used and self._counts_as_temporal(fact):
                yield fact.span()

    def _names(self) -> Iterator[Span]:
        # Good Friday, the May bank holiday; and "tomorrow, Friday" says one thing twice.
        in_holiday = " ".join(step["name"] for step in self.steps if step["op"] == "holiday")
        day_is_fixed = "date" in self.ops or (self.steps and _NEAR_DAYS.search(self.text))
        for fact in _WORD.finditer(self.text):
            name = full_names().get(fact[0]) or full_names().get(fact[0].removesuffix("s"))
            if name in WEEKDAY_NUMBER:
                restated = day_is_fixed and self._values.isdisjoint(WEEKDAY_NUMBER)
                weekly = self._values & {"workweek", "weekend", "business_day"}
                # "Segunda" and "quarta" are ordinals too.
                ordinal = fact[0].endswith("a") and self._values & {2, 4, 5, 6}
                used = name in self._values or in_holiday or restated or weekly or ordinal
                if not used and self._counts_as_temporal(fact):
                    yield fact.span()
            elif name and not in_holiday and self._counts_as_temporal(fact):
                yield from self._month(name, fact)

    def _month(self, name: str, fact: re.Match[str]) -> Iterator[Span]:
        if name not in self._values and MONTH_NUMBER[name] not in self._values:
            yield fact.span()
        before = _DAY_BEFORE.search(self.text, max(fact.start() - 10, 0), fact.start())
        days = [day for day in (before, _DAY_AFTER.match(self.text, fact.end())) if day]
        days = [day for day in days if self._counts_as_temporal(day)]
        if days and not any(self._has_number(int(day[1])) for day in days):
            yield days[0].span(1)

    def _has_number(self, number: int) -> bool:
        years = {step["year"] % 100 for step in self.steps if "year" in step}
        hours = {clock.seconds // 3600 % 12 for clock in self._clocks}
        return number in self._values | years or (number <= 24 and number % 12 in hours)

    def _counts(self) -> Iterator[Span]:
        minutes = {clock.seconds // 60 % 60 for clock in self._clocks}
        for fact in _COUNTED.finditer(self.text):
            count = max(numbers_in(fact["count"], LANGUAGES), default=0)
            used = count < 2 or self._has_number(count) or minutes & {count, 60 - count}
            if not used and self._counts_as_temporal(fact) and not self._is_restated(count, fact):
                yield fact.span()

    def _is_restated(self, count: int, fact: re.Match[str]) -> bool:
        """As in "twenty five days", "two hours and a half" and "quinze jours"."""
        near = Stated(self.text[max(fact.start() - 30, 0) : fact.end() + 16])
        sizes = [(abs(step["n"]), step.get("unit")) for step in self.steps if "n" in step]
        return any(
            size > 1
            and near.has_count(size, unit)
            and (size not in near.numbers or (size > count and size % 10 == count % 10))
            for size, unit in sizes
        )

    def _series(self) -> Iterator[Span]:
        if self.ops.isdisjoint({"repeat", "split"}):
            days = "|".join(word for word, name in full_names().items() if name in WEEKDAY_NUMBER)
            every = (
                any_word(cues.EVERY).pattern + rf" (?:\w+ )?(?:{UNITS}|{days}|weekend|quarter)\b"
            )
            for fact in re.finditer(every, self.text):
                if self._counts_as_temporal(fact, plain=True):
                    yield fact.span()
            # "3 weekdays" and "two Fridays ago" count days; they do not repeat.
            counted = self.ops & {"exclude", "list", "shift", "window", "nth"}
            for fact in any_word(f"{cues.WEEKDAY_PLURALS}, {cues.REGULARLY}").finditer(self.text):
                if not counted and self._counts_as_temporal(fact, plain=fact[0].endswith("days")):
                    yield fact.span()

    def _exceptions(self) -> Iterator[Span]:
        narrowed = any(step.keys() & {"weekdays", "months", "business"} for step in self.steps)
        if narrowed or "exclude" in self.ops or "business_day" in self._values:
            return
        for fact in any_word(cues.EXCEPT).finditer(self.text):
            after = _WORD.findall(self.text, fact.end(), fact.end() + 32)[:2]
            days = any_word(f"{cues.WEEKDAY_PLURALS}, {cues.WEEKEND}").search(" ".join(after))
            if (days or full_names().keys() & after) and self._counts_as_temporal(fact, plain=True):
                yield fact.span()

    def _other_mentions(self) -> Iterator[Span]:
        """The program is just one of several dates."""
        read = [(found.program or {"steps": None})["steps"] for found in self.mentions]
        if len(read) > 1 and self.steps in read:
            for found, steps in zip(self.mentions, read, strict=True):
                held = steps and all(step in self.steps for step in steps)
                if not held and found.span and self.text[slice(*found.span)].strip():
                    yield found.span
