"""Read a text in one language: find its matches and build their steps."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import tles.translate.grammar.rules  # noqa: F401  (registers them)
from tles.program import Program
from tles.translate.grammar.automaton import Automaton
from tles.translate.grammar.chart import TooTangledError
from tles.translate.grammar.language import Language
from tles.translate.grammar.lexer import Tokens
from tles.translate.grammar.lexicon import Lexicon
from tles.translate.grammar.parser import Parsed, Plan, parse_run
from tles.translate.grammar.patterns import RULES
from tles.translate.grammar.rules.building import NotADateError, Steps, UnreadableError
from tles.translate.grammar.stretches import Stretches
from tles.translate.grammar.trimming import Leads, closers
from tles.translate.grammar.words import ISLAND, MASK_OF

_REMEMBERED_SHAPES = 20_000
_REMEMBERED_JOINS = 30_000
_LONGEST_REMEMBERED = 40
_BUILT_ROLES = frozenset({"when", "question", "soft", "time", "unanchored"})


@dataclass(slots=True)
class Found:
    """A match in a text. `start` and `end` are positions in its tokens' shape."""

    role: str
    start: int
    end: int
    steps: Steps
    # The rule and plan that made the steps, and where the match's run begins in the shape.
    rule: str = ""
    plan: Plan | None = None
    base: int = 0
    why: str = ""

    def rebuild(self, steps: Steps) -> None:
        """Take steps that its own rule did not make."""
        self.steps, self.rule, self.plan = steps, "", None


class Reader:
    def __init__(self, language: Language, terms: Mapping[str, Program]) -> None:
        self.lexicon = Lexicon(language, terms)
        rules = Automaton(language.orders)
        self._stretches = Stretches(rules)
        self._parses: dict[str, tuple[Parsed, ...]] = {}
        self._leads, self._closers = Leads(rules), closers(rules)

    def find(self, tokens: Tokens) -> list[Found]:
        found = []
        shape, joined = tokens.shape, "".join(tokens.shape)
        for island in ISLAND.finditer(joined):
            start, end = island.span()
            while start < end and not self._leads[shape[start]] & MASK_OF[shape[start + 1]]:
                start += 1
            while start < end and not MASK_OF[shape[end - 1]] & self._closers:
                end -= 1
            base = start - 1
            left, right = MASK_OF[shape[base]], MASK_OF[shape[end]]
            for known in self._parses.get(joined[start:end], ()):
                if left & known[0] == known[1] and right & known[2] == known[3]:
                    break
            else:
                try:
                    known = self._parse(joined[start:end], shape[base : end + 1])
                except (TooTangledError, RecursionError):
                    found.append(Found("unreadable", start, end, [], why="it is too tangled"))
                    continue
            for role, first, after, rule, plan in known[4]:
                steps, why = [], ""
                if role in _BUILT_ROLES:
                    try:
                        steps = _build(plan, tokens, base)
                    except NotADateError:
                        role = "unreadable" if after - first > 3 else "aside"
                    except UnreadableError as error:
                        role, why = "unreadable", str(error)
                    except RecursionError:
                        role, why = "unreadable", "it is nested too deeply"
                found.append(Found(role, base + first, base + after, steps, rule, plan, base, why))
        return found

    def _parse(self, run: str, shape: list[str]) -> Parsed:
        if self._stretches.joins > _REMEMBERED_JOINS:
            self._stretches = Stretches(self._stretches.automaton)
        parsed = parse_run(self._stretches, shape)
        if len(run) <= _LONGEST_REMEMBERED and len(self._parses) < _REMEMBERED_SHAPES:
            self._parses[run] = (*self._parses.get(run, ()), parsed)
        return parsed


def _build(plan: Plan, tokens: Tokens, base: int) -> Any:
    arguments = {}
    for name, position, part in plan[1]:
        if position:
            arguments[name] = tokens.meanings(base + position)[part]
        else:
            arguments[name] = _build(part, tokens, base)
    return RULES[plan[0]].action(**arguments)
