"""Matches that have a date's shape, but that the words beside them show to be something else."""

import re
from bisect import insort
from collections.abc import Callable

from tles.translate.grammar.mentions import Mention
from tles.translate.grammar.refiners.names import (
    has_a_short_title,
    is_a_first_name,
    is_a_name,
    is_a_work,
    is_no_month,
)
from tles.translate.grammar.refiners.nearby import before, in_sentence
from tles.translate.grammar.refiners.tense import direction, is_a_past_form, is_past
from tles.translate.grammar.rules.building import without_time
from tles.translate.grammar.rules.periods import named_month
from tles.translate.grammar.tokens import Tokens
from tles.translate.grammar.words import FIRST_TEMPORAL, WORD

# How many words may stand between "highest" and "in six months", or "scored" and "third quarter".
_REACH = 8
_LIST_JOINTS = ("AND", "OR", "COMMA", "VERSUS", "NOT")
MONTH_RULES = ("named_month", "inside_a_year")
_FARTHEST = 6
# In so many words on each side, another year within a lifetime shows that a number is one.
_PAGE, _LIFETIME = 150, 70
_MARKS_A_CLOCK = ("AMPM", "OCLOCK", "HOUR_LETTER", "CLOCK_UNIT", "HALF_PAST")
_SAYS_WHEN = ("NEXT", "LAST", "THIS", "YEAR", "ORD", "FAINT_MONTH", "ANY", "EVERY", "FREQUENCY")
_LISTED_NOUNS = ("TOPIC", "ID")


def drop_lookalikes(tokens: Tokens, mentions: list[Mention]) -> None:
    for one in mentions:
        if one.rule == "time_of_day" and _counts_hours(tokens, one):
            one.role, one.value = "amount", [(tokens.meanings(one.end - 2)["NUM"], "hour")]
            one.note("drop_lookalikes", "with no “at” before them, the hours are a length")
            continue
        for is_one, what in LOOKALIKES.get(one.rule, ()):
            if one.role != "unreadable" and is_one(tokens, one):
                one.dismiss("drop_lookalikes", what)
                break


def drop_scores(tokens: Tokens, mentions: list[Mention]) -> None:
    """ "Won 3:10 on Saturday", but not "won at 3:10"."""
    for one in mentions:
        if one.rule not in ("time_of_day", "day_and_time") or one.role == "dismissed":
            continue
        at = one.start if "CLOCK" in tokens.kinds(one.start) else one.end - 1
        marked = any(tokens.has(kind, at - 1, at + 2) for kind in ("AT", "ABOUT", *_MARKS_A_CLOCK))
        if marked or "CLOCK" not in tokens.kinds(at) or not before(tokens, one, "SCORES", 3):
            continue
        if one.role == "when":
            one.value = without_time(one.value)[0]
            one.note("drop_scores", "its digits are a score")
        else:
            one.dismiss("drop_scores", "a score")


def add_listed_months(tokens: Tokens, mentions: list[Mention]) -> None:
    """ "May" alone is no date, but it is in "April and May" and "August, not September"."""
    for one in mentions:
        if one.role != "when" or one.value[-1]["op"] != "month":
            continue
        for joint, way in ((one.end, 1), (one.start - 1, -1)):
            at = joint + way * (1 + ("COMMA" in tokens.kinds(joint + way)))
            if "FAINT_MONTH" not in tokens.kinds(at) or tokens.kinds(joint).isdisjoint(
                _LIST_JOINTS
            ):
                continue
            is_a_verb = way > 0 and "VERB" in tokens.kinds(at + 1)
            if not is_a_verb and not any(other.start <= at < other.end for other in mentions):
                steps = named_month(tokens.meanings(at)["FAINT_MONTH"])
                month = Mention("when", at, at + 1, at, at + 1, steps, "named_month")
                month.note("add_listed_months", "it is listed with another month")
                insort(mentions, month, key=lambda mention: mention.start)


def _is_a_rank(tokens: Tokens, one: Mention) -> bool:
    """German "der 3. Platz", "am 12. Spieltag"."""
    if not tokens.language.capitalises_nouns:
        return False
    noun = one.end if tokens.words[one.end - 2] == "." else one.end + 1
    if noun > len(tokens.words) or tokens.words[noun - 2] != ".":
        return False
    counted = not tokens.kinds(noun).isdisjoint(("WORD", "ID", "MEASURE"))
    return counted and tokens.written(noun, noun + 1)[0].isupper()


