"""Fill an API's date parameters from a sentence."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise
from typing import Any, Literal

from pydantic import BaseModel

from tles.api import Reference, find_all, replay, resolve
from tles.engine.conventions import DEFAULTS, Conventions
from tles.output import ISO, Output, just_before
from tles.program import Program
from tles.result import Result
from tles.tool.cues import Meant, groups_meant
from tles.tool.doubts import drops_a_time, is_an_alternative, is_negated
from tles.tool.fields import DateField, Group, Side, date_groups, pairs
from tles.tool.function import report
from tles.translate import Translator
from tles.translate.llm.words import any_word, folded

Values = dict[DateField, str | int]
Path = tuple[str, ...]

_CLAUSE_BREAK = re.compile(r"[,;.]|\b(?:and|or|but|et|ou|mais|und|oder|aber|y|e|en)\b|$", re.I)
_SIDE_WORDS: dict[Side, re.Pattern[str]] = {
    "start": any_word(r"start\w*, begin\w*"),
    "end": any_word(r"end, ends, ending, finish\w*"),
}
_COMES_ROUND = ("date", "month", "holiday")


@dataclass(frozen=True, slots=True)
class Mention:
    """One date in the sentence. With a `problem`, it fills nothing, and `choices` holds the values
    that each candidate field would get."""

    result: Result
    problem: str = ""
    choices: tuple[dict[str, Any], ...] = ()


@dataclass(frozen=True, slots=True)
class Filled:
    """`values` holds only what is certain, so check `status` before calling the API."""

    values: dict[str, Any]
    mentions: tuple[Mention, ...]

    @property
    def status(self) -> Literal["resolved", "ambiguous", "no_date", "failed"]:
        """About the fields. A date with several readings fills them with the preferred one."""
        troubled = [mention for mention in self.mentions if mention.problem]
        if troubled:
            return "ambiguous" if all(mention.choices for mention in troubled) else "failed"
        return "resolved" if self.mentions else "no_date"

    @property
    def message(self) -> str:
        problems = " ".join(mention.problem for mention in self.mentions if mention.problem)
        return problems if self.mentions else "The text names no date."

    def to_dict(self) -> dict[str, Any]:
        dates = [
            {
                "phrase": mention.result.phrase,
                **report(mention.result),
                "choices": [*mention.choices],
            }
            for mention in self.mentions
        ]
        return {
            "status": self.status,
            "values": self.values,
            "message": self.message,
            "dates": dates,
        }


class _MisfitError(Exception):
    """A date cannot be said with a group's fields."""


def fill_parameters(
    text: str,
    schema: type[BaseModel] | Mapping[str, Any],
    reference: Reference = None,
    conventions: Conventions = DEFAULTS,
    output: Output = ISO,
    translator: str | Translator = "auto",
) -> Filled:
    """Put each date of `text` into the fields of a pydantic model or JSON schema that it is about.

    The grammar finds the dates; the `translator` gets only those that it cannot read. Raises
    `ValueError` if the schema has no date field.
    """
    groups = date_groups(schema if isinstance(schema, Mapping) else schema.model_json_schema())
    found = find_all(text, reference, conventions)
    if (
        not found
        and (whole := resolve(text, reference, conventions, translator)).status != "no_date"
    ):
        found = [whole]
    ranges = [*groups, *pairs(groups)]
    filled: Values = {}
    days: dict[Path, date | None] = {}
    mentions = []
    meant: Meant | None = None
    for result, before, after in _clauses(text, found):
        if result.status == "failed" and result.span:
            result = resolve(f"{before}{result.phrase}{after}", reference, conventions, translator)
        # "Created after May 3 and before June 9": the second date is about the same thing.
        meant = groups_meant(before, after, groups) or meant
        mention, values = _place(result, before, after, groups, meant, output)
        if opened := _opening(values, ranges, days):
            result = _counted_from(opened, result)
            mention, values = _place(result, before, after, groups, meant, output)
        phrase = f"“{result.phrase}”"
        clash = [field for field in values if filled.get(field, values[field]) != values[field]]
        if clash:
            problem = f"{phrase} and an earlier date both belong in {clash[0].name}."
            mention = Mention(result, problem, (_nested(values),))
        elif opened and result.end and result.end < opened:
            mention = Mention(result, f"{phrase} ends a range before its start, {opened}.")
        elif values and filled and is_an_alternative(result, before):
            mention = Mention(result, f"{phrase} follows “or”, which takes a call of its own.")
        else:
            filled |= values
            days |= {field.path: result.start for field in values}
        mentions.append(mention)
    return Filled(_nested(filled), tuple(mentions))


