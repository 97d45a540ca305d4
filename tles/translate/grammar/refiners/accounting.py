"""The last refiner: each temporal word is in a step, is dismissed for a reason, or is unread."""

from itertools import pairwise

from tles.translate.grammar.mentions import REPORTED, Mention
from tles.translate.grammar.refiners.beside import (
    NAME,
    NOUNS,
    OPERATORS,
    REACH,
    TIME_CUES,
    UNREAD,
    check_the_words_beside,
)
from tles.translate.grammar.refiners.names import is_a_name
from tles.translate.grammar.refiners.nearby import (
    adds_to,
    gap,
    neighbours_in_sentence,
    only,
    pairs,
)
from tles.translate.grammar.rules.building import has_clock
from tles.translate.grammar.tokens import Tokens
from tles.translate.grammar.words import FIRST_TEMPORAL, WORD

_GLUE = frozenset({"THE", "OF", "IN", "ON", "AT", "S", "A", "DASH", "SLASH", "NUM", "ORD"})
_RELATIONS = frozenset({"OF", "BEFORE", "AFTER", "FROM", "AGO", "SINCE", "PLUS", "MINUS"})
_COUNTS = frozenset({"NUM", "ORD", "NEXT", "LAST", "FINAL", "SAME", "EVERY"})
ZONE_WORDS = ("ZONE_NEXT", "TIME_WORD", "HOUR_CLOCK_UNIT")
_ENDS_A_CLOCK = ("AMPM", "CLOCK", "OCLOCK", "NOON", "HOUR", "MINUTES", "HOUR_MARK", "HOUR_LETTER")
_SETS_OFF = frozenset({"COMMA", "BRACKET", "DASH"})
_HEDGES = frozenset({"THE", "ABOUT", "VERY", "SHARP", "MORE_THAN", "LESS_THAN", "AT_LEAST"})
_LONG_UNITS = ("WEEK_UNIT", "MONTH_UNIT", "QUARTER_UNIT", "YEAR_UNIT")
_BINDING = frozenset({"S", "OF"})
# What is no date by itself, by its role.
_HARMLESS = {
    "amount": "a length of time",
    "nights": "a length of time",
    "limit": "a count",
    "breakdown": "a rate or a grouping",
    "faint_time": "nothing marks it as a time",
}


def account_for_every_word(tokens: Tokens, mentions: list[Mention]) -> None:
    for at, one in enumerate(mentions):
        role = one.role
        if role == "when":
            check_the_words_beside(tokens, one, mentions, at)
        elif role == "aside":
            one.dismiss(NAME, one.value)
        elif role not in REPORTED and role != "joined" and role != "dismissed":
            _account(tokens, one, neighbours_in_sentence(tokens, mentions, at, REPORTED))
    if len(mentions) > 1:
        _keep_apart([one for one in mentions if one.role in REPORTED])
        for first, second in pairs(tokens, mentions):
            if _touch(tokens, first, second):
                first.fail(NAME, UNREAD, (second.first, second.stop))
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
    if "TIME_WORD" in tokens.kinds(at + 2):
        # "Middle Earth time" and "west coast time", but not "family movie time".
        named = tokens.shape[at + 1] == WORD and all(map(tokens.is_capitalised, (at, at + 1)))
        return 3 * (named or "REGION" in tokens.kinds(at + 1))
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
    if reason := _dismissal(tokens, one, tied is not None, near):
        one.dismiss(NAME, reason)
    elif one.role == "unanchored" and not tied:
        one.fail(NAME, "it counts from an event whose date is not given")
    elif host := tied or next((date for date in near if len(gap(one, date)) <= REACH), None):
        host.fail(NAME, UNREAD, (one.start, one.end))
        one.role = "joined"
    elif one.role == "exception":
        one.fail(NAME, "it leaves days out of a period that is not given")
    else:
        one.fail(NAME, "it names no date that the grammar knows")


