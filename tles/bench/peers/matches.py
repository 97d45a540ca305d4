"""What a peer found in a text, and the most generous answer that it makes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from dateutil.relativedelta import MO, SU, relativedelta

from tles.bench.task import Setting
from tles.scoring import Answer, Bounds, Case, Mention
from tles.translate import Span

# For libraries whose time grows faster than the text.
PARAGRAPH = re.compile(r".+(?:\n.+)*")

_EDGES = {
    "week": (relativedelta(weekday=MO(-1)), relativedelta(weekday=SU)),
    "month": (relativedelta(day=1), relativedelta(day=31)),
    "year": (relativedelta(month=1, day=1), relativedelta(month=12, day=31)),
}
_COUNT = re.compile(r"\b\d{1,3}\b")


@dataclass(frozen=True, slots=True)
class Match:
    span: Span
    # None for what it knows as a repeating event.
    bounds: Bounds | None

    @property
    def answer(self) -> Answer:
        return Answer(bounds=self.bounds, value=None if self.bounds else "a series")


def now_of(case: Case) -> datetime:
    return datetime.fromisoformat(case.reference).replace(tzinfo=None)


def widened(phrase: str, instant: date, period: str) -> Bounds:
    """The whole period, unless the phrase counts: "3 months ago" is a day."""
    if period not in _EDGES or _COUNT.search(phrase):
        return instant, instant
    day = date.fromordinal(instant.toordinal())
    to_first, to_last = _EDGES[period]
    return day + to_first, day + to_last


def spans_of(phrases: Iterable[str], text: str) -> Iterator[Span]:
    """For a library that gives phrases in order but no offsets. One that it respelled stands for
    the rest of the text."""
    position = 0
    for phrase in phrases:
        found = re.compile(re.escape(phrase), re.IGNORECASE).search(text, position)
        yield found.span() if found else (position, len(text))
        position = found.end() if found else position


def as_answer(case: Case, matches: Sequence[Match], setting: Setting) -> Answer:
    """The longest match; or, with `join`, the range from the first to the last."""
    if case.wants_every_mention:
        return Answer(mentions=tuple(Mention(match.span, match.answer) for match in matches))
    if not matches:
        return Answer()
    dated = [match.bounds for match in matches if match.bounds]
    if setting.get("join") and len(dated) > 1 and dated[0][0] and dated[-1][1]:
        start, end = dated[0][0], dated[-1][1]
        if start.isoformat() < end.isoformat():
            return Answer(bounds=(start, end), occurrences=tuple(dated))
    longest = max(matches, key=lambda match: (bool(match.bounds), match.span[1] - match.span[0]))
    return Answer(bounds=longest.bounds, occurrences=tuple(dated), value=longest.answer.value)