def _opening(values: Values, ranges: list[Group], days: dict[Path, date | None]) -> date | None:
    """The start that an earlier date gave to a range, if these values give just its end."""
    paths = {field.path for field in values}
    for group in ranges:
        start, end = group.fields.get("start"), group.fields.get("end")
        if start and end and paths == {end.path}:
            return days.get(start.path)
    return None


def _counted_from(opened: date, result: Result) -> Result:
    """In "check in on 30 December, check out on the 2nd", the 2nd is the next one after that."""
    assert result.program is not None
    first: Any
    first, *rest = result.program["steps"]
    is_open = "year" not in first and first.get("when") not in ("next", "last", "this")
    # "After 3 May and before Friday" means this Friday, however long ago May was.
    out_of_order = first["op"] == "weekday" and result.end is not None and result.end < opened
    if not (is_open and (first["op"] in _COMES_ROUND or out_of_order)):
        return result
    program: Program = {"steps": [first | {"when": "future"}, *rest]}
    return replay(
        replace(result.translation, program=program), opened, result.conventions, result.text
    )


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


def _place(
    result: Result,
    before: str,
    after: str,
    groups: list[Group],
    meant: Meant | None,
    output: Output,
) -> tuple[Mention, Values]:
    phrase = f"“{result.phrase}”"
    if result.start is None and result.end is None:
        return Mention(result, f"{phrase} gives no date: {result.message or result.answer}"), {}
    if is_negated(result, before, after):
        return Mention(result, f"{phrase} is negated; say which dates are wanted instead."), {}
    if result.start != result.end and (pair := _pair(result, groups, meant)):
        meant = [pair], True
    general = [group for group in groups if not group.topic]
    if meant is None or not meant[0]:
        # An event with no field of its own can only go in fields that are about nothing particular.
        meant = general or groups, len(general) == 1 or (meant is None and len(groups) == 1)
    candidates, certain = meant
    options, misfits = {}, []
    for group in candidates:
        try:
            options[group.name] = _values(result, folded(before), group, output)
        except _MisfitError as error:
            misfits.append(f"{phrase} {error}.")
    if not options or (certain and misfits):
        return Mention(result, " ".join(misfits)), {}
    kinds = {field.kind for own in options.values() for field in own}
    if (output.instants or kinds != {"date"}) and drops_a_time(result, before, after):
        return Mention(result, f"{phrase} goes with a time of day that was not read."), {}
    if certain:
        return Mention(result), {field: v for own in options.values() for field, v in own.items()}
    problem = f"{phrase} could go in {' or '.join(options)}; the words do not settle it."
    return Mention(result, problem, tuple(map(_nested, options.values()))), {}


def _pair(result: Result, groups: list[Group], meant: Meant | None) -> Group | None:
    """A stay fills both ends. "Check in next week" says only when it starts."""
    named = {field.path for group in (meant[0] if meant else ()) for field in group.fields.values()}
    has_both_ends = result.steps[-1].step["op"] in ("range", "window")
    for pair in pairs(groups):
        if not named or (has_both_ends and pair.fields["start"].path in named):
            return pair
    return None


def _values(result: Result, before: str, group: Group, output: Output) -> Values:
    fields, one_day = group.fields, result.start == result.end
    sides: list[Side] = [side for side in ("start", "end") if getattr(result, side)]
    if one_day:
        last_words = " ".join(before.split()[-3:])
        named = [side for side in sides if side in fields and _SIDE_WORDS[side].search(last_words)]
        sides = named or (["day"] if "day" in fields else sides)
    # "Since March" ends today, which an API with no upper bound implies.
    if (
        "end" not in fields
        and result.end == result.reference
        and "start" in fields
        and "start" in sides
    ):
        sides = ["start"]
    if missing := [side for side in sides if side not in fields]:
        if "day" in fields:
            raise _MisfitError(f"is a range, but {group.name} takes one date")
        raise _MisfitError(
            f"has {'a start' if missing[0] == 'start' else 'an end'}, which {group.name} cannot say"
        )
    return {fields[side]: _value(result, side, fields[side], output) for side in sides}


def _value(result: Result, side: Side, field: DateField, output: Output) -> str | int:
    timed = field.kind != "date" or output.instants
    exclusive_end = output.exclusive_end if field.exclusive is None else field.exclusive
    form = Output(
        format=field.format or output.format,
        exclusive_end=exclusive_end,
        instants=timed,
    )
    value = form.values(result)[side == "end"]
    assert value is not None
    if side == "start" and field.exclusive:
        value = just_before(value)
    text = form.text(value)
    return int(text) if field.kind == "unix" else text


def _nested(values: Values) -> dict[str, Any]:
    root: dict[str, Any] = {}
    for field, value in values.items():
        node = root
        for name in field.path[:-1]:
            node = node.setdefault(name, {})
        node[field.path[-1]] = value
    return root
