"""The last refiner: each temporal word is in a step, is dismissed for a reason, or is unread."""

from functools import cache
from itertools import pairwise

from tles.languages.index import index_of
from tles.languages.scripts import LATIN
from tles.translate.grammar.detection import written_in
from tles.translate.grammar.mentions import REPORTED, Mention
from tles.translate.grammar.places import is_a_code
from tles.translate.grammar.refiners.lookalikes import is_a_name
from tles.translate.grammar.refiners.nearby import (
    gap,
    in_one_sentence,
    in_sentence,
    neighbours,
    only,
    pairs,
)
from tles.translate.grammar.refiners.tense import direction
from tles.translate.grammar.rules.building import grain, has_clock
from tles.translate.grammar.tokens import Tokens
from tles.translate.grammar.words import FIRST_TEMPORAL, KINDS_OF, WORD

_NAME = "account_for_every_word"
_UNREAD = "some of its words are not understood"
_GLUE = frozenset({"THE", "OF", "IN", "ON", "AT", "S", "A", "DASH", "SLASH", "NUM", "ORD"})
_RELATIONS = frozenset({"OF", "BEFORE", "AFTER", "FROM", "AGO", "SINCE", "PLUS", "MINUS"})
_OPERATORS = frozenset({"NEXT", "LAST", "FINAL", "SAME", "PENULTIMATE", "PLUS", "MINUS", "EVERY"})
_COUNTS = frozenset({"NUM", "ORD", "NEXT", "LAST", "FINAL", "SAME", "EVERY"})
_TIME_CUES = frozenset(
    {"AT", "BY", "UNTIL", "BEFORE", "AFTER", "ON", "NEXT", "LAST", "SINCE", "WHILE"}
)
_CLOCK_LIKE = frozenset({"DOT_CLOCK", "FOUR_CLOCKS", "TIMETABLE_CLOCK"})
_NOUNS = ("WORD", "MEASURE", "TOPIC", "UNITS", "STREET", "EVENT", "OF")
ZONE_WORDS = ("ZONE_NEXT", "TIME_WORD", "HOUR_CLOCK_UNIT")
_ENDS_A_CLOCK = ("AMPM", "CLOCK", "OCLOCK", "NOON", "HOUR", "MINUTES", "HOUR_MARK", "HOUR_LETTER")
_BEGINS_A_TIME = frozenset({"AT", "EDGE"})
_BEFORE_AN_AMOUNT = (
    "WORTH",
    "PRICED",
    "TO",
    "WORD",
    "FOR",
    "WHOLE",
    "OWNER",
    "FAR_YEAR",
    "DISTANT_YEAR",
)
_BINDING = frozenset({"S", "OF"})
_MONTHS = frozenset({"MONTH", "FAINT_MONTH", "SHORT_MONTH"})
# How many words may stand between a date and a word that is taken to belong to it.
_REACH = 3
# What is no date by itself, by its role.
_HARMLESS = {
    "amount": "a length of time",
    "limit": "a count",
    "breakdown": "a rate or a grouping",
    "faint_time": "nothing marks it as a time",
}


def account_for_every_word(tokens: Tokens, mentions: list[Mention]) -> None:
    for at, one in enumerate(mentions):
        role = one.role
        if role == "when":
            _check_the_words_beside(tokens, one, mentions, at)
        elif role == "aside":
            one.dismiss(_NAME, one.value)
        elif role not in REPORTED and role != "joined" and role != "dismissed":
            near = neighbours(mentions, at, REPORTED)
            _account(tokens, one, [date for date in near if in_one_sentence(tokens, one, date)])
    if len(mentions) > 1:
        _keep_apart([one for one in mentions if one.role in REPORTED])
        for first, second in pairs(tokens, mentions):
            if _touch(tokens, first, second):
                first.fail(_NAME, _UNREAD, (second.first, second.stop))
                second.role = "joined"


