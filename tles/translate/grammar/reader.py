"""Read a text in one language: find its matches and build their steps."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from tles.program import Program
from tles.translate.grammar import rules  # noqa: F401  (registers them)
from tles.translate.grammar.automaton import Automaton, element_mask
from tles.translate.grammar.language import Language
from tles.translate.grammar.lexer import Tokens
from tles.translate.grammar.lexicon import Lexicon
from tles.translate.grammar.parser import LEFTOVERS, Match, Parsed, Plan, TooTangledError, parse_run
from tles.translate.grammar.rules.building import NotADateError, Steps, UnreadableError
from tles.translate.grammar.words import ISLAND, MASK_OF

_REMEMBERED_SHAPES = 20_000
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
        self._rules = Automaton(language.orders)
        self._parses: dict[str, list[Parsed]] = {}
        self._openers = self._rules.openers | LEFTOVERS
        # A run's last dot is more often the sentence's than an ordinal's.
        self._closers = (self._rules.closers | LEFTOVERS) & ~element_mask("DOT")

    def find(self, tokens: Tokens) -> list[Found]:
        found = []
        shape, joined = tokens.shape, "".join(tokens.shape)
        for island in ISLAND.finditer(joined):
            # The less of its surroundings a run takes in, the more phrases share its parse.
            start, end = island.span()
            while start < end and not MASK_OF[shape[start]] & self._openers:
                start += 1
            while start < end and not MASK_OF[shape[end - 1]] & self._closers:
                end -= 1
            base = start - 1
            try:
                matches = self._matches(joined[start:end], shape, start, end)
            except (TooTangledError, RecursionError):
                found.append(Found("unreadable", start, end, [], why="it is too tangled"))
                continue
            for match in matches:
                one = Found(
                    match.role,
                    base + match.start,
                    base + match.end,
                    [],
                    match.rule,
                    match.plan,
                    base,
                )
                if match.role in _BUILT_ROLES:
                    try:
                        one.steps = _build(match.plan, tokens, base)
                    except NotADateError:
                        one.role = "unreadable" if match.end - match.start > 3 else "aside"
                    except UnreadableError as error:
                        one.role, one.why = "unreadable", str(error)
                    except RecursionError:
                        one.role, one.why = "unreadable", "it is nested too deeply"
                found.append(one)
        return found

    def _matches(self, run: str, shape: list[str], start: int, end: int) -> list[Match]:
        left, right = MASK_OF[shape[start - 1]], MASK_OF[shape[end]]
        for known in self._parses.get(run, ()):
            if left & known.left_heeded == known.left and right & known.right_heeded == known.right:
                return known.matches
        parsed = parse_run(self._rules, shape[start - 1 : end + 1])
        if len(run) <= _LONGEST_REMEMBERED and len(self._parses) < _REMEMBERED_SHAPES:
            self._parses.setdefault(run, []).append(parsed)
        return parsed.matches


def _build(plan: Plan, tokens: Tokens, base: int) -> Any:
    action, parts, _, _ = plan
    assert action is not None
    arguments = {}
    for name, part in parts:
        arguments[name] = (
            _build(part, tokens, base) if part[0] else tokens.meanings(base + part[2])[part[1]]
        )
    return action(**arguments)
