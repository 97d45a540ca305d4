"""Words that no rule took in, but that make the date beside them another one."""

from collections.abc import Callable

from tles.translate import Span
from tles.translate.grammar.mentions import DATED, Mention
from tles.translate.grammar.refiners.nearby import in_sentence, neighbours
from tles.translate.grammar.rules.building import grain, has_clock, is_today
from tles.translate.grammar.tokens import Tokens
from tles.translate.grammar.words import CODES_WITH, KINDS_OF

_NOUNS = ("WORD", "MEASURE", "TOPIC", "UNIT", "UNITS", "NUM", "STREET", "EVENT", "OF")
_UNITS = ("UNIT", "UNITS", "CLOCK_UNIT")
# How many words may stand between "from" and "to".
_REACH = 7
# A number so far above that of a date may be the next of its kind.
_NEAR_NUMBERS = 3

# Given the position of the word beside a mention, that of the last one that alters it, or 0.
_Check = Callable[[Tokens, Mention, int], int]


def altering_words(tokens: Tokens, one: Mention, mentions: list[Mention], at: int) -> Span | None:
    """Their positions. Words of another date are that one's."""
    shape, start, end = tokens.shape, one.first - 1, one.stop
    start -= shape[start] in CODES_WITH["THE"] and "OF" not in KINDS_OF[shape[start]]
    for check in _BEFORE[shape[start]]:
        if (first := check(tokens, one, start)) and not (at and _holds(mentions[at - 1], first)):
            return first, one.first
    end += shape[end] in CODES_WITH["COMMA"] or shape[end] in CODES_WITH["BRACKET"]
    for check in _AFTER[shape[end]]:
        last = check(tokens, one, end)
        if last and not any(_holds(other, last) for other in neighbours(mentions, at, DATED)):
            return end, last + 1
    return None


def _holds(other: Mention, position: int) -> bool:
    return other.role in DATED and other.first <= position < other.stop


def _always(tokens: Tokens, one: Mention, at: int) -> int:
    return at


def _unread_start(tokens: Tokens, one: Mention, at: int) -> int:
    """ "From the launch to today"."""
    if not is_today(one.value) or in_sentence(tokens, one, "RESCHEDULED"):
        return 0
    return at * tokens.has("FROM", at - _REACH, at)


def _unread_part(tokens: Tokens, one: Mention, at: int) -> int:
    """ "The final hour of 2025", "three quarters of a year ago"."""
    if tokens.kinds(at - 1).isdisjoint(_UNITS) or "S" in tokens.kinds(one.stop):
        return 0
    counted = "NUM" in tokens.kinds(at - 2)
    picked = not tokens.kinds(at - 2 - counted).isdisjoint(("ORD", "FINAL", "MID"))
    share = counted and "A" in tokens.kinds(one.start) and one.value[0]["op"] == "shift"
    return (at - 1) * (picked or share)


def _bound_of_a_bound(tokens: Tokens, one: Mention, at: int) -> int:
    """ "Away until after Easter", unlike "wait until after Easter"."""
    return at * ("AFTER" in tokens.kinds(one.start) and not in_sentence(tokens, one, "WAITS"))


def _alone(tokens: Tokens, one: Mention, at: int) -> int:
    """ "To 1 April exclusive", but not "Friday exclusive offer"."""
    return at * tokens.kinds(at + 1).isdisjoint(_NOUNS)


def _time_off(tokens: Tokens, one: Mention, at: int) -> int:
    return _alone(tokens, one, at) if one.value[-1]["op"] == "holiday" else 0


def _inclusive(tokens: Tokens, one: Mention, at: int) -> int:
    """ "Before 1 April inclusive", "10 days from Friday inclusive"."""
    moves = one.value[-1].get("side") in ("before", "after") or one.rule == "offset_from"
    return _alone(tokens, one, at) * moves


def _next_or_last(tokens: Tokens, one: Mention, at: int) -> int:
    """ "Christmas before last"."""
    at += 1 + ("THE" in tokens.kinds(at + 1))
    return _alone(tokens, one, at) * (not tokens.kinds(at).isdisjoint(("NEXT", "LAST")))


def _another_hour(tokens: Tokens, one: Mention, at: int) -> int:
    """ "2ish or 3"."""
    return _alone(tokens, one, at + 1) * ("TWELVE" in tokens.kinds(at + 1) and has_clock(one.value))