def refuse_unknown_zones(tokens: Tokens, mentions: list[Mention]) -> None:
    """ "3pm Narnia time" is not 3pm here."""
    for one in mentions:
        if one.role != "when" or not has_clock(one.value) or any("zone" in s for s in one.value):
            continue
        for at in range(one.first + 1, min(one.stop + 1, len(tokens.words))):
            if size := _unknown_zone(tokens, at):
                one.fail("refuse_unknown_zones", "its time zone is not known", (at, at + size))
                break


def _unknown_zone(tokens: Tokens, at: int) -> int:
    """How many words it has: "Narnia time", "hora de Narnia"."""
    if "ZONE_NEXT" in tokens.kinds(at) and tokens.shape[at + 1] == WORD:
        # "По Иркутску", but not "по Zoom".
        return 2 * (tokens.is_capitalised(at + 1) and not tokens.words[at].isascii())
    if tokens.kinds(at - 1).isdisjoint(_ENDS_A_CLOCK):
        return 0
    last = at + (
        tokens.shape[at] == WORD and tokens.kinds(at + 1).isdisjoint(("DASH", "TIME_WORD"))
    )
    if last < len(tokens.words) and tokens.shape[last] == WORD and tokens.language.verb_last:
        # "Narnia-Zeit", "New Yorker Zeit"; but "hat um 3 Uhr Anna Zeit".
        dashed = "DASH" in tokens.kinds(last + 1)
        adjective = tokens.words[last - 1].endswith("scher") or (
            tokens.is_capitalised(last) and tokens.words[last - 1].endswith("er")
        )
        if (dashed or adjective) and "TIME_WORD" in tokens.kinds(last + 1 + dashed):
            return last + 2 + dashed - at
    if tokens.language.capitalises_nouns:
        return 0
    if tokens.shape[at] == WORD and not tokens.kinds(at + 1).isdisjoint(ZONE_WORDS):
        return 2 * (not tokens.written(at, at + 1)[0].islower())
    of_a_place = "TIME_WORD" in tokens.kinds(at) and "OF" in tokens.kinds(at + 1)
    return 3 * (of_a_place and tokens.shape[at + 2] == WORD and tokens.is_capitalised(at + 2))


def _keep_apart(reported: list[Mention]) -> None:
    """A time or length that was joined from beyond another mention stays outside the span."""
    for first, second in pairwise(reported):
        if first.stop > second.start:
            first.stop = first.end
        if second.first < first.stop:
            second.first = second.start


def _account(tokens: Tokens, one: Mention, near: list[Mention]) -> None:
    tied = next((date for date in near if _is_tied(tokens, one, date)), None)
    if reason := _dismissal(tokens, one, tied is not None, bool(near)):
        one.dismiss(_NAME, reason)
    elif host := tied or next((date for date in near if len(gap(one, date)) <= _REACH), None):
        host.fail(_NAME, _UNREAD, (one.start, one.end))
        one.role = "joined"
    elif one.role == "unanchored":
        one.fail(_NAME, "it counts from an event whose date is not given")
    elif one.role == "exception":
        one.fail(_NAME, "it leaves days out of a period that is not given")
    else:
        one.fail(_NAME, "it names no date that the grammar knows")


def _dismissal(tokens: Tokens, one: Mention, tied: bool, near_a_date: bool) -> str:
    """Why the words are no part of any date, or ""."""
    if one.role in _HARMLESS:
        return "" if tied else _HARMLESS[one.role]
    if one.role == "unanchored":
        return "it counts from another event" if near_a_date and not tied else ""
    if one.role != "loose":
        return ""
    kinds = tokens.kinds(one.start)
    if not near_a_date and _is_a_named_day(tokens, one.start):
        return ""
    if _is_an_unknown_holiday(tokens, one.start) or (
        "AMPM" in kinds and near_a_date and tokens.words[one.start - 2][-1].isdecimal()
    ):
        return ""
    if tokens.shape[one.start] < FIRST_TEMPORAL:
        return "" if tied else "a plain noun"
    if "STREET" in tokens.kinds(one.end) or is_a_name(tokens, one):
        return "a name"
    previous = tokens.kinds(one.start - 1)
    if "THE" in previous:
        previous |= tokens.kinds(one.start - 2)
    if "UNKNOWN_TIME" in kinds and previous.isdisjoint(_TIME_CUES):
        # A timestamp that does not exist has this kind too.
        spelled = tokens.words[one.start - 1][0].isalpha()
        return "a plain noun" if spelled and len(tokens.words) > 1 else ""
    in_general = not near_a_date and not kinds.isdisjoint(("WEEKDAYS", "OFFSET"))
    return "said in general" if in_general else ""


