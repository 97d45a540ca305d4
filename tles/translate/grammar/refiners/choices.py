"""Of two dates, the one that is meant; and a period that is compared with another."""

from tles.limits import MAX_COUNT
from tles.translate.grammar.mentions import Mention
from tles.translate.grammar.refiners.nearby import (
    gap,
    neighbours,
    neighbours_in_sentence,
)
from tles.translate.grammar.refiners.tense import direction
from tles.translate.grammar.rules.building import (
    NotADateError,
    Steps,
    copied,
    edge_of,
    grain,
    has_clock,
    is_open,
    period_step,
    shifts,
    then,
    without_time,
)
from tles.translate.grammar.rules.times import day_and_time
from tles.translate.grammar.tokens import Tokens
from tles.translate.grammar.words import FIRST_TEMPORAL

_TAKEN_BACK = "drop_what_is_taken_back"
_COMPARED = "count_comparisons_from_the_first"
_STATED = ("when", "time_of_day")
_NOUNS = ("WORD", "EVENT", "TOPIC", "LEANS")
_SMALL_WORDS = frozenset({"THE", "ON", "IN", "AT", "FOR", "OF"})
_OPENS_A_PHRASE = ("EDGE", "DOT", "COMMA", "AND", "BUT")
# How many words may stand between "no wait" and the date that follows it.
_REACH = 8
# How far before a bound its verb's denial may stand.
_DENIAL_REACH = 4


def drop_what_is_taken_back(tokens: Tokens, mentions: list[Mention]) -> None:
    for at, one in enumerate(mentions):
        if one.role not in _STATED:
            continue
        cue = one.start - 1
        while not _SMALL_WORDS.isdisjoint(tokens.kinds(cue)):
            cue -= 1
        kinds = tokens.kinds(cue)
        left_out = "EXCEPT" in kinds and one.role == "time_of_day"
        if "INSTEAD_OF" in kinds or left_out or ("NOT" in kinds and _is_denied(tokens, cue, one)):
            if any(_may_replace(other, one) for other in neighbours(mentions, at, _STATED)):
                one.dismiss(_TAKEN_BACK, "the text rules it out")
            else:
                one.fail(_TAKEN_BACK, "it rules a date out, and names no other")
        elif at:
            _correct(tokens, [it for it in mentions[:at] if it.role in _STATED], one)


def _may_replace(other: Mention, denied: Mention) -> bool:
    """A whole day takes in the time that is ruled out: "tomorrow, any time but 2pm"."""
    return denied.role == "when" or bool(without_time(other.value)[1])


def _is_denied(tokens: Tokens, cue: int, one: Mention) -> bool:
    """ "Not Friday" denies it, but "not until Friday" names it."""
    if "AFTER_A_VERB" in tokens.kinds(cue) and tokens.kinds(cue - 1).isdisjoint(_OPENS_A_PHRASE):
        return tokens.has("BUT", one.end, one.end + 2) or (
            tokens.language.verb_last and tokens.shape[cue - 1] >= FIRST_TEMPORAL
        )
    return one.value[-1]["op"] != "open" and "BY" not in tokens.kinds(one.start)


def _correct(tokens: Tokens, earlier: list[Mention], one: Mention) -> None:
    if not earlier:
        return
    old, between = earlier[-1], gap(earlier[-1], one)
    corrected = tokens.has("CORRECTION", between.start, between.stop) and len(between) <= _REACH
    corrected = corrected and not tokens.has("WORD", one.start - 2, one.start)
    if not corrected and ("INSTEAD" not in tokens.kinds(one.end) or len(between) > 2 * _REACH):
        return
    if one.role == "time_of_day" and old.role == "when":
        # "Thursday at 4, no wait, 5pm" keeps its day.
        day, time = without_time(old.value)
        if not day or not time:
            return
        one.role, one.value = "when", day_and_time(day, one.value)
    elif one.role == "when" and old.role == "time_of_day":
        return
    elif (time := without_time(old.value)[1]) and _is_a_bare_day(one.value):
        one.value = day_and_time(one.value, time)
        one.note(_TAKEN_BACK, "it keeps the time of the date that it corrects")
    old.dismiss(_TAKEN_BACK, "the text takes it back")


def _is_a_bare_day(steps: Steps) -> bool:
    return grain(steps) == "day" and not has_clock(steps) and steps[-1]["op"] != "daypart"


def turn_denied_bounds(tokens: Tokens, mentions: list[Mention]) -> None:
    """What "won't arrive before Friday" arrives on Friday or later."""
    for one in mentions:
        if one.role not in _STATED or one.value[-1].get("side") != "before":
            continue
        if _will_not_happen(tokens, one):
            one.value[-1]["side"] = "from"
            if is_open(one.value[0]):
                one.value[0]["when"] = "future"
            one.note("turn_denied_bounds", "what will not happen before a date happens from it on")


