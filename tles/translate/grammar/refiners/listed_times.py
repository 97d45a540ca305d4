"""Times that share the day named after the last of them: "9-11 or 2-4 tomorrow"."""

from tles.translate.grammar.mentions import Mention
from tles.translate.grammar.refiners.nearby import gap, has_and_or, in_one_sentence, only
from tles.translate.grammar.rules.building import copied, without_time
from tles.translate.grammar.rules.times import day_and_time
from tles.translate.grammar.tokens import Tokens

TIMES = ("time_of_day", "faint_time")
# A list shows these to be times. A bare number in one may still be a count.
_FAINT = ("hours_with_no_cue", "bare_daypart", "hour_as_a_bound", "daypart_as_a_bound")
_LISTS = frozenset({"AND", "OR", "COMMA", "AT", "IN", "THE"})
# How many matches back a day is looked for, so that a long list is not searched for each time.
_REACH = 8


def leads_a_list(tokens: Tokens, mentions: list[Mention], at: int) -> bool:
    """Whether a time with no day before it is listed with a time after it."""
    one = mentions[at]
    if at + 1 == len(mentions) or (one.role == "faint_time" and one.rule not in _FAINT):
        return False
    following = mentions[at + 1]
    between = gap(one, following)
    if not only(tokens, between, _LISTS):
        return False
    if not has_and_or(tokens, between) and "OR_SIDE" not in tokens.kinds(following.first):
        # A comma alone lists only where more follow.
        goes_on = not tokens.kinds(following.stop).isdisjoint(("AND", "OR", "COMMA"))
        if not (goes_on and following.role in TIMES and "COMMA" in tokens.kinds(one.stop)):
            return False
    earlier = (day for day in mentions[max(at - _REACH, 0) : at] if day.role == "when")
    if any(in_one_sentence(tokens, day, one) for day in earlier):
        return False
    return following.role in TIMES or _opens_with_its_time(following)


def _opens_with_its_time(one: Mention) -> bool:
    """ "2-4pm tomorrow", but not "tomorrow 2-4pm"."""
    node = one.tree
    while node and node.name not in ("time", "day"):
        node = min(node.children, key=lambda part: part.start, default=None)
    return node is not None and node.name == "time"


def share_the_next_day(mentions: list[Mention], at: int) -> bool:
    one = mentions[at]
    # The next time may have been joined to the day after it.
    host = next((it for it in mentions[at + 1 : at + 3] if it.role != "joined"), None)
    if host is None or host.role != "when" or host.first > mentions[at + 1].first:
        return False
    day, time = without_time(host.value[:-1] if host.value[-1]["op"] == "open" else host.value)
    if not day or not time:
        return False
    one.role, one.value = "when", day_and_time(copied(day), one.value)
    one.note("join_times", "it is another time on the day after it")
    return True
