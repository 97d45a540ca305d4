"""Matches that pass for a date when alone, but not beside a clear one: "Office 2019", "3.9.21"."""

from collections.abc import Callable

from tles.translate.grammar.mentions import Mention
from tles.translate.grammar.refiners.nearby import before, in_one_sentence, neighbours
from tles.translate.grammar.rules.building import grain
from tles.translate.grammar.tokens import Tokens
from tles.translate.grammar.words import WORD

_CUES = ("ON", "IN", "BY", "UNTIL", "SINCE", "STARTING", "BEFORE", "AFTER", "AS_OF", "CUE")
_LISTS = ("AND", "OR", "VERSUS", "NOT")
_NUMERIC = ("DATE", "SHORT_DATE", "PAIR", "FAINT_PAIR", "DOT_PAIR", "DASH_PAIR")
_ADDRESS_REACH = 4


def drop_weak_matches(tokens: Tokens, mentions: list[Mention]) -> None:
    weak = {
        one: why
        for one in mentions
        if one.role == "when" and one.rule in WEAK and (why := _weakness(tokens, one))
    }
    for at, one in enumerate(mentions):
        if one in weak and any(
            other not in weak
            and grain(other.value) == "day"
            and (_is_a_field(tokens, one) or in_one_sentence(tokens, one, other))
            for other in neighbours(mentions, at, ("when",))
        ):
            one.dismiss("drop_weak_matches", weak[one])


def _weakness(tokens: Tokens, one: Mention) -> str:
    previous = tokens.kinds(one.start - 1)
    if not previous.isdisjoint(_CUES) or not previous.isdisjoint(_LISTS):
        return ""
    return WEAK[one.rule](tokens, one)


def _is_a_field(tokens: Tokens, one: Mention) -> bool:
    """A whole cell of a table, or a value after its key."""
    opens = "EDGE" in tokens.kinds(one.start - 1)
    return opens and not tokens.kinds(one.end).isdisjoint(("EDGE", "COMMA", "COMPARISON"))


def _follows_a_name(tokens: Tokens, one: Mention) -> bool:
    name = one.start - 1
    if tokens.language.capitalises_nouns or tokens.shape[name] != WORD:
        return False
    return tokens.is_capitalised(name) and tokens.kinds(name - 1).isdisjoint(("EDGE", "DOT"))


def _is_labelled(tokens: Tokens, one: Mention) -> bool:
    return "ID" in tokens.kinds(one.start - 1 - ("COLON" in tokens.kinds(one.start - 1)))


def _year(tokens: Tokens, one: Mention) -> str:
    if one.end - one.start > 1:
        return ""
    if _is_a_field(tokens, one):
        says_so = any(
            tokens.has(kind, one.start - 3, one.start) for kind in ("YEAR_UNIT", "PERIOD")
        )
        return "" if says_so or "COLON" in tokens.kinds(one.end) else "a number in a field"
    if tokens.has("STREET", one.end + 1, one.end + 3) and tokens.is_capitalised(one.end):
        return "a house number"
    if "COMMA" in tokens.kinds(one.start - 1) and before(tokens, one, "ROAD", _ADDRESS_REACH):
        return "a house number"
    if "TO" in tokens.kinds(one.end) and "NUM" in tokens.kinds(one.end + 1):
        return "an amount"
    return "a part of a name" if _follows_a_name(tokens, one) else ""


def _digits(tokens: Tokens, one: Mention) -> str:
    word, own = tokens.words[one.start - 1], tokens.kinds(one.start)
    if "YEAR_FIRST" in own or own.isdisjoint(_NUMERIC):
        return ""
    if before(tokens, one, "RATIO", 2):
        return "a ratio"
    if "DATE" in own or "SHORT_DATE" in own:
        unpadded = "/" not in word and min(map(len, word.replace("-", ".").split("."))) == 1
        foreign = tokens.language.decimal_point and "." in word
        is_one = foreign or ("SHORT_DATE" in own and not tokens.language.verb_last)
        return "a version or a code" * (unpadded and is_one)
    if "FAINT_PAIR" in own and one.start == 1 and tokens.is_capitalised(one.end):
        return "a place in a thread"
    of_a_road = "PAIR" in own and before(tokens, one, "ROAD", _ADDRESS_REACH)
    housed = ("DASH_PAIR" in own or of_a_road) and _follows_a_name(tokens, one)
    return "a number" * (housed or _is_labelled(tokens, one))


def _code(tokens: Tokens, one: Mention) -> str:
    """ "SKU DEC-2040-BLK"."""
    if " " in tokens.written(one.start, one.end):
        return ""
    goes_on = "DASH" in tokens.kinds(one.end) and one.end < len(tokens.words)
    stuck = goes_on and " " not in tokens.written(one.end - 1, one.end + 2)
    return "a code" * (stuck and tokens.shape[one.end + 1] == WORD)


def _weekday(tokens: Tokens, one: Mention) -> str:
    """ "Wednesday Addams", "our beagle, Sunday, gets"."""
    if one.end - one.start > 1 or not tokens.is_capitalised(one.start):
        return ""
    set_off = all("COMMA" in tokens.kinds(at) for at in (one.start - 1, one.end))
    if set_off and tokens.shape[one.start - 2] == WORD and "OWNER" in tokens.kinds(one.start - 3):
        return "a name"
    titled = tokens.shape[one.end] == WORD and tokens.is_capitalised(one.end)
    introduced = not tokens.kinds(one.start - 1).isdisjoint(("OWNER", "AS", "AT", "A", "STOP"))
    return "a name" * (titled and introduced and tokens.language.capitalises_dates)


def _describes(tokens: Tokens, one: Mention) -> str:
    """ "The weekend crew starts tomorrow"."""
    noun = not tokens.kinds(one.end).isdisjoint(("WORD", "TOPIC", "EVENT"))
    return "it describes something" * (noun and tokens.language.capitalises_dates)


def _far_year(tokens: Tokens, one: Mention) -> str:
    """Portuguese "cartão final 1105"."""
    return "a number" * ("FAR_YEAR" in tokens.kinds(one.end - 1) and one.end - one.start == 2)


# By the rule that made the match: what else it is, or "".
WEAK: dict[str, Callable[[Tokens, Mention], str]] = {
    "named_year": _year,
    **dict.fromkeys(("numeric_date", "numeric_day_and_month", "date_with_year"), _digits),
    "inside_a_year": _code,
    "named_weekday": _weekday,
    "the_weekend": _describes,
    **dict.fromkeys(("edge_of_a_period", "early_mid_or_late"), _far_year),
}