def _dismissal(tokens: Tokens, one: Mention, tied: bool, near: list[Mention]) -> str:
    """Why the words are no part of any date, or ""."""
    if one.role in _HARMLESS:
        return "" if tied else _HARMLESS[one.role]
    if one.role == "unanchored":
        restates = not tied and any(_is_in_apposition(tokens, one, date) for date in near)
        return "it says the date beside it again" * restates
    if one.role != "loose":
        return ""
    kinds, near_a_date = tokens.kinds(one.start), bool(near)
    if not near_a_date and _is_a_named_day(tokens, one.start):
        return ""
    if _is_of_an_unknown_kind(tokens, one.start):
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
    counted = "NUM" in previous and "INTO" in tokens.kinds(one.start - 2)
    if "UNKNOWN_TIME" in kinds and previous.isdisjoint(TIME_CUES) and not counted:
        # A timestamp that does not exist has this kind too.
        spelled = tokens.words[one.start - 1][0].isalpha()
        return "a plain noun" if spelled and len(tokens.words) > 1 else ""
    in_general = not near_a_date and not kinds.isdisjoint(("WEEKDAYS", "OFFSET"))
    return "said in general" if in_general else ""


def _is_in_apposition(tokens: Tokens, offset: Mention, date: Mention) -> bool:
    """ "On Monday, two days after the vote"; "two days after the vote, on Monday"."""
    between = gap(offset, date)
    if offset.start < date.start:
        # The event's own words come first.
        marks = [at for at in between if not _SETS_OFF.isdisjoint(tokens.kinds(at))]
        return bool(marks) and only(tokens, range(marks[0], between.stop), _SETS_OFF | _GLUE)
    return only(tokens, between, _SETS_OFF | _HEDGES)


def _is_a_named_day(tokens: Tokens, at: int) -> bool:
    """ "On tax day"."""
    if "DAY_UNIT" not in tokens.kinds(at) or not tokens.language.capitalises_dates:
        return False
    first = at - 1 - (tokens.shape[at - 2] == WORD)
    named = tokens.shape[at - 1] == WORD and "ON" in tokens.kinds(first - 1)
    return named and tokens.kinds(at + 1).isdisjoint(NOUNS)


def _is_of_an_unknown_kind(tokens: Tokens, at: int) -> bool:
    """ "Next tax year", "in 5 school days"; but not "my last school year"."""
    own, word = tokens.kinds(at), tokens.kinds(at - 1)
    if word.isdisjoint(("WORD", "TOPIC", "ID")) or not tokens.language.capitalises_dates:
        return False
    if "NUM" in tokens.kinds(at - 2):
        counted = "UNITS" in own or "CLOCK_UNIT" in own
        return counted and not tokens.kinds(at - 3).isdisjoint(("INTO", "WITHIN", "NEXT", "LAST"))
    return (
        not own.isdisjoint(_LONG_UNITS)
        and not tokens.kinds(at - 2).isdisjoint(("NEXT", "LAST", "THIS", "CURRENT"))
        and "OWNER" not in tokens.kinds(at - 3)
        and tokens.kinds(at + 1).isdisjoint(("OF", "WORD", "DASH"))
    )


def _is_an_unknown_holiday(tokens: Tokens, at: int) -> bool:
    """ "On Founders Day"."""
    if "DAY_UNIT" not in tokens.kinds(at) or not tokens.language.capitalises_dates:
        return False
    first = at - 1 - ("S" in tokens.kinds(at - 1))
    if not tokens.is_capitalised(at) or not tokens.is_capitalised(first):
        return False
    while tokens.is_capitalised(first) and first > 1:
        first -= 1
    return not TIME_CUES.isdisjoint(tokens.kinds(first)) and not tokens.is_capitalised(at + 1)


def _is_tied(tokens: Tokens, one: Mention, date: Mention) -> bool:
    """Whether the words between make it a part of the date: "a trading day of March"."""
    between = gap(one, date)
    if one.role == "amount" and "BY" in tokens.kinds(one.start - 1):
        return one.start > date.start
    if len(between) > REACH or one.role in ("nights", "limit", "breakdown", "faint_time"):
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
        if not tokens.kinds(one.start - 1).isdisjoint(("ORD", "FINAL")):
            # "Last month, first 10 days".
            return only(tokens, between, _GLUE | _SETS_OFF | OPERATORS)
        if adds_to(tokens, one, date):
            return True
        if not between and date.rule in ("ahead", "years_ahead") and one.rule != "counted_units":
            # The rest of a length that no rule put together.
            return True
        return len(between) == 1 and not tokens.kinds(between.start).isdisjoint(("PLUS", "MINUS"))
    if not only(tokens, between, _GLUE | _RELATIONS | OPERATORS):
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