def _is_an_id(tokens: Tokens, one: Mention) -> bool:
    """ "My member number is 20190412", "the code is 2021", "flight LH 2031"."""
    previous = one.start - 1
    if previous > 1 and tokens.words[previous - 1] == "=" and one.end - one.start == 1:
        return tokens.shape[previous - 1] == WORD and "NUM" in tokens.kinds(one.start)
    if one.end - one.start > 1 or not tokens.has("ID", previous - 2, previous):
        return False
    if "NUM" not in tokens.kinds(one.start):
        return False
    if tokens.shape[previous] == WORD:
        return tokens.written(previous, one.start).isupper()
    labelled = "COLON" in tokens.kinds(previous) and not in_sentence(tokens, one, "TOPIC")
    return labelled or "BE" in tokens.kinds(previous)


def _is_a_version(tokens: Tokens, one: Mention) -> bool:
    """Where dots mark decimals: "PyPy 7.3.11", "works on 3.11+", a table cell with "3.13"."""
    word, own = tokens.words[one.start - 1], tokens.kinds(one.start)
    if not tokens.language.decimal_point or "." not in word or one.end - one.start > 1:
        return False
    if "DATE" in own or "YEAR_FIRST" in own:
        return False
    previous = tokens.kinds(one.start - 1)
    if "PLUS" in tokens.kinds(one.end):
        return True
    if "SHORT_DATE" in own:
        if "WORD" not in previous:
            return False
        # A product's name has a capital that is not its sentence's.
        name = tokens.written(one.start - 1, one.start)
        return not name.islower() and (one.start > 2 or not name.istitle())
    return "EDGE" in previous and len(tokens.words) > 2


def _is_part_of_a_game(tokens: Tokens, one: Mention) -> bool:
    """ "He scored twice in the third quarter", but not "game sales for Q3"."""
    spelled_out = not tokens.has("PART_LETTER", one.start, one.end)
    return (
        spelled_out
        and before(tokens, one, "SPORT", _REACH)
        and not before(tokens, one, "TOPIC", _REACH)
    )


def _is_a_count(tokens: Tokens, one: Mention) -> bool:
    """ "About 2000 protesters": a round number before a plural."""
    if one.end - one.start > 1 or one.value[0]["year"] % 50 or tokens.shape[one.end] != WORD:
        return False
    return tokens.words[one.end - 1].endswith("s") and "IN" not in tokens.kinds(one.start - 1)


def _is_a_length(tokens: Tokens, one: Mention) -> bool:
    """ "The highest in six months", "it doubled in three weeks"."""
    if "AFTER" in tokens.kinds(one.start):
        return is_past(tokens, one)
    if "IN" not in tokens.kinds(one.start) or tokens.has("HENCE", one.start, one.end):
        return False
    if tokens.has("DASH", one.start, one.end) and tokens.shape[one.end] == WORD:
        return True
    when, firm, verb = direction(tokens, one.start, one.end)
    # A verb beyond a colon or a comma is another clause's.
    firm = firm and "COLON" not in tokens.kinds(one.start - 1)
    firm = firm and not tokens.has("COMMA", one.end + 1, verb)
    firm = firm and not tokens.has("COMMA", verb, one.start - 1)
    booked = when == "past" and in_sentence(tokens, one, "BOOKING")
    reach = min(_REACH, one.start - tokens.clause(one.start, one.end)[0])
    record = before(tokens, one, "RECORD", reach) and when != "future"
    record = record and not in_sentence(tokens, one, "ALARM")
    # "Find me the best table in two weeks".
    record = record and (
        in_sentence(tokens, one, "BE") or not in_sentence(tokens, one, "PRESENT_TENSE")
    )
    return record or (when == "past" and firm and not booked)


def _is_no_clock(tokens: Tokens, one: Mention) -> bool:
    """ "Closed at 12.50", "a ratio of 1:10", "at 3 locations", "at 12 Mill Lane"."""
    if any(tokens.has(kind, one.start, one.end) for kind in _MARKS_A_CLOCK):
        return False
    if before(tokens, one, "RATIO", 3):
        return True
    if tokens.has("NOON", one.start, one.end):
        # "Midnight Oil".
        named = one.end - one.start == 1 and "AT" not in tokens.kinds(one.start - 1)
        named = named and not tokens.kinds(one.end).isdisjoint(("WORD", "STREET"))
        capitals = named and tokens.is_capitalised(one.start) and tokens.is_capitalised(one.end)
        return capitals and not tokens.language.capitalises_nouns
    if tokens.has("CLOCK", one.start, one.end):
        return False
    if tokens.language.capitalises_dates and _is_past_twelve(tokens, one) and is_past(tokens, one):
        # "At 17 he enrolled".
        return True
    if before(tokens, one, "PRICED", 4) or "STREET" in tokens.kinds(one.end + 1):
        return True
    by_article = "HOUR_ARTICLE" in tokens.kinds(one.end - 2)
    follows = tokens.kinds(one.end)
    if tokens.shape[one.end] != WORD and (follows.isdisjoint(_LISTED_NOUNS) or "STOP" in follows):
        return by_article and "EARLY_ORD" in follows
    word = tokens.words[one.end - 1]
    if by_article and re.fullmatch(tokens.language.counted_by_article, word):
        return True
    if "HOUR_NEXT" in tokens.kinds(one.start - 1) and not tokens.language.verb_last:
        return word.endswith(tokens.language.plural_ending)
    plural = word.endswith("s") and not word.endswith(("ss", "us", "is"))
    plural = plural and not tokens.language.capitalises_nouns
    plural = plural or word.endswith(tokens.language.plural_ending)
    # Where the word order is free, a name after the hour is likelier the subject than a street.
    return plural or (tokens.is_capitalised(one.end) and not tokens.language.verb_last)


