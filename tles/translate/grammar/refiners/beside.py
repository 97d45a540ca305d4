"""The words beside a date that are no matches, but show that it was read only in part."""

from functools import cache

from tles.languages.index import index_of
from tles.languages.scripts import LATIN
from tles.translate.grammar.detection import written_in
from tles.translate.grammar.mentions import DATED, Mention
from tles.translate.grammar.places import is_a_code
from tles.translate.grammar.refiners.altering import altering_words
from tles.translate.grammar.refiners.nearby import in_sentence
from tles.translate.grammar.refiners.tense import is_past
from tles.translate.grammar.rules.building import grain, has_clock
from tles.translate.grammar.tokens import Tokens
from tles.translate.grammar.words import KINDS_OF, WORD

NAME = "account_for_every_word"
UNREAD = "some of its words are not understood"
OPERATORS = frozenset({"NEXT", "LAST", "FINAL", "SAME", "PENULTIMATE", "PLUS", "MINUS", "EVERY"})
TIME_CUES = frozenset(
    {"AT", "BY", "UNTIL", "BEFORE", "AFTER", "ON", "NEXT", "LAST", "SINCE", "WHILE"}
)
_CLOCK_LIKE = frozenset({"DOT_CLOCK", "FOUR_CLOCKS", "TIMETABLE_CLOCK"})
NOUNS = ("WORD", "MEASURE", "TOPIC", "UNITS", "STREET", "EVENT", "OF")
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
_YEARS = frozenset({"YEAR", "FAR_YEAR", "DISTANT_YEAR"})
_MONTHS = frozenset({"MONTH", "FAINT_MONTH", "SHORT_MONTH"})
# How many words may stand between a date and a word that is taken to belong to it.
REACH = 3


def check_the_words_beside(tokens: Tokens, one: Mention, mentions: list[Mention], at: int) -> None:
    """Numbers, operators and unknown words are no matches, but may be a part of one."""
    start, end = one.first, one.stop
    previous = KINDS_OF[tokens.shape[start - 1]]
    if (
        not OPERATORS.isdisjoint(previous)
        and "STOP" not in previous
        and not (at and mentions[at - 1].end >= start)
    ):
        one.fail(NAME, UNREAD, (start - 1, start))
    elif tokens.language.doubtful_years and _has_a_doubtful_year(tokens, one):
        one.fail(NAME, "its year may be of another calendar")
    elif altering := altering_words(tokens, one, mentions, at):
        one.fail(NAME, UNREAD, altering)
    elif one.rule in _BY_RULE and (unread := _BY_RULE[one.rule](tokens, one)):
        one.fail(NAME, "it may be a part of a date that is not understood", (unread, one.start))
    elif not _YEARS.isdisjoint(KINDS_OF[tokens.shape[end]]) and _is_a_stray_year(
        tokens, one, mentions
    ):
        one.fail(NAME, "the number after it may be its year or a count", (end, end + 1))
    elif tokens.own and (stray := _stray_digits(tokens, one, mentions)):
        one.fail(NAME, UNREAD, (stray, stray + 1))
    elif (
        end < len(tokens.words)
        and not _BEGINS_A_TIME.isdisjoint(KINDS_OF[tokens.shape[end]])
        and (broken := _broken_time(tokens, one, mentions))
    ):
        one.fail(NAME, "its time is not understood", (broken, broken + 1))
    elif one.value[0]["op"] == "time" and _is_on_a_day_of_an_event(tokens, end):
        one.fail(NAME, "its day is not given", (end + 1, end + 4))
    elif one.value[0]["op"] == "time" and (foreign := _foreign_day(tokens, one)):
        one.fail(NAME, "its day is in another language", (foreign, foreign + 1))
    elif tokens.shape[end] == WORD and is_a_code(tokens, end) and has_clock(one.value):
        one.fail(NAME, "its time zone is not known", (end, end + 1))


def _has_a_doubtful_year(tokens: Tokens, one: Mention) -> bool:
    """Arabic "15/9/1446". A month's name would show the calendar."""
    step, in_digits = one.value[0], one.rule in ("numeric_date", "numeric_month")
    return in_digits and step.get("year", 0) in tokens.language.doubtful_years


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
    return 0 if priced or is_past(tokens, one) else at


def _is_on_a_day_of_an_event(tokens: Tokens, at: int) -> bool:
    """ "At noon on the first day"."""
    picked = not tokens.kinds(at + 2).isdisjoint(("ORD", "FINAL", "WORD"))
    return picked and "ON" in tokens.kinds(at) and "DAY_UNIT" in tokens.kinds(at + 3)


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
    after = one.stop + (not TIME_CUES.isdisjoint(tokens.kinds(one.stop)))
    before = one.first - 1
    opens_with_a_day = before == 2 and "DAY" in tokens.kinds(1) and tokens.shape[before] == WORD
    if opens_with_a_day and "CLOCK" in tokens.kinds(one.first):
        return 1
    for at in (after, before):
        if not _CLOCK_LIKE.isdisjoint(tokens.kinds(at)) and grain(one.value) == "day":
            counts = not tokens.kinds(at + 1).isdisjoint(NOUNS) or "ID" in tokens.kinds(at - 1)
            priced = not tokens.kinds(at - 1).isdisjoint(_BEFORE_AN_AMOUNT)
            taken = any(it.start <= at < it.end and it.role != "faint_time" for it in mentions)
            if not (counts or priced or taken):
                return at
    return 0


def _is_a_stray_year(tokens: Tokens, one: Mention, mentions: list[Mention]) -> bool:
    """ "On 3 May 1944 soldiers left", "on 3 May 410 the Goths came"; not "on 3 May 2000 guests"."""
    at, first = one.stop, one.value[0]
    if at != one.end or "year" in first or not ("month" in first or first["op"] == "holiday"):
        return False
    if has_clock(one.value) or any(it.start <= at < it.end and it.role in DATED for it in mentions):
        return False
    following = tokens.kinds(at + 1)
    named = tokens.is_capitalised(at + 1) and not tokens.language.capitalises_nouns
    if "DISTANT_YEAR" in tokens.kinds(at):
        told = is_past(tokens, one)
        return told and (named or "THE" in following) and len(tokens.words[at - 1]) < 4
    counts = not following.isdisjoint((*NOUNS, "CLOCK_UNIT")) and not named
    return bool(tokens.meanings(at)["NUM"] % 50) or not counts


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
    for at in range(start - 1, max(start - REACH - 2, 0), -1):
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
    while tokens.shape[at] == WORD and at > one.start - REACH:
        at -= 1
    picked = at < one.start - 1 and "EVERY" in tokens.kinds(at)
    return at * (picked and tokens.language.capitalises_dates)


def _before_weekdays(tokens: Tokens, one: Mention) -> int:
    """ "W pierwsze i trzecie poniedziałki" is not each Monday."""
    return (one.start - 1) * ("ORD" in tokens.kinds(one.start - 1))


def _before_a_holiday(tokens: Tokens, one: Mention) -> int:
    """ "On Pearl Harbor Remembrance Day" is not on Remembrance Day."""
    at = one.start
    while tokens.shape[at - 1] == WORD and tokens.is_capitalised(at - 1):
        at -= 1
    longer = at < one.start and "ON" in tokens.kinds(at - 1)
    return at * (longer and tokens.language.capitalises_dates)


_BY_RULE = {
    "named_month": _before_a_month,
    "inside_a_year": _before_a_month,
    "named_year": _before_a_year,
    "named_weekday": _before_a_weekday,
    "weekdays_in_the_plural": _before_weekdays,
    "holiday": _before_a_holiday,
}
