"""Tell a word problem, whose answer must be worked out, from a sentence that holds a date."""

from tles.translate.grammar.lexer import Tokens
from tles.translate.grammar.reader import Found
from tles.translate.grammar.words import CODES_WITH, KINDS_OF

# Payment terms are joined to their date, so they are nothing left to work out.
TERMS = frozenset({"net_terms", "settlement"})
# "What is the new concert date": how far the thing asked for may stand from the question word.
_ASKED_REACH = 6
_ASKS, _WH = CODES_WITH["ASKS"], CODES_WITH["WH"]
_SENTENCE_STARTS = frozenset({"EDGE", "DOT", "COMMA"})


def is_word_problem(tokens: Tokens, found: list[Found]) -> bool:
    if _ASKS.isdisjoint(tokens.shape) and _WH.isdisjoint(tokens.shape):
        return False
    asks = [
        position
        for position, code in enumerate(tokens.shape)
        if (code in _ASKS or code in _WH) and _asks(tokens, position)
    ]
    if not asks:
        return False
    questions = [one for one in found if one.role == "question"]
    facts = [one for one in found if one.role != "question" and _is_a_fact(tokens, one)]
    if questions and not facts:
        return any(_asks_about(tokens, questions[0], position) for position in asks)
    if not found:
        return True
    if (
        len(facts) + len(questions) > 1
        or tokens.has("COMPUTE")
        or (facts and tokens.has("ASKS_AGE"))
    ):
        return True
    if not facts:
        return False
    return any(_asks_about(tokens, facts[0], position) for position in asks)


def _asks_about(tokens: Tokens, fact: Found, position: int) -> bool:
    """One date, then a sentence that asks for another: "It opened on 3 May. In what year will"."""
    if not tokens.has("DOT", fact.end, position):
        return False
    # "In 4 hours" may be how long something took, whatever is asked next.
    if fact.rule == "ahead" or (
        fact.rule == "date_range" and "HOW_LONG" in KINDS_OF[tokens.shape[position]]
    ):
        return True
    if tokens.has("HOW_MANY", position, position + 1):
        return any(tokens.has(kind, position, position + 3) for kind in ("UNITS", "CLOCK_UNIT"))
    return tokens.has("ASKED_DATE", position, position + _ASKED_REACH)


def _asks(tokens: Tokens, position: int) -> bool:
    own, before = KINDS_OF[tokens.shape[position]], KINDS_OF[tokens.shape[position - 1]]
    if "ASKS" not in own and not (
        "WH" in own and "DOT" in before and tokens.has("NEAR_DAY", position, position + 3)
    ):
        wanted = ("ASKED_DATE", "TIME_WORD")
        if "WH" not in own or not any(
            tokens.has(kind, position, position + _ASKED_REACH) for kind in wanted
        ):
            return False
    # "Who" and "which" also begin relative clauses, in sentences that ask nothing.
    opens = before & _SENTENCE_STARTS and ("RELATIVE" not in own or "COMMA" not in before)
    return bool(opens) or "?" in tokens.text or "COMPUTE" in own


def _is_a_fact(tokens: Tokens, one: Found) -> bool:
    if one.role == "aside":
        return any(tokens.has(kind, one.start, one.end) for kind in ("CLOCK", "AMPM"))
    return one.rule not in TERMS