def _is_past_twelve(tokens: Tokens, one: Mention) -> bool:
    return one.end - one.start == 1 and bool(tokens.meanings(one.start).get("HOUR", 0) > 12)


def _lasts(tokens: Tokens, one: Mention) -> bool:
    """ "Ça prend 2 à 3 heures"."""
    return "LASTS" in tokens.kinds(one.start - 1) and "CLOCK_UNIT" in tokens.kinds(one.end - 1)


def _is_a_distance(tokens: Tokens, one: Mention) -> bool:
    """ "À deux heures de Paris"."""
    if "PLAIN_AT" not in tokens.kinds(one.start - 1) or "OF" not in tokens.kinds(one.end):
        return False
    hours = tokens.meanings(one.start).get("HOUR", _FARTHEST)
    return bool(hours < _FARTHEST) and tokens.is_capitalised(one.end + 1)


def _is_a_price(tokens: Tokens, one: Mention) -> bool:
    """ "95 euro a notte"."""
    return "NIGHTS" in tokens.kinds(one.end - 1) and "MEASURE" in tokens.kinds(one.start - 1)


def _counts_hours(tokens: Tokens, one: Mention) -> bool:
    """ "Trois heures" is a time after "à", and a length after "dure"."""
    unit = tokens.kinds(one.end - 1)
    counted = {"HOUR_CLOCK_UNIT", "OCLOCK"} <= unit and "NUM" in tokens.kinds(one.end - 2)
    if not counted or tokens.has("ALARM", one.start - 2, one.start):
        return False
    return tokens.kinds(one.start - 1).isdisjoint(("AT", "CLOCK_CUE", "EDGE", "BY"))


def _goes_by_another_date(tokens: Tokens, one: Mention) -> bool:
    """ "All week" and "a 5 day forecast" are about now only if nothing else says when."""
    start, end = tokens.sentence(one.start, one.end)
    return any(
        tokens.shape[at] >= FIRST_TEMPORAL or not tokens.kinds(at).isdisjoint(_SAYS_WHEN)
        for at in (*range(start, one.start), *range(one.end, end))
    )


def _has_no_agenda(tokens: Tokens, one: Mention) -> bool:
    """ "The weather for the day", but not "employee of the week"."""
    return not before(tokens, one, "AGENDA", 3)


def _asks_for_no_forecast(tokens: Tokens, one: Mention) -> bool:
    """Outside a question about the weather, "now" is a filler."""
    return not in_sentence(tokens, one, "FORECAST")


def _is_no_request(tokens: Tokens, one: Mention) -> bool:
    """Turkish "üç günde" is how long it takes, unless something is booked or forecast."""
    asks = in_sentence(tokens, one, "BOOKING") or in_sentence(tokens, one, "FORECAST")
    return not asks or is_past(tokens, one)


def _is_an_age(tokens: Tokens, one: Mention) -> bool:
    """Polish "zabawki od 3 lat", "od 3 roku życia"."""
    ends = not tokens.kinds(one.end).isdisjoint(("EDGE", "DOT", "COMMA", "BRACKET", "DASH"))
    return "OLD" in tokens.kinds(one.end) or (ends and before(tokens, one, "FOR_AN_AGE", 3))


def _stamps_a_line(tokens: Tokens, one: Mention) -> bool:
    """ "[10:15] Ana: see you tomorrow"."""
    opens = one.start == 2 and tokens.words[0] == "[" and "BRACKET" in tokens.kinds(one.end)
    return opens and tokens.has("COLON", one.end + 2, one.end + 5)


def _only_describes(tokens: Tokens, one: Mention) -> bool:
    """ "The monthly report" and "sales per day" ask for no series; "a weekly reminder" does."""
    if one.end - one.start == 1 and "FREQUENCY" not in tokens.kinds(one.start):
        # An adjective after its noun: "la réunion hebdomadaire".
        return not tokens.kinds(one.start - 2).isdisjoint(("THE", "OWNER"))
    if "FREQUENCY" not in tokens.kinds(one.start) or one.end - one.start > 1:
        return False
    previous = tokens.kinds(one.start - 1)
    if tokens.has("EVENT", one.end, one.end + 3) and previous.isdisjoint(("THE", "OWNER")):
        return False
    noun = not tokens.kinds(one.end).isdisjoint(("WORD", "TOPIC", "MEASURE", "ID", "EVENT"))
    return noun or not previous.isdisjoint(("THE", "OWNER", "A"))


