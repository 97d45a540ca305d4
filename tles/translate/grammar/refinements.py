"""Changes that a sentence makes to what a match would mean alone."""

from collections.abc import Callable

from tles.translate.grammar.lexer import Tokens
from tles.translate.grammar.reader import Found
from tles.translate.grammar.rules.building import is_open
from tles.translate.grammar.tense import direction
from tles.translate.grammar.words import KINDS_OF, WORD

# How many words before a date its verb may stand.
_VERB_REACH = 6


def _after_a_verb(tokens: Tokens, one: Found, kind: str) -> bool:
    return tokens.has(kind, max(one.start - _VERB_REACH, 0), one.start)


def _unknown_part(tokens: Tokens, one: Found) -> None:
    """ "The last payday of March" is not all of March."""
    shape, start = tokens.shape, one.start
    if (
        start > 3
        and shape[start - 2] == WORD
        and "OF" in KINDS_OF[shape[start - 1]]
        and not KINDS_OF[shape[start - 3]].isdisjoint(("ORD", "FINAL"))
    ):
        one.why = "it picks a part of the month that the grammar does not know"


def _last_of_an_event(tokens: Tokens, one: Found) -> None:
    """ "The last week of the campaign" is not last week."""
    shape = tokens.shape
    if (
        "OF" in KINDS_OF[shape[one.end]]
        and "THE" in KINDS_OF[shape[one.start - 1]]
        and "FINAL" in KINDS_OF[shape[one.start]]
    ):
        one.why = "it is the last of something whose dates are not given"


def _rescheduling(tokens: Tokens, one: Found) -> None:
    if "FROM" not in KINDS_OF[tokens.shape[one.start]]:
        return
    # After an article it is a noun: "the change freeze from 20 December to 3 January".
    if any(
        "RESCHEDULED" in KINDS_OF[tokens.shape[at]]
        and not ("THE" in KINDS_OF[tokens.shape[at - 1]] and tokens.shape[at + 1] == WORD)
        for at in range(max(one.start - _VERB_REACH, 1), one.start)
    ):
        one.why = "it may move one date to another rather than name a range"


def _set_for(tokens: Tokens, one: Found) -> None:
    """ "Schedule the review for two weeks from Friday" names a day; a room is booked for a stay."""
    first, window = one.steps[0], one.steps[-1]
    if (
        first["op"] == "weekday"
        and "FOR" in KINDS_OF[tokens.shape[one.start]]
        and tokens.has("FROM", one.start, one.end)
        and _after_a_verb(tokens, one, "SCHEDULES")
        and not tokens.has("BOOKING")
    ):
        window["op"] = "shift"


def _weeks_from_a_weekday(tokens: Tokens, one: Found) -> None:
    """ "A week from Monday" counts from the coming Monday, unless it is told as past."""
    first, last = one.steps[0], one.steps[-1]
    if len(one.steps) == 2 and first["op"] == "weekday" and is_open(first):
        ahead = last.get("unit") == "week" and tokens.has("FROM", one.start, one.end)
        if ahead and direction(tokens, one.start, one.end) != "past":
            first["when"] = "future"


def _put_off(tokens: Tokens, one: Found) -> None:
    """What is put off until Friday happens on Friday."""
    if "UNTIL" in KINDS_OF[tokens.shape[one.start]] and (
        _after_a_verb(tokens, one, "WAITS") or _after_a_verb(tokens, one, "RESCHEDULED")
    ):
        one.steps.pop()
        if is_open(one.steps[0]):
            one.steps[0]["when"] = "future"


def _since_a_coming_date(tokens: Tokens, one: Found) -> None:
    """Italian "dal" and Spanish "desde" also mean "from": "dal 3 marzo sarà chiuso"."""
    if (
        tokens.lexicon.language.since_may_be_from
        and direction(tokens, one.start, one.end) == "future"
    ):
        one.steps[-1]["side"] = "from"
        if one.steps[0].get("when") == "past":
            one.steps[0]["when"] = "future"


def _this_month_gone(tokens: Tokens, one: Found) -> None:
    """ "It snowed this December", said in January."""
    if one.steps[0].get("when") == "this" and direction(tokens, one.start, one.end) == "past":
        one.steps[0]["when"] = "past"


def _which_weekday(tokens: Tokens, one: Found) -> None:
    """ "We will meet this Monday", said on Wednesday, is not about this week's."""
    _last_of_an_event(tokens, one)
    if one.steps[0].get("when") == "this":
        when = direction(tokens, one.start, one.end)
        if when == "future" or (not when and tokens.has("BE") and not tokens.has("TOPIC")):
            one.steps[0]["when"] = "future"


def _weekend_gone(tokens: Tokens, one: Found) -> None:
    if direction(tokens, one.start, one.end) == "past":
        one.steps.insert(0, {"op": "weekday", "weekday": "saturday", "when": "past"})


def _deadline(tokens: Tokens, one: Found) -> None:
    """ "Due within 10 days" asks for the last of them."""
    if tokens.has("DEADLINE"):
        one.steps.pop()


# By the rule that made the match.
REFINEMENTS: dict[str, Callable[[Tokens, Found], None]] = {
    "named_month": _unknown_part,
    **dict.fromkeys(
        ("this_weeklike", "this_monthlike", "this_yearlike", "this_period"),
        _last_of_an_event,
    ),
    "next_or_last_weekday": _which_weekday,
    "length_from": _set_for,
    "offset_from": _weeks_from_a_weekday,
    "date_range": _rescheduling,
    "next_or_last_month": _this_month_gone,
    "since": _since_a_coming_date,
    "open_range": _put_off,
    "the_weekend": _weekend_gone,
    "within": _deadline,
}
