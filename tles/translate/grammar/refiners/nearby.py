"""How mentions stand to each other."""

from collections.abc import Container, Iterator
from itertools import pairwise

from tles.translate.grammar.mentions import Mention
from tles.translate.grammar.tokens import Tokens

_GONE = ("joined", "dismissed", "aside")


def live(mentions: list[Mention]) -> list[Mention]:
    return [one for one in mentions if one.role not in _GONE]


def pairs(
    tokens: Tokens, mentions: list[Mention], roles: Container[str] = ("when",)
) -> Iterator[tuple[Mention, Mention]]:
    """Each two of these roles that follow each other in one sentence, and are still there."""
    for first, second in pairwise([one for one in mentions if one.role in roles]):
        if first.role in roles and in_one_sentence(tokens, first, second):
            yield first, second


def gap(first: Mention, second: Mention) -> range:
    """The positions between two mentions, whichever comes first."""
    return range(min(first.stop, second.stop), max(first.first, second.first))


def in_one_sentence(tokens: Tokens, first: Mention, second: Mention) -> bool:
    return not any(map(tokens.ends_sentence, gap(first, second)))


def only(tokens: Tokens, positions: range, kinds: frozenset[str]) -> bool:
    return all(not kinds.isdisjoint(tokens.kinds(position)) for position in positions)


def neighbours(mentions: list[Mention], at: int, roles: Container[str]) -> list[Mention]:
    """The nearest one of these roles on each side, the nearer first."""
    own = mentions[at]
    sides = (range(at - 1, -1, -1), range(at + 1, len(mentions)))
    found = (next((mentions[i] for i in side if mentions[i].role in roles), None) for side in sides)
    return sorted(filter(None, found), key=lambda one: len(gap(own, one)))


def neighbours_in_sentence(
    tokens: Tokens, mentions: list[Mention], at: int, roles: Container[str]
) -> list[Mention]:
    near = neighbours(mentions, at, roles)
    return [one for one in near if in_one_sentence(tokens, mentions[at], one)]


def has_and_or(tokens: Tokens, positions: range) -> bool:
    return any(tokens.has(kind, positions.start, positions.stop) for kind in ("AND", "OR"))


def in_sentence(tokens: Tokens, one: Mention, kind: str) -> bool:
    return tokens.has(kind, *tokens.sentence(one.start, one.end))


def before(tokens: Tokens, one: Mention, kind: str, reach: int) -> bool:
    """Whether such a word is among the few before the mention, in its sentence."""
    start = one.start - reach
    return tokens.has(kind, start, one.start) and tokens.has(
        kind, max(start, tokens.sentence(one.start, one.end)[0]), one.start
    )


def follows_ending(tokens: Tokens, one: Mention) -> bool:
    """ "Ending on Friday", "finishing at 6", "und um 6 endet"."""
    last = tokens.language.verb_last and "ENDING" in tokens.kinds(one.end)
    return tokens.has("ENDING", one.start - 2, one.start) or (
        last and tokens.has("AND", one.start - 2, one.start)
    )


def says_how_long(tokens: Tokens, length: Mention) -> bool:
    """ "For three days"."""
    return "FOR" in tokens.kinds(length.start - 1) or tokens.has(
        "LASTING", length.end - 1, length.end + 1
    )


def adds_to(tokens: Tokens, length: Mention, date: Mention) -> bool:
    """ "Za godzinę i kwadrans": the rest of an offset, which no rule put together."""
    joined = length.start == date.stop + 1 and "AND" in tokens.kinds(date.stop)
    return joined and date.rule == "ahead" and length.end > len(tokens.words)