def _is_a_named_day(tokens: Tokens, at: int) -> bool:
    """ "On tax day"."""
    if "DAY_UNIT" not in tokens.kinds(at) or not tokens.language.capitalises_dates:
        return False
    first = at - 1 - (tokens.shape[at - 2] == WORD)
    named = tokens.shape[at - 1] == WORD and "ON" in tokens.kinds(first - 1)
    return named and tokens.kinds(at + 1).isdisjoint(_NOUNS)


def _is_an_unknown_holiday(tokens: Tokens, at: int) -> bool:
    """ "On Founders Day"."""
    if "DAY_UNIT" not in tokens.kinds(at) or not tokens.language.capitalises_dates:
        return False
    first = at - 1 - ("S" in tokens.kinds(at - 1))
    if not tokens.is_capitalised(at) or not tokens.is_capitalised(first):
        return False
    while tokens.is_capitalised(first) and first > 1:
        first -= 1
    return not _TIME_CUES.isdisjoint(tokens.kinds(first)) and not tokens.is_capitalised(at + 1)


def _is_tied(tokens: Tokens, one: Mention, date: Mention) -> bool:
    """Whether the words between make it a part of the date: "a trading day of March"."""
    between = gap(one, date)
    if one.role == "amount" and "BY" in tokens.kinds(one.start - 1):
        return one.start > date.start
    if len(between) > _REACH or one.role in ("limit", "breakdown", "faint_time"):
        return False
    related = any(not _RELATIONS.isdisjoint(tokens.kinds(at)) for at in between)
    if one.role == "amount":
        # "10 days reckoned from Monday", "Monday - 2 days".
        if one.start < date.start:
            last = tokens.kinds(date.first - 1 - ("THE" in tokens.kinds(date.first - 1)))
            return (
                date.value is not None
                and (
                    not last.isdisjoint(_RELATIONS - {"OF"})
                    or (date.value[-1]["op"] == "open" and "FOR" not in tokens.kinds(one.start - 1))
                )
                and not tokens.has("COMMA", between.start, between.stop)
            )
        return len(between) == 1 and not tokens.kinds(between.start).isdisjoint(("PLUS", "MINUS"))
    if not only(tokens, between, _GLUE | _RELATIONS | _OPERATORS):
        return False
    if one.start > date.start:
        # "Tomorrow's day shift" and "Friday night shift" go on with a noun of their own.
        return not tokens.has("S", between.start, between.stop) and (
            tokens.kinds(one.end).isdisjoint(("WORD", "TOPIC", "EVENT"))
            and "SEASON" not in tokens.kinds(one.start)
        )
    # "Snow day tomorrow" is about tomorrow.
    if "SEASON" in tokens.kinds(one.start) and not between:
        return date.value is not None and date.value[0]["op"] == "year"
    return related or not _COUNTS.isdisjoint(tokens.kinds(one.start - 1))


