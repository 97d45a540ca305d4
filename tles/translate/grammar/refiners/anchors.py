"""Say, in the program, that "two days later" or "make it Friday" counts from an earlier date."""

from tles.translate.grammar.mentions import DATED, Mention
from tles.translate.grammar.refiners.nearby import live
from tles.translate.grammar.refiners.tense import is_past, is_surely_past
from tles.translate.grammar.rules.anchors import anchor_step, optional_anchor
from tles.translate.grammar.rules.building import CLOCK_UNITS, Steps, beside, grain, is_open, then
from tles.translate.grammar.tokens import Tokens

NEXT_OR_LAST = frozenset(
    {"this_weeklike", "this_monthlike", "this_yearlike", "this_period"}
    | {"next_or_last_month", "next_or_last_weekday", "next_or_last_season"}
)
AHEAD = frozenset({"ahead", "years_ahead"})
# "The quarter" and "the year-ago quarter" go by the one under discussion, or else by today's.
OF_A_PERIOD = frozenset({"the_period", "a_year_earlier"})
# These are dates only where their sentence looks back.
IN_A_REPORT = frozenset({"months_of_the_year", "half_of_the_year", "in_the_same_day"})
ENDS = frozenset({"start_or_end", "edge_of_a_period", "edge_without_of", "edge_in_one_word"})
_AWAITED = ("BY", "UNTIL", "FOR", "BEFORE", "TO", "SINCE", "THIS", "CURRENT")
_SMALL_WORDS = ("THE", "ON", "IN", "FOR", "AT")


def mark_anchors(tokens: Tokens, mentions: list[Mention]) -> None:
    """Today can stand in, unless another date came before or the sentence looks back."""
    for at, one in enumerate(mentions):
        if one.role == "soft":
            anchor = anchor_step(_unit_needed(one.value))
            follows_a_date = any(other.role in DATED for other in mentions[:at])
            if not follows_a_date and not is_past(tokens, one):
                anchor[0]["optional"] = True
        elif one.role == "when" and (one.rule in OF_A_PERIOD or _is_told_as_past(tokens, one)):
            unit = one.value[-1]["unit"] if one.rule in OF_A_PERIOD else _unit_needed(one.value)
            anchor = optional_anchor(unit)
        else:
            continue
        one.role, one.value = "when", then(anchor, one.value)
        one.note("mark_anchors", "it counts from a date mentioned earlier")


def look_back(tokens: Tokens, mentions: list[Mention]) -> None:
    """What a past verb makes of "the first nine months", "at year-end" and "in the evening"."""
    for one in mentions:
        if one.rule in IN_A_REPORT and one.role == "when":
            if not is_past(tokens, one):
                one.dismiss("look_back", "a part of something that is not named")
        elif one.rule in ENDS and one.role == "when" and _has_ended(tokens, one):
            one.value[0]["n"] = -1
            one.note("look_back", "the sentence looks back, so it is the last one to have ended")
        elif one.rule == "daypart_alone" and _goes_on_with_a_day(tokens, one, mentions):
            one.role, one.value = "when", then(anchor_step("day"), one.value)
            one.note("look_back", "it is a part of the day that was mentioned earlier")


def _has_ended(tokens: Tokens, one: Mention) -> bool:
    period, *rest = one.value
    return (
        period in ({"op": "period", "unit": "year"}, {"op": "period", "unit": "quarter"})
        and rest == [{"op": "edge", "edge": "end"}]
        and not any(tokens.has(kind, one.start - 2, one.end) for kind in _AWAITED)
        and is_surely_past(tokens, one)
    )


def _goes_on_with_a_day(tokens: Tokens, one: Mention, mentions: list[Mention]) -> bool:
    first, stop = tokens.sentence(one.start, one.end)
    return (
        one.role == "time_of_day"
        and (first > 1 or tokens.offset > 0)
        and not any(first <= other.start < stop for other in live(mentions) if other is not one)
        and is_surely_past(tokens, one)
    )


def _unit_needed(steps: Steps) -> str:
    unit: str = steps[0].get("unit", "day" if steps[0]["op"] == "weekday" else "year")
    return "day" if unit in CLOCK_UNITS or unit == "business_day" else unit


def _is_told_as_past(tokens: Tokens, one: Mention) -> bool:
    """ "They left the next year", unlike "they left last year"."""
    own = tokens.kinds(one.start)
    if tokens.language.narrates_with_next:
        looks_ahead = one.rule in AHEAD or (one.rule in NEXT_OR_LAST and "NEXT" in own)
        return looks_ahead and is_surely_past(tokens, one)
    # "Le mois précédent" goes by an earlier date in any tense.
    if one.rule in NEXT_OR_LAST and "PREVIOUS" in tokens.kinds(one.end - 1):
        return len(one.value) == 1
    return (
        one.rule in NEXT_OR_LAST
        and "THE" in tokens.kinds(one.start - 1)
        and tokens.language.capitalises_dates
        and ("NEXT" in own or "PREVIOUS" in own)
        and len(one.value) == 1
        and is_past(tokens, one)
    )


def mark_follow_ups(tokens: Tokens, mentions: list[Mention]) -> None:
    """ "Make it Friday" keeps the time of the answer before it, if there was one."""
    for one in mentions:
        if one.role != "when" or one.value[0]["op"] in ("anchor", "time", "times", "daypart"):
            continue
        previous = tokens.kinds(one.first - 1)
        cue = one.first - 1 - ("MAKE_IT" not in previous and not previous.isdisjoint(_SMALL_WORDS))
        steps, kinds = one.value, tokens.kinds(cue)
        # "What about next month" asks about all of it.
        proposed = "WHAT_ABOUT" in kinds and grain(steps) in ("day", "year")
        if not proposed and "MAKE_IT" not in kinds and "INSTEAD" not in tokens.kinds(one.stop):
            continue
        if steps[-1]["op"] == "open" or len(live(mentions)) > 1:
            continue
        anchor = optional_anchor()
        if grain(steps) == "series":
            if len(steps) == 1:
                one.value = then(anchor, steps)
                one.note("mark_follow_ups", "it repeats the answer before it, if there is one")
            continue
        if is_open(steps[0]) or steps[0].get("when") == "future":
            steps[0] |= {"when": "nearest", "lean": "future"}
            steps = then(anchor, steps)
        else:
            steps = beside(anchor, steps)
        one.value = [*steps, {"op": "carry", "item": 1}] if grain(steps) != "range" else steps
        one.note("mark_follow_ups", "it changes the answer before it, if there is one")