def _is_among_no_years(tokens: Tokens, one: Mention) -> bool:
    """ "By 1812" is a year where the text has one like it nearby, and else a time or a count."""
    year, near = one.value[0]["year"], tokens.words[max(one.start - _PAGE, 0) : one.end + _PAGE]
    others = {int(word[:4]) for word in near if len(word) > 3 and word[:4].isdecimal()} - {year}
    if year % 100 == 0 or not any(abs(other - year) < _LIFETIME for other in others):
        return True
    plural = tokens.shape[one.end] == WORD and tokens.words[one.end - 1].endswith("s")
    counts = plural and "OF" in tokens.kinds(one.start - 1)
    return counts or not tokens.has("IN", one.start - _PAGE, one.end + _PAGE)


def _counts_the_next_word(tokens: Tokens, one: Mention) -> bool:
    """ "In 1234 cases", unlike "in 1887 Smith left" and "1887 brannte die Stadt"."""
    language, opens = tokens.language, "EDGE" in tokens.kinds(one.start - 1)
    if language.capitalises_nouns:
        return tokens.is_capitalised(one.end) or not is_a_past_form(tokens, one.end)
    if opens:
        return True
    if tokens.is_capitalised(one.end) or is_a_past_form(tokens, one.end):
        return False
    plural = tokens.words[one.end - 1].endswith(("s", *language.plural_ending))
    fronted = tokens.sentence(one.start, one.end)[0] == one.start - 1
    return (plural or not fronted) and _is_among_no_years(tokens, one)


_Test = tuple[Callable[[Tokens, Mention], bool], str]
_CLOCK: tuple[_Test, ...] = (
    (_is_no_clock, "a number, not a time"),
    (_is_a_distance, "a distance"),
    (_stamps_a_line, "when the line was written"),
)
_LENGTH: tuple[_Test, ...] = ((_is_a_length, "a length of time"),)
_UNDATED: _Test = (_goes_by_another_date, "a length of time")
# By the rule that made the match.
LOOKALIKES: dict[str, tuple[_Test, ...]] = {
    "named_month": ((is_a_name, "a name"),),
    "month_as_an_adjective": ((is_no_month, "another word, or a name"),),
    "year_before_a_word": ((_counts_the_next_word, "an amount"),),
    "half_of_the_year": ((_is_part_of_a_game, "a part of a game"),),
    "far_year": ((_is_among_no_years, "an amount or a time"),),
    "named_weekday": ((is_a_name, "a name"), (is_a_work, "a title")),
    "named_season": ((is_a_name, "a name"),),
    "day_of_month": ((_is_a_rank, "a rank"),),
    "numeric_date": ((_is_an_id, "an id"), (_is_a_version, "a version")),
    "numeric_day_and_month": ((_is_a_version, "a decimal or a version"),),
    "numbered_part": ((_is_part_of_a_game, "a part of a game"),),
    "named_year": ((_is_a_count, "an amount"), (_is_an_id, "an id")),
    "holiday": ((has_a_short_title, "a name"),),
    "weekdays_in_the_plural": ((has_a_short_title, "a name"), (is_a_first_name, "a name")),
    **dict.fromkeys(("near_day", "day_beside", "tonight"), ((is_a_work, "a title"),)),
    "daypart_alone": ((_is_a_price, "a rate"),),
    "clock_range": ((_lasts, "a length of time"),),
    "all_of_it": (_UNDATED,),
    "days_of_a_forecast": (_UNDATED, (is_past, "a length of time")),
    "of_an_agenda": ((_has_no_agenda, "said in general"), _UNDATED),
    "forecast_for": (_UNDATED, (_is_no_request, "a length of time")),
    "at_present": ((_asks_for_no_forecast, "a filler"), (_goes_by_another_date, "a filler")),
    "ahead_in_a_request": ((_is_no_request, "a length of time"),),
    "since_an_amount_ago": ((_is_an_age, "an age"),),
    "ahead": _LENGTH,
    "years_ahead": _LENGTH,
    "cycle": ((_only_describes, "it describes something"),),
    **dict.fromkeys(("time_of_day", "open_time", "hours_with_no_cue", "hour_with_no_cue"), _CLOCK),
    **dict.fromkeys(
        ("since_a_time", "hour_as_a_bound", "hour_before_a_word", "listed_times"), _CLOCK
    ),
    **dict.fromkeys(("bare_number", "clock_without_a_colon", "since_an_hour"), _CLOCK),
}