def _will_not_happen(tokens: Tokens, one: Mention) -> bool:
    """After a second word, the bound may be that one's: "can't find invoices before 2020"."""
    first, stop = tokens.clause(one.start, one.end)
    if "?" in tokens.words[stop - 2 : stop]:
        return False
    words = 0
    for at in range(one.start - 1, max(one.start - _DENIAL_REACH, first) - 1, -1):
        kinds = tokens.kinds(at)
        if "WILL_NOT" in kinds:
            return True
        if "NOT" in kinds:
            cue = direction(tokens, one.start, one.end)
            return cue.when == "future" and abs(cue.position - at) == 1
        words += kinds.isdisjoint(("BE", "POINTER"))
        if words > 1:
            break
    return False


def drop_holidays_that_name_events(tokens: Tokens, mentions: list[Mention]) -> None:
    """ "The Christmas party is on 12 December"."""
    for at, one in enumerate(mentions):
        if one.rule != "holiday" or tokens.kinds(one.end).isdisjoint(_NOUNS):
            continue
        if neighbours_in_sentence(tokens, mentions, at, ("when",)):
            one.dismiss("drop_holidays_that_name_events", "it names an event on another date")


def count_comparisons_from_the_first(tokens: Tokens, mentions: list[Mention]) -> None:
    """ "Q3 vs the same quarter last year", "the last 7 days vs the previous 7"."""
    for at, first in enumerate(mentions):
        if first.role != "when" or not tokens.has("VERSUS", first.stop, first.stop + _REACH):
            continue
        cue = next(p for p in range(first.stop, len(tokens.shape)) if "VERSUS" in tokens.kinds(p))
        if any(one.role == "when" and one.start < cue for one in mentions[at + 1 : at + _REACH]):
            continue
        start = cue + 1 + ("THE" in tokens.kinds(cue + 1))
        second = next((one for one in mentions[at + 1 :] if one.end > start), None)
        if second is None or second.start > start:
            # "The previous 7", "la période précédente".
            sized = any(tokens.has(kind, start, start + 2) for kind in ("NUM", "PERIOD"))
            end = start + 1 + sized
            if not tokens.has("PREVIOUS", start, end):
                continue
            second = Mention("unreadable", start, end, start, end, why="it does not say how long")
            mentions.insert(at + 1, second)
        try:
            steps = _counted_from(tokens, copied(first.value), second)
        except NotADateError:
            continue
        if second.role == "unreadable":
            second.tree = None
        second.role, second.value, second.why = "when", steps, ""
        second.note(_COMPARED, "it counts from the period that it is compared with")


def _counted_from(tokens: Tokens, first: Steps, second: Mention) -> Steps:
    own: Steps = second.value or []
    words = second.start, second.end
    if tokens.has("SAME", *words) and own:
        distance = [step for step in own if step["op"] == "shift"]
        if distance:
            whole = [period_step("week")] if grain(first) in ("week", "iso_week") else []
            return [*first, *distance, *whole]
        years = [step for step in own if step["op"] == "year"]
        if years:
            return [*then(first, years), {"op": "carry", "item": len(first)}]
    if first[-1]["op"] == "to_date" and own == [period_step(first[-1]["unit"], -1)]:
        return [*first, *shifts([(1, first[-1]["unit"])], -1)]
    if not tokens.has("PREVIOUS", *words) and not (own and tokens.has("BEFORE", *words)):
        raise NotADateError
    if not own and first[-1]["op"] == "window":
        stated = (tokens.meanings(at)["NUM"] for at in range(*words) if "NUM" in tokens.kinds(at))
        count = next(stated, abs(first[-1]["n"]))
        if not 0 < count <= MAX_COUNT:
            raise NotADateError
        own = [{"op": "window", "n": -count, "unit": first[-1]["unit"]}]
    elif not own and grain(first) not in ("range", "series"):
        own = [period_step(grain(first), -1)]
    if len(own) != 1:
        raise NotADateError
    if own[0]["op"] == "window":
        return [*edge_of(first, -1), *shifts([(1, "day")], -1), own[0]]
    if own[0]["op"] == "shift" or own[0].get("unit") == grain(first):
        return [*first, own[0]]
    if own[0]["op"] != "period" or own[0]["unit"] in ("weekend", "workweek"):
        raise NotADateError
    # "Q3 vs the prior year" means that year's Q3.
    return [*first, *shifts([(1, own[0]["unit"])], -1)]
