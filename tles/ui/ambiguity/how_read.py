"""How the grammar read the words: tokens, the winning tree, its rivals and each decision."""

from collections.abc import Iterable, Sequence
from html import escape

import streamlit as st

from tles.program.wording import counted
from tles.translate import Span
from tles.translate.grammar import explain
from tles.translate.grammar.explanation import ExplainedMention, Token, Tree
from tles.ui.text import Tone, badge_html, sentence, shortened
from tles.ui.view import View

_MOST_TOKENS = 120
_MOST_MENTIONS = 12
_MOST_KINDS = 3
_TONES: dict[str, Tone] = {"read": "good", "failed": "error"}


def _quoted(words: str) -> str:
    return f"“<bdi>{escape(shortened(words, 80))}</bdi>”"


def _within(span: Span, spans: Iterable[Span]) -> bool:
    return any(start <= span[0] and span[1] <= end for start, end in spans)


def _token_html(token: Token, read: Sequence[Span], unread: Sequence[Span]) -> str:
    tone = "error" if _within(token.span, unread) else "good" if _within(token.span, read) else ""
    kinds = [kind.lower().replace("_", " ") for kind in token.kinds]
    shown = ", ".join(kinds[:_MOST_KINDS]) + (" …" if len(kinds) > _MOST_KINDS else "")
    return (
        f'<li class="tles-{tone or "neutral"}" title="{escape(", ".join(kinds))}">'
        f"<b>{escape(shortened(token.words, 30))}</b><small>{escape(shown)}</small></li>"
    )


def _tree_html(tree: Tree) -> str:
    parts = f"<ul>{''.join(map(_tree_html, tree.parts))}</ul>" if tree.parts else ""
    kind = f"<small>{escape(tree.kind.lower())}</small>"
    return f"<li><code>{escape(tree.name)}</code> {kind} {_quoted(tree.words)}{parts}</li>"


def _part(title: str, items: Sequence[str], otherwise: str = "") -> str:
    body = "".join(items) or (otherwise and f"<li><small>{otherwise}</small></li>")
    return body and f"<h3>{title}</h3><ul>{body}</ul>"


def _mention_html(text: str, mention: ExplainedMention) -> str:
    tree = [_tree_html(mention.tree)] if mention.tree else []
    rivals = [
        f"<li><code>{escape(rival.name)}</code> {_quoted(rival.words)}: {escape(why)}</li>"
        for rival, why in ((one.tree, one.why) for one in mention.rivals)
    ]
    decisions = [
        f"<li><code>{escape(refiner)}</code> {escape(why)}</li>"
        for refiner, why in mention.decisions
    ]
    tense = [f"<li>{escape(sentence(mention.tense))}</li>"] if mention.tense else []
    unread = [f"<li>{_quoted(text[start:end])}</li>" for start, end in mention.unread]
    why = escape(sentence(mention.why)) if mention.why else ""
    outcome = badge_html(mention.outcome, _TONES.get(mention.outcome, "neutral"))
    return (
        f"<section><p><b>{_quoted(mention.words)}</b> {outcome} {why}</p>"
        f'<div class="tles-tree">{_part("Winning tree", tree, "No rule matched.")}</div>'
        f"<div>{_part('Rivals', rivals, 'None.')}</div>"
        f"<div>{_part('Unread words', unread)}{_part('Decisions', decisions, 'None was needed.')}"
        f"{_part('Tense cue', tense, 'None.')}</div></section>"
    )


def show_how_read(view: View) -> None:
    grammar = view.authors.grammar
    if grammar.text != view.question.text or not grammar.text.strip():
        st.caption("There are no words that the grammar can read.")
        return
    found = explain(grammar.text, grammar.conventions)
    read = [mention.span for mention in found.mentions if mention.outcome in ("read", "joined")]
    tokens, unread = found.tokens, found.unread
    notes = [f"Read as {', '.join(found.languages)}. Under each word is what it can be."]
    if len(tokens) > _MOST_TOKENS:
        tokens = tuple(t for t in tokens if _within(t.span, (m.span for m in found.mentions)))
        notes.append("In so long a text, only the first of its date words are shown.")
    if (more := len(found.mentions) - _MOST_MENTIONS) > 0:
        notes.append(f"{counted(more, 'later mention')} left out.")
    if view.case.translation.translator != grammar.translation.translator:
        notes.append("The answer above is not the grammar's.")
    words = "".join(_token_html(token, read, unread) for token in tokens[:_MOST_TOKENS])
    mentions = "".join(_mention_html(found.text, one) for one in found.mentions[:_MOST_MENTIONS])
    st.html(
        f'<div class="tles-read"><p class="tles-caption">{escape(" ".join(notes))}</p>'
        f'<ol class="tles-tokens" dir="auto">{words}</ol>'
        f"{mentions or '<p>No word here looks like part of a date.</p>'}</div>"
    )
