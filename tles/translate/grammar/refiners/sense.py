"""Changes that a sentence makes to what a match would mean alone. Each says what it did, or ""."""

from collections.abc import Callable

from tles.translate.grammar.mentions import Mention
from tles.translate.grammar.refiners.nearby import before, in_sentence
from tles.translate.grammar.refiners.tense import direction
from tles.translate.grammar.rules.building import UnreadableError, is_open, is_today
from tles.translate.grammar.rules.times import day_and_digits
from tles.translate.grammar.tokens import Tokens
from tles.translate.grammar.words import WORD

_NAME = "adjust_to_the_sentence"
# How many words before a date its verb may stand.
_VERB_REACH = 6
# Round years before this one are seldom written with a day; from the other on, they may be plans.
_FIRST_COMMON_YEAR, _FIRST_YEAR_AHEAD = 1500, 1900
_BACKWARDS = {"start": 2, "end": 1}
_WHICH = ("NEXT", "LAST", "THIS", "COMING", "PAST")


def adjust_to_the_sentence(tokens: Tokens, mentions: list[Mention]) -> None:
    for one in mentions:
        if (adjust := ADJUSTMENTS.get(one.rule)) and one.role in ("when", "time_of_day"):
            try:
                if done := adjust(tokens, one):
                    one.note(_NAME, done)
            except UnreadableError as error:
                one.fail(_NAME, str(error))


def take_the_night_gone(tokens: Tokens, mentions: list[Mention]) -> None:
    """ "Cette nuit" is last night if the sentence looks back."""
    for one in mentions:
        if one.role != "when" or not tokens.has("EITHER_NIGHT", one.start, one.end):
            continue
        if is_today(one.value[:1]) and _tense(tokens, one) == "past":
            one.value[0]["n"] = -1
            one.note("take_the_night_gone", "the sentence looks back")


def _tense(tokens: Tokens, one: Mention) -> str:
    return direction(tokens, one.start, one.end).when


def _last_of_an_event(tokens: Tokens, one: Mention) -> str:
    """ "The last week of the campaign" is not last week."""
    if (
        "OF" in tokens.kinds(one.end)
        and "THE" in tokens.kinds(one.start - 1)
        and "FINAL" in tokens.kinds(one.start)
    ):
        raise UnreadableError("it is the last of something whose dates are not given")
    return ""


def _rescheduling(tokens: Tokens, one: Mention) -> str:
    hours = one.value[-1]["op"] == "times" and tokens.has("TO", one.start, one.end)
    if not hours and "FROM" not in tokens.kinds(one.start):
        return ""
    if "TO" in tokens.kinds(one.start - 1) or not before(tokens, one, "RESCHEDULED", _VERB_REACH):
        return ""
    # After an article it is a noun: "the change freeze from 20 December to 3 January".
    if any(
        "RESCHEDULED" in tokens.kinds(at)
        and not ("THE" in tokens.kinds(at - 1) and tokens.shape[at + 1] == WORD)
        for at in range(max(one.start - _VERB_REACH, 1), one.start)
    ):
        raise UnreadableError("it may move one date to another rather than name a range")
    return ""


def _sides_of_a_range(tokens: Tokens, one: Mention) -> str:
    ops = [step["op"] for step in one.value]
    if ops == ["weekday", "weekday", "time", "range"] and (
        in_sentence(tokens, one, "ALARM")
        or (tokens.has("AT", one.start, one.end) and "FROM" not in tokens.kinds(one.start))
    ):
        # "Monday through Friday at 6".
        first, last, time, span = one.value
        one.value = [first, last, span | {"end": 2}, time]
        return "the time is on each of the days"
    opens_with_its_time = tokens.kinds(one.start).isdisjoint(("FROM", "BETWEEN", "WEEKDAY"))
    if ops == ["weekday", "time", "weekday", "range"] and opens_with_its_time:
        # "At 6 Monday through Friday".
        first, time, last, span = one.value
        one.value = [first, last, span | {"start": 1, "end": 2}, time]
        return "the time is on each of the days"
    if ops == ["date", "weekday", "range"] and "month" in one.value[0]:
        # "From 14 September to Thursday": the coming one, the last, or the one after that date?
        first, last, span = one.value
        when = _tense(tokens, one)
        if when == "past" and is_open(first) and last["when"] == "future":
            one.value = [last | {"when": "past"}, first | {"when": "past"}, span | _BACKWARDS]
            return "the sentence looks back, so the weekday is the one just gone"
        if not when and not any(tokens.has(kind, one.start, one.end) for kind in _WHICH):
            raise UnreadableError("its weekday may count from today or from its first day")
    return _rescheduling(tokens, one)


def _set_for(tokens: Tokens, one: Mention) -> str:
    """ "Schedule the review for two weeks from Friday" names a day; a room is booked for a stay."""
    if (
        one.value[0]["op"] in ("weekday", "shift")
        and one.value[-1]["op"] == "window"
        and "FOR" in tokens.kinds(one.start)
        and tokens.has("FROM", one.start, one.end)
        and before(tokens, one, "SCHEDULES", _VERB_REACH)
        and not in_sentence(tokens, one, "BOOKING")
    ):
        one.value[-1]["op"] = "shift"
        return "what is scheduled for then falls on one day"
    return ""


def _stay_or_offset(tokens: Tokens, one: Mention) -> str:
    """ "For two weeks from today" names a day, and "for ten days from tomorrow" a stretch."""
    if not is_today(one.value[:1]) or in_sentence(tokens, one, "BOOKING"):
        return _set_for(tokens, one)
    one.value[-1]["op"] = "shift"
    return "counted from today, it names a day"


