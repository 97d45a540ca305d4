"""Whether "morning", "for 6" or "from 3 to 5" is a time, going by what stands near."""

import re
from collections.abc import Callable

from tles.translate.grammar.mentions import Mention
from tles.translate.grammar.refiners.nearby import (
    before,
    gap,
    in_sentence,
    neighbours_in_sentence,
    only,
)
from tles.translate.grammar.refiners.tense import direction, is_past
from tles.translate.grammar.rules.building import grain, has_clock, without_time
from tles.translate.grammar.tokens import Tokens
from tles.translate.grammar.words import WORD

LINKS = frozenset({"THE", "ON", "IN", "AT", "OF", "COMMA", "S", "DASH", "BRACKET", "FOR"})
_HEDGED_LINKS = LINKS | {"ABOUT", "BY", "FROM", "VERY", "COMPLETE", "WHOLE", "EARLY", "LATE"}
_CUES = ("FROM", "BETWEEN", "AT")
_OF_A_TIME = ("EVENT", "ALARM", "TIMING", "TIME_WORD", "LEANS")
_NOUNS = frozenset({"WORD", "TOPIC", "EVENT"})
_RELATIONS = ("OF", "BEFORE", "AFTER", "THAT")
_SMALL_TALK = frozenset({"STOP", "EDGE", "DOT", "COMMA"})
_ALARM_REACH = 5
_PARTICLE = 4

Days = list[Mention]


def is_meant(tokens: Tokens, mentions: list[Mention], at: int) -> bool:
    one = mentions[at]
    days = neighbours_in_sentence(tokens, mentions, at, ("when", "time_of_day"))
    return follows_a_time(tokens, one, days) or _BY_RULE.get(one.rule, _hours)(tokens, one, days)


def follows_a_time(tokens: Tokens, one: Mention, days: Days) -> bool:
    """ "9-12 and 2-5", "tomorrow morning or afternoon"."""
    joint = one.start - ("OR_SIDE" not in tokens.kinds(one.start))
    if tokens.kinds(joint).isdisjoint(("AND", "OR", "OR_SIDE")) or tokens.kinds(one.end) & _NOUNS:
        return False
    return any(day.stop == joint and without_time(day.value)[1] for day in days)


def _is_beside(tokens: Tokens, one: Mention, days: Days, links: frozenset[str] = LINKS) -> bool:
    # "Monday to Friday from 9 to 5".
    hosts = ("day", "series", "range") if "FROM" in tokens.kinds(one.start) else ("day", "series")
    return any(grain(day.value) in hosts and only(tokens, gap(one, day), links) for day in days)


def _has_a_day(days: Days) -> bool:
    return any(day.role == "when" and grain(day.value) in ("day", "series") for day in days)


def _sets_an_alarm(tokens: Tokens, one: Mention) -> bool:
    return before(tokens, one, "ALARM", _ALARM_REACH) or "ALARM" in tokens.kinds(one.end)


def _speaks_of_a_time(tokens: Tokens, one: Mention) -> bool:
    sentence = tokens.sentence(one.start, one.end)
    return any(tokens.has(kind, *sentence) for kind in _OF_A_TIME)


def _is_all_there_is(tokens: Tokens, one: Mention, first: int, stop: int) -> bool:
    """Whether its sentence has no other words but such as "please"."""
    start, end = tokens.sentence(one.start, one.end)
    rest = (range(start, first), range(stop, end))
    return not tokens.has("BE", start, end) and all(only(tokens, r, _SMALL_TALK) for r in rest)


def _hour(tokens: Tokens, one: Mention, days: Days) -> bool:
    """ "An alarm for 6", "Friday by 5", "around 7"."""
    previous = tokens.kinds(one.start - 1)
    if "NEW_TIME" in previous:
        return not is_past(tokens, one) and not in_sentence(tokens, one, "ID")
    if "TO" in previous and not previous & {"AT", "ABOUT"}:
        return tokens.has("ALARM", one.start - 2, one.start) or _ends_or_moves(tokens, one, days)
    if previous.isdisjoint(("ABOUT", "BY", "FROM")) or "FOR" in previous:
        return _sets_an_alarm(tokens, one) and (
            "FOR" in previous or tokens.has("ALARM", one.start - 2, one.end + 1)
        )
    if "COUNTS" in previous:
        return False
    if _is_beside(tokens, one, days, _HEDGED_LINKS):
        return True
    if previous.isdisjoint(("AROUND", "BY")) or is_past(tokens, one):
        return False
    if not tokens.kinds(one.start - 2).isdisjoint(("FOR", "OF", "BE", "RESCHEDULED", "MOVED")):
        return False
    return _speaks_of_a_time(tokens, one) or _is_all_there_is(tokens, one, one.start - 1, one.end)


def _ends_or_moves(tokens: Tokens, one: Mention, days: Days) -> bool:
    """ "From 2 tomorrow to 4", "move my 3 o'clock call to 4"."""
    timed = [day for day in days if day.start < one.start and has_clock(day.value)]
    if before(tokens, one, "RESCHEDULED", 2 * _ALARM_REACH):
        return bool(timed) or before(tokens, one, "EVENT", 2)
    return any(
        day.stop == one.start - 1 and tokens.has("FROM", day.first - 1, day.stop) for day in timed
    )


