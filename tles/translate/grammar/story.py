"""Tell a word problem, whose answer must be worked out, from a sentence that holds a date."""

from tles.translate.grammar.lexer import Tokens
from tles.translate.grammar.reader import Found
from tles.translate.grammar.words import CODES_WITH, KINDS_OF

# Payment terms are joined to their date, so they are nothing left to work out.
TERMS = frozenset({"net_terms", "settlement"})
# "What is the new concert date": how far the thing asked for may stand from the question word.
_ASKED_REACH = 6
# With this many dates and amounts, any "what" is taken to be about them.
_MANY_FACTS = 3
_ASKS, _WH = CODES_WITH["ASKS"], CODES_WITH["WH"]


def is_word_problem(tokens: Tokens, found: list[Found]) -> bool:
    if _ASKS.isdisjoint(tokens.shape) and _WH.isdisjoint(tokens.shape):
        return False
    questions = [one for one in found if one.role == "question"]
    facts = [one for one in found if one.role != "question" and _is_a_fact(tokens, one)]
    asks = [
        position
        for position, code in enumerate(tokens.shape)
        if (code in _ASKS or code in _WH)
        and _is_asking(tokens, position)
        and (code in _ASKS or len(facts) >= _MANY_FACTS or _wants_a_date(tokens, position))
    ]
    if not asks:
        return False
    stated = facts + questions
    if not found or len(stated) > 1:
        return True
    if not questions and (tokens.has("COMPUTE") or (facts and tokens.has("ASKS_AGE"))):
        return True
    return any(_asks_about(tokens, one, position) for one in stated for position in asks)


def _is_a_fact(tokens: Tokens, one: Found) -> bool:
    if one.role != "aside":
        return one.rule not in TERMS
    kinds = frozenset().union(*map(KINDS_OF.__getitem__, tokens.shape[one.start : one.end]))
    return bool(kinds & {"CLOCK", "AMPM", "OLD"}) or {"EVERY", "NUM"} <= kinds


def _is_asking(tokens: Tokens, position: int) -> bool:
    own, before = KINDS_OF[tokens.shape[position]], KINDS_OF[tokens.shape[position - 1]]
    # "Who" and "which" also begin relative clauses, in sentences that ask nothing.
    opens = "EDGE" in before or "DOT" in before or ("COMMA" in before and "RELATIVE" not in own)
    return opens or "?" in tokens.text or "COMPUTE" in own


def _wants_a_date(tokens: Tokens, position: int) -> bool:
    if any(
        tokens.has(kind, position, position + _ASKED_REACH) for kind in ("ASKED_DATE", "TIME_WORD")
    ):
        return True
    # "Today is 3 May. What is tomorrow?"
    return tokens.has("DOT", position - 1, position) and tokens.has(
        "NEAR_DAY", position, position + 3
    )


def _asks_about(tokens: Tokens, fact: Found, position: int) -> bool:
    """One date, then a sentence that asks for another: "It opened on 3 May. In what year will"."""
    if not tokens.has("DOT", fact.end, position):
        return False
    own = KINDS_OF[tokens.shape[position]]
    # "In 4 hours" may be how long something took, whatever is asked next.
    if fact.rule == "ahead" or (fact.rule == "date_range" and "HOW_LONG" in own):
        return True
    if "HOW_MANY" in own:
        return any(tokens.has(kind, position, position + 3) for kind in ("UNITS", "CLOCK_UNIT"))
    if "WHAT_TIME" in own:
        # "What time is that in Tokyo", but not "what time is the flight".
        return tokens.has("IN", position) and not tokens.has("THE", position, position + 3)
    return tokens.has("ASKED_DATE", position, position + _ASKED_REACH)
