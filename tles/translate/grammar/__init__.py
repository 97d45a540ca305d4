"""The built-in translator: instant and offline. See docs/grammar.md."""

from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING

from tles.engine.conventions import Conventions
from tles.translate import Translation
from tles.translate.grammar.layout import LONGEST_PARAGRAPH, paragraphs
from tles.translate.grammar.paragraph import Paragraph, read_paragraph
from tles.translate.grammar.rules.building import duration_step
from tles.translate.grammar.translations import as_one, translations
from tles.translate.grammar.unparsed import NAME
from tles.translate.word_problems import is_word_problem

if TYPE_CHECKING:
    from tles.program import Program
    from tles.translate.grammar.explanation import Explanation

_WORD_PROBLEM = "This reads as a word problem, which the grammar does not attempt."


def _read(text: str, conventions: Conventions, offset: int = 0) -> Iterator[Paragraph]:
    return (read_paragraph(part, conventions, offset + at) for at, part in paragraphs(text))


class Grammar:
    name = NAME

    def find_all(
        self, text: str, conventions: Conventions, offset: int = 0
    ) -> Iterator[Translation]:
        """Spans count from `offset`, for a text that is a part of a longer one."""
        return chain.from_iterable(map(translations, _read(text, conventions, offset)))

    def translate(self, text: str, conventions: Conventions) -> Translation:
        if "\n" in text or len(text) > LONGEST_PARAGRAPH:
            each = list(self.find_all(text, conventions))
        else:
            each = translations(read_paragraph(text, conventions))
        if is_word_problem(text):
            return Translation(NAME, None, _WORD_PROBLEM)
        if len(each) == 1:
            return each[0]
        return as_one(text, each) if each else Translation(NAME, {"steps": []})

    def languages(self, text: str, conventions: Conventions) -> set[str]:
        """Those that its paragraphs seem to be in."""
        return {one.language or one.tokens.language.code for one in _read(text, conventions)}

    def durations(self, text: str, conventions: Conventions) -> list[Translation]:
        """Each length of time, such as "90 minutes", as a program of one `duration` step."""
        found = []
        for _, tokens, mentions, *_ in _read(text, conventions):
            for one in mentions:
                is_amount = one.tree is not None and one.tree.rule.category == "amount"
                if is_amount and type(one.value) is list and (step := duration_step(one.value)):
                    program: Program = {"steps": [step]}  # type: ignore[list-item]
                    found.append(Translation(NAME, program, span=tokens.span(one.start, one.end)))
        return found


GRAMMAR = Grammar()


def explain(text: str, conventions: Conventions) -> "Explanation":
    """How the grammar read the text: tokens, trees, rivals and each refiner's decision."""
    from tles.translate.grammar.explanation import explanation

    return explanation(text, _read(text, conventions))
