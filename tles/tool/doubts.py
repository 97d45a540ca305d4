"""Words around a date that an API's date fields cannot say, so that filling them would be wrong."""

import re

from tles.result import Result
from tles.tool.cues import OR
from tles.translate.llm.words import any_word, folded

_NEGATION = any_word(
    r"not, never, \w+n't, except, excluding, without, outside, other than, (?:apart|aside) from, "
    r"pas, sauf, hors, sans, nicht, kein\w*, ausser\w*, excepto, salvo, non, tranne, nao, exceto, "
    r"niet, geen, behalve"
)
# In Portuguese, "no" means "in the".
_NO = re.compile(r"\bno (?=[a-z])")
_ALL_BUT = re.compile(r"\b(?:all|any\w*|every\w*)(?: \w+)? but(?: for| in| on)?\s*$")
# German and Dutch put the negation before the verb, which comes last.
_NEGATION_AFTER = any_word("nicht, niet, excluded")
_REMINDER = re.compile(r"(?:n't|not|never) (?:let me )?(?:forget|miss)\b")
_NEW_CLAUSE = re.compile(r"[,;:.]|\b(?:and|but|that|which|who|und|aber|et|mais|en|maar)\b")


def is_negated(result: Result, before: str, after: str) -> bool:
    before = _REMINDER.sub("", folded(before))
    lead, rest = _NEW_CLAUSE.split(before)[-1], _NEW_CLAUSE.split(folded(after))[0]
    return bool(
        _NEGATION.search(lead)
        or (result.conventions.language != "pt" and _NO.search(lead))
        or _ALL_BUT.search(before)
        or _NEGATION_AFTER.search(rest)
    )


def is_an_alternative(result: Result, before: str) -> bool:
    """Whether "or" joins its clause to the one before. The fields of one call all apply at once."""
    link = OR.match(folded(before).lstrip(" ,"))
    return link is not None and (link[0] != "of" or result.conventions.language == "nl")