def _check_the_words_beside(tokens: Tokens, one: Mention, mentions: list[Mention], at: int) -> None:
    """Numbers, operators and unknown words are no matches, but may be a part of one."""
    start, end = one.first, one.stop
    previous = KINDS_OF[tokens.shape[start - 1]]
    if (
        not _OPERATORS.isdisjoint(previous)
        and "STOP" not in previous
        and not (at and mentions[at - 1].end >= start)
    ):
        one.fail(_NAME, _UNREAD, (start - 1, start))
    elif one.rule in _BY_RULE and (unread := _BY_RULE[one.rule](tokens, one)):
        one.fail(_NAME, "it may be a part of a date that is not understood", (unread, one.start))
    elif tokens.own and (stray := _stray_digits(tokens, one, mentions)):
        one.fail(_NAME, _UNREAD, (stray, stray + 1))
    elif (
        end < len(tokens.words)
        and not _BEGINS_A_TIME.isdisjoint(KINDS_OF[tokens.shape[end]])
        and (broken := _broken_time(tokens, one, mentions))
    ):
        one.fail(_NAME, "its time is not understood", (broken, broken + 1))
    elif one.value[0]["op"] == "time" and (foreign := _foreign_day(tokens, one)):
        one.fail(_NAME, "its day is in another language", (foreign, foreign + 1))
    elif tokens.shape[end] == WORD and is_a_code(tokens, end) and has_clock(one.value):
        one.fail(_NAME, "its time zone is not known", (end, end + 1))


def _broken_time(tokens: Tokens, one: Mention, mentions: list[Mention]) -> int:
    """ "Friday at half past", "Friday at 25", "at 5;30"."""
    at, joint = one.stop + 1, tokens.kinds(one.stop)
    own, last = tokens.kinds(at), tokens.kinds(one.stop - 1)
    if "AT" not in joint:
        stuck = "EDGE" in joint and "YY" in own and " " not in tokens.written(one.stop - 1, at + 1)
        return at * (stuck and "HOUR" in last and has_clock(one.value))
    if (
        grain(one.value) != "day"
        or has_clock(one.value)
        or any(
            other.start <= at < other.end and other.role not in ("faint_time", "loose")
            for other in mentions
        )
    ):
        return 0
    if "HALF_PAST" in own or ("AND" in own and "HALF_UNIT" in tokens.kinds(at + 1)):
        return at
    ends = not tokens.kinds(at + 1).isdisjoint(("EDGE", "DOT", "COMMA"))
    if not ends or own.isdisjoint(("YY", "NUMBERS", "PLAIN_CLOCK")) or "PLAIN_AT" in joint:
        return 0
    priced = in_sentence(tokens, one, "PRICED") or in_sentence(tokens, one, "WORTH")
    return 0 if priced or direction(tokens, one.start, one.end).when == "past" else at


def _foreign_day(tokens: Tokens, one: Mention) -> int:
    """ "Mardi at 3pm"."""
    for at in (one.first - 1, one.first - 2):
        if at > 0 and tokens.shape[at] == WORD and tokens.words[at - 1] in _weekday_names():
            return at
    return 0


@cache
def _weekday_names() -> frozenset[str]:
    return frozenset(
        name
        for code in written_in(LATIN)
        for name, meanings in index_of(code)["calendar_names"].items()
        if "WEEKDAY" in meanings
    )


def _stray_digits(tokens: Tokens, one: Mention, mentions: list[Mention]) -> int:
    """Digits that may be the day's time, or the time's day: "Friday ca. 9.30", "13 loka 10:05"."""
    after = one.stop + (not _TIME_CUES.isdisjoint(tokens.kinds(one.stop)))
    before = one.first - 1
    opens_with_a_day = before == 2 and "DAY" in tokens.kinds(1) and tokens.shape[before] == WORD
    if opens_with_a_day and "CLOCK" in tokens.kinds(one.first):
        return 1
    for at in (after, before):
        if not _CLOCK_LIKE.isdisjoint(tokens.kinds(at)) and grain(one.value) == "day":
            counts = not tokens.kinds(at + 1).isdisjoint(_NOUNS) or "ID" in tokens.kinds(at - 1)
            priced = not tokens.kinds(at - 1).isdisjoint(_BEFORE_AN_AMOUNT)
            taken = any(it.start <= at < it.end and it.role != "faint_time" for it in mentions)
            if not (counts or priced or taken):
                return at
    return 0


