"""Right, wrong or refused. To find no date in a text that has one is wrong."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from itertools import islice
from typing import Literal

from dateutil.rrule import rrulestr

from tles.files import read_date
from tles.scoring.answer import OCCURRENCES, Answer, Mention
from tles.scoring.case import Accepted, Bounds, Case, LabelledMention, Mark
from tles.scoring.keys import same_keys, same_value
from tles.translate.word_problems import requested_keys

Verdict = Literal["right", "wrong", "refused"]

_DAY = timedelta(days=1)
_MINUTE = re.compile(r"\d{4}-\d\d-\d\d \d\d:\d\d")
_RULE_START = re.compile(r"DTSTART[^:\n]*:(\d{8}(?:T\d{6})?)")
# Such a phrase names a day, where a document's label gives the whole month or year.
_COUNTS_FROM_A_DAY = re.compile(
    r"\b(?:ago|earlier|later|before|after|from now)\b|^(?:with)?in \w+ (?:week|month|year)",
    re.IGNORECASE,
)
# Some people mark the possessive of "today's" too.
_WORD = re.compile(r"(?<!['’])\w")


def verdict(case: Case, answer: Answer) -> Verdict:
    if answer.broken:
        return "wrong"
    if case.wants_every_mention:
        return _on_mentions(case, answer)
    if case.separate and answer.mentions:
        return _on_separate(case.separate, [said for _, said in answer.mentions])
    if not (
        case.separate
        or case.accept
        or case.values
        or case.answer
        or case.utc
        or case.all
        or case.rrule
    ):
        return "wrong" if answer.bounds else "refused" if answer.evasive else "right"
    # "Unanswerable" is itself the answer to some word problems.
    if answer.refused and not answer.keys:
        return "refused"
    return "right" if _is_right(case, answer) else "wrong"


def _is_right(case: Case, answer: Answer) -> bool:
    if case.answer is not None:
        if same_keys(case.answer, answer.keys or {}):
            return True
        # Where no shape is asked for, the same value in any shape is right.
        named = replace(answer, bounds=answer.bounds or _day_in_keys(answer))
        return not requested_keys(case.text) and _is_accepted(case, named)
    if case.utc:
        start = answer.bounds and answer.bounds[0]
        return isinstance(start, datetime) and _same_bound(case.utc, _in_utc(start))
    if case.all:
        return all(any(_same(day, given) for given in answer.occurrences) for day in case.all)
    if case.rrule:
        return bool(answer.rrule) and _same_series(case.rrule, answer.rrule or "", case.reference)
    return _is_accepted(case, answer)


def _on_separate(labels: Sequence[Accepted], answers: Sequence[Answer]) -> Verdict:
    if len(labels) == len(answers) and all(map(_is_accepted, labels, answers)):
        return "right"
    return "refused" if any(answer.refused for answer in answers) else "wrong"


def _is_accepted(label: Accepted, answer: Answer) -> bool:
    bounds = answer.bounds
    if label.accept and not (bounds and any(_same(one, bounds) for one in label.accept)):
        return False
    if not label.values:
        return bool(label.accept)
    if answer.value:
        return any(same_value(value, answer.value) for value in label.values)
    # Another system does not write values as TLES does, so its times are compared.
    given = {_wall(bound) for bound in bounds or () if isinstance(bound, datetime)}
    stated = (set(map(datetime.fromisoformat, _MINUTE.findall(value))) for value in label.values)
    return bool(label.accept) and any(minutes <= given for minutes in stated)


def _day_in_keys(answer: Answer) -> Bounds | None:
    """The one day that a word problem's answer names, however it is spelled."""
    if answer.keys and len(answer.keys) == 1:
        with suppress(ValueError):
            day = _day(read_date(str(*answer.keys.values()), "mdy"))
            return day, day
    return None


def _same(label: Bounds, given: Bounds) -> bool:
    return all(map(_same_bound, label, given))


def _same_bound(label: date | None, given: date | None) -> bool:
    """As finely as the label says: any time of a labelled day is that day."""
    if label is None or given is None:
        return label is given
    if isinstance(label, datetime):
        return isinstance(given, datetime) and _wall(label) == _wall(given)
    return label == _day(given)


def _day(bound: date) -> date:
    return bound.date() if isinstance(bound, datetime) else bound


def _wall(moment: datetime) -> datetime:
    return moment.replace(second=0, microsecond=0, tzinfo=None)


def _in_utc(moment: datetime) -> datetime:
    return moment.astimezone(UTC) if moment.tzinfo else moment


def _same_series(label: str, given: str, reference: str) -> bool:
    """Both run from the answer's start, since "every other week" does not say which week."""
    stated = _RULE_START.search(given)
    start = datetime.fromisoformat(stated[1] if stated else reference).replace(tzinfo=None)

    def first(rule: str) -> list[datetime]:
        moments = rrulestr(rule, dtstart=start, forceset=True)
        return [moment.replace(tzinfo=None) for moment in islice(moments, OCCURRENCES)]

    return first(label) == first(given)


def _on_mentions(case: Case, answer: Answer) -> Verdict:
    if answer.refused:
        return "refused"
    if case.marked == ():
        return "wrong" if any(said.is_given for _, said in answer.mentions) else "right"
    verdicts = {
        *(_on_mark(case.text, mark, answer.mentions) for mark in case.marked or ()),
        *(
            _on_labelled(case.text, one, answer.mentions)
            for one in case.mentions or ()
            if one.first
        ),
    }
    return "wrong" if "wrong" in verdicts else "refused" if "refused" in verdicts else "right"


def _touching(start: int, end: int, mentions: Iterable[Mention]) -> list[Mention]:
    return [mention for mention in mentions if mention.span[0] < end and start < mention.span[1]]


def _on_mark(text: str, mark: Mark, mentions: Iterable[Mention]) -> Verdict:
    touching = _touching(mark.start, mark.end, mentions)
    if any(said.refused for _, said in touching):
        return "refused"
    for (start, end), said in touching:
        timed = any(isinstance(bound, datetime) for bound in said.bounds or ())
        outside = text[mark.start : start] + text[end : mark.end]
        if said.is_given and not _WORD.search(outside) and (timed or mark.type != "time"):
            return "right"
    return "wrong"


def _on_labelled(text: str, label: LabelledMention, mentions: Iterable[Mention]) -> Verdict:
    touching = [said for _, said in _touching(label.start, label.end, mentions)]
    counted = bool(_COUNTS_FROM_A_DAY.search(text[label.start : label.end]))
    if any(said.bounds and _fits(label, said.bounds, counted) for said in touching):
        return "right"
    return "refused" if touching and all(said.refused for said in touching) else "wrong"


def _fits(label: LabelledMention, bounds: Bounds, counted: bool) -> bool:
    """Labels leave out "since", "before" and a range's other end, so a matching bound will do."""
    start, end = (bound and _day(bound) for bound in bounds)
    first = label.first or date.min
    last = label.last or first
    if start and end is None:
        return start == first or start - last in (timedelta(0), _DAY)
    if end and start is None:
        return end == last or first - end in (timedelta(0), _DAY)
    inside = counted and start is not None and start == end and first <= start <= last
    return start == first or end == last or inside
