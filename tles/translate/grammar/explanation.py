"""How the grammar read a text, as plain data for `tles explain` and the Ambiguity page."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tles.translate import Span, Translation
from tles.translate.grammar.mentions import DATED, Decision, Mention
from tles.translate.grammar.paragraph import Paragraph
from tles.translate.grammar.tokens import Tokens
from tles.translate.grammar.tree import Node

_RIVALS = 5


@dataclass(frozen=True, slots=True)
class Token:
    words: str
    span: Span
    kinds: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Tree:
    """A rule and what it made, or a word and the kind that was taken."""

    name: str
    kind: str
    words: str
    span: Span
    parts: tuple["Tree", ...] = ()

    def lines(self, indent: str = "") -> Iterator[str]:
        yield f"{indent}{self.name} ({self.kind}): “{self.words}”"
        for part in self.parts:
            yield from part.lines(indent + "  ")


@dataclass(frozen=True, slots=True)
class Rival:
    tree: Tree
    why: str


@dataclass(frozen=True, slots=True)
class ExplainedMention:
    words: str
    span: Span
    # "read", "joined" (to another mention), "dismissed" or "failed".
    outcome: str
    why: str
    tree: Tree | None
    rivals: tuple[Rival, ...]
    decisions: tuple[Decision, ...]
    # What the sentence's tense said, or "".
    tense: str
    unread: tuple[Span, ...]


@dataclass(frozen=True, slots=True)
class Explanation:
    text: str
    languages: tuple[str, ...]
    tokens: tuple[Token, ...]
    mentions: tuple[ExplainedMention, ...]

    @property
    def unread(self) -> tuple[Span, ...]:
        return tuple(span for mention in self.mentions for span in mention.unread)


def explanation(text: str, paragraphs: Iterable[Paragraph]) -> Explanation:
    languages: dict[str, None] = {}
    words: list[Token] = []
    explained: list[ExplainedMention] = []
    for reader, tokens, mentions, unparsed, language in paragraphs:
        languages[language or tokens.language.code] = None
        explained += [_unparsed(text, one) for one in unparsed]
        words += [
            Token(tokens.written(at, at + 1), tokens.span(at, at + 1), (*sorted(tokens.kinds(at)),))
            for at in range(1, len(tokens.words) + 1)
        ]
        rivals = sorted(
            (match.start - match.end, price, base + match.start, number, base, match.tree)
            for number, (match, base, price) in enumerate(reader.rivals(tokens))
            if match.tree is not None
        )
        trees = [(base, tree) for *_, base, tree in rivals]
        explained += [_explained(tokens, mention, trees) for mention in mentions]
    return Explanation(text, tuple(languages), tuple(words), tuple(explained))


def _unparsed(text: str, one: Translation) -> ExplainedMention:
    assert one.span is not None
    outcome, why = ("read", "a format of its locale") if one.program else ("failed", one.message)
    words = text[slice(*one.span)]
    return ExplainedMention(words, one.span, outcome, why, None, (), (), "", (*one.unread,))


def _explained(tokens: Tokens, one: Mention, trees: list[tuple[int, Node]]) -> ExplainedMention:
    rivals: dict[tuple[str, int, int], Rival] = {}
    for base, node in trees:
        key = (_, start, end) = node.rule.name, base + node.start, base + node.end
        if start < one.end and end > one.start and key != (one.rule, one.start, one.end):
            inside = one.start <= start and end <= one.end
            why = "it reads fewer of the words" if inside else "it fits its neighbours less well"
            why = "it is a rarer wording" if (start, end) == (one.start, one.end) else why
            rivals.setdefault(key, Rival(_tree(tokens, base, node), why))
    failed = one.role == "unreadable"
    unread = (one.unread or ((one.start, one.end),)) if failed else ()
    return ExplainedMention(
        tokens.written(one.first, one.stop),
        tokens.span(one.first, one.stop),
        "read" if one.role in DATED else "failed" if failed else one.role,
        one.why,
        None if one.tree is None else _tree(tokens, one.base, one.tree),
        tuple(rivals.values())[:_RIVALS],
        tuple(decision for decision in one.decisions if decision.refiner != "tense"),
        next((why for refiner, why in one.decisions if refiner == "tense"), ""),
        tuple(tokens.span(*words) for words in unread),
    )


def _tree(tokens: Tokens, base: int, node: Node) -> Tree:
    def over(name: str, kind: str, start: int, end: int, *parts: Tree) -> Tree:
        start, end = base + start, base + end
        return Tree(name, kind, tokens.written(start, end), tokens.span(start, end), parts)

    parts = [over(name, kind, at, at + 1) for name, at, kind in node.leaves]
    parts += [_tree(tokens, base, child) for child in node.children]
    parts.sort(key=lambda part: part.span)
    return over(node.rule.name, node.rule.category, node.start, node.end, *parts)
