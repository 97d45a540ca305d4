"""Find the best parses of a run of date-like words, from their kinds alone.

Since no value is looked at, a parse serves every run with the same kinds: "3 May" and "9 June".
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tles.translate.grammar.patterns import Ending, State
from tles.translate.grammar.words import GLUE, KINDS_OF, is_core

# What a whole match can be. An aside is understood, but is no date: "3 nights", "every day".
ROLES = ("when", "question", "soft", "time", "amount", "aside", "unanchored", "unreadable")
_ROLE_COST = {role: cost for cost, role in enumerate(ROLES)}
# Left beside a match, these show that part of the date was not understood.
_TELLING = frozenset(
    {"UNIT", "UNITS", "MONTH", "WEEKDAY", "NEAR_DAY", "HOLIDAY", "SEASON", "FISCAL_YEAR"}
    | {"DATE", "TO_DATE", "ROLL", "WITHOUT_TODAY", "WITH_TODAY", "EVE", "FORTNIGHT", "EVERY"}
)
_TELLING_BEFORE = frozenset({"NEXT", "LAST", "FINAL", "SAME", "PENULTIMATE", "PLUS", "MINUS"})
# Bounds the work on one run, so that time stays linear in the text's length.
_PARSES_PER_WORD = 60


class TooTangledError(Exception):
    """A run of words has more parses than the limit allows."""


# A parse: its end, its cost, its start, and either the pattern with its parts or a word's kind.
Parse = tuple[int, int, int, Ending | None, Any]
# Ready to run: the action with its arguments, or a word's position and kind; and the positions covered.
Plan = tuple[Callable[..., Any] | None, Any, int, int]


@dataclass(frozen=True, slots=True)
class Match:
    role: str
    start: int
    end: int
    plan: Plan
    rule: str


def _chart(root: State, kinds: list[frozenset[str]]) -> list[dict[str, dict[int, Parse]]]:
    """For each position, the cheapest parse of each symbol that starts there, by its end."""
    last = len(kinds) - 1
    chart: list[dict[str, dict[int, Parse]]] = [{} for _ in kinds]
    budget = _PARSES_PER_WORD * last
    first_edges = root.edges
    for start in range(last - 1, 0, -1):
        here, before = chart[start], kinds[start - 1]
        pending: list[tuple[State, int, int, tuple[Parse, ...]]] = []
        for kind in sorted(kinds[start]):
            word: Parse = (start + 1, 0, start, None, kind)
            here[kind] = {start + 1: word}
            if kind in first_edges:
                pending += [(state, start + 1, 0, (word,)) for state in first_edges[kind]]
        for state, end, cost, parts in pending:
            for ending in state.endings:
                for allowed, wanted in ending.left:
                    if allowed.isdisjoint(before) == wanted:
                        break
                else:
                    for allowed, wanted in ending.right:
                        if allowed.isdisjoint(kinds[end]) == wanted:
                            break
                    else:
                        total = cost + ending.rule.cost
                        parse: Parse = (end, total, start, ending, parts)
                        budget -= 1
                        for symbol in ending.symbols:
                            by_end = here.get(symbol)
                            if by_end is None:
                                here[symbol] = {end: parse}
                            elif end in by_end and by_end[end][1] <= total:
                                continue
                            else:
                                by_end[end] = parse
                            if end < last or symbol in root.completes:
                                for following in first_edges.get(symbol, ()):
                                    pending.append((following, end, total, (parse,)))
            if end == last:
                continue
            if budget < 0:
                raise TooTangledError
            if edges := state.edges:
                for symbol, by_end in chart[end].items():
                    if symbol in edges:
                        for parse in by_end.values():
                            for following in edges[symbol]:
                                pending.append((following, parse[0], cost + parse[1], (*parts, parse)))
            for skipped, following in state.skips:
                position = end
                pending.append((following, end, cost, parts))
                while position < last - 1 and not skipped.isdisjoint(kinds[position]):
                    position += 1
                    pending.append((following, position, cost, parts))
    return chart


def _plan(parse: Parse) -> Plan:
    end, _, start, ending, parts = parse
    if ending is None:
        return None, parts, start, end
    named = zip(ending.arguments, parts, strict=True)
    return ending.rule.action, [(name, _plan(part)) for name, part in named if name], start, end


def parse_run(root: State, shape: str) -> list[Match]:
    """Matches that cover the most words with the fewest pieces, then the least cost.

    `shape` holds the run with one neighbour on each side. Date words left beside a date turn it
    into an `unreadable` match.
    """
    kinds = [KINDS_OF[code] for code in shape]
    chart, last = _chart(root, kinds), len(shape) - 1
    weights = [0]
    for code, own in zip(shape, kinds, strict=True):
        weights.append(weights[-1] + (3000 if is_core(code) else 0 if own & GLUE else 1000))
    scores = [0] * (last + 1)
    choices: list[tuple[str, Parse] | None] = [None] * (last + 1)
    for start in range(last - 1, 0, -1):
        scores[start] = scores[start + 1]
        for role in ROLES:
            for end, parse in chart[start].get(role, {}).items():
                score = scores[end] + weights[end] - weights[start] - 200 - parse[1] - _ROLE_COST[role]
                if score > scores[start]:
                    scores[start], choices[start] = score, (role, parse)
    matches: list[Match] = []
    loose: list[int] = []
    position = 1
    while position < last:
        if (choice := choices[position]) is None:
            loose.append(position)
            position += 1
        else:
            role, parse = choice
            assert parse[3] is not None
            matches.append(Match(role, position, parse[0], _plan(parse), parse[3].rule.name))
            position = parse[0]
    return _with_leftovers(matches, loose, kinds) if loose else matches


def _with_leftovers(matches: list[Match], loose: list[int], kinds: list[frozenset[str]]) -> list[Match]:
    # Words on the far side of a comma, a full stop or a conjunction belong to another thought.
    breaks = {p for p in loose if not kinds[p].isdisjoint(("COMMA", "DOT", "FOR", "AND", "STOP", "BRACKET"))}
    telling = {p for p in loose if kinds[p] & _TELLING}
    leading = {p for p in loose if kinds[p] & _TELLING_BEFORE}
    free = set(loose) - breaks
    checked = []
    for match in matches:
        start, end = match.start, match.end
        if match.role == "when":
            before, after = start - 1, end
            while before in free:
                if before in telling or (before in leading and before == start - 1):
                    start = before
                before -= 1
            while after in free and "S" not in kinds[after]:
                end = after + 1 if after in telling else end
                after += 1
        if (start, end) != (match.start, match.end):
            match = Match("unreadable", start, end, match.plan, "leftover")
        checked.append(match)
    return checked
