"""A count of nights and the day on which they begin or end."""

from tles.translate.grammar.mentions import Mention
from tles.translate.grammar.refiners.faint_times import LINKS
from tles.translate.grammar.refiners.nearby import (
    follows_ending,
    gap,
    neighbours_in_sentence,
    only,
    says_how_long,
)
from tles.translate.grammar.refiners.tense import is_past
from tles.translate.grammar.rules.building import grain, has_clock
from tles.translate.grammar.rules.windows import nights_from
from tles.translate.grammar.tokens import Tokens

_NAME = "join_nights"
# How many words before a day may say what happens on it: "checking out on the".
_REACH = 3


def join_nights(tokens: Tokens, mentions: list[Mention]) -> None:
    for at, nights in enumerate(mentions):
        # "Extend it by two nights" is a change, not the whole stay.
        if nights.role != "nights" or "BY" in tokens.kinds(nights.start - 1):
            continue
        near = neighbours_in_sentence(tokens, mentions, at, ("when",))
        if near and not is_past(tokens, near[0]):
            _join(tokens, nights, near[0])


def _join(tokens: Tokens, nights: Mention, day: Mention) -> None:
    side = day.value[-1].get("side")
    steps = day.value[:-1] if side else day.value
    if grain(steps) != "day" or has_clock(steps) or steps[-1]["op"] == "daypart":
        return
    beside = only(tokens, gap(nights, day), LINKS)
    if side not in (None, "from") and not beside:
        # "Two nights free if you book by Friday".
        return
    if nights.value == 1 and nights.start < day.start and not (side or follows_ending(tokens, day)):
        # "One night only, 18 November" names that night's day.
        return
    if sign := _direction(tokens, nights, day, beside):
        day.take(nights, nights_from(nights.value, steps, sign), _NAME, "it lasts so many nights")
    else:
        day.fail(_NAME, "the nights may or may not count from it", (nights.start, nights.end))
        nights.role = "joined"


def _direction(tokens: Tokens, nights: Mention, day: Mention, beside: bool) -> int:
    """1 if the stay begins on the day, -1 if it ends then, and 0 if the words do not say."""
    side = day.value[-1].get("side")
    if side == "until" and "BY" not in tokens.kinds(day.first):
        return -1
    if side:
        return int(side == "from")
    cues = (day.first - _REACH, day.first)
    if follows_ending(tokens, day):
        return -1
    if tokens.has("RETURN", *cues):
        # "Leaving on Friday for three nights" sets out then.
        return -1 if nights.start < day.start and not tokens.has("FOR", *cues) else 0
    begins = tokens.has("FROM", *cues) or tokens.has("TIMING", *cues)
    return int(begins or beside or says_how_long(tokens, nights))
