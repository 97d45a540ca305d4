"""Which words at a run's ends can play no part in it.

The less of its surroundings a run takes in, the more phrases share its parse.
"""

from tles.translate.grammar.automaton import ANYTHING, Automaton, element_mask
from tles.translate.grammar.parser import HEEDED_ALONE, LOOSE
from tles.translate.grammar.words import FIRST_TEMPORAL, MASK_OF


class Leads(dict[str, int]):
    """By a first word's code: the kinds of which the next word needs one, for it to matter."""

    def __init__(self, automaton: Automaton) -> None:
        self._automaton = automaton

    def __missing__(self, code: str) -> int:
        symbols, wanted = self._automaton.alone(MASK_OF[code])
        heeded = symbols & HEEDED_ALONE or code >= FIRST_TEMPORAL
        self[code] = ANYTHING if heeded else self._automaton.first_words(wanted)
        return self[code]


def closers(automaton: Automaton) -> int:
    # A run's last dot is more often the sentence's than an ordinal's.
    return (automaton.closers | LOOSE) & ~element_mask("DOT")
