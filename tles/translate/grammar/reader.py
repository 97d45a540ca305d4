"""Read a paragraph in one language: find its matches and build their values."""

from collections.abc import Iterator, Mapping

import tles.translate.grammar.rules  # noqa: F401  (registers them)
from tles.languages.language import Language
from tles.program import Program
from tles.translate.grammar.automaton import Automaton
from tles.translate.grammar.chart import TooTangledError
from tles.translate.grammar.lexicon import Lexicon
from tles.translate.grammar.mentions import Mention
from tles.translate.grammar.parser import Match, Parsed, candidates, parse_run
from tles.translate.grammar.rules.building import NotADateError, UnreadableError
from tles.translate.grammar.stretches import Stretches
from tles.translate.grammar.tokens import Tokens
from tles.translate.grammar.tree import lower
from tles.translate.grammar.trimming import Partners
from tles.translate.grammar.words import CODES_WITH, ISLAND, MASK_OF

# These bound the memory of a process that reads millions of texts.
_REMEMBERED_SHAPES = 5_000
_REMEMBERED_JOINS = 10_000
_LONGEST_REMEMBERED = 24
# How many of a run's matches may turn out to be no date before it is given up.
_RETRIES = 6
_DOTS = CODES_WITH["DOT"]


class Reader:
    def __init__(self, language: Language, terms: Mapping[str, Program]) -> None:
        self.lexicon = Lexicon(language, terms)
        rules = Automaton(language.orders)
        self._stretches = Stretches(rules)
        self._parses: dict[str, tuple[Parsed, ...]] = {}
        self._leads, self._trails = Partners(rules, True), Partners(rules, False)

    def find(self, tokens: Tokens) -> list[Mention]:
        found: list[Mention] = []
        shape, joined = tokens.shape, "".join(tokens.shape)
        for island in ISLAND.finditer(joined):
            start, end = island.span()
            while start < end and not self._leads[shape[start]] & MASK_OF[shape[start + 1]]:
                start += 1
            # A run's last dot is more often the sentence's than an ordinal's.
            while start < end and (
                not self._trails[shape[end - 1]] & MASK_OF[shape[end - 2]]
                or shape[end - 1] in _DOTS
            ):
                end -= 1
            if start == end:
                continue
            base = start - 1
            left, right = MASK_OF[shape[base]], MASK_OF[shape[end]]
            try:
                for known in self._parses.get(joined[start:end], ()):
                    if (
                        left & known.left_heeded == known.left
                        and right & known.right_heeded == known.right
                    ):
                        break
                else:
                    known = self._parse(joined[start:end], shape[base : end + 1])
                found += self._built(known, tokens, base, end)
            except (TooTangledError, RecursionError):
                found.append(Mention("unreadable", start, end, start, end, why="it is too tangled"))
        return found

    def rivals(self, tokens: Tokens) -> Iterator[tuple[Match, int, int]]:
        """Every match that the words allow, with where its positions count from, and its price."""
        for island in ISLAND.finditer("".join(tokens.shape)):
            base = island.start() - 1
            try:
                found = list(candidates(self._stretches, tokens.shape[base : island.end() + 1]))
            except (TooTangledError, RecursionError):
                continue
            yield from ((match, base, price) for match, price in found)

    def _built(self, parsed: Parsed, tokens: Tokens, base: int, end: int) -> list[Mention]:
        """Where a match's values show that it is no date, the next best parse takes its place."""
        barred: list[tuple[int, int]] = []
        while len(barred) < _RETRIES:
            found = []
            for role, first, after, tree in parsed.matches:
                start, stop = base + first, base + after
                mention = Mention(role, start, stop, start, stop, None, "", tree, base)
                if tree is not None:
                    mention.rule = tree.rule.name
                    try:
                        mention.value = lower(tree, tokens, base)
                    except UnreadableError as error:
                        if role == "amount":
                            mention.role, mention.value = "aside", "a length of time"
                        else:
                            mention.role, mention.why = "unreadable", str(error)
                    except NotADateError:
                        barred.append((first, after))
                        break
                found.append(mention)
            else:
                return found
            parsed = parse_run(self._stretches, tokens.shape[base : end + 1], barred)
        raise TooTangledError

    def _parse(self, run: str, shape: list[str]) -> Parsed:
        if self._stretches.joins > _REMEMBERED_JOINS:
            self._stretches = Stretches(self._stretches.automaton)
        parsed = parse_run(self._stretches, shape)
        if len(run) <= _LONGEST_REMEMBERED:
            if len(self._parses) >= _REMEMBERED_SHAPES:
                self._parses.clear()
            self._parses[run] = (*self._parses.get(run, ()), parsed)
        return parsed