def _number(tokens: Tokens, one: Mention, days: Days) -> bool:
    """ "Seven this evening", "tomorrow 8", "my seven thirty alarm"."""
    if tokens.has("ALARM", one.start - 1, one.end + 1):
        return True
    touching = [day for day in days if grain(day.value) == "day" and not has_clock(day.value)]
    reach = "PLAIN_AT" in tokens.kinds(one.start - 1)
    day = next((day for day in touching if len(gap(one, day)) <= reach), None)
    with_minutes = one.end - one.start > 1
    if day is None:
        alone = _is_all_there_is(tokens, one, one.start, one.end)
        return with_minutes and (alone or "EVENT" in tokens.kinds(one.end))
    if with_minutes or _is_all_there_is(tokens, one, *_around(one, day)):
        return True
    if is_past(tokens, one) or (one.start < day.start and "WORD" in tokens.kinds(one.start - 1)):
        return False
    return day.value[-1]["op"] == "daypart" or _speaks_of_a_time(tokens, one)


def _around(one: Mention, day: Mention) -> tuple[int, int]:
    return min(one.start, day.first), max(one.end, day.stop)


def _digits(tokens: Tokens, one: Mention, days: Days) -> bool:
    """ "Arrive by 0900 on the 15th", "an alarm for 630"."""
    if _sets_an_alarm(tokens, one):
        return True
    previous, padded = (
        tokens.kinds(one.start - 1),
        tokens.words[one.start - 1].startswith(("0", "oh")),
    )
    if not previous.isdisjoint(("AT", "BY")) and not is_past(tokens, one):
        return padded or _has_a_day(days) or _speaks_of_a_time(tokens, one)
    marked = padded or "HOUR_CLOCK_UNIT" in tokens.kinds(one.end - 1) or "EDGE" in previous
    if padded and not previous.isdisjoint(("RETURN", "FUTURE_TENSE")):
        return _has_a_day(days)
    return marked and _is_beside(tokens, one, days)


def _daypart(tokens: Tokens, one: Mention, days: Days) -> bool:
    """ "The weather for the evening", "am Abend", "by lunchtime"."""
    if "EVENT" in tokens.kinds(one.end) and "FOR" not in tokens.kinds(one.end):
        return False
    if _is_beside(tokens, one, days, _HEDGED_LINKS):
        return True
    previous = tokens.kinds(one.start - 1)
    if "THE" in previous and previous.isdisjoint(("ON", "IN", "AT")):
        previous = tokens.kinds(one.start - 2)
    own = tokens.kinds(one.start)
    if "NIGHTS" in own or (days and not _has_a_day(days)):
        return False
    follows = tokens.kinds(one.end)
    describes = "ADVERB" not in own and not tokens.language.verb_last and follows & _NOUNS
    if describes or not follows.isdisjoint(_RELATIONS):
        return False
    if "BY" in previous:
        return True
    if "FOR" in previous:
        return before(tokens, one, "AGENDA", _ALARM_REACH) or _sets_an_alarm(tokens, one)
    # "Breakfast is served in the morning" is said in general.
    asked = any(in_sentence(tokens, one, kind) for kind in ("AGENDA", "ALARM", "TIMING"))
    return ("ADVERB" in own or not previous.isdisjoint(("ON", "IN", "AT"))) and (
        asked
        or direction(tokens, one.start, one.end).when == "future"
        or _is_all_there_is(tokens, one, one.start - ("ADVERB" not in own), one.end)
    )


def _bound(tokens: Tokens, one: Mention, days: Days) -> bool:
    """ "Sometime after 6", "until the evening", "Friday after work"."""
    if not tokens.kinds(one.start).isdisjoint(("MORE_THAN", "LESS_THAN")):
        return False
    if is_past(tokens, one):
        return _is_beside(tokens, one, days)
    return (
        _has_a_day(days)
        or _is_beside(tokens, one, days)
        or _speaks_of_a_time(tokens, one)
        or _is_all_there_is(tokens, one, one.start, one.end)
    )


def _counts_no_noun(tokens: Tokens, one: Mention) -> bool:
    """German "um acht los", but not "um acht Plätze" or "um acht weitere"."""
    if not tokens.language.capitalises_nouns or "CLOCK_CUE" not in tokens.kinds(one.start - 1):
        return False
    word = tokens.written(one.end, one.end + 1)
    small = tokens.shape[one.end] == WORD and word.islower() and not word.endswith("e")
    # With no capitals to go by, only a short word is likely to be no noun.
    small = small and (len(word) <= _PARTICLE or not tokens.text.islower())
    return small and not is_past(tokens, one)


def _hours(tokens: Tokens, one: Mention, days: Days) -> bool:
    if one.rule == "hour_before_a_word" and "HOUR_NEXT" in tokens.kinds(one.start - 1):
        # Dutch "om" also means "for" and "in order to".
        return not tokens.language.verb_last or _has_a_day(days) or _speaks_of_a_time(tokens, one)
    if one.rule == "hour_before_a_word" and _counts_no_noun(tokens, one):
        return True
    beside = _is_beside(tokens, one, days, LINKS | {"ABOUT"})
    cued = one.rule == "hour_before_a_word" or not tokens.kinds(one.start).isdisjoint(_CUES)
    if is_past(tokens, one):
        # "We won 3-1 on Saturday".
        return cued and beside
    if beside or not cued:
        return beside
    if tokens.has("CLOCK_CUE", one.start + 1, one.end):
        # "Dalle 14 alle 16 siamo chiusi", but not "dalle 2 alle 4 tazze".
        counted = tokens.language.counted_by_article
        if one.end > len(tokens.words) or not re.fullmatch(counted, tokens.words[one.end - 1]):
            return True
    alone = one.start == 1 and one.end > len(tokens.words)
    return alone or _has_a_day(days) or _speaks_of_a_time(tokens, one)


_BY_RULE: dict[str, Callable[[Tokens, Mention, Days], bool]] = {
    "hour_with_no_cue": _hour,
    "bare_number": _number,
    "clock_without_a_colon": _digits,
    "bare_daypart": _daypart,
    **dict.fromkeys(("hour_as_a_bound", "daypart_as_a_bound", "since_an_hour", "off_work"), _bound),
}
