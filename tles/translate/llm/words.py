"""Text as the retrieval and the checks compare it."""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]")


def folded(text: str) -> str:
    """Without case, accents or typographic variants."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return plain.replace("’", "'").replace("−", "-")


def any_word(patterns: str) -> re.Pattern[str]:
    """Matches any of the comma-separated patterns, as whole words of folded text."""
    choices = "|".join(re.split(r",\s+", patterns.strip()))
    return re.compile(rf"(?<![a-z])(?:{choices})(?![a-z])")
