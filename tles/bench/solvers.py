"""TLES as a solver: a translator writes a program, and the engine runs it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from time import perf_counter

from tles.api import find_all, replay
from tles.ask import solve
from tles.bench.task import Setting, Timed
from tles.bench.versions import installed
from tles.engine.conventions import CHOICES, DEFAULTS, Conventions
from tles.scoring import Case, answer_from, answer_from_all, previous_of
from tles.translate import Translation, Translator
from tles.translate.llm import Chat, Recipe, prepare, run_attempts
from tles.translate.word_problems import split_instructions

_TUNED = ("prefer", "next_weekday", "include_today")


@dataclass(frozen=True, slots=True)
class ChatTranslator:
    """The endpoint's translator, on whatever stands in for the endpoint."""

    name: str
    recipe: Recipe
    chat: Chat

    def translate(self, text: str, conventions: Conventions) -> Translation:
        return run_attempts(self.name, prepare(text, conventions, self.recipe), self.chat)


class ProgramSolver:
    """`options` fill in what a case leaves unsaid. With `shapes` off, a question's closing
    instructions are cut, since the paper's form has no place for the shape of an answer."""

    def __init__(
        self,
        translator: Callable[[Chat], Translator],
        options: Setting,
        tune: bool,
        shapes: bool = True,
        has_grammar: bool = False,
    ) -> None:
        self._translator, self._shapes, self._has_grammar = translator, shapes, has_grammar
        choices = product(*(CHOICES[name] for name in _TUNED))
        self.settings: Sequence[Setting] = (
            [dict(zip(_TUNED, values, strict=True)) for values in choices] if tune else [{}]
        )
        self._bases = [DEFAULTS.updated({**options, **setting}) for setting in self.settings]

    def versions(self) -> dict[str, str]:
        return installed("holidays", "tzdata")

    def takes(self, case: Case) -> bool:
        """`find_all` always begins with the grammar, whose work would pass for a model's."""
        return self._has_grammar or not case.wants_every_mention

    def answers(self, case: Case, chat: Chat) -> Sequence[Timed]:
        candidates = [case.conventions_over(base) for base in self._bases]
        read = self._every_mention if case.wants_every_mention else self._one_answer
        return read(case, candidates, self._translator(chat))

    def _one_answer(
        self, case: Case, candidates: list[Conventions], translator: Translator
    ) -> Sequence[Timed]:
        text = case.text if self._shapes else split_instructions(case.text)[0]
        started = perf_counter()
        translation = solve(text, case.reference, candidates[0], translator).translation
        seconds = perf_counter() - started
        previous = previous_of(case)
        results = (
            replay(translation, case.reference, one, case.text, previous=previous)
            for one in candidates
        )
        return [Timed(answer_from(result, case), seconds) for result in results]

    def _every_mention(
        self, case: Case, candidates: list[Conventions], translator: Translator
    ) -> Sequence[Timed]:
        def under(conventions: Conventions) -> Timed:
            started = perf_counter()
            results = find_all(case.text, case.reference, conventions, translator)
            seconds = perf_counter() - started
            return Timed(answer_from_all(results), seconds)

        # Marks have no value, so no convention bears on them.
        if case.mentions is None:
            return [under(candidates[0])] * len(candidates)
        return list(map(under, candidates))
