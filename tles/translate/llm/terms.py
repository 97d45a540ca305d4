"""A profile's own terms, which no model knows."""

from tles.engine.conventions import Conventions
from tles.translate import Translation
from tles.translate.llm.words import folded, mentions
from tles.translate.word_problems import is_word_problem


def read_by_terms(text: str, conventions: Conventions) -> Translation | None:
    """The grammar's translation of a text whose one date is built on a term, so that "next pay
    day" means the same under every translator. None for any other text."""
    plain = folded(text)
    used = [term for term in map(folded, conventions.terms) if term in plain]
    found = mentions(text, conventions) if used else []
    if len(found) != 1 or found[0].program is None or is_word_problem(text):
        return None
    phrase = folded(text[slice(*found[0].span or (0, 0))])
    return found[0] if any(term in phrase for term in used) else None
