"""Which words at a run's ends can play no part in it.

The less of its surroundings a run takes in, the more phrases share its parse.
"""

from tles.translate.grammar.automaton import ANYTHING, Automaton
from tles.translate.grammar.parser import HEEDED_ALONE
from tles.translate.grammar.words import FIRST_TEMPORAL, MASK_OF


class Partners(dict[str, int]):
    """By the code of a run's first or last word: the kinds of which the word next to it needs
    one, for it to matter."""

    def __init__(self, automaton: Automaton, at_the_start: bool) -> None:
        self._automaton, self._at_the_start = automaton, at_the_start
        self._closers = 0 if at_the_start else automaton.last_words(HEEDED_ALONE)

    def __missing__(self, code: str) -> int:
        rules = self._automaton
        symbols, wanted = rules.alone(MASK_OF[code])
        if symbols & HEEDED_ALONE or code >= FIRST_TEMPORAL:
            self[code] = ANYTHING
        elif self._at_the_start:
            self[code] = rules.first_words(wanted)
        else:
            self[code] = rules.words_before(symbols & self._closers)
        return self[code]