def _before_a_month(tokens: Tokens, one: Mention) -> int:
    """ "The last payday of March", "the 3rd blue moon of March"."""
    start = one.start
    previous = tokens.kinds(start - 1)
    if "OF" in previous:
        noun = start - 2
        while noun > start - 4 and not tokens.kinds(noun).isdisjoint(("WORD", "UNKNOWN_TIME")):
            noun -= 1
        picks = noun < start - 2 and not tokens.kinds(noun).isdisjoint(("ORD", "FINAL"))
        return noun if picks else 0
    stray = not previous.isdisjoint(("DAY", "DIGIT_ORD", "NUMBERS")) and not _MONTHS.isdisjoint(
        tokens.kinds(start)
    )
    return start - 1 if stray and "ID" not in tokens.kinds(start - 2) else 0


def _before_a_year(tokens: Tokens, one: Mention) -> int:
    """ "15 sierpnia 2025" and "Kwanzaa 2026" are not those whole years."""
    start = one.start
    # "datetime(2026, 10, 14)".
    if "BRACKET" in tokens.kinds(start - 1) and "TWELVE" in tokens.kinds(one.end + 1):
        return start - 1 if "COMMA" in tokens.kinds(one.end) else 0
    # "Jul 7/8/9, 2025".
    for at in range(start - 1, max(start - _REACH - 2, 0), -1):
        if "SHORT_MONTH" in tokens.kinds(at) and tokens.words[at][0].isdecimal():
            return at
    if one.end - start > 1 or not (
        tokens.shape[start - 1] == WORD or "DAY_UNIT" in tokens.kinds(start - 1)
    ):
        return 0
    dotted = "DOT" in tokens.kinds(start - 2)
    if not tokens.kinds(start - 2 - dotted).isdisjoint(("DAY", "DIGIT_ORD")):
        return start - 2 - dotted
    first = start - 1
    while tokens.shape[first - 1] == WORD and tokens.is_capitalised(first - 1):
        first -= 1
    if not tokens.written(start - 1, start).istitle():
        return 0
    introduced = not tokens.kinds(first - 1).isdisjoint(
        ("ON", "AT", "BY", "UNTIL", "AFTER", "BEFORE")
    )
    alone = first == 1 and one.end > len(tokens.words)
    return first if alone or introduced or not tokens.language.capitalises_nouns else 0


def _before_a_weekday(tokens: Tokens, one: Mention) -> int:
    """ "Every odd Sunday"."""
    at = one.start - 1
    while tokens.shape[at] == WORD and at > one.start - _REACH:
        at -= 1
    picked = at < one.start - 1 and "EVERY" in tokens.kinds(at)
    return at * (picked and tokens.language.capitalises_dates)


def _before_a_holiday(tokens: Tokens, one: Mention) -> int:
    """ "On Pearl Harbor Remembrance Day" is not on Remembrance Day."""
    at = one.start
    while tokens.shape[at - 1] == WORD and tokens.is_capitalised(at - 1):
        at -= 1
    longer = at < one.start and "ON" in tokens.kinds(at - 1)
    return at * (longer and tokens.language.capitalises_dates)


def _touch(tokens: Tokens, first: Mention, second: Mention) -> bool:
    """Two dates with next to nothing between them are one that no rule put together."""
    if second.value[0]["op"] == "anchor":
        return False
    if second.rule in (first.rule, "second_bound") or not only(
        tokens, gap(first, second), _BINDING
    ):
        return False
    if (
        first.value[0]["op"] == second.value[0]["op"] == "shift"
        and first.value[0] == second.value[0]
    ):
        return False
    # The dot of a short form may end the sentence too: "3 marca 2025 r. Jutro".
    if tokens.words[first.stop - 2].endswith(".") and tokens.is_capitalised(first.stop):
        return False
    # A list in lines has no separator that the tokens keep.
    return "\n" not in tokens.written(first.stop - 1, second.first + 1)


_BY_RULE = {
    "named_month": _before_a_month,
    "inside_a_year": _before_a_month,
    "named_year": _before_a_year,
    "named_weekday": _before_a_weekday,
    "holiday": _before_a_holiday,
}
