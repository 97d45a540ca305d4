"""One page of the document, and how each of its mentions looks in the text and on the timeline."""

import re
from dataclasses import dataclass
from itertools import cycle

from tles import Result
from tles.ui.document.reading import Found, span_of, start_of
from tles.ui.document.work import Work
from tles.ui.text import shortened
from tles.ui.theme import BLUE, GREEN, GREY, ORANGE, PINK, SKY, VERMILION, YELLOW

_CHAINS = (ORANGE, GREEN, PINK, SKY, YELLOW)
_OFFSET = re.compile(r" (?:[A-Z][\w/+-]* \(UTC[^)]*\)|UTC\S*)")


@dataclass(frozen=True, slots=True)
class Sheet:
    work: Work
    found: Found
    start: int
    end: int
    mentions: list[Result]
    picked: Result | None
    colours: dict[Result, str]


def sheet_of(work: Work, found: Found) -> Sheet:
    start, end = work.page_start(work.page), work.page_start(work.page + 1)
    found.wait_until(end)
    first = found.index_at(start)
    mentions = found.mentions[first : found.index_at(end)]
    # A mention is whole on the page where it starts.
    start = max(start, span_of(found.mentions[first - 1])[1]) if first else start
    end = max(end, span_of(mentions[-1])[1]) if mentions else end
    picked = next((one for one in mentions if start_of(one) == work.picked), None)
    if picked is None and mentions:
        picked = next((one for one in mentions if not found.is_heading(one)), mentions[0])
    return Sheet(work, found, start, end, mentions, picked, _colours(mentions, found))


def _colours(mentions: list[Result], found: Found) -> dict[Result, str]:
    """A date and all that counts from it share one."""
    chains, colours = cycle(_CHAINS), {}
    for one in mentions:
        colours[one] = GREY if found.is_heading(one) else BLUE
        if one.anchor:
            if colours.get(one.anchor, BLUE) == BLUE:
                colours[one.anchor] = next(chains)
            colours[one] = colours[one.anchor]
        if one.value is None:
            colours[one] = VERMILION
    return colours


def words_of(mention: Result, limit: int = 40) -> str:
    return shortened(" ".join(mention.phrase.split()), limit)


def brief(mention: Result) -> str:
    """Its answer without the time zone, or why it has none."""
    if mention.answer is None:
        return "not read" if mention.status == "failed" else mention.status.replace("_", " ")
    return shortened(_OFFSET.sub("", mention.answer), 32)
