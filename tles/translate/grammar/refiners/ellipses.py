"""A second period whose unit is left unsaid: "this month vs last", "May and the one after"."""

from tles.translate.grammar.mentions import Mention
from tles.translate.grammar.rules.building import Steps, copied, grain, period_step, shifts
from tles.translate.grammar.tokens import Tokens

_NAME = "supply_the_unsaid_unit"
_POINTERS = ("THE_ONE", "NEXT", "LAST", "THIS")
_ENDS = ("EDGE", "DOT", "COMMA", "AND", "BY", "IN", "FOR")
_WHOLE_PERIODS = ("week", "month", "quarter", "half", "year")
# How many words may stand between the first period and "than".
_REACH = 4


def supply_the_unsaid_unit(tokens: Tokens, mentions: list[Mention]) -> None:
    for at in reversed(range(len(mentions))):
        first = mentions[at]
        if first.role != "when":
            continue
        stop = min(tokens.sentence(first.start, first.end)[1], first.stop + _REACH + 2)
        if at + 1 < len(mentions):
            stop = min(stop, mentions[at + 1].start)
        for word in range(first.stop + 1, stop):
            if steps := _second_period(tokens, first, word):
                second = Mention("when", word, word + 1, word, word + 1, steps)
                second.note(_NAME, "it has the unit of the period before it")
                mentions.insert(at + 1, second)
                break


def _second_period(tokens: Tokens, first: Mention, word: int) -> Steps:
    kind = next((kind for kind in _POINTERS if kind in tokens.kinds(word)), None)
    if kind is None or tokens.kinds(word + 1).isdisjoint(_ENDS):
        return []
    n, joint = tokens.meanings(word)[kind], word - 1 - ("THE" in tokens.kinds(word - 1))
    compared = _compares(tokens, first, joint)
    if kind == "THE_ONE":
        beside = joint - ("COMMA" in tokens.kinds(joint - 1)) == first.stop
        listed = beside and not tokens.kinds(joint).isdisjoint(("AND", "OR"))
        return _beside(copied(first.value), n) if compared or listed else []
    step, *others = first.value
    if not compared or others or step["op"] != "period" or n == step.get("n", 0):
        return []
    return [period_step(step["unit"], n, step.get("basis"))]


def _compares(tokens: Tokens, first: Mention, joint: int) -> bool:
    """ "Compare this week to last", unlike "built this week to last"."""
    kinds = tokens.kinds(joint)
    if "VERSUS" in kinds or "COMPARES" in kinds:
        return True
    linked = not kinds.isdisjoint(("TO", "OVER", "ON", "STOP"))
    return linked and tokens.has("COMPARES", *tokens.sentence(first.start, first.end))


def _beside(first: Steps, sign: int) -> Steps:
    if (unit := grain(first)) in _WHOLE_PERIODS:
        return [*first, period_step(unit, sign)]
    weekly = unit == "weekend" or [step["op"] for step in first] == ["weekday"]
    return [*first, *shifts([(1, "week")], sign)] if weekly else []
