"""Fill an API's date parameters from a sentence."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from itertools import pairwise
from typing import Any, Literal, NotRequired

from pydantic import BaseModel
from typing_extensions import TypedDict

from tles.api import Reference, find_all, replay, resolve
from tles.engine.civil import DAY
from tles.engine.conventions import DEFAULTS, Conventions
from tles.engine.outcome import Reading
from tles.engine.values import Length, Series
from tles.limits import MAX_TEXT_CHARS
from tles.output import ISO, Output
from tles.program import Program
from tles.result import Result
from tles.tool.cues import Meant, groups_meant
from tles.tool.doubts import is_an_alternative, is_negated
from tles.tool.fields import Group, MisfitError, date_groups, pairs
from tles.tool.follow_up import Turn
from tles.tool.leaves import Path
from tles.tool.lengths import length_value, stated_lengths
from tles.tool.reply import MAX_OCCURRENCES, Reply, report
from tles.tool.values import Values, Writer
from tles.translate import Translator
from tles.translate.llm.words import folded

FillStatus = Literal["resolved", "ambiguous", "no_date", "failed"]

MAX_DATES = 32
_CLAUSE_BREAK = re.compile(r"[,;.]|\b(?:and|or|but|et|ou|mais|und|oder|aber|y|e|en)\b|$", re.I)
_COMES_ROUND = ("date", "month", "holiday")


class Placed(Reply):
    choices: list[dict[str, Any]]


class FilledReply(TypedDict):
    """`values` holds only what is certain, so check `status` before calling the API."""

    status: FillStatus
    values: dict[str, Any]
    message: str
    dates: list[Placed]
    context: NotRequired[list[Turn]]


@dataclass(frozen=True, slots=True)
class Mention:
    """One date in the sentence. With a `problem`, it fills nothing, and `choices` holds the values
    that each candidate field, or each alternative date, would give."""

    result: Result
    problem: str = ""
    choices: tuple[dict[str, Any], ...] = ()


@dataclass(frozen=True, slots=True)
class Filled:
    """`values` holds only what is certain, so check `status` before calling the API."""

    values: dict[str, Any]
    mentions: tuple[Mention, ...]

    @property
    def status(self) -> FillStatus:
        """About the fields. A date with several readings fills them with the preferred one."""
        troubled = [mention for mention in self.mentions if mention.problem]
        if troubled:
            return "ambiguous" if all(mention.choices for mention in troubled) else "failed"
        return "resolved" if self.mentions else "no_date"

    @property
    def message(self) -> str:
        problems = " ".join(mention.problem for mention in self.mentions if mention.problem)
        return problems if self.mentions else "The text names no date."

    def to_dict(self) -> FilledReply:
        dates: list[Placed] = [
            {**report(each.result), "phrase": each.result.phrase, "choices": [*each.choices]}
            for each in self.mentions
        ]
        return {
            "status": self.status,
            "values": self.values,
            "message": self.message,
            "dates": dates,
        }


def fill_parameters(
    text: str,
    schema: type[BaseModel] | Mapping[str, Any],
    reference: Reference = None,
    conventions: Conventions = DEFAULTS,
    output: Output = ISO,
    translator: str | Translator = "auto",
    *,
    default_duration: timedelta = timedelta(),
    previous: Result | Reading | None = None,
) -> Filled:
    """Put each date of `text` into the fields of a pydantic model or JSON schema that it is about.

    The grammar finds the dates; the `translator` gets only those that it cannot read. An event
    with only a start time lasts for `default_duration`. Raises `ValueError` if the schema has no
    date field.
    """
    groups = date_groups(schema if isinstance(schema, Mapping) else schema.model_json_schema())
    if conventions.prefer == "current" and all(group.is_planned for group in groups):
        conventions = replace(conventions, prefer="future")
    short = len(text) <= MAX_TEXT_CHARS
    found = find_all(text, reference, conventions) if short and previous is None else []
    found = found or [
        *resolve(text, reference, conventions, translator, previous=previous).mentions
    ]
    if len(found) > MAX_DATES:
        raise ValueError(f"the text has more than the limit of {MAX_DATES} dates for one call")
    form = _Form(groups, output, default_duration)
    event = next((group for group in groups if group.is_event), None)
    lengths = stated_lengths(text, conventions, found) if event and short else []
    if len(lengths) == 1 and not lengths[0][1].months and 0 < lengths[0][1].seconds < DAY:
        form.lasts = timedelta(seconds=float(lengths[0][1].seconds))
    mentions = []
    for result, before, after in _clauses(text, found):
        if result.status == "failed" and result.span and previous is None:
            result = resolve(f"{before}{result.phrase}{after}", reference, conventions, translator)
        mentions.append(form.add(result, before, after))
    if event:
        mentions += [form.add_length(result, length, event, found) for result, length in lengths]
    return Filled(_nested(form.values), tuple(mentions))


@dataclass(slots=True)
class _Form:
    """The fields, as one sentence's dates fill them in turn."""

    groups: list[Group]
    output: Output
    lasts: timedelta
    values: Values = field(default_factory=dict)
    _starts: dict[Path, date | None] = field(default_factory=dict)
    _meant: Meant | None = None

    def add(self, result: Result, before: str, after: str) -> Mention:
        # "Created after May 3 and before June 9": the second date is about the same thing.
        self._meant = groups_meant(before, after, self.groups) or self._meant
        mention, values = self._place(result, before, after)
        if opened := self._opening(values):
            result = _counted_from(opened, result)
            mention, values = self._place(result, before, after)
        phrase = f"“{result.phrase}”"
        if clash := [own for own in values if self.values.get(own, values[own]) != values[own]]:
            problem = f"{phrase} and an earlier date both belong in {clash[0].name}."
            return Mention(result, problem, (_nested(values),))
        if opened and _ends_before(result, opened):
            return Mention(result, f"{phrase} ends a range before its start, {opened}.")
        if values and self.values and is_an_alternative(result, before):
            return Mention(result, f"{phrase} follows “or”, which takes a call of its own.")
        self.values |= values
        self._starts |= {own.path: result.start_time or result.start for own in values}
        return mention

    def add_length(
        self, result: Result, length: Length, event: Group, dates: Sequence[Result]
    ) -> Mention:
        """A duration that stands apart from any date, as in "a two-hour slot on Friday"."""
        phrase, lasts = f"“{result.phrase}”", timedelta(seconds=float(length.seconds))
        if lasts == self.lasts and any(d.start_time and d.start_time == d.end_time for d in dates):
            return Mention(result)
        if (own := event.whole.get("length")) is None or length.months:
            return Mention(result, f"{phrase} is a duration that {event.name} cannot say alone.")
        try:
            value = length_value(lasts, own)
        except MisfitError as error:
            return Mention(result, f"{phrase} {error}.")
        if self.values.setdefault(own, value) != value:
            problem = f"{phrase} and an earlier length both belong in {own.name}."
            return Mention(result, problem, (_nested({own: value}),))
        return Mention(result)

    def _opening(self, values: Values) -> date | None:
        """The start that an earlier date gave to a range, if these values give just its end."""
        paths = {own.path for own in values}
        for group in (*self.groups, *pairs(self.groups)):
            opens = group.paths("start") | group.paths("day")
            if paths & group.paths("end") and not paths & opens:
                return next(filter(None, map(self._starts.get, sorted(opens))), None)
        return None

    def _place(self, result: Result, before: str, after: str) -> tuple[Mention, Values]:
        phrase, meant = f"“{result.phrase}”", self._meant
        if result.start is None and result.end is None:
            return Mention(result, f"{phrase} gives no date: {result.message or result.answer}"), {}
        if is_negated(result, before, after):
            return Mention(result, f"{phrase} is negated; say which dates are wanted instead."), {}
        if result.start != result.end and (pair := self._pair(result)):
            meant = [pair], True
        general = [group for group in self.groups if not group.topic]
        if meant is None or not meant[0]:
            # An event with no field of its own can only go in fields about nothing particular.
            only = len(general) == 1 or (meant is None and len(self.groups) == 1)
            meant = general or self.groups, only
        candidates, certain = meant
        readings = [result.readings[0]]
        if either := isinstance(result.value, Series) and result.value.how == "or":
            readings = list(result.occurrences(limit=MAX_OCCURRENCES))
        options, misfits = [], []
        for group in candidates:
            writer = Writer(group, self.output, result.zone, self.lasts)
            try:
                options += [(group, writer.values(each, folded(before))) for each in readings]
            except MisfitError as error:
                misfits.append(f"{phrase} {error}.")
        if not options or (certain and misfits):
            return Mention(result, " ".join(misfits)), {}
        if certain and not either:
            return Mention(result), {own: v for _, values in options for own, v in values.items()}
        names = " or ".join(group.name for group, _ in options)
        doubt = "is a choice of dates" if either else f"could go in {names}"
        problem = f"{phrase} {doubt}; the words do not settle it."
        return Mention(result, problem, tuple(_nested(values) for _, values in options)), {}

    def _pair(self, result: Result) -> Group | None:
        """A stay fills both ends. "Check in next week" says only when it starts."""
        meant = self._meant[0] if self._meant else ()
        named = {path for group in meant for side in group.slots for path in group.paths(side)}
        has_both_ends = result.steps[-1].step["op"] in ("range", "window")
        for pair in pairs(self.groups):
            if not named or (has_both_ends and pair.paths("start") & named):
                return pair
        return None