def _another_number(tokens: Tokens, one: Mention, at: int) -> int:
    """ "Q3 vs 4", "2024 and 25", "the next week or two"."""
    if "NUM" not in tokens.kinds(at + 1) or tokens.kinds(at + 2).isdisjoint(("EDGE", "DOT")):
        return 0
    last, other = tokens.kinds(one.stop - 1), tokens.meanings(at + 1)["NUM"]
    if "NUM" not in last or has_clock(one.value):
        return (at + 1) * (other == 2 and "UNIT" in last and "OR" in tokens.kinds(at))
    above: int = other - tokens.meanings(one.stop - 1)["NUM"] % 100
    return (at + 1) * (0 < above <= _NEAR_NUMBERS)


def _unread_end(tokens: Tokens, one: Mention, at: int) -> int:
    """ "At 9 until lunch"."""
    named = not tokens.kinds(at + 1).isdisjoint(("MEAL", "UNKNOWN_TIME", "END"))
    return _alone(tokens, one, at + 1) * (named and has_clock(one.value))


def _with_this_one(tokens: Tokens, one: Mention, at: int) -> int:
    """ "The last 3 months plus this one"."""
    return (at + 1) * ("THIS_ONE" in tokens.kinds(at + 1))


def _on_a_condition(tokens: Tokens, one: Mention, at: int) -> int:
    """ "Every Monday unless it is a holiday"."""
    return at * (grain(one.value) == "series")


def _left_out(tokens: Tokens, one: Mention, at: int) -> int:
    """ "Every Monday except holidays", "every Monday but the first", "tomorrow except 12-1"."""
    following = at + 1 + ("THE" in tokens.kinds(at + 1))
    kinds = tokens.kinds(following)
    if "EXCEPT" in tokens.kinds(at) and not kinds.isdisjoint(("HOURS", "DAYPART", "HOLIDAYS")):
        return following
    return following * (not kinds.isdisjoint(("ORD", "FINAL")) and grain(one.value) == "series")


def _corrected(tokens: Tokens, one: Mention, at: int) -> int:
    """ "Tomorrow at 2, I mean 3", "3 March, no, 4"."""
    paused = "COMMA" in tokens.kinds(at + 1)
    if not paused and "CORRECTION" not in tokens.kinds(at):
        return 0
    at += 1 + paused
    return _alone(tokens, one, at) * ("NUM" in tokens.kinds(at))


def _signed_number(tokens: Tokens, one: Mention, at: int) -> int:
    """ "Today+3", "3pm MSK+2"."""
    if "NUM" not in tokens.kinds(at + 1) or tokens.kinds(at - 1).isdisjoint(("NEAR_DAY", "ZONE")):
        return 0
    return _alone(tokens, one, at + 1) * (" " not in tokens.written(at - 1, at + 2))


class _Checks(dict[str, list[_Check]]):
    """Those that a word's code calls for."""

    def __init__(self, by_kind: dict[str, tuple[_Check, ...]]) -> None:
        self._by_kind = by_kind

    def __missing__(self, code: str) -> list[_Check]:
        kinds = KINDS_OF[code]
        found = [one for kind, checks in self._by_kind.items() if kind in kinds for one in checks]
        return self.setdefault(code, found)


_BEFORE = _Checks(
    {
        "ALTERS_NEXT": (_always,),
        "TO": (_unread_start,),
        "OF": (_unread_part,),
        "UNTIL": (_bound_of_a_bound,),
    }
)
_AFTER = _Checks(
    {
        **dict.fromkeys(("ALTERS_PREVIOUS", "BUT_ONE"), (_alone,)),
        **dict.fromkeys(("WITH_TODAY", "WITHOUT_TODAY", "WITHOUT_THIS"), (_always,)),
        "UNLESS": (_on_a_condition,),
        "TIME_OFF": (_time_off,),
        "COUNTED_IN": (_inclusive,),
        **dict.fromkeys(("BEFORE", "AFTER"), (_next_or_last,)),
        "OR": (_next_or_last, _another_hour, _another_number),
        "AND": (_another_number, _with_this_one),
        "VERSUS": (_another_number,),
        "UNTIL": (_another_number, _unread_end),
        **dict.fromkeys(("EXCEPT", "YET"), (_left_out,)),
        **dict.fromkeys(("CORRECTION", "PLAIN_NO"), (_corrected,)),
        "PLUS": (_signed_number, _with_this_one),
        "DASH": (_signed_number,),
    }
)