def _weeks_from_a_weekday(tokens: Tokens, one: Mention) -> str:
    first, last = one.value[0], one.value[-1]
    if len(one.value) == 2 and first["op"] == "weekday" and is_open(first):
        ahead = last.get("unit") == "week" and tokens.has("FROM", one.start, one.end)
        if ahead and _tense(tokens, one) != "past":
            first["when"] = "future"
            return "weeks from a weekday count from the coming one"
    return ""


def _put_off(tokens: Tokens, one: Mention) -> str:
    if "UNTIL" in tokens.kinds(one.start) and (
        before(tokens, one, "WAITS", _VERB_REACH) or before(tokens, one, "RESCHEDULED", _VERB_REACH)
    ):
        one.value.pop()
        # But "did not call until Friday" has happened.
        denied = before(tokens, one, "NOT", _VERB_REACH) and _tense(tokens, one) == "past"
        if is_open(one.value[0]):
            one.value[0]["when"] = "past" if denied else "future"
        return "what is put off until a day happens on that day"
    return ""


def _since_a_coming_date(tokens: Tokens, one: Mention) -> str:
    """Italian "dal" and Spanish "desde" also mean "from": "dal 3 marzo sarà chiuso"."""
    if not tokens.language.since_may_be_from or _tense(tokens, one) != "future":
        return ""
    one.value[-1]["side"] = "from"
    if one.value[0].get("when") == "past":
        one.value[0]["when"] = "future"
    return "the sentence looks ahead, so the word means “from”"


def _this_one_gone(tokens: Tokens, one: Mention) -> str:
    """ "It snowed this December", said in January."""
    if one.value[0].get("when") != "this" or _tense(tokens, one) != "past":
        return ""
    one.value[0]["when"] = "past"
    return "the sentence looks back"


def _which_weekday(tokens: Tokens, one: Mention) -> str:
    """ "We will meet this Monday", said on Wednesday, is not about this week's."""
    _last_of_an_event(tokens, one)
    if one.value[0].get("when") != "this":
        return ""
    when = _tense(tokens, one)
    plans = not when and in_sentence(tokens, one, "BE") and not in_sentence(tokens, one, "TOPIC")
    if when != "future" and not plans:
        return ""
    one.value[0]["when"] = "future"
    return "the sentence looks ahead"


def _weekend_gone(tokens: Tokens, one: Mention) -> str:
    """Also "photos from the weekend"."""
    when = _tense(tokens, one)
    if when != "past" and (when or not tokens.has("FROM", one.start - 2, one.start - 1)):
        return ""
    one.value.insert(0, {"op": "weekday", "weekday": "saturday", "when": "past"})
    return "the sentence looks back"


def _deadline(tokens: Tokens, one: Mention) -> str:
    if not in_sentence(tokens, one, "DEADLINE"):
        return ""
    one.value.pop()
    return "what is due within a period is due on its last day"


def _year_after_all(tokens: Tokens, one: Mention) -> str:
    if _tense(tokens, one) != "past" or tokens.words[one.end - 2].startswith("0"):
        return ""
    one.value = [one.value[0] | {"year": int(tokens.words[one.end - 2])}]
    return "the sentence looks back, so the digits are a year"


def _padded_year(tokens: Tokens, one: Mention) -> str:
    """ "1 January 0001"."""
    digits = tokens.words[one.end - 2]
    if not digits.startswith("00") or digits[-1] in "05" or not is_open(one.value[0]):
        return ""
    if "month" not in one.value[0] or tokens.has("SHORT_MONTH", one.start, one.end):
        return ""
    one.value = [one.value[0] | {"year": int(digits), "era": "AD"}]
    return "the digits are a year, padded with zeros"


def _time_after_all(tokens: Tokens, one: Mention) -> str:
    """ "Fly on 27 July 1100" is not about the Middle Ages."""
    step = one.value[0]
    if "TIMETABLE_CLOCK" not in tokens.kinds(one.end - 1) or "month" not in step:
        return ""
    when, year = _tense(tokens, one), step["year"]
    planned = when == "future" or in_sentence(tokens, one, "BOOKING")
    # "9 Nov 1815 Berlin".
    short = "SHORT_MONTH" in tokens.kinds(one.end - 2)
    planned = planned or (short and "WORD" in tokens.kinds(one.end))
    on_the_hour = year < _FIRST_COMMON_YEAR and year % 100 in (0, 30) and step["day"] > 1
    if when == "past" or not (planned or on_the_hour) or year >= _FIRST_YEAR_AHEAD:
        return ""
    del step["year"]
    one.value = day_and_digits([step], tokens.meanings(one.end - 1)["TIMETABLE_CLOCK"])
    return "nothing looks back, so the digits are a time"


# By the rule that made the match.
ADJUSTMENTS: dict[str, Callable[[Tokens, Mention], str]] = {
    **dict.fromkeys(
        ("this_weeklike", "this_monthlike", "this_yearlike", "this_period"), _last_of_an_event
    ),
    "next_or_last_weekday": _which_weekday,
    "length_from": _set_for,
    "stay_from": _stay_or_offset,
    "offset_from": _weeks_from_a_weekday,
    **dict.fromkeys(("clock_range", "day_and_time"), _rescheduling),
    **dict.fromkeys(("date_range", "range_of_like_sides"), _sides_of_a_range),
    "next_or_last_month": _this_one_gone,
    "next_or_last_season": _this_one_gone,
    "since": _since_a_coming_date,
    "open_range": _put_off,
    "the_weekend": _weekend_gone,
    "within": _deadline,
    "timetable_entry": _year_after_all,
    "day_and_digits": _padded_year,
    "date_with_year": _time_after_all,
}