def _counted_from(opened: date, result: Result) -> Result:
    """In "check in on 30 December, check out on the 2nd", the 2nd is the next one after that."""
    assert result.program is not None
    first: Any
    first, *rest = result.program["steps"]
    is_open = "year" not in first and first.get("when") not in ("next", "last", "this")
    # "After 3 May and before Friday" means this Friday, however long ago May was.
    out_of_order = first["op"] == "weekday" and _ends_before(result, opened)
    conventions = result.conventions
    if first["op"] == "time":
        conventions = replace(conventions, prefer="future")
    elif is_open and (first["op"] in _COMES_ROUND or out_of_order):
        first = first | {"when": "future"}
    else:
        return result
    program: Program = {"steps": [first, *rest]}
    if not isinstance(opened, datetime):
        opened = datetime.combine(opened, datetime.min.time(), result.zone)
    reference = opened.astimezone(result.zone)
    return replay(replace(result.translation, program=program), reference, conventions, result.text)


def _ends_before(result: Result, opened: date) -> bool:
    if result.end_time and isinstance(opened, datetime):
        return result.end_time < opened
    return result.end is not None and result.end.toordinal() < opened.toordinal()


def _clauses(text: str, found: Sequence[Result]) -> Iterator[tuple[Result, str, str]]:
    """Each date with the words before and after it that are its own."""
    spans = [result.span or (len(text), len(text)) for result in found]
    cuts = [0]
    for (_, end), (start, _) in pairwise(spans):
        gap = _CLAUSE_BREAK.search(text, end, start)
        cuts.append(gap.start() if gap and gap[0] else end)
    for result, (start, end), (first, last) in zip(
        found, spans, pairwise([*cuts, len(text)]), strict=False
    ):
        yield result, text[first:start], text[end:last]


def _nested(values: Values) -> dict[str, Any]:
    root: dict[str, Any] = {}
    for own, value in values.items():
        node = root
        for name in own.path[:-1]:
            node = node.setdefault(name, {})
        node[own.path[-1]] = value
    return root
