"""Text as the retrieval and the checks compare it, and all that they ask of the grammar."""

import re
import unicodedata
from functools import cache

from tles.engine.conventions import Conventions
from tles.translate import Translation
from tles.translate.grammar import GRAMMAR
from tles.translate.grammar.numbers import numbers_in

__all__ = ["LANGUAGES", "aligned", "any_word", "folded", "mentions", "numbers_in"]

# Those whose words the checks and the choice of steps know.
LANGUAGES = ("en", "fr", "de", "es", "it", "pt", "nl")

_ACCENTS = re.compile("[\u0300-\u036f]")
_OTHER_DIGIT = re.compile(r"[^\D0-9]")


def folded(text: str) -> str:
    """Without case, accents or typographic variants, and with the digits 0 to 9."""
    if text.isascii():
        return text.lower()
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    plain = _OTHER_DIGIT.sub(lambda digit: str(int(digit[0])), plain)
    return plain.replace("’", "'").replace("−", "-")


def aligned(text: str) -> str:
    """Folded, with each character in its place, so that a match gives a span of the text."""
    return text.lower() if text.isascii() else "".join(folded(char)[:1] or " " for char in text)


@cache
def any_word(patterns: str) -> re.Pattern[str]:
    """Matches any of the comma-separated patterns, as whole words of folded text."""
    choices = "|".join(re.split(r",\s+", patterns.strip()))
    # Unbounded, each would be tried from every place in a long run of digits or signs.
    for unbounded, bounded in (("*", "{0,30}"), ("+", "{1,30}")):
        choices = choices.replace(rf"\w{unbounded}", rf"\w{bounded}")
        choices = choices.replace(rf"\d{unbounded}", rf"\d{bounded}")
    return re.compile(rf"(?<![a-z])(?:{choices})(?![a-z])")


def mentions(text: str, conventions: Conventions) -> list[Translation]:
    """What the grammar takes for temporal, read or not. The rest it has dismissed, as a name, an
    amount or a date that was taken back."""
    return list(GRAMMAR.find_all(text, conventions))
